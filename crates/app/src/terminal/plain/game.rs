//! A game as questions and answers.

use std::io;

use wuziqi_core::play::{Command, Refusal, Snapshot};
use wuziqi_core::room::RoomCommand;
use wuziqi_core::text::{Key, Text};
use wuziqi_core::{key, tr};
use wuziqi_rules::Point;
use wuziqi_service::Service;
use wuziqi_service::play::TableHandle;

use super::console::{Console, Hangup};
use super::entry::Entry;
use super::{entry_of, narrator, not_understood, opening, review, room};
use crate::terminal::column_letter;
use crate::terminal::lines::Line;

/// Plays games at a table until the player leaves.
pub async fn play(
    console: &mut Console,
    service: &Service,
    text: Text,
    table: TableHandle,
) -> Result<(), Hangup> {
    let mut game = PlainGame {
        console,
        service,
        text,
        shown: table.snapshot(),
        table,
        row: None,
        shows_threats: false,
        is_muted: false,
    };
    game.explain_input()?;
    if game.shown.room.is_some() {
        game.console.say(tr!(text, "room-plain-intro"))?;
    }
    game.show_everything()?;
    loop {
        if game.shown.room.is_some() && !room::is_due(&game.shown) {
            game.wait_for_others().await?;
        } else if game.shown.thinking.is_some() {
            game.wait_for_computer().await?;
        } else {
            game.ask().await?;
        }
    }
}

struct PlainGame<'a> {
    console: &'a mut Console,
    service: &'a Service,
    text: Text,
    table: TableHandle,
    /// The table as it was last described.
    shown: Snapshot,
    /// A row that is waiting for its column.
    row: Option<u32>,
    shows_threats: bool,
    is_muted: bool,
}

