//! The menu as a series of questions.

use wuziqi_core::board::BoardStyle;
use wuziqi_core::rank::can_be_rated;
use wuziqi_core::settings::{Player, Preset, Settings, SettingsError};
use wuziqi_core::text::{Key, Text};
use wuziqi_core::{key, tr};
use wuziqi_engine::Level;
use wuziqi_rules::{ByColor, Color, Connect, OpeningRule, Rule, RuleSet, Size};
use wuziqi_service::play::Unfinished;

use super::console::{Console, Hangup};
use super::entry::{Entry, normalize};
use super::{entry_of, not_understood};

/// What to play.
pub enum Choice {
    New(Settings),
    Rated(Settings),
    Continue(Box<Unfinished>),
}

/// An answer to the first question.
enum First {
    Game(usize),
    Move(String),
    Continue,
}

/// Asks for the game and the players. A move in place of the first answer takes the defaults.
pub async fn ask(
    console: &mut Console,
    text: &mut Text,
    defaults: Settings,
    unfinished: Option<Unfinished>,
) -> Result<Choice, Hangup> {
    let mut menu = Menu { console, text };
    menu.console.say(tr!(menu.text, "plain-welcome"))?;
    if let Some(Unfinished { snapshot, .. }) = &unfinished {
        let game = format!("{} · {}", menu.text.pairing(snapshot), menu.text.progress(snapshot));
        menu.console.say(tr!(menu.text, "plain-continue", game = game))?;
        if snapshot.is_at_stake() {
            menu.console.say(tr!(menu.text, "rank-at-stake"))?;
        }
    }
    let (rules, opening) = match (menu.game(unfinished.is_some()).await?, unfinished) {
        (First::Game(index), _) => match Preset::ALL.get(index) {
            Some(preset) => (preset.rules(), preset.opening().unwrap_or_default()),
            None => {
                let rules = menu.custom().await?;
                (rules, menu.opening(rules).await?)
            }
        },
        (First::Move(first_move), _) => {
            menu.console.put_back(Ok(first_move));
            return Ok(Choice::New(defaults));
        }
        (First::Continue, saved) => {
            return saved.map(Box::new).map(Choice::Continue).ok_or(Hangup::Left);
        }
    };
    let settings = Settings { rules, opening, ..defaults };
    Ok(match menu.players(rules, opening).await? {
        Some(players) => Choice::New(Settings { players, ..settings }),
        None => Choice::Rated(settings),
    })
}

struct Menu<'a> {
    console: &'a mut Console,
    text: &'a mut Text,
}

