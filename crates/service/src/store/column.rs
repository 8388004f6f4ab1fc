//! How the program's own types are written in columns.

use std::str::FromStr;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Row, RowIndex, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wuziqi_core::library::{GameId, Origin, Owner};

/// A value of `wuziqi-core`, which does not know SQLite, as a parameter or a column.
#[derive(Clone, Copy)]
pub struct Sql<T>(pub T);

impl ToSql for Sql<Owner> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.0.to_string().into())
    }
}

impl FromSql for Sql<Owner> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        match value.as_str()? {
            "host" => Ok(Sql(Owner::Host)),
            digest => u128::from_str_radix(digest, 16)
                .map(Owner::Visitor)
                .map(Sql)
                .map_err(FromSqlError::other),
        }
    }
}

impl ToSql for Sql<Origin> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.0.name().into())
    }
}

impl FromSql for Sql<Origin> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map(Sql).map_err(FromSqlError::other)
    }
}

impl ToSql for Sql<GameId> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.0.to_sql()
    }
}

impl FromSql for Sql<GameId> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(GameId).map(Sql)
    }
}

/// Reads such a value from a column.
pub fn get<T>(row: &Row, column: impl RowIndex) -> rusqlite::Result<T>
where
    Sql<T>: FromSql,
{
    row.get(column).map(|Sql(value)| value)
}

/// Reads a column of JSON.
pub fn json<T: DeserializeOwned>(row: &Row, column: impl RowIndex) -> rusqlite::Result<T> {
    Ok(serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(FromSqlError::other)?)
}

/// Reads a column that has a rule's or a colour's name.
pub fn parsed<T: FromStr>(row: &Row, column: impl RowIndex) -> rusqlite::Result<T> {
    Ok(row.get_ref(column)?.as_str()?.parse().or(Err(FromSqlError::InvalidType))?)
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}
