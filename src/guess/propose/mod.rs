//! The proposers. Each turns examples into expressions, and none decides whether one is believed.

pub mod enumerate;
mod familiar;
pub mod hidden;
pub mod measured;
pub mod sequence;
pub mod two_numbers;
