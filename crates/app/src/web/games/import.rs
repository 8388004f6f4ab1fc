//! Takes one uploaded file, adds its games to the sender's library, and reports as it goes.

use std::convert::Infallible;

use axum::Extension;
use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use ts_rs::TS;
use wuziqi_record::{ReadOptions, Reader};

use super::search::field;
use super::{Problem, TRANSFER_PATIENCE};
use crate::api::SettingsError;
use crate::host::Library;
use crate::store::shelf::Import;
use crate::store::{Entry, Owner};
use crate::text::{Remarks, Text};
use crate::web::App;
use crate::web::messages::to_json;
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
    /// How much of the file has been read.
    Progress { percent: u8 },
    /// The last line.
    Done(ImportReport),
}

/// What became of a file's games.
#[derive(Default, Serialize, TS)]
pub struct ImportReport {
    added: usize,
    /// How many the library had already.
    known: usize,
    /// How many could not be read; a file that cannot be read at all counts as one.
    broken: usize,
    /// What was assumed or left out.
    notes: Vec<String>,
    /// The place and cause of each broken game, and why the import stopped, if it did.
    errors: Vec<String>,
}

/// `POST /games/import?name=&rule=&encoding=`, with the file as the body.
pub async fn import(
    State(app): State<App>,
    Extension(Caller { identity, text }): Extension<Caller>,
    Query(upload): Query<Upload>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Problem> {
    let options = upload.options(text)?;
    let place = Problem::admit(&app, identity, text)?;
    let bytes = receive(&headers, body, app.max_upload(identity), text).await?;
    let (news, mut lines) = mpsc::unbounded_channel();
    let job = Job { library: app.host.library().clone(), owner: identity.owner(), news, text };
    spawn_blocking(move || {
        let report = job.read(&bytes, &options, upload.name.rsplit('/').next().unwrap_or_default());
        let _ = job.news.send(ImportNews::Done(report));
        drop(place);
    });
    let lines = stream::poll_fn(move |context| lines.poll_recv(context));
    let lines = lines.map(|line| Ok::<_, Infallible>(to_json(&line) + "\n"));
    Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response())
}

pub fn too_large(limit: usize, text: Text) -> String {
    let megabytes = (limit as f64 / f64::from(1 << 20) * 1000.0).round() / 1000.0;
    text.with("record-too-large", [("limit", megabytes.into())])
}

/// A body that states its length is refused before it is sent.
async fn receive(
    headers: &HeaderMap,
    body: Body,
    limit: usize,
    text: Text,
) -> Result<Vec<u8>, Problem> {
    let check = |length: u64| match length <= limit as u64 {
        true => Ok(()),
        false => Err(Problem(StatusCode::PAYLOAD_TOO_LARGE, too_large(limit, text))),
    };
    let stated = || headers.get(header::CONTENT_LENGTH)?.to_str().ok()?.parse().ok();
    check(stated().unwrap_or(0))?;
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    let stalled = |_| Problem(StatusCode::REQUEST_TIMEOUT, text.get("serve-stalled"));
    while let Some(chunk) = timeout(TRANSFER_PATIENCE, chunks.next()).await.map_err(stalled)? {
        let chunk = chunk.map_err(|error| Problem(StatusCode::BAD_REQUEST, error.to_string()))?;
        check((bytes.len() + chunk.len()) as u64)?;
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

impl Upload {
    fn options(&self, text: Text) -> Result<ReadOptions, Problem> {
        let rule = field(&self.rule, |_| text.settings_error(&SettingsError::Rule))?;
        let encoding = field(&self.encoding, |_| text.get("games-bad-encoding"))?;
        Ok(ReadOptions::default().name(&self.name).rule(rule).encoding(encoding))
    }
}

/// The blocking part of an import. It stops when the page that asked for it has gone.
struct Job {
    library: Library,
    owner: Owner,
    news: mpsc::UnboundedSender<ImportNews>,
    text: Text,
}

impl Job {
    fn read(&self, bytes: &[u8], options: &ReadOptions, title: &str) -> ImportReport {
        let (owner, text) = (self.owner, self.text);
        let mut games = match Reader::new(bytes, options) {
            Ok(games) => games,
            Err(error) => {
                let errors = vec![text.read_error(&error)];
                return ImportReport { broken: 1, errors, ..ImportReport::default() };
            }
        };
        let mut import = Import::new(|batch: Vec<Entry>| {
            Handle::current().block_on(self.library.write(move |store| store.import(owner, &batch)))
        });
        let (mut remarks, mut told, mut stored) = (Remarks::default(), 0, Ok(()));
        while stored.is_ok()
            && !self.news.is_closed()
            && let Some(item) = games.next()
        {
            stored = remarks.sift(item).map_or(Ok(()), |record| import.add(&record, title));
            let percent = (100 * games.progress() / bytes.len().max(1) as u64) as u8;
            if percent > told {
                told = percent;
                let _ = self.news.send(ImportNews::Progress { percent });
            }
        }
        let failure = stored.and_then(|()| import.flush()).err();
        let mut errors = remarks.errors(text);
        errors.extend(failure.map(|error| Problem::of_library(&error, text).1));
        let (added, known) = (import.added, import.known);
        ImportReport { added, known, broken: remarks.broken, notes: remarks.notes(text), errors }
    }
}
