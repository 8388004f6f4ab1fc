//! Writes a person's games as a file, a batch at a time, or all their data as a backup. Both hold
//! what the screens show, even if the library has yet to take it.

use std::{io, mem};

use wuziqi_core::job::{Answer, Job};
use wuziqi_core::library::{Filter, GameId, Origin, Owner};
use wuziqi_core::records::Tally;
use wuziqi_core::text::Text;
use wuziqi_record::{Format, Loss, Record, Writer};
use wuziqi_rules::{Game, Position};

use super::autosave::UnsavedGame;
use super::{Library, stopped};
use crate::Service;
use crate::engine::Pool;
use crate::runtime::blocking;
use crate::store::{Entry, IncomingGame, OutgoingGame, ScratchFile, StoreError};

/// Which games an export has.
pub enum Selection {
    Matching(Box<Filter>),
    /// A study that has no number yet, by its autosave's key.
    Unsaved(u64),
    /// A board that is not in the library.
    Board(Box<Record>),
}

/// Why an export has no file.
pub enum ExportError {
    Library(StoreError),
    NoGame,
    /// Why the format cannot hold any of the games.
    Unfit(String),
}

/// An export that is under way.
pub struct Export {
    library: Library,
    pool: Pool,
    owner: Owner,
    selection: Selection,
    unsaved: Vec<UnsavedGame>,
    /// The last stored game that has been written; none once all are.
    after: Option<GameId>,
    /// None once the file is complete.
    output: Option<Output>,
    /// A sentence on each part that the format could not hold, once the file is complete.
    pub losses: Vec<String>,
}

struct Output {
    writer: Writer<Vec<u8>>,
    format: Format,
    /// What a picture shows in place of the end of the main line.
    position: Option<Position>,
    text: Text,
    losses: Tally<Loss>,
    has_game: bool,
}

impl Service {
    pub async fn export(
        &self,
        owner: Owner,
        selection: Selection,
        format: Format,
        position: Option<Position>,
        text: Text,
    ) -> Export {
        self.library.flush(Some(owner)).await;
        let writer = Writer::without_renderer(format, Vec::new());
        let position = position.filter(|_| format.is_picture());
        Export {
            library: self.library.clone(),
            pool: self.pool.of(owner),
            owner,
            selection,
            unsaved: self.library.unsaved_whole(owner).await,
            after: Some(GameId(0)),
            output: Some(Output {
                writer,
                format,
                position,
                text,
                losses: Tally::default(),
                has_game: false,
            }),
            losses: Vec::new(),
        }
    }
}

impl Library {
    /// A person's unsaved games, a large one with the parts that the library has of it.
    async fn unsaved_whole(&self, owner: Owner) -> Vec<UnsavedGame> {
        let mut games = self.unsaved(Some(owner));
        for UnsavedGame { game, .. } in &mut games {
            let entry = game.entry.clone();
            let whole = self.read(owner, move |store| store.complete(&entry)).await;
            whole.into_iter().for_each(|whole| game.entry = whole);
        }
        games
    }

    /// A library file of one person's data. In it the data is its owner's, so that it opens on any
    /// machine.
    pub async fn back_up(
        &self,
        owner: Owner,
        profile: Option<String>,
    ) -> Result<ScratchFile, StoreError> {
        self.flush(Some(owner)).await;
        let own = |UnsavedGame { mut game, .. }| {
            game.owner = Owner::Host;
            game
        };
        let unsaved: Vec<_> = self.unsaved_whole(owner).await.into_iter().map(own).collect();
        self.read(owner, move |store| {
            ScratchFile::of_library(|copy| {
                store.copy_person(owner, copy, Owner::Host)?;
                profile.iter().try_for_each(|json| copy.add_profile(json))?;
                copy.import(&unsaved).map(drop)
            })
        })
        .await
    }
}

