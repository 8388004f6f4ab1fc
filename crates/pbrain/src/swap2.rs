//! `SWAP2BOARD`: the engine's turn in a Swap2 opening.

use anyhow::{Result, ensure};
use wuziqi_engine::{Engine, Level, Limits};
use wuziqi_rules::{Action, Color, Contest, Game, OpeningRule, Point, Rule};

use crate::board::ManagerBoard;
use crate::command::Owner;

/// The opening after the stones that the manager sent.
pub fn contest(board: &ManagerBoard, rule: Rule, stones: &[Point]) -> Result<Contest> {
    let count = stones.len();
    ensure!([0, 3, 5].contains(&count), "SWAP2BOARD needs 0, 3 or 5 stones, not {count}");
    let mut contest = Contest::new(Game::new(board.rules(rule)?), OpeningRule::Swap2)?;
    for (index, &point) in stones.iter().enumerate() {
        if index == 3 {
            contest.act(Action::AddTwo)?;
        }
        contest.act(point.into())?;
    }
    Ok(contest)
}

/// Acts until it is the opponent's turn. That is two decisions at most, and `limits` are for each.
pub fn play_turn(engine: &mut Engine, contest: &mut Contest, limits: &Limits) -> Result<()> {
    let side = contest.actor();
    while contest.actor() == side {
        for action in engine.decide(contest, Level::MAX, fastrand::u64(..), limits)? {
            contest.act(action)?;
        }
    }
    Ok(())
}

/// The board after the engine's turn, and the reply that says what it did with `sent` stones.
pub fn report(
    empty: ManagerBoard,
    contest: &Contest,
    sent: usize,
) -> Result<(ManagerBoard, String)> {
    let (mut board, own) = (empty, !contest.actor());
    let points: Vec<_> = contest.game().moves().iter().filter_map(|it| it.point()).collect();
    for (&point, color) in points.iter().zip(Color::ALL.into_iter().cycle()) {
        let owner = if contest.holder(color) == own { Owner::Engine } else { Owner::Opponent };
        board.add(board.pair(point), owner)?;
    }
    let placed: Vec<_> = points[sent..].iter().map(|&point| board.name(point)).collect();
    Ok((board, if placed.is_empty() { "SWAP".to_owned() } else { placed.join(" ") }))
}
