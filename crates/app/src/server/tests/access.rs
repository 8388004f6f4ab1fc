//! Tries every route as each kind of person, against the table in `docs/hosting.md`.

use std::collections::BTreeSet;

use axum::http::{Request, StatusCode};

use super::{Browser, Server, path_of, refusal_of, win_by_resignation};

const HOSTING: &str = include_str!("../../../../../docs/hosting.md");
/// It is in what Ann keeps to herself.
const SECRET: &str = "Annsown";
/// A field for every form.
const FORM: &str = "name=Zed&system=swiss&rounds=3&round=1&board=1&result=1-0&may_copy=true&shared=false\
                    &title=Changed&deleted=true&clock=5m";

/// A route, and whether it is for a stranger, a removed device, another member, the owner and Ann.
struct Row {
    method: String,
    path: String,
    is_for: Vec<bool>,
}

struct World {
    /// In the order of the table's columns.
    people: [Browser; 5],
    /// The beginning of a route, and that of its address here.
    places: Vec<(&'static str, String)>,
    phrase: String,
}

fn table() -> Vec<Row> {
    let section = HOSTING.split("\n## ").find(|it| it.starts_with("Who may do what")).unwrap();
    let lines = section.lines().filter(|line| line.starts_with('|') && line.contains('`'));
    let mut rows = Vec::new();
    for cells in lines.map(|line| Vec::from_iter(line.split('|').map(str::trim))) {
        let is_for: Vec<_> = cells[2..7]
            .iter()
            .map(|cell| ["no", "yes"].iter().position(|it| it == cell).unwrap() == 1)
            .collect();
        for (methods, path) in
            cells[7].split('`').skip(1).step_by(2).map(|it| it.rsplit_once(' ').unwrap())
        {
            let row = |method: &str| Row {
                method: method.into(),
                path: path.into(),
                is_for: is_for.clone(),
            };
            rows.extend(methods.split(' ').map(row));
        }
    }
    rows
}

impl World {
    async fn new() -> World {
        let server = Server::with(|setup| setup.addresses.interfaces = Vec::new).await;
        let (mut first, mut ann, mut bo) =
            (server.member("Ann").await, server.visitor(), server.member("Bo").await);
        let mut owner = server.owner().await;
        owner.go("/profile", "name=Boss").await;
        first.add_device(&mut ann).await;
        let devices = ann.json("/profile").await["devices"].take();
        ann.go(&format!("/profile/devices/{}/remove", devices[0]["id"]), "").await;
        let table = ann.begin_game().await;
        ann.send(Request::post("/games/import"), format!("(;GM[4]SZ[15]PB[{SECRET}];B[hh])")).await;
        ann.go("/games/1/share", "may_copy=true&shared=true").await;
        let shared = path_of(&ann.json("/games/1/share").await["copy"]);
        ann.go("/sets", &format!("title={SECRET}")).await;
        let set = ann.go("/sets", "title=Open&position=h8a1i8a3j8a5k8a7").await;
        ann.connect(&set).await.unwrap().wait_for(|message| message["waiting"] == 0).await;
        ann.go(&set, "assigned=true").await;
        let homework = path_of(&ann.json(&set).await["link"]);
        let event = ann.go("/events", "name=Cup&system=swiss&rounds=3").await;
        ann.go(&format!("{event}/entrants"), "names=Cy%0ADi").await;
        ann.go(&format!("{event}/rounds"), "round=1").await;
        ann.go("/lobby/challenges", "color=black").await;
        let room = bo.go("/lobby/challenges", "").await;
        win_by_resignation(&room, &ann, &bo).await;
        let member =
            format!("/members/{}", ann.json("/profile").await["member"]["id"].as_str().unwrap());
        let places = vec![
            ("/tables/{id}", table),
            ("/games/{id}", "/games/1".into()),
            ("/rooms/{id}", room),
            ("/shared/{id}", shared),
            ("/sets/{id}", set),
            ("/homework/{link}", homework),
            ("/events/{id}", event),
            ("/members/{id}", member),
            ("/devices/{id}", format!("/devices/{}", devices[1]["id"])),
            ("/learn/{name}", "/learn/four-three".into()),
            ("{kind}", "missed-win".into()),
            ("{verb}", "remove".into()),
            ("{number}", "1".into()),
            ("{id}", "1".into()),
        ];
        let phrase =
            bo.post_json("/profile/phrase", "").await["phrase"].as_str().unwrap().to_owned();
        World { people: [server.visitor(), first, bo, owner, ann], places, phrase }
    }

    fn address(&self, route: &str) -> String {
        self.places
            .iter()
            .fold(route.to_owned(), |address, (part, here)| address.replace(part, here))
    }

