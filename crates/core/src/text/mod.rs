//! Turns message keys into words, from Fluent catalogues. Each feature's folder has its own, and
//! this one has those of the site's frame, the terminal and the command line.

mod language;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use language::Language;

include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// The catalogues of each language as one text, in the order of [`Language::ALL`].
const CATALOGUES: [&str; Language::ALL.len()] = [
    include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
    include_str!(concat!(env!("OUT_DIR"), "/zh-Hans.ftl")),
    include_str!(concat!(env!("OUT_DIR"), "/zh-Hant.ftl")),
    include_str!(concat!(env!("OUT_DIR"), "/ja.ftl")),
    include_str!(concat!(env!("OUT_DIR"), "/ko.ftl")),
    include_str!(concat!(env!("OUT_DIR"), "/vi.ftl")),
    include_str!(concat!(env!("OUT_DIR"), "/ru.ftl")),
];

/// Names a message. Only [`key!`](crate::key) makes one.
pub type Key = &'static KeyName;

#[derive(Debug, PartialEq, Eq)]
pub struct KeyName(&'static str);

impl KeyName {
    #[doc(hidden)]
    pub const fn checked(name: &'static str) -> KeyName {
        assert!(is_key(name.as_bytes()), "no English catalogue has this key");
        KeyName(name)
    }
}

/// The [`Key`] of a message. One that the catalogues lack does not compile.
#[macro_export]
macro_rules! key {
    ($name:literal) => {{
        const KEY: $crate::text::Key = &$crate::text::KeyName::checked($name);
        KEY
    }};
}

/// A message in a [`Text`]'s language: `tr!(text, "seat-level", level = 5)`.
#[macro_export]
macro_rules! tr {
    ($text:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $text.with($crate::key!($key), [$((stringify!($name), $value.into())),*])
    };
}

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
    pub fn get(self, key: Key) -> String {
        self.with(key, [])
    }

    /// A message about a number of things.
    pub fn counting(self, key: Key, count: usize) -> String {
        self.with(key, [("count", count.into())])
    }

    /// A message with its arguments filled in. For a key that is written out, `tr!` is shorter.
    pub fn with<const N: usize>(
        self,
        &KeyName(key): Key,
        args: [(&str, FluentValue<'_>); N],
    ) -> String {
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
        let source = CATALOGUES[language as usize].to_owned();
        bundle.add_resource_overriding(
            FluentResource::try_new(source).expect("the build has parsed it"),
        );
        bundle
    })
}

/// Other people's text, made safe to print on one line of a terminal.
pub fn printable(text: &str) -> String {
    let reorders =
        |character| matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spaced = text.replace(['\n', '\t'], " ");
    spaced.replace(|character: char| character.is_control() || reorders(character), "\u{fffd}")
}
