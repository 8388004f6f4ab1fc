use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wuziqi_record::Reader;

use super::*;
use crate::testing::settings;
use crate::text::{Language, Text};

const SWISS: System = System::Swiss { rounds_planned: MAX_SWISS_ROUNDS };

fn event(system: System, players: usize) -> Event {
    let (name, settings) = (PlainText::new("Open"), settings(""));
    let plan = Plan { name, system, settings, is_online: false, is_rated: false, is_public: false };
    let mut event = Event::new(plan);
    (0..players).for_each(|_| enter_another(&mut event));
    event
}

fn enter_another(event: &mut Event) {
    event.enter(None, PlainText::new(&format!("P{}", event.entrants.len()))).unwrap();
}

fn finish_round(event: &mut Event, mut outcome: impl FnMut([usize; 2]) -> Outcome) {
    for board in &mut event.rounds.last_mut().unwrap().boards {
        board.entered.get_or_insert_with(|| outcome(board.players));
    }
}

fn lead(event: &Event, player: usize) -> i32 {
    event
        .boards()
        .map(|it| i32::from(it.players[0] == player) - i32::from(it.players[1] == player))
        .sum()
}

/// What a round does wrong, the gravest first: byes, second byes, and boards that break the colours.
fn faults(before: &Event, boards: &[[usize; 2]], byes: &[usize]) -> [usize; 3] {
    let had_bye = |player: &&usize| before.rounds.iter().any(|round| round.byes.contains(player));
    let breaks = |[black, white]: &&[usize; 2]| {
        (lead(before, *black) + 1).abs() > 2 || (lead(before, *white) - 1).abs() > 2
    };
    [byes.len(), byes.iter().filter(had_bye).count(), boards.iter().filter(breaks).count()]
}

/// The fewest faults of any pairing in which nobody meets twice, by trying all.
fn fewest_faults(
    event: &Event,
    left: &[usize],
    known: &mut HashMap<Vec<usize>, [usize; 3]>,
) -> [usize; 3] {
    let Some((&one, rest)) = left.split_first() else { return [0; 3] };
    if let Some(&faults) = known.get(left) {
        return faults;
    }
    let add = |one: [usize; 3], other: [usize; 3]| [0, 1, 2].map(|at| one[at] + other[at]);
    let mut fewest = add(faults(event, &[], &[one]), fewest_faults(event, rest, known));
    for &other in rest.iter().filter(|&&other| !event.met()[one][other]) {
        let rest: Vec<_> = rest.iter().copied().filter(|&it| it != other).collect();
        let own = faults(event, &[[one, other]], &[]).min(faults(event, &[[other, one]], &[]));
        fewest = fewest.min(add(own, fewest_faults(event, &rest, known)));
    }
    known.insert(left.to_vec(), fewest);
    fewest
}

fn no_pair_meets_twice(event: &Event) -> bool {
    event.met().concat().iter().filter(|&&met| met).count() == 2 * event.boards().count()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(18), ..ProptestConfig::default() })]

    #[test]
    fn each_rule_of_the_swiss_gives_way_only_to_those_before_it(players in 2..10_usize, seed: u64) {
        let (mut event, mut rng) = (event(SWISS, players), fastrand::Rng::with_seed(seed));
        for number in 1..12 {
            match rng.usize(..6) {
                0 if event.entrants.len() < 11 => enter_another(&mut event),
                1 | 2 => event.set_withdrawn(rng.usize(..players), rng.bool()).unwrap(),
                _ => {}
            }
            let (before, playing) = (event.clone(), event.playing());
            let fewest = fewest_faults(&before, &playing, &mut HashMap::new());
            if event.pair(number).is_err() {
                prop_assert_eq!(fewest[0], playing.len());
                break;
            }
            let Round { boards, byes } = event.rounds.last().unwrap();
            let boards: Vec<_> = boards.iter().map(|board| board.players).collect();
            let mut all = [boards.as_flattened(), byes].concat();
            all.sort_unstable();
            prop_assert_eq!(all, playing);
            prop_assert!(no_pair_meets_twice(&event));
            prop_assert_eq!(faults(&before, &boards, byes), fewest);
            finish_round(&mut event, |_| Outcome::ALL[if rng.u8(..12) == 0 { rng.usize(3..6) } else { rng.usize(..3) }]);
        }
    }

    #[test]
    fn a_round_robin_has_every_game_once_whoever_comes_late(players in 2..13_usize, late in 0..3_usize) {
        let mut event = event(System::RoundRobin, players);
        while !event.is_over() {
            event.pair(event.rounds.len() + 1).unwrap();
            if event.rounds.len() <= late {
                enter_another(&mut event);
            }
            finish_round(&mut event, |_| Outcome::Draw);
        }
        let all = event.entrants.len();
        prop_assert!(no_pair_meets_twice(&event));
        prop_assert_eq!(event.boards().count(), all * (all - 1) / 2);
        if late == 0 {
            prop_assert_eq!(event.rounds.len(), all.next_multiple_of(2) - 1);
            prop_assert!((0..all).all(|player| lead(&event, player).abs() <= 1));
        }
    }
}

