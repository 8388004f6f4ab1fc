//! One window of an analysis board: its place in a study, and the engine's work on that.

use wuziqi_core::analysis::{
    Cursor, Place, StudyCommand, StudyMessage, StudyOccasion, StudyVersion, StudyView, read_pasted,
    record_of, title_of_copy,
};
use wuziqi_core::library::Owner;
use wuziqi_core::play::Refusal;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_record::Record;
use wuziqi_rules::Move;

use super::Studies;
use super::engine::EngineWork;
use super::open::{OpenStudy, StudyEvent};
use crate::Service;
use crate::runtime::blocking;
use crate::session::{Closed, Session};
use crate::store::{EarlierVersion, StoreError};

const MAX_TITLE_CHARACTERS: usize = 200;
const MAX_LABEL_CHARACTERS: usize = 20;
const MAX_COMMENT_CHARACTERS: usize = 20_000;

pub struct AnalysisSession {
    pub(super) service: Service,
    pub(super) owner: Owner,
    pub(super) text: Text,
    pub(super) studies: Studies,
    pub(super) open: OpenStudy,
    pub(super) place: Place,
    /// What the last command has to say, until the next.
    pub(super) notice: Option<String>,
    pub(super) engine: EngineWork,
    /// News of the study that waits for its parts to be read.
    due: Option<StudyOccasion>,
}

/// Why a command changed nothing.
pub(super) enum Rejection {
    Move(Refusal),
    Library(StoreError),
    Other(String),
}

impl AnalysisSession {
    pub fn new(
        service: &Service,
        studies: &Studies,
        owner: Owner,
        text: Text,
        open: OpenStudy,
        place: Place,
    ) -> AnalysisSession {
        let engine = EngineWork::new(service, &studies.0.surveys, owner, text);
        let (service, studies) = (service.clone(), studies.clone());
        AnalysisSession {
            service,
            owner,
            text,
            studies,
            open,
            place,
            notice: None,
            engine,
            due: None,
        }
    }

    fn view(&mut self, occasion: StudyOccasion) -> StudyMessage {
        let (study, text) = (self.open.study(), self.text);
        let cursor = study.at(&self.place);
        self.engine.follow(&cursor);
        let view =
            StudyView::of(&study, &cursor, &self.open.save_state(), self.notice.clone(), text);
        StudyMessage::Study { study: Box::new(view), occasion }
    }

    async fn carry_out(
        &mut self,
        command: StudyCommand,
    ) -> Result<Option<StudyMessage>, Rejection> {
        let Some(command) = self.direct_engine(command).map_err(Rejection::Move)? else {
            return Ok(None);
        };
        self.load_for(&command).await?;
        let (text, key, _) = (self.text, self.open.key(), self.notice.take());
        let (open, place) = (&mut self.open, &mut self.place);
        match command {
            StudyCommand::Play { played } => self.play(played).map_err(Rejection::Move)?,
            StudyCommand::Step { step } => open.study().go(place, |cursor| cursor.step(step)),
            StudyCommand::Go { moves } => open.study().go(place, |cursor| cursor.go_along(&moves)),
            StudyCommand::AddLine { moves } => {
                self.leave_end_of_game();
                self.open.edit(|study| study.add_line(&mut self.place, &moves));
            }
            StudyCommand::Comment { moves, text: comment } => {
                let comment = within(&comment, MAX_COMMENT_CHARACTERS, text)?;
                open.edit(|study| study.comment(&moves, comment));
            }
            StudyCommand::Rename { title } => {
                let title = within(title.trim(), MAX_TITLE_CHARACTERS, text)?;
                open.edit(|study| study.rename(place, title));
            }
            StudyCommand::Label { point, text: label } => {
                let label = within(label.trim(), MAX_LABEL_CHARACTERS, text)?;
                open.edit(|study| study.label(place, point, label));
            }
            StudyCommand::Mark { signs } => open.edit(|study| study.mark(place, &signs)),
            StudyCommand::Transform { how } => self.transform(how).await?,
            StudyCommand::Repertoire { color, with_variations } => {
                self.add_to_repertoire(color, with_variations).await?;
            }
            StudyCommand::Promote => {
                self.check_game(|cursor| cursor.depth() > cursor.main_moves())?;
                self.open.edit(|study| study.promote(&self.place));
            }
            StudyCommand::Delete => {
                self.check_game(|cursor| (1..=cursor.main_moves()).contains(&cursor.depth()))?;
                let count = self.open.edit(|study| study.delete(&mut self.place));
                self.notice = (count > 0).then(|| tr!(text, "study-deleted", count = count));
            }
            StudyCommand::Restore { revision: None } => open.undo(place).await?,
            StudyCommand::Restore { revision: Some(revision) } => self.restore(revision).await?,
            StudyCommand::Redo => open.edit(|study| study.redo(place)),
            StudyCommand::Versions => return Ok(Some(versions(open.versions().await?, text))),
            StudyCommand::Save => self.save(),
            StudyCommand::Open { rules, position } => {
                self.replace(record_of(&rules, &position, text).map_err(Rejection::Other)?);
            }
            StudyCommand::Paste { text: pasted } => self.paste(pasted).await?,
            _ => {}
        }
        self.load().await;
        let is_same = self.open.key() == key;
        Ok(Some(self.view(if is_same { StudyOccasion::Changed } else { StudyOccasion::Replaced })))
    }

