//! Draws the menu.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use wuziqi_core::board::BoardStyle;
use wuziqi_core::play::Snapshot;
use wuziqi_core::settings::Preset;
use wuziqi_core::text::{Language, Text};
use wuziqi_core::{key, tr};
use wuziqi_engine::Level;
use wuziqi_rules::{Color, Connect, Direction, OpeningRule, Rule, Size};

use super::canvas::{Button, Canvas, Hotspots, TITLE, button_rows, take_row, width};
use super::menu::{Field, Menu};
use super::theme::Theme;

const WIDTH: u16 = 76;
const LABEL_WIDTH: usize = 10;
/// The rows kept free under the fields, and the height of the longest form.
const FOOTER_ROWS: u16 = 4;
const HEIGHT: u16 = 22;

impl Menu {
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let text = canvas.text;
        let keys = [
            Button::named(None, "↑↓".into(), tr!(text, "help-choose")),
            Button::named(None, "←→".into(), tr!(text, "help-change")),
            Button::new('q', tr!(text, "help-quit")),
        ];
        let rows = button_rows(&keys, area.width);
        canvas.help(&mut area, &rows);
        let mut area = area.centered(Constraint::Length(WIDTH), Constraint::Length(HEIGHT));
        if area.height >= HEIGHT / 2 {
            draw_header(canvas, &mut area);
        }
        if let Some(game) = &self.unfinished {
            draw_unfinished(canvas, &mut area, game);
        }
        self.hotspots = Hotspots::new();
        let fields = self.fields();
        let room = usize::from(area.height.saturating_sub(FOOTER_ROWS + 1).max(1));
        let focus = fields.iter().position(|&field| field == self.focus).unwrap_or(0);
        let is_spaced = 2 * fields.len() <= room;
        for &field in fields.iter().skip((focus + 1).saturating_sub(room)).take(room) {
            self.draw_field(canvas, &mut area, field);
            if is_spaced {
                take_row(&mut area);
            }
        }
        if !is_spaced {
            take_row(&mut area);
        }
        self.draw_footer(canvas, Rect { x: area.x + 2, width: area.width - 2, ..area });
    }

    /// The rule and the start button, or why these choices make no game.
    fn draw_footer(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let (text, dim) = (canvas.text, Style::new().dim());
        match self.settings() {
            Ok(settings) => {
                let start =
                    Button::named(Some(KeyCode::Enter), "Enter".into(), tr!(text, "menu-start"));
                canvas.buttons(take_row(&mut area), &[start.main()]);
                if area.height > FOOTER_ROWS {
                    take_row(&mut area);
                }
                canvas.paragraph(&mut area, &text.rules(settings.rules), Style::new());
                if self.is_rated() && self.unfinished.as_ref().is_some_and(Snapshot::is_at_stake) {
                    canvas.paragraph(
                        &mut area,
                        &tr!(text, "rank-at-stake"),
                        canvas.theme.warning(),
                    );
                }
                if settings.opening != OpeningRule::Free {
                    canvas.paragraph(
                        &mut area,
                        &text.about_opening(settings.opening),
                        Style::new(),
                    );
                }
            }
            Err(error) => {
                canvas.paragraph(&mut area, &text.settings_error(&error), canvas.theme.warning());
            }
        }
        canvas.write(&mut take_row(&mut area), &tr!(text, "menu-browser"), dim);
    }

    /// All of a field's choices side by side if they are few and fit, or else one between arrows.
    /// The games may take two rows.
    fn draw_field(&mut self, canvas: &mut Canvas<'_>, area: &mut Rect, field: Field) {
        let mut row = take_row(area);
        let (text, theme, has_focus) = (canvas.text, canvas.theme, field == self.focus);
        let (chosen, count) = self.selection(field, text);
        canvas.write(&mut row, if has_focus { "▸ " } else { "  " }, theme.accent());
        let label = label(field, text);
        let padding = " ".repeat(LABEL_WIDTH.saturating_sub(width(&label).into()));
        let label_style = if has_focus { Style::new().bold() } else { Style::new() };
        canvas.write(&mut row, &(label + &padding), label_style);

        let chosen_style = if has_focus { theme.button() } else { theme.accent() };
        let name = |choice| self.choice_name(field, choice, text);
        let names: Vec<String> = (0..count).map(name).collect();
        let is_list =
            matches!(field, Field::Game | Field::Opponent | Field::Color | Field::Language)
                && rows_for(&names, row.width) <= 1 + usize::from(field == Field::Game);
        let first_row = row;
        let items = if is_list {
            let item = |(choice, name)| match choice == chosen {
                true if theme == Theme::Monochrome => (choice, format!("[{name}]"), chosen_style),
                true => (choice, format!(" {name} "), chosen_style),
                false => (choice, format!(" {name} "), Style::new().dim()),
            };
            names.iter().enumerate().map(item).collect()
        } else {
            vec![
                ((chosen + count - 1) % count, " ◂ ".to_owned(), Style::new().dim()),
                ((chosen + 1) % count, format!(" {} ", names[chosen]), chosen_style),
                ((chosen + 1) % count, " ▸ ".to_owned(), Style::new().dim()),
            ]
        };
        for (choice, name, style) in items {
            if is_list && width(&name) > row.width {
                row = Rect { x: first_row.x, width: first_row.width, ..take_row(area) };
            }
            self.hotspots.add(canvas.write(&mut row, &name, style), (field, choice));
        }
    }

    fn choice_name(&self, field: Field, choice: usize, text: Text) -> String {
        let style = self.settings().map_or(BoardStyle::Stones, |game| BoardStyle::of(game.rules));
        match field {
            Field::Game => match Preset::ALL.get(choice) {
                Some(&preset) => text.preset(preset),
                None => tr!(text, "preset-custom"),
            },
            Field::Rule => text.rule_name(Rule::ALL[choice]),
            Field::Size => text.size(Size::new(self.width, self.height).unwrap_or_default()),
            Field::Height => (usize::from(Size::MIN_SIDE) + choice).to_string(),
            Field::Connect => Connect::new(self.lengths).unwrap_or_default().to_string(),
            Field::Length(_) => (usize::from(Connect::MIN) + choice).to_string(),
            Field::Opening => text.opening_rule(self.openings()[choice]),
            Field::Color
                if let Some(side) = text.starting_side(Color::ALL[choice], self.opening()) =>
            {
                side
            }
            Field::Opponent => {
                text.get([key!("menu-computer"), key!("menu-friend"), key!("rank-at-mine")][choice])
            }
            Field::Level => text.level(Level::new(choice as u8).unwrap_or(Level::MAX)),
            Field::Color if choice == 0 => {
                tr!(text, "menu-moves-first", color = text.color(Color::Black, style))
            }
            Field::Color => text.color(Color::White, style),
            Field::Clock => text.time_control(self.clocks[choice]),
            Field::Language => Language::ALL[choice].name().to_owned(),
        }
    }
}

