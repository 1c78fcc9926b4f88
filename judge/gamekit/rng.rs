//! Seeded random numbers that are the same on every machine.

use std::collections::BTreeSet;

use crate::say;

/// SplitMix64 (Steele, Lea and Flood, 2014). Not for secrets.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number from `low` to `high`, both included.
    #[track_caller]
    #[inline]
    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        assert!(low <= high, "{}", say::no_number_between(low, high).lend_to_rules());
        let choices = u128::from(high - low) + 1;
        low + ((u128::from(self.next_u64()) * choices) >> 64) as u64
    }

    /// A number above `limit / 2` and at most `limit`, often within 2 of either end.
    pub fn near(&mut self, limit: u64) -> u64 {
        let low = (limit / 2 + 1).min(limit);
        let offset = self.between(0, (limit - low).min(2));
        match self.between(0, 7) {
            0 => low + offset,
            1 => limit - offset,
            _ => self.between(low, limit),
        }
    }

    /// A number from `low` to `high` whose count of binary digits is uniform.
    #[track_caller]
    pub fn any_size(&mut self, low: u64, high: u64) -> u64 {
        let span = high - low;
        let shift = self.between(0, u64::from(63 - (span | 1).leading_zeros()));
        low + self.between(0, span >> shift)
    }

    /// True one time in `times`.
    #[track_caller]
    pub fn one_in(&mut self, times: u64) -> bool {
        self.between(1, times) == 1
    }

    /// An index into a slice of `length` items.
    #[track_caller]
    pub fn index(&mut self, length: usize) -> usize {
        self.between(1, length as u64) as usize - 1
    }

    #[track_caller]
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    /// `length` numbers from `low` to `high`.
    #[track_caller]
    pub fn list(&mut self, length: usize, low: u64, high: u64) -> Vec<u64> {
        (0..length).map(|_| self.between(low, high)).collect()
    }

    /// `length` different numbers from `low` to `high`, in random order (Floyd's sampling).
    #[track_caller]
    pub fn distinct(&mut self, length: usize, low: u64, high: u64) -> Vec<u64> {
        let fits = low <= high && length as u128 <= u128::from(high - low) + 1;
        assert!(fits, "{}", say::too_few_numbers(length, low, high).lend_to_rules());
        let mut chosen = BTreeSet::new();
        for remaining in (0..length as u64).rev() {
            if !chosen.insert(self.between(low, high - remaining)) {
                chosen.insert(high - remaining);
            }
        }
        let mut numbers: Vec<u64> = chosen.into_iter().collect();
        self.shuffle(&mut numbers);
        numbers
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_splitmix64() {
        let mut rng = Rng::new(0);
        assert_eq!([rng.next_u64(), rng.next_u64()], [0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4]);
    }

    #[test]
    fn draws_stay_in_range() {
        let mut rng = Rng::new(1);
        for limit in [1, 2, 3, 1000, u64::MAX] {
            for _ in 0..200 {
                assert!((limit / 2 + 1..=limit).contains(&rng.near(limit)));
                assert!((1..=limit).contains(&rng.any_size(1, limit)));
            }
        }
        let mut all = rng.distinct(5, 3, 7);
        all.sort_unstable();
        assert_eq!(all, [3, 4, 5, 6, 7]);
    }
}
