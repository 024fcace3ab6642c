//! The steps from the nodes of an automaton, by letter.
//!
//! Such an automaton has about as many steps as nodes, so a table of 26 for each would be nearly
//! empty. A node holds two steps itself, and only one with more gets a row of the table. Letters
//! are numbered as they are met, so a row is as wide as the alphabet that is in use.

use crate::collections::bounds;

/// No step leads to node 0.
pub(super) const NO_STEP: u32 = 0;

/// The steps from one node.
#[derive(Clone, Copy, Default)]
pub(super) struct Fan {
    /// Where `letters` lead; or if it has a row, the first tells where that starts.
    targets: [u32; 2],
    letters: [u8; 2],
    width: u16,
}

#[derive(Clone)]
pub(super) struct Rows {
    /// Each letter's place in a row.
    columns: [u16; 256],
    alphabet: u16,
    cells: Vec<u32>,
}

impl Rows {
    pub(super) fn new() -> Rows {
        Rows { columns: [u16::MAX; 256], alphabet: 0, cells: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn get(&self, fan: &Fan, letter: u8) -> u32 {
        if fan.width == 0 {
            let slot = (fan.letters[0] != letter) as usize;
            return if fan.letters[slot] == letter { fan.targets[slot] } else { NO_STEP };
        }
        let column = self.columns[letter as usize];
        if column < fan.width {
            self.cells[fan.targets[0] as usize + column as usize]
        } else {
            NO_STEP
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, fan: &mut Fan, letter: u8, target: u32) {
        if fan.width == 0 {
            let is_usable =
                |slot: usize| fan.targets[slot] == NO_STEP || fan.letters[slot] == letter;
            if let Some(slot) = (0..2).find(|&slot| is_usable(slot)) {
                fan.letters[slot] = letter;
                fan.targets[slot] = target;
                return;
            }
        }
        if self.columns[letter as usize] >= fan.width {
            self.widen(fan, letter);
        }
        self.cells[fan.targets[0] as usize + self.columns[letter as usize] as usize] = target;
    }

    /// The same steps, for another node.
    #[inline]
    pub(super) fn copy(&mut self, mut fan: Fan) -> Fan {
        if fan.width > 0 {
            let start = fan.targets[0] as usize;
            fan.targets[0] = bounds::compact(self.cells.len()) as u32;
            self.cells.extend_from_within(start..start + fan.width as usize);
        }
        fan
    }

    /// Gives `fan` a row with room for `letter`. Widths double, so little is left behind.
    fn widen(&mut self, fan: &mut Fan, letter: u8) {
        for letter in [fan.letters[0], fan.letters[1], letter] {
            if self.columns[letter as usize] == u16::MAX {
                self.columns[letter as usize] = self.alphabet;
                self.alphabet += 1;
            }
        }
        let (old, start) = (*fan, bounds::compact(self.cells.len()));
        self.copy(old);
        *fan = Fan { targets: [start as u32, 0], width: self.alphabet.next_power_of_two(), ..old };
        self.cells.resize(start + fan.width as usize, NO_STEP);
        if old.width == 0 {
            for (&letter, &target) in old.letters.iter().zip(&old.targets) {
                self.cells[start + self.columns[letter as usize] as usize] = target;
            }
        }
    }
}
