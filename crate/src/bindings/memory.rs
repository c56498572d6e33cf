//! Grows the module's memory in few, large steps.

use std::arch::wasm32::memory_size;
use std::cell::Cell;

const PAGE_BYTES: usize = 1 << 16;

thread_local! {
    static KNOWN_PAGES: Cell<usize> = const { Cell::new(usize::MAX) };
}

/// If the memory has grown since the last call, this grows it by a further eighth.
///
/// The allocator asks for one page at a time, and a JavaScript engine may collect all its garbage at each request. Each
/// new shape would then cost more than the last. A large block that is freed at once stays with the allocator.
pub(super) fn grow_memory_ahead() {
    if memory_size(0) > KNOWN_PAGES.get() {
        let mut block = Vec::<u8>::new();
        // With too little memory left for the block, small steps may still succeed.
        let _ = block.try_reserve_exact(memory_size(0) / 8 * PAGE_BYTES);
        std::hint::black_box(block);
    }
    KNOWN_PAGES.set(memory_size(0));
}
