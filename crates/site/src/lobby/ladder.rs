//! The ladder, and a member's page with their ratings and public games.

use askama::Template;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use wuziqi_core::analysis::address_at;
use wuziqi_core::club::{ClubRefusal, Member, NameTag, Roster, RuleRating};
use wuziqi_core::key;
use wuziqi_core::library::Owner;
use wuziqi_core::room::ClubGame;
use wuziqi_core::settings::SettingsError;
use wuziqi_core::text::Text;
use wuziqi_record::Record;
use wuziqi_rules::Rule;

use crate::club::{Answer, Asker};
use crate::layout::Layout;
use crate::routing::{Path, Query, Routes, Site};

const RUNGS_SHOWN: usize = 200;
const GAMES_A_PAGE: u32 = 30;

pub fn routes(routes: Routes) -> Routes {
    routes.page("/ladder", show_ladder).page("/members/{id}", show_member)
}

#[derive(Template, Serialize)]
#[template(path = "lobby/ladder.html")]
struct LadderPage {
    #[serde(skip)]
    layout: Layout,
    #[serde(skip)]
    text: Text,
    #[serde(with = "As::<DisplayFromStr>")]
    rule: Rule,
    /// The best, and the reader wherever they stand.
    ladder: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    place: usize,
    member: NameTag,
    rating: i32,
    games: u32,
    is_you: bool,
}

#[derive(Template, Serialize)]
#[template(path = "lobby/member.html")]
struct MemberPage {
    #[serde(skip)]
    layout: Layout,
    #[serde(skip)]
    text: Text,
    member: NameTag,
    ratings: Vec<RuleRating>,
    games: Vec<PublicGame>,
    next_page: Option<u32>,
}

#[derive(Serialize)]
struct PublicGame {
    opponent: Option<NameTag>,
    points: f64,
    is_rated: bool,
    /// On the analysis board.
    address: String,
    sgf: String,
    #[serde(skip)]
    about: String,
}

#[derive(Deserialize)]
struct Wanted {
    rule: Option<String>,
    page: Option<u16>,
}

async fn show_ladder(
    State(site): State<Site>,
    asker: Asker,
    Query(wanted): Query<Wanted>,
) -> Answer {
    let (text, rule) = (asker.text, wanted.rule.map_or(Ok(Rule::default()), |rule| rule.parse()));
    let rule =
        rule.map_err(|_| ClubRefusal::BadInput(text.settings_error(&SettingsError::Rule)))?;
    site.lobby.ladder().catch_up().await;
    let (roster, rungs) = (site.roster.now(), site.lobby.ladder().now().under(rule));
    let members =
        rungs.into_iter().filter_map(|(person, rung)| Some((roster.member(person).ok()?, rung)));
    let shown = (1..)
        .zip(members)
        .filter(|(place, (member, _))| *place <= RUNGS_SHOWN || member.person == asker.owner);
    let ladder = shown.map(|(place, (member, rung))| {
        let (rating, games, is_you) =
            (rung.rating.points(), rung.games, member.person == asker.owner);
        Row { place, member: member.tag(), rating, games, is_you }
    });
    let layout = Layout::new(format!("/ladder?rule={rule}"), &["club"]);
    Ok(asker.show(&LadderPage { layout, text, rule, ladder: ladder.collect() }))
}

async fn show_member(
    State(site): State<Site>,
    asker: Asker,
    Path(id): Path<String>,
    Query(wanted): Query<Wanted>,
) -> Answer {
    let (text, roster, page) =
        (asker.text, site.roster.now(), u32::from(wanted.page.unwrap_or(1).max(1)));
    let member = roster.member(roster.with_id(&id)?.person).or(Err(ClubRefusal::NotFound))?;
    let (person, skipped) = (member.person, (page - 1) * GAMES_A_PAGE);
    let games = site
        .service
        .library()
        .read(asker.owner, move |store| store.public_games(person, skipped, GAMES_A_PAGE + 1));
    let games = games.await?;
    site.lobby.ladder().catch_up().await;
    let next_page = (games.len() > GAMES_A_PAGE as usize).then_some(page + 1);
    let games = games
        .into_iter()
        .take(GAMES_A_PAGE as usize)
        .filter_map(|game| PublicGame::of(game, person, &roster, text));
    let (layout, ratings) = (
        Layout::new(format!("/members/{id}"), &["club"]),
        site.lobby.ladder().now().ratings(person),
    );
    Ok(asker.show(&MemberPage {
        layout,
        text,
        member: member.tag(),
        ratings,
        games: games.collect(),
        next_page,
    }))
}

impl PublicGame {
    fn of(game: ClubGame, person: Owner, roster: &Roster, text: Text) -> Option<PublicGame> {
        let (record, is_first) = (Record::from_sgf(&game.sgf).ok()?, game.players[0] == person);
        let halves = if is_first { game.halves } else { 2 - game.halves };
        let result =
            [key!("games-column-lost"), key!("games-column-drawn"), key!("games-column-won")]
                [usize::from(halves)];
        let kind = text.get(if game.is_rated { key!("lobby-rated") } else { key!("lobby-casual") });
        let line = record.main_line();
        Some(PublicGame {
            opponent: roster.member(game.players[usize::from(is_first)]).ok().map(Member::tag),
            points: f64::from(halves) / 2.0,
            is_rated: game.is_rated,
            address: address_at(record.rules(), &line, line.moves().len()),
            about: [
                text.get(result),
                text.game_name(record.rules()),
                kind,
                record.info().date.clone(),
            ]
            .join(" · "),
            sgf: game.sgf,
        })
    }
}