impl PlainGame<'_> {
    /// Asks one question, and takes the answer unless the table moves on first.
    async fn ask(&mut self) -> Result<(), Hangup> {
        self.console.prompt(self.question())?;
        tokio::select! {
            biased;
            changed = self.table.changed() => Ok(self.show(changed.ok_or(Hangup::Left)?)?),
            line = self.console.read() => self.handle(&line?).await,
        }
    }

    /// A script's next line is meant for after the computer's move, so it waits. Only "move now",
    /// and what a person types other than a move, act at once.
    async fn wait_for_computer(&mut self) -> Result<(), Hangup> {
        let mut is_listening = true;
        loop {
            let line = tokio::select! {
                biased;
                changed = self.table.changed() => return Ok(self.show(changed.ok_or(Hangup::Left)?)?),
                line = self.console.read(), if is_listening => line,
            };
            match line.map(|line| (entry_of(&line), line)) {
                Ok((Entry::Command(Command::MoveNow), line)) => return self.handle(&line).await,
                Ok((Entry::Command(_) | Entry::Quit, line)) if self.console.is_interactive => {
                    return self.handle(&line).await;
                }
                Ok((Entry::Empty, _)) if self.console.is_interactive => continue,
                Ok((_, line)) => self.console.put_back(line),
                Err(Hangup::Left) => {}
                Err(failure) => return Err(failure),
            }
            is_listening = false;
        }
    }

    /// A person is listened to at any time. A script waits for its turn, and stops watching at the
    /// end of a game.
    async fn wait_for_others(&mut self) -> Result<(), Hangup> {
        let is_watching = self.shown.room.as_ref().is_some_and(|room| room.you.is_none());
        let is_listening =
            self.console.is_interactive || (is_watching && self.shown.result.is_some());
        tokio::select! {
            biased;
            changed = self.table.changed() => Ok(self.show(changed.ok_or(Hangup::Left)?)?),
            line = self.console.read(), if is_listening => self.handle(&line?).await,
        }
    }

    /// Whether the line was one of a room's own commands.
    async fn obey_in_room(&mut self, line: &Line, entry: Entry) -> io::Result<bool> {
        let is_asked = room::has_undo_request(&self.shown);
        let rematch = self.shown.room.as_ref().and_then(|room| room.is_own_rematch_offer());
        let command = match (line.as_deref().ok().and_then(room::message), entry, entry.as_answer())
        {
            (Some(message), ..) => message,
            (_, Entry::Claim, _) => RoomCommand::Claim,
            (.., Some(true)) if is_asked => RoomCommand::AcceptUndo,
            (.., Some(false)) if is_asked => RoomCommand::DeclineUndo,
            (.., Some(false)) if rematch == Some(true) => RoomCommand::WithdrawRematch,
            (.., Some(false)) if rematch == Some(false) => RoomCommand::DeclineRematch,
            (_, Entry::Mute, _) => {
                self.is_muted ^= true;
                let key = if self.is_muted { key!("room-muted") } else { key!("room-unmuted") };
                return self.console.say(self.text.get(key)).map(|()| true);
            }
            (_, Entry::Help, _) => {
                return self.console.say(tr!(self.text, "room-plain-intro")).map(|()| false);
            }
            _ => return Ok(false),
        };
        self.send(command).await.map(|()| true)
    }

    fn question(&self) -> String {
        let (text, snapshot) = (self.text, &self.shown);
        match (snapshot.draw_offer, self.row) {
            _ if snapshot.result.is_some() => tr!(text, "plain-ask-again"),
            _ if room::has_undo_request(snapshot) => tr!(text, "room-plain-ask-undo"),
            (Some(offerer), _) if snapshot.actions.answer_draw => {
                let color = text.color(!offerer, snapshot.grid.style);
                tr!(text, "plain-ask-draw", color = color)
            }
            _ if snapshot.actions.choose => {
                let (status, last) = (text.status(snapshot), snapshot.opening.choices().len());
                tr!(text, "opening-ask-choice", status = status, last = last)
            }
            (_, Some(_)) => self.about_columns(key!("plain-ask-column")),
            (_, None) => {
                let (status, last) = (text.status(snapshot), snapshot.grid.height);
                tr!(text, "plain-ask-row", status = status, last = last)
            }
        }
    }

    async fn handle(&mut self, line: &Line) -> Result<(), Hangup> {
        let (entry, text) = (entry_of(line), self.text);
        if self.shown.room.is_some() && self.obey_in_room(line, entry).await? {
            return Ok(());
        }
        let (is_over, is_offered) = (self.shown.result.is_some(), self.shown.actions.answer_draw);
        match (entry, entry.as_answer()) {
            (Entry::Quit, _) => return Err(Hangup::Left),
            (Entry::Help, _) => self.console.say(tr!(text, "plain-help"))?,
            (Entry::Review, _) => {
                review::tell(self.console, self.service, &self.shown, text).await?
            }
            (Entry::Threats, _) => self.toggle_threats().await?,
            (Entry::Level, _) => self.take_suggestion().await?,
            (Entry::Board, _) => self.show_everything()?,
            (Entry::Language(chosen), _) => {
                self.text = Text::new(chosen.unwrap_or(text.language().next()));
                self.show_everything()?;
            }
            (_, Some(true)) if is_over => self.send(Command::PlayAgain).await?,
            (_, Some(false)) if is_over => return Err(Hangup::Left),
            (_, Some(true)) | (Entry::Command(Command::OfferDraw), _) if is_offered => {
                self.send(Command::AcceptDraw).await?;
            }
            (_, Some(false)) if is_offered => self.send(Command::DeclineDraw).await?,
            (Entry::Empty | Entry::Command(Command::Undo), _) if self.row.is_some() => {
                self.row = None;
            }
            (Entry::Command(command), _) => self.send_once_sure(command).await?,
            (Entry::Point { .. } | Entry::Number(_), _) if is_over => {
                self.console.say(text.refusal(&Refusal::GameOver))?;
            }
            _ if is_over || is_offered => self.console.say(not_understood(line, text))?,
            _ if self.shown.actions.choose => self.take_choice(line).await?,
            _ => self.take_coordinates(entry, line).await?,
        }
        Ok(())
    }

    async fn take_choice(&mut self, line: &Line) -> io::Result<()> {
        match line.as_deref().ok().and_then(|typed| opening::choice(&self.shown, typed, self.text))
        {
            Some(command) => self.send(command).await,
            None => self.console.say(not_understood(line, self.text)),
        }
    }

    /// Asks first if a command would cost the game its rating, or the player the game.
    async fn send_once_sure(&mut self, command: Command) -> Result<(), Hangup> {
        let is_sure = match command {
            _ if self.shown.would_unrate(command) => self.unrate().await?,
            Command::PlayAgain if self.shown.is_at_stake() => {
                self.confirm(key!("rank-ask-give-up")).await?
            }
            _ => true,
        };
        if is_sure {
            self.send(command).await?;
        }
        Ok(())
    }

    async fn unrate(&mut self) -> Result<bool, Hangup> {
        Ok(self.confirm(key!("rank-ask-aid")).await?
            && self.table.send(Command::Unrate).await.is_ok())
    }

    async fn confirm(&mut self, question: Key) -> Result<bool, Hangup> {
        self.console.prompt(format!("{} (y/n)", self.text.get(question)))?;
        Ok(entry_of(&self.console.read().await?).as_answer() == Some(true))
    }

    async fn toggle_threats(&mut self) -> Result<(), Hangup> {
        if self.shown.threats.is_none() {
            return Ok(self.console.say(self.text.refusal(&Refusal::NoComputer))?);
        }
        if self.shown.is_rated() && !self.unrate().await? {
            return Ok(());
        }
        self.shows_threats ^= true;
        let key = if self.shows_threats { key!("aid-threats-on") } else { key!("aid-threats-off") };
        self.console.say(self.text.get(key))?;
        Ok(self.say_all(narrator::aids(&self.shown, self.shows_threats, self.text))?)
    }

    async fn take_suggestion(&mut self) -> io::Result<()> {
        match self.shown.suggestion {
            Some(next) => self.send(Command::PlayLevel { level: next.level }).await,
            None => self.console.say(tr!(self.text, "aid-no-suggestion")),
        }
    }

    /// Takes a whole point, or the row or column that was asked for.
    async fn take_coordinates(&mut self, entry: Entry, line: &Line) -> io::Result<()> {
        match (entry, self.row) {
            (Entry::Point { row, column }, _)
            | (Entry::Number(column) | Entry::Letter(column), Some(row)) => {
                self.place(row, column).await
            }
            (Entry::Number(row), None) => self.choose_row(row),
            (_, Some(_)) => self.console.say(not_understood(line, self.text)),
            (_, None) => {
                self.console.say(not_understood(line, self.text))?;
                self.explain_input()
            }
        }
    }

    fn choose_row(&mut self, row: u32) -> io::Result<()> {
        self.row = index(row, self.shown.grid.height).map(|_| row);
        if self.row.is_none() { self.refuse_row() } else { Ok(()) }
    }

    async fn place(&mut self, row: u32, column: u32) -> io::Result<()> {
        let grid = &self.shown.grid;
        let Some(row) = index(row, grid.height) else { return self.refuse_row() };
        match index(column, grid.width).and_then(|column| Point::new(column, row)) {
            Some(point) => self.send(Command::Place { point }).await,
            None => self.console.say(self.about_columns(key!("plain-no-column"))),
        }
    }

    fn refuse_row(&mut self) -> io::Result<()> {
        self.console.say(tr!(self.text, "plain-no-row", last = self.shown.grid.height))
    }

    async fn send(&mut self, command: impl Into<RoomCommand>) -> io::Result<()> {
        let command = command.into();
        let is_restart = command == Command::PlayAgain.into() && self.shown.room.is_none();
        self.row = None;
        if let Err(refusal) = self.table.send(command).await {
            if let Refusal::Forbidden(forbidden) = &refusal {
                self.say_all(narrator::foul(&self.shown, forbidden, self.text))?;
            }
            return self.console.say(self.text.refusal(&refusal));
        }
        let snapshot = self.table.catch_up();
        // An answer that was asked for is given again, even if it is the same as before.
        (self.shown.hint, self.shown.notice) = (None, None);
        if is_restart { self.show_everything() } else { self.show(snapshot) }
    }

    fn show(&mut self, snapshot: Snapshot) -> io::Result<()> {
        let mut lines = room::news(Some(&self.shown), &snapshot, self.is_muted, self.text);
        lines.extend(narrator::changes(&self.shown, &snapshot, self.text));
        if (&snapshot.moves, &snapshot.result) != (&self.shown.moves, &self.shown.result) {
            lines.extend(narrator::aids(&snapshot, self.shows_threats, self.text));
        }
        self.row = self.row.filter(|_| snapshot.moves == self.shown.moves);
        let has_ended = self.shown.result.is_none() && snapshot.result.is_some();
        if has_ended && snapshot.rated.is_some() {
            let own = snapshot.seats.iter().find(|seat| seat.player.is_human());
            lines.extend(own.and_then(|seat| self.text.seat_detail(&snapshot, seat.color)));
        }
        lines.extend(has_ended.then(|| tr!(self.text, "review-plain-invite")));
        self.shown = snapshot;
        self.say_all(lines)
    }

    fn show_everything(&mut self) -> io::Result<()> {
        self.shown = self.table.catch_up();
        self.shows_threats &= !self.shown.is_rated();
        self.say_all(narrator::everything(&self.shown, self.text))?;
        self.say_all(narrator::aids(&self.shown, self.shows_threats, self.text))?;
        self.say_all(room::news(None, &self.shown, self.is_muted, self.text))
    }

    fn say_all(&mut self, lines: Vec<String>) -> io::Result<()> {
        lines.iter().try_for_each(|line| self.console.say(line))
    }

    fn about_columns(&self, key: Key) -> String {
        let width = self.shown.grid.width;
        let letter = column_letter(width - 1).to_string();
        self.text.with(key, [("last", width.into()), ("letter", letter.into())])
    }

    fn explain_input(&mut self) -> io::Result<()> {
        let example = self.shown.settings.rules.size().center().to_string();
        self.console.say(tr!(self.text, "plain-intro", point = example))
    }
}

/// A row or column counted from 1 as one counted from 0, if a side of this length has it.
fn index(number: u32, side: u8) -> Option<u8> {
    u8::try_from(number).ok()?.checked_sub(1).filter(|&index| index < side)
}
