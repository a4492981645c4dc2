//! `froglet gui` as a browser, or something pretending to be one, meets it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::{HandshakeError, Message, WebSocket};

use crate::common::{command, froglet};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

const ROUTES: [&str; 9] = [
    "GET /",
    "GET /engine",
    "GET /froglet",
    "GET /bot",
    "POST /call",
    "POST /store",
    "POST /open",
    "POST /save",
    "GET /favicon.ico",
];

struct Gui {
    process: Child,
    host: String,
    token: String,
    /// Holds the data folder, `games`.
    home: TempDir,
}

struct Engine(WebSocket<Stream>);

/// A read with a timeout is cut short whenever another test's child process ends, so this one tries again.
struct Stream(TcpStream);

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Gui {
    fn start(arguments: &str) -> Self {
        let home = TempDir::new().unwrap();
        let mut command = command(&format!("gui --no-open {arguments}"));
        let mut process = command.arg("--data").arg(home.path().join("games")).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let (host, token) = address.trim().strip_prefix("http://").unwrap().split_once("/?token=").unwrap();
        Self { process, host: host.to_owned(), token: token.to_owned(), home }
    }

    fn stream(&self) -> Stream {
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Stream(stream)
    }

    /// The status and the body of the answer.
    fn request(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = self.stream();
        let length = body.len();
        let head = format!("{line} HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\nConnection: close");
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn ask(&self, route: &str, body: &str) -> (u16, String) {
        self.request(&format!("{route}?token={}", self.token), &format!("Host: {}", self.host), body)
    }

    /// The answer to a request that must succeed.
    #[track_caller]
    fn post(&self, route: &str, request: Value) -> Value {
        let (status, answer) = self.ask(&format!("POST {route}"), &request.to_string());
        assert_eq!(status, 200, "{answer}");
        serde_json::from_str(&answer).unwrap()
    }

    /// An engine, or the status with which it was refused.
    fn connect(&self, token: &str, origin: &str) -> Result<Engine, u16> {
        let mut request = format!("ws://{}/engine?token={token}", self.host).into_client_request().unwrap();
        request.headers_mut().insert("Origin", origin.parse().unwrap());
        match tungstenite::client(request, self.stream()) {
            Ok((socket, _)) => Ok(Engine(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(answer))) => Err(answer.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    fn engine(&self) -> Engine {
        self.connect(&self.token, &format!("http://{}", self.host)).unwrap()
    }
}

impl Drop for Gui {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

impl Engine {
    fn next(&mut self) -> Value {
        serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap()
    }

    fn ask(&mut self, line: &str) -> Value {
        self.0.send(Message::text(line)).unwrap();
        self.next()
    }
}

#[track_caller]
fn assert_failure(notice: &Value, cause: &str) {
    assert!(notice["failure"].as_str().is_some_and(|failure| failure.contains(cause)), "{notice}");
}

#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "it never came about");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn each_run_has_a_token_of_its_own_and_listens_on_loopback() {
    let (first, second) = (Gui::start(""), Gui::start(""));
    assert!(first.host.starts_with("127.0.0.1:"));
    assert_eq!(first.token.len(), 32);
    assert_ne!(first.token, second.token);
    let (status, page) = first.ask("GET /", "");
    assert_eq!(status, 200);
    assert!(page.starts_with("<!doctype html>"));
}

#[test]
fn every_route_needs_the_token() {
    let gui = Gui::start("");
    let wrong = "0".repeat(32);
    for route in ROUTES {
        for query in ["", "?token=", &format!("?token={wrong}"), &format!("?token={}", &gui.token[1..])] {
            let (status, text) = gui.request(&format!("{route}{query}"), &format!("Host: {}", gui.host), "");
            assert_eq!(status, 403, "{route}{query}");
            assert!(text.contains("token"), "{text}");
        }
    }
    assert_eq!(gui.connect(&wrong, &format!("http://{}", gui.host)).err(), Some(403));
}

#[test]
fn the_host_and_the_origin_must_be_the_servers_own() {
    let gui = Gui::start("");
    let (host, by_name) = (&gui.host, gui.host.replace("127.0.0.1", "localhost"));
    let refused = |headers: &str| {
        ROUTES.map(|route| gui.request(&format!("{route}?token={}", gui.token), headers, "").0 == 403)
    };
    assert_eq!(refused(&format!("Host: {by_name}\r\nOrigin: http://{by_name}")), [false; 9]);
    for foreign in [&gui.host.replace("127.0.0.1", "localhost.example"), "127.0.0.1", "127.0.0.1:1", ""] {
        assert_eq!(refused(&format!("Host: {foreign}")), [true; 9], "{foreign}");
    }
    for foreign in ["http://other.example", "null", "http://127.0.0.1:1", &format!("http://{host}.example")] {
        assert_eq!(refused(&format!("Host: {host}\r\nOrigin: {foreign}")), [true; 9], "{foreign}");
        assert_eq!(gui.connect(&gui.token, foreign).err(), Some(403), "{foreign}");
    }
}

#[test]
fn protocol_lines_are_relayed_but_nothing_else() {
    let gui = Gui::start("");
    assert_eq!(gui.engine().ask("query rules"), json!({"line": "response froglet"}));
    for line in ["setoption name Log File value notes.txt", "save notes.txt", "isready \nsave notes.txt"] {
        assert_failure(&gui.engine().ask(line), "the page may not send");
    }
}

#[test]
fn messages_and_files_are_bounded() {
    let gui = Gui::start("");
    let mut engine = gui.engine();
    // The header alone of a masked text frame of 64 KiB and one byte.
    engine.0.get_mut().write_all(&[0x81, 0xff, 0, 0, 0, 0, 0, 1, 0, 1, 1, 2, 3, 4]).unwrap();
    assert_failure(&engine.next(), "65536");
    assert_eq!(gui.ask("POST /open", &" ".repeat((16 << 20) + 1)).0, 413);
    let (_, listing) = gui.ask("POST /open", &"gy2/4/4/4\n".repeat(1001));
    let listing: Value = serde_json::from_str(&listing).unwrap();
    assert_eq!((listing["records"].as_array().unwrap().len(), &listing["more"]), (1000, &json!(true)));
}

#[test]
fn a_ninth_engine_waits_for_a_place() {
    let gui = Gui::start("");
    let ready = json!({"line": "readyok"});
    let mut engines: Vec<_> = (0..8).map(|_| gui.engine()).collect();
    assert!(engines.iter_mut().all(|engine| engine.ask("isready") == ready));
    assert_failure(&gui.engine().next(), "8 engines are running");
    engines.pop();
    eventually(|| {
        let mut engine = gui.engine();
        engine.0.send(Message::text("isready")).is_ok()
            && engine.0.read().is_ok_and(|reply| reply.to_string().contains("readyok"))
    });
}

#[test]
fn a_missing_engine_is_reported_to_the_page() {
    let gui = Gui::start("--engine no-such-froglet-engine");
    assert_failure(&gui.engine().next(), "cannot start engine no-such-froglet-engine");
}

#[test]
fn a_saved_game_gets_its_score_and_result_from_the_rules() {
    let gui = Gui::start("");
    let mut game = json!({"rules": "anti", "fen": "1g2/y1r1/gb2/4", "moves": ["a2a4c4c2a2"], "white": "no"});
    let (status, record) = gui.ask("POST /save", &game.to_string());
    assert_eq!(status, 200);
    froglet("verify", &record).success();
    let saved: Value = serde_json::from_str(&froglet("export --format jsonl", &record).success()).unwrap();
    assert_eq!(
        [&saved["score"], &saved["result"], &saved["white"]],
        [&json!([10, 0]), &json!("black"), &json!("no")]
    );

    game["moves"] = json!(["a2a3"]);
    let (status, cause) = gui.ask("POST /save", &game.to_string());
    assert_eq!(status, 422);
    assert!(cause.starts_with("move 1 'a2a3'"), "{cause}");
}

#[test]
fn a_forfeit_survives_saving_until_the_game_is_played_on() {
    let gui = Gui::start("");
    let record =
        "kind: game\nfen: gy2/4/4/4\nmoves: []\nscore: [0, 0]\nresult: black\ntermination: time\nround: 3\n";
    let mut game =
        serde_json::from_str::<Value>(&gui.ask("POST /open", record).1).unwrap()["records"][0].take();
    let (_, unchanged) = gui.ask("POST /save", &game.to_string());
    assert!(unchanged.contains("result: black\ntermination: time\n"), "{unchanged}");
    game["moves"] = json!(["a4c4"]);
    let (_, finished) = gui.ask("POST /save", &game.to_string());
    assert!(finished.contains("result: white\nround: 3\n"), "{finished}");
}

#[test]
fn a_bad_file_or_a_taken_port_is_refused_at_once() {
    assert!(froglet("gui --no-open no-such-file.yaml", "").failure(2).contains("no-such-file.yaml"));
    assert!(froglet("gui --no-open -", "gy2/3/4/4\n").failure(2).contains("row 2"));
    let gui = Gui::start("");
    let (_, port) = gui.host.split_once(':').unwrap();
    assert!(froglet(&format!("gui --no-open --port {port}"), "").failure(2).contains(port));
}

mod keeping {
    use super::*;

    const GAME: &str = "kind: game\nfen: gy2/4/4/4\nmoves: a4c4\n";

    fn put(id: &str, revision: u64, text: &str) -> Value {
        let item = json!({"revision": revision, "summary": "a\u{2028}b: ĉ", "state": {}, "text": text});
        json!({"ask": "put", "id": id, "item": item})
    }

    #[test]
    fn a_writing_that_has_not_seen_the_last_is_refused() {
        let gui = Gui::start("");
        let written = [(2, "early"), (1, "first"), (1, "rival"), (2, GAME), (0, "none"), (2, "late")]
            .map(|(revision, text)| gui.post("/store", put("firstgame", revision, text)));
        assert_eq!(written, [false, true, false, true, false, false]);
        assert_eq!(gui.post("/store", json!({"ask": "remove", "id": "firstgame", "revision": 1})), false);
        assert_eq!(gui.post("/store", json!({"ask": "get", "id": "firstgame"})), put("", 2, GAME)["item"]);
        froglet("verify", std::fs::read(gui.home.path().join("games/firstgame.yaml")).unwrap()).success();
    }

    #[test]
    fn an_id_can_name_no_other_place() {
        let gui = Gui::start("");
        let beside = gui.home.path().join("elsewhere");
        for id in ["../elsewhere", beside.to_str().unwrap(), "some.name", "", "nul"] {
            assert_eq!(gui.ask("POST /store", &put(id, 1, GAME).to_string()).0, 422, "{id}");
        }
        assert_eq!(std::fs::read_dir(gui.home.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_malformed_call_is_refused_with_its_cause() {
        let gui = Gui::start("");
        let write = |nodes: Value, end: usize| json!({"ask": "write", "game": {"source": GAME, "nodes": nodes, "end": end}});
        for (call, cause) in [
            (json!({"ask": "enter", "rules": "froglet", "fen": "gy2/4/4/4", "route": ["r18"]}), "r18"),
            (json!({"ask": "compose", "kind": "capture", "level": 11, "seed": 1}), "level"),
            (write(json!([]), 0), "no such node"),
            (write(json!([{"step": [5, "a4c4"], "comment": ""}]), 0), "no such node"),
            (write(json!([{"step": null, "comment": "long ".repeat(60_000)}]), 0), "256 KiB"),
        ] {
            let (status, text) = gui.ask("POST /call", &call.to_string());
            assert!(status == 422 && text.contains(cause), "{status} {text}");
        }
    }
}

#[cfg(unix)]
mod lifetimes {
    use std::process::Command;

    use super::*;
    use crate::common::run;

    /// An engine that says its process id, and then heeds neither `quit` nor the end of its input.
    const STUBBORN: &str = r#"--engine "sh -c 'echo $$; exec sleep 600'""#;

    fn signal(name: &str, pid: &str) -> bool {
        run(Command::new("sh").args(["-c", &format!("kill -{name} {pid}")]), "").code == Some(0)
    }

    fn running_pid(engine: &mut Engine) -> String {
        let pid = engine.next()["line"].as_str().unwrap().to_owned();
        assert!(signal("0", &pid));
        pid
    }

    #[test]
    fn an_engine_ends_with_its_connection() {
        let gui = Gui::start(STUBBORN);
        let mut engine = gui.engine();
        let pid = running_pid(&mut engine);
        drop(engine);
        eventually(|| !signal("0", &pid));
    }

    #[test]
    fn no_engine_outlives_the_server() {
        for name in ["INT", "TERM", "HUP"] {
            let mut gui = Gui::start(STUBBORN);
            let mut engines = [gui.engine(), gui.engine()];
            let pids = engines.each_mut().map(running_pid);
            assert!(signal(name, &gui.process.id().to_string()));
            assert!(gui.process.wait().unwrap().success());
            assert!(pids.iter().all(|pid| !signal("0", pid)), "after SIG{name}");
        }
    }

    #[test]
    fn a_crash_is_reported_with_the_engines_last_words() {
        let gui = Gui::start(r#"--engine "sh -c 'echo out of frogs >&2; exit 3'""#);
        assert_failure(&gui.engine().next(), "the engine exited, saying out of frogs");
    }
}
