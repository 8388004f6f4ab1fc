//! The same game from a file in any encoding, however little text there is to go by.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use wuziqi_record::{Notice, ReadOptions};

use crate::{entry, entry_with, outline};

fn sgf(label: &str, [black, white]: [&str; 2]) -> String {
    format!("(;GM[4]{label}SZ[15]PB[{black}]PW[{white}];B[hh];W[ig])")
}

#[test]
fn two_names_are_enough_to_tell_the_encoding_whatever_the_label() {
    let cases: [(&Encoding, [&str; 2]); 14] = [
        (UTF_8, ["张三", "李四"]),
        (GBK, ["张三", "李四"]),
        (GBK, ["黑方", "白方"]),
        (GBK, ["曹冬", "祁观"]),
        // Their second bytes are `]` and `\`.
        (GBK, ["王小明癩", "刘伟乗"]),
        (BIG5, ["許功蓋", "林書玄"]),
        (BIG5, ["張三", "李四"]),
        (BIG5, ["黑方", "白方"]),
        (SHIFT_JIS, ["中村茂", "長谷川一人"]),
        (SHIFT_JIS, ["ソウタ", "やまぐち"]),
        (EUC_KR, ["김철수 선수", "이영희 선수의 대국입니다"]),
        (WINDOWS_1251, ["Владимир Сушков", "Константин Чингин"]),
        (WINDOWS_1252, ["Björn Lind", "René Müller"]),
        (WINDOWS_1252, ["Åke Öberg", "José"]),
    ];
    let mut misread = Vec::new();
    for (encoding, names) in cases {
        for label in ["", "CA[UTF-8]", "CA[gb2312]", "CA[Big5]", "CA[ISO-8859-1]"] {
            let file = encoding.encode(&sgf(label, names)).0.into_owned();
            let players = entry(file).record.info().players.clone();
            if [&players.black.name, &players.white.name] != names {
                misread.push((encoding.name(), label, names, players.black.name));
            }
        }
    }
    assert_eq!(misread, []);
}

#[test]
fn utf16_is_read_with_or_without_its_mark() {
    for text in ["h8i9", "(;PB[张三];B[hh];W[ig])", "Piskvorky 15x15\r\n8,8\r\n9,7"] {
        for marked in [format!("\u{feff}{text}"), text.to_owned()] {
            let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            assert_eq!([little, big, marked.into_bytes()].map(outline), [["h8i9"]; 3]);
        }
    }
}

#[test]
fn a_guess_and_bad_bytes_are_said_and_the_caller_overrides_the_guess() {
    let file = GBK.encode(&sgf("RU[renju]", ["张三", "李四"])).0.into_owned();
    assert_eq!(entry(&file).notices, [Notice::Encoding("gb2312".parse().unwrap())]);
    let utf8 = "UTF8".parse().unwrap();
    let forced = entry_with(&file, &ReadOptions::default().encoding(Some(utf8)));
    assert_eq!(forced.notices, [Notice::BadText(utf8)]);
    assert!(forced.record.info().players.black.name.contains('\u{fffd}'));
}
