//! The subcommands, one a file, but for `play` and `demo` in `tui`. None imports another.

pub(super) mod check;
pub(super) mod contest;
pub(super) mod convert;
pub(super) mod hint;
pub(super) mod lexicon;
pub(super) mod merge;
pub(super) mod print;
pub(super) mod replay;
pub(super) mod review;
pub(super) mod rules;
pub(super) mod scores;
pub(super) mod serve;
pub(super) mod simulate;
pub(super) mod solve;
pub(super) mod train;
pub(super) mod words;
