//! Analyses every position of a book in the background, each after those that follow it, so that
//! proofs pass up the tree. What is done is stored, and a later run passes over it.

use std::collections::HashMap;
use std::time::Duration;

use tokio::sync::watch;
use wuziqi_core::book::{TreeSize, attach, digest_of};
use wuziqi_core::evaluation::{Evaluation, EvaluationTask, Work};
use wuziqi_core::library::{GameId, Owner};
use wuziqi_core::review::Value;
use wuziqi_record::{NodeId, Record};
use wuziqi_rules::{Game, Move};

use super::evaluations::Evaluations;
use crate::Service;
use crate::library::Library;
use crate::runtime::{now, spawn};

/// Nobody may be waiting for a visitor's any more.
const VISITORS_TIME: Duration = Duration::from_mins(30);
/// Positions that are passed over are told of so many at a time.
const SKIPPED_A_REPORT: u64 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SurveyState {
    id: u64,
    pub done: u64,
    pub all: u64,
}

/// The surveys that are running, at most one for each person.
#[derive(Clone, Default)]
pub struct Surveys(watch::Sender<HashMap<Owner, SurveyState>>);

/// A record, or the head of one, and where its survey starts.
pub struct Book {
    pub record: Record,
    pub parts_from: Option<GameId>,
    pub node: NodeId,
    pub game: Game,
}

/// A position whose children are being done.
struct Level {
    node: NodeId,
    /// None until they have been listed.
    waiting: Option<Vec<NodeId>>,
    /// What their proofs show here.
    learned: Evaluation,
    /// The longest of their lost lines; None once one of them is not proven to lose.
    lost_line: Option<Vec<Move>>,
}

struct Survey {
    surveys: Surveys,
    owner: Owner,
    library: Library,
    evaluations: Evaluations,
    state: SurveyState,
    book: Book,
}

impl Surveys {
    pub fn watch(&self) -> watch::Receiver<HashMap<Owner, SurveyState>> {
        self.0.subscribe()
    }

    /// It takes the place of the person's last one.
    pub fn start(&self, service: &Service, owner: Owner, evaluations: Evaluations, book: Book) {
        let all = 1 + TreeSize::below(book.record.tree(), book.node).moves;
        let state = SurveyState { id: fastrand::u64(..), done: 0, all };
        self.0.send_modify(|running| _ = running.insert(owner, state));
        let (surveys, library) = (self.clone(), service.library().clone());
        let mut survey = Survey { surveys, owner, library, evaluations, state, book };
        spawn(async move {
            survey.run().await;
            if survey.is_wanted() {
                survey.surveys.stop(owner);
            }
        });
    }

    pub fn stop(&self, owner: Owner) {
        self.0.send_if_modified(|running| running.remove(&owner).is_some());
    }
}

impl Level {
    fn new(node: NodeId) -> Level {
        Level { node, waiting: None, learned: Evaluation::default(), lost_line: Some(Vec::new()) }
    }
}

impl Survey {
    async fn run(&mut self) {
        let (began, mut levels) = (now(), vec![Level::new(self.book.node)]);
        while let Some(mut level) = levels.pop()
            && self.is_wanted()
            && (self.owner == Owner::Host || now() - began < VISITORS_TIME)
        {
            if level.waiting.is_none() {
                level.waiting = Some(self.children(level.node).await);
            }
            if let Some(child) = level.waiting.as_mut().and_then(Vec::pop) {
                let played = self.book.record.tree().played(child).unwrap_or(Move::Pass);
                levels.push(level);
                match self.book.game.replay(played) {
                    Ok(()) => levels.push(Level::new(child)),
                    Err(_) => {
                        self.state.done += 1 + TreeSize::below(self.book.record.tree(), child).moves
                    }
                }
                continue;
            }
            let proof = self.finish(level).await.proof;
            let Some(parent) = levels.last_mut() else {
                if let Some(proof) = proof {
                    self.evaluations.pass_up(self.book.game.clone(), proof).await;
                }
                return;
            };
            let played = self.book.game.undo().unwrap_or(Move::Pass);
            proof
                .iter()
                .for_each(|proof| _ = parent.learned.merge(Evaluation::before(played, proof)));
            let refutation =
                proof.filter(|proof| proof.value == Value::Win && played != Move::Pass);
            let lines =
                parent.lost_line.take().zip(refutation.map(|it| [vec![played], it.line].concat()));
            parent.lost_line =
                lines.map(|(old, new)| if old.len() < new.len() { new } else { old });
        }
    }

    /// The last first.
    async fn children(&mut self, node: NodeId) -> Vec<NodeId> {
        let tree = self.book.record.tree_mut();
        if let Some((id, digest)) = self.book.parts_from.zip(tree.absent_part(node).map(digest_of))
        {
            let part = self.library.read(self.owner, move |store| store.part(id, digest)).await;
            part.into_iter().flatten().for_each(|sgf| _ = attach(tree, node, &sgf));
        }
        tree.children(node).collect::<Vec<_>>().into_iter().rev().collect()
    }

    async fn finish(&mut self, Level { learned, lost_line, .. }: Level) -> Evaluation {
        let (game, evaluations) = (&self.book.game, &self.evaluations);
        let mut known = evaluations.get(game).await;
        let mut is_news = known.merge(learned);
        let is_open = |known: &Evaluation| known.proof.is_none() && game.outcome().is_none();
        let has_learned = is_news;
        if is_open(&known) && !known.is_surveyed {
            let task = EvaluationTask::new(game.clone(), Work::Survey);
            is_news |= known.merge(evaluations.pool.evaluate(task, drop).await);
        }
        if let Some(line) =
            lost_line.filter(|line| has_learned && !line.is_empty() && is_open(&known))
        {
            evaluations.try_other_moves(game, &mut known, line).await;
        }
        if is_news {
            evaluations.put(game, known.clone());
        }
        self.state.done += 1;
        if is_news || self.state.done.is_multiple_of(SKIPPED_A_REPORT) {
            self.surveys.0.send_modify(|running| {
                let own = running.get_mut(&self.owner).filter(|it| it.id == self.state.id);
                own.into_iter().for_each(|own| *own = self.state);
            });
        }
        known
    }

    fn is_wanted(&self) -> bool {
        self.surveys.0.borrow().get(&self.owner).is_some_and(|it| it.id == self.state.id)
    }
}
