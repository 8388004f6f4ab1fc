use wuziqi_engine::{Defence, DefenceMap, Engine, Limits, Mode, Native, Score, Strategy, Verdict};
use wuziqi_rules::{Game, Move, Point};

use crate::{after, game, is_playable, on_15, rules};

fn map_of(game: &Game, mode: Mode) -> DefenceMap {
    let mut map = DefenceMap::new(game);
    Engine::new(Native)
        .defend(game, mode, &mut map, &Limits::new().nodes(3_000_000), |_| ())
        .unwrap();
    map
}

#[test]
fn a_defence_map_says_of_each_point_what_the_solver_says_of_it_alone() {
    let mut engine = Engine::new(Native);
    for (rule, position) in [
        ("freestyle", "black:h8i8j8k9k10/white:g8a1a3a5a2/turn:white"),
        ("renju", "black:f8g8h6h7a1/white:j5j6j7c3/turn:black"),
        ("caro", "h8h9i8i9j8a1g7"),
    ] {
        let game = on_15(rule, position);
        let map = map_of(&game, Mode::Fours);
        let playable = game.board().vacant_points().filter(|&it| is_playable(&game, it.into()));
        assert!(map.points().iter().map(|it| it.0).eq(playable));
        for &(point, defence) in map.points() {
            let alone = engine.solve(&after(&game, &[point.into()]), Mode::Fours, &Limits::new());
            let loses = alone.is_ok_and(|alone| alone.verdict() == Verdict::Win);
            assert_ne!(defence, Defence::Unknown);
            assert_eq!(matches!(defence, Defence::Loses(_)), loses, "{rule} {point}");
        }
    }
}

#[test]
fn only_the_centre_holds_against_a_corner_in_tic_tac_toe() {
    let map = map_of(&game(rules("3", "freestyle", "3"), "a1"), Mode::Any);
    for &(point, defence) in map.points() {
        assert_eq!(defence == Defence::Holds, point.to_string() == "b2");
        assert_ne!(defence, Defence::Unknown);
    }
}

#[test]
fn a_strategy_wins_against_random_and_stubborn_defences_and_survives_as_text() {
    let mut random = fastrand::Rng::with_seed(17);
    for (rule, position) in [
        ("freestyle", "black:h8i8j9j10/white:a1a15o1o15/turn:black"),
        ("freestyle", "black:h8i8j8j9j10/white:a1a2a3o15/turn:white"),
        ("renju", "black:h8i8j9g10/white:a1a15o1o15/turn:black"),
        ("freestyle", "h8i9j8i7i8g8j9j10"),
    ] {
        let game = on_15(rule, position);
        let solution = Engine::new(Native).solve(&game, Mode::Any, &Limits::new().nodes(3_000_000));
        let solution = solution.unwrap();
        let strategy: Strategy = solution.strategy().expect(position).to_string().parse().unwrap();
        assert_eq!(Some(&strategy), solution.strategy());
        assert_eq!(strategy.walk(&game).line().len(), solution.line().len());
        for _ in 0..100 {
            let mut walk = strategy.walk(&game);
            while walk.game().outcome().is_none() {
                let anywhere = walk.game().board().vacant_points().map(Move::from).collect();
                let mut choices = if random.u8(..4) == 0 { anywhere } else { walk.defences() };
                choices.retain(|&it| it == Move::Pass || is_playable(walk.game(), it));
                let played = walk.answer().map(Move::from).or_else(|| random.choice(choices));
                assert!(walk.play(played.unwrap()), "{:?}", walk.game());
            }
            assert_eq!(walk.game().outcome().unwrap().winner(), Some(walk.winner()));
        }
    }
}

#[test]
fn an_excluded_move_is_not_chosen_even_if_it_wins_or_is_forced() {
    for (position, excluded) in [("h8a1i8a3j8a5k8a7", "g8 l8"), ("h8g8i8a3j8a5k8", "l8")] {
        let excluded: Vec<Point> = excluded.split(' ').map(|it| it.parse().unwrap()).collect();
        let limits = Limits::new().nodes(20_000).lines(3).exclude(excluded.clone());
        let found = Engine::new(Native).analyze(&on_15("freestyle", position), &limits, |_| ());
        let firsts: Vec<_> =
            found.unwrap().lines().iter().map(|it| it.moves()[0].point()).collect();
        assert_eq!(firsts.len(), 3);
        assert!(firsts.iter().all(|first| !excluded.contains(&first.unwrap())));
    }
}

#[test]
fn balancing_stones_leave_a_more_even_game_than_the_best_move() {
    let (game, limits) = (on_15("freestyle", "h8i9j8i7i8g8"), Limits::new().nodes(400_000));
    let lead = |game: &Game| {
        let found = Engine::new(Native).analyze(game, &Limits::new().nodes(100_000), |_| ());
        (found.unwrap().lines()[0].score().chance() - 0.5).abs()
    };
    for (is_pair, stones) in [(false, 1), (true, 2)] {
        let even = Engine::new(Native).balance(&game, is_pair, 0, &limits).unwrap().unwrap();
        assert_eq!(even.moves().len(), stones);
        assert!(matches!(even.score(), Score::Estimate(-80..=80)), "{even:?}");
        assert!(lead(&after(&game, even.moves())) < lead(&game) / 2.0);
    }
}
