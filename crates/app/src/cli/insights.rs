//! `wuziqi insights`: what costs a player most, across the games of the library.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use serde_json::{Value, json};
use wuziqi_core::insights::{Habit, Insights, Tally, Whose, read_names};
use wuziqi_core::library::{Owner, SearchText};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};

use super::games::{columns, library};
use super::{data, warn};
use crate::language::system_language;

#[derive(clap::Args)]
pub struct Args {
    /// A player's whole name, in any letter case [default: you]
    #[arg(long, value_name = "NAME")]
    player: Option<SearchText>,
    /// Keeps the names that are yours in records, in place of any before; '' for none
    #[arg(long, value_name = "NAME", num_args = 1.., conflicts_with = "player")]
    me: Option<Vec<String>>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let text = Text::new(system_language());
    if let Some(typed) = &args.me {
        let names = read_names(typed.iter().map(String::as_str)).context(text.too_many_names())?;
        library::write(text, |store| {
            store.atomically(|store| store.set_own_names(Owner::Host, &names))?;
            Ok(ExitCode::SUCCESS)
        })?;
    }
    let whose = args.player.clone().map_or(Whose::Own, Whose::Named);
    let (insights, unreviewed) =
        data::with_service(1, async |service| Ok(service.insights(Owner::Host, whose).await?))?;
    if args.json {
        writeln!(io::stdout(), "{}", to_json(&insights))?;
        return Ok(ExitCode::SUCCESS);
    }
    print(&insights, text)?;
    if unreviewed > 0 {
        warn(format_args!(
            "note: {} (wuziqi games review)",
            text.counting(key!("insights-waiting"), unreviewed)
        ));
    }
    Ok(ExitCode::SUCCESS)
}

fn print(insights: &Insights, text: Text) -> io::Result<()> {
    let mut paragraphs = vec![text.insights_overview(insights)];
    paragraphs.extend(text.no_findings(insights));
    for (habit, number) in insights.findings().zip(1..) {
        let examples = habit.examples.iter().take(3).map(|(game, mistake)| {
            tr!(text, "insights-example", game = game.to_string(), number = mistake.ply + 1)
        });
        let lines = [
            format!("{number}. {}", text.mistake_name(habit.kind)),
            text.habit_cost(habit),
            text.trend(habit.trend),
            text.mistake_advice(habit.kind),
            examples.collect::<Vec<_>>().join(" · "),
        ];
        paragraphs.push(lines.join("\n   "));
    }
    paragraphs.extend(
        text.accuracy(insights).map(|it| format!("{}: {it}", tr!(text, "insights-accuracy"))),
    );
    writeln!(io::stdout(), "{}", paragraphs.join("\n\n"))?;
    for (heading, rows) in
        text.result_tables(insights).into_iter().filter(|table| !table.1.is_empty())
    {
        let row = |(name, it): (_, Tally)| {
            [name, it.won.to_string(), it.lost.to_string(), it.drawn.to_string()]
        };
        let heading = [
            heading,
            key!("games-column-won"),
            key!("games-column-lost"),
            key!("games-column-drawn"),
        ];
        writeln!(io::stdout())?;
        columns::print(text, heading, rows.into_iter().map(row))?;
    }
    Ok(())
}

fn to_json(insights: &Insights) -> Value {
    let mistake = |habit: &Habit| {
        let examples =
            habit.examples.iter().map(|(game, it)| json!({ "game": game, "move": it.ply + 1 }));
        json!({
            "kind": habit.kind, "count": habit.count, "games": habit.games, "games_lost": habit.games_lost,
            "trend": habit.trend, "examples": examples.collect::<Vec<_>>(),
        })
    };
    let Insights {
        tally: Tally { games, won, lost, drawn }, by_color, by_opening, by_pace, ..
    } = insights;
    let colors = by_color.iter().map(|(color, tally)| (color.to_string(), json!(tally)));
    let openings = by_opening
        .iter()
        .map(|(it, tally)| (it.map_or("other", |it| it.code()).into(), json!(tally)));
    let clocks = by_pace.iter().map(|(pace, tally)| (pace.name().into(), json!(tally)));
    json!({
        "games": games, "won": won, "lost": lost, "drawn": drawn, "reviewed": insights.reviewed,
        "enough_games": insights.has_enough_games(),
        "mistakes": insights.habits.iter().map(mistake).collect::<Vec<_>>(),
        "accuracy": insights.accuracy,
        "by_color": Value::Object(colors.collect()),
        "by_opening": Value::Object(openings.collect()),
        "by_clock": Value::Object(clocks.collect()),
    })
}
