//! Puts into words what reading and writing records has to say.

use std::collections::HashMap;
use std::hash::Hash;
use std::mem::discriminant;

use wuziqi_record::{Basis, Cause, Format, Loss, Notice, Place, ReadError, Reader, Record};
use wuziqi_rules::{IllegalMove, RuleSetError};

use crate::text::{Key, Text, printable};
use crate::{key, tr};

/// How many broken games of one file are listed.
const MOST_ERRORS: usize = 1000;

/// Counts equal remarks, so that a file of 100,000 games gets a few lines.
pub struct Tally<T> {
    /// When each was first met, and how often.
    counts: HashMap<T, (usize, usize)>,
    others: usize,
}

impl<T> Default for Tally<T> {
    fn default() -> Tally<T> {
        Tally { counts: HashMap::new(), others: 0 }
    }
}

impl<T: Eq + Hash> Tally<T> {
    /// For each variant of the enum, so that a flood of titles cannot hide a lost variation.
    const MOST_ALIKE: usize = 8;

    pub fn add(&mut self, remarks: impl IntoIterator<Item = T>) {
        for remark in remarks {
            let order = self.counts.len();
            let is_alike = |known: &&T| discriminant(*known) == discriminant(&remark);
            let has_room = || self.counts.keys().filter(is_alike).count() < Self::MOST_ALIKE;
            if self.counts.contains_key(&remark) || has_room() {
                self.counts.entry(remark).or_insert((order, 0)).1 += 1;
            } else {
                self.others += 1;
            }
        }
    }

    /// A sentence for each kind of remark, with the number of games where that is more than one.
    pub fn lines(&self, text: Text, word: impl Fn(&T) -> String) -> Vec<String> {
        let mut kinds: Vec<_> = self.counts.iter().collect();
        kinds.sort_by_key(|(_, (order, _))| *order);
        let counted = kinds.into_iter().map(|(remark, &(_, count))| {
            tr!(text, "record-tally", remark = word(remark), count = count)
        });
        let others = || tr!(text, "record-tally-others", count = self.others);
        counted.chain((self.others > 0).then(others)).collect()
    }
}

/// What there is to say about the games of one file.
#[derive(Default)]
pub struct Remarks {
    notices: Tally<Notice>,
    errors: Vec<ReadError>,
    /// How many games could not be read.
    pub broken: usize,
}

impl Remarks {
    /// Notes an item of a [`Reader`], and passes on its game if it has one.
    pub fn sift(&mut self, item: <Reader<'_> as Iterator>::Item) -> Option<Record> {
        match item {
            Ok(entry) => {
                self.notices.add(entry.notices);
                Some(entry.record)
            }
            Err(error) => {
                self.broken += 1;
                self.errors.extend((self.broken <= MOST_ERRORS).then_some(error));
                None
            }
        }
    }

    /// What was assumed or left out.
    pub fn notes(&self, text: Text) -> Vec<String> {
        self.notices.lines(text, |notice| text.notice(notice))
    }

    /// The place and cause of each broken game.
    pub fn errors(&self, text: Text) -> Vec<String> {
        let more = Some(self.broken - self.errors.len()).filter(|&more| more > 0);
        let more = more.map(|more| tr!(text, "record-more-errors", count = more));
        self.errors.iter().map(|error| text.read_error(error)).chain(more).collect()
    }
}

impl Text {
    /// "game 2, line 5, column 9: h8 is already taken".
    pub fn read_error(self, error: &ReadError) -> String {
        let cause = self.cause(&error.cause);
        let place = match error.place {
            Some(Place::Text { line, column }) => {
                tr!(self, "record-at-line", line = line, column = column)
            }
            Some(Place::Byte(offset)) => tr!(self, "record-at-byte", offset = offset),
            None => return cause,
        };
        let game = error.game.unwrap_or(1);
        tr!(self, "record-error", game = game, place = place, cause = cause)
    }

