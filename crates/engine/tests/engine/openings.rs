use std::collections::HashSet;

use wuziqi_engine::{Engine, Level, Limits, Native, Stop};
use wuziqi_rules::{Action, Contest, Game, OpeningRule, RenjuOpening};

use crate::{on_15, rules};

fn contest(rule: &str, opening: &str, actions: &str) -> Contest {
    let mut contest = Contest::new(on_15(rule, ""), opening.parse().unwrap()).unwrap();
    actions.split_whitespace().for_each(|action| contest.act(action.parse().unwrap()).unwrap());
    contest
}

fn decide(contest: &Contest, seed: u64, nodes: u64) -> Vec<Action> {
    Engine::new(Native).decide(contest, Level::MAX, seed, &Limits::new().nodes(nodes)).unwrap()
}

fn decision(rule: &str, opening: &str, actions: &str) -> String {
    let actions = decide(&contest(rule, opening, actions), 1, 100_000);
    actions.iter().map(Action::to_string).collect::<Vec<_>>().join(" ")
}

/// How far the mover's chance is from one half.
fn imbalance(game: &Game) -> f64 {
    let analysis = Engine::new(Native).analyze(game, &Limits::new().nodes(40_000), |_| ()).unwrap();
    (analysis.lines()[0].score().chance() - 0.5).abs()
}

#[test]
fn every_level_plays_every_role_legally_even_when_stopped() {
    let stop = Stop::new();
    stop.stop();
    let mut engine = Engine::new(Native);
    for (&opening, number) in
        OpeningRule::ALL.iter().flat_map(|rule| (0..=10).map(move |n| (rule, n)))
    {
        for (size, limits) in
            [("15", Limits::new().nodes(2000)), ("9", Limits::new().stop(stop.clone()))]
        {
            let mut contest = Contest::new(Game::new(rules(size, "renju", "5")), opening).unwrap();
            while contest.step().is_some() {
                let (actor, level) = (contest.actor(), Level::new(number).unwrap());
                let actions = engine.decide(&contest, level, number.into(), &limits).unwrap();
                assert!(!actions.is_empty(), "{contest:?}");
                for action in actions {
                    assert_eq!((contest.actor(), contest.act(action)), (actor, Ok(())));
                }
            }
        }
    }
}

#[test]
fn it_finishes_a_turn_that_somebody_else_began() {
    assert_eq!(decision("standard", "swap2", "h8").split(' ').count(), 2);
    assert!(decision("renju", "yamaguchi", "h8 h9 i9").starts_with("count:"));
    let offer = decision("renju", "rif", "h8 h9 h10 white h11 offer:g9");
    assert!(offer.starts_with("offer:") && !offer.contains(' ') && offer != "offer:i9", "{offer}");
}

#[test]
fn it_takes_the_better_colour() {
    assert_eq!(decision("standard", "swap2", "h8 a1 i9"), "black");
    assert_eq!(decision("standard", "swap2", "a1 h8 o15"), "white");
    assert_eq!(decision("standard", "swap2", "a1 h8 o15 add-two i9 a15"), "white");
    assert_eq!(decision("renju", "taraguchi-10", "h8 white h9 black i9 white e5"), "offer-ten");
}

#[test]
fn it_names_more_offers_for_a_stronger_opening() {
    let count = |stones| decision("renju", "yamaguchi", stones)[6..].parse::<u8>().unwrap();
    let (kagetsu, suisei) = (count("h8 h9 i9"), count("h8 i9 f6"));
    assert!(kagetsu >= suisei + 3, "{kagetsu} {suisei}");
}

#[test]
fn it_offers_strong_moves_and_keeps_the_weakest() {
    let fourth = "h8 h9 i9 white a1";
    for offer in decide(&contest("renju", "rif", fourth), 1, 100_000) {
        assert!(offer.point().unwrap().distance("h8".parse().unwrap()) <= 2, "{offer}");
    }
    let offers = "h8 h9 i9 count:3 white g9 offer:g7 offer:o1 offer:j10";
    assert_eq!(decision("renju", "yamaguchi", offers), "o1");
}

#[test]
fn its_proposals_differ_and_are_far_more_even_than_random_ones() {
    let start = contest("standard", "swap2", "");
    let proposals = |level| -> Vec<Game> {
        let propose = |seed| {
            let mut next = start.clone();
            let limits = Limits::new().nodes(150_000);
            let actions = Engine::new(Native).decide(&start, level, seed, &limits).unwrap();
            actions.into_iter().for_each(|action| next.act(action).unwrap());
            next.game().clone()
        };
        (0..6).map(propose).collect()
    };
    let (even, random) = (proposals(Level::MAX), proposals(Level::MIN));
    assert_eq!(even.iter().map(Game::board).collect::<HashSet<_>>().len(), 6);
    let [even, random] = [even, random].map(|games| games.iter().map(imbalance).sum::<f64>());
    assert!(2.0 * even < random, "{even} {random}");
}

#[test]
fn it_varies_its_renju_openings() {
    let name = |seed| {
        let mut next = contest("renju", "soosyrv-8", "");
        decide(&next, seed, 20_000).into_iter().for_each(|action| next.act(action).unwrap());
        RenjuOpening::of(next.game()).unwrap()
    };
    assert!((0..12).map(name).collect::<HashSet<_>>().len() >= 4);
}

#[test]
fn a_balanced_start_is_even_and_depends_on_the_seed_alone() {
    let (rules, mut engine) = (rules("15", "freestyle", "5"), Engine::new(Native));
    let mut deal = |seed| engine.balanced(rules, seed, &Limits::new().nodes(300_000));
    let (first, second) = (deal(1), deal(2));
    assert!(first != second && first == deal(1));
    for position in [first, second] {
        assert!((3..=6).contains(&position.setup().len()), "{position}");
        assert!(imbalance(&Game::from_position(rules, &position).unwrap()) < 0.15, "{position}");
    }
}
