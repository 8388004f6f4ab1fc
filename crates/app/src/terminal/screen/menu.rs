//! The menu's choices, and what keys and clicks do to them.

use ratatui::crossterm::event::KeyCode;
use wuziqi_core::play::Snapshot;
use wuziqi_core::rank::can_be_rated;
use wuziqi_core::settings::{Player, Preset, Settings, SettingsError, TimeControl};
use wuziqi_core::text::{Language, Text};
use wuziqi_engine::Level;
use wuziqi_rules::{ByColor, Color, Connect, Direction, OpeningRule, Rule, RuleSet, Size};

use super::app::{Input, Intent};
use super::canvas::Hotspots;

/// A line of the menu. Each holds one of a numbered list of choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Game,
    Rule,
    /// Sets both sides; `Height` then changes one.
    Size,
    Height,
    /// Sets all four lengths; `Length` then changes one.
    Connect,
    Length(Direction),
    Opening,
    Opponent,
    Level,
    Color,
    Clock,
    Language,
}

pub struct Menu {
    pub focus: Field,
    /// The game that can be continued.
    pub unfinished: Option<Snapshot>,
    /// None for a custom game.
    preset: Option<Preset>,
    rule: Rule,
    pub width: u8,
    pub height: u8,
    pub lengths: [u8; 4],
    /// As last chosen, which counts only while it fits the game.
    opening: OpeningRule,
    against_computer: bool,
    wants_rating: bool,
    level: Level,
    color: Color,
    /// The common time controls, and any other that a flag gave.
    pub clocks: Vec<Option<TimeControl>>,
    clock: usize,
    /// Where each choice was last drawn.
    pub hotspots: Hotspots<(Field, usize)>,
}

impl Menu {
    pub fn new(Settings { rules, opening, players, clock }: Settings) -> Menu {
        let mut clocks = [&[None][..], &TimeControl::COMMON.map(Some)].concat();
        clocks.extend((!clocks.contains(&clock)).then_some(clock));
        let (level, color) = match (players.black, players.white) {
            (_, Player::Computer(level)) => (Some(level), Color::Black),
            (Player::Computer(level), _) => (Some(level), Color::White),
            _ => (None, Color::Black),
        };
        Menu {
            focus: Field::Game,
            unfinished: None,
            preset: Preset::of(rules, opening),
            opening,
            rule: rules.rule(),
            width: rules.size().width(),
            height: rules.size().height(),
            lengths: Direction::ALL.map(|direction| rules.connect().length(direction)),
            against_computer: level.is_some(),
            wants_rating: false,
            level: level.unwrap_or_else(Player::default_level),
            color,
            clock: index_of(&clocks, &clock),
            clocks,
            hotspots: Hotspots::new(),
        }
    }

    /// The lines that apply to the choices so far.
    pub fn fields(&self) -> Vec<Field> {
        let mut fields = vec![Field::Game];
        if self.preset.is_none() {
            fields.extend([Field::Rule, Field::Size, Field::Height, Field::Connect]);
            fields.extend(Direction::ALL.map(Field::Length));
        }
        fields.extend((self.openings().len() > 1).then_some(Field::Opening));
        fields.push(Field::Opponent);
        if self.against_computer && !self.is_rated() {
            fields.extend([Field::Level, Field::Color]);
        }
        fields.extend([Field::Clock, Field::Language]);
        fields
    }

    fn can_be_rated(&self) -> bool {
        self.rules().is_ok_and(can_be_rated)
    }

    pub fn is_rated(&self) -> bool {
        self.wants_rating && self.can_be_rated()
    }

    fn rules(&self) -> Result<RuleSet, SettingsError> {
        let size = Size::new(self.width, self.height).map_err(|_| SettingsError::Size)?;
        let connect = Connect::new(self.lengths).map_err(|_| SettingsError::Connect)?;
        match self.preset {
            Some(preset) => Ok(preset.rules()),
            None => RuleSet::new(size, self.rule, connect).map_err(SettingsError::Combination),
        }
    }

    /// The opening rules that the chosen game can have; never none.
    pub fn openings(&self) -> Vec<OpeningRule> {
        match (self.preset.and_then(Preset::opening), self.rules()) {
            (None, Ok(rules)) => {
                OpeningRule::ALL.iter().copied().filter(|it| it.check(rules).is_ok()).collect()
            }
            (fixed, _) => vec![fixed.unwrap_or_default()],
        }
    }

    pub fn opening(&self) -> OpeningRule {
        let fitting = self.openings();
        if fitting.contains(&self.opening) { self.opening } else { fitting[0] }
    }

