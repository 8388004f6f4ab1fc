//! Rated games, from a table's commands to the stored rating.

use wuziqi_core::library::{Filter, Owner};
use wuziqi_core::play::{Command, Refusal};
use wuziqi_core::rank::Stake::{self, AtStake, Begun, Lost, Unrated};
use wuziqi_core::testing::settings;

use super::{Sides, TableHandle, TableOptions};
use crate::Service;
use crate::store::{Import, MergeScope, Result, ScratchFile, Store};

const HOST: Owner = Owner::Host;

async fn open(service: &Service) -> TableHandle {
    service.open_local(settings(""), true, Some(1)).await
}

/// Plays along the bottom edge, with gaps, until the board has at least so many stones.
async fn play(table: &mut TableHandle, stones: usize) {
    loop {
        let snapshot = table.catch_up();
        if !snapshot.actions.place {
            table.changed().await;
        } else if snapshot.stones.len() >= stones {
            return;
        } else {
            let mut points =
                ["a1", "h1", "o1", "a15", "o15", "h15"].map(|it| it.parse().unwrap()).into_iter();
            let point = points.find(|&point| snapshot.stones.iter().all(|it| it.point != point));
            table.send(Command::Place { point: point.unwrap() }).await.unwrap();
        }
    }
}

async fn stakes(service: &Service) -> Vec<Stake> {
    service.library().flush(None).await;
    let games = service.library().read(HOST, |store| store.rated_games(HOST)).await.unwrap();
    games.into_iter().map(|game| game.stake).collect()
}

#[tokio::test]
async fn a_result_counts_once_whatever_is_done_to_the_game_later() {
    let service = Service::in_memory();
    let mut table = open(&service).await;
    play(&mut table, 2).await;
    table.send(Command::Resign).await.unwrap();
    let rated = table.snapshot().rated.unwrap();
    assert!(rated.after.unwrap() < rated.rating, "{rated:?}");
    table.send(Command::Undo).await.unwrap();
    assert!(!table.snapshot().rated.unwrap().is_rated);
    service.library().write(|store| store.delete(HOST, &Filter::default())).await.unwrap();
    assert_eq!(stakes(&service).await, [Lost]);

    table.send(Command::PlayAgain).await.unwrap();
    let next = table.snapshot();
    assert_eq!(
        next.rated.map(|it| (it.is_rated, it.rating, it.games)),
        Some((true, rated.after.unwrap(), 1))
    );
    assert!(next.settings.players.white.is_human(), "the colours alternate");
}

#[tokio::test]
async fn an_aid_is_refused_until_the_rating_is_given_up_for_good() {
    let service = Service::in_memory();
    let mut table = open(&service).await;
    play(&mut table, 2).await;
    for aid in [Command::Hint, Command::Undo] {
        assert_eq!(table.send(aid).await, Err(Refusal::Rated));
    }
    table.send(Command::Unrate).await.unwrap();
    table.put_away().await;

    let saved = service.unfinished(HOST, 1).await.unwrap().remove(0);
    assert_eq!(saved.snapshot.settings, table.snapshot().settings, "the level keeps its tenths");
    let table = service.resume(saved.game, TableOptions::local(None)).unwrap();
    table.send(Command::Hint).await.unwrap();
    table.send(Command::Resign).await.unwrap();
    assert_eq!(stakes(&service).await, [Unrated]);
}

#[tokio::test]
async fn a_game_is_lost_by_leaving_it_for_another_only_after_five_moves() {
    let service = Service::in_memory();
    let mut table = open(&service).await;
    play(&mut table, 4).await;
    table.send(Command::PlayAgain).await.unwrap();
    play(&mut table, 5).await;
    assert_eq!(stakes(&service).await, [Begun, AtStake]);
    table.send(Command::PlayAgain).await.unwrap();
    play(&mut table, 5).await;
    table.put_away().await;
    assert_eq!(stakes(&service).await, [Begun, Lost, AtStake]);

    let mut table = open(&service).await;
    assert_eq!(table.snapshot().rated.unwrap().games, 2);
    play(&mut table, 5).await;
    table.close().await;
    assert_eq!(stakes(&service).await, [Begun, Lost, Lost, Lost]);
}

#[tokio::test]
async fn a_game_that_is_given_up_is_lost_in_the_library_and_at_its_table() {
    let service = Service::in_memory();
    let mut old = open(&service).await;
    play(&mut old, 5).await;
    let id = old.game().unwrap();
    assert!(service.is_at_stake(HOST, id).await);
    open(&service).await.put_away().await;
    assert_eq!(stakes(&service).await, [Lost]);
    assert!(!service.is_at_stake(HOST, id).await);
    assert!(service.unfinished(HOST, 9).await.unwrap().is_empty());
    let refusal = old.send(Command::Place { point: "h15".parse().unwrap() }).await;
    assert_eq!((refusal, old.game()), (Err(Refusal::GameOver), Some(id)));
    assert_eq!(old.snapshot().result.unwrap().winner, Some(wuziqi_rules::Color::White));
}

#[tokio::test]
async fn a_game_with_an_aid_is_not_in_the_record_against_a_level() {
    let service = Service::in_memory();
    let mut table = service.open(settings("white=1"), TableOptions::local(Some(1)));
    for aid in [Some(Command::Hint), None] {
        play(&mut table, 2).await;
        for command in aid.into_iter().chain([Command::Resign, Command::PlayAgain]) {
            table.send(command).await.unwrap();
        }
    }
    let scores = service.library().read(HOST, |store| store.scores(HOST)).await.unwrap();
    assert_eq!(scores.iter().map(|score| score.lost).collect::<Vec<_>>(), [1]);
}

#[tokio::test]
async fn lots_are_still_drawn_after_a_restart() {
    let service = Service::in_memory();
    let options = TableOptions { sides: Sides::Drawn, ..TableOptions::local(Some(1)) };
    let mut table = service.open(settings("white=1"), options);
    play(&mut table, 2).await;
    table.put_away().await;
    let saved = service.unfinished(HOST, 1).await.unwrap().remove(0);
    let (table, mut as_black) =
        (service.resume(saved.game, TableOptions::local(Some(1))).unwrap(), 0);
    for _ in 0..12 {
        table.send(Command::PlayAgain).await.unwrap();
        as_black += usize::from(table.snapshot().settings.players.black.is_human());
    }
    assert!((1..12).contains(&as_black));
}

#[tokio::test]
async fn a_backup_carries_the_rank_the_bests_and_the_names() {
    let service = Service::in_memory();
    let mut table = open(&service).await;
    play(&mut table, 2).await;
    table.send(Command::Resign).await.unwrap();
    let both = service.library().write(|store| {
        store.set_own_names(HOST, &["小明".into()])?;
        store.raise_best(HOST, "rush", 7)?;
        let mut file = ScratchFile::of_library(|copy| store.copy_person(HOST, copy, HOST))?;
        let other = Store::in_memory()?;
        other.raise_best(HOST, "rush", 3)?;
        for _ in 0..2 {
            Import::new(&other).merge(&file.open()?, MergeScope::Everything, |_, _| ())?;
        }
        let progress =
            |it: &Store| Ok((it.rated_games(HOST)?, it.bests(HOST)?, it.own_names(HOST)?));
        [store, &other].into_iter().map(progress).collect::<Result<Vec<_>>>()
    });
    let both = both.await.unwrap();
    assert_eq!((both[0].0.len(), both[0].1.0.len(), both[0].2.len()), (1, 2, 1));
    assert_eq!(both[0], both[1]);
}
