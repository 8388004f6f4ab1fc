//! A repertoire: the lines that a person plays with each colour, when each is due to be drilled,
//! and where a game left them.

mod drill;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use jiff::{SignedDuration, Timestamp};
use wuziqi_record::{NodeId, Record};
use wuziqi_rules::{Color, Game, Move, Position, RuleSet};

use crate::position_key::{Hashes, Key, scramble};
pub use drill::{LineDrill, LineDrillCommand, LineDrillView};

/// The days until a line comes back, by how often in a row it has been right. After a miss it is
/// ten minutes.
const WAIT_DAYS: [i64; 6] = [1, 3, 7, 16, 35, 80];
const WAIT_AFTER_MISS: SignedDuration = SignedDuration::from_mins(10);
const LONGEST_LINE: usize = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineId(pub i64);

/// Legal moves that end with one of the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub id: LineId,
    pub rules: RuleSet,
    pub color: Color,
    pub position: Position,
    /// How often in a row it has been right when due.
    pub stage: u8,
    pub drilled_at: Timestamp,
}

pub struct Repertoire {
    pub lines: Vec<Line>,
    /// Every position of every line, with the canonical moves that go on from it.
    moves: HashMap<(Color, Key), Vec<Move>>,
}

/// What adding some lines comes to.
#[derive(Default)]
pub struct Changes {
    pub new: Vec<Line>,
    /// Lines that a new one lengthens.
    pub outgrown: Vec<LineId>,
    /// How many new ones there is no room for.
    pub unfit: usize,
}

/// The last position that a game shared with a repertoire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    pub ply: usize,
    /// The move that left it, and whether that was the player's own. None if the line or the game
    /// had ended.
    pub played: Option<(Move, bool)>,
    /// The repertoire's moves there, on the game's board.
    pub expected: Vec<Move>,
}

impl Line {
    /// A position's moves up to the colour's last stone before any pass. None if it has none.
    pub fn new(rules: RuleSet, color: Color, position: &Position) -> Option<Line> {
        let start = Position::new(position.setup().to_vec(), position.first_turn(), Vec::new());
        let mut game = Game::from_position(rules, &start).ok()?;
        for point in position.moves().iter().take(LONGEST_LINE).map_while(|it| it.point()) {
            if game.foul(point).is_some() || game.play(point.into()).is_err() {
                break;
            }
        }
        if game.turn() == color {
            game.undo();
        }
        let (position, drilled_at) = (game.position().clone(), Timestamp::UNIX_EPOCH);
        let line = Line { id: LineId::default(), rules, color, position, stage: 0, drilled_at };
        (!game.moves().is_empty()).then_some(line)
    }

    /// Every line of a record that passes through a node.
    pub fn all_through(record: &Record, node: NodeId, color: Color) -> Vec<Line> {
        let (tree, mut waiting, mut lines) = (record.tree(), vec![node], Vec::new());
        while let Some(node) = waiting.pop() {
            let children: Vec<_> = tree.children(node).collect();
            if children.is_empty() {
                lines.extend(Line::new(record.rules(), color, &record.position(node)));
            }
            waiting.extend(children.into_iter().rev());
        }
        lines
    }

    pub fn due_at(&self) -> Timestamp {
        let wait = match usize::from(self.stage).checked_sub(1) {
            Some(stage) => {
                SignedDuration::from_hours(24 * WAIT_DAYS[stage.min(WAIT_DAYS.len() - 1)])
            }
            None => WAIT_AFTER_MISS,
        };
        self.drilled_at.checked_add(wait).unwrap_or(Timestamp::MAX)
    }

    /// Getting it right before it is due shows nothing.
    pub fn note_drill(&mut self, was_right: bool, now: Timestamp) {
        if !was_right || self.due_at() <= now {
            (self.stage, self.drilled_at) =
                (if was_right { self.stage.saturating_add(1) } else { 0 }, now);
        }
    }

    /// A name for each start of the line, which is the same in any orientation.
    fn paths(&self) -> Vec<u64> {
        let keys = Hashes::along(self.rules, &self.position).map(|hashes| hashes.key().0);
        let chain = |path: &mut u64, key| {
            *path = scramble(*path ^ key);
            Some(*path)
        };
        keys.scan(u64::from(self.color == Color::White), chain).collect()
    }
}

impl Repertoire {
    pub const MOST_LINES: usize = 2000;

    pub fn new(lines: Vec<Line>) -> Repertoire {
        let mut moves: HashMap<_, Vec<_>> = HashMap::new();
        for Line { rules, color, position, .. } in &lines {
            for (ply, hashes) in Hashes::along(*rules, position).enumerate() {
                let known = moves.entry((*color, hashes.key())).or_default();
                let next = position.moves().get(ply).map(|&next| hashes.canonical(next));
                known.extend(next.filter(|next| !known.contains(next)));
            }
        }
        Repertoire { lines, moves }
    }

    pub fn changes(&self, mut lines: Vec<Line>) -> Changes {
        let end = |line: &Line| line.paths().pop().unwrap_or_default();
        let mut ends: HashMap<_, _> = self.lines.iter().map(|line| (end(line), line.id)).collect();
        let mut known: HashSet<_> = self.lines.iter().flat_map(Line::paths).collect();
        let mut changes = Changes::default();
        // The longest first, so that a new line is not lengthened by another.
        lines.sort_by_key(|line| std::cmp::Reverse(line.position.moves().len()));
        for line in lines {
            let paths = line.paths();
            let count = self.lines.len() + changes.new.len() - changes.outgrown.len();
            if known.contains(&end(&line)) {
                continue;
            } else if count >= Repertoire::MOST_LINES
                && !paths.iter().any(|it| ends.contains_key(it))
            {
                changes.unfit += 1;
                continue;
            }
            changes.outgrown.extend(paths.iter().filter_map(|path| ends.remove(path)));
            known.extend(paths);
            changes.new.push(line);
        }
        changes
    }

    /// The longest overdue first.
    pub fn due(&self, now: Timestamp) -> Vec<&Line> {
        let mut due: Vec<_> = self.lines.iter().filter(|line| line.due_at() <= now).collect();
        due.sort_by_key(|line| line.due_at());
        due
    }

    /// Whether a move is one of a colour's lines, in any orientation.
    pub fn has(&self, color: Color, board: &Hashes, played: Move) -> bool {
        self.moves
            .get(&(color, board.key()))
            .is_some_and(|it| it.contains(&board.canonical(played)))
    }

    /// None if the repertoire has no line for this game and colour. A game that comes back to a
    /// line by another order of moves has not left it.
    pub fn departure(&self, rules: RuleSet, color: Color, game: &Position) -> Option<Departure> {
        let positions = Hashes::along(rules, game).take(LONGEST_LINE + 1).enumerate();
        let known =
            positions.filter_map(|(ply, it)| Some((ply, it, self.moves.get(&(color, it.key()))?)));
        let (ply, hashes, moves) = known.last()?;
        let played = game.moves().get(ply).filter(|_| !moves.is_empty());
        let expected = moves.iter().map(|&canonical| hashes.images(canonical)[0]).collect();
        Some(Departure { ply, played: played.map(|&it| (it, hashes.turn() == color)), expected })
    }
}
