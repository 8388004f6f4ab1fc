//! The flags that pick games, the same for listing, exporting and deleting.

use wuziqi_core::library::{Day, Filter, GameId, Listed, Origin, Owner, ResultFilter, SearchText};
use wuziqi_engine::Level;
use wuziqi_rules::{Color, Rule};
use wuziqi_service::store::{self, Store};

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Filters")]
pub struct FilterFlags {
    /// freestyle, standard, renju, caro, caro-overline or omok
    #[arg(long, group = "filters")]
    rule: Option<Rule>,
    #[command(flatten)]
    others: OtherFilters,
}

/// All but the rule, for a command that has that among its game flags.
#[derive(clap::Args)]
#[group(id = "filters")]
#[command(next_help_heading = "Filters")]
pub struct OtherFilters {
    /// Words that must all occur in the names, the title, the event, the date or the file's name
    #[arg(long, value_name = "WORDS")]
    search: Option<SearchText>,
    /// Either player's whole name, in any letter case
    #[arg(long, value_name = "NAME")]
    player: Option<SearchText>,
    /// black or white: the colour of --player, or else yours against the computer
    #[arg(long, alias = "colour")]
    color: Option<Color>,
    /// Games with the computer at this level
    #[arg(long)]
    level: Option<Level>,
    /// black, white, draw or unfinished; or won or lost, by --player or else by you against the
    /// computer
    #[arg(long)]
    result: Option<ResultFilter>,
    /// played, online, imported or study
    #[arg(long)]
    source: Option<Origin>,
    /// From this day, month or year on: 2021-11-07, 2021-11 or 2021
    #[arg(long, value_name = "DATE")]
    since: Option<Day>,
    /// Up to the end of this day, month or year
    #[arg(long, value_name = "DATE")]
    until: Option<Day>,
}

impl FilterFlags {
    /// The filter for these games, or for all if there are none.
    pub fn among(&self, games: &[GameId]) -> Filter {
        Filter { games: games.to_vec(), rule: self.rule, ..self.others.filter() }
    }
}

impl OtherFilters {
    pub fn filter(&self) -> Filter {
        Filter {
            color: self.color,
            search: self.search.clone(),
            player: self.player.clone(),
            level: self.level,
            result: self.result,
            origin: self.source,
            since: self.since.clone(),
            until: self.until.clone(),
            ..Filter::default()
        }
    }
}

/// One game by its number.
pub fn find(store: &Store, id: GameId, is_deleted: bool) -> store::Result<Option<Listed>> {
    Ok(store.list(Owner::Host, &Filter { is_deleted, ..Filter::game(id) }, 0, 1)?.games.pop())
}

/// The first of these numbers that is no game's, so that a wrong one is never passed over.
pub fn missing(store: &Store, games: &[GameId], is_deleted: bool) -> store::Result<Option<NoGame>> {
    for &id in games {
        if find(store, id, is_deleted)?.is_none() {
            return Ok(Some(NoGame { id, is_deleted }));
        }
    }
    Ok(None)
}

#[derive(Debug, thiserror::Error)]
#[error("the library has no {}game {id}", if *is_deleted { "deleted " } else { "" })]
pub struct NoGame {
    pub id: GameId,
    pub is_deleted: bool,
}
