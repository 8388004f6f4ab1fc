//! The pages of wuziqi. Each has a folder with its handlers, templates, scripts and styles.
//!
//! The routes know no listener: a host attaches a `Caller` to each request, and carries the sessions
//! that sockets open.

#![allow(missing_docs, reason = "only the workspace's own crates use this one")]

mod analysis;
mod drill;
mod explorer;
mod home;
mod insights;
pub mod layout;
mod learn;
mod library;
mod play;
mod puzzles;
mod repertoire;
mod review;
pub mod room;
pub mod routing;
mod series;
pub mod session;
mod today;
#[cfg(test)]
mod types_tests;

use routing::Routes;

/// The routes of every page.
pub fn routes() -> Routes {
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
        room::routes,
        series::routes,
        today::routes,
    ];
    pages.into_iter().fold(Routes::default(), |routes, add| add(routes))
}
