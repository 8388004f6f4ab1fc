//! `wuziqi explore`: what the library knows of a position.

use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::{Value, json};
use wuziqi_core::explorer::{Book, Exploration, MoveRow, Results};
use wuziqi_core::library::Owner;
use wuziqi_core::text::{Text, printable};
use wuziqi_core::{key, tr};
use wuziqi_record::Mark;
use wuziqi_rules::{Color, Game, Position};

use super::analyze::MOVES_MARKED;
use super::game_flags::GameFlags;
use super::games::filter::OtherFilters;
use super::games::import::progress_bar;
use super::games::library::Reading;
use super::games::{columns, list};
use super::positions::names;
use super::source::SourceFlags;
use super::warn;
use crate::language::system_language;
use crate::terminal::TextBoard;

#[derive(clap::Args)]
pub struct Args {
    /// Moves such as h8i9j10, or a set-up [default: the empty board]
    #[arg(conflicts_with = "record")]
    position: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: GameFlags,
    #[command(flatten)]
    filter: OtherFilters,
    #[command(flatten)]
    record: SourceFlags,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let text = Text::new(system_language());
    let game = match args.record.game(&args.rules, text)? {
        Some(game) => game,
        None => {
            let (rules, position) =
                (args.rules.rules()?, args.position.as_deref().unwrap_or_default());
            Game::from_history(rules, &position.parse::<Position>()?)?
        }
    };
    let (library, filter) = (Reading::open()?, args.filter.filter());
    let found = library.read(|store| {
        let left = store.count_unindexed()?;
        if left > 0 {
            warn(tr!(text, "explorer-indexing", count = left));
            let bar = progress_bar(left as u64);
            store.index_all(|done| bar.set_position(done as u64))?;
        }
        store.explore(Owner::Host, &game, &filter)
    })?;
    match args.json {
        true => writeln!(io::stdout(), "{}", to_json(&found))?,
        false => print(&found, &game, text)?,
    }
    Ok(library.finish(ExitCode::SUCCESS, text))
}

fn to_json(found: &Exploration) -> Value {
    let row = |MoveRow { images, results: Results { games, black, white, draws } }: &MoveRow| json!({ "move": images[0].to_string(), "games": games, "black": black, "white": white, "draws": draws });
    let book = |Book { listed, page }: &Book| {
        let moves = page.moves.iter().map(|it| {
            let (mark, label) = (it.mark.and_then(Mark::signs), page.label(it.played));
            json!({ "move": it.played.to_string(), "mark": mark, "label": label, "comment": it.comment })
        });
        let (moves, comment) = (Vec::from_iter(moves), page.comments.join("\n"));
        json!({ "id": listed.id, "title": listed.title, "comment": comment, "moves": moves })
    };
    let mut answer = json!({ "games": found.results.games, "moves": Vec::from_iter(found.moves.iter().map(row)) });
    if !found.books.is_empty() {
        answer["books"] = found.books.iter().map(book).collect();
    }
    answer
}

fn print(found: &Exploration, game: &Game, text: Text) -> io::Result<()> {
    let ranked: Vec<_> = found.moves.iter().take(MOVES_MARKED).map(|row| row.images[0]).collect();
    let in_books = found.books.iter().flat_map(|book| &book.page.moves);
    let signs = in_books.filter_map(|it| Some((it.played.point()?, '*'))).collect();
    let board = TextBoard::of_game(game).signing(signs).numbering(&ranked);
    let heading = [Exploration::opening(game, text), Some(found.summary(text))];
    let heading = Vec::from_iter(heading.into_iter().flatten()).join(" · ");
    writeln!(io::stdout(), "{board}\n{}\n{heading}", text.rules(game.rules()))?;
    if !found.moves.is_empty() {
        let row =
            |MoveRow { images, results: Results { games, black, white, draws } }: &MoveRow| {
                [
                    names(images).join(" "),
                    games.to_string(),
                    black.to_string(),
                    draws.to_string(),
                    white.to_string(),
                ]
            };
        let heading = [
            key!("explorer-move"),
            key!("games-column-games"),
            key!("games-column-black"),
            key!("games-column-drawn"),
            key!("games-column-white"),
        ];
        writeln!(io::stdout())?;
        columns::print(text, heading, found.moves.iter().map(row))?;
    }
    if !found.games.is_empty() {
        let rows = found.games.iter().map(|it| {
            let [black, white] = Color::ALL.map(|color| list::player(&it.game, color, text));
            [
                it.game.id.to_string(),
                printable(&it.game.date),
                black,
                white,
                text.listed_result(&it.game),
                it.sequel(text),
            ]
        });
        let heading = [
            key!("games-column-id"),
            key!("games-column-date"),
            key!("games-column-black"),
            key!("games-column-white"),
            key!("games-column-result"),
            key!("games-column-moves"),
        ];
        writeln!(io::stdout())?;
        columns::print(text, heading, rows)?;
    }
    found.books.iter().try_for_each(|book| print_book(book, text))
}

fn print_book(Book { listed, page }: &Book, text: Text) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "\n* {} ({})", text.record_name(listed), listed.id)?;
    for line in page.comments.iter().flat_map(|comment| comment.lines()) {
        writeln!(out, "  {}", printable(line))?;
    }
    for book_move in &page.moves {
        writeln!(
            out,
            "{}",
            format!("  {:<6} {}", book_move.name(text), printable(&page.note(book_move)))
                .trim_end()
        )?;
    }
    Ok(())
}