    pub fn settings(&self) -> Result<Settings, SettingsError> {
        let (rules, opening) = (self.rules()?, self.opening());
        let players =
            ByColor::from_fn(|color| match self.against_computer && color != self.color {
                true => Player::Computer(self.level),
                false => Player::Human,
            });
        Ok(Settings { rules, opening, players, clock: self.clocks[self.clock] })
    }

    /// The number of a field's choice, and how many there are.
    pub fn selection(&self, field: Field, text: Text) -> (usize, usize) {
        let within = |value: u8, min: u8, max: u8| ((value - min).into(), (max - min + 1).into());
        let side = |side| within(side, Size::MIN_SIDE, Size::MAX_SIDE);
        let length = |length| within(length, Connect::MIN, Connect::MAX);
        match field {
            Field::Game => (index_of(&Preset::ALL.map(Some), &self.preset), Preset::ALL.len() + 1),
            Field::Rule => (index_of(Rule::ALL, &self.rule), Rule::ALL.len()),
            Field::Size => side(self.width),
            Field::Height => side(self.height),
            Field::Connect => length(self.lengths[0]),
            Field::Length(direction) => length(self.lengths[direction as usize]),
            Field::Opening => (index_of(&self.openings(), &self.opening()), self.openings().len()),
            Field::Opponent if self.is_rated() => (2, 3),
            Field::Opponent => {
                (usize::from(!self.against_computer), 2 + usize::from(self.can_be_rated()))
            }
            Field::Level => within(self.level.number(), Level::MIN.number(), Level::MAX.number()),
            Field::Color => (index_of(&Color::ALL, &self.color), Color::ALL.len()),
            Field::Clock => (self.clock, self.clocks.len()),
            Field::Language => (index_of(&Language::ALL, &text.language()), Language::ALL.len()),
        }
    }

    pub fn handle(&mut self, input: Input, text: Text) -> Option<Intent> {
        let fields = self.fields();
        let line = index_of(&fields, &self.focus);
        let (chosen, count) = self.selection(self.focus, text);
        let (field, choice) = match input {
            Input::Click(cell) => self.hotspots.at(cell)?,
            Input::Key(KeyCode::Left) => (self.focus, (chosen + count - 1) % count),
            Input::Key(KeyCode::Right) => (self.focus, (chosen + 1) % count),
            Input::Key(KeyCode::Char(digit @ '1'..='9')) => {
                (Field::Game, digit as usize - '1' as usize)
            }
            Input::Key(KeyCode::Up | KeyCode::BackTab) | Input::Wheel(_, ..=-1) => {
                self.focus = fields[(line + fields.len() - 1) % fields.len()];
                return None;
            }
            Input::Key(KeyCode::Down | KeyCode::Tab) | Input::Wheel(_, 1..) => {
                self.focus = fields[(line + 1) % fields.len()];
                return None;
            }
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => {
                return self.settings().ok().map(if self.is_rated() {
                    Intent::StartRated
                } else {
                    Intent::Start
                });
            }
            Input::Key(KeyCode::Char('c')) => return Some(Intent::Continue),
            Input::Key(KeyCode::Char('q')) => return Some(Intent::Quit),
            _ => return None,
        };
        self.focus = field;
        self.select(field, choice)
    }

    fn select(&mut self, field: Field, choice: usize) -> Option<Intent> {
        let (side, length) = (Size::MIN_SIDE + choice as u8, Connect::MIN + choice as u8);
        match field {
            Field::Game => self.preset = Preset::ALL.get(choice).copied(),
            Field::Rule => self.rule = Rule::ALL[choice],
            Field::Size => (self.width, self.height) = (side, side),
            Field::Height => self.height = side,
            Field::Connect => self.lengths = [length; 4],
            Field::Length(direction) => self.lengths[direction as usize] = length,
            Field::Opening => self.opening = self.openings()[choice],
            Field::Opponent => {
                (self.against_computer, self.wants_rating) = (choice != 1, choice == 2)
            }
            Field::Level => self.level = Level::new(choice as u8).unwrap_or(self.level),
            Field::Color => self.color = Color::ALL[choice],
            Field::Clock => self.clock = choice,
            Field::Language => return Some(Intent::Speak(Language::ALL[choice])),
        }
        None
    }
}

/// Where an item is in a list; one past the end if it is not there.
fn index_of<T: PartialEq>(list: &[T], item: &T) -> usize {
    list.iter().position(|listed| listed == item).unwrap_or(list.len())
}
