use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use wuziqi_rules::Side::{Opener, Second};
use wuziqi_rules::{
    Action, Area, Color, Contest, Game, IllegalAction, IllegalMove, Move, OpeningRule, Point,
    RenjuOpening, RuleSet, Step, UnfitOpening,
};

use crate::{game, rules};

fn renju() -> RuleSet {
    rules("15", "renju", "5")
}

/// Takes the actions. `A` or `B` before one says that it falls to the opener or the second player.
fn contest(rule: &str, actions: &str) -> Contest {
    let mut contest = Contest::new(Game::new(renju()), rule.parse().unwrap()).unwrap();
    let mut due = None;
    for word in actions.split_whitespace() {
        match word {
            "A" | "B" => due = Some(if word == "A" { Opener } else { Second }),
            _ => {
                assert!(due.is_none_or(|due| due == contest.actor()), "{word} in {actions}");
                contest.act(word.parse().unwrap()).unwrap();
            }
        }
    }
    contest
}

fn refusal(rule: &str, actions: &str, refused: &str) -> Option<IllegalAction> {
    contest(rule, actions).check(refused.parse().unwrap()).err()
}

#[test]
fn each_rule_has_its_steps_in_order_and_then_ends() {
    let ten: String = (1..=10).map(|row| format!("offer:a{row} ")).collect();
    let taraguchi_ten = format!("A h8 B white h9 A black j10 B white i8 A offer-ten {ten} B a7");
    for (rule, actions, black, next) in [
        ("pro", "A h8 B a1 A k8", Opener, Second),
        ("long-pro", "A h8 B h9 A l8", Opener, Second),
        ("swap", "A a1 b2 o15 B black", Second, Opener),
        ("swap2", "A a1 b2 o15 B white", Opener, Second),
        ("swap2", "A a1 b2 o15 B black", Second, Opener),
        ("swap2", "A a1 b2 o15 B add-two c3 d4 A black", Opener, Second),
        ("swap2", "A a1 b2 o15 B add-two c3 d4 A white", Second, Opener),
        ("rif", "A h8 h9 j10 B black A a1 B offer:g7 offer:g8 A g8", Second, Opener),
        ("yamaguchi", "A h8 h9 j10 count:1 B white a1 A offer:g7 B g7", Opener, Second),
        ("soosyrv-8", "A h8 h9 j10 B black A a1 count:1 B white A offer:g7 B g7", Opener, Second),
        (
            "taraguchi-10",
            "A h8 B black A h9 B white A j10 B black A k11 B white A l12 B black",
            Second,
            Opener,
        ),
        ("taraguchi-10", &taraguchi_ten, Opener, Second),
    ] {
        let mut contest = contest(rule, actions);
        let state = (contest.step(), contest.holder(Color::Black), contest.actor());
        assert_eq!(state, (None, black, next), "{rule} {actions}");
        assert_eq!((contest.game().turn(), contest.offers()), (Color::White, vec![]));
        contest.undo();
        assert!(contest.step().is_some(), "{rule} {actions}");
    }
}

#[test]
fn a_refusal_gives_the_reason() {
    use IllegalAction::{AlreadyOffered, NotDue, NotInArea, NotOffered};
    let three = "h8 white h9 black j10 white";
    for (rule, actions, refused, cause) in [
        ("pro", "", "h9", NotInArea(Area::Within(1))),
        ("pro", "h8 h9", "j10", NotInArea(Area::Outside(5))),
        ("long-pro", "h8 h9", "k11", NotInArea(Area::Outside(7))),
        ("rif", "h8", "h10", NotInArea(Area::Within(3))),
        ("rif", "h8 h9", "k8", NotInArea(Area::Within(5))),
        ("taraguchi-10", three, "l8", NotInArea(Area::Within(7))),
        ("taraguchi-10", &format!("{three} i8 black"), "m8", NotInArea(Area::Within(9))),
        ("swap", "h8", "h8", IllegalMove::Occupied.into()),
        ("swap", "h8 h9 h10", "a1", NotDue),
        ("swap", "h8 h9 h10", "add-two", NotDue),
        ("swap2", "h8 h9 h10 add-two a1 a2", "add-two", NotDue),
        ("swap2", "h8 h9 h10 black", "white", NotDue),
        ("rif", "h8 h9 j10 white", "pass", NotDue),
        ("yamaguchi", "h8 h9 j10", "count:0", NotDue),
        ("soosyrv-8", "h8 h9 j10 white a1", "count:9", NotDue),
        ("rif", "h8 h9 j10 white a1 offer:g7", "offer:g7", AlreadyOffered),
        ("rif", "h8 h9 j10 white a1 offer:g7 offer:g8", "g9", NotOffered),
    ] {
        assert_eq!(refusal(rule, actions, refused), Some(cause), "{rule} {actions} {refused}");
    }
}

