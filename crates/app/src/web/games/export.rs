//! Sends games as a file while it is being written, and says beforehand what its format would lose.

use std::io::{self, Write};

use axum::extract::State;
use axum::response::Response;
use axum::{Extension, Json};
use serde::Deserialize;
use serde_with::{As, DisplayFromStr};
use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tokio::task::spawn_blocking;
use wuziqi_core::library::{Filter, GameId, Owner};
use wuziqi_core::records::Tally;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_record::{Format, Loss, Record, Writer};
use wuziqi_rules::{Game, Position};

use super::search::Search;
use super::{Problem, transfer};
use crate::host::{Library, UnsavedGame};
use crate::store::{self, Outgoing};
use crate::web::App;
use crate::web::limits::Place;
use crate::web::rejection::{Path, Query};
use crate::web::visitor::Caller;

#[derive(Deserialize)]
pub struct Target {
    to: Option<String>,
    /// Names a study that has no number yet.
    key: Option<u64>,
    /// What a picture shows in place of the end of the main line.
    #[serde(default, with = "As::<Option<DisplayFromStr>>")]
    position: Option<Position>,
}

/// Some games of one person, and the format that they are wanted in.
struct Order {
    library: Library,
    owner: Owner,
    filter: Filter,
    key: Option<u64>,
    position: Option<Position>,
    /// The games that the screens show and the library does not have yet.
    unsaved: Vec<UnsavedGame>,
    format: Format,
    text: Text,
    _place: Place,
}

/// `GET /games/{id}/export?to=`, and `GET /games/export?to=` for all that match.
pub async fn download(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    game: Option<Path<GameId>>,
    Query(search): Query<Search>,
    Query(target): Query<Target>,
) -> Result<Response, Problem> {
    let stem = game.as_ref().map_or("games".into(), |Path(id)| format!("game-{id}"));
    let order = Order::new(&app, caller, search.or_game(game, caller.text)?, target).await?;
    let (name, kind) =
        (format!("wuziqi-{stem}.{}", order.format.extension()), order.format.media_type());
    transfer::send(&name, kind, move |out| order.write(out, || true).map(drop)).await
}

/// `GET /games/{id}/losses?to=` and `GET /games/losses?to=`: a sentence on each part of these games
/// that the format cannot hold.
pub async fn losses(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    game: Option<Path<GameId>>,
    Query(search): Query<Search>,
    Query(target): Query<Target>,
) -> Result<Json<Vec<String>>, Problem> {
    let order = Order::new(&app, caller, search.or_game(game, caller.text)?, target).await?;
    let (reply, answer) = oneshot::channel();
    spawn_blocking(move || {
        let sentences = order.write(io::sink(), || !reply.is_closed());
        let _ = reply.send(sentences);
    });
    answer.await.unwrap_or_else(|error| Err(Problem::bad_input(error.to_string()))).map(Json)
}

impl Order {
    async fn new(
        app: &App,
        caller: Caller,
        filter: Filter,
        target: Target,
    ) -> Result<Order, Problem> {
        let Caller { identity, text } = caller;
        let format = target.to.map_or(Ok(Format::default()), |name| name.parse());
        let format = format.map_err(|_| {
            let names: Vec<_> = Format::ALL.iter().map(|format| format.name()).collect();
            Problem::bad_input(tr!(text, "games-bad-format", formats = names.join(", ")))
        })?;
        let (library, owner) = (app.host.library().clone(), identity.owner());
        let _place = Problem::admit(app, identity, text)?;
        library.flush(Some(owner)).await;
        let unsaved = library.unsaved(Some(owner));
        let (key, position) = (target.key, target.position.filter(|_| format.is_picture()));
        Ok(Order { library, owner, filter, key, position, unsaved, format, text, _place })
    }

    /// Writes the games for as long as somebody wants them, and words what was lost. It blocks.
    fn write(&self, out: impl Write, is_wanted: impl Fn() -> bool) -> Result<Vec<String>, Problem> {
        let text = self.text;
        let unwritten = |error: io::Error| Problem::bad_input(error.to_string());
        let mut writer = Writer::new(self.format, out);
        let (mut losses, mut has_game) = (Tally::default(), false);
        for game in self.games().take_while(|_| is_wanted()) {
            let record = game.and_then(|game| game.record(self.format));
            let record = record.map_err(|error| Problem::of_library(&error, text))?;
            let record = match &self.position {
                Some(shown) => {
                    Game::from_history(record.rules(), shown)
                        .map_err(|_| Problem::no_such_game(text))?;
                    Record::from_position(record.rules(), shown)
                }
                None => record,
            };
            let lost = writer.write(&record).map_err(unwritten)?;
            has_game |= !lost.contains(&Loss::UnfitGame);
            losses.add(lost);
        }
        losses.add(writer.joint_loss());
        let sentences = losses.lines(text, |&loss| text.loss(loss, self.format));
        match (has_game, sentences.first()) {
            (true, _) => writer.finish().map(|_| sentences).map_err(unwritten),
            (false, Some(unfit)) => Err(Problem::bad_input(unfit.clone())),
            (false, None) => Err(Problem::no_such_game(text)),
        }
    }

    /// The stored games, each as its screen shows it, and then those that were never stored.
    fn games(&self) -> impl Iterator<Item = store::Result<Outgoing>> {
        let stored = Outgoing::all(|after| {
            let (owner, filter) = (self.owner, self.filter.clone());
            let batch = self.library.read(owner, move |store| store.export(owner, &filter, after));
            Handle::current().block_on(batch)
        });
        let newest = |stored: Outgoing| {
            let unsaved = self.unsaved.iter().rfind(|unsaved| unsaved.replaces == Some(stored.id));
            unsaved.map(|unsaved| Outgoing::unsaved(stored.id, &unsaved.game)).unwrap_or(stored)
        };
        let is_wanted = |unsaved: &&UnsavedGame| match self.key {
            Some(key) => key == unsaved.key,
            None => unsaved.replaces.is_none() && self.filter == Filter::default(),
        };
        let new = self.unsaved.iter().filter(is_wanted);
        let stored = self.key.is_none().then_some(stored).into_iter().flatten();
        let new = new.map(|unsaved| Ok(Outgoing::unsaved(GameId(0), &unsaved.game)));
        stored.map(move |game| game.map(newest)).chain(new)
    }
}
