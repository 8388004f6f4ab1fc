use std::collections::HashMap;
use std::convert::Infallible;

use wuziqi_record::{NodeId, Record};
use wuziqi_rules::{Game, RuleSet};

use super::*;
use crate::testing::random_tree;
use crate::text::{Language, Text};

fn record(moves: &str) -> Record {
    Record::from_sgf(&format!("(;GM[4]SZ[15]{moves})")).unwrap()
}

fn page(book: &Record, position: &str) -> Option<BookPage> {
    let game = Game::from_position(RuleSet::default(), &position.parse().unwrap()).unwrap();
    BookPage::find(&mut book.clone(), &game, |_| Ok::<_, Infallible>(None)).unwrap()
}

#[test]
fn a_book_answers_for_mirror_images_and_other_orders_with_its_notes_turned() {
    // h8 h9 i9, and the same stones as i9 h9 h8.
    let book = record(
        "(;B[hh];W[hg];B[ig]C[Kagetsu]LB[jf:A];W[jf]TE[1]C[Best])(;B[ig];W[hg];B[hh];W[gi])",
    );
    let found = page(&book, "h8h9g9").unwrap();
    let moves: Vec<_> =
        found.moves.iter().map(|it| format!("{} {}", it.played, it.comment)).collect();
    assert_eq!(moves, ["f10 Best", "i7 "]);
    assert_eq!(
        (&found.comments[..], found.label("f10".parse().unwrap())),
        (&["Kagetsu".to_owned()][..], Some("A"))
    );
    assert_eq!(page(&book, "h8h9g8"), None);
}

#[test]
fn merged_lines_are_turned_to_follow_each_other_and_keep_their_notes() {
    let (mut merger, text) = (Merger::new(None), Text::new(Language::English));
    merger.add(&record(";B[hh];W[hg];B[ig]C[One];W[jf]"), text);
    merger.add(&record("PB[Ando]PW[Cao]RE[W+R];B[hh];W[gh];B[gg]C[Two]LB[ff:x];W[ii]"), text);
    merger.add(&Record::from_sgf("(;GM[4]SZ[19];B[hh])").unwrap(), text);
    let book = merger.finish("", text).unwrap().to_sgf().replace('\n', " ");
    assert!(
        book.ends_with(
            ";B[hh];W[hg];B[ig]LB[jf:x]C[One Two] (;W[jf]) (;W[gi]C[Ando vs Cao · 0–1])) "
        ),
        "{book}"
    );
    assert!(
        book.contains("GN[Book of 2 records]") && book.contains("C[1 record was left out"),
        "{book}"
    );
}

#[test]
fn a_record_is_moved_whole_or_not_at_all() {
    let book = record("AB[aa]PL[W]LB[bb:A](;W[hg]C[Up])(;W[ig])");
    let turned = (0..4).try_fold(book.clone(), |book, _| Transform::Rotate.record(&book));
    assert_eq!(turned, Some(book.clone()));
    assert_eq!(
        Transform::Right.record(&book),
        Some(record("AB[ba]PL[W]LB[cb:A](;W[ig]C[Up])(;W[jg])"))
    );
    assert_eq!(Transform::Up.record(&book), None);
}

#[test]
fn a_tree_comes_back_whole_from_its_parts_and_an_edit_makes_only_a_few_small_ones() {
    let mut whole = random_tree(60_000, 3);
    let (mut head, parts) = split(&whole);
    let mut stored: HashMap<_, _> = parts.into_iter().map(|it| (it.digest, it.sgf)).collect();
    assert_eq!(
        TreeSize::below(head.tree(), NodeId::ROOT),
        TreeSize::below(whole.tree(), NodeId::ROOT)
    );
    assert_eq!(head.main_line(), whole.main_line());

    let deep = whole.tree().nodes().nth(40_000).unwrap();
    let mut node = NodeId::ROOT;
    for played in whole.tree().moves_to(deep) {
        if let Some(digest) = head.tree().absent_part(node).map(digest_of) {
            assert!(attach(head.tree_mut(), node, &stored[&digest]));
        }
        node = head.tree().child(node, played).unwrap();
    }
    let parent = head.tree().parent(node).unwrap();
    touch(head.tree_mut(), parent);
    head.tree_mut().set_comment(node, "New");
    whole.tree_mut().set_comment(deep, "New");
    let (head, parts) = split(&head);
    assert!(parts.iter().map(|part| part.sgf.len()).sum::<usize>() < 20_000);
    assert_eq!(head, split(&whole).0);

    stored.extend(parts.into_iter().map(|it| (it.digest, it.sgf)));
    let mut back = Record::from_sgf(&head.to_sgf()).unwrap();
    let lost =
        load_all(back.tree_mut(), NodeId::ROOT, |it| Ok::<_, Infallible>(stored.remove(&it)));
    assert!(lost == Ok(0) && back == whole);
}

#[test]
fn a_file_cannot_name_a_part() {
    let file = b"(;GM[4]SZ[15];B[hh]ZP[ff 1 8])";
    let read = wuziqi_record::Reader::new(file, &Default::default()).unwrap().next().unwrap();
    assert_eq!(read.unwrap().record.tree(), record(";B[hh]").tree());
}
