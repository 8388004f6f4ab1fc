//! Imports an uploaded file in batches. Each is parsed off the sockets' thread and then stored, and
//! between two the page hears how far the import is, and can stop it.

use std::mem;

use serde::Serialize;
use tokio::sync::{broadcast, mpsc};
use ts_rs::TS;
use wuziqi_core::library::Owner;
use wuziqi_core::records::Remarks;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_record::{ReadOptions, Reader};

use super::Library;
use crate::connection_limit::Permit;
use crate::runtime::{blocking, spawn};
use crate::store::{
    Batch, ImportCounts, IncomingGame, LibraryFile, Merge, MergeScope, ScratchFile,
};

/// Broken games count too, so that a file of nothing else can be stopped as well.
const ITEMS_A_BATCH: usize = 1000;

/// A file that has arrived.
pub enum Upload {
    /// Games in any format, with the file's name.
    Records(Vec<u8>, ReadOptions, String),
    Backup(ScratchFile),
}

/// A line of the answer to an import.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ImportNews {
    /// How much of the file has been read, and how many games are stored. `id` can stop the import.
    Progress { id: u32, percent: u8, added: usize, known: usize },
    /// The last line.
    Done(ImportReport),
}

/// What became of a file's games.
#[derive(Default, Serialize, TS)]
pub struct ImportReport {
    pub added: usize,
    /// How many the library had already.
    pub known: usize,
    /// How many could not be read; a file that cannot be read at all counts as one.
    pub broken: usize,
    /// What was assumed or left out.
    pub notes: Vec<String>,
    /// The place and cause of each broken game, and why the import stopped, if it did.
    pub errors: Vec<String>,
}

/// Starts and stops the imports into a library.
pub struct Imports {
    library: Library,
    /// Who wants which import stopped.
    stops: broadcast::Sender<(Owner, u32)>,
}

/// One import.
struct Task {
    library: Library,
    owner: Owner,
    text: Text,
    id: u32,
    news: mpsc::UnboundedSender<ImportNews>,
    stops: broadcast::Receiver<(Owner, u32)>,
    counts: ImportCounts,
    /// Why it ended early, if it did.
    ending: Option<String>,
}

/// An upload that is being read.
enum Source {
    Records { games: Reader<'static>, length: u64, name: String, remarks: Remarks },
    Backup { file: LibraryFile, merge: Merge, _upload: ScratchFile },
}

impl Imports {
    pub fn new(library: Library) -> Imports {
        Imports { library, stops: broadcast::Sender::new(64) }
    }

    /// The import holds the permit while it runs. It stops when nobody listens to its news.
    pub fn start(
        &self,
        owner: Owner,
        text: Text,
        upload: Upload,
        permit: Permit,
    ) -> mpsc::UnboundedReceiver<ImportNews> {
        let (news, lines) = mpsc::unbounded_channel();
        let (library, id, stops) =
            (self.library.clone(), fastrand::u32(..), self.stops.subscribe());
        let (counts, ending) = Default::default();
        let mut task = Task { library, owner, text, id, news, stops, counts, ending };
        spawn(async move {
            let report = task.run(upload).await;
            drop(permit);
            let _ = task.news.send(ImportNews::Done(task.complete(report)));
        });
        lines
    }

    /// The import then ends with its report, as usual.
    pub fn stop(&self, owner: Owner, id: u32) {
        let _ = self.stops.send((owner, id));
    }
}

impl Task {
    /// Returns what there is to say of the file. `None` if reading it has panicked.
    async fn run(&mut self, upload: Upload) -> Option<ImportReport> {
        let (owner, text) = (self.owner, self.text);
        self.tell_progress(0);
        let mut source = match blocking(move || Source::open(upload, owner, text)).await? {
            Ok(source) => source,
            Err(reason) => return Some(ImportReport::of_unreadable(reason)),
        };
        let (mut stored, mut is_at_end) = (Ok(()), false);
        while stored.is_ok() && !is_at_end {
            let batch;
            ((batch, is_at_end), source) =
                blocking(move || (source.next_batch(owner), source)).await?;
            if !self.is_wanted() {
                break;
            }
            let written = self.library.write(move |store| store.import(&batch.games)).await;
            stored = written.map(|more| self.counts.add(more));
            self.tell_progress(source.percent());
        }
        let report = source.report(text);
        if let (Ok(()), Source::Backup { file, merge, _upload }) = (&stored, source) {
            let ids = mem::take(&mut self.counts.ids);
            stored = self.library.write(blocking(move || merge.rest(&file, ids)).await?).await;
        }
        self.ending = stored.err().map(|error| error.words(text)).or(self.ending.take());
        Some(report)
    }

