//! The engine's decision in each step of an opening.

use std::collections::HashSet;
use std::iter::repeat_with;
use std::ops::RangeInclusive;

use wuziqi_rules::{Action, Area, Color, Contest, Game, Point, Position, RuleSet, Step};

use super::evaluator::{Allowance, OpeningEvaluator, after};
use super::proposals::{actions_since, propose, scatter};

/// How many random positions are compared, and how many if each needs several fifth moves weighed.
const CANDIDATES: usize = 64;
const COSTLY_CANDIDATES: usize = 16;
/// Only a few of renju's 26 openings are compared, or the same two would be chosen every time.
const RENJU_CANDIDATES: usize = 6;
/// More offers than this are never named, even where the rule allows it.
const MAX_OFFERS: usize = 8;
/// A position that scores less than this for either colour is too even to pick from.
const TOO_CLOSE: i32 = 10;
/// With fewer stones the colours are not worth weighing: later swaps will settle them.
const STONES_TO_WEIGH: usize = 3;
const BALANCED_STONES: RangeInclusive<usize> = 3..=6;

impl OpeningEvaluator<'_> {
    pub fn decide(&mut self, contest: &Contest, step: Step, allowance: &Allowance) -> Vec<Action> {
        match step {
            Step::Place { is_proposal: true, .. } | Step::Count => {
                self.even_turn(contest, allowance)
            }
            Step::Choose => vec![self.pick_color(contest, allowance)],
            Step::Offer => self.best_offers(contest, allowance),
            Step::Keep => {
                self.worst_offer(contest, allowance).into_iter().map(Action::from).collect()
            }
            _ => self.best_stone(contest, allowance).into_iter().map(Action::from).collect(),
        }
    }

    /// Set-up stones that favour neither colour.
    pub fn even_position(&mut self, rules: RuleSet, allowance: &Allowance) -> Position {
        let fits = |game: &Game| {
            BALANCED_STONES.contains(&game.board().stone_count()) && game.outcome().is_none()
        };
        let scattered = repeat_with(|| scatter(rules, &mut self.random)).take(4 * CANDIDATES);
        let candidates = scattered.filter(fits).take(CANDIDATES).collect();
        let game = self.select(candidates, allowance, |evaluator, game, allowance| {
            evaluator.score(game, allowance).abs()
        });
        game.map_or_else(Position::default, |game| {
            Position::new(game.board().stones().collect(), game.turn(), Vec::new())
        })
    }

    /// The stones, and the number of offers if one is due, that leave the opponent nothing to
    /// gain by picking a colour.
    fn even_turn(&mut self, contest: &Contest, allowance: &Allowance) -> Vec<Action> {
        let sample = propose(contest, &mut self.random);
        if sample.game().board().stone_count() < STONES_TO_WEIGH {
            return actions_since(contest, &sample);
        }
        let counts = offer_counts(&sample);
        let proposals = self.proposals(contest, &sample, allowance);
        let candidates = proposals.into_iter().map(|proposal| (proposal, 1)).collect();
        let chosen =
            self.select(candidates, allowance, |evaluator, (proposal, count), allowance| {
                let scores = evaluator.scores_by_offers(proposal.game(), *counts.end(), allowance);
                let costs = counts.clone().map(|count| (scores[count - 1].abs(), count));
                let cost;
                (cost, *count) = costs.min().unwrap_or_default();
                cost
            });
        let (proposal, count) = chosen.unwrap_or((sample, 1));
        let count = (proposal.step() == Some(Step::Count)).then_some(Action::Count(count as u8));
        actions_since(contest, &proposal).into_iter().chain(count).collect()
    }

    /// Different ways to place the stones that are due, of which `sample` is one.
    fn proposals(
        &mut self,
        contest: &Contest,
        sample: &Contest,
        allowance: &Allowance,
    ) -> Vec<Contest> {
        let stones = |contest: &Contest| contest.game().board().stone_count();
        let (mut proposals, mut wanted) = (Vec::new(), CANDIDATES);
        if *offer_counts(sample).end() > 1 {
            wanted = COSTLY_CANDIDATES;
        }
        if stones(sample) == STONES_TO_WEIGH && is_renju_opening(contest) {
            wanted = RENJU_CANDIDATES;
        } else if stones(sample) == stones(contest) + 1 {
            // Random stones alone would seldom include the one defence of a lopsided position.
            let allows = |point: Point| contest.check(point.into()).is_ok();
            let best =
                self.rank(contest.game(), wanted / 4, false, allows, &self.part(allowance, 8));
            proposals.extend(best.into_iter().filter_map(|(point, _)| {
                let mut proposal = contest.clone();
                proposal.act(point.into()).ok().map(|()| proposal)
            }));
        }
        proposals.extend(repeat_with(|| propose(contest, &mut self.random)).take(2 * wanted));
        let mut seen = HashSet::new();
        proposals.retain(|proposal| seen.insert(proposal.game().board().clone()));
        proposals.truncate(wanted);
        proposals
    }

    fn pick_color(&mut self, contest: &Contest, allowance: &Allowance) -> Action {
        let (game, choices) = (contest.game(), contest.choices());
        if game.board().stone_count() < STONES_TO_WEIGH {
            return Action::Take(if self.random.bool() { Color::Black } else { Color::White });
        }
        let may_offer_ten = choices.contains(&Action::OfferTen);
        let offers = contest.offer_count().map_or(1, usize::from);
        let scores =
            self.scores_by_offers(game, if may_offer_ten { 10 } else { offers }, allowance);
        let error = self.error();
        match scores[offers - 1] + error {
            _ if may_offer_ten && scores[9] + error > 0 => Action::OfferTen,
            score if score.abs() < TOO_CLOSE && choices.contains(&Action::AddTwo) => Action::AddTwo,
            1.. => Action::Take(Color::Black),
            _ => Action::Take(Color::White),
        }
    }

    /// The best stone for its colour, bearing in mind any offers that are to follow.
    fn best_stone(&mut self, contest: &Contest, allowance: &Allowance) -> Option<Point> {
        let allows = |point: Point| contest.check(point.into()).is_ok();
        let game = contest.game();
        let offers = contest.offer_count().map_or(1, usize::from);
        if offers > 1 {
            let fourth_moves = self.fourth_moves(game, offers, allowance).into_iter();
            let judged =
                fourth_moves.map(|(point, scores)| (scores[offers - 1] + self.error(), point));
            return judged.min().map(|(_, point)| point);
        }
        let points: Vec<_> = game.board().vacant_points().filter(|&point| allows(point)).collect();
        match points[..] {
            [only] => Some(only),
            _ => self.rank(game, 1, true, allows, allowance).first().map(|best| best.0),
        }
    }

    fn best_offers(&mut self, contest: &Contest, allowance: &Allowance) -> Vec<Action> {
        let missing = contest.offer_count().map_or(1, usize::from) - contest.offers().len();
        let allows = |point| contest.check(Action::Offer(point)).is_ok();
        let best = self.rank(contest.game(), missing, true, allows, allowance);
        // In the order of the board, which does not tell White which is the weakest.
        let mut points: Vec<_> = best.into_iter().map(|(point, _)| point).collect();
        points.sort_unstable();
        points.into_iter().map(Action::Offer).collect()
    }

    fn worst_offer(&mut self, contest: &Contest, allowance: &Allowance) -> Option<Point> {
        match contest.offers()[..] {
            [only] => Some(only),
            _ => self.select(contest.offers(), allowance, |evaluator, point, allowance| {
                evaluator.score(&after(contest.game(), *point), allowance)
            }),
        }
    }
}

/// Whether the stones that are due belong to one of renju's named openings.
fn is_renju_opening(contest: &Contest) -> bool {
    matches!(contest.step(), Some(Step::Place { area: Area::Within(_), .. }))
}

/// The numbers of offers that can follow a proposal: those to choose from, or the one in force.
fn offer_counts(proposal: &Contest) -> RangeInclusive<usize> {
    let settled = proposal.offer_count().map_or(1, usize::from);
    if proposal.step() == Some(Step::Count) { 1..=MAX_OFFERS } else { settled..=settled }
}
