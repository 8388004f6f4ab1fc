//! Colours and results, in figures, in English and in Chinese.

use super::{after, fold};
use crate::Color;

/// The colour at the start of the text, and what follows it.
pub fn color(text: &str) -> Option<(Color, &str)> {
    let named = |color, names| Some((color, after(text, names)?));
    let (color, rest) =
        named(Color::Black, &["black", "黑"]).or_else(|| named(Color::White, &["white", "白"]))?;
    Some((color, after(rest, &["方", "棋"]).unwrap_or(rest)))
}

/// The winner that the start of the text names, `None` for a draw, and what follows.
pub fn result(text: &str) -> Option<(Option<Color>, &str)> {
    let draw = || Some((None, after(text, &["draw", "和棋", "和局", "平局", "和"])?));
    let found = score(text).or_else(|| in_words(text)).or_else(|| as_in_sgf(text)).or_else(draw);
    found.filter(|(_, rest)| !rest.starts_with(|next| fold(next).is_alphanumeric()))
}

/// `1-0`, `0:1` or `½ – ½`.
fn score(text: &str) -> Option<(Option<Color>, &str)> {
    fn halves(text: &str) -> Option<(u8, &str)> {
        let spellings: [(u8, &[&str]); 3] =
            [(1, &["1/2", "½", "0.5", "0,5"]), (2, &["1"]), (0, &["0"])];
        spellings.iter().find_map(|(halves, spellings)| Some((*halves, after(text, spellings)?)))
    }
    let (black, rest) = halves(text)?;
    let (white, rest) = halves(after(rest.trim_start(), &["-", ":", "–", "—", "−"])?.trim_start())?;
    let winner =
        (black != white).then_some(if black > white { Color::Black } else { Color::White });
    (black + white == 2).then_some((winner, rest))
}

/// `Black wins`, `White resigns` or `黑中盘胜`.
fn in_words(text: &str) -> Option<(Option<Color>, &str)> {
    const HOW: &[&str] = &["中盘", "中盤", "超时", "超時", "禁手"];
    const WINS: &[&str] = &["wins", "win", "won", "胜", "勝"];
    const LOSES: &[&str] =
        &["resigns", "resigned", "loses", "lost", "负", "負", "认输", "認輸", "投了"];
    let (color, rest) = color(text)?;
    let rest = after(rest, HOW).unwrap_or(rest).trim_start();
    let (winner, rest) = after(rest, WINS)
        .map(|rest| (color, rest))
        .or_else(|| Some((!color, after(rest, LOSES)?)))?;
    let how = [" by resignation", " on time", " by time", " by forfeit"];
    Some((Some(winner), after(rest, &how).unwrap_or(rest)))
}

/// `B+` or `W+R`.
fn as_in_sgf(text: &str) -> Option<(Option<Color>, &str)> {
    let named = |color, name| Some((Some(color), after(text, &[name])?));
    let (winner, rest) = named(Color::Black, "b+").or_else(|| named(Color::White, "w+"))?;
    Some((winner, after(rest, &["resign", "time", "forfeit", "r", "t", "f"]).unwrap_or(rest)))
}
