//! The Today page: the day's practice, and the player's ranks.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use wuziqi_core::board::Diagram;
use wuziqi_core::learn::Stage;
use wuziqi_core::library::Bests;
use wuziqi_core::rank::PLACEMENT_GAMES;
use wuziqi_core::series::BEST_RUSH;
use wuziqi_core::text::Text;
use wuziqi_core::today::{DRILL_PUZZLES, Today};
use wuziqi_core::{key, tr};
use wuziqi_service::rank::RankHistory;
use wuziqi_service::runtime::day;
use wuziqi_service::session::to_json;

use crate::layout::plot::Plot;
use crate::layout::{Layout, refusal, render};
use crate::routing::{Caller, Routes, Site};

pub fn routes(routes: Routes) -> Routes {
    routes.page("/today", show)
}

#[derive(Template)]
#[template(path = "today/today.html")]
struct TodayPage {
    layout: Layout,
    text: Text,
    today: Today,
    bests: Bests,
    ranks: Vec<RankHistory>,
    /// How many lines of the repertoire are due, if it has any.
    lines_due: Option<usize>,
}

/// Something to do: where it is, its name, a line about it, and whether it is done for today.
struct Task {
    address: String,
    name: String,
    detail: String,
    is_done: bool,
}

/// `GET /today`.
async fn show(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
) -> Response {
    site.service.review_unasked(owner);
    match site.service.today(owner).await {
        Ok((today, bests, ranks)) => {
            let layout = Layout::new("/today", &["board"]);
            let lines =
                site.service.library().read(owner, move |store| store.repertoire(owner)).await;
            let lines_due =
                lines.ok().filter(|it| !it.lines.is_empty()).map(|it| it.due(day().now).len());
            render(StatusCode::OK, &TodayPage { layout, text, today, bests, ranks, lines_due })
        }
        Err(error) => refusal(StatusCode::SERVICE_UNAVAILABLE, text, error.words(text)),
    }
}

impl TodayPage {
    fn diagram(&self) -> String {
        to_json(&Diagram::of(&self.today.daily.task().game))
    }

    fn streak(&self) -> String {
        let (Today { streak, has_practised, .. }, text) = (&self.today, self.text);
        let days = tr!(text, "today-streak", count = *streak);
        match (streak, has_practised) {
            (0, _) => tr!(text, "today-no-streak"),
            (_, true) => days,
            (_, false) => format!("{days} · {}", tr!(text, "today-keep-streak")),
        }
    }

    fn tasks(&self) -> Vec<Task> {
        let (Today { due, theme, drilled, progress, .. }, text) = (&self.today, self.text);
        let task = |address: &str, name, detail, is_done| Task {
            address: address.into(),
            name,
            detail,
            is_done,
        };
        let weakest = self.today.is_weakest.then(|| format!(" · {}", tr!(text, "today-weakest")));
        let best = self.bests.get(BEST_RUSH);
        let stage = Stage::to_do(&self.bests);
        let repeats = (*due > 0).then(|| {
            task(
                "/puzzles",
                tr!(text, "today-repeats"),
                tr!(text, "today-due", count = *due),
                false,
            )
        });
        let always = [
            task(
                &format!("/puzzles?theme={}", theme.name()),
                tr!(text, "today-drill", theme = text.theme(*theme)),
                format!("{drilled} / {DRILL_PUZZLES}{}", weakest.unwrap_or_default()),
                *drilled >= DRILL_PUZZLES,
            ),
            task(
                &stage.map_or("/learn".into(), |stage| format!("/learn/{stage}")),
                tr!(text, "today-course"),
                stage.map_or_else(|| text.course_progress(&self.bests), |stage| text.stage(stage)),
                stage.is_none(),
            ),
            task("/rush", tr!(text, "series-rush"), tr!(text, "today-best", count = best), false),
            task(
                "/puzzles",
                tr!(text, "site-puzzles"),
                format!("{} · {}", text.puzzle_rating(progress), text.tally(progress)),
                false,
            ),
            task("/sets", tr!(text, "sets-title"), tr!(text, "sets-about"), false),
            task("/insights", tr!(text, "insights-title"), tr!(text, "insights-about"), false),
        ];
        let latest = self.ranks.iter().max_by_key(|rank| rank.ratings.last().map(|last| last.0));
        let rank = latest.map(|rank| {
            let standing = text.standing(rank.points(), rank.ratings.len());
            task(
                "/",
                tr!(text, "learn-play"),
                format!("{} · {standing}", text.rule_name(rank.rule)),
                false,
            )
        });
        let lines = self.lines_due.map(|due| {
            task(
                "/repertoire",
                tr!(text, "repertoire-title"),
                tr!(text, "today-due", count = due),
                due == 0,
            )
        });
        rank.into_iter().chain(repeats).chain(lines).chain(always).collect()
    }

    /// The first few games swing too far to be worth drawing.
    fn plot(rank: &RankHistory) -> Option<Plot> {
        let placed = rank.ratings.iter().skip(PLACEMENT_GAMES - 1);
        Plot::of(&placed.map(|(_, rating)| rating.points().into()).collect::<Vec<_>>(), 100.0)
    }
}
