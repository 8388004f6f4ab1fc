//! Understands a line typed in plain-text play.

use unicode_normalization::UnicodeNormalization;
use wuziqi_core::key;
use wuziqi_core::play::Command;
use wuziqi_core::text::{Key, Language, Text};

/// What a line says. Rows and columns count from 1, and may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Point {
        row: u32,
        column: u32,
    },
    /// A row, a column or an item of a menu.
    Number(u32),
    /// A column's letter, as its number.
    Letter(u32),
    Command(Command),
    Answer(bool),
    Language(Option<Language>),
    Continue,
    Claim,
    Mute,
    Solution,
    Retry,
    /// Another puzzle.
    Next,
    Review,
    Threats,
    /// Takes the level that was suggested.
    Level,
    Board,
    Help,
    Quit,
    Empty,
    Unknown,
}

/// The messages that list the words for each entry. Every language's words work at all times.
const WORDS: [(Key, Entry); 23] = [
    (key!("words-undo"), Entry::Command(Command::Undo)),
    (key!("words-redo"), Entry::Command(Command::Redo)),
    (key!("words-hint"), Entry::Command(Command::Hint)),
    (key!("words-pass"), Entry::Command(Command::Pass)),
    (key!("words-now"), Entry::Command(Command::MoveNow)),
    (key!("words-resign"), Entry::Command(Command::Resign)),
    (key!("words-draw"), Entry::Command(Command::OfferDraw)),
    (key!("words-again"), Entry::Command(Command::PlayAgain)),
    (key!("words-yes"), Entry::Answer(true)),
    (key!("words-no"), Entry::Answer(false)),
    (key!("words-language"), Entry::Language(None)),
    (key!("words-continue"), Entry::Continue),
    (key!("words-claim"), Entry::Claim),
    (key!("words-mute"), Entry::Mute),
    (key!("words-solution"), Entry::Solution),
    (key!("words-retry"), Entry::Retry),
    (key!("words-next"), Entry::Next),
    (key!("words-review"), Entry::Review),
    (key!("words-threats"), Entry::Threats),
    (key!("words-level"), Entry::Level),
    (key!("words-board"), Entry::Board),
    (key!("words-help"), Entry::Help),
    (key!("words-quit"), Entry::Quit),
];

/// Lower case and trimmed, with full-width forms turned into ASCII.
pub fn normalize(line: &str) -> String {
    line.nfkc().collect::<String>().replace('、', ",").trim().to_lowercase()
}

impl Entry {
    pub fn parse(line: &str) -> Entry {
        let line = normalize(line);
        let is_separator = |character: char| character.is_whitespace() || character == ',';
        let parts: Vec<&str> = line.split(is_separator).filter(|part| !part.is_empty()).collect();
        match parts[..] {
            [] if line.is_empty() => Entry::Empty,
            [only] => single(only),
            [first, second] => match (single(first), single(second)) {
                (Entry::Number(row), Entry::Number(column) | Entry::Letter(column))
                | (Entry::Letter(column), Entry::Number(row)) => Entry::Point { row, column },
                (Entry::Language(_), _) => {
                    second.parse().map_or(Entry::Unknown, |chosen| Entry::Language(Some(chosen)))
                }
                _ => word(&parts.concat()),
            },
            _ => Entry::Unknown,
        }
    }

    /// Yes or no, where `y` and `n` cannot be meant as columns.
    pub fn as_answer(self) -> Option<bool> {
        match self {
            Entry::Answer(answer) => Some(answer),
            Entry::Letter(_) if self == single("y") => Some(true),
            Entry::Letter(_) if self == single("n") => Some(false),
            _ => None,
        }
    }
}

fn single(part: &str) -> Entry {
    if let Some(number) = number(part) {
        return Entry::Number(number);
    }
    let Some(letter) = part.bytes().next().filter(u8::is_ascii_lowercase) else {
        return word(part);
    };
    let column = u32::from(letter - b'a') + 1;
    match &part[1..] {
        "" => Entry::Letter(column),
        rest => number(rest).map_or_else(|| word(part), |row| Entry::Point { row, column }),
    }
}

/// Digits only. A number too large to hold is just as far off the board as any other.
fn number(part: &str) -> Option<u32> {
    let is_number = !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| part.parse().unwrap_or(u32::MAX))
}

fn word(typed: &str) -> Entry {
    let is_listed = |key: Key| {
        let lists = Language::ALL.map(|language| Text::new(language).get(key));
        lists.iter().flat_map(|list| list.split(' ')).any(|word| word == typed)
    };
    WORDS.into_iter().find(|(key, _)| is_listed(key)).map_or(Entry::Unknown, |(_, entry)| entry)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_point_is_the_same_point() {
        let spellings = [
            "h3",
            "H3",
            " h 3 ",
            "3 8",
            "3,8",
            "3, 8",
            "3\t8",
            "3 h",
            "Ｈ３",
            "３，８",
            "３　８",
            "3、8",
        ];
        for spelling in spellings {
            assert_eq!(Entry::parse(spelling), Entry::Point { row: 3, column: 8 }, "{spelling}");
        }
    }

    #[test]
    fn commands_work_in_any_case_and_language() {
        for spelling in ["undo", "UNDO", "ｕｎｄｏ", "悔棋"] {
            assert_eq!(Entry::parse(spelling), Entry::Command(Command::Undo), "{spelling}");
        }
        assert_eq!(Entry::parse("move now"), Entry::Command(Command::MoveNow));
        assert_eq!(Entry::parse("認輸"), Entry::Command(Command::Resign));
        assert_eq!(Entry::parse("lang zh-TW"), Entry::Language(Some(Language::TraditionalChinese)));
    }

    #[test]
    fn near_misses_are_not_guessed_at() {
        for line in ["3 8 1", "h3h4", "-3 8", "3.8", "h", "hh3", ",", "é3", "h3 8", "lang xx"] {
            let entry = Entry::parse(line);
            assert!(matches!(entry, Entry::Unknown | Entry::Letter(_)), "{line}: {entry:?}");
        }
    }
}
