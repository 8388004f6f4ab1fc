//! The protocol's commands, parsed from lines in any letter case.

use anyhow::{Context, Result, bail, ensure};

/// Two numbers as the manager wrote them; [`crate::board`] says which point they mean.
pub type Pair = (u16, u16);

/// The most stones that any board holds.
const MAX_STONES: usize = 26 * 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    /// `row_first` is set by Yixin-Board's way of giving the size.
    Start {
        size: Pair,
        row_first: bool,
    },
    Restart,
    Begin,
    Turn(Pair),
    Board {
        stones: Vec<(Pair, Owner)>,
        think: bool,
    },
    /// The stones of a Swap2 opening, in the order of play.
    Swap2(Vec<Pair>),
    /// With the stones, if the step lists them.
    OpeningStep(OpeningStep, Vec<Pair>),
    Play(Pair),
    TakeBack(Pair),
    Info {
        key: String,
        value: String,
    },
    About,
    End,
    Stop,
    BestLines(usize),
    /// The most even move or pair of moves, or those nearest to a score.
    Balance {
        is_pair: bool,
        target: i32,
    },
    SearchDefences,
    Block(Block),
    ShowForbidden,
    ShowInfo,
    ClearHash,
    /// One of Yixin-Board's many others, for its database and the like.
    Ignored,
    Unknown(String),
}

impl Command {
    /// Parses a line, and for a command that has a body takes the lines up to `DONE` from `more`.
    pub fn parse(line: &str, more: &mut impl Iterator<Item = Result<String>>) -> Result<Command> {
        let (name, rest) = split_word(line);
        // Some managers put the body on the same line.
        let mut rest_and_more = rest.split_whitespace().map(|word| Ok(word.to_owned())).chain(more);
        let more = &mut rest_and_more;
        Ok(match name.to_ascii_uppercase().as_str() {
            "START" if rest.contains(char::is_whitespace) => {
                let (width, height) = split_word(rest);
                Command::Start { size: (number(width)?, number(height)?), row_first: true }
            }
            "START" => Command::Start { size: (number(rest)?, number(rest)?), row_first: false },
            "RECTSTART" => Command::Start { size: pair(rest)?, row_first: false },
            "RESTART" => Command::Restart,
            "BEGIN" => Command::Begin,
            "TURN" => Command::Turn(pair(rest)?),
            name @ ("BOARD" | "YXBOARD") => match body(more, stone) {
                None => Command::End,
                Some(stones) => Command::Board { stones: stones?, think: name == "BOARD" },
            },
            "SWAP2BOARD" => match body(more, unowned_stone) {
                None => Command::End,
                Some(stones) => Command::Swap2(stones?),
            },
            "PLAY" => Command::Play(pair(rest)?),
            "TAKEBACK" => Command::TakeBack(pair(rest)?),
            "INFO" => {
                let (key, value) = split_word(rest);
                Command::Info { key: key.to_ascii_lowercase(), value: value.to_owned() }
            }
            "ABOUT" => Command::About,
            "END" => Command::End,
            "YXSTOP" => Command::Stop,
            "YXNBEST" => {
                let lines = number(rest)?;
                ensure!(lines > 0, "yxnbest needs at least one line");
                Command::BestLines(lines.into())
            }
            name @ ("YXBALANCEONE" | "YXBALANCETWO") => {
                let target = if rest.is_empty() { Some(0) } else { rest.parse().ok() };
                let target = target.with_context(|| format!("{rest:?} is not a score"))?;
                Command::Balance { is_pair: name == "YXBALANCETWO", target }
            }
            "YXSEARCHDEFEND" => Command::SearchDefences,
            name if let Some(is_path) = block_kind(name, "RESET") => {
                Command::Block(Block::Reset { is_path })
            }
            name if let Some(is_path) = block_kind(name, "").or(block_kind(name, "UNDO")) => {
                let Some(points) = body(more, pair) else { return Ok(Command::End) };
                Command::Block(Block::Set {
                    is_path,
                    is_on: !name.ends_with("UNDO"),
                    points: points?,
                })
            }
            "YXSHOWFORBID" => Command::ShowForbidden,
            "YXSHOWINFO" => Command::ShowInfo,
            "YXHASHCLEAR" => Command::ClearHash,
            name if let Some(step) = opening_step(name, more) => match step {
                Ok(step) if !step.has_body() => Command::OpeningStep(step, Vec::new()),
                step => match body(more, unowned_stone) {
                    None => Command::End,
                    Some(stones) => Command::OpeningStep(step?, stones?),
                },
            },
            "YXSETDATABASE" | "YXHASHDUMP" | "YXHASHLOAD" | "YXDBTOPOS" | "YXDBTOTXT"
            | "YXTXTTODB" => {
                let _path = more.next();
                Command::Ignored
            }
            name if is_yixin_command(name) => Command::Ignored,
            _ => Command::Unknown(name.to_owned()),
        })
    }

    pub fn asks_for_a_move(&self) -> bool {
        matches!(
            self,
            Command::Begin
                | Command::Turn(_)
                | Command::Board { think: true, .. }
                | Command::Swap2(_)
                | Command::OpeningStep(..)
                | Command::BestLines(_)
                | Command::Balance { .. }
                | Command::SearchDefences
        )
    }
}

