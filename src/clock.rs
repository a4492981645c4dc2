//! The time, on WebAssembly too, where `std::time::Instant::now` panics.
//!
//! The `web-time` crate would tie every program that uses this library to wasm-bindgen, so the host lends a
//! clock instead.

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub(crate) use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub(crate) use self::lent::Instant;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub use self::lent::lend;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod lent {
    use std::sync::OnceLock;
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    use std::time::Duration;

    /// About the time that a search takes between two looks at the clock.
    const MICROS_A_READING: u64 = 100;

    static CLOCK: OnceLock<fn() -> Duration> = OnceLock::new();

    /// Gives the library a clock: the time since any fixed moment. Only the first call counts.
    ///
    /// Without one, time is guessed from the work done, so a timed search still ends, but not on time.
    pub fn lend(clock: fn() -> Duration) {
        CLOCK.get_or_init(|| clock);
    }

    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Instant(Duration);

    impl Instant {
        pub fn now() -> Instant {
            static READINGS: AtomicU64 = AtomicU64::new(0);
            let guess = || Duration::from_micros(READINGS.fetch_add(1, Relaxed) * MICROS_A_READING);
            Instant(CLOCK.get().map_or_else(guess, |clock| clock()))
        }

        pub fn elapsed(&self) -> Duration {
            Instant::now().0.saturating_sub(self.0)
        }
    }
}
