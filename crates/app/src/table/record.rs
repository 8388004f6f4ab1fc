//! A table as a record, and a record as a table. The times of the moves give the clocks.

use std::time::{Duration, Instant};

use wuziqi_engine::Level;
use wuziqi_record::{self as record, NodeId, Record};
use wuziqi_rules::{ByColor, Color, Game};

use super::Table;
use crate::api::{Ending, GameResult, Player, Settings, TimeControl};

/// The ends that the board does not show.
const DECISIONS: [(Ending, record::Ending); 3] = [
    (Ending::Resignation, record::Ending::Resignation),
    (Ending::Timeout, record::Ending::Timeout),
    (Ending::Agreement, record::Ending::Agreement),
];

impl Table {
    /// The game so far. The moves that the table started from have no times.
    pub fn record(&self) -> Record {
        let mut record = Record::from_position(self.settings.rules, self.start.position());
        let tree = record.tree_mut();
        let mut node = tree.main_line().last().unwrap_or(NodeId::ROOT);
        for (played, time) in self.history.timed_moves() {
            node = tree.add(node, played);
            tree.set_time(node, time);
        }
        let info = record.info_mut();
        for color in Color::ALL {
            if let Player::Computer(level) = self.player(self.seat_of(color)) {
                info.players[color].name = format!("wuziqi level {level}");
                info.players[color].level = Some(level.number());
            }
        }
        let clock = self.settings.clock;
        info.clock = clock.map(|clock| record::Clock::new(clock.initial, clock.increment));
        info.result = self.result().map(|GameResult { winner, ending, .. }| {
            let decision = DECISIONS.iter().find(|pair| pair.0 == ending);
            record::GameResult::new(winner, decision.map(|pair| pair.1))
        });
        record
    }

    /// The table that made a record, `turn_time` after its last move; none if no table could have.
    pub fn resume(record: &Record, turn_time: Duration, seed: u64, now: Instant) -> Option<Table> {
        let (info, tree, rules) = (record.info(), record.tree(), record.rules());
        let player = |color| match info.players[color].level {
            Some(level) => Level::new(level).ok().map(Player::Computer),
            None => Some(Player::Human),
        };
        let players = ByColor { black: player(Color::Black)?, white: player(Color::White)? };
        let clock = info
            .clock
            .map(|clock| TimeControl { initial: clock.initial, increment: clock.increment });
        let is_given = |&node: &NodeId| tree.time(node).is_none();
        let start = tree.main_line().take_while(is_given).last().unwrap_or(NodeId::ROOT);
        let start = Game::from_position(rules, &record.position(start)).ok()?;

        let mut table = Table::at(Settings { rules, players, clock }, start, seed, now);
        for node in tree.main_line().skip_while(is_given) {
            let played = tree.played(node)?;
            table.game.check(played).ok()?;
            table.clocks.charge(table.mover(), tree.time(node).unwrap_or_default());
            table.make_move(played, now);
        }
        table.clocks.charge(table.mover(), turn_time);
        if let Some(result) = info.result
            && let Some(pair) = DECISIONS.iter().find(|pair| Some(pair.1) == result.ending)
        {
            table.decide(result.winner, pair.0, now);
        }
        Some(table)
    }

    /// The time used since the last move.
    pub fn turn_time(&self, now: Instant) -> Duration {
        let seat = self.mover();
        self.clocks.used(seat, now).saturating_sub(self.history.readings().used(seat))
    }
}
