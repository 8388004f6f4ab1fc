//! Which encoding a file is read in, and that it is said.

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251};
use wuziqi_record::{Notice, ReadOptions};

use crate::{entry_with, outline};

fn sgf(encoding: &'static Encoding, label: &str, name: &str) -> Vec<u8> {
    encoding.encode(&format!("(;GM[4]{label}SZ[15]RU[renju]PB[{name}];B[hh];W[ig])")).0.into_owned()
}

fn name_and_notices(file: &[u8], options: ReadOptions) -> (String, Vec<Notice>) {
    let entry = entry_with(file, &options);
    (entry.record.info().players.black.name.clone(), entry.notices)
}

#[test]
fn utf8_comes_first_then_the_declaration_then_a_guess_in_the_readers_language() {
    let cases = [
        (UTF_8, "CA[gb2312]", "en", "张三"),
        (WINDOWS_1251, "CA[windows-1251]", "zh-Hans", "Иван"),
        (BIG5, "CA[Big5]", "zh-Hans", "許功蓋"),
        (GBK, "CA[UTF-8]", "zh-Hans", "张三"),
        // The second bytes of the last two are `]` and `\`.
        (GBK, "", "zh_CN.UTF-8", "王小明癩乗"),
        (BIG5, "", "zh-TW", "張三"),
        (SHIFT_JIS, "", "ja-JP", "中村茂"),
        (WINDOWS_1251, "", "en", "Владимир Сушков"),
    ];
    for (encoding, label, language, name) in cases {
        let read = name_and_notices(
            &sgf(encoding, label, name),
            ReadOptions::default().language(language),
        );
        let said = (encoding != UTF_8).then(|| Notice::Encoding(encoding.name().parse().unwrap()));
        assert_eq!(read, (name.to_owned(), Vec::from_iter(said)));
    }
}

#[test]
fn a_byte_order_mark_names_the_encoding() {
    for text in ["h8i9", "(;PB[张三];B[hh];W[ig])", "Piskvorky 15x15\r\n8,8\r\n9,7"] {
        let marked = format!("\u{feff}{text}");
        let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!([little, big, marked.into_bytes()].map(outline), [["h8i9"]; 3]);
    }
}

#[test]
fn the_caller_overrules_them_all_and_bad_bytes_are_said() {
    let told = |name: &str| ReadOptions::default().encoding(name.parse().ok());
    let file = [b"\xef\xbb\xbf", &*sgf(GBK, "CA[Big5]", "张三")].concat();
    assert_eq!(name_and_notices(&file, told("cp936")), ("张三".to_owned(), vec![]));
    let (name, notices) = name_and_notices(&file, told("UTF8"));
    assert_eq!(notices, [Notice::BadText("utf-8".parse().unwrap())]);
    assert!(name.contains('\u{fffd}'));
}
