//! Random games against a naive referee, which matches text patterns on whole lines.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wuziqi_rules::{Color, Connect, FoulKind, Game, Point, Rule, RuleSet, Size};

use crate::winner;

type Spot = (i32, i32);
const WAYS: [Spot; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
/// A line is read this far either side of its stone, which is then at this index.
const MIDDLE: usize = 12;

#[derive(Clone)]
struct Referee {
    size: Spot,
    stones: HashMap<Spot, Color>,
}

impl Referee {
    fn along((x, y): Spot, (dx, dy): Spot, index: usize) -> Spot {
        let steps = index as i32 - MIDDLE as i32;
        (x + dx * steps, y + dy * steps)
    }

    fn line(&self, spot: Spot, way: Spot, color: Color) -> String {
        let mark = |(x, y): Spot| match self.stones.get(&(x, y)) {
            Some(&stone) => {
                if stone == color {
                    'X'
                } else {
                    'O'
                }
            }
            None if (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y) => '.',
            None => '|',
        };
        (0..=2 * MIDDLE).map(|index| mark(Self::along(spot, way, index))).collect()
    }

    fn with(&self, spot: Spot, color: Color) -> Referee {
        let mut next = self.clone();
        next.stones.insert(spot, color);
        next
    }

    /// Each stretch of `length` that holds the middle, with the marks just beyond its ends.
    fn stretches(line: &str, length: usize) -> impl Iterator<Item = (usize, &str, [char; 2])> {
        let mark = |index: usize| char::from(line.as_bytes()[index]);
        (MIDDLE + 1 - length..=MIDDLE).map(move |start| {
            (start, &line[start..start + length], [mark(start - 1), mark(start + length)])
        })
    }

    fn wins(&self, spot: Spot, color: Color, rule: Rule, lengths: [u8; 4]) -> bool {
        let long_wins = matches!(
            (rule, color),
            (Rule::Freestyle | Rule::CaroOverline, _) | (Rule::Renju, Color::White)
        );
        let is_caro = matches!(rule, Rule::Caro | Rule::CaroOverline);
        WAYS.into_iter().zip(lengths).any(|(way, length)| {
            Self::stretches(&self.line(spot, way, color), length.into()).any(|(_, marks, ends)| {
                marks.chars().all(|mark| mark == 'X')
                    && (long_wins || !ends.contains(&'X'))
                    && !(is_caro && ends == ['O'; 2])
            })
        })
    }

    /// The stretches of `length` that lack one stone and touch no other, as start and gap.
    fn nearly(line: &str, length: usize) -> Vec<(usize, usize)> {
        let fits = |(_, marks, ends): &(usize, &str, [char; 2])| {
            marks.matches('X').count() == length - 1 && !ends.contains(&'X')
        };
        Self::stretches(line, length)
            .filter(fits)
            .filter_map(|(start, marks, _)| Some((start, start + marks.find('.')?)))
            .collect()
    }

    fn foul(&self, spot: Spot, color: Color, rule: Rule) -> Option<FoulKind> {
        let placed = self.with(spot, color);
        let lines = WAYS.map(|way| placed.line(spot, way, color));
        let fours = |line: &String| match Self::nearly(line, 5)[..] {
            [(_, left), (_, right)] if right - left == 5 => 1,
            ref found => found.len(),
        };
        let is_three = |&(line, way): &(&String, Spot)| {
            Self::nearly(line, 4).into_iter().any(|(start, gap)| {
                let (marks, gap) = (line.as_bytes(), Self::along(spot, way, gap));
                let is_straight = [marks[start - 1], marks[start + 4]] == *b".."
                    && ![marks[start - 2], marks[start + 5]].contains(&b'X');
                is_straight
                    && !placed.with(gap, color).wins(gap, color, rule, [5; 4])
                    && placed.foul(gap, color, rule).is_none()
            })
        };
        if placed.wins(spot, color, rule, [5; 4]) {
            None
        } else if rule == Rule::Renju && placed.wins(spot, color, Rule::Freestyle, [6; 4]) {
            Some(FoulKind::Overline)
        } else if rule == Rule::Renju && lines.iter().map(fours).sum::<usize>() >= 2 {
            Some(FoulKind::DoubleFour)
        } else {
            (lines.iter().zip(WAYS).filter(is_three).count() >= 2).then_some(FoulKind::DoubleThree)
        }
    }
}

/// Tries each point in turn, and keeps the move if the game goes on, so that the board gets crowded.
fn compare(rules: RuleSet, lengths: [u8; 4], tries: Vec<(u8, u8)>) {
    let (width, height) = (rules.size().width(), rules.size().height());
    let (mut game, mut referee) =
        (Game::new(rules), Referee { size: (width.into(), height.into()), stones: HashMap::new() });
    for (column, row) in tries {
        // White keeps to every other column, which leaves Black room for long lines and fouls.
        let column =
            if game.turn() == Color::White { column % width / 2 * 2 } else { column % width };
        let row = if game.turn() == Color::White && rules.rule() == Rule::Renju {
            row % height / 3 * 3
        } else {
            row % height
        };
        let (before, color, spot) = (game.clone(), game.turn(), (column.into(), row.into()));
        let point = Point::new(column, row).unwrap();
        assert_eq!(game.play(point.into()).is_err(), referee.stones.contains_key(&spot));
        if game == before {
            continue;
        }
        let foul = matches!((rules.rule(), color), (Rule::Renju, Color::Black) | (Rule::Omok, _))
            .then(|| referee.foul(spot, color, rules.rule()))
            .flatten();
        assert_eq!(before.foul(point).map(|foul| foul.kind()), foul, "{point} in {before:?}");
        let placed = referee.with(spot, color);
        let expected = if foul.is_some() {
            Some(!color)
        } else {
            placed.wins(spot, color, rules.rule(), lengths).then_some(color)
        };
        assert_eq!(winner(&game), expected, "{game:?}");
        assert_eq!(
            game.outcome().is_some(),
            expected.is_some() || placed.stones.len() == rules.size().area()
        );
        if game.outcome().is_some() {
            game.undo();
            assert_eq!(game, before);
        } else {
            referee = placed;
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 150, ..Default::default() })]

    #[test]
    fn wins_agree(
        rule in prop::sample::select(vec![Rule::Freestyle, Rule::Standard, Rule::Caro, Rule::CaroOverline]),
        (width, height, lengths) in (3..=12u8, 6..=12u8, prop::array::uniform4(3..=6u8)),
        tries in prop::collection::vec(any::<(u8, u8)>(), 300),
    ) {
        compare(RuleSet::new(Size::new(width, height).unwrap(), rule, Connect::new(lengths).unwrap()).unwrap(), lengths, tries);
    }

    #[test]
    fn renju_fouls_agree(side in 8..=15u8, tries in prop::collection::vec(any::<(u8, u8)>(), 250)) {
        compare(RuleSet::new(Size::new(side, side).unwrap(), Rule::Renju, Connect::default()).unwrap(), [5; 4], tries);
    }

    #[test]
    fn omok_fouls_agree(side in 8..=15u8, tries in prop::collection::vec(any::<(u8, u8)>(), 250)) {
        compare(RuleSet::new(Size::new(side, side).unwrap(), Rule::Omok, Connect::default()).unwrap(), [5; 4], tries);
    }
}
