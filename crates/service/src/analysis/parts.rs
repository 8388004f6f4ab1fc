//! Reads the parts of a large study as its windows come to them.

use std::collections::HashMap;
use std::sync::Arc;

use wuziqi_core::analysis::{Place, Study};
use wuziqi_core::book::{TreeSize, split};
use wuziqi_core::library::{GameId, Origin, Unsaved};
use wuziqi_record::{NodeId, Record};

use super::open::OpenStudy;
use crate::runtime::blocking;
use crate::store::{Result, StoreError};

impl OpenStudy {
    pub(super) fn parts_from(&self) -> Option<GameId> {
        self.stored().map(|(id, _)| id).or(self.shared.copy_of)
    }

    /// A study of its own that begins as a changed copy of this one.
    pub(super) fn copy(&self, record: Record) -> OpenStudy {
        let study = Study::new(record, false);
        self.studies.add(self.shared.owner, study, String::new(), self.parts_from())
    }

    /// Reads all that is needed to show a place, or to edit there. Safe to cancel.
    pub async fn load(&self, place: &Place) -> Result<()> {
        let Some(id) = self.parts_from() else { return Ok(()) };
        let damaged =
            move || StoreError::new(Unsaved::Failed, format!("a part of game {id} is lost"));
        loop {
            let wanted = self.study().wanted_parts(place);
            if wanted.is_empty() {
                return Ok(());
            }
            let parts: HashMap<_, _> = self
                .read(move |store| {
                    let part = |&digest| Ok((digest, store.part(id, digest)?.ok_or_else(damaged)?));
                    wanted.iter().map(part).collect()
                })
                .await?;
            let mut is_sound = true;
            // No window has anything new to show.
            self.shared.study.send_if_modified(|study| {
                is_sound = study.add_parts(place, &parts);
                false
            });
            is_sound.then_some(()).ok_or_else(damaged)?;
        }
    }

    /// A copy of the record with all that follows a node.
    pub(super) async fn whole_from(&self, node: NodeId) -> Result<Record> {
        let (record, id) = (Arc::clone(self.study().record()), self.parts_from());
        self.read(move |store| {
            let mut whole = Record::clone(&record);
            id.map_or(Ok(()), |id| store.make_whole(id, &mut whole, node)).map(|()| whole)
        })
        .await
    }

    /// Stores the parts of a large record that is to replace this one, and returns its head, so
    /// that later edits are small again.
    pub(super) async fn store_parts(&self, record: Record) -> Result<Record> {
        let owner = self.shared.owner;
        let Some((id, Origin::Study | Origin::Imported)) = self.stored() else { return Ok(record) };
        let cut = blocking(move || {
            match TreeSize::below(record.tree(), NodeId::ROOT).is_large(&record) {
                true => split(&record),
                false => (record, Vec::new()),
            }
        });
        let (head, parts) =
            cut.await.ok_or_else(|| StoreError::new(Unsaved::Failed, "the record was not cut"))?;
        if !parts.is_empty() {
            self.studies.0.library.write(move |store| store.add_parts(owner, id, &parts)).await?;
        }
        Ok(head)
    }
}
