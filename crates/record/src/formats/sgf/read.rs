//! Finds the games in SGF, and follows their variations without recursion.

use wuziqi_rules::{Rule, Size};

use super::lexer::{Lexer, Property, Token};
use super::node::{Scope, read_node};
use crate::read::{Cause, Draft, Fault, Input, MAX_NODES, RuleClaim};
use crate::text::excerpt;

/// The offset of the next `(` that opens a tree.
pub(crate) fn find_tree(text: &str, from: usize) -> Option<usize> {
    let mut opens = text[from..].match_indices('(').map(|(index, _)| from + index);
    opens.find(|&open| {
        let rest = text[open + 1..].trim_start();
        let node = rest.strip_prefix(';').map(str::trim_start);
        // A smiley in a title opens no tree, nor does a program's `for (;;)`.
        node.is_some_and(|node| !node.starts_with(['-', '_', '^']) && !node.starts_with(";)"))
            || ["GM[", "FF[", "SZ[", "CA["].iter().any(|name| rest.starts_with(name))
    })
}

pub(super) fn next_game(input: &mut Input<'_>) -> Option<Result<Draft, Fault>> {
    let text = input.text;
    let start = find_tree(text, input.at);
    let before = stray_text(text, input.at, start);
    if before.contains('[') && before.contains(';') {
        // What is left of a game that lost its opening bracket, or has a closing one too many.
        let offset = input.at + text[input.at..].find(before).unwrap_or_default();
        input.at = start.unwrap_or(text.len());
        return Some(Err(Cause::Unexpected(excerpt(before)).at(offset)));
    }
    let start = start?;
    Some(read_tree(input, start, None).map(|mut draft| {
        let after =
            find_tree(text, input.at).map_or_else(|| stray_text(text, input.at, None), |_| "");
        for stray in [before, after].into_iter().filter(|stray| !stray.is_empty()) {
            draft.ignore(stray);
        }
        draft
    }))
}

/// Reads the tree at `start`, and moves past it. With a `problem`, only the variation that opens
/// there is read after the root, as a game of its own.
pub(super) fn read_tree(
    input: &mut Input<'_>,
    start: usize,
    problem: Option<usize>,
) -> Result<Draft, Fault> {
    let text = input.text;
    let (lexer, reads_parts) = (Lexer::new(text, start + 1), input.options.reads_parts);
    let mut game = Game { text, start, problem, reads_parts, lexer, depth: 1 };
    let draft = match game.stated_size() {
        Some(size) => size.and_then(|size| game.read(size)),
        None => Draft::fitting(input.options, &[19, 20, 26], |size| game.read(size)),
    };
    let draft = draft.inspect_err(|fault| game.skip_rest(fault));
    input.at = game.lexer.at;
    draft
}

fn stray_text(text: &str, from: usize, to: Option<usize>) -> &str {
    let is_blank = |c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}';
    text[from..to.unwrap_or(text.len())].trim_matches(is_blank)
}

struct Game<'a> {
    reads_parts: bool,
    text: &'a str,
    start: usize,
    problem: Option<usize>,
    lexer: Lexer<'a>,
    depth: usize,
}

