//! Knows who sends a request and which language they read, from cookies or a bearer token and
//! never from an address.

use axum::extract::{Query, Request, State};
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use serde::Deserialize;
use wuziqi_core::club::Device;
use wuziqi_core::library::Owner;
use wuziqi_core::text::{Language, Text};
use wuziqi_service::token::Token;
use wuziqi_site::routing::{Caller, host_of};

use super::App;

const OWNER_COOKIE: &str = "wuziqi_owner";
const VISITOR_COOKIE: &str = "wuziqi_visitor";
const LANGUAGE_COOKIE: &str = "wuziqi_lang";
const BAD_BEARER: &str = "A bearer token is 32 hexadecimal digits.\n";

/// What any address may carry after its `?`.
#[derive(Default, Deserialize)]
struct Extras {
    token: Option<String>,
    lang: Option<String>,
}

impl Extras {
    fn of(request: &Request) -> Extras {
        Query::try_from_uri(request.uri()).map(|Query(extras)| extras).unwrap_or_default()
    }

    fn language(&self) -> Option<Language> {
        self.lang.as_ref()?.parse().ok()
    }
}

/// Attaches a [`Caller`] and its [`Device`] to the request, and gives a browser that has no cookie one of its own.
/// Each page renews the cookies, since browsers keep one for 400 days at most.
pub async fn identify(State(app): State<App>, mut request: Request, next: Next) -> Response {
    let roster = app.site.roster.fresh().await;
    let (mut jar, is_secure) =
        (CookieJar::from_headers(request.headers()), is_secure(&app, &request));
    let token_in = |name| Token::parse(jar.get(name)?.value());
    let bearer = match request.headers().get(header::AUTHORIZATION).and_then(bearer_of) {
        Some(None) => return (StatusCode::UNAUTHORIZED, BAD_BEARER).into_response(),
        bearer => bearer.flatten(),
    };
    let mut owner = Owner::Host;
    if bearer.or_else(|| token_in(OWNER_COOKIE)) != Some(app.owner) {
        let known = bearer.or_else(|| token_in(VISITOR_COOKIE));
        let token = known.unwrap_or_else(Token::random);
        if known.is_none() {
            jar = jar.add(lasting(VISITOR_COOKIE, token, is_secure));
        }
        let device = Device::of(&token.to_string());
        request.extensions_mut().insert(device);
        owner = roster.person(device);
    }
    let text = Text::new(language(&request, &jar));
    request.extensions_mut().insert(Caller { owner, text });
    let response = next.run(request).await;
    let kind = response.headers().get(header::CONTENT_TYPE);
    if kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html")) {
        jar = renewed(jar, app.owner, is_secure);
    }
    (jar, response).into_response()
}

/// Sets again those of a browser's cookies that mean something here.
fn renewed(jar: CookieJar, owner: Token, is_secure: bool) -> CookieJar {
    let token_in = |name| Token::parse(jar.get(name)?.value());
    let owner = token_in(OWNER_COOKIE).filter(|&token| token == owner);
    let cookies = [
        owner.map(|token| lasting(OWNER_COOKIE, token, is_secure)),
        token_in(VISITOR_COOKIE).map(|token| lasting(VISITOR_COOKIE, token, is_secure)),
        chosen_language(&jar).map(|language| lasting(LANGUAGE_COOKIE, language, is_secure)),
    ];
    cookies.into_iter().flatten().fold(jar, CookieJar::add)
}

/// Moves a page's `?token=` or `?lang=` into a cookie, and out of the address bar. A wrong token
/// leaves its sender what they were.
pub async fn trade_for_cookies(State(app): State<App>, request: Request, next: Next) -> Response {
    let extras = Extras::of(&request);
    if extras.token.is_none() && extras.lang.is_none() {
        return next.run(request).await;
    }
    let mut jar = CookieJar::new();
    if extras.token.as_deref().and_then(Token::parse) == Some(app.owner) {
        jar = jar.add(lasting(OWNER_COOKIE, app.owner, is_secure(&app, &request)));
    }
    if let Some(language) = extras.language() {
        jar = jar.add(lasting(LANGUAGE_COOKIE, language, is_secure(&app, &request)));
    }
    (jar, Redirect::to(&without_extras(request.uri()))).into_response()
}

fn without_extras(uri: &Uri) -> String {
    let is_kept = |pair: &&str| !matches!(pair.split('=').next(), Some("token" | "lang" | ""));
    let kept: Vec<_> = uri.query().unwrap_or_default().split('&').filter(is_kept).collect();
    if kept.is_empty() {
        uri.path().to_owned()
    } else {
        format!("{}?{}", uri.path(), kept.join("&"))
    }
}

fn chosen_language(jar: &CookieJar) -> Option<Language> {
    jar.get(LANGUAGE_COOKIE)?.value().parse().ok()
}

fn language(request: &Request, jar: &CookieJar) -> Language {
    let chosen = || chosen_language(jar);
    let of_browser = || {
        let accepted = request.headers().get(header::ACCEPT_LANGUAGE)?.to_str().ok()?;
        Some(Language::from_accept_language(accepted))
    };
    Extras::of(request).language().or_else(chosen).or_else(of_browser).unwrap_or_default()
}

/// None for another scheme, which may be a proxy's own; within that, none for what is no token.
fn bearer_of(authorization: &HeaderValue) -> Option<Option<Token>> {
    let (scheme, token) = authorization.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| Token::parse(token.trim()))
}

/// Whether the request has come through the proxy, over TLS.
fn is_secure(app: &App, request: &Request) -> bool {
    let public = app.addresses.public.as_ref();
    public.is_some_and(|url| {
        url.is_secure && url.host.eq_ignore_ascii_case(host_of(request.headers()))
    })
}

fn lasting(name: &'static str, value: impl ToString, is_secure: bool) -> Cookie<'static> {
    let cookie = Cookie::build((name, value.to_string()));
    cookie.path("/").http_only(true).secure(is_secure).same_site(SameSite::Lax).permanent().build()
}
