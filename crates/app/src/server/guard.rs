//! Keeps other web sites away from the server, and its pages away from other web sites.

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use wuziqi_site::routing::host_of;

use super::addresses::is_local;
use super::{Addresses, App};

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; \
    frame-ancestors 'none'";

const PROTECTIONS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // Under `no-referrer` a browser would send our own forms with the Origin `null`.
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

/// Refuses a request for a foreign Host or from a foreign Origin, and protects every response.
pub async fn guard(State(app): State<App>, request: Request, next: Next) -> Response {
    let mut response = match check(request.headers(), &app.addresses) {
        Ok(()) => next.run(request).await,
        Err(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
    };
    let headers = response.headers_mut();
    for (name, value) in PROTECTIONS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// A site can point a name of its own at this machine (DNS rebinding), which would let it into a
/// server that is meant for this machine alone. An open server it could simply visit.
fn check(headers: &HeaderMap, addresses: &Addresses) -> Result<(), &'static str> {
    let is_public = |host: &str| {
        addresses.public.as_ref().is_some_and(|url| url.host.eq_ignore_ascii_case(host))
    };
    let host = Some(host_of(headers))
        .filter(|host| {
            is_local(host)
                || is_public(host)
                || (!addresses.is_loopback_only() && host.parse::<Authority>().is_ok())
        })
        .ok_or("Wrong Host: this server answers only to localhost and its --public-url.\n")?;
    // Browsers name the Origin of every form post and socket. Other programs need not.
    let direct = (!is_public(host)).then(|| format!("http://{host}"));
    let own: Vec<_> =
        direct.into_iter().chain(addresses.public.as_ref().map(ToString::to_string)).collect();
    let is_own = |origin: &HeaderValue| {
        own.iter().any(|own| origin.as_bytes().eq_ignore_ascii_case(own.as_bytes()))
    };
    if headers.get_all(header::ORIGIN).iter().all(is_own) {
        Ok(())
    } else {
        Err(
            "Wrong Origin: this server takes requests only from its own pages. Behind a proxy it needs --public-url.\n",
        )
    }
}
