//! Names a position by its stones and turn, whatever the order of moves, rotation or mirror image.
//!
//! Keys are stored in libraries, so the way that they are worked out must never change.

use wuziqi_rules::{Color, Game, Move, Point, Position, RuleSet, Symmetry};

/// The same for every position that differs only by a symmetry of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub u64);

/// A position's Zobrist hash in each orientation. The least is its key, and an orientation that
/// gives that is *canonical*: what is stored about the position is turned that way.
#[derive(Clone, Copy, Debug)]
pub struct Hashes {
    rules: RuleSet,
    turn: Color,
    /// None for a symmetry that the game does not have.
    by_symmetry: [Option<(Symmetry, u64)>; 8],
}

const WHITE_TO_MOVE: u64 = scramble(0);

/// SplitMix64's output for a state.
pub const fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

/// A move as a small number that is never zero.
pub fn number_of(played: Move) -> u16 {
    played.point().map_or(1, |at| 2 + 32 * u16::from(at.column()) + u16::from(at.row()))
}

pub fn move_of(number: u16) -> Option<Move> {
    let Some(point) = number.checked_sub(2) else { return (number == 1).then_some(Move::Pass) };
    Point::new((point / 32).try_into().ok()?, (point % 32) as u8).map(Move::Place)
}

impl Hashes {
    /// Before the position's moves.
    pub fn at_start(rules: RuleSet, position: &Position) -> Hashes {
        let name = format!("{} {} {}", rules.size(), rules.rule(), rules.connect());
        let game = name.bytes().fold(0, |hash, byte| scramble(hash ^ u64::from(byte)));
        let turn = position.first_turn();
        let empty = game ^ (WHITE_TO_MOVE * u64::from(turn == Color::White));
        let mut hashes = Hashes { rules, turn, by_symmetry: [None; 8] };
        Symmetry::all_for(rules).for_each(|it| hashes.by_symmetry[it.index()] = Some((it, empty)));
        position.setup().iter().for_each(|&(point, color)| hashes.add(point, color));
        hashes
    }

    pub fn of(game: &Game) -> Hashes {
        let start = Hashes::at_start(game.rules(), game.position());
        game.moves().iter().fold(start, |hashes, &played| hashes.after(played))
    }

    /// At the start, and after each move.
    pub fn along(rules: RuleSet, position: &Position) -> impl Iterator<Item = Hashes> {
        let mut moves = position.moves().iter();
        let start = Hashes::at_start(rules, position);
        std::iter::successors(Some(start), move |last| Some(last.after(*moves.next()?)))
    }

    pub fn after(mut self, played: Move) -> Hashes {
        played.point().inspect(|&point| self.add(point, self.turn));
        self.by_symmetry.iter_mut().flatten().for_each(|(_, hash)| *hash ^= WHITE_TO_MOVE);
        Hashes { turn: !self.turn, ..self }
    }

    pub fn turn(&self) -> Color {
        self.turn
    }

    pub fn key(&self) -> Key {
        Key(self.all().map(|(_, hash)| hash).min().unwrap_or_default())
    }

    /// What turns this board into the canonical one.
    pub fn to_canonical(&self) -> Symmetry {
        self.giving(self.key().0).next().unwrap_or_default()
    }

    /// What turns this board into another, if they are the same position.
    pub fn turns_into(&self, other: &Hashes) -> impl Iterator<Item = Symmetry> + use<> {
        self.giving(other.all().next().map_or(0, |(_, unturned)| unturned))
    }

    /// A move on the canonical board, the same for all that the position's symmetry makes equal.
    pub fn canonical(&self, played: Move) -> Move {
        let images = self.giving(self.key().0).map(|it| it.played(self.rules.size(), played));
        images.min_by_key(|&image| number_of(image)).unwrap_or(played)
    }

    /// The moves on this board that a canonical one stands for. The first is highest up, and then
    /// furthest right, as openings are drawn.
    pub fn images(&self, canonical: Move) -> Vec<Move> {
        let back = |it: Symmetry| it.inverse().played(self.rules.size(), canonical);
        let mut images: Vec<_> = self.giving(self.key().0).map(back).collect();
        images.sort_by_key(|it| std::cmp::Reverse(it.point().map(|at| (at.row(), at.column()))));
        images.dedup();
        images
    }

    fn all(&self) -> impl Iterator<Item = (Symmetry, u64)> + use<> {
        self.by_symmetry.into_iter().flatten()
    }

    fn giving(&self, wanted: u64) -> impl Iterator<Item = Symmetry> + use<> {
        self.all().filter(move |(_, hash)| *hash == wanted).map(|(symmetry, _)| symmetry)
    }

    fn add(&mut self, point: Point, color: Color) {
        for (symmetry, hash) in self.by_symmetry.iter_mut().flatten() {
            let number = number_of(symmetry.point(self.rules.size(), point).into());
            *hash ^= scramble(2 * u64::from(number) + u64::from(color == Color::White));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(position: &str) -> Key {
        Hashes::of(&Game::from_position(RuleSet::default(), &position.parse().unwrap()).unwrap())
            .key()
    }

    #[test]
    fn a_key_ignores_order_and_orientation_and_never_changes() {
        for same in ["i9h9h8", "h8h9g9", "h8i8i7", "black:h8i9/white:h9/turn:white"] {
            assert_eq!(key(same), key("h8h9i9"));
        }
        assert_ne!(key("black:h8i9/white:h9/turn:black"), key("h8h9i9"));
        assert_eq!(key("h8h9i9"), Key(3_296_979_565_189_955_003));
    }
}
