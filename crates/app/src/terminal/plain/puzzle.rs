//! Puzzles as questions and answers.

use std::io;

use wuziqi_core::drill::DrillCommand;
use wuziqi_core::play::{Command, Refusal};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_rules::{Color, Point};
use wuziqi_service::puzzles::Attempt;

use super::console::{Console, Hangup};
use super::entry::Entry;
use super::{entry_of, not_understood};
use crate::terminal::puzzle_run::PuzzleRun;
use crate::terminal::text_board::TextBoard;

/// Sets one puzzle after another until the learner leaves.
pub async fn run(mut puzzles: PuzzleRun, first: Attempt, text: Text) -> anyhow::Result<()> {
    let console = Console::open()?;
    let mut solver = Solver { console, text, attempt: first };
    solver.console.say(tr!(text, "puzzle-intro"))?;
    loop {
        match solver.work().await {
            Ok(()) => solver.attempt = puzzles.begin(None, solver.text).await?,
            Err(Hangup::Left) => return Ok(solver.console.end_line()?),
            Err(Hangup::Failed(error)) => return Err(error.into()),
        }
    }
}

struct Solver {
    console: Console,
    text: Text,
    attempt: Attempt,
}

impl Solver {
    /// Returns when the learner wants another puzzle.
    async fn work(&mut self) -> Result<(), Hangup> {
        self.show_everything()?;
        loop {
            let (snapshot, text) = (self.attempt.report().snapshot, self.text);
            let mark = if snapshot.learner == Color::Black { "X" } else { "O" };
            self.console.prompt(match snapshot.actions.place {
                true => tr!(text, "puzzle-ask-move", mark = mark),
                false if snapshot.solved => tr!(text, "puzzle-ask-next"),
                false => tr!(text, "puzzle-ask-retry"),
            })?;
            let line = self.console.read().await?;
            let entry = entry_of(&line);
            match (entry, entry.as_answer().filter(|_| snapshot.solved)) {
                (Entry::Quit, _) | (_, Some(false)) => return Err(Hangup::Left),
                (Entry::Next, _) | (_, Some(true)) => return Ok(()),
                (Entry::Empty, _) if snapshot.solved => return Ok(()),
                (Entry::Help, _) => self.console.say(tr!(text, "puzzle-help"))?,
                (Entry::Board, _) => self.show_everything()?,
                (Entry::Language(chosen), _) => {
                    self.text = Text::new(chosen.unwrap_or(text.language().next()));
                    self.show_everything()?;
                }
                _ => match command_of(entry) {
                    Some(Ok(command)) => self.send(command).await?,
                    Some(Err(refusal)) => self.console.say(text.refusal(&refusal))?,
                    None => {
                        self.console.say(not_understood(&line, text))?;
                        self.console.say(tr!(text, "puzzle-intro"))?;
                    }
                },
            }
        }
    }

    async fn send(&mut self, command: DrillCommand) -> io::Result<()> {
        let was_open = self.attempt.performance.is_none();
        if let Err(refusal) = self.attempt.apply(command) {
            return self.console.say(self.text.refusal(&refusal));
        }
        while self.attempt.is_busy() {
            self.attempt.changed().await;
        }
        self.show_position()?;
        let Attempt { performance, unsaved, .. } = self.attempt;
        if was_open && performance.is_some() {
            let note = self.text.unsaved(unsaved).or_else(|| self.schedule());
            note.into_iter().try_for_each(|note| self.console.say(note))?;
        }
        if self.attempt.report().snapshot.solved { self.show_score() } else { Ok(()) }
    }

    fn schedule(&self) -> Option<String> {
        self.attempt.next_return().map(|next| self.text.schedule(next))
    }

    fn show_everything(&mut self) -> io::Result<()> {
        let (text, puzzle) = (self.text, &self.attempt.puzzle);
        let title =
            [text.puzzle_title(puzzle), text.grade(puzzle.grade()), text.puzzle_kind(puzzle)];
        let lines = [
            Some(format!("\n{}", title.join(" · "))),
            puzzle.source.as_ref().map(|source| text.puzzle_source(source)),
            Some(text.rules(puzzle.rules)),
            self.schedule().filter(|_| self.attempt.performance.is_none()),
        ];
        lines.into_iter().flatten().try_for_each(|line| self.console.say(line))?;
        self.show_position()
    }

    fn show_position(&mut self) -> io::Result<()> {
        let (report, text) = (self.attempt.report(), self.text);
        self.console.say(format!("\n{}\n", TextBoard::of_drill(&report.snapshot)))?;
        self.console.say(text.drill_headline(&report))?;
        let remark = text.drill_remark(&report);
        if remark.is_empty() { Ok(()) } else { self.console.say(remark) }
    }

    fn show_score(&mut self) -> io::Result<()> {
        let (text, progress) = (self.text, &self.attempt.progress);
        self.console.say(text.about_puzzle(&self.attempt.puzzle))?;
        let score = [text.own_grade(progress), text.tally(progress), text.puzzle_rating(progress)];
        self.console.say(score.join(" · "))
    }
}

fn command_of(entry: Entry) -> Option<Result<DrillCommand, Refusal>> {
    let index = |number: u32| u8::try_from(number).ok()?.checked_sub(1);
    Some(Ok(match entry {
        Entry::Point { row, column } => {
            let point = index(column).zip(index(row)).and_then(|(x, y)| Point::new(x, y));
            return Some(point.map(|point| DrillCommand::Place { point }).ok_or(Refusal::OffBoard));
        }
        Entry::Command(Command::Undo) => DrillCommand::Undo,
        Entry::Command(Command::Hint) => DrillCommand::Hint,
        Entry::Command(Command::PlayAgain) | Entry::Retry => DrillCommand::Retry,
        Entry::Solution => DrillCommand::Solution,
        _ => return None,
    }))
}
