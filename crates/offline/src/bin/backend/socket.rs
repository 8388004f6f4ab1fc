//! Carries a page's session, as the server's WebSocket does.

use js_sys::Function;
use tokio::sync::mpsc;
use wasm_bindgen::prelude::*;
use wuziqi_service::session::{Closed, Envelope, JsonSession, SeenIds, SocketNotice, to_json};

use crate::storage::Storage;

/// The page's end. Freeing it ends the session.
#[wasm_bindgen]
pub struct Socket(mpsc::UnboundedSender<String>);

#[wasm_bindgen]
impl Socket {
    pub fn send(&self, json: String) {
        let _ = self.0.send(json);
    }
}

impl Socket {
    /// `post` is given each message, and the session's checkpoint if it has one.
    pub fn open(
        session: Result<Box<dyn JsonSession>, Closed>,
        checkpoint: Option<String>,
        storage: Storage,
        post: Function,
    ) -> Socket {
        let (commands, inbox) = mpsc::unbounded_channel();
        let post = move |json: String, checkpoint: Option<String>| {
            let _ = post.call2(&JsValue::NULL, &json.into(), &checkpoint.into());
        };
        wasm_bindgen_futures::spawn_local(async move {
            let serving = async { serve(&mut *session?, checkpoint, inbox, &storage, &post).await };
            if let Err(Closed(reason)) = serving.await {
                post(to_json(&SocketNotice::Closed { reason }), None);
            }
        });
        Socket(commands)
    }
}

async fn serve(
    session: &mut dyn JsonSession,
    checkpoint: Option<String>,
    mut inbox: mpsc::UnboundedReceiver<String>,
    storage: &Storage,
    post: &impl Fn(String, Option<String>),
) -> Result<(), Closed> {
    if checkpoint.is_some_and(|checkpoint| session.restore_json(&checkpoint)) {
        post(to_json(&SocketNotice::Resumed), None);
    }
    let (mut messages, mut seen) = (vec![session.initial_json()], SeenIds::default());
    loop {
        // This ends with its page, so nothing is shown before it is stored.
        storage.flush().await;
        let mut checkpoint = session.checkpoint_json();
        messages.into_iter().for_each(|json| post(json, checkpoint.take()));
        messages = tokio::select! {
            biased;
            event = session.next_json() => vec![event?],
            command = inbox.recv() => match command {
                Some(json) => Envelope::of(json.as_bytes()).deliver(session, Some(&mut seen)).await,
                None => return Ok(()),
            },
        };
    }
}
