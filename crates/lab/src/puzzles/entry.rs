//! A line of the puzzle file: `id rule seed kind length position answer rating themes`.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail};
use wuziqi_core::puzzles::{Kind, Theme, rating_of, themes_of};
use wuziqi_rules::{Color, Game, Move, Position, RuleSet};

/// A position that makes a puzzle.
pub struct Puzzle {
    pub game: Game,
    pub kind: Kind,
    /// The winner's moves: in the solution, or in the longest refutation of a wrong defence.
    pub length: usize,
    /// The winning line, or each move that holds.
    pub answer: Vec<Move>,
}

/// Each stone's column and row, and whether it belongs to the side to move.
pub type Fingerprint = Vec<(i16, i16, bool)>;

/// The same for positions that differ only by a turn, a reflection, a shift or the colours.
pub fn fingerprint(game: &Game) -> Fingerprint {
    let image = |symmetry: u8| {
        let sign = |bit: u8| if symmetry & bit == 0 { 1 } else { -1 };
        let place = |(point, color): (wuziqi_rules::Point, Color)| {
            let (x, y) = (i16::from(point.column()), i16::from(point.row()));
            let (x, y) = if sign(4) == 1 { (x, y) } else { (y, x) };
            (x * sign(1), y * sign(2), color == game.turn())
        };
        let mut stones: Fingerprint = game.board().stones().map(place).collect();
        stones.sort_unstable();
        let (left, bottom, _) = stones.first().copied().unwrap_or_default();
        stones.into_iter().map(|(x, y, is_own)| (x - left, y - bottom, is_own)).collect()
    };
    (0..8).map(image).min().unwrap_or_default()
}

pub struct Entry {
    pub id: u32,
    /// The seed of the game that it comes from.
    pub seed: u64,
    pub puzzle: Puzzle,
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Entry { id, seed, puzzle: Puzzle { game, kind, length, answer } } = self;
        let themes = themes_of(game, *kind, answer);
        let rating = rating_of(*kind, *length, game.board().stone_count(), &themes);
        let themes: Vec<_> = themes.into_iter().map(Theme::name).collect();
        let (rule, kind, position) = (game.rules().rule(), kind.name(), game.position());
        write!(f, "{id} {rule} {seed} {kind} {length} {position} ")?;
        answer.iter().try_for_each(|played| write!(f, "{played}"))?;
        write!(f, " {rating} {}", themes.join(","))
    }
}

impl FromStr for Entry {
    type Err = Error;

    fn from_str(line: &str) -> Result<Entry> {
        let fields: Vec<_> = line.split_whitespace().collect();
        let [id, rule, seed, kind, length, position, answer, ..] = fields[..] else {
            bail!(
                "a puzzle has seven fields before its labels: id rule seed kind length position answer"
            );
        };
        let rules = RuleSet::new(Default::default(), rule.parse()?, Default::default())?;
        let puzzle = Puzzle {
            game: Game::from_position(rules, &position.parse()?)?,
            kind: Kind::named(kind).with_context(|| format!("{kind:?} is no kind of puzzle"))?,
            length: length.parse()?,
            answer: answer.parse::<Position>()?.moves().to_vec(),
        };
        Ok(Entry { id: id.parse()?, seed: seed.parse()?, puzzle })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(position: &str) -> Fingerprint {
        let line = format!("1 freestyle 0 fours 2 {position} a1");
        fingerprint(&line.parse::<Entry>().unwrap().puzzle.game)
    }

    #[test]
    fn turned_mirrored_and_shifted_positions_are_one_puzzle() {
        let original = of("h8i9h10k8");
        for twin in ["h8g9h10e8", "h8i9j8h11", "c3d4c5f3", "h10k8h8i9"] {
            assert_eq!(of(twin), original, "{twin}");
        }
        assert_ne!(of("i9h8k8h10"), original);
    }
}
