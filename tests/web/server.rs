//! `froglet gui` as a browser, or something pretending to be one, meets it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::{HandshakeError, Message, WebSocket};

use crate::common::{command, froglet};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

const ROUTES: [&str; 6] =
    ["GET /", "GET /froglet", "GET /bot", "POST /call", "POST /store", "GET /favicon.ico"];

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
        Self::spawn(command(&format!("gui --no-open {arguments}")))
    }

    fn spawn(mut command: Command) -> Self {
        let home = TempDir::new().unwrap();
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
    fn connect(&self, route: &str, token: &str, origin: &str) -> Result<Engine, u16> {
        let mut request = format!("ws://{}{route}?token={token}", self.host).into_client_request().unwrap();
        request.headers_mut().insert("Origin", origin.parse().unwrap());
        match tungstenite::client(request, self.stream()) {
            Ok((socket, _)) => Ok(Engine(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(answer))) => Err(answer.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    fn engine(&self) -> Engine {
        self.connect("/froglet", &self.token, &format!("http://{}", self.host)).unwrap()
    }

    fn bot(&self) -> Engine {
        self.connect("/bot", &self.token, &format!("http://{}", self.host)).unwrap()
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

    /// The value of the next message that has this key.
    fn next_with(&mut self, key: &str) -> String {
        loop {
            if let Some(text) = self.next()[key].as_str() {
                return text.to_owned();
            }
        }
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
    assert_eq!(gui.connect("/froglet", &wrong, &format!("http://{}", gui.host)).err(), Some(403));
}

#[test]
fn the_host_and_the_origin_must_be_the_servers_own() {
    let gui = Gui::start("");
    let (host, by_name) = (&gui.host, gui.host.replace("127.0.0.1", "localhost"));
    let refused = |headers: &str| {
        ROUTES.map(|route| gui.request(&format!("{route}?token={}", gui.token), headers, "").0 == 403)
    };
    assert_eq!(refused(&format!("Host: {by_name}\r\nOrigin: http://{by_name}")), [false; 6]);
    for foreign in [&gui.host.replace("127.0.0.1", "localhost.example"), "127.0.0.1", "127.0.0.1:1", ""] {
        assert_eq!(refused(&format!("Host: {foreign}")), [true; 6], "{foreign}");
    }
    for foreign in ["http://other.example", "null", "http://127.0.0.1:1", &format!("http://{host}.example")] {
        assert_eq!(refused(&format!("Host: {host}\r\nOrigin: {foreign}")), [true; 6], "{foreign}");
        assert_eq!(gui.connect("/froglet", &gui.token, foreign).err(), Some(403), "{foreign}");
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
    let listing =
        gui.post("/call", json!({"ask": "list", "rules": "froglet", "bytes": "gy2/4/4/4\n".repeat(1001)}));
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
fn a_missing_bot_is_reported_without_its_command_line() {
    let gui = Gui::start("--engine '/private/bot --key secret'");
    assert_eq!(gui.bot().next(), json!({"failure": "its program was not found"}));
    let (_, page) = gui.ask("GET /", "");
    assert!(!page.contains("/private") && !page.contains("--key"));
}

#[test]
fn every_switch_and_preset_has_words() {
    let page = froglet("gui --static-page", "").success();
    let variants = &super::export::page_data(&page)["variants"];
    let switches = variants["switches"].as_array().unwrap().iter().map(|name| ("switch", name));
    let presets = variants["presets"].as_array().unwrap().iter().map(|preset| ("variant", &preset[0]));
    let keys = switches.chain(presets).map(|(group, name)| format!("gui.{group}.{}", name.as_str().unwrap()));
    let keys = Vec::from_iter(keys);
    assert!(keys.contains(&"gui.switch.wrap".to_owned()));
    for key in keys {
        assert!(page.contains(&format!("\"{key}\":")), "src/gui/languages lacks {key}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_is_given_an_address_that_works_once_and_has_no_token() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let folder = TempDir::new().unwrap();
    let opener = folder.path().join("xdg-open");
    fs::write(&opener, "#!/bin/sh\necho \"$@\" > \"$0.arguments\"\n").unwrap();
    fs::set_permissions(&opener, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = command("gui");
    command.env("PATH", folder.path());
    let gui = Gui::spawn(command);
    let arguments = || fs::read_to_string(opener.with_extension("arguments")).unwrap_or_default();
    eventually(|| arguments().ends_with('\n'));
    assert!(!arguments().contains(&gui.token));

    let request = format!("GET {}", arguments().trim().split_once(&gui.host).unwrap().1);
    let status = || gui.request(&request, &format!("Host: {}", gui.host), "").0;
    assert_eq!([status(), status()], [303, 403]);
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
    fn a_file_that_the_board_did_not_write_is_only_read() {
        let gui = Gui::start("");
        let file = gui.home.path().join("games/tournament.yaml");
        std::fs::write(&file, GAME).unwrap();
        assert_eq!(gui.post("/store", json!({"ask": "get", "id": "tournament"})), json!({"text": GAME}));
        assert_eq!(gui.post("/store", put("tournament", 1, "other")), false);
        assert_eq!(gui.post("/store", json!({"ask": "remove", "id": "tournament", "revision": 0})), false);
        assert_eq!(std::fs::read_to_string(file).unwrap(), GAME);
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
    use super::*;
    use crate::common::run;

    /// An engine that says its process id, and then heeds neither `quit` nor the end of its input.
    const STUBBORN: &str = r#"--engine "sh -c 'echo $$; exec sleep 600'""#;

    fn signal(name: &str, pid: &str) -> bool {
        run(Command::new("sh").args(["-c", &format!("kill -{name} {pid}")]), "").code == Some(0)
    }

    fn running_pid(engine: &mut Engine) -> String {
        let pid = loop {
            if let Some((_, pid)) = engine.next_with("traffic").split_once("< ") {
                break pid.to_owned();
            }
        };
        assert!(signal("0", &pid));
        pid
    }

    #[test]
    fn an_engine_ends_with_its_connection() {
        let gui = Gui::start(STUBBORN);
        let mut engine = gui.bot();
        let pid = running_pid(&mut engine);
        drop(engine);
        eventually(|| !signal("0", &pid));
    }

    #[test]
    fn no_engine_outlives_the_server() {
        for name in ["INT", "TERM", "HUP"] {
            let mut gui = Gui::start(STUBBORN);
            let mut engines = [gui.bot(), gui.bot()];
            let pids = engines.each_mut().map(running_pid);
            assert!(signal(name, &gui.process.id().to_string()));
            assert!(gui.process.wait().unwrap().success());
            assert!(pids.iter().all(|pid| !signal("0", pid)), "after SIG{name}");
        }
    }

    #[test]
    fn a_crash_is_reported_with_the_engines_last_words() {
        let gui = Gui::start(r#"--engine "sh -c 'echo out of frogs >&2; exit 3'""#);
        let failure = gui.bot().next_with("failure");
        assert!(failure.ends_with(")\nout of frogs"), "{failure}");
    }
}
