//! The home page's picture: the chosen board, with a position that shows its rule.

use axum::Extension;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use wuziqi_core::board::Diagram;
use wuziqi_core::rank::can_be_rated;
use wuziqi_core::settings::Preset;
use wuziqi_rules::{Game, RuleSet};
use wuziqi_service::session::to_json;

use super::choices::{Choices, field_at_fault};
use crate::routing::{Caller, Query};

/// `GET /preview`, with the form as its query: a [`Diagram`], or in plain text what is wrong, with the
/// name of the field in `Wuziqi-Field`. `Wuziqi-Can-Be-Rated` says whether the game can.
pub async fn show(
    Extension(caller): Extension<Caller>,
    Query(choices): Query<Choices>,
) -> Response {
    let rules = match choices.settings() {
        Ok(settings) => settings.rules,
        Err(error) => {
            let problem = caller.text.settings_error(&error);
            let field = field_at_fault(&error).map(|field| [("wuziqi-field", field)]);
            return (StatusCode::UNPROCESSABLE_ENTITY, field, problem).into_response();
        }
    };
    let game = choices.preset().and_then(|preset| example(preset, rules));
    let diagram = Diagram::of(&game.unwrap_or_else(|| Game::new(rules)));
    let rated = [("wuziqi-can-be-rated", can_be_rated(rules).to_string())];
    ([(header::CONTENT_TYPE, "application/json")], rated, to_json(&diagram)).into_response()
}

fn example(preset: Preset, rules: RuleSet) -> Option<Game> {
    let moves = match preset {
        Preset::Gomoku => {
            "h8 h9 i9 g7 i7 i8 g9 j6 j10 k11 f10 e11 g10 h10 f9 f8 h11 g11 i12 e8 j13"
        }
        Preset::Standard => "h8 h9 i8 i9 g8 g9 f9 j9 k9 g7 e8 h6 j8 k8 f8",
        Preset::Renju => "h8 h9 i8 g9 j9 i10 j10 g7 f9 h11",
        Preset::Caro => "h8 h9 i8 g9 g8 f8 j8 i9 j9 i7 f9 l8 k8",
        Preset::Omok => "h8 h9 g8 g9 h10 i10 j11 i11 g7",
        Preset::TournamentGomoku => "h13 i13 j13",
        Preset::TournamentRenju => "h8 h9 j10 i7 i9",
        Preset::TicTacToe => "b2 b3 a1 c3 a3 a2 c1",
    };
    Game::from_position(rules, &moves.parse().ok()?).ok()
}
