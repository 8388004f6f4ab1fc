//! Random records for the property tests.

use std::time::Duration;

use proptest::collection::vec;
use proptest::option::of;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use wuziqi_record::{Clock, Ending, GameResult, Info, Mark, NodeId, Record};
use wuziqi_rules::{Color, Connect, Move, Point, Position, Rule, RuleSet, Size};

pub fn seeded() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(5);
    ProptestConfig { cases: 128, rng_seed, failure_persistence: None, ..Default::default() }
}

pub fn rules() -> impl Strategy<Value = RuleSet> {
    let connect = prop_oneof![Just([5; 4]), [3..=6u8, 3..=6, 3..=6, 3..=6]];
    (3..=26u8, 3..=26u8, select(Rule::ALL), connect)
        .prop_filter_map("no game", |(w, h, rule, c)| {
            RuleSet::new(Size::new(w, h).ok()?, rule, Connect::new(c).ok()?).ok()
        })
}

/// Text full of what the formats give a meaning to.
pub fn text() -> impl Strategy<Value = String> {
    const PIECES: &[&str] =
        &["a", "]", "[", "\\", ":", "(;", ")", " ", "\n", "五子棋", "é", "<&\"", "SZ[9]", "9ms"];
    vec(select(PIECES), 0..5).prop_map(|pieces| pieces.concat())
}

/// Different points of a board, in any order.
pub fn points(size: Size, most: usize) -> impl Strategy<Value = Vec<Point>> {
    let all = Just(size.points().collect::<Vec<_>>()).prop_shuffle();
    (all, 1..=most).prop_map(|(points, count)| points.into_iter().take(count).collect())
}

fn color() -> impl Strategy<Value = Color> {
    select(&Color::ALL[..])
}

fn info() -> impl Strategy<Value = Info> {
    let endings = vec![Ending::Resignation, Ending::Timeout, Ending::Forfeit, Ending::Agreement];
    let result = of((of(color()), of(select(endings))));
    let clock = of((any::<u64>(), prop_oneof![Just(0), any::<u64>()]));
    (vec(text(), 8), of(any::<u8>()), color(), clock, result).prop_map(
        |(texts, level, computer, clock, result)| {
            let mut info = Info::default();
            let (black, white) = (&mut info.players.black, &mut info.players.white);
            let names = [&mut black.name, &mut black.rating, &mut white.name, &mut white.rating];
            let others = [&mut info.title, &mut info.event, &mut info.round, &mut info.date];
            names.into_iter().chain(others).zip(texts).for_each(|(field, text)| *field = text);
            info.players[computer].level = level;
            info.clock =
                clock.map(|(a, b)| Clock::new(Duration::from_nanos(a), Duration::from_nanos(b)));
            info.result = result.map(|(winner, ending)| GameResult::new(winner, ending));
            info
        },
    )
}

/// Adds each point as a move, or a pass in its place, after one of the last few nodes.
pub fn grow(record: &mut Record, points: &[Point], steps: &[(usize, bool)]) -> Vec<NodeId> {
    let mut nodes = vec![NodeId::ROOT];
    for (&point, &(back, passes)) in points.iter().zip(steps) {
        let parent = nodes[nodes.len().saturating_sub(back + 1)];
        nodes.push(record.tree_mut().add(parent, if passes { Move::Pass } else { point.into() }));
    }
    nodes
}

pub fn steps() -> impl Strategy<Value = Vec<(usize, bool)>> {
    vec((prop_oneof![Just(0), 0..6usize], proptest::bool::weighted(0.1)), 0..30)
}

/// A record with some of everything.
pub fn record() -> impl Strategy<Value = Record> {
    use Mark::*;
    let mark = of(select(vec![Good, Interesting, Doubtful, Bad, VeryBad, Highlighted]));
    let notes = vec((any::<Index>(), text(), any::<Index>(), text(), mark, of(any::<u32>())), 0..8);
    let board = rules().prop_flat_map(|rules| (Just(rules), points(rules.size(), 40)));
    (board, vec(color(), 0..5), color(), steps(), notes, info()).prop_map(
        |((rules, points), colors, turn, steps, notes, info)| {
            let setup: Vec<_> = points.iter().copied().zip(colors).collect();
            let free = &points[setup.len()..];
            let mut record = Record::from_position(rules, &Position::new(setup, turn, Vec::new()));
            let nodes = grow(&mut record, free, &steps);
            for (node, comment, point, label, mark, millis) in notes {
                let (tree, node) = (record.tree_mut(), *node.get(&nodes));
                tree.set_comment(node, &comment);
                tree.set_label(node, *point.get(&points), &label);
                tree.set_mark(node, mark);
                if let Some(millis) = millis {
                    tree.set_time(node, Duration::from_millis(millis.into()));
                }
            }
            *record.info_mut() = info;
            record
        },
    )
}
