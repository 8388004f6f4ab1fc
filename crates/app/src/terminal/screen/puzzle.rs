//! Puzzles on the full screen, by keys and mouse.

#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use anyhow::{Context, bail};
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;
use ratatui::style::Style;
use wuziqi_core::drill::{DrillCommand, DrillReport, DrillSnapshot, Standing};
use wuziqi_core::play::Refusal;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::puzzles::Attempt;

use super::app::{Input, SMALLEST_WINDOW, translate};
use super::board::Board;
use super::canvas::{Button, Canvas, Hotspots, button_rows, take_row};
use super::geometry::Scale;
use super::picture::Picture;
use super::raw_terminal::RawTerminal;
use super::theme::Theme;
use super::viewport::{Space, Viewport};
use crate::signals::Signals;
use crate::terminal::puzzle_run::PuzzleRun;

/// In a shorter panel the verdict comes first, so that it is not what is cut off.
const ROWS_FOR_ALL: u16 = 16;

struct PuzzleScreen {
    puzzles: PuzzleRun,
    attempt: Attempt,
    text: Text,
    theme: Theme,
    view: Viewport,
    refusal: Option<Refusal>,
    hotspots: Hotspots<KeyCode>,
}

/// Sets one puzzle after another until the learner leaves.
pub async fn run(puzzles: PuzzleRun, first: Attempt, text: Text) -> anyhow::Result<()> {
    let mut screen = PuzzleScreen::new(puzzles, first, text, Theme::from_environment());
    let mut signals = Signals::listen()?;
    let mut session = RawTerminal::enter().context("cannot take over the terminal")?;
    loop {
        session.terminal.draw(|frame| screen.draw(frame))?;
        tokio::select! {
            event = session.next_event() => {
                let event = event.context("cannot read from the terminal")?;
                if screen.handle(&event).await?.is_break() {
                    screen.attempt.saved().await;
                    return Ok(());
                }
            }
            () = screen.changed() => {}
            () = signals.received() => bail!("stopped by a signal"),
        }
    }
}

impl PuzzleScreen {
    fn new(puzzles: PuzzleRun, attempt: Attempt, text: Text, theme: Theme) -> PuzzleScreen {
        let (view, hotspots) = (viewport(&attempt), Hotspots::new());
        PuzzleScreen { puzzles, attempt, text, theme, view, refusal: None, hotspots }
    }

