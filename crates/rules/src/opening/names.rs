//! The names of renju's 26 openings.

use super::symmetry::{Offset, SYMMETRIES, coordinates};
use crate::{Game, Rule};

/// Stone 2, from the centre: beside stone 1 in a direct opening, diagonal in an indirect one.
const DIRECT: Offset = (0, 1);
const INDIRECT: Offset = (1, 1);

/// The code, the name, and stones 2 and 3 from the centre.
const OPENINGS: [(&str, &str, [Offset; 2]); 26] = [
    ("D1", "Kansei", [DIRECT, (0, 2)]),
    ("D2", "Keigetsu", [DIRECT, (1, 2)]),
    ("D3", "Sosei", [DIRECT, (2, 2)]),
    ("D4", "Kagetsu", [DIRECT, (1, 1)]),
    ("D5", "Zangetsu", [DIRECT, (2, 1)]),
    ("D6", "Ugetsu", [DIRECT, (1, 0)]),
    ("D7", "Kinsei", [DIRECT, (2, 0)]),
    ("D8", "Shogetsu", [DIRECT, (0, -1)]),
    ("D9", "Kyugetsu", [DIRECT, (1, -1)]),
    ("D10", "Shingetsu", [DIRECT, (2, -1)]),
    ("D11", "Zuisei", [DIRECT, (0, -2)]),
    ("D12", "Sangetsu", [DIRECT, (1, -2)]),
    ("D13", "Yusei", [DIRECT, (2, -2)]),
    ("I1", "Chosei", [INDIRECT, (2, 2)]),
    ("I2", "Kyogetsu", [INDIRECT, (2, 1)]),
    ("I3", "Kosei", [INDIRECT, (2, 0)]),
    ("I4", "Suigetsu", [INDIRECT, (2, -1)]),
    ("I5", "Ryusei", [INDIRECT, (2, -2)]),
    ("I6", "Ungetsu", [INDIRECT, (1, 0)]),
    ("I7", "Hogetsu", [INDIRECT, (1, -1)]),
    ("I8", "Rangetsu", [INDIRECT, (1, -2)]),
    ("I9", "Gingetsu", [INDIRECT, (0, -1)]),
    ("I10", "Myojo", [INDIRECT, (0, -2)]),
    ("I11", "Shagetsu", [INDIRECT, (-1, -1)]),
    ("I12", "Meigetsu", [INDIRECT, (-1, -2)]),
    ("I13", "Suisei", [INDIRECT, (-2, -2)]),
];

/// One of the 26 ways to place renju's first three stones around the centre.
///
/// ```
/// use wuziqi_rules::{Game, RenjuOpening, Rule, RuleSet};
///
/// let renju = RuleSet::new("15".parse()?, Rule::Renju, "5".parse()?)?;
/// let game = Game::from_position(renju, &"h8h9i9".parse()?)?;
/// assert_eq!(RenjuOpening::of(&game).map(RenjuOpening::name), Some("Kagetsu"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RenjuOpening {
    code: &'static str,
    name: &'static str,
}

impl RenjuOpening {
    /// The opening of a renju game, in any rotation or reflection, if it began with one.
    pub fn of(game: &Game) -> Option<RenjuOpening> {
        let center = game.rules().size().center();
        let [first, second, third] = game.moves().first_chunk()?.map(|played| played.point());
        let is_set_up = !game.position().setup().is_empty();
        if game.rules().rule() != Rule::Renju || is_set_up || first != Some(center) {
            return None;
        }
        let origin = coordinates(center);
        let stones = [second?, third?].map(coordinates).map(|(x, y)| (x - origin.0, y - origin.1));
        let is_played = |shape| SYMMETRIES.iter().any(|turn| stones.map(turn) == shape);
        let (code, name, _) = OPENINGS.into_iter().find(|opening| is_played(opening.2))?;
        Some(RenjuOpening { code, name })
    }

    /// `D1` to `D13` for the direct openings, and `I1` to `I13` for the indirect ones.
    pub const fn code(self) -> &'static str {
        self.code
    }

    /// The Japanese name in Latin letters.
    pub const fn name(self) -> &'static str {
        self.name
    }
}
