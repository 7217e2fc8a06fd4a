//! Verified replay, of the record in a `load` command or of a file.

pub(crate) mod file;
pub(super) mod load;
mod verifier;
