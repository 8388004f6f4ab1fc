use std::time::Duration;

use serde_json::{Value, json};
use wuziqi_core::analysis::Place;
use wuziqi_core::library::Filter;
use wuziqi_core::testing::{random_tree, record};
use wuziqi_core::text::{Language, Text};
use wuziqi_record::NodeId;

use super::*;
use crate::Service;
use crate::runtime::timeout;
use crate::session::Session;
use crate::store::IncomingGame;

const HOST: Owner = Owner::Host;
/// White has ignored a three at g8 to i8.
const IGNORED: &str = "h8a1i8a15g8o1";

struct Window(AnalysisSession);

impl Window {
    fn on(service: &Service, studies: &Studies, open: OpenStudy, place: Place) -> Window {
        let mut session =
            AnalysisSession::new(service, studies, HOST, Text::new(Language::English), open, place);
        session.initial();
        Window(session)
    }

    fn at(service: &Service, moves: &str) -> Window {
        let (studies, record) = (Studies::new(service.library().clone()), record("", moves));
        let place = Place::after(record.main_line().moves().to_vec());
        Window::on(service, &studies, studies.begin(HOST, record), place)
    }

    /// As after a restart.
    async fn of_game(service: &Service, id: i64) -> Window {
        service.library().flush(None).await;
        let studies = Studies::new(service.library().clone());
        Window::on(
            service,
            &studies,
            studies.open(HOST, GameId(id)).await.unwrap().unwrap(),
            Place::default(),
        )
    }

    async fn send(&mut self, command: Value) -> Value {
        let answer =
            serde_json::to_value(self.0.handle(serde_json::from_value(command).unwrap()).await)
                .unwrap();
        assert_ne!(answer["type"], "refused", "{answer}");
        answer
    }

    async fn until(&mut self, kind: &str, is_it: impl Fn(&Value) -> bool) -> Value {
        let waiting = async {
            loop {
                let message =
                    serde_json::to_value(self.0.next_event().await.ok().unwrap()).unwrap();
                if message["type"] == kind && is_it(&message) {
                    return message;
                }
            }
        };
        timeout(Duration::from_secs(60), waiting).await.expect(kind)
    }
}

async fn stored(service: &Service, id: i64) -> Record {
    service.library().flush(None).await;
    service
        .library()
        .read(HOST, move |store| store.game(HOST, GameId(id)))
        .await
        .unwrap()
        .unwrap()
        .record
}

async fn import(service: &Service, record: &Record) {
    let game = IncomingGame::read(HOST, record.clone(), "");
    service.library().write(move |store| store.import([&game])).await.unwrap();
}

#[tokio::test]
async fn random_edits_of_a_book_in_parts_equal_those_of_the_whole_tree_and_can_all_be_undone() {
    let (service, mut random, first) =
        (Service::in_memory(), fastrand::Rng::with_seed(4), random_tree(8_000, 4));
    import(&service, &first).await;
    let (mut whole, mut window) =
        (Study::new(first.clone(), false), Window::of_game(&service, 1).await);
    for round in 0..40 {
        let tree = whole.record().tree();
        let moves = tree.moves_to(tree.nodes().nth(random.usize(1..4_000)).unwrap());
        let (names, mut place) =
            (Vec::from_iter(moves.iter().map(ToString::to_string)), Place::after(moves.clone()));
        window.send(json!({ "type": "go", "moves": names })).await;
        let command = match round % 5 {
            0 => {
                (
                    whole.comment(&moves, "Note"),
                    json!({ "type": "comment", "moves": names, "text": "Note" }),
                )
                    .1
            }
            1 => {
                (
                    whole.add_line(&mut place, &["a1".parse().unwrap()]),
                    json!({ "type": "add-line", "moves": ["a1"] }),
                )
                    .1
            }
            2 => (whole.delete(&mut place), json!({ "type": "delete" })).1,
            3 => (whole.mark(&place, "?!"), json!({ "type": "mark", "signs": "?!" })).1,
            _ => (whole.promote(&place), json!({ "type": "promote" })).1,
        };
        window.send(command).await;
        service.library().flush(None).await;
        if round % 7 == 0 {
            window = Window::of_game(&service, 1).await;
        }
    }
    assert!(stored(&service, 1).await == **whole.record());
    for _ in 0..4 {
        window.send(json!({ "type": "transform", "how": "rotate" })).await;
    }
    assert!(stored(&service, 1).await == **whole.record());
    window = Window::of_game(&service, 1).await;
    while window.send(json!({ "type": "restore" })).await["study"]["can"]["restore"] == true {}
    assert!(stored(&service, 1).await == first);
}

