use grundy::snippets::{scanner::Scanner, sprague_grundy::Game};

type Position = Vec<u64>;

/// The rules: every position that one move reaches. Nim stands here as an example.
fn moves(from: &Position) -> Vec<Position> {
    let mut reached = Vec::new();
    for (index, &heap) in from.iter().enumerate() {
        for left in 0..heap {
            let mut to = from.clone();
            to[index] = left;
            to.sort_unstable(); // Only where order does not matter: it saves much search.
            reached.push(to);
        }
    }
    reached
}

fn main() {
    let mut input = Scanner::stdin();
    let count: usize = input.read();
    let start: Position = input.vec(count);
    // Whoever cannot move loses. If they win, call `first_player_wins_misere`.
    let first_wins = Game::new(moves).first_player_wins(&start);
    println!("{}", if first_wins { "first" } else { "second" });
}
