//! Unguessable names, for tables, rooms and people.

use std::fmt;

use subtle::ConstantTimeEq;
use wuziqi_core::library::digest;

/// 128 random bits, written as 32 hexadecimal digits. It has no `Debug`, to stay out of logs.
#[derive(Clone, Copy, Eq)]
pub struct Token(u128);

impl Token {
    /// A new token from the operating system's randomness.
    pub fn random() -> Token {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the operating system provides random numbers");
        Token(u128::from_le_bytes(bytes))
    }

    /// Its bits as digits of a base, the lowest first.
    pub fn digits(self, base: usize) -> impl Iterator<Item = usize> {
        let base = base as u128;
        std::iter::successors(Some(self.0), move |rest| Some(rest / base))
            .map(move |it| (it % base) as usize)
    }

    /// A token for one purpose, from which the secret cannot be worked out.
    pub fn derived(secret: Token, purpose: &str) -> Token {
        Token(u128::from_be_bytes(digest(&format!("{purpose} {secret}"))))
    }

    /// Reads a token in the one form in which it is written.
    pub fn parse(text: &str) -> Option<Token> {
        let well_formed = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        u128::from_str_radix(text, 16).ok().filter(|_| well_formed).map(Token)
    }
}

impl PartialEq for Token {
    fn eq(&self, other: &Token) -> bool {
        self.0.to_le_bytes().ct_eq(&other.0.to_le_bytes()).into()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}
