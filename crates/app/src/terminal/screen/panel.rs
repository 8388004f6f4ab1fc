//! The words beside the board: players and clocks, the rule, the status and the moves.

use ratatui::layout::Rect;
use ratatui::style::Style;
use wuziqi_core::play::{Command, Snapshot};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_rules::Color;

use super::app::Intent;
use super::canvas::{Button, Canvas, TITLE, button_rows, take_row, width, wrap};
use super::game::GameScreen;
use crate::terminal::clock_face;

/// A clock with less time left than this is shown as a warning.
const LOW_TIME_MS: u64 = 10_000;
/// Rows kept for the status and what follows it, so that the move log stays still.
const MESSAGE_ROWS: u16 = 5;
/// A panel with fewer rows than this drops its title and spacing.
const ROOMY_HEIGHT: u16 = 17;

pub struct Panel<'a> {
    screen: &'a GameScreen,
    snapshot: &'a Snapshot,
}

impl Panel<'_> {
    pub fn of(screen: &GameScreen) -> Panel<'_> {
        Panel { screen, snapshot: &screen.snapshot }
    }

    /// The full panel, beside the board.
    pub fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        if area.height < ROOMY_HEIGHT {
            return self.draw_strip(canvas, area);
        }
        let (rules, text) = (self.snapshot.settings.rules, canvas.text);
        let mut row = take_row(&mut area);
        canvas.write_right(&mut row, &text.size(rules.size()), Style::new().dim());
        let title = if width(TITLE) <= row.width { TITLE } else { "wuziqi" };
        canvas.write(&mut row, title, Style::new().bold());
        canvas.paragraph(&mut area, &text.what_wins(rules), Style::new().dim());
        self.draw_opening(canvas, &mut area);
        take_row(&mut area);
        self.draw_seats(canvas, &mut area);
        take_row(&mut area);
        let log_top = area.y + MESSAGE_ROWS;
        self.draw_message(canvas, &mut area);
        for _ in area.y..log_top {
            take_row(&mut area);
        }
        self.draw_chat(canvas, &mut area);
        self.draw_moves(canvas, area);
    }

    /// The short form. What matters most comes first, in case rows run out.
    pub fn draw_strip(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        if area.height >= MESSAGE_ROWS {
            self.draw_seats(canvas, &mut area);
        }
        self.draw_message(canvas, &mut area);
        self.draw_chat(canvas, &mut area);
        let rules = canvas.text.rules(self.snapshot.settings.rules);
        canvas.paragraph(&mut area, &rules, Style::new().dim());
        self.draw_opening(canvas, &mut area);
        self.draw_moves(canvas, area);
    }

    fn draw_chat(&self, canvas: &mut Canvas<'_>, area: &mut Rect) {
        if let Some(room) = &self.snapshot.room {
            self.screen.chat.draw(canvas, area, room);
        }
    }

    fn draw_opening(&self, canvas: &mut Canvas<'_>, area: &mut Rect) {
        if let Some(title) = canvas.text.opening_of(self.snapshot) {
            canvas.paragraph(area, &title, Style::new().dim());
        }
    }

    fn draw_seats(&self, canvas: &mut Canvas<'_>, area: &mut Rect) {
        let (snapshot, text, theme) = (self.snapshot, canvas.text, canvas.theme);
        for color in Color::ALL {
            let (seat, mut row) = (snapshot.seat(color), take_row(area));
            let style = if seat.running { Style::new().bold() } else { Style::new() };
            let is_low = seat.left_ms.is_some_and(|left| left < LOW_TIME_MS);
            let clock_style = if is_low { theme.warning() } else { style };
            canvas.write_right(&mut row, &clock_face(seat), clock_style);
            canvas.write(&mut row, if seat.running { "▸" } else { " " }, theme.accent());
            self.draw_stone(canvas, &mut row, color);
            canvas.write(&mut row, &format!(" {}", text.seat_name(snapshot, color)), style);
            let detail = format!(" {}", text.seat_detail(snapshot, color).unwrap_or_default());
            if width(&detail) <= row.width {
                canvas.write(&mut row, &detail, Style::new().dim());
            }
        }
    }

    /// A stone on a piece of the board, which shows on light and dark terminals alike.
    fn draw_stone(&self, canvas: &mut Canvas<'_>, row: &mut Rect, color: Color) {
        let (theme, style) = (canvas.theme, self.snapshot.grid.style);
        let stone = format!(" {} ", theme.stone_glyph(color, style));
        canvas.write(row, &stone, theme.surface(style).patch(theme.stone(color, style)));
    }

    fn draw_message(&self, canvas: &mut Canvas<'_>, area: &mut Rect) {
        let (snapshot, text, theme) = (self.snapshot, canvas.text, canvas.theme);
        let style = if snapshot.result.is_some() { theme.accent() } else { Style::new().bold() };
        let mut row = Rect::default();
        for line in wrap(&text.status(snapshot), area.width) {
            row = take_row(area);
            canvas.write(&mut row, &line, style);
        }
        if snapshot.result.is_none() && !self.screen.is_picking() {
            canvas.write_right(&mut row, &self.screen.view.cursor.to_string(), Style::new().dim());
        }
        // The choices come before their explanation, in case rows run out.
        if self.screen.is_picking() {
            for row in button_rows(&self.screen.pick_buttons(text), area.width) {
                canvas.buttons(take_row(area), row);
            }
        }
        match (self.screen.confirming, &self.screen.refusal, text.remark(snapshot)) {
            _ if let Some(typed) = &self.screen.typed => canvas.paragraph(
                area,
                &tr!(text, "screen-typed-point", point = format!("{typed}_")),
                theme.accent(),
            ),
            (Some(intent), ..) => {
                canvas.paragraph(area, &question(intent, snapshot, text), theme.warning())
            }
            (_, Some(refusal), _) => {
                canvas.paragraph(area, &text.refusal(refusal), theme.warning())
            }
            (.., Some(remark)) => canvas.paragraph(area, &remark, Style::new()),
            _ => {}
        }
        for threat in text.threats(snapshot).iter().filter(|_| self.screen.shows_threats) {
            canvas.paragraph(area, threat, Style::new());
        }
        let mut choices = self.choices(text);
        let can_review = snapshot.result.is_some() && snapshot.game.is_some();
        choices.extend(can_review.then(|| Button::new('v', tr!(text, "review-name"))));
        for row in button_rows(&choices, area.width) {
            canvas.buttons(take_row(area), row);
        }
        if let Some(warning) = text.unsaved(snapshot.unsaved) {
            canvas.paragraph(area, &warning, theme.warning());
        }
    }

    fn choices(&self, text: Text) -> Vec<Button> {
        let button = |key, label| Button::new(key, text.get(label));
        let actions = self.snapshot.actions;
        if self.screen.confirming.is_some() {
            vec![button('y', key!("screen-yes")).main(), button('n', key!("screen-no"))]
        } else if let Some(choices) = self.screen.room_choices(text) {
            choices
        } else if self.snapshot.result.is_some() {
            let mut choices =
                vec![button('y', key!("ask-again")).main(), button('n', key!("action-close"))];
            choices.extend(
                self.snapshot.suggestion.map(|next| Button::new('s', text.try_level(next))),
            );
            choices
        } else if actions.answer_draw {
            vec![button('y', key!("action-accept")).main(), button('n', key!("action-decline"))]
        } else {
            actions.pass.then(|| button('p', key!("action-pass"))).into_iter().collect()
        }
    }

    /// The latest moves that fit, two to a row.
    fn draw_moves(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let (moves, text, dim) = (&self.snapshot.moves, canvas.text, Style::new().dim());
        if area.height < 2 {
            return;
        }
        let rule = format!("{} {}", tr!(text, "screen-moves"), "─".repeat(area.width.into()));
        canvas.write(&mut take_row(&mut area), &rule, dim);
        let hidden = moves.len().div_ceil(2).saturating_sub(area.height.into());
        let numbered: Vec<_> = moves.iter().zip(1_usize..).collect();
        for pair in numbered.chunks(2).skip(hidden) {
            let row = take_row(&mut area);
            for (&(played, number), half) in pair.iter().zip(0..) {
                let width = row.width / 2;
                let mut cell = Rect { x: row.x + half * width, width, ..row };
                let style = if number == moves.len() { Style::new().bold() } else { Style::new() };
                canvas.write(&mut cell, &format!("{number:>3} "), dim);
                canvas.write(&mut cell, &text.move_name(played.played), style);
            }
        }
    }
}

fn question(intent: Intent, snapshot: &Snapshot, text: Text) -> String {
    text.get(match intent {
        Intent::Send(Command::Resign) => key!("ask-resign"),
        Intent::Unrate(_) => key!("rank-ask-aid"),
        Intent::Send(_) if snapshot.is_at_stake() => key!("rank-ask-give-up"),
        Intent::Send(_) => key!("ask-restart"),
        _ if snapshot.room.is_some() => key!("room-ask-leave"),
        _ => key!("ask-leave"),
    })
}
