/// Subtraction game: a move takes one of `amounts` from one heap; whoever cannot move loses.
///
/// Once max(amounts) Grundy values in a row repeat, all later ones do.
/// Exact up to `max_heap`, and for every `u64` once the period is proved. Amounts are positive.
/// Time O(max_heap × amounts), memory O(max_heap).
///
/// ```
/// # use grundy::snippets::subtraction::{self, Game, Period};
/// assert_eq!(subtraction::values(&[1, 3, 4], 7), [0, 1, 0, 1, 2, 3, 2, 0]);
/// let game = Game::new(&[2, 4, 7], 1_000_000);
/// assert_eq!(game.period(), Some(Period { start: 8, length: 3 }));
/// assert_eq!(game.winning_move(&[3, 1_000_000_000_000_000_000]), Some((1, 2)));
/// ```
#[allow(dead_code)]
pub mod subtraction {
    /// The Grundy values of the heaps `0..=max_heap`.
    pub fn values(amounts: &[u64], max_heap: usize) -> Vec<u32> {
        assert!(!amounts.contains(&0), "an amount of 0 would let play go on for ever");
        let (mut values, mut seen_at) = (Vec::new(), vec![usize::MAX; amounts.len() + 1]);
        for heap in 0..=max_heap {
            let takes = amounts.iter().filter(|&&take| take <= heap as u64);
            takes.for_each(|&take| seen_at[values[heap - take as usize] as usize] = heap);
            values.push(seen_at.iter().take_while(|&&at| at == heap).count() as u32);
        }
        values
    }

    /// g(n + length) = g(n) for all n ≥ start. Both numbers are the least possible.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Period {
        pub start: u64,
        pub length: u64,
    }

    pub struct Game {
        amounts: Vec<u64>,
        values: Vec<u32>,
        period: Option<Period>,
    }

    impl Game {
        /// Tabulates the heaps up to `max_heap`, or fewer if they prove the period.
        pub fn new(amounts: &[u64], max_heap: usize) -> Self {
            let mut game = Game { amounts: amounts.to_vec(), values: Vec::new(), period: None };
            while game.period.is_none() && game.values.len() <= max_heap {
                game.values = values(amounts, max_heap.min(8 * game.values.len()));
                game.period = find_period(&game.values, amounts.iter().copied().fold(1, u64::max));
            }
            game
        }

        /// `None` unless `max_heap + 1` ≥ start + length + max(amounts), which the proof needs.
        pub fn period(&self) -> Option<Period> {
            self.period
        }

        /// Panics for a heap past `max_heap` if no period is proved.
        pub fn grundy(&self, heap: u64) -> u64 {
            let period = self.period.filter(|period| heap >= period.start);
            let heap = period.map_or(heap, |it| it.start + (heap - it.start) % it.length);
            assert!(heap < self.values.len() as u64, "no period is proved: raise max_heap");
            self.values[heap as usize].into()
        }

        pub fn first_player_wins(&self, heaps: &[u64]) -> bool {
            self.winning_move(heaps).is_some()
        }

        /// The index of a heap, and how many stones to take from it.
        pub fn winning_move(&self, heaps: &[u64]) -> Option<(usize, u64)> {
            let total = heaps.iter().fold(0, |xor, &heap| xor ^ self.grundy(heap));
            let index = heaps.iter().position(|&n| self.grundy(n) ^ total < self.grundy(n))?;
            let (heap, wanted) = (heaps[index], self.grundy(heaps[index]) ^ total);
            let wins = |&&take: &&u64| take <= heap && self.grundy(heap - take) == wanted;
            Some((index, *self.amounts.iter().find(wins)?))
        }
    }

    /// Finds the nearest earlier copy of the last `window` values, by Knuth–Morris–Pratt.
    fn find_period(values: &[u32], window: u64) -> Option<Period> {
        let back = |steps: usize| values.iter().nth_back(steps);
        // borders[i] is the length of the longest copy of the last values that starts i steps back.
        let mut borders = vec![0];
        while (*borders.last()? as u64) < window {
            let value = back(borders.len())?;
            let mut matches = std::iter::successors(borders.last(), |&&n| borders[..n].last());
            let longest = matches.find(|&&n| back(n) == Some(value)).map_or(0, |n| n + 1);
            borders.push(longest);
        }
        let length = borders.len() - window as usize;
        let differs = values.iter().zip(&values[length..]).rposition(|(a, b)| a != b);
        Some(Period { start: differs.map_or(0, |heap| heap as u64 + 1), length: length as u64 })
    }
}
