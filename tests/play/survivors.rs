//! However a bot misbehaves and however we end, no process is left and no finished game is lost.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::bots::bot;
use super::games;
use crate::common::{FROGLET, Folder, froglet, run};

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
        [("INT", 2), ("TERM", 15), ("HUP", 1)].into_iter().flat_map(|s| faults.map(|f| (s, f)))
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
                _ => folder.read("out.partial") + &folder.read("out.ahead"),
            };
            let kept = Vec::from_iter(games(&kept).into_iter().map(|game| (game.seed, game.termination)));
            assert_eq!(kept, [(Some(1), None), (Some(1), None), (Some(2), None)], "{name} {output}");
        }
    }
}

#[test]
fn a_signal_that_cannot_be_caught_leaves_no_process() {
    let folder = Folder::new();
    let mut child = stuck(&folder, "match --count 9 --white BOT --black greedy", "sleep 1000");
    child.kill().unwrap();
    child.wait().unwrap();
    assert_none_is_left(&folder);
}

#[test]
fn games_that_overtook_a_hung_one_are_kept() {
    let folder = Folder::new();
    let first_fen = froglet("generate positions --seed 1 --rules froglet+4x4 --format fen", "").success();
    // Only the first deal's game hangs. The third game is over once a fourth bot has started.
    let relay = format!("[ \"$line\" = 'position fen {}' ] && sleep 1000; echo \"$line\"", first_fen.trim());
    folder.write("bot.sh", format!("echo $$ >> pids; while read -r line; do {relay}; [ \"$line\" = quit ] && break; done | '{FROGLET}'"));
    let flags = "--seed 1 --count 1000 --rules froglet+4x4 --threads 2 --black greedy -o out";
    let child =
        start(folder.command(&format!("match {flags} --white 'engine=sh bot.sh,depth=1,timeout=1000'")));
    wait_until("four games began", || {
        fs::read_to_string(folder.path("pids")).is_ok_and(|pids| pids.lines().count() > 3)
    });
    signal(&child, "INT");
    child.wait_with_output().unwrap();
    assert_eq!(
        Vec::from_iter(games(&folder.read("out.ahead")).iter().take(2).map(|game| game.seed)),
        [Some(2), Some(3)]
    );
    assert_none_is_left(&folder);
}

#[test]
fn an_interrupted_tournament_goes_on_from_its_first_missing_pair() {
    let folder = Folder::new();
    let players = "tournament --player BOT --player greedy --player random";
    let child = stuck(&folder, &format!("{players} --count 2 -o out"), "sleep 1000");
    signal(&child, "TERM");
    let message = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(message.contains("again with --seed 1 --count 2 --skip 2\n"), "{message}");
    let play = |flags: &str| {
        let players = players.replace("BOT", "'engine=sh bot.sh,depth=1,name=bot'");
        folder.froglet(&format!("{players} --rules froglet+4x4 --seed 1 --count 2 {flags}")).success()
    };
    assert_eq!(folder.read("out.partial") + &play("--skip 2"), play(""));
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
