use std::time::Duration;

use wuziqi_record::Record;
use wuziqi_rules::{Contest, Game, Rule, RuleSet, Side};

use crate::entry;

#[test]
fn an_opening_survives_sgf_at_every_step() {
    let renju = RuleSet::new(Default::default(), Rule::Renju, Default::default()).unwrap();
    let sixteen: String = (1..=8).map(|row| format!("offer:a{row} offer:b{row} ")).collect();
    for (rule, actions) in [
        ("pro", "h8 h9 k8 pass"),
        ("swap2", "a1 b2 o15 add-two c3 d4 white h8"),
        ("soosyrv-8", "h8 h9 j10 black a1 count:2 white offer:g7 offer:g8 g8 g7"),
        ("yamaguchi", &format!("h8 h9 j10 count:16 black i7 {sixteen} b3")),
        ("taraguchi-10", "h8 black h9 white j10 black k11 white l12 black a1"),
    ] {
        let mut contest = Contest::new(Game::new(renju), rule.parse().unwrap()).unwrap();
        for action in actions.split_whitespace() {
            contest.act(action.parse().unwrap()).unwrap();
            let mut record = Record::from_contest(&contest);
            if let Some(choice) = record.info_mut().opening.choices.first_mut() {
                choice.time = Some(Duration::from_millis(1250));
            }
            let read = Record::from_sgf(&record.to_sgf()).unwrap();
            assert_eq!(read, record);
            assert_eq!(read.contest().as_ref(), Ok(&contest), "{rule} {action}");
        }
    }
}

#[test]
fn a_record_that_breaks_its_opening_rule_says_where_and_keeps_its_moves() {
    for (header, cause) in [
        ("OR[pro]", "j8: the stone must go outside the central 5x5"),
        ("OR[swap2]", "i7: the opening rule does not allow that now"),
        ("OR[swap]OC[black white]", "white: the opening rule does not allow that now"),
        ("OR[rif]", "the rif opening is played only with the renju rule"),
    ] {
        let sgf = format!("(;GM[4]SZ[15]RU[standard]{header};B[hh];W[ig];B[jh];W[ii])");
        let record = Record::from_sgf(&sgf).unwrap();
        assert_eq!(record.contest().unwrap_err().to_string(), cause);
        assert_eq!(record.game().moves().len(), 4);
    }
}

#[test]
fn playok_games_keep_who_chose_which_colour() {
    for (moves, choices) in [
        ("1. h8 i9 2. j8 black 3. a1 a2", "Other black"),
        ("1. h8 i9 2. j8 white 3. -- a1 4. a2", "Other white"),
        ("1. h8 i9 2. j8 a1 3. a2 -- 4. black a3", "Other add-two Opener black"),
        ("1. h8 i9 2. j8 a1 3. a2 -- 4. white -- 5. a3", "Other add-two Opener white"),
        ("1. h8 i9 2. j8 a1", "Other add-two"),
        ("1. h8 i9 2. j8 a1 3. a2 a3", ""),
    ] {
        let imported = entry(format!("[Black \"Opener\"]\n[White \"Other\"]\n\n{moves} 1-0\n"));
        let record = Record::from_sgf(&imported.record.to_sgf()).unwrap();
        let contest = record.contest().unwrap();
        let name = |side: Side| &record.info().players[contest.color_of(side)].name;
        let made = contest.opening().filter(|(_, action)| action.point().is_none());
        let made: Vec<_> = made.map(|(side, action)| format!("{} {action}", name(side))).collect();
        assert_eq!(made.join(" "), choices);
    }
}
