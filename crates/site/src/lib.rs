//! The pages of wuziqi. Each has a folder with its handlers, templates, scripts and styles.
//!
//! The routes know no listener: a host attaches a `Caller` to each request, and carries the sessions
//! that sockets open.

#![allow(missing_docs, reason = "only the workspace's own crates use this one")]

mod analysis;
pub mod club;
mod drill;
mod event;
mod explorer;
mod home;
mod insights;
pub mod layout;
mod learn;
mod library;
mod lobby;
mod play;
mod profile;
mod puzzles;
mod repertoire;
mod review;
pub mod room;
pub mod routing;
mod series;
pub mod session;
mod sets;
mod share;
mod today;
#[cfg(test)]
mod types_tests;

use routing::{IS_SERVER, Routes};

/// The routes of every page.
pub fn routes() -> Routes {
    let add_all =
        |routes, pages: &[fn(Routes) -> Routes]| pages.iter().fold(routes, |it, add| add(it));
    let mut routes = add_all(Routes::default(), &[sets::routes]);
    if IS_SERVER {
        let pages = [event::routes, lobby::routes, profile::routes, room::routes, share::routes];
        routes = add_all(routes, &pages);
    }
    let pages = [
        analysis::routes,
        drill::routes,
        explorer::routes,
        home::routes,
        insights::routes,
        learn::routes,
        library::routes,
        play::routes,
        puzzles::routes,
        repertoire::routes,
        review::routes,
        series::routes,
        today::routes,
    ];
    add_all(club::wording_refusals(routes), &pages)
}
