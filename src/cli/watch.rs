//! Watches over jobs that may take very long: stops them at a time limit, and says that they are still at work.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::report;
use super::sync::lock;

const FIRST_NOTICE: Duration = Duration::from_secs(2);
/// Each notice comes this many times later than the one before.
const NOTICE_BACKOFF: u32 = 5;
const TICK: Duration = Duration::from_millis(100);
const TICK_WITH_LIMIT: Duration = Duration::from_millis(2);

/// One thread serves all jobs, so that watching a job of a microsecond costs next to nothing.
pub(super) struct Watch {
    jobs: Arc<Mutex<Vec<Job>>>,
}

struct Job {
    place: Box<dyn Display + Send>,
    started: Instant,
    next_notice: Duration,
    stop: Arc<AtomicBool>,
}

impl Watch {
    /// `advice` ends each notice: what the user can do about the wait.
    pub(super) fn new(limit: Option<Duration>, advice: &'static str) -> Self {
        let jobs = Arc::new(Mutex::new(Vec::<Job>::new()));
        let watched = Arc::downgrade(&jobs);
        thread::spawn(move || {
            while let Some(jobs) = watched.upgrade() {
                let due: Vec<_> = lock(&jobs).iter_mut().filter_map(|job| job.check(limit)).collect();
                for notice in due {
                    report::note(format_args!("{notice}; {advice}"));
                }
                thread::sleep(if limit.is_some() { TICK_WITH_LIMIT } else { TICK });
            }
        });
        Self { jobs }
    }

    /// Runs `work` with a flag that is raised when its time is up.
    pub(super) fn run<T>(
        &self,
        place: &(impl Display + Clone + Send + 'static),
        work: impl FnOnce(&AtomicBool) -> T,
    ) -> T {
        let stop = Arc::new(AtomicBool::new(false));
        let place = Box::new(place.clone());
        let started = Instant::now();
        lock(&self.jobs).push(Job { place, started, next_notice: FIRST_NOTICE, stop: Arc::clone(&stop) });
        let result = work(&stop);
        lock(&self.jobs).retain(|job| !Arc::ptr_eq(&job.stop, &stop));
        result
    }

    /// Counts the time from now, as the work has had something to show.
    pub(super) fn restart(&self) {
        for job in lock(&self.jobs).iter_mut() {
            job.started = Instant::now();
            job.next_notice = FIRST_NOTICE;
        }
    }
}

impl Job {
    /// Stops the job if its time is up, or else returns a notice if one is due.
    fn check(&mut self, limit: Option<Duration>) -> Option<String> {
        let elapsed = self.started.elapsed();
        if limit.is_some_and(|limit| elapsed >= limit) {
            self.stop.store(true, Ordering::Relaxed);
            return None;
        }
        (elapsed >= self.next_notice).then(|| {
            self.next_notice = elapsed * NOTICE_BACKOFF;
            format!("{}: still working after {} s", self.place, elapsed.as_secs())
        })
    }
}