#[test]
fn a_large_swiss_breaks_no_rule_and_its_best_players_meet() {
    let mut event = event(SWISS, 65);
    for number in 1..=7 {
        event.pair(number).unwrap();
        finish_round(
            &mut event,
            |[one, other]| if one < other { Outcome::First } else { Outcome::Second },
        );
    }
    let mut byes: Vec<_> = event.rounds.iter().flat_map(|round| &round.byes).collect();
    assert_eq!((byes[0], event.rounds[0].boards[0].players), (&64, [0, 32]));
    byes.sort();
    byes.dedup();
    assert_eq!(byes.len(), 7);
    assert!(no_pair_meets_twice(&event) && (0..65).all(|player| lead(&event, player).abs() <= 2));
    let standings = event.standings();
    assert_eq!((standings[0].number, standings[0].points, standings[1].points), (1, 7.0, 6.0));
}

#[test]
fn tie_breaks_follow_the_results_and_their_corrections() {
    let mut event = event(System::RoundRobin, 4);
    let outcome = |pair: [usize; 2]| match [[0, 1], [1, 2], [1, 3], [0, 3]] {
        wins if wins.contains(&pair) => Outcome::First,
        wins if wins.contains(&[pair[1], pair[0]]) => Outcome::Second,
        _ => Outcome::Draw,
    };
    for number in 1..=3 {
        event.pair(number).unwrap();
        assert_eq!(event.pair(number + 1), Err(ClubRefusal::RoundOpen));
        finish_round(&mut event, outcome);
    }
    let table = |event: &Event| -> Vec<_> {
        event
            .standings()
            .iter()
            .map(|it| (it.place, it.number, it.points, it.buchholz, it.sonneborn_berger))
            .collect()
    };
    assert!(event.is_over());
    let expected = [
        (1, 1, 2.5, 3.5, 3.0),
        (2, 2, 2.0, 4.0, 1.5),
        (3, 3, 1.0, 5.0, 1.5),
        (4, 4, 0.5, 5.5, 0.5),
    ];
    assert_eq!(table(&event), expected);
    event
        .rounds
        .iter_mut()
        .flat_map(|it| &mut it.boards)
        .for_each(|it| it.entered = Some(Outcome::Draw));
    assert!(table(&event).iter().all(|row| (row.0, row.2) == (1, 1.5)));
}

#[test]
fn a_no_show_is_left_out_until_they_enter_again() {
    let mut event = event(SWISS, 2);
    event.pair(1).unwrap();
    finish_round(&mut event, |_| Outcome::FirstAbsent);
    assert_eq!(event.playing(), [1]);
    assert_eq!(event.enter(None, PlainText::new("ｐ 0")), Err(ClubRefusal::NameTaken));
    event.enter(None, PlainText::new("P0")).unwrap();
    assert_eq!(event.playing(), [0, 1]);
}

#[test]
fn an_absence_that_is_entered_late_withdraws_nobody_who_has_played_since() {
    let mut event = event(SWISS, 6);
    for round in 1..=2 {
        event.pair(round).unwrap();
        finish_round(&mut event, |_| Outcome::Draw);
    }
    event.board_mut(1, 1).unwrap().entered = Some(Outcome::BothAbsent);
    assert_eq!(event.playing().len(), 6);
}

#[test]
fn a_swiss_is_over_once_everybody_has_met() {
    let mut event = event(System::Swiss { rounds_planned: 5 }, 4);
    for round in 1..=3 {
        event.pair(round).unwrap();
        finish_round(&mut event, |_| Outcome::First);
        assert_eq!(event.is_over(), round == 3);
    }
}

#[test]
fn a_name_stays_text_in_both_exports() {
    let (mut event, names) = (event(SWISS, 0), ["=1+1,\"x\"", "王];B[aa]\\", "007", "@a"]);
    names.iter().for_each(|name| event.enter(None, PlainText::new(name)).unwrap());
    event.pair(1).unwrap();
    finish_round(&mut event, |_| Outcome::First);
    event.board_mut(1, 1).unwrap().moves = "h8i9".into();
    let csv = event.to_csv(Text::new(Language::English)).unwrap();
    let rows: Vec<_> =
        csv::Reader::from_reader(&csv[..]).into_records().map(Result::unwrap).collect();
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &row[2])),
        ["'=1+1,\"x\"", "'@a", names[1], "'007"]
    );
    assert_eq!(&rows[0][6], "3B1");
    let sgf = event.to_sgf(&HashMap::new());
    let games: Vec<_> = Reader::new(sgf.as_bytes(), &Default::default())
        .unwrap()
        .map(|it| it.unwrap().record)
        .collect();
    assert_eq!((games.len(), games[0].main_line().to_string()), (2, "h8i9".into()));
    assert_eq!((&*games[1].info().players.white.name, &*games[1].info().round), (names[1], "1"));
}
