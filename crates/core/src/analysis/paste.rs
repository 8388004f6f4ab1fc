//! Reads the text that is pasted on an analysis board.

use wuziqi_record::{Basis, Entry, Notice, ReadError, ReadOptions, Reader, Record};
use wuziqi_rules::notation::{MoveLine, Words};
use wuziqi_rules::{Game, Position, RuleSet};

use crate::text::Text;
use crate::tr;

/// The first game of the text and what to say about it, or why there is none. Text that names no
/// rule takes that of the board on which it is pasted, if it is for a board of that size.
pub fn read_pasted(
    pasted: &str,
    rules: RuleSet,
    text: Text,
) -> Result<(Record, Option<String>), String> {
    if let Some(position) = legal_position(pasted.trim(), rules) {
        return Ok((Record::from_position(rules, &position), None));
    }
    let read = |options| first_game(pasted, &options).map_err(|error| text.read_error(&error));
    let (mut entry, has_more) = read(ReadOptions::default())?;
    let is_guess = |notice: &Notice| matches!(notice, Notice::Rule(_, Basis::Usual));
    if entry.notices.iter().any(is_guess) && entry.record.rules().size() == rules.size() {
        let options = ReadOptions::default().size(Some(rules.size()));
        entry = read(options.rule(Some(rules.rule())).connect(Some(rules.connect())))?.0;
    }
    let notices = entry.notices.iter().map(|notice| text.notice(notice));
    let said: Vec<_> =
        notices.chain(has_more.then(|| tr!(text, "study-paste-more-games"))).collect();
    Ok((entry.record, (!said.is_empty()).then(|| said.join(" "))))
}

/// A line that is a legal position and says nothing more, such as a mark or a variation.
fn legal_position(line: &str, rules: RuleSet) -> Option<Position> {
    let is_plain =
        MoveLine::new(line).is_setup() || Words::new(line).all(|(word, _)| word.is_move());
    // Several lines may be several games.
    let position = (is_plain && line.lines().count() == 1).then(|| line.parse().ok())??;
    Game::from_history(rules, &position).is_ok().then_some(position)
}

/// The first game, and whether another follows.
fn first_game(pasted: &str, options: &ReadOptions) -> Result<(Entry, bool), ReadError> {
    let mut games = Reader::new(pasted.as_bytes(), options)?;
    let first = games.next().expect("a reader has at least one item")?;
    Ok((first, games.next().is_some()))
}
