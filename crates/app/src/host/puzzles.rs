//! Finds a learner's puzzles, and keeps the score of each attempt.

#[cfg(test)]
mod tests;

use std::time::Duration;

use jiff::Timestamp;

use super::library::{Autosave, SaveEvents};
use super::{Host, Practice};
use crate::api::{Refusal, Unsaved};
use crate::coach::drill::{Account, Drill, DrillCommand, Showing};
use crate::coach::puzzles::{Filter, Mark, Marks, Progress, Puzzle, PuzzleId};
use crate::store::{Owner, Reviewed, Store};

/// How many reviews are searched for the next puzzle.
const LATEST_REVIEWS: u32 = 50;

/// One go at a puzzle. The first time that it is solved or failed is stored.
pub struct Attempt {
    practice: Practice,
    pub puzzle: Puzzle,
    /// Whether the puzzle is here again because it once went badly.
    pub is_returning: bool,
    pub progress: Progress,
    /// Why progress is not being kept, if it is not.
    pub unsaved: Option<Unsaved>,
    /// What was stored, once the attempt is settled.
    pub showing: Option<Showing>,
    owner: Owner,
    /// It finishes the write even if the learner leaves at once.
    autosave: Autosave<Option<Progress>>,
    saves: SaveEvents,
    /// Whether the first try to store the score has yet to be shown.
    is_saving: bool,
}

impl Host {
    /// A puzzle of the set, or one from this person's games.
    pub async fn puzzle(&self, owner: Owner, id: PuzzleId) -> Option<Puzzle> {
        let has_id = |puzzle: &Puzzle| puzzle.id == id;
        let PuzzleId::Own { game, .. } = id else {
            return Puzzle::set().iter().find(|puzzle| has_id(puzzle)).cloned();
        };
        let of_game = move |store: &Store| Ok(store.reviewed(owner, game)?.map(puzzles_of));
        self.library().read(owner, of_game).await.ok()??.into_iter().find(has_id)
    }

    /// See [`Filter::choose`]. The seed decides among puzzles that are equally fit.
    pub async fn next_puzzle(
        &self,
        owner: Owner,
        filter: Filter,
        passed: &[PuzzleId],
        seed: u64,
    ) -> Option<Puzzle> {
        let (own, marks) = (self.own_puzzles(owner).await, self.marks(owner).await);
        let mut random = fastrand::Rng::with_seed(seed);
        filter.choose(&own, &marks, passed, Timestamp::now(), &mut random).cloned()
    }

    pub async fn attempt(
        &self,
        owner: Owner,
        puzzle: Puzzle,
        pause: Duration,
    ) -> Result<Attempt, Refusal> {
        let (marks, autosave) =
            (self.marks(owner).await, Autosave::new(self.library(), owner, None));
        Ok(Attempt {
            practice: Practice::new(&self.of(owner), Drill::new(puzzle.task.clone())?, pause),
            is_returning: puzzle.is_returning(&marks),
            progress: Progress::of(&marks),
            unsaved: autosave.trouble(),
            showing: None,
            is_saving: false,
            saves: autosave.events(),
            puzzle,
            autosave,
            owner,
        })
    }

    /// A library that cannot be read is no reason not to solve puzzles: the write will say why.
    async fn marks(&self, owner: Owner) -> Marks {
        self.library().read(owner, move |store| store.puzzle_marks(owner)).await.unwrap_or_default()
    }

    async fn own_puzzles(&self, owner: Owner) -> Vec<Puzzle> {
        let of_all = move |store: &Store| {
            Ok(store.reviews(owner, LATEST_REVIEWS)?.into_iter().flat_map(puzzles_of).collect())
        };
        self.library().read(owner, of_all).await.unwrap_or_default()
    }
}

fn puzzles_of(Reviewed { id, record, review }: Reviewed) -> Vec<Puzzle> {
    Puzzle::all_of(id, &record, &review)
}

impl Attempt {
    pub fn account(&self) -> Account {
        self.practice.drill().account()
    }

    pub fn apply(&mut self, command: DrillCommand) -> Result<(), Refusal> {
        self.practice.apply(command)?;
        self.keep_score();
        Ok(())
    }

    /// Whether [`changed`](Self::changed) has anything to wait for.
    pub fn is_busy(&self) -> bool {
        self.is_saving || self.practice.drill().is_thinking()
    }

    /// Waits until the drill has thought or the score is stored. Safe to cancel in `select!`.
    pub async fn changed(&mut self) {
        if self.is_saving {
            return self.saved().await;
        }
        tokio::select! {
            () = self.practice.thought() => self.keep_score(),
            _ = self.saves.changed() => self.saved().await,
        }
    }

    /// Returns once the score is stored or has failed once, if there is one. Safe to cancel in
    /// `select!`.
    pub async fn saved(&mut self) {
        self.autosave.tried().await;
        self.saves.mark_unchanged();
        self.progress = self.autosave.saved().unwrap_or(self.progress);
        (self.unsaved, self.is_saving) = (self.autosave.trouble(), false);
    }

    fn keep_score(&mut self) {
        let Some(showing) = self.practice.drill().showing().filter(|_| self.showing.is_none())
        else {
            return;
        };
        let (owner, id, grade) = (self.owner, self.puzzle.id, self.puzzle.grade());
        let time = Timestamp::now();
        self.autosave.put(move |store: &Store, _: &Option<Progress>| {
            let mut marks = store.puzzle_marks(owner)?;
            let mark = Mark::after(marks.get(&id).copied(), grade, showing, time);
            store.save_puzzle_mark(owner, id, &mark)?;
            marks.insert(id, mark);
            Ok(Some(Progress::of(&marks)))
        });
        (self.showing, self.is_saving) = (Some(showing), true);
    }
}
