//! Chooses the instruction set at run time, since `cargo install` builds for the oldest CPU.

use std::sync::OnceLock;

/// Proof that this machine has some instruction set, and the way to run code compiled for it.
pub(crate) trait Cpu: Copy + Send + Sync + 'static {
    /// Whether so few machines need it that it gets fewer layouts. Each takes long to compile.
    const IS_RARE: bool = false;

    /// Calls `work` compiled for this instruction set. Only what is inlined into it benefits, so the
    /// closure and its hot callees are `#[inline(always)]`, and a recursive function calls `run` again.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    fn isa(self) -> Isa;
}

/// Any machine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Cpu for Portable {
    // Hardly any x86-64 machine lacks AVX2.
    const IS_RARE: bool = cfg!(target_arch = "x86_64");

    // Or each call would copy all the work into its caller, which takes minutes to compile.
    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn isa(self) -> Isa {
        Isa::Portable
    }
}

/// A machine with AVX2, BMI1, BMI2, LZCNT and POPCNT. Only detection makes one.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Cpu for Avx2 {
    #[inline(always)]
    #[expect(unsafe_code, reason = "the only way into code built for features that are found at run time")]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: an `Avx2` exists only once `Isa::detect` has found every one of these features.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn isa(self) -> Isa {
        Isa::Avx2(self)
    }
}

/// An instruction set that this machine has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Isa {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl Isa {
    /// The fastest, unless `FROGLET_CPU=portable` is set. Results never depend on it.
    pub fn best() -> Isa {
        static BEST: OnceLock<Isa> = OnceLock::new();
        *BEST.get_or_init(|| match std::env::var_os("FROGLET_CPU") {
            Some(name) if name == "portable" => Isa::Portable,
            _ => Isa::detect(),
        })
    }

    fn detect() -> Isa {
        #[cfg(target_arch = "x86_64")]
        {
            use std::is_x86_feature_detected as has;
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
                return Isa::Avx2(Avx2(()));
            }
        }
        Isa::Portable
    }
}
