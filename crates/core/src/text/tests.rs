//! Tests of the catalogues and of choosing among them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use wuziqi_rules::Rule;

use super::Language::{self, English, SimplifiedChinese, TraditionalChinese};
use super::{CATALOGUES, Text};
use crate::testing::settings;

/// Each message's key, with the variables that it uses.
fn catalogue(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    let resource = parser::parse_runtime(CATALOGUES[language as usize])
        .unwrap_or_else(|(_, errors)| panic!("{language}: {errors:?}"));
    for entry in resource.body {
        let Entry::Message(message) = &entry else { continue };
        let key = message.id.name;
        let written = serializer::serialize(&Resource { body: vec![entry.clone()] });
        let name = |rest: &str| rest.split([' ', '}', ')', ',']).next().map(str::to_owned);
        let variables = written.split('$').skip(1).filter_map(name).collect();
        assert!(messages.insert(key.to_owned(), variables).is_none(), "{language}: {key} twice");
    }
    messages
}

#[test]
fn every_language_has_the_same_keys_and_variables() {
    let english = catalogue(English);
    assert!(english.contains_key("result-draw"));
    for language in Language::ALL {
        let other = catalogue(language);
        for key in english.keys().chain(other.keys()) {
            assert_eq!(english.get(key), other.get(key), "{key} in en and {language}");
        }
    }
}

#[test]
fn tags_and_locale_names_find_their_language() {
    let cases = [
        (English, ["en", "en-GB", "en_US.UTF-8", "EN"]),
        (SimplifiedChinese, ["zh", "zh_CN.UTF-8", "zh-hans", "zh-Hans-HK"]),
        (Language::Russian, ["ru", "ru-RU", "ru_KZ.UTF-8", "RU"]),
        (TraditionalChinese, ["zh-TW", "zh_HK", "zh-Hant", "zh-hant-CN"]),
    ];
    for (language, tags) in cases {
        assert_eq!(tags.map(|tag| tag.parse().ok()), [Some(language); 4]);
    }
    assert!(["fr", "", "中文"].iter().all(|tag| tag.parse::<Language>().is_err()));
}

#[test]
fn a_browser_gets_the_first_language_that_there_is() {
    assert_eq!(Language::from_accept_language("fr,zh-TW;q=0.9,en;q=0.8"), TraditionalChinese);
    assert_eq!(Language::from_accept_language("en-US, zh;q=0.5"), English);
    assert_eq!(Language::from_accept_language("de, *"), English);
}

#[test]
fn every_rule_has_words_of_its_own() {
    for text in Language::ALL.map(Text::new) {
        let games = Rule::ALL.iter().flat_map(|rule| {
            let lengths: &[_] = if matches!(rule, Rule::Renju | Rule::Omok) {
                &["5"]
            } else {
                &["3", "5", "4,5,5,5", "4,5,5,6"]
            };
            lengths.iter().map(move |length| settings(&format!("rule={rule} connect={length}")))
        });
        let sentences: BTreeSet<_> = games.map(|game| text.rules(game.rules)).collect();
        assert_eq!(sentences.len(), 18, "{sentences:#?}");
    }
    let words = Text::new(English).rules(settings("size=12x9").rules);
    assert_eq!(words, "12 × 9 · five or more in a row wins");
}

#[test]
fn every_key_is_used() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_str().unwrap();
    let paths = ["rs", "html"].iter().flat_map(|ending| {
        glob::glob(&format!("{}/*/src/**/*.{ending}", glob::Pattern::escape(crates)))
            .unwrap()
            .flatten()
    });
    let sources: Vec<_> = paths
        .filter(|path| !path.strip_prefix(crates).unwrap().to_string_lossy().contains("tests"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    let calls = sources
        .iter()
        .flat_map(|source| source.split("key!(").skip(1).chain(source.split("tr!(").skip(1)));
    let used: BTreeSet<_> = calls.filter_map(|call| call.split('"').nth(1)).collect();
    let english = catalogue(English);
    let unused: Vec<_> = english.keys().filter(|key| !used.contains(key.as_str())).collect();
    assert!(unused.is_empty(), "no code or template uses {unused:?}");
}
