//! The list of events, an event's page, entering it, and its exports.

mod organiser;

use askama::Template;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::{Deserialize, Serialize};
use wuziqi_core::club::ClubRefusal;
use wuziqi_core::event::{BoardView, EventView, MAX_SWISS_ROUNDS, Outcome, Standing, System};
use wuziqi_core::library::Owner;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_record::Format;
use wuziqi_service::event::{EventSession, may_organise};
use wuziqi_service::runtime::blocking;
use wuziqi_service::store::ListedEvent;

use crate::club::{Answer, Asker, Link, go_to};
use crate::layout::{Layout, menus};
use crate::routing::{Path, Query, Routes, Site};

pub fn routes(routes: Routes) -> Routes {
    organiser::routes(routes)
        .page("/events", list)
        .page("/events/{id}", show)
        .action("/events/{id}/enter", post(enter))
        .action("/events/{id}/withdraw", post(withdraw))
        .action("/events/{id}/standings.csv", get(standings))
        .action("/events/{id}/games.sgf", get(games))
        .socket("/api/v1/events/{id}/socket", connect)
}

#[derive(Template, Serialize)]
#[template(path = "event/events.html")]
struct EventsPage {
    #[serde(skip)]
    layout: Layout,
    #[serde(skip)]
    text: Text,
    events: Vec<ListedEvent>,
    #[serde(skip)]
    needs_name: bool,
}

#[derive(Template, Serialize)]
#[template(path = "event/event.html")]
struct EventPage {
    #[serde(skip)]
    layout: Layout,
    #[serde(skip)]
    text: Text,
    #[serde(skip)]
    path: String,
    #[serde(flatten)]
    event: EventView,
    link: Link,
    is_organiser: bool,
    #[serde(skip)]
    is_member: bool,
    #[serde(skip)]
    is_stopped: bool,
    /// The round on view, counted from 1; 0 before the first.
    #[serde(skip)]
    round: usize,
}

#[derive(Deserialize)]
struct Wanted {
    round: Option<usize>,
}

impl EventPage {
    fn terms(&self) -> String {
        let (text, plan) = (self.text, &self.event.plan);
        let system = match plan.system {
            System::RoundRobin => tr!(text, "event-round-robin"),
            System::Swiss { rounds_planned } => tr!(text, "event-swiss-of", count = rounds_planned),
        };
        format!("{system} · {}", text.terms(plan.settings, plan.is_rated))
    }

    fn is_playing(&self) -> bool {
        self.event.standings.iter().any(|it| Some(it.number) == self.event.you && it.is_playing)
    }

    fn is_yours(&self, board: &BoardView) -> bool {
        self.event.you.is_some_and(|you| board.players.contains(&you))
    }

    fn round_name(&self, number: &usize) -> String {
        tr!(self.text, "event-round", number = *number)
    }

    fn outcome_name(&self, outcome: &Outcome, board: &BoardView) -> String {
        let absent =
            |side: usize| tr!(self.text, "event-absent", name = board.names[side].to_string());
        match outcome {
            Outcome::FirstAbsent => absent(0),
            Outcome::SecondAbsent => absent(1),
            Outcome::BothAbsent => tr!(self.text, "event-both-absent"),
            Outcome::First => format!("{} · {}", signs(outcome), board.names[0]),
            Outcome::Second => format!("{} · {}", signs(outcome), board.names[1]),
            Outcome::Draw => signs(outcome).to_owned(),
        }
    }

    /// The crosstable's headings. A round robin has a column for each opponent, and a Swiss for each round.
    fn columns(&self) -> Vec<usize> {
        match self.event.plan.system {
            System::RoundRobin => self.event.standings.iter().map(|it| it.number).collect(),
            System::Swiss { .. } => (1..=self.event.rounds.len()).collect(),
        }
    }

    fn cells(&self, row: &Standing) -> Vec<String> {
        let cell = |column| match self.event.plan.system {
            System::RoundRobin if column == row.number => Some("×".into()),
            System::RoundRobin => Some(
                row.rounds.iter().flatten().find(|it| it.opponent == Some(column))?.score().into(),
            ),
            System::Swiss { .. } => {
                Some(row.rounds[column - 1]?.code(&tr!(self.text, "event-bye")))
            }
        };
        self.columns().into_iter().map(|column| cell(column).unwrap_or_default()).collect()
    }
}

fn signs(outcome: &Outcome) -> &'static str {
    ["1–0", "½–½", "0–1", "+ −", "− +", "− −"][*outcome as usize]
}

async fn list(State(site): State<Site>, asker: Asker) -> Answer {
    let owner = asker.owner;
    let events = site.service.library().read(owner, move |store| store.events(owner)).await?;
    let needs_name = owner != Owner::Host && site.roster.now().member(owner).is_err();
    Ok(asker.show(&EventsPage {
        layout: Layout::new("/events", &["club"]),
        text: asker.text,
        events,
        needs_name,
    }))
}

async fn show(
    State(site): State<Site>,
    asker: Asker,
    Path(id): Path<String>,
    Query(wanted): Query<Wanted>,
) -> Answer {
    let (stored, path) = (site.events.find(&id, asker.owner).await?, format!("/events/{id}"));
    Ok(asker.show(&EventPage {
        layout: Layout::new(path.clone(), &["club"]),
        text: asker.text,
        event: stored.event.view(asker.owner),
        link: asker.link(&path),
        is_organiser: may_organise(asker.owner, &stored),
        is_member: site.roster.now().member(asker.owner).is_ok(),
        is_stopped: stored.event.is_stopped,
        round: wanted.round.unwrap_or(usize::MAX).min(stored.event.rounds.len()),
        path,
    }))
}

async fn enter(State(site): State<Site>, asker: Asker, Path(id): Path<String>) -> Answer {
    site.events.set_entered(&id, asker.owner, true).await?;
    go_to(&format!("/events/{id}"))
}

async fn withdraw(State(site): State<Site>, asker: Asker, Path(id): Path<String>) -> Answer {
    site.events.set_entered(&id, asker.owner, false).await?;
    go_to(&format!("/events/{id}"))
}

async fn standings(State(site): State<Site>, asker: Asker, Path(id): Path<String>) -> Answer {
    let csv = site.events.find(&id, asker.owner).await?.event.to_csv(asker.text);
    let csv = csv.map_err(|error| ClubRefusal::BadInput(error.to_string()))?;
    Ok(download("standings.csv", "text/csv; charset=utf-8", csv))
}

async fn games(State(site): State<Site>, asker: Asker, Path(id): Path<String>) -> Answer {
    let stored = site.events.find(&id, asker.owner).await?;
    let sgf = blocking(move || stored.event.to_sgf(&stored.games)).await;
    Ok(download("games.sgf", Format::Sgf.media_type(), sgf.ok_or(ClubRefusal::NotFound)?.into()))
}

fn download(name: &str, media_type: &str, body: Vec<u8>) -> Response {
    let name = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, &name)], body)
        .into_response()
}

async fn connect(State(site): State<Site>, asker: Asker, Path(id): Path<String>) -> Answer {
    match EventSession::new(&site.events, id, asker.owner).await {
        // Unlike `closed`, a status makes a client try again.
        Err(refusal @ ClubRefusal::Unsaved(_)) => Err(refusal.into()),
        session => Ok(asker.open(session)),
    }
}
