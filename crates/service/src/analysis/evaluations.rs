//! One person's stored evaluations, turned to fit a board, and the passing of proofs up a line.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use wuziqi_core::evaluation::{Evaluation, EvaluationTask, Recall, Recalled, Work};
use wuziqi_core::library::Owner;
use wuziqi_core::position_key::{Hashes, Key};
use wuziqi_core::review::{Proof, Value};
use wuziqi_rules::{Game, Move, Size};

use super::lock;
use crate::Service;
use crate::engine::Pool;
use crate::library::Library;
use crate::runtime::{can_spawn, spawn};
use crate::store::{Result, Store};

/// While the library takes nothing, so many are held in memory.
const MOST_UNWRITTEN: usize = 500;
/// For the proof that a position's other moves lose too: about half a second.
const OTHER_MOVES_NODES: u64 = 600_000;

#[derive(Clone)]
pub struct Evaluations {
    owner: Owner,
    library: Library,
    pub pool: Pool,
    /// On the canonical board.
    unwritten: Arc<Mutex<HashMap<Key, Evaluation>>>,
}

impl Evaluations {
    pub fn new(service: &Service, owner: Owner) -> Evaluations {
        let (library, pool) = (service.library().clone(), service.pool().of(owner));
        Evaluations { owner, library, pool, unwritten: Arc::default() }
    }

    /// What cannot be read counts as unknown.
    pub async fn get(&self, game: &Game) -> Evaluation {
        let (own, hashes, size) = (self.clone(), Hashes::of(game), game.rules().size());
        let read = self.library.read(self.owner, move |store| own.read(store, &hashes, size));
        read.await.unwrap_or_default()
    }

    pub async fn recall(&self, recall: Recall) -> Recalled {
        let (own, size) = (self.clone(), recall.rules.size());
        let read = move |store: &Store| recall.run(|hashes| own.read(store, hashes, size));
        self.library.read(self.owner, read).await.unwrap_or_default()
    }

    /// Adds to what is known. It can be read back at once.
    pub fn put(&self, game: &Game, found: Evaluation) {
        let (hashes, own) = (Hashes::of(game), self.clone());
        let (key, mut unwritten) = (hashes.key(), lock(&self.unwritten));
        let all = unwritten.entry(key).or_default();
        all.merge(found.turned(hashes.to_canonical(), game.rules().size()));
        let (all, owner) = (all.clone(), self.owner);
        let write = async move {
            let found = all.clone();
            let written =
                own.library.write(move |store| store.merge_evaluation(owner, key, found)).await;
            let mut unwritten = lock(&own.unwritten);
            if written.is_ok() && unwritten.get(&key) == Some(&all)
                || unwritten.len() > MOST_UNWRITTEN
            {
                unwritten.remove(&key);
            }
        };
        if can_spawn() {
            spawn(write);
        }
    }

    /// Stores what a position's proof shows of those before it in its game.
    pub async fn pass_up(&self, mut game: Game, mut proof: Proof) {
        while let Some(played) = game.undo() {
            let mut known = self.get(&game).await;
            if known.proof.is_some() {
                return;
            }
            known.merge(Evaluation::before(played, &proof));
            if proof.value == Value::Win && played != Move::Pass {
                self.try_other_moves(&game, &mut known, [&[played], &proof.line[..]].concat())
                    .await;
            }
            self.put(&game, known.clone());
            let Some(earlier) = known.proof else { return };
            proof = earlier;
        }
    }

    /// Where a line loses, tries to prove that every other move does.
    pub async fn try_other_moves(&self, game: &Game, known: &mut Evaluation, line: Vec<Move>) {
        let task = EvaluationTask::new(game.clone(), Work::Defend { known: known.clone(), line });
        let task = EvaluationTask { nodes: Some(OTHER_MOVES_NODES), ..task };
        known.merge(self.pool.evaluate(task, drop).await);
    }

    fn read(&self, store: &Store, hashes: &Hashes, size: Size) -> Result<Evaluation> {
        // Taken first, since it leaves memory only once it is stored.
        let unwritten = lock(&self.unwritten).get(&hashes.key()).cloned();
        let mut known = store.evaluation(self.owner, hashes.key())?;
        unwritten.into_iter().for_each(|more| _ = known.merge(more));
        Ok(known.turned(hashes.to_canonical().inverse(), size))
    }
}
