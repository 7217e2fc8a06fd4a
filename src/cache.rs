//! Results that take long to compute, kept between runs. Losing one costs only time.

/// Somewhere to keep files. It need not be reliable: what comes back is checked.
pub trait Cache: Send + Sync {
    /// What was last written under this name, if it is still there.
    fn read(&self, name: &str) -> Option<Vec<u8>>;

    /// Keeps the bytes, or fails in silence. The name is fit for a file.
    fn write(&self, name: &str, bytes: &[u8]);

    /// Just `length` bytes of it, from `start` on. A hint at Maxi Yatzy reads a thousand such parts
    /// of hundreds of megabytes, so a cache on a disk should not leave this to [`read`](Self::read).
    fn read_part(&self, name: &str, start: u64, length: usize) -> Option<Vec<u8>> {
        Some(self.read(name)?.get(start.try_into().ok()?..)?.get(..length)?.into())
    }

    /// Frees what is no longer needed.
    fn remove(&self, _name: &str) {}
}

/// A part has a shorter seal than a whole file, since a file has many.
pub(crate) const PART_SEAL_BYTES: usize = 8;

/// Names one result by everything that it depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key {
    kind: &'static str,
    hash: blake3::Hash,
}

impl Key {
    /// The kind of a solved layer of a dice game, which takes minutes to make again.
    pub(crate) const LAYER: &str = "layer";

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

    /// Appends the seal of the part that has this `number` and begins at `start`.
    pub(crate) fn seal_part(&self, number: usize, file: &mut Vec<u8>, start: usize) {
        file.extend(self.part_seal(number, &file[start..]));
    }

    /// Keeps a file whose parts have their own seals.
    pub(crate) fn keep_parts(&self, cache: &dyn Cache, file: &[u8]) {
        cache.write(&self.file_name(), file);
    }

    pub(crate) fn fetch_part(
        &self,
        cache: &dyn Cache,
        number: usize,
        start: u64,
        length: usize,
    ) -> Option<Vec<u8>> {
        let mut bytes = self.peek(cache, start, length + PART_SEAL_BYTES)?;
        let seal = bytes.split_off(length);
        (self.part_seal(number, &bytes) == seal[..]).then_some(bytes)
    }

    /// Bytes that nothing vouches for.
    pub(crate) fn peek(&self, cache: &dyn Cache, start: u64, length: usize) -> Option<Vec<u8>> {
        cache.read_part(&self.file_name(), start, length).filter(|bytes| bytes.len() == length)
    }

    pub(crate) fn forget(&self, cache: &dyn Cache) {
        cache.remove(&self.file_name());
    }

    fn part_seal(&self, number: usize, bytes: &[u8]) -> [u8; PART_SEAL_BYTES] {
        let mut hasher = blake3::Hasher::new_keyed(self.hash.as_bytes());
        let hash = hasher.update(bytes).update(&(number as u64).to_le_bytes()).finalize();
        std::array::from_fn(|place| hash.as_bytes()[place])
    }

    fn seal(&self, bytes: &[u8]) -> blake3::Hash {
        blake3::keyed_hash(self.hash.as_bytes(), bytes)
    }

    fn file_name(&self) -> String {
        format!("{}.{}", &self.hash.to_hex()[..32], self.kind)
    }
}
