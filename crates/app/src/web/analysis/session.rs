//! One open analysis board: its study, its place in the library, and the engine's work on it.

use wuziqi_record::Record;

use super::address::record_of;
use super::engine::EngineWork;
use super::messages::{StudyCommand, StudyMessage, StudyOccasion};
use super::view::{Standing, StudyView};
use super::words::StudyWords;
use crate::api::{GameId, Refusal};
use crate::host::{Host, Shelf};
use crate::store::{Origin, Version};
use crate::study::Study;
use crate::text::Text;
use crate::web::conversation::{Closed, Conversation};
use crate::web::visitor::Caller;

const MAX_TITLE_CHARACTERS: usize = 200;
const MAX_COMMENT_CHARACTERS: usize = 20_000;

pub struct Session {
    caller: Caller,
    study: Study,
    shelf: Shelf,
    /// The played or imported game that the study began as. Edits go to a copy of it.
    original: Option<(Origin, GameId)>,
    /// What a pasted record's reader assumed, until the next command.
    notice: Option<String>,
    engine: EngineWork,
}

/// Why a command changed nothing.
enum Objection {
    Move(Refusal),
    Other(String),
}

impl Session {
    pub fn new(
        host: &Host,
        caller: Caller,
        study: Study,
        source: Option<(Origin, Version)>,
    ) -> Session {
        let host = host.of(caller.identity.owner());
        let own = source.filter(|&(origin, _)| origin == Origin::Study).map(|(_, version)| version);
        let original = source.filter(|_| own.is_none()).map(|(origin, seen)| (origin, seen.id));
        let shelf = Shelf::new(host.library().clone(), caller.identity.owner(), own);
        let engine = EngineWork::new(host.pool().clone());
        Session { caller, study, shelf, original, notice: None, engine }
    }

    fn is_kept(&self) -> bool {
        self.shelf.id().is_some() || self.shelf.is_behind()
    }

    fn view(&self, occasion: StudyOccasion) -> StudyMessage {
        let origin = if self.is_kept() { Some(Origin::Study) } else { self.original.map(|o| o.0) };
        let id = self.shelf.id().or(self.original.map(|(_, id)| id));
        let mut words = StudyWords::of(&self.study, self.caller.text);
        words.notice.clone_from(&self.notice);
        if self.is_kept() {
            words.tell_saving(&self.shelf, self.original.is_some(), self.caller.text);
        }
        let study = StudyView::of(&self.study, Standing { id, origin }, words);
        StudyMessage::Study { study: Box::new(study), occasion }
    }

    async fn carry_out(&mut self, command: StudyCommand) -> Result<(), Objection> {
        let (study, text) = (&mut self.study, self.caller.text);
        let edits = study.edits();
        match command {
            StudyCommand::Play { played } => study.play(played).map_err(Objection::Move)?,
            StudyCommand::Step { step } => study.step(step),
            StudyCommand::Go { moves } => study.go_along(&moves),
            StudyCommand::AddLine { moves } => study.add_line(&moves),
            StudyCommand::Comment { moves, text: comment } => {
                study.comment(&moves, within(&comment, MAX_COMMENT_CHARACTERS, text)?);
            }
            StudyCommand::Rename { title } => {
                study.rename(within(title.trim(), MAX_TITLE_CHARACTERS, text)?);
            }
            StudyCommand::Promote => study.promote(),
            StudyCommand::Delete => study.delete(),
            StudyCommand::Restore => study.restore(),
            StudyCommand::Save => self.shelf.touch(),
            StudyCommand::Engine { on } => self.engine.is_on = on,
            StudyCommand::FindWin => self.engine.find_win().map_err(Objection::Move)?,
            StudyCommand::Open { rules, position } => {
                self.replace(record_of(&rules, &position, text).map_err(Objection::Other)?);
                return Ok(());
            }
            StudyCommand::Paste { text: pasted } => return self.paste(pasted).await,
        }
        if self.study.edits() != edits {
            self.note_edit();
        }
        Ok(())
    }

    /// A board that its address can hold stays out of the library, which idle clicks would fill.
    fn note_edit(&mut self) {
        if self.is_kept() || self.original.is_some() || !self.study.is_bare() {
            self.shelf.touch();
        }
    }

    async fn paste(&mut self, pasted: String) -> Result<(), Objection> {
        let (rules, text) = (self.study.record().rules(), self.caller.text);
        let reading = tokio::task::spawn_blocking(move || super::paste::read(&pasted, rules, text));
        let read = reading.await.unwrap_or_else(|fault| Err(fault.to_string()));
        let (record, notice) = read.map_err(Objection::Other)?;
        self.replace(record);
        self.notice = notice;
        Ok(())
    }

    fn replace(&mut self, record: Record) {
        self.shelf.finish(self.study.record());
        (self.study, self.original) = (Study::new(record), None);
        self.note_edit();
    }
}

impl Conversation for Session {
    type Command = StudyCommand;
    type Message = StudyMessage;

    /// Room for a pasted record. Larger files are imported.
    const MAX_BYTES: usize = 1 << 20;

    fn greeting(&mut self) -> StudyMessage {
        self.engine.follow(&self.study);
        self.view(StudyOccasion::Connected)
    }

    async fn news(&mut self) -> Result<StudyMessage, Closed> {
        let text = self.caller.text;
        Ok(tokio::select! {
            () = self.shelf.save(self.study.record()) => self.view(StudyOccasion::Saved),
            message = self.engine.news(text) => message,
        })
    }

    async fn obey(&mut self, command: StudyCommand) -> Option<StudyMessage> {
        let occasion = match command {
            StudyCommand::Engine { .. } | StudyCommand::FindWin => None,
            StudyCommand::Open { .. } | StudyCommand::Paste { .. } => Some(StudyOccasion::Replaced),
            _ => Some(StudyOccasion::Changed),
        };
        self.notice.take_if(|_| occasion.is_some());
        let (refusal, reason) = match self.carry_out(command).await {
            Ok(()) => {
                self.engine.follow(&self.study);
                return occasion.map(|occasion| self.view(occasion));
            }
            Err(Objection::Move(refusal)) => {
                (Some(refusal.clone()), self.caller.text.refusal(&refusal))
            }
            Err(Objection::Other(reason)) => (None, reason),
        };
        Some(StudyMessage::Refused { refusal, reason })
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.shelf.finish(self.study.record());
    }
}

fn within(written: &str, limit: usize, text: Text) -> Result<&str, Objection> {
    if written.chars().count() > limit {
        return Err(Objection::Other(text.with("study-text-too-long", [("limit", limit.into())])));
    }
    Ok(written)
}
