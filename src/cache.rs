//! Results that take long to compute, kept between runs. Losing one costs only time.

/// Somewhere to keep files. It need not be reliable: what comes back is checked.
pub trait Cache: Send + Sync {
    /// What was last written under this name, if it is still there.
    fn read(&self, name: &str) -> Option<Vec<u8>>;

    /// Keeps the bytes, or fails in silence. The name is fit for a file.
    fn write(&self, name: &str, bytes: &[u8]);

    /// The same for bytes that come in parts. A table for a target has hundreds of megabytes, so
    /// a cache on a disk should not join them first.
    fn write_parts(&self, name: &str, parts: &mut dyn Iterator<Item = Vec<u8>>) {
        self.write(name, &Vec::from_iter(parts.flatten()));
    }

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
/// Of a part that states its own length.
pub(crate) const MAX_PART_BYTES: usize = 4 << 20;
const LENGTH_BYTES: usize = 4;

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
        agree(self.seal(&bytes).as_bytes(), &seal).then_some(bytes)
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

    /// Keeps a result that is too large to hold twice, each part after its length.
    pub(crate) fn keep_in_turn(&self, cache: &dyn Cache, parts: impl Iterator<Item = Vec<u8>>) {
        let mut pieces = parts.enumerate().flat_map(|(number, part)| {
            let seal = self.part_seal(number, &part).into();
            [(part.len() as u32).to_le_bytes().into(), part, seal]
        });
        cache.write_parts(&self.file_name(), &mut pieces);
    }

    /// The parts of [`keep_in_turn`](Self::keep_in_turn), up to the first that is damaged.
    pub(crate) fn fetch_in_turn(self, cache: &dyn Cache) -> impl Iterator<Item = Vec<u8>> {
        (0..).scan(0, move |next, number| {
            let length =
                u32::from_le_bytes(self.peek(cache, *next, LENGTH_BYTES)?.try_into().ok()?);
            let length = Some(length as usize).filter(|&length| length <= MAX_PART_BYTES)?;
            let start = *next + LENGTH_BYTES as u64;
            *next = start + (length + PART_SEAL_BYTES) as u64;
            self.fetch_part(cache, number, start, length)
        })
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
        agree(&self.part_seal(number, &bytes), &seal).then_some(bytes)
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

/// No fuzzer could forge a seal, and it must reach what reads the bytes.
fn agree(seal: &[u8], stored: &[u8]) -> bool {
    seal == stored || cfg!(fuzzing)
}
