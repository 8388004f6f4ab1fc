//! A game while it is being read: every parser plays its moves here, where they are checked.

use wuziqi_rules::{Color, Connect, Move, Point, Rule, RuleSet, Size};

use super::{Basis, Cause, Fault, MAX_NODES, Notice, ReadOptions};
use crate::text::{excerpt, one_line};
use crate::{Ending, GameResult, Info, NodeId, Record, Tree};

/// Keeps a file of endless oddities from becoming an endless list of them.
const MAX_NOTICES: usize = 20;

/// What the file says of its rule.
#[derive(Clone, Copy, Debug)]
pub(crate) enum RuleClaim {
    Stated(Rule),
    Hinted(Rule),
    /// Nothing, and this is the usual one for the format.
    Usual(Rule),
}

#[derive(Debug)]
pub(crate) struct Draft {
    /// Where the game begins in the file.
    pub start: usize,
    pub size: Size,
    pub rule: RuleClaim,
    pub connect: Connect,
    pub info: Info,
    pub tree: Tree,
    /// Whether a line on the board stands for a result that the format has no place for.
    pub board_decides: bool,
    /// Whether the text is a library's own, in which a node may name a part.
    pub reads_parts: bool,
    pub notices: Vec<Notice>,
    /// How many variations were left out, and why the first was.
    pub bad_variations: Option<(usize, Fault)>,
    /// The name and value of each property of the game that has been read.
    stated: Vec<(String, String)>,
    setup: Vec<(Point, Color)>,
    first_turn: Color,
    current: NodeId,
    depth: usize,
    played: usize,
    /// A bit for each column of each row.
    taken: [u32; Size::MAX_SIDE as usize],
}

impl Draft {
    pub fn new(start: usize, size: Size, rule: RuleClaim) -> Draft {
        Draft {
            start,
            size,
            rule,
            connect: Connect::default(),
            info: Info::default(),
            tree: Tree::default(),
            board_decides: true,
            reads_parts: false,
            notices: Vec::new(),
            bad_variations: None,
            stated: Vec::new(),
            setup: Vec::new(),
            first_turn: Color::Black,
            current: NodeId::ROOT,
            depth: 0,
            played: 0,
            taken: Default::default(),
        }
    }

    /// Reads a game of no stated size on the first board that has room for it.
    pub fn fitting(
        options: &ReadOptions,
        larger_sides: &[u8],
        mut read: impl FnMut(Size) -> Result<Draft, Fault>,
    ) -> Result<Draft, Fault> {
        let mut first_fault = None;
        for (size, basis) in options.sizes(larger_sides) {
            match read(size) {
                Ok(mut draft) => {
                    draft.notices.extend(basis.map(|basis| Notice::Size(size, basis)));
                    return Ok(draft);
                }
                Err(fault) if matches!(fault.cause, Cause::OffBoard(..)) => {
                    first_fault.get_or_insert(fault);
                }
                Err(fault) => return Err(fault),
            }
        }
        Err(first_fault.expect("there is always a size to try"))
    }

    /// The node that the next move follows.
    pub fn current(&self) -> NodeId {
        self.current
    }

    pub fn turn(&self) -> Color {
        if self.depth.is_multiple_of(2) { self.first_turn } else { !self.first_turn }
    }

    pub fn has_moves(&self) -> bool {
        self.played > 0
    }

    pub fn set_first_turn(&mut self, color: Color) {
        self.first_turn = color;
    }

    /// The point so many columns from the left and rows from the top, which the file has `written`.
    pub fn point(&self, x: i64, y: i64, written: &str) -> Result<Point, Cause> {
        let row = i64::from(self.size.height() - 1).saturating_sub(y);
        let point = || Point::new(x.try_into().ok()?, row.try_into().ok()?);
        let point = point().filter(|&point| self.size.contains(point));
        point.ok_or_else(|| Cause::OffBoard(excerpt(written), self.size))
    }

    /// Adds a set-up stone, before any move.
    pub fn set_up(&mut self, point: Point, color: Color) -> Result<(), Cause> {
        match self.occupy(point) {
            Ok(()) => self.setup.push((point, color)),
            Err(_) if self.setup.contains(&(point, color)) => {}
            Err(cause) => return Err(cause),
        }
        Ok(())
    }

