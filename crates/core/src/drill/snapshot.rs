//! Describes a drill to its views: what to draw, and what there is to say.

use wuziqi_rules::{Color, Game, Move, Point, RuleSet};

use super::messages::DrillActions;
use super::work::{Comparison, Work};
use super::{Drill, DrillCommand, DrillSnapshot, Help, Standing};
use crate::board::{Forbidden, GameResult, Grid, NearWin, PlayedMove, Stone};
use crate::review::Goal;
use crate::threats::{self, Threat, ThreatKind, after_pass};

/// A snapshot, with the facts that its words are made from.
pub struct DrillReport {
    pub snapshot: DrillSnapshot,
    pub rules: RuleSet,
    /// The learner's last move, and the answer if there has been one.
    pub notes: Vec<Note>,
    /// What was known before that move.
    pub before: Standing,
    /// The estimate of the learner's chances, where nothing is forced.
    pub chance: Option<f64>,
    pub comparison: Option<Comparison>,
    pub tip: Option<Tip>,
}

/// What a move did.
pub struct Note {
    pub played: PlayedMove,
    pub made: Option<Threat>,
    pub blocks: bool,
    /// The block that was needed instead, if it is forbidden.
    pub barred: Option<Forbidden>,
}

/// The help that is on show.
pub enum Tip {
    /// What the best move makes, without its point.
    Make(Threat),
    /// What it blocks.
    Block(Threat),
    /// It does neither.
    Quiet,
    /// The opponent's three or four, in a defence.
    Beware(Threat),
    /// How the opponent threatens to win, from the same stones with them to move.
    Danger(Game, Vec<Move>),
    /// Every move loses.
    Hopeless,
    Play(Move),
    /// A proven win.
    Line(Game, Vec<Move>),
    /// Moves that hold.
    Holds(Vec<Point>),
}

impl Drill {
    pub fn report(&self) -> DrillReport {
        let (game, notes, tip) = (&self.now.game, self.notes(), self.tip());
        let is_lost = self.now.standing == Standing::Refuted;
        let line = match &tip {
            Some(Tip::Danger(start, line) | Tip::Line(start, line)) => ghosts(line, start.turn()),
            None | Some(Tip::Hopeless) if is_lost => ghosts(&self.now.proof, game.turn()),
            _ => Vec::new(),
        };
        let hints = match &tip {
            Some(Tip::Play(best)) => best.point().into_iter().collect(),
            Some(Tip::Holds(points)) => points.clone(),
            None if self.is_guided && !is_lost && self.check_turn().is_ok() => {
                let best = self.now.proof.get(..1).unwrap_or(&self.now.advice);
                best.iter().filter_map(|best| best.point()).collect()
            }
            _ => Vec::new(),
        };
        let threat = match &tip {
            Some(Tip::Make(threat) | Tip::Block(threat) | Tip::Beware(threat)) => Some(threat),
            None if game.outcome().is_none() => notes.get(1).and_then(|reply| reply.made.as_ref()),
            _ => None,
        };
        let placed = |line: &Vec<Point>| {
            line.iter().copied().filter(|&point| !game.board().is_vacant(point)).collect()
        };
        let snapshot = DrillSnapshot {
            goal: self.goal,
            learner: self.learner(),
            grid: Grid::of(game.rules()),
            stones: self.stones(),
            last: game.moves().last().and_then(|last| last.point()),
            forbidden: Forbidden::all_of(game),
            near_win: NearWin::of(game),
            result: GameResult::of(game),
            standing: self.now.standing,
            solved: self.now.is_solved,
            thinking: self.is_thinking(),
            line,
            hints,
            lit: threat.map_or_else(Vec::new, |threat| threat.lines.iter().map(placed).collect()),
            actions: self.actions(),
        };
        let before = self.earlier.last().map_or(Standing::Untried, |turn| turn.standing);
        let (chance, comparison) = (self.now.chance, self.now.comparison);
        DrillReport { snapshot, rules: game.rules(), notes, before, chance, comparison, tip }
    }

