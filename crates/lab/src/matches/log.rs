//! A file of all that is said to and by a match's protocol engines.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use anyhow::Result;
use wuziqi_manager::Log;

pub struct ProtocolLog {
    file: Arc<File>,
    started: Instant,
    workers: AtomicUsize,
}

impl ProtocolLog {
    pub fn open(path: &Path) -> Result<ProtocolLog> {
        let file = Arc::new(super::append_to(path)?);
        Ok(ProtocolLog { file, started: Instant::now(), workers: AtomicUsize::new(0) })
    }

    /// The logs of one worker's two players.
    pub fn add_worker(&self) -> [Log; 2] {
        let (worker, started) = (self.workers.fetch_add(1, Relaxed) + 1, self.started);
        ['A', 'B'].map(|player| {
            let file = Arc::clone(&self.file);
            Box::new(move |direction, line: &str| {
                let time = started.elapsed().as_secs_f64();
                // One write for each line, so that the workers' lines do not mix.
                let line = format!("{time:.4} {worker}{player} {direction} {line}\n");
                if let Err(error) = (&*file).write_all(line.as_bytes()) {
                    eprintln!("cannot write the log: {error}");
                }
            }) as Log
        })
    }
}
