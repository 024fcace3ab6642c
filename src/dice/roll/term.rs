//! One term with modifiers, such as `3d4ro1kh2`.
//!
//! A reroll or an explosion swaps some values of a die for a fresh roll. `ro1` on a d4 swaps a 1 for
//! 1 1 1 1; the other faces are scaled by 4 to match, which gives 1 5 5 5. The fresh roll is always
//! of the die as the modifiers before have left it.

use std::ops::RangeInclusive;

use super::cost::{self, Budget};
use super::fault::Cause;
use super::keep::{self, Face, Window};
use super::weights::Weights;
use super::{hands, repeated};
use crate::dice::Pool;
use crate::num::{Natural, gcd};

pub(super) enum Modifier {
    Keep { highest: bool, count: usize },
    Drop { highest: bool, count: usize },
    Reroll(RangeInclusive<i64>),
    RerollOnce(RangeInclusive<i64>),
    Explode { depth: usize },
    Count(RangeInclusive<i64>),
}

/// A die that shows one of the values `from` is rolled as `to`.
#[derive(Clone, Debug)]
pub(super) struct Change {
    pub(super) from: RangeInclusive<i64>,
    pub(super) to: Weights,
}

#[derive(Clone, Debug)]
pub(super) enum Stage {
    Keep(Window),
    Change(Change),
}

#[derive(Clone, Debug)]
pub(super) struct Term {
    pub(super) is_subtracted: bool,
    pub(super) count: usize,
    /// One die, with every change so far.
    pub(super) die: Weights,
    /// The die as it is at the first keep, and what follows from there on.
    pub(super) first_die: Weights,
    pub(super) stages: Vec<Stage>,
    pub(super) successes: Option<RangeInclusive<i64>>,
    /// Every prime of the total weight divides one of these.
    pub(super) bases: Vec<u64>,
}

impl Change {
    fn applied_to(&self, die: &Weights) -> Weights {
        let side = |is_swapped: bool| {
            die.mapped(|value| Some(value).filter(|value| self.from.contains(value) == is_swapped))
        };
        let mut changed = Weights::default();
        changed.mix_in(&self.to.total(), &side(false));
        changed.mix_in(&side(true).total(), &self.to);
        changed
    }
}

impl Term {
    pub(super) fn new(is_subtracted: bool, count: usize, faces: RangeInclusive<i64>) -> Term {
        let die = Weights::level(faces);
        let (first_die, bases) = (Weights::default(), vec![die.each.len() as u64]);
        Term { is_subtracted, count, die, first_die, stages: Vec::new(), successes: None, bases }
    }

    pub(super) fn modify(&mut self, modifier: Modifier, budget: &mut Budget) -> Result<(), Cause> {
        if self.successes.is_some() {
            return Err(Cause::AfterCounting);
        }
        budget.prepare(self.die.each.len(), self.die.total().log10(), 1)?;
        let kept = self.kept();
        match modifier {
            Modifier::Keep { count, .. } | Modifier::Drop { count, .. } if count > kept => {
                return Err(Cause::MoreThanRolled(kept));
            }
            Modifier::Keep { highest, count } => self.keep(highest, count)?,
            Modifier::Drop { highest, count } => self.keep(!highest, kept - count)?,
            Modifier::Reroll(values) => self.reroll(values)?,
            Modifier::RerollOnce(from) => self.change(Change { from, to: self.die.clone() }),
            Modifier::Explode { depth } => self.explode(depth, budget)?,
            Modifier::Count(values) => self.successes = Some(values),
        }
        Ok(())
    }

    /// The dice that are left.
    pub(super) fn kept(&self) -> usize {
        self.windows().last().map_or(self.count, |window| window.kept)
    }

