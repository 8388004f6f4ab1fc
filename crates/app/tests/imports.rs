//! Holds the workspace to its layout: no two folders of a crate import each other, in Rust or in
//! the browser's scripts. Cargo itself refuses a cycle between crates.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;
use walkdir::WalkDir;

type Graph = BTreeMap<String, BTreeSet<String>>;

/// For each folder in `src`, the words of its imports from elsewhere in the crate that name a folder.
fn imports(src: &Path) -> Graph {
    let import = Regex::new(r#"crate::(\w+|\{[^;]*)|(?:from|import) "\.\./(\w+)/"#).unwrap();
    let first_name = Regex::new(r"(?:^|[{,]\s*)(\w+)").unwrap();
    let mut graph = Graph::new();
    for file in WalkDir::new(src).min_depth(2).into_iter().map(Result::unwrap) {
        let path = file.path().strip_prefix(src).unwrap().to_str().unwrap();
        if !(path.ends_with(".rs") || path.ends_with(".js")) || path.contains("tests") {
            continue;
        }
        let folder = path.split(['/', '\\']).next().unwrap();
        let source = fs::read_to_string(file.path()).unwrap();
        for found in import.captures_iter(source.split("mod tests {").next().unwrap()) {
            let names = first_name.captures_iter(found.get(1).or(found.get(2)).unwrap().as_str());
            let others = names.map(|name| name[1].to_owned());
            let others = others.filter(|name| name != folder && src.join(name).is_dir());
            graph.entry(folder.to_owned()).or_default().extend(others);
        }
    }
    graph
}

/// What is left once folders that import no remaining one have been taken away, again and again.
fn cycles(mut graph: Graph) -> Graph {
    loop {
        let before = graph.clone();
        graph.retain(|_, imports| imports.iter().any(|other| before.contains_key(other)));
        if graph == before {
            return graph;
        }
    }
}

#[test]
fn no_folders_import_each_other() {
    for member in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()).unwrap() {
        let src = member.unwrap().path().join("src");
        assert_eq!(cycles(imports(&src)), Graph::new(), "in {}", src.display());
    }
}

#[test]
fn a_cycle_would_be_found() {
    let src = tempfile::tempdir().unwrap();
    for (path, source) in [
        ("one/mod.rs", "use crate::{Thing, two};"),
        ("two/page.js", r#"import { a } from "../three/a.js";"#),
        ("three/mod.rs", "use crate::one::Other;\nuse crate::leaf::Leaf;"),
        ("leaf/mod.rs", ""),
    ] {
        let path = src.path().join(path);
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(path, source).unwrap();
    }
    assert!(cycles(imports(src.path())).keys().eq(["one", "three", "two"]));
}
