//! Turns a draft into a record: chooses the rule, replays the main line, and tidies the names.

use std::mem::take;

use wuziqi_rules::{Color, Game, IllegalPosition, Move, Rule, RuleSet};

use super::{Basis, Cause, Draft, Entry, Notice, ReadOptions};
use crate::text::one_line;
use crate::{GameResult, Info, Record};

/// Tried in turn when the moves contradict an assumed rule.
const OTHER_RULES: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Caro, Rule::Renju];

pub(crate) fn settle(mut draft: Draft, options: &ReadOptions) -> Result<Entry, Cause> {
    let (size, connect) = (draft.size, options.connect.unwrap_or(draft.connect));
    let rules_with = |rule| RuleSet::new(size, rule, connect);
    let (rule, mut basis) = draft.likely_rule(options);
    let rules = match rules_with(rule) {
        Err(_) if basis.is_some() => rules_with(Rule::Freestyle),
        rules => rules,
    };
    let (mut notices, board_decides) = (take(&mut draft.notices), draft.board_decides);
    let mut record = draft.into_record(rules.map_err(Cause::Rules)?);
    let mut game = record.game();
    if matches!(basis, Some(Basis::Usual | Basis::FileName)) && !agrees(&record, &game) {
        let mut others = OTHER_RULES.into_iter().filter_map(|rule| rules_with(rule).ok());
        let better = others.find_map(|rules| {
            record.rules = rules;
            Some(record.game()).filter(|game| agrees(&record, game))
        });
        if let Some(better) = better {
            (game, basis) = (better, Some(Basis::Moves));
        }
        record.rules = game.rules();
    }
    notices.extend(basis.map(|basis| Notice::Rule(record.rules.rule(), basis)));
    let stop = stop(&record, &game);
    let is_whole = stop.is_none();
    notices.extend(refused_pass(&game).into_iter().chain(stop));
    if let Some(outcome) = game.outcome().filter(|_| board_decides && is_whole) {
        record.info.result.get_or_insert(GameResult::new(outcome.winner(), None));
    }
    tidy(&mut record.info);
    Ok(Entry { record, notices })
}

/// Whether the rules allow the whole main line, and give no other result than the stated one.
fn agrees(record: &Record, game: &Game) -> bool {
    let both = game.outcome().zip(record.info.result);
    stop(record, game).or_else(|| refused_pass(game)).is_none()
        && both.is_none_or(|(outcome, stated)| outcome.winner() == stated.winner)
}

/// The first pass that live play would refuse.
fn refused_pass(game: &Game) -> Option<Notice> {
    let live = game
        .moves()
        .contains(&Move::Pass)
        .then(|| Game::from_position(game.rules(), game.position()));
    match live? {
        Err(IllegalPosition::Move { number, played, cause, .. }) => {
            Some(Notice::Illegal(number, played, cause))
        }
        _ => None,
    }
}

/// The move before which the replay stops.
fn stop(record: &Record, game: &Game) -> Option<Notice> {
    let allowed = game.moves().len();
    let next = record.tree.played(record.tree.main_line().nth(allowed)?)?;
    Some(Notice::Illegal(allowed + 1, next, game.check(next).err()?))
}

fn tidy(info: &mut Info) {
    for text in [&mut info.title, &mut info.event, &mut info.round, &mut info.date] {
        *text = one_line(text);
    }
    for color in Color::ALL {
        let player = &mut info.players[color];
        (player.name, player.rating) = (one_line(&player.name), one_line(&player.rating));
        player.native_name = one_line(&player.native_name);
    }
    let written = info.date.clone();
    let (day, time) = match written.rsplit_once([' ', 'T']) {
        Some((day, time)) if time.contains(':') => (day, time),
        _ => (written.as_str(), ""),
    };
    if let Some(date) = iso_date(day) {
        info.date = date;
        info.add_tag("TI", time);
    }
}

/// Reads a date that begins with its year, such as `2021.11.07` or `2024年4月`. Any other order is
/// ambiguous.
pub(crate) fn iso_date(text: &str) -> Option<String> {
    let text = text.trim_end_matches(['年', '月', '日', '.', '?', ' ']);
    let parts: Vec<_> = text.split(['-', '.', '/', '年', '月']).map(str::trim).take(4).collect();
    let number = |text: &str, most| text.parse().ok().filter(|value| (1..=most).contains(value));
    let year: u16 = number(parts[0], 9999).filter(|&year| year > 999)?;
    match parts[1..] {
        [] => Some(format!("{year}")),
        [month] => Some(format!("{year}-{:02}", number(month, 12)?)),
        [month, day] => Some(format!("{year}-{:02}-{:02}", number(month, 12)?, number(day, 31)?)),
        _ => None,
    }
}
