//! Jobs done on several threads, with their results handed on in order as they become ready.

use std::sync::Mutex;
use std::sync::mpsc::sync_channel;
use std::thread;

use super::error::{Result, doing};
use super::progress::Progress;
use super::sync::lock;

/// How far each thread may run ahead of the oldest unfinished job. This bounds memory, and is wide enough that
/// one slow job leaves no thread idle.
const WINDOW_PER_THREAD: usize = 256;
const STACK_BYTES: usize = 8 << 20;

/// Does `jobs` on `threads` threads and passes each result to `emit`, in the order of the jobs. With a `total`, a
/// terminal shows progress. The first error from `emit` ends the run.
pub(super) fn ordered<Job, Done: Send>(
    threads: usize,
    total: Option<u64>,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
    mut emit: impl FnMut(Done) -> Result,
) -> Result {
    let progress = Progress::new(total);
    let emit = |done| emit(done).inspect(|()| progress.advance());
    let threads = threads.min(total.and_then(|total| total.try_into().ok()).unwrap_or(usize::MAX));
    if threads <= 1 {
        return jobs.map(work).try_for_each(emit);
    }
    // A thread that takes a job queues a channel for its result, so the queue is in the jobs' order.
    let jobs = Mutex::new(jobs.fuse());
    thread::scope(|scope| {
        let (queue, results) = sync_channel(WINDOW_PER_THREAD * threads);
        for _ in 0..threads {
            let (queue, jobs, work) = (queue.clone(), &jobs, &work);
            let take_job = move || {
                let mut jobs = lock(jobs);
                let job = jobs.next()?;
                let (sender, result) = sync_channel(1);
                queue.send(result).ok().map(|()| (job, sender))
            };
            let run =
                move || std::iter::from_fn(take_job).for_each(|(job, sender)| drop(sender.send(work(job))));
            let started = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, run);
            started.map_err(|error| doing(format_args!("start {threads} threads"), error))?;
        }
        drop(queue);
        // A result that never comes is a panic, which the scope passes on.
        results.into_iter().map_while(|result| result.recv().ok()).try_for_each(emit)
    })
}
