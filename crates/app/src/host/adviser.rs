//! The engine's opinion of a position that somebody is studying. It works on the pool's spare turns,
//! and in slices whenever others wait, so that games come first. Dropping the work stops it.

use std::future;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinHandle;
use wuziqi_core::analysis::{Advice, WinSearch};
use wuziqi_engine::{Analysis, Limits, Line, Mode, Score, Verdict};
use wuziqi_rules::Game;

use super::Pool;

const BEST_MOVES: usize = 3;
/// The next slice starts again from depth 1, and the hash table soon brings it to where this ended.
const SLICE: Duration = Duration::from_millis(300);
/// A page that is left open does not keep a processor busy for longer than this.
const TIME_A_POSITION: Duration = Duration::from_secs(60);
/// The first iterations follow each other too fast to be read.
const FIRST_WORD: Duration = Duration::from_millis(60);
/// The solver cannot go on from where it was stopped, so its one slice is long.
const SOLVER_SLICE: Duration = Duration::from_secs(2);
/// What one try may spend if nobody else is waiting.
pub const SOLVER_TIME: Duration = Duration::from_secs(4);

/// Work that publishes what it has found so far.
pub struct Stream<T> {
    task: JoinHandle<()>,
    found: watch::Receiver<Option<T>>,
}

impl<T: Clone + Send + Sync + 'static> Stream<T> {
    fn spawn<F>(work: impl FnOnce(watch::Sender<Option<T>>) -> F) -> Stream<T>
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let (publisher, found) = watch::channel(None);
        Stream { task: tokio::spawn(work(publisher)), found }
    }

    /// The newest result not yet returned; with no stream or no more, never. Safe to cancel.
    pub async fn next(stream: &mut Option<Stream<T>>) -> T {
        if let Some(Stream { found, .. }) = stream
            && found.changed().await.is_ok()
            && let Some(newest) = found.borrow_and_update().clone()
        {
            return newest;
        }
        future::pending().await
    }
}

impl<T> Drop for Stream<T> {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Pool {
    /// Streams ever deeper opinions of a game that is not over.
    pub fn advise(&self, game: Game) -> Stream<Advice> {
        let pool = self.clone();
        Stream::spawn(async move |publisher| {
            let mut time = Some(TIME_A_POSITION);
            while let Some(left) = time {
                time = pool.advise_a_while(game.clone(), left, publisher.clone()).await;
            }
            publisher.send_modify(|advice| advice.iter_mut().for_each(|last| last.is_final = true));
        })
    }

    /// The time that is left, if the search had to give way.
    async fn advise_a_while(
        &self,
        game: Game,
        time: Duration,
        publisher: watch::Sender<Option<Advice>>,
    ) -> Option<Duration> {
        let slice = self.when_spare(SLICE, move |engine, stop| {
            let limits = Limits::new().time(time).lines(BEST_MOVES).stop(stop.clone());
            let last = engine.analyze(&game, &limits, |analysis| {
                if analysis.elapsed() >= FIRST_WORD {
                    publish_if_deeper(&publisher, analysis);
                }
            });
            let last = last.ok()?;
            publish_if_deeper(&publisher, &last);
            time.checked_sub(last.elapsed()).filter(|_| stop.is_stopped())
        });
        slice.await?
    }

    /// Looks for a forced win in a game that is not over, within `budget` for each of two tries.
    pub fn find_win(&self, game: Game, budget: Limits) -> Stream<WinSearch> {
        let pool = self.clone();
        Stream::spawn(async move |publisher| {
            let mut finding = WinSearch::Unknown;
            for (mode, if_exhausted) in
                [(Mode::Threats, WinSearch::NoThreats), (Mode::Any, WinSearch::NoWin)]
            {
                let (game, limits) = (game.clone(), budget.clone());
                let solving = pool.when_spare(SOLVER_SLICE, move |engine, stop| {
                    engine.solve(&game, mode, &limits.stop(stop))
                });
                let Some(Ok(solution)) = solving.await else { break };
                if solution.verdict() != Verdict::Unknown {
                    finding = WinSearch::Proven(solution);
                    break;
                }
                if solution.is_exhausted() {
                    finding = if_exhausted;
                }
            }
            publisher.send_replace(Some(finding));
        })
    }
}

fn publish_if_deeper(publisher: &watch::Sender<Option<Advice>>, analysis: &Analysis) {
    // With the hash table's help, a later slice may see the end at a lower depth, and stop there.
    let rank = |analysis: &Analysis| {
        let is_decided = |line: &Line| !matches!(line.score(), Score::Estimate(_));
        (analysis.lines().iter().all(is_decided), analysis.depth())
    };
    publisher.send_if_modified(|advice| {
        let is_deeper = advice.as_ref().is_none_or(|old| rank(&old.analysis) < rank(analysis));
        if is_deeper {
            *advice = Some(Advice { analysis: analysis.clone(), is_final: false });
        }
        is_deeper
    });
}

#[cfg(test)]
mod tests {
    use wuziqi_core::analysis::WinSearch;
    use wuziqi_core::settings::Preset;
    use wuziqi_rules::RuleSet;

    use super::*;

    async fn finding(rules: RuleSet, position: &str, nodes: u64) -> WinSearch {
        let game = Game::from_position(rules, &position.parse().unwrap()).unwrap();
        let pool = Pool::new(1).unwrap();
        Stream::next(&mut Some(pool.find_win(game, Limits::new().nodes(nodes)))).await
    }

    #[tokio::test]
    async fn no_win_and_no_time_are_different_answers() {
        let (gomoku, rich) = (RuleSet::default(), "h8h9i9g7i7i8g9j6j10k11f10e11");
        assert!(matches!(finding(gomoku, rich, 1).await, WinSearch::Unknown));
        assert!(matches!(finding(gomoku, "h8h9", 100_000).await, WinSearch::NoThreats));
        for (rules, position, verdict) in [
            (gomoku, "h8a1i8a3j8a5", Verdict::Win),
            (gomoku, "h8a1i8a3j8a5k8", Verdict::Loss),
            (Preset::TicTacToe.rules(), "b2", Verdict::Draw),
        ] {
            let WinSearch::Proven(solution) = finding(rules, position, 1_000_000).await else {
                panic!("{position} was not proven");
            };
            assert_eq!(solution.verdict(), verdict);
        }
    }
}
