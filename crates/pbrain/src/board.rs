//! The manager's board: its coordinates, and stones that have an owner but no colour.

use anyhow::{Context, Result, ensure};
use wuziqi_rules::{Color, Connect, Game, Move, Point, Position, Rule, RuleSet, Size};

use crate::command::{Owner, Pair};

#[derive(Clone)]
pub struct ManagerBoard {
    size: Size,
    /// Yixin-Board writes a point as row, column; every other manager as column, row.
    row_first: bool,
    /// In the order given, which under renju is the order of play.
    stones: Vec<(Point, Owner)>,
}

impl ManagerBoard {
    pub fn new((width, height): Pair, row_first: bool) -> Result<ManagerBoard> {
        let size: Size = format!("{width}x{height}").parse()?;
        RuleSet::new(size, Rule::Freestyle, Connect::default())?;
        Ok(ManagerBoard { size, row_first, stones: Vec::new() })
    }

    pub fn emptied(&self) -> ManagerBoard {
        ManagerBoard { stones: Vec::new(), ..*self }
    }

    /// The same board with these stones alone, whose owners are not settled.
    pub fn with_only(&self, stones: &[Pair]) -> Result<ManagerBoard> {
        let mut board = self.emptied();
        stones.iter().try_for_each(|&pair| board.add(pair, Owner::Opponent))?;
        Ok(board)
    }

    pub fn points(&self) -> Vec<Point> {
        self.stones.iter().map(|stone| stone.0).collect()
    }

    pub fn is_row_first(&self) -> bool {
        self.row_first
    }

    pub fn is_empty(&self) -> bool {
        self.stones.is_empty()
    }

    pub fn point(&self, (first, second): Pair) -> Result<Point> {
        let (x, y) = if self.row_first { (second, first) } else { (first, second) };
        let point = || {
            Point::new(
                x.try_into().ok()?,
                (self.size.height() - 1).checked_sub(y.try_into().ok()?)?,
            )
        };
        point()
            .filter(|&point| self.size.contains(point))
            .with_context(|| format!("{first},{second} is off the {} board", self.size))
    }

    pub fn pair(&self, point: Point) -> Pair {
        let (x, y) = (point.column().into(), (self.size.height() - 1 - point.row()).into());
        if self.row_first { (y, x) } else { (x, y) }
    }

    /// A point as the protocol writes it.
    pub fn name(&self, point: Point) -> String {
        let (first, second) = self.pair(point);
        format!("{first},{second}")
    }

    pub fn add(&mut self, pair: Pair, owner: Owner) -> Result<()> {
        let point = self.point(pair)?;
        ensure!(
            self.stones.iter().all(|stone| stone.0 != point),
            "{} is already taken",
            self.name(point)
        );
        self.stones.push((point, owner));
        Ok(())
    }

    pub fn remove(&mut self, pair: Pair) -> Result<()> {
        let point = self.point(pair)?;
        let at = self.stones.iter().position(|stone| stone.0 == point);
        self.stones
            .remove(at.with_context(|| format!("there is no stone on {}", self.name(point)))?);
        Ok(())
    }

    pub fn rules(&self, rule: Rule) -> Result<RuleSet> {
        Ok(RuleSet::new(self.size, rule, Connect::default())?)
    }

    /// The game with the engine to move.
    pub fn game(&self, rule: Rule) -> Result<Game> {
        let (rules, turn) = (self.rules(rule)?, self.engine_color(rule));
        let stones = self.colored(turn);
        // The engine orders its moves by the last two, so they are replayed where that is possible.
        if let [setup @ .., (own, own_color), (last, last_color)] = &stones[..]
            && (*own_color, *last_color) == (turn, !turn)
            && let Ok(game) = Game::from_position(
                rules,
                &Position::new(setup.to_vec(), turn, vec![Move::from(*own), Move::from(*last)]),
            )
            && game.outcome().is_none()
        {
            return Ok(game);
        }
        Ok(Game::from_position(rules, &Position::new(stones, turn, Vec::new()))?)
    }

    /// The points forbidden to Black, whoever is to move.
    pub fn forbidden(&self, rule: Rule) -> Result<Vec<Point>> {
        let position =
            Position::new(self.colored(self.engine_color(rule)), Color::Black, Vec::new());
        let game = Game::from_position(self.rules(rule)?, &position)?;
        Ok(game.forbidden_points().into_iter().map(|(point, _)| point).collect())
    }

    fn engine_color(&self, rule: Rule) -> Color {
        let own = self.stones.iter().filter(|stone| stone.1 == Owner::Engine).count();
        let is_black = match self.stones.first() {
            Some(&(_, first)) if rule == Rule::Renju => first == Owner::Engine,
            _ => 2 * own >= self.stones.len(),
        };
        if is_black { Color::Black } else { Color::White }
    }

    fn colored(&self, engine: Color) -> Vec<(Point, Color)> {
        self.stones
            .iter()
            .map(|&(point, owner)| (point, if owner == Owner::Engine { engine } else { !engine }))
            .collect()
    }
}
