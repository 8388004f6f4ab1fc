//! The engine's work for one analysis board, kept to the position that is on it.

use std::future;

use wuziqi_engine::{Line, Score, Verdict};
use wuziqi_rules::{Game, Move};

use super::messages::{AdvisedLine, StudyMessage, WinVerdict, alternate};
use crate::api::{BoardStyle, Refusal};
use crate::host::{Advice, Finding, Pool, Stream};
use crate::study::Cursor;
use crate::text::Text;

pub struct EngineWork {
    pool: Pool,
    /// Whether the best moves are wanted. [`follow`](EngineWork::follow) acts on it.
    pub is_on: bool,
    /// The game on the board, unless it cannot go on.
    subject: Option<Game>,
    advice: Option<Stream<Advice>>,
    /// The solver at work. The advice waits meanwhile, or the solver would have to give way to it.
    finding: Option<Stream<Finding>>,
}

impl EngineWork {
    pub fn new(pool: Pool) -> EngineWork {
        EngineWork { pool, is_on: false, subject: None, advice: None, finding: None }
    }

    /// Keeps the work if the position is the same, and otherwise lets it drop and so stop.
    pub fn follow(&mut self, cursor: &Cursor) {
        let (game, flaw) = cursor.game();
        let subject = (flaw.is_none() && game.outcome().is_none()).then_some(game);
        let key = |game: &Game| (game.rules(), game.position().clone());
        if subject.as_ref().map(key) != self.subject.as_ref().map(key) {
            (self.subject, self.advice, self.finding) = (subject, None, None);
        }
        self.advise_if_wanted();
    }

    pub fn find_win(&mut self) -> Result<(), Refusal> {
        let game = self.subject.clone().ok_or(Refusal::GameOver)?;
        self.finding = Some(self.pool.find_win(game, Finding::budget()));
        Ok(())
    }

    /// Waits for the next result. Safe to cancel.
    pub async fn news(&mut self, text: Text) -> StudyMessage {
        let Some(game) = &self.subject else { return future::pending().await };
        let message = tokio::select! {
            advice = Stream::next(&mut self.advice) => advice_message(&advice, game, text),
            finding = Stream::next(&mut self.finding) => {
                self.finding = None;
                finding_message(&finding, game, text)
            }
        };
        self.advise_if_wanted();
        message
    }

    fn advise_if_wanted(&mut self) {
        let wanted = self.subject.as_ref().filter(|_| self.is_on && self.finding.is_none());
        let running = self.advice.take();
        self.advice = wanted.map(|game| running.unwrap_or_else(|| self.pool.advise(game.clone())));
    }
}

fn advice_message(Advice { analysis, is_final }: &Advice, game: &Game, text: Text) -> StudyMessage {
    let describe = |line: &Line| {
        let ends = |key, moves: u32| Some(text.with(key, [("moves", moves.div_ceil(2).into())]));
        AdvisedLine {
            moves: alternate(game.turn(), line.moves().iter().copied()),
            chance: line.score().chance(),
            outlook: match line.score() {
                Score::WinIn(moves) => ends("study-wins-in", moves),
                Score::LossIn(moves) => ends("study-loses-in", moves),
                _ => None,
            },
        }
    };
    let color = text.color(game.turn(), BoardStyle::of(game.rules()));
    let depth = analysis.depth();
    StudyMessage::Advice {
        lines: analysis.lines().iter().map(describe).collect(),
        depth,
        is_final: *is_final,
        summary: text.with("study-chances", [("color", color.into()), ("depth", depth.into())]),
    }
}

fn finding_message(finding: &Finding, game: &Game, text: Text) -> StudyMessage {
    let (verdict, key, line): (_, _, &[Move]) = match finding {
        Finding::Proven(proof) => match proof.verdict() {
            Verdict::Win => (WinVerdict::Win, "study-found-win", proof.line()),
            Verdict::Loss => (WinVerdict::Loss, "study-found-loss", proof.line()),
            _ => (WinVerdict::Draw, "study-found-draw", proof.line()),
        },
        Finding::NoWin => (WinVerdict::NoWin, "study-found-no-win", &[]),
        Finding::NoThreats => (WinVerdict::NoThreats, "study-found-no-threats", &[]),
        Finding::Unknown => (WinVerdict::Unknown, "study-found-nothing", &[]),
    };
    let [color, other] = [game.turn(), !game.turn()]
        .map(|color| text.color(color, BoardStyle::of(game.rules())).into());
    let mut words = text.with(key, [("color", color), ("other", other)]);
    if line.contains(&Move::Pass) {
        words = format!(
            "{words} {}",
            text.with("review-line", [("moves", text.line(game, line).join(" ").into())])
        );
    }
    StudyMessage::Finding { verdict, line: alternate(game.turn(), line.iter().copied()), words }
}
