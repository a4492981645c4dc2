//! However a bot misbehaves and however we end, no process is left and no finished game is lost.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use super::bots::bot;
use super::games;
use crate::common::{FROGLET, Folder, run};

/// A child that takes no hints, and holds the bot's pipes open.
const FORK: &str = "(trap '' HUP INT TERM; exec sleep 1000) & echo $! >> pids";

#[track_caller]
fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_so() {
        assert!(Instant::now() < deadline, "it never came about that {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

/// A zombie is dead, whether or not the machine's init has got round to it.
#[track_caller]
pub fn assert_none_is_left(folder: &Folder) {
    let is_dead = |pid: &str| {
        let state = run(Command::new("ps").args(["-o", "stat=", "-p", pid]), "").stdout;
        state.trim().is_empty() || state.trim().starts_with('Z')
    };
    assert!(!is_dead(&std::process::id().to_string()));
    wait_until("all the bot's processes ended", || folder.read("pids").lines().all(is_dead));
}

fn signal(child: &Child, name: &str) {
    run(Command::new("sh").args(["-c", &format!("kill -s {name} {}", child.id())]), "").success();
}

/// Tests that run in the background or under `nohup` would hand on signals that are ignored.
#[allow(unsafe_code, reason = "no safe call resets a signal in a child")]
fn start(mut command: Command) -> Child {
    // SAFETY: `signal` may be called between fork and exec, and nothing else is.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            libc::signal(libc::SIGHUP, libc::SIG_DFL);
            Ok(())
        })
    };
    command.spawn().unwrap()
}

/// Starts a run whose bot forks, plays well, and does `fault` in its fourth game.
fn stuck(folder: &Folder, command: &str, fault: &str) -> Child {
    let misbehave = bot(&format!("trap '' HUP INT TERM; : > stuck; {fault}"));
    let script = format!(
        "echo $$ >> pids; {FORK}; echo >> games; [ $(wc -l < games) = 4 ] || exec '{FROGLET}'\n{misbehave}"
    );
    folder.write("bot.sh", script);
    let arguments = command.replace("BOT", "'engine=sh bot.sh,depth=1,timeout=1000,name=bot'");
    let child = start(folder.command(&format!("{arguments} --seed 1 --rules froglet+4x4 --threads 1")));
    wait_until("the bot misbehaved", || folder.path("stuck").exists());
    child
}

#[test]
fn each_signal_leaves_no_process_and_every_finished_game() {
    let faults = ["sleep 1000", "while :; do echo flood; echo flood >&2; done"];
    for ((name, number), fault) in
        [("INT", 2), ("TERM", 15), ("HUP", 1), ("KILL", 9)].into_iter().zip(faults.into_iter().cycle())
    {
        for output in ["", "-o out"] {
            let folder = Folder::new();
            let child =
                stuck(&folder, &format!("match --count 9 --swap --white BOT --black greedy {output}"), fault);
            signal(&child, name);
            let ended = child.wait_with_output().unwrap();
            assert_eq!(ended.status.signal(), Some(number));
            assert_none_is_left(&folder);
            let kept = match output {
                "" => String::from_utf8(ended.stdout).unwrap(),
                _ => folder.read("out.partial"),
            };
            let kept = Vec::from_iter(games(&kept).into_iter().map(|game| (game.seed, game.termination)));
            assert_eq!(kept, [(Some(1), None), (Some(1), None), (Some(2), None)], "{name} {output}");
        }
    }
}

#[test]
fn an_interrupted_tournament_goes_on_from_its_first_missing_game() {
    let folder = Folder::new();
    let players = "tournament --player BOT --player greedy --player random";
    let child = stuck(&folder, &format!("{players} --count 2 -o out"), "sleep 1000");
    let play = |flags: &str| {
        let players = players.replace("BOT", "'engine=sh bot.sh,depth=1,name=bot'");
        folder.froglet(&format!("{players} --rules froglet+4x4 --seed 1 --count 2 {flags}"))
    };
    assert!(play("-o out --resume").failure(2).contains("another run is writing it"));
    signal(&child, "TERM");
    child.wait_with_output().unwrap();
    play("-o out --resume").success();
    assert_eq!(folder.read("out"), play("").success());
}

#[test]
fn a_bot_that_dies_while_its_child_holds_the_pipe_has_crashed() {
    let chatter = "(while :; do echo info; done) & echo $! >> pids";
    for script in
        [format!("{FORK}; exit 1"), bot(&format!("{FORK}; exit 0")), bot(&format!("{chatter}; kill -9 $$"))]
    {
        super::bots::assert_forfeits(&script, ",timeout=1000", "crash");
    }
    super::bots::assert_forfeits(&format!("{FORK}; exit 0"), ",timeout=0.3", "crash");
}

#[test]
fn a_wrapper_scripts_children_end_with_a_forfeit() {
    super::bots::assert_forfeits(&bot(&format!("{FORK}; wait")), ",tc=0.3", "time");
    super::bots::assert_forfeits(&bot(&format!("{FORK}; echo bestmove 0000")), "", "illegal");
}
