//! The games that the menus offer by name.

use wuziqi_rules::{Connect, OpeningRule, Rule, RuleSet, Size};

/// A well-known game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Gomoku,
    Standard,
    Renju,
    Caro,
    Omok,
    TicTacToe,
    TournamentGomoku,
    TournamentRenju,
}

impl Preset {
    /// Every preset, in menu order.
    pub const ALL: [Preset; 8] = [
        Preset::Gomoku,
        Preset::Standard,
        Preset::Renju,
        Preset::Caro,
        Preset::Omok,
        Preset::TicTacToe,
        Preset::TournamentGomoku,
        Preset::TournamentRenju,
    ];

    /// The preset that is this game. One that names an opening rule comes before one that does not.
    pub fn of(rules: RuleSet, opening: OpeningRule) -> Option<Preset> {
        let fits = |preset: &Preset| {
            preset.rules() == rules && preset.opening().is_none_or(|own| own == opening)
        };
        Preset::ALL.into_iter().rfind(fits)
    }

    /// The preset's name in forms.
    pub fn id(self) -> &'static str {
        match self {
            Preset::Gomoku => "gomoku",
            Preset::Standard => "standard",
            Preset::Renju => "renju",
            Preset::Caro => "caro",
            Preset::Omok => "omok",
            Preset::TicTacToe => "tic-tac-toe",
            Preset::TournamentGomoku => "tournament-gomoku",
            Preset::TournamentRenju => "tournament-renju",
        }
    }

    /// The opening rule, unless the player is free to choose one.
    pub fn opening(self) -> Option<OpeningRule> {
        match self {
            Preset::TicTacToe => Some(OpeningRule::Free),
            Preset::TournamentGomoku => Some(OpeningRule::Swap2),
            Preset::TournamentRenju => Some(OpeningRule::Taraguchi10),
            _ => None,
        }
    }

    pub fn rules(self) -> RuleSet {
        let (side, rule, length) = match self {
            Preset::Gomoku => (15, Rule::Freestyle, 5),
            Preset::Standard | Preset::TournamentGomoku => (15, Rule::Standard, 5),
            Preset::Renju | Preset::TournamentRenju => (15, Rule::Renju, 5),
            Preset::Caro => (15, Rule::Caro, 5),
            Preset::Omok => (15, Rule::Omok, 5),
            Preset::TicTacToe => (3, Rule::Freestyle, 3),
        };
        let rules = || {
            RuleSet::new(Size::new(side, side).ok()?, rule, Connect::new([length; 4]).ok()?).ok()
        };
        rules().expect("every preset is a playable game")
    }
}
