//! Names the shape of a game's first three stones, under any rule and wherever it lies.

use std::collections::HashMap;

use wuziqi_rules::{Game, Point, Position, RenjuOpening};

use crate::settings::Preset;

/// Remembers what it has named, as thousands of games have few beginnings.
#[derive(Default)]
pub struct Openings(HashMap<String, Option<RenjuOpening>>);

impl Openings {
    /// `position` is a main line as text.
    pub fn of(&mut self, position: &str) -> Option<RenjuOpening> {
        let fourth = position.match_indices(char::is_alphabetic).nth(3);
        let start = &position[..fourth.map_or(position.len(), |(at, _)| at)];
        *self.0.entry(start.to_owned()).or_insert_with(|| name(start))
    }
}

/// The names are renju's, so the stones are moved to the middle of its board.
fn name(start: &str) -> Option<RenjuOpening> {
    let (position, mut game) = (start.parse::<Position>().ok()?, Game::new(Preset::Renju.rules()));
    let (first, center) = (position.moves().first()?.point()?, game.rules().size().center());
    for point in position.moves().iter().filter_map(|played| played.point()) {
        let column = (point.column() + center.column()).checked_sub(first.column())?;
        let row = (point.row() + center.row()).checked_sub(first.row())?;
        game.play(Point::new(column, row)?.into()).ok()?;
    }
    RenjuOpening::of(&game)
}
