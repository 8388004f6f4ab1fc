//! Finds a learner's puzzles, and keeps the score of each attempt.

mod session;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use wuziqi_core::drill::{Drill, DrillCommand, DrillReport, Performance, PuzzleScore};
use wuziqi_core::library::{GameId, Origin, Owner, Unsaved};
use wuziqi_core::play::Refusal;
use wuziqi_core::puzzles::{Mark, Marks, Progress, Puzzle, PuzzleFilter, PuzzleId, Return};
use wuziqi_core::text::Text;
use wuziqi_core::today::daily;

use crate::Service;
use crate::drill::RunningDrill;
use crate::library::{Autosave, SaveEvents};
use crate::runtime::day;
use crate::store::{self, Reviewed, Store};
pub use session::PuzzleSession;

/// How many reviews are searched for the next puzzle.
const LATEST_REVIEWS: u32 = 50;

/// One go at a puzzle. The first time that it is solved or failed is stored, and so is help before that.
pub struct Attempt {
    running: RunningDrill,
    pub puzzle: Puzzle,
    /// The puzzle's mark before this attempt, and as the attempt has left it so far.
    earlier: Option<Mark>,
    mark: Option<Mark>,
    /// Whether the help that the learner has had is stored.
    has_told_help: bool,
    pub progress: Progress,
    /// Why progress is not being kept, if it is not.
    pub unsaved: Option<Unsaved>,
    /// What was stored, once the attempt is settled.
    pub performance: Option<Performance>,
    owner: Owner,
    /// It finishes the write even if the learner leaves at once.
    autosave: Autosave<Option<(Progress, Mark)>>,
    saves: SaveEvents,
    /// Whether the first try to store the score has yet to be shown.
    is_saving: bool,
}

impl Service {
    /// A puzzle of the set, or one from this person's games.
    pub async fn puzzle(&self, owner: Owner, id: PuzzleId) -> Option<Puzzle> {
        let has_id = |puzzle: &Puzzle| puzzle.id == id;
        let PuzzleId::Own { game, .. } = id else {
            return id.in_set().cloned();
        };
        let of_game = move |store: &Store| Ok(store.reviewed(owner, game)?.map(puzzles_of));
        self.library().read(owner, of_game).await.ok()??.into_iter().find(has_id)
    }

    /// See [`PuzzleFilter::choose`]. The seed decides among puzzles that are equally fit.
    pub async fn next_puzzle(
        &self,
        owner: Owner,
        filter: PuzzleFilter,
        passed: &[PuzzleId],
        seed: u64,
    ) -> Option<Puzzle> {
        let read = move |store: &Store| {
            let marks = store.puzzle_marks(owner)?;
            let mut own = returning_puzzles(store, owner, &marks)?;
            let latest = store.reviews(owner, LATEST_REVIEWS)?.into_iter().flat_map(puzzles_of);
            let latest: Vec<_> =
                latest.filter(|new| own.iter().all(|known| known.id != new.id)).collect();
            own.extend(latest);
            Ok((marks, own, store.usual_rule(owner)?))
        };
        // A library that cannot be read is no reason not to solve puzzles: the write will say why.
        let (marks, own, rule) = self.library().read(owner, read).await.unwrap_or_default();
        let mut random = fastrand::Rng::with_seed(seed);
        filter.choose(&own, rule, &marks, passed, Timestamp::now(), &mut random).cloned()
    }

    pub async fn attempt(
        &self,
        owner: Owner,
        puzzle: Puzzle,
        pause: Duration,
    ) -> Result<Attempt, Refusal> {
        let read = move |store: &Store| {
            let marks = store.puzzle_marks(owner)?;
            Ok((returning_puzzles(store, owner, &marks)?, marks))
        };
        self.library().flush(Some(owner)).await;
        let (own, marks) = self.library().read(owner, read).await.unwrap_or_default();
        let (earlier, autosave) =
            (marks.get(&puzzle.id).copied(), Autosave::new(self.library(), owner, None));
        Ok(Attempt {
            running: RunningDrill::new(&self.of(owner), Drill::new(puzzle.task())?, pause),
            earlier,
            mark: earlier,
            has_told_help: false,
            progress: Progress::of(&marks, &own),
            unsaved: autosave.trouble(),
            performance: None,
            is_saving: false,
            saves: autosave.events(),
            puzzle,
            autosave,
            owner,
        })
    }
}

