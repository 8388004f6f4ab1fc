//! `lab readers`: how fast each record format is read, and how that grows with the file.

use std::fs;
use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use wuziqi_record::{ReadOptions, Reader};
use wuziqi_rules::{Game, Point, RuleSet};

/// About the length of an engine game.
const MOVES: usize = 40;
/// How many children each node of a made-up library has.
const BRANCHES: u8 = 5;

#[derive(clap::Args)]
pub struct Args {
    /// The size of the larger file of each format. The smaller has a tenth of it
    #[arg(long, default_value_t = 20.0)]
    megabytes: f64,
    /// Also write the larger files to this folder
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
}

/// A file's name, and how to make one of about so many bytes.
type Sample = (&'static str, fn(usize) -> Vec<u8>);

/// The libraries come first, the one that needs less memory before the other, because peak memory
/// only grows.
const SAMPLES: [Sample; 8] = [
    ("bare.lib", |length| library(length, false)),
    ("labelled.lib", |length| library(length, true)),
    ("games.sgf", |length| games(length, ["", ""], sgf)),
    ("games.psq", |length| games(length, ["", ""], psq)),
    ("moves.txt", |length| games(length, ["", ""], |line| spelled(line, "") + "\n")),
    ("offsets.txt", |length| games(length, ["", ""], offsets)),
    ("playok.txt", |length| games(length, ["", ""], playok)),
    ("games.rif", |length| games(length, ["<database><games>\n", "</games></database>"], rif)),
];

pub fn run(args: &Args) -> Result<()> {
    let length = (args.megabytes * 1e6) as usize;
    writeln!(stdout(), "file            games     moves  seconds  over a tenth  peak MB so far")?;
    for (name, make) in SAMPLES {
        let (tenth, ..) = read(&make(length / 10))?;
        let file = make(length);
        let (time, games, moves) = read(&file)?;
        let (seconds, ratio) = (time.as_secs_f64(), time.div_duration_f64(tenth));
        let peak = peak_megabytes().map_or("?".to_owned(), |peak| peak.to_string());
        writeln!(stdout(), "{name:13}{games:8}{moves:10}{seconds:9.2}{ratio:13.1}×{peak:>16}")?;
        if let Some(folder) = &args.save {
            fs::write(folder.join(name), file)?;
        }
    }
    Ok(())
}

/// The time, and how many games and moves there were.
fn read(file: &[u8]) -> Result<(Duration, usize, usize)> {
    let (start, used, mut games, mut moves) = (Instant::now(), processor_time(), 0, 0);
    for entry in Reader::new(file, &ReadOptions::default())? {
        (games, moves) = (games + 1, moves + entry?.record.tree().nodes().count() - 1);
    }
    ensure!(moves > 0, "the file has no moves");
    let time = processor_time().zip(used).map_or(start.elapsed(), |(now, before)| now - before);
    Ok((time, games, moves))
}

/// This thread's CPU time, which other load on the machine does not inflate. Linux only.
fn processor_time() -> Option<Duration> {
    let statistics = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    let nanos = statistics.split_whitespace().next()?.parse().ok()?;
    Some(Duration::from_nanos(nanos))
}

/// The process's peak resident memory. Linux only.
fn peak_megabytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? * 1024 / 1_000_000)
}

/// A balanced tree in which every node is a different line.
fn library(length: usize, is_labelled: bool) -> Vec<u8> {
    let note: &[u8] = if is_labelled { b"\0\x01a\0" } else { b"" };
    let mut file = [&b"\xffRenLib\xff\x03\x04"[..], &[0xff; 10]].concat();
    branch(&mut file, length / (2 + note.len()), 0, note);
    file
}

/// Writes so many nodes as children of the last one, each depth on a row of its own.
fn branch(file: &mut Vec<u8>, mut nodes: usize, depth: u8, note: &[u8]) {
    for left in (1..=BRANCHES).rev() {
        let share = nodes.div_ceil(left.into());
        if share == 0 {
            return;
        }
        nodes -= share;
        let (has_sibling, has_no_child) = (u8::from(nodes > 0) << 7, u8::from(share == 1) << 6);
        let point = 16 * (depth % 15) + BRANCHES * (depth / 15) + left;
        file.extend([point, has_sibling | has_no_child | u8::from(!note.is_empty())]);
        file.extend(note);
        branch(file, share - 1, depth + 1, note);
    }
}

/// Random legal games between a head and a tail.
fn games(length: usize, [head, tail]: [&str; 2], write: fn(&[Point]) -> String) -> Vec<u8> {
    let (mut file, mut random) = (head.to_owned(), fastrand::Rng::with_seed(1));
    let mut points: Vec<_> = RuleSet::default().size().points().collect();
    while file.len() < length {
        random.shuffle(&mut points);
        let mut game = Game::new(RuleSet::default());
        let played = points.iter().take(MOVES).take_while(|&&at| game.play(at.into()).is_ok());
        file += &write(&points[..played.count()]);
    }
    (file + tail).into_bytes()
}

fn spelled(line: &[Point], gap: &str) -> String {
    line.iter().map(|point| format!("{point}{gap}")).collect()
}

/// Each point's column, and its row from the top.
fn from_top(line: &[Point]) -> impl Iterator<Item = (u8, u8)> {
    line.iter().map(|point| (point.column(), 14 - point.row()))
}

fn sgf(line: &[Point]) -> String {
    let node = |((x, y), color)| format!(";{color}[{}{}]", (b'a' + x) as char, (b'a' + y) as char);
    let nodes: String = from_top(line).zip("BW".chars().cycle()).map(node).collect();
    format!("(;FF[4]GM[4]SZ[15]RU[renju]PB[张三]PW[李四]DT[2024-05-17]RE[B+R]{nodes})\n")
}

fn psq(line: &[Point]) -> String {
    let moves: String =
        from_top(line).map(|(x, y)| format!("{},{},812\r\n", x + 1, y + 1)).collect();
    format!("Piskvorky 15x15, 11:11, 0\r\n{moves}Alpha\r\nBeta\r\n-1\r\n")
}

fn offsets(line: &[Point]) -> String {
    let pairs: Vec<_> =
        from_top(line).map(|(x, y)| format!("{},{}", x as i8 - 7, y as i8 - 7)).collect();
    pairs.join(", ") + "\n"
}

fn playok(line: &[Point]) -> String {
    let (first, rest) = (spelled(&line[..3], " "), spelled(&line[3..], " "));
    format!(
        "[Black \"Alpha\"]\n[White \"Beta\"]\n[Result \"1-0\"]\n\n1. {first}black {rest}1-0\n\n"
    )
}

fn rif(line: &[Point]) -> String {
    format!("<game id=\"1\" bresult=\"1\">\n<move>{}</move>\n</game>\n", spelled(line, " "))
}
