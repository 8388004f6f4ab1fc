//! All of a person's own data as a library file, and the way back in.

use std::io;

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use tempfile::NamedTempFile;
use wuziqi_core::library::Owner;
use wuziqi_core::tr;

use super::import::{ImportReport, Job};
use super::{Problem, transfer};
use crate::host::{UnsavedGame, today};
use crate::store::{Incoming, LibraryFile, Store, Takes};
use crate::web::App;
use crate::web::visitor::Caller;

/// `GET /games/backup`. In the file the data is its owner's, so that it opens on any machine.
pub async fn download(
    State(app): State<App>,
    Extension(Caller { identity, text }): Extension<Caller>,
) -> Result<Response, Problem> {
    let (place, owner) = (Problem::admit(&app, identity, text)?, identity.owner());
    let (library, mut file) = (app.host.library(), NamedTempFile::new()?);
    let failed = move |error| Problem::of_library(&error, text);
    library.flush(Some(owner)).await;
    let (unsaved, path) = (library.unsaved(Some(owner)), file.path().to_owned());
    let copying = library.read(owner, move |store| store.back_up_person(owner, &path, Owner::Host));
    copying.await.map_err(failed)?;
    let name = format!("wuziqi-backup-{}.sqlite", today());
    transfer::send(&name, "application/vnd.sqlite3", move |out| {
        let own = |UnsavedGame { mut game, .. }| {
            game.owner = Owner::Host;
            game
        };
        let unsaved: Vec<Incoming> = unsaved.into_iter().map(own).collect();
        Store::add_to_backup(file.path(), &unsaved).map_err(failed)?;
        io::copy(&mut file, out)?;
        drop(place);
        Ok(())
    })
    .await
}

/// `POST /games/backup`, with the file as the body. It answers like an import.
pub async fn restore(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Problem> {
    let Caller { identity, text } = caller;
    let (place, mut upload) = (Problem::admit(&app, identity, text)?, NamedTempFile::new()?);
    transfer::receive(&headers, body, app.max_backup(identity), text, &mut upload).await?;
    let takes = match identity.owner() {
        Owner::Host => Takes::Everything,
        visitor => Takes::OwnFor(visitor),
    };
    Ok(Job::run(&app, caller, place, move |job| {
        let file = match LibraryFile::open(upload.path()) {
            Ok(file) => file,
            Err(error) => return ImportReport::of_unreadable(error.to_string()),
        };
        let mut import = job.import();
        let merged = import.merge(&file, takes, |done, all| job.goes_on(done as u64, all as u64));
        let lost = *merged.as_ref().unwrap_or(&0);
        let damage =
            (lost > 0 || file.is_damaged()).then(|| tr!(text, "backup-damaged", count = lost));
        let report =
            ImportReport { broken: lost, errors: Vec::from_iter(damage), ..Default::default() };
        report.with(&import.arrivals, merged.err(), text)
    }))
}
