//! The puzzle collections of lfz084's renju tool: JSON with a list of `puzzles`, each a position.

use serde_json::{Map, Value};
use wuziqi_rules::{Color, Position, Rule, Size};

use crate::read::{Cause, Draft, Input, Parser, RuleClaim};
use crate::text::excerpt;

type Fields = Map<String, Value>;

/// None if the text is something else. Text may stand above and below the JSON.
pub(super) fn parser(input: Input<'_>) -> Option<Parser> {
    let start = input.text.find('{').filter(|_| input.text.contains("\"puzzles\""))?;
    let json = &input.text[start..];
    let mut file = match serde_json::Deserializer::from_str(json).into_iter::<Fields>().next()? {
        Ok(file) => file,
        // Another reader would take its lists of stones for games.
        Err(error) if json.contains("\"puzzles\":") && !input.text[..start].contains("(;") => {
            let before = json.split_inclusive('\n').take(error.line().saturating_sub(1));
            let offset = start + before.map(str::len).sum::<usize>();
            let line = input.text[offset..].lines().next().unwrap_or_default().trim();
            let cause =
                if error.is_eof() { Cause::Truncated } else { Cause::Unexpected(excerpt(line)) };
            let mut fault = Some(Err(cause.at(offset)));
            return Some(Box::new(move |_| fault.take()));
        }
        Err(_) => return None,
    };
    let Value::Array(puzzles) = file.remove("puzzles")? else { return None };
    let mut usual =
        file.get("defaultSettings").and_then(Value::as_object).cloned().unwrap_or_default();
    let collection = usual.remove("title").unwrap_or_default();
    let mut puzzles = puzzles.into_iter();
    Some(Box::new(move |_| {
        let puzzle = puzzles.next()?;
        let field = |name: &str| puzzle.get(name).or(usual.get(name)).map(written);
        let draft = read(&field, start).map_err(|cause| cause.at(start));
        Some(draft.map(|mut draft| {
            draft.info.event = crate::text::one_line(&written(&collection));
            draft
        }))
    }))
}

fn written(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

fn read(field: &dyn Fn(&str) -> Option<String>, start: usize) -> Result<Draft, Cause> {
    let strange = |name: &str, value: &str| Cause::Unexpected(excerpt(&format!("{name}: {value}")));
    let size = field("size").map(|size| size.parse().map_err(|_| Cause::BadSize(excerpt(&size))));
    let rule = match field("rule").as_deref() {
        None => RuleClaim::Usual(Rule::Renju),
        Some("2") => RuleClaim::Stated(Rule::Renju),
        Some("1") => RuleClaim::Stated(Rule::Standard),
        Some("0") => RuleClaim::Stated(Rule::Freestyle),
        Some(other) => return Err(strange("rule", other)),
    };
    let mut draft = Draft::new(start, size.unwrap_or(Ok(Size::default()))?, rule);
    let mut count = 0;
    // `stones` alternate from Black, and are not in the order of play.
    for (name, colors) in [
        ("stones", Color::ALL),
        ("blackStones", [Color::Black; 2]),
        ("whiteStones", [Color::White; 2]),
    ] {
        let stones = field(name).unwrap_or_default();
        let stones: Position = stones.parse().map_err(|_| strange(name, &stones))?;
        for (played, &color) in stones.moves().iter().zip(colors.iter().cycle()) {
            played.point().map(|point| draft.set_up(point, color)).transpose()?;
            count += 1;
        }
    }
    draft.set_first_turn(match field("side").as_deref() {
        _ if count == 0 => return Err(Cause::NoMoves),
        None => Color::ALL[count % 2],
        Some("1") => Color::Black,
        Some("2") => Color::White,
        Some(other) => return Err(strange("side", other)),
    });
    draft.take_title(&field("title").unwrap_or_default());
    Ok(draft)
}
