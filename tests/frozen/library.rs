//! A program written against release 0.1.0. It names every public item with its exact signature, and each
//! trait that the item had. It must compile and pass with every later version, and is never edited.

#![allow(deprecated, clippy::all)]

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::ops::{ControlFlow, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use froglet::capture::{self, Capture, Proof, Solver};
use froglet::game::{
    Board, Frog, IllegalMove, Move, MoveListError, ParseError, Position, Rules, Side, Size, SizeError, Square, Trace, Verdict,
};
use froglet::puzzle::solitaire::{self, Plan};
use froglet::puzzle::{
    Composer, Difficulty, Flaw, Id, IdError, Kind, Played, Puzzle, Recipe, Refusal, Source, Theme, UnknownWord,
};
use froglet::search::{Clock, Endgame, Engine, Limits, Line, Report, Settings, SettingsError, Solution};

/// Each type has the traits.
macro_rules! traits {
    ([$($bound:tt)+] $($type:ty),+) => {{
        fn has<T: $($bound)+>() {}
        $(has::<$type>();)+
    }};
}

/// The struct has public fields of these types.
macro_rules! fields {
    ($type:ty { $($name:ident: $field:ty),+ }) => {
        $(let _: fn(&mut $type) -> &mut $field = |value| &mut value.$name;)+
    };
}

/// The enum has variants that can be built from these types.
macro_rules! variants {
    ($type:ident { $($name:ident $(($($part:ty),+))?),+ }) => {
        $(let _: $(fn($($part),+) ->)? $type = $type::$name;)+
    };
}

fn pond() -> Position {
    Position::from_fen(Rules::default(), "1g2/y1r1/gb2/4").unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|mv| mv.parse().unwrap()).collect()
}

