//! A review as plain lines: the moments on their boards, a graph, and the marked moves.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use wuziqi_core::review::Commentator;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_rules::Color;
use wuziqi_service::review::{EngineFailed, Reviewer};

use super::TextBoard;

const LINE_WIDTH: usize = 78;
const GRAPH_ROWS: usize = 6;
/// A longer game has its graph continued underneath.
const GRAPH_COLUMNS: usize = 70;

/// Works on a review to its end, with a bar on standard error if that is a terminal.
pub async fn review_with_progress(reviewer: &mut Reviewer, text: Text) -> Result<(), EngineFailed> {
    let style =
        ProgressStyle::with_template("{bar:24} {msg}").expect("the template is well formed");
    let bar = ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear);
    while !reviewer.plan().review().is_final() {
        let progress = reviewer.plan().progress();
        bar.set_length(progress.total as u64);
        bar.set_position(progress.done as u64);
        bar.set_message(text.review_stage(reviewer.plan().review()));
        reviewer.advance().await?;
    }
    Ok(())
}

/// The paragraphs of a review, each without a line break at its end.
pub fn review_lines(commentator: Commentator<'_>) -> Vec<String> {
    let review = commentator.review;
    let moments = review.moments(commentator.learner);
    let mut paragraphs: Vec<_> = moments.iter().map(|&ply| moment(commentator, ply)).collect();
    if moments.is_empty() {
        paragraphs.push(commentator.no_moments());
    }
    let plies: Vec<_> = (0..review.moves().len()).collect();
    paragraphs.extend(plies.chunks(GRAPH_COLUMNS).map(|plies| graph(commentator, plies)));
    let marked: Vec<_> = plies.iter().filter_map(|&ply| marked_move(commentator, ply)).collect();
    if !marked.is_empty() {
        paragraphs.push(format!(
            "{}\n{}",
            tr!(commentator.text, "review-marked"),
            marked.join("\n")
        ));
    }
    paragraphs
}

fn moment(commentator: Commentator<'_>, ply: usize) -> String {
    let review = commentator.review;
    let mut lines = vec![commentator.headline(ply)];
    for sentence in commentator.explanation(ply) {
        lines.extend(textwrap::wrap(&sentence, LINE_WIDTH).into_iter().map(String::from));
    }
    if let Some(scene) = review.reasons(ply).first().map(|reason| reason.scene(ply)) {
        let game = review.position(scene.ply);
        let lit = [scene.lit(), scene.holds].concat();
        let diagram = TextBoard::of_game(game).marking(lit).numbering(&scene.line[..scene.shown]);
        lines.push(diagram.to_string());
    }
    lines.join("\n")
}

/// A column for each move, as high as Black's chance after it, with the moves' marks underneath.
fn graph(commentator: Commentator<'_>, plies: &[usize]) -> String {
    let review = commentator.review;
    let height = |ply: usize| (review.chance(ply + 1).unwrap_or(0.0) * GRAPH_ROWS as f64).round();
    let mut lines = vec![commentator.chances_of(Color::Black)];
    for row in (1..=GRAPH_ROWS).rev() {
        let is_labelled = row % (GRAPH_ROWS / 2) == 0;
        let label =
            if is_labelled { format!("{}%", 100 * row / GRAPH_ROWS) } else { String::new() };
        let cells = plies.iter().map(|&ply| if height(ply) >= row as f64 { '#' } else { ' ' });
        lines.push(format!("{label:>4} |{}", cells.collect::<String>()).trim_end().to_owned());
    }
    let axis = plies.iter().map(|&ply| if review.mark(ply).is_some() { '^' } else { '-' });
    lines.push(format!("     +{}", axis.collect::<String>()));
    let numbers = plies.iter().step_by(10).map(|ply| format!("{:<10}", ply + 1));
    lines.push(format!("      {}", numbers.collect::<String>().trim_end()));
    lines.join("\n")
}

fn marked_move(commentator: Commentator<'_>, ply: usize) -> Option<String> {
    let Commentator { text, review, .. } = commentator;
    let mover = review.position(ply).turn();
    let percent = |ply| {
        let black = (review.chance(ply)? * 100.0).round();
        Some(if mover == Color::Black { black } else { 100.0 - black })
    };
    let row = text.with(
        key!("review-marked-move"),
        [
            ("color", commentator.color(mover).into()),
            ("move", text.move_name(review.moves()[ply]).into()),
            ("mark", text.mark(review.mark(ply)?).into()),
            ("before", percent(ply)?.into()),
            ("after", percent(ply + 1)?.into()),
            ("best", text.move_name(review.best(ply)?).into()),
        ],
    );
    Some(format!("{:>4}. {row}", ply + 1))
}
