//! A subcommand's flags as text, so that two runs can compare theirs.

use std::collections::BTreeMap;
use std::env;

use clap::Command;
use clap::parser::ValueSource;

/// Values by the long names of their flags.
pub type Flags = BTreeMap<String, String>;

/// The flags of this process's subcommand whose values come from one of these sources.
pub fn flags_from<A: clap::Args>(sources: &[ValueSource]) -> Flags {
    let command = A::augment_args(Command::new("wuziqi"));
    // The subcommand's name takes the place of the program's.
    let matches = command.clone().get_matches_from(env::args_os().skip(1));
    let values = command.get_arguments().filter_map(|flag| {
        let id = flag.get_id().as_str();
        matches.value_source(id).filter(|source| sources.contains(source))?;
        let value = matches.get_raw(id)?.next()?.to_string_lossy();
        Some((flag.get_long()?.to_owned(), value.into_owned()))
    });
    values.collect()
}
