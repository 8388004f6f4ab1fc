//! Games are reviewed in a batch, and then add up to insights.

use wuziqi_core::insights::{MistakeKind, Whose};
use wuziqi_core::library::{GameId, Origin, Owner};
use wuziqi_core::review::Plan;
use wuziqi_core::testing::{UNIT, finish, record};
use wuziqi_engine::{Engine, Native};

use super::Batch;
use crate::Service;
use crate::store::{Entry, Store, Version};

const HOST: Owner = Owner::Host;
/// White leaves a broken three standing, and loses. The block would have won.
const OVERSIGHT: &str = "black:h8i8k8/white:j9j10k9l10/turn:white/a15j8g8l8";

async fn add(service: &Service, over: Option<Version>, position: &str, white: &str) -> Version {
    let mut game = record("", position);
    let players = &mut game.info_mut().players;
    (players.black.name, players.white.name) = ("Ann".into(), white.into());
    let save =
        move |store: &Store| store.save_game(HOST, Origin::Imported, over, &Entry::of(&game));
    service.library().write(save).await.unwrap()
}

fn named(name: &str) -> Whose {
    Whose::Named(name.parse().unwrap())
}

#[tokio::test]
async fn a_run_reviews_a_players_games_and_a_changed_game_drops_out() {
    let service = Service::in_memory();
    let first = add(&service, None, OVERSIGHT, "Ben").await;
    add(&service, None, OVERSIGHT, "BEN").await;
    add(&service, None, OVERSIGHT, "Benny").await;
    service.review_all(HOST, named("ben"));
    let mut progress = service.reviews_under_way(HOST, &named("ben")).unwrap();
    while progress.changed().await.is_ok() {}

    let (ben, waiting) = service.insights(HOST, named("ben")).await.unwrap();
    assert_eq!((ben.tally.games, ben.tally.lost, ben.reviewed, waiting), (2, 2, 2, 0));
    assert_eq!((ben.habits[0].kind, ben.habits[0].games_lost), (MistakeKind::BrokenThreeLeft, 2));
    let drill = service.mistakes_to_drill(HOST, named("ben"), MistakeKind::BrokenThreeLeft).await;
    assert_eq!(drill.unwrap().len(), 2);
    let (ann, waiting) = service.insights(HOST, named("Ann")).await.unwrap();
    assert_eq!((ann.tally.won, ann.reviewed, waiting, ann.habits), (3, 2, 1, vec![]));

    assert_eq!(service.insights(HOST, Whose::Own).await.unwrap().0.tally.games, 0);
    let names = ["Ｂｅｎ", "Benny"].map(String::from);
    service.library().write(move |store| store.set_own_names(HOST, &names)).await.unwrap();
    add(&service, Some(first), "h8i9", "Ben").await;
    let (own, waiting) = service.insights(HOST, Whose::Own).await.unwrap();
    assert_eq!((own.tally.games, own.reviewed, waiting), (3, 1, 2));
    assert_eq!(service.insights(Owner::visitor("x"), named("ben")).await.unwrap().0.tally.games, 0);
}

#[tokio::test]
async fn a_review_is_repeated_only_for_more_effort() {
    let service = Service::in_memory();
    let id = add(&service, None, "h8i9j10", "Ben").await.id;
    let review = async |unit| {
        Batch { owner: HOST, unit, is_spare: false }.review(&service, id).await.unwrap()
    };
    let done = [review(500).await, review(500).await, review(200).await, review(900).await];
    assert_eq!(done, [true, false, false, true]);
    assert!(
        !Batch { owner: HOST, unit: 500, is_spare: false }
            .review(&service, GameId(9))
            .await
            .unwrap()
    );

    let quick = service.library().read(HOST, move |store| store.reviewed(HOST, id)).await;
    let quick = quick.unwrap().unwrap().review;
    let plan = Plan::new(quick.clone(), UNIT);
    assert!(
        plan.review().is_complete() && plan.progress().total == 4,
        "every position is due again"
    );
    assert_ne!(finish(&mut Engine::new(Native), quick.clone(), UNIT), quick);
}
