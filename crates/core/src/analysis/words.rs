//! Puts an analysis board into the reader's language, so that the browser needs no catalogue.

use serde::Serialize;
use ts_rs::TS;
use wuziqi_record::{Info, Record};
use wuziqi_rules::{Color, IllegalMove, IllegalPosition, Move, ParsePositionError};

use super::Cursor;
use crate::board::{BoardStyle, Ending, GameResult, NearWin, PlayedMove};
use crate::library::Unsaved;
use crate::play::Refusal;
use crate::text::Text;
use crate::{key, tr};

/// The moves after which a renju opening has its name.
const OPENING_MOVES: usize = 3;

/// What is written beside an analysis board.
#[derive(Serialize, TS)]
pub struct StudyWords {
    /// Whose turn it is, or how the game on the board ended.
    status: String,
    /// How it ended, why a line did not win, or which move of the record is illegal.
    remark: Option<String>,
    /// The last move as a sentence.
    last_move: Option<String>,
    rules: String,
    rules_in_brief: String,
    /// The names of Black and White as colours.
    colors: [String; 2],
    /// Black's player and White's, if the record names either.
    players: Option<[PlayerWords; 2]>,
    /// The record's date, event, result and opening.
    about: String,
    /// What the last command deleted, or assumed about a pasted record.
    notice: Option<String>,
    /// Whether changes are in the library.
    saving: Option<String>,
    is_unsaved: bool,
    /// Whether every change is on the disk.
    is_saved: bool,
}

/// What is written about a player.
#[derive(Serialize, TS)]
struct PlayerWords {
    name: String,
    detail: String,
}

impl StudyWords {
    pub fn of(cursor: &Cursor, notice: Option<String>, text: Text) -> StudyWords {
        let ((game, illegal), info) = (cursor.game(), cursor.record().info());
        let style = BoardStyle::of(game.rules());
        let on_the_board = GameResult::of(&game)
            .map(|result| (text.result(&result, style), Some(text.ending(&result, style))));
        let stated = || stated_result(info, style, text).filter(|_| cursor.is_at_main_end());
        let turn = || tr!(text, "status-turn", color = text.color(game.turn(), style));
        let (status, ending) = on_the_board.or_else(stated).unwrap_or_else(|| (turn(), None));
        let near_win = || Some(text.near_win(&NearWin::of(&game)?));
        let is_named = |color| {
            let player = &info.players[color];
            !player.name.is_empty() || player.level.is_some()
        };
        StudyWords {
            status,
            remark: illegal.map(|illegal| flaw(&illegal, text)).or(ending).or_else(near_win),
            last_move: PlayedMove::all_of(&game).pop().map(|last| text.played(last, style)),
            rules: text.rules(game.rules()),
            rules_in_brief: text.rules_in_brief(game.rules()),
            colors: Color::ALL.map(|color| text.color(color, style)),
            players: (Color::ALL.into_iter().any(is_named))
                .then(|| Color::ALL.map(|color| PlayerWords::of(info, color, style, text))),
            about: about(cursor, style, text),
            notice,
            saving: None,
            is_unsaved: false,
            is_saved: false,
        }
    }

    pub fn tell_saving(&mut self, trouble: Option<Unsaved>, is_behind: bool, text: Text) {
        let warning = text.unsaved(trouble);
        self.is_unsaved = warning.is_some();
        self.is_saved = !self.is_unsaved && !is_behind;
        self.saving = warning.or(Some(text.get(match trouble {
            _ if is_behind => key!("study-saving"),
            Some(_) => key!("study-kept-for-now"),
            None => key!("study-saved"),
        })));
    }
}

/// The title of a study that is made of a game.
pub fn title_of_copy(record: &Record, text: Text) -> String {
    let (info, style) = (record.info(), BoardStyle::of(record.rules()));
    let [black, white] = Color::ALL.map(|color| PlayerWords::of(info, color, style, text).name);
    let game = match info.title.as_str() {
        "" => tr!(text, "saving-pairing", black = black, white = white),
        title => title.to_owned(),
    };
    tr!(text, "study-of-game", game = game)
}

impl PlayerWords {
    fn of(info: &Info, color: Color, style: BoardStyle, text: Text) -> PlayerWords {
        let player = &info.players[color];
        let name = match (player.level, info.players[!color].level) {
            (Some(_), _) => tr!(text, "seat-computer"),
            _ if !player.name.is_empty() => player.name.clone(),
            (None, Some(_)) => tr!(text, "seat-you"),
            (None, None) => text.color(color, style),
        };
        let level = text.recorded_level(&player.name, player.level);
        let has_won = info.result.is_some_and(|result| result.winner == Some(color));
        let won = has_won.then(|| tr!(text, "web-won"));
        PlayerWords { name, detail: joined([level, Some(player.rating.clone()), won]) }
    }
}

fn about(cursor: &Cursor, style: BoardStyle, text: Text) -> String {
    let (record, info) = (cursor.record(), cursor.record().info());
    // A tree of openings has another in each variation.
    let opening = match cursor.main_moves() < OPENING_MOVES {
        true => text.opening_story(&Record::from_position(record.rules(), &cursor.whole_line())),
        false => text.opening_story(record),
    };
    let result = stated_result(info, style, text).map(|(result, _)| result);
    let opening = opening.filter(|_| result.is_some() || cursor.depth() >= OPENING_MOVES);
    joined([Some(info.date.clone()), Some(info.event.clone()), result, opening])
}

/// The result that a record states, and how it came about if the board does not show that.
fn stated_result(info: &Info, style: BoardStyle, text: Text) -> Option<(String, Option<String>)> {
    let stated = info.result?;
    let ending = match stated.ending {
        Some(wuziqi_record::Ending::Resignation) => Some(Ending::Resignation),
        Some(wuziqi_record::Ending::Timeout) => Some(Ending::Timeout),
        Some(wuziqi_record::Ending::Agreement) => Some(Ending::Agreement),
        _ => None,
    };
    let result = |ending| GameResult { winner: stated.winner, ending, line: Vec::new() };
    let how = ending.map(|ending| text.ending(&result(ending), style));
    Some((text.result(&result(Ending::Line), style), how))
}

fn joined<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// What the rules have against a position.
pub fn flaw(flaw: &IllegalPosition, text: Text) -> String {
    let why = |cause: &IllegalMove, played: Move| {
        text.refusal(&match (cause, played) {
            (IllegalMove::GameOver, _) => Refusal::GameOver,
            (IllegalMove::Occupied, Move::Place(point)) => Refusal::Occupied { point },
            (IllegalMove::PassTooEarly, _) => Refusal::PassTooEarly,
            (_, Move::Pass) => Refusal::PassNotAllowed,
            _ => Refusal::OffBoard,
        })
    };
    match *flaw {
        IllegalPosition::Move { number, played, ref cause, .. } => {
            let (name, why) = (text.move_name(played).into(), why(cause, played).into());
            text.with(
                key!("study-bad-move"),
                [("number", number.into()), ("move", name), ("why", why)],
            )
        }
        IllegalPosition::Stone { point, ref cause, .. } => {
            let why = why(cause, point.into());
            tr!(text, "study-bad-stone", point = point.to_string(), why = why)
        }
        _ => tr!(text, "study-two-winners"),
    }
}

pub fn bad_position(error: &ParsePositionError, text: Text) -> String {
    let found = match error {
        ParsePositionError::Move { cause, .. } | ParsePositionError::Stone(cause) => cause.text(),
        ParsePositionError::Part(part) => part,
        _ => "",
    };
    tr!(text, "study-bad-position", found = found)
}
