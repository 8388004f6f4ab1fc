//! Random games come back from each format as they went in. Formats that are only read are written
//! here, from their descriptions.

use proptest::prelude::*;
use wuziqi_record::{Format, Mark, ReadOptions, Record};
use wuziqi_rules::{Move, Point, Position, Rule, RuleSet, Size};

use crate::{arbitrary, entry, entry_with, write};

fn line(side: u8) -> impl Strategy<Value = Vec<Point>> {
    arbitrary::points(Size::new(side, side).unwrap(), 60)
}

/// Writes each point from its column, its row from the top, and its name.
fn each<T, All: FromIterator<T>>(
    line: &[Point],
    side: u8,
    word: impl Fn(u8, u8, Point) -> T,
) -> All {
    line.iter().map(|&point| word(point.column(), side - 1 - point.row(), point)).collect()
}

fn reads_as(file: impl AsRef<[u8]>, line: &[Point]) -> Result<(), TestCaseError> {
    let moves: Vec<Move> = line.iter().map(|&point| point.into()).collect();
    let read = entry(file).record.main_line();
    prop_assert_eq!(read.moves(), moves);
    Ok(())
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn sgf_holds_everything(record in arbitrary::record()) {
        prop_assert_eq!(Record::from_sgf(&record.to_sgf()), Ok(record));
    }

    #[test]
    fn a_move_string_holds_the_main_line(record in arbitrary::record()) {
        prop_assume!(record.main_line() != Position::default());
        let rules = record.rules();
        let options = ReadOptions::default().size(Some(rules.size())).connect(Some(rules.connect()));
        let read = entry_with(write(Format::Moves, &[&record]).0, &options).record;
        prop_assert_eq!(read.main_line(), record.main_line());
    }

    #[test]
    fn psq_holds_a_line_whatever_the_names(line in line(20), names in [arbitrary::text(), arbitrary::text()]) {
        let mut record = entry(each::<_, String>(&line, 20, |_, _, point| point.to_string())).record;
        let players = &mut record.info_mut().players;
        [players.black.name, players.white.name] = names;
        reads_as(write(Format::Psq, &[&record]).0, &line)?;
    }

    #[test]
    fn a_library_holds_a_tree_with_its_notes(
        line in line(15),
        steps in arbitrary::steps(),
        notes in prop::collection::vec((arbitrary::text(), arbitrary::text(), any::<bool>()), 0..9),
    ) {
        let renju = RuleSet::new(Size::default(), Rule::Renju, Default::default()).unwrap();
        let mut record = Record::new(renju);
        let nodes = arbitrary::grow(&mut record, &line, &steps);
        for ((&node, &point), (comment, label, is_marked)) in nodes.iter().zip(&line).zip(notes) {
            record.tree_mut().set_comment(node, &comment);
            record.tree_mut().set_label(node, point, &label);
            record.tree_mut().set_mark(node, is_marked.then_some(Mark::Highlighted));
        }
        record.info_mut().add_tag("LIBCA", "UTF-8");
        let (file, losses) = write(Format::Lib, &[&record]);
        prop_assert_eq!(losses, []);
        let read = entry(file).record;
        prop_assert_eq!(read.tree(), record.tree());
    }

    #[test]
    fn rec_is_read(line in line(20)) {
        let moves: String = each(&line, 20, |x, y, _| format!("{x},{y},9\r\n"));
        reads_as(format!("Ann\r\nBob\r\n{moves}"), &line)?;
    }

    #[test]
    fn sav_is_read(line in line(19)) {
        let moves: String = each(&line, 19, |x, y, _| format!("{y} {x}\n"));
        reads_as(format!("19\n19\n{}\n{moves}", line.len()), &line)?;
    }

    #[test]
    fn pos_is_read(line in line(15)) {
        let moves: Vec<u8> = each(&line, 15, |x, y, _| 15 * y + x);
        reads_as([vec![line.len() as u8], moves].concat(), &line)?;
    }

    #[test]
    fn offsets_are_read(line in line(15)) {
        let moves: Vec<_> = each(&line, 15, |x, y, _| format!("{},{}", x as i8 - 7, y as i8 - 7));
        reads_as(moves.join(", "), &line)?;
    }

    #[test]
    fn playok_is_read(line in line(15), choice in 0..4_usize) {
        let mut entries: Vec<_> = each(&line, 15, |_, _, point| point.to_string());
        let (at, words) = [(3, "black"), (3, "white --"), (5, "-- black"), (5, "-- white --")][choice];
        if at <= entries.len() {
            entries.splice(at..at, words.split(' ').map(str::to_owned));
        }
        let numbered = entries.chunks(2).zip(1..).map(|(pair, n)| format!("{n}.\n{} ", pair.join(" ")));
        reads_as(format!("[Result \"0-1\"]\n\n{}0-1\n", String::from_iter(numbered)), &line)?;
    }

    #[test]
    fn rif_is_read(line in line(15)) {
        let moves: String = each(&line, 15, |_, _, point| format!("{point} "));
        reads_as(format!("<database><games><game id=\"1\"><move>{moves}</move></game></games></database>"), &line)?;
    }
}
