//! What is there for people: `play`, `demo`, `print`, the settings and the high scores.

#[cfg(unix)]
mod hints;
#[cfg(unix)]
mod options;
#[cfg(unix)]
mod own_rules;
mod play;
mod print;
#[cfg(unix)]
mod real_dice;
#[cfg(unix)]
mod real_tiles;
#[cfg(unix)]
mod replay;
mod scores;
mod settings;
#[cfg(unix)]
pub mod terminal;
