//! RenjuNet's `.rif`: one XML database, whose games refer to its players, tournaments and rules.
//! RenjuOffline's XML is read too, in which each game has all of that as its children.

use std::collections::HashMap;
use std::mem::take;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use wuziqi_rules::{Color, Rule, Size};

use super::moves::MoveText;
use crate::read::{Cause, Draft, Fault, Input, Parser, RuleClaim, iso_date, rule_in};
use crate::text::{clean, excerpt};
use crate::{Ending, GameResult, NodeId};

const TABLES: [&str; 4] = ["player", "tournament", "rule", "opening"];
/// Attributes of a game that have no certain meaning, and the tags that keep their text.
const KEPT: [(&str, &str); 4] =
    [("alt", "ALT"), ("swap", "SWAP"), ("btime", "BTIME"), ("wtime", "WTIME")];

/// Every game gets a copy of the rows that it refers to, so they must not be huge.
const LONGEST_CELL: usize = 500;

const GOMOKU_CATEGORY: &str = "2";

type Xml<'a> = quick_xml::Reader<&'a [u8]>;

/// A row of one of the tables.
#[derive(Default)]
struct Row {
    name: String,
    native_name: String,
    date: String,
    rule: String,
    category: String,
}

struct Database(HashMap<(&'static str, String), Row>);

/// The name of the root element, if it is that of a database or a part of one.
pub(super) fn root(text: &str) -> Option<&'static str> {
    let mut xml = lenient(&text[..text.floor_char_boundary(1 << 16)]);
    loop {
        match xml.read_event() {
            Ok(Event::Start(root)) => {
                return ["database", "games", "game"].into_iter().find(|name| is(&root, name));
            }
            Ok(Event::Eof) | Err(_) => return None,
            Ok(_) => {}
        }
    }
}

pub(super) fn parser(text: &str, root: &str) -> Parser {
    let database = Database::read(text);
    let end = text[text.floor_char_boundary(text.len().saturating_sub(1 << 16))..].to_lowercase();
    // A download that stops between two games must not pass for the whole database.
    let mut is_cut_off = !end.contains(&format!("</{root}"));
    Box::new(move |input| {
        let game = database.next_game(input);
        is_cut_off &= !matches!(game, Some(Err(_)) if input.at == input.text.len());
        game.or_else(|| take(&mut is_cut_off).then(|| Err(Cause::Truncated.at(input.text.len()))))
    })
}

fn lenient(text: &str) -> Xml<'_> {
    let mut xml = Xml::from_str(text);
    let config = xml.config_mut();
    (config.check_end_names, config.allow_unmatched_ends) = (false, true);
    (config.allow_dangling_amp, config.expand_empty_elements) = (true, true);
    xml
}

fn is(element: &BytesStart<'_>, name: &str) -> bool {
    element.name().0.eq_ignore_ascii_case(name)
}

/// Entities that cannot be read, such as a bare `&`, stay as they are.
fn plain(text: &str) -> String {
    clean(&unescape(text).unwrap_or(text.into())).trim().to_owned()
}

fn attribute(element: &BytesStart<'_>, name: &str) -> String {
    let mut all = element.attributes();
    let found = all.with_checks(false).flatten().find(|one| one.key.0.eq_ignore_ascii_case(name));
    found.map(|found| plain(&found.value)).unwrap_or_default()
}

impl Database {
    fn read(text: &str) -> Database {
        let (mut xml, mut rows) = (lenient(text), HashMap::new());
        while let Some(event) = xml.read_event().ok().filter(|event| *event != Event::Eof) {
            let Event::Start(element) = event else { continue };
            let Some(table) = TABLES.into_iter().find(|table| is(&element, table)) else {
                continue;
            };
            let get =
                |name| attribute(&element, name).chars().take(LONGEST_CELL).collect::<String>();
            // A day that is not known is written 0000-00-00.
            let dates = [get("start"), format!("{}-{}", get("year"), get("month")), get("year")];
            let date = dates.iter().find_map(|date| iso_date(date)).unwrap_or_default();
            let name = format!("{} {}", get("name"), get("surname")).trim().to_owned();
            let [native_name, rule, category] = ["native_name", "rule", "category"].map(get);
            rows.insert((table, get("id")), Row { name, native_name, date, rule, category });
        }
        Database(rows)
    }

    fn row(&self, table: &'static str, id: String) -> Option<&Row> {
        self.0.get(&(table, id))
    }

