//! The page of a series of drills: a stage, a chapter's test, a rush, or one kind of mistake.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::{StatusCode, Uri};
use axum::response::Response;
use wuziqi_core::insights::MistakeKind;
use wuziqi_core::learn::{Chapter, Stage};
use wuziqi_core::series::{BEST_RUSH, Purpose, Series};
use wuziqi_core::text::{Key, Text};
use wuziqi_core::{key, tr};
use wuziqi_service::series::SeriesSession;
use wuziqi_service::session::Closed;

use crate::insights::PlayerQuery;
use crate::layout::{Layout, missing, render};
use crate::routing::{Caller, Query, Routes, Site};
use crate::session::open_session;

const SOCKETS: (&str, &str) = ("/api/v1", "/socket");

pub fn routes(routes: Routes) -> Routes {
    let pages = ["/learn/{name}", "/learn/{name}/test", "/rush", "/insights/{kind}"];
    pages.into_iter().fold(routes, |routes, path| {
        routes.page(path, show).socket(&format!("{}{path}{}", SOCKETS.0, SOCKETS.1), connect)
    })
}

#[derive(Template)]
#[template(path = "series/series.html")]
struct SeriesPage {
    layout: Layout,
    text: Text,
    socket: String,
    about: About,
}

/// What the page says around the drills.
struct About {
    title: String,
    explanation: String,
    /// The page's own address, which starts it again.
    again: String,
    /// Where it leads when it is over, and the words for that.
    onward: (String, Key),
    has_help: bool,
}

/// What a page's path names, or the key of why there is no such thing.
async fn find(
    site: &Site,
    caller: Caller,
    path: &str,
    player: &PlayerQuery,
) -> Result<(Purpose, About), Key> {
    let (Caller { owner, text }, no_page) = (caller, key!("web-no-such-page"));
    let about = |title, explanation, onward, has_help| About {
        title,
        explanation,
        again: format!("{path}{}", player.query()),
        onward,
        has_help,
    };
    Ok(match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        ["learn", name] => {
            let stage = Stage::named(name).ok_or(no_page)?;
            let onward = match stage.next() {
                Some(next) => (format!("/learn/{next}"), key!("learn-begin")),
                None => ("/learn".into(), key!("learn-map")),
            };
            (
                Purpose::Stage(stage),
                about(text.stage(stage), text.get(stage.idea.words[1]), onward, true),
            )
        }
        ["learn", name, "test"] => {
            let chapter = Chapter::named(name).ok_or(no_page)?;
            let title = format!("{} · {}", text.get(chapter.title), tr!(text, "learn-test"));
            let onward = (format!("/learn#{name}"), key!("learn-map"));
            (Purpose::Test(chapter), about(title, tr!(text, "learn-test-about"), onward, false))
        }
        ["rush"] => {
            let rule =
                site.service.library().read(owner, move |store| store.usual_rule(owner)).await;
            let (rule, best) =
                (rule.unwrap_or_default(), site.service.bests(owner).await.get(BEST_RUSH));
            let rules = format!("{} · {}", text.rule_name(rule), tr!(text, "series-rush-about"));
            let onward = ("/today".into(), key!("today-title"));
            (Purpose::Rush(rule, best), about(tr!(text, "series-rush"), rules, onward, false))
        }
        ["insights", kind] => {
            let kind = MistakeKind::named(kind).ok_or(no_page)?;
            let tasks = site.service.mistakes_to_drill(owner, player.whose(), kind).await;
            let tasks = tasks
                .ok()
                .filter(|all| !all.is_empty())
                .ok_or(key!("insights-nothing-to-drill"))?;
            let onward = (format!("/insights{}", player.query()), key!("insights-title"));
            (
                Purpose::Mistakes(tasks),
                about(text.mistake_name(kind), text.mistake_advice(kind), onward, true),
            )
        }
        _ => return Err(no_page),
    })
}

async fn show(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Query(player): Query<PlayerQuery>,
    uri: Uri,
) -> Response {
    let text = caller.text;
    match find(&site, caller, uri.path(), &player).await {
        Ok((_, about)) => {
            let layout = Layout::new(about.again.clone(), &["board", "drill", "series"]);
            let socket = format!("{}{}{}{}", SOCKETS.0, uri.path(), SOCKETS.1, player.query());
            render(StatusCode::OK, &SeriesPage { layout, text, socket, about })
        }
        Err(reason) => missing(text, reason),
    }
}

async fn connect(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Query(player): Query<PlayerQuery>,
    uri: Uri,
) -> Response {
    let Caller { owner, text } = caller;
    let path = uri.path().strip_prefix(SOCKETS.0).and_then(|path| path.strip_suffix(SOCKETS.1));
    let found = find(&site, caller, path.unwrap_or_default(), &player).await;
    open_session(found.map_err(|reason| Closed(text.get(reason))).and_then(|(purpose, _)| {
        let series = Series::new(purpose, fastrand::u64(..));
        SeriesSession::new(&site.service, owner, series, text)
            .map_err(|it| Closed(text.refusal(&it)))
    }))
}
