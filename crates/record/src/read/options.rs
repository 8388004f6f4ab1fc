//! What the caller knows about a file, and the hints in its name.

use wuziqi_rules::{Connect, Rule, Size};

use super::{Basis, Encoding};

/// What to tell a [`Reader`](super::Reader). `None` leaves a choice to the file.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(crate) name: String,
    pub(crate) encoding: Option<Encoding>,
    /// The top-level domain that stands for the reader's language in a guess of the encoding.
    pub(crate) region: Option<&'static str>,
    pub(crate) rule: Option<Rule>,
    pub(crate) size: Option<Size>,
    pub(crate) connect: Option<Connect>,
    pub(crate) named_rule: Option<Rule>,
    pub(crate) named_size: Option<Size>,
    pub(crate) reads_parts: bool,
}

impl ReadOptions {
    /// The file's name or path, for hints of the rule, size and result. It never decides the format.
    #[must_use]
    pub fn name(mut self, name: &str) -> ReadOptions {
        // Folders higher up are more likely named after a program or a person than a league.
        let mut parts = name.rsplit(['/', '\\']).take(2);
        self.named_rule = parts.clone().find_map(rule_in);
        self.named_size = parts.clone().find_map(size_in);
        self.name = parts.next().unwrap_or_default().to_owned();
        self
    }

    /// The encoding of the text, in place of a guess.
    #[must_use]
    pub fn encoding(self, encoding: Option<Encoding>) -> ReadOptions {
        ReadOptions { encoding, ..self }
    }

    /// The reader's language, such as `zh-Hant` or `ru-RU`, which a guess of the encoding favours.
    #[must_use]
    pub fn language(self, tag: &str) -> ReadOptions {
        let tag = tag.to_ascii_lowercase();
        let region = match tag.split(['-', '_', '.']).collect::<Vec<_>>()[..] {
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Some("tw"),
            ["zh", ..] => Some("cn"),
            ["ja", ..] => Some("jp"),
            ["ko", ..] => Some("kr"),
            ["ru" | "uk", ..] => Some("ru"),
            _ => None,
        };
        ReadOptions { region, ..self }
    }

    /// The rule, whatever the file says.
    #[must_use]
    pub fn rule(self, rule: Option<Rule>) -> ReadOptions {
        ReadOptions { rule, ..self }
    }

    /// The winning lengths, whatever the file says.
    #[must_use]
    pub fn connect(self, connect: Option<Connect>) -> ReadOptions {
        ReadOptions { connect, ..self }
    }

    /// The size of the board, for a file that does not state it.
    #[must_use]
    pub fn size(self, size: Option<Size>) -> ReadOptions {
        ReadOptions { size, ..self }
    }

    /// The sizes to try in turn when the file states none, each with the reason to assume it.
    pub(crate) fn sizes(&self, larger: &[u8]) -> Vec<(Size, Option<Basis>)> {
        if let Some(size) = self.size {
            return vec![(size, None)];
        }
        let named = self.named_size.map(|size| (size, Some(Basis::FileName)));
        let larger = larger.iter().filter_map(|&side| Size::new(side, side).ok());
        let usual = named.into_iter().chain([(Size::default(), Some(Basis::Usual))]);
        usual.chain(larger.map(|size| (size, Some(Basis::Moves)))).collect()
    }
}

/// The rule that some words name, such as `Freestyle15_1` or `连珠`.
pub(crate) fn rule_in(text: &str) -> Option<Rule> {
    const WORDS: &[(Rule, &[&str])] = &[
        (Rule::CaroOverline, &["caro-overline", "caro_overline"]),
        (Rule::Caro, &["caro"]),
        (Rule::Freestyle, &["freestyle", "free-style", "fastgame", "无禁", "無禁", "자유룰"]),
        (
            Rule::Renju,
            &["renju", "rif", "soosyrv", "taraguchi", "yamaguchi", "连珠", "連珠", "有禁", "렌주"],
        ),
        (Rule::Standard, &["standard", "표준"]),
        // Last, because in Korean the word also stands for the whole family of games.
        (Rule::Omok, &["omok", "오목"]),
    ];
    let text = text.to_lowercase();
    let is_letter = |character: char| character.is_ascii_alphabetic();
    // "Caroline" and "drift" name no rule, while "Allrenjuopenings" does.
    let has = |word: &&str| {
        text.match_indices(word).any(|(start, _)| {
            let (before, after) = (&text[..start], &text[start + word.len()..]);
            word.len() > 4 || !(before.ends_with(is_letter) || after.starts_with(is_letter))
        })
    };
    WORDS.iter().find(|(_, words)| words.iter().any(has)).map(|(rule, _)| *rule)
}

/// The size that some words name: `20x20`, or a Gomocup league such as `freestyle20`.
fn size_in(text: &str) -> Option<Size> {
    let text = text.to_ascii_lowercase();
    text.split(|character: char| !character.is_ascii_alphanumeric()).find_map(|word| {
        let square = || word.split_once('x').filter(|(a, b)| a == b).map(|(side, _)| side);
        word.strip_prefix("freestyle").filter(|side| side.len() == 2).or_else(square)?.parse().ok()
    })
}
