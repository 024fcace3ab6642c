//! Exact counts by the chosen method, within that method's limit.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use ojkit::dice::{self, MAX_EXACT_SUMS, MAX_EXACT_WORK, Pool};
use ojkit::io::Result;
use ojkit::num::Natural;
use ojkit::support::classic::dice as classic;
use ojkit::support::solver::Query;

const RECURSIVE_MAX_ROLLS: u64 = 1_000_000_000;
const LOOP_MAX_ADDITIONS: u64 = 100_000_000;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Method {
    /// The fastest known
    Fast,
    /// Split off one die, try each face
    Recursive,
    /// Add one die at a time, two rows
    Loop,
}

/// A pool's counts. The fast method streams them; a classic one has them all at once.
pub(crate) struct Counts<'a> {
    pool: &'a Pool,
    classic: Option<Vec<Natural>>,
}

pub(crate) fn exact_limit() -> String {
    format!(
        "a pool within the limit for exact counts (sums <= {MAX_EXACT_SUMS} and sums * digits * kinds of die <= {MAX_EXACT_WORK})"
    )
}

impl<'a> Counts<'a> {
    pub(crate) fn new(pool: &'a Pool, method: Method, query: &Query) -> Result<Self> {
        let refuse = |expected: String| Err(query.refuse("pool", expected, "a larger one"));
        let method_limit = |most, unit| {
            refuse(format!("a pool within the limit of {most} {unit} for this method"))
        };
        if !dice::can_count(pool) {
            return refuse(exact_limit());
        }
        let each_die =
            |&(count, faces): &(u64, u64)| std::iter::repeat_n(faces as usize, count as usize);
        let faces: Vec<usize> = pool.groups().iter().flat_map(each_die).collect();
        let classic = match method {
            Method::Fast => None,
            Method::Recursive if rolls(&faces) > RECURSIVE_MAX_ROLLS => {
                return method_limit(RECURSIVE_MAX_ROLLS, "rolls");
            }
            Method::Recursive => {
                Some(classic::counts_by_recursion(&faces).into_iter().map(Natural::from).collect())
            }
            Method::Loop if additions(&faces) > LOOP_MAX_ADDITIONS => {
                return method_limit(LOOP_MAX_ADDITIONS, "additions");
            }
            Method::Loop => Some(classic::counts_by_loop(&faces)),
        };
        Ok(Counts { pool, classic })
    }

    pub(crate) fn iter(&self) -> Box<dyn Iterator<Item = Natural> + '_> {
        match &self.classic {
            Some(counts) => Box::new(counts.iter().cloned()),
            None => Box::new(dice::counts(self.pool)),
        }
    }

    pub(crate) fn between(&self, sums: RangeInclusive<i64>) -> Natural {
        let Some(counts) = &self.classic else { return dice::ways_between(self.pool, sums) };
        let mut total = Natural::default();
        self.pool
            .sums()
            .zip(counts)
            .filter(|(sum, _)| sums.contains(sum))
            .for_each(|(_, ways)| total += ways);
        total
    }
}

fn rolls(faces: &[usize]) -> u64 {
    faces.iter().fold(1, |rolls, &die| rolls.saturating_mul(die as u64))
}

fn additions(faces: &[usize]) -> u64 {
    let add_die =
        |(additions, sums), &die: &usize| (additions + sums * die as u64, sums + die as u64 - 1);
    faces.iter().fold((0, 1), add_die).0
}
