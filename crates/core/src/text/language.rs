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
    Japanese,
    Korean,
    Vietnamese,
    Russian,
}

impl Language {
    pub const ALL: [Language; 7] = [
        Language::English,
        Language::SimplifiedChinese,
        Language::TraditionalChinese,
        Language::Japanese,
        Language::Korean,
        Language::Vietnamese,
        Language::Russian,
    ];

    /// The BCP 47 tag, which is also part of its catalogues' names.
    pub fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::SimplifiedChinese => "zh-Hans",
            Language::TraditionalChinese => "zh-Hant",
            Language::Japanese => "ja",
            Language::Korean => "ko",
            Language::Vietnamese => "vi",
            Language::Russian => "ru",
        }
    }

    /// The language's name for itself.
    pub fn name(self) -> &'static str {
        match self {
            Language::English => "English",
            Language::SimplifiedChinese => "简体中文",
            Language::TraditionalChinese => "繁體中文",
            Language::Japanese => "日本語",
            Language::Korean => "한국어",
            Language::Vietnamese => "Tiếng Việt",
            Language::Russian => "Русский",
        }
    }

    /// Whether the menu says that a language model translated its catalogues.
    pub fn is_model_translated(self) -> bool {
        use Language::{Japanese, Korean, Russian, Vietnamese};
        matches!(self, Japanese | Korean | Vietnamese | Russian)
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
            ("zh", Some("Hant"), _) | ("zh", None, Some("TW" | "HK" | "MO")) => {
                Some(Language::TraditionalChinese)
            }
            ("zh", ..) => Some(Language::SimplifiedChinese),
            (tag, ..) => Language::ALL.into_iter().find(|language| language.tag() == tag),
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
#[error("{0:?} is not an available language: choose en, zh-Hans, zh-Hant, ja, ko, vi or ru")]
pub struct LanguageError(String);