    fn is_wanted(&mut self) -> bool {
        while let Ok(stop) = self.stops.try_recv() {
            if stop == (self.owner, self.id) {
                self.ending = Some(tr!(self.text, "games-import-stopped"));
            }
        }
        self.ending.is_none() && !self.news.is_closed()
    }

    fn tell_progress(&self, percent: u8) {
        let ImportCounts { added, known, .. } = self.counts;
        let _ = self.news.send(ImportNews::Progress { id: self.id, percent, added, known });
    }

    /// Adds what the library has made of the games.
    fn complete(&self, report: Option<ImportReport>) -> ImportReport {
        let (text, ImportCounts { added, known, unfit, limit, erased, .. }) =
            (self.text, &self.counts);
        let unread = || ImportReport::of_unreadable(tr!(text, "games-import-stopped"));
        let mut report = report.unwrap_or_else(unread);
        report.notes.extend((*erased > 0).then(|| tr!(text, "games-erased", count = *erased)));
        let no_space = |cause| format!("{} {cause}", tr!(text, "games-unfit", count = *unfit));
        report
            .errors
            .extend(text.unsaved(*limit).map(no_space).into_iter().chain(self.ending.clone()));
        ImportReport { added: *added, known: *known, ..report }
    }
}

impl Source {
    fn open(upload: Upload, owner: Owner, text: Text) -> Result<Source, String> {
        match upload {
            Upload::Records(bytes, options, name) => {
                let games =
                    Reader::new(&bytes, &options).map_err(|error| text.read_error(&error))?;
                let (games, length) = (games.into_owned(), bytes.len() as u64);
                Ok(Source::Records { games, length, name, remarks: Remarks::default() })
            }
            Upload::Backup(mut upload) => {
                let file = upload.open().map_err(|error| error.to_string())?;
                let scope = match owner {
                    Owner::Host => MergeScope::Everything,
                    visitor => MergeScope::OwnFor(visitor),
                };
                Ok(Source::Backup { merge: Merge::new(&file, scope), file, _upload: upload })
            }
        }
    }

    /// The next games, and whether the file has ended.
    fn next_batch(&mut self, owner: Owner) -> (Batch, bool) {
        let mut batch = Batch::default();
        for _ in 0..ITEMS_A_BATCH {
            let Some(game) = self.next_game(owner) else { return (batch, true) };
            game.into_iter().for_each(|game| batch.add(game));
            if batch.is_full() {
                break;
            }
        }
        (batch, false)
    }

    /// None at the end; within that, none for a game that is passed over.
    fn next_game(&mut self, owner: Owner) -> Option<Option<IncomingGame>> {
        match self {
            Source::Records { games, name, remarks, .. } => {
                Some(remarks.sift(games.next()?).map(|game| IncomingGame::read(owner, game, name)))
            }
            Source::Backup { file, merge, .. } => merge.next_game(file),
        }
    }

    fn percent(&self) -> u8 {
        let (done, all) = match self {
            Source::Records { games, length, .. } => (games.progress(), *length),
            Source::Backup { merge, .. } => (merge.done as u64, merge.total() as u64),
        };
        (100 * done / all.max(1)) as u8
    }

    fn report(&self, text: Text) -> ImportReport {
        let (broken, notes, errors) = match self {
            Source::Records { remarks, .. } => {
                (remarks.broken, remarks.notes(text), remarks.errors(text))
            }
            Source::Backup { file, merge, .. } => {
                let is_damaged = merge.lost > 0 || file.is_damaged();
                let damage = is_damaged.then(|| tr!(text, "backup-damaged", count = merge.lost));
                (merge.lost, Vec::new(), Vec::from_iter(damage))
            }
        };
        ImportReport { broken, notes, errors, ..ImportReport::default() }
    }
}

impl ImportReport {
    fn of_unreadable(reason: String) -> ImportReport {
        ImportReport { broken: 1, errors: vec![reason], ..ImportReport::default() }
    }
}
