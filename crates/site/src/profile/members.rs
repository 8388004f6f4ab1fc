//! The owner's page: the members, invitations, and who may come in.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::routing::post;
use serde::{Deserialize, Serialize};
use wuziqi_core::club::{ClubRefusal, Member, Ruling, Status, letters_of};
use wuziqi_core::library::Owner;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::profile::INVITATION_DAYS;
use wuziqi_service::store::Store;

use crate::club::{Answer, Asker, Link, Refused, go_to};
use crate::layout::Layout;
use crate::room::{Network, open_to_network};
use crate::routing::{Form, Path, Query, Routes, Site};

const SHOWN: usize = 200;

pub fn routes(routes: Routes) -> Routes {
    routes
        .page("/members", show)
        .action("/members/{id}", post(change))
        .action("/door", post(set_door))
        .action("/door/network", post(open_network))
        .action("/door/invitations", post(invite))
        .action("/door/invitations/withdraw", post(withdraw))
}

#[derive(Template, Serialize)]
#[template(path = "profile/members.html")]
struct MembersPage {
    #[serde(skip)]
    layout: Layout,
    #[serde(skip)]
    text: Text,
    members: Vec<Member>,
    /// How many match, shown or not.
    count: usize,
    is_closed: bool,
    invitations: usize,
    /// A new one, which is shown once.
    invitation: Option<Link>,
    #[serde(skip)]
    search: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    name: Option<String>,
    status: Option<String>,
    closed: bool,
    search: String,
}

fn check_owner(asker: &Asker) -> Ruling<()> {
    (asker.owner == Owner::Host).then_some(()).ok_or(ClubRefusal::NotYours)
}

impl MembersPage {
    async fn new(site: &Site, asker: &Asker, search: String) -> Result<MembersPage, Refused> {
        check_owner(asker)?;
        let (roster, wanted) = (site.roster.now(), letters_of(&search));
        let named =
            roster.members.values().map(|member| (letters_of(&member.name.to_string()), member));
        let mut found: Vec<_> = named.filter(|(name, _)| name.contains(&wanted)).collect();
        found.sort_by(|one, other| one.0.cmp(&other.0));
        Ok(MembersPage {
            layout: Layout::new("/members", &["club"]),
            text: asker.text,
            members: found.iter().take(SHOWN).map(|it| it.1.clone()).collect(),
            count: found.len(),
            is_closed: roster.is_closed,
            invitations: site.service.library().read(asker.owner, Store::count_invitations).await?,
            invitation: None,
            search,
        })
    }

    fn about_invitation(&self) -> String {
        tr!(self.text, "profile-invitation-about", days = INVITATION_DAYS)
    }
}

async fn show(State(site): State<Site>, asker: Asker, Query(fields): Query<Fields>) -> Answer {
    Ok(asker.show(&MembersPage::new(&site, &asker, fields.search).await?))
}

/// `POST /members/{id}`, with a `name` or a `status`.
async fn change(
    State(site): State<Site>,
    asker: Asker,
    Path(id): Path<String>,
    Form(fields): Form<Fields>,
) -> Answer {
    check_owner(&asker)?;
    match (fields.status.as_deref().and_then(Status::named), fields.name) {
        (Some(status), _) => site.profiles.set_status(id, status).await?,
        (None, Some(name)) => site.profiles.rename_member(id, &name).await?,
        (None, None) => Err(ClubRefusal::BadInput(tr!(asker.text, "web-bad-request")))?,
    }
    go_to("/members")
}

async fn set_door(State(site): State<Site>, asker: Asker, Form(fields): Form<Fields>) -> Answer {
    check_owner(&asker)?;
    site.profiles.set_closed(fields.closed).await?;
    go_to("/members")
}

async fn open_network(Extension(network): Extension<Arc<dyn Network>>, asker: Asker) -> Answer {
    check_owner(&asker)?;
    open_to_network(&*network, asker.text).map_err(ClubRefusal::BadInput)?;
    go_to(asker.came_from().unwrap_or("/profile"))
}

async fn invite(State(site): State<Site>, asker: Asker) -> Answer {
    check_owner(&asker)?;
    let link = asker.link(&format!("/profile?invitation={}", site.profiles.invite().await?));
    let page = MembersPage::new(&site, &asker, String::new()).await?;
    Ok(asker.show(&MembersPage { invitation: Some(link), ..page }))
}

async fn withdraw(State(site): State<Site>, asker: Asker) -> Answer {
    check_owner(&asker)?;
    site.service.library().write(Store::withdraw_invitations).await?;
    go_to("/members")
}
