//! Holds the browser's TypeScript types, a `messages.d.ts` in each folder, to the Rust messages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};
use wuziqi_core::analysis::{StudyCommand, StudyMessage};
use wuziqi_core::board::{Diagram, PlayedMove};
use wuziqi_core::drill::{DrillCommand, DrillMessage, DrillStart};
use wuziqi_core::insights::{CoachCommand, CoachMessage};
use wuziqi_core::lobby::LobbyMessage;
use wuziqi_core::play::{Command, ServerMessage};
use wuziqi_core::repertoire::{LineDrillCommand, LineDrillView};
use wuziqi_core::review::ReviewMessage;
use wuziqi_core::room::{RoomMessage, RoomRequest};
use wuziqi_core::series::{SeriesStep, SeriesView};
use wuziqi_service::library::ImportNews;
use wuziqi_service::session::SocketNotice;

use crate::analysis::StudyPhrases;
use crate::play::Phrases;
use crate::review::ReviewedGame;

const REGENERATE: &str = "UPDATE_TYPES=1 cargo test -p wuziqi-site committed_types";

/// The types visited and all that they use. Each belongs to the first folder that needs it.
#[derive(Default)]
struct Declarations {
    folder: &'static str,
    /// The folder, the declaration and the names used, by name.
    types: BTreeMap<String, (&'static str, String, Vec<String>)>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_none() {
            return;
        }
        let (name, docs) = (T::ident(&config), T::docs().unwrap_or_default());
        let declaration = format!("\n{docs}export {}\n", T::decl(&config));
        if let Some((_, known, _)) = self.types.get(&name) {
            return assert_eq!(*known, declaration, "two types are called {name}");
        }
        let used = T::dependencies(&config).into_iter().map(|used| used.ts_name).collect();
        self.types.insert(name, (self.folder, declaration, used));
        T::visit_dependencies(self);
    }
}

impl Declarations {
    fn add<T: TS + 'static>(&mut self, folder: &'static str) {
        self.folder = folder;
        self.visit::<T>();
    }

    fn file(&self, folder: &str) -> String {
        let own = || self.types.values().filter(|it| it.0 == folder);
        let mut file = format!("// Generated from the Rust messages by `{REGENERATE}`.\n");
        let used = own().flat_map(|it| &it.2).map(|name| (self.types[name].0, name));
        for (other, name) in used.filter(|it| it.0 != folder).collect::<BTreeSet<_>>() {
            file += &format!("import type {{ {name} }} from \"../{other}/messages.js\";\n");
        }
        file.extend(own().flat_map(|it| it.1.lines()).flat_map(|line| [line.trim_end(), "\n"]));
        file
    }
}

#[test]
fn committed_types_are_current() {
    let mut all = Declarations::default();
    all.add::<Diagram>("board");
    all.add::<PlayedMove>("board");
    all.add::<SocketNotice>("session");
    all.add::<Command>("play");
    all.add::<ServerMessage>("play");
    all.add::<Phrases>("play");
    all.add::<RoomRequest>("room");
    all.add::<RoomMessage>("room");
    all.add::<DrillCommand>("drill");
    all.add::<DrillMessage>("drill");
    all.add::<DrillStart>("drill");
    all.add::<ReviewMessage>("review");
    all.add::<ReviewedGame>("review");
    all.add::<ImportNews>("library");
    all.add::<StudyCommand>("analysis");
    all.add::<StudyMessage>("analysis");
    all.add::<StudyPhrases>("analysis");
    all.add::<SeriesStep>("series");
    all.add::<SeriesView>("series");
    all.add::<CoachCommand>("insights");
    all.add::<CoachMessage>("insights");
    all.add::<LineDrillCommand>("repertoire");
    all.add::<LineDrillView>("repertoire");
    all.add::<LobbyMessage>("lobby");
    for folder in all.types.values().map(|it| it.0).collect::<BTreeSet<_>>() {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/{folder}/messages.d.ts"));
        if env::var_os("UPDATE_TYPES").is_some() {
            fs::write(&path, all.file(folder)).unwrap();
        }
        let is_current = fs::read_to_string(&path).unwrap().lines().eq(all.file(folder).lines());
        assert!(is_current, "the types of {folder} are stale: run {REGENERATE}");
    }
}
