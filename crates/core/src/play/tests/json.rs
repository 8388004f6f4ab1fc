//! Tests of settings, commands and boards as JSON.

use serde_json::json;

use crate::board::{BoardStyle, Grid};
use crate::play::commands::Command;
use crate::play::refusal::Refusal;
use crate::settings::{SettingsError, SettingsForm};
use crate::testing::{form, place, point, points, settings};

#[test]
fn settings_survive_their_form() {
    let chosen = settings("size=12x9 rule=caro connect=4,5,5,5 black=7 clock=90s+500ms");
    assert_eq!(SettingsForm::from(chosen).parse(), Ok(chosen));
}

#[test]
fn a_bad_form_names_the_choice() {
    assert_eq!(form("size=27").parse(), Err(SettingsError::Size));
    assert_eq!(form("rule=go").parse(), Err(SettingsError::Rule));
    assert_eq!(form("connect=4,5").parse(), Err(SettingsError::Connect));
    assert_eq!(form("black=11").parse(), Err(SettingsError::Player));
    assert!(matches!(form("rule=renju connect=4").parse(), Err(SettingsError::Combination(_))));
    for clock in ["5", "0s", "5m+", "+3s", "25h", "5m+25h", "-5m", "18446744073709551615s+1s"] {
        assert_eq!(form(&format!("clock={clock}")).parse(), Err(SettingsError::Clock), "{clock}");
    }
}

#[test]
fn messages_are_written_in_the_notation_of_the_command_line() {
    let read = serde_json::from_value::<Command>;
    assert_eq!(read(json!({ "type": "place", "point": "H8" })).unwrap(), place("h8"));
    assert_eq!(read(json!({ "type": "move-now" })).unwrap(), Command::MoveNow);
    assert!(read(json!({ "type": "place", "point": "h0" })).is_err());
    let refusal = Refusal::Occupied { point: point("h8") };
    assert_eq!(json!(refusal), json!({ "type": "occupied", "point": "h8" }));
}

#[test]
fn wooden_boards_have_their_star_points() {
    let stars = |choices| Grid::of(settings(choices).rules).stars;
    assert_eq!(stars("size=19"), points("d4 j4 p4 d10 j10 p10 d16 j16 p16"));
    assert_eq!(stars("size=15"), points("d4 l4 h8 d12 l12"));
    assert_eq!(stars("size=10"), points("c3 h3 c8 h8"));
    assert_eq!(stars("rule=caro"), []);
}

#[test]
fn small_boards_and_caro_are_drawn_with_marks() {
    let style = |choices| BoardStyle::of(settings(choices).rules);
    assert_eq!(["size=5", "size=20x5", "rule=caro-overline"].map(style), [BoardStyle::Marks; 3]);
    assert_eq!(["size=6", "rule=renju"].map(style), [BoardStyle::Stones; 2]);
}
