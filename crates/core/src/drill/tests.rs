//! Drills played as a learner would, on positions small enough to check by eye.

use wuziqi_engine::{Engine, Native, Stop};
use wuziqi_rules::{Game, Move, Position};

use super::{Drill, DrillCommand, DrillTask, Performance, Standing};
use crate::play::Refusal;
use crate::review::Goal;
use crate::testing::settings;
use crate::text::{Language, Text};

/// Black makes a four-three at h8; White has an open three on row 2.
const FOUR_THREE: &str = "black:e8f8g8h6h7/white:d8k2l2m2/turn:black";
/// White has an open three on the top row, and Black a four to spare on row 1.
const OPEN_THREE: &str = "black:a1b1c1h14/white:g15h15i15/turn:black";

pub struct Learner {
    pub drill: Drill,
    engine: Engine,
}

impl Learner {
    pub fn of(task: DrillTask) -> Learner {
        Learner { drill: Drill::new(task).unwrap(), engine: Engine::new(Native) }
    }

    fn new(game: &str, position: &str, goal: Goal, answer: &str) -> Learner {
        let game = Game::from_position(settings(game).rules, &position.parse().unwrap()).unwrap();
        let answer = answer.parse::<Position>().unwrap().moves().to_vec();
        Learner::of(DrillTask::new(game, goal, answer))
    }

    pub fn ask(&mut self, command: DrillCommand) -> String {
        self.drill.apply(command).unwrap();
        self.wait()
    }

    /// Lets the drill think, and returns its words.
    pub fn wait(&mut self) -> String {
        while self.drill.is_thinking() {
            self.drill.think(&mut self.engine, &Stop::new());
        }
        // Every state has words in every language.
        let report = self.drill.report();
        let words = Language::ALL.map(Text::new).map(|text| {
            format!("{} | {}", text.drill_headline(&report), text.drill_remark(&report))
        });
        words[0].clone()
    }

    fn play(&mut self, point: &str) -> String {
        self.ask(DrillCommand::Place { point: point.parse().unwrap() })
    }

    /// Asks for the point and plays it, until the drill is over.
    pub fn follow_hints(&mut self) {
        while self.drill.report().snapshot.actions.place {
            self.ask(DrillCommand::Hint);
            self.ask(DrillCommand::Hint);
            let point = self.drill.report().snapshot.hints[0];
            self.ask(DrillCommand::Place { point });
        }
    }

    fn standing(&self) -> Standing {
        self.drill.now.standing
    }
}

#[test]
fn a_win_is_played_out_against_the_blocks() {
    let mut learner = Learner::new("", FOUR_THREE, Goal::Win, "");
    let words = learner.play("h8");
    assert_eq!(words, "h8 wins: keep going | You made a four-three. White blocks at i8.");
    assert_eq!(learner.drill.performance(), None);
    learner.play("h9");
    let is_open = learner.drill.now.game.board().is_vacant("h5".parse().unwrap());
    assert!(learner.play(if is_open { "h5" } else { "h10" }).starts_with("Solved! | 5 in a row"));
    assert_eq!(learner.drill.performance(), Some(Performance::Clean));
}

#[test]
fn a_win_other_than_the_given_one_is_accepted() {
    let mut learner = Learner::new("", FOUR_THREE, Goal::Win, "h8i8h9h10h5");
    learner.play("h8");
    learner.play("h5");
    assert_eq!(learner.standing(), Standing::Proven);
}

#[test]
fn a_given_line_that_does_not_win_is_not_believed() {
    let mut learner = Learner::new("", FOUR_THREE, Goal::Win, "a15a14a13");
    learner.play("a15");
    assert_eq!(learner.standing(), Standing::Refuted);
}

#[test]
fn a_slow_move_is_refuted_against_any_defence() {
    let mut learner = Learner::new("", OPEN_THREE, Goal::Refute, "");
    let words = learner.play("o15");
    assert!(words.starts_with("o15 loses by force | White makes an open four at"), "{words}");
    assert_eq!(learner.drill.report().snapshot.line.len(), 2);
    assert!(learner.ask(DrillCommand::Hint).contains("no defence holds"));
    assert!(learner.play("d1").starts_with("White wins | "));
    learner.ask(DrillCommand::Retry);
    assert_eq!(learner.standing(), Standing::Untried);
    assert_eq!(learner.drill.performance(), Some(Performance::Failed));
}

#[test]
fn an_unproven_move_is_not_called_wrong_and_play_goes_on() {
    let mut learner = Learner::new("", "black:h8/white:h9i8/turn:black", Goal::Win, "");
    let words = learner.play("i9");
    assert!(words.starts_with("Play goes on | "), "{words}");
    let snapshot = learner.drill.report().snapshot;
    assert_eq!((snapshot.stones.len(), snapshot.actions.place), (5, true));
    assert_eq!(learner.drill.performance(), None);
}

