//! The codes that add a device, recovery phrases, and the limit on guessing either.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use web_time::Instant;
use wuziqi_core::club::{ClubRefusal, Device, Ruling, letters_of};
use wuziqi_core::library::{Owner, digest};
use wuziqi_core::text::Language;

use crate::token::Token;

pub const CODE_MINUTES: u64 = 10;
/// None of them can be taken for another.
const CODE_LETTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
/// 39 bits.
const CODE_LENGTH: usize = 8;
/// 110 bits.
const PHRASE_WORDS: usize = 10;
/// Guesses in a minute. A device costs nothing to invent, so codes also have a limit for all together.
const GUESSES_EACH: usize = 5;
const GUESSES_IN_ALL: usize = 60;
const GUESSES_REMEMBERED: usize = 10_000;

#[derive(Default)]
pub struct Codes {
    /// Each person's code as a digest, and when it ends.
    open: HashMap<Owner, ([u8; 16], Instant)>,
    /// With whether each was at a code.
    guesses: VecDeque<(Instant, Device, bool)>,
}

impl Codes {
    /// It takes the place of the person's last.
    pub fn make(&mut self, person: Owner, now: Instant) -> String {
        let digits = Token::random().digits(CODE_LETTERS.len()).take(CODE_LENGTH);
        let mut code: String = digits.map(|digit| char::from(CODE_LETTERS[digit])).collect();
        self.open.retain(|_, (_, end)| now < *end);
        self.open
            .insert(person, (digest(&letters_of(&code)), now + Duration::from_mins(CODE_MINUTES)));
        code.insert(CODE_LENGTH / 2, '-');
        code
    }

    /// Counts a guess, and gives the person whose code it is, if it is one.
    pub fn guess(&mut self, device: Device, typed: &str, now: Instant) -> Ruling<Option<Owner>> {
        let letters = letters_of(typed);
        let is_code = letters.len() == CODE_LENGTH;
        self.guesses.retain(|&(at, ..)| now < at + Duration::from_mins(1));
        let own = self.guesses.iter().filter(|guess| guess.1 == device).count();
        let at_codes = self.guesses.iter().filter(|guess| is_code && guess.2).count();
        if own >= GUESSES_EACH || at_codes >= GUESSES_IN_ALL {
            return Err(ClubRefusal::TooManyGuesses);
        }
        if is_code || self.guesses.len() < GUESSES_REMEMBERED {
            self.guesses.push_back((now, device, is_code));
        }
        let guess = digest(&letters);
        Ok(self.open.iter().find(|(_, (code, end))| *code == guess && now < *end).map(|it| *it.0))
    }

    /// A guess that was right does not count.
    pub fn forgive(&mut self, device: Device) {
        let last = self.guesses.iter().rposition(|guess| guess.1 == device);
        last.and_then(|last| self.guesses.remove(last));
    }

    pub fn end(&mut self, person: Owner) {
        self.open.remove(&person);
    }
}

pub fn new_phrase(language: Language) -> String {
    let words = match language {
        Language::SimplifiedChinese => bip39::Language::SimplifiedChinese,
        Language::TraditionalChinese => bip39::Language::TraditionalChinese,
        _ => bip39::Language::English,
    };
    let words = words.word_list();
    Vec::from_iter(Token::random().digits(words.len()).take(PHRASE_WORDS).map(|it| words[it]))
        .join(" ")
}

/// A phrase as it is compared. People number its words, and choose their own case and separators.
pub fn plain_phrase(typed: &str) -> String {
    letters_of(typed).replace(char::is_numeric, "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_expires_and_guesses_are_limited_for_one_device_and_for_all() {
        let (mut codes, start, minute) = (Codes::default(), Instant::now(), Duration::from_mins(1));
        let code = codes.make(Owner::Host, start);
        for guess in 0..GUESSES_IN_ALL as u128 {
            let device = Device(guess / GUESSES_EACH as u128);
            assert_eq!(codes.guess(device, "0000-0000", start), Ok(None));
        }
        assert_eq!(
            codes.guess(Device(0), "a phrase of words", start),
            Err(ClubRefusal::TooManyGuesses)
        );
        assert_eq!(codes.guess(Device(99), &code, start), Err(ClubRefusal::TooManyGuesses));
        assert_eq!(codes.guess(Device(99), "a phrase of words", start), Ok(None));
        let typed = code.to_lowercase().replace('-', " ");
        assert_eq!(codes.guess(Device(0), &typed, start + minute), Ok(Some(Owner::Host)));
        assert_eq!(codes.guess(Device(0), &typed, start + 10 * minute), Ok(None));
    }
}
