//! Pairs a round as a matching of greatest weight. As many play as can without meeting twice. Among
//! those pairings, nobody gets a second bye; among those, nobody's colours differ by more than two;
//! and among those, like scores meet and the lowest has the bye.

use std::cmp::Reverse;

use mwmatching::{Matching, SENTINEL};
use wuziqi_rules::Color;

use super::{Board, Event, MAX_ENTRANTS, Round, Standing};

const MOST_COLOR_DIFFERENCE: i32 = 2;
/// The wishes of one pair add up to between 0 and this.
const WISHES: i32 = 4000;
/// The most of those that are for keeping one player from the bye.
const MOST_TO_PLAY: i32 = 416;
/// Each rule outweighs all that come after it, over every board.
const COLOR_RULE: i32 = WISHES * (MAX_ENTRANTS as i32 / 2 + 1);
const BYE_RULE: i32 = COLOR_RULE * (MAX_ENTRANTS as i32 / 2 + 2);

struct Player {
    number: usize,
    halves: i32,
    /// Games as Black, less those as White.
    lead: i32,
    last: Option<Color>,
    has_had_bye: bool,
}

impl Player {
    fn of(standing: &Standing) -> Player {
        let colors = standing.rounds.iter().flatten().filter_map(|it| it.color);
        Player {
            number: standing.number - 1,
            halves: (2.0 * standing.points) as i32,
            lead: colors.clone().map(|color| if color == Color::Black { 1 } else { -1 }).sum(),
            last: colors.clone().next_back(),
            has_had_bye: standing.rounds.iter().flatten().any(|it| it.opponent.is_none()),
        }
    }

    /// The less this is, the more they are owed Black.
    fn claim(&self) -> i32 {
        2 * self.lead + self.last.map_or(0, |last| if last == Color::Black { 1 } else { -1 })
    }
}

/// Pairs some of the entrants. `barred` says of each two whether they must not meet.
pub fn pair(event: &Event, playing: &[usize], barred: &[Vec<bool>]) -> Round {
    let mut players: Vec<_> = event.standings().iter().map(Player::of).collect();
    players.retain(|player| playing.contains(&player.number));
    players.sort_by_key(|player| (Reverse(player.halves), player.number));
    let all = (0..players.len()).flat_map(|one| (one + 1..players.len()).map(move |it| (one, it)));
    let allowed = all.filter(|&(one, other)| !barred[players[one].number][players[other].number]);
    let edges = allowed.map(|(one, other)| (one, other, weight(&players, one, other))).collect();
    let mates = Matching::new(edges).max_cardinality().solve();
    let mut round = Round::default();
    for (place, player) in players.iter().enumerate() {
        match mates.get(place).filter(|&&mate| mate != SENTINEL) {
            None => round.byes.push(player.number),
            Some(&mate) if mate < place => {}
            Some(&mate) => {
                let is_odd = (round.boards.len() + event.rounds.len()) % 2 == 1;
                let mut pair = [player, &players[mate]];
                pair.rotate_left(is_odd.into());
                pair.sort_by_key(|player| (player.lead, player.claim()));
                round.boards.push(Board::new(pair.map(|player| player.number)));
            }
        }
    }
    round
}

/// `one` stands above `other`.
fn weight(players: &[Player], one: usize, other: usize) -> i32 {
    let (high, low) = (&players[one], &players[other]);
    let (black, white) = (high.lead.min(low.lead) + 1, high.lead.max(low.lead) - 1);
    let keeps_colors = black.abs().max(white.abs()) <= MOST_COLOR_DIFFERENCE;
    let byes = i32::from(high.has_had_bye) + i32::from(low.has_had_bye);

    // The bye falls to whoever adds the least by playing.
    let lowest = players.last().map_or(0, |last| last.halves);
    let to_play = |place: usize| {
        100 * (players[place].halves - lowest).min(4) + 16 * i32::from(place + 1 < players.len())
    };
    let gap = (high.halves - low.halves).min(11);
    let owed_the_same = high.claim().signum() * low.claim().signum() > 0;
    // Within a group of equal scores, the top half meets the bottom half.
    let group = players.iter().filter(|player| player.halves == high.halves).count();
    let off_the_fold = (other - one).abs_diff(if gap == 0 { group / 2 } else { 1 }).min(7) as i32;
    let costs = 25 * gap * gap + 12 * i32::from(owed_the_same) + off_the_fold;
    let wishes = WISHES - 2 * MOST_TO_PLAY + to_play(one) + to_play(other) - costs;
    byes * BYE_RULE + i32::from(keeps_colors) * COLOR_RULE + wishes
}
