//! Holds every "forced" of a review to proofs that the engine's independent checker has accepted.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use wuziqi_engine::{Engine, Level, Limits, Native, Verdict, internals};
use wuziqi_record::{ReadOptions, Reader, Record};
use wuziqi_rules::{Color, Game, Move, Position, Rule};

use crate::review::Review;
use crate::review::reasons::Reason;
use crate::review::win::Win;
use crate::review::words::Commentator;
use crate::testing::{UNIT, finish, settings};
use crate::text::{Language, Text};

/// The winner, or none for a draw, of each position on the line of a checked proof.
struct Checked(HashMap<Position, Option<Color>>);

impl Checked {
    fn of(audits: Vec<internals::Audit>) -> Checked {
        let mut known = HashMap::new();
        for internals::Audit { mut game, solution, holds } in audits {
            assert!(holds, "the checker refuses {solution:?} in {}", game.position());
            let winner = match solution.verdict() {
                Verdict::Win => Some(game.turn()),
                Verdict::Loss => Some(!game.turn()),
                _ => None,
            };
            known.insert(game.position().clone(), winner);
            for &next in solution.line() {
                game.play(next).unwrap();
                known.insert(game.position().clone(), winner);
            }
        }
        Checked(known)
    }

    /// Whether a colour wins by the rules, by a checked proof, or by one step from those.
    fn wins(&self, game: &Game, color: Color) -> bool {
        let is_known = |game: &Game| match game.outcome() {
            Some(outcome) => outcome.winner() == Some(color),
            None => self.0.get(game.position()) == Some(&Some(color)),
        };
        let mut before = game.clone();
        let has_winning_move = || legal_moves(game).any(|next| is_known(&after(game, next)));
        is_known(game)
            || game.turn() == color
                && (has_winning_move() || before.undo().is_some() && is_known(&before))
    }

    fn assert_win(&self, review: &Review, win: &Win) {
        let mut game = review.position(win.ply).clone();
        for &next in &win.line {
            game.play(next).unwrap();
            assert!(self.wins(&game, win.color), "{win:?} at {}", game.position());
        }
        assert!(game.outcome().is_some(), "{win:?} does not end {}", game.position());
    }

    /// Returns how many claims there were.
    fn assert_claims(&self, review: &Review, ply: usize) -> usize {
        let (game, reasons) = (review.position(ply), review.reasons(ply));
        let (mover, next) = (game.turn(), review.position(ply + 1));
        let place = game.position();
        match review.chance(ply + 1).unwrap() {
            1.0 => assert!(self.wins(next, Color::Black), "{place}"),
            0.0 => assert!(self.wins(next, Color::White), "{place}"),
            _ => {}
        }
        let is_claim = |reason: &&Reason| {
            match reason {
                Reason::HadWin(win) | Reason::KeepsWin(win) | Reason::AllowsWin(win) => {
                    self.assert_win(review, win);
                }
                Reason::CouldFinish(point) => {
                    let end = after(game, Move::Place(*point));
                    assert!(self.wins(next, mover) && end.outcome().is_some(), "{place}");
                    assert!(self.wins(&end, mover), "{place}");
                }
                Reason::AlreadyLost => assert!(self.wins(game, !mover), "{place}"),
                Reason::Drawn => {
                    assert!(
                        next.outcome().is_some() || self.0[next.position()].is_none(),
                        "{place}"
                    );
                }
                Reason::LastDefence { holds, is_complete: true } => {
                    for other in legal_moves(game).filter(|other| !holds.contains(other)) {
                        assert!(self.wins(&after(game, other), !mover), "{other} in {place}");
                    }
                }
                _ => return false,
            }
            true
        };
        let claims = reasons.iter().filter(is_claim).count();
        for (language, word) in Language::ALL.into_iter().zip(["force", "必", "必"]) {
            let commentator = Commentator { text: Text::new(language), review, learner: None };
            let said = commentator.headline(ply) + &commentator.explanation(ply).concat();
            assert!(claims > 0 || !said.contains(word), "{said} in {place}");
        }
        claims
    }
}

fn legal_moves(game: &Game) -> impl Iterator<Item = Move> {
    let moves = game.board().vacant_points().map(Move::from).chain([Move::Pass]);
    moves.filter(|&next| game.check(next).is_ok())
}

fn after(game: &Game, played: Move) -> Game {
    let mut game = game.clone();
    game.play(played).unwrap();
    game
}

/// Reviews a game and checks all that is said of it. Returns the number of claims and of proofs.
fn audit(record: &Record, unit: u64) -> (usize, usize) {
    let mut engine = Engine::new(Native);
    internals::begin_audit(&mut engine);
    let review = finish(&mut engine, Review::new(record), unit);
    let audits = internals::end_audit(&mut engine);
    let (proofs, checked) = (audits.len(), Checked::of(audits));
    ((0..review.moves().len()).map(|ply| checked.assert_claims(&review, ply)).sum(), proofs)
}

#[test]
fn what_is_said_of_beginners_games_is_proven_under_every_rule() {
    let mut engine = Engine::new(Native);
    for (rule, seed) in Rule::ALL.iter().zip(1..) {
        let mut game = Game::new(settings(&format!("rule={rule} size=11")).rules);
        while game.outcome().is_none() && game.moves().len() < 24 {
            let level = Level::new(1).unwrap();
            game.play(engine.choose(&game, level, seed, &Limits::new()).unwrap()).unwrap();
        }
        let (claims, _) = audit(&Record::from_position(game.rules(), game.position()), UNIT);
        assert!(claims > 0, "nothing was claimed of {rule} {}", game.position());
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
        .into_iter()
        .flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] })
        .collect()
}

/// `WUZIQI_AUDIT=3,5000` takes every third game with that unit of nodes; `1,50000` is the whole.
#[test]
#[ignore = "needs the reference data in WUZIQI_SHARED"]
fn every_forced_claim_about_the_sample_games_passes_the_checker() {
    let data = Path::new(&env::var("WUZIQI_SHARED").unwrap()).join("reference/data");
    let effort = env::var("WUZIQI_AUDIT").unwrap_or("20,5000".into());
    let (every, unit) = effort.split_once(',').expect("two numbers, such as 1,50000");
    let (every, unit) = (every.parse().unwrap(), unit.parse().unwrap());
    let files = ["psq", "sgf", "pos", "lib", "playok"].map(|folder| files_in(&data.join(folder)));
    let mut records = Vec::new();
    for path in files.concat().iter().filter(|it| it.extension().is_some_and(|end| end != "tsv")) {
        let options = ReadOptions::default().name(&path.to_string_lossy());
        let bytes = fs::read(path).unwrap();
        records.extend(Reader::new(&bytes, &options).unwrap().map(|entry| entry.unwrap().record));
    }
    let (mut games, mut claims, mut proofs) = (0, 0, 0);
    for record in records.iter().step_by(every) {
        let found = audit(record, unit);
        (games, claims, proofs) = (games + 1, claims + found.0, proofs + found.1);
        println!("{games} games, {claims} claims, {proofs} proofs");
    }
    assert!(records.len() > 300 && claims > games);
}
