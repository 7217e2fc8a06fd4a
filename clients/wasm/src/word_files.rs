//! The files of the built-in word lists, which JavaScript fetches when a game first needs them.

use std::io;
use std::sync::OnceLock;

use croupier::embed::WordFile;
use flate2::read::GzDecoder;

use crate::js;

/// Each file's last bytes, which are the checksum and the length of its text. As these are
/// constants, the rest stays out of the module.
const TRAILERS: [[u8; 8]; 2] = [
    *include_bytes!("../../../src/words/data/english.txt.gz").last_chunk().unwrap(),
    *include_bytes!("../../../src/words/data/scowl.txt.gz").last_chunk().unwrap(),
];

static FILES: [OnceLock<Vec<u8>>; 2] = [const { OnceLock::new() }; 2];

pub fn get(file: WordFile) -> Option<&'static [u8]> {
    let number = match file {
        WordFile::English => 0,
        WordFile::Scowl => 1,
    };
    let bytes = FILES[number].get();
    if bytes.is_none() {
        js::want_word_file(number);
    }
    bytes.map(Vec::as_slice)
}

/// Refuses a file that is damaged or another release's, or a server's page for all unknown paths.
pub fn add(number: usize, bytes: Vec<u8>) -> bool {
    let is_right = bytes.ends_with(&TRAILERS[number])
        && io::copy(&mut GzDecoder::new(&bytes[..]), &mut io::sink()).is_ok();
    is_right && FILES[number].set(bytes).is_ok()
}
