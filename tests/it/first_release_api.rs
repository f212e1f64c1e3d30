//! Every public function of the snippets, called with its signature of the first release, d6e7919.
//! A change that this file does not survive breaks users' programs.

use std::collections::VecDeque;
use std::io::{BufReader, Stdin};
use std::ops::RangeInclusive;

use grundy::snippets::*;

/// `call!(function, (argument => Type, …) -> Type = result)` fixes the types, and makes the call.
macro_rules! call {
    ($function:expr, ($($argument:expr => $input:ty),*) -> $output:ty = $expected:expr) => {{
        let function: fn($($input),*) -> $output = $function;
        assert_eq!(function($($argument),*), $expected, stringify!($function));
    }};
}

type Take = (usize, u64);
type Edges<'a> = &'a [(usize, usize)];

#[test]
fn one_or_two_heaps() {
    call!(bash::first_player_wins, (10 => u64, 4 => u64) -> bool = false);
    call!(bash::grundy, (23 => u64, 4 => u64) -> u64 = 3);
    call!(bash::winning_move, (23 => u64, 4 => u64) -> Option<u64> = Some(3));
    call!(bash::winning_moves, (23 => u64, 4 => u64) -> Vec<u64> = [3]);
    call!(bash::winning_moves_with_overshoot, (2 => u64, 4 => u64) -> RangeInclusive<u64> = 2..=4);
    call!(euclid::first_player_wins, (15 => u64, 24 => u64) -> bool = false);
    call!(euclid::winning_move, (2 => u64, 5 => u64) -> Option<(u64, u64)> = Some((2, 3)));
    call!(wythoff::first_player_wins, (3 => u64, 5 => u64) -> bool = false);
    call!(wythoff::cold_pair, (3 => u64) -> (u128, u128) = (4, 7));
    call!(wythoff::partner, (7 => u64) -> u128 = 4);
    call!(wythoff::winning_move, (0 => u64, 4 => u64) -> Option<(u64, u64)> = Some((0, 0)));
    call!(wythoff::winning_moves, (1 => u64, 9 => u64) -> Vec<(u64, u64)> = [(1, 2)]);
    call!(wythoff_big::first_player_wins, ("3" => &str, "5" => &str) -> bool = false);
    let pair = Some(("1".into(), "2".into()));
    call!(wythoff_big::winning_move, ("1" => &str, "9" => &str) -> Option<(String, String)> = pair);

    use fibonacci_nim::Game;
    call!(fibonacci_nim::first_player_wins, (8 => u64, 7 => u64) -> bool = false);
    call!(fibonacci_nim::winning_move, (10 => u64, 9 => u64) -> Option<u64> = Some(2));
    let game = (Game::new as fn(u64, u64) -> Game)(2, 10);
    assert!((Game::losing_heaps as fn(&Game) -> &[u64])(&game).starts_with(&[1, 2, 3, 5, 8]));
    call!(Game::first_player_wins, (&game => &Game, 8 => u64, 7 => u64) -> bool = false);
    call!(Game::winning_move, (&game => &Game, 10 => u64, 9 => u64) -> Option<u64> = Some(2));
}

#[test]
fn many_heaps() {
    let heaps = &[3, 4, 5];
    call!(nim::first_player_wins, (heaps => &[u64]) -> bool = true);
    call!(nim::grundy, (heaps => &[u64]) -> u64 = 2);
    call!(nim::winning_move, (heaps => &[u64]) -> Option<Take> = Some((0, 2)));
    call!(nim::winning_moves, (heaps => &[u64]) -> Vec<Take> = [(0, 2)]);
    call!(anti_nim::first_player_wins, (&[1, 1] => &[u64]) -> bool = true);
    call!(anti_nim::winning_move, (&[3] => &[u64]) -> Option<Take> = Some((0, 2)));
    call!(bounded_nim::first_player_wins, (&[1, 4] => &[u64], 2 => u64) -> bool = false);
    call!(bounded_nim::grundy, (heaps => &[u64], 2 => u64) -> u64 = 3);
    call!(bounded_nim::winning_move, (&[5] => &[u64], 2 => u64) -> Option<Take> = Some((0, 2)));
    call!(moore_nim::first_player_wins, (&[1, 1, 1] => &[u64], 2 => usize) -> bool = false);
    call!(moore_nim::winning_move, (&[4] => &[u64], 2 => usize) -> Option<Vec<Take>> = Some(vec![(0, 4)]));
    call!(staircase_nim::first_player_wins, (&[2, 9, 2] => &[u64]) -> bool = false);
    call!(staircase_nim::grundy, (heaps => &[u64]) -> u64 = 6);
    call!(staircase_nim::winning_move, (&[4] => &[u64]) -> Option<Take> = Some((0, 4)));
}

