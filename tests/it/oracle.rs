//! The oracle, as a user of the library meets it.

use grundy::oracle::{Error, Oracle, Rules, from_fn};

fn take_up_to(most: u64) -> impl Rules<Position = u64> {
    from_fn(move |&heap: &u64| heap.saturating_sub(most)..heap)
}

#[test]
fn a_chain_of_ten_million_positions_needs_no_stack() {
    let mut oracle = Oracle::new(take_up_to(1));
    assert_eq!(oracle.grundy(&10_000_001), Ok(1));
    assert_eq!(oracle.positions(), 10_000_002);
}

#[test]
fn normal_and_misere_play_are_solved_apart() {
    let mut oracle = Oracle::new(take_up_to(2));
    let heaps = 0..8;
    let normal: Vec<u64> =
        heaps.clone().filter(|n| !oracle.first_player_wins(n).unwrap()).collect();
    let misere: Vec<u64> = heaps.filter(|n| !oracle.first_player_wins_misere(n).unwrap()).collect();
    assert_eq!((normal, misere), (vec![0, 3, 6], vec![1, 4, 7]));
    assert_eq!(oracle.winning_moves(&5), Ok(vec![3]));
    assert_eq!(oracle.winning_moves_misere(&5), Ok(vec![4]));
}

#[test]
fn grundy_values_are_not_capped() {
    assert_eq!(Oracle::new(take_up_to(u64::MAX)).grundy(&700), Ok(700));
}

#[test]
fn repeated_moves_and_shared_positions_are_no_cycle() {
    let moves = [vec![], vec![0, 0], vec![0, 1], vec![2, 1, 2]];
    let mut oracle = Oracle::new(from_fn(|&at: &usize| moves[at].clone()));
    assert_eq!(oracle.grundy(&3), Ok(0));
}

#[test]
fn a_cycle_is_an_error_and_spoils_nothing_else() {
    let moves = [vec![], vec![0], vec![1, 3], vec![2], vec![4]];
    let mut oracle = Oracle::new(from_fn(|&at: &usize| moves[at].clone()));
    assert_eq!(oracle.grundy(&2), Err(Error::Cycle));
    assert_eq!(oracle.grundy(&3), Err(Error::Cycle));
    assert_eq!(oracle.grundy(&4), Err(Error::Cycle));
    assert_eq!(oracle.grundy(&1), Ok(1));
}

#[test]
fn the_budget_stops_a_deep_search_and_a_wide_one() {
    let mut oracle = Oracle::with_budget(take_up_to(1), 100);
    assert_eq!(oracle.grundy(&100), Err(Error::BudgetExhausted(100)));
    assert_eq!(oracle.grundy(&99), Ok(1));

    let mut oracle = Oracle::with_budget(take_up_to(u64::MAX), 100);
    assert_eq!(oracle.grundy(&u64::MAX), Err(Error::BudgetExhausted(100)));

    let endless_repeats = from_fn(|&heap: &u64| std::iter::repeat(0).take_while(move |_| heap > 0));
    assert_eq!(
        Oracle::with_budget(endless_repeats, 100).grundy(&1),
        Err(Error::BudgetExhausted(100))
    );
}
