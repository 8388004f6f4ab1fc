//! A crowd in the lobby, whose challenges keep it changing.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use futures_util::StreamExt;
use tokio::time::sleep;

use crate::server::{Server, connect};

/// Somebody posts a challenge this often.
const CHALLENGE_INTERVAL: Duration = Duration::from_millis(100);

/// Makes so many members, and returns their tokens.
pub fn prepare(server: &Server, people: u32) -> anyhow::Result<Vec<String>> {
    let join = |number: u32| {
        let token = format!("{number:032x}");
        server.join(&token, &format!("Member{number}")).map(|()| token)
    };
    (1..=people).map(join).collect()
}

/// Stays in the lobby, also across a restart, and counts its messages.
pub async fn stay(server: SocketAddr, token: String, heard: Arc<AtomicUsize>) {
    loop {
        if let Ok(mut socket) = connect(server, "/lobby", &token).await {
            while let Some(Ok(message)) = socket.next().await {
                heard.fetch_add(message.is_text().into(), Relaxed);
            }
        }
        sleep(Duration::from_secs(1)).await;
    }
}

/// Has each in turn ask for one of a few games, so that about half of them are paired at once.
pub fn keep_challenging(server: SocketAddr, tokens: Vec<String>) {
    for token in tokens {
        let request = ureq::post(format!("http://{server}/lobby/challenges"))
            .config()
            .max_redirects(0)
            .build();
        let clock = format!("{}m", fastrand::u8(1..40));
        // One that meets the crash is left out.
        let _ = request
            .header("Authorization", format!("Bearer {token}"))
            .send_form([("clock", &*clock), ("rated", "true")]);
        std::thread::sleep(CHALLENGE_INTERVAL);
    }
}
