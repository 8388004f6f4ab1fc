//! What a search judges by: the network or the fitted tables alone, each with its own parameters.

use std::sync::Arc;

use super::{Job, Tuning};
use crate::budget::Budget;
use crate::network::Network;
use crate::table::Table;

pub struct Judgement {
    pub tuning: Tuning,
    /// With the vector instructions that are to run it.
    pub network: Option<(Arc<Network>, fearless_simd::Level)>,
}

impl Judgement {
    pub fn by_tables(tuning: Tuning) -> Judgement {
        Judgement { tuning, network: None }
    }

    pub fn job<'a>(&'a self, table: &'a Table, budget: &'a Budget<'a>) -> Job<'a> {
        let network = self.network.as_ref().map(|(network, vectors)| (&**network, *vectors));
        Job { network, ..Job::new(table, &self.tuning, budget) }
    }
}
