//! The games that the menus offer by name.

use wuziqi_rules::{Connect, Rule, RuleSet, Size};

/// A well-known game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Gomoku,
    Standard,
    Renju,
    Caro,
    TicTacToe,
}

impl Preset {
    /// Every preset, in menu order.
    pub const ALL: [Preset; 5] =
        [Preset::Gomoku, Preset::Standard, Preset::Renju, Preset::Caro, Preset::TicTacToe];

    /// The preset's name in forms and message keys.
    pub fn id(self) -> &'static str {
        match self {
            Preset::Gomoku => "gomoku",
            Preset::Standard => "standard",
            Preset::Renju => "renju",
            Preset::Caro => "caro",
            Preset::TicTacToe => "tic-tac-toe",
        }
    }

    pub fn rules(self) -> RuleSet {
        let (side, rule, length) = match self {
            Preset::Gomoku => (15, Rule::Freestyle, 5),
            Preset::Standard => (15, Rule::Standard, 5),
            Preset::Renju => (15, Rule::Renju, 5),
            Preset::Caro => (15, Rule::Caro, 5),
            Preset::TicTacToe => (3, Rule::Freestyle, 3),
        };
        let rules = || {
            RuleSet::new(Size::new(side, side).ok()?, rule, Connect::new([length; 4]).ok()?).ok()
        };
        rules().expect("every preset is a playable game")
    }
}
