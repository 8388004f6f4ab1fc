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

mod info;
mod record;
mod tree;

pub use info::{Clock, Ending, GameResult, Info, Player};
pub use record::Record;
pub use tree::{Mark, NodeId, Tree};
