//! Other engines: the owner's list of them, and the way to ask one for a move.
//!
//! The list is a file of its own and not a table of the library, so that no backup or import can
//! name a program.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{fs, io};

use tokio::sync::oneshot;
use wuziqi_core::evaluation::BestLine;
use wuziqi_core::play::EngineFault;
use wuziqi_core::settings::EngineName;
use wuziqi_engine::Stop;
use wuziqi_rules::Game;

#[derive(Clone, Default)]
pub struct OtherEngines(Arc<Sources>);

#[derive(Default)]
struct Sources {
    /// It is read at each use, so that an engine can be added while a server runs.
    file: Option<PathBuf>,
    /// Those that the command line has named for this run alone.
    given: BTreeMap<EngineName, PathBuf>,
}

/// One process, which is started by the first question and ended when this is dropped.
pub struct OtherEngine {
    pub name: EngineName,
    questions: mpsc::Sender<Question>,
}

#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a browser runs no other engine"))]
pub(super) struct Question {
    pub game: Game,
    pub time: Duration,
    pub hurry: Stop,
    /// Closed once the answer is no longer wanted.
    pub answer: oneshot::Sender<Result<BestLine, EngineFault>>,
}

impl OtherEngines {
    pub const FILE_NAME: &str = "engines.json";

    pub fn new(file: Option<PathBuf>, given: BTreeMap<EngineName, PathBuf>) -> OtherEngines {
        OtherEngines(Arc::new(Sources { file, given }))
    }

    /// Those in the file, which need not exist.
    pub fn listed(&self) -> io::Result<BTreeMap<EngineName, PathBuf>> {
        let text = match self.0.file.as_ref().map(fs::read_to_string) {
            Some(Err(error)) if error.kind() == io::ErrorKind::NotFound => "{}".to_owned(),
            text => text.unwrap_or_else(|| Ok("{}".to_owned()))?,
        };
        let paths: BTreeMap<String, PathBuf> = serde_json::from_str(&text)?;
        paths
            .into_iter()
            .map(|(name, path)| Ok((name.parse().map_err(io::Error::other)?, path)))
            .collect()
    }

    /// Every engine that can be named. A file that cannot be read has none.
    pub fn names(&self) -> Vec<EngineName> {
        self.all().into_keys().collect()
    }

    pub fn start(&self, name: EngineName) -> OtherEngine {
        let (questions, _queue) = mpsc::channel();
        #[cfg(not(target_family = "wasm"))]
        {
            let others = self.clone();
            let serve = move || super::other_process::serve(|| others.all().remove(&name), &_queue);
            // Without a thread the queue closes, and each question is answered by a fault.
            let _ = std::thread::Builder::new().name("other engine".into()).spawn(serve);
        }
        OtherEngine { name, questions }
    }

    fn all(&self) -> BTreeMap<EngineName, PathBuf> {
        self.listed().unwrap_or_default().into_iter().chain(self.0.given.clone()).collect()
    }
}

impl OtherEngine {
    /// A legal move, with what the engine has said of it. Dropping the future stops the search.
    pub fn ask(
        &self,
        game: Game,
        time: Duration,
        hurry: Stop,
    ) -> impl Future<Output = Result<BestLine, EngineFault>> + use<> {
        let (answer, reply) = oneshot::channel();
        let _ = self.questions.send(Question { game, time, hurry, answer });
        async { reply.await.unwrap_or(Err(EngineFault::Unknown)) }
    }
}
