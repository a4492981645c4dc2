//! Carries out commands, one at a time.

use std::sync::Arc;
use std::{io, mem};

use super::command::{Command, Dialect, Go};
use super::inbox::{BACKLOG_LIMIT, Hold, Inbox, Next, Release};
use super::output::{Output, SharedWriter};
use super::parse::parse;
use super::perft::Perft;
use super::reply::Reply;
use super::think::{Answer, Search};
use super::view::View;
use crate::game::Rules;
use crate::search::{Engine, Settings, SettingsError};
use crate::stop::Stop;
use crate::ugi::lines::read_line;
use crate::ugi::options::Setting;

/// An engine that takes lines and gives lines, with no thread and no I/O.
///
/// [`Session::send`] only queues. [`Session::run`] does the work, and can pause a search, so that a program
/// with one thread can listen for `stop`. Pauses change neither the moves nor the node counts.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// use froglet::protocol::Session;
/// use froglet::stop::Never;
///
/// let mut session = Session::new()?;
/// session.send("isready");
/// assert_eq!(session.run(&Never), ["readyok"]);
///
/// session.send("go infinite");
/// session.run(&(Instant::now() + Duration::from_millis(10)));
/// assert!(session.is_busy());
/// session.send("stop");
/// assert!(session.run(&Never).last().is_some_and(|line| line.starts_with("bestmove")));
/// # Ok::<(), froglet::search::SettingsError>(())
/// ```
pub struct Session {
    pub(super) inbox: Arc<Inbox>,
    engine: Engine,
    view: View,
    task: Option<Task>,
    activity: Activity,
    /// Option `Ponder`.
    names_ponder_move: bool,
}

/// A command that has begun and is not over.
enum Task {
    Think(Box<Search>),
    /// A search that has ended, and holds its move until it is released.
    Hold(Answer),
    Count(Box<Perft>),
}

/// Why [`Session::advance`] came back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Activity {
    /// There is more to do.
    Busy,
    /// Nothing can be done before the next line.
    Waiting,
    /// The input has ended, and all of it is carried out.
    Ended,
}

/// Why a command was not carried out.
enum Failure {
    Refused(String),
    Io(io::Error),
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Self::Refused(cause)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

type Outcome = Result<(), Failure>;

impl Session {
    /// An engine as it starts: default options, and the deal of seed 0.
    pub fn new() -> Result<Self, SettingsError> {
        let engine = Engine::new(Settings::default())?;
        let view = View::new(Rules::default(), Rules::default().to_string(), engine.settings().seed);
        Ok(Self {
            inbox: Arc::default(),
            engine,
            view,
            task: None,
            activity: Activity::Waiting,
            names_ponder_move: false,
        })
    }

    /// Queues a line, or several. Lines after `quit` are ignored.
    pub fn send(&mut self, lines: &str) {
        let mut bytes = lines.as_bytes();
        while let Ok(Some(line)) = read_line(&mut bytes) {
            if parse(&line).is_some_and(|command| self.inbox.file(command, line.text().len())) {
                self.activity = Activity::Busy;
            }
        }
    }

    /// Works until nothing is left to do or `pause` is due, and returns the engine's lines. Each call makes
    /// some progress. `go capture`, and a search with `Threads` above 1, do not pause.
    ///
    /// With [`Never`](crate::stop::Never), a search that waits for a `stop` not yet sent may never return.
    pub fn run(&mut self, pause: &dyn Stop) -> Vec<String> {
        let output = SharedWriter::new(Vec::new());
        // Writing to memory cannot fail.
        self.activity = self.advance(&output, Some(pause)).unwrap_or(Activity::Ended);
        String::from_utf8_lossy(&output.reclaim().unwrap_or_default()).lines().map(String::from).collect()
    }

    /// Whether [`Session::run`] has work to do without another line.
    pub fn is_busy(&self) -> bool {
        self.activity == Activity::Busy
    }

    /// Whether `quit` has been carried out.
    pub fn has_quit(&self) -> bool {
        self.activity == Activity::Ended
    }

    pub(super) fn advance(&mut self, output: &dyn Output, pause: Option<&dyn Stop>) -> io::Result<Activity> {
        loop {
            if let Some(task) = self.task.take() {
                self.inbox.catch_up(output)?;
                self.task = self.work_on(task, output, pause)?;
                match self.task {
                    Some(Task::Hold(_)) => return Ok(Activity::Waiting),
                    Some(_) => return Ok(Activity::Busy),
                    None => {}
                }
            } else {
                match self.inbox.take()? {
                    Next::Command(command) => self.obey_or_refuse(command, output)?,
                    Next::Nothing => return Ok(Activity::Waiting),
                    Next::End => return Ok(Activity::Ended),
                }
            }
            if pause.is_some_and(Stop::is_due) {
                return Ok(Activity::Busy);
            }
        }
    }