    fn next_game(&self, input: &mut Input<'_>) -> Option<Result<Draft, Fault>> {
        let (base, text) = (input.at, input.text);
        let mut xml = lenient(&text[base..]);
        let here = |xml: &Xml<'_>| text.floor_char_boundary(base + xml.buffer_position() as usize);
        let (mut game, mut content) = (None::<Result<Draft, Fault>>, base);
        let mut board = None;
        loop {
            let start = here(&xml);
            let event = xml.read_event();
            input.at = here(&xml);
            match event {
                Ok(Event::Start(element)) if is(&element, "game") && game.is_none() => {
                    game = Some(self.begin(&element, start));
                }
                Ok(Event::Start(element)) if is(&element, "game") => {
                    input.at = start;
                    return Some(Err(Cause::Truncated.at(start)));
                }
                Ok(Event::Start(_)) => content = input.at,
                Ok(Event::End(end)) => match (&*end.name().0.to_ascii_lowercase(), game.take()) {
                    ("game", Some(game)) => {
                        return Some(game.and_then(
                            |draft| match board.filter(|_| !draft.has_moves()) {
                                Some((moves, offset)) => read_child(draft, "moves", moves, offset),
                                None => Ok(draft),
                            },
                        ));
                    }
                    // It repeats the moves, and counts only where they are missing.
                    ("board", open) => {
                        (game, board) = (open, Some((&text[content.min(start)..start], content)))
                    }
                    (name, Some(Ok(draft))) => {
                        game = Some(read_child(
                            draft,
                            name,
                            &text[content.min(start)..start],
                            content,
                        ));
                        content = input.at;
                    }
                    (_, other) => game = other,
                },
                Ok(Event::Eof) if game.is_none() => return None,
                Ok(Event::Eof) => return Some(Err(Cause::Truncated.at(input.at))),
                Err(_) => {
                    let after = text.ceil_char_boundary(start + 1);
                    input.at = text.len().min(after.max(input.at));
                    return Some(Err(Cause::Unexpected(excerpt(&text[start..])).at(start)));
                }
                Ok(_) => {}
            }
        }
    }

    fn begin(&self, game: &BytesStart<'_>, start: usize) -> Result<Draft, Fault> {
        if game.attributes().with_checks(false).any(|attribute| attribute.is_err()) {
            return Err(Cause::Unexpected(excerpt(game)).at(start));
        }
        let get = |name| attribute(game, name);
        let tournament = self.row("tournament", get("tournament"));
        let rule = self.row("rule", get("rule"));
        let rule = rule.or_else(|| self.row("rule", tournament?.rule.clone()));
        let mut draft = Draft::new(start, Size::default(), claim(rule));
        let info = &mut draft.info;
        for (color, side) in [(Color::Black, "black"), (Color::White, "white")] {
            if let Some(row) = self.row("player", get(side)) {
                info.players[color].name.clone_from(&row.name);
                info.players[color].native_name.clone_from(&row.native_name);
            }
        }
        if let Some(tournament) = tournament {
            (info.event, info.date) = (tournament.name.clone(), tournament.date.clone());
        }
        info.round = get("round");
        for (row, tag) in [(rule, "RULE"), (self.row("opening", get("opening")), "ON")] {
            info.add_tag(tag, row.map_or("", |row| &row.name));
        }
        KEPT.into_iter().for_each(|(name, tag)| info.add_tag(tag, &get(name)));
        let winner = match get("bresult").replace(',', ".").trim_end_matches(".0") {
            "1" => Some(Color::Black),
            "0" => Some(Color::White),
            "0.5" | ".5" => None,
            "" => return Ok(draft),
            other => return Err(Cause::Unexpected(excerpt(other)).at(start)),
        };
        info.result = Some(GameResult::new(winner, None));
        Ok(draft)
    }
}

/// The table names opening rules, which are for renju unless their category or name says gomoku.
fn claim(rule: Option<&Row>) -> RuleClaim {
    let Some(Row { name, category, .. }) = rule else { return RuleClaim::Usual(Rule::Renju) };
    if category == GOMOKU_CATEGORY {
        return RuleClaim::Hinted(
            rule_in(name).filter(|&rule| rule != Rule::Renju).unwrap_or(Rule::Standard),
        );
    }
    let otherwise =
        if name.to_lowercase().contains("gomoku") { Rule::Standard } else { Rule::Renju };
    RuleClaim::Hinted(rule_in(name).unwrap_or(otherwise))
}

fn read_child(mut draft: Draft, name: &str, text: &str, offset: usize) -> Result<Draft, Fault> {
    let bare = text.trim().strip_prefix("<![CDATA[").and_then(|text| text.strip_suffix("]]>"));
    let value = || bare.map_or_else(|| plain(text), |bare| clean(bare).into_owned());
    let info = &mut draft.info;
    match name {
        "move" | "moves" => {
            let (moves, mut reader) = (bare.unwrap_or(text), MoveText::default());
            reader.play(
                moves,
                offset + (moves.as_ptr() as usize - text.as_ptr() as usize),
                &mut draft,
            )?;
            reader.finish()?;
        }
        "info" => draft.tree.extend_comment(NodeId::ROOT, &value()),
        "black" => info.players.black.name = value(),
        "white" => info.players.white.name = value(),
        "creation_time" | "date" => info.date = value(),
        "winner" if let Ok(color) = value().to_lowercase().parse() => {
            info.result = Some(GameResult::new(Some(color), None))
        }
        "winner" if value().eq_ignore_ascii_case("draw") => {
            info.result = Some(GameResult::new(None, None))
        }
        "winby" if let Some(result) = &mut info.result => {
            let endings = [("resign", Ending::Resignation), ("time", Ending::Timeout)];
            result.ending =
                endings.iter().find(|known| value().starts_with(known.0)).map(|known| known.1);
        }
        "rule" => {
            info.add_tag("RULE", &value());
            draft.rule = claim(Some(&Row { name: value(), ..Row::default() }));
        }
        _ if name == "id" || text.trim().is_empty() => {}
        _ => draft.ignore(name),
    }
    Ok(draft)
}
