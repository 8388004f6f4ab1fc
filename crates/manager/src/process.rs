//! An engine's process, as lines in and lines out.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

const LONGEST_LINE: u64 = 1 << 16;
pub const LINES_BUFFERED: usize = 4096;

pub struct Process {
    child: Child,
    pub input: ChildStdin,
    pub output: Receiver<String>,
}

impl Process {
    /// It runs in its own folder, where engines look for their data.
    pub fn spawn(path: &Path) -> std::io::Result<Process> {
        let is_bare_name = path.parent().is_none_or(|folder| folder.as_os_str().is_empty());
        let path = if is_bare_name { path.to_owned() } else { std::path::absolute(path)? };
        let mut child = Command::new(&path)
            .current_dir(path.parent().filter(|_| !is_bare_name).unwrap_or(Path::new(".")))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, output) = mpsc::sync_channel(LINES_BUFFERED);
        std::thread::spawn(move || {
            let (mut reader, mut line) = (BufReader::new(stdout), Vec::new());
            while reader
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        Ok(Process { child, input, output })
    }
}

impl Drop for Process {
    /// Asks the engine to end, and ends it if its output stays open.
    fn drop(&mut self) {
        const END_TIME: Duration = Duration::from_millis(500);
        let asked = Instant::now();
        let _ = self.input.write_all(b"END\n");
        while END_TIME
            .checked_sub(asked.elapsed())
            .is_some_and(|left| self.output.recv_timeout(left).is_ok())
        {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
