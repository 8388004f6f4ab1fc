//! Serves HTTP on each connection, and lets go of clients that stop halfway or say nothing.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::serve::Listener;
use axum::{BoxError, Router};
use futures_util::{FutureExt, StreamExt, stream};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};

/// For the head of a request, counted from the connection or the last answer; and for a small body.
const REQUEST_TIME: Duration = Duration::from_secs(15);
/// Each byte of a body earns this much more, so an upload may be as slow as 1 kB a second.
const TIME_A_BYTE: Duration = Duration::from_millis(1);
/// However much has been earned, a body may not pause for longer.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// Serves until `stop`, and returns when the requests that were under way have been answered.
pub async fn serve(
    mut listener: impl Listener,
    router: Router,
    stop: impl Future<Output = ()> + Send + 'static,
) {
    let (router, stop) = (router.layer(middleware::from_fn(limit_body_time)), stop.shared());
    let (open, mut all_closed) = mpsc::channel::<()>(1);
    loop {
        let (stream, _) = tokio::select! {
            accepted = listener.accept() => accepted,
            () = stop.clone() => break,
        };
        let (serving, open) = (serve_one(stream, router.clone(), stop.clone()), open.clone());
        tokio::spawn(serving.map(|()| drop(open)));
    }
    drop((listener, open));
    all_closed.recv().await;
}

/// `axum::serve` would do, but it gives hyper no timer, without which a head never times out.
async fn serve_one(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    router: Router,
    stop: impl Future<Output = ()>,
) {
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_TIME)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router));
    let mut connection = pin!(connection.with_upgrades());
    tokio::select! {
        _ = &mut connection => {}
        () = stop => {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
}

/// Answers 408 if the body comes too slowly. Only the time spent waiting for it counts.
async fn limit_body_time(request: Request, next: Next) -> Response {
    if request.body().is_end_stream() {
        return next.run(request).await;
    }
    let is_late = Arc::new(AtomicBool::new(false));
    let response = next.run(request.map(|body| timed(body, Arc::clone(&is_late)))).await;
    if is_late.load(Relaxed) {
        return (StatusCode::REQUEST_TIMEOUT, [(header::CONNECTION, "close")]).into_response();
    }
    response
}

fn timed(body: Body, is_late: Arc<AtomicBool>) -> Body {
    let start = (body.into_data_stream(), REQUEST_TIME, is_late);
    let chunks = stream::try_unfold(start, |(mut chunks, left, is_late)| async move {
        let asked = Instant::now();
        let Ok(next) = timeout(left, chunks.next()).await else {
            is_late.store(true, Relaxed);
            return Err(BoxError::from(io::Error::from(io::ErrorKind::TimedOut)));
        };
        let Some(chunk) = next.transpose()? else { return Ok(None) };
        let earned = TIME_A_BYTE * chunk.len().try_into().unwrap_or(u32::MAX);
        let left = (left.saturating_sub(asked.elapsed()) + earned).min(LONGEST_PAUSE);
        Ok(Some((chunk, (chunks, left, is_late))))
    });
    Body::from_stream(chunks.fuse())
}

#[cfg(test)]
mod tests {
    use std::future;

    use axum::routing::post;
    use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream, duplex};
    use tokio::time::sleep;

    use super::*;

    /// Has one connection to give, which is in memory so that the clock can be paused.
    struct Once(Option<DuplexStream>);

    impl Listener for Once {
        type Io = DuplexStream;
        type Addr = ();

        async fn accept(&mut self) -> (DuplexStream, ()) {
            match self.0.take() {
                Some(stream) => (stream, ()),
                None => future::pending().await,
            }
        }

        fn local_addr(&self) -> io::Result<()> {
            Ok(())
        }
    }

    /// Sends a piece each second. Returns the answer, and the seconds until the server hung up.
    async fn send(pieces: Vec<String>) -> (String, u64) {
        let (client, server) = duplex(1 << 16);
        let count = post(async |body: String| format!("{} bytes", body.len()));
        tokio::spawn(serve(Once(Some(server)), Router::new().route("/", count), future::pending()));
        let (mut reader, mut writer) = tokio::io::split(client);
        tokio::spawn(async move {
            for piece in pieces {
                let _ = writer.write_all(piece.as_bytes()).await;
                sleep(Duration::from_secs(1)).await;
            }
        });
        let (began, mut answer) = (Instant::now(), String::new());
        let reading = timeout(Duration::from_secs(3600), reader.read_to_string(&mut answer));
        reading.await.expect("the server hangs up").unwrap();
        (answer, began.elapsed().as_secs())
    }

    /// A request that promises `length` bytes, and has so many pieces of a size.
    fn request(length: usize, pieces: usize, size: usize) -> Vec<String> {
        let head =
            format!("POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n");
        [vec![head], vec!["x".repeat(size); pieces]].concat()
    }

    #[tokio::test(start_paused = true)]
    async fn a_head_that_is_missing_half_sent_or_trickled_times_out() {
        let half = vec!["POST / HTTP/1.1\r\nHost: ".to_owned()];
        let trickled = [half.clone(), vec!["x".to_owned(); 100]].concat();
        for pieces in [Vec::new(), half, trickled] {
            assert_eq!(send(pieces).await.1, 15);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn an_idle_connection_is_closed_after_its_answer() {
        let (answer, seconds) = send(request(0, 0, 0)).await;
        assert_eq!((answer.ends_with("0 bytes"), seconds), (true, 15), "{answer}");
    }

    #[tokio::test(start_paused = true)]
    async fn a_body_that_stops_or_trickles_times_out() {
        for (pieces, expected) in [
            (request(100, 1, 50), 15),
            (request(100, 100, 1), 15),
            (request(900_000, 2, 400_000), 62),
        ] {
            let (answer, seconds) = send(pieces).await;
            assert_eq!((&answer[..12], seconds), ("HTTP/1.1 408", expected));
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_slow_upload_that_keeps_coming_is_taken_whole() {
        let (answer, _) = send(request(600_000, 300, 2000)).await;
        assert!(answer.ends_with("600000 bytes"), "{answer}");
    }
}
