//! Files on their way to and from a browser, a chunk at a time.

use std::io::{self, Write};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use wuziqi_core::text::Text;
use wuziqi_core::tr;

use super::Problem;

/// A download holds this many bytes a chunk, and waits when two chunks have not been fetched.
const CHUNK_BYTES: usize = 64 << 10;
/// One that makes no progress for this long is given up.
const PATIENCE: Duration = Duration::from_secs(30);

/// Sends a file while it is being written, on a thread that may block.
pub async fn send(
    name: &str,
    media_type: &str,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Problem> + Send + 'static,
) -> Result<Response, Problem> {
    let (sender, mut chunks) = mpsc::channel(3);
    // Room for the failure is kept, so that a download that has stalled never looks complete.
    let failure = sender.clone().try_reserve_owned();
    spawn_blocking(move || {
        let mut out = io::BufWriter::with_capacity(CHUNK_BYTES, Chunks(sender));
        let written = write(&mut out).and_then(|()| Ok(out.flush()?));
        drop(out.into_parts());
        if let (Err(problem), Ok(failure)) = (written, failure) {
            failure.send(Err(problem));
        }
    });
    // Up to the first chunk a failure can still be a status. After it, the download breaks off.
    let first = chunks.recv().await.unwrap_or_else(|| Ok(Bytes::new()))?;
    let rest = stream::poll_fn(move |context| chunks.poll_recv(context));
    let rest = rest.map(|chunk| chunk.map_err(|Problem(_, reason)| io::Error::other(reason)));
    let name = format!("attachment; filename=\"{name}\"");
    let headers = [(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, &name)];
    Ok((headers, Body::from_stream(stream::iter([Ok(first)]).chain(rest))).into_response())
}

/// Takes an upload. One that states a length past the limit is refused before it is sent.
pub async fn receive(
    headers: &HeaderMap,
    body: Body,
    limit: usize,
    text: Text,
    out: &mut impl Write,
) -> Result<(), Problem> {
    let check = |length: u64| match length <= limit as u64 {
        true => Ok(()),
        false => Err(Problem(StatusCode::PAYLOAD_TOO_LARGE, too_large(limit, text))),
    };
    let stated = || headers.get(header::CONTENT_LENGTH)?.to_str().ok()?.parse().ok();
    check(stated().unwrap_or(0))?;
    let (mut chunks, mut length) = (body.into_data_stream(), 0);
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|error| Problem(StatusCode::BAD_REQUEST, error.to_string()))?;
        length += chunk.len() as u64;
        check(length)?;
        out.write_all(&chunk)?;
    }
    Ok(())
}

pub fn too_large(limit: usize, text: Text) -> String {
    let megabytes = (limit as f64 / f64::from(1 << 20) * 1000.0).round() / 1000.0;
    tr!(text, "record-too-large", limit = megabytes)
}

/// Hands what is written to the response, and fails once the browser has gone or stalled.
struct Chunks(mpsc::Sender<Result<Bytes, Problem>>);

impl Write for Chunks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sending = self.0.send_timeout(Ok(Bytes::copy_from_slice(bytes)), PATIENCE);
        let sent = Handle::current().block_on(sending);
        sent.map(|()| bytes.len()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
