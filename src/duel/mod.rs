//! The coin duel: matches, players, exact solutions and tournaments.

pub mod board_file;
pub mod choice;
pub mod field;
pub mod fog;
pub mod game;
pub mod own_score;
pub mod players;
mod points;
pub mod response;
pub mod show;
mod sight;
pub mod solution;
pub mod tournament;
