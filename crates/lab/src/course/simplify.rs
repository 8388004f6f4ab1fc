//! Takes away the stones that have no part in an idea, and the rim of the board.

use std::cmp::Reverse;

use wuziqi_core::learn::{Exercise, Idea};
use wuziqi_rules::{Color, Game, Point, Position, Rule, RuleSet, Size};

use super::prover::Prover;

/// The boards that a phone shows with larger points.
const SMALL_SIDES: [u8; 2] = [9, 11];

type Stones = Vec<(Point, Color)>;

/// Keeps at least `fewest` stones, and as many of each colour as a game would have.
pub fn simplify(
    prover: &mut Prover,
    idea: &Idea,
    whole: &Exercise,
    fewest: usize,
) -> Option<Exercise> {
    let (rules, turn, key) =
        (whole.game.rules(), whole.game.turn(), whole.answer.first()?.point()?);
    let mut show = |rules, stones: &Stones| {
        let game =
            Game::from_position(rules, &Position::new(stones.clone(), turn, Vec::new())).ok()?;
        prover.exercise(game, whole.task).filter(idea.claim).filter(|it| prover.is_sharp(it))
    };
    let (mut kept, mut spare): (Stones, Stones) =
        (whole.game.board().stones().collect(), Vec::new());
    kept.sort_by_key(|stone| Reverse(stone.0.distance(key)));
    for stone in kept.clone() {
        let others = kept.iter().copied().filter(|&other| other != stone).collect();
        if kept.len() > fewest && show(rules, &others).is_some() {
            kept = others;
            spare.push(stone);
        }
    }
    loop {
        let blacks = kept.iter().filter(|stone| stone.1 == Color::Black).count();
        let lacking = match blacks.cmp(&(kept.len() - blacks + usize::from(turn == Color::White))) {
            std::cmp::Ordering::Less => Color::Black,
            std::cmp::Ordering::Equal => break,
            std::cmp::Ordering::Greater => Color::White,
        };
        kept.push(spare.remove(spare.iter().rposition(|stone| stone.1 == lacking)?));
    }
    let simple = show(rules, &kept)?;
    let on_side = |side| {
        let small =
            RuleSet::new(Size::new(side, side).ok()?, rules.rule(), rules.connect()).ok()?;
        show(small, &centered(&simple, side)?)
    };
    // Renju is played on no other board.
    SMALL_SIDES
        .into_iter()
        .filter(|_| rules.rule() != Rule::Renju)
        .find_map(on_side)
        .or(Some(simple))
}

/// Takes stones out of a lost position until it can be held: the attacker's spare ones, nearest
/// first, and as many of the defender's, beginning with those that have most others in line.
pub fn weaken(prover: &mut Prover, idea: &Idea, mut lost: Exercise) -> Option<Exercise> {
    let (defender, key) = (lost.game.turn(), lost.answer.first()?.point()?);
    for stone in nearest(&lost.game, !defender, key) {
        let Some(weaker) = without(prover, idea, &lost, stone) else { continue };
        let mut spare = nearest(&weaker.game, defender, key);
        let all = spare.clone();
        let in_line = |a: Point, b: Point| {
            let (across, up) = (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()));
            a.distance(b) < 4 && (across == 0 || up == 0 || across == up)
        };
        spare.sort_by_key(|&a| Reverse(all.iter().filter(|&&b| in_line(a, b)).count()));
        lost = spare.into_iter().find_map(|stone| without(prover, idea, &weaker, stone))?;
        if let Some(held) = prover.exercise(lost.game.clone(), lost.task).filter(idea.claim) {
            return Some(held);
        }
    }
    None
}

fn nearest(game: &Game, color: Color, to: Point) -> Vec<Point> {
    let own = game.board().stones().filter(|stone| stone.1 == color);
    let mut points: Vec<_> = own.map(|stone| stone.0).collect();
    points.sort_by_key(|point| point.distance(to));
    points
}

/// A defence less one stone, if its threat is still there and of the same kind.
fn without(prover: &mut Prover, idea: &Idea, defence: &Exercise, gone: Point) -> Option<Exercise> {
    let others = defence.game.board().stones().filter(|stone| stone.0 != gone).collect();
    let position = Position::new(others, defence.game.turn(), Vec::new());
    let game = Game::from_position(defence.game.rules(), &position).ok()?;
    prover.threat(&game)?;
    Some(Exercise { game, ..defence.clone() }).filter(idea.claim)
}

/// The stones in the middle of a board, if they and the answer fit with a line to spare.
fn centered(exercise: &Exercise, side: u8) -> Option<Stones> {
    let (board, answer) =
        (exercise.game.board(), exercise.answer.iter().filter_map(|it| it.point()));
    let points: Vec<_> = board.stones().map(|stone| stone.0).chain(answer).collect();
    let shift = |line: fn(Point) -> u8| {
        let lines = || points.iter().copied().map(line);
        let (low, high) = (lines().min()?, lines().max()?);
        let margin = side.checked_sub(high - low + 1).filter(|&spare| spare >= 2)? / 2;
        Some(move |point| line(point) - low + margin)
    };
    let (column, row) = (shift(Point::column)?, shift(Point::row)?);
    board
        .stones()
        .map(|(point, color)| Some((Point::new(column(point), row(point))?, color)))
        .collect()
}
