//! What a node of segment tree beats knows of its values, and the changes that it can take whole.

/// The greatest or the least of a node's values.
#[derive(Clone, Copy)]
pub(super) struct Extreme {
    pub(super) value: i64,
    count: i64,
    /// The next one to it, or the far end of the type if all are equal.
    second: i64,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Node {
    /// It wraps, as it may not fit between two steps of one change.
    pub(super) sum: i64,
    pub(super) high: Extreme,
    pub(super) low: Extreme,
    /// What is below is owed this amount, and then to be brought between `low` and `high`.
    pub(super) owed: i64,
}

#[derive(Clone, Copy)]
pub(super) enum Change {
    Add(i64),
    Lower(i64),
    Raise(i64),
}

impl Extreme {
    #[inline(always)]
    fn of(values: &[i64], none: i64, better: impl Fn(i64, i64) -> i64) -> Extreme {
        let value = values.iter().fold(none, |best, &value| better(best, value));
        let others = values.iter().map(|&other| if other == value { none } else { other });
        let count = values.iter().filter(|&&other| other == value).count() as i64;
        Extreme { value, count, second: others.fold(none, better) }
    }

    #[inline(always)]
    fn joined(a: Extreme, b: Extreme, better: impl Fn(i64, i64) -> i64) -> Extreme {
        let value = better(a.value, b.value);
        let count = |part: Extreme| if part.value == value { part.count } else { 0 };
        let rest = |part: Extreme| if part.value == value { part.second } else { part.value };
        Extreme { value, count: count(a) + count(b), second: better(rest(a), rest(b)) }
    }

    /// Moves the extreme to `bound`, and gives what the sum gains. `other` is the opposite extreme.
    #[inline(always)]
    fn move_to(&mut self, bound: i64, other: &mut Extreme) -> i64 {
        let old = std::mem::replace(&mut self.value, bound);
        if other.value == old {
            other.value = bound;
        } else if other.second == old {
            other.second = bound;
        }
        (bound - old).wrapping_mul(self.count)
    }
}

impl Node {
    #[inline(always)]
    pub(super) fn of(values: &[i64]) -> Node {
        let high = Extreme::of(values, i64::MIN, i64::max);
        let low = Extreme::of(values, i64::MAX, i64::min);
        Node {
            sum: values.iter().fold(0, |sum, &value| sum.wrapping_add(value)),
            high,
            low,
            owed: 0,
        }
    }

    #[inline(always)]
    pub(super) fn joined(left: &Node, right: &Node) -> Node {
        let high = Extreme::joined(left.high, right.high, i64::max);
        let low = Extreme::joined(left.low, right.low, i64::min);
        Node { sum: left.sum.wrapping_add(right.sum), high, low, owed: 0 }
    }

    /// Makes `change` here if it can, and tells whether that is all that is needed.
    #[inline(always)]
    pub(super) fn takes(&mut self, change: Change, len: usize, is_covered: bool) -> bool {
        match change {
            Change::Lower(bound) if bound >= self.high.value => {}
            Change::Raise(bound) if bound <= self.low.value => {}
            Change::Lower(bound) if is_covered && bound > self.high.second => self.lower(bound),
            Change::Raise(bound) if is_covered && bound < self.low.second => self.raise(bound),
            Change::Add(amount) if is_covered => self.add(amount, len),
            _ => return false,
        }
        true
    }

    #[inline(always)]
    pub(super) fn add(&mut self, amount: i64, len: usize) {
        self.sum = self.sum.wrapping_add(amount.wrapping_mul(len as i64));
        self.high.value += amount;
        self.low.value += amount;
        // Equal values follow the bounds alone, so what they are owed cannot pile up.
        if self.low.value < self.high.value {
            self.high.second += amount;
            self.low.second += amount;
            self.owed += amount;
        }
    }

    #[inline(always)]
    pub(super) fn lower(&mut self, bound: i64) {
        if bound < self.high.value {
            self.sum = self.sum.wrapping_add(self.high.move_to(bound, &mut self.low));
        }
    }

    #[inline(always)]
    pub(super) fn raise(&mut self, bound: i64) {
        if bound > self.low.value {
            self.sum = self.sum.wrapping_add(self.low.move_to(bound, &mut self.high));
        }
    }
}
