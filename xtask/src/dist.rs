//! Packs the two programs with their licences and the manual.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use walkdir::WalkDir;

use crate::{require_target, run, rustc};

const PROGRAMS: [&str; 2] = ["wuziqi", "pbrain-wuziqi"];
const TEXTS: [&str; 6] =
    ["README.md", "README.zh-CN.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE", "docs"];

/// Returns the archive: a zip file for Windows, and otherwise a tarball.
pub fn pack(target: &Path, triple: Option<String>) -> Result<PathBuf> {
    let own = rustc(&["--print", "host-tuple"])?;
    let triple = triple.unwrap_or(own.clone());
    require_target(&triple)?;
    let mut build = Command::new("cargo");
    build.args(["build", "--locked", "--release"]);
    // A build for this machine is shared with `cargo run --release`.
    let mut built = target.to_owned();
    if triple != own {
        build.args(["--target", &triple]);
        built.push(&triple);
    }
    run(&mut build)?;

    let (is_windows, dist) = (triple.contains("windows"), target.join("dist"));
    let name = format!("wuziqi-{}-{triple}", env!("CARGO_PKG_VERSION"));
    let (folder, suffix) = (dist.join(&name), if is_windows { ".exe" } else { "" });
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    for program in PROGRAMS.map(|program| format!("{program}{suffix}")) {
        fs::copy(built.join("release").join(&program), folder.join(program))?;
    }
    for entry in TEXTS.into_iter().flat_map(WalkDir::new) {
        let path = entry?.into_path();
        match path.is_dir() {
            true => fs::create_dir(folder.join(path))?,
            false => drop(fs::copy(&path, folder.join(&path))?),
        }
    }

    let archive = format!("{name}.{}", if is_windows { "zip" } else { "tar.gz" });
    let _ = fs::remove_file(dist.join(&archive));
    // The tar of Windows and macOS writes zip files too. GNU tar does not.
    let [tool, flags] =
        if is_windows && cfg!(target_os = "linux") { ["zip", "-qr"] } else { ["tar", "-caf"] };
    run(Command::new(tool).current_dir(&dist).args([flags, &archive, &name]))?;
    Ok(dist.join(archive))
}
