//! Random games come back from each format as they went in.

use proptest::prelude::*;
use wuziqi_record::Record;

use crate::arbitrary;

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn sgf_holds_everything(record in arbitrary::record()) {
        prop_assert_eq!(Record::from_sgf(&record.to_sgf()), Ok(record));
    }
}
