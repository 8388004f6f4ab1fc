//! A table as a record, and a record as a table. The times of the moves give the clocks.

use std::time::Duration;

use web_time::Instant;
use wuziqi_record::{self as record, NodeId, Record};
use wuziqi_rules::{Action, ByColor, Color, Game, OpeningRule, Side};

use super::{LiveGame, TableFlags};
use crate::board::{Ending, GameResult};
use crate::settings::{Player, Settings, TimeControl, computer_name, level_of};

/// The ends that the board does not show.
const DECISIONS: [(Ending, record::Ending); 4] = [
    (Ending::Resignation, record::Ending::Resignation),
    (Ending::Timeout, record::Ending::Timeout),
    (Ending::Abandonment, record::Ending::Forfeit),
    (Ending::Agreement, record::Ending::Agreement),
];

impl LiveGame {
    /// The game so far. The moves that the table started from have no times.
    pub fn record(&self) -> Record {
        let mut record = Record::from_contest(&self.contest);
        let (moves, choices): (Vec<_>, Vec<_>) =
            self.history.timed_moves().partition(|(action, _)| matches!(action, Action::Play(_)));
        let nodes: Vec<_> = record.tree().main_line().skip(self.start.moves().len()).collect();
        for (node, (_, time)) in nodes.into_iter().zip(moves) {
            record.tree_mut().set_time(node, time);
        }
        let info = record.info_mut();
        for (choice, (_, time)) in info.opening.choices.iter_mut().zip(choices) {
            choice.time = Some(time);
        }
        for color in Color::ALL {
            match self.player(self.seat_of(color)) {
                Player::Computer(level) => {
                    info.players[color].name = computer_name(level);
                    info.players[color].level = Some(level.number());
                }
                engine @ Player::Engine(_) => info.players[color].name = engine.to_string(),
                Player::Human => {}
            }
        }
        self.flags.write(info);
        let clock = self.settings.clock;
        info.clock = clock.map(|clock| record::Clock::new(clock.initial, clock.increment));
        info.result = self.result().map(|GameResult { winner, ending, .. }| {
            let decision = DECISIONS.iter().find(|pair| pair.0 == ending);
            record::GameResult::new(winner, decision.map(|pair| pair.1))
        });
        record
    }

    /// The table that made a record, `turn_time` after its last move; none if no table could have.
    pub fn resume(
        record: &Record,
        turn_time: Duration,
        seed: u64,
        now: Instant,
    ) -> Option<LiveGame> {
        let (info, tree, rules) = (record.info(), record.tree(), record.rules());
        let player = |color| match info.players[color].level {
            Some(number) => level_of(&info.players[color].name, number).map(Player::Computer),
            None if let Ok(engine @ Player::Engine(_)) = info.players[color].name.parse() => {
                Some(engine)
            }
            None => Some(Player::Human),
        };
        // The record names the players by their colours now, and the settings by their first.
        let (opening, opener) = (info.opening.rule, record.contest().ok()?.color_of(Side::Opener));
        let players = ByColor { black: player(opener)?, white: player(!opener)? };
        let clock = info
            .clock
            .map(|clock| TimeControl { initial: clock.initial, increment: clock.increment });
        let is_given = |&node: &NodeId| tree.time(node).is_none();
        let start = tree.main_line().take_while(is_given).last().unwrap_or(NodeId::ROOT);
        let start = Game::from_position(rules, &record.position(start)).ok()?;

        let mut table = LiveGame::at(Settings { rules, opening, players, clock }, start, seed, now);
        table.flags = TableFlags::of(info);
        if opening == OpeningRule::Balanced {
            table.start = Game::new(rules);
        }
        let nodes = tree.main_line().skip_while(is_given);
        let mut moves = nodes.filter_map(|node| Some((tree.played(node)?.into(), tree.time(node))));
        let mut choices = info.opening.choices.iter().map(|it| (it.action, it.time)).peekable();
        while let Some((action, time)) =
            choices.next_if(|next| table.contest.check(next.0).is_ok()).or_else(|| moves.next())
        {
            table.contest.check(action).ok()?;
            table.clocks.charge(table.mover(), time.unwrap_or_default());
            table.make_move(action, now);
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
