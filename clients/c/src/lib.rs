//! The functions of `croupier.h`, which documents them. [`Embedded`] stops every panic.
//!
//! Each trusts its pointers to be null or as the header says. Their names are unmangled, and the
//! prefix keeps them apart from a program's own.

use std::ffi::{CStr, c_char, c_void};
use std::{ptr, slice};

use croupier::embed::Embedded;
use croupier::host::Resources;

const NO_ENGINE: &CStr =
    cr#"{"event":"error","code":"invalid_value","message":"the engine is NULL"}"#;
const NO_LINE: &CStr = cr#"{"event":"error","code":"invalid_json","message":"the line is NULL"}"#;

struct CroupierEngine {
    engine: Embedded,
    /// The last text that was handed out, with its NUL.
    reply: Vec<u8>,
}

/// The header lets an engine move between threads.
const _: () = is_send::<CroupierEngine>();
const fn is_send<T: Send>() {}

impl CroupierEngine {
    /// Only this frees the reply before, so a caller may pass part of one into the next call.
    fn hand_out(&mut self, text: Vec<u8>) -> *const c_char {
        self.reply = text;
        self.reply.push(0);
        self.reply.as_ptr().cast()
    }
}

/// # Safety
///
/// `text` is null, or ends in a NUL and outlives `'a`.
unsafe fn c_str<'a>(text: *const c_char) -> Option<&'a CStr> {
    // SAFETY: The caller says so.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })
}

#[unsafe(no_mangle)]
extern "C" fn croupier_new() -> Box<CroupierEngine> {
    Box::new(CroupierEngine { engine: Embedded::new(Resources::new()), reply: Vec::new() })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn croupier_answer(
    own: Option<&mut CroupierEngine>,
    line: *const c_char,
) -> *const c_char {
    let Some(own) = own else { return NO_ENGINE.as_ptr() };
    // SAFETY: The header asks for a C string.
    let Some(line) = (unsafe { c_str(line) }) else { return NO_LINE.as_ptr() };
    let event = own.engine.answer(line.to_bytes());
    own.hand_out(event)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn croupier_add_file(
    own: Option<&mut CroupierEngine>,
    kind: *const c_char,
    name: *const c_char,
    bytes: *const c_void,
    length: usize,
) -> *const c_char {
    let Some(own) = own else { return c"the engine is NULL".as_ptr() };
    // SAFETY: The header asks for C strings.
    let [Some(kind), Some(name)] = [kind, name].map(|text| unsafe { c_str(text) }?.to_str().ok())
    else {
        return c"the kind or the name is NULL, or not UTF-8".as_ptr();
    };
    let bytes = match length {
        0 => &[],
        _ if bytes.is_null() => return c"the bytes are NULL".as_ptr(),
        // Such as the -1 of a failed `ftell`.
        _ if isize::try_from(length).is_err() => return c"the length is negative".as_ptr(),
        // SAFETY: The caller has that many bytes there.
        _ => unsafe { slice::from_raw_parts(bytes.cast(), length) },
    };
    match own.engine.add_file(kind, name, bytes) {
        Ok(()) => ptr::null(),
        Err(why) => own.hand_out(why.replace('\0', "\\0").into()),
    }
}

#[unsafe(no_mangle)]
extern "C" fn croupier_free(own: Option<Box<CroupierEngine>>) {
    drop(own);
}
