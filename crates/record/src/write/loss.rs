//! What a format cannot hold, as found by reading back what was written.

use wuziqi_rules::{Color, Move};

use crate::formats::renlib::CODE_PAGE_TAG;
use crate::{Info, NodeId, Record, Tree};

/// A part of a record that a format has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// The whole game, since a picture shows only one.
    LaterGame,
    /// The whole game, since its stones do not fit the format's board or order of play.
    UnfitGame,
    /// Its being a game of its own: a library merges games, Piskvork opens only the first, and
    /// lines of one or two moves can pass for one game.
    Separation,
    /// Its being a record at all: a picture cannot be read back.
    Picture,
    /// The moves from the first pass on.
    Passes,
    /// That some stones are set up: they are written as moves.
    Setup,
    /// Every line but the main one.
    Variations,
    /// Comments.
    Comments,
    /// A character that the file's code page lacks, and that became `?`.
    Character(char),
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

/// What a picture does not show. Nobody expects a diagram to hold a date or a rule.
pub(super) fn of_picture(record: &Record) -> Vec<Loss> {
    let drawn = Record::from_position(record.rules, &record.main_line());
    let unseen = [Loss::Variations, Loss::Comments, Loss::Labels];
    let unseen = unseen.into_iter().filter(|&part| differs(record, &drawn, part));
    [Loss::Picture].into_iter().chain(unseen).collect()
}

/// The parts of a record that are not in what was read back.
pub(super) fn between(record: &Record, read: &Record) -> Vec<Loss> {
    use Loss::*;
    let parts = [
        Passes, Setup, Variations, Comments, Labels, Marks, Times, Size, Rule, Players, Result,
        Details,
    ];
    parts.into_iter().filter(|&part| differs(record, read, part)).collect()
}

fn differs(record: &Record, read: &Record, part: Loss) -> bool {
    let (tree, info, rules) = (&record.tree, &record.info, record.rules);
    let passes = |tree: &Tree| {
        tree.main_line().filter(|&node| tree.played(node) == Some(Move::Pass)).count()
    };
    let trees = [tree, &read.tree];
    match part {
        Loss::Passes => passes(&read.tree) < passes(tree),
        Loss::Setup => (&record.setup, record.first_turn) != (&read.setup, read.first_turn),
        Loss::Variations => notes_differ(trees, |tree, node| tree.played(tree.next_sibling(node)?)),
        Loss::Comments => notes_differ(trees, |tree, node| {
            Some(tree.comment(node)).filter(|text| !text.is_empty())
        }),
        Loss::Labels => notes_differ(trees, |tree, node| {
            let mut labels: Vec<_> = tree.labels(node).collect();
            labels.sort_unstable();
            Some(labels).filter(|labels| !labels.is_empty())
        }),
        Loss::Marks => notes_differ(trees, Tree::mark),
        Loss::Times => {
            notes_differ(trees, |tree, node| tree.time(node).filter(|time| !time.is_zero()))
        }
        Loss::Size => rules.size() != read.rules.size(),
        Loss::Rule => (rules.rule(), rules.connect()) != (read.rules.rule(), read.rules.connect()),
        Loss::Players => Color::ALL
            .iter()
            .any(|&color| info.players[color].name != read.info.players[color].name),
        Loss::Result => info.result.is_some_and(|result| read.info.result != Some(result)),
        Loss::Details => details(info) != details(&read.info),
        _ => false,
    }
}

/// Compares one kind of note in the order of the nodes, which set-up stones written as moves keep.
fn notes_differ<'a, T: PartialEq>(
    trees: [&'a Tree; 2],
    note: fn(&'a Tree, NodeId) -> Option<T>,
) -> bool {
    let [first, second] = trees.map(|tree| tree.nodes().filter_map(move |node| note(tree, node)));
    first.ne(second)
}

fn details(info: &Info) -> Info {
    let mut details = Info { result: None, ..info.clone() };
    Color::ALL.into_iter().for_each(|color| details.players[color].name.clear());
    details.take_tag(CODE_PAGE_TAG);
    details
}
