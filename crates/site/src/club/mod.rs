//! What the club's pages share: who asks, an answer as a page or as JSON, refusals, and the door.

mod link;

use std::sync::Arc;

use askama::Template;
use axum::extract::{FromRequestParts, MatchedPath, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Json};
use serde::Serialize;
use wuziqi_core::club::{ClubRefusal, Device, Ruling};
use wuziqi_core::key;
use wuziqi_core::library::Owner;
use wuziqi_core::text::Text;
use wuziqi_service::profile::Sender;
use wuziqi_service::runtime::to_the_end;
use wuziqi_service::session::{Closed, Session};

use crate::layout::{Layout, render};
use crate::room::Network;
use crate::routing::{Caller, Routes, Site, host_of};
use crate::session::open_session;
pub use link::Link;

/// What somebody who is no member can reach of a closed club: the way in, and their own data.
const OUTSIDE: [&str; 4] = ["/profile", "/profile/join", "/profile/download", "/profile/delete"];

/// A [`Caller`], with what else these pages need of the request.
pub struct Asker {
    pub owner: Owner,
    pub text: Text,
    device: Option<Device>,
    network: Option<Arc<dyn Network>>,
    headers: HeaderMap,
}

/// A refusal, which is put into words on its way out.
pub struct Refused(pub ClubRefusal);

pub type Answer = Result<Response, Refused>;

#[derive(Template, Serialize)]
#[template(path = "club/refused.html")]
struct RefusedPage {
    #[serde(skip)]
    layout: Layout,
    #[serde(skip)]
    text: Text,
    #[serde(flatten)]
    refusal: ClubRefusal,
    reason: String,
}

impl<S: Send + Sync> FromRequestParts<S> for Asker {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Asker, StatusCode> {
        let Caller { owner, text } =
            *parts.extensions.get().ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
        let (device, network) = (parts.extensions.get().copied(), parts.extensions.get().cloned());
        Ok(Asker { owner, text, device, network, headers: parts.headers.clone() })
    }
}

impl Asker {
    /// A page, or for a program that asks for JSON all that the page is made from.
    pub fn show(&self, page: &(impl Template + Serialize)) -> Response {
        match self.header(header::ACCEPT).contains("application/json") {
            true => Json(page).into_response(),
            false => render(StatusCode::OK, page),
        }
    }

    pub fn open<S: Session>(&self, session: Ruling<S>) -> Response {
        open_session(session.map_err(|refusal| Closed(self.text.club_refusal(&refusal))))
    }

    pub fn caller(&self) -> Caller {
        Caller { owner: self.owner, text: self.text }
    }

    /// The device, and a name for it such as "Safari, iPhone".
    pub fn sender(&self) -> Sender {
        // Each browser also claims to be those after it.
        const BROWSERS: [(&str, &str); 6] = [
            ("MicroMessenger", "WeChat"),
            ("Edg", "Edge"),
            ("Firefox", "Firefox"),
            ("Chrome", "Chrome"),
            ("CriOS", "Chrome"),
            ("Safari", "Safari"),
        ];
        let agent = self.header(header::USER_AGENT);
        let browser = BROWSERS.iter().find(|it| agent.contains(it.0)).map_or("API", |it| it.1);
        let system = ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"]
            .into_iter()
            .find(|it| agent.contains(it));
        Some((
            self.device?,
            system.map_or(browser.to_owned(), |system| format!("{browser}, {system}")),
        ))
    }

    /// A path as an address that somebody else can open.
    pub fn link(&self, path: &str) -> Link {
        Link::new(self.network.as_deref(), self.owner, host_of(&self.headers), path)
    }

    /// The path of the page that a form was on.
    pub fn came_from(&self) -> Option<&str> {
        let (_, path) = self.header(header::REFERER).split_once(host_of(&self.headers))?;
        own_path(path)
    }

    fn header(&self, name: header::HeaderName) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }

    fn refuse(&self, refusal: ClubRefusal) -> Response {
        use ClubRefusal::*;
        let status = match refusal {
            NotFound => StatusCode::NOT_FOUND,
            Closed | NeedsName | Removed | Muted | NotYours | BadCode => StatusCode::FORBIDDEN,
            BadName | BadTitle | NotConfirmed | NeedsClock | BadInput(_) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            TooManyGuesses | TooMany(_) => StatusCode::TOO_MANY_REQUESTS,
            Unsaved(cause) if cause.is_limit() => StatusCode::INSUFFICIENT_STORAGE,
            Unsaved(_) => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::CONFLICT,
        };
        let (layout, text, reason) =
            (Layout::new("/", &[]), self.text, self.text.club_refusal(&refusal));
        (status, self.show(&RefusedPage { layout, text, refusal, reason })).into_response()
    }
}

impl<E: Into<ClubRefusal>> From<E> for Refused {
    fn from(refusal: E) -> Refused {
        Refused(refusal.into())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (StatusCode::CONFLICT, Extension(self.0)).into_response()
    }
}

/// A path that cannot lead to another site.
pub fn own_path(path: &str) -> Option<&str> {
    let is_plain =
        |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_alphanumeric());
    path.strip_prefix('/')?.split('/').all(is_plain).then_some(path)
}

pub fn go_to(path: &str) -> Answer {
    Ok(Redirect::to(path).into_response())
}

/// Lets the routes so far answer with [`Refused`].
pub fn wording_refusals(routes: Routes) -> Routes {
    let word = from_fn(async |asker: Asker, request: Request, next: Next| {
        // A browser that gives up must not leave a change half made.
        let answering = to_the_end(next.run(request));
        let mut response =
            answering.await.unwrap_or(StatusCode::INTERNAL_SERVER_ERROR.into_response());
        response.extensions_mut().remove().map_or(response, |refusal| asker.refuse(refusal))
    });
    Routes {
        pages: routes.pages.layer(word.clone()),
        actions: routes.actions.layer(word),
        ..routes
    }
}

/// Keeps all but members out of a closed club. The server puts it before every route.
pub async fn door(
    State(site): State<Site>,
    asker: Asker,
    route: MatchedPath,
    request: Request,
    next: Next,
) -> Response {
    let is_outside = OUTSIDE.contains(&route.as_str());
    match is_outside || site.roster.now().admits(asker.owner) {
        true => next.run(request).await,
        false => asker.refuse(ClubRefusal::Closed),
    }
}
