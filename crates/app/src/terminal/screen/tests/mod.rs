//! Plays on a simulated screen, finding things on it the way a player does.

mod aids;
mod keys;
mod layout;
mod menu;
mod mouse;
mod opening;
mod review;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Color as Ink;
use wuziqi_core::settings::Settings;
use wuziqi_core::testing::{BEFORE_A_DOUBLE_THREE, settings};
use wuziqi_core::text::{Language, Text};
use wuziqi_service::Service;

use super::app::App;
use super::canvas::width;
use super::theme::Theme;
use crate::terminal::{Options, Start, first_table};

struct Screen {
    app: App,
    terminal: Terminal<TestBackend>,
    has_quit: bool,
}

impl Screen {
    async fn open(settings: Settings, start: Start, theme: Theme) -> Screen {
        Screen::on(Service::in_memory(), settings, start, theme).await
    }

    async fn on(service: Service, settings: Settings, start: Start, theme: Theme) -> Screen {
        let text = Text::new(Language::English);
        let options = Options { settings, plain: false, seed: Some(1), text };
        let table = first_table(&service, start, options).await.unwrap();
        let app = App::new(service, table, options, theme).await;
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut screen = Screen { app, terminal, has_quit: false };
        screen.draw();
        screen
    }

    async fn game(choices: &str) -> Screen {
        Screen::open(settings(choices), Start::Game, Theme::Monochrome).await
    }

    async fn menu() -> Screen {
        Screen::open(Settings::default(), Start::Menu, Theme::Monochrome).await
    }

    fn draw(&mut self) {
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
    }

    fn resize(&mut self, width: u16, height: u16) {
        self.terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        self.draw();
    }

    async fn event(&mut self, event: Event) {
        self.has_quit |= self.app.handle(&event).await.is_break();
        self.draw();
    }

    /// Types keys, with `←↑↓→⌫⏎⎋` for those that have no letter.
    async fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            let code = match key {
                '←' => KeyCode::Left,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '→' => KeyCode::Right,
                '⌫' => KeyCode::Backspace,
                '⏎' => KeyCode::Enter,
                '⎋' => KeyCode::Esc,
                letter => KeyCode::Char(letter),
            };
            self.event(Event::Key(code.into())).await;
        }
    }

    async fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) {
        let modifiers = KeyModifiers::NONE;
        self.event(Event::Mouse(MouseEvent { kind, column, row, modifiers })).await;
    }

    async fn click(&mut self, cell: (u16, u16)) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), cell).await;
    }

    async fn click_on(&mut self, label: &str) {
        self.click(self.find(label)).await;
    }

    async fn click_points(&mut self, names: &str) {
        for name in names.split_whitespace() {
            self.click(self.locate(name)).await;
        }
    }

    async fn wait_for_computer(&mut self) {
        while self.shows("is thinking") || self.shows("Looking for") {
            self.app.changed().await.unwrap();
            self.draw();
        }
    }

    fn buffer(&self) -> &Buffer {
        self.terminal.backend().buffer()
    }

    fn lines(&self) -> Vec<String> {
        let area = self.buffer().area;
        let line = |y| {
            let mut line = String::new();
            while width(&line) < area.width {
                line += self.buffer()[(width(&line), y)].symbol();
            }
            line
        };
        (0..area.height).map(line).collect()
    }

    fn shows(&self, text: &str) -> bool {
        self.lines().iter().any(|line| line.contains(text))
    }

    /// The first cell of some text, which must be on the screen.
    #[track_caller]
    fn find(&self, text: &str) -> (u16, u16) {
        let lines = self.lines();
        let found =
            lines.iter().zip(0..).find_map(|(line, y)| Some((width(&line[..line.find(text)?]), y)));
        found.unwrap_or_else(|| panic!("no {text:?} in\n{}", lines.join("\n")))
    }

    #[track_caller]
    fn expect(&self, text: &str) {
        self.find(text);
    }

    /// The cell of a point, read off the labels of its row and column.
    fn locate(&self, name: &str) -> (u16, u16) {
        let (letter, number) = name.split_at(1);
        let lines = self.lines();
        let is_letters = |line: &&String| {
            let words = line.split_whitespace().filter(|word| word.len() == 1);
            words.collect::<String>().contains("abc")
        };
        let letters = lines.iter().find(is_letters).expect("the column labels show");
        let x = width(&letters[..=letters.find(&format!(" {letter} ")).unwrap()]);
        let y = lines.iter().position(|line| line.split_whitespace().next() == Some(number));
        (x, y.expect("the row shows") as u16)
    }

    /// A point with the cell to either side of it.
    fn around(&self, name: &str) -> String {
        let (x, y) = self.locate(name);
        (x - 1..=x + 1).map(|x| self.buffer()[(x, y)].symbol()).collect()
    }

    fn has_color(&self) -> bool {
        self.buffer().content.iter().any(|cell| (cell.fg, cell.bg) != (Ink::Reset, Ink::Reset))
    }
}
