/// Moore's Nim: a move takes any amounts from 1 to `max_heaps` heaps; taking the last stone wins.
///
/// The player to move loses exactly when, in every bit, `max_heaps + 1` divides the count of ones.
/// Exact for every `u64` and every `max_heaps`. Time O(64 n).
///
/// ```
/// # use grundy::snippets::moore_nim;
/// assert!(!moore_nim::first_player_wins(&[3, 5, 6, 7], 2));
/// assert_eq!(moore_nim::winning_move(&[2, 5, 6], 2), Some(vec![(1, 3), (2, 4)]));
/// ```
#[allow(dead_code)]
pub mod moore_nim {
    pub fn first_player_wins(heaps: &[u64], max_heaps: usize) -> bool {
        let period = max_heaps.saturating_add(1);
        let ones = |place: u32| heaps.iter().filter(|&&heap| heap >> place & 1 == 1).count();
        (0..64).any(|place| ones(place) % period != 0)
    }

    /// Each heap to take from, counted from 0, and how many stones.
    pub fn winning_move(heaps: &[u64], max_heaps: usize) -> Option<Vec<(usize, u64)>> {
        let period = max_heaps.saturating_add(1);
        let mut untouched: Vec<usize> = (0..heaps.len()).collect();
        // A heap that has lost a high bit may be left with any lower bits.
        let mut lowered: Vec<(usize, u64)> = Vec::new();
        for bit in (0..64).rev().map(|place| 1u64 << place) {
            let mut surplus = untouched.iter().filter(|&&i| heaps[i] & bit != 0).count() % period;
            if surplus > 0 && period - surplus <= lowered.len() {
                lowered[..period - surplus].iter_mut().for_each(|(_, left)| *left += bit);
                continue;
            }
            untouched.retain(|&i| {
                let lower = surplus > 0 && heaps[i] & bit != 0;
                if lower {
                    lowered.push((i, heaps[i] - heaps[i] % bit - bit));
                    surplus -= 1;
                }
                !lower
            });
        }
        lowered.sort_unstable();
        let takes: Vec<_> = lowered.iter().map(|&(i, left)| (i, heaps[i] - left)).collect();
        Some(takes).filter(|takes| !takes.is_empty())
    }
}
