//! The one place that handles Ctrl-C, SIGTERM and SIGHUP.
//!
//! A command either leaves work to be done [`before_dying`], or takes the signal as a request to stop
//! ([`as_request`]). A signal that was ignored at the start stays ignored, which is how `nohup` works.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, Once};
use std::time::Duration;
use std::{process, thread};

use signal_hook::consts::signal;

use super::{lock, progress};

const POLL: Duration = Duration::from_millis(20);
#[cfg(unix)]
const ENDING: [c_int; 3] = [signal::SIGINT, signal::SIGTERM, signal::SIGHUP];
#[cfg(not(unix))]
const ENDING: [c_int; 3] = [signal::SIGINT, signal::SIGTERM, signal::SIGBREAK];

/// The number of the signal that asked the program to end, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(|| {
    let caught = Arc::default();
    // Without a handler no old file is harmed, so a failure to set one is let pass.
    for signal in ENDING.into_iter().filter(|&signal| !is_ignored(signal)) {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize).ok();
    }
    caught
});
static CLEANUPS: Mutex<Vec<fn()>> = Mutex::new(Vec::new());

/// Has `cleanup` run when a signal ends the program, the latest first. It runs on any thread, while the others go on.
pub(super) fn before_dying(cleanup: fn()) {
    static WATCHER: Once = Once::new();
    lock(&CLEANUPS).push(cleanup);
    LazyLock::force(&CAUGHT);
    WATCHER.call_once(|| {
        thread::spawn(|| {
            loop {
                thread::sleep(POLL);
                die_if_signalled();
            }
        });
    });
}

/// For a command that ends by itself: a flag that a signal raises. It is not for use with [`before_dying`].
#[cfg(feature = "gui")]
pub(super) fn as_request() -> std::io::Result<Arc<std::sync::atomic::AtomicBool>> {
    let requested = Arc::default();
    for signal in ENDING.into_iter().filter(|&signal| !is_ignored(signal)) {
        signal_hook::flag::register(signal, Arc::clone(&requested))?;
    }
    Ok(requested)
}

/// Call this before keeping a result that a signal may have spoilt, such as the death of a bot. It does not return
/// once a signal has come. It is only for a command that has called [`before_dying`].
pub(super) fn die_if_signalled() {
    let signal = CAUGHT.load(Ordering::Relaxed) as c_int;
    if signal == 0 {
        return;
    }
    // The lock is held to the end, so every other thread that gets here waits for that.
    let cleanups = lock(&CLEANUPS);
    progress::clear_bar();
    cleanups.iter().rev().for_each(|cleanup| cleanup());
    die_of(signal)
}

/// Dying of the signal, not just exiting, is what stops a shell loop around us.
#[cfg(unix)]
fn die_of(signal: c_int) -> ! {
    signal_hook::low_level::emulate_default_handler(signal).ok();
    process::exit(128 + signal)
}

/// signal-hook takes the old handler, which Windows's `signal` returns, for an error, and then aborts.
#[cfg(not(unix))]
fn die_of(_: c_int) -> ! {
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;
    process::exit(STATUS_CONTROL_C_EXIT as i32)
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe call tells what a signal is set to do")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills in the old one.
    unsafe {
        let mut old: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut old) == 0 && old.sa_sigaction == libc::SIG_IGN
    }
}

/// Windows itself withholds Ctrl-C from a process that was started to ignore it.
#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}

/// Makes a file size limit an error from `write`, like a full disk.
pub(super) fn survive_file_size_limit() {
    #[cfg(unix)]
    signal_hook::flag::register(signal::SIGXFSZ, Arc::default()).ok();
}
