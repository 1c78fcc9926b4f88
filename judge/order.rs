//! Stable sorting through one compiled sort. The standard library's is compiled anew for each place
//! that calls it, which adds up to several seconds of the build.

use std::cmp::Ordering;

pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<Key: Ord>(&mut self, key: impl Fn(&T) -> Key) {
        self.order_by(|left, right| key(left).cmp(&key(right)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (a, b) in swaps(self.len(), &|left, right| compare(&self[left], &self[right])) {
            self.swap(a, b);
        }
    }
}

/// The exchanges of places that sort `length` items.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&left, &right| compare(left, right));
    let mut swaps = Vec::new();
    for start in 0..length {
        // Around one cycle, each place takes its item and is marked as done.
        let mut place = start;
        while let source = std::mem::replace(&mut sources[place], place)
            && source != start
            && source != place
        {
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_the_standard_stable_sort() {
        let mut rng = gamekit::Rng::new(1);
        for length in 0..200 {
            let mut ours: Vec<(u64, usize)> = rng.list(length, 0, 9).into_iter().zip(0..).collect();
            let mut standard = ours.clone();
            ours.order_by_key(|item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
