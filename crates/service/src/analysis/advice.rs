//! The engine's opinion of a position that somebody is studying. It works on the pool's spare turns,
//! and in slices whenever others wait, so that games come first. Dropping the work stops it.

use std::future;
use std::time::Duration;

use tokio::sync::watch;
use wuziqi_core::analysis::{Advice, AdviceTask, WinSearch, WinTask};
use wuziqi_core::job::{Answer, Job};
use wuziqi_rules::Game;

use crate::engine::Pool;
use crate::runtime::spawn;

/// The next slice starts again from depth 1, and the transposition table soon brings it to where this ended.
const SLICE: Duration = Duration::from_millis(300);
/// A page that is left open does not keep a processor busy for longer than this.
const TIME_A_POSITION: Duration = Duration::from_secs(60);
/// The solver cannot go on from where it was stopped, so its one slice is long.
const SOLVER_SLICE: Duration = Duration::from_secs(2);

/// Work that publishes what it has found so far.
pub struct Updates<T> {
    found: watch::Receiver<Option<T>>,
}

impl<T: Clone + Send + Sync + 'static> Updates<T> {
    fn spawn<F>(work: impl FnOnce(watch::Sender<Option<T>>) -> F) -> Updates<T>
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let (publisher, found) = watch::channel(None);
        let work = work(publisher.clone());
        spawn(async move {
            tokio::select! {
                biased;
                () = publisher.closed() => {}
                () = work => {}
            }
        });
        Updates { found }
    }

    /// The newest result not yet returned; with no stream or no more, never. Safe to cancel.
    pub async fn next(stream: &mut Option<Updates<T>>) -> T {
        if let Some(Updates { found }) = stream
            && found.changed().await.is_ok()
            && let Some(newest) = found.borrow_and_update().clone()
        {
            return newest;
        }
        future::pending().await
    }
}

impl Pool {
    /// Streams ever deeper opinions of a game that is not over.
    pub fn advise(&self, game: Game) -> Updates<Advice> {
        let pool = self.clone();
        Updates::spawn(async move |publisher| {
            let mut left = Some(TIME_A_POSITION);
            while let Some(time) = left.take() {
                let (job, publisher) =
                    (Job::Advise(AdviceTask { game: game.clone(), time }), publisher.clone());
                let report = move |advice| publish_if_deeper(&publisher, advice);
                if let Some(Answer::Advise(time)) = pool.when_spare(SLICE, job, report).await {
                    left = time;
                }
            }
            publisher.send_modify(|advice| advice.iter_mut().for_each(|last| last.is_final = true));
        })
    }

    /// Looks for a forced win in a game that is not over: first by threats, and then of any kind.
    pub fn find_win(&self, game: Game, nodes: Option<u64>) -> Updates<WinSearch> {
        let pool = self.clone();
        Updates::spawn(async move |publisher| {
            let mut known = WinSearch::Unknown;
            for is_threats_only in [true, false] {
                let job = Job::FindWin(WinTask { game: game.clone(), is_threats_only, nodes });
                match pool.when_spare(SOLVER_SLICE, job, drop).await {
                    Some(Answer::FindWin(WinSearch::Unknown)) => {}
                    Some(Answer::FindWin(found)) => known = found,
                    _ => break,
                }
                if matches!(known, WinSearch::Proven(_)) {
                    break;
                }
            }
            publisher.send_replace(Some(known));
        })
    }
}

fn publish_if_deeper(publisher: &watch::Sender<Option<Advice>>, advice: Advice) {
    publisher.send_if_modified(|shown| {
        let is_deeper = shown.as_ref().is_none_or(|shown| advice.is_deeper_than(shown));
        if is_deeper {
            *shown = Some(advice);
        }
        is_deeper
    });
}

#[cfg(test)]
mod tests {
    use wuziqi_core::analysis::WinSearch;
    use wuziqi_core::review::Value;
    use wuziqi_core::settings::Preset;
    use wuziqi_rules::RuleSet;

    use super::*;

    async fn finding(rules: RuleSet, position: &str, nodes: u64) -> WinSearch {
        let game = Game::from_position(rules, &position.parse().unwrap()).unwrap();
        let pool = Pool::new(1).unwrap();
        Updates::next(&mut Some(pool.find_win(game, Some(nodes)))).await
    }

    #[tokio::test]
    async fn no_win_and_no_time_are_different_answers() {
        let (gomoku, rich) = (RuleSet::default(), "h8h9i9g7i7i8g9j6j10k11f10e11");
        assert!(matches!(finding(gomoku, rich, 1).await, WinSearch::Unknown));
        assert!(matches!(finding(gomoku, "h8h9", 100_000).await, WinSearch::NoThreats));
        for (rules, position, verdict) in [
            (gomoku, "h8a1i8a3j8a5", Value::Win),
            (gomoku, "h8a1i8a3j8a5k8", Value::Loss),
            (Preset::TicTacToe.rules(), "b2", Value::Draw),
        ] {
            let WinSearch::Proven(solution) = finding(rules, position, 1_000_000).await else {
                panic!("{position} was not proven");
            };
            assert_eq!(solution.value, verdict);
        }
    }
}
