//! A logarithm in integers, so that every machine searches the same nodes.

pub const LOG_SCALE: i32 = 44;

/// About `LOG_SCALE` times the natural logarithm of a positive number.
#[inline]
pub fn log(number: i32) -> i32 {
    let whole = number.ilog2();
    (32 * whole + ((32 * number as u32) >> whole) - 32) as i32
}
