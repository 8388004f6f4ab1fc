//! What `lab match --save` writes: one JSON object for each game, a line each.

use serde::Deserialize;
use wuziqi_rules::Position;

use super::lines::{Line, unexpected};
use crate::read::{Cause, Draft, Fault, Input, RuleClaim};
use crate::text::{excerpt, one_line};
use crate::{Ending, GameResult};

#[derive(Deserialize)]
struct Played {
    black: String,
    white: String,
    size: String,
    rule: String,
    connect: String,
    moves: String,
    result: String,
    forfeit: Option<String>,
}

/// Also true of a broken game, which must not pass for a title.
pub(super) fn begins(line: &str) -> bool {
    line.starts_with('{')
        && ["\"black\"", "\"white\"", "\"moves\""].iter().all(|key| line.contains(key))
}

pub(super) fn next_game(input: &mut Input<'_>) -> Option<Result<Draft, Fault>> {
    let title = if input.at == 0 { input.title(begins) } else { "" };
    input.line().map(|line| read(line, title))
}

fn read(line: Line<'_>, title: &str) -> Result<Draft, Fault> {
    let game: Played = serde_json::from_str(line.text).map_err(|_| unexpected(line))?;
    let strange = |text: &str| Cause::Unexpected(excerpt(text)).at(line.offset);
    let size =
        game.size.parse().map_err(|_| Cause::BadSize(excerpt(&game.size)).at(line.offset))?;
    let rule = game.rule.parse().map_err(|_| strange(&game.rule))?;
    let mut draft = Draft::new(line.offset, size, RuleClaim::Stated(rule));
    draft.take_title(title);
    draft.connect = game.connect.parse().map_err(|_| strange(&game.connect))?;
    let position: Position = game.moves.parse().map_err(|_| strange(&game.moves))?;
    draft.set_first_turn(position.first_turn());
    let mut stones = position.setup().iter();
    (stones.try_for_each(|&(point, color)| draft.set_up(point, color)))
        .and_then(|()| position.moves().iter().try_for_each(|&it| draft.play(it).map(drop)))
        .map_err(|cause| cause.at(line.offset))?;
    let winner = match game.result.eq_ignore_ascii_case("draw") {
        true => None,
        false => Some(game.result.parse().map_err(|_| strange(&game.result))?),
    };
    let info = &mut draft.info;
    (info.players.black.name, info.players.white.name) =
        (one_line(&game.black), one_line(&game.white));
    info.result = Some(GameResult::new(winner, game.forfeit.as_ref().map(|_| Ending::Forfeit)));
    info.add_tag("GC", &game.forfeit.unwrap_or_default());
    Ok(draft)
}
