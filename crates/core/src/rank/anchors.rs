//! The fixed points of the rating scale: each level's rating, and what the first move is worth.

use std::sync::LazyLock;

use wuziqi_engine::Level;
use wuziqi_rules::Rule;

/// Written by `lab anchors`: a heading, and then a line for each level that it has measured.
const TABLE: &str = include_str!("anchors.txt");

struct Anchor {
    tenths: f64,
    rating: f64,
    /// In the order of the table's columns.
    first_moves: Vec<f64>,
}

static ANCHORS: LazyLock<Vec<Anchor>> = LazyLock::new(|| {
    let read = |line: &str| {
        let numbers: Vec<f64> = line.split(' ').filter_map(|it| it.parse().ok()).collect();
        Anchor { tenths: 10.0 * numbers[0], rating: numbers[1], first_moves: numbers[2..].to_vec() }
    };
    TABLE.lines().skip(1).map(read).collect()
});

pub fn rating_of(level: Level) -> f64 {
    between(level.tenths().into(), |anchor| (anchor.tenths, anchor.rating))
}

/// The level nearest to a rating. It is never 10, whose strength depends on the machine.
pub fn level_for(rating: f64) -> Level {
    let tenths = between(rating, |anchor| (anchor.rating, anchor.tenths));
    Level::from_tenths(tenths.round() as u8).unwrap_or(Level::MAX)
}

/// The points by which Black is ahead on an empty board, between two players of this rating.
pub fn first_move_worth(rule: Rule, rating: f64) -> f64 {
    let name = if rule == Rule::CaroOverline { Rule::Caro.name() } else { rule.name() };
    let column = TABLE.split_whitespace().skip(2).position(|it| it == name).unwrap_or_default();
    // One measurement is good to some 50 points, so each is averaged with its neighbours.
    let at = |rating| between(rating, |anchor| (anchor.rating, anchor.first_moves[column]));
    (at(rating - 250.0) + at(rating) + at(rating + 250.0)) / 3.0
}

/// Reads between the anchors along straight lines, and takes the nearest beyond their ends.
fn between(x: f64, point: impl Fn(&Anchor) -> (f64, f64)) -> f64 {
    let upper = ANCHORS.partition_point(|anchor| point(anchor).0 < x).clamp(1, ANCHORS.len() - 1);
    let ((x0, y0), (x1, y1)) = (point(&ANCHORS[upper - 1]), point(&ANCHORS[upper]));
    y0 + (y1 - y0) * ((x - x0) / (x1 - x0)).clamp(0.0, 1.0)
}
