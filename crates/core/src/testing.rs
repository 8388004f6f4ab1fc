//! Shorthand for the tests of this crate and of those above it.

use serde_json::json;
use wuziqi_engine::{Engine, Limits, Native};
use wuziqi_record::Record;
use wuziqi_rules::Point;

use crate::play::Command;
use crate::review::{Plan, Review};
use crate::settings::{Settings, SettingsForm};

/// Settings from pairs such as `size=19 white=3`. Both players are people unless it says otherwise.
pub fn settings(choices: &str) -> Settings {
    form(choices).parse().unwrap()
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

pub fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(point).collect()
}

pub fn place(name: &str) -> Command {
    Command::Place { point: point(name) }
}

/// Leaves renju's Black to move, with a double three on h8.
pub const BEFORE_A_DOUBLE_THREE: &str = "f8 a1 g8 a3 h6 a5 h7 a7";

pub fn form(choices: &str) -> SettingsForm {
    let mut form = json!({ "white": "human" });
    for (name, value) in choices.split_whitespace().filter_map(|pair| pair.split_once('=')) {
        form[name] = value.into();
    }
    serde_json::from_value(form).unwrap()
}

/// Few nodes, which are enough for the short tactics of the tests.
pub const UNIT: u64 = 2_000;

/// Black has an open three, h8 to j8, and plays a1. White answers a15, and Black wins after all.
pub const MISSED_THREE: &str = "black:h8i8j8/white:h9j9i7/turn:black/a1a15g8f8k8";

pub fn record(rules: &str, position: &str) -> Record {
    Record::from_position(settings(rules).rules, &position.parse().unwrap())
}

pub fn reviewed(rules: &str, position: &str) -> Review {
    finish(&mut Engine::new(Native), Review::new(&record(rules, position)), UNIT)
}

pub fn finish(engine: &mut Engine, review: Review, unit: u64) -> Review {
    let mut plan = Plan::new(review, unit);
    while let Some(task) = plan.next_task() {
        plan.take(task.run(engine, &Limits::new));
    }
    assert!(plan.review().is_final());
    plan.review().clone()
}

/// A tree of random moves near the centre, with a comment on one in fifty.
pub fn random_tree(moves: usize, seed: u64) -> wuziqi_record::Record {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut record = wuziqi_record::Record::new(Default::default());
    let (tree, mut nodes) = (record.tree_mut(), vec![wuziqi_record::NodeId::ROOT]);
    while nodes.len() <= moves {
        let parent = nodes[random.usize(..nodes.len())];
        let point = wuziqi_rules::Point::new(random.u8(3..12), random.u8(3..12));
        let played = point.map_or(wuziqi_rules::Move::Pass, Into::into);
        if tree.child(parent, played).is_none() && !tree.moves_to(parent).contains(&played) {
            let node = tree.add(parent, played);
            tree.set_comment(node, if random.u8(..50) == 0 { "A comment" } else { "" });
            nodes.push(node);
        }
    }
    record
}
