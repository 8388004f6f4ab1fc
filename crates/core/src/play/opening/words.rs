//! Puts the steps of an opening into words.

use wuziqi_rules::{Action, Color};

use super::state::{OpeningAct, OpeningStep};
use super::{OpeningArea, OpeningTask};
use crate::board::BoardStyle;
use crate::play::refusal::OpeningRefusal;
use crate::play::snapshot::{Snapshot, Thinking};
use crate::text::Text;

impl Text {
    /// "Player 1" for whoever opened: where colours change hands, they cannot serve as names.
    pub(crate) fn numbered_player(self, snapshot: &Snapshot, color: Color) -> Option<String> {
        snapshot
            .settings
            .opening
            .has_swaps()
            .then(|| self.player_number(snapshot.seat(color).opens))
    }

    pub(crate) fn player_number(self, opens: bool) -> String {
        self.get(if opens { "opening-player-1" } else { "opening-player-2" })
    }

    /// Who acts in a step, and what they do: "Player 2: choose a colour".
    pub(crate) fn opening_status(self, snapshot: &Snapshot) -> Option<String> {
        if snapshot.thinking == Some(Thinking::Stones) {
            return Some(self.get("opening-balancing"));
        }
        let (step, color) = (snapshot.opening.step.as_ref()?, snapshot.turn?);
        let task = self.with(
            &format!("opening-do-{}", task_name(step.task)),
            [
                ("number", (snapshot.moves.len() + 1).into()),
                ("color", self.stone(step.stone, snapshot.grid.style).into()),
                ("offer", (step.offers.len() + 1).into()),
                ("count", step.offer_count.unwrap_or(1).into()),
            ],
        );
        let is_human = |color| snapshot.seat(color).player.is_human();
        let key = match (is_human(color), is_human(!color)) {
            _ if snapshot.room.as_ref().is_some_and(|room| room.you == Some(color)) => {
                "opening-your-turn"
            }
            (false, _) => "opening-thinking",
            (true, false) => "opening-your-turn",
            (true, true) => "opening-turn",
        };
        let who = self.seat_name(snapshot, color);
        Some(self.with(key, [("who", who.into()), ("task", task.into())]))
    }

    /// What was last chosen, and how the step works.
    pub(crate) fn opening_remark(self, snapshot: &Snapshot) -> Option<String> {
        let news = latest_choice(snapshot).and_then(|act| self.opening_act(snapshot, act));
        let sentences = news.into_iter().chain(self.guidance(snapshot));
        sentences.reduce(|first, second| self.sentences(first, second))
    }

    /// How the step works, for somebody who has never met the rule.
    pub fn guidance(self, snapshot: &Snapshot) -> Option<String> {
        let (step, style) = (snapshot.opening.step.as_ref()?, snapshot.grid.style);
        let [black, white] = Color::ALL.map(|color| self.color(color, style));
        let points = step.offers.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let left = if let OpeningTask::Place { left, .. } = step.task { left } else { 0 };
        let say = |key: &str| {
            self.with(
                &format!("opening-how-{key}"),
                [
                    ("black", black.as_str().into()),
                    ("white", white.as_str().into()),
                    ("next", self.color(step.stone, style).into()),
                    ("count", step.offer_count.unwrap_or(1).into()),
                    ("points", points.as_str().into()),
                    ("left", left.into()),
                ],
            )
        };
        Some(match step.task {
            OpeningTask::Place { area, is_proposal, .. } => {
                match purpose(step, is_proposal, left) {
                    Some(key) => self.sentences(self.area(area), say(key)),
                    None => self.area(area),
                }
            }
            OpeningTask::Choose if step.choices.contains(&Action::AddTwo) => say("choose-or-add"),
            OpeningTask::Choose if step.choices.contains(&Action::OfferTen) => {
                say("choose-or-offer")
            }
            OpeningTask::Choose if step.offer_count.is_some() => say("choose-before-offers"),
            task => say(task_name(task)),
        })
    }

    /// What a button says: "Take Black", "3".
    pub fn choice(self, choice: Action, style: BoardStyle) -> String {
        match choice {
            Action::Take(color) => {
                self.with("opening-take", [("color", self.color(color, style).into())])
            }
            Action::AddTwo | Action::OfferTen => self.get(&format!("opening-{choice}")),
            Action::Count(count) => count.to_string(),
            _ => choice.to_string(),
        }
    }

    pub(crate) fn opening_hint(self, snapshot: &Snapshot) -> Option<String> {
        let choice = self.choice(snapshot.opening.step.as_ref()?.hint?, snapshot.grid.style);
        Some(self.with("hint", [("move", choice.into())]))
    }

