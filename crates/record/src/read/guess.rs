//! Guesses an encoding. A general detector needs a sentence or two, and many records have only two
//! names, so short texts are judged by how ordinary their characters are in each encoding.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};

use super::encoding::Charset;

/// How many bytes of text that is not ASCII a guess looks at.
const SAMPLE: usize = 1 << 16;
/// With more bytes than this outside ASCII, the detector is the better judge.
const SHORT: usize = 200;

/// The game's own words, common surnames and the commonest characters, in each language.
const FREQUENT: &str = "黑白方棋子五手先后後胜勝负負和局开開连連珠三四禁冲衝活必杀殺点點变變化谱譜月星定式\
    王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林高罗羅郑鄭梁谢謝许許蔡曾\
    的一是不了在有人我他这這中大小上下为為个個好可以对對第赛賽国國明文华華，。\
    田山村川本藤井のはにをたいしんー이김박최정수의는다기흑백선영";

/// The likeliest encoding. A declared one only breaks ties, since it is so often wrong.
pub(super) fn guess(bytes: &[u8], declared: Option<Charset>) -> Charset {
    if is_mostly_utf8(bytes) {
        return UTF_8;
    }
    let sample = sample(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, true);
    let detected = detector.guess(None, Utf8Detection::Deny);
    let high_bytes = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let is_latin = 2 * accents(&sample) > high_bytes;
    let by_preference = declared.into_iter().chain([GBK, detected, BIG5, SHIFT_JIS, EUC_KR]);
    let scored =
        by_preference.filter_map(|charset| Some((charset, plausibility(&sample, charset)?)));
    let needed = match (high_bytes > SHORT, detected.is_single_byte()) {
        (_, true) if is_latin => usize::MAX,
        (false, _) => 50,
        (true, true) => 90,
        (true, false) => usize::MAX,
    };
    match scored.rev().max_by_key(|&(_, score)| score) {
        Some((charset, score)) if score >= needed => charset,
        // Latin-1 is what programs declare when they have not been told.
        _ => declared
            .filter(|&declared| declared.is_single_byte() && detected.is_single_byte())
            .filter(|&declared| declared != WINDOWS_1252 || is_latin)
            .unwrap_or(detected),
    }
}

/// Whether the text is UTF-8 but for a few damaged bytes. Other encodings seldom look like it.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    if str::from_utf8(bytes).is_ok() {
        return true;
    }
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= 2 * bad
}

/// The words that are not all ASCII, each followed by a space.
fn sample(bytes: &[u8]) -> Vec<u8> {
    // No double-byte encoding has a second byte below the digits.
    let words = bytes.split(|&byte| byte < b'0' || byte == b';').filter(|word| !word.is_ascii());
    words.flat_map(|word| word.iter().copied().chain([b' '])).take(SAMPLE).collect()
}

/// How many bytes look like an accent in a Latin word: alone, beside a small letter.
fn accents(sample: &[u8]) -> usize {
    let is_accent = |around: &&[u8]| match **around {
        [before, 0x80..=0xff, after, next] if before.is_ascii() && after.is_ascii() => {
            before.is_ascii_lowercase() || after.is_ascii_lowercase() && next.is_ascii_lowercase()
        }
        _ => false,
    };
    [b" ", sample, b" "].concat().windows(4).filter(is_accent).count()
}

/// 100 if every character is in an East Asian encoding's block of everyday ones, and more if they
/// are frequent. Text in another encoding lands among the rare ones, or on no character.
fn plausibility(sample: &[u8], charset: Charset) -> Option<usize> {
    let is_everyday: fn([u8; 2]) -> bool = match charset.name() {
        "GBK" | "gb18030" => |pair| matches!(pair, [0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe]),
        "Big5" => |pair| matches!(pair, [0xa1..=0xc5, _] | [0xc6, ..=0x7e]),
        "Shift_JIS" => |pair| matches!(pair, [0x81..=0x83 | 0x88..=0x98, _]),
        "EUC-KR" => |pair| matches!(pair, [0xb0..=0xc8, 0xa1..=0xfe]),
        _ => return None,
    };
    let (mut points, mut weight, mut bytes) = (0, 0, sample.iter().copied());
    while let Some(lead) = bytes.find(|byte| !byte.is_ascii()) {
        let pair = [lead, bytes.next().unwrap_or_default()];
        match charset.decode_without_bom_handling_and_without_replacement(&pair) {
            Some(text) if is_everyday(pair) => {
                points += if FREQUENT.contains(&*text) { 150 } else { 100 }
            }
            Some(_) => {}
            None => weight += 3,
        }
        weight += 1;
    }
    usize::checked_div(points, weight)
}
