//! Combines the shapes in a cell's four directions into one threat.

use std::sync::LazyLock;

use bytemuck::Contiguous;

use super::{Fouls, Shape};

pub const THREATS: usize = 16;
/// Room for every unordered choice of four shapes, of which there are 3,876.
pub const SHAPE_COMBOS: usize = 1 << 12;

/// The strongest thing that a stone makes. *Plus* means at least an open two in another direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Contiguous)]
#[repr(u8)]
pub enum Threat {
    Dead,
    Nothing,
    OpenTwo,
    ClosedThree,
    DoubleTwo,
    ClosedThreePlus,
    OpenThree,
    OpenThreePlus,
    DoubleThree,
    /// Looks like a foul. A double three may still turn out to be legal.
    MaybeFoul,
    /// The same, with a four. From here up, every threat demands an answer at once.
    MaybeFoulFour,
    Four,
    FourPlus,
    FourThree,
    /// An open four or two fours: no single stone stops it.
    OpenFour,
    Five,
}

impl Threat {
    #[inline]
    pub fn may_be_foul(self) -> bool {
        matches!(self, Threat::MaybeFoul | Threat::MaybeFoulFour)
    }

    /// `shapes` is sorted, strongest last.
    fn of(shapes: [Shape; 4], fouls: Fouls) -> Threat {
        let [.., second, best] = shapes;
        let threes = shapes.iter().filter(|shape| shape.is_open_three()).count();
        let two_fours = second >= Shape::Four || shapes.contains(&Shape::DoubleFour);
        let suspect = match fouls {
            Fouls::None => false,
            Fouls::DoubleThree => threes >= 2,
            Fouls::All => two_fours || threes >= 2 || shapes.contains(&Shape::Overline),
        };
        let plus = second >= Shape::OpenTwo;
        match best {
            Shape::Five => Threat::Five,
            _ if suspect && best >= Shape::Four => Threat::MaybeFoulFour,
            _ if suspect => Threat::MaybeFoul,
            _ if two_fours || best == Shape::OpenFour => Threat::OpenFour,
            Shape::Four if threes > 0 => Threat::FourThree,
            Shape::Four if plus => Threat::FourPlus,
            Shape::Four => Threat::Four,
            _ if threes >= 2 => Threat::DoubleThree,
            _ if threes == 1 && plus => Threat::OpenThreePlus,
            _ if threes == 1 => Threat::OpenThree,
            _ if best.is_closed_three() && plus => Threat::ClosedThreePlus,
            _ if best.is_closed_three() => Threat::ClosedThree,
            _ if plus => Threat::DoubleTwo,
            _ if best.is_open_two() => Threat::OpenTwo,
            Shape::Dead => Threat::Dead,
            _ => Threat::Nothing,
        }
    }
}

/// The unordered combination of a cell's four shapes, and the threat that they make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShapeCombo(u16);

impl ShapeCombo {
    /// The place of these shapes in [`ShapeCombo::all_shapes`], and so in the weight tables.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % SHAPE_COMBOS
    }

    #[inline]
    pub fn threat(self) -> Threat {
        Threat::from_integer((self.0 / SHAPE_COMBOS as u16) as u8).expect("four bits are left")
    }

    /// Whether the stone makes a four or a five.
    #[inline]
    pub fn is_forcing(self) -> bool {
        self.threat() >= Threat::MaybeFoulFour
    }

    /// Every choice of four shapes, each sorted, in the order of their indexes.
    pub fn all_shapes() -> impl Iterator<Item = [Shape; 4]> {
        let up_to = |top: Shape| (0..=top as u16).map(Shape::from_bits);
        up_to(Shape::Five).flat_map(move |d| {
            up_to(d)
                .flat_map(move |c| up_to(c).flat_map(move |b| up_to(b).map(move |a| [a, b, c, d])))
        })
    }
}

type ComboTable = [ShapeCombo; 1 << 16];

pub fn combo_table(fouls: Fouls) -> &'static ComboTable {
    static FREE: LazyLock<Box<ComboTable>> = LazyLock::new(|| build(Fouls::None));
    static OMOK: LazyLock<Box<ComboTable>> = LazyLock::new(|| build(Fouls::DoubleThree));
    static RENJU: LazyLock<Box<ComboTable>> = LazyLock::new(|| build(Fouls::All));
    match fouls {
        Fouls::None => &FREE,
        Fouls::DoubleThree => &OMOK,
        Fouls::All => &RENJU,
    }
}

fn build(fouls: Fouls) -> Box<ComboTable> {
    let pack =
        |shapes: [Shape; 4]| shapes.iter().fold(0, |bits, &shape| bits << 4 | shape as usize);
    let mut table = Box::new([ShapeCombo::default(); 1 << 16]);
    for (index, shapes) in ShapeCombo::all_shapes().enumerate() {
        table[pack(shapes)] =
            ShapeCombo((Threat::of(shapes, fouls) as usize * SHAPE_COMBOS + index) as u16);
    }
    for bits in 0..=u16::MAX {
        let mut shapes = [0, 4, 8, 12].map(|shift| Shape::from_bits(bits >> shift));
        shapes.sort_unstable();
        table[usize::from(bits)] = table[pack(shapes)];
    }
    table
}
