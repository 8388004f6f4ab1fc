//! The checker's own board: stones in an array, and lines found by counting.

use wuziqi_rules::{Color, Direction, Game, Point, Position, Rule, RuleSet, Size};

const SIDE: usize = Size::MAX_SIDE as usize;

/// A set of points.
#[derive(Clone, Copy, Default)]
pub struct Points([u32; SIDE]);

impl Points {
    pub const ALL: Points = Points([u32::MAX; SIDE]);

    pub fn contains(&self, point: Point) -> bool {
        self.0[usize::from(point.row())] >> point.column() & 1 == 1
    }

    pub fn insert(&mut self, point: Point) {
        self.0[usize::from(point.row())] |= 1 << point.column();
    }

    pub fn add(&mut self, other: &Points) {
        self.0.iter_mut().zip(other.0).for_each(|(row, more)| *row |= more);
    }
}

/// Stones, and how many of each colour lie in every *window*: a stretch as long as a winning line.
pub struct Grid {
    pub rules: RuleSet,
    stones: [Option<Color>; SIDE * SIDE],
    windows: Vec<(Vec<Point>, Direction)>,
    counts: Vec<[usize; 2]>,
    windows_through: Vec<Vec<usize>>,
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
        let mut grid = Grid { rules, stones, windows, counts, windows_through, key: 0, keys };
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
        self.key ^= self.keys[index(point)][color as usize];
        self.windows_through[index(point)]
            .iter()
            .for_each(|&at| self.counts[at][color as usize] += 1);
    }

    pub fn take(&mut self, point: Point, color: Color) {
        self.stones[index(point)] = None;
        self.key ^= self.keys[index(point)][color as usize];
        self.windows_through[index(point)]
            .iter()
            .for_each(|&at| self.counts[at][color as usize] -= 1);
    }

    /// The vacant points of the windows that hold no enemy stone and lack at most `lacking` stones.
    pub fn gaps(&self, color: Color, lacking: usize) -> impl Iterator<Item = (Point, Direction)> {
        let is_near = move |(counts, (points, _)): &(&[usize; 2], &(Vec<Point>, Direction))| {
            counts[color as usize] + lacking >= points.len() && counts[!color as usize] == 0
        };
        let near = self.counts.iter().zip(&self.windows).filter(is_near);
        near.flat_map(|(_, (points, direction))| points.iter().map(|&point| (point, *direction)))
            .filter(|&(point, _)| self.is_vacant(point))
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
