//! Keeps other web sites away from the server, and its pages away from other web sites.

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// A site can point a name of its own at this machine (DNS rebinding), so only these are served.
const LOCAL_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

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
pub async fn guard(request: Request, next: Next) -> Response {
    let mut response = match check(request.headers()) {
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

fn check(headers: &HeaderMap) -> Result<(), &'static str> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let host = host
        .filter(|host| is_local(host))
        .ok_or("Wrong Host: this server answers only to 127.0.0.1 and localhost.\n")?;
    // Browsers name the Origin of every form post and socket. Other programs need not.
    let own = format!("http://{host}");
    let is_own = |origin: &HeaderValue| origin.as_bytes().eq_ignore_ascii_case(own.as_bytes());
    if headers.get_all(header::ORIGIN).iter().all(is_own) {
        Ok(())
    } else {
        Err("Wrong Origin: this server takes requests only from its own pages.\n")
    }
}

/// Any port will do, since a tunnel may have changed it.
fn is_local(host: &str) -> bool {
    let is_local_name = |name: &str| LOCAL_NAMES.iter().any(|own| own.eq_ignore_ascii_case(name));
    !host.contains('@') && host.parse::<Authority>().is_ok_and(|host| is_local_name(host.host()))
}
