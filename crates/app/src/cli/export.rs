//! Writes games to standard output, or to a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::error::ErrorKind;
use tempfile::{NamedTempFile, TempPath};
use wuziqi_core::records::Tally;
use wuziqi_core::text::Text;
use wuziqi_record::{Format, Loss, Record, Writer};

use super::files::path_name;
use super::overwrite::Overwrite;
use super::warn;

/// Dropping it before [`finish`](Export::finish) leaves an existing file as it was.
pub struct Export {
    writer: Writer<BufWriter<Box<dyn Write>>>,
    pub format: Format,
    name: String,
    /// As it was given. `None` for standard output.
    path: Option<PathBuf>,
    pending: Option<Pending>,
    losses: Tally<Loss>,
    /// Whether all that has been written can be read back.
    holds_all: bool,
    /// How many games have been written.
    pub written: usize,
    /// How many the format could not hold at all.
    pub unfit: usize,
}

/// A temporary file beside its target, since a rename is only atomic within one file system.
struct Pending {
    file: File,
    temporary: TempPath,
    target: PathBuf,
}

impl Export {
    /// No path, or `-`, is standard output. With no format, the path's extension names it, and
    /// standard output gets SGF.
    pub fn begin(path: Option<&Path>, format: Option<Format>) -> anyhow::Result<Export> {
        let path = path.filter(|&path| path != "-");
        let format = match (format, path) {
            (None, Some(path)) => format_of(path)?,
            (format, _) => format.unwrap_or_default(),
        };
        let name = path.map_or("standard output".into(), path_name);
        let (out, pending) = match path {
            Some(path) => create(path).with_context(|| format!("cannot write {name}"))?,
            None => {
                let is_legible = format.is_text() || !io::stdout().is_terminal();
                ensure!(is_legible, "{format} is not text: name a file, or redirect the output");
                (Box::new(io::stdout().lock()) as Box<dyn Write>, None)
            }
        };
        let writer = Writer::new(format, BufWriter::new(out));
        Ok(Export {
            writer,
            format,
            name,
            path: path.map(Path::to_owned),
            pending,
            losses: Tally::default(),
            holds_all: !format.is_picture(),
            written: 0,
            unfit: 0,
        })
    }

    /// Refuses if the file that is there must stay. [`finish`](Export::finish) does so too; this
    /// is for finding out before long work.
    pub fn check(&self, overwrite: Overwrite<'_>, text: Text) -> anyhow::Result<()> {
        self.path.as_ref().map_or(Ok(()), |path| overwrite.check(path, self.holds_all, text))
    }

    pub fn write(&mut self, record: &Record) -> anyhow::Result<()> {
        let losses =
            self.writer.write(record).with_context(|| format!("cannot write {}", self.name))?;
        match losses[..] {
            [Loss::UnfitGame] => self.unfit += 1,
            [Loss::LaterGame] => {}
            _ => self.written += 1,
        }
        self.holds_all &= losses.is_empty();
        self.losses.add(losses);
        Ok(())
    }

    /// Says what the format could not hold, and puts the file in place if it has a game.
    pub fn finish(mut self, overwrite: Overwrite<'_>, text: Text) -> anyhow::Result<()> {
        let joint_loss = self.writer.joint_loss();
        self.holds_all &= joint_loss.is_none();
        self.losses.add(joint_loss);
        for line in self.losses.lines(text, |&loss| text.loss(loss, self.format)) {
            warn(format_args!("note: {line}"));
        }
        if self.written == 0 {
            return Ok(());
        }
        self.check(overwrite, text)?;
        let done = self.writer.finish().and_then(|_| self.pending.map_or(Ok(()), Pending::commit));
        done.with_context(|| format!("cannot write {}", self.name))
    }
}

fn format_of(path: &Path) -> Result<Format, clap::Error> {
    path.extension().unwrap_or_default().to_string_lossy().parse().map_err(|_| {
        let names: Vec<_> = Format::ALL.iter().map(|format| format.name()).collect();
        let (name, names) = (path_name(path), names.join(", "));
        let message = format!("{name} names no format to write: add --to with one of {names}\n");
        clap::Error::raw(ErrorKind::MissingRequiredArgument, message)
    })
}

fn create(path: &Path) -> io::Result<(Box<dyn Write>, Option<Pending>)> {
    let existing = fs::metadata(path).ok();
    if existing.is_some() {
        // A rename would get past a read-only file, and would replace a pipe or device.
        let file = File::options().write(true).open(path)?;
        if !file.metadata()?.is_file() {
            return Ok((Box::new(file), None));
        }
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    // Unlike a temporary file's, these permissions are those of any new file.
    let made =
        tempfile::Builder::new().prefix(".wuziqi-").make_in(folder, |path| File::create_new(path));
    let (file, temporary) = made.map(NamedTempFile::into_parts)?;
    if let Some(existing) = existing {
        file.set_permissions(existing.permissions())?;
    }
    Ok((Box::new(file.try_clone()?), Some(Pending { file, temporary, target })))
}

impl Pending {
    fn commit(self) -> io::Result<()> {
        self.file.sync_all()?;
        Ok(self.temporary.persist(self.target)?)
    }
}
