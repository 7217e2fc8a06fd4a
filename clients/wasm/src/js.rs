//! What JavaScript does for the module.

use std::time::Duration;

mod imports {
    // These match the functions in `instance.ts`, and only `copy_argument` writes to memory.
    #[link(wasm_import_module = "croupier")]
    unsafe extern "C" {
        pub safe fn argument_length(place: usize) -> usize;
        pub fn copy_argument(place: usize, to: *mut u8);
        pub safe fn reply(text: *const u8, length: usize);
        pub safe fn explain_trap(text: *const u8, length: usize);
        pub safe fn want_word_file(number: usize);
        pub safe fn want_whole_engine();
        pub safe fn now_ms() -> f64;
        pub safe fn fresh_seed() -> u64;
    }
}

/// The bytes that the call under way has in this place.
pub fn argument(place: usize) -> Vec<u8> {
    let mut bytes = vec![0; imports::argument_length(place)];
    // SAFETY: It writes just as many bytes as it has said.
    unsafe { imports::copy_argument(place, bytes.as_mut_ptr()) };
    bytes
}

pub fn reply(text: &[u8]) {
    imports::reply(text.as_ptr(), text.len());
}

/// Gives the cause of the trap that is about to come.
pub fn explain_trap(text: &str) {
    imports::explain_trap(text.as_ptr(), text.len());
}

/// Asks for the file to be fetched, and the command under way to be sent again.
pub fn want_word_file(number: usize) {
    imports::want_word_file(number);
}

/// Asks for the whole module to take over, and to get the call under way again.
pub fn want_whole_engine() {
    imports::want_whole_engine();
}

pub fn now() -> Duration {
    Duration::from_secs_f64(imports::now_ms() / 1e3)
}

pub fn fresh_seed() -> u64 {
    imports::fresh_seed()
}
