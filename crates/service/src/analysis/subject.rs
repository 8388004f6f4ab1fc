//! The position on an analysis board, as the engine's work sees it.

use web_time::Instant;
use wuziqi_core::evaluation::Evaluation;
use wuziqi_rules::{Game, Point};

use super::evaluations::Evaluations;
use super::work::{Progress, Updates};
use crate::runtime::now;

/// A position, with all that is known of it and the work on it. Only one search runs, or each
/// would have to give way to the others.
pub struct Subject {
    pub game: Game,
    evaluations: Evaluations,
    pub known: Evaluation,
    /// Since when it has had something that is not stored.
    pub unsaved_since: Option<Instant>,
    pub excluded: Vec<Point>,
    pub search: Option<Search>,
    pub stream: Option<Updates<Progress>>,
    pub has_advice: bool,
    pub has_defences: bool,
    pub has_told_proof: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    Advice,
    Defences,
    Solver,
    Balance,
}

impl Subject {
    pub fn new(game: Game, evaluations: Evaluations) -> Subject {
        let (known, unsaved_since, excluded, search, stream) = Default::default();
        let (has_advice, has_defences, has_told_proof) = Default::default();
        Subject {
            game,
            evaluations,
            known,
            unsaved_since,
            excluded,
            search,
            stream,
            has_advice,
            has_defences,
            has_told_proof,
        }
    }

    pub fn learn(&mut self, found: Evaluation, is_final: bool) {
        if self.known.merge(found) {
            self.unsaved_since.get_or_insert_with(now);
        }
        if is_final {
            self.save();
        }
    }

    pub fn save(&mut self) {
        if self.unsaved_since.take().is_some() {
            self.evaluations.put(&self.game, self.known.clone());
        }
    }
}

impl Drop for Subject {
    fn drop(&mut self) {
        self.save();
    }
}
