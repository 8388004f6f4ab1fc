//! Studies that are shared by a link: reading one, and copying it.

use wuziqi_core::analysis::{
    Address, Place, Study, StudyCommand, StudyMessage, StudyOccasion, StudyView,
};
use wuziqi_core::club::{ClubRefusal, Ruling};
use wuziqi_core::library::{GameId, Origin, Owner, Unsaved};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_record::Record;

use crate::library::Library;
use crate::runtime::blocking;
use crate::session::{Closed, Session};
use crate::store::{Entry, Share};
use crate::token::Token;

/// Each reader has the whole study in memory.
const MAX_MOVES: i64 = 20_000;

impl Library {
    /// Makes or withdraws one of the two links to a person's study.
    pub async fn set_share(
        &self,
        owner: Owner,
        game: GameId,
        may_copy: bool,
        is_shared: bool,
    ) -> Ruling<()> {
        let id = is_shared.then(|| Token::random().to_string());
        self.decide(move |store| {
            store.version(owner, game)?.ok_or(ClubRefusal::NotFound)?;
            if is_shared && owner != Owner::Host && store.is_server_full()? {
                return Err(ClubRefusal::Unsaved(Unsaved::ServerFull));
            }
            store.set_share(game, may_copy, id.as_deref())?;
            if is_shared && store.shares(owner, game)?.iter().any(|share| share.moves > MAX_MOVES) {
                store.set_share(game, may_copy, None)?;
                return Err(ClubRefusal::TooLarge);
            }
            Ok(())
        })
        .await
    }

    pub async fn share(&self, id: &str, reader: Owner) -> Ruling<Share> {
        let id = id.to_owned();
        let share =
            self.read(reader, move |store| store.share(&id)).await?.ok_or(ClubRefusal::NotFound)?;
        Some(share).filter(|share| share.moves <= MAX_MOVES).ok_or(ClubRefusal::TooLarge)
    }

    /// Gives the reader a study of their own. Asking again gives the same one, unless either has changed.
    pub async fn copy_shared(&self, id: &str, reader: Owner) -> Ruling<GameId> {
        let share = self.share(id, reader).await?;
        let record = self
            .shared_record(
                Some(share).filter(|it| it.may_copy).ok_or(ClubRefusal::NotYours)?,
                reader,
            )
            .await?;
        let entry = blocking(move || Entry::in_parts(&record, Origin::Study, None)).await;
        let entry = entry.ok_or(ClubRefusal::NotFound)?;
        Ok(self.write(move |store| store.add_once(reader, Origin::Study, &entry)).await?)
    }

    async fn shared_record(
        &self,
        Share { owner, game, .. }: Share,
        reader: Owner,
    ) -> Ruling<Record> {
        let stored = self.read(reader, move |store| store.game(owner, game)).await?;
        let mut stored = stored.ok_or(ClubRefusal::NotFound)?;
        if stored.record.info().title.is_empty() {
            stored.record.info_mut().title = stored.file_name;
        }
        Ok(stored.record)
    }
}

/// One reader's window on a shared study, as it was when they opened it. It has no engine.
pub struct SharedSession {
    library: Library,
    id: String,
    reader: Owner,
    text: Text,
    study: Study,
    place: Place,
}

impl SharedSession {
    pub async fn new(
        library: &Library,
        id: String,
        reader: Owner,
        address: &Address,
        text: Text,
    ) -> Ruling<SharedSession> {
        let record = library.shared_record(library.share(&id, reader).await?, reader).await?;
        let (place, study) = (address.place_in(&record, false), Study::new(record, false));
        Ok(SharedSession { library: library.clone(), id, reader, text, study, place })
    }

    fn view(&self, occasion: StudyOccasion) -> StudyMessage {
        let (cursor, path) = (self.study.at(&self.place), format!("/shared/{}", self.id));
        StudyMessage::Study {
            study: StudyView::read_only(&self.study, &cursor, &path, self.text).into(),
            occasion,
        }
    }
}

impl Session for SharedSession {
    type Command = StudyCommand;
    type Message = StudyMessage;

    fn initial(&mut self) -> StudyMessage {
        self.view(StudyOccasion::Connected)
    }

    async fn next_event(&mut self) -> Result<StudyMessage, Closed> {
        std::future::pending().await
    }

    async fn handle(&mut self, command: StudyCommand) -> Option<StudyMessage> {
        let refused = |reason| Some(StudyMessage::Refused { refusal: None, reason });
        if let Err(refusal) = self.library.share(&self.id, self.reader).await {
            return refused(self.text.club_refusal(&refusal));
        }
        let cursor = self.study.at(&self.place);
        let line = match command {
            StudyCommand::Engine { .. }
            | StudyCommand::Settings { .. }
            | StudyCommand::Defences { .. } => return None,
            StudyCommand::Step { step } => {
                self.study.go(&mut self.place, |cursor| cursor.step(step));
                return Some(self.view(StudyOccasion::Changed));
            }
            StudyCommand::Go { moves } => moves,
            StudyCommand::Play { played }
                if cursor
                    .tree()
                    .children(cursor.node())
                    .any(|it| cursor.tree().played(it) == Some(played)) =>
            {
                [cursor.record().position(cursor.node()).moves(), &[played]].concat()
            }
            _ => return refused(tr!(self.text, "share-read-only")),
        };
        self.study.go(&mut self.place, |cursor| cursor.go_along(&line));
        Some(self.view(StudyOccasion::Changed))
    }
}
