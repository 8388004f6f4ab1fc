//! Gathers the catalogues from the features' folders, and lists their keys for `key!` to check.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::Entry;
use fluent_syntax::parser;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src");
    let (out, mut keys) = (env::var("OUT_DIR")?, Vec::new());
    let is_for_browser = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    for language in ["en", "zh-Hans", "zh-Hant", "ja", "ko", "vi", "ru"] {
        let mut whole = String::new();
        for path in glob::glob(&format!("src/*/*.{language}.ftl"))? {
            let path = path?;
            let source = fs::read_to_string(&path)?;
            let catalogue = parser::parse_runtime(source.as_str())
                .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
            for entry in catalogue.body.iter().filter(|_| language == "en") {
                if let Entry::Message(message) = entry {
                    keys.push(format!("b{:?}", message.id.name));
                }
            }
            // The offline app has no command line or terminal, and its download is to be small.
            let is_native = |name| path.ends_with(format!("{name}.{language}.ftl"));
            if !is_for_browser || !["cli", "terminal"].into_iter().any(is_native) {
                whole += &(source + "\n");
            }
        }
        fs::write(Path::new(&out).join(format!("{language}.ftl")), whole)?;
    }
    let is_key =
        format!("const fn is_key(name: &[u8]) -> bool {{ matches!(name, {}) }}", keys.join("|"));
    Ok(fs::write(Path::new(&out).join("keys.rs"), is_key)?)
}