impl Export {
    /// The next part of the file, which may be empty, or `None` at its end.
    pub async fn next_chunk(&mut self) -> Result<Option<Vec<u8>>, ExportError> {
        let Some(mut output) = self.output.take() else { return Ok(None) };
        let Some(games) = self.next_games().await? else {
            let rest;
            (rest, self.losses) = blocking(|| output.finish()).await.ok_or_else(stopped)??;
            return Ok(Some(rest));
        };
        let writing =
            blocking(move || games.iter().try_for_each(|game| output.write(game)).map(|()| output));
        let output = self.output.insert(writing.await.ok_or_else(stopped)??);
        let (chunk, format) = (mem::take(output.writer.get_mut()), output.format);
        if chunk.is_empty() || !matches!(format, Format::Png | Format::Gif) {
            return Ok(Some(chunk));
        }
        let sgf = String::from_utf8_lossy(&chunk).into_owned();
        let job = Job::Picture { sgf, is_animated: format == Format::Gif };
        match self.pool.start(job).answer().await {
            Some(Answer::Picture(Some(picture))) => Ok(Some(picture)),
            _ => Err(stopped().into()),
        }
    }

    /// The stored games, each as its screen shows it, and last those that were never stored.
    async fn next_games(&mut self) -> Result<Option<Vec<OutgoingGame>>, StoreError> {
        let (owner, Some(after)) = (self.owner, self.after) else { return Ok(None) };
        let stored = match &self.selection {
            Selection::Matching(filter) => {
                let filter = filter.clone();
                self.library.read(owner, move |store| store.export(owner, &filter, after)).await?
            }
            Selection::Unsaved(_) => Vec::new(),
            Selection::Board(record) => {
                let game = IncomingGame::new(owner, Entry::of(record), Origin::Study, None);
                self.after = None;
                return Ok(Some(vec![OutgoingGame::unsaved(GameId(0), &game)]));
            }
        };
        self.after = stored.last().map(|last| last.id);
        let newest = |stored: OutgoingGame| {
            let unsaved = self.unsaved.iter().rfind(|unsaved| unsaved.replaces == Some(stored.id));
            unsaved.map(|unsaved| OutgoingGame::unsaved(stored.id, &unsaved.game)).unwrap_or(stored)
        };
        let is_wanted = |unsaved: &&UnsavedGame| match &self.selection {
            Selection::Unsaved(key) => *key == unsaved.key,
            Selection::Board(_) => false,
            Selection::Matching(filter) => {
                unsaved.replaces.is_none() && **filter == Filter::default()
            }
        };
        let new = self.unsaved.iter().filter(|_| self.after.is_none()).filter(is_wanted);
        let new = new.map(|unsaved| OutgoingGame::unsaved(GameId(0), &unsaved.game));
        Ok(Some(stored.into_iter().map(newest).chain(new).collect()))
    }
}

impl Output {
    fn write(&mut self, game: &OutgoingGame) -> Result<(), ExportError> {
        let mut record = game.record(self.format)?;
        if let Some(shown) = &self.position {
            Game::from_history(record.rules(), shown).map_err(|_| ExportError::NoGame)?;
            record = Record::from_position(record.rules(), shown);
        }
        let lost = self.writer.write(&record)?;
        self.has_game |= !lost.contains(&Loss::UnfitGame);
        self.losses.add(lost);
        Ok(())
    }

    /// The end of the file, and what was lost.
    fn finish(mut self) -> Result<(Vec<u8>, Vec<String>), ExportError> {
        self.losses.add(self.writer.joint_loss());
        let sentences = self.losses.lines(self.text, |&loss| self.text.loss(loss, self.format));
        match (self.has_game, sentences.first()) {
            (true, _) => Ok((self.writer.finish()?, sentences)),
            (false, Some(unfit)) => Err(ExportError::Unfit(unfit.clone())),
            (false, None) => Err(ExportError::NoGame),
        }
    }
}

impl From<StoreError> for ExportError {
    fn from(error: StoreError) -> ExportError {
        ExportError::Library(error)
    }
}

/// Writing to memory fails only for what the format cannot hold.
impl From<io::Error> for ExportError {
    fn from(error: io::Error) -> ExportError {
        ExportError::Unfit(error.to_string())
    }
}
