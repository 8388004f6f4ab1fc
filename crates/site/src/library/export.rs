//! Sends games as a file while it is being written, and says beforehand what its format would lose.

use axum::extract::State;
use axum::response::Response;
use axum::{Extension, Json};
use futures_util::{TryStreamExt, stream};
use serde::Deserialize;
use serde_with::{As, DisplayFromStr};
use wuziqi_core::analysis::{RulesForm, record_of};
use wuziqi_core::library::{Filter, GameId};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_record::Format;
use wuziqi_rules::Position;
use wuziqi_service::connection_limit::Permit;
use wuziqi_service::library::{Export, ExportError, Selection};
use wuziqi_service::runtime::today;

use super::search::Search;
use super::{Problem, transfer};
use crate::routing::{Caller, Path, Query, Site};

#[derive(Deserialize)]
pub struct Target {
    to: Option<String>,
    /// Names a study that has no number yet.
    #[serde(default, with = "As::<Option<DisplayFromStr>>")]
    key: Option<u64>,
    /// What a picture shows in place of the end of the main line.
    #[serde(default, with = "As::<Option<DisplayFromStr>>")]
    position: Option<Position>,
    /// The moves of an analysis board that is not in the library.
    #[serde(default, with = "As::<Option<DisplayFromStr>>")]
    line: Option<Position>,
    #[serde(flatten)]
    rules: RulesForm,
}

impl Target {
    fn stem(&self) -> &'static str {
        if self.line.is_some() { "board" } else { "games" }
    }
}

/// `GET /games/{id}/export?to=`, `GET /games/export?to=` for all that match, and
/// `GET /analyse/export?line=&to=`.
pub async fn download(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    game: Option<Path<GameId>>,
    Query(search): Query<Search>,
    Query(target): Query<Target>,
) -> Result<Response, Problem> {
    let stem = game.as_ref().map_or_else(|| target.stem().into(), |Path(id)| format!("game-{id}"));
    let (permit, format, export) =
        begin(&site, caller, search.or_game(game, caller.text)?, target).await?;
    let chunks = stream::try_unfold(export, async |mut export| {
        Ok(export.next_chunk().await?.map(|chunk| (chunk, export)))
    });
    let chunks = chunks.map_err(move |error| problem(error, caller.text));
    let name = format!("wuziqi-{stem}.{}", format.extension());
    transfer::send(&name, format.media_type(), chunks, permit).await
}

/// `GET /games/{id}/losses?to=` and `GET /games/losses?to=`: a sentence on each part of these games
/// that the format cannot hold.
pub async fn losses(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    game: Option<Path<GameId>>,
    Query(search): Query<Search>,
    Query(target): Query<Target>,
) -> Result<Json<Vec<String>>, Problem> {
    let (_permit, _, mut export) =
        begin(&site, caller, search.or_game(game, caller.text)?, target).await?;
    while export.next_chunk().await.map_err(|error| problem(error, caller.text))?.is_some() {}
    Ok(Json(export.losses))
}

/// `GET /games/backup`.
pub async fn backup(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
) -> Result<Response, Problem> {
    send_backup(&site, caller, None).await
}

/// `profile` is what the club knows of the person, as JSON.
pub async fn send_backup(
    site: &Site,
    Caller { owner, text }: Caller,
    profile: Option<String>,
) -> Result<Response, Problem> {
    let permit = Problem::admit(site, owner, text)?;
    let file = site.service.library().back_up(owner, profile).await;
    let chunks = transfer::read(file.map_err(|error| Problem::of_library(&error, text))?);
    let name = format!("wuziqi-backup-{}.sqlite", today());
    transfer::send(&name, "application/vnd.sqlite3", chunks, permit).await
}

async fn begin(
    site: &Site,
    Caller { owner, text }: Caller,
    filter: Filter,
    Target { to, key, position, line, rules }: Target,
) -> Result<(Permit, Format, Export), Problem> {
    let format = to.map_or(Ok(Format::default()), |name| name.parse()).map_err(|_| {
        let names: Vec<_> = Format::ALL.iter().map(|format| format.name()).collect();
        Problem::bad_input(tr!(text, "games-bad-format", formats = names.join(", ")))
    })?;
    let permit = Problem::admit(site, owner, text)?;
    let selection = match (key, line) {
        (Some(key), _) => Selection::Unsaved(key),
        (_, Some(line)) => {
            Selection::Board(record_of(&rules, &line, text).map_err(Problem::bad_input)?.into())
        }
        _ => Selection::Matching(filter.into()),
    };
    Ok((permit, format, site.service.export(owner, selection, format, position, text).await))
}

fn problem(error: ExportError, text: Text) -> Problem {
    match error {
        ExportError::Library(error) => Problem::of_library(&error, text),
        ExportError::NoGame => Problem::no_such_game(text),
        ExportError::Unfit(reason) => Problem::bad_input(reason),
    }
}
