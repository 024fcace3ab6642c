use super::Lanes;

#[derive(Clone, Copy)]
pub(super) struct Array([u32; 8]);

impl Array {
    /// Written out, since `array::map` is not inlined.
    #[inline]
    fn each(lane: impl Fn(usize) -> u32) -> Array {
        Array([lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7)])
    }

    #[inline]
    fn each_wide(pair: impl Fn(usize) -> u64) -> Array {
        Array::each(|at| (pair(at & !1) >> (at % 2 * 32)) as u32)
    }

    #[inline]
    fn wide(self, even: usize) -> u64 {
        self.0[even] as u64 | (self.0[even + 1] as u64) << 32
    }
}

impl Lanes for Array {
    #[inline]
    fn splat(value: u32) -> Array {
        Array([value; 8])
    }

    #[inline]
    fn load(values: &[u32]) -> Array {
        Array::each(|at| values[..8][at])
    }

    #[inline]
    fn store(self, values: &mut [u32]) {
        values[..8].copy_from_slice(&self.0);
    }

    #[inline]
    fn plus(self, other: Array) -> Array {
        Array::each(|at| self.0[at].wrapping_add(other.0[at]))
    }

    #[inline]
    fn minus(self, other: Array) -> Array {
        Array::each(|at| self.0[at].wrapping_sub(other.0[at]))
    }

    #[inline]
    fn least(self, other: Array) -> Array {
        Array::each(|at| self.0[at].min(other.0[at]))
    }

    #[inline]
    fn times_wide(self, other: Array) -> Array {
        Array::each_wide(|even| self.0[even] as u64 * other.0[even] as u64)
    }

    #[inline]
    fn plus_wide(self, other: Array) -> Array {
        Array::each_wide(|even| self.wide(even).wrapping_add(other.wide(even)))
    }

    #[inline]
    fn odd_lanes(self) -> Array {
        Array::each(|at| self.0[at | 1])
    }

    #[inline]
    fn high_halves(self, odd: Array) -> Array {
        Array::each(|at| [self, odd][at % 2].0[at | 1])
    }

    #[inline]
    fn even_lanes(self, other: Array) -> Array {
        Array::each(|at| [self, other][at / 4].0[at % 4 * 2])
    }
}
