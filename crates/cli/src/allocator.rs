//! When the system has no more memory to give, Rust aborts with a backtrace. Stable Rust has no hook
//! for that but the allocator itself, so this one ends the command as any other failure does.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::process;
use std::sync::atomic::{AtomicU8, Ordering};

use crate::interrupt;

const MESSAGE: &str = "Error: out of memory: the system allows less than this needs; \
                       an unbounded pattern may fit with a smaller --memory\n";

static STATUS: AtomicU8 = AtomicU8::new(1);

#[global_allocator]
static ALLOCATOR: Candid = Candid;

pub(crate) fn fail_with(status: u8) {
    STATUS.store(status, Ordering::Relaxed);
}

struct Candid;

// SAFETY: each call goes to `System` as it came, and its result comes back as it is or not at all.
unsafe impl GlobalAlloc for Candid {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

/// Nothing here may allocate or unwind.
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        interrupt::tidy_up();
        let _ = io::stderr().write_all(MESSAGE.as_bytes());
        process::exit(STATUS.load(Ordering::Relaxed).into());
    }
    block
}
