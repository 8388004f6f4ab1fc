//! Takes an uploaded file of games or a backup, and answers with the news of its import.

use std::convert::Infallible;

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use wuziqi_core::settings::SettingsError;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_record::ReadOptions;
use wuziqi_service::connection_limit::Permit;
use wuziqi_service::library::Upload;
use wuziqi_service::session::to_json;
use wuziqi_service::store::ScratchFile;

use super::search::field;
use super::{Problem, transfer};
use crate::routing::{Caller, Path, Query, Site};

/// What the sender says about the file. Empty leaves the choice to the file.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct FileFacts {
    /// The file's name, with its folder if that is known.
    pub name: String,
    rule: String,
    encoding: String,
}

/// `POST /games/import?name=&rule=&encoding=`, with the file as the body.
pub async fn import(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Query(upload): Query<FileFacts>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Problem> {
    let (Caller { owner, text }, mut bytes) = (caller, Vec::new());
    let options = upload.options(text)?;
    let permit = Problem::admit(&site, owner, text)?;
    transfer::receive(&headers, body, site.max_upload(owner), text, &mut bytes).await?;
    let name = upload.name.rsplit('/').next().unwrap_or_default().to_owned();
    Ok(start(&site, caller, Upload::Records(bytes, options, name), permit))
}

/// `POST /games/backup`, with the file as the body. It answers like an import.
pub async fn restore(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Problem> {
    let Caller { owner, text } = caller;
    let (permit, mut file) = (Problem::admit(&site, owner, text)?, ScratchFile::new()?);
    transfer::receive(&headers, body, site.max_backup(owner), text, &mut file).await?;
    Ok(start(&site, caller, Upload::Backup(file), permit))
}

fn start(site: &Site, Caller { owner, text }: Caller, upload: Upload, permit: Permit) -> Response {
    let mut news = site.imports.start(owner, text, upload, permit);
    let lines = stream::poll_fn(move |context| news.poll_recv(context));
    let lines = lines.map(|line| Ok::<_, Infallible>(to_json(&line) + "\n"));
    ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response()
}

impl FileFacts {
    pub fn options(&self, text: Text) -> Result<ReadOptions, Problem> {
        let rule = field(&self.rule, |_| text.settings_error(&SettingsError::Rule))?;
        let encoding = field(&self.encoding, |_| tr!(text, "games-bad-encoding"))?;
        Ok(ReadOptions::default()
            .name(&self.name)
            .rule(rule)
            .encoding(encoding)
            .language(text.language().tag()))
    }
}

/// `POST /games/imports/{id}/stop`. The import then ends with its report, as usual.
pub async fn stop(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<u32>,
) -> StatusCode {
    site.imports.stop(caller.owner, id);
    StatusCode::NO_CONTENT
}
