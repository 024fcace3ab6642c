//! Sharing work between queries with the same step.
//!
//! The survivor's place in a circle of 1000 is on the way to its place in a circle of 2000. So
//! remember places along the way, and start each query from the last one before it.

use rustc_hash::FxHashMap;

use super::Place;
use super::grow::grow;
use super::{MAX_PEOPLE, laps, survivor};

/// Places are kept at least one part in this many apart: at most 5,000 to a step.
const SPACING: u64 = 128;
/// Keeping places is slower than passing them, so a step must first come up this often.
const QUERIES_BEFORE_KEEPING: u32 = 8;
const MAX_PLACES: usize = 1 << 21;
const MAX_STEPS: usize = 1 << 16;
const FIRST: Place = Place { size: 1, seat: 0 };

#[derive(Default)]
struct Trail {
    queries: u32,
    places: Vec<Place>,
    /// No place is missing up to this size.
    covered: u64,
}

/// Answers many [`survivor`] queries, in under 80 MB.
///
/// ```
/// let mut survivors = ojkit::josephus::Survivors::default();
/// let answers: Vec<u64> = (1..=6).map(|people| survivors.get(people, 3)).collect();
/// assert_eq!(answers, [1, 2, 2, 1, 4, 1]);
/// ```
#[derive(Default)]
pub struct Survivors {
    trails: FxHashMap<u64, Trail>,
    places: usize,
}

impl Survivors {
    /// The same as [`survivor`], with its constraints.
    ///
    /// A step that recurs costs a bisection and about `step / 128` laps.
    #[inline]
    pub fn get(&mut self, people: u64, step: u64) -> u64 {
        match self.trails.get(&step) {
            Some(trail) if (1..=trail.covered).contains(&people) => trail.survivor(people, step),
            _ => self.explore(people, step),
        }
    }

    fn explore(&mut self, people: u64, step: u64) -> u64 {
        if self.trails.len() == MAX_STEPS {
            *self = Survivors::default();
        }
        let trail = self.trails.entry(step).or_default();
        if trail.queries < QUERIES_BEFORE_KEEPING || !(1..=MAX_PEOPLE).contains(&people) {
            let answer = survivor(people, step);
            trail.queries += 1;
            return answer;
        }
        let start = trail.places.last().copied().unwrap_or(FIRST);
        let further = std::iter::successors(Some(start), |&last| next_place(last, step, people));
        let before = trail.places.len();
        trail.places.extend(further.skip(1).take(MAX_PLACES - self.places));
        trail.covered = people;
        self.places += trail.places.len() - before;
        trail.survivor(people, step)
    }
}

impl Trail {
    #[inline]
    fn survivor(&self, people: u64, step: u64) -> u64 {
        let kept = self.places.partition_point(|place| place.size <= people);
        grow(self.places[..kept].last().copied().unwrap_or(FIRST), step, people).seat + 1
    }
}

/// The next place to keep, if it comes by the size `people`.
fn next_place(last: Place, step: u64, people: u64) -> Option<Place> {
    let spaced = last.size + last.size / SPACING + 1;
    if spaced > people {
        return None;
    }
    let place = grow(last, step, spaced);
    // From just after a wrap, a query with a small step is one multiplication.
    if spaced < step { Some(place) } else { laps::next_wrap(place, step, people) }
}
