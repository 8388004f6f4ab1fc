//! The commands of an analysis board that work on a whole tree.

use wuziqi_core::analysis::Cursor;
use wuziqi_core::book::{Transform, TreeSize};
use wuziqi_core::play::Refusal;
use wuziqi_core::repertoire::{Line, Repertoire};
use wuziqi_core::tr;
use wuziqi_record::{NodeId, Record};
use wuziqi_rules::Color;

use super::session::{AnalysisSession, Rejection};
use super::survey::Book;
use crate::runtime::blocking;

/// A tree with more moves has far more lines than a repertoire holds.
const MOST_REPERTOIRE_MOVES: u64 = 20_000;

impl AnalysisSession {
    /// A game stays as it was played, so its line goes to a new board.
    pub(super) async fn transform(&mut self, how: Transform) -> Result<(), Rejection> {
        let (text, edits) = (self.text, self.open.study().edits());
        let unfit = || Rejection::Other(tr!(text, "study-cannot-move"));
        if self.open.study().is_game() {
            let (line, depth) = self.look(|it| {
                (Record::from_position(it.record().rules(), &it.whole_line()), it.depth())
            });
            self.replace(how.record(&line).ok_or_else(unfit)?);
            self.open.study().go(&mut self.place, |cursor| cursor.go_to_move(depth));
            self.notice = Some(tr!(text, "study-left-game"));
            return Ok(());
        }
        let whole = self.open.whole_from(NodeId::ROOT).await?;
        let moved = blocking(move || how.record(&whole)).await.flatten().ok_or_else(unfit)?;
        let moved = self.open.store_parts(moved).await?;
        if self.open.study().edits() != edits {
            return Err(Rejection::Other(tr!(text, "study-edited-meanwhile")));
        }
        self.open.edit(|study| study.transform(&mut self.place, how, moved));
        Ok(())
    }

    pub(super) async fn add_to_repertoire(
        &mut self,
        color: Color,
        with_variations: bool,
    ) -> Result<(), Rejection> {
        let (text, owner) = (self.text, self.owner);
        let (node, size) = self.look(|it| (it.node(), TreeSize::below(it.tree(), it.node())));
        let full =
            || Rejection::Other(tr!(text, "repertoire-full", limit = Repertoire::MOST_LINES));
        let lines = match with_variations {
            true if size.moves > MOST_REPERTOIRE_MOVES => return Err(full()),
            true => {
                let whole = self.open.whole_from(node).await?;
                blocking(move || Line::all_through(&whole, node, color)).await.unwrap_or_default()
            }
            false => Vec::from_iter(
                self.look(|it| Line::new(it.record().rules(), color, &it.record().position(node))),
            ),
        };
        if lines.is_empty() {
            return Err(Rejection::Other(tr!(text, "repertoire-no-move")));
        }
        let add = move |store: &crate::store::Store| store.add_lines(owner, lines);
        self.notice = Some(match self.service.library().write(add).await? {
            (0, 0) => tr!(text, "repertoire-known"),
            (0, _) => return Err(full()),
            (count, 0) => tr!(text, "repertoire-added", count = count),
            (count, _) => {
                let full = tr!(text, "repertoire-full", limit = Repertoire::MOST_LINES);
                format!("{} {full}", tr!(text, "repertoire-added", count = count))
            }
        });
        Ok(())
    }

    pub(super) fn survey(&mut self, is_on: bool) -> Result<(), Refusal> {
        let surveys = &self.studies.0.surveys;
        if !is_on {
            surveys.stop(self.owner);
            return Ok(());
        }
        let (record, node, (game, flaw)) =
            self.look(|it| (it.record().clone(), it.node(), it.game()));
        flaw.map_or(Ok(()), |_| Err(Refusal::GameOver))?;
        let book = Book { record, parts_from: self.open.parts_from(), node, game };
        surveys.start(&self.service, self.owner, self.engine.evaluations.clone(), book);
        self.engine.expect_proofs();
        Ok(())
    }

    pub(super) fn look<T>(&self, read: impl FnOnce(&Cursor) -> T) -> T {
        read(&self.open.study().at(&self.place))
    }
}
