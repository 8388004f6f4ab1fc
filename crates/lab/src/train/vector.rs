//! Arithmetic on short arrays, in a form that the compiler turns into vector instructions.
//!
//! Every sum has a fixed order, so the width of those instructions does not change the result.

use wuziqi_engine::internals::network::{CHANNELS, HALF};

/// A cell's features, or a hidden layer.
pub type Vector = [f32; CHANNELS];
pub const ZERO: Vector = [0.0; CHANNELS];

#[inline(always)]
pub fn zip_with(mut left: Vector, right: &Vector, combine: impl Fn(f32, f32) -> f32) -> Vector {
    for at in 0..CHANNELS {
        left[at] = combine(left[at], right[at]);
    }
    left
}

#[inline(always)]
pub fn add(sum: &mut Vector, other: &Vector) {
    *sum = zip_with(*sum, other, |sum, other| sum + other);
}

#[inline(always)]
pub fn add_scaled(sum: &mut Vector, other: &Vector, factor: f32) {
    *sum = zip_with(*sum, other, |sum, other| sum + other * factor);
}

#[inline(always)]
pub fn total(mut values: Vector) -> f32 {
    for width in [16, 8, 4, 2, 1] {
        for at in 0..width {
            values[at] += values[at + width];
        }
    }
    values[0]
}

#[inline(always)]
pub fn dot(left: &Vector, right: &Vector) -> f32 {
    total(zip_with(*left, right, |left, right| left * right))
}

/// Holds each value between zero and `most`.
#[inline(always)]
pub fn clip(values: Vector, most: f32) -> Vector {
    let raised = zip_with(values, &ZERO, |value, zero| if value > zero { value } else { zero });
    zip_with(raised, &[most; CHANNELS], |value, most| if value < most { value } else { most })
}

/// The backward pass of [`clip`]: keeps the gradients of the values that were not clipped.
#[inline(always)]
pub fn clip_backward(errors: Vector, clipped: &Vector, most: f32) -> Vector {
    zip_with(
        errors,
        clipped,
        |error, value| if (value > 0.0) & (value < most) { error } else { 0.0 },
    )
}

#[inline(always)]
pub fn join(low: &[f32], high: &[f32]) -> Vector {
    let mut joined = ZERO;
    joined[..HALF].copy_from_slice(&low[..HALF]);
    joined[HALF..].copy_from_slice(&high[..HALF]);
    joined
}

/// A fully connected layer, with a row of weights for each input.
#[inline(always)]
pub fn dense(inputs: &[f32], weights: &[Vector], biases: &Vector) -> Vector {
    let mut outputs = *biases;
    for (&input, row) in inputs.iter().zip(weights) {
        add_scaled(&mut outputs, row, input);
    }
    outputs
}

/// Adds to the gradient of a [`dense`] layer's weights, and to the errors of its inputs.
#[inline(always)]
pub fn dense_backward(
    errors: &Vector,
    (inputs, input_errors): (&[f32], &mut [f32]),
    (weights, gradient): (&[Vector], &mut [Vector]),
) {
    for (at, &input) in inputs.iter().enumerate() {
        // A zero comes from a clip, which passes no error on.
        if input != 0.0 {
            add_scaled(&mut gradient[at], errors, input);
            input_errors[at] += dot(&weights[at], errors);
        }
    }
}
