//! Your profile: your name, your devices, your recovery phrase, and all your data.

mod members;

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::{Deserialize, Serialize};
use serde_json::json;
use wuziqi_core::club::{Member, Status};
use wuziqi_core::library::Owner;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::profile::CODE_MINUTES;
use wuziqi_service::store::KnownDevice;

use crate::club::{Answer, Asker, Link, Refused, go_to, own_path};
use crate::layout::Layout;
use crate::library::export::send_backup;
use crate::routing::{Form, Path, Query, Routes, Site};

pub fn routes(routes: Routes) -> Routes {
    members::routes(routes)
        .page("/profile", show)
        .action("/profile", post(name))
        .action("/profile/join", post(join))
        .action("/profile/code", post(new_code))
        .action("/profile/phrase", post(new_phrase))
        .action("/profile/devices/{id}/remove", post(remove_device))
        .action("/profile/download", get(download))
        .action("/profile/delete", post(delete))
}

#[derive(Template, Serialize)]
#[template(path = "profile/profile.html")]
struct ProfilePage {
    #[serde(skip)]
    layout: Layout,
    #[serde(skip)]
    text: Text,
    member: Option<Member>,
    is_owner: bool,
    /// Whether the club is closed to the reader.
    is_outside: bool,
    devices: Vec<KnownDevice>,
    this_device: Option<i64>,
    has_phrase: bool,
    /// Each is shown once, in answer to the request that makes it.
    code: Option<String>,
    link: Option<Link>,
    phrase: Option<String>,
    #[serde(skip)]
    given: Fields,
}

/// Those of all the forms, and of the links that lead here.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    name: String,
    invitation: String,
    /// Or a recovery phrase.
    code: String,
    next: String,
}

impl ProfilePage {
    async fn new(site: &Site, asker: &Asker, given: Fields) -> Result<ProfilePage, Refused> {
        let (owner, roster) = (asker.owner, site.roster.now());
        let read = site
            .service
            .library()
            .read(owner, move |store| Ok((store.devices(owner)?, store.has_phrase(owner)?)));
        let ((devices, has_phrase), sender) = (read.await?, asker.sender().map(|it| it.0));
        Ok(ProfilePage {
            layout: Layout::new("/profile", &["club"]),
            text: asker.text,
            member: roster.members.get(&owner).cloned(),
            is_owner: owner == Owner::Host,
            is_outside: !roster.admits(owner),
            this_device: devices.iter().find(|it| Some(it.device) == sender).map(|it| it.id),
            devices,
            has_phrase,
            code: None,
            link: None,
            phrase: None,
            given,
        })
    }

    fn about_code(&self) -> String {
        tr!(self.text, "profile-code-about", minutes = CODE_MINUTES)
    }
}

/// `GET /profile`, with the `code` or the `invitation` of a link. Opening it uses neither.
async fn show(State(site): State<Site>, asker: Asker, Query(given): Query<Fields>) -> Answer {
    Ok(asker.show(&ProfilePage::new(&site, &asker, given).await?))
}

async fn name(State(site): State<Site>, asker: Asker, Form(fields): Form<Fields>) -> Answer {
    site.profiles.name(asker.owner, asker.sender(), &fields.name, fields.invitation).await?;
    go_to(own_path(&fields.next).unwrap_or("/profile"))
}

async fn join(State(site): State<Site>, asker: Asker, Form(fields): Form<Fields>) -> Answer {
    site.profiles.join(asker.owner, asker.sender(), &fields.code).await?;
    go_to(own_path(&fields.next).unwrap_or("/profile"))
}

async fn new_code(State(site): State<Site>, asker: Asker) -> Answer {
    let code = site.profiles.new_code(asker.owner)?;
    let (link, page) = (
        asker.link(&format!("/profile?code={code}")),
        ProfilePage::new(&site, &asker, Fields::default()),
    );
    Ok(asker.show(&ProfilePage { code: Some(code), link: Some(link), ..page.await? }))
}

async fn new_phrase(State(site): State<Site>, asker: Asker) -> Answer {
    let page = ProfilePage::new(&site, &asker, Fields::default()).await?;
    let phrase = site.profiles.new_phrase(asker.owner, asker.text.language()).await?;
    Ok(asker.show(&ProfilePage { phrase: Some(phrase), has_phrase: true, ..page }))
}

async fn remove_device(State(site): State<Site>, asker: Asker, Path(id): Path<i64>) -> Answer {
    site.profiles.remove_device(asker.owner, id).await?;
    go_to("/profile")
}

/// `GET /profile/download`: a backup, with the name, the devices and the events too.
async fn download(State(site): State<Site>, asker: Asker) -> Result<Response, Refused> {
    let (owner, page) = (asker.owner, ProfilePage::new(&site, &asker, Fields::default()).await?);
    let events = site.service.library().read(owner, move |store| {
        let own = store.events(owner)?.into_iter().filter(|event| event.is_yours);
        own.map(|it| Ok(store.event(&it.id)?.map(|it| it.event.view(owner))))
            .collect::<Result<Vec<_>, _>>()
    });
    let events = events.await?;
    site.lobby.ladder().catch_up().await;
    let ratings = site.lobby.ladder().now().ratings(owner);
    let profile = json!({ "member": page.member, "devices": page.devices, "ratings": ratings, "events": events });
    Ok(send_backup(&site, asker.caller(), Some(profile.to_string())).await.into_response())
}

async fn delete(State(site): State<Site>, asker: Asker, Form(fields): Form<Fields>) -> Answer {
    site.profiles.delete(asker.owner, &fields.name).await?;
    go_to("/profile")
}
