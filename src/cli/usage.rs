//! Wrong usage that only shows after parsing. It exits like any other.

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Usage(String);

pub(super) fn usage(message: impl Into<String>) -> std::io::Error {
    std::io::Error::other(Usage(message.into()))
}
