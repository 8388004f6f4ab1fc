//! Knows a page again when it comes back on a new socket. The new socket replaces the old one, and
//! finds the page's state and the commands that have been carried out.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};

use tokio::sync::{OwnedMutexGuard, watch};
use tokio::time::timeout;
use wuziqi_core::library::Owner;
use wuziqi_service::connection_limit::Permit;
use wuziqi_service::session::{JsonSession, SeenIds};

/// How long a page's state waits for it.
const RESUME_TIME: Duration = Duration::from_secs(120);

/// The windows that have a socket, or whose state is waiting for one.
#[derive(Default)]
pub struct Windows(Mutex<HashMap<(Owner, String), Weak<Window>>>);

#[derive(Default)]
struct Window {
    state: Arc<tokio::sync::Mutex<WindowState>>,
    /// Counts the sockets that it has had.
    sockets: watch::Sender<u64>,
}

/// What goes from one socket of a window to the next.
#[derive(Default)]
pub struct WindowState {
    /// The page's state, and its place in the count of open pages.
    pub left: Option<(Box<dyn JsonSession>, Permit)>,
    left_at: Option<Instant>,
    pub seen: SeenIds,
}

/// One socket's hold on its window.
pub struct Claim {
    pub state: OwnedMutexGuard<WindowState>,
    pub successor: Successor,
}

/// Tells when another socket wants the window.
#[derive(Clone)]
pub struct Successor {
    window: Arc<Window>,
    socket: u64,
}

impl Windows {
    /// Ends the window's earlier socket, and takes over. A window with no name never comes back.
    pub async fn claim(&self, person: Owner, name: Option<String>) -> Claim {
        let window = name.map(|name| self.find((person, name))).unwrap_or_default();
        window.sockets.send_modify(|sockets| *sockets += 1);
        let socket = *window.sockets.borrow();
        let state = Arc::clone(&window.state).lock_owned().await;
        Claim { state, successor: Successor { window, socket } }
    }

    /// Drops the state that has waited longest among a person's pages, which frees its place.
    pub fn drop_oldest(&self, person: Owner) {
        let windows = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let own = windows.iter().filter(|((owner, _), _)| *owner == person);
        let idle = own
            .filter_map(|(_, window)| Arc::clone(&window.upgrade()?.state).try_lock_owned().ok());
        if let Some(mut oldest) =
            idle.filter(|state| state.left.is_some()).min_by_key(|state| state.left_at)
        {
            oldest.left = None;
        }
    }

    fn find(&self, key: (Owner, String)) -> Arc<Window> {
        let mut windows = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        windows.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            if windows.len() == windows.capacity() {
                windows.retain(|_, window| window.strong_count() > 0);
            }
            let window = Arc::default();
            windows.insert(key, Arc::downgrade(&window));
            window
        })
    }
}

impl Claim {
    /// Keeps a page's state until its next socket comes, or for a time.
    pub async fn leave(mut self, session: Box<dyn JsonSession>, permit: Permit) {
        (self.state.left, self.state.left_at) = (Some((session, permit)), Some(Instant::now()));
        drop(self.state);
        let _ = timeout(RESUME_TIME, self.successor.has_come()).await;
    }
}

impl Successor {
    /// Safe to cancel.
    pub async fn has_come(&self) {
        let _ = self.window.sockets.subscribe().wait_for(|&latest| latest != self.socket).await;
    }
}