#[test]
fn offers_may_not_mirror_each_other_about_any_line_or_point() {
    for (fourth, first, second, are_same) in [
        ("h9 h10 white h11", "g9", "i9", true),
        ("h9 h10 white h11", "g9", "g10", false),
        ("i9 j10 white g7", "h9", "i8", true),
        // The axis lies between two columns, and the half turn is about a point off the centre.
        ("h9 i8 white i9", "g7", "j7", true),
        ("h9 i9 white i8", "g7", "j10", true),
        ("i9 j8 white i7", "g9", "k7", true),
        // This mirror would exchange the colours.
        ("h9 i8 white i9", "g8", "g9", false),
        ("h9 j10 white i8", "g7", "i7", false),
    ] {
        let found =
            refusal("rif", &format!("h8 {fourth} offer:{first}"), &format!("offer:{second}"));
        let expected = are_same.then(|| IllegalAction::Symmetric(first.parse().unwrap()));
        assert_eq!(found, expected, "{fourth} {first} {second}");
    }
}

#[test]
fn an_opening_that_does_not_fit_is_refused_by_name() {
    use OpeningRule::{Balanced, Rif, Swap2};
    let start = |rule, rules, position| Contest::new(game(rules, position), rule).err();
    assert_eq!(start(Rif, RuleSet::default(), ""), Some(UnfitOpening::NeedsRenju(Rif)));
    for small in [rules("8x20", "caro", "5"), rules("15", "freestyle", "5,5,4,5")] {
        assert_eq!(start(Swap2, small, ""), Some(UnfitOpening::NeedsRoom(Swap2)));
    }
    assert_eq!(start(Swap2, renju(), "h8"), Some(UnfitOpening::NeedsEmptyBoard(Swap2)));
    assert_eq!(start(Balanced, renju(), "black:h8i9/white:h9"), None);
}

#[test]
fn every_renju_start_is_one_of_26_named_openings() {
    let name = |position: &str| RenjuOpening::of(&game(renju(), position));
    let points = |actions: &str| -> Vec<Point> {
        let contest = contest("rif", actions);
        renju().size().points().filter(|&point| contest.check(point.into()).is_ok()).collect()
    };
    let mut names = HashSet::new();
    for second in points("h8") {
        for third in points(&format!("h8 {second}")) {
            names.insert(name(&format!("h8{second}{third}")).unwrap().name());
        }
    }
    assert_eq!(names.len(), 26);
    for (position, code, expected) in
        [("h8g8g7a1", "D4", "Kagetsu"), ("h8g9i9", "I7", "Hogetsu"), ("h8g7j10", "I13", "Suisei")]
    {
        assert_eq!(
            name(position).map(|found| (found.code(), found.name())),
            Some((code, expected))
        );
    }
    assert_eq!(["h8h9", "h9h8h7", "h8h9h11"].map(name), [None; 3]);
}

/// Every action that any step could take, and many that none does.
fn all_actions() -> Vec<Action> {
    let points = rules("16", "renju", "5").size().points();
    let mut actions = vec![Move::Pass.into(), Action::AddTwo, Action::OfferTen];
    actions.extend(Color::ALL.map(Action::Take));
    actions.extend((0..20).map(Action::Count));
    actions.extend(points.flat_map(|point| [point.into(), Action::Offer(point)]));
    actions
}

/// What a step allows, going by what it tells its players rather than by `check`.
fn is_announced(contest: &Contest, step: Step, action: Action) -> bool {
    let (board, offers) = (contest.game().board(), contest.offers());
    let Some(point) = action.point() else { return contest.choices().contains(&action) };
    action == contest.action_at(point)
        && board.is_vacant(point)
        && match step {
            Step::Place { area, .. } => area.contains(board.size(), point),
            Step::Offer => {
                offers.iter().all(|&offer| !board.symmetric_points(offer).contains(&point))
            }
            Step::Keep => offers.contains(&point),
            _ => false,
        }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn legal_choices_reach_normal_play_and_illegal_ones_change_nothing(
        rule in select(OpeningRule::ALL),
        size in select(&["9", "15", "10x13"]),
        picks in prop::collection::vec(any::<Index>(), 24),
    ) {
        let mut contest = Contest::new(Game::new(rules(size, "renju", "5")), rule).unwrap();
        let mut earlier = Vec::new();
        while let Some(step) = contest.step() {
            let before = contest.clone();
            let (legal, illegal): (Vec<_>, Vec<_>) =
                all_actions().into_iter().partition(|&action| is_announced(&before, step, action));
            for action in illegal {
                prop_assert!(contest.act(action).is_err(), "{action}");
                prop_assert_eq!(&contest, &before);
            }
            prop_assert!(legal.iter().all(|&action| contest.check(action).is_ok()));
            let action = *picks[earlier.len()].get(&legal);
            prop_assert_eq!(action.to_string().parse(), Ok(action));
            contest.act(action).unwrap();
            prop_assert_eq!(contest.opening().last(), Some((before.actor(), action)));
            earlier.push(before);
        }
        let game = contest.game();
        prop_assert_eq!(contest.color_of(contest.actor()), game.turn());
        prop_assert!(game.board().vacant_points().all(|point| contest.check(point.into()).is_ok()));
        while let Some(before) = earlier.pop() {
            contest.undo();
            prop_assert_eq!(&contest, &before);
        }
        prop_assert_eq!(contest.undo(), None);
    }
}
