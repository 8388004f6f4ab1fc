//! The two terminal views: the full screen, and plain text.

mod lines;
mod plain;
mod puzzle_run;
mod report;
mod screen;
mod text_board;

use anyhow::Context;
use wuziqi_core::library::{GameId, Owner};
use wuziqi_core::play::Seat;
use wuziqi_core::puzzles::PuzzleId;
use wuziqi_core::settings::Settings;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_rules::Game;
use wuziqi_service::Service;
use wuziqi_service::library::Library;
use wuziqi_service::play::{TableHandle, TableOptions, Unfinished};
use wuziqi_service::store::Resumable;

use crate::client::{self, Guest};
pub use lines::{BadLine, Line, Lines};
pub use puzzle_run::PuzzleRun;
pub use report::{review_lines, review_with_progress};
pub use text_board::TextBoard;

/// How to start.
#[derive(Clone, Copy)]
pub struct Options {
    /// The first game, or what the menu starts out at.
    pub settings: Settings,
    pub plain: bool,
    pub seed: Option<u64>,
    pub text: Text,
}

/// What comes first.
#[derive(Clone)]
pub enum Start {
    Menu,
    Game,
    /// A game from a position.
    At(Game),
    /// A game at the player's rank.
    Rated,
    /// A saved game; without a number, the latest unfinished one.
    Continue(Option<GameId>),
    Join(Guest),
}

/// Plays until the player leaves.
pub fn play(service: Service, start: Start, options: Options) -> anyhow::Result<()> {
    run(&service.library().clone(), async {
        let table = first_table(&service, start, options).await?;
        if options.plain {
            plain::run(&service, table, options).await
        } else {
            screen::run(service, table, options).await
        }
    })
}

/// Sets puzzles until the learner leaves, beginning with this one if there is one.
pub fn solve(mut puzzles: PuzzleRun, first: Option<PuzzleId>, text: Text) -> anyhow::Result<()> {
    run(&puzzles.service.library().clone(), async {
        let first = puzzles.begin(first, text).await?;
        if puzzles.is_plain {
            plain::puzzle::run(puzzles, first, text).await
        } else {
            screen::puzzle::run(puzzles, first, text).await
        }
    })
}

/// Runs a view, and then gives whatever is not saved yet one more try.
fn run(library: &Library, view: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let ending = runtime.block_on(view);
    runtime.block_on(library.flush(None));
    ending
}

/// None if the menu comes first.
async fn first_table(
    service: &Service,
    start: Start,
    options: Options,
) -> anyhow::Result<Option<TableHandle>> {
    let Options { settings, seed, text, .. } = options;
    let (game, problem): (Option<Resumable>, _) = match start {
        Start::Menu => return Ok(None),
        Start::Game => return Ok(Some(service.open(settings, TableOptions::local(seed)))),
        Start::At(game) => {
            return Ok(Some(service.open_at(settings, game, TableOptions::local(seed))));
        }
        Start::Rated => {
            // Another would give this one up, and nobody has been asked.
            let unfinished = service.unfinished(Owner::Host, u32::MAX).await.unwrap_or_default();
            match unfinished.into_iter().find(|it| it.snapshot.is_at_stake()) {
                Some(at_stake) => (Some(at_stake.game), tr!(text, "saving-none-unfinished")),
                None => return Ok(Some(service.open_local(settings, true, seed).await)),
            }
        }
        Start::Join(guest) => {
            return client::join(guest, service.library().clone()).await.map(Some);
        }
        Start::Continue(None) => {
            let latest = service.unfinished(Owner::Host, 1).await?.pop();
            (latest.map(|latest| latest.game), tr!(text, "saving-none-unfinished"))
        }
        Start::Continue(Some(id)) => (
            service
                .library()
                .read(Owner::Host, move |store| store.resumable(Owner::Host, id))
                .await?,
            tr!(text, "saving-not-played", game = id.to_string()),
        ),
    };
    game.and_then(|game| service.resume(game, TableOptions::local(seed))).context(problem).map(Some)
}

/// The game that the menu offers to continue. A library that cannot be read offers none.
async fn latest_unfinished(service: &Service) -> Option<Unfinished> {
    service.unfinished(Owner::Host, 1).await.ok()?.pop()
}

/// A seat's clock as `2:41` or `1:02:41`. Time left is rounded up, so that `0:00` means lost.
fn clock_face(seat: &Seat) -> String {
    let seconds = seat.left_ms.map_or(seat.used_ms / 1000, |left| left.div_ceil(1000));
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The letter of a column counted from 0.
fn column_letter(column: u8) -> char {
    char::from(b'a' + column)
}
