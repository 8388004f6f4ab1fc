//! Members, their devices and recovery phrases, and invitations.

use rusqlite::params;
use serde::Serialize;
use wuziqi_core::club::{Device, Member, Roster, Status, letters_of};
use wuziqi_core::library::{Owner, digest};
use wuziqi_core::play::PlainText;

use crate::store::column::{Sql, get};
use crate::store::{Result, Store, days_ago, now};

/// In SQL, a person whom nobody is.
pub(super) const NOBODY: &str = "lower(hex(randomblob(16)))";

#[derive(Clone, Debug, Serialize)]
pub struct KnownDevice {
    pub id: i64,
    pub label: String,
    /// The day on which it was added.
    pub date: String,
    #[serde(skip)]
    pub device: Device,
}

fn column_of(Device(digest): Device) -> Sql<Owner> {
    Sql(Owner::Visitor(digest))
}

fn device_in(row: &rusqlite::Row) -> rusqlite::Result<Device> {
    Ok(Device(u128::from_str_radix(row.get_ref("digest")?.as_str()?, 16).unwrap_or_default()))
}

impl Store {
    pub fn roster(&self) -> Result<Roster> {
        self.consistently(|| {
            let members = self.rows("SELECT owner, id, name, status FROM members", [], |row| {
                let (Sql(person), id, name, status): (_, _, String, String) = row.try_into()?;
                let status = Status::named(&status).unwrap_or(Status::Removed);
                Ok((person, Member { id, person, name: PlainText::new(&name), status }))
            })?;
            let devices = self.rows("SELECT digest, owner FROM devices", [], |row| {
                Ok((device_in(row)?, get(row, 1)?))
            })?;
            let (members, devices) = (members.into_iter().collect(), devices.into_iter().collect());
            Ok(Roster { members, devices, is_closed: self.is_closed()? })
        })
    }

    /// Makes a person a member, or renames one. False if somebody else has the name.
    pub fn name_member(&self, person: Owner, name: &PlainText) -> Result<bool> {
        self.check_server_space(person)?;
        let (name, sql) = (name.to_string(), "SELECT owner FROM members WHERE letters = ?");
        let letters = letters_of(&name);
        if self.rows(sql, [&letters], |row| get::<Owner>(row, 0))?.iter().any(|&it| it != person) {
            return Ok(false);
        }
        let sql =
            "INSERT INTO members VALUES (?1, lower(hex(randomblob(6))), ?2, ?3, 'member', ?4, NULL)
                   ON CONFLICT (owner) DO UPDATE SET name = ?2, letters = ?3";
        self.run(sql, params![Sql(person), name, letters, now()]).map(|_| true)
    }

    pub fn set_status(&self, person: Owner, status: Status) -> Result<()> {
        self.run(
            "UPDATE members SET status = ? WHERE owner = ?",
            params![status.name(), Sql(person)],
        )
        .map(drop)
    }

    pub fn add_device(&self, person: Owner, device: Device, label: &str) -> Result<()> {
        let values = params![column_of(device), Sql(person), label, now()];
        self.run("REPLACE INTO devices VALUES (?, ?, ?, ?)", values).map(drop)
    }

    pub fn devices(&self, person: Owner) -> Result<Vec<KnownDevice>> {
        let sql = "SELECT rowid, label, date(added_at / 1000, 'unixepoch', 'localtime'), digest
                   FROM devices WHERE owner = ? ORDER BY rowid";
        self.rows(sql, [Sql(person)], |row| {
            Ok(KnownDevice {
                id: row.get(0)?,
                label: row.get(1)?,
                date: row.get(2)?,
                device: device_in(row)?,
            })
        })
    }

    /// From then on the device is a stranger.
    pub fn remove_device(&self, device: Device) -> Result<()> {
        let sql = format!("UPDATE devices SET owner = {NOBODY}, label = '' WHERE digest = ?");
        self.run(&sql, [column_of(device)]).map(drop)
    }

    pub fn set_phrase(&self, person: Owner, phrase: &str) -> Result<()> {
        self.run(
            "UPDATE members SET phrase = ? WHERE owner = ?",
            params![digest(phrase), Sql(person)],
        )
        .map(drop)
    }

    pub fn has_phrase(&self, person: Owner) -> Result<bool> {
        let sql = "SELECT 1 FROM members WHERE owner = ? AND phrase IS NOT NULL";
        Ok(self.connection.prepare_cached(sql)?.exists([Sql(person)])?)
    }

    pub fn person_with_phrase(&self, phrase: &str) -> Result<Option<Owner>> {
        Ok(self
            .rows("SELECT owner FROM members WHERE phrase = ?", [digest(phrase)], |row| {
                get(row, 0)
            })?
            .pop())
    }

    pub fn is_closed(&self) -> Result<bool> {
        Ok(self
            .connection
            .prepare_cached("SELECT 1 FROM club_switches WHERE name = 'closed'")?
            .exists([])?)
    }

    pub fn set_closed(&self, is_closed: bool) -> Result<()> {
        let sql = match is_closed {
            true => "INSERT OR IGNORE INTO club_switches VALUES ('closed')",
            false => "DELETE FROM club_switches WHERE name = 'closed'",
        };
        self.run(sql, []).map(drop)
    }

    pub fn add_invitation(&self, secret: &str, days: i64) -> Result<()> {
        self.run("DELETE FROM invitations WHERE expires_at < ?", [now()])?;
        self.run("INSERT INTO invitations VALUES (?, ?)", params![digest(secret), days_ago(-days)])
            .map(drop)
    }

    pub fn is_invitation(&self, secret: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM invitations WHERE digest = ? AND expires_at > ?";
        Ok(self.connection.prepare_cached(sql)?.exists(params![digest(secret), now()])?)
    }

    pub fn count_invitations(&self) -> Result<usize> {
        self.count("SELECT count(*) FROM invitations WHERE expires_at > ?", [now()])
    }

    pub fn withdraw_invitations(&self) -> Result<()> {
        self.run("DELETE FROM invitations", []).map(drop)
    }
}