    fn cause(self, cause: &Cause) -> String {
        match cause {
            Cause::TooLarge => {
                tr!(self, "record-too-large", limit = Reader::MAX_BYTES >> 20)
            }
            Cause::TooManyNodes => {
                tr!(self, "record-too-many-moves", limit = Reader::MAX_NODES)
            }
            Cause::Empty => tr!(self, "record-empty"),
            Cause::NoMoves => tr!(self, "record-no-moves"),
            Cause::LonePairs => tr!(self, "record-lone-pairs"),
            Cause::UnknownFormat => tr!(self, "record-unknown-format"),
            Cause::Version(version) => self.quoting(key!("record-version"), version),
            Cause::Truncated => tr!(self, "record-truncated"),
            Cause::Unexpected(text) => self.quoting(key!("record-unexpected"), text),
            Cause::NotAPoint(text) => self.quoting(key!("record-not-a-point"), text),
            Cause::OffBoard(text, size) => {
                let args = [("text", printable(text).into()), ("size", self.size(*size).into())];
                self.with(key!("record-off-board"), args)
            }
            Cause::Occupied(point) => self.quoting(key!("record-occupied"), &point.to_string()),
            Cause::BadSize(text) => self.quoting(key!("record-bad-size"), text),
            Cause::Rules(RuleSetError::RenjuNeedsFive(_)) => tr!(self, "settings-renju-five"),
            Cause::Rules(RuleSetError::OmokNeedsFive(_)) => tr!(self, "settings-omok-five"),
            Cause::Rules(_) => tr!(self, "settings-no-line-fits"),
            Cause::LateSetup => tr!(self, "record-late-setup"),
            other => other.to_string(),
        }
    }

    /// A sentence on what was assumed or left out.
    pub fn notice(self, notice: &Notice) -> String {
        let assumed = |key, choice: String, basis: &Basis| {
            let basis = match basis {
                Basis::Content => key!("record-basis-content"),
                Basis::FileName => key!("record-basis-name"),
                Basis::Moves => key!("record-basis-moves"),
                _ => key!("record-basis-usual"),
            };
            let basis = self.get(basis);
            self.with(key, [("choice", choice.into()), ("basis", basis.into())])
        };
        match notice {
            Notice::Rule(rule, basis) => {
                assumed(key!("record-assumed-rule"), self.rule_name(*rule), basis)
            }
            Notice::Size(size, basis) => {
                assumed(key!("record-assumed-size"), self.size(*size), basis)
            }
            Notice::Encoding(encoding) => {
                self.quoting(key!("record-encoding"), &encoding.to_string())
            }
            Notice::BadText(encoding) => {
                self.quoting(key!("record-bad-text"), &encoding.to_string())
            }
            Notice::Title(title) => self.quoting(key!("record-title"), title),
            Notice::Ignored(text) => self.quoting(key!("record-ignored"), text),
            Notice::OneGame => tr!(self, "record-one-game"),
            Notice::PassAdded => tr!(self, "record-pass-added"),
            Notice::BadVariations(count, first) => {
                let args = [("count", (*count).into()), ("first", self.read_error(first).into())];
                self.with(key!("record-bad-variations"), args)
            }
            Notice::Illegal(number, _, IllegalMove::GameOver) => {
                tr!(self, "record-played-on", number = *number)
            }
            Notice::Illegal(number, played, _) => {
                let args = [("number", (*number).into()), ("move", self.move_name(*played).into())];
                self.with(key!("record-illegal"), args)
            }
            other => format!("{other:?}"),
        }
    }

    /// A sentence on what a format cannot hold.
    pub fn loss(self, loss: Loss, format: Format) -> String {
        let format = ("format", format.name().into());
        let part = match loss {
            Loss::LaterGame => return self.with(key!("record-later-game"), [format]),
            Loss::UnfitGame => return self.with(key!("record-unfit-game"), [format]),
            Loss::Separation => return self.with(key!("record-separation"), [format]),
            Loss::Picture => return tr!(self, "record-picture"),
            Loss::Character(unfit) => {
                let (shown, code) =
                    (printable(&unfit.to_string()), format!("U+{:04X}", u32::from(unfit)));
                return tr!(self, "record-character", character = shown, code = code);
            }
            Loss::Passes => key!("record-part-passes"),
            Loss::Setup => key!("record-part-setup"),
            Loss::Variations => key!("record-part-variations"),
            Loss::Comments => key!("record-part-comments"),
            Loss::Labels => key!("record-part-labels"),
            Loss::Marks => key!("record-part-marks"),
            Loss::Times => key!("record-part-times"),
            Loss::Size => key!("record-part-size"),
            Loss::Rule => key!("record-part-rule"),
            Loss::Players => key!("record-part-players"),
            Loss::Result => key!("record-part-result"),
            _ => key!("record-part-details"),
        };
        let part = self.get(part);
        self.with(key!("record-loss"), [format, ("part", part.into())])
    }

    fn quoting(self, key: Key, text: &str) -> String {
        self.with(key, [("text", printable(text).into())])
    }
}
