//! What views and tables say to each other: settings and commands one way, snapshots and refusals
//! the other.
//!
//! These are plain data. In JSON, points, moves, colours and settings are written as on the
//! command line, and the browser's TypeScript types are derived from them.

mod aids;
mod command;
mod from_game;
mod library;
mod opening;
mod preset;
mod room;
mod settings;
mod snapshot;
#[cfg(test)]
pub mod tests;
mod time_control;

pub use aids::{HintReason, StandingThreat, Suggestion};
pub use command::{Command, OpeningRefusal, Refusal};
pub use library::{GameId, Unsaved};
pub use opening::{OpeningAct, OpeningArea, OpeningName, OpeningState, OpeningStep, OpeningTask};
pub use preset::Preset;
pub use room::{
    ChatLine, MAX_CHAT_CHARS, MAX_NAME_CHARS, MAX_REQUEST_ID_BYTES, PlainText, RoomActions,
    RoomCommand, RoomPlayer, RoomRefusal, RoomRequest, RoomView,
};
pub use settings::{Player, Settings, SettingsError, SettingsForm};
pub use snapshot::{
    Actions, BoardStyle, Ending, Forbidden, GameResult, Grid, NearWin, NearWinReason, Notice,
    PlayedMove, Seat, Snapshot, Stone, Thinking,
};
pub use time_control::TimeControl;
