//! What an organiser does: making an event, entering names, pairing rounds and entering results.

use std::collections::HashSet;

use axum::extract::{DefaultBodyLimit, State};
use axum::routing::post;
use serde::Deserialize;
use wuziqi_core::club::{self, ClubRefusal};
use wuziqi_core::event::{Event, MAX_ENTRANTS, MAX_SWISS_ROUNDS, Outcome, Plan, System};
use wuziqi_core::play::MAX_NAME_CHARS;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_rules::{Game, Position};

use crate::club::{Answer, Asker, go_to};
use crate::home::choices::Choices;
use crate::routing::{Form, Path, Routes, Site};

/// A full list of the longest names, whose characters take up to 12 bytes each in a form.
const LIST_BYTES: usize = MAX_ENTRANTS * (MAX_NAME_CHARS + 1) * 12;

pub fn routes(routes: Routes) -> Routes {
    routes
        .action("/events", post(create))
        .action(
            "/events/{id}/entrants",
            post(change_entrants).layer(DefaultBodyLimit::max(LIST_BYTES)),
        )
        .action("/events/{id}/rounds", post(pair))
        .action("/events/{id}/results", post(set_result))
        .action("/events/{id}/stop", post(stop))
}

#[derive(Deserialize)]
struct PlanForm {
    name: String,
    system: String,
    rounds: Option<usize>,
    #[serde(default)]
    over_the_board: bool,
    #[serde(default)]
    rated: bool,
    #[serde(default)]
    public: bool,
    #[serde(flatten)]
    choices: Choices,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    /// One a line.
    names: String,
    /// An entrant's number.
    withdraw: Option<usize>,
    reinstate: Option<usize>,
    round: usize,
    board: usize,
    result: String,
    moves: String,
    stopped: bool,
}

async fn create(State(site): State<Site>, asker: Asker, Form(form): Form<PlanForm>) -> Answer {
    let (text, is_online) = (asker.text, !form.over_the_board);
    let system = match (form.system.as_str(), form.rounds) {
        ("round-robin", _) => System::RoundRobin,
        ("swiss", Some(rounds_planned @ 1..=MAX_SWISS_ROUNDS)) => System::Swiss { rounds_planned },
        _ => Err(ClubRefusal::BadInput(tr!(text, "event-bad-system", limit = MAX_SWISS_ROUNDS)))?,
    };
    let settings = form
        .choices
        .between_people()
        .map_err(|it| ClubRefusal::BadInput(text.settings_error(&it)))?;
    let (name, is_rated) = (club::title(&form.name)?, form.rated && is_online);
    let plan = Plan { name, system, settings, is_online, is_rated, is_public: form.public };
    go_to(&format!("/events/{}", site.events.create(asker.owner, plan).await?))
}

async fn change_entrants(
    State(site): State<Site>,
    asker: Asker,
    Path(id): Path<String>,
    Form(fields): Form<Fields>,
) -> Answer {
    let text = asker.text;
    let change = site.events.organise(&id, asker.owner, move |event| {
        enter_names(event, &fields.names, text)?;
        let changes = [(fields.withdraw, true), (fields.reinstate, false)];
        let mut changes =
            changes.into_iter().filter_map(|(number, is_out)| Some((number?, is_out)));
        changes.try_for_each(|(number, is_out)| event.set_withdrawn(number.wrapping_sub(1), is_out))
    });
    change.await?;
    go_to(&format!("/events/{id}"))
}

/// A refusal of one name says which.
fn enter_names(event: &mut Event, names: &str, text: Text) -> Result<(), ClubRefusal> {
    let mut seen = HashSet::new();
    for line in names.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let entered = club::name(line).and_then(|name| match seen.insert(club::letters_of(line)) {
            true => event.enter(None, name),
            false => Err(ClubRefusal::NameTaken),
        });
        let cause = match entered {
            Ok(()) => continue,
            Err(ClubRefusal::NameTaken) => tr!(text, "event-name-twice"),
            Err(ClubRefusal::BadName) => text.club_refusal(&ClubRefusal::BadName),
            Err(other) => return Err(other),
        };
        let name: String = line.chars().take(2 * MAX_NAME_CHARS).collect();
        return Err(ClubRefusal::BadInput(format!("{name}: {cause}")));
    }
    Ok(())
}

/// The form names the round, so that sending it twice pairs one.
async fn pair(
    State(site): State<Site>,
    asker: Asker,
    Path(id): Path<String>,
    Form(fields): Form<Fields>,
) -> Answer {
    let pair = move |event: &mut Event| match fields.round {
        0 => Err(ClubRefusal::NotFound),
        round => event.pair(round),
    };
    site.events.organise(&id, asker.owner, pair).await?;
    go_to(&format!("/events/{id}"))
}

/// With no `result`, the board has its room's again, or none.
async fn set_result(
    State(site): State<Site>,
    asker: Asker,
    Path(id): Path<String>,
    Form(fields): Form<Fields>,
) -> Answer {
    let (text, event) = (asker.text, site.events.find_to_organise(&id, asker.owner).await?.event);
    let outcome = Outcome::ALL.into_iter().find(|outcome| outcome.name() == fields.result);
    if outcome.is_none() && !fields.result.is_empty() {
        return Err(ClubRefusal::BadInput(tr!(text, "event-bad-result")).into());
    }
    let bad = |cause: String| ClubRefusal::BadInput(tr!(text, "drill-bad-position", cause = cause));
    let moves = fields.moves.parse::<Position>().map_err(|error| bad(error.to_string()))?;
    Game::from_history(event.plan.settings.rules, &moves)
        .map_err(|error| bad(error.to_string()))?;
    site.events
        .set_result(&id, asker.owner, (fields.round, fields.board), (outcome, moves.to_string()))
        .await?;
    match fields.round == event.rounds.len() {
        true => go_to(&format!("/events/{id}")),
        false => go_to(&format!("/events/{id}?round={}", fields.round)),
    }
}

async fn stop(
    State(site): State<Site>,
    asker: Asker,
    Path(id): Path<String>,
    Form(fields): Form<Fields>,
) -> Answer {
    let stop = move |event: &mut Event| {
        event.is_stopped = fields.stopped;
        Ok(())
    };
    site.events.organise(&id, asker.owner, stop).await?;
    go_to(&format!("/events/{id}"))
}
