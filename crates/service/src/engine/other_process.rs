//! The thread that speaks to another engine, and ends it when it hangs, crashes or cheats.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use wuziqi_core::evaluation::BestLine;
use wuziqi_core::play::EngineFault;
use wuziqi_manager::{Forfeit, ProtocolEngine, Wish};
use wuziqi_rules::Move;

use super::others::Question;

/// How late an answer may be. Some engines load a large network at their first move.
const GRACE: Duration = Duration::from_secs(5);
/// Engines with Yixin-Board's extensions then report their depth, chance and line.
const SETTINGS: [(&str, &str); 1] = [("show_detail", "2")];

pub fn serve(path: impl Fn() -> Option<PathBuf>, questions: &Receiver<Question>) {
    let mut engine: Option<ProtocolEngine> = None;
    for question in questions.iter().filter(|question| !question.answer.is_closed()) {
        engine.take_if(|engine| engine.rules() != question.game.rules());
        let answer = answer(&mut engine, &path, &question);
        engine.take_if(|_| answer.is_err());
        let _ = question.answer.send(answer);
    }
}

fn answer(
    engine: &mut Option<ProtocolEngine>,
    path: impl Fn() -> Option<PathBuf>,
    Question { game, time, hurry, answer }: &Question,
) -> Result<BestLine, EngineFault> {
    let engine = match engine {
        Some(engine) => engine,
        None => {
            let settings = SETTINGS.map(|(key, value)| (key.to_owned(), value.to_owned()));
            let path = path().ok_or(EngineFault::Unknown)?;
            engine.insert(
                ProtocolEngine::launch(&path, game.rules(), &settings, GRACE).map_err(fault)?,
            )
        }
    };
    let wish = || match (answer.is_closed(), hurry.is_stopped()) {
        (true, _) => Wish::Abandon,
        (_, true) => Wish::MoveNow,
        _ => Wish::Wait,
    };
    let (point, _) = engine.choose(game, (*time).into(), &wish).map_err(fault)?;
    if game.check(point.into()).is_err() || game.foul(point).is_some() {
        return Err(EngineFault::Cheated);
    }
    let line = engine.points(engine.info("INFO BESTLINE").unwrap_or_default());
    let (mut after, is_about_it) = (game.clone(), line.first() == Some(&point));
    let moves = if is_about_it { line } else { vec![point] }.into_iter().map(Move::from);
    let chance = engine.info("INFO WINRATE").and_then(|chance| chance.parse().ok());
    Ok(BestLine {
        moves: moves.take_while(|&played| after.play(played).is_ok()).collect(),
        chance: chance.filter(|chance| is_about_it && (0.0..=1.0).contains(chance)),
        end: None,
        depth: engine.info("INFO DEPTH").and_then(|depth| depth.parse().ok()).unwrap_or(0),
        is_decided: false,
    })
}

fn fault(forfeit: Forfeit) -> EngineFault {
    tracing::warn!(%forfeit, "another engine has failed");
    match forfeit {
        Forfeit::Time => EngineFault::Hung,
        Forfeit::Crash(_) => EngineFault::Crashed,
        Forfeit::Illegal(_) | Forfeit::Foul(_) => EngineFault::Cheated,
    }
}