    /// "Computer took Black." A stone has no sentence here, being a move like any other.
    pub fn opening_act(self, snapshot: &Snapshot, act: OpeningAct) -> Option<String> {
        self.chosen(&self.seat_name(snapshot, act.by), act.action, snapshot.grid.style)
    }

    /// "Computer placed h9 (white).": a stone of a step, which need not be of its own colour.
    pub fn placed(self, snapshot: &Snapshot, act: OpeningAct) -> String {
        let stone = snapshot.stones.iter().find(|stone| Some(stone.point) == act.action.point());
        let color = stone.map(|stone| self.stone(stone.color, snapshot.grid.style));
        self.with(
            "opening-placed",
            [
                ("who", self.seat_name(snapshot, act.by).into()),
                ("color", color.unwrap_or_default().into()),
                ("point", act.action.to_string().into()),
            ],
        )
    }

    /// What a player of this name chose.
    pub(crate) fn chosen(self, who: &str, action: Action, style: BoardStyle) -> Option<String> {
        let (key, what) = match action {
            Action::Take(color) => ("opening-took", self.color(color, style).into()),
            Action::AddTwo => ("opening-added", "".into()),
            Action::OfferTen => ("opening-chose-ten", "".into()),
            Action::Count(count) => ("opening-counted", count.into()),
            Action::Offer(point) => ("opening-offered", point.to_string().into()),
            _ => return None,
        };
        Some(self.with(key, [("who", who.into()), ("what", what)]))
    }

    pub(crate) fn opening_refusal(self, refusal: OpeningRefusal) -> String {
        self.get(match refusal {
            OpeningRefusal::NotInArea { area } => {
                return self.sentences(self.get("opening-not-there"), self.area(area));
            }
            OpeningRefusal::Symmetric { point, offer } => {
                let [point, offer] = [point, offer].map(|point| point.to_string().into());
                return self.with("opening-symmetric", [("point", point), ("offer", offer)]);
            }
            OpeningRefusal::AlreadyOffered => "opening-already-offered",
            OpeningRefusal::NotOffered => "opening-not-offered",
            OpeningRefusal::ChooseFirst => "opening-choose-first",
            OpeningRefusal::NoSuchChoice => "opening-no-such-choice",
            OpeningRefusal::NoPass => "opening-no-pass",
            OpeningRefusal::NotReady => "opening-balancing",
        })
    }

    fn area(self, area: OpeningArea) -> String {
        match area {
            OpeningArea::Within(1) => self.get("opening-area-center"),
            OpeningArea::Within(side) => self.with("opening-area-within", [("side", side.into())]),
            OpeningArea::Outside(side) => {
                self.with("opening-area-outside", [("side", side.into())])
            }
            OpeningArea::Anywhere => self.get("opening-area-anywhere"),
        }
    }

    fn stone(self, color: Color, style: BoardStyle) -> String {
        match style {
            BoardStyle::Stones => self.get(&format!("opening-stone-{color}")),
            BoardStyle::Marks => self.color(color, style),
        }
    }

    pub(crate) fn sentences(self, first: String, second: String) -> String {
        self.with("opening-sentences", [("first", first.into()), ("second", second.into())])
    }
}

fn task_name(task: OpeningTask) -> &'static str {
    match task {
        OpeningTask::Place { .. } => "place",
        OpeningTask::Choose => "choose",
        OpeningTask::Count => "count",
        OpeningTask::Offer => "offer",
        OpeningTask::Keep => "keep",
    }
}

/// The message that says what comes of placing a stone, if anything unusual does.
fn purpose(step: &OpeningStep, is_proposal: bool, left: u8) -> Option<&'static str> {
    match (is_proposal, left) {
        (true, 1) => Some("propose-last"),
        (true, _) => Some("propose"),
        (false, _) => step.offer_count.map(|_| "place-before-offers"),
    }
}

/// The last choice, until the other player has done something since.
fn latest_choice(snapshot: &Snapshot) -> Option<OpeningAct> {
    let log = &snapshot.opening.log;
    let at = log.iter().rposition(|act| act.action.point().is_none())?;
    let stones = |acts: &[OpeningAct]| {
        acts.iter().filter(|act| matches!(act.action, Action::Play(_))).count()
    };
    let first_later_move = stones(log);
    let later_steps = log[at..].iter().map(|act| act.by);
    let mut later = later_steps.chain(snapshot.moves[first_later_move..].iter().map(|it| it.color));
    later.all(|by| by == log[at].by).then_some(log[at])
}
