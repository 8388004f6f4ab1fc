//! Yixin-Board's commands for Swap2 and Soosõrv-8, each of which asks for one step of the opening.

use anyhow::{Result, bail, ensure};
use wuziqi_rules::{Action, Color, Contest, Game, IllegalAction, OpeningRule, Point, Rule, Step};

use crate::board::ManagerBoard;
use crate::command::OpeningStep::{self, *};
use crate::swap2;

impl OpeningStep {
    /// The opening as it stands when this step is due.
    pub fn contest(self, board: &ManagerBoard, rule: Rule) -> Result<Contest> {
        let stones = board.points();
        let needs = |count: usize| {
            ensure!(stones.len() == count, "this step needs {count} stones, not {}", stones.len());
            Ok(())
        };
        let mut contest = match self {
            Swap2Open => return swap2::contest(board, rule, &[]),
            Swap2Reply => return needs(3).and_then(|()| swap2::contest(board, rule, &stones)),
            Swap2Choose => return needs(5).and_then(|()| swap2::contest(board, rule, &stones)),
            _ => Contest::new(Game::new(board.rules(rule)?), OpeningRule::Soosyrv8)?,
        };
        // Yixin-Board tracks who holds which colour, so every earlier swap is treated as declined.
        let [stay_black, stay_white] = Color::ALL.map(Action::Take);
        let later = match (self, &stones[..]) {
            (SoosyrvOpen, _) => return Ok(contest),
            (SoosyrvFirstSwap, [_, _, _]) => vec![],
            (SoosyrvFourth, [_, _, _]) => vec![stay_white],
            (SoosyrvSecondSwap(count), &[_, _, _, fourth]) => {
                vec![stay_white, fourth.into(), Action::Count(count)]
            }
            (SoosyrvOffer(count), &[_, _, _, fourth]) => {
                vec![stay_white, fourth.into(), Action::Count(count), stay_black]
            }
            (SoosyrvKeep, &[_, _, _, fourth, _, ..]) => vec![stay_white, fourth.into()],
            _ => bail!("this step cannot follow {} stones", stones.len()),
        };
        let first = stones[..3].iter().map(|&point| Action::from(point));
        first.chain(later).try_for_each(|action| contest.act(action))?;
        if self == SoosyrvKeep {
            offer(&mut contest, &stones[4..])?;
        }
        Ok(contest)
    }

    /// Whether the engine has more to do in this step.
    pub fn is_unfinished(self, contest: &Contest, done: &[Action]) -> bool {
        match done.last() {
            None | Some(Action::AddTwo) => true,
            Some(Action::Offer(_)) => contest.step() == Some(Step::Offer),
            Some(Action::Play(_)) => {
                matches!(contest.step(), Some(Step::Place { .. } | Step::Count))
            }
            Some(_) => false,
        }
    }

    /// The lines that tell the board what the engine did.
    pub fn reply(self, board: &ManagerBoard, done: &[Action]) -> String {
        let points = done.iter().filter_map(|action| action.point());
        let points = points.map(|point| board.name(point).replace(',', " "));
        let numbered = |first: usize| -> Vec<_> {
            points
                .clone()
                .zip(first..)
                .map(|(point, number)| format!("MOVE{number} {point}"))
                .collect()
        };
        let took = |color| if done == [Action::Take(color)] { "YES" } else { "NO" };
        let lines = match (self, done) {
            (Swap2Open | SoosyrvOpen, _) => numbered(1),
            (Swap2Reply, [Action::AddTwo, ..]) => numbered(4),
            (Swap2Reply | SoosyrvFirstSwap, _) => vec![format!("SWAP1 {}", took(Color::Black))],
            (Swap2Choose, _) => vec![format!("SWAP2 {}", took(Color::Black))],
            (SoosyrvSecondSwap(_), _) => vec![format!("SWAP2 {}", took(Color::White))],
            (SoosyrvFourth, [.., Action::Count(count)]) => {
                points.map(|point| format!("MOVE4 {point} {count}")).collect()
            }
            (SoosyrvKeep, _) => points.map(|point| format!("MOVE5C {point}")).collect(),
            (SoosyrvFourth | SoosyrvOffer(_), _) => {
                let words = ["REFRESH".to_owned()].into_iter().chain(points).chain(["DONE".into()]);
                words.map(|word| format!("MOVE5 {word}")).collect()
            }
        };
        let rule =
            if matches!(self, Swap2Open | Swap2Reply | Swap2Choose) { "SWAP2" } else { "SOOSORV" };
        lines.iter().map(|line| format!("MESSAGE {rule} {line}")).collect::<Vec<_>>().join("\n")
    }
}

/// Makes the offers. The board lets a person offer mirror images, which count as one.
fn offer(contest: &mut Contest, points: &[Point]) -> Result<(), IllegalAction> {
    let board = contest.game().board();
    let mut distinct: Vec<Point> = Vec::new();
    for &point in points {
        if !board.symmetric_points(point).iter().any(|twin| distinct.contains(twin)) {
            distinct.push(point);
        }
    }
    contest.act(Action::Count(distinct.len().try_into().unwrap_or(u8::MAX)))?;
    contest.act(Action::Take(Color::Black))?;
    distinct.into_iter().try_for_each(|point| contest.act(Action::Offer(point)))
}
