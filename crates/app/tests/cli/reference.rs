//! Holds `judge` to reference positions that are kept outside the repository, in the folder that
//! `WUZIQI_SHARED` names.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::{Map, Value};

use crate::run;

/// The cases of a JSON Lines file, or of all those in a folder.
fn cases(path: &str) -> Vec<Value> {
    let path = Path::new(&env::var_os("WUZIQI_SHARED").expect("WUZIQI_SHARED is set")).join(path);
    let files: Vec<PathBuf> = match fs::read_dir(&path) {
        Ok(entries) => entries.map(|entry| entry.unwrap().path()).collect(),
        Err(_) => vec![path],
    };
    let mut cases = Vec::new();
    for file in files.iter().filter(|file| file.extension().is_some_and(|end| end == "jsonl")) {
        let text = fs::read_to_string(file).unwrap();
        cases.extend(text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    }
    assert!(!cases.is_empty());
    cases
}

/// A case's diagram, top row first, as a set-up position with Black to move.
fn setup(case: &Value) -> String {
    let stones = |mark: char| -> String {
        let rows = case["board"].as_array().unwrap().iter().rev().zip(1..);
        rows.flat_map(|(row, number)| {
            let columns = row.as_str().unwrap().chars().zip('a'..='z');
            columns
                .filter(move |cell| cell.0 == mark)
                .map(move |cell| format!("{}{number}", cell.1))
        })
        .collect()
    };
    format!("black:{}/white:{}/turn:black", stones('X'), stones('O'))
}

fn judge(rule: &str, positions: impl Iterator<Item = String>) -> Vec<Value> {
    let positions: Vec<String> = positions.collect();
    let verdicts = run(&format!("judge --json --rule {rule}"), positions.join("\n")).json();
    assert_eq!(verdicts.len(), positions.len());
    verdicts
}

#[test]
#[ignore = "needs WUZIQI_SHARED"]
fn forbidden_points_of_dense_games() {
    let cases = cases("cases/fouls.jsonl");
    let verdicts = judge("renju", cases.iter().map(|case| case["moves"].as_str().unwrap().into()));
    for (case, verdict) in cases.iter().zip(verdicts) {
        assert_eq!(verdict["forbidden"], case["forbidden"], "{}", case["moves"]);
    }
}

#[test]
#[ignore = "needs WUZIQI_SHARED"]
fn forbidden_points_of_diagrams() {
    let cases = cases("reference/data/forbidden");
    for (case, verdict) in cases.iter().zip(judge("renju", cases.iter().map(setup))) {
        let highest = |kinds: &Value| {
            let ranking = ["overline", "double-four", "double-three"].map(Value::from);
            ranking.into_iter().find(|kind| kinds.as_array().unwrap().contains(kind)).unwrap()
        };
        let listed = case["all_forbidden"].as_object().unwrap().iter();
        let expected: Map<_, _> = listed.map(|(at, kinds)| (at.clone(), highest(kinds))).collect();
        assert_eq!(verdict["forbidden"], Value::Object(expected), "{}", case["id"]);
    }
}

#[test]
#[ignore = "needs WUZIQI_SHARED"]
fn caro_wins() {
    for case in cases("reference/data/caro") {
        let rule = if case["rule"] == 9 { "caro" } else { "caro-overline" };
        let plays = case["black_plays"].as_object().unwrap();
        let verdicts = judge(rule, plays.keys().map(|point| format!("{}/{point}", setup(&case))));
        for ((point, expected), verdict) in plays.iter().zip(verdicts) {
            let result = if expected == "wins" { "black".into() } else { Value::Null };
            assert_eq!(verdict.get("result"), Some(&result), "{} {point}", case["id"]);
        }
    }
}