    pub(super) fn windows(&self) -> impl Iterator<Item = Window> + '_ {
        self.stages.iter().filter_map(|stage| match stage {
            Stage::Keep(window) => Some(*window),
            Stage::Change(_) => None,
        })
    }

    /// What one die of `die` adds to the sum.
    pub(super) fn scored(&self, die: &Weights) -> Weights {
        die.mapped(|value| Some(self.score(value)))
    }

    pub(super) fn weights(&self) -> Weights {
        match self.windows().collect::<Vec<_>>()[..] {
            [] => repeated::sum(&self.scored(&self.die), self.count),
            [window] => keep::sum(self.faces(), window),
            _ => hands::sum(&self.first_die, self.count, &self.stages, |value| self.score(value)),
        }
    }

    fn score(&self, value: i64) -> i64 {
        let score = self.successes.as_ref().map_or(value, |values| values.contains(&value).into());
        if self.is_subtracted { -score } else { score }
    }

    fn faces(&self) -> Vec<Face> {
        let mut faces: Vec<Face> = Vec::new();
        for (value, weight) in self.first_die.iter() {
            let mut shown = Weights::level(value..=value);
            for stage in &self.stages {
                if let Stage::Change(change) = stage {
                    shown = change.applied_to(&shown);
                }
            }
            let score = self.scored(&shown);
            // Neighbours that score alike, as under `cs`, need not be told apart.
            match faces.last_mut().filter(|last| last.score == score) {
                Some(last) => last.weight += weight,
                None => faces.push(Face { weight: weight.clone(), score }),
            }
        }
        faces
    }

    fn keep(&mut self, highest: bool, kept: usize) -> Result<(), Cause> {
        if kept == 0 {
            return Err(Cause::NoDiceLeft);
        } else if self.stages.is_empty() {
            self.first_die = self.die.clone();
        }
        let dice = self.kept();
        let (below, above) = if highest { (dice - kept, 0) } else { (0, dice - kept) };
        match self.stages.last_mut() {
            _ if kept == dice => {}
            Some(Stage::Keep(last)) => {
                *last = Window { below: last.below + below, kept, above: last.above + above }
            }
            _ => self.stages.push(Stage::Keep(Window { below, kept, above })),
        }
        Ok(())
    }

    fn reroll(&mut self, from: RangeInclusive<i64>) -> Result<(), Cause> {
        let rest = self.die.mapped(|value| Some(value).filter(|value| !from.contains(value)));
        if rest.each.is_empty() {
            return Err(Cause::Endless);
        }
        // What is left may add up to a number with new primes.
        let mut unknown = rest.total();
        for &base in &self.bases {
            unknown = without_primes_of(unknown, base);
        }
        self.bases.push(unknown.to_i64().ok_or(Cause::DieTooLarge)? as u64);
        if !self.stages.is_empty() {
            self.stages.push(Stage::Change(Change { from, to: rest.clone() }));
        }
        self.die = rest;
        Ok(())
    }

    fn explode(&mut self, depth: usize, budget: &mut Budget) -> Result<(), Cause> {
        let top = self.die.greatest();
        let reach = top.unsigned_abs().saturating_mul(depth as u64 + 1);
        if depth > cost::MAX_DEPTH {
            return Err(Cause::TooDeep);
        } else if reach > Pool::MAX_SUMS {
            return Err(Cause::DieTooLarge);
        }
        let values = self.die.each.len() + depth * top.unsigned_abs() as usize;
        budget.prepare(values, self.die.total().log10() * (depth + 1) as f64, (depth + 1) / 2)?;
        let again = |then: Weights| Change {
            from: top..=top,
            to: Weights { least: then.least + top, ..then },
        };
        if depth > 0 {
            let then =
                (1..depth).fold(self.die.clone(), |then, _| again(then).applied_to(&self.die));
            self.change(again(then));
        }
        Ok(())
    }

    fn change(&mut self, change: Change) {
        self.die = change.applied_to(&self.die);
        if !self.stages.is_empty() {
            self.stages.push(Stage::Change(change));
        }
    }
}

fn without_primes_of(mut number: Natural, base: u64) -> Natural {
    loop {
        match gcd(number.remainder(base), base) {
            1 => return number,
            common => number = number.over(common),
        }
    }
}
