//! Drawing that is safe at any window size, and labels that can be clicked.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;
use wuziqi_core::text::Text;

use super::theme::Theme;

pub const TITLE: &str = "五子棋 wuziqi";
const BUTTON_GAP: u16 = 2;

/// One frame being drawn.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub text: Text,
    /// The labels drawn so far that act like a key when clicked.
    pub hotspots: &'a mut Hotspots<KeyCode>,
}

/// Places on the screen, and what a click on each means.
pub struct Hotspots<T>(Vec<(Rect, T)>);

impl<T: Copy> Hotspots<T> {
    pub fn new() -> Hotspots<T> {
        Hotspots(Vec::new())
    }

    pub fn add(&mut self, area: Rect, meaning: T) {
        self.0.push((area, meaning));
    }

    pub fn at(&self, position: Position) -> Option<T> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, meaning)| meaning)
    }
}

/// A key and what it does, as in the help line.
pub struct Button {
    /// The key that a click stands for, if there is just one.
    pub key: Option<KeyCode>,
    key_name: String,
    label: String,
    pub is_enabled: bool,
    is_main: bool,
}

impl Button {
    pub fn new(key: char, label: String) -> Button {
        Button::named(Some(KeyCode::Char(key)), key.to_string(), label)
    }

    pub fn named(key: Option<KeyCode>, key_name: String, label: String) -> Button {
        Button { key, key_name, label, is_enabled: true, is_main: false }
    }

    pub fn enabled(self, is_enabled: bool) -> Button {
        Button { is_enabled, ..self }
    }

    pub fn main(self) -> Button {
        Button { is_main: true, ..self }
    }

    fn width(&self) -> u16 {
        width(&self.key_name) + 1 + width(&self.label) + 2 * u16::from(self.is_main)
    }
}

/// How many cells text takes; a Chinese character takes two.
pub fn width(text: &str) -> u16 {
    text.width() as u16
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    textwrap::wrap(text, usize::from(width.max(2))).into_iter().map(String::from).collect()
}

/// Splits buttons into rows that fit a width.
pub fn button_rows(buttons: &[Button], width: u16) -> Vec<&[Button]> {
    let (mut rows, mut start, mut used) = (Vec::new(), 0, 0);
    for (index, button) in buttons.iter().enumerate() {
        if index > start && used + button.width() > width {
            rows.push(&buttons[start..index]);
            (start, used) = (index, 0);
        }
        used += button.width() + BUTTON_GAP;
    }
    rows.extend((start < buttons.len()).then(|| &buttons[start..]));
    rows
}

pub fn row_width(buttons: &[Button]) -> u16 {
    buttons.iter().map(|button| button.width() + BUTTON_GAP).sum::<u16>().saturating_sub(BUTTON_GAP)
}

/// Cuts the top row off an area; it is empty once the area is used up.
pub fn take_row(area: &mut Rect) -> Rect {
    let row = Rect { height: area.height.min(1), ..*area };
    *area = Rect { y: area.y + row.height, height: area.height - row.height, ..*area };
    row
}

impl Canvas<'_> {
    /// Writes at the left of a row, cuts the used cells off it, and returns them.
    pub fn write(&mut self, row: &mut Rect, text: &str, style: Style) -> Rect {
        let used = Rect { width: width(text).min(row.width), ..*row };
        let visible = used.intersection(self.buffer.area);
        if !visible.is_empty() {
            self.buffer.set_stringn(visible.x, visible.y, text, visible.width.into(), style);
        }
        *row = Rect { x: used.right(), width: row.width - used.width, ..*row };
        used
    }

    /// Writes at the right of a row if there is room, and cuts that and a space off it.
    pub fn write_right(&mut self, row: &mut Rect, text: &str, style: Style) {
        if let Some(rest) = row.width.checked_sub(width(text) + 1) {
            self.write(&mut Rect { x: row.x + rest + 1, width: width(text), ..*row }, text, style);
            row.width = rest;
        }
    }

    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        self.write(&mut Rect::new(x, y, width(text), 1), text, style);
    }

    /// Writes wrapped text at the top of an area, and cuts the used rows off it.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in wrap(text, area.width) {
            self.write(&mut take_row(area), &line, style);
        }
    }

    pub fn buttons(&mut self, mut row: Rect, buttons: &[Button]) {
        for button in buttons {
            let (key_style, label_style, padding) = match (button.is_main, button.is_enabled) {
                (true, _) => (self.theme.button(), self.theme.button().not_bold(), " "),
                (false, true) => (self.theme.accent(), Style::new(), ""),
                (false, false) => (Style::new().dim(), Style::new().dim(), ""),
            };
            let name = self.write(&mut row, &format!("{padding}{}", button.key_name), key_style);
            let label = self.write(&mut row, &format!(" {}{padding}", button.label), label_style);
            if let Some(key) = button.key {
                self.hotspots.add(name.union(label), key);
            }
            self.write(&mut row, &" ".repeat(BUTTON_GAP.into()), Style::new());
        }
    }

    /// Draws rows of buttons, centred, at the bottom of an area and cuts them off it.
    pub fn help(&mut self, area: &mut Rect, rows: &[&[Button]]) {
        let height = area.height.min(rows.len() as u16);
        area.height -= height;
        let widest = rows.iter().map(|row| row_width(row)).max().unwrap_or(0).min(area.width);
        let left = area.x + (area.width - widest) / 2;
        let mut footer = Rect::new(left, area.bottom(), widest, height);
        for row in rows {
            self.buttons(take_row(&mut footer), row);
        }
    }
}