    /// Breaks when the learner quits.
    async fn handle(&mut self, event: &Event) -> anyhow::Result<ControlFlow<()>> {
        let snapshot = self.attempt.report().snapshot;
        let ControlFlow::Continue(input) = translate(event, &self.hotspots) else {
            return Ok(ControlFlow::Break(()));
        };
        match input {
            Some(Input::Key(KeyCode::Char('q') | KeyCode::Esc)) => {
                return Ok(ControlFlow::Break(()));
            }
            Some(Input::Key(KeyCode::Char('n'))) => self.go_on().await?,
            Some(Input::Key(KeyCode::Enter)) if snapshot.solved => self.go_on().await?,
            Some(Input::Key(key)) => self.press(key, &snapshot),
            Some(Input::Click(cell)) => match self.view.point_at(cell) {
                Some(point) => self.send(DrillCommand::Place { point }),
                None => self.refusal = Some(Refusal::OffBoard),
            },
            Some(Input::Hover(cell)) => drop(self.view.point_at(cell)),
            Some(Input::Wheel(right, down)) => self.view.scroll(right, -down, &snapshot.grid),
            None => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Safe to cancel in `select!`.
    async fn changed(&mut self) {
        self.attempt.changed().await;
        self.refusal = None;
        self.follow();
    }

    async fn go_on(&mut self) -> anyhow::Result<()> {
        self.attempt.saved().await;
        self.attempt = self.puzzles.begin(None, self.text).await?;
        (self.view, self.refusal) = (viewport(&self.attempt), None);
        Ok(())
    }

    fn press(&mut self, key: KeyCode, snapshot: &DrillSnapshot) {
        self.refusal = None;
        match key {
            KeyCode::Char(' ') | KeyCode::Enter => {
                self.send(DrillCommand::Place { point: self.view.cursor });
            }
            KeyCode::Char('u') | KeyCode::Backspace => self.send(DrillCommand::Undo),
            KeyCode::Char('r') => self.send(DrillCommand::Retry),
            KeyCode::Char('h') => self.send(DrillCommand::Hint),
            KeyCode::Char('s') => self.send(DrillCommand::Solution),
            KeyCode::Char('l') => self.text = Text::new(self.text.language().next()),
            _ => self.view.steer(key, &snapshot.grid),
        }
    }

    fn send(&mut self, command: DrillCommand) {
        self.refusal = self.attempt.apply(command).err();
        self.follow();
    }

    /// Takes the cursor to a hint, or to a move made out of sight.
    fn follow(&mut self) {
        let snapshot = self.attempt.report().snapshot;
        let unseen = snapshot.last.filter(|&last| self.view.geometry.position(last).is_none());
        if let Some(point) = snapshot.hints.first().copied().or(unseen) {
            self.view.go_to(point);
        }
    }

    fn draw(&mut self, frame: &mut Frame<'_>) {
        let (mut area, report) = (frame.area(), self.attempt.report());
        let (theme, text, mut hotspots) = (self.theme, self.text, Hotspots::new());
        let mut canvas =
            Canvas { buffer: frame.buffer_mut(), theme, text, hotspots: &mut hotspots };
        if area.width < SMALLEST_WINDOW.width || area.height < SMALLEST_WINDOW.height {
            canvas.paragraph(&mut area, &tr!(text, "screen-too-small"), Style::new());
        } else {
            let keys = keys(&report.snapshot, text);
            let mut rows = button_rows(&keys, area.width - 2);
            rows.truncate(usize::from(area.height) / 4);
            canvas.help(&mut area, &rows);
            match self.view.lay_out(&report.snapshot.grid, area) {
                Space::Beside(mut panel) if panel.height >= ROWS_FOR_ALL => {
                    self.draw_about(&mut canvas, &mut panel);
                    take_row(&mut panel);
                    self.draw_verdict(&mut canvas, &mut panel, &report);
                }
                Space::Beside(mut strip) | Space::Below(mut strip) => {
                    self.draw_verdict(&mut canvas, &mut strip, &report);
                    self.draw_about(&mut canvas, &mut strip);
                }
            }
            let mut picture = Picture::of_drill(&report.snapshot, self.refusal.as_ref());
            if self.view.geometry.scale == Scale::SMALLEST {
                // Numbers of two digits would run into their neighbours.
                picture.unplayed = &picture.unplayed[..picture.unplayed.len().min(9)];
            }
            Board { picture, geometry: self.view.geometry, cursor: self.view.cursor }
                .draw(&mut canvas);
        }
        self.hotspots = hotspots;
    }

    fn draw_about(&self, canvas: &mut Canvas<'_>, area: &mut Rect) {
        let (text, Attempt { puzzle, progress, .. }) = (self.text, &self.attempt);
        let (mut row, dim) = (take_row(area), Style::new().dim());
        canvas.write_right(&mut row, &text.grade(puzzle.grade()), dim);
        canvas.write(&mut row, &text.puzzle_title(puzzle), Style::new().bold());
        canvas.paragraph(area, &text.puzzle_kind(puzzle), Style::new());
        if let Some(source) = &puzzle.source {
            canvas.paragraph(area, &text.puzzle_source(source), dim);
        }
        canvas.paragraph(area, &text.what_wins(puzzle.rules), dim);
        canvas.paragraph(area, &text.own_grade(progress), dim);
        canvas.paragraph(area, &text.tally(progress), dim);
        canvas.paragraph(area, &text.puzzle_rating(progress), dim);
    }

    fn draw_verdict(&self, canvas: &mut Canvas<'_>, area: &mut Rect, report: &DrillReport) {
        let (text, theme, snapshot) = (self.text, self.theme, &report.snapshot);
        let style = match snapshot.standing {
            Standing::Refuted => theme.warning(),
            standing if snapshot.solved || standing == Standing::Proven => theme.accent(),
            _ => Style::new().bold(),
        };
        canvas.paragraph(area, &text.drill_headline(report), style);
        match &self.refusal {
            Some(refusal) => canvas.paragraph(area, &text.refusal(refusal), theme.warning()),
            None => canvas.paragraph(area, &text.drill_remark(report), Style::new()),
        }
        if snapshot.solved {
            canvas.buttons(take_row(area), &[Button::new('n', tr!(text, "puzzle-next")).main()]);
        }
        let schedule = || self.attempt.next_return().map(|next| text.schedule(next));
        if let Some(note) = text.unsaved(self.attempt.unsaved).or_else(schedule) {
            canvas.paragraph(area, &note, Style::new().dim());
        }
    }
}

fn viewport(attempt: &Attempt) -> Viewport {
    Viewport::new(attempt.puzzle.rules.size().center())
}

fn keys(snapshot: &DrillSnapshot, text: Text) -> Vec<Button> {
    let letter = |key, label, is_enabled| Button::new(key, text.get(label)).enabled(is_enabled);
    let (actions, space) = (snapshot.actions, Some(KeyCode::Char(' ')));
    vec![
        Button::named(None, "←↑↓→".into(), tr!(text, "help-move")),
        Button::named(space, tr!(text, "key-space"), tr!(text, "help-place"))
            .enabled(actions.place),
        letter('u', key!("drill-undo"), actions.undo),
        letter('r', key!("drill-retry"), actions.retry),
        letter('h', key!("action-hint"), actions.hint),
        letter('s', key!("drill-solution"), actions.solution),
        letter('n', key!("puzzle-next"), true),
        Button::new('l', text.language().next().name().into()),
        letter('q', key!("help-quit"), true),
    ]
}
