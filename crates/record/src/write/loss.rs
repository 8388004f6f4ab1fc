//! What a format cannot hold.

use wuziqi_rules::{Color, Move, Rule, RuleSet};

use crate::{Format, GameResult, Info, Mark, NodeId, Record};

/// A part of a record that a format has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// The whole game, since a picture shows only one.
    LaterGame,
    /// The whole game, since its stones do not fit the format's board or order of play.
    UnfitGame,
    /// Its being a game of its own: a library merges games, and Piskvork opens only the first.
    Separation,
    /// The moves from the first pass on.
    Passes,
    /// That some stones are set up: they are written as moves.
    Setup,
    /// Every line but the main one.
    Variations,
    /// Comments.
    Comments,
    /// Labels on points.
    Labels,
    /// Judgements of moves.
    Marks,
    /// The time that each move took.
    Times,
    /// The size of the board.
    Size,
    /// The rule, or the length of a winning line.
    Rule,
    /// The players' names.
    Players,
    /// A result that the board does not show.
    Result,
    /// The title, event, date, clock, ratings and the like.
    Details,
}

/// The parts that a record has and a format cannot hold.
pub(super) fn losses(record: &Record, format: Format) -> Vec<Loss> {
    unheld(format).iter().copied().filter(|&part| has(record, part, format)).collect()
}

fn unheld(format: Format) -> &'static [Loss] {
    use Loss::*;
    match format {
        Format::Sgf => &[],
        Format::Moves => {
            &[Variations, Comments, Labels, Marks, Times, Size, Rule, Players, Result, Details]
        }
        Format::Psq => &[Passes, Setup, Variations, Comments, Labels, Marks, Rule, Result, Details],
        Format::Lib => &[Setup, Marks, Times, Size, Rule, Players, Result, Details],
        // Nobody expects a diagram to hold a date or a rule.
        Format::Svg | Format::Png | Format::Gif => &[Variations, Comments, Labels],
    }
}

/// Whether a record has a part, other than as a reader of the format would assume it.
fn has(record: &Record, part: Loss, format: Format) -> bool {
    let Record { tree, info, rules, .. } = record;
    let (usual, is_library) = (RuleSet::default(), format == Format::Lib);
    let anywhere = |test: &dyn Fn(NodeId) -> bool| tree.nodes().any(test);
    match part {
        Loss::LaterGame | Loss::UnfitGame | Loss::Separation => false,
        Loss::Passes => tree.main_line().any(|node| tree.played(node) == Some(Move::Pass)),
        Loss::Setup => !record.setup.is_empty() || record.first_turn != Color::Black,
        Loss::Variations => anywhere(&|node| tree.next_sibling(node).is_some()),
        Loss::Comments => anywhere(&|node| !tree.comment(node).is_empty()),
        Loss::Labels => anywhere(&|node| tree.labels(node).next().is_some()),
        Loss::Marks if is_library => {
            anywhere(&|node| tree.mark(node).is_some_and(|mark| mark != Mark::Highlighted))
        }
        Loss::Marks => anywhere(&|node| tree.mark(node).is_some()),
        Loss::Times => anywhere(&|node| tree.time(node).is_some()),
        Loss::Size => rules.size() != usual.size(),
        Loss::Rule if is_library => rules.rule() != Rule::Renju,
        Loss::Rule => (rules.rule(), rules.connect()) != (usual.rule(), usual.connect()),
        Loss::Players => Color::ALL.iter().any(|&color| !info.players[color].name.is_empty()),
        Loss::Result => info.result.is_some_and(|result| {
            let game = record.game();
            game.outcome().is_none_or(|outcome| GameResult::new(outcome.winner(), None) != result)
        }),
        Loss::Details => {
            let mut details = Info { result: None, ..info.clone() };
            Color::ALL.into_iter().for_each(|color| details.players[color].name.clear());
            details != Info::default()
        }
    }
}