#[test]
fn a_four_puts_a_defence_off_and_a_block_ends_it() {
    let mut learner = Learner::new("", OPEN_THREE, Goal::Defend, "");
    assert!(learner.play("d1").contains("White blocks at e1."));
    assert_eq!(learner.drill.performance(), None);
    assert_eq!(learner.play("j15"), "Solved! | j15 stops White's attack.");
    assert_eq!(learner.drill.performance(), Some(Performance::Clean));
    assert_eq!(learner.drill.apply(DrillCommand::Hint), Err(Refusal::GameOver));
}

#[test]
fn hints_grow_from_a_nudge_to_the_point() {
    let mut learner = Learner::new("", FOUR_THREE, Goal::Win, "");
    assert!(learner.ask(DrillCommand::Hint).ends_with("Hint: make a four-three."));
    assert!(learner.drill.report().snapshot.hints.is_empty());
    assert!(learner.ask(DrillCommand::Hint).ends_with("Play h8."));
    learner.follow_hints();
    assert_eq!(learner.drill.performance(), Some(Performance::Helped));

    let mut learner = Learner::new("", OPEN_THREE, Goal::Defend, "f15j15");
    assert!(learner.ask(DrillCommand::Hint).contains("White has the open three g15–i15."));
    assert!(learner.ask(DrillCommand::Solution).ends_with("The defence: f15 or j15."));

    let hidden = "black:d8/white:e8f8g8h6h7/turn:black";
    let mut learner = Learner::new("", hidden, Goal::Defend, "");
    assert!(learner.ask(DrillCommand::Hint).contains("left alone, White wins with h8 i8 "));
}

#[test]
fn the_solution_starts_from_the_last_good_move() {
    let mut learner = Learner::new("", FOUR_THREE, Goal::Win, "h8i8h9h10h5");
    learner.play("h8");
    learner.play("a15");
    assert!(learner.ask(DrillCommand::Solution).ends_with("The solution: h9 h10 h5."));
}

#[test]
fn a_forbidden_block_is_explained_and_a_forbidden_move_refused() {
    let position = "black:f8g8h6h7m13/white:i9j10k11/turn:";
    let mut white = Learner::new("rule=renju", &format!("{position}white"), Goal::Win, "");
    let words = white.play("l12");
    assert!(words.ends_with("cannot block at h8, which is forbidden: double three."), "{words}");

    let mut black = Learner::new("rule=renju", &format!("{position}black"), Goal::Defend, "");
    let refusal = black.drill.play(Move::Place("h8".parse().unwrap()));
    assert!(matches!(refusal, Err(Refusal::Forbidden(_))));
}

#[test]
fn in_omok_white_may_not_block_with_a_double_three_and_plays_elsewhere() {
    let position = "white:f8g8h6h7m13/black:i9j10k11/turn:";
    let mut black = Learner::new("rule=omok", &format!("{position}black"), Goal::Win, "");
    let words = black.play("l12");
    assert!(words.contains("White cannot block at h8, which is forbidden"), "{words}");
    assert!(!black.drill.now.game.moves().contains(&Move::Pass));
    black.play("h8");
    assert!(black.drill.now.is_solved);

    let mut white = Learner::new("rule=omok", &format!("{position}white"), Goal::Defend, "");
    let refusal = white.drill.play(Move::Place("h8".parse().unwrap()));
    assert!(matches!(refusal, Err(Refusal::Forbidden(_))));
}

#[test]
fn estimates_are_worded_as_estimates() {
    let mut learner = Learner::new("", "h8h9", Goal::Improve, "");
    let words = learner.play("a1");
    assert!(words.contains("the computer prefers another move"), "{words}");
    let mut learner = Learner::new("", "h8h9", Goal::Improve, "i9");
    assert!(learner.play("i9").starts_with("i9 is a good move"));
    let words = Learner::new("", "h8", Goal::Improve, "i9").play("i9");
    assert!(words.starts_with("Play goes on") && words.contains("at only about"), "{words}");
}

#[test]
fn a_small_board_has_exact_verdicts() {
    let mut learner = Learner::new("size=3 connect=3", "b2b3", Goal::Win, "");
    assert!(learner.play("b1").starts_with("b1 leads to a draw"));
    assert_eq!(learner.drill.performance(), Some(Performance::Failed));
    learner.ask(DrillCommand::Undo);
    learner.follow_hints();
    assert!(learner.drill.report().snapshot.solved);
}

#[test]
fn only_going_back_is_allowed_while_a_move_is_judged() {
    let mut drill = Learner::new("", FOUR_THREE, Goal::Win, "").drill;
    assert_eq!(drill.apply(DrillCommand::Undo), Err(Refusal::NothingToUndo));
    drill.play("a1".parse().unwrap()).unwrap();
    assert_eq!(drill.play("a2".parse().unwrap()), Err(Refusal::NotYourTurn));
    drill.apply(DrillCommand::Undo).unwrap();
    assert!(!drill.is_thinking());
    assert_eq!(drill.report().snapshot.stones.len(), 9);
}
