//! Series as a page plays them, with a library behind them.

use wuziqi_core::drill::{DrillCommand, DrillMessage};
use wuziqi_core::learn::Stage;
use wuziqi_core::library::Owner;
use wuziqi_core::series::{Purpose, Series, SeriesCommand, SeriesStep};
use wuziqi_core::text::{Language, Text};
use wuziqi_rules::Rule;

use super::SeriesSession;
use crate::Service;
use crate::session::Session;

const NEXT: SeriesCommand = SeriesCommand::Step(SeriesStep::Next);

fn open(service: &Service, purpose: Purpose, seed: u64) -> SeriesSession {
    SeriesSession::new(
        service,
        Owner::Host,
        Series::new(purpose, seed),
        Text::new(Language::English),
    )
    .unwrap()
}

#[tokio::test]
async fn a_stage_goes_from_a_marked_example_to_stars_and_a_streak() {
    let (service, stage) = (Service::in_memory(), Stage::named("five").unwrap());
    let mut session = open(&service, Purpose::Stage(stage), 0);
    let [example, exercise] = stage.exercises().map(|it| it.answer[0].point().unwrap());
    let hints = |drill| match drill {
        DrillMessage::Drill { snapshot, .. } => snapshot.hints,
        DrillMessage::Refused { reason, .. } => panic!("{reason}"),
    };
    assert_eq!(hints(session.initial().drill), [example]);
    assert_eq!(hints(session.handle(NEXT).await.unwrap().drill), []);
    assert_eq!(
        session.handle(NEXT).await.unwrap().series.outcome,
        None,
        "the exercise cannot be skipped"
    );

    let mut reloaded = open(&service, Purpose::Stage(stage), 0);
    assert!(reloaded.restore(&session.checkpoint().unwrap()));
    let solved =
        reloaded.handle(SeriesCommand::Drill(DrillCommand::Place { point: exercise })).await;
    assert_eq!(solved.unwrap().series.stars, Some(3));
    let (today, bests, _) = service.today(Owner::Host).await.unwrap();
    assert_eq!((stage.stars(&bests), Stage::to_do(&bests), today.streak), (3, stage.next(), 1));
}

#[tokio::test]
async fn a_rush_has_no_help_and_ends_at_the_third_skip() {
    let mut session = open(&Service::in_memory(), Purpose::Rush(Rule::Freestyle, 4), 1);
    let hint = session.handle(SeriesCommand::Drill(DrillCommand::Hint)).await.unwrap();
    assert!(matches!(hint.drill, DrillMessage::Refused { .. }) && !hint.series.is_running);
    assert!(session.handle(NEXT).await.unwrap().series.is_running);
    session.handle(NEXT).await;
    let outcome = session.handle(NEXT).await.unwrap().series.outcome;
    assert_eq!(outcome.unwrap(), "You solved 0. Your best is 4.");
}