    fn actions(&self) -> DrillActions {
        let may_move = self.check_turn().is_ok();
        DrillActions {
            place: may_move,
            undo: self.check(DrillCommand::Undo).is_ok(),
            hint: may_move && self.help < Help::Point,
            solution: self.help < Help::Solution,
            retry: !self.earlier.is_empty() || self.help != Help::None,
        }
    }

    fn stones(&self) -> Vec<Stone> {
        let given = self.start().game.moves().len();
        let renumber = |number: usize| number.checked_sub(given).filter(|&number| number > 0);
        let stones = Stone::all_of(&self.now.game).into_iter();
        stones.map(|stone| Stone { number: stone.number.and_then(renumber), ..stone }).collect()
    }

    fn notes(&self) -> Vec<Note> {
        let Some(before) = self.earlier.last() else { return Vec::new() };
        let mut game = before.game.clone();
        let since = &self.now.game.moves()[game.moves().len()..];
        let note = |&played: &Move| {
            let note = Note::of(&game, played);
            game.play(played).ok().map(|()| note)
        };
        since.iter().map_while(note).collect()
    }

    fn tip(&self) -> Option<Tip> {
        let now = &self.now;
        let best = *now.proof.first().or(now.advice.first())?;
        let is_defence = self.goal == Goal::Defend && now.proof.is_empty();
        Some(match self.help {
            _ if matches!(self.work, Some(Work::Advise)) => return None,
            Help::None => return None,
            _ if now.standing == Standing::Refuted => Tip::Hopeless,
            // The line of an open three would show the very points that block it.
            Help::Nudge if is_defence && !now.danger.is_empty() => {
                let standing = threats::standing(&now.game, !now.game.turn()).into_iter().next();
                let danger = || Some(Tip::Danger(after_pass(&now.game)?, now.danger.clone()));
                standing.map(Tip::Beware).or_else(danger)?
            }
            Help::Nudge => {
                let (game, point) = (&now.game, best.point());
                let blocked = point.and_then(|point| threats::blocked_by(game, game.turn(), point));
                match (blocked, Note::of(game, best).made) {
                    (Some(four), _) if four.kind.has_four() => Tip::Block(four),
                    (_, Some(made)) => Tip::Make(made),
                    (blocked, None) => blocked.map_or(Tip::Quiet, Tip::Block),
                }
            }
            Help::Solution if !now.proof.is_empty() => {
                Tip::Line(now.game.clone(), now.proof.clone())
            }
            Help::Solution if !self.holds.is_empty() && self.earlier.is_empty() => {
                Tip::Holds(self.holds.iter().filter_map(|held| held.point()).collect())
            }
            Help::Point | Help::Solution => Tip::Play(best),
        })
    }
}

impl Note {
    fn of(game: &Game, played: Move) -> Note {
        let (color, point) = (game.turn(), played.point());
        let facing = threats::standing(game, !color);
        let is_stopped_by = |threat: &Threat, point| {
            threat.defences.contains(&point) || threat.gains.contains(&point)
        };
        let blocks = point.is_some_and(|at| facing.iter().any(|threat| is_stopped_by(threat, at)));
        let barred = facing.first().filter(|_| !blocks).and_then(|threat| {
            let fouls = threat.defences.iter().map(|&at| Some(Forbidden::new(at, &game.foul(at)?)));
            fouls.collect::<Option<Vec<_>>>()?.into_iter().next()
        });
        // A threat means nothing from a side that is about to lose to a four.
        let is_lost = facing.iter().any(|threat| {
            threat.kind.has_four() && !point.is_some_and(|at| threat.defences.contains(&at))
        });
        let made = point.and_then(|point| threats::made_by(game, color, point));
        let made = made.filter(|made| !is_lost || made.kind == ThreatKind::Five);
        Note { played: PlayedMove { color, played }, made, blocks, barred }
    }
}

/// The stones of a line, numbered from 1. A pass takes no number.
pub fn ghosts(line: &[Move], first: Color) -> Vec<Stone> {
    let colors = [first, !first].into_iter().cycle();
    let placed = line.iter().zip(colors).filter_map(|(next, color)| Some((next.point()?, color)));
    let stone = |((point, color), number)| Stone { point, color, number: Some(number) };
    placed.zip(1..).map(stone).collect()
}
