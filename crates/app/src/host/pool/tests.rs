//! Tests of when the pool's work is stopped, and of what waits for what.

use std::sync::mpsc;

use futures_util::FutureExt;

use super::*;

const FOREVER: Duration = Duration::from_secs(60);

fn endless(_: &mut Engine, stop: Stop) {
    while !stop.is_stopped() {
        thread::sleep(Duration::from_millis(1));
    }
}

#[tokio::test]
async fn work_that_can_wait_gives_way_only_when_another_waits() {
    let pool = Pool::new(1).unwrap();
    let (begun, has_begun) = mpsc::channel();
    let mut spare = Box::pin(pool.when_spare(Duration::ZERO, move |engine, stop| {
        begun.send(()).unwrap();
        endless(engine, stop);
    }));
    assert!((&mut spare).now_or_never().is_none());
    has_begun.recv().unwrap();
    assert!(time::timeout(3 * GLANCE, &mut spare).await.is_err());
    let _game = pool.start(|_, _| ());
    assert_eq!(time::timeout(FOREVER, spare).await, Ok(Some(())));
}

#[tokio::test]
async fn work_that_can_wait_leaves_a_thread_to_games() {
    let pool = Pool::new(2).unwrap();
    let mut spare = [(); 3].map(|()| Box::pin(pool.when_spare(2 * FOREVER, endless)));
    assert!(spare.iter_mut().all(|work| work.now_or_never().is_none()));
    let mut game = pool.start(|_, _| "a move");
    let answer = time::timeout(FOREVER, game.answer());
    assert_eq!(answer.await, Ok(Some("a move")));
}

#[test]
fn work_that_nobody_waits_for_is_stopped() {
    let running = Pool::new(1).unwrap().start(|_, _| ());
    let stop = running.stop.clone();
    assert!(!stop.is_stopped());
    drop(running);
    assert!(stop.is_stopped());
}

#[tokio::test]
async fn quick_work_waits_for_no_long_search() {
    let pool = Pool::new(2).unwrap();
    let _long: Vec<_> =
        (0..20).map(|person| pool.of(Owner::Visitor(person)).start(endless)).collect();
    let mut quick = pool.start_as(Length::Quick, |_, _| "a move");
    assert_eq!(time::timeout(FOREVER, quick.answer()).await, Ok(Some("a move")));
}
