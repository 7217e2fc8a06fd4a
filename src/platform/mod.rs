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

/// Proof that this build has all of the engine. The small WebAssembly module lacks the word game and
/// all encodings but UTF-8. No such proof can exist there, so the compiler drops the code that has one.
#[derive(Clone, Copy)]
pub(crate) struct Whole(#[cfg(all(croupier_wasm, feature = "wasm-dice"))] std::convert::Infallible);

/// The small module asks for the whole one, which gets the command again.
#[inline(always)]
pub(crate) fn whole_engine() -> Result<Whole, &'static str> {
    #[cfg(all(croupier_wasm, feature = "wasm-dice"))]
    return Err(want_whole_engine());
    #[cfg(not(all(croupier_wasm, feature = "wasm-dice")))]
    Ok(Whole())
}

/// A gzipped part of a built-in word list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordFile {
    /// All of `english`.
    English,
    /// What `english_full` adds.
    Scowl,
}
