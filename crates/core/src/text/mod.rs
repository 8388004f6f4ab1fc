//! Everything that players read, from the Fluent catalogues in `locales/`.

mod language;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use language::Language;

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Locales;

/// The messages of one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    language: Language,
}

impl Text {
    pub fn new(language: Language) -> Text {
        Text { language }
    }

    pub fn language(self) -> Language {
        self.language
    }

    /// A message that takes no arguments.
    pub fn get(self, key: &str) -> String {
        self.with(key, [])
    }

    /// A message about a number of things.
    pub fn counting(self, key: &str, count: usize) -> String {
        self.with(key, [("count", count.into())])
    }

    /// A message with its arguments filled in, as in `with("level", [("level", 5.into())])`.
    pub fn with<const N: usize>(self, key: &str, args: [(&str, FluentValue<'_>); N]) -> String {
        let bundle = bundle(self.language);
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "{} has no message {key}", self.language);
        let Some(pattern) = pattern else { return key.to_owned() };
        let (args, mut errors) = (FluentArgs::from_iter(args), Vec::new());
        let message = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key} in {}: {errors:?}", self.language);
        message
    }
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // Terminals draw the marks that isolate right-to-left text, and no catalogue needs them.
        bundle.set_use_isolating(false);
        for source in sources(language) {
            let resource = FluentResource::try_new(source).unwrap_or_else(|(usable, _)| usable);
            bundle.add_resource_overriding(resource);
        }
        bundle
    })
}

/// The text of every catalogue file of a language.
fn sources(language: Language) -> impl Iterator<Item = String> {
    let folder = format!("{language}/");
    Locales::iter()
        .filter(move |path| path.starts_with(&folder) && path.ends_with(".ftl"))
        .filter_map(|path| Locales::get(&path))
        .map(|file| String::from_utf8_lossy(&file.data).into_owned())
}

/// Other people's text, made safe to print on one line of a terminal.
pub fn printable(text: &str) -> String {
    let reorders =
        |character| matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spaced = text.replace(['\n', '\t'], " ");
    spaced.replace(|character: char| character.is_control() || reorders(character), "\u{fffd}")
}
