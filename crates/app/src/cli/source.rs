//! The flags that take a position from a file or from the library.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use wuziqi_core::library::{GameId, Owner};
use wuziqi_core::records::Remarks;
use wuziqi_core::text::Text;
use wuziqi_record::Record;
use wuziqi_rules::{Game, Position};

use super::files::ReadFlags;
use super::game_flags::GameFlags;
use super::games::filter::NoGame;
use super::games::library::Reading;

#[derive(clap::Args, Default)]
#[group(id = "record", multiple = true)]
#[command(next_help_heading = "From a record")]
pub struct SourceFlags {
    /// Start from the main line of a file in any known format, or - for standard input
    #[arg(long)]
    file: Option<PathBuf>,
    /// Start from this game of `wuziqi games list`; with --file, from this game of the file
    #[arg(long, value_name = "NUMBER")]
    game: Option<NonZeroUsize>,
    /// After so many of its moves [default: all]
    #[arg(long = "move", value_name = "NUMBER")]
    moves: Option<usize>,
}

impl SourceFlags {
    /// The position, if the flags name one. The game flags say what a file does not, or overrule it.
    pub fn game(&self, flags: &GameFlags, text: Text) -> anyhow::Result<Option<Game>> {
        let (record, rules) = match (&self.file, self.game) {
            (Some(path), number) => {
                let record = read(&ReadFlags::of(flags), path, number, text)?;
                (record.main_line(), record.rules())
            }
            (None, Some(number)) => {
                let id = GameId(number.get().try_into()?);
                let stored = Reading::open()?.read(|store| store.head(Owner::Host, id))?;
                let record = stored.ok_or(NoGame { id, is_deleted: false })?.record;
                (record.main_line(), flags.over(record.rules())?)
            }
            (None, None) if self.moves.is_some() => bail!("--move needs --file or --game"),
            (None, None) => return Ok(None),
        };
        let (all, count) = (record.moves().len(), self.moves.unwrap_or(record.moves().len()));
        ensure!(count <= all, "there is no move {count}: the game has {all}");
        let moves = record.moves()[..count].to_vec();
        let position = Position::new(record.setup().to_vec(), record.first_turn(), moves);
        Ok(Some(Game::from_history(rules, &position)?))
    }

    /// The same, for a command that needs a move to be left.
    pub fn unfinished(&self, flags: &GameFlags, text: Text) -> anyhow::Result<Option<Game>> {
        let game = self.game(flags, text)?;
        if let Some(over) = game.as_ref().filter(|game| game.outcome().is_some()) {
            bail!(
                "the game is over after move {}: choose an earlier one with --move",
                over.moves().len()
            );
        }
        Ok(game)
    }
}

fn read(
    flags: &ReadFlags,
    path: &std::path::Path,
    number: Option<NonZeroUsize>,
    text: Text,
) -> anyhow::Result<Record> {
    let file = flags.open(path, text)?;
    let (mut games, wanted) = (file.games()?, number.map_or(1, NonZeroUsize::get));
    let item =
        games.nth(wanted - 1).with_context(|| format!("{} has no game {wanted}", file.name))?;
    ensure!(
        number.is_some() || games.next().is_none(),
        "{} has several games: choose one with --game",
        file.name
    );
    let mut remarks = Remarks::default();
    let record = remarks.sift(item);
    file.report(&remarks);
    record.with_context(|| format!("cannot read game {wanted} of {}", file.name))
}