    /// Takes off a set-up stone, before any move.
    pub fn clear(&mut self, point: Point) {
        self.setup.retain(|stone| stone.0 != point);
        self.vacate(point);
    }

    pub fn play(&mut self, played: Move) -> Result<NodeId, Cause> {
        if self.played == MAX_NODES {
            return Err(Cause::TooManyNodes);
        }
        if let Move::Place(point) = played {
            self.occupy(point)?;
        }
        (self.played, self.depth) = (self.played + 1, self.depth + 1);
        self.current = self.tree.add(self.current, played);
        Ok(self.current)
    }

    /// Takes moves back as far as an earlier node of the line, to begin a variation there.
    pub fn back_to(&mut self, node: NodeId) {
        while let Some(parent) = self.tree.parent(self.current).filter(|_| self.current != node) {
            if let Some(Move::Place(point)) = self.tree.played(self.current) {
                self.vacate(point);
            }
            (self.current, self.depth) = (parent, self.depth - 1);
        }
    }

    /// Notes that a colour gave up, unless the file states another result.
    pub fn resign(&mut self, loser: Color) {
        let result = self.info.result.get_or_insert(GameResult::new(Some(!loser), None));
        if result.winner == Some(!loser) {
            result.ending.get_or_insert(Ending::Resignation);
        }
    }

    pub fn notice(&mut self, notice: Notice) {
        if self.notices.len() < MAX_NOTICES && !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn ignore(&mut self, text: &str) {
        self.notice(Notice::Ignored(excerpt(text)));
    }

    pub fn has_stated(&self, name: &str) -> bool {
        self.stated.iter().any(|(stated, value)| stated == name && !value.trim().is_empty())
    }

    /// Notes a property of the whole game, and says so if it replaces an earlier value.
    pub fn state(&mut self, name: &str, value: &str) {
        match self.stated.iter_mut().find(|stated| stated.0 == name) {
            Some((_, old)) if old != value && !old.trim().is_empty() => {
                let old = std::mem::replace(old, value.to_owned());
                self.ignore(&format!("{name}[{old}]"));
            }
            Some((_, old)) => value.clone_into(old),
            None => self.stated.push((name.to_owned(), value.to_owned())),
        }
    }

    /// Takes text that stands above or beside the moves for the game's title.
    pub fn take_title(&mut self, text: &str) {
        let title = one_line(text.trim_start_matches(['#', '/', ' ', '\r', '\n', '"', ',', ';']));
        let title = title.trim_end_matches([' ', '"', ',', ';']);
        if !title.is_empty() && self.info.title.is_empty() {
            self.notice(Notice::Title(excerpt(title)));
            self.info.title = title.to_owned();
        } else if !title.is_empty() {
            self.ignore(title);
        }
    }

    pub fn skip_variation(&mut self, fault: Fault) {
        self.bad_variations.get_or_insert((0, fault)).0 += 1;
    }

    /// The rule to try first, and the reason to assume it if it is not known.
    pub fn likely_rule(&self, options: &ReadOptions) -> (Rule, Option<Basis>) {
        match (options.rule, self.rule, options.named_rule) {
            (Some(rule), ..) | (_, RuleClaim::Stated(rule), _) => (rule, None),
            (_, RuleClaim::Hinted(rule), _) => (rule, Some(Basis::Content)),
            (.., Some(rule)) => (rule, Some(Basis::FileName)),
            (_, RuleClaim::Usual(rule), _) => (rule, Some(Basis::Usual)),
        }
    }

    pub fn into_record(mut self, rules: RuleSet) -> Record {
        self.setup.sort_by_key(|stone| stone.1 == Color::White);
        let Draft { setup, first_turn, info, tree, .. } = self;
        Record { rules, setup, first_turn, info, tree }
    }

    fn occupy(&mut self, point: Point) -> Result<(), Cause> {
        if !self.size.contains(point) {
            return Err(Cause::OffBoard(point.to_string(), self.size));
        }
        let (row, bit) = (&mut self.taken[usize::from(point.row())], 1 << point.column());
        if *row & bit != 0 {
            return Err(Cause::Occupied(point));
        }
        *row |= bit;
        Ok(())
    }

    fn vacate(&mut self, point: Point) {
        self.taken[usize::from(point.row())] &= !(1 << point.column());
    }
}
