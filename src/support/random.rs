//! Seeded random choices, the same on every machine.
//!
//! Every choice is recorded as its distance from the least one allowed. Replaying a record with
//! smaller entries makes a generator build a smaller input that is still legal, which is how a
//! failing case is shrunk.

/// A source of choices.
pub struct Random {
    state: u64,
    script: Option<std::vec::IntoIter<u64>>,
    record: Vec<u64>,
}

impl Random {
    /// Draws from SplitMix64.
    pub fn new(seed: u64) -> Random {
        Random { state: seed, script: None, record: Vec::new() }
    }

    /// Repeats `choices`, capping any that is too large, and then takes the least every time.
    pub fn replay(choices: Vec<u64>) -> Random {
        Random { script: Some(choices.into_iter()), ..Random::new(0) }
    }

    /// The choices made so far.
    pub fn into_record(self) -> Vec<u64> {
        self.record
    }

    /// A value in `low..=high`, each as likely as another.
    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        let offset = self.up_to(high - low);
        self.choose(low, high, offset)
    }

    /// A value in `low..=high`, each bit length as likely as another, and now and then `high`.
    pub fn spread(&mut self, low: u64, high: u64) -> u64 {
        let span = high - low;
        let mask =
            u64::MAX.checked_shr(64 - self.up_to(64 - u64::from(span.leading_zeros())) as u32);
        let offset =
            if self.up_to(15) == 0 { span } else { self.up_to(mask.unwrap_or(0).min(span)) };
        self.choose(low, high, offset)
    }

    /// Records a decision that the caller made; a replay may overrule it.
    pub fn decide(&mut self, yes: bool) -> bool {
        self.choose(0, 1, yes.into()) == 1
    }

    fn choose(&mut self, low: u64, high: u64, drawn: u64) -> u64 {
        let offset = match &mut self.script {
            Some(script) => script.next().unwrap_or(0).min(high - low),
            None => drawn,
        };
        self.record.push(offset);
        low + offset
    }

    fn up_to(&mut self, most: u64) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^= bits >> 31;
        ((u128::from(bits) * (u128::from(most) + 1)) >> 64) as u64
    }
}
