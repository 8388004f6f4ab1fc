//! Sharing a study: its owner's page of links, and the board on which others read it.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use axum::routing::post;
use serde::{Deserialize, Serialize};
use wuziqi_core::analysis::Address;
use wuziqi_core::club::ClubRefusal;
use wuziqi_core::key;
use wuziqi_core::library::GameId;
use wuziqi_core::text::Text;
use wuziqi_service::share::SharedSession;

use crate::analysis::show_shared;
use crate::club::{Answer, Asker, Link, go_to};
use crate::layout::Layout;
use crate::routing::{Form, Path, Query, Routes, Site};

pub fn routes(routes: Routes) -> Routes {
    routes
        .page("/games/{id}/share", show_links)
        .action("/games/{id}/share", post(change))
        .page("/shared/{id}", show)
        .action("/shared/{id}/copy", post(copy))
        .socket("/api/v1/shared/{id}/socket", connect)
}

#[derive(Template, Serialize)]
#[template(path = "share/share.html")]
struct SharePage {
    #[serde(skip)]
    layout: Layout,
    #[serde(skip)]
    text: Text,
    id: GameId,
    read: Option<Link>,
    copy: Option<Link>,
}

#[derive(Deserialize)]
struct Change {
    may_copy: bool,
    shared: bool,
}

async fn show_links(State(site): State<Site>, asker: Asker, Path(id): Path<GameId>) -> Answer {
    let owner = asker.owner;
    let shares = site.service.library().read(owner, move |store| {
        store.version(owner, id)?.map(|_| store.shares(owner, id)).transpose()
    });
    let shares = shares.await?.ok_or(ClubRefusal::NotFound)?;
    let [read, copy] = [false, true].map(|may_copy| {
        shares
            .iter()
            .find(|it| it.may_copy == may_copy)
            .map(|it| asker.link(&format!("/shared/{}", it.id)))
    });
    let layout = Layout::new(format!("/games/{id}/share"), &["club"]);
    Ok(asker.show(&SharePage { layout, text: asker.text, id, read, copy }))
}

async fn change(
    State(site): State<Site>,
    asker: Asker,
    Path(id): Path<GameId>,
    Form(change): Form<Change>,
) -> Answer {
    site.service.library().set_share(asker.owner, id, change.may_copy, change.shared).await?;
    go_to(&format!("/games/{id}/share"))
}

async fn show(State(site): State<Site>, asker: Asker, Path(id): Path<String>) -> Answer {
    let share = site.service.library().share(&id, asker.owner).await?;
    Ok(show_shared(&site, asker.caller(), share))
}

async fn copy(State(site): State<Site>, asker: Asker, Path(id): Path<String>) -> Answer {
    go_to(&format!("/games/{}?move=0", site.service.library().copy_shared(&id, asker.owner).await?))
}

async fn connect(
    State(site): State<Site>,
    asker: Asker,
    Path(id): Path<String>,
    Query(address): Query<Address>,
) -> Response {
    asker.open(
        SharedSession::new(site.service.library(), id, asker.owner, &address, asker.text).await,
    )
}
