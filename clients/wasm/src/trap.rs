//! A panic or a lack of memory ends in a trap, which by itself says only "unreachable".

use std::alloc::{GlobalAlloc, Layout, System};

use crate::js;

pub fn explain_panics() {
    std::panic::set_hook(Box::new(|panic| {
        js::explain_trap(&format!("a bug in Croupier: {panic}"))
    }));
}

/// The usual allocator. Stable Rust has no other hook for its failure.
struct Explaining;

#[global_allocator]
static ALLOCATOR: Explaining = Explaining;

// SAFETY: Each call goes to `System` unchanged.
unsafe impl GlobalAlloc for Explaining {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The caller keeps the same contract.
        explained(unsafe { System.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: Likewise.
        explained(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: Likewise.
        unsafe { System.dealloc(block, layout) }
    }
}

fn explained(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        js::explain_trap("out of memory; a lower memoryMiB makes large hints estimates");
    }
    block
}
