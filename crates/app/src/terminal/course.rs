//! One sitting's puzzles, one after another, for both terminal views.

use std::time::Duration;

use anyhow::{Context, anyhow};
use wuziqi_core::library::Owner;
use wuziqi_core::puzzles::{PuzzleFilter, PuzzleId};
use wuziqi_core::text::Text;
use wuziqi_core::tr;

use crate::host::{Attempt, Host, Practice};

pub struct Course {
    pub host: Host,
    filter: PuzzleFilter,
    random: fastrand::Rng,
    seen: Vec<PuzzleId>,
    /// Whether the view is line by line, and so has no use for a pause before each answer.
    pub is_plain: bool,
}

impl Course {
    pub fn new(host: Host, filter: PuzzleFilter, seed: u64, is_plain: bool) -> Course {
        Course { host, filter, random: fastrand::Rng::with_seed(seed), seen: Vec::new(), is_plain }
    }

    /// Begins the puzzle with this id, or else the next that is due.
    pub async fn begin(&mut self, id: Option<PuzzleId>, text: Text) -> anyhow::Result<Attempt> {
        let Course { host, filter, random, seen, is_plain } = self;
        let puzzle = match id {
            Some(id) => host.puzzle(Owner::Host, id).await.context(tr!(text, "puzzle-no-such")),
            None => {
                let next = host.next_puzzle(Owner::Host, *filter, seen, random.u64(..)).await;
                next.context(text.no_puzzle(filter))
            }
        }?;
        seen.push(puzzle.id);
        let pause = if *is_plain { Duration::ZERO } else { Practice::PAUSE };
        host.attempt(Owner::Host, puzzle, pause)
            .await
            .map_err(|refusal| anyhow!(text.refusal(&refusal)))
    }
}
