//! The checker's own board: stones in an array, and lines found by counting.

use wuziqi_rules::{Color, Direction, Game, Point, Position, Rule, RuleSet, Size};

const SIDE: usize = Size::MAX_SIDE as usize;

/// A set of points.
#[derive(Clone, Copy, Default)]
pub struct Points([u32; SIDE]);

impl Points {
    pub const ALL: Points = Points([u32::MAX; SIDE]);

    pub fn iter(&self) -> impl Iterator<Item = Point> {
        let rows = self.0.iter().zip(0..).filter(|(bits, _)| **bits != 0);
        rows.flat_map(|(&bits, row)| {
            ones(bits.into()).filter_map(move |column| Point::new(column as u8, row))
        })
    }

    pub fn insert(&mut self, point: Point) {
        self.0[usize::from(point.row())] |= 1 << point.column();
    }

    pub fn add(&mut self, other: &Points) {
        self.0.iter_mut().zip(other.0).for_each(|(row, more)| *row |= more);
    }
}

/// The places of the bits that are set.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Stones, and how many of each colour lie in every *window*: a stretch as long as a winning line.
pub struct Grid {
    pub rules: RuleSet,
    stones: [Option<Color>; SIDE * SIDE],
    windows: Vec<(Vec<Point>, Direction)>,
    counts: Vec<[usize; 2]>,
    windows_through: Vec<Vec<usize>>,
    /// For each colour and number of stones lacking, a bit for each window with no enemy stone.
    open: [Vec<Vec<u64>>; 2],
    /// Identifies the stones: the sum of a random number for each.
    pub key: u128,
    keys: Vec<[u128; 2]>,
}

fn index(point: Point) -> usize {
    usize::from(point.row()) * SIDE + usize::from(point.column())
}

impl Grid {
    pub fn new(game: &Game) -> Grid {
        let (rules, mut random) = (game.rules(), fastrand::Rng::with_seed(1));
        let (mut windows, mut windows_through) = (Vec::new(), vec![Vec::new(); SIDE * SIDE]);
        for (start, direction) in
            rules.size().points().flat_map(|at| Direction::ALL.map(|to| (at, to)))
        {
            let steps = 0..rules.connect().length(direction) as i8;
            let on_board =
                |steps| start.step(direction, steps).filter(|&at| rules.size().contains(at));
            if let Some(points) = steps.map(on_board).collect::<Option<Vec<_>>>() {
                points.iter().for_each(|&point| windows_through[index(point)].push(windows.len()));
                windows.push((points, direction));
            }
        }
        let keys = (0..SIDE * SIDE).map(|_| [random.u128(..), random.u128(..)]).collect();
        let (stones, counts) = ([None; SIDE * SIDE], vec![[0; 2]; windows.len()]);
        let longest = windows.iter().map(|window| window.0.len()).max().unwrap_or(0);
        let open = [(); 2].map(|()| vec![vec![0; windows.len().div_ceil(64)]; longest + 1]);
        let mut grid = Grid { rules, stones, windows, counts, windows_through, open, key: 0, keys };
        (0..grid.windows.len()).for_each(|window| grid.toggle_open(window));
        game.board().stones().for_each(|(point, color)| grid.put(point, color));
        grid
    }

    pub fn is_vacant(&self, point: Point) -> bool {
        self.rules.size().contains(point) && self.stones[index(point)].is_none()
    }

    pub fn vacant_points(&self) -> Vec<Point> {
        self.rules.size().points().filter(|&point| self.is_vacant(point)).collect()
    }

    pub fn may_pass(&self) -> bool {
        self.rules.rule() == Rule::Renju && self.stones.iter().flatten().count() >= 3
    }

    pub fn put(&mut self, point: Point, color: Color) {
        self.stones[index(point)] = Some(color);
        self.count(point, color, 1);
    }

    pub fn take(&mut self, point: Point, color: Color) {
        self.stones[index(point)] = None;
        self.count(point, color, -1);
    }

    fn count(&mut self, point: Point, color: Color, change: isize) {
        self.key ^= self.keys[index(point)][color as usize];
        for at in 0..self.windows_through[index(point)].len() {
            let window = self.windows_through[index(point)][at];
            self.toggle_open(window);
            let count = &mut self.counts[window][color as usize];
            *count = count.wrapping_add_signed(change);
            self.toggle_open(window);
        }
    }

