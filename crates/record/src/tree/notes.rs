//! What a tree says about its nodes. Each has a short linked list, since opening libraries put one
//! label on each of millions of nodes.

use std::iter::successors;
use std::num::NonZeroU32;
use std::time::Duration;

use wuziqi_rules::Point;
use wuziqi_rules::notation::fold;

use super::{NodeId, Tree};

/// A judgement of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `!!`
    VeryGood,
    /// `!`
    Good,
    /// `!?`
    Interesting,
    /// `?!`
    Doubtful,
    /// `?`
    Bad,
    /// `??`
    VeryBad,
    /// Singled out with no judgement, as RenLib marks moves.
    Highlighted,
}

impl Mark {
    const SIGNS: [(Mark, &str); 6] = [
        (Mark::VeryGood, "!!"),
        (Mark::Good, "!"),
        (Mark::Interesting, "!?"),
        (Mark::Doubtful, "?!"),
        (Mark::Bad, "?"),
        (Mark::VeryBad, "??"),
    ];

    /// What is written after the move, unless it is only highlighted.
    pub fn signs(self) -> Option<&'static str> {
        Mark::SIGNS.iter().find(|known| known.0 == self).map(|known| known.1)
    }

    /// The mark that is written with these signs.
    pub fn of_signs(signs: &str) -> Option<Mark> {
        let is_written = |known: &&(Mark, &str)| known.1.chars().eq(signs.chars().map(fold));
        Mark::SIGNS.iter().find(is_written).map(|known| known.0)
    }
}

/// An index into the tree's notes, plus one.
pub(super) type NoteId = NonZeroU32;

#[derive(Clone, Debug)]
pub(super) struct Note {
    next: Option<NoteId>,
    subject: Subject,
    value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Subject {
    Comment,
    /// Present if the comment has no title.
    Untitled,
    Label(Point),
    Mark,
    Time,
    Part,
}

#[derive(Clone, Debug)]
enum Value {
    Text(String),
    Mark(Option<Mark>),
    Millis(u64),
}

impl Tree {
    /// The comment on a node, or nothing.
    pub fn comment(&self, node: NodeId) -> &str {
        self.text(node, Subject::Comment)
    }

    /// Replaces the comment on a node.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        *self.value_mut(node, Subject::Comment) = Value::Text(comment.to_owned());
    }

    /// Adds a line to the comment on a node.
    pub(crate) fn extend_comment(&mut self, node: NodeId, more: &str) {
        if more.is_empty() {
            return;
        }
        match self.value_mut(node, Subject::Comment) {
            Value::Text(comment) if comment == more => {}
            Value::Text(comment) if !comment.is_empty() => comment.extend(["\n", more]),
            empty => *empty = Value::Text(more.to_owned()),
        }
    }

    /// Whether RenLib shows all of a comment as its body, rather than the first line as a title.
    pub(crate) fn is_untitled(&self, node: NodeId) -> bool {
        self.find(node, Subject::Untitled).is_some()
    }

    pub(crate) fn set_untitled(&mut self, node: NodeId) {
        self.value_mut(node, Subject::Untitled);
    }

    /// The short texts that the position of a node shows on points.
    pub fn labels(&self, node: NodeId) -> impl Iterator<Item = (Point, &str)> {
        self.notes_on(node).filter_map(|index| match &self.notes[index] {
            Note { subject: Subject::Label(point), value: Value::Text(text), .. } => {
                (!text.is_empty()).then_some((*point, text.as_str()))
            }
            _ => None,
        })
    }

    /// Replaces the label on a point. Empty text removes it.
    pub fn set_label(&mut self, node: NodeId, point: Point, text: &str) {
        *self.value_mut(node, Subject::Label(point)) = Value::Text(text.to_owned());
    }

    /// The judgement of a move.
    pub fn mark(&self, node: NodeId) -> Option<Mark> {
        match self.value(node, Subject::Mark)? {
            Value::Mark(mark) => *mark,
            _ => None,
        }
    }

