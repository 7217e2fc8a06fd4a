//! What is there for people: `play`, `demo`, `print`, the settings and the high scores.

#[cfg(unix)]
mod hints;
mod play;
mod print;
mod scores;
mod settings;
#[cfg(unix)]
pub mod terminal;
