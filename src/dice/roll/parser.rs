//! From notation to a pool: terms joined by signs, on one side of a comparison or both.

use std::ops::RangeInclusive;

use super::Roll;
use super::cost::Budget;
use super::cursor::{Cursor, Result};
use super::fault::Cause;
use super::term::{Modifier, Term};
use crate::dice::notation::MAX_CONSTANT;
use crate::dice::{Pool, can_count};

const AFTER_A_TERM: &str =
    "+, - or the end here (the modifiers are kh, kl, dh, dl, r, ro, ! and cs)";

pub(super) struct Parser<'a> {
    cursor: Cursor<'a>,
    budget: Budget,
    /// The dice without modifiers, as if each were added and numbered from 1, and what corrects that.
    plain: Vec<(u64, u64)>,
    shift: i64,
    terms: Vec<Term>,
    /// The constants on this side, without their signs.
    constants: u64,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let (cursor, budget) = (Cursor::new(text), Budget::default());
        Parser { cursor, budget, plain: Vec::new(), shift: 0, terms: Vec::new(), constants: 0 }
    }

    pub(super) fn roll(mut self) -> Result<Roll> {
        self.side(false, false)?;
        self.finish()
    }

    /// The left side less the right, and the differences for which the comparison holds.
    pub(super) fn comparison(mut self) -> Result<(Roll, RangeInclusive<i64>)> {
        self.side(false, true)?;
        let wanted = "a comparison (<, <=, =, >= or >) here, as in 3d6+1 >= 10";
        let relation = self.cursor.relation().ok_or_else(|| self.cursor.unexpected(wanted))?;
        self.side(true, true)?;
        Ok((self.finish()?, relation(0)))
    }

    fn side(&mut self, is_subtracted: bool, may_open_with_sign: bool) -> Result<()> {
        self.constants = 0;
        self.cursor.skip_spaces();
        let mut sign = Some(may_open_with_sign && self.cursor.sign() == Some(true));
        while let Some(minus) = sign {
            self.cursor.skip_spaces();
            self.term(minus != is_subtracted)?;
            self.cursor.skip_spaces();
            sign = self.cursor.sign();
        }
        Ok(())
    }

    fn term(&mut self, minus: bool) -> Result<()> {
        let start = self.cursor.at;
        let number = self.cursor.number();
        let added = if self.cursor.take("d") {
            let (count, faces) = (number.unwrap_or(1), self.faces()?);
            let size = (faces.end() - faces.start() + 1) as u64;
            if count == 0 || size == 0 {
                Err(Cause::Zero)
            } else if count.max(size) > Pool::MAX_SUMS {
                Err(Cause::TooManySums)
            } else {
                match self.modified(minus, count as usize, &faces, start)? {
                    Some(term) => self.budget.add_term(&term).map(|()| self.terms.push(term)),
                    None => self.add_plain(minus, count, faces),
                }
            }
        } else {
            let wanted = "a die or a number here, as in 3d6 or 4d6kh3+2";
            self.add_constant(minus, number.ok_or_else(|| self.cursor.unexpected(wanted))?)
        };
        added.map_err(|cause| self.cursor.fault(start, cause))
    }

    fn faces(&mut self) -> Result<RangeInclusive<i64>> {
        if self.cursor.take("f") {
            Ok(-1..=1)
        } else if self.cursor.take("%") {
            Ok(1..=100)
        } else {
            let wanted = "a number of faces, F or % after d";
            Ok(1..=self.cursor.number().ok_or_else(|| self.cursor.unexpected(wanted))? as i64)
        }
    }

    /// The dice just read, with the modifiers ahead, if there are any.
    fn modified(
        &mut self,
        minus: bool,
        count: usize,
        faces: &RangeInclusive<i64>,
        start: usize,
    ) -> Result<Option<Term>> {
        let mut modifiers: Vec<(usize, Modifier, usize)> = Vec::new();
        let mut from = self.cursor.at;
        while let Some(modifier) = self.cursor.modifier(*faces.start() < 0)? {
            modifiers.push((from, modifier, self.cursor.at));
            from = self.cursor.at;
        }
        if modifiers.is_empty() {
            return Ok(None);
        }
        let prepared = self.budget.prepare(*faces.end() as usize, 0.0, 1);
        prepared.map_err(|cause| self.cursor.fault(start, cause))?;
        let mut term = Term::new(minus, count, faces.clone());
        for (from, modifier, to) in modifiers {
            self.cursor.at = to;
            term.modify(modifier, &mut self.budget)
                .map_err(|cause| self.cursor.fault(from, cause))?;
        }
        Ok(Some(term))
    }

    fn add_plain(&mut self, minus: bool, count: u64, faces: RangeInclusive<i64>) -> Added {
        let size = (faces.end() - faces.start() + 1) as u64;
        // Minus a d4 is -4..=-1, which is a d4 less 5.
        let least = if minus { -faces.end() } else { *faces.start() };
        self.shift += count as i64 * (least - 1);
        self.plain.push((count, size));
        self.budget.add_plain(count, size)
    }

    fn add_constant(&mut self, minus: bool, constant: u64) -> Added {
        self.constants += constant;
        if self.constants > MAX_CONSTANT {
            return Err(Cause::ConstantTooLarge);
        }
        self.shift += if minus { -(constant as i64) } else { constant as i64 };
        Ok(())
    }

    fn finish(self) -> Result<Roll> {
        let Parser { cursor, plain, shift, terms, .. } = self;
        if !cursor.rest().is_empty() {
            return Err(cursor.unexpected(AFTER_A_TERM));
        } else if plain.is_empty() && terms.is_empty() {
            return Err(cursor.fault(0, Cause::Missing("a die in it, as in 3d6")));
        }
        let mut pool = Pool::new(&plain);
        pool.least += shift;
        if !terms.is_empty() && !can_count(&pool) {
            return Err(cursor.fault(0, Cause::TooMuchWork));
        }
        Ok(Roll { pool, terms, has_default_depth: cursor.saw_bare_explosion })
    }
}

type Added = std::result::Result<(), Cause>;