#[tokio::test]
async fn a_copy_of_a_game_with_a_large_tree_has_all_of_it() {
    let (service, mut game) = (Service::in_memory(), random_tree(5_000, 5));
    game.info_mut().players.black.name = "Ando".into();
    import(&service, &game).await;
    Window::of_game(&service, 1).await.send(json!({ "type": "save" })).await;
    assert!(stored(&service, 2).await.tree() == game.tree());
}

#[tokio::test]
async fn depth_is_there_at_once_in_a_mirror_image_by_another_order_of_moves() {
    let service = Service::in_memory();
    let mut window = Window::at(&service, "h8h9i9");
    window.send(json!({ "type": "engine", "on": true })).await;
    let deep = window.until("advice", |advice| advice["depth"].as_u64() >= Some(9)).await;
    drop(window);
    tokio::task::yield_now().await;
    // With the only spare turn taken, nothing can come from a search.
    let _turn = service.pool().spare_turn().await;
    let mut window = Window::at(&service, "g9h9h8");
    window.send(json!({ "type": "engine", "on": true })).await;
    let again = window.until("advice", |_| true).await;
    let best = |advice: &Value| {
        advice["lines"][0]["moves"][0]["played"].as_str().unwrap().parse().unwrap()
    };
    assert_eq!(best(&again), wuziqi_rules::Symmetry::MIRROR.point(Default::default(), best(&deep)));
    assert_eq!(
        (&again["depth"], &again["lines"][0]["chance"]),
        (&deep["depth"], &deep["lines"][0]["chance"])
    );
}

#[tokio::test]
async fn a_proof_passes_up_its_line_as_far_as_no_other_move_holds() {
    let mut window = Window::at(&Service::in_memory(), &format!("{IGNORED}j8k8"));
    window.send(json!({ "type": "find-win" })).await;
    let expected = json!([null, null, null, null, null, false, true, false]);
    window.until("proven", |proven| proven["line"] == expected).await;
    for _ in 0..3 {
        window.send(json!({ "type": "step", "step": "back" })).await;
    }
    window.send(json!({ "type": "defences", "on": true })).await;
    let map = window.until("defences", |map| map["is_final"] == true).await;
    let holds = map["points"].as_array().unwrap().iter().filter(|it| it["state"] == "holds");
    assert_eq!(holds.map(|it| it["point"].as_str().unwrap()).collect::<Vec<_>>(), ["f8", "j8"]);
}

#[tokio::test]
async fn a_book_is_analysed_after_its_window_has_gone() {
    let (service, mut book) = (Service::in_memory(), record("", IGNORED));
    let three = book.tree().main_line().nth(4).unwrap();
    book.tree_mut().add(three, "j8".parse().unwrap());
    import(&service, &book).await;
    let mut window = Window::of_game(&service, 1).await;
    window.send(json!({ "type": "go", "moves": ["h8", "a1", "i8", "a15", "g8"] })).await;
    window.send(json!({ "type": "survey", "on": true })).await;
    let mut running = window.0.studies.0.surveys.watch();
    drop(window);
    running.wait_for(HashMap::is_empty).await.unwrap();

    let _turn = service.pool().spare_turn().await;
    let mut window = Window::of_game(&service, 1).await;
    window.send(json!({ "type": "go", "moves": ["h8", "a1", "i8", "a15", "g8"] })).await;
    window.send(json!({ "type": "engine", "on": true })).await;
    window.until("proven", |proven| proven["next"] == json!([["o1", false]])).await;
    window.until("advice", |advice| advice["depth"].as_u64() > Some(3)).await;
}

#[tokio::test]
async fn a_book_is_made_of_the_games_that_match_to_a_depth() {
    let service = Service::in_memory();
    for moves in ["h8h9i9j10", "h8g8g9a1", "h8i9j9"] {
        import(&service, &record("", moves)).await;
    }
    let made = service.make_book(
        HOST,
        Filter::default(),
        String::new(),
        Some(3),
        Text::new(Language::English),
    );
    let book = stored(&service, made.await.unwrap().unwrap().id.0).await;
    let ends = book
        .tree()
        .nodes()
        .filter(|&it| it != NodeId::ROOT && book.tree().children(it).count() == 0);
    assert_eq!(
        ends.map(|it| book.position(it).to_string()).collect::<Vec<_>>(),
        ["h8h9i9", "h8i9j9"]
    );
}
