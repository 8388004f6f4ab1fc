//! Puts a review into words, the same for the page, the terminal and an annotated record.

use fluent_bundle::FluentValue;
use wuziqi_rules::{Color, Foul, Game, Move, Point};

use super::marks::Mark;
use super::win::{Manner, Win, barred_block};
use super::{LessonKind, Reason, Review};
use crate::board::{BoardStyle, Forbidden};
use crate::text::Text;
use crate::threats::{Threat, ThreatKind};
use crate::{key, tr};

/// A longer list of defences is cut to its best.
const NAMED_HOLDS: usize = 4;

/// Speaks of one review.
#[derive(Clone, Copy)]
pub struct Commentator<'a> {
    pub text: Text,
    pub review: &'a Review,
    /// The colour that is addressed as "you".
    pub learner: Option<Color>,
}

impl Text {
    /// "missed win".
    pub fn mark(self, mark: Mark) -> String {
        self.get(match mark {
            Mark::Inaccuracy => key!("review-mark-inaccuracy"),
            Mark::Mistake => key!("review-mark-mistake"),
            Mark::Blunder => key!("review-mark-blunder"),
            Mark::MissedWin => key!("review-mark-missed-win"),
        })
    }

    /// The name of each move of a line from this position. A pass for want of a legal block says so.
    pub fn line(self, game: &Game, line: &[Move]) -> Vec<String> {
        let mut game = game.clone();
        let name = |&next: &Move| {
            let barred = (next == Move::Pass).then(|| barred_block(&game)).flatten();
            let _ = game.replay(next);
            match barred {
                Some((point, _)) => tr!(self, "review-barred-pass", point = name(&point)),
                None => self.move_name(next),
            }
        };
        line.iter().map(name).collect()
    }

    /// What a review that is not final is busy with.
    pub fn review_stage(self, review: &Review) -> String {
        self.get(if review.is_complete() {
            key!("review-deepening")
        } else {
            key!("review-first-pass")
        })
    }
}