#[test]
fn traits_are_kept() {
    traits!([Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]
        Board, Frog, IllegalMove, Move, MoveListError, ParseError, Position, Rules, Side, Size, SizeError, Square,
        Trace, Verdict, Capture, Proof, Clock, Limits, Line, Report, Settings, SettingsError, Solution, Plan,
        Difficulty, Flaw, Id, IdError, Kind, Played, Puzzle, Recipe, Refusal, Source, Theme, UnknownWord);
    traits!([Send + Sync + Unpin + 'static] Engine);
    traits!([Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static] Endgame, Composer, Solver<'static>);
    traits!([Copy] Frog, Rules, Side, Size, Square, Verdict, Proof, Solver, Clock, Difficulty, Kind, Source, Theme);
    traits!([Hash]
        Board, Frog, Move, Position, Rules, Side, Size, Square, Verdict, Proof, Difficulty, Kind, Source, Theme);
    traits!([Ord] Frog, Move, Square, Difficulty, Kind, Source, Theme);
    traits!([Default + Debug] Rules, Solver, Clock, Limits, Report, Settings);
    traits!([Display] Board, Frog, Move, Rules, Side, Size, Square, Difficulty, Id, Kind, Source, Theme);
    traits!([Error]
        IllegalMove, MoveListError, ParseError, SizeError, SettingsError, Flaw, IdError, Refusal, UnknownWord);
    traits!([FromStr<Err = ParseError>] Board, Move, Rules, Square);
    traits!([FromStr<Err = UnknownWord>] Difficulty, Kind, Source, Theme);
    traits!([FromStr<Err = IdError>] Id);
    traits!([From<SizeError>] ParseError);
}

#[test]
fn game_is_kept() {
    let _: fn(Size) -> Board = Board::empty;
    let _: fn(&Board) -> Size = Board::size;
    let _: fn(&Board, Square) -> Option<Frog> = Board::get;
    let _: fn(&mut Board, Square, Option<Frog>) = Board::set;
    let _: [Frog; 4] = Frog::ALL;
    let _: (fn(Frog) -> u32, fn(Frog) -> char) = (Frog::points, Frog::letter);
    let _: fn(Vec<Square>) -> Option<Move> = Move::new;
    let _: fn([Square; 2]) -> Option<Move> = Move::new;
    let _: fn(&Move) -> &[Square] = Move::squares;
    let _: (fn(&Move) -> Square, fn(&Move) -> usize) = (Move::start, Move::jumps);
    let _: fn(Rules) -> Size = Rules::size;
    let _: [fn(Rules) -> bool; 4] = [Rules::wrap, Rules::forced, Rules::fewest, Rules::scored];
    let _: fn(Rules, Size) -> Result<Rules, SizeError> = Rules::with_size;
    let _: fn(Side) -> Side = Side::opponent;
    let _: fn(usize, usize) -> Result<Size, SizeError> = Size::new;
    let _: [fn(Size) -> u8; 2] = [Size::width, Size::height];
    let _: (fn(Size) -> usize, fn(Size, Square) -> bool) = (Size::area, Size::contains);
    let _: fn(u8, u8) -> Option<Square> = Square::new;
    let _: [fn(Square) -> u8; 2] = [Square::file, Square::rank];

    let _: fn(Rules, Board) -> Result<Position, SizeError> = Position::new;
    let _: fn(Rules, u64) -> Position = Position::deal;
    let _: fn(Rules, &str) -> Result<Position, ParseError> = Position::from_fen;
    let _: fn(&Position) -> String = Position::fen;
    let _: fn(&Position) -> Rules = Position::rules;
    let _: fn(&Position) -> &Board = Position::board;
    let _: fn(&Position) -> Side = Position::side;
    let _: fn(&Position, Side) -> u32 = Position::points;
    let _: fn(&Position) -> i32 = Position::lead;
    let _: [fn(&Position) -> bool; 2] = [Position::is_opening, Position::is_over];
    let _: fn(&Position) -> Option<Verdict> = Position::verdict;
    let _: fn(&Position, usize) -> Option<Vec<Move>> = Position::legal_moves;
    let _: fn(&Position, fn(&[Square], u32) -> ControlFlow<()>) -> ControlFlow<()> = Position::for_each_move;
    let _: fn(&Position, u32) -> u64 = Position::perft;
    let _: fn(&Position, &[Square]) -> Result<Trace, IllegalMove> = Position::trace;
    let _: fn(&Position, &[Square]) -> Result<Vec<Square>, IllegalMove> = Position::next_squares;
    let _: fn(&mut Position, &Move) -> Result<u32, IllegalMove> = Position::play;
    let _: fn(&mut Position, Vec<String>) -> Result<(), MoveListError> = Position::play_all::<String>;

    fields!(Trace { points: u32, captured: Vec<Square>, next: Vec<Square>, complete: bool, position: Position });
    variants!(SizeError { OutOfRange(usize, usize), CannotWrap(Size) });
    variants!(IllegalMove {
        NoSquare, OffBoard(Square, Size), NoFrog(Square), RemovalDue, NotGreen(Square, Frog), CannotJump(Square),
        MustJump(Square), NotAJump(Square, Square), NothingToJump(Square), Occupied(Square), MustJumpOn(Square)
    });
    variants!(ParseError {
        Square(String), NoBoard, Cell(usize, String), Blank(usize), Run(usize, String), Ragged(usize, usize, usize),
        RankLabel(usize, String, usize), Size(SizeError), Side(String), Points(&'static str, String),
        Trailing(String), Preset(String), Switch(String)
    });
    // These three can be matched with no wildcard.
    let _ = |(Frog::Green | Frog::Yellow | Frog::Red | Frog::Blue): Frog| ();
    let _ = |(Verdict::Win(Side::White | Side::Black) | Verdict::Draw): Verdict| ();
    const fn usable_in_constants(position: &Position, mv: Square) -> impl Sized + use<> {
        let (rules, side, board) = (position.rules(), position.side().opponent(), position.board());
        let size = Board::empty(Size::STANDARD).size();
        let switches = (rules.size(), rules.wrap(), rules.forced(), rules.fewest(), rules.scored());
        let shape = (size.width(), size.height(), size.area(), size.contains(mv), Square::new(mv.file(), mv.rank()));
        (switches, shape, board.get(mv), position.points(side), position.lead(), Frog::Red.points(), Frog::Red.letter())
    }

    let mut position = pond();
    let _ = usable_in_constants(&position, moves("a2")[0].start());
    assert_eq!(Frog::ALL.map(|frog| frog as u8), [1, 2, 3, 4]);
    assert_eq!([Side::White as usize, Side::Black as usize], [0, 1]);
    assert_eq!(Size::STANDARD.squares().map(|square: Square| square.to_string()).next().unwrap(), "a12");
    assert_eq!(position.board().frogs().map(|(_, frog): (Square, Frog)| frog.points()).sum::<u32>(), 11);
    position.play_all(["a2a4c4c2a2"]).unwrap();
    assert_eq!((position.fen().as_str(), position.verdict()), ("4/4/g3/4 b 10 0", Some(Verdict::Win(Side::White))));
    assert!(Position::deal("froglet+4x4".parse().unwrap(), 42).is_opening());
}

#[test]
fn capture_is_kept() {
    let _: [fn(&Position) -> Capture; 2] = [capture::solve, capture::solve_unique];
    let _: fn(&Capture) -> bool = Capture::is_proven;
    let _: fn() -> Solver<'static> = Solver::new;
    let _: fn(Solver<'static>, bool) -> Solver<'static> = Solver::unique;
    let _: fn(Solver<'static>, &'static [Move]) -> Solver<'static> = Solver::among;
    let _: fn(&Solver<'static>, &Position, fn(u64) -> bool) -> Capture = Solver::solve_until;
    fields!(Capture { points: u32, best: Option<Move>, proof: Proof, nodes: u64 });
    assert_eq!([Proof::Unproven, Proof::Maximum, Proof::Unique, Proof::Tied].map(|proof| proof as u8), [0, 1, 2, 3]);

    // The callback need be neither `Fn` nor `Send`.
    let mut asked = std::rc::Rc::new(0);
    let capture = Solver::new().unique(true).solve_until(&pond(), |nodes| {
        asked = nodes.into();
        false
    });
    assert_eq!((capture.points, capture.best, capture.proof), (10, moves("a2a4c4c2a2").pop(), Proof::Unique));
}

#[test]
fn search_is_kept() {
    let _: fn(Settings) -> Result<Engine, SettingsError> = Engine::new;
    let _: fn(&Engine) -> &Settings = Engine::settings;
    let _: fn(&mut Engine, Settings) -> Result<(), SettingsError> = Engine::configure;
    let _: fn(&mut Engine) = Engine::clear;
    let _: fn(&mut Engine, &Position, &Limits, &AtomicBool, fn(&Report)) -> Report = Engine::search;
    let _: fn(usize) -> Result<Endgame, SettingsError> = Endgame::new;
    let _: fn(&mut Endgame, &Position, &AtomicBool) -> Option<i32> = Endgame::margin;
    let _: fn(&mut Endgame, &Position, &AtomicBool) -> Option<Solution> = Endgame::best_line;
    let _: fn(&Report) -> Option<&Move> = Report::best_move;
    fields!(Solution { margin: i32, line: Vec<Move> });
    fields!(Line { score_cp: i32, pv: Vec<Move> });
    fields!(Clock { remaining: Duration, increment: Duration, moves_to_go: Option<u32> });
    fields!(Limits {
        depth: Option<u32>, nodes: Option<u64>, movetime: Option<Duration>, clock: Option<Clock>,
        searchmoves: Vec<Move>, solve: bool
    });
    fields!(Report {
        depth: u32, seldepth: u32, nodes: u64, time: Duration, hashfull: u32, lines: Vec<Line>, exact: Option<i32>
    });
    fields!(Settings { hash_mb: usize, threads: usize, multi_pv: usize, skill: u8, seed: u64, move_overhead: Duration });
    variants!(SettingsError { OutOfRange(&'static str, usize, RangeInclusive<usize>), NoMemory(usize), NoThreads(usize) });

    let (running, mut reports) = (AtomicBool::new(false), std::rc::Rc::new(0));
    let mut engine = Engine::new(Settings::default()).unwrap();
    let report = engine.search(&pond(), &Limits::default(), &running, |report| reports = report.nodes.into());
    assert_eq!((report.exact, report.best_move()), (Some(10), moves("a2a4c4c2a2").first()));
    let solution = Endgame::new(1).unwrap().best_line(&pond(), &running).unwrap();
    assert_eq!((solution.margin, solution.line), (10, moves("a2a4c4c2a2")));
    assert_eq!(Endgame::new(1).unwrap().margin(&Position::deal(Rules::default(), 1), &AtomicBool::new(true)), None);
}

#[test]
fn puzzle_is_kept() {
    let _: fn(Recipe) -> Result<Composer, Refusal> = Composer::new;
    let _: fn(&Composer, u64, u64) -> Result<Puzzle, Refusal> = Composer::compose;
    let _: fn(Kind, Position, i32, Vec<Move>) -> Puzzle = Puzzle::new;
    let _: fn(&Puzzle, &AtomicBool) -> Result<(), Flaw> = Puzzle::verify;
    let _: (u32, fn(Kind, Difficulty, Rules) -> Recipe) = (Recipe::NEWEST_GENERATOR, Recipe::new);
    let _: fn(&Position, u32, &AtomicBool) -> Plan = solitaire::solve;
    let _ = Played { seed: 0_u64, moves: Vec::<Move>::new() };
    fields!(Plan { points: u32, line: Vec<Move>, proven: bool, unique: bool });
    fields!(Id { recipe: Recipe, seed: u64, number: u64 });
    fields!(Recipe {
        generator: u32, kind: Kind, turns: Option<u32>, difficulty: Difficulty, rules: Rules, source: Source,
        themes: BTreeSet<Theme>
    });
    fields!(Puzzle {
        kind: Kind, turns: Option<u32>, id: Option<String>, position: Position, difficulty: Option<Difficulty>,
        rating: Option<u32>, themes: Vec<Theme>, played: Option<Played>, points: i32, solution: Vec<Move>
    });
    variants!(Flaw { Unproven, Length(String), Tied, Theme(Theme), Replay(MoveListError), Elsewhere(String) });
    let _ = |number: usize, played: Move, cause: IllegalMove| Flaw::Illegal { number, played, cause };
    let _ = |claimed: i32, actual: i32| Flaw::Points { claimed, actual };
    let _ = |claimed: i32, best: i32, line: Vec<Move>| Flaw::Beaten { claimed, best, line };
    let _ = |number: usize, played: Move| Flaw::Imperfect { number, played };
    let _ = |claimed: Difficulty, reason: String| Flaw::Grade { claimed, reason };
    let _ = |claimed: u32, actual: Option<u32>| Flaw::Rating { claimed, actual };

    /// The words keep their names and their numbers. More may follow them.
    macro_rules! words {
        ($type:ident: $($variant:ident $name:literal),+) => {
            const _: (&[$type], &str, &str) = ($type::ALL, $type::ALL[0].name(), $type::ALL[0].meaning());
            let _: [fn($type) -> &'static str; 2] = [$type::name, $type::meaning];
            for (place, (word, name)) in [$(($type::$variant, $name)),+].into_iter().enumerate() {
                assert_eq!(($type::ALL[place], word as usize, word.name(), name.parse()), (word, place, name, Ok(word)));
            }
        };
    }
    words!(Kind: Capture "capture", Solitaire "solitaire", Endgame "endgame");
    words!(Difficulty: Easy "easy", Medium "medium", Hard "hard", Expert "expert");
    words!(Source: Composed "composed", Played "played");
    words!(Theme: Loop "loop", Return "return", Crossing "crossing", Edge "edge", Bait "bait", Short "short", Stop "stop");

    let running = AtomicBool::new(false);
    let composer = Composer::new(Recipe::new(Kind::Capture, Difficulty::Easy, Rules::default())).unwrap();
    let puzzle = composer.compose(42, 0).unwrap();
    assert_eq!((puzzle.id.as_deref(), puzzle.verify(&running)), (Some("v1-capture-easy-froglet-42-0"), Ok(())));
    assert_eq!((puzzle.points, puzzle.solution), (11, moves("i4i6k6k8k10i10")));
    assert_eq!(Puzzle::new(Kind::Capture, pond(), 9, moves("a2a4c4c2a2")).verify(&running), Err(Flaw::Points { claimed: 9, actual: 10 }));
    assert_eq!(solitaire::solve(&pond(), 2, &running).points, 10);
}

#[test]
fn protocol_and_cli_are_kept() {
    let _: fn() -> ExitCode = froglet::cli::main;
    let serve: fn(&'static [u8], Vec<u8>) -> io::Result<Vec<u8>> = froglet::protocol::serve::<&[u8], Vec<u8>>;
    assert_eq!(serve(b"isready\n", Vec::new()).unwrap(), b"readyok\n");
}