    /// The status and the body. A socket that is closed at once counts as not found.
    async fn attempt(&mut self, person: usize, method: &str, route: &str) -> (StatusCode, String) {
        let (address, form) = (self.address(route), format!("{FORM}&code={}", self.phrase));
        let browser = &mut self.people[person];
        if let Some(page) =
            address.strip_prefix("/api/v1").and_then(|it| it.strip_suffix("/socket"))
        {
            return match browser.connect(&format!("{page}?position=h8&goal=win")).await {
                Ok(mut socket) => {
                    let first = socket.read().await;
                    (
                        if first["type"] == "closed" {
                            StatusCode::NOT_FOUND
                        } else {
                            StatusCode::OK
                        },
                        first.to_string(),
                    )
                }
                refused => (refusal_of(refused).unwrap(), String::new()),
            };
        }
        let reply = if method == "GET" {
            browser.get(&address).await
        } else {
            browser.post(&address, &form).await
        };
        (reply.status, reply.body)
    }

    /// All that is Ann's alone, as she sees it.
    async fn anns(&mut self) -> Vec<String> {
        let mut games = self.attempt(4, "GET", "/games/export").await.1;
        // The running clock of her unfinished game is saved as time passes, whoever asks.
        if let Some(start) = games.find("ZC[") {
            games.replace_range(start..=start + games[start..].find(']').unwrap(), "");
        }
        let mut seen = vec![games];
        for route in ["/games/{id}/share", "/sets", "/sets/{id}"] {
            seen.push(self.attempt(4, "GET", route).await.1);
        }
        seen.push(self.attempt(4, "GET", "/tables/{id}").await.0.to_string());
        seen.push(self.attempt(4, "GET", "/").await.1.contains("/games/1/continue").to_string());
        seen.push(self.people[4].json("/profile").await["devices"].to_string());
        seen
    }
}

#[tokio::test]
async fn the_table_has_every_route_and_no_other() {
    let (mut world, mut routes) = (World::new().await, BTreeSet::new());
    for path in wuziqi_site::routes().paths.into_iter().chain(["/health".into()]) {
        let reply = world.people[0].send(Request::put(world.address(&path)), "").await;
        let allowed =
            if path.ends_with("/socket") { "GET" } else { reply.header(axum::http::header::ALLOW) };
        assert!(!allowed.is_empty(), "{path} takes any method");
        routes.extend(
            allowed.split(',').filter(|&it| it != "HEAD").map(|method| format!("{method} {path}")),
        );
    }
    let listed: BTreeSet<_> =
        table().iter().map(|row| format!("{} {}", row.method, row.path)).collect();
    assert_eq!(Vec::from_iter(routes.symmetric_difference(&listed)), Vec::<&String>::new());
}

#[tokio::test]
async fn each_route_is_for_those_whom_the_table_names() {
    let (mut world, mut faults) = (World::new().await, Vec::new());
    let (reads, changes): (Vec<_>, _) = table().into_iter().partition(|row| row.method == "GET");
    // Ann reads last, as her own pages start work that changes what is hers some time later.
    let turns = [(&reads, 0..4), (&reads, 4..5), (&changes, 0..5)];
    let turns = turns.iter().flat_map(|(rows, people)| rows.iter().map(move |row| (row, people)));
    for (Row { method, path, is_for }, people) in turns {
        if method == "POST" {
            world = World::new().await;
        }
        let (before, is_private) =
            (world.anns().await, *is_for == [false, false, false, false, true]);
        // These say nothing, so that nobody learns which numbers exist.
        let is_silent = is_private
            && method == "POST"
            && !["/sets", "/profile"].iter().any(|it| path.starts_with(it));
        // What anybody may ask of their own library may well be missing from it.
        let may_be_missing = !is_for.contains(&false) && !path.contains("{id}");
        for (person, is_allowed) in people.clone().map(|person| (person, is_for[person])) {
            let (status, body) = world.attempt(person, method, path).await;
            if person == 3 {
                assert_eq!(world.anns().await, before, "{method} {path} has changed what is Ann's");
            }
            let is_refused = status == StatusCode::FORBIDDEN
                || (status == StatusCode::NOT_FOUND && !may_be_missing);
            let is_right = if is_allowed { !is_refused } else { is_refused || is_silent };
            if !is_right
                || status.is_server_error() && !path.ends_with("health")
                || (person != 4 && body.contains(SECRET))
            {
                faults.push(format!("{method} {path} gives person {person} {status}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[tokio::test]
async fn a_closed_club_gives_strangers_and_removed_devices_only_the_way_in() {
    let mut world = World::new().await;
    world.people[3].go("/door", "closed=true").await;
    let outside = ["/profile", "/profile/join", "/profile/download", "/health"];
    for Row { method, path, .. } in
        table().into_iter().filter(|row| !outside.contains(&row.path.as_str()))
    {
        for person in [0, 1] {
            assert_eq!(
                world.attempt(person, &method, &path).await.0,
                StatusCode::FORBIDDEN,
                "{method} {path}"
            );
        }
    }
    assert_eq!(world.attempt(0, "POST", "/profile").await.0, StatusCode::FORBIDDEN);
    assert_eq!(world.attempt(2, "GET", "/lobby").await.0, StatusCode::OK);
}
