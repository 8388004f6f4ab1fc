//! The menu as a series of questions.

use wuziqi_engine::Level;
use wuziqi_rules::{ByColor, Color, Connect, Rule, RuleSet, Size};

use super::console::{Console, Hangup};
use super::entry::{Entry, normalize};
use super::{entry_of, not_understood};
use crate::api::{BoardStyle, Player, Preset, Settings, SettingsError};
use crate::text::Text;

/// Asks for the game and the players. A move in place of the first answer takes the defaults.
pub async fn ask(
    console: &mut Console,
    text: &mut Text,
    defaults: Settings,
) -> Result<Settings, Hangup> {
    let mut menu = Menu { console, text };
    menu.console.say(menu.text.get("plain-welcome"))?;
    let Some(rules) = menu.game().await? else { return Ok(defaults) };
    let players = menu.players(BoardStyle::of(rules)).await?;
    Ok(Settings { rules, players, ..defaults })
}

struct Menu<'a> {
    console: &'a mut Console,
    text: &'a mut Text,
}

/// An item of a list: the word that also selects it, and its label.
type Item = (&'static str, String);

impl Menu<'_> {
    async fn game(&mut self) -> Result<Option<RuleSet>, Hangup> {
        let items = |text: Text| {
            let presets = Preset::ALL.map(|preset| (preset.id(), text.preset(preset)));
            [&presets[..], &[("custom", text.get("preset-custom"))]].concat()
        };
        let chosen = self.question("menu-game", &items, |typed, items| match Entry::parse(typed) {
            Entry::Point { .. } => Some(Err(typed.to_owned())),
            _ => select(typed, items).map(Ok),
        });
        match chosen.await? {
            Ok(index) => match Preset::ALL.get(index) {
                Some(preset) => Ok(Some(preset.rules())),
                None => self.custom().await.map(Some),
            },
            Err(first_move) => {
                self.console.put_back(Ok(first_move));
                Ok(None)
            }
        }
    }

    async fn custom(&mut self) -> Result<RuleSet, Hangup> {
        let rules = |text: Text| {
            Rule::ALL.iter().map(|&rule| (rule.name(), text.rule_name(rule))).collect()
        };
        loop {
            let size = self.value("plain-ask-size", Size::default()).await?;
            let rule = Rule::ALL[self.choose("menu-rule", &rules).await?];
            let connect = self.value("plain-ask-connect", Connect::default()).await?;
            match RuleSet::new(size, rule, connect).map_err(SettingsError::Combination) {
                Ok(rules) => return Ok(rules),
                Err(error) => self.console.say(self.text.settings_error(&error))?,
            }
        }
    }

    async fn players(&mut self, style: BoardStyle) -> Result<ByColor<Player>, Hangup> {
        let opponents = |text: Text| {
            vec![("computer", text.get("menu-computer")), ("human", text.get("menu-friend"))]
        };
        if self.choose("menu-opponent", &opponents).await? == 1 {
            return Ok(ByColor::from_fn(|_| Player::Human));
        }
        let level: Level = self.value("plain-ask-level", Player::default_level()).await?;
        let colors = |text: Text| {
            let [black, white] = Color::ALL.map(|color| text.color(color, style));
            vec![("black", black), ("white", white)]
        };
        let yours = Color::ALL[self.choose("menu-color", &colors).await?];
        let player = |color| if color == yours { Player::Human } else { Player::Computer(level) };
        Ok(ByColor::from_fn(player))
    }

    async fn choose(
        &mut self,
        key: &str,
        items: &dyn Fn(Text) -> Vec<Item>,
    ) -> Result<usize, Hangup> {
        self.question(key, items, select).await
    }

    async fn value<T: std::str::FromStr + Copy>(
        &mut self,
        key: &str,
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
        key: &str,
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
                self.console.prompt(text.with("plain-choose", [("last", items.len().into())]))?;
            }
            let line = self.console.read().await?;
            let answer = line.as_deref().ok().and_then(|typed| parse(&normalize(typed), &items));
            match (answer, entry_of(&line)) {
                (Some(answer), _) => return Ok(answer),
                (None, Entry::Quit) => return Err(Hangup::Left),
                (None, Entry::Language(chosen)) => {
                    *self.text = Text::new(chosen.unwrap_or(text.language().next()));
                }
                (None, Entry::Help) => self.console.say(text.get("plain-welcome"))?,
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
