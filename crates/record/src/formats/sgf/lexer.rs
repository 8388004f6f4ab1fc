//! Cuts SGF into brackets, nodes and property values.

use std::borrow::Cow;

use crate::text::clean;

#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Value(Property<'a>),
    /// A word or character that has no place in SGF.
    Junk(&'a str),
    End,
}

/// One value, with the name of its property.
#[derive(Clone, Copy, Debug)]
pub(super) struct Property<'a> {
    written_name: &'a str,
    pub raw: &'a str,
    /// Where the value begins, inside its bracket.
    pub offset: usize,
}

impl<'a> Property<'a> {
    /// Early SGF wrote `AddBlack` for `AB`, and people write `b` for `B`.
    pub fn name(&self) -> Cow<'a, str> {
        let name = self.written_name;
        if !name.bytes().any(|byte| byte.is_ascii_lowercase()) {
            Cow::Borrowed(name)
        } else if name.bytes().any(|byte| byte.is_ascii_uppercase()) {
            Cow::Owned(name.replace(|letter: char| letter.is_ascii_lowercase(), ""))
        } else {
            Cow::Owned(name.to_ascii_uppercase())
        }
    }

    /// The value without its escapes.
    pub fn text(&self) -> Cow<'a, str> {
        let text = clean(self.raw);
        if !text.contains('\\') {
            return text;
        }
        let (mut plain, mut characters) = (String::new(), text.chars());
        while let Some(character) = characters.next() {
            match character {
                '\\' => plain.extend(characters.next().filter(|&next| next != '\n')),
                _ => plain.push(character),
            }
        }
        Cow::Owned(plain)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    /// Where the last token began.
    pub start: usize,
    pub at: usize,
    /// The property that a further value would belong to.
    name: &'a str,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Lexer<'a> {
        Lexer { text, start: at, at, name: "" }
    }

    pub fn token(&mut self) -> Token<'a> {
        let rest = self.text[self.at..].trim_start();
        self.start = self.text.len() - rest.len();
        let (word, after) = split_name(rest);
        let name = if word.is_empty() { self.name } else { word };
        if after.starts_with('[') && !name.is_empty() {
            return self.value(name, self.text.len() - after.len() + 1);
        }
        let Some(first) = rest.chars().next() else {
            self.at = self.start;
            return Token::End;
        };
        let length = word.len().max(first.len_utf8());
        (self.at, self.name) = (self.start + length, "");
        match first {
            '(' => Token::Open,
            ')' => Token::Close,
            ';' => Token::Node,
            _ => Token::Junk(&rest[..length]),
        }
    }

    /// Moves past a value that [`properties`](Lexer::properties) gave.
    pub fn pass(&mut self, property: &Property<'a>) {
        (self.at, self.name) = (property.offset + property.raw.len() + 1, property.written_name);
    }

    /// The values from here to the end of the node, without moving on.
    pub fn properties(mut self) -> impl Iterator<Item = Property<'a>> {
        std::iter::from_fn(move || match self.token() {
            Token::Value(property) => Some(property),
            _ => None,
        })
    }

    fn value(&mut self, name: &'a str, offset: usize) -> Token<'a> {
        let (bytes, mut at, mut inner) = (self.text.as_bytes(), offset, 0);
        while let Some(&byte) = bytes.get(at) {
            match byte {
                b'\\' => at += 1,
                b'[' => inner += 1,
                // Some programs do not escape a name such as `Engine [v2]`.
                b']' if inner > 0 && !may_follow_value(&self.text[at + 1..]) => inner -= 1,
                b']' => {
                    (self.at, self.name) = (at + 1, name);
                    let raw = &self.text[offset..at];
                    return Token::Value(Property { written_name: name, raw, offset });
                }
                _ => {}
            }
            at += 1;
        }
        (self.start, self.at) = (self.text.len(), self.text.len());
        Token::End
    }
}

/// The letters and digits at the start, and what follows them and any space.
fn split_name(text: &str) -> (&str, &str) {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    (name, rest.trim_start())
}

fn may_follow_value(text: &str) -> bool {
    let (name, rest) = split_name(text.trim_start());
    rest.starts_with('[')
        || name.is_empty() && (rest.is_empty() || rest.starts_with(['(', ')', ';']))
}
