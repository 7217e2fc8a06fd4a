//! The engine as a WebAssembly module. `clients/node/src/wasm/instance.ts` is its only caller, and
//! makes one instance for each engine. An engine starts in the small module, which the feature `dice`
//! makes, and moves to the whole one when it first needs that.
//!
//! An export fetches its bytes with [`js::argument`], and hands back any text with [`js::reply`].

#[cfg(not(all(croupier_wasm, target_feature = "simd128")))]
compile_error!("build in clients/wasm with no RUSTFLAGS, so that its .cargo/config.toml applies");

mod js;
mod trap;
#[cfg_attr(feature = "dice", expect(dead_code, reason = "the small module adds no list"))]
mod word_files;

use std::cell::RefCell;

use croupier::embed::{Embedded, PLATFORM, Platform};
use croupier::host::Resources;

thread_local! {
    static ENGINE: RefCell<Option<Embedded>> = const { RefCell::new(None) };
}

fn with_engine<T>(work: impl FnOnce(&mut Embedded) -> T) -> T {
    ENGINE.with_borrow_mut(|engine| work(engine.as_mut().expect("`start` comes first")))
}

// For each `no_mangle` below: the module links with nothing that has the same name.

/// A budget of 0 means the default.
#[unsafe(no_mangle)]
extern "C" fn start(memory_mib: usize) {
    trap::explain_panics();
    PLATFORM.get_or_init(|| Platform {
        now: js::now,
        fresh_seed: js::fresh_seed,
        word_file: word_files::get,
        want_whole_engine: js::want_whole_engine,
    });
    ENGINE.set(Some(Embedded::new(match memory_mib {
        0 => Resources::new(),
        _ => Resources::new().with_memory_budget(memory_mib << 20),
    })));
}

/// Takes a command, and replies with its event.
#[unsafe(no_mangle)]
extern "C" fn answer() {
    js::reply(&with_engine(|engine| engine.answer(&js::argument(0))));
}

/// Takes a kind, a name and a file. Replies only if it refuses them.
#[unsafe(no_mangle)]
extern "C" fn add_file() {
    let [kind, name] =
        [0, 1].map(|place| String::from_utf8_lossy(&js::argument(place)).into_owned());
    if let Err(why) = with_engine(|engine| engine.add_file(&kind, &name, &js::argument(2))) {
        js::reply(why.as_bytes());
    }
}

/// Takes the bytes of a built-in list's file that was wanted. Returns whether they are the right ones.
#[cfg(not(feature = "dice"))]
#[unsafe(no_mangle)]
extern "C" fn add_word_file(number: usize) -> bool {
    word_files::add(number, js::argument(0))
}

/// Runs one slice of a job. Returns `false` if none has work left.
#[unsafe(no_mangle)]
extern "C" fn advance_jobs() -> bool {
    with_engine(Embedded::advance_jobs)
}

/// Replies with the engine's tables and jobs.
#[cfg(feature = "dice")]
#[unsafe(no_mangle)]
extern "C" fn hand_over() {
    js::reply(&with_engine(Embedded::hand_over));
}

/// Takes what `hand_over` replied.
#[cfg(not(feature = "dice"))]
#[unsafe(no_mangle)]
extern "C" fn take_over() {
    with_engine(|engine| engine.take_over(&js::argument(0)));
}