    /// Carries out a command for the engine, and hands back any other.
    fn direct_engine(&mut self, command: StudyCommand) -> Result<Option<StudyCommand>, Refusal> {
        match command {
            StudyCommand::Engine { on } => self.engine.turn(on),
            StudyCommand::Settings { settings } => self.engine.set(settings),
            StudyCommand::Exclude { points } => self.engine.exclude(points),
            StudyCommand::FindWin => self.engine.find_win(true)?,
            StudyCommand::KeepGoing => self.engine.find_win(false)?,
            StudyCommand::Stop => self.engine.stop(),
            StudyCommand::Balance { is_pair } => self.engine.balance(is_pair)?,
            StudyCommand::Defences { on } => self.engine.show_defences(on),
            StudyCommand::Survey { on } => self.survey(on)?,
            other => return Ok(Some(other)),
        }
        Ok(None)
    }

    /// Reads the parts that a command passes through.
    async fn load_for(&self, command: &StudyCommand) -> Result<(), StoreError> {
        self.open.load(&self.place).await?;
        let line = match command {
            StudyCommand::Go { moves } | StudyCommand::Comment { moves, .. } => moves.clone(),
            StudyCommand::AddLine { moves } => {
                [&self.look(|it| it.tree().moves_to(it.node())), &moves[..]].concat()
            }
            _ => return Ok(()),
        };
        self.open.load(&Place::after(line)).await
    }

    /// What cannot be read is not shown, and the page says why.
    async fn load(&mut self) {
        if let Err(error) = self.open.load(&self.place).await {
            self.notice = Some(self.text.unread(&error));
        }
    }

    fn play(&mut self, played: Move) -> Result<(), Refusal> {
        if self.open.study().would_lengthen_game(&self.place) {
            let (game, None) = self.open.study().at(&self.place).game() else {
                return Err(Refusal::GameOver);
            };
            Refusal::check(&game, played)?;
        }
        self.leave_end_of_game();
        self.open.edit(|study| study.play(&mut self.place, played))
    }

    /// Moves after the last of a game go on a board of their own, so that it stays as it was played.
    fn leave_end_of_game(&mut self) {
        let study = self.open.study();
        if study.would_lengthen_game(&self.place) {
            let board = Record::from_position(study.record().rules(), &study.record().main_line());
            drop(study);
            self.replace(board);
            self.notice = Some(tr!(self.text, "study-left-game"));
        }
    }

