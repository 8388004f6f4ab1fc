//! RenLib's two binary formats.

use wuziqi_record::{Cause, Mark, NodeId, Notice, Place};

use crate::{entry, library, outline};

/// The moves and notes of a file, as SGF.
fn tree_of(file: &[u8]) -> String {
    let sgf = entry(file).record.to_sgf().replace('\n', "");
    sgf.split_once("RU[renju]").unwrap().1.to_owned()
}

#[test]
fn flags_give_the_shape_of_the_tree() {
    let records = b"\x78\x00\x66\x80\x58\xc0\x68\x40\x88\x00\x00\x40";
    let tree = ";B[hh](;W[fg](;B[hf])(;B[hg]))(;W[hi];B[]))";
    assert_eq!(tree_of(&library(records)), tree);
    assert_eq!(tree_of(records), tree, "the oldest files have no header");
    assert_eq!(tree_of(&library(b"\x00\x00\x01\xc0\x01\x00\xef\x40")), ";B[aa];W[oo])");
}

#[test]
fn comments_labels_and_marks_are_read() {
    let file =
        library(b"\x78\x18Hi\x08A\r\nB\0\x79\x81\x00\x01a\0\x7a\x60{r\xf4\0\x01\x43\x00\x01xy\0\0");
    let record = entry(&file).record;
    let (tree, first) = (record.tree(), record.tree().children(NodeId::ROOT).next().unwrap());
    assert_eq!((tree.comment(first), tree.mark(first)), ("Hi\nA\nB", Some(Mark::Highlighted)));
    assert!(tree_of(&file).ends_with("LB[ih:a][aa:xy]C[HiAB];W[ih];B[jh]C[ärt])"));
}

#[test]
fn a_broken_variation_is_left_out_with_all_that_follows_from_it() {
    let read = entry(library(b"\x78\x00\x79\xc0\x70\x80\x01\xc0\x02\x40\x7a\x40"));
    assert!(read.record.to_sgf().ends_with("(;W[ih])\n(;W[jh]))\n"));
    let Some(Notice::BadVariations(1, error)) = read.notices.last() else { panic!() };
    assert_eq!(
        (error.place, &error.cause),
        (Some(Place::Byte(24)), &Cause::NotAPoint("0x70".into()))
    );
}

#[test]
fn a_tree_that_is_cut_off_says_so_but_a_saved_line_does_not() {
    let is_cut_off = |records: &[u8]| {
        let notices = entry(library(records)).notices;
        notices.iter().any(|notice| matches!(notice, Notice::BadVariations(..)))
    };
    assert!(is_cut_off(b"\x78\x00\x79\xc0\x7a\x80"));
    assert!(!is_cut_off(b"\x78\x80\x79\x80"));
}

#[test]
fn pos_has_rows_first_and_is_not_taken_for_text() {
    assert_eq!(outline(b"\x04\x70\x53\xf0\x00"), ["h8i10passa15"]);
    assert_eq!(outline(b"\nh8i9j7k10\r"), ["h8i9j7k10"]);
}
