//! A run of puzzles, one after another, for both terminal views.

use std::time::Duration;

use anyhow::{Context, anyhow};
use wuziqi_core::library::Owner;
use wuziqi_core::puzzles::{PuzzleFilter, PuzzleId};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_service::Service;
use wuziqi_service::drill::RunningDrill;
use wuziqi_service::puzzles::Attempt;

pub struct PuzzleRun {
    pub service: Service,
    filter: PuzzleFilter,
    random: fastrand::Rng,
    seen: Vec<PuzzleId>,
    /// Whether the view is line by line, and so has no use for a pause before each answer.
    pub is_plain: bool,
}

impl PuzzleRun {
    pub fn new(service: Service, filter: PuzzleFilter, seed: u64, is_plain: bool) -> PuzzleRun {
        PuzzleRun {
            service,
            filter,
            random: fastrand::Rng::with_seed(seed),
            seen: Vec::new(),
            is_plain,
        }
    }

    /// Begins the puzzle with this id, or else the next that is due.
    pub async fn begin(&mut self, id: Option<PuzzleId>, text: Text) -> anyhow::Result<Attempt> {
        let PuzzleRun { service, filter, random, seen, is_plain } = self;
        let puzzle = match id {
            Some(id) => service.puzzle(Owner::Host, id).await.context(tr!(text, "puzzle-no-such")),
            None => {
                let next = service.next_puzzle(Owner::Host, *filter, seen, random.u64(..)).await;
                next.context(text.no_puzzle(filter))
            }
        }?;
        seen.push(puzzle.id);
        let pause = if *is_plain { Duration::ZERO } else { RunningDrill::PAUSE };
        service
            .attempt(Owner::Host, puzzle, pause)
            .await
            .map_err(|refusal| anyhow!(text.refusal(&refusal)))
    }
}
