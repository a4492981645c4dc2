//! What the engine says, and its text.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use super::command::{Dialect, Subject};
use crate::game::{Move, Position, Rules, Side, Square, Trace, Verdict};
use crate::ugi::ENGINE_NAME;
use crate::ugi::options::Setting;

const HELP: &str = "\
uci, ugi                      name the engine and list its options
isready                       answer readyok
setoption name N value V      set an option
ucinewgame, uginewgame        forget all that was learned, and set up startpos
position START [moves M...]   set up startpos, seed N or fen F, and play the moves
moves M...                    play on from the current position
go LIMITS                     search: depth N, nodes N, movetime MS, wtime MS, btime MS, winc MS, binc MS,
                              movestogo N, searchmoves M..., or infinite to wait for stop
go ponder LIMITS              think on the opponent's time, and hold the move until ponderhit or stop
go solve [LIMITS]             prove the final margin
go capture [LIMITS]           prove the move that scores most
perft N                       count the sequences of N moves
stop                          end the search
query QUESTION                p1turn, gameover, result, fen, rules, score, moves, next [SQUARES], trace SQUARES
query puzzle [WHICH]          a puzzle as JSON: level L, kind K, seed S, number I, or else id ID
d                             draw the board
quit                          stop and leave
For puzzles, matches and the board in a browser, leave and run: froglet --help";

/// One line, but for the board and the help. None ends in a space.
pub(super) enum Reply {
    Name,
    Author,
    Option(Setting),
    Greeted(Dialect),
    ReadyOk,
    Info(Info),
    Exact(i32),
    Capture(u32),
    /// The nodes and time of a long search so far.
    Progress(u64, Duration),
    /// The move, and one to ponder on.
    BestMove(Option<Move>, Option<Move>),
    PerftMove(Move, u64),
    PerftTotal(u64),
    Response(Response),
    Board(Box<Position>),
    Help,
    Error(String),
}

pub(super) struct Info {
    pub(super) depth: u32,
    pub(super) seldepth: u32,
    /// The line's place among the best, from 1.
    pub(super) multipv: usize,
    /// The expected margin in hundredths of a point.
    pub(super) score: i32,
    pub(super) nodes: u64,
    pub(super) time: Duration,
    /// Thousandths of the hash table in use.
    pub(super) hashfull: u32,
    pub(super) pv: Vec<Move>,
}

pub(super) enum Response {
    Truth(bool),
    Result(Option<Verdict>),
    Fen(String),
    Rules(Rules),
    Score([u32; 2]),
    Moves(Vec<Move>),
    TooMany,
    Squares(Vec<Square>),
    Trace(Box<Trace>),
    /// As JSON.
    Puzzle(String),
    Error,
}

impl Reply {
    /// The error, and then the line for which the client is waiting, if it is.
    pub(super) fn refusal(subject: Subject, cause: String) -> Vec<Self> {
        let closing = match subject {
            Subject::Go => Some(Self::BestMove(None, None)),
            Subject::Query => Some(Self::Response(Response::Error)),
            Subject::Position | Subject::Moves | Subject::Other => None,
        };
        [Self::Error(cause)].into_iter().chain(closing).collect()
    }
}

impl Display for Reply {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Name => write!(f, "id name {ENGINE_NAME}"),
            Self::Author => f.write_str("id author the froglet developers"),
            Self::Option(default) => write!(f, "option {}", default.declaration()),
            Self::Greeted(Dialect::Uci) => f.write_str("uciok"),
            Self::Greeted(Dialect::Ugi) => f.write_str("ugiok"),
            Self::ReadyOk => f.write_str("readyok"),
            Self::Info(info) => write!(f, "info {info}"),
            Self::Exact(margin) => write!(f, "info string exact {margin}"),
            Self::Capture(points) => write!(f, "info string capture {points}"),
            Self::Progress(nodes, time) => write!(f, "info {}", speed(*nodes, *time)),
            Self::BestMove(Some(best), Some(reply)) => write!(f, "bestmove {best} ponder {reply}"),
            Self::BestMove(Some(best), None) => write!(f, "bestmove {best}"),
            Self::BestMove(None, _) => write!(f, "bestmove {}", Move::NONE_TEXT),
            Self::PerftMove(first, count) => write!(f, "{first}: {count}"),
            Self::PerftTotal(count) => write!(f, "nodes {count}"),
            Self::Response(response) => write!(f, "response{response}"),
            Self::Board(position) => {
                write!(f, "{}\nfen {}", position.board().labelled().trim_end(), position.fen())
            }
            Self::Help => f.write_str(HELP),
            Self::Error(cause) => write!(f, "info string error: {cause}"),
        }
    }
}

fn speed(nodes: u64, time: Duration) -> String {
    let nps = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    format!("nodes {nodes} nps {nps} time {}", time.as_millis())
}

impl Display for Info {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { depth, seldepth, multipv, score, nodes, time, hashfull, pv } = self;
        write!(f, "depth {depth} seldepth {seldepth} multipv {multipv} score cp {score} ")?;
        write!(f, "{} hashfull {hashfull}", speed(*nodes, *time))?;
        if pv.is_empty() { Ok(()) } else { write!(f, " pv{}", Spaced(pv)) }
    }
}

/// With a space before each word, since there may be none.
impl Display for Response {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Truth(truth) => write!(f, " {truth}"),
            Self::Result(Some(Verdict::Win(Side::White))) => f.write_str(" p1win"),
            Self::Result(Some(Verdict::Win(Side::Black))) => f.write_str(" p2win"),
            Self::Result(Some(Verdict::Draw)) => f.write_str(" draw"),
            Self::Result(None) => f.write_str(" none"),
            Self::Fen(fen) => write!(f, " {fen}"),
            Self::Rules(rules) => write!(f, " {rules}"),
            Self::Score(score) => Spaced(score).fmt(f),
            Self::Moves(moves) => Spaced(moves).fmt(f),
            Self::TooMany => f.write_str(" toomany"),
            Self::Squares(squares) => Spaced(squares).fmt(f),
            Self::Trace(trace) => {
                let state = if trace.complete { "legal" } else { "partial" };
                let (captured, fen) = (Spaced(&trace.captured), trace.position.fen());
                write!(f, " {state} points {} captured{captured} fen {fen}", trace.points)
            }
            Self::Puzzle(json) => write!(f, " {json}"),
            Self::Error => f.write_str(" error"),
        }
    }
}

/// Items with a space before each.
struct Spaced<'a, T>(&'a [T]);

impl<T: Display> Display for Spaced<'_, T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|item| write!(f, " {item}"))
    }
}