impl Game<'_> {
    fn stated_size(&mut self) -> Option<Result<Size, Fault>> {
        let size = first_node(self.lexer).find(|property| property.name() == "SZ")?;
        self.lexer.pass(&size);
        let parsed = size.raw.replacen(':', "x", 1).parse();
        Some(parsed.map_err(|_| Cause::BadSize(excerpt(size.raw)).at(size.offset)))
    }

    fn read(&mut self, size: Size) -> Result<Draft, Fault> {
        let mut draft =
            Draft::new(self.problem.unwrap_or(self.start), size, RuleClaim::Usual(Rule::Freestyle));
        draft.reads_parts = self.reads_parts;
        draft.board_decides = false;
        (self.lexer, self.depth) = (Lexer::new(self.text, self.start + 1), 1);
        let mut branch_points = Vec::new();
        let (mut on_main_line, mut next_scope) = (true, Scope::Root);
        let is_numbered_rule = |p: Property<'_>| p.name() == "RU" && p.raw.parse::<u8>().is_ok();
        let is_engine_game = first_node(self.lexer).any(is_numbered_rule);
        let mut later_scope = if is_engine_game { Scope::EngineGame } else { Scope::Later };
        // The depth of a broken variation, while it is being passed over.
        let (mut skipped, mut problem) = (None, self.problem);
        loop {
            let before = self.lexer;
            match self.lexer.token() {
                Token::Open if let Some(offset) = problem.take() => {
                    (self.lexer, next_scope) = (Lexer::new(self.text, offset + 1), Scope::Root);
                }
                Token::Open if opens_game(self.lexer) => return Err(self.fault(Cause::Truncated)),
                Token::Open if self.depth > MAX_NODES => {
                    return Err(self.fault(Cause::TooManyNodes));
                }
                Token::Open => {
                    branch_points.push(draft.current());
                    self.depth += 1;
                }
                Token::Close => {
                    let Some(branch_point) = branch_points.pop() else { return Ok(draft) };
                    draft.back_to(branch_point);
                    self.depth -= 1;
                    skipped = skipped.filter(|&depth| depth <= self.depth);
                    (on_main_line, next_scope, later_scope) =
                        (false, Scope::Variation, Scope::Variation);
                }
                Token::Node | Token::Value(_) if skipped.is_some() => {}
                token @ (Token::Node | Token::Value(_)) => {
                    // The first node may lack its semicolon.
                    if matches!(token, Token::Value(_)) {
                        self.lexer = before;
                    }
                    let scope = std::mem::replace(&mut next_scope, later_scope);
                    match read_node(&mut draft, &mut self.lexer, scope) {
                        Err(fault) if on_main_line || is_fatal(&fault) => return Err(fault),
                        Err(fault) => {
                            draft.skip_variation(fault);
                            skipped = Some(self.depth);
                        }
                        Ok(()) => {}
                    }
                }
                Token::Junk(junk) => return Err(self.fault(Cause::Unexpected(excerpt(junk)))),
                Token::End => return Err(self.fault(Cause::Truncated)),
            }
        }
    }

    fn fault(&self, cause: Cause) -> Fault {
        cause.at(self.lexer.start)
    }

    /// Moves to the end of a broken game. That end may have been swallowed by a bad value for want
    /// of a `]`, so the search begins there, unless that means reading much of the text again.
    fn skip_rest(&mut self, fault: &Fault) {
        const MOST_READ_AGAIN: usize = 500;
        if let Some(last) = self.lexer.properties().last() {
            self.lexer.pass(&last);
        }
        if self.lexer.at <= fault.offset + MOST_READ_AGAIN {
            self.lexer = Lexer::new(self.text, fault.offset);
        }
        while self.depth > 0 {
            match self.lexer.token() {
                Token::Open if opens_game(self.lexer) => return self.lexer.at = self.lexer.start,
                Token::Open => self.depth += 1,
                Token::Close => self.depth -= 1,
                Token::End => return,
                _ => {}
            }
        }
    }
}

/// Whether a fault in a variation spoils the whole game: the brackets can no longer be trusted.
fn is_fatal(fault: &Fault) -> bool {
    match &fault.cause {
        Cause::NotAPoint(text) => text.contains(['[', '(', ')', ';']),
        cause => *cause == Cause::TooManyNodes,
    }
}

/// The properties of the node after a `(`.
fn first_node(lexer: Lexer<'_>) -> impl Iterator<Item = Property<'_>> {
    let mut ahead = lexer;
    if matches!(ahead.token(), Token::Node) { ahead.properties() } else { lexer.properties() }
}

/// Whether the `(` just read begins another game rather than a variation.
pub(super) fn opens_game(lexer: Lexer<'_>) -> bool {
    first_node(lexer).any(|property| matches!(&*property.name(), "FF" | "GM" | "SZ"))
}
