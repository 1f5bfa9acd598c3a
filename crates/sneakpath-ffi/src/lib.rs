//! Sneakpath as a C library. `include/sneakpath.h` is generated from this crate, and begins with the rules
//! that every function follows.
//!
//! An entry point copies in, calls the runtime and copies out. `status` keeps panics and errors from
//! crossing, `table` turns handles into values, and `raw` alone follows a caller's pointers.
//!
//! # Safety
//!
//! Every `unsafe` function has one contract: each pointer is null, or valid for its type and count until the
//! call returns; outputs overlap no other argument; and each callback returns without unwinding.

#![allow(unsafe_code, reason = "a C interface exports symbols and takes pointers")]
#![allow(
    unsafe_op_in_unsafe_fn,
    reason = "an entry point only hands its pointers to `raw`, under the same contract"
)]
#![allow(clippy::missing_safety_doc, reason = "the contract is stated once, above and in the header")]

// The header follows this order, and the gaps keep rustfmt from sorting it.
pub mod status;

pub mod basics;

pub mod names;

pub mod data;

pub mod areas;

pub mod world;

pub mod guards;

pub mod nav;

pub mod analysis;

mod raw;
mod table;
#[cfg(test)]
mod tests;
