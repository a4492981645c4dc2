//! Jobs done on several threads, with their results handed on in order as they become ready.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, PoisonError};

use super::error::{Error, Result};
use super::lock;
use super::progress::Progress;

/// How far each thread may run ahead of the oldest unfinished job. This bounds memory, and is wide enough that
/// one slow job leaves no thread idle.
const WINDOW_PER_THREAD: u64 = 256;
const STACK_BYTES: usize = 8 << 20;

/// Does `jobs` on `threads` threads and passes each result to `emit`, in the order of the jobs.
///
/// Each thread calls `new_worker` once, so a worker can own state such as an engine. With a `total`, a terminal
/// shows progress. The first error from `emit` ends the run.
pub(super) fn ordered<Job, Done: Send, Worker: FnMut(Job) -> Done>(
    threads: usize,
    total: Option<u64>,
    jobs: impl Iterator<Item = Job> + Send,
    new_worker: impl Fn() -> Worker + Sync,
    mut emit: impl FnMut(Done) -> Result + Send,
) -> Result {
    let progress = Progress::new(total);
    let emit = |done| emit(done).inspect(|()| progress.advance());
    let threads = threads.min(total.and_then(|total| total.try_into().ok()).unwrap_or(usize::MAX));
    if threads <= 1 {
        return jobs.map(new_worker()).try_for_each(emit);
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
    let pool = pool.map_err(|error| Error::Refused(format!("cannot start {threads} threads: {error}")))?;
    let jobs = Mutex::new((0..).zip(jobs.fuse()));
    let queue = Queue::new(emit, WINDOW_PER_THREAD * threads as u64);
    pool.broadcast(|_| {
        let _halt = HaltOnPanic(&queue);
        let mut work = new_worker();
        loop {
            let Some((number, job)) = lock(&jobs).next() else { break };
            if !queue.admits(number) || !queue.hand_in(number, work(job)) {
                break;
            }
        }
    });
    lock(&queue.state).failure.take().map_or(Ok(()), Err)
}

/// Results that wait for an earlier one. Whichever thread fills the gap emits them, so none is set aside for it.
struct Queue<Done, Emit> {
    state: Mutex<State<Done, Emit>>,
    advanced: Condvar,
    window: u64,
}

struct State<Done, Emit> {
    next: u64,
    early: BTreeMap<u64, Done>,
    emit: Emit,
    halted: bool,
    failure: Option<Error>,
}

impl<Done, Emit: FnMut(Done) -> Result> Queue<Done, Emit> {
    fn new(emit: Emit, window: u64) -> Self {
        let state = State { next: 0, early: BTreeMap::new(), emit, halted: false, failure: None };
        Self { state: Mutex::new(state), advanced: Condvar::new(), window }
    }

    /// Waits until job `number` is inside the window. False if the run has halted.
    fn admits(&self, number: u64) -> bool {
        let too_early = |state: &mut State<_, _>| !state.halted && number - state.next >= self.window;
        !self.advanced.wait_while(lock(&self.state), too_early).unwrap_or_else(PoisonError::into_inner).halted
    }

    /// Takes a result and emits all that are now in turn. False if the run has halted.
    fn hand_in(&self, number: u64, done: Done) -> bool {
        let state = &mut *lock(&self.state);
        state.early.insert(number, done);
        while !state.halted
            && let Some(done) = state.early.remove(&state.next)
        {
            state.next += 1;
            state.failure = (state.emit)(done).err();
            state.halted = state.failure.is_some();
        }
        self.advanced.notify_all();
        !state.halted
    }
}

/// Keeps the other threads from waiting for ever on a job that will never be handed in.
struct HaltOnPanic<'a, Done, Emit>(&'a Queue<Done, Emit>);

impl<Done, Emit> Drop for HaltOnPanic<'_, Done, Emit> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            lock(&self.0.state).halted = true;
            self.0.advanced.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

    use super::*;

    #[test]
    fn a_slow_job_is_overtaken_by_exactly_the_window_and_order_is_kept() {
        let window = 2 * WINDOW_PER_THREAD;
        let started = AtomicU64::new(0);
        let work = |job: u64| {
            started.fetch_add(1, SeqCst);
            while job == 0 && started.load(SeqCst) < window {
                std::thread::yield_now();
            }
            job
        };
        let mut emitted = Vec::new();
        let emit = |job| {
            assert!(started.load(SeqCst) <= job + window);
            emitted.push(job);
            Ok(())
        };
        ordered(2, None, 0..3 * window, || work, emit).unwrap();
        assert_eq!(emitted, Vec::from_iter(0..3 * window));
    }

    #[test]
    fn an_error_ends_an_endless_run() {
        let emit = |job| if job == 700 { Err(Error::ClosedPipe) } else { Ok(()) };
        assert!(matches!(ordered(3, None, 0.., || |job: u64| job, emit), Err(Error::ClosedPipe)));
    }

    #[test]
    #[should_panic = "a bug"]
    fn a_panic_is_passed_on_and_hangs_nothing() {
        ordered(2, None, 0.., || |job: u64| assert!(job != 5, "a bug"), |()| Ok(())).ok();
    }
}
