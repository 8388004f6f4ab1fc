//! Running tasks on several threads and collecting their results on one.

use std::ops::ControlFlow;
use std::sync::{Mutex, mpsc};

use anyhow::Result;

/// Gives each of `jobs` workers tasks until they run out, one fails, or `collect` has had enough.
/// Results arrive in the order in which they are finished.
pub fn run<Task, Output: Send, Worker: FnMut(Task) -> Result<Output>>(
    jobs: usize,
    tasks: impl Iterator<Item = Task> + Send,
    new_worker: impl Fn() -> Result<Worker> + Sync,
    mut collect: impl FnMut(Output) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let tasks = Mutex::new(tasks);
    let next_task = || tasks.lock().ok()?.next();
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..jobs {
            let (sender, new_worker, next_task) = (sender.clone(), &new_worker, &next_task);
            scope.spawn(move || match new_worker() {
                Ok(mut work) => {
                    while next_task().is_some_and(|task| sender.send(work(task)).is_ok()) {}
                }
                Err(error) => drop(sender.send(Err(error))),
            });
        }
        drop(sender);
        for result in results {
            if collect(result?)?.is_break() {
                break;
            }
        }
        Ok(())
    })
}
