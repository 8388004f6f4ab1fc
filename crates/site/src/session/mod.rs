//! Hands a page's session to whatever carries it. `connection.js` is the browser's end.

use std::sync::{Arc, Mutex};

use axum::Extension;
use axum::response::{IntoResponse, Response};
use wuziqi_service::session::{Closed, Opened, Session};

/// A response's extensions must be `Clone`.
#[derive(Clone)]
struct Attached(Arc<Mutex<Option<Opened>>>);

/// The answer of a socket's route: a session, or why there is none.
pub fn open_session<S: Session>(session: Result<S, Closed>) -> Response {
    Extension(Attached(Arc::new(Mutex::new(Some(Opened::new(session)))))).into_response()
}

/// The session in such an answer. Any other answer is a refusal, to be sent as it is.
pub fn take_session(response: &mut Response) -> Option<Opened> {
    response.extensions_mut().remove::<Attached>()?.0.lock().ok()?.take()
}
