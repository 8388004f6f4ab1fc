//! Builds the offline app. All but `index.html`, the service worker, the manifest and the icons is
//! in a folder named for its contents, so that no browser can mix two versions.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

use crate::{require_target, run};

const TRIPLE: &str = "wasm32-unknown-unknown";

/// Contents by path.
type Files = BTreeMap<String, Vec<u8>>;

/// Returns the folder that it has written.
pub fn build(target: &Path) -> Result<PathBuf> {
    require_target(TRIPLE)?;
    require_clang()?;
    run(Command::new("cargo")
        .args(["build", "--locked", "--package", "wuziqi-offline"])
        .args(["--profile", "site", "--target", TRIPLE, "--target-dir"])
        .arg(target.join("wasm")))?;
    let modules = target.join("wasm/modules");
    for name in ["backend", "engine"] {
        Bindgen::new()
            .input_path(target.join(format!("wasm/{TRIPLE}/site/{name}.wasm")))
            .web(true)?
            .remove_name_section(true)
            .omit_default_module_path(false)
            .generate(modules.join("workers"))?;
    }

    let mut assets = read(Path::new("crates/site/src"), &["js", "css", "svg"])?;
    assets.append(&mut read(Path::new("crates/offline"), &["js"])?);
    assets.retain(|path, _| !path.starts_with("root/"));
    assets.append(&mut read(&modules, &["js", "wasm"])?);
    let root = read(Path::new("crates/offline/root"), &["html", "js", "json", "png"])?;
    let version = version_of(assets.iter().chain(&root));

    let mut files: Files =
        assets.into_iter().map(|(path, bytes)| (format!("{version}/{path}"), bytes)).collect();
    let (templates, plain): (Files, Files) =
        root.into_iter().partition(|(path, _)| path.ends_with(".html") || path.ends_with(".js"));
    files.extend(plain);
    let cached = files.keys().cloned().collect::<Vec<_>>().join(" ");
    for (path, bytes) in templates {
        let text = String::from_utf8(bytes)?.replace("{{version}}", &version);
        files.insert(path, text.replace("{{files}}", &cached).into());
    }
    let folder = target.join("site");
    write(&folder, files)?;
    Ok(folder)
}

/// SQLite is written in C, and of the usual compilers only LLVM's clang makes WebAssembly of it.
fn require_clang() -> Result<()> {
    let clang = env::var_os("CC_wasm32_unknown_unknown").unwrap_or("clang".into());
    let targets = Command::new(clang).arg("--print-targets").output();
    ensure!(
        targets.is_ok_and(|output| String::from_utf8_lossy(&output.stdout).contains("wasm32")),
        "there is no clang that makes WebAssembly: run `apt install clang llvm`, `brew install llvm` \
         or `winget install LLVM.LLVM`, and put it first on PATH"
    );
    Ok(())
}

fn read(folder: &Path, extensions: &[&str]) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if extensions.iter().any(|extension| path.extension() == Some(extension.as_ref())) {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(name, fs::read(&path)?);
        }
    }
    Ok(files)
}

fn version_of<'a>(files: impl Iterator<Item = (&'a String, &'a Vec<u8>)>) -> String {
    let mut digest = Sha256::new();
    for (path, bytes) in files {
        digest.update(path);
        digest.update(bytes);
    }
    digest.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn write(folder: &Path, files: Files) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}
