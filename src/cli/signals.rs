//! Signals. Most commands simply die of one: their files are always up to date, and their bots end with them.

use std::sync::{Arc, Once};

/// Makes a file size limit an error from `write`, like a full disk.
pub(super) fn survive_file_size_limit() {
    static REGISTERED: Once = Once::new();
    REGISTERED.call_once(|| {
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).ok();
    });
}

/// For a command that ends by itself: a flag that Ctrl-C, SIGTERM or SIGHUP raises. A signal that was ignored at the
/// start stays ignored, which is how `nohup` works.
#[cfg(feature = "gui")]
pub(super) fn as_request() -> std::io::Result<Arc<std::sync::atomic::AtomicBool>> {
    use signal_hook::consts::signal;
    #[cfg(unix)]
    let signals =
        [signal::SIGINT, signal::SIGTERM, signal::SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
    #[cfg(not(unix))]
    let signals = [signal::SIGINT, signal::SIGTERM, signal::SIGBREAK];
    let requested = Arc::default();
    for signal in signals {
        signal_hook::flag::register(signal, Arc::clone(&requested))?;
    }
    Ok(requested)
}

#[cfg(all(unix, feature = "gui"))]
#[allow(unsafe_code, reason = "no safe call tells what a signal is set to do")]
fn is_ignored(signal: std::ffi::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills in the old one.
    unsafe {
        let mut old: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut old) == 0 && old.sa_sigaction == libc::SIG_IGN
    }
}
