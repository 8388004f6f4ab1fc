//! Names a game's opening, and says how a record's game began.

use wuziqi_record::Record;
use wuziqi_rules::{OpeningRule, Side};

use super::state::OpeningName;
use crate::board::BoardStyle;
use crate::play::snapshot::Snapshot;
use crate::text::Text;
use crate::tr;

impl Text {
    /// "Opening: Taraguchi-10 · Kagetsu (D4)", if the game has an opening rule or a named opening.
    fn opening_title(self, rule: OpeningRule, name: Option<&OpeningName>) -> Option<String> {
        let rule = (rule != OpeningRule::Free).then(|| self.opening_rule(rule));
        let name = name.map(|name| self.opening_name(name));
        let title = rule.into_iter().chain(name).reduce(|rule, name| format!("{rule} · {name}"))?;
        Some(tr!(self, "opening-title", title = title))
    }

    pub fn opening_name(self, name: &OpeningName) -> String {
        tr!(self, "opening-name", code = name.code.as_str(), name = name.name.as_str())
    }

    /// The same for a table.
    pub fn opening_of(self, snapshot: &Snapshot) -> Option<String> {
        self.opening_title(snapshot.settings.opening, snapshot.opening.name.as_ref())
    }

    /// The title of a record's opening, and what each player chose in it.
    pub fn opening_story(self, record: &Record) -> Option<String> {
        let (contest, info) = (record.contest().ok()?, record.info());
        let name = |side| {
            let color = contest.color_of(side);
            match (info.players[color].level.is_some(), info.players[!color].level.is_some()) {
                (true, false) => tr!(self, "seat-computer"),
                _ if !info.players[color].name.is_empty() => info.players[color].name.clone(),
                (false, true) => tr!(self, "seat-you"),
                _ => self.player_number(side == Side::Opener),
            }
        };
        let style = BoardStyle::of(record.rules());
        let choices = contest.opening().filter(|(_, action)| action.point().is_none());
        let told = choices.filter_map(|(side, action)| self.chosen(&name(side), action, style));
        let title = self.opening_title(contest.rule(), OpeningName::of(contest.game()).as_ref())?;
        Some(match told.reduce(|first, second| self.sentences(first, second)) {
            Some(told) => format!("{title} · {told}"),
            None => title,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn a_record_tells_who_chose_what() {
        let story = |header: &str| {
            let sgf = format!("(;GM[4]{header};B[hh];W[hg];B[ig];W[aa];B[ab])");
            Text::new(Language::English).opening_story(&Record::from_sgf(&sgf).unwrap())
        };
        assert_eq!(
            story("OR[swap2]OC[add-two white]PB[Ann]PW[Bo]").unwrap(),
            "Opening: Swap2 · Ann chose to add two stones. Bo took White."
        );
        assert_eq!(story("OR[swap]OC[black]").unwrap(), "Opening: Swap · Player 2 took Black.");
        assert_eq!(story("RU[renju]").unwrap(), "Opening: Kagetsu (D4)");
        assert_eq!(story("RU[standard]"), None);
    }
}
