//! `wuziqi games`, each test with a library of its own.

use std::fs;

use serde_json::{Value, json};

use super::{Folder, Run, wuziqi};

const CLUB: &str = "(;GM[4]SZ[15]RU[Renju]PB[王小明]PW[Anna]DT[2021-11-07]RE[W+R];B[hh]C[Hm];W[ig])
(;GM[4]SZ[15]RU[Standard]PB[\u{1b}[31mBo]PW[Anna]EV[Open];B[aa])";

struct Home(Folder);

impl Home {
    fn with_games() -> Home {
        let home = Home(Folder::with(&[]));
        home.feed("import -", CLUB).expect(&["Added 2 games."]);
        home
    }

    fn feed(&self, arguments: &str, input: &str) -> Run {
        self.0.feed(&format!("games {arguments}"), input)
    }

    fn run(&self, arguments: &str) -> Run {
        self.feed(arguments, "")
    }

    fn write(&self, path: &str, content: &str) {
        let path = self.0.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn ids(&self, flags: &str) -> Vec<Value> {
        let games = self.run(&format!("list --json {flags}")).json();
        games.iter().map(|game| game["id"].clone()).collect()
    }
}

#[test]
fn a_list_lines_up_pages_and_lets_no_escape_through() {
    let home = Home::with_games();
    let list = home.run("list");
    assert!(
        list.out.contains("\n1     2021-11-07  王小明  Anna   White wins  2      Renju\n"),
        "{}",
        list.out
    );
    assert!(!list.out.contains('\u{1b}') && !home.run("show 2").out.contains('\u{1b}'));
    assert_eq!(home.ids("--player anna --result won --since 2021"), [1]);
    assert_eq!(home.ids("--limit 1 --page 2"), [1]);
    assert!(home.run("list --limit 1").err.starts_with("Page 1 of 2, 2 games in all."));
    assert_eq!(home.run("list --since 7/11/21").code, 2);
}

#[test]
fn a_game_is_shown_and_a_wrong_number_is_an_error_in_its_place() {
    let home = Home::with_games();
    home.run("show 1").expect(&["王小明 vs Anna · 2021-11-07", "(O)", "White wins", "h8 i9"]);
    let shown = home.run("show 7 1 --json");
    let lines = shown.json();
    assert_eq!((shown.code, &lines[0]), (1, &json!({ "error": "the library has no game 7" })));
    assert_eq!([&lines[1]["position"], &lines[1]["result"]], ["h8i9", "white"]);
}

#[test]
fn an_import_goes_on_past_bad_games_and_files_and_lists_them_at_the_end() {
    let home = Home::with_games();
    home.write("club/again.sgf", CLUB);
    home.write("club/.hidden", "not a game");
    home.write("club/more/a.sgf", "(;GM[4]SZ[15];B[hh];W[hh])\n(;GM[4]SZ[15];B[bb])");
    home.write("club/more/b.sgf", "(;GM[4]SZ[15];B[cc])");
    let run = home.run("import missing.sgf club");
    assert_eq!(run.out, "Added 2 games; 2 already in the library; 2 could not be read.\n");
    let lines: Vec<_> = run.err.lines().map(|line| line.replace('\\', "/")).collect();
    assert!(
        lines[0].starts_with("note: club/more/a.sgf and 1 more: No rule is stated"),
        "{lines:?}"
    );
    assert!(lines[1].starts_with("error: cannot read missing.sgf: "));
    assert!(lines[2].starts_with("error: club/more/a.sgf: game 1, line 1"));
    assert_eq!((run.code, lines.len()), (1, 3));
    assert_eq!(home.ids("--search b.sgf"), [4]);
    assert_eq!(home.run("import club --json").json()[0]["known"], 4);
}

#[test]
fn an_export_of_everything_imports_as_the_same_library() {
    let home = Home::with_games();
    let moves = home.run("export --to moves");
    assert_eq!(moves.out, "h8i9\na15\n");
    assert!(moves.err.contains("cannot hold comments"));
    home.run("export --output all.sgf").expect(&[]);
    home.run("import all.sgf").expect(&["Added 0 games; 2 already in the library."]);
    assert_eq!(home.run("export 2 --to moves").out, "a15\n");
    let missing = home.run("export 2 9 --output all.sgf");
    assert_eq!((missing.code, missing.err.as_str()), (1, "error: the library has no game 9\n"));
}

#[test]
fn deletes_are_undone_the_last_first() {
    let home = Home::with_games();
    assert_eq!([home.run("delete").code, home.run("delete 1 9").code], [2, 1]);
    home.run("delete 1").expect(&["Deleted 1 game."]);
    assert_eq!(home.run("delete --all --player anna --json").json(), [json!({ "deleted": 1 })]);
    assert_eq!(home.ids("--deleted"), [2, 1]);
    home.run("restore").expect(&["Restored 1 game."]);
    assert_eq!(home.ids(""), [2]);
    home.run("restore 1").expect(&["Restored 1 game."]);
    assert_eq!(home.run("restore").err, "error: there is no delete to undo\n");
}

#[test]
fn a_game_against_the_computer_shows_in_the_stats() {
    let home = Home(Folder::with(&[]));
    assert!(home.run("stats").err.contains("not finished a game"));
    assert!(!home.0.0.path().join("data").exists(), "looking creates no library");
    let mut play = wuziqi("play --plain --white 0");
    Run::of(play.env("WUZIQI_HOME", home.0.0.path().join("data")).write_stdin("h8\nresign\ny\n"));
    home.run("stats").expect(&["Gomoku  0      0    1     0"]);
    home.run("list --result lost").expect(&["You", "Computer level 0", "White wins"]);
}

#[test]
fn a_file_that_is_no_library_is_an_error_and_is_set_aside_for_an_import() {
    let (home, content) = (Home(Folder::with(&[])), "my shopping list\n".repeat(50));
    home.write("data/library.sqlite", &content);
    for command in ["list", "export", "show 1"] {
        let run = home.feed(command, CLUB);
        assert_eq!((run.code, run.out.as_str()), (1, ""));
        assert!(run.err.starts_with("error: cannot use data"), "{}", run.err);
    }
    let run = home.feed("import -", CLUB);
    assert_eq!((run.code, run.out.as_str()), (1, "Added 2 games.\n"));
    let aside = run.err.split_once("set aside as ").unwrap().1.split_once(". ").unwrap().0;
    assert_eq!(fs::read_to_string(home.0.0.path().join(aside)).unwrap(), content);
}

#[test]
fn a_backup_is_merged_once_and_replaces_nothing_unasked() {
    let (home, other) = (Home::with_games(), Home(Folder::with(&[])));
    home.run("backup copy").expect(&["Wrote copy."]);
    for refused in ["backup copy", "backup data/library.sqlite --force"] {
        assert_eq!(home.run(refused).code, 1, "{refused}");
    }
    home.run("backup copy --force").expect(&[]);
    fs::copy(home.0.0.path().join("copy"), other.0.0.path().join("copy")).unwrap();
    other.run("import copy").expect(&["Added 2 games."]);
    other.run("import .").expect(&["Added 0 games; 2 already"]);
    assert_eq!(other.run("list --json").out, home.run("list --json").out);
}

#[test]
fn one_zeroed_page_costs_only_its_games() {
    let home = Home(Folder::with(&[]));
    let games = (0..3000).map(|n| format!("(;GM[4]SZ[15]RU[Renju]PB[Player {n}];B[hh])"));
    home.feed("import -", &String::from_iter(games)).expect(&["Added 3000"]);
    home.run("export -o all.sgf").expect(&[]);
    let library = home.0.0.path().join("data/library.sqlite");
    let mut bytes = fs::read(&library).unwrap();
    let at = bytes.windows(15).position(|text| text == b"PB[Player 1500]").unwrap();
    bytes[at / 4096 * 4096..][..4096].fill(0);
    fs::write(&library, &bytes).unwrap();

    let export = home.run("export");
    let read = export.out.matches("PB[").count();
    let counts = format!("can be read: {read}. Known to be unreadable: {}.", 3000 - read);
    assert!((2900..3000).contains(&read));
    for run in [export, home.run("list --all"), home.run("show 1"), home.run("backup rescued")] {
        assert_eq!((run.code, run.err.contains(&counts)), (1, true), "{}", run.err);
        assert!(run.out.contains("Player 0") || run.out.contains("rescued"));
    }
    assert!(home.run("export -o all.sgf").err.contains("earlier export is unchanged"));
    assert!(fs::read(&library).unwrap() == bytes);

    let other = Home(Folder::with(&[]));
    let merged = other.run(&format!("import {} --json", library.display()));
    assert_eq!((merged.code, &merged.json()[0]["added"]), (1, &json!(read)));
    assert!(home.run("import all.sgf").out.contains(&format!("Added {}", 3000 - read)));
    assert_eq!(home.run("list --all --json").json().len(), 3000);
}

#[test]
fn a_visitors_data_is_listed_removed_and_brought_back() {
    let home = Home(Folder::with(&[]));
    home.run(concat!(
        "import ",
        env!("CARGO_MANIFEST_DIR"),
        "/../service/src/store/fixtures/version-4.sqlite"
    ));
    let before = home.run("visitors --json").json();
    let name = before[0]["visitor"].as_str().unwrap();
    home.run("visitors").expect(&["Visitor", &name[..8]]);
    assert_eq!(home.run(&format!("visitors --remove {}", &name[..2])).code, 1);
    home.run(&format!("visitors --remove {}", &name[..8])).expect(&["Removed"]);
    assert_eq!(home.run("visitors --json").json(), before[1..]);
    home.run("import data").expect(&["Added"]);
    assert_eq!(home.run("visitors --json").json(), before);
}
