//! Starts the real program as a server: its address, its port, its token and its browser.

#[cfg(target_os = "linux")]
mod faults;

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

fn wuziqi(home: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wuziqi"));
    command.args(args).env("WUZIQI_HOME", home).env("LC_ALL", "en_US.UTF-8").env_remove("LANGUAGE");
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn first_line(output: impl Read) -> String {
    BufReader::new(output).lines().next().unwrap().unwrap()
}

/// A running server, stopped when it is dropped.
struct Server {
    child: Child,
    address: String,
    token: String,
}

impl Server {
    fn start(command: &mut Command) -> Server {
        Server::of(command.spawn().unwrap())
    }

    fn of(child: Child) -> Server {
        let mut server = Server { child, address: String::new(), token: String::new() };
        let url = first_line(server.child.stdout.take().unwrap());
        let (address, token) = url.strip_prefix("http://").unwrap().split_once("/?token=").unwrap();
        (server.address, server.token) = (address.to_owned(), token.to_owned());
        server
    }

    fn url(&self) -> String {
        format!("http://{}/?token={}", self.address, self.token)
    }

    #[cfg(unix)]
    fn signal(&self, flag: &str) {
        let sent = Command::new("kill").args([flag, &self.child.id().to_string()]).status();
        assert!(sent.unwrap().success());
    }

    fn ask(&self, request: &str) -> String {
        self.ask_with(request, "Accept: */*", "")
    }

    fn ask_with(&self, request: &str, header: &str, form: &str) -> String {
        let (mut stream, length) = (TcpStream::connect(&self.address).unwrap(), form.len());
        let about =
            format!("Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {length}");
        let head = format!("{request} HTTP/1.0\r\nHost: {}\r\n{header}\r\n{about}", self.address);
        write!(stream, "{head}\r\n\r\n{form}").unwrap();
        std::io::read_to_string(stream).unwrap()
    }

    /// Whether the printed address makes a browser the owner's.
    fn knows_its_owner(&self) -> bool {
        let token = &self.token;
        self.ask(&format!("GET /?token={token}")).contains(&format!("wuziqi_owner={token}"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_server_on_another_library_or_none_finds_another_port() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let starts = [(0, &["serve"][..]), (1, &["serve"]), (0, &["serve", "--no-save"])];
    let servers = starts.map(|(home, flags)| Server::start(&mut wuziqi(homes[home].path(), flags)));
    assert_eq!(servers.iter().map(|server| &server.address).collect::<HashSet<_>>().len(), 3);
    for server in &servers {
        assert!(server.address.starts_with("127.0.0.1:"));
        assert!(server.knows_its_owner());
    }
}

#[test]
fn a_second_start_leads_to_the_first_and_names_the_flags_that_it_cannot_honour() {
    let home = tempfile::tempdir().unwrap();
    let first = Server::start(&mut wuziqi(home.path(), &["serve", "--port", "0", "--log", "off"]));
    let port = first.address.rsplit(':').next().unwrap();
    let same = format!("serve --host localhost --port {port} --log off --max-rate 50");
    for (flags, code, said) in [
        ("serve", 0, "already running"),
        ("serve --port 0", 0, "already running"),
        (&same, 0, "already running"),
        ("serve --port 9 --log off", 1, "not with --port 9."),
        ("serve --host 127.0.0.2 --max-rooms 5", 1, "not with --host 127.0.0.2 --max-rooms 5."),
    ] {
        let second = wuziqi(home.path(), &Vec::from_iter(flags.split(' '))).output().unwrap();
        let complaint = String::from_utf8_lossy(&second.stderr);
        assert_eq!(
            (second.status.code(), complaint.contains(said)),
            (Some(code), true),
            "{complaint}"
        );
        assert_eq!(first_line(&second.stdout[..]), first.url());
    }
    assert!(first.knows_its_owner());
}

#[test]
fn servers_that_start_together_after_a_kill_agree_on_one() {
    let home = tempfile::tempdir().unwrap();
    let command = || wuziqi(home.path(), &["serve", "--port", "0"]);
    let token = Server::start(&mut command()).token.clone();
    let servers = [(); 4].map(|()| command().spawn().unwrap()).map(Server::of);
    for server in &servers {
        assert_eq!((&server.address, &server.token), (&servers[0].address, &token));
    }
    assert!(servers[0].knows_its_owner());
}

#[test]
fn the_token_and_the_lock_reach_a_folder_that_becomes_usable() {
    let parent = tempfile::tempdir().unwrap();
    let (obstacle, home) = (parent.path().join("disk"), parent.path().join("disk/home"));
    fs::write(&obstacle, "").unwrap();
    let command = || wuziqi(&home, &["serve", "--port", "0"]);
    let first = Server::start(&mut command());
    fs::remove_file(obstacle).unwrap();
    let is_claimed = || {
        thread::sleep(Duration::from_millis(50));
        home.join("server.json").exists() && home.join("owner-token").exists()
    };
    assert!((0..2400).any(|_| is_claimed()));
    assert_eq!(Server::start(&mut command()).url(), first.url());
    let token = first.token.clone();
    drop(first);
    assert_eq!(Server::start(&mut command()).token, token);
}

#[cfg(target_os = "linux")]
#[test]
fn a_hang_up_stops_the_server_in_order_unless_it_was_ignored_at_the_start() {
    let home = tempfile::tempdir().unwrap();
    let start = |wrapper: &[&str]| {
        let mut command = Command::new(wrapper[0]);
        command.args(&wrapper[1..]).args([env!("CARGO_BIN_EXE_wuziqi"), "serve", "--port", "0"]);
        command.env("WUZIQI_HOME", home.path()).stdin(Stdio::null());
        Server::start(command.stdout(Stdio::piped()).stderr(Stdio::piped()))
    };
    // The tests themselves may be running under `nohup`.
    let mut server = start(&["env", "--default-signal=HUP"]);
    server.signal("-HUP");
    assert!(server.child.wait().unwrap().success());

    let mut server = start(&["nohup"]);
    server.signal("-HUP");
    assert!((0..5).all(|_| server.knows_its_owner()));
    server.signal("-TERM");
    assert!(server.child.wait().unwrap().success());
}

#[test]
fn a_busy_port_that_was_asked_for_is_an_error() {
    let home = tempfile::tempdir().unwrap();
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = wuziqi(home.path(), &["serve", "--port", &port]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("port {port}")));
}

#[test]
fn an_unusable_data_folder_is_reported_and_play_goes_on() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut server = Server::start(&mut wuziqi(not_a_folder.path(), &["serve", "--port", "0"]));
    assert!(server.knows_its_owner());
    let warning = first_line(server.child.stderr.take().unwrap());
    assert!(warning.contains(not_a_folder.path().to_str().unwrap()));
}

#[cfg(target_os = "linux")]
#[test]
fn with_a_desktop_the_bare_command_opens_its_address_or_that_of_the_running_server() {
    // The stand-in browser passes on its argument through a pipe, which the test can wait on.
    let home = tempfile::tempdir().unwrap();
    let (script, pipe) = (home.path().join("browser.sh"), home.path().join("opened"));
    fs::write(&script, r#"printf %s "$1" > "$WUZIQI_HOME/opened""#).unwrap();
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let browser = format!("sh {} %s", script.display());

    let start =
        || Server::start(wuziqi(home.path(), &[]).env("DISPLAY", ":0").env("BROWSER", &browser));
    let first = start();
    assert_eq!(fs::read_to_string(&pipe).unwrap(), first.url());
    let mut second = start();
    assert_eq!(fs::read_to_string(&pipe).unwrap(), first.url());
    assert!(second.child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn a_stopped_server_exits_cleanly_and_its_log_holds_no_secret() {
    let home = tempfile::tempdir().unwrap();
    let flags = ["serve", "--port", "0", "--log", "json"];
    let mut server = Server::start(&mut wuziqi(home.path(), &flags));
    assert!(server.knows_its_owner());
    let made = server.ask("POST /rooms");
    let room = made.lines().find_map(|line| line.strip_prefix("location: ")).unwrap();
    assert!(server.ask(&format!("GET {room}")).contains(room));

    server.signal("-TERM");
    assert!(server.child.wait().unwrap().success());
    let log = std::io::read_to_string(server.child.stderr.take().unwrap()).unwrap();
    let events: Vec<serde_json::Value> =
        log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(events.iter().any(|event| event["route"] == "/rooms/{id}"));
    assert!(
        log.split(|letter: char| !letter.is_ascii_hexdigit()).all(|run| run.len() < 16),
        "{log}"
    );
    assert!(!home.path().join("library.sqlite-wal").exists());
}

#[test]
fn joining_a_room_that_is_not_there_says_so() {
    let home = tempfile::tempdir().unwrap();
    let server = Server::start(&mut wuziqi(home.path(), &["serve", "--port", "0"]));
    let link = format!("http://{}/rooms/0123", server.address);
    let output = wuziqi(home.path(), &["join", &link]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no such room"));
}
