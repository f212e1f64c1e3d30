use grundy::snippets::{scanner::Scanner, sprague_grundy::Game};

type Position = Vec<i64>;

/// The rules: every position that one move reaches.
#[allow(unused)]
fn moves(from: &Position) -> Vec<Position> {
    let mut reached = Vec::new();
    reached
}

fn main() {
    let mut input = Scanner::stdin();
    let tests: usize = input.read(); // Make this 1 if the input is one test.
    for _ in 0..tests {
        let n = input.read();
        let start: Position = input.vec(n);
        // Whoever cannot move loses. If they win, call `first_player_wins_misere`.
        let first_wins = Game::new(moves).first_player_wins(&start);
        println!("{}", if first_wins { "First" } else { "Second" });
    }
}