impl Commentator<'_> {
    pub fn color(self, color: Color) -> String {
        self.text.color(color, BoardStyle::of(self.review.game().rules()))
    }

    /// "Move 25: you had a forced win".
    pub fn headline(self, ply: usize) -> String {
        let lesson = self.review.lesson(ply).map(|lesson| lesson.kind);
        let key = match (lesson, self.review.mark(ply)) {
            (Some(LessonKind::LastDefence { is_complete: true, .. }), _) => {
                key!("review-title-last-defence")
            }
            (_, Some(Mark::MissedWin)) if self.review.has_overlooked_threat(ply) => {
                key!("review-title-win-to-loss")
            }
            (_, Some(mark)) => match mark {
                Mark::Inaccuracy => key!("review-title-inaccuracy"),
                Mark::Mistake => key!("review-title-mistake"),
                Mark::Blunder => key!("review-title-blunder"),
                Mark::MissedWin => key!("review-title-missed-win"),
            },
            (_, None) if self.review.is_opening(ply) => key!("review-title-opening"),
            (_, None) if self.review.moves()[ply] == Move::Pass => key!("review-title-pass"),
            (_, None) => key!("review-title-move"),
        };
        let mover = self.review.position(ply).turn();
        let (number, played) = (("number", (ply + 1).into()), ("move", self.played(ply).into()));
        self.text.with(key, [number, played, self.who(mover), self.name("color", mover)])
    }

    /// One or two whole sentences.
    pub fn reason(self, ply: usize, reason: &Reason) -> String {
        let (text, mover) = (self.text, self.review.position(ply).turn());
        let played = ("move", self.played(ply).into());
        let say = |key, extra: (&str, FluentValue)| {
            text.with(key, [played.clone(), self.who(mover), self.name("color", mover), extra])
        };
        let plain = |key| say(key, self.name("other", !mover));
        match reason {
            Reason::Opening => plain(key!("review-opening")),
            Reason::Makes(threat) => say(key!("review-makes"), self.a_threat(threat)),
            Reason::Blocks(threat) => say(key!("review-blocks"), self.the_threat(threat)),
            Reason::Unanswered(threat) => say(key!("review-unanswered"), self.the_threat(threat)),
            Reason::CannotBlock { point, foul, .. } => self.trap(*point, foul),
            Reason::Fouled(foul) => {
                say(key!("review-fouled"), ("foul", text.foul(foul.kind()).into()))
            }
            Reason::HadWin(win) if self.review.has_overlooked_threat(ply) => {
                self.join([plain(key!("review-had-win")), self.how(win)])
            }
            Reason::HadWin(win) => self.how(win),
            Reason::CouldFinish(point) => say(key!("review-could-finish"), ("point", name(point))),
            Reason::KeepsWin(_) => plain(key!("review-keeps-win")),
            Reason::AllowsWin(win) => {
                let args = [self.who(win.color), self.name("color", win.color), played];
                self.join([text.with(key!("review-allows-win"), args), self.how(win)])
            }
            Reason::AlreadyLost => plain(key!("review-already-lost")),
            Reason::Drawn => plain(key!("review-drawn")),
            Reason::WinGone { chance } => say(key!("review-win-gone"), percent("chance", *chance)),
            Reason::LastDefence { holds, is_complete } => self.defences(holds, *is_complete),
            Reason::Prefers { line, purpose, chance, achieved } => {
                let odds = [self.who(mover), self.name("color", mover), percent("chance", *chance)];
                let odds = match *achieved > 0.0 {
                    true => {
                        let [who, color, chance] = odds;
                        let after = percent("achieved", *achieved);
                        text.with(key!("review-odds-both"), [who, color, chance, after, played])
                    }
                    false => text.with(key!("review-odds"), odds),
                };
                self.join([self.preference(line[0], purpose.as_deref()), odds])
            }
            Reason::Expects { line, threat } => {
                let reply = ("point", text.move_name(line[0]).into());
                match threat {
                    Some(threat) => {
                        text.with(key!("review-expects-threat"), [reply, self.a_threat(threat)])
                    }
                    None => text.with(key!("review-expects"), [reply]),
                }
            }
        }
    }

    /// All that there is to say about a move, with each proven line after its sentence.
    pub fn explanation(self, ply: usize) -> Vec<String> {
        let mut sentences = Vec::new();
        for reason in self.review.reasons(ply) {
            sentences.push(self.reason(ply, &reason));
            if let Reason::HadWin(win) | Reason::AllowsWin(win) = reason
                && win.line.len() > 1
            {
                let moves = self.text.line(self.review.position(win.ply), &win.line);
                sentences.push(tr!(self.text, "review-line", moves = moves.join(" ")));
            }
        }
        sentences
    }

    /// "Black's chances".
    pub fn chances_of(self, color: Color) -> String {
        self.text.with(key!("review-chances"), [self.name("color", color)])
    }

    /// "Black's chances: 53%".
    pub fn chances_after(self, ply: usize) -> Option<String> {
        let chance = percent("chance", self.review.chance(ply + 1)?);
        Some(self.text.with(key!("review-chances-are"), [self.name("color", Color::Black), chance]))
    }

    /// What stands in for the moments of a game that has none.
    pub fn no_moments(self) -> String {
        let is_empty = self.review.moves().is_empty();
        self.text.get(if is_empty { key!("review-no-moves") } else { key!("review-no-moments") })
    }

    /// Sentences as one paragraph.
    fn join(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(&tr!(self.text, "review-between-sentences"))
    }

    fn how(self, win: &Win) -> String {
        let (text, is_five) =
            (self.text, self.review.game().rules().connect().uniform() == Some(5));
        let first = ("point", text.move_name(win.line[0]).into());
        let start = |key| text.with(key, [first.clone(), self.name("other", !win.color)]);
        let finish = |key, (point, threat): &(Point, Threat)| {
            text.with(key, [("point", name(point)), self.a_threat(threat)])
        };
        let mut sentences = Vec::from_iter(match win.manner {
            Manner::AtOnce => {
                win.finish.as_ref().map(|blow| finish(key!("review-win-at-once"), blow))
            }
            Manner::Fours if is_five => Some(start(key!("review-win-fours"))),
            Manner::Fours | Manner::Threats => Some(start(key!("review-win-threats"))),
            Manner::Block => Some(start(key!("review-win-block"))),
            Manner::Quiet => Some(start(key!("review-win-quiet"))),
        });
        let ending = win.finish.as_ref().filter(|(_, threat)| threat.kind != ThreatKind::Five);
        match &win.trap {
            Some((point, foul)) if win.manner == Manner::AtOnce => {
                sentences.push(self.trap(*point, foul));
            }
            Some((point, foul)) => {
                let block = Forbidden::new(*point, foul);
                sentences.push(text.about_forbidden(key!("review-win-trap"), &block));
            }
            None if win.manner == Manner::AtOnce => {}
            None => sentences.extend(ending.map(|blow| finish(key!("review-win-ending"), blow))),
        }
        self.join(sentences)
    }

    fn trap(self, point: Point, foul: &Foul) -> String {
        self.text.about_forbidden(key!("review-cannot-block"), &Forbidden::new(point, foul))
    }

    fn defences(self, holds: &[Move], is_complete: bool) -> String {
        let points: Vec<_> = holds.iter().filter_map(|hold| hold.point()).collect();
        let is_whole = is_complete && points.len() == holds.len() && points.len() <= NAMED_HOLDS;
        let points = self.text.any_of(&points[..points.len().min(NAMED_HOLDS)]);
        let key = if is_whole { key!("review-last-defence") } else { key!("review-defence") };
        self.text.with(key, [("points", points.into())])
    }

    fn preference(self, best: Move, purpose: Option<&Reason>) -> String {
        let best = ("point", self.text.move_name(best).into());
        match purpose {
            Some(Reason::Makes(threat)) => {
                self.text.with(key!("review-prefers-making"), [best, self.a_threat(threat)])
            }
            Some(Reason::Blocks(threat)) => {
                self.text.with(key!("review-prefers-blocking"), [best, self.the_threat(threat)])
            }
            _ => self.text.with(key!("review-prefers"), [best]),
        }
    }

    fn played(self, ply: usize) -> String {
        self.text.move_name(self.review.moves()[ply])
    }

    fn who(self, color: Color) -> Argument {
        ("who", if self.learner == Some(color) { "you" } else { "other" }.into())
    }

    fn name(self, key: &'static str, color: Color) -> Argument {
        (key, self.color(color).into())
    }

    fn a_threat(self, threat: &Threat) -> Argument {
        ("threat", self.text.a_threat(threat, self.review.game().rules()).into())
    }

    fn the_threat(self, threat: &Threat) -> Argument {
        ("threat", self.text.threat(threat, self.review.game().rules()).into())
    }
}

type Argument = (&'static str, FluentValue<'static>);

fn name(point: &Point) -> FluentValue<'static> {
    point.to_string().into()
}

fn percent(key: &'static str, chance: f64) -> Argument {
    (key, (chance * 100.0).round().into())
}
