//! A queue in which people take turns, however much each of them has waiting.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::store::Owner;

pub struct FairQueue<T> {
    state: Mutex<State<T>>,
    arrivals: Condvar,
}

struct State<T> {
    /// Everybody with something waiting, the next to be served first.
    lines: VecDeque<(Owner, VecDeque<T>)>,
    is_closed: bool,
}

impl<T> FairQueue<T> {
    pub fn new() -> FairQueue<T> {
        let state = Mutex::new(State { lines: VecDeque::new(), is_closed: false });
        FairQueue { state, arrivals: Condvar::new() }
    }

    pub fn push(&self, person: Owner, item: T) {
        let lines = &mut self.lock().lines;
        match lines.iter_mut().find(|line| line.0 == person) {
            Some((_, items)) => items.push_back(item),
            None => lines.push_back((person, VecDeque::from([item]))),
        }
        self.arrivals.notify_one();
    }

    /// Waits for the next item, or `None` once the queue is closed and empty.
    pub fn pop(&self) -> Option<T> {
        let waited =
            self.arrivals.wait_while(self.lock(), |it| it.lines.is_empty() && !it.is_closed);
        let lines = &mut waited.unwrap_or_else(PoisonError::into_inner).lines;
        let (person, mut items) = lines.pop_front()?;
        let item = items.pop_front();
        if !items.is_empty() {
            lines.push_back((person, items));
        }
        item
    }

    pub fn close(&self) {
        self.lock().is_closed = true;
        self.arrivals.notify_all();
    }

    fn lock(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn somebody_with_much_waiting_holds_others_up_by_one_item() {
        let queue = FairQueue::new();
        for (person, item) in [(1, 'a'), (1, 'b'), (1, 'c'), (2, 'X'), (2, 'Y'), (3, '!')] {
            queue.push(Owner::Visitor(person), item);
        }
        queue.close();
        assert_eq!(String::from_iter(std::iter::from_fn(|| queue.pop())), "aX!bYc");
    }
}
