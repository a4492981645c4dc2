//! The exports of the WebAssembly module, which `worker.js` drives.
//!
//! There is one way in: the host writes a [`calls::Call`] as JSON into the module's buffer, and reads the
//! answer from it. A new call therefore needs no new export.

mod calls;

use std::cell::RefCell;

use serde_json::json;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static STATE: RefCell<calls::State> = RefCell::default();
}

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
#[expect(unsafe_code, reason = "the only way to import from the host")]
#[link(wasm_import_module = "froglet")]
unsafe extern "C" {
    /// Milliseconds since any fixed moment, as `performance.now` gives them.
    safe fn now() -> f64;
}

/// Gives the buffer this length, keeping its start, and returns its address.
#[expect(unsafe_code, reason = "an export needs a fixed name, and no other symbol has this prefix")]
#[unsafe(no_mangle)]
extern "C" fn froglet_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the call in the buffer with `{"result": …}` or `{"error": "…"}`, and returns the new length.
#[expect(unsafe_code, reason = "an export needs a fixed name, and no other symbol has this prefix")]
#[unsafe(no_mangle)]
extern "C" fn froglet_call() -> usize {
    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    crate::clock::lend(|| std::time::Duration::try_from_secs_f64(now() / 1000.0).unwrap_or_default());
    let call = serde_json::from_slice::<calls::Call>(&BUFFER.take());
    let answer =
        match call.map_err(Into::into).and_then(|call| STATE.with_borrow_mut(|state| call.answer(state))) {
            Ok(result) => json!({ "result": result }),
            Err(cause) => json!({ "error": cause.to_string() }),
        };
    BUFFER.set(answer.to_string().into_bytes());
    BUFFER.with_borrow(Vec::len)
}
