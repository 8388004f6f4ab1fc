//! Rooms, as a restart finds them.

use std::time::Duration;

use rusqlite::{OptionalExtension, Row, params};
use wuziqi_core::library::Owner;
use wuziqi_core::room::StoredRoom;

use super::column::{Sql, get};
use super::{Result, Store, now};

/// A room in which nothing has happened for this long is removed.
const LIFETIME: Duration = Duration::from_hours(30 * 24);
/// After this long, one with no game going on may make way for another.
const SPARE_AFTER: Duration = Duration::from_hours(1);

/// How many rooms there may be. Those of the server's owner are not counted.
#[derive(Clone, Copy, Debug)]
pub struct RoomLimits {
    pub in_all: u32,
    /// Made by one visitor, and not finished.
    pub each: u32,
}

/// Which limit leaves no room for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Full {
    Yours,
    Server,
}

impl Store {
    /// Adds a room, or says which limit forbids it.
    pub fn add_room(
        &self,
        id: &str,
        room: &StoredRoom,
        limits: RoomLimits,
    ) -> Result<Option<Full>> {
        if room.maker != Owner::Host {
            let sql = "SELECT count(*) FROM rooms
                       WHERE owner = ? AND NOT is_over AND ledger ->> '$.unlisted[0]' IS NOT 1";
            let theirs: u32 =
                self.connection.query_row(sql, [Sql(room.maker)], |row| row.get(0))?;
            if theirs >= limits.each {
                return Ok(Some(Full::Yours));
            }
            if !self.make_way(limits.in_all)? {
                return Ok(Some(Full::Server));
            }
        }
        self.save_room(id, room).map(|()| None)
    }

    pub fn save_room(&self, id: &str, room: &StoredRoom) -> Result<()> {
        let StoredRoom { maker, guest, sgf, saved, turn_time, is_over } = room;
        let turn_ms = turn_time.as_millis() as i64;
        // Naming the people would rewrite their indexes at every move.
        let mut update = self.connection.prepare_cached(
            "UPDATE rooms SET (is_over, changed_at, turn_ms, sgf, ledger) = (?, ?, ?, ?, ?)
             WHERE id = ? AND owner = ? AND guest IS ?",
        )?;
        if update.execute(params![
            is_over,
            now(),
            turn_ms,
            sgf,
            saved,
            id,
            Sql(*maker),
            guest.map(Sql)
        ])? == 0
        {
            self.connection
                .prepare_cached("REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?
                .execute(params![
                id,
                Sql(*maker),
                guest.map(Sql),
                is_over,
                now(),
                turn_ms,
                sgf,
                saved
            ])?;
        }
        Ok(())
    }

    /// Whoever knows a room's id may read it.
    pub fn room(&self, id: &str) -> Result<Option<StoredRoom>> {
        let mut query = self.connection.prepare_cached("SELECT * FROM rooms WHERE id = ?")?;
        Ok(query.query_row([id], read_room).optional()?)
    }

    /// The rooms in which this person has a seat and the game is not over, the latest first,
    /// but for those that they have taken off their list.
    pub fn rooms_of(&self, person: Owner, limit: u32) -> Result<Vec<(String, StoredRoom)>> {
        let mut query = self.connection.prepare_cached(
            "SELECT * FROM rooms WHERE (owner = ?1 OR guest = ?1) AND NOT is_over
             AND ledger -> 'unlisted' ->> iif(owner = ?1, 0, 1) IS NOT 1
             ORDER BY changed_at DESC LIMIT ?2",
        )?;
        let rows = query
            .query_map(params![Sql(person), limit], |row| Ok((row.get("id")?, read_room(row)?)))?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// The rooms that the club has paired, and whose game is not over.
    pub fn paired_rooms(&self) -> Result<Vec<(String, StoredRoom)>> {
        let sql = "SELECT * FROM rooms WHERE NOT is_over AND json_valid(ledger) AND ledger ->> 'fixture' IS NOT NULL";
        self.rows(sql, [], |row| Ok((row.get("id")?, read_room(row)?)))
    }

    pub fn remove_room(&self, id: &str) -> Result<()> {
        self.connection.execute("DELETE FROM rooms WHERE id = ?", [id])?;
        Ok(())
    }

    pub fn remove_old_rooms(&self) -> Result<()> {
        self.connection.execute("DELETE FROM rooms WHERE changed_at < ?", [ago(LIFETIME)])?;
        Ok(())
    }

    /// Whether visitors have fewer rooms than this, once spare ones have gone if need be.
    pub fn make_way(&self, limit: u32) -> Result<bool> {
        let has_room = || -> Result<bool> {
            let sql = "SELECT count(*) < ? FROM rooms WHERE owner != 'host'";
            Ok(self.connection.query_row(sql, [limit], |row| row.get(0))?)
        };
        if !has_room()? {
            let sql = "DELETE FROM rooms
                       WHERE owner != 'host' AND (is_over OR guest IS NULL) AND changed_at < ?";
            self.connection.execute(sql, [ago(SPARE_AFTER)])?;
            return has_room();
        }
        Ok(true)
    }
}

fn ago(time: Duration) -> i64 {
    now() - time.as_millis() as i64
}

fn read_room(row: &Row<'_>) -> rusqlite::Result<StoredRoom> {
    Ok(StoredRoom {
        maker: get(row, "owner")?,
        guest: row.get::<_, Option<Sql<_>>>("guest")?.map(|guest| guest.0),
        sgf: row.get("sgf")?,
        saved: row.get("ledger")?,
        turn_time: Duration::from_millis(row.get::<_, i64>("turn_ms")?.unsigned_abs()),
        is_over: row.get("is_over")?,
    })
}
