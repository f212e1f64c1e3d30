//! Where a walk's values come from. The shrinker has a source of its own.

mod given;
mod hidden;
mod random;
mod text;

pub use given::write;
pub use random::{Mode, generate};
pub use text::read;
