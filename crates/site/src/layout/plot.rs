//! A line through a run of figures, for `plot.html`.

/// A longer run is averaged down to this many points.
const MOST_POINTS: usize = 60;
const WIDTH: f64 = 300.0;
const HEIGHT: f64 = 80.0;

pub struct Plot {
    /// For an SVG polyline in a box of 300 by 80.
    pub points: String,
    /// The figures at the bottom and the top of the box.
    pub low: i32,
    pub high: i32,
}

impl Plot {
    /// The box runs between multiples of `step`. One figure makes no line.
    pub fn of(figures: &[f64], step: f64) -> Option<Plot> {
        let groups = figures.chunks(figures.len().div_ceil(MOST_POINTS).max(1));
        let means: Vec<_> =
            groups.map(|group| group.iter().sum::<f64>() / group.len() as f64).collect();
        let last = means.len().checked_sub(1).filter(|&last| last > 0)? as f64;
        let high = (means.iter().copied().fold(f64::MIN, f64::max) / step).ceil() * step;
        let low = ((means.iter().copied().fold(f64::MAX, f64::min) / step).floor() * step)
            .min(high - step);
        let point = |(at, mean): (usize, &f64)| {
            format!("{:.1},{:.1}", WIDTH * at as f64 / last, HEIGHT * (high - mean) / (high - low))
        };
        let points = means.iter().enumerate().map(point).collect::<Vec<_>>().join(" ");
        Some(Plot { points, low: low as i32, high: high as i32 })
    }
}
