//! Takes one uploaded file, adds its games to the sender's library, and reports as it goes.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use tokio::runtime::Handle;
use tokio::sync::{broadcast, mpsc};
use tokio::task::spawn_blocking;
use ts_rs::TS;
use wuziqi_core::library::Owner;
use wuziqi_core::records::Remarks;
use wuziqi_core::settings::SettingsError;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_record::{ReadOptions, Reader};

use super::search::field;
use super::{Problem, transfer};
use crate::host::Library;
use crate::store::{self, Arrivals, Import, ImportJob, Incoming, StoreError};
use crate::web::App;
use crate::web::conversation::to_json;
use crate::web::limits::Place;
use crate::web::rejection::{Path, Query};
use crate::web::visitor::Caller;

/// What the sender says about the file. Empty leaves the choice to the file.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Upload {
    /// The file's name, with its folder if that is known.
    name: String,
    rule: String,
    encoding: String,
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

/// `POST /games/import?name=&rule=&encoding=`, with the file as the body.
pub async fn import(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Query(upload): Query<Upload>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Problem> {
    let (Caller { identity, text }, mut bytes) = (caller, Vec::new());
    let options = upload.options(text)?;
    let place = Problem::admit(&app, identity, text)?;
    transfer::receive(&headers, body, app.max_upload(identity), text, &mut bytes).await?;
    Ok(Job::run(&app, caller, place, move |job| {
        job.read(&bytes, &options, upload.name.rsplit('/').next().unwrap_or_default())
    }))
}

impl Upload {
    fn options(&self, text: Text) -> Result<ReadOptions, Problem> {
        let rule = field(&self.rule, |_| text.settings_error(&SettingsError::Rule))?;
        let encoding = field(&self.encoding, |_| tr!(text, "games-bad-encoding"))?;
        Ok(ReadOptions::default()
            .name(&self.name)
            .rule(rule)
            .encoding(encoding)
            .language(text.language().tag()))
    }
}

/// The blocking part of an import. It stops when the page asks it to, or has gone.
pub struct Job {
    library: Library,
    caller: Caller,
    news: mpsc::UnboundedSender<ImportNews>,
    id: u32,
    stops: RefCell<broadcast::Receiver<(Owner, u32)>>,
    is_stopped: Cell<bool>,
    percent: Cell<u8>,
    /// How many games have been added, and how many were known.
    stored: Cell<(usize, usize)>,
}

/// `POST /games/imports/{id}/stop`. The import then ends with its report, as usual.
pub async fn stop(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<u32>,
) -> StatusCode {
    let _ = app.import_stops.send((caller.identity.owner(), id));
    StatusCode::NO_CONTENT
}

impl Job {
    /// Does the work on a thread of its own, and answers with its news.
    pub fn run(
        app: &App,
        caller: Caller,
        place: Place,
        work: impl FnOnce(&Job) -> ImportReport + Send + 'static,
    ) -> Response {
        let (news, mut lines) = mpsc::unbounded_channel();
        let (library, stops) = (app.host.library().clone(), app.import_stops.subscribe().into());
        let (is_stopped, percent, stored) = Default::default();
        let job = Job {
            library,
            caller,
            news,
            id: fastrand::u32(..),
            stops,
            is_stopped,
            percent,
            stored,
        };
        spawn_blocking(move || {
            job.tell_progress();
            let mut report = work(&job);
            report
                .errors
                .extend(job.is_stopped.get().then(|| tr!(caller.text, "games-import-stopped")));
            let _ = job.news.send(ImportNews::Done(report));
            drop(place);
        });
        let lines = stream::poll_fn(move |context| lines.poll_recv(context));
        let lines = lines.map(|line| Ok::<_, Infallible>(to_json(&line) + "\n"));
        ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response()
    }

    pub fn import(&self) -> Import<impl FnMut(ImportJob) -> store::Result<Arrivals>> {
        Import::new(|job| {
            let more: Arrivals = Handle::current().block_on(self.library.write(job))?;
            self.stored.update(|(added, known)| (added + more.added, known + more.known));
            self.tell_progress();
            Ok(more)
        })
    }

    /// Tells the page how far the work is, and says whether it is still wanted.
    pub fn goes_on(&self, done: u64, all: u64) -> bool {
        let percent = (100 * done / all.max(1)) as u8;
        if percent > self.percent.replace(percent) {
            self.tell_progress();
        }
        if self.stops.borrow_mut().try_recv() == Ok((self.caller.identity.owner(), self.id)) {
            self.is_stopped.set(true);
        }
        !self.is_stopped.get() && !self.news.is_closed()
    }

    fn tell_progress(&self) {
        let (id, percent, (added, known)) = (self.id, self.percent.get(), self.stored.get());
        let _ = self.news.send(ImportNews::Progress { id, percent, added, known });
    }

    fn read(&self, bytes: &[u8], options: &ReadOptions, name: &str) -> ImportReport {
        let Caller { identity, text } = self.caller;
        let mut games = match Reader::new(bytes, options) {
            Ok(games) => games,
            Err(error) => return ImportReport::of_unreadable(text.read_error(&error)),
        };
        let (mut import, mut remarks, mut stored) = (self.import(), Remarks::default(), Ok(()));
        while stored.is_ok()
            && self.goes_on(games.progress(), bytes.len() as u64)
            && let Some(item) = games.next()
        {
            let game =
                remarks.sift(item).map(|record| Incoming::read(identity.owner(), record, name));
            stored = game.map_or(Ok(()), |game| import.add(game));
        }
        let failure = stored.and_then(|()| import.flush()).err();
        let (broken, notes, errors) = (remarks.broken, remarks.notes(text), remarks.errors(text));
        let report = ImportReport { broken, notes, errors, ..ImportReport::default() };
        report.with(&import.arrivals, failure, text)
    }
}

impl ImportReport {
    pub fn of_unreadable(reason: String) -> ImportReport {
        ImportReport { broken: 1, errors: vec![reason], ..ImportReport::default() }
    }

    /// Adds what the library has made of the games.
    pub fn with(mut self, arrivals: &Arrivals, failure: Option<StoreError>, text: Text) -> Self {
        let Arrivals { added, known, unfit, limit, erased, .. } = *arrivals;
        self.notes.extend((erased > 0).then(|| tr!(text, "games-erased", count = erased)));
        let no_space = |cause| format!("{} {cause}", tr!(text, "games-unfit", count = unfit));
        self.errors.extend(text.unsaved(limit).map(no_space));
        self.errors.extend(failure.map(|error| Problem::of_library(&error, text).1));
        ImportReport { added, known, ..self }
    }
}
