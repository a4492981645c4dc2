//! Locks.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic on another thread is reported by that thread, and is no reason to lose output as well.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
