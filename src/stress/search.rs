//! A parallel search whose result is that of a sequential one.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use crate::judge::interrupted;

/// The lowest index at which `probe` finds something.
///
/// Indices are handed out in order, unlike with rayon's `find_first`, so that small cases go first
/// and little is run beyond the one that counts.
pub fn first<T: Send>(
    indices: Range<u64>,
    probe: impl Fn(u64) -> Option<T> + Sync,
) -> Option<(u64, T)> {
    let (next, end) = (AtomicU64::new(indices.start), AtomicU64::new(indices.end));
    let work = |_| loop {
        let index = next.fetch_add(1, Relaxed);
        if index >= end.load(Relaxed) || interrupted() {
            return None;
        }
        if let Some(found) = probe(index) {
            end.fetch_min(index, Relaxed);
            return Some((index, found));
        }
    };
    let workers = (0..rayon::current_num_threads()).into_par_iter().with_max_len(1);
    workers.filter_map(work).min_by_key(|(index, _)| *index)
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn the_lowest_find_wins_when_two_come_at_once() {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
        let both_reached = Barrier::new(2);
        let probe = |index| (index == 5 || index == 9).then(|| _ = both_reached.wait());
        assert_eq!(pool.install(|| first(0..u64::MAX / 2, probe)), Some((5, ())));
    }
}
