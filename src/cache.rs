//! Results that take long to compute, kept between runs. Losing one costs only time.

/// Somewhere to keep files. It need not be reliable: what comes back is checked.
pub trait Cache: Send + Sync {
    /// What was last written under this name, if it is still there.
    fn read(&self, name: &str) -> Option<Vec<u8>>;

    /// Keeps the bytes, or fails in silence. The name is fit for a file.
    fn write(&self, name: &str, bytes: &[u8]);
}

/// Names one result by everything that it depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key {
    kind: &'static str,
    hash: blake3::Hash,
}

impl Key {
    /// `inputs` must hold a number that changes with the layout of the result.
    pub(crate) fn new(kind: &'static str, inputs: &str) -> Self {
        let all = format!("{} {kind} {inputs}", env!("CARGO_PKG_VERSION"));
        Self { kind, hash: blake3::hash(all.as_bytes()) }
    }

    /// The bytes that were kept under this key, unless they are damaged or another key's.
    pub(crate) fn fetch(&self, cache: &dyn Cache) -> Option<Vec<u8>> {
        let mut bytes = cache.read(&self.file_name())?;
        let seal = bytes.split_off(bytes.len().checked_sub(blake3::OUT_LEN)?);
        // No fuzzer could forge a seal, and it must reach what reads the bytes.
        (self.seal(&bytes) == seal[..] || cfg!(fuzzing)).then_some(bytes)
    }

    pub(crate) fn keep(&self, cache: &dyn Cache, mut bytes: Vec<u8>) {
        bytes.extend(self.seal(&bytes).as_bytes());
        cache.write(&self.file_name(), &bytes);
    }

    fn seal(&self, bytes: &[u8]) -> blake3::Hash {
        blake3::keyed_hash(self.hash.as_bytes(), bytes)
    }

    fn file_name(&self) -> String {
        format!("{}.{}", &self.hash.to_hex()[..32], self.kind)
    }
}