#[test]
fn subtraction_games() {
    use subtraction::{Game, Period};
    call!(subtraction::values, (&[1, 2] => &[u64], 4 => usize) -> Vec<u32> = [0, 1, 2, 0, 1]);
    let game = &(Game::new as fn(&[u64], usize) -> Game)(&[1, 3, 4], 100);
    call!(Game::period, (game => &Game) -> Option<Period> = Some(Period { start: 0u64, length: 7u64 }));
    call!(Game::grundy, (game => &Game, 705 => u64) -> u64 = 3);
    call!(Game::first_player_wins, (game => &Game, &[1, 3] => &[u64]) -> bool = false);
    call!(Game::winning_move, (game => &Game, &[5] => &[u64]) -> Option<Take> = Some((0, 3)));
}

#[test]
fn octal_games() {
    use octal::{DAWSONS_CHESS, Game, KAYLES, Period};
    assert_eq!([KAYLES, DAWSONS_CHESS], ["0.77", "0.137"]);
    let game = &(Game::new as fn(&str, usize) -> Game)(KAYLES, 300);
    call!(Game::period, (game => &Game) -> Option<Period> = Some(Period { start: 71u64, length: 12u64 }));
    call!(Game::grundy, (game => &Game, 5 => u64) -> u64 = 4);
    call!(Game::first_player_wins, (game => &Game, &[1, 4] => &[u64]) -> bool = false);
    call!(Game::winning_move, (game => &Game, &[3] => &[u64]) -> Option<(usize, [u64; 2])> = Some((0, [1, 1])));
    assert_eq!((Game::grundys_game as fn(usize) -> Game)(9).grundy(5), 2);
}

#[test]
fn any_impartial_game() {
    use sprague_grundy::Game;
    call!(sprague_grundy::mex, (&[0, 1, 3] => &[u64]) -> u64 = 2);
    let amounts = [1, 3, 4];
    let mut game: Game<'_, u64> =
        Game::new(|&n: &u64| amounts.iter().filter_map(move |&k| n.checked_sub(k)));
    assert_eq!((game.grundy(&6), game.winning_move(&6)), (2u64, Some(2)));
    assert!(!game.first_player_wins(&2) && game.first_player_wins_misere(&2));
    assert_eq!(game.winning_move_misere(&2), Some(1));
    assert_eq!(game.grundy_of_sum(&[1, 6]), 3u64);
    assert_eq!(game.winning_move_in_sum(&[1, 6]), Some((1usize, 3)));
    let mut game: Game<'_, u64, Vec<u64>> =
        Game::splitting(|&n: &u64| (1..n.div_ceil(2)).map(move |a| vec![a, n - a]));
    assert_eq!(game.winning_move(&8), Some(vec![1, 7]));
}

#[test]
fn nimbers_and_coins() {
    use coin_turning::{Rule, Turn};
    call!(nimber::product, (2 => u64, 2 => u64) -> u64 = 3);
    call!(nimber::power, (2 => u64, 3 => u64) -> u64 = 1);
    call!(nimber::inverse, (2 => u64) -> Option<u64> = Some(3));
    call!(nimber::sqrt, (3 => u64) -> u64 = 2);
    for rule in [Rule::Twins, Rule::TurningTurtles, Rule::MockTurtles, Rule::Ruler] {
        call!(coin_turning::grundy, (rule => Rule, &[] => &[u64]) -> u64 = 0);
        call!(coin_turning::first_player_wins, (rule => Rule, &[2] => &[u64]) -> bool = true);
        call!(coin_turning::winning_move, (rule => Rule, &[] => &[u64]) -> Option<Vec<RangeInclusive<u64>>> = None);
    }
    let twins = [Rule::Twins; 2];
    call!(coin_turning::grundy_2d, (twins => [Rule; 2], &[[2, 2]] => &[[u64; 2]]) -> u64 = 3);
    call!(coin_turning::winning_move_2d, (twins => [Rule; 2], &[] => &[[u64; 2]]) -> Option<[Turn; 2]> = None);
}

#[test]
fn hackenbush_in_both_colourings() {
    use hackenbush::Colour::{self, Blue, Red};
    use hackenbush::{Dyadic, Edge};
    let lollipop = &[(0, 1), (1, 2), (2, 3), (3, 1)];
    call!(hackenbush::green_value, (4 => usize, lollipop => Edges) -> usize = 2);
    call!(hackenbush::green_move, (4 => usize, lollipop => Edges, 0 => usize) -> Option<usize> = Some(0));
    let half = Dyadic { floor: 0i64, bits: VecDeque::from([true]) };
    let stalk: &[(usize, usize, Colour)] = &[(0, 1, Blue), (1, 2, Red)];
    call!(hackenbush::stalk_value, (&[Blue, Red] => &[Colour]) -> Dyadic = half);
    call!(hackenbush::red_blue_value, (3 => usize, stalk => &[Edge]) -> Dyadic = half);
    call!(hackenbush::red_blue_move, (3 => usize, stalk => &[Edge], Blue => Colour) -> Option<usize> = Some(0));
    assert!(half > Dyadic::default() && (half.clone() + half).floor == 1);
}

