//! `cargo xtask`: builds the offline app and the release archives.

mod dist;
mod serve;
mod site;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Writes the offline app to target/site, as files for any static host
    Site {
        /// Also serves it to this machine
        #[arg(long)]
        serve: bool,
        /// The port for that; 0 takes any free one
        #[arg(long, default_value_t = 7556, requires = "serve")]
        port: u16,
    },
    /// Packs wuziqi and pbrain-wuziqi into an archive in target/dist
    Dist {
        /// Such as x86_64-pc-windows-gnu [default: this machine's]
        #[arg(long, value_name = "TRIPLE")]
        target: Option<String>,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    let target = std::path::absolute(
        env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), PathBuf::from),
    )?;
    env::set_current_dir(root())?;
    match task {
        Task::Site { serve, port } => {
            let folder = site::build(&target)?;
            println!("{}", folder.display());
            if serve { serve::serve(&folder, port) } else { Ok(()) }
        }
        Task::Dist { target: triple } => {
            println!("{}", dist::pack(&target, triple)?.display());
            Ok(())
        }
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the workspace")
}

fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {name}"))?;
    ensure!(status.success(), "{name} failed");
    Ok(())
}

/// What rustc prints for these arguments.
fn rustc(arguments: &[&str]) -> Result<String> {
    let output = Command::new("rustc").args(arguments).output().context("cannot run rustc")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

fn require_target(triple: &str) -> Result<()> {
    let library = rustc(&["--print", "target-libdir", "--target", triple])?;
    ensure!(Path::new(&library).is_dir(), "Rust lacks {triple}: run `rustup target add {triple}`");
    Ok(())
}
