//! What holds whatever the players do.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use wuziqi_rules::{Action, Move, Point};

use super::Scene;
use crate::play::commands::Command;
use crate::play::computer::SearchResult;
use crate::play::snapshot::Snapshot;
use crate::text::{Language, Text};

const GAMES: [&str; 10] = [
    "size=3 connect=3",
    "size=4 connect=3 white=0 clock=20s+1s",
    "size=5x4 connect=3 rule=caro black=0",
    "size=6 rule=renju clock=1m",
    "size=6 rule=renju black=0",
    "size=4 connect=3 rule=standard black=0 white=0",
    "size=9 opening=swap2 clock=1m+1s",
    "size=9 opening=swap2 black=0",
    "size=9 rule=renju opening=soosyrv-8 white=0 clock=1m+1s",
    "size=9 rule=renju opening=taraguchi-10",
];
const COMMANDS: [Command; 10] = [
    Command::Pass,
    Command::Undo,
    Command::Redo,
    Command::Hint,
    Command::MoveNow,
    Command::Resign,
    Command::OfferDraw,
    Command::AcceptDraw,
    Command::DeclineDraw,
    Command::PlayAgain,
];

const CHOICES: [&str; 6] = ["black", "white", "add-two", "offer-ten", "count:2", "count:9"];

#[derive(Clone, Debug)]
enum Step {
    Send(Command),
    Answer(Index),
    Wait(u64),
}

fn step() -> impl Strategy<Value = Step> {
    let point = (0..6_u8, 0..6_u8).prop_map(|(column, row)| Point::new(column, row).unwrap());
    prop_oneof![
        6 => point.prop_map(|point| Step::Send(Command::Place { point })),
        2 => select(&COMMANDS[..]).prop_map(Step::Send),
        2 => select(&CHOICES[..]).prop_map(|it| Step::Send(Command::Choose { choice: it.parse().unwrap() })),
        3 => any::<Index>().prop_map(Step::Answer),
        1 => (0..9_u64).prop_map(Step::Wait),
    ]
}

/// Whether the snapshot offers a command, if it says.
fn offers(snapshot: &Snapshot, command: Command) -> Option<bool> {
    let actions = snapshot.actions;
    match command {
        Command::Place { .. } => (!actions.place).then_some(false),
        Command::Choose { choice } => {
            Some(actions.choose && snapshot.opening.choices().contains(&choice))
        }
        Command::Pass => Some(actions.pass),
        Command::Undo => Some(actions.undo),
        Command::Redo => Some(actions.redo),
        Command::Hint => Some(actions.hint),
        Command::MoveNow => Some(actions.move_now),
        Command::Resign => Some(actions.resign),
        Command::OfferDraw => Some(actions.offer_draw),
        Command::AcceptDraw | Command::DeclineDraw => Some(actions.answer_draw),
        Command::PlayAgain => Some(true),
        Command::Unrate => None,
        Command::PlayLevel { .. } => Some(snapshot.threats.is_some()),
    }
}

fn send_and_check(scene: &mut Scene, command: Command) {
    let before = scene.snapshot();
    let verdict = scene.send(command);
    assert!(offers(&before, command).is_none_or(|offered| offered == verdict.is_ok()));
    if let Err(refusal) = verdict {
        assert_eq!(scene.snapshot(), before);
        assert!(Language::ALL.iter().all(|&to| !Text::new(to).refusal(&refusal).is_empty()));
    } else if command == Command::Undo && scene.snapshot().moves != before.moves {
        let actions = scene.snapshot().actions;
        assert!(actions.place || actions.choose, "undo ends on a person's turn");
        scene.send(Command::Redo).unwrap();
        assert_eq!(scene.snapshot().moves, before.moves);
        scene.send(Command::Undo).unwrap();
    }
}

fn check_consistency(snapshot: &Snapshot) {
    let running: Vec<_> = snapshot.seats.iter().filter(|seat| seat.running).collect();
    assert_eq!(running.iter().map(|seat| seat.color).collect::<Vec<_>>(), snapshot.turn.as_slice());
    assert_ne!(snapshot.turn.is_some(), snapshot.result.is_some());
    let can_go_on =
        snapshot.actions.place || snapshot.actions.choose || snapshot.thinking.is_some();
    assert_eq!(can_go_on, snapshot.result.is_none());
    for text in Language::ALL.map(Text::new) {
        assert!(!text.status(snapshot).is_empty());
        assert!(snapshot.result.is_none() || text.remark(snapshot).is_some());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_table_stays_consistent_and_refusals_change_nothing(
        game in select(&GAMES[..]),
        steps in prop::collection::vec(step(), 0..150),
    ) {
        let mut scene = Scene::new(game);
        for step in steps {
            match (step, scene.table.search(scene.now)) {
                (Step::Send(command), _) => send_and_check(&mut scene, command),
                (Step::Answer(choice), Some(search)) => {
                    let points = search.contest.game().board().vacant_points();
                    let all = points.map(|to| search.contest.action_at(to)).chain(search.contest.choices());
                    let legal: Vec<Action> = all.filter(|&it| scene.table.check_action(it).is_ok()).collect();
                    let found = if legal.is_empty() { Move::Pass.into() } else { *choice.get(&legal) };
                    scene.table.answer(search.id, Some(SearchResult::Actions(vec![found])), scene.now);
                }
                (Step::Answer(_), None) => {}
                (Step::Wait(seconds), _) => {
                    scene.wait(seconds);
                    scene.table.tick(scene.now);
                }
            }
            check_consistency(&scene.snapshot());
        }
        let lasting = |Snapshot { settings, moves, seats, turn, opening, result, .. }| {
            (settings, moves, seats, turn, opening.log, result)
        };
        assert_eq!(lasting(scene.resumed().snapshot()), lasting(scene.snapshot()));
    }
}