#[test]
fn partisan_games() {
    use partisan::{Error, Game, Number, Player};
    let zero = Number::default();
    call!(partisan::simplest, (&[zero] => &[Number], &[zero] => &[Number]) -> Result<Number, Error> = Err(Error::NotANumber));
    let mut game =
        Game::new(|&n: &u64, by: Player| n.checked_sub(1).filter(|_| by == Player::Left));
    let two = game.value(&2).unwrap();
    call!(Number::fraction, (two + two => Number) -> (i128, i128) = (4, 1));
    assert_eq!(game.winning_move(&[1], Player::Left), Ok(Some((0usize, 0))));
    assert_eq!(game.winning_move(&[1], Player::Right), Ok(None));
    assert_ne!(Error::TooFine, Error::Cycle);
}

#[test]
fn games_on_graphs() {
    use matching_game::Game;
    use retrograde::{Outcome, Solution};
    let game = &(Game::new as fn(usize, Edges) -> Option<Game>)(2, &[(0, 1)]).unwrap();
    call!(Game::first_player_wins, (game => &Game, 0 => usize) -> bool = true);
    call!(Game::winning_move, (game => &Game, 0 => usize) -> Option<usize> = Some(1));
    assert_eq!((Game::strategy as fn(&Game, usize) -> Vec<Option<usize>>)(game, 0)[0], Some(1));

    let solved = &(retrograde::solve as fn(usize, Edges) -> Solution)(3, &[(0, 1), (2, 2)]);
    call!(Solution::outcome, (solved => &Solution, 2 => usize) -> Outcome = Outcome::Draw);
    call!(Solution::moves_to_end, (solved => &Solution, 0 => usize) -> Option<usize> = Some(1));
    call!(Solution::best_move, (solved => &Solution, 0 => usize) -> Option<usize> = Some(1));
    let partisan: fn(usize, [Edges; 2]) -> [Solution; 2] = retrograde::solve_partisan;
    assert_eq!(
        partisan(2, [&[(0, 1)], &[]]).map(|side| side.outcome(0)),
        [Outcome::Win, Outcome::Loss]
    );
    let implicit: Solution =
        retrograde::solve_implicit(vec![1u32, 0], |to: usize| to.checked_sub(1));
    assert_eq!(implicit.outcome(0), Outcome::Win);
}

#[test]
fn matrices_and_searches() {
    use coin_duel::Plan;
    let payoff = &[vec![3, 2], vec![1, 0]];
    call!(matrix_game::maximin, (payoff => &[Vec<i32>]) -> (usize, i32) = (0, 2));
    call!(matrix_game::saddle_point, (payoff => &[Vec<i32>]) -> Option<(usize, usize)> = Some((0, 1)));
    call!(matrix_game::solve_2x2, ([[1.0, 0.0], [0.0, 1.0]] => [[f64; 2]; 2]) -> (f64, f64, f64) = (0.5, 0.5, 0.5));
    let matrix_game::Solution { value, row, column } = matrix_game::solve(&[vec![2f64]]);
    assert!((value - 2f64).abs() < 1e-9 && [row, column] == [vec![1f64], vec![1f64]]);

    let coins: &[(usize, usize, i64)] = &[(0, 1, 40), (2, 2, 25), (3, 3, 30)];
    let plan = &Plan::new(5usize, 3usize, coins);
    call!(Plan::value, (plan => &Plan, 0 => usize, 4 => usize) -> i64 = 0);
    call!(Plan::haul, (plan => &Plan, 0 => usize, 4 => usize) -> i64 = 55);
    call!(Plan::path, (plan => &Plan, 1 => usize) -> Vec<usize> = [1, 1, 2, 3]);

    struct Total(i64);
    impl minimax::Game for Total {
        type Move = i64;
        fn maximizer_moves(&self) -> bool {
            true
        }
        fn moves(&self) -> Vec<i64> {
            vec![1, 2]
        }
        fn play(&self, choice: &i64) -> Self {
            Self(self.0 + choice)
        }
        fn score(&self) -> i64 {
            self.0
        }
    }
    call!(minimax::search, (&Total(0) => &Total, 2 => usize) -> (i64, Option<i64>) = (4, Some(2)));
}

#[test]
fn the_scanner() {
    use scanner::Scanner;
    let _: Scanner<BufReader<Stdin>> = (Scanner::stdin as fn() -> Scanner)();
    let mut input: Scanner<&[u8]> = Scanner::new(b"2 -3\n4 word");
    let count = input.read::<usize>();
    assert_eq!(input.vec::<i64>(count), [-3, 4]);
    assert_eq!(input.token(), Some("word"));
    assert_eq!(input.try_read::<u8>(), None);
}
