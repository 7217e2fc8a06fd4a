//! A headless game engine.
mod chance;
pub mod dice;
mod game;
mod text;
pub use game::Seat;
