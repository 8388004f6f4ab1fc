//! A position as a black and white diagram, for a list or for print.

use askama::Template;
use wuziqi_core::board::BoardStyle;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_rules::{Color, Game, Point, RuleSet};

/// In the picture the lines are this far apart, and the coordinates have a row of their own.
const STEP: u32 = 20;

#[derive(Template)]
#[template(path = "sets/figure.html")]
pub struct Figure {
    rules: RuleSet,
    turn: Color,
    stones: Vec<(Point, Color)>,
}

impl Figure {
    pub fn of(game: &Game) -> Figure {
        Figure { rules: game.rules(), turn: game.turn(), stones: game.board().stones().collect() }
    }

    /// "Black to move · Renju".
    pub fn task(&self, text: &Text) -> String {
        let color = text.color(self.turn, BoardStyle::Stones);
        format!("{} · {}", tr!(text, "sets-to-move", color = color), text.game_name(self.rules))
    }

    fn x(&self, column: impl Into<u32>) -> u32 {
        STEP * (column.into() + 1) + STEP / 2 + 2
    }

    fn y(&self, row: impl Into<u32>) -> u32 {
        STEP * (u32::from(self.rules.size().height()) - row.into()) - STEP / 2 + 1
    }

    fn lines(&self) -> String {
        let size = self.rules.size();
        let (left, right, top, bottom) =
            (self.x(0_u8), self.x(size.width() - 1), self.y(size.height() - 1), self.y(0_u8));
        let down = (0..size.width()).map(|column| format!("M{} {top}V{bottom}", self.x(column)));
        down.chain((0..size.height()).map(|row| format!("M{left} {}H{right}", self.y(row))))
            .collect()
    }

    /// Each letter and number, with its place.
    fn coordinates(&self) -> Vec<(String, u32, u32)> {
        let size = self.rules.size();
        let letter =
            |column: u8| if column == b'l' - b'a' { 'ℓ' } else { char::from(b'a' + column) };
        let letters =
            (0..size.width()).map(|it| (letter(it).to_string(), self.x(it), self.y(0_u8) + STEP));
        letters
            .chain((0..size.height()).map(|row| ((row + 1).to_string(), STEP / 2, self.y(row))))
            .collect()
    }

    fn view_box(&self) -> String {
        let size = self.rules.size();
        format!(
            "0 0 {} {}",
            self.x(size.width() - 1) + STEP / 2 + 1,
            self.y(0_u8) + STEP + STEP / 2
        )
    }
}
