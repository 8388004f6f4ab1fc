//! `wuziqi games backup`: all of the library in one file, while it is in use.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use wuziqi_core::key;
use wuziqi_core::library::Unsaved;
use wuziqi_core::text::Text;
use wuziqi_service::store::{self, Store};

use super::library::cannot_use;
use crate::cli::files::path_name;
use crate::cli::{data, warn};

#[derive(clap::Args)]
pub struct Args {
    /// The file to write. `wuziqi games import` reads it
    file: PathBuf,
    /// Replaces the file if there is one
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, text: Text) -> anyhow::Result<ExitCode> {
    let (library, name) = (data::library_path()?, path_name(&args.file));
    let about_file = |key| text.with(key, [("file", name.as_str().into())]);
    ensure!(!data::is_library(&args.file), about_file(key!("backup-is-library")));
    let is_taken = args.file.metadata().is_ok_and(|file| file.len() > 0);
    ensure!(args.force || !is_taken, about_file(key!("backup-needs-force")));
    let rescue = write_whole(&args.file, |target| match Store::back_up(&library, target) {
        Err(error) if error.kind == Unsaved::Damaged => {
            // What is left of a damaged library must not take the place of a good backup.
            if is_taken {
                return Err(error);
            }
            File::create(target)?;
            Ok(Some(Store::rescue_into(&library, target)?.1))
        }
        written => written.map(|()| None),
    });
    let rescue = rescue.with_context(|| format!("{} to write {name}", cannot_use(&library)))?;
    writeln!(io::stdout(), "{}", about_file(key!("backup-written")))?;
    let Some(rescue) = rescue else { return Ok(ExitCode::SUCCESS) };
    warn(format_args!("error: {}", text.damage(&rescue)));
    Ok(ExitCode::FAILURE)
}

/// Has a file written under another name, and puts it in place once it is whole and on the disk.
pub fn write_whole<T>(
    path: &Path,
    write: impl FnOnce(&Path) -> store::Result<T>,
) -> anyhow::Result<T> {
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    ensure!(target.is_file() || !target.exists(), "it is not a plain file");
    let folder = target.parent().unwrap_or(&target);
    let file = tempfile::Builder::new().prefix(".wuziqi-").tempfile_in(folder)?;
    let answer = write(file.path())?;
    file.as_file().sync_all()?;
    file.persist(target)?;
    Ok(answer)
}
