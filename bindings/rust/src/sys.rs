//! The whole C core under its own names, generated from the description of its API.
//!
//! A pointer may be null only where its comment says so, and is not kept after the call returns. A
//! list may be null while its count is 0, and a `space` or an `error` always may. A callback must
//! not unwind, or use the object that called it. Every struct's `Default` is all zeros.
#![allow(missing_docs, non_camel_case_types, clippy::approx_constant)]
#![allow(missing_debug_implementations)]

use std::marker::{PhantomData, PhantomPinned};
use std::mem::{align_of, size_of, zeroed};
use std::os::raw::{c_char, c_void};

/// It cannot be made, moved or sent.
#[repr(C)]
struct Opaque([u8; 0], PhantomData<(*mut u8, PhantomPinned)>);

/// Which of the described layouts this target has. One with none of them fails to compile.
#[allow(dead_code)] // Rust 1.63 does not count its use in assertions.
const LAYOUT: usize = {
    let mut i = 0;
    while LAYOUTS[i].0 != size_of::<usize>() || LAYOUTS[i].1 != align_of::<f64>() {
        i += 1;
    }
    i
};

macro_rules! plain {
    ($name:ident, $sizes:expr) => {
        const _: () = assert!(size_of::<$name>() == $sizes[LAYOUT]);

        impl Default for $name {
            fn default() -> Self {
                // SAFETY: It holds only numbers, bools, raw pointers and optional functions.
                unsafe { zeroed() }
            }
        }
    };
}

include!("generated/sys.rs");
