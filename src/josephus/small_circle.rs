//! Playing the game out, when the step may change from turn to turn.
//!
//! With 1 2 3 4 5 in a vector, step 3 removes index 2, and person 4 slides into it, ready to say
//! "1". Up to some tens of thousands of people, that move is as quick as a tree.

/// Those who remain, and who says "1" next.
///
/// ```
/// let mut circle = ojkit::josephus::SmallCircle::new(5);
/// assert_eq!((circle.count_out(3), circle.counter()), (3, 4));
/// ```
pub struct SmallCircle {
    people: Vec<u32>,
    counter: usize,
}

impl SmallCircle {
    /// The most people. A whole game of this size takes about a second.
    pub const MAX_PEOPLE: usize = 200_000;

    /// People `1..=people`. Panics above [`MAX_PEOPLE`](Self::MAX_PEOPLE).
    pub fn new(people: usize) -> SmallCircle {
        assert!(people <= SmallCircle::MAX_PEOPLE);
        SmallCircle { people: (1..=people as u32).collect(), counter: 0 }
    }

    /// Who says "1" next. Panics if nobody remains.
    pub fn counter(&self) -> usize {
        self.people[self.counter % self.people.len()] as usize
    }

    /// Removes and returns whoever says `step`, in O(people).
    ///
    /// Panics if nobody remains or `step` is 0.
    pub fn count_out(&mut self, step: u64) -> usize {
        assert!(step > 0);
        let size = self.people.len();
        self.counter = (self.counter + ((step - 1) % size as u64) as usize) % size;
        self.people.remove(self.counter) as usize
    }
}
