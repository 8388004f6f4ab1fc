//! What weights have in common.
//!
//! Each weight is fitted as a sum of factors, most of them shared with similar features. A blend
//! that the games rarely show then gets the weight that its shapes suggest, rather than noise.

use std::collections::HashMap;

use wuziqi_engine::internals::{
    Blend, Feature, MOST_COUNTED, NEARNESSES, Pressure, Role, Shape, THREATS,
};

const ROLES: [Role; 2] = [Role::Mover, Role::Waiter];
const PRESSURES: [Pressure; 3] = [Pressure::Free, Pressure::FourThree, Pressure::OpenThree];

#[derive(PartialEq, Eq, Hash)]
enum Factor {
    Own(Feature),
    /// Some of a blend's shapes, under one pressure or under all.
    Shapes(Role, Option<Pressure>, Vec<Shape>),
    /// How a move lies to a recent stone, with one threat or with any.
    Nearness(Role, Option<usize>, usize),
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
        for (blend, shapes) in
            Blend::all_shapes().enumerate().filter(|(_, shapes)| shapes[3] > Shape::OpenOne)
        {
            factors.add(Feature::Worth { role, blend }, parts(role, shapes));
        }
        for threat in 0..THREATS {
            (0..=MOST_COUNTED)
                .for_each(|count| factors.add(Feature::Count { role, threat, count }, []));
        }
    }
    factors
}

pub fn of_moves() -> Factors {
    let mut factors = Factors::default();
    for pressure in PRESSURES {
        for role in ROLES {
            for (blend, shapes) in Blend::all_shapes().enumerate() {
                let pressed = shapes.map(|shape| Factor::Shapes(role, Some(pressure), vec![shape]));
                factors.add(
                    Feature::Urge { pressure, role, blend },
                    parts(role, shapes).chain(pressed),
                );
            }
            for (threat, nearness) in (0..THREATS)
                .flat_map(|threat| (0..NEARNESSES).map(move |nearness| (threat, nearness)))
            {
                let shared =
                    [None, Some(threat)].map(|threat| Factor::Nearness(role, threat, nearness));
                factors.add(Feature::Near { pressure, role, threat, nearness }, shared);
            }
        }
        for mover in 0..THREATS {
            (0..THREATS)
                .for_each(|waiter| factors.add(Feature::Clash { pressure, mover, waiter }, []));
        }
    }
    factors
}