/// An item of a list: the word that also selects it, and its label.
type Item = (&'static str, String);

impl Menu<'_> {
    async fn game(&mut self, can_continue: bool) -> Result<First, Hangup> {
        let items = |text: Text| {
            let presets = Preset::ALL.map(|preset| (preset.id(), text.preset(preset)));
            [&presets[..], &[("custom", tr!(text, "preset-custom"))]].concat()
        };
        let answer = |typed: &str, items: &[Item]| match Entry::parse(typed) {
            Entry::Point { .. } => Some(First::Move(typed.to_owned())),
            Entry::Continue if can_continue => Some(First::Continue),
            _ => select(typed, items).map(First::Game),
        };
        self.question(key!("menu-game"), &items, answer).await
    }

    async fn custom(&mut self) -> Result<RuleSet, Hangup> {
        let rules = |text: Text| {
            Rule::ALL.iter().map(|&rule| (rule.name(), text.rule_name(rule))).collect()
        };
        loop {
            let size = self.value(key!("plain-ask-size"), Size::default()).await?;
            let rule = Rule::ALL[self.choose(key!("menu-rule"), &rules).await?];
            let connect = self.value(key!("plain-ask-connect"), Connect::default()).await?;
            match RuleSet::new(size, rule, connect).map_err(SettingsError::Combination) {
                Ok(rules) => return Ok(rules),
                Err(error) => self.console.say(self.text.settings_error(&error))?,
            }
        }
    }

    /// Asks only if the game leaves a choice.
    async fn opening(&mut self, rules: RuleSet) -> Result<OpeningRule, Hangup> {
        let all = OpeningRule::ALL.iter().copied();
        let fitting: Vec<_> = all.filter(|opening| opening.check(rules).is_ok()).collect();
        let items =
            |text: Text| fitting.iter().map(|&it| (it.name(), text.opening_rule(it))).collect();
        match fitting[..] {
            [only] => Ok(only),
            _ => Ok(fitting[self.choose(key!("opening-label"), &items).await?]),
        }
    }

    /// None for a rated game, whose pairing decides them.
    async fn players(
        &mut self,
        rules: RuleSet,
        opening: OpeningRule,
    ) -> Result<Option<ByColor<Player>>, Hangup> {
        let style = BoardStyle::of(rules);
        let opponents = |text: Text| {
            let mut all =
                vec![("computer", tr!(text, "menu-computer")), ("human", tr!(text, "menu-friend"))];
            all.extend(can_be_rated(rules).then(|| ("rated", tr!(text, "rank-at-mine"))));
            all
        };
        match self.choose(key!("menu-opponent"), &opponents).await? {
            0 => {}
            1 => return Ok(Some(ByColor::from_fn(|_| Player::Human))),
            _ => return Ok(None),
        }
        let level: Level = self.value(key!("plain-ask-level"), Player::default_level()).await?;
        let colors = |text: Text| {
            let [black, white] = Color::ALL.map(|color| {
                text.starting_side(color, opening).unwrap_or_else(|| text.color(color, style))
            });
            vec![("black", black), ("white", white)]
        };
        let yours = Color::ALL[self.choose(key!("menu-color"), &colors).await?];
        let player = |color| if color == yours { Player::Human } else { Player::Computer(level) };
        Ok(Some(ByColor::from_fn(player)))
    }

    async fn choose(
        &mut self,
        key: Key,
        items: &dyn Fn(Text) -> Vec<Item>,
    ) -> Result<usize, Hangup> {
        self.question(key, items, select).await
    }

    async fn value<T: std::str::FromStr + Copy>(
        &mut self,
        key: Key,
        default: T,
    ) -> Result<T, Hangup> {
        let parse = |typed: &str, _: &[Item]| match typed {
            "" => Some(default),
            _ => typed.parse().ok(),
        };
        self.question(key, &|_| Vec::new(), parse).await
    }

    /// Asks until `parse` accepts the answer. With items, the message is their heading.
    async fn question<T>(
        &mut self,
        key: Key,
        items: &dyn Fn(Text) -> Vec<Item>,
        parse: impl Fn(&str, &[Item]) -> Option<T>,
    ) -> Result<T, Hangup> {
        loop {
            let (text, items) = (*self.text, items(*self.text));
            self.console.say("")?;
            if items.is_empty() {
                self.console.prompt(text.get(key))?;
            } else {
                self.console.say(text.get(key))?;
                for ((_, label), number) in items.iter().zip(1..) {
                    self.console.say(format_args!("  {number}. {label}"))?;
                }
                self.console.prompt(tr!(text, "plain-choose", last = items.len()))?;
            }
            let line = self.console.read().await?;
            let answer = line.as_deref().ok().and_then(|typed| parse(&normalize(typed), &items));
            match (answer, entry_of(&line)) {
                (Some(answer), _) => return Ok(answer),
                (None, Entry::Quit) => return Err(Hangup::Left),
                (None, Entry::Language(chosen)) => {
                    *self.text = Text::new(chosen.unwrap_or(text.language().next()));
                }
                (None, Entry::Help) => self.console.say(tr!(text, "plain-welcome"))?,
                (None, _) => self.console.say(not_understood(&line, text))?,
            }
        }
    }
}

/// The item with this number, word or label; the first if nothing was typed.
fn select(typed: &str, items: &[Item]) -> Option<usize> {
    items.iter().zip(1_usize..).position(|((word, label), number)| {
        typed.is_empty()
            || typed == number.to_string()
            || typed == *word
            || typed == normalize(label)
    })
}
