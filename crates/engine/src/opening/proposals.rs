//! Random placements of stones, from which balanced positions are picked.

use fastrand::Rng;
use wuziqi_rules::{Action, Area, Contest, Game, Point, RuleSet, Size, Step};

use crate::engine::pick_random;

/// Two to eight stones around a random point.
pub fn scatter(rules: RuleSet, random: &mut Rng) -> Game {
    let points = cluster(rules.size(), None, random);
    let mut game = Game::new(rules);
    for point in points.into_iter().take(random.u8(2..=8).into()) {
        if game.play(point.into()).is_err() {
            break;
        }
    }
    game
}

/// The points around a given or random one, in random order.
fn cluster(size: Size, around: Option<Point>, random: &mut Rng) -> Vec<Point> {
    let mut middle = |side: u8| (random.u8(0..side) + random.u8(0..side)).div_ceil(2);
    let drawn = Point::new(middle(size.width()), middle(size.height()));
    let center = around.or(drawn).unwrap_or(size.center());
    let radius = random.u8(2..=4);
    let mut points: Vec<_> =
        size.points().filter(|point| point.distance(center) <= radius).collect();
    random.shuffle(&mut points);
    points
}

/// Places the stones that are due from the actor, close together where the rule allows.
pub fn propose(contest: &Contest, random: &mut Rng) -> Contest {
    let mut proposal = contest.clone();
    let stones: Vec<_> = contest.game().board().stones().map(|stone| stone.0).collect();
    let near = cluster(contest.game().rules().size(), pick_random(&stones, random), random);
    while proposal.actor() == contest.actor()
        && let Some(Step::Place { area, .. }) = proposal.step()
    {
        let is_free = area == Area::Anywhere;
        let mut close = near.iter().map(|&point| Action::from(point)).filter(|_| is_free);
        let action = close.find(|&action| proposal.check(action).is_ok());
        let action = action.or_else(|| pick_random(&legal_actions(&proposal), random));
        if action.is_none_or(|action| proposal.act(action).is_err()) {
            break;
        }
    }
    proposal
}

/// Any legal actions, until the opponent acts or the opening ends.
pub fn random_turn(contest: &Contest, random: &mut Rng) -> Vec<Action> {
    let mut next = contest.clone();
    while next.actor() == contest.actor() && next.step().is_some() {
        if pick_random(&legal_actions(&next), random).is_none_or(|action| next.act(action).is_err())
        {
            break;
        }
    }
    actions_since(contest, &next)
}

/// The actions that lead from one point of an opening to a later one.
pub fn actions_since(earlier: &Contest, later: &Contest) -> Vec<Action> {
    later.opening().skip(earlier.opening().count()).map(|(_, action)| action).collect()
}

fn legal_actions(contest: &Contest) -> Vec<Action> {
    let at_points = contest.game().board().vacant_points().map(|point| contest.action_at(point));
    at_points.filter(|&action| contest.check(action).is_ok()).chain(contest.choices()).collect()
}
