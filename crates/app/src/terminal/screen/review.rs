//! The review on the full screen: what the keys do, and where the reader is.

use ratatui::crossterm::event::KeyCode;
use wuziqi_core::review::{Review, Scene};
use wuziqi_rules::Color;
use wuziqi_service::review::{EngineFailed, Reviewer};

use super::app::{Input, Intent};
use super::viewport::Viewport;

pub struct ReviewScreen {
    pub reviewer: Reviewer,
    pub learner: Option<Color>,
    pub view: Viewport,
    pub shows_all_keys: bool,
    /// The number of the chosen move; 0 for the start.
    pub played: usize,
    /// The sentence that the reader chose to see, and how far they have stepped through its line.
    sentence: Option<usize>,
    shown: Option<usize>,
    /// Until a key is pressed, the screen keeps to the main moment.
    is_led: bool,
}

impl ReviewScreen {
    pub fn new(reviewer: Reviewer, learner: Option<Color>) -> ReviewScreen {
        let game = reviewer.plan().review().game();
        let mut screen = ReviewScreen {
            view: Viewport::new(game.rules().size().center()),
            played: game.moves().len(),
            reviewer,
            learner,
            shows_all_keys: false,
            sentence: None,
            shown: None,
            is_led: true,
        };
        screen.lead();
        screen
    }

    pub fn review(&self) -> &Review {
        self.reviewer.plan().review()
    }

    /// Waits until the review has grown. Safe to cancel in `select!`.
    pub async fn changed(&mut self) -> Result<(), EngineFailed> {
        if self.review().is_final() {
            return std::future::pending().await;
        }
        self.reviewer.advance().await?;
        self.lead();
        Ok(())
    }

    pub fn handle(&mut self, input: Input) -> Option<Intent> {
        let Input::Key(key) = input else { return None };
        let (review, (_, scene)) = (self.review(), self.scene());
        let (length, played) = (review.moves().len(), self.played);
        let marked: Vec<_> = (0..length).filter(|&ply| review.mark(ply).is_some()).collect();
        let next_of = |plies: Vec<usize>| {
            plies.iter().find(|&&ply| ply >= played).or(plies.first()).map_or(played, |ply| ply + 1)
        };
        match key {
            KeyCode::Left => self.seek(played.saturating_sub(1)),
            KeyCode::Right => self.seek(length.min(played + 1)),
            KeyCode::Home => self.seek(0),
            KeyCode::End => self.seek(length),
            KeyCode::Char('m') => self.seek(next_of(review.moments(self.learner))),
            KeyCode::Char('n') => self.seek(next_of(marked)),
            KeyCode::Char(' ') | KeyCode::Tab | KeyCode::Enter => {
                let next = self.scene().0.map_or(0, |sentence| sentence + 1);
                let count = played.checked_sub(1).map_or(0, |ply| review.reasons(ply).len());
                (self.sentence, self.shown) = (next.checked_rem(count), None);
            }
            KeyCode::Down => self.shown = Some((scene.shown + 1) % (scene.line.len() + 1)),
            KeyCode::Up => self.shown = Some(scene.shown.saturating_sub(1)),
            KeyCode::Char('?') => self.shows_all_keys ^= true,
            KeyCode::Esc | KeyCode::Char('v') => return Some(Intent::Review),
            KeyCode::Char('q') => return Some(Intent::Quit),
            _ => {}
        }
        self.is_led = false;
        None
    }

    /// The sentence that is drawn, if any, and its picture.
    pub fn scene(&self) -> (Option<usize>, Scene) {
        let drawn = || {
            let (review, ply) = (self.review(), self.played.checked_sub(1)?);
            let reasons = review.reasons(ply);
            let sentence = self.sentence.or(review.leading(ply, &reasons))?;
            let scene = reasons.get(sentence)?.scene(ply);
            let shown = self.shown.map_or(scene.shown, |shown| shown.min(scene.line.len()));
            Some((Some(sentence), Scene { shown, ..scene }))
        };
        drawn().unwrap_or((None, Scene::at(self.played)))
    }

    fn seek(&mut self, played: usize) {
        (self.played, self.sentence, self.shown) = (played, None, None);
    }

    fn lead(&mut self) {
        if let Some(ply) = self.review().main_moment(self.learner)
            && self.is_led
            && self.review().is_complete()
        {
            self.seek(ply + 1);
        }
    }
}
