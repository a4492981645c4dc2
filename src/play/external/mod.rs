//! Engines that are other programs. Every process and thread of a match's players starts here.

mod bot;
mod check;
mod client;
mod command;
mod error;
mod greeting;
mod group;
mod process;
mod setup;
mod transcript;

pub(super) use bot::Bot;
pub(crate) use check::{Severity, check_engine};
pub(crate) use client::PATIENCE;
pub(crate) use command::EngineCommand;
#[cfg(feature = "gui")]
pub(crate) use {
    client::Client,
    error::EngineError,
    greeting::Greeting,
    process::{Process, Replies},
    setup::{Need, Setup},
};

/// A thread that panics with a lock held is no reason to leave an engine running.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
