//! The computation that `problems/cses-2207` rests on: no theorem says where the losses end.

use grundy::snippets::octal::Game;

const LIMIT: u64 = 1_000_000;

#[test]
fn the_last_of_41_lost_heaps_up_to_a_million_is_1222() {
    let game = Game::grundys_game(LIMIT as usize);
    let losses: Vec<u64> = (1..=LIMIT).filter(|&heap| !game.first_player_wins(&[heap])).collect();
    assert_eq!((losses.len(), losses.last()), (41, Some(&1222)));
}
