//! GCG, the format that recorded word games come in.

mod entry;
mod line;
pub(super) mod notation;
mod record;
mod transcript;
mod write;

pub(crate) use record::Record;
pub(crate) use transcript::Transcript;
pub(crate) use write::write;

/// Hundreds of times an annotated game.
pub(crate) const MAX_GCG_BYTES: usize = 4 << 20;

/// Whether a file that starts with these bytes is a GCG record rather than a log.
pub(crate) fn is_likely(start: &[u8]) -> bool {
    matches!(start.iter().find(|byte| byte.is_ascii_graphic()), Some(b'#' | b'>'))
}
