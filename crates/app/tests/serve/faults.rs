//! Plays and writes on a real server through locks, a full disk and kills, and then looks for all
//! that it said was saved.

use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};

use rlimit::{INFINITY, Resource, prlimit};
use rusqlite::Connection;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Message, WebSocket};

use super::{Server, wuziqi};

const STEPS: usize = 120;

struct Page(WebSocket<TcpStream>);

impl Page {
    fn open(server: &Server, path: &str) -> Page {
        let url = format!("ws://{}/api/v1{path}", server.address).parse().unwrap();
        let request = ClientRequestBuilder::new(url)
            .with_header("Authorization", format!("Bearer {}", server.token));
        let stream = TcpStream::connect(&server.address).unwrap();
        stream.set_nodelay(true).unwrap();
        Page(tungstenite::client(request, stream).unwrap().0)
    }

    fn tell(&mut self, command: &Value) {
        self.0.send(Message::text(command.to_string())).unwrap();
    }

    fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Message::Text(json) = self.0.read().unwrap() {
                let message: Value = serde_json::from_str(&json).unwrap();
                assert!(message["reason"].is_null(), "{message}");
                if is_wanted(&message) {
                    return message;
                }
            }
        }
    }
}

/// One run of the server, with a game and a study under way. Each is known by a number.
struct Run {
    server: Server,
    table: Page,
    study: Page,
    number: usize,
    moves: Vec<String>,
    comment: String,
    lock: Option<Connection>,
    is_full: bool,
}

/// Texts that an export must contain: those that were on a screen, and those called saved.
#[derive(Default)]
struct Promises {
    shown: Vec<String>,
    saved: Vec<String>,
    games: usize,
    /// How many moves were shown as not saved.
    failures: usize,
}

impl Run {
    fn start(home: &Path, number: usize) -> Run {
        // A write past the limit on a file's size then fails, as on a full disk, and does not kill.
        let script = "trap '' XFSZ; exec \"$0\" serve --port 0";
        let mut command = Command::new("sh");
        command.args(["-c", script, env!("CARGO_BIN_EXE_wuziqi")]).env("WUZIQI_HOME", home);
        let server = Server::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let bearer = format!("Authorization: Bearer {}", server.token);
        let made = server.ask_with("POST /tables", &bearer, "opponent=friend");
        let path = made.lines().find_map(|line| line.strip_prefix("location: ")).unwrap();
        let [table, study] =
            [path, "/analyse"].map(|path| Page::open(&server, &format!("{path}/socket")));
        let (moves, comment) = (Vec::new(), format!("run {number}:"));
        Run { server, table, study, number, moves, comment, lock: None, is_full: false }
    }

    /// A game begins on a point of its own, and is too short for a five.
    fn play(&mut self, promises: &mut Promises) {
        if self.moves.len() == 5 {
            self.table.tell(&json!({ "type": "play-again" }));
            self.moves.clear();
        }
        promises.games += usize::from(self.moves.is_empty());
        let column = |index: usize| char::from(b'a' + (index % 15) as u8);
        let point = match self.moves.len() {
            0 => format!("{}{}", column(promises.games), 2 + promises.games / 15),
            count => format!("{}1", column(count)),
        };
        self.table.tell(&json!({ "type": "place", "point": point }));
        self.moves.push(point.clone());
        let shown = self.table.until(|it| {
            it["snapshot"]["moves"]
                .as_array()
                .unwrap()
                .last()
                .is_some_and(|it| it["played"] == point)
        });
        let is_saved = shown["snapshot"]["unsaved"].is_null();
        promises.failures += usize::from(!is_saved);
        promises.note(format!("\n{}", self.moves.concat()), is_saved);
    }

    fn write(&mut self, promises: &mut Promises, waits: bool) {
        self.comment += &format!(" {}", promises.shown.len());
        self.study.tell(&json!({ "type": "comment", "moves": [], "text": self.comment }));
        let is_settled =
            |words: &Value| !waits || words["is_saved"] == true || words["is_unsaved"] == true;
        let shown = self.study.until(|it| {
            it["study"]["comment"] == self.comment && is_settled(&it["study"]["words"])
        });
        promises.note(self.comment.clone(), shown["study"]["words"]["is_saved"] == true);
    }

    fn set_full(&mut self, is_full: bool) {
        let limit = (if is_full { 0 } else { INFINITY }, INFINITY);
        prlimit(self.server.child.id() as i32, Resource::FSIZE, Some(limit), None).unwrap();
        self.is_full = is_full;
    }
}

impl Promises {
    fn note(&mut self, text: String, is_saved: bool) {
        if is_saved {
            self.saved.push(text.clone());
        }
        self.shown.push(text);
    }

    #[track_caller]
    fn check(&self, home: &Path, seed: u64) {
        let export =
            |format| wuziqi(home, &["games", "export", "--to", format]).output().unwrap().stdout;
        let library =
            String::from_utf8([b"\n".into(), export("moves"), export("sgf")].concat()).unwrap();
        for text in &self.saved {
            assert!(library.contains(text), "seed {seed} has lost {text:?}:\n{library}");
        }
    }
}

fn lock(home: &Path) -> Connection {
    let connection = Connection::open(home.join("library.sqlite")).unwrap();
    connection.execute_batch("BEGIN IMMEDIATE").unwrap();
    connection
}

#[test]
fn every_acknowledged_change_outlasts_locks_a_full_disk_and_kills() {
    for seed in [1, 2] {
        let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(seed));
        let (home, mut promises) = (folder.path(), Promises::default());
        let mut run = Run::start(home, 0);
        for step in 1..=STEPS {
            match if step == STEPS { 0 } else { random.u8(0..30) } {
                ending @ (0 | 1) => {
                    // A server that is stopped with its library in order saves all that it showed.
                    if ending == 0 {
                        run.lock = None;
                        run.set_full(false);
                        run.server.signal("-TERM");
                        assert!(run.server.child.wait().unwrap().success());
                        promises.saved.append(&mut promises.shown);
                    }
                    let number = run.number + 1;
                    drop(run);
                    promises.check(home, seed);
                    promises.shown.clear();
                    run = Run::start(home, number);
                }
                2 => run.lock = run.lock.is_none().then(|| lock(home)),
                3 | 4 => run.set_full(!run.is_full),
                5..15 => run.write(&mut promises, random.bool()),
                _ => run.play(&mut promises),
            }
        }
        assert!(
            promises.failures > 5 && promises.saved.len() > STEPS / 2,
            "seed {seed} tests too little"
        );
    }
}

#[test]
fn comments_that_were_sent_just_before_a_stop_are_saved() {
    let home = tempfile::tempdir().unwrap();
    for number in 0..5 {
        let mut run = Run::start(home.path(), number);
        run.study.until(|_| true);
        let texts = ["one", "two", "three"].map(|word| format!("{number} {word}"));
        for text in &texts {
            run.study.tell(&json!({ "type": "comment", "moves": [], "text": text }));
        }
        run.server.signal("-TERM");
        assert!(run.server.child.wait().unwrap().success());
        Promises { saved: texts[2..].into(), ..Promises::default() }.check(home.path(), 0);
    }
}