    /// Replaces the judgement of a move.
    pub fn set_mark(&mut self, node: NodeId, mark: Option<Mark>) {
        *self.value_mut(node, Subject::Mark) = Value::Mark(mark);
    }

    /// How long a move took, to the millisecond.
    pub fn time(&self, node: NodeId) -> Option<Duration> {
        match self.value(node, Subject::Time)? {
            Value::Millis(millis) => Some(Duration::from_millis(*millis)),
            _ => None,
        }
    }

    /// Says how long a move took.
    pub fn set_time(&mut self, node: NodeId, time: Duration) {
        let millis = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        *self.value_mut(node, Subject::Time) = Value::Millis(millis);
    }

    /// Gives a node the notes of one in another tree, with its labels moved to their images. What
    /// the node has already stays, and a comment is added to unless it says the same.
    pub fn add_notes(
        &mut self,
        node: NodeId,
        other: &Tree,
        from: NodeId,
        image: impl Fn(Point) -> Option<Point>,
    ) {
        let had_comment = !self.comment(node).is_empty();
        for Note { subject, value, .. } in other.notes_on(from).map(|index| &other.notes[index]) {
            let subject = match (*subject, value) {
                (Subject::Comment, Value::Text(more)) => {
                    let has_it =
                        format!("\n{}\n", self.comment(node)).contains(&format!("\n{more}\n"));
                    self.extend_comment(node, if has_it { "" } else { more });
                    continue;
                }
                (Subject::Untitled, _) if had_comment => continue,
                (Subject::Part, _) => continue,
                (Subject::Label(point), _) => match image(point) {
                    Some(point) => Subject::Label(point),
                    None => continue,
                },
                (other, _) => other,
            };
            match self.value_mut(node, subject) {
                Value::Text(own) if !own.is_empty() => {}
                Value::Mark(Some(_)) | Value::Millis(_) => {}
                empty => *empty = value.clone(),
            }
        }
    }

    /// Names where a library keeps the moves after a node, or nothing. Only `Record::from_sgf` reads it.
    #[doc(hidden)]
    pub fn part(&self, node: NodeId) -> &str {
        self.text(node, Subject::Part)
    }

    #[doc(hidden)]
    pub fn set_part(&mut self, node: NodeId, part: &str) {
        if self.part(node) != part {
            *self.value_mut(node, Subject::Part) = Value::Text(part.to_owned());
        }
    }

    /// The part of a node whose moves are there alone, and not in this tree.
    #[doc(hidden)]
    pub fn absent_part(&self, node: NodeId) -> Option<&str> {
        self.children(node).next().is_none().then(|| self.part(node)).filter(|it| !it.is_empty())
    }

    fn text(&self, node: NodeId, subject: Subject) -> &str {
        match self.value(node, subject) {
            Some(Value::Text(text)) => text,
            _ => "",
        }
    }

    pub(crate) fn note_count(&self) -> usize {
        self.notes.len()
    }

    fn notes_on(&self, node: NodeId) -> impl Iterator<Item = usize> + '_ {
        let index = |id: Option<NoteId>| Some(id?.get() as usize - 1);
        successors(index(self.nodes[node.index()].first_note), move |&at| {
            index(self.notes[at].next)
        })
    }

    fn find(&self, node: NodeId, subject: Subject) -> Option<usize> {
        self.notes_on(node).find(|&index| self.notes[index].subject == subject)
    }

    fn value(&self, node: NodeId, subject: Subject) -> Option<&Value> {
        Some(&self.notes[self.find(node, subject)?].value)
    }

    fn value_mut(&mut self, node: NodeId, subject: Subject) -> &mut Value {
        let index = self.find(node, subject).unwrap_or_else(|| {
            let id = u32::try_from(self.notes.len() + 1).ok().and_then(NoteId::new);
            let id = Some(id.expect("a tree has fewer than 2³² notes"));
            match self.notes_on(node).last() {
                Some(last) => self.notes[last].next = id,
                None => self.nodes[node.index()].first_note = id,
            }
            self.notes.push(Note { next: None, subject, value: Value::Text(String::new()) });
            self.notes.len() - 1
        });
        &mut self.notes[index].value
    }
}
