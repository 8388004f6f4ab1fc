//! What all pages have in common, and the page that says that something is not there.

pub mod assets;
pub mod menus;
pub mod plot;

use askama::Template;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use wuziqi_core::key;
use wuziqi_core::text::{Key, Language, Text};

pub use assets::asset;

/// Whether anybody else can reach the site. The offline app is built without rooms and the club.
pub const IS_SERVER: bool = !cfg!(target_family = "wasm");

/// What `layout.html` needs.
pub struct Layout {
    pub languages: [Language; Language::ALL.len()],
    /// Where the page is found again after a change of language, with its query if it has one.
    path: String,
    pub scripts: Vec<String>,
}

impl Layout {
    /// For a page that runs the shared scripts and those in these folders.
    pub fn new(path: impl Into<String>, folders: &[&str]) -> Layout {
        let scripts = assets::scripts(|script| {
            let folder = script.split('/').next().unwrap_or_default();
            ["layout", "session"].contains(&folder) || folders.contains(&folder)
        });
        Layout { languages: Language::ALL, path: path.into(), scripts }
    }

    /// The address of this page in another language.
    pub fn in_language(&self, language: &Language) -> String {
        let joint = if self.path.contains('?') { '&' } else { '?' };
        format!("{}{joint}lang={language}", self.path)
    }

    /// Whether this page belongs to the section of the site that starts at a path.
    pub fn is_in(&self, section: &str) -> bool {
        let first = self.path.split(['/', '?']).nth(1).unwrap_or_default();
        section[1..]
            == *match first {
                "tables" => "",
                "puzzles" | "rush" | "insights" | "repertoire" => "today",
                "sets" | "homework" if !self.has_club() => "today",
                "ladder" | "events" | "sets" | "homework" | "profile" | "members" => "lobby",
                _ => first,
            }
    }

    pub fn has_club(&self) -> bool {
        IS_SERVER
    }

    /// Whether this page is at a path, or below it.
    pub fn is_at(&self, path: &str) -> bool {
        self.path.starts_with(path)
    }

    pub fn asset(&self, path: &str) -> String {
        assets::address(path)
    }
}

#[derive(Template)]
#[template(path = "layout/missing.html")]
struct Missing {
    layout: Layout,
    text: Text,
    explanation: String,
}

pub fn render(status: StatusCode, page: &impl Template) -> Response {
    match page.render() {
        Ok(html) => (status, Html(html)).into_response(),
        Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()).into_response(),
    }
}

/// A 404 page, explained by the message with this key.
pub fn missing(text: Text, key: Key) -> Response {
    refusal(StatusCode::NOT_FOUND, text, text.get(key))
}

/// A page that says why the one that was asked for cannot be shown.
pub fn refusal(status: StatusCode, text: Text, explanation: String) -> Response {
    render(status, &Missing { layout: Layout::new("/", &[]), text, explanation })
}
