//! Files on their way to and from a browser, a chunk at a time.

use std::io::{self, Read, Write};
use std::pin::pin;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt, stream};
use tokio::sync::mpsc;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_service::connection_limit::Permit;
use wuziqi_service::runtime::{blocking, spawn, timeout};

use super::Problem;

const CHUNK_BYTES: usize = 64 << 10;
/// A download whose next chunk is not fetched for this long is given up.
const STALL_TIME: Duration = Duration::from_secs(30);

/// Sends a file while it is being written, and holds the permit until then.
pub async fn send(
    name: &str,
    media_type: &str,
    parts: impl Stream<Item = Result<Vec<u8>, Problem>> + Send + 'static,
    permit: Permit,
) -> Result<Response, Problem> {
    let (sender, mut chunks) = mpsc::channel(3);
    // Room for the failure is kept, so that a download that has stalled never looks complete.
    let failure = sender.clone().try_reserve_owned();
    spawn(async move {
        let sent = pass_on(parts, &sender).await;
        drop(permit);
        if let (Err(problem), Ok(failure)) = (sent, failure) {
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

/// Fails once the browser has gone or stalled.
async fn pass_on(
    parts: impl Stream<Item = Result<Vec<u8>, Problem>>,
    sender: &mpsc::Sender<Result<Bytes, Problem>>,
) -> Result<(), Problem> {
    let mut parts = pin!(parts);
    while let Some(part) = parts.next().await {
        let mut rest = Bytes::from(part?);
        while !rest.is_empty() {
            let chunk = rest.split_to(CHUNK_BYTES.min(rest.len()));
            let sent = timeout(STALL_TIME, sender.send(Ok(chunk))).await;
            sent.and_then(Result::ok).ok_or(io::Error::from(io::ErrorKind::BrokenPipe))?;
        }
    }
    Ok(())
}

/// A file's contents, for [`send`].
pub fn read(file: impl Read + Send + 'static) -> impl Stream<Item = Result<Vec<u8>, Problem>> {
    stream::try_unfold(file, async |mut file| {
        let reading = blocking(move || {
            let mut chunk = Vec::new();
            file.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut chunk)?;
            io::Result::Ok((!chunk.is_empty()).then_some((chunk, file)))
        });
        Ok(reading.await.ok_or(io::Error::from(io::ErrorKind::Other))??)
    })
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
