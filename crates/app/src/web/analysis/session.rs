//! One open analysis board: its study, its place in the library, and the engine's work on it.

use wuziqi_record::Record;
use wuziqi_rules::{Game, Position, RuleSet};

use super::messages::{StudyCommand, StudyMessage};
use super::view::{Standing, StudyView};
use super::words::{self, StudyWords};
use crate::api::{GameId, Refusal};
use crate::host::{Advice, Finding, Host, Shelf, Stream};
use crate::store::{Origin, Version};
use crate::study::Study;
use crate::text::Text;
use crate::web::conversation::{Closed, Conversation};
use crate::web::visitor::Caller;

const MAX_TITLE_CHARACTERS: usize = 200;
const MAX_COMMENT_CHARACTERS: usize = 20_000;

pub struct Session {
    host: Host,
    caller: Caller,
    study: Study,
    shelf: Shelf,
    /// The played or imported game that the study began as. Edits go to a copy of it.
    original: Option<(Origin, GameId)>,
    /// What a pasted record's reader assumed, until the next command.
    notice: Option<String>,
    is_engine_on: bool,
    /// The game that the engine's work is about.
    subject: Option<Game>,
    advice: Option<Stream<Advice>>,
    finding: Option<Stream<Finding>>,
}

/// Why a command changed nothing.
enum Objection {
    Move(Refusal),
    Other(String),
}

impl Session {
    pub fn new(
        host: Host,
        caller: Caller,
        study: Study,
        source: Option<(Origin, Version)>,
    ) -> Session {
        let own = source.filter(|&(origin, _)| origin == Origin::Study).map(|(_, version)| version);
        let original = source.filter(|_| own.is_none()).map(|(origin, seen)| (origin, seen.id));
        let shelf = Shelf::new(host.library().clone(), caller.identity.owner(), own);
        let (notice, is_engine_on, subject, advice, finding) = Default::default();
        Session {
            host,
            caller,
            study,
            shelf,
            original,
            notice,
            is_engine_on,
            subject,
            advice,
            finding,
        }
    }

    fn is_kept(&self) -> bool {
        self.shelf.id().is_some() || self.shelf.is_behind()
    }

    fn view(&self) -> StudyMessage {
        let origin = if self.is_kept() { Some(Origin::Study) } else { self.original.map(|o| o.0) };
        let id = self.shelf.id().or(self.original.map(|(_, id)| id));
        let mut words = StudyWords::of(&self.study, self.caller.text);
        words.notice.clone_from(&self.notice);
        if self.is_kept() {
            words.tell_saving(&self.shelf, self.original.is_some(), self.caller.text);
        }
        let study = StudyView::of(&self.study, Standing { id, origin }, words);
        StudyMessage::Study { study: Box::new(study) }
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
            StudyCommand::Engine { on } => self.is_engine_on = on,
            StudyCommand::FindWin => return self.find_win(),
            StudyCommand::Open { rules, position } => {
                return self.open(rules.parse(text).map_err(Objection::Other)?, &position);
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

    fn open(&mut self, rules: RuleSet, position: &Position) -> Result<(), Objection> {
        let flaw = |flaw| Objection::Other(words::flaw(&flaw, self.caller.text));
        Game::from_position(rules, position).map_err(flaw)?;
        self.replace(Record::from_position(rules, position));
        Ok(())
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

    fn find_win(&mut self) -> Result<(), Objection> {
        let game = self.subject.clone().ok_or(Objection::Move(Refusal::GameOver))?;
        self.finding = Some(self.host.pool().find_win(game, Finding::budget()));
        Ok(())
    }

    /// Keeps the engine's work if the position is the same, and otherwise lets it drop and so stop.
    fn follow_position(&mut self) {
        let (game, flaw) = self.study.game();
        let subject = (flaw.is_none() && game.outcome().is_none()).then_some(game);
        let key = |game: &Game| (game.rules(), game.position().clone());
        if subject.as_ref().map(key) != self.subject.as_ref().map(key) {
            (self.subject, self.advice, self.finding) = (subject, None, None);
        }
        let wanted = self.subject.as_ref().filter(|_| self.is_engine_on);
        let running = self.advice.take();
        self.advice =
            wanted.map(|game| running.unwrap_or_else(|| self.host.pool().advise(game.clone())));
    }
}

impl Conversation for Session {
    type Command = StudyCommand;
    type Message = StudyMessage;

    /// Room for a pasted record. Larger files are imported.
    const MAX_BYTES: usize = 1 << 20;

    fn greeting(&mut self) -> StudyMessage {
        self.follow_position();
        self.view()
    }

    async fn news(&mut self) -> Result<StudyMessage, Closed> {
        let text = self.caller.text;
        Ok(tokio::select! {
            () = self.shelf.save(self.study.record()) => self.view(),
            advice = Stream::next(&mut self.advice) => words::advice(&advice, &self.study.game().0, text),
            finding = Stream::next(&mut self.finding) => words::finding(&finding, &self.study.game().0, text),
        })
    }

    async fn obey(&mut self, command: StudyCommand) -> Option<StudyMessage> {
        let is_for_engine = matches!(command, StudyCommand::Engine { .. } | StudyCommand::FindWin);
        self.notice.take_if(|_| !is_for_engine);
        let (refusal, reason) = match self.carry_out(command).await {
            Ok(()) => {
                self.follow_position();
                return (!is_for_engine).then(|| self.view());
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
