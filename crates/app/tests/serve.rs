//! Starts the real program as a server: its address, its port, its token and its browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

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
        let child = command.spawn().unwrap();
        let mut server = Server { child, address: String::new(), token: String::new() };
        let url = first_line(server.child.stdout.take().unwrap());
        let (address, token) = url.strip_prefix("http://").unwrap().split_once("/?token=").unwrap();
        (server.address, server.token) = (address.to_owned(), token.to_owned());
        server
    }

    fn ask(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let form = "Content-Type: application/x-www-form-urlencoded";
        write!(stream, "{request} HTTP/1.0\r\nHost: {}\r\n{form}\r\n\r\n", self.address).unwrap();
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
fn a_second_server_finds_another_port_and_the_same_owner() {
    let home = tempfile::tempdir().unwrap();
    let servers = [(); 2].map(|()| Server::start(&mut wuziqi(home.path(), &["serve"])));
    assert_ne!(servers[0].address, servers[1].address);
    assert_eq!(servers[0].token, servers[1].token);
    for server in &servers {
        assert!(server.address.starts_with("127.0.0.1:"));
        assert!(server.knows_its_owner());
    }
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
fn with_a_desktop_the_bare_command_opens_its_address() {
    use std::fs;

    // The stand-in browser passes on its argument through a pipe, which the test can wait on.
    let home = tempfile::tempdir().unwrap();
    let (script, pipe) = (home.path().join("browser.sh"), home.path().join("opened"));
    fs::write(&script, r#"printf %s "$1" > "$WUZIQI_HOME/opened""#).unwrap();
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let browser = format!("sh {} %s", script.display());

    let server =
        Server::start(wuziqi(home.path(), &[]).env("DISPLAY", ":0").env("BROWSER", browser));
    let url = format!("http://{}/?token={}", server.address, server.token);
    assert_eq!(fs::read_to_string(pipe).unwrap(), url);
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

    assert!(Command::new("kill").arg(server.child.id().to_string()).status().unwrap().success());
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
