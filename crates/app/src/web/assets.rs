//! Serves the browser's scripts, styles and icons from inside the binary.

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "static"]
struct Assets;

/// `GET /static/{*path}`. A browser asks each time whether its copy is current, so an upgrade
/// never leaves it with old scripts.
pub async fn asset(Path(path): Path<String>, request: HeaderMap) -> Response {
    let (Some(content_type), Some(file)) = (content_type(&path), Assets::get(&path)) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let hash = file.metadata.sha256_hash();
    let digits: String = hash.iter().take(8).map(|byte| format!("{byte:02x}")).collect();
    let tag = format!("\"{digits}\"");
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CACHE_CONTROL, "no-cache"),
        (header::ETAG, tag.as_str()),
    ];
    if request.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, file.data).into_response()
    }
}

/// The address of every script whose path passes a test, for a page to fetch them all at once
/// rather than one import after another.
pub fn scripts(wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let paths = Assets::iter().filter(|path| path.ends_with(".js") && wanted(path));
    paths.map(|path| format!("/static/{path}")).collect()
}

fn content_type(path: &str) -> Option<&'static str> {
    match path.rsplit_once('.')?.1 {
        "js" => Some("text/javascript; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}