pub fn is_yixin_command(line: &str) -> bool {
    line.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("yx"))
}

/// Whether a line is a point or `DONE`, as in the body of a command.
pub fn is_body_line(line: &str) -> bool {
    line.eq_ignore_ascii_case("DONE")
        || line.contains(',') && line.split(',').all(|part| part.trim().parse::<i32>().is_ok())
}

/// `None` if the name is not that of a step. Two steps take a number from `words`.
fn opening_step(
    name: &str,
    words: &mut impl Iterator<Item = Result<String>>,
) -> Option<Result<OpeningStep>> {
    let mut count = || {
        let word = words.next().context("the number of fifth moves is missing")??;
        word.parse().ok().with_context(|| format!("{word:?} is not a number of fifth moves"))
    };
    Some(match name {
        "YXSWAP2STEP1" => Ok(OpeningStep::Swap2Open),
        "YXSWAP2STEP2" => Ok(OpeningStep::Swap2Reply),
        "YXSWAP2STEP3" => Ok(OpeningStep::Swap2Choose),
        "YXSOOSORVSTEP1" => Ok(OpeningStep::SoosyrvOpen),
        "YXSOOSORVSTEP2" => Ok(OpeningStep::SoosyrvFirstSwap),
        "YXSOOSORVSTEP3" => Ok(OpeningStep::SoosyrvFourth),
        "YXSOOSORVSTEP4" => count().map(OpeningStep::SoosyrvSecondSwap),
        "YXSOOSORVSTEP5" => count().map(OpeningStep::SoosyrvOffer),
        "YXSOOSORVSTEP6" => Ok(OpeningStep::SoosyrvKeep),
        _ => return None,
    })
}

/// Whether a command of the `yxblock` family with this ending is about a path.
fn block_kind(name: &str, ending: &str) -> Option<bool> {
    let kind = name.strip_prefix("YXBLOCK")?.strip_suffix(ending)?;
    ["", "PATH"].contains(&kind).then_some(kind == "PATH")
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn number(text: &str) -> Result<u16> {
    text.trim()
        .parse()
        .ok()
        .with_context(|| format!("{text:?} is not a number from 0 to {}", u16::MAX))
}

fn pair(text: &str) -> Result<Pair> {
    let (x, y) = text
        .split_once(',')
        .with_context(|| format!("{text:?} is not two numbers with a comma between"))?;
    Ok((number(x)?, number(y)?))
}

/// Reads on to `DONE` even after a bad line, so that the command gets one answer. `None` if the
/// manager ends first.
fn body<T>(
    lines: &mut impl Iterator<Item = Result<String>>,
    stone: fn(&str) -> Result<T>,
) -> Option<Result<Vec<T>>> {
    let mut stones = Ok(Vec::new());
    loop {
        match lines.next()? {
            Ok(line) if line.eq_ignore_ascii_case("DONE") => return Some(stones),
            Ok(line) if line.eq_ignore_ascii_case("END") => return None,
            line => {
                stones = stones.and_then(|mut stones| {
                    ensure!(
                        stones.len() < MAX_STONES,
                        "no board holds more than {MAX_STONES} stones"
                    );
                    stones.push(stone(&line?)?);
                    Ok(stones)
                });
            }
        }
    }
}

fn stone(line: &str) -> Result<(Pair, Owner)> {
    let parts = line.rsplit_once(',').filter(|(point, _)| point.contains(','));
    let (point, field) = parts.with_context(|| format!("{line:?} is not x,y,owner"))?;
    let owner = match field.trim() {
        "1" => Owner::Engine,
        "2" => Owner::Opponent,
        "3" => bail!("the continuous game is not supported"),
        _ => bail!("the owner in {line:?} is neither 1 nor 2"),
    };
    Ok((pair(point)?, owner))
}

/// Some managers add an owner, which means nothing before colours are settled.
fn unowned_stone(line: &str) -> Result<Pair> {
    let owned = line.rsplit_once(',').filter(|(point, _)| point.contains(','));
    pair(owned.map_or(line, |(point, _)| point))
}

/// What the `yxblock` commands ask for. A path is a game's moves, of which the last is blocked.
#[derive(Debug, PartialEq, Eq)]
pub enum Block {
    Set { is_path: bool, is_on: bool, points: Vec<Pair> },
    Reset { is_path: bool },
}

/// What `yxswap2stepN` or `yxsoosorvstepN` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningStep {
    /// Place three stones.
    Swap2Open,
    /// After three stones: take a colour, or add two.
    Swap2Reply,
    /// After five stones: take a colour.
    Swap2Choose,
    /// Place three stones.
    SoosyrvOpen,
    /// After three stones: swap or not.
    SoosyrvFirstSwap,
    /// Place stone 4, and name the number of fifth moves.
    SoosyrvFourth,
    /// After stone 4 and this number: swap or not.
    SoosyrvSecondSwap(u8),
    /// Offer so many fifth moves.
    SoosyrvOffer(u8),
    /// Keep one of the fifth moves that follow stone 4.
    SoosyrvKeep,
}

impl OpeningStep {
    /// Whether the command lists its stones. Swap2's come before it, with `yxboard`.
    pub fn has_body(self) -> bool {
        use OpeningStep::*;
        !matches!(self, Swap2Open | Swap2Reply | Swap2Choose | SoosyrvOpen)
    }
}
