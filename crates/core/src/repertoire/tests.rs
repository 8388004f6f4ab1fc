use serde_json::Value;

use super::*;
use crate::text::{Language, Text};

fn line(color: Color, moves: &str) -> Line {
    Line::new(RuleSet::default(), color, &moves.parse().unwrap()).unwrap()
}

fn day(number: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000 + number * 86_400).unwrap()
}

#[test]
fn a_line_that_is_known_in_any_orientation_is_not_added_and_a_longer_one_takes_its_place() {
    let own = Line { id: LineId(7), ..line(Color::Black, "h8h9i9j10") };
    assert_eq!(own.position.to_string(), "h8h9i9");
    let repertoire = Repertoire::new(vec![own]);
    assert_eq!(
        repertoire.changes(vec![line(Color::Black, "h8g8g9"), line(Color::Black, "h8")]).new,
        []
    );
    let changes =
        repertoire.changes(vec![line(Color::White, "h8h9"), line(Color::Black, "h8h9g9f10i7")]);
    assert_eq!((changes.new.len(), changes.outgrown), (2, vec![LineId(7)]));
}

#[test]
fn a_game_leaves_a_repertoire_where_it_last_had_one_of_its_positions() {
    let repertoire = Repertoire::new(vec![line(Color::Black, "h8h9i9j10g7")]);
    let left = |game: &str| {
        let Departure { ply, played, expected } =
            repertoire.departure(RuleSet::default(), Color::Black, &game.parse().unwrap()).unwrap();
        format!("{ply} {played:?} {expected:?}")
    };
    assert_eq!(left("h8h9g9f10a1"), "4 Some((Place(a1), true)) [Place(i7)]");
    assert_eq!(left("i9h9h8a1"), "3 Some((Place(a1), false)) [Place(j10)]");
    assert_eq!(left("h8h9i9j10g7a1"), "5 None []");
    assert_eq!(
        repertoire.departure(RuleSet::default(), Color::White, &"h8".parse().unwrap()),
        None
    );
}

#[test]
fn waits_grow_with_each_success_that_was_due_and_a_miss_starts_them_again() {
    let mut line = line(Color::Black, "h8");
    for (today, was_right, due) in [(0, true, 1), (1, true, 4), (2, true, 4), (4, true, 11)] {
        line.note_drill(was_right, day(today));
        assert_eq!(line.due_at(), day(due));
    }
    line.note_drill(false, day(5));
    assert_eq!(line.due_at(), day(5) + WAIT_AFTER_MISS);
}

#[test]
fn a_drill_comes_in_every_orientation_takes_equal_moves_and_counts_a_miss_once() {
    let view =
        |drill: &LineDrill| serde_json::to_value(drill.view(Text::new(Language::English))).unwrap();
    let place = |drill: &mut LineDrill, point: &Value| {
        let point = point.as_str().unwrap().parse().unwrap();
        drill.apply(LineDrillCommand::Place { point }, day(0)).map(|line| line.stage)
    };
    let begin = |moves, seed| {
        LineDrill::new(Repertoire::new(vec![line(Color::White, moves)]), day(0), seed).unwrap()
    };
    let firsts: HashSet<_> =
        (0..60).map(|seed| view(&begin("i10h8", seed))["last"].to_string()).collect();
    assert_eq!(firsts.len(), 8);
    for seed in 0..8 {
        let mut drill = begin("h8i9j10g9", seed);
        assert_eq!(place(&mut drill, &"g7".into()), None);
        assert_eq!(view(&drill)["last"], "f6");
        assert_eq!(place(&mut drill, &"i7".into()), Some(1));

        let mut drill = begin("h8i9", seed);
        assert_eq!(
            [place(&mut drill, &"a1".into()), place(&mut drill, &"a2".into())],
            [Some(0), None]
        );
        let answer = view(&drill)["answer"].clone();
        assert_eq!((place(&mut drill, &answer), &view(&drill)["is_done"]), (None, &true.into()));
    }
}
