//! A labelled board in ASCII.

use std::fmt;

use wuziqi_core::board::{Forbidden, GameResult, Grid, NearWin, Stone};
use wuziqi_core::drill::DrillSnapshot;
use wuziqi_core::key;
use wuziqi_core::play::Snapshot;
use wuziqi_core::text::Key;
use wuziqi_rules::{Color, Game, Move, Point};

use super::column_letter;

/// Displays `X` for Black, `O` for White and `!` on forbidden points, with the last move in round
/// brackets and a line that matters in square ones. In an opening, `?` is an offer, and `*` marks
/// the allowed points or `#` the others, whichever are fewer. It ends without a line break.
///
/// ```text
///     a  b  c
///     1  2  3
///  3  .  . (O)
///  2  .  X  .
///  1  .  .  .
/// ```
pub struct TextBoard {
    grid: Grid,
    stones: Vec<Stone>,
    forbidden: Vec<Forbidden>,
    /// The first for a point counts.
    signs: Vec<(Point, char)>,
    /// Moves that are not yet played, which are shown by their numbers.
    numbered: Vec<Move>,
    last: Option<Point>,
    line: Vec<Point>,
}

impl TextBoard {
    pub fn of_game(game: &Game) -> TextBoard {
        TextBoard {
            grid: Grid::of(game.rules()),
            stones: Stone::all_of(game),
            forbidden: Forbidden::all_of(game),
            signs: Vec::new(),
            numbered: Vec::new(),
            last: game.moves().last().and_then(|last| last.point()),
            line: notable_line(GameResult::of(game), NearWin::of(game)),
        }
    }

    pub fn of_snapshot(snapshot: &Snapshot) -> TextBoard {
        TextBoard {
            grid: snapshot.grid.clone(),
            stones: snapshot.stones.clone(),
            forbidden: snapshot.forbidden.clone(),
            signs: signs(snapshot),
            numbered: Vec::new(),
            last: snapshot.last_point(),
            line: notable_line(snapshot.result.clone(), snapshot.near_win.clone()),
        }
    }

    pub fn of_drill(snapshot: &DrillSnapshot) -> TextBoard {
        let notable = notable_line(snapshot.result.clone(), snapshot.near_win.clone());
        TextBoard {
            grid: snapshot.grid.clone(),
            stones: snapshot.stones.clone(),
            forbidden: snapshot.forbidden.clone(),
            signs: snapshot.hints.iter().map(|&point| (point, '?')).collect(),
            numbered: snapshot.line.iter().map(|stone| stone.point.into()).collect(),
            last: snapshot.last,
            line: [notable, snapshot.lit.concat()].concat(),
        }
    }

    /// The message that explains the marks of an allowed area, if there are any.
    pub fn area_legend(snapshot: &Snapshot) -> Option<Key> {
        let is_offer = |point| snapshot.opening.offers().contains(point);
        let signs = signs(snapshot);
        let (_, sign) = signs.iter().find(|(point, _)| !is_offer(point))?;
        Some(if *sign == '*' {
            key!("opening-legend-allowed")
        } else {
            key!("opening-legend-excluded")
        })
    }

    /// Puts square brackets round these points instead.
    pub fn marking(self, line: Vec<Point>) -> TextBoard {
        TextBoard { line, ..self }
    }

    /// Puts signs on empty points.
    pub fn signing(self, signs: Vec<(Point, char)>) -> TextBoard {
        TextBoard { signs, ..self }
    }

    /// Numbers the points of a line of play, from 1.
    pub fn numbering(self, line: &[Move]) -> TextBoard {
        TextBoard { numbered: line.to_vec(), ..self }
    }

    fn cell(&self, point: Point) -> String {
        if let Some(at) = self.numbered.iter().position(|&next| next == point.into()) {
            return format!("{:>2} ", at + 1);
        }
        let stone = self.stones.iter().find(|stone| stone.point == point);
        let mark = match stone.map(|stone| stone.color) {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None if self.forbidden.iter().any(|forbidden| forbidden.point == point) => '!',
            None if let Some(sign) = self.signs.iter().find(|sign| sign.0 == point) => sign.1,
            None if self.grid.stars.contains(&point) => '+',
            None => '.',
        };
        if self.line.contains(&point) {
            format!("[{mark}]")
        } else if self.last == Some(point) {
            format!("({mark})")
        } else {
            format!(" {mark} ")
        }
    }
}

fn signs(snapshot: &Snapshot) -> Vec<(Point, char)> {
    let points = snapshot.settings.rules.size().points();
    let (excluded, allowed): (Vec<_>, Vec<_>) = points.partition(|&it| snapshot.excludes(it));
    let (area, sign) =
        if allowed.len() < excluded.len() { (allowed, '*') } else { (excluded, '#') };
    let offers = snapshot.opening.offers().iter().map(|&point| (point, '?'));
    offers.chain(area.into_iter().map(|point| (point, sign))).collect()
}

fn notable_line(result: Option<GameResult>, near_win: Option<NearWin>) -> Vec<Point> {
    result.map(|result| result.line).or(near_win.map(|line| line.points)).unwrap_or_default()
}

impl fmt::Display for TextBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = || 0..self.grid.width;
        f.write_str("  ")?;
        columns().try_for_each(|column| write!(f, "{:>3}", column_letter(column)))?;
        f.write_str("\n  ")?;
        columns().try_for_each(|column| write!(f, "{:>3}", column + 1))?;
        for row in (0..self.grid.height).rev() {
            let points = columns().filter_map(|column| Point::new(column, row));
            let cells: String = points.map(|point| self.cell(point)).collect();
            write!(f, "\n{:>2} {}", row + 1, cells.trim_end())?;
        }
        Ok(())
    }
}
