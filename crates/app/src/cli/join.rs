//! `wuziqi join`: a seat in an online room, from the terminal.

use std::process::ExitCode;

use wuziqi_core::play::{MAX_NAME_CHARS, PlainText};
use wuziqi_service::token::Token;

use super::data::{self, SaveFlag};
use super::play::ViewFlags;
use crate::client::{Guest, RoomLink};
use crate::terminal::Start;

#[derive(clap::Args)]
pub struct Args {
    /// The room's link
    #[arg(value_name = "URL")]
    link: RoomLink,
    /// What the others see you as
    #[arg(long, value_parser = name)]
    name: Option<PlainText>,
    /// Leaves a free seat to somebody else
    #[arg(long, conflicts_with = "name")]
    watch: bool,
    #[command(flatten)]
    view: ViewFlags,
    #[command(flatten)]
    save: SaveFlag,
}

fn name(text: &str) -> Result<PlainText, String> {
    let name = Some(PlainText::new(text)).filter(|name| name.length() <= MAX_NAME_CHARS);
    name.ok_or_else(|| format!("a name has at most {MAX_NAME_CHARS} characters"))
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let text = args.view.text();
    // Each server gets a token of its own, which is of no use to it anywhere else.
    let token = Token::derived(data::owner_token(&args.save, text), &args.link.server());
    let guest = Guest {
        link: args.link.clone(),
        token: token.to_string(),
        language: text.language(),
        name: (!args.watch).then(|| args.name.clone().unwrap_or_default()),
    };
    args.view.play(Default::default(), Start::Join(guest), None, &args.save, Default::default())
}
