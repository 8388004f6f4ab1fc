//! The factors that the classical evaluation's weights share while they are fitted.
//!
//! Each weight is fitted as a sum of factors, most of them shared with similar features. A shape
//! combo that the games rarely show then gets the weight that its shapes suggest, rather than
//! noise.

use std::collections::HashMap;

use wuziqi_engine::internals::{
    Feature, MAX_THREAT_COUNT, OFFSET_CLASSES, Pressure, Role, Shape, ShapeCombo, THREATS,
};

const ROLES: [Role; 2] = [Role::Mover, Role::Opponent];
const PRESSURES: [Pressure; 3] = [Pressure::Free, Pressure::FourThree, Pressure::OpenThree];

#[derive(PartialEq, Eq, Hash)]
enum Factor {
    Own(Feature),
    /// Some of a shape combo's shapes, under one pressure or under all.
    Shapes(Role, Option<Pressure>, Vec<Shape>),
    /// A move's offset from a recent stone, with one threat or with any.
    Offset(Role, Option<usize>, usize),
}

/// For each feature that is fitted, its place in the table and the numbers of its factors.
#[derive(Default)]
pub struct Factors {
    pub features: Vec<(usize, Vec<usize>)>,
    numbers: HashMap<Factor, usize>,
}

impl Factors {
    pub fn count(&self) -> usize {
        self.numbers.len()
    }

    fn add(&mut self, feature: Feature, shared: impl IntoIterator<Item = Factor>) {
        let numbers = shared.into_iter().chain([Factor::Own(feature)]).map(|factor| {
            let next = self.numbers.len();
            *self.numbers.entry(factor).or_insert(next)
        });
        self.features.push((feature.index(), numbers.collect()));
    }
}

/// Each shape and each pair of shapes, and all four.
fn parts(role: Role, shapes: [Shape; 4]) -> impl Iterator<Item = Factor> {
    let pairs =
        (0..4).flat_map(move |high| (0..high).map(move |low| vec![shapes[low], shapes[high]]));
    let singles = shapes.into_iter().map(|shape| vec![shape]);
    singles.chain(pairs).chain([shapes.to_vec()]).map(move |part| Factor::Shapes(role, None, part))
}

pub fn of_positions() -> Factors {
    let mut factors = Factors::default();
    for role in ROLES {
        // Cells far from every stone are left at zero, so that the size of the board has no weight.
        for (combo, shapes) in
            ShapeCombo::all_shapes().enumerate().filter(|(_, shapes)| shapes[3] > Shape::OpenOne)
        {
            factors.add(Feature::CellValue { role, combo }, parts(role, shapes));
        }
        for threat in 0..THREATS {
            (0..=MAX_THREAT_COUNT)
                .for_each(|count| factors.add(Feature::ThreatCount { role, threat, count }, []));
        }
    }
    factors
}

pub fn of_moves() -> Factors {
    let mut factors = Factors::default();
    for pressure in PRESSURES {
        for role in ROLES {
            for (combo, shapes) in ShapeCombo::all_shapes().enumerate() {
                let pressed = shapes.map(|shape| Factor::Shapes(role, Some(pressure), vec![shape]));
                factors.add(
                    Feature::MoveCombo { pressure, role, combo },
                    parts(role, shapes).chain(pressed),
                );
            }
            for (threat, offset_class) in (0..THREATS).flat_map(|threat| {
                (0..OFFSET_CLASSES).map(move |offset_class| (threat, offset_class))
            }) {
                let shared =
                    [None, Some(threat)].map(|threat| Factor::Offset(role, threat, offset_class));
                factors.add(Feature::Offset { pressure, role, threat, offset_class }, shared);
            }
        }
        for mover in 0..THREATS {
            (0..THREATS).for_each(|opponent| {
                factors.add(Feature::ThreatPair { pressure, mover, opponent }, [])
            });
        }
    }
    factors
}
