//! The versions and limits that are the wire's own.

/// The version of the commands and events.
pub(super) const PROTOCOL_VERSION: u32 = 1;
/// The format of every log that needs no later one.
pub(super) const LOG_FORMAT: u32 = 1;
pub(super) const LATEST_LOG_FORMAT: u32 = 2;
/// Keeps the log of a game of nothing but repeat Kirikis within one line.
pub(super) const MAX_SCRIPT_FACES: usize = 4_000;
