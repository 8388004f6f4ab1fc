//! `wuziqi judge`: replays moves and gives the referee's verdict.

use std::process::ExitCode;

use serde_json::{Map, Value, json};
use wuziqi_core::board::{BoardStyle, Forbidden, GameResult, NearWin};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_rules::{Game, Outcome};

use super::positions::{Positions, Report};
use crate::terminal::TextBoard;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.positions.report_each(|game| Ok(Verdict(game)))
}

struct Verdict(Game);

impl Report for Verdict {
    fn to_json(&self) -> Value {
        let game = &self.0;
        let result = GameResult::of(game);
        let forbidden: Map<String, Value> = Forbidden::all_of(game)
            .iter()
            .map(|forbidden| (forbidden.point.to_string(), forbidden.foul.to_string().into()))
            .collect();
        let winner =
            |result: &GameResult| result.winner.map_or("draw".into(), |won| won.to_string());
        let line = result.iter().flat_map(|result| &result.line).map(ToString::to_string);
        json!({
            "result": result.as_ref().map(winner),
            "forbidden": forbidden,
            "turn": result.is_none().then(|| game.turn().to_string()),
            "ending": result.as_ref().map(|result| result.ending),
            "line": line.collect::<Vec<_>>(),
        })
    }

    fn to_text(&self, text: Text) -> String {
        let game = &self.0;
        let style = BoardStyle::of(game.rules());
        let mut lines = vec![TextBoard::of_game(game).to_string(), text.rules(game.rules())];
        match GameResult::of(game) {
            Some(result) => {
                lines.extend([text.result(&result, style), text.ending(&result, style)])
            }
            None => {
                let color = text.color(game.turn(), style);
                lines.push(tr!(text, "status-turn", color = color));
            }
        }
        if let (Some(Outcome::Foul { foul, .. }), Some(last)) =
            (game.outcome(), game.moves().last())
        {
            lines.extend(last.point().map(|point| text.forbidden(&Forbidden::new(point, foul))));
        }
        lines.extend(NearWin::of(game).map(|line| text.near_win(&line)));
        lines.extend(Forbidden::all_of(game).iter().map(|forbidden| text.forbidden(forbidden)));
        lines.join("\n")
    }
}
