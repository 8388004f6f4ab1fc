//! The review of a finished game, as lines of text.

use std::io;

use wuziqi_core::play::Snapshot;
use wuziqi_core::review::Commentator;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_service::Service;

use super::console::Console;
use crate::terminal::report::{review_lines, review_with_progress};

/// Reviews the game at a table and says what was found, or why it cannot.
pub async fn tell(
    console: &mut Console,
    service: &Service,
    table: &Snapshot,
    text: Text,
) -> io::Result<()> {
    if table.result.is_none() {
        return console.say(tr!(text, "review-not-over"));
    }
    let Some((mut reviewer, learner)) = service.review_own(table.game).await else {
        return console.say(tr!(text, "review-not-saved"));
    };
    console.say(tr!(text, "review-first-pass"))?;
    if review_with_progress(&mut reviewer, text).await.is_err() {
        return console.say(tr!(text, "review-failed"));
    }
    let commentator = Commentator { text, review: reviewer.plan().review(), learner };
    console.say(format_args!("\n{}\n", review_lines(commentator).join("\n\n")))
}
