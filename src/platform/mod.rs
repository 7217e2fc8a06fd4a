//! What the engine takes from the system that it runs on: a clock, threads, randomness, and the
//! files of the built-in word lists.
//!
//! `clients/wasm` builds with `--cfg croupier_wasm`. There is no system then, and JavaScript lends
//! these things.

#[cfg(not(croupier_wasm))]
mod native;
#[cfg(croupier_wasm)]
mod wasm;

#[cfg(not(croupier_wasm))]
pub(crate) use native::*;
#[cfg(croupier_wasm)]
pub use wasm::*;

/// A gzipped part of a built-in word list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordFile {
    /// All of `english`.
    English,
    /// What `english_full` adds.
    Scowl,
}
