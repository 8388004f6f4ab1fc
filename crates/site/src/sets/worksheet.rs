//! A set's proven puzzles as sheets for print, with their answers on sheets of their own.

use askama::Template;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use wuziqi_core::key;
use wuziqi_core::play::PlainText;
use wuziqi_core::text::Text;

use super::ShownPuzzle;
use crate::club::{Answer, Asker};
use crate::layout::{Layout, render};
use crate::routing::{Path, Query, Site};

const PER_SHEET: [usize; 4] = [2, 4, 6, 12];
const USUAL_PER_SHEET: usize = 6;
const MOST_PRINTED: usize = 240;

#[derive(Template)]
#[template(path = "sets/worksheet.html")]
struct Worksheet {
    layout: Layout,
    text: Text,
    id: String,
    title: PlainText,
    puzzles: Vec<ShownPuzzle>,
    per: usize,
    from: usize,
    to: usize,
}

/// How many diagrams a sheet has, and the numbers of the first puzzle and the last.
#[derive(Deserialize)]
pub struct Wanted {
    per: Option<usize>,
    from: Option<usize>,
    to: Option<usize>,
}

impl Worksheet {
    fn answer(&self, shown: &ShownPuzzle) -> String {
        Vec::from_iter(shown.puzzle.answer().moves().iter().map(ToString::to_string))
            .join(" ")
            .replace('l', "ℓ")
    }
}

pub async fn show(
    State(site): State<Site>,
    asker: Asker,
    Path(id): Path<String>,
    Query(wanted): Query<Wanted>,
) -> Answer {
    let (set, from) =
        (site.service.library().own_set(asker.owner, &id).await?.set, wanted.from.unwrap_or(1));
    let chosen = set
        .proven()
        .filter(|(number, _)| (from..=wanted.to.unwrap_or(usize::MAX)).contains(number));
    let puzzles: Vec<_> = chosen.take(MOST_PRINTED).filter_map(ShownPuzzle::of).collect();
    let page = Worksheet {
        layout: Layout::new(format!("/sets/{id}/print"), &[]),
        text: asker.text,
        title: set.title.clone(),
        per: wanted.per.filter(|per| PER_SHEET.contains(per)).unwrap_or(USUAL_PER_SHEET),
        to: puzzles.last().map_or(from, |last| last.number),
        id,
        puzzles,
        from,
    };
    Ok(render(StatusCode::OK, &page))
}
