//! The languages, and choosing one from what a system or browser asks for.

use std::fmt;
use std::str::FromStr;

use unic_langid::LanguageIdentifier;

/// A language that has a catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    SimplifiedChinese,
    TraditionalChinese,
}

impl Language {
    pub const ALL: [Language; 3] =
        [Language::English, Language::SimplifiedChinese, Language::TraditionalChinese];

    /// The BCP 47 tag, which is also part of its catalogues' names.
    pub fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::SimplifiedChinese => "zh-Hans",
            Language::TraditionalChinese => "zh-Hant",
        }
    }

    /// The language's name for itself.
    pub fn name(self) -> &'static str {
        match self {
            Language::English => "English",
            Language::SimplifiedChinese => "简体中文",
            Language::TraditionalChinese => "繁體中文",
        }
    }

    /// The one after this in a switcher that goes round.
    pub fn next(self) -> Language {
        Language::ALL[(self as usize + 1) % Language::ALL.len()]
    }

    /// The best language for an `Accept-Language` header, or English.
    pub fn from_accept_language(header: &str) -> Language {
        let wanted = fluent_langneg::parse_accepted_languages(header);
        wanted.iter().find_map(Language::matching).unwrap_or_default()
    }

    fn matching(wanted: &LanguageIdentifier) -> Option<Language> {
        let script = wanted.script.as_ref().map(|script| script.as_str());
        let region = wanted.region.as_ref().map(|region| region.as_str());
        match (wanted.language.as_str(), script, region) {
            ("en", ..) => Some(Language::English),
            ("zh", Some("Hant"), _) | ("zh", None, Some("TW" | "HK" | "MO")) => {
                Some(Language::TraditionalChinese)
            }
            ("zh", ..) => Some(Language::SimplifiedChinese),
            _ => None,
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

/// Takes language tags such as `zh-TW`, and locale names such as `zh_CN.UTF-8`.
impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(text: &str) -> Result<Language, LanguageError> {
        let tag = text.split(['.', '@']).next().unwrap_or_default();
        let language = tag.parse().ok().as_ref().and_then(Language::matching);
        language.ok_or_else(|| LanguageError(text.to_owned()))
    }
}

/// A language that has no catalogue.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not an available language: choose en, zh-Hans or zh-Hant")]
pub struct LanguageError(String);
