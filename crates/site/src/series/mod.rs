//! The page of a series of drills: a stage, a chapter's test, a rush, a set, or one kind of mistake.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::{StatusCode, Uri};
use axum::response::Response;
use serde::Deserialize;
use wuziqi_core::insights::MistakeKind;
use wuziqi_core::learn::{Chapter, Stage};
use wuziqi_core::series::{BEST_RUSH, Purpose, Series};
use wuziqi_core::text::{Key, Text};
use wuziqi_core::{key, tr};
use wuziqi_service::series::{Homework, SeriesSession};
use wuziqi_service::session::Closed;
use wuziqi_service::store::StoredSet;

use crate::insights::PlayerQuery;
use crate::layout::{IS_SERVER, Layout, missing, render};
use crate::routing::{Caller, Query, Routes, Site};
use crate::session::open_session;

/// A longer set is solved in several runs.
const PUZZLES_A_RUN: usize = 50;
const SOCKETS: (&str, &str) = ("/api/v1", "/socket");

pub fn routes(routes: Routes) -> Routes {
    let pages =
        ["/learn/{name}", "/learn/{name}/test", "/rush", "/insights/{kind}", "/sets/{id}/solve"];
    pages.into_iter().chain(IS_SERVER.then_some("/homework/{link}/solve")).fold(
        routes,
        |routes, path| {
            routes.page(path, show).socket(&format!("{}{path}{}", SOCKETS.0, SOCKETS.1), connect)
        },
    )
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
    homework: Option<Homework>,
}

/// The number of a set's first puzzle.
#[derive(Deserialize)]
struct Start {
    from: Option<usize>,
}

/// What a page's path names, or the key of why there is no such thing.
async fn find(
    site: &Site,
    caller: Caller,
    path: &str,
    player: &PlayerQuery,
    from: Option<usize>,
) -> Result<(Purpose, About), Key> {
    let (Caller { owner, text }, no_page) = (caller, key!("web-no-such-page"));
    let about = |title, explanation, onward, has_help| About {
        title,
        explanation,
        again: format!("{path}{}", player.query()),
        onward,
        has_help,
        homework: None,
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
        [kind @ ("sets" | "homework"), id, "solve"] => {
            let (library, is_own) = (site.service.library(), kind == "sets");
            let found = match is_own {
                true => library.own_set(owner, id).await,
                false if site.roster.now().member(owner).is_err() => {
                    return Err(key!("club-needs-name"));
                }
                false => library.assigned_set(owner, id).await,
            };
            let StoredSet { id: key, set, .. } = found.or(Err(key!("club-not-found")))?;
            let puzzles = set.proven().filter(|&(number, _)| Some(number) >= from);
            let tasks: Vec<_> = puzzles
                .filter_map(|(number, it)| Some((number, it.task()?)))
                .take(PUZZLES_A_RUN)
                .collect();
            let first = tasks.first().ok_or(key!("club-not-found"))?.0;
            let onward = (format!("/{kind}/{id}"), key!("sets-back"));
            let about = about(set.title.to_string(), tr!(text, "sets-task"), onward, true);
            let (again, homework) =
                (format!("{path}?from={first}"), Some(Homework::new(owner, &key)));
            (Purpose::Set(tasks), About { again, homework, ..about })
        }
        _ => return Err(no_page),
    })
}

async fn show(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Query(player): Query<PlayerQuery>,
    Query(start): Query<Start>,
    uri: Uri,
) -> Response {
    let text = caller.text;
    match find(&site, caller, uri.path(), &player, start.from).await {
        Ok((_, about)) => {
            let layout = Layout::new(about.again.clone(), &["board", "drill", "series"]);
            let query = &about.again[uri.path().len()..];
            let socket = format!("{}{}{}{query}", SOCKETS.0, uri.path(), SOCKETS.1);
            render(StatusCode::OK, &SeriesPage { layout, text, socket, about })
        }
        Err(reason) => missing(text, reason),
    }
}

async fn connect(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Query(player): Query<PlayerQuery>,
    Query(start): Query<Start>,
    uri: Uri,
) -> Response {
    let Caller { owner, text } = caller;
    let path = uri.path().strip_prefix(SOCKETS.0).and_then(|path| path.strip_suffix(SOCKETS.1));
    let found = find(&site, caller, path.unwrap_or_default(), &player, start.from).await;
    open_session(found.map_err(|reason| Closed(text.get(reason))).and_then(|(purpose, about)| {
        let series = Series::new(purpose, fastrand::u64(..));
        SeriesSession::new(&site.service, owner, series, text)
            .map(|session| session.keeping(about.homework))
            .map_err(|it| Closed(text.refusal(&it)))
    }))
}