/// The puzzles of each game that has one which is to come back.
pub fn returning_puzzles(store: &Store, owner: Owner, marks: &Marks) -> store::Result<Vec<Puzzle>> {
    let now = Timestamp::now();
    let games = marks.iter().filter_map(|(id, mark)| match id {
        PuzzleId::Own { game, .. } => mark.next_return(now).map(|_| game.0),
        PuzzleId::Set(_) => None,
    });
    let mut puzzles = Vec::new();
    for game in games.collect::<BTreeSet<_>>() {
        puzzles.extend(store.reviewed(owner, GameId(game))?.into_iter().flat_map(puzzles_of));
    }
    Ok(puzzles)
}

fn puzzles_of(Reviewed { id, origin, record, review }: Reviewed) -> Vec<Puzzle> {
    let is_own = matches!(origin, Origin::Played | Origin::Online);
    Puzzle::all_of(id, is_own, &record, &Arc::new(review))
}

impl Attempt {
    pub fn report(&self) -> DrillReport {
        self.running.drill().report()
    }

    /// That the puzzle has come back, or once the attempt is settled, when it will.
    pub fn next_return(&self) -> Option<Return> {
        let mark = if self.performance.is_some() { self.mark } else { self.earlier };
        mark?
            .next_return(Timestamp::now())
            .filter(|&it| self.performance.is_some() || it == Return::Now)
    }

    pub fn apply(&mut self, command: DrillCommand) -> Result<(), Refusal> {
        self.running.apply(command)?;
        self.keep_score();
        Ok(())
    }

    /// Whether [`changed`](Self::changed) has anything to wait for.
    pub fn is_busy(&self) -> bool {
        self.is_saving || self.running.drill().is_thinking()
    }

    /// Waits until the drill has thought or the score is stored. Safe to cancel in `select!`.
    pub async fn changed(&mut self) {
        if self.is_saving {
            return self.saved().await;
        }
        tokio::select! {
            () = self.running.thought() => self.keep_score(),
            _ = self.saves.changed() => self.saved().await,
        }
    }

    /// Returns once the score is stored or has failed once, if there is one. Safe to cancel in
    /// `select!`.
    pub async fn saved(&mut self) {
        self.autosave.tried().await;
        self.saves.mark_unchanged();
        if let Some((progress, mark)) = self.autosave.saved() {
            (self.progress, self.mark) = (progress, Some(mark));
        }
        (self.unsaved, self.is_saving) = (self.autosave.trouble(), false);
    }

    fn keep_score(&mut self) {
        let (drill, grade, now) = (self.running.drill(), self.puzzle.grade(), Timestamp::now());
        let mark = match drill.performance() {
            _ if self.performance.is_some() => return,
            Some(performance) => Mark::after(self.earlier, grade, performance, now),
            // Otherwise another window could solve it as if there had been no hint.
            None if drill.has_had_help() && !self.has_told_help => {
                Mark::during(self.earlier, grade, now)
            }
            None => return,
        };
        let (owner, id, date) = (self.owner, self.puzzle.id, day().date);
        let is_settled = drill.performance().is_some();
        self.autosave.put(move |store: &Store, _: &Option<(Progress, Mark)>| {
            let mut marks = store.puzzle_marks(owner)?;
            // Another window may have had the first attempt meanwhile.
            let first = marks
                .get(&id)
                .filter(|stored| stored.first_at < mark.first_at && stored.first > mark.first);
            let mark = first.map_or(mark, |stored| Mark {
                first: stored.first,
                first_at: stored.first_at,
                stage: stored.stage.min(mark.stage),
                ..mark
            });
            store.save_puzzle_mark(owner, id, &mark)?;
            if is_settled {
                store.practise(owner)?;
            }
            if is_settled && Puzzle::daily(date).id == id {
                store.raise_best(owner, &daily(date), 1)?;
            }
            marks.insert(id, mark);
            Ok(Some((Progress::of(&marks, &returning_puzzles(store, owner, &marks)?), mark)))
        });
        (self.performance, self.mark) = (drill.performance(), Some(mark));
        (self.has_told_help, self.is_saving) = (true, true);
    }
}

impl Attempt {
    pub fn score(&self, text: Text) -> PuzzleScore {
        let schedule = || self.next_return().map(|next| text.schedule(next));
        PuzzleScore {
            grade: text.own_grade(&self.progress),
            steps: self.progress.steps,
            rating: text.puzzle_rating(&self.progress),
            about: self.performance.map(|_| text.about_puzzle(&self.puzzle)).unwrap_or_default(),
            tally: text.tally(&self.progress),
            note: text.unsaved(self.unsaved).or_else(schedule).unwrap_or_default(),
        }
    }
}