    fn check_game(&self, changes_moves: impl Fn(&Cursor) -> bool) -> Result<(), Rejection> {
        let study = self.open.study();
        match study.is_game() && changes_moves(&study.at(&self.place)) {
            true => Err(Rejection::Other(tr!(self.text, "study-game-stays"))),
            false => Ok(()),
        }
    }

    async fn restore(&mut self, revision: i64) -> Result<(), Rejection> {
        let found = self.open.version(revision).await?.filter(|found| found.0 == revision);
        let gone = || Rejection::Other(tr!(self.text, "study-version-gone"));
        let (_, record) = found.ok_or_else(gone)?;
        self.open.edit(|study| study.replace(&self.place, record));
        Ok(())
    }

    fn save(&mut self) {
        if self.open.study().is_game() {
            let mut copy = Record::clone(self.open.study().record());
            copy.info_mut().title = title_of_copy(&copy, self.text);
            self.open = self.open.copy(copy);
        }
        if !self.open.is_kept() {
            self.open.keep();
        }
    }

    async fn paste(&mut self, pasted: String) -> Result<(), Rejection> {
        let (rules, text) = (self.open.study().record().rules(), self.text);
        let reading = blocking(move || read_pasted(&pasted, rules, text));
        let read = reading.await.unwrap_or_else(|| Err(tr!(text, "record-unknown-format")));
        let (record, notice) = read.map_err(Rejection::Other)?;
        self.replace(record);
        self.notice = notice;
        Ok(())
    }

    pub(super) fn replace(&mut self, record: Record) {
        self.place = Cursor::new(&record).place();
        self.open = self.studies.begin(self.owner, record);
        if !self.open.is_bare() {
            self.open.keep();
        }
    }
}

impl Session for AnalysisSession {
    type Command = StudyCommand;
    type Message = StudyMessage;

    /// Room for a pasted record. Larger files are imported.
    const MAX_BYTES: usize = 1 << 20;
    const IS_RESUMABLE: bool = true;

    fn initial(&mut self) -> StudyMessage {
        self.view(StudyOccasion::Connected)
    }

    async fn next_event(&mut self) -> Result<StudyMessage, Closed> {
        let occasion = match self.due {
            Some(occasion) => occasion,
            None => tokio::select! {
                event = self.open.next_event() => match event {
                    StudyEvent::EditedElsewhere => StudyOccasion::Edited,
                    StudyEvent::SaveEnded => StudyOccasion::Saved,
                },
                message = self.engine.next_event() => return Ok(StudyMessage::Engine(message)),
            },
        };
        self.due = Some(occasion);
        self.load().await;
        self.due = None;
        Ok(self.view(occasion))
    }

    async fn handle(&mut self, command: StudyCommand) -> Option<StudyMessage> {
        let text = self.text;
        let (refusal, reason) = match self.carry_out(command).await {
            Ok(answer) => return answer,
            Err(Rejection::Move(refusal)) => (Some(refusal.clone()), text.refusal(&refusal)),
            Err(Rejection::Library(error)) => (None, text.unread(&error)),
            Err(Rejection::Other(reason)) => (None, reason),
        };
        Some(StudyMessage::Refused { refusal, reason })
    }
}

impl From<StoreError> for Rejection {
    fn from(error: StoreError) -> Rejection {
        Rejection::Library(error)
    }
}

fn versions(versions: Vec<EarlierVersion>, text: Text) -> StudyMessage {
    let word = |EarlierVersion { revision, saved_at, moves }| {
        let moves = tr!(text, "web-move-count", count = moves.unsigned_abs() as usize);
        StudyVersion { revision, saved_at, moves }
    };
    StudyMessage::Versions { versions: versions.into_iter().map(word).collect() }
}

fn within(written: &str, limit: usize, text: Text) -> Result<&str, Rejection> {
    if written.chars().count() > limit {
        return Err(Rejection::Other(tr!(text, "study-text-too-long", limit = limit)));
    }
    Ok(written)
}
