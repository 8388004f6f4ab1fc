//! The SGF properties that describe a whole game, in both directions.

use std::time::Duration;

use wuziqi_rules::{Color, Rule};

use crate::formats::moves;
use crate::read::{Draft, RuleClaim, rule_in};
use crate::text::{parse_seconds, seconds};
use crate::{Clock, Ending, GameResult, Info, Opening, Record};

/// Each ending's letter in `RE`, and its word in `EN` where `RE` has no way to say it.
const ENDINGS: [(Ending, Option<&str>, &str); 4] = [
    (Ending::Resignation, Some("R"), "resignation"),
    (Ending::Timeout, Some("T"), "timeout"),
    (Ending::Forfeit, Some("F"), "forfeit"),
    (Ending::Agreement, None, "agreement"),
];

/// The properties to write, of which those with no text are left out.
pub(super) fn properties(record: &Record) -> Vec<(&'static str, String)> {
    let Record { rules, info, .. } = record;
    let (width, height) = (rules.size().width(), rules.size().height());
    let (black, white) = (&info.players.black, &info.players.white);
    let level = |level: Option<u8>| level.map(|level| level.to_string()).unwrap_or_default();
    let (result, ending) = info.result.map(result_words).unwrap_or_default();
    let increment = info.clock.map(|clock| clock.increment).filter(|time| !time.is_zero());
    let connect = Some(rules.connect()).filter(|&connect| connect != Default::default());
    let opening = Some(info.opening.rule).filter(|&rule| rule != Default::default());
    vec![
        ("SZ", if width == height { width.to_string() } else { format!("{width}:{height}") }),
        ("RU", rules.rule().to_string()),
        ("CN", connect.map(|connect| connect.to_string()).unwrap_or_default()),
        ("OR", opening.map(|rule| rule.to_string()).unwrap_or_default()),
        ("OC", info.opening.choices_text()),
        ("GN", info.title.clone()),
        ("EV", info.event.clone()),
        ("RO", info.round.clone()),
        ("DT", info.date.clone()),
        ("PB", black.name.clone()),
        ("BN", black.native_name.clone()),
        ("BR", black.rating.clone()),
        ("BV", level(black.level)),
        ("PW", white.name.clone()),
        ("WN", white.native_name.clone()),
        ("WR", white.rating.clone()),
        ("WV", level(white.level)),
        ("TM", info.clock.map(|clock| seconds(clock.initial)).unwrap_or_default()),
        ("OT", increment.map(|time| format!("{} fischer", seconds(time))).unwrap_or_default()),
        ("RE", result),
        ("EN", ending.to_owned()),
    ]
}

fn result_words(GameResult { winner, ending }: GameResult) -> (String, &'static str) {
    let words = ENDINGS.iter().find(|entry| Some(entry.0) == ending);
    let (letter, word) = words.map_or((None, ""), |entry| (entry.1, entry.2));
    let Some(winner) = winner else { return ("0".to_owned(), word) };
    let winner = super::write::letter(winner);
    (format!("{winner}+{}", letter.unwrap_or_default()), if letter.is_some() { "" } else { word })
}

/// Takes in a property. `None` if it is not about the game, or its value is not understood.
pub(super) fn read(draft: &mut Draft, name: &str, text: &str) -> Option<()> {
    let info = &mut draft.info;
    let color = if name.contains('W') { Color::White } else { Color::Black };
    match name {
        "RU" => draft.rule = read_rule(text.trim())?,
        "CN" => draft.connect = text.parse().ok()?,
        "OR" => info.opening.rule = text.trim().parse().ok()?,
        "OC" => info.opening.choices = Opening::parse_choices(text)?,
        "GN" => info.title = text.to_owned(),
        "EV" => info.event = text.to_owned(),
        "RO" => info.round = text.to_owned(),
        "DT" => info.date = text.to_owned(),
        "PB" | "PW" => info.players[color].name = text.to_owned(),
        "BN" | "WN" => info.players[color].native_name = text.to_owned(),
        "BR" | "WR" => info.players[color].rating = text.to_owned(),
        "BV" | "WV" => info.players[color].level = Some(text.parse().ok()?),
        "TM" => {
            let initial = parse_seconds(text)?;
            clock(info).initial = initial;
        }
        "OT" => {
            let increment = parse_seconds(text.strip_suffix("fischer")?)?;
            clock(info).increment = increment;
        }
        "RE" => info.result = Some(read_result(text).or_else(|| moves::read_result(text))?),
        "EN" => info.result.as_mut()?.ending = Some(ENDINGS.iter().find(|e| e.2 == text)?.0),
        _ => return None,
    }
    draft.state(name, text);
    Some(())
}

/// Whether a property is one of ours, so that a value that was not understood cannot be written
/// back under its name.
pub(super) fn is_written(name: &str) -> bool {
    matches!(name, "RU" | "CN" | "OR" | "OC" | "BV" | "WV" | "TM" | "RE" | "EN")
}

fn clock(info: &mut Info) -> &mut Clock {
    info.clock.get_or_insert(Clock::new(Duration::ZERO, Duration::ZERO))
}

/// A rule's name, its number in the Gomocup protocol, or words that hint at it.
fn read_rule(text: &str) -> Option<RuleClaim> {
    let numbered = match text {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        "8" => Some(Rule::CaroOverline),
        "9" => Some(Rule::Caro),
        _ => None,
    };
    let stated = numbered.or_else(|| text.parse().ok()).map(RuleClaim::Stated);
    stated.or_else(|| rule_in(text).map(RuleClaim::Hinted))
}

fn read_result(text: &str) -> Option<GameResult> {
    let text = text.trim().to_ascii_uppercase();
    let (winner, how) = text.split_once('+').unwrap_or((&text, ""));
    let winner = match winner {
        _ if how == "DRAW" => None,
        "0" | "D" | "DRAW" | "JIGO" => None,
        "B" | "BLACK" => Some(Color::Black),
        "W" | "WHITE" => Some(Color::White),
        _ => return None,
    };
    let how = match how {
        "RESIGN" | "TIME" | "FORFEIT" => &how[..1],
        _ => how,
    };
    Some(GameResult::new(winner, ENDINGS.iter().find(|e| e.1 == Some(how)).map(|e| e.0)))
}
