//! Drills that start from a review, with which they must agree.

use std::sync::Arc;

use serde_json::json;
use wuziqi_engine::{Engine, Native};
use wuziqi_record::{ReadOptions, Reader};
use wuziqi_rules::{Game, Move};

use super::tests::Learner;
use super::work::Comparison;
use super::{DrillTask, Standing};
use crate::review::{Goal, LessonKind, Plan, Reason, Review};
use crate::testing::{finish, record};

fn reviewed(rules: &str, position: &str) -> Arc<Review> {
    Arc::new(finish(&mut Engine::new(Native), Review::new(&record(rules, position)), Plan::UNIT))
}

/// The words for a move, and the drill after it.
fn attempt(review: &Arc<Review>, game: &Game, goal: Goal, tried: Move) -> (String, Learner) {
    let task = DrillTask {
        review: Some(review.clone()),
        ..DrillTask::new(game.clone(), goal, Vec::new())
    };
    let mut learner = Learner::of(task);
    learner.drill.play(tried).unwrap();
    (learner.wait(), learner)
}

fn after(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    moves.iter().for_each(|&next| game.replay(next).unwrap());
    game
}

/// Tries each marked move again, and each defence of each proven line with one other
/// beside it. Returns how many moves were refuted, and how many with a line.
fn check_against(review: &Arc<Review>) -> [usize; 2] {
    let mut counts = [0; 2];
    let mut refuted = |game: &Game, goal, tried| {
        let (words, learner) = attempt(review, game, goal, tried);
        let now = &learner.drill.now;
        assert_eq!(
            (now.standing, now.is_solved),
            (Standing::Refuted, false),
            "{} {tried}: {words}",
            game.position()
        );
        counts[0] += 1;
        counts[1] += usize::from(now.chance.is_none());
    };
    for ply in (0..review.moves().len()).filter(|&ply| review.mark(ply).is_some()) {
        let (game, played) = (review.position(ply), review.moves()[ply]);
        let goal = match review.lesson(ply).map(|lesson| lesson.kind) {
            Some(LessonKind::MissedWin { .. }) => Goal::Win,
            Some(LessonKind::LastDefence { .. }) => Goal::Defend,
            None => Goal::Improve,
        };
        if review.win(ply + 1).is_some() {
            refuted(game, goal, played);
        } else if game.foul(played.point().unwrap_or(game.rules().size().center())).is_none()
            && played != Move::Pass
        {
            let (words, learner) = attempt(review, game, goal, played);
            let now = &learner.drill.now;
            assert!(
                !now.is_solved && now.standing != Standing::Proven,
                "{} {played}: {words}",
                game.position()
            );
        }
        for reason in review.reasons(ply) {
            let (Reason::AllowsWin(win) | Reason::HadWin(win)) = reason else { continue };
            for shown in (1..win.line.len()).step_by(2) {
                let game = after(review.position(win.ply), &win.line[..shown]);
                // The winner's next point is the likeliest other defence.
                for tried in [win.line[shown], win.line[shown + 1]] {
                    if game.check(tried).is_ok()
                        && tried.point().is_none_or(|at| game.foul(at).is_none())
                    {
                        refuted(&game, Goal::Refute, tried);
                    }
                }
            }
        }
    }
    counts
}

/// A review of a real opening, with a proof that the solver does not find from a cold start.
fn review_with_a_deep_proof() -> Arc<Review> {
    let line =
        "j9 j7 k10 h7 k8 l8 k7 k11 i10 h11 j10 h10 j11 j12 l13 m14 l10 m10 l11 m12 l12 l9 l14";
    let mut review = Review::new(&record("rule=standard", "h8i9j8i7i8g8"));
    let mut notes = serde_json::to_value(review.notes()).unwrap();
    notes["findings"][6]["proof"] =
        json!({ "value": "win", "line": Vec::from_iter(line.split(' ')) });
    review.resume(serde_json::from_value(notes).unwrap());
    Arc::new(review)
}

#[test]
fn what_the_review_has_proven_refutes_a_move_with_its_line() {
    let review = review_with_a_deep_proof();
    let (words, _) = attempt(&review, review.position(5), Goal::Defend, review.moves()[5]);
    assert!(words.starts_with("g8 loses by force"), "{words}");
    let lost = after(review.position(6), &["j9".parse().unwrap()]);
    let (words, learner) = attempt(&review, &lost, Goal::Refute, "j7".parse().unwrap());
    assert!(words.starts_with("j7 loses by force"), "{words}");
    assert_eq!(learner.drill.report().snapshot.line.len(), 20);
}

#[test]
fn a_marked_move_is_never_praised() {
    let review = reviewed("rule=renju", "h8g7h9h7g8f7i7e7d7i8e8d8f6g9");
    let marked = (0..14).filter(|&ply| review.mark(ply).is_some() && !review.is_proven(ply + 1));
    let marked: Vec<_> = marked.filter(|&ply| !review.is_proven(ply)).collect();
    assert!(!marked.is_empty());
    for ply in marked {
        let (words, learner) =
            attempt(&review, review.position(ply), Goal::Improve, review.moves()[ply]);
        assert!(words.starts_with("There is a better move than"), "{words}");
        assert_eq!(learner.drill.now.comparison, Some(Comparison::Worse));
    }
}

#[test]
#[ignore = "needs WUZIQI_SHARED"]
fn drills_agree_with_the_reviews_of_real_games() {
    let shared = std::env::var("WUZIQI_SHARED").expect("WUZIQI_SHARED is set");
    let count = std::env::var("WUZIQI_GAMES").map_or(2, |count| count.parse().unwrap());
    let file = std::fs::read(format!("{shared}/reference/data/playok/games_2021.txt")).unwrap();
    let mut counts = [0; 2];
    // Many games are lost by a move that no proof reaches, so up to ten more may be needed.
    let games = Reader::new(&file, &ReadOptions::default()).unwrap().take(count + 10);
    for (done, entry) in games.enumerate() {
        if done >= count && counts[0] > count {
            break;
        }
        let review = Review::new(&entry.unwrap().record);
        let more = check_against(&Arc::new(finish(&mut Engine::new(Native), review, Plan::UNIT)));
        counts = [counts[0] + more[0], counts[1] + more[1]];
        println!("{} moves refuted, {} of them with a line", counts[0], counts[1]);
    }
    assert!(counts[0] > count);
}
