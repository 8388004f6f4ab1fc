//! Runs a repertoire's drill, and finds where a person's games left it.

use std::future;

use wuziqi_core::insights::Whose;
use wuziqi_core::library::{Filter, Listed, Owner};
use wuziqi_core::repertoire::{
    Departure, Line, LineDrill, LineDrillCommand, LineDrillView, Repertoire,
};
use wuziqi_core::text::Text;
use wuziqi_rules::Color;

use crate::Service;
use crate::library::{Autosave, Library};
use crate::runtime::day;
use crate::session::{Closed, Session};
use crate::store::{Result, Store};

pub const GAMES_A_PAGE: usize = 20;

/// A repertoire, and a page of the person's own games, the latest first.
pub struct Overview {
    pub repertoire: Repertoire,
    pub removed: Vec<Line>,
    /// Each with the person's colour. It has no departure if no line is for its rule and colour.
    pub games: Vec<(Listed, Color, Option<Departure>)>,
    pub has_more_games: bool,
}

pub struct RepertoireSession {
    library: Library,
    owner: Owner,
    text: Text,
    drill: LineDrill,
}

impl Service {
    /// `page` counts from 0.
    pub async fn repertoire(&self, owner: Owner, page: usize) -> Result<Overview> {
        self.library.flush(Some(owner)).await;
        let read = move |store: &Store| {
            let (repertoire, own) =
                (store.repertoire(owner)?, store.player_games(owner, &Whose::Own)?);
            let mut own = own.games.iter().rev().skip(page.saturating_mul(GAMES_A_PAGE));
            let mut games = Vec::new();
            for game in own.by_ref().take(GAMES_A_PAGE) {
                for listed in store.list(owner, &Filter::game(game.id), 0, 1)?.games {
                    let departure =
                        repertoire.departure(listed.rules, game.color, &listed.position);
                    games.push((listed, game.color, departure));
                }
            }
            let (removed, has_more_games) = (store.removed_lines(owner)?, own.next().is_some());
            Ok(Overview { repertoire, removed, games, has_more_games })
        };
        self.library.read(owner, read).await
    }

    /// None if the person has no line.
    pub async fn drill_repertoire(
        &self,
        owner: Owner,
        text: Text,
    ) -> Result<Option<RepertoireSession>> {
        self.library.flush(Some(owner)).await;
        let repertoire = self.library.read(owner, move |store| store.repertoire(owner)).await?;
        let drill = LineDrill::new(repertoire, day().now, fastrand::u64(..));
        Ok(drill.map(|drill| RepertoireSession {
            library: self.library.clone(),
            owner,
            text,
            drill,
        }))
    }
}

impl Session for RepertoireSession {
    type Command = LineDrillCommand;
    type Message = LineDrillView;

    const IS_RESUMABLE: bool = true;

    fn initial(&mut self) -> LineDrillView {
        self.drill.view(self.text)
    }

    async fn next_event(&mut self) -> std::result::Result<LineDrillView, Closed> {
        future::pending().await
    }

    async fn handle(&mut self, command: LineDrillCommand) -> Option<LineDrillView> {
        if let Some(line) = self.drill.apply(command, day().now) {
            let (owner, autosave) = (self.owner, Autosave::new(&self.library, self.owner, ()));
            autosave.put(move |store: &Store, (): &()| store.save_drilled(owner, &line));
            autosave.tried().await;
        }
        Some(self.drill.view(self.text))
    }
}
