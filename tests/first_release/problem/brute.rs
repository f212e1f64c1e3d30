//! Labels the board cell by cell, trying every move of the queen.

use grundy::snippets::scanner::Scanner;

fn main() {
    let mut input = Scanner::stdin();
    let heaps: Vec<usize> = std::iter::from_fn(|| input.try_read()).collect();
    let side = heaps.iter().max().map_or(0, |heap| heap + 1);
    let mut wins = vec![vec![false; side]; side];
    for a in 0..side {
        for b in 0..side {
            wins[a][b] = (1..=a).any(|take| !wins[a - take][b])
                || (1..=b).any(|take| !wins[a][b - take])
                || (1..=a.min(b)).any(|take| !wins[a - take][b - take]);
        }
    }
    for pair in heaps.chunks(2) {
        println!("{}", u8::from(wins[pair[0]][pair[1]]));
    }
}
