//! `wuziqi serve`: the browser game on this machine's loopback address.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::process::ExitCode;
use std::{env, thread};

use anyhow::Context;

use super::data::{self, SaveFlag};
use super::warn;
use crate::host::Host;
use crate::signals::Signals;
use crate::text::{Language, Text};
use crate::web::{self, Token};

/// A browser keeps bookmarks and settings by port, so the same one is tried first each time.
const DEFAULT_PORT: u16 = 7555;
const ANY_FREE_PORT: u16 = 0;

#[derive(clap::Args, Default)]
pub struct Args {
    /// The port on 127.0.0.1; 0 takes any free one [default: 7555, or any if that is busy]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[command(flatten)]
    save: SaveFlag,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    serve(args, |_, _| {})
}

/// Serves the game and opens it in the browser.
pub fn run_and_open() -> anyhow::Result<ExitCode> {
    serve(&Args::default(), |url, text| {
        // Some browsers do not return until they are closed.
        thread::spawn(move || {
            if webbrowser::open(&url).is_err() {
                warn(text.get("serve-no-browser"));
            }
        });
    })
}

/// Whether a browser that we opened would appear in front of the person at this terminal.
pub fn has_desktop() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(windows, target_os = "macos")) {
        !is_set("SSH_CONNECTION")
    } else {
        is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
    }
}

fn serve(args: &Args, on_listening: impl FnOnce(String, Text)) -> anyhow::Result<ExitCode> {
    let text = Text::new(Language::of_system());
    let listener = listen(args.port)?;
    let owner = if args.save.no_save { Token::random() } else { owner_token(text) };
    let library = args.save.library()?;
    data::report_trouble(&library, text);
    let host = Host::with_library(thread::available_parallelism().map_or(1, usize::from), library)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let mut signals = runtime.block_on(async { Signals::listen() })?;

    let url = format!("http://{}/?token={owner}", listener.local_addr()?);
    writeln!(io::stdout(), "{url}")?;
    warn(text.get("serve-running"));
    on_listening(url, text);

    listener.set_nonblocking(true)?;
    runtime.block_on(async {
        web::serve(tokio::net::TcpListener::from_std(listener)?, host, owner, signals.received())
            .await
    })?;
    Ok(ExitCode::SUCCESS)
}

fn listen(port: Option<u16>) -> anyhow::Result<TcpListener> {
    let bind = |port| {
        TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on 127.0.0.1 port {port}"))
    };
    match port {
        Some(port) => bind(port),
        None => bind(DEFAULT_PORT).or_else(|_| bind(ANY_FREE_PORT)),
    }
}

/// A data folder that cannot be used is no reason not to play: the token then lasts for this run.
fn owner_token(text: Text) -> Token {
    let stored = data::folder()
        .and_then(|folder| Token::of_owner(&folder).with_context(|| folder.display().to_string()));
    stored.unwrap_or_else(|error| {
        warn(text.with("serve-token-not-kept", [("cause", format!("{error:#}").into())]));
        Token::random()
    })
}
