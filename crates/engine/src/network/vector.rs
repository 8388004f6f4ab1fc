//! The network's unit of arithmetic: 32 numbers, which one AVX-512 instruction handles.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{i16x32, prelude::*};

use super::{CHANNELS, Lanes, Row};

/// Half of the channels, for Black and then for White.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Both(pub [Lanes; 2]);

impl Both {
    #[inline(always)]
    pub fn new<S: Simd>(vector: i16x32<S>) -> Both {
        Both(bytemuck::cast(vector.to_array()))
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        load(simd, &self.0)
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, step: i16x32<S>) {
        *self = Both::new(self.load(step.simd) + step);
    }
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, row: &Row) -> i16x32<S> {
    i16x32::load_array_ref(simd, bytemuck::cast_ref::<_, [i16; CHANNELS]>(row))
}

/// Turns a row for each colour into the two halves of the channels.
#[inline(always)]
pub fn by_halves<S: Simd>(black: i16x32<S>, white: i16x32<S>) -> [i16x32<S>; 2] {
    let (black, white) = (black.split(), white.split());
    [black.0.combine(white.0), black.1.combine(white.1)]
}