    fn obey_or_refuse(&mut self, command: Command, output: &dyn Output) -> io::Result<()> {
        let subject = command.subject();
        match self.obey(command, output) {
            Ok(()) => Ok(()),
            Err(Failure::Refused(cause)) => {
                self.view.note_refusal(subject);
                output.send(&Reply::refusal(subject, cause))
            }
            Err(Failure::Io(error)) => Err(error),
        }
    }

    fn obey(&mut self, command: Command, output: &dyn Output) -> Outcome {
        match command {
            Command::Hello(dialect) => output.send(&greeting(dialect))?,
            Command::IsReady => output.send(&[Reply::ReadyOk])?,
            Command::SetOption(setting) => self.set(setting)?,
            Command::NewGame => {
                self.engine.clear();
                self.view.restart();
            }
            Command::Position(start, moves) => self.view.set_up(&start, &moves)?,
            Command::Moves(moves) => self.view.play_on(&moves)?,
            Command::Go(go) => self.go(*go, output)?,
            Command::Perft(depth) => self.perft(depth, output)?,
            Command::Query(query) => output.send(&self.view.respond(&query))?,
            Command::ShowBoard => output.send(&[Reply::Board(Box::new(self.view.position().clone()))])?,
            Command::Help => output.send(&[Reply::Help])?,
            Command::Malformed(_, cause) => return Err(cause.into()),
            // The inbox has acted on these as they arrived.
            Command::Stop | Command::PonderHit | Command::Quit | Command::Debug => {}
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) -> Result<(), String> {
        match &setting {
            Setting::Rules(rules, typed) => self.view = View::new(*rules, typed.clone(), self.view.seed),
            Setting::Seed(seed) => self.view.seed = *seed,
            Setting::Ponder(is_on) => self.names_ponder_move = *is_on,
            _ => {}
        }
        let settings = setting.applied_to(self.engine.settings().clone());
        self.engine.configure(settings).map_err(|cause| format!("setoption: {cause}"))
    }

    fn go(&mut self, mut go: Go, output: &dyn Output) -> Outcome {
        let position = self.view.shared_position().map_err(|cause| format!("go: {cause}"))?;
        let search = Search::new(&mut go, position, self.engine.settings());
        if !go.complaints.is_empty() {
            output.send(&Vec::from_iter(go.complaints.into_iter().map(Reply::Error)))?;
        }
        self.task = Some(Task::Think(Box::new(search?)));
        let hold = || Hold { view: Box::new(self.view.clone()), until_ponderhit: !go.endless };
        self.inbox.begin((go.endless || go.ponder).then(hold));
        Ok(())
    }

    fn perft(&mut self, depth: u32, output: &dyn Output) -> Outcome {
        let position = self.view.shared_position().map_err(|cause| format!("perft: {cause}"))?;
        if depth == 0 {
            return Ok(output.send(&[Reply::PerftTotal(1)])?);
        }
        self.task = Some(Task::Count(Box::new(Perft::new(position.clone(), depth))));
        self.inbox.begin(None);
        Ok(())
    }

    /// Works on a task, and gives back what is left of it.
    fn work_on(
        &mut self,
        task: Task,
        output: &dyn Output,
        pause: Option<&dyn Stop>,
    ) -> io::Result<Option<Task>> {
        let inbox = &*self.inbox;
        // A failed write stops the search along with the session.
        let tell = |replies: &[Reply]| output.send(replies).unwrap_or_else(|error| inbox.end(Err(error)));
        let mut answer = match task {
            Task::Think(mut search) => match search.advance(&mut self.engine, &inbox.signals, pause, &tell) {
                Some(answer) => answer,
                None => return Ok(Some(Task::Think(search))),
            },
            Task::Hold(answer) => answer,
            Task::Count(mut perft) => {
                let stop = &inbox.signals.stop;
                let halt = || stop.is_due() || pause.is_some_and(Stop::is_due);
                let counted = !stop.is_due() && perft.advance(&halt, &tell).is_continue();
                if !counted && !stop.is_due() {
                    return Ok(Some(Task::Count(perft)));
                }
                inbox.finish();
                return output
                    .send(&Vec::from_iter(counted.then_some(Reply::PerftTotal(perft.total))))
                    .map(|()| None);
            }
        };
        match inbox.finish() {
            // A search that has nothing more to find shows its findings now, and holds only its move.
            Release::NotYet => {
                tell(&mem::take(&mut answer.info));
                return Ok(Some(Task::Hold(answer)));
            }
            Release::BacklogFull => {
                let cause =
                    format!("go: ended early, as {} MiB of commands are waiting for it", BACKLOG_LIMIT >> 20);
                tell(&[Reply::Error(cause)]);
            }
            Release::Asked => {}
        }
        answer.info.push(Reply::BestMove(answer.best, answer.ponder.filter(|_| self.names_ponder_move)));
        output.send(&answer.info).map(|()| None)
    }
}

fn greeting(dialect: Dialect) -> Vec<Reply> {
    let options = Setting::defaults().map(Reply::Option);
    [Reply::Name, Reply::Author].into_iter().chain(options).chain([Reply::Greeted(dialect)]).collect()
}
