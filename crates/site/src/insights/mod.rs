//! The Insights page: what costs a player most, across their games.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::post;
use serde::{Deserialize, Serialize};
use wuziqi_core::insights::{Habit, Insights, Whose, read_names};
use wuziqi_core::library::SearchText;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::insights::CoachSession;

use crate::layout::plot::Plot;
use crate::layout::{Layout, refusal, render};
use crate::routing::{Caller, Form, Query, Routes, Site};
use crate::session::open_session;

const EXAMPLES_SHOWN: usize = 3;

pub fn routes(routes: Routes) -> Routes {
    routes
        .page("/insights", show)
        .action("/names", post(save_names))
        .socket("/api/v1/insights/socket", connect)
}

/// Whose games a page is about. With no name they are the caller's own.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct PlayerQuery {
    player: String,
}

#[derive(Deserialize)]
struct NamesForm {
    names: String,
}

#[derive(Template)]
#[template(path = "insights/insights.html")]
struct InsightsPage {
    layout: Layout,
    text: Text,
    player: PlayerQuery,
    insights: Insights,
    unreviewed: usize,
    /// As they are in the form, and what is wrong with them.
    names: String,
    problem: Option<String>,
}

impl PlayerQuery {
    pub fn whose(&self) -> Whose {
        match self.player.trim() {
            "" => Whose::Own,
            // A name that is too long to search for is nobody's.
            name => Whose::Named(name.parse().unwrap_or(SearchText(String::new()))),
        }
    }

    /// As the end of an address.
    pub fn query(&self) -> String {
        let query = serde_urlencoded::to_string(self).ok().filter(|_| self.whose() != Whose::Own);
        query.map(|query| format!("?{query}")).unwrap_or_default()
    }
}

/// `GET /insights`.
async fn show(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Query(player): Query<PlayerQuery>,
) -> Response {
    let page = page(&site, caller, player, None).await;
    site.service.review_unasked(caller.owner);
    page
}

/// `refused` has names that were not saved, and why.
async fn page(
    site: &Site,
    caller: Caller,
    player: PlayerQuery,
    refused: Option<(String, String)>,
) -> Response {
    let Caller { owner, text } = caller;
    let (insights, unreviewed) = match site.service.insights(owner, player.whose()).await {
        Ok(found) => found,
        Err(error) => return refusal(StatusCode::SERVICE_UNAVAILABLE, text, error.words(text)),
    };
    let saved = site.service.library().read(owner, move |store| store.own_names(owner)).await;
    let status = if refused.is_some() { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
    let (names, problem) = refused.unzip();
    let names = names.unwrap_or_else(|| saved.unwrap_or_default().join("\n"));
    let layout = Layout::new(format!("/insights{}", player.query()), &["insights"]);
    render(status, &InsightsPage { layout, text, player, insights, unreviewed, names, problem })
}

/// `POST /names`.
async fn save_names(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Form(NamesForm { names }): Form<NamesForm>,
) -> Response {
    let Caller { owner, text } = caller;
    let problem = match read_names(names.lines()) {
        Some(all) => {
            let saving =
                site.service.library().write(move |store| store.set_own_names(owner, &all));
            saving.await.err().map(|error| error.words(text))
        }
        None => Some(text.too_many_names()),
    };
    match problem {
        Some(problem) => page(&site, caller, PlayerQuery::default(), Some((names, problem))).await,
        None => Redirect::to("/insights").into_response(),
    }
}

/// `GET /api/v1/insights/socket`.
async fn connect(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Query(player): Query<PlayerQuery>,
) -> Response {
    open_session(Ok(CoachSession::new(site.service.clone(), owner, player.whose(), text)))
}

impl InsightsPage {
    fn title(&self) -> String {
        match self.player.whose() {
            Whose::Own => tr!(self.text, "insights-title"),
            Whose::Named(_) => tr!(self.text, "insights-of", name = self.player.player.trim()),
        }
    }

    fn most_mistakes(&self) -> usize {
        self.insights.findings().map(|habit| habit.count).max().unwrap_or(1)
    }

    /// The address and the name of a habit's latest positions.
    fn examples(&self, habit: &Habit) -> Vec<(String, String)> {
        let examples = habit.examples.iter().take(EXAMPLES_SHOWN).map(|(game, mistake)| {
            let number = mistake.ply + 1;
            let name = tr!(self.text, "insights-example", game = game.to_string(), number = number);
            (format!("/games/{game}/review#{number}"), name)
        });
        examples.collect()
    }

    fn accuracy_plot(&self) -> Option<Plot> {
        Plot::of(&self.insights.accuracy.iter().map(|&it| it.into()).collect::<Vec<_>>(), 10.0)
    }
}
