//! Draws the review: a scene on the board, and beside it the graph and the words.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use wuziqi_core::board::{Forbidden, GameResult, Grid, Stone};
use wuziqi_core::review::{Commentator, Scene};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_rules::Color;

use super::board::Board;
use super::canvas::{Button, Canvas, take_row, wrap};
use super::game_layout::draw_help;
use super::picture::Picture;
use super::review::ReviewScreen;
use super::viewport::Space;

const BARS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const GRAPH_ROWS: u16 = 2;
/// With fewer rows than this the words have the panel to themselves.
const ROWS_FOR_GRAPH: u16 = 16;

impl ReviewScreen {
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let (sentence, scene) = self.scene();
        let grid = Grid::of(self.review().game().rules());
        let chosen = self.played.checked_sub(1).and_then(|ply| self.review().moves()[ply].point());
        self.view.go_to(chosen.unwrap_or(self.view.cursor));
        draw_help(canvas, &mut area, keys(canvas.text), self.shows_all_keys);
        let mut panel = match self.view.lay_out(&grid, area) {
            Space::Beside(panel) => Rect { height: area.bottom() - panel.y, ..panel },
            Space::Below(strip) => strip,
        };
        self.draw_board(canvas, &grid, &scene);

        let commentator =
            Commentator { text: canvas.text, review: self.review(), learner: self.learner };
        if panel.height >= ROWS_FOR_GRAPH {
            self.draw_graph(canvas, &mut panel, commentator);
        }
        self.draw_state(canvas, &mut panel, commentator);
        self.draw_words(canvas, panel, commentator, sentence);
    }

    fn draw_board(&self, canvas: &mut Canvas<'_>, grid: &Grid, scene: &Scene) {
        let game = self.review().position(scene.ply);
        let colors = [game.turn(), !game.turn()].into_iter().cycle();
        let line = scene.line[..scene.shown].iter().zip(colors).zip(1..);
        let unplayed: Vec<_> = line
            .filter_map(|((next, color), at)| {
                Some(Stone { point: next.point()?, color, number: Some(at) })
            })
            .collect();
        let result = GameResult::of(game);
        let picture = Picture {
            grid,
            stones: &Stone::all_of(game),
            unplayed: &unplayed,
            forbidden: &Forbidden::all_of(game),
            last: game.moves().last().and_then(|last| last.point()),
            hints: Vec::new(),
            excluded: Vec::new(),
            offers: &scene.holds,
            threats: Vec::new(),
            warnings: scene.lit(),
            result: result.as_ref(),
        };
        Board { picture, geometry: self.view.geometry, cursor: self.view.cursor }.draw(canvas);
    }

    /// Black's chances as bars, over a row that points at the marked moves and the chosen one.
    fn draw_graph(&self, canvas: &mut Canvas<'_>, area: &mut Rect, commentator: Commentator<'_>) {
        let (review, theme) = (self.review(), canvas.theme);
        let caption = self.played.checked_sub(1).and_then(|ply| commentator.chances_after(ply));
        let caption = caption.unwrap_or_else(|| commentator.chances_of(Color::Black));
        canvas.write(&mut take_row(area), &caption, Style::new().dim());
        let length = review.moves().len();
        let columns = length.min(area.width.into());
        let plies = |column: usize| column * length / columns..(column + 1) * length / columns;
        for row in (0..GRAPH_ROWS).rev() {
            let bar = |column| {
                let height =
                    review.chance(plies(column).end).unwrap_or(0.0) * f64::from(GRAPH_ROWS);
                BARS[((height - f64::from(row)).clamp(0.0, 1.0) * 8.0).round() as usize]
            };
            canvas.write(
                &mut take_row(area),
                &(0..columns).map(bar).collect::<String>(),
                Style::new(),
            );
        }
        let mut row = take_row(area);
        for mut plies in (0..columns).map(plies) {
            let (sign, style) = match plies.contains(&self.played.wrapping_sub(1)) {
                true => ("▲", theme.accent()),
                false if plies.any(|ply| review.mark(ply).is_some()) => ("?", theme.warning()),
                false => ("─", Style::new().dim()),
            };
            canvas.write(&mut row, sign, style);
        }
    }

    /// The progress while there is any, and the deciding moments once they are known.
    fn draw_state(&self, canvas: &mut Canvas<'_>, area: &mut Rect, commentator: Commentator<'_>) {
        let (review, text, dim) = (self.review(), canvas.text, Style::new().dim());
        let moments: Vec<_> =
            review.moments(self.learner).iter().map(|ply| (ply + 1).to_string()).collect();
        if !review.is_final() {
            let progress = self.reviewer.plan().progress();
            let mut row = take_row(area);
            canvas.write_right(&mut row, &format!("{}/{}", progress.done, progress.total), dim);
            canvas.write(&mut row, &text.review_stage(review), dim);
        }
        if !moments.is_empty() {
            let list = format!("{}  {}", tr!(text, "review-moments"), moments.join(" "));
            canvas.paragraph(area, &list, dim);
        } else if review.is_complete() {
            canvas.paragraph(area, &commentator.no_moments(), dim);
        }
    }

    /// The headline and the sentences. If they do not all fit, they start at the one that is drawn.
    fn draw_words(
        &self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        commentator: Commentator<'_>,
        drawn: Option<usize>,
    ) {
        let Some(ply) = self.played.checked_sub(1) else {
            return canvas.paragraph(
                &mut area,
                &tr!(canvas.text, "review-start"),
                Style::new().bold(),
            );
        };
        let (review, theme) = (self.review(), canvas.theme);
        let style = if review.mark(ply).is_some() { theme.warning() } else { Style::new().bold() };
        canvas.paragraph(&mut area, &commentator.headline(ply), style);
        let lines = |reason| wrap(&commentator.reason(ply, reason), area.width.saturating_sub(2));
        let reasons = review.reasons(ply);
        let sentences: Vec<_> = reasons.iter().map(lines).collect();
        let fits = sentences.concat().len() <= area.height.into();
        for (at, lines) in sentences.iter().enumerate().skip(drawn.filter(|_| !fits).unwrap_or(0)) {
            let mut bullet = if Some(at) == drawn { "▸ " } else { "· " };
            for line in lines {
                let mut row = take_row(&mut area);
                canvas.write(&mut row, std::mem::replace(&mut bullet, "  "), theme.accent());
                canvas.write(&mut row, line, Style::new());
            }
        }
    }
}

fn keys(text: Text) -> Vec<Button> {
    vec![
        Button::named(None, "←→".into(), tr!(text, "review-step")),
        Button::new('m', tr!(text, "review-next-moment")),
        Button::new('n', tr!(text, "review-next-mistake")),
        Button::named(
            Some(KeyCode::Char(' ')),
            tr!(text, "key-space"),
            tr!(text, "review-sentence"),
        ),
        Button::named(None, "↑↓".into(), tr!(text, "review-step-line")),
        Button::named(Some(KeyCode::Esc), "Esc".into(), tr!(text, "review-back-to-game")),
        Button::new('l', text.language().next().name().into()),
        Button::new('q', tr!(text, "help-quit")),
    ]
}