    /// Enters a window in `open` as its counts say, or takes it out again.
    fn toggle_open(&mut self, window: usize) {
        let (counts, length) = (self.counts[window], self.windows[window].0.len());
        for (color, open) in self.open.iter_mut().enumerate() {
            let is_open = u64::from(counts[1 - color] == 0);
            open[length - counts[color]][window / 64] ^= is_open << (window % 64);
        }
    }

    /// The vacant points of the windows that hold no enemy stone and lack at most `lacking` stones.
    pub fn gaps(&self, color: Color, lacking: usize) -> impl Iterator<Item = (Point, Direction)> {
        let sets = self.open[color as usize].iter().skip(1).take(lacking);
        let words = sets.flat_map(|words| words.iter().enumerate().filter(|word| *word.1 != 0));
        words
            .flat_map(move |(word, &bits)| {
                ones(bits).map(move |bit| &self.windows[64 * word + bit])
            })
            .flat_map(|(points, direction)| points.iter().map(|&point| (point, *direction)))
            .filter(|&(point, _)| self.stones[index(point)].is_none())
    }

    /// A point that wins at once, with the direction of its line.
    pub fn winning_point(&self, color: Color) -> Option<(Point, Direction)> {
        self.gaps(color, 1).find(|&(point, direction)| self.wins(point, direction, color))
    }

    /// Whether a stone on the point would complete a winning line.
    pub fn wins(&self, point: Point, direction: Direction, color: Color) -> bool {
        let stone = |steps| point.step(direction, steps).and_then(|at| self.stones[index(at)]);
        let run =
            |sign: i8| (1..).take_while(|steps| stone(sign * steps) == Some(color)).count() as i8;
        let (back, forth, rule) = (run(-1), run(1), self.rules.rule());
        let is_blocked = [stone(-back - 1), stone(forth + 1)] == [Some(!color); 2];
        match (back + 1 + forth) - self.rules.connect().length(direction) as i8 {
            0 => rule.blocked_line_wins() || !is_blocked,
            excess => excess > 0 && rule.overline_wins(color),
        }
    }

    /// Whether the referee forbids the point.
    pub fn is_foul(&self, point: Point, color: Color) -> bool {
        if !self.could_be_foul(point, color) {
            return false;
        }
        let stones =
            self.rules.size().points().filter_map(|at| Some((at, self.stones[index(at)]?)));
        let position = Position::new(stones.collect(), color, Vec::new());
        Game::from_position(self.rules, &position).is_ok_and(|game| game.foul(point).is_some())
    }

    /// False if the point is allowed now and whatever enemy stones are added. Every foul needs a
    /// three or more in two directions, or four other own stones in one line.
    fn could_be_foul(&self, point: Point, color: Color) -> bool {
        if !self.rules.rule().has_fouls(color) {
            return false;
        }
        let near = Direction::ALL.map(|direction| {
            let line = (-5..=5).filter_map(|steps| point.step(direction, steps));
            line.filter(|&at| self.stones[index(at)] == Some(color)).count()
        });
        near.iter().any(|&stones| stones >= 4)
            || near.iter().filter(|&&stones| stones >= 2).count() >= 2
    }

    /// Whether enemy stones elsewhere could make an allowed point forbidden. They never add a four
    /// or an overline; but they can revive a three, by lifting the ban on the point that extends it.
    pub fn may_become_foul(&self, point: Point, color: Color) -> bool {
        let has_three = |&direction: &Direction| {
            // Six points with vacant ends, whose middle four hold this point, two stones and a gap.
            (-4..=-1).any(|start| {
                let six: Option<Vec<_>> =
                    (start..start + 6).map(|steps| point.step(direction, steps)).collect();
                six.is_some_and(|six| {
                    let own = six[1..5].iter().filter(|&&at| self.stones[index(at)] == Some(color));
                    own.count() == 2 && six.iter().filter(|&&at| self.is_vacant(at)).count() == 4
                })
            })
        };
        self.could_be_foul(point, color)
            && Direction::ALL.into_iter().filter(has_three).count() >= 2
    }
}
