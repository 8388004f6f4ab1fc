//! Holds the browser's TypeScript types to the Rust messages from which they are generated.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};
use wuziqi_core::analysis::{StudyCommand, StudyMessage};
use wuziqi_core::board::Diagram;
use wuziqi_core::drill::{DrillCommand, DrillMessage, DrillStart};
use wuziqi_core::learn::LearnAnswer;
use wuziqi_core::play::{Command, ServerMessage};
use wuziqi_core::review::ReviewMessage;
use wuziqi_core::room::{RoomMessage, RoomRequest};
use wuziqi_service::library::ImportNews;
use wuziqi_service::session::SocketNotice;

use crate::web::analysis::StudyPhrases;
use crate::web::play::Phrases;
use crate::web::review::ReviewedGame;

const REGENERATE: &str = "UPDATE_TYPES=1 cargo test -p wuziqi committed_types";

/// The declarations of the types visited and of all that they use, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_none() {
            return;
        }
        let (name, docs) = (T::ident(&config), T::docs().unwrap_or_default());
        let declaration = format!("\n{docs}export {}\n", T::decl(&config));
        match self.0.insert(name.clone(), declaration.clone()) {
            Some(known) => assert_eq!(known, declaration, "two types are called {name}"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn committed_types_are_current() {
    let mut declarations = Declarations::default();
    declarations.visit::<Command>();
    declarations.visit::<ServerMessage>();
    declarations.visit::<SocketNotice>();
    declarations.visit::<RoomRequest>();
    declarations.visit::<RoomMessage>();
    declarations.visit::<Phrases>();
    declarations.visit::<Diagram>();
    declarations.visit::<ImportNews>();
    declarations.visit::<StudyCommand>();
    declarations.visit::<StudyMessage>();
    declarations.visit::<StudyPhrases>();
    declarations.visit::<LearnAnswer>();
    declarations.visit::<DrillCommand>();
    declarations.visit::<DrillMessage>();
    declarations.visit::<DrillStart>();
    declarations.visit::<ReviewMessage>();
    declarations.visit::<ReviewedGame>();
    let mut generated = format!("// Generated from the Rust messages by `{REGENERATE}`.\n");
    for line in declarations.0.values().flat_map(|declaration| declaration.lines()) {
        generated.extend([line.trim_end(), "\n"]);
    }

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("static/messages.d.ts");
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    let committed = fs::read_to_string(&path).unwrap();
    assert!(committed.lines().eq(generated.lines()), "the types are stale: run {REGENERATE}");
}
