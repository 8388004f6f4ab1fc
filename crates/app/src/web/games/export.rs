//! Sends games as a file while it is being written, and says beforehand what its format would lose.

use std::io::{self, BufWriter, Write};

use axum::body::{Body, Bytes};
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};
use tokio::task::spawn_blocking;
use wuziqi_record::{Format, Loss, Record, Writer};

use super::search::Search;
use super::{Problem, TRANSFER_PATIENCE};
use crate::api::GameId;
use crate::host::Library;
use crate::store::shelf::{Filter, Outgoing};
use crate::store::{self, Owner};
use crate::text::{Tally, Text};
use crate::web::App;
use crate::web::limits::Place;
use crate::web::visitor::Caller;

/// A download holds this many bytes a chunk, and waits when two chunks have not been fetched.
const CHUNK_BYTES: usize = 64 << 10;

#[derive(Deserialize)]
pub struct Target {
    to: Option<String>,
}

/// Some games of one person, and the format that they are wanted in.
struct Order {
    library: Library,
    owner: Owner,
    filter: Filter,
    format: Format,
    text: Text,
    _place: Place,
}

/// `GET /games/{id}/export?to=`, and `GET /games/export?to=` for all that match.
pub async fn download(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    game: Option<Path<GameId>>,
    Query(search): Query<Search>,
    Query(target): Query<Target>,
) -> Result<Response, Problem> {
    let stem = game.as_ref().map_or("games".into(), |Path(id)| format!("game-{id}"));
    let order = Order::new(&app, caller, search.or_game(game, caller.text)?, target)?;
    let format = order.format;
    let (sender, mut chunks) = mpsc::channel(3);
    // Room for the failure is kept, so that a download that has stalled never looks complete.
    let failure = sender.clone().try_reserve_owned();
    spawn_blocking(move || {
        if let (Err(problem), Ok(failure)) = (order.write(Chunks(sender), || true), failure) {
            failure.send(Err(problem));
        }
    });
    // Up to the first chunk a failure can still be a status. After it, the download breaks off.
    let first = chunks.recv().await.unwrap_or_else(|| Ok(Bytes::new()))?;
    let rest = stream::poll_fn(move |context| chunks.poll_recv(context));
    let rest = rest.map(|chunk| chunk.map_err(|Problem(_, reason)| io::Error::other(reason)));
    let name = format!("attachment; filename=\"wuziqi-{stem}.{}\"", format.extension());
    let headers =
        [(header::CONTENT_TYPE, format.media_type().into()), (header::CONTENT_DISPOSITION, name)];
    Ok((headers, Body::from_stream(stream::iter([Ok(first)]).chain(rest))).into_response())
}

/// `GET /games/{id}/losses?to=` and `GET /games/losses?to=`: a sentence on each part of these games
/// that the format cannot hold.
pub async fn losses(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    game: Option<Path<GameId>>,
    Query(search): Query<Search>,
    Query(target): Query<Target>,
) -> Result<Json<Vec<String>>, Problem> {
    let order = Order::new(&app, caller, search.or_game(game, caller.text)?, target)?;
    let (reply, answer) = oneshot::channel();
    spawn_blocking(move || {
        let sentences = order.write(io::sink(), || !reply.is_closed());
        let _ = reply.send(sentences);
    });
    answer.await.unwrap_or_else(|error| Err(Problem::bad_input(error.to_string()))).map(Json)
}

impl Order {
    fn new(app: &App, caller: Caller, filter: Filter, target: Target) -> Result<Order, Problem> {
        let Caller { identity, text } = caller;
        let format = target.to.map_or(Ok(Format::default()), |name| name.parse());
        let format = format.map_err(|_| {
            let names: Vec<_> = Format::ALL.iter().map(|format| format.name()).collect();
            Problem::bad_input(
                text.with("games-bad-format", [("formats", names.join(", ").into())]),
            )
        })?;
        Ok(Order {
            library: app.host.library().clone(),
            owner: identity.owner(),
            filter,
            format,
            text,
            _place: Problem::admit(app, identity, text)?,
        })
    }

    /// Writes the games for as long as somebody wants them, and words what was lost. It blocks.
    fn write(&self, out: impl Write, is_wanted: impl Fn() -> bool) -> Result<Vec<String>, Problem> {
        let text = self.text;
        let unwritten = |error: io::Error| Problem::bad_input(error.to_string());
        let mut writer = Writer::new(self.format, BufWriter::with_capacity(CHUNK_BYTES, out));
        let (mut losses, mut has_game) = (Tally::default(), false);
        for record in self.records().take_while(|_| is_wanted()) {
            let record = record.map_err(|error| Problem::of_library(&error, text))?;
            let lost = writer.write(&record).map_err(unwritten)?;
            has_game |= !lost.contains(&Loss::UnfitGame);
            losses.add(lost);
        }
        let sentences = losses.lines(text, |&loss| text.loss(loss, self.format));
        match (has_game, sentences.first()) {
            (true, _) => writer.finish().map(|_| sentences).map_err(unwritten),
            (false, Some(unfit)) => Err(Problem::bad_input(unfit.clone())),
            (false, None) => Err(Problem::no_such_game(text)),
        }
    }

    fn records(&self) -> impl Iterator<Item = store::Result<Record>> {
        Outgoing::records(|after| {
            let (owner, filter) = (self.owner, self.filter.clone());
            let batch = self.library.read(move |store| store.export(owner, &filter, after));
            Handle::current().block_on(batch)
        })
    }
}

/// Hands what is written to the response, and fails once the browser has gone or stalled.
struct Chunks(mpsc::Sender<Result<Bytes, Problem>>);

impl Chunks {
    fn send(&self, chunk: Result<Bytes, Problem>) -> io::Result<()> {
        let sent = Handle::current().block_on(self.0.send_timeout(chunk, TRANSFER_PATIENCE));
        sent.map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

impl Write for Chunks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.send(Ok(Bytes::copy_from_slice(bytes))).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
