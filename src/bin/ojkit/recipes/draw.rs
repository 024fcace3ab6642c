use ojkit::support::random::Random;

/// The largest size that slow answers are asked to do.
const MAX_SLOW_SIZE: u64 = 300;

/// A generator's choices. One generator serves `gen` and `stress`, under different caps.
pub(super) struct Draw<'a> {
    random: &'a mut Random,
    size_cap: u64,
    value_cap: u64,
    is_worst: bool,
    scale: u64,
}

impl<'a> Draw<'a> {
    pub(super) fn unbounded(random: &'a mut Random) -> Self {
        Draw { random, size_cap: u64::MAX, value_cap: u64::MAX, is_worst: false, scale: 1 }
    }

    pub(super) fn for_round(random: &'a mut Random, round: u64) -> Self {
        let round = round.min(MAX_SLOW_SIZE);
        Draw {
            random,
            size_cap: (3 + 2 * round).min(MAX_SLOW_SIZE),
            value_cap: 8 << round.min(60),
            is_worst: false,
            scale: 1,
        }
    }

    /// For a worst case that is `scale` times what the judge allows.
    pub(super) fn enlarged(random: &'a mut Random, scale: u64) -> Self {
        Draw { scale, ..Draw::unbounded(random) }
    }

    /// What stands for one of the judge's bounds on size.
    pub(super) fn scaled(&self, most: u64) -> u64 {
        most * self.scale
    }

    /// A number that the slow answer's time depends on.
    pub(super) fn size(&mut self, low: u64, high: u64) -> u64 {
        if self.is_worst {
            return self.scaled(high);
        }
        self.random.spread(low, high.min(self.size_cap.saturating_add(low)))
    }

    /// A number that the slow answer can take at any magnitude.
    pub(super) fn value(&mut self, low: u64, high: u64) -> u64 {
        if self.is_worst {
            return self.uniform(low, high);
        }
        self.random.spread(low, high.min(self.value_cap.saturating_add(low)))
    }

    /// A number under no cap, each as likely as another.
    pub(super) fn uniform(&mut self, low: u64, high: u64) -> u64 {
        self.random.between(low, high)
    }

    /// 1 or -1.
    pub(super) fn sign(&mut self) -> i64 {
        1 - 2 * self.uniform(0, 1) as i64
    }

    /// The ends of a range within `0..len` that is not empty.
    pub(super) fn range(&mut self, len: u64) -> [u64; 2] {
        let (a, b) = (self.uniform(0, len - 1), self.uniform(0, len - 1));
        [a.min(b), a.max(b) + 1]
    }

    /// `0..len` in any order.
    pub(super) fn shuffled(&mut self, len: u64) -> Vec<u64> {
        let mut order: Vec<u64> = (0..len).collect();
        (1..len).for_each(|at| order.swap(at as usize, (at - self.uniform(0, at)) as usize));
        order
    }

    /// Lets a worst case share a generator's code: it takes every size at its most, and every
    /// value evenly.
    pub(super) fn at_most(&mut self) -> &mut Self {
        self.is_worst = true;
        self
    }

    /// From 1 to `most` items.
    ///
    /// A yes is recorded before each further item, and no count, so that shrinking can drop any.
    pub(super) fn many<T>(&mut self, most: u64, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let (wanted, most) = (self.size(1, most), self.scaled(most));
        let mut items = vec![item(self)];
        while (items.len() as u64) < most && self.random.decide((items.len() as u64) < wanted) {
            items.push(item(self));
        }
        items
    }
}
