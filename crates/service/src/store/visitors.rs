//! What each visitor has stored, for the person who runs the server.

use wuziqi_core::library::Owner;

use super::backup::{BY_GAME, PERSONAL};
use super::column::Sql;
use super::{Result, Store};

/// One visitor's share of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VisitorUsage {
    pub visitor: Owner,
    /// Deleted ones included.
    pub games: u32,
    /// As their quota counts them.
    pub bytes: u64,
    /// When one of their games last changed, in milliseconds since 1970.
    pub changed_at: Option<i64>,
}

impl Store {
    /// Every visitor who has games, sets or progress, the largest first.
    pub fn visitors(&self) -> Result<Vec<VisitorUsage>> {
        let mut query = self.connection.prepare(
            "SELECT owner, (SELECT count(*) FROM games WHERE owner = people.owner),
                coalesce(bytes, 0), (SELECT max(changed_at) FROM games WHERE owner = people.owner)
             FROM (SELECT owner FROM usage WHERE bytes > 0 UNION SELECT owner FROM puzzle_marks
                UNION SELECT owner FROM bests UNION SELECT owner FROM repertoire) AS people
             LEFT JOIN usage USING (owner) WHERE owner != 'host' ORDER BY bytes DESC, owner",
        )?;
        let rows = query.query_map([], |row| {
            let (Sql(visitor), games, bytes, changed_at): (_, _, i64, _) = row.try_into()?;
            Ok(VisitorUsage { visitor, games, bytes: bytes.unsigned_abs(), changed_at })
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// Erases all that is a visitor's alone. Their rooms are somebody else's too, and grow old.
    pub fn remove_visitor(&self, visitor: Owner) -> Result<()> {
        self.atomically(|store| {
            // What refers to a game goes with it.
            let by_owner = PERSONAL.iter().filter(|table| !BY_GAME.contains(table));
            for table in by_owner.chain(&["usage"]) {
                store
                    .connection
                    .execute(&format!("DELETE FROM {table} WHERE owner = ?"), [Sql(visitor)])?;
            }
            store.remove_stale_positions()
        })
    }
}
