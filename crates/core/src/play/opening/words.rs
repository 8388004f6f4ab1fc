//! Puts the steps of an opening into words.

use wuziqi_rules::{Action, Color};

use super::state::{OpeningAct, OpeningStep};
use super::{OpeningArea, OpeningTask};
use crate::board::BoardStyle;
use crate::play::refusal::OpeningRefusal;
use crate::play::snapshot::{Snapshot, Thinking};
use crate::text::{Key, Text};
use crate::{key, tr};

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
        self.get(if opens { key!("opening-player-1") } else { key!("opening-player-2") })
    }

    /// Who acts in a step, and what they do: "Player 2: choose a colour".
    pub(crate) fn opening_status(self, snapshot: &Snapshot) -> Option<String> {
        if snapshot.thinking == Some(Thinking::Stones) {
            return Some(tr!(self, "opening-balancing"));
        }
        let (step, color) = (snapshot.opening.step.as_ref()?, snapshot.turn?);
        let key = match step.task {
            OpeningTask::Place { .. } => key!("opening-do-place"),
            OpeningTask::Choose => key!("opening-do-choose"),
            OpeningTask::Count => key!("opening-do-count"),
            OpeningTask::Offer => key!("opening-do-offer"),
            OpeningTask::Keep => key!("opening-do-keep"),
        };
        let task = self.with(
            key,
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
                key!("opening-your-turn")
            }
            (false, _) => key!("opening-thinking"),
            (true, false) => key!("opening-your-turn"),
            (true, true) => key!("opening-turn"),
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
        let say = |key| {
            self.with(
                key,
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
            OpeningTask::Choose if step.choices.contains(&Action::AddTwo) => {
                say(key!("opening-how-choose-or-add"))
            }
            OpeningTask::Choose if step.choices.contains(&Action::OfferTen) => {
                say(key!("opening-how-choose-or-offer"))
            }
            OpeningTask::Choose if step.offer_count.is_some() => {
                say(key!("opening-how-choose-before-offers"))
            }
            OpeningTask::Choose => say(key!("opening-how-choose")),
            OpeningTask::Count => say(key!("opening-how-count")),
            OpeningTask::Offer => say(key!("opening-how-offer")),
            OpeningTask::Keep => say(key!("opening-how-keep")),
        })
    }

    /// What a button says: "Take Black", "3".
    pub fn choice(self, choice: Action, style: BoardStyle) -> String {
        match choice {
            Action::Take(color) => {
                tr!(self, "opening-take", color = self.color(color, style))
            }
            Action::AddTwo => tr!(self, "opening-add-two"),
            Action::OfferTen => tr!(self, "opening-offer-ten"),
            Action::Count(count) => count.to_string(),
            _ => choice.to_string(),
        }
    }

    pub(crate) fn opening_hint(self, snapshot: &Snapshot) -> Option<String> {
        let choice = self.choice(snapshot.opening.step.as_ref()?.hint?, snapshot.grid.style);
        Some(self.with(key!("hint"), [("move", choice.into())]))
    }

    /// "Computer took Black." A stone has no sentence here, being a move like any other.
    pub fn opening_act(self, snapshot: &Snapshot, act: OpeningAct) -> Option<String> {
        self.chosen(&self.seat_name(snapshot, act.by), act.action, snapshot.grid.style)
    }

    /// "Computer placed h9 (white).": a stone of a step, which need not be of its own colour.
    pub fn placed(self, snapshot: &Snapshot, act: OpeningAct) -> String {
        let stone = snapshot.stones.iter().find(|stone| Some(stone.point) == act.action.point());
        let color = stone.map(|stone| self.stone(stone.color, snapshot.grid.style));
        tr!(
            self,
            "opening-placed",
            who = self.seat_name(snapshot, act.by),
            color = color.unwrap_or_default(),
            point = act.action.to_string()
        )
    }

    /// What a player of this name chose.
    pub(crate) fn chosen(self, who: &str, action: Action, style: BoardStyle) -> Option<String> {
        let (key, what) = match action {
            Action::Take(color) => (key!("opening-took"), self.color(color, style).into()),
            Action::AddTwo => (key!("opening-added"), "".into()),
            Action::OfferTen => (key!("opening-chose-ten"), "".into()),
            Action::Count(count) => (key!("opening-counted"), count.into()),
            Action::Offer(point) => (key!("opening-offered"), point.to_string().into()),
            _ => return None,
        };
        Some(self.with(key, [("who", who.into()), ("what", what)]))
    }

    pub(crate) fn opening_refusal(self, refusal: OpeningRefusal) -> String {
        self.get(match refusal {
            OpeningRefusal::NotInArea { area } => {
                return self.sentences(tr!(self, "opening-not-there"), self.area(area));
            }
            OpeningRefusal::Symmetric { point, offer } => {
                let [point, offer] = [point, offer].map(|point| point.to_string());
                return tr!(self, "opening-symmetric", point = point, offer = offer);
            }
            OpeningRefusal::AlreadyOffered => key!("opening-already-offered"),
            OpeningRefusal::NotOffered => key!("opening-not-offered"),
            OpeningRefusal::ChooseFirst => key!("opening-choose-first"),
            OpeningRefusal::NoSuchChoice => key!("opening-no-such-choice"),
            OpeningRefusal::NoPass => key!("opening-no-pass"),
            OpeningRefusal::NotReady => key!("opening-balancing"),
        })
    }

    fn area(self, area: OpeningArea) -> String {
        match area {
            OpeningArea::Within(1) => tr!(self, "opening-area-center"),
            OpeningArea::Within(side) => tr!(self, "opening-area-within", side = side),
            OpeningArea::Outside(side) => {
                tr!(self, "opening-area-outside", side = side)
            }
            OpeningArea::Anywhere => tr!(self, "opening-area-anywhere"),
        }
    }

    fn stone(self, color: Color, style: BoardStyle) -> String {
        match style {
            BoardStyle::Stones if color == Color::Black => tr!(self, "opening-stone-black"),
            BoardStyle::Stones => tr!(self, "opening-stone-white"),
            BoardStyle::Marks => self.color(color, style),
        }
    }

    pub(crate) fn sentences(self, first: String, second: String) -> String {
        tr!(self, "opening-sentences", first = first, second = second)
    }
}

/// The message that says what comes of placing a stone, if anything unusual does.
fn purpose(step: &OpeningStep, is_proposal: bool, left: u8) -> Option<Key> {
    match (is_proposal, left) {
        (true, 1) => Some(key!("opening-how-propose-last")),
        (true, _) => Some(key!("opening-how-propose")),
        (false, _) => step.offer_count.map(|_| key!("opening-how-place-before-offers")),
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
