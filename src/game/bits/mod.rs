//! Bitboards by parity class.
//!
//! A jump moves a frog two squares, so it keeps the parity of its file and rank. The squares of one of
//! these four classes form a small grid, the [`Lattice`], whose edges are the frogs of two other classes,
//! and a move is a trail in it. With a word for each class, a jump is a shift.

mod chain;
mod grid;
mod lattice;
mod planes;
mod quad;
mod route;
mod word;

pub(crate) use chain::Chain;
pub(crate) use grid::{Grid, Layout, Narrow, NarrowTorus, Wide};
pub(crate) use lattice::{Extensions, Lattice};
pub(crate) use planes::Bits;
pub(crate) use quad::{Quad, Set};
pub(crate) use word::Word;

use super::Rules;
use super::cpu::{Cpu, Isa, Portable};

/// Work that is written once and compiled for each layout and instruction set.
pub(crate) trait Job {
    type Output;

    /// Whether it need not be fast beyond 16x16 or on a rare CPU. Those then share one version, which saves
    /// compile time, so its answers must not depend on the layout.
    const IS_FOR_SMALL_BOARDS: bool = false;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Self::Output;
}

/// Runs a job on the fastest layout that fits the rules, with the best instruction set.
pub(crate) fn dispatch<J: Job>(rules: Rules, job: J) -> J::Output {
    // The unit tests compile the crate a second time, and all the layouts would make that take three times as long.
    if cfg!(test) {
        job.run(&Grid::<Wide>::new(rules), Portable)
    } else {
        dispatch_on(Isa::best(), rules, job)
    }
}

pub(crate) fn dispatch_on<J: Job>(isa: Isa, rules: Rules, job: J) -> J::Output {
    match isa {
        Isa::Portable => with_layout(Portable, rules, job),
        #[cfg(target_arch = "x86_64")]
        Isa::Avx2(cpu) => with_layout(cpu, rules, job),
    }
}

fn with_layout<J: Job, C: Cpu>(cpu: C, rules: Rules, job: J) -> J::Output {
    let size = rules.size();
    let narrow = u32::from(size.width().max(size.height())) <= 2 * u64::STRIDE;
    // Only a condition that is a constant keeps a branch from being compiled.
    if !narrow || const { J::IS_FOR_SMALL_BOARDS && C::IS_RARE } {
        let grid = Grid::<Wide>::new(rules);
        if J::IS_FOR_SMALL_BOARDS { job.run(&grid, Portable) } else { job.run(&grid, cpu) }
    } else if C::IS_RARE || rules.wrap() {
        job.run(&Grid::<NarrowTorus>::new(rules), cpu)
    } else {
        job.run(&Grid::<Narrow>::new(rules), cpu)
    }
}
