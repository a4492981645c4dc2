//! What both transposition tables are made of. Threads share them without locks.
//!
//! A slot stores its key xor its contents, so one that two threads wrote at once matches no key.

mod buckets;
mod entry;
mod memory;

pub(super) use buckets::{Buckets, Slot};
pub(super) use entry::TtEntry;
pub(super) use memory::{Memory, prefetch};
