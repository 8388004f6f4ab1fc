//! Game records for [`wuziqi_rules`]: who played, under which rules, and a tree of moves.
//!
//! ```
//! use wuziqi_record::{NodeId, Record};
//! use wuziqi_rules::RuleSet;
//!
//! let mut record = Record::from_position(RuleSet::default(), &"h8i9".parse()?);
//! let variation = record.tree_mut().add(NodeId::ROOT, "g7".parse()?);
//! record.tree_mut().set_comment(variation, "Off centre");
//! assert_eq!(record.main_line().to_string(), "h8i9");
//! assert_eq!(record.position(variation).to_string(), "g7");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Reader`] tells a file's format and encoding from its content, and a [`Writer`] says what
//! its [`Format`] cannot hold.
//!
//! ```
//! use wuziqi_record::{Format, Loss, ReadOptions, Reader, Writer};
//!
//! let file = b"(;GM[4]SZ[15];B[hh]C[The centre];W[ig])";
//! let mut writer = Writer::new(Format::Moves, Vec::new());
//! for entry in Reader::new(file, &ReadOptions::default())? {
//!     assert_eq!(writer.write(&entry?.record)?, [Loss::Comments]);
//! }
//! assert_eq!(writer.finish()?, b"h8i9\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod formats;
mod info;
mod opening;
mod picture;
mod read;
mod reader;
mod record;
mod text;
mod tree;
mod write;

pub use info::{Clock, Ending, GameResult, Info, Player};
pub use opening::{BrokenOpening, Choice, Opening};
pub use read::{
    Basis, Cause, Encoding, Entry, Notice, ParseEncodingError, Place, ReadError, ReadOptions,
};
pub use reader::Reader;
pub use record::Record;
pub use tree::{Mark, NodeId, Tree};
pub use write::{Format, Loss, ParseFormatError, Writer};
