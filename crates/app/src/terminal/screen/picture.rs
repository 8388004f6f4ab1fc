//! What is drawn on the board, for a game or for a drill.

use wuziqi_core::board::{Forbidden, GameResult, Grid, NearWin, Stone};
use wuziqi_core::drill::DrillSnapshot;
use wuziqi_core::play::{Refusal, Snapshot};
use wuziqi_rules::Point;

pub struct Picture<'a> {
    pub grid: &'a Grid,
    pub stones: &'a [Stone],
    /// A line that is shown and not played.
    pub unplayed: &'a [Stone],
    pub forbidden: &'a [Forbidden],
    pub last: Option<Point>,
    pub hints: Vec<Point>,
    /// The points that an opening's step rules out, and those that it has offered.
    pub excluded: Vec<Point>,
    pub offers: &'a [Point],
    /// The stones of a threat, of a line that does not win, or of a foul that was just refused.
    pub warnings: Vec<Point>,
    /// The stones of open threes and fours, and whether each is the player's own.
    pub threats: Vec<(Point, bool)>,
    pub result: Option<&'a GameResult>,
}

impl<'a> Picture<'a> {
    pub fn of_game(snapshot: &'a Snapshot, refusal: Option<&Refusal>) -> Picture<'a> {
        let points = snapshot.settings.rules.size().points();
        Picture {
            grid: &snapshot.grid,
            stones: &snapshot.stones,
            unplayed: &[],
            forbidden: &snapshot.forbidden,
            last: snapshot.last_point(),
            hints: snapshot.hint.and_then(|hint| hint.point()).into_iter().collect(),
            excluded: points.filter(|&point| snapshot.excludes(point)).collect(),
            offers: snapshot.opening.offers(),
            threats: Vec::new(),
            warnings: faults(snapshot.near_win.as_ref(), refusal),
            result: snapshot.result.as_ref(),
        }
    }

    pub fn with_threats(mut self, snapshot: &Snapshot) -> Picture<'a> {
        for standing in snapshot.threats.iter().flatten() {
            let is_own = snapshot.seat(standing.color).player.is_human();
            self.threats.extend(standing.threat.stones().into_iter().map(|stone| (stone, is_own)));
        }
        self
    }

    pub fn of_drill(snapshot: &'a DrillSnapshot, refusal: Option<&Refusal>) -> Picture<'a> {
        Picture {
            grid: &snapshot.grid,
            stones: &snapshot.stones,
            unplayed: &snapshot.line,
            forbidden: &snapshot.forbidden,
            last: snapshot.last,
            hints: snapshot.hints.clone(),
            excluded: Vec::new(),
            offers: &[],
            threats: Vec::new(),
            warnings: [faults(snapshot.near_win.as_ref(), refusal), snapshot.lit.concat()].concat(),
            result: snapshot.result.as_ref(),
        }
    }
}

fn faults(near_win: Option<&NearWin>, refusal: Option<&Refusal>) -> Vec<Point> {
    let mut points = near_win.map(|line| line.points.clone()).unwrap_or_default();
    if let Some(Refusal::Forbidden(forbidden)) = refusal {
        points.extend(forbidden.lines.concat());
    }
    points
}