/// How many rows of this width a list takes, with a space around each name.
fn rows_for(names: &[String], room: u16) -> usize {
    let place = |(rows, used), name: &String| match width(name) + 2 {
        needed if used + needed > room => (rows + 1, needed),
        needed => (rows, used + needed),
    };
    names.iter().fold((1, 0), place).0
}

fn label(field: Field, text: Text) -> String {
    let (indent, key) = match field {
        Field::Game => ("", key!("menu-game")),
        Field::Rule => ("", key!("menu-rule")),
        Field::Size => ("", key!("menu-size")),
        Field::Height => ("  ", key!("menu-height")),
        Field::Connect => ("", key!("menu-connect")),
        Field::Length(Direction::Across) => ("  ", key!("menu-across")),
        Field::Length(Direction::Up) => ("  ", key!("menu-up")),
        Field::Length(Direction::Rising) => ("  ", key!("menu-rising")),
        Field::Length(Direction::Falling) => ("  ", key!("menu-falling")),
        Field::Opening => ("", key!("opening-label")),
        Field::Opponent => ("", key!("menu-opponent")),
        Field::Level => ("", key!("menu-level")),
        Field::Color => ("", key!("menu-color")),
        Field::Clock => ("", key!("menu-clock")),
        Field::Language => ("", key!("menu-language")),
    };
    format!("{indent}{}", text.get(key))
}

fn draw_unfinished(canvas: &mut Canvas<'_>, area: &mut Rect, game: &Snapshot) {
    let (text, mut row) = (canvas.text, take_row(area));
    canvas.write(&mut row, "  ", Style::new());
    let label = tr!(text, "web-continue", pairing = text.pairing(game));
    canvas.buttons(row, &[Button::new('c', format!("{label} · {}", text.progress(game)))]);
    take_row(area);
}

/// The title, beside a scrap of board with a five and a four on it.
fn draw_header(canvas: &mut Canvas<'_>, area: &mut Rect) {
    let (theme, wood) = (canvas.theme, BoardStyle::Stones);
    let captions = [
        (TITLE.to_owned(), Style::new().bold()),
        (tr!(canvas.text, "menu-tagline"), Style::new().dim()),
    ];
    for ((caption, style), color) in captions.into_iter().zip(Color::ALL) {
        let mut row = take_row(area);
        canvas.write(&mut row, "  ", Style::new());
        let stone = format!(" {}", theme.stone_glyph(color, wood));
        let stones = if color == Color::Black { 5 } else { 4 };
        let line = format!("{:<11}", stone.repeat(stones));
        canvas.write(&mut row, &line, theme.surface(wood).patch(theme.stone(color, wood)));
        canvas.write(&mut row, &format!("  {caption}"), style);
    }
    take_row(area);
}
