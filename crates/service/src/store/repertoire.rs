//! Keeps the lines of each person's repertoire.

use jiff::Timestamp;
use rusqlite::{Row, params};
use wuziqi_core::library::Owner;
use wuziqi_core::repertoire::{Line, LineId, Repertoire};

use super::column::Sql;
use super::queries::rules_of;
use super::{Result, Store, now};

impl Store {
    pub fn repertoire(&self, owner: Owner) -> Result<Repertoire> {
        Ok(Repertoire::new(self.lines(owner, "NULL ORDER BY id")?))
    }

    /// Those that can still be brought back, the latest first.
    pub fn removed_lines(&self, owner: Owner) -> Result<Vec<Line>> {
        self.lines(owner, "NOT NULL ORDER BY removed_at DESC")
    }

    fn lines(&self, owner: Owner, removed: &str) -> Result<Vec<Line>> {
        let sql = format!("SELECT * FROM repertoire WHERE owner = ? AND removed_at IS {removed}");
        let mut query = self.connection.prepare_cached(&sql)?;
        let rows = query.query_map([Sql(owner)], |row| Ok(line_of(row)))?;
        Ok(rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<_>>()?)
    }

    /// Adds the lines that are new, each in place of any that it lengthens. Returns how many
    /// those are, and how many did not fit.
    pub fn add_lines(&self, owner: Owner, lines: Vec<Line>) -> Result<(usize, usize)> {
        self.check_server_space(owner)?;
        let changes = self.repertoire(owner)?.changes(lines);
        for LineId(id) in changes.outgrown {
            self.connection.execute("DELETE FROM repertoire WHERE id = ?", [id])?;
        }
        let mut add = self
            .connection
            .prepare_cached("INSERT INTO repertoire VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, NULL)")?;
        for Line { rules, color, position, stage, drilled_at, .. } in &changes.new {
            let (size, connect) = (rules.size().to_string(), rules.connect().to_string());
            let (color, position) = (color.to_string(), position.to_string());
            let drilled_at = drilled_at.as_millisecond();
            add.execute(params![
                Sql(owner),
                size,
                rules.rule().name(),
                connect,
                color,
                position,
                stage,
                drilled_at
            ])?;
        }
        Ok((changes.new.len(), changes.unfit))
    }

    /// Only so many removed lines are kept as a repertoire can hold.
    pub fn remove_line(&self, owner: Owner, LineId(id): LineId) -> Result<()> {
        let sql = "UPDATE repertoire SET removed_at = ? WHERE id = ? AND owner = ? AND removed_at IS NULL";
        self.connection.execute(sql, params![now(), id, Sql(owner)])?;
        let sql = "DELETE FROM repertoire WHERE id IN (SELECT id FROM repertoire
            WHERE owner = ? AND removed_at IS NOT NULL ORDER BY removed_at DESC LIMIT -1 OFFSET ?)";
        self.connection.execute(sql, params![Sql(owner), Repertoire::MOST_LINES as u32])?;
        Ok(())
    }

    pub fn restore_line(&self, owner: Owner, id: LineId) -> Result<()> {
        let line = self.removed_lines(owner)?.into_iter().find(|line| line.id == id);
        if let (_, 0) = self.add_lines(owner, Vec::from_iter(line))? {
            let sql =
                "DELETE FROM repertoire WHERE id = ? AND owner = ? AND removed_at IS NOT NULL";
            self.connection.execute(sql, params![id.0, Sql(owner)])?;
        }
        Ok(())
    }

    pub fn save_drilled(&self, owner: Owner, line: &Line) -> Result<()> {
        let sql = "UPDATE repertoire SET stage = ?, drilled_at = ? WHERE id = ? AND owner = ?";
        let values = params![line.stage, line.drilled_at.as_millisecond(), line.id.0, Sql(owner)];
        self.connection.execute(sql, values)?;
        self.practise(owner)
    }
}

/// A row that makes no sense is passed over.
pub(super) fn line_of(row: &Row) -> Option<Line> {
    let text = |column| row.get::<_, String>(column).ok();
    let line = Line::new(
        rules_of(row).ok()?,
        text("color")?.parse().ok()?,
        &text("position")?.parse().ok()?,
    )?;
    let drilled_at = Timestamp::from_millisecond(row.get("drilled_at").ok()?).ok()?;
    Some(Line {
        id: LineId(row.get("id").ok()?),
        stage: row.get("stage").ok()?,
        drilled_at,
        ..line
    })
}
