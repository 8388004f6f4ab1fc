//! `wuziqi serve`: the browser game, for this machine or for others too.

use std::env;
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::thread::{self, JoinHandle};

use anyhow::{Context, bail, ensure};
use clap::parser::ValueSource::{self, CommandLine, DefaultValue};
use tokio::net::TcpListener;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_service::Service;
use wuziqi_service::engine::Pool;

use super::data::{self, SaveFlag};
use super::given_flags::{Flags, flags_from};
use super::instance::{self, Note, Start};
use super::log::Log;
use super::warn;
use crate::language::system_language;
use crate::priority::lower_priority;
use crate::server::{self, Addresses, Limits, PublicUrl, Setup};
use crate::signals::Signals;

/// A browser keeps bookmarks and settings by port, so the same one is tried first each time.
const DEFAULT_PORT: u16 = 7555;
const ANY_FREE_PORT: u16 = 0;

#[derive(clap::Args, Default)]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets other machines in [default: 127.0.0.1]
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    host: Option<IpAddr>,
    /// The port; 0 takes any free one [default: 7555, or any if that is busy]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Where people reach the server through a proxy, such as https://play.example.org
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// The log on standard error [default: text with --host or --public-url, or else off]
    #[arg(long, value_name = "FORMAT")]
    log: Option<Log>,
    /// How many searches run at once [default: one for each core]
    #[arg(long, value_name = "N")]
    engine_threads: Option<NonZeroUsize>,
    #[command(flatten)]
    save: SaveFlag,
    #[command(flatten)]
    limits: Limits,
}

impl Args {
    fn is_shared(&self) -> bool {
        self.host.is_some() || self.public_url.is_some()
    }

    /// The flags as text, with a host and a port in one spelling. Any port will do for port 0.
    fn flags(&self, sources: &[ValueSource], host: Option<IpAddr>, port: Option<u16>) -> Flags {
        let mut flags = flags_from::<Args>(sources);
        let spelled = [
            ("host", host.map(|host| host.to_string())),
            ("port", port.filter(|&port| port != ANY_FREE_PORT).map(|port| port.to_string())),
            ("public-url", self.public_url.as_ref().map(ToString::to_string)),
        ];
        for (name, value) in spelled {
            flags.remove(name);
            flags.extend(value.map(|value| (name.to_owned(), value)));
        }
        flags
    }
}

fn address(text: &str) -> Result<IpAddr, &'static str> {
    let text = if text.eq_ignore_ascii_case("localhost") { "127.0.0.1" } else { text };
    text.trim_matches(['[', ']']).parse().or(Err("write an IP address, such as 0.0.0.0"))
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    serve(args, |_, _| None)
}

/// Serves the game and opens it in the browser.
pub fn run_and_open() -> anyhow::Result<ExitCode> {
    serve(&Args::default(), |url, text| {
        // Some browsers do not return until they are closed.
        Some(thread::spawn(move || {
            if webbrowser::open(&url).is_err() {
                warn(tr!(text, "serve-no-browser"));
            }
        }))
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

/// Starts a server, or leads to the one that has the library. `open` is given the address.
fn serve(
    args: &Args,
    open: impl FnOnce(String, Text) -> Option<JoinHandle<()>>,
) -> anyhow::Result<ExitCode> {
    let text = Text::new(system_language());
    let claim = match data::folder().ok().filter(|_| !args.save.no_save).map(instance::start) {
        None => None,
        Some(Start::First(claim)) => Some(claim),
        Some(Start::Unreachable) => bail!(tr!(text, "serve-other-unreachable")),
        Some(Start::Second(first)) => {
            lead_to(&first, args, text)?;
            let _ = open(first.url, text).map(JoinHandle::join);
            return Ok(ExitCode::SUCCESS);
        }
    };
    // All but the sockets' own thread are for imports, exports and the like.
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let runtime = runtime.enable_all().on_thread_start(lower_priority).build()?;
    let (mut signals, listener) =
        runtime.block_on(async { anyhow::Ok((Signals::listen()?, listen(args)?)) })?;
    // Without this there are too few files for a thousand sockets. With too few, serve fewer.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    args.log.unwrap_or(if args.is_shared() { Log::Text } else { Log::Off }).start();

    let (owner, library) = (data::owner_token(&args.save, text), args.save.library()?);
    let threads = args.engine_threads.or(thread::available_parallelism().ok());
    let service = Service::new(
        Pool::with_threads(threads.map_or(1, usize::from), lower_priority)?,
        library.clone(),
    )
    .with_engines(super::engines::others(Default::default()));
    let addresses = Addresses::new(listener.local_addr()?, args.public_url.clone());

    let url = format!("http://{}/?token={owner}", addresses.local_address());
    let flags = args.flags(
        &[CommandLine, DefaultValue],
        Some(addresses.bound.ip()),
        Some(addresses.bound.port()),
    );
    let note = Note { address: addresses.local_address(), url: url.clone(), flags };
    // Dropped last, so that the next server finds the library closed.
    let _held = claim.map(|claim| claim.hold(owner, note)).transpose()?;
    writeln!(io::stdout(), "{url}")?;
    if !matches!(args.log, Some(Log::Json)) {
        warn(tr!(text, "serve-running"));
        for origin in addresses.shared_origins() {
            warn(tr!(text, "serve-shared", origin = origin));
        }
    }
    open(url, text);

    let setup = Setup { service, owner, addresses, limits: args.limits };
    let ending = data::losing_nothing(&library, text, || {
        runtime.block_on(server::serve(listener, setup, signals.received()));
        Ok(())
    });
    runtime.shutdown_background();
    drop(library);
    ending
}

/// Prints the running server's address. It is an error if that server is not what was asked for.
fn lead_to(first: &Note, args: &Args, text: Text) -> anyhow::Result<()> {
    writeln!(io::stdout(), "{}", first.url)?;
    let asked = args.flags(&[CommandLine], args.host, args.port);
    let unmet = asked.iter().filter(|&(name, value)| first.flags.get(name) != Some(value));
    let unmet: Vec<_> = unmet.map(|(name, value)| format!("--{name} {value}")).collect();
    ensure!(unmet.is_empty(), tr!(text, "serve-other-flags", flags = unmet.join(" ")));
    warn(tr!(text, "serve-already-running"));
    Ok(())
}

/// Links that have been given out need the same port again, so only a private server takes another.
fn listen(args: &Args) -> anyhow::Result<TcpListener> {
    let ip = args.host.unwrap_or(Ipv4Addr::LOCALHOST.into());
    let bind = |port| {
        server::bind((ip, port).into())
            .with_context(|| format!("cannot listen on {ip} port {port}"))
    };
    match args.port {
        None if !args.is_shared() => bind(DEFAULT_PORT).or_else(|_| bind(ANY_FREE_PORT)),
        port => bind(port.unwrap_or(DEFAULT_PORT)),
    }
}
