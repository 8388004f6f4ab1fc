//! The course's chapters, the ideas in each, and what each idea claims of its positions.

use wuziqi_rules::FoulKind;

use super::{Exercise, Task};
use crate::key;
use crate::puzzles::{Kind, Step, Theme};
use crate::text::Key;
use crate::threats::ThreatKind::{DoubleFour, DoubleThree, Four, FourThree, OpenFour, OpenThree};

#[derive(Debug)]
pub struct Chapter {
    pub name: &'static str,
    pub title: Key,
    pub ideas: &'static [Idea],
}

#[derive(Debug)]
pub struct Idea {
    pub name: &'static str,
    /// Its title, and the sentences that teach it.
    pub words: [Key; 2],
    /// Each has an example and an exercise, among more stones than the last.
    pub stages: usize,
    /// Whether a position and its answer show the idea. Tests hold the answer to the solver.
    pub claim: fn(&Exercise) -> bool,
}

pub static CHAPTERS: [Chapter; 14] = [
    Chapter {
        name: "five",
        title: key!("chapter-five"),
        ideas: &[
            Idea {
                name: "five",
                words: [key!("learn-five-title"), key!("learn-five-idea")],
                stages: 3,
                claim: |it| {
                    it.wins_in(1..=1) && !it.faces_four() && it.own_line(false) && !it.is_diagonal()
                },
            },
            Idea {
                name: "five-diagonal",
                words: [key!("learn-five-diagonal-title"), key!("learn-five-diagonal-idea")],
                stages: 3,
                claim: |it| {
                    it.wins_in(1..=1) && !it.faces_four() && it.own_line(false) && it.is_diagonal()
                },
            },
            Idea {
                name: "five-gap",
                words: [key!("learn-five-gap-title"), key!("learn-five-gap-idea")],
                stages: 3,
                claim: |it| it.wins_in(1..=1) && !it.faces_four() && it.own_line(true),
            },
        ],
    },
    Chapter {
        name: "fours",
        title: key!("chapter-fours"),
        ideas: &[
            Idea {
                name: "four",
                words: [key!("learn-four-title"), key!("learn-four-idea")],
                stages: 3,
                claim: |it| it.must_stop(Four, false),
            },
            Idea {
                name: "four-gap",
                words: [key!("learn-four-gap-title"), key!("learn-four-gap-idea")],
                stages: 3,
                claim: |it| it.must_stop(Four, true),
            },
            Idea {
                name: "five-first",
                words: [key!("learn-five-first-title"), key!("learn-five-first-idea")],
                stages: 3,
                claim: |it| it.wins_in(1..=1) && it.faces_four(),
            },
        ],
    },
    Chapter {
        name: "open-fours",
        title: key!("chapter-open-fours"),
        ideas: &[
            Idea {
                name: "open-four",
                words: [key!("learn-open-four-title"), key!("learn-open-four-idea")],
                stages: 3,
                claim: |it| it.begins_with(OpenFour) && it.own_line(false) && it.is_calm(),
            },
            Idea {
                name: "open-four-gap",
                words: [key!("learn-open-four-gap-title"), key!("learn-open-four-gap-idea")],
                stages: 3,
                claim: |it| it.begins_with(OpenFour) && it.own_line(true) && it.is_calm(),
            },
            Idea {
                name: "race",
                words: [key!("learn-race-title"), key!("learn-race-idea")],
                stages: 3,
                claim: |it| it.begins_with(OpenFour) && it.faces(OpenThree),
            },
        ],
    },
    Chapter {
        name: "threes",
        title: key!("chapter-threes"),
        ideas: &[
            Idea {
                name: "open-three",
                words: [key!("learn-open-three-title"), key!("learn-open-three-idea")],
                stages: 3,
                claim: |it| it.must_stop(OpenThree, false) && it.has(Theme::BlockThree),
            },
            Idea {
                name: "broken-three",
                words: [key!("learn-broken-three-title"), key!("learn-broken-three-idea")],
                stages: 3,
                claim: |it| it.must_stop(OpenThree, true) && it.has(Theme::BlockThree),
            },
            Idea {
                name: "right-end",
                words: [key!("learn-right-end-title"), key!("learn-right-end-idea")],
                stages: 3,
                claim: |it| it.must_stop(OpenThree, false) && it.has(Theme::RightEnd),
            },
        ],
    },
    Chapter {
        name: "double-threats",
        title: key!("chapter-double-threats"),
        ideas: &[
            Idea {
                name: "double-four",
                words: [key!("learn-double-four-title"), key!("learn-double-four-idea")],
                stages: 2,
                claim: |it| it.begins_with(DoubleFour) && it.is_calm(),
            },
            Idea {
                name: "four-three",
                words: [key!("learn-four-three-title"), key!("learn-four-three-idea")],
                stages: 4,
                claim: |it| it.begins_with(FourThree) && it.wins_in(3..=3) && it.is_calm(),
            },
            Idea {
                name: "double-three",
                words: [key!("learn-double-three-title"), key!("learn-double-three-idea")],
                stages: 3,
                claim: |it| it.begins_with(DoubleThree) && it.wins_in(3..=3) && it.is_calm(),
            },
        ],
    },
    Chapter {
        name: "continuous-fours",
        title: key!("chapter-continuous-fours"),
        ideas: &[
            Idea {
                name: "two-fours",
                words: [key!("learn-two-fours-title"), key!("learn-two-fours-idea")],
                stages: 3,
                claim: |it| it.is_plain(Kind::Fours, 4..=4) && it.has(Theme::FourThree),
            },
            Idea {
                name: "three-fours",
                words: [key!("learn-three-fours-title"), key!("learn-three-fours-idea")],
                stages: 3,
                claim: |it| it.is_plain(Kind::Fours, 5..=5),
            },
            Idea {
                name: "long-fours",
                words: [key!("learn-long-fours-title"), key!("learn-long-fours-idea")],
                stages: 3,
                claim: |it| it.is_plain(Kind::Fours, 6..=8),
            },
        ],
    },
    Chapter {
        name: "continuous-threes",
        title: key!("chapter-continuous-threes"),
        ideas: &[
            Idea {
                name: "three-first",
                words: [key!("learn-three-first-title"), key!("learn-three-first-idea")],
                stages: 3,
                claim: |it| it.is_plain(Kind::Threats, 4..=4) && it.begins_with(OpenThree),
            },
            Idea {
                name: "four-first",
                words: [key!("learn-four-first-title"), key!("learn-four-first-idea")],
                stages: 3,
                claim: |it| it.is_plain(Kind::Threats, 4..=5) && it.begins_with(Four),
            },
            Idea {
                name: "long-attack",
                words: [key!("learn-long-attack-title"), key!("learn-long-attack-idea")],
                stages: 3,
                claim: |it| it.is_plain(Kind::Threats, 6..=7),
            },
        ],
    },
    Chapter {
        name: "defending",
        title: key!("chapter-defending"),
        ideas: &[
            Idea {
                name: "stop-four-three",
                words: [key!("learn-stop-four-three-title"), key!("learn-stop-four-three-idea")],
                stages: 3,
                claim: |it| it.has(Theme::HiddenThreat) && it.next_threat() == Some(FourThree),
            },
            Idea {
                name: "stop-fours",
                words: [key!("learn-stop-fours-title"), key!("learn-stop-fours-idea")],
                stages: 3,
                claim: |it| it.has(Theme::HiddenThreat) && it.next_threat() == Some(Four),
            },
            Idea {
                name: "block-and-attack",
                words: [key!("learn-block-and-attack-title"), key!("learn-block-and-attack-idea")],
                stages: 3,
                claim: |it| {
                    it.wins_in(3..=5)
                        && it.first(|step| step.blocked == Some(OpenThree) && step.made.is_some())
                },
            },
        ],
    },
    Chapter {
        name: "counter-fours",
        title: key!("chapter-counter-fours"),
        ideas: &[
            Idea {
                name: "fours-first",
                words: [key!("learn-fours-first-title"), key!("learn-fours-first-idea")],
                stages: 3,
                claim: |it| {
                    it.has(Theme::Race)
                        && it.wins_in(3..=5)
                        && it.first(|step| step.blocked.is_none())
                },
            },
            Idea {
                name: "counter-four",
                words: [key!("learn-counter-four-title"), key!("learn-counter-four-idea")],
                stages: 3,
                claim: |it| it.wins_in(2..=5) && it.first(Step::is_counter_four),
            },
            Idea {
                name: "through-counter",
                words: [key!("learn-through-counter-title"), key!("learn-through-counter-idea")],
                stages: 3,
                claim: |it| it.wins_in(3..=7) && it.meets_counter_four(),
            },
        ],
    },
    Chapter {
        name: "quiet-moves",
        title: key!("chapter-quiet-moves"),
        ideas: &[
            Idea {
                name: "quiet-first",
                words: [key!("learn-quiet-first-title"), key!("learn-quiet-first-idea")],
                stages: 4,
                claim: |it| it.wins_in(4..=5) && it.first(Step::is_quiet),
            },
            Idea {
                name: "quiet-later",
                words: [key!("learn-quiet-later-title"), key!("learn-quiet-later-idea")],
                stages: 4,
                claim: |it| {
                    it.wins_in(5..=7) && it.has(Theme::QuietMove) && !it.first(Step::is_quiet)
                },
            },
        ],
    },
    Chapter {
        name: "renju",
        title: key!("chapter-renju"),
        ideas: &[
            Idea {
                name: "foul-three",
                words: [key!("learn-foul-three-title"), key!("learn-foul-three-idea")],
                stages: 3,
                claim: |it| it.foul_kinds() == [FoulKind::DoubleThree],
            },
            Idea {
                name: "foul-four",
                words: [key!("learn-foul-four-title"), key!("learn-foul-four-idea")],
                stages: 3,
                claim: |it| it.foul_kinds() == [FoulKind::DoubleFour],
            },
            Idea {
                name: "foul-overline",
                words: [key!("learn-foul-overline-title"), key!("learn-foul-overline-idea")],
                stages: 2,
                claim: |it| it.foul_kinds() == [FoulKind::Overline],
            },
            Idea {
                name: "fouls",
                words: [key!("learn-fouls-title"), key!("learn-fouls-idea")],
                stages: 3,
                claim: |it| it.foul_kinds().len() > 1,
            },
        ],
    },
    Chapter {
        name: "traps",
        title: key!("chapter-traps"),
        ideas: &[
            Idea {
                name: "trap-three",
                words: [key!("learn-trap-three-title"), key!("learn-trap-three-idea")],
                stages: 3,
                claim: |it| it.trap() == Some(FoulKind::DoubleThree) && it.wins_in(2..=2),
            },
            Idea {
                name: "trap-four",
                words: [key!("learn-trap-four-title"), key!("learn-trap-four-idea")],
                stages: 3,
                claim: |it| it.trap() == Some(FoulKind::DoubleFour) && it.wins_in(2..=3),
            },
            Idea {
                name: "trap-long",
                words: [key!("learn-trap-long-title"), key!("learn-trap-long-idea")],
                stages: 3,
                claim: |it| it.trap().is_some() && it.wins_in(4..=6),
            },
        ],
    },
    Chapter {
        name: "openings",
        title: key!("chapter-openings"),
        ideas: &[
            Idea {
                name: "kagetsu-shape",
                words: [key!("learn-kagetsu-shape-title"), key!("learn-kagetsu-shape-idea")],
                stages: 1,
                claim: |it| it.forms("Kagetsu"),
            },
            Idea {
                name: "kagetsu",
                words: [key!("learn-kagetsu-title"), key!("learn-kagetsu-idea")],
                stages: 3,
                claim: |it| it.follows("Kagetsu") && it.wins_in(4..=6),
            },
            Idea {
                name: "hogetsu-shape",
                words: [key!("learn-hogetsu-shape-title"), key!("learn-hogetsu-shape-idea")],
                stages: 1,
                claim: |it| it.forms("Hogetsu"),
            },
            Idea {
                name: "hogetsu",
                words: [key!("learn-hogetsu-title"), key!("learn-hogetsu-idea")],
                stages: 3,
                claim: |it| it.follows("Hogetsu") && it.wins_in(4..=6),
            },
        ],
    },
    Chapter {
        name: "swap2",
        title: key!("chapter-swap2"),
        ideas: &[Idea {
            name: "swap",
            words: [key!("learn-swap-title"), key!("learn-swap-idea")],
            stages: 5,
            claim: |it| matches!(it.task, Task::TakeColor(_)) && it.game.moves().len() == 5,
        }],
    },
];
