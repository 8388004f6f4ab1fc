//! Serves the browser's scripts, styles and icons from inside the binary.
//!
//! Their addresses change whenever any of them does. A browser can therefore keep them for good,
//! and an upgrade never leaves it with old scripts.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "src"]
#[include = "*.js"]
#[include = "*.css"]
#[include = "*.svg"]
// The offline app has them as files, and needs only their names here.
#[cfg_attr(target_family = "wasm", metadata_only = true)]
struct Assets;

static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    for file in Assets::iter().filter_map(|path| Assets::get(&path)) {
        file.metadata.sha256_hash().hash(&mut hasher);
    }
    format!("{:016x}", hasher.finish())
});

/// `GET /static/{version}/{*path}`.
pub async fn asset(Path((version, path)): Path<(String, String)>) -> Response {
    let Some(file) = Assets::get(&path).filter(|_| version == *VERSION) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let content_type = format!("{}; charset=utf-8", file.metadata.mimetype());
    let for_good = "max-age=31536000, immutable";
    ([(header::CONTENT_TYPE, &*content_type), (header::CACHE_CONTROL, for_good)], file.data)
        .into_response()
}

/// The address of a file in `src/`.
pub fn address(path: &str) -> String {
    format!("/static/{}/{path}", *VERSION)
}

/// The address of every script whose path passes a test, for a page to fetch them all at once
/// rather than one import after another.
pub fn scripts(wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let paths = Assets::iter().filter(|path| path.ends_with(".js") && wanted(path));
    paths.map(|path| address(&path)).collect()
}
