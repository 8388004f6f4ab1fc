//! A set that is assigned: the pupil's page of it, and the teacher's of who has solved what.

use std::collections::{BTreeMap, HashMap};

use askama::Template;
use axum::extract::State;
use serde::Serialize;
use wuziqi_core::club::NameTag;
use wuziqi_core::play::PlainText;
use wuziqi_core::sets::Attempt;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::store::StoredSet;

use crate::club::{Answer, Asker};
use crate::layout::Layout;
use crate::routing::{Path, Routes, Site};

pub fn routes(routes: Routes) -> Routes {
    routes.page("/homework/{link}", show_homework).page("/sets/{id}/results", show_results)
}

#[derive(Template, Serialize)]
#[template(path = "sets/homework.html")]
struct HomeworkPage {
    #[serde(skip)]
    layout: Layout,
    #[serde(skip)]
    text: Text,
    #[serde(skip)]
    path: String,
    title: PlainText,
    teacher: Option<PlainText>,
    /// Each one's number, and what the reader has done with it.
    puzzles: Vec<(usize, Option<Attempt>)>,
    /// How many more wait for the solver.
    waiting: usize,
    #[serde(skip)]
    is_member: bool,
}

#[derive(Template, Serialize)]
#[template(path = "sets/results.html")]
struct ResultsPage {
    #[serde(skip)]
    layout: Layout,
    #[serde(skip)]
    text: Text,
    id: String,
    title: PlainText,
    puzzles: usize,
    pupils: Vec<Pupil>,
}

#[derive(Serialize)]
struct Pupil {
    member: NameTag,
    solved: usize,
    /// By the puzzles' numbers.
    attempts: BTreeMap<usize, Attempt>,
}

impl HomeworkPage {
    fn not_ready(&self) -> String {
        tr!(self.text, "sets-not-ready", count = self.waiting)
    }

    fn unsolved(&self) -> impl Iterator<Item = usize> {
        self.puzzles
            .iter()
            .filter(|it| !it.1.as_ref().is_some_and(|it| it.is_solved))
            .map(|it| it.0)
    }
}

async fn show_homework(State(site): State<Site>, asker: Asker, Path(link): Path<String>) -> Answer {
    let (library, pupil, roster) = (site.service.library(), asker.owner, site.roster.now());
    let StoredSet { owner, id, set, .. } = library.assigned_set(pupil, &link).await?;
    library.flush(Some(pupil)).await;
    let attempts = library.read(pupil, move |store| store.attempts(&id, Some(pupil))).await?;
    let mut attempts: HashMap<_, _> =
        attempts.into_iter().map(|(_, number, it)| (number, it)).collect();
    let path = format!("/homework/{link}");
    Ok(asker.show(&HomeworkPage {
        layout: Layout::new(path.clone(), &["club"]),
        text: asker.text,
        path,
        teacher: roster.member(owner).ok().map(|teacher| teacher.name.clone()),
        puzzles: set.proven().map(|(number, _)| (number, attempts.remove(&number))).collect(),
        waiting: set.waiting().count(),
        title: set.title,
        is_member: roster.member(pupil).is_ok(),
    }))
}

async fn show_results(State(site): State<Site>, asker: Asker, Path(id): Path<String>) -> Answer {
    let (library, roster, key) = (site.service.library(), site.roster.now(), id.clone());
    let set = library.own_set(asker.owner, &id).await?.set;
    let proven: Vec<_> = set.proven().map(|it| it.0).collect();
    let mut by_pupil: HashMap<_, BTreeMap<_, _>> = HashMap::new();
    for (pupil, number, attempt) in
        library.read(asker.owner, move |store| store.attempts(&key, None)).await?
    {
        if proven.binary_search(&number).is_ok() {
            by_pupil.entry(pupil).or_default().insert(number, attempt);
        }
    }
    let pupils = by_pupil.into_iter().filter_map(|(pupil, attempts)| {
        let solved = attempts.values().filter(|attempt| attempt.is_solved).count();
        Some(Pupil { member: roster.members.get(&pupil)?.tag(), solved, attempts })
    });
    let mut pupils: Vec<_> = pupils.collect();
    pupils.sort_by_cached_key(|pupil| pupil.member.name.to_string());
    let layout = Layout::new(format!("/sets/{id}/results"), &["club"]);
    Ok(asker.show(&ResultsPage {
        layout,
        text: asker.text,
        id,
        title: set.title,
        puzzles: proven.len(),
        pupils,
    }))
}
