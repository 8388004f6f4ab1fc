//! The site's router, called as a service with no listener.

use std::time::Duration;

use axum::Router;
use axum::body::{Body, BodyDataStream};
use axum::http::{HeaderMap, Request, header};
use axum::response::Response;
use futures_util::StreamExt;
use js_sys::Function;
use tower::ServiceExt;
use wasm_bindgen::prelude::*;
use wuziqi_core::library::Owner;
use wuziqi_core::room::RoomTimes;
use wuziqi_core::text::{Language, Text};
use wuziqi_service::Service;
use wuziqi_service::room::RoomRules;
use wuziqi_service::session::Closed;
use wuziqi_service::store::{Quota, RoomLimits};
use wuziqi_site::routing::{Caller, Routes, Site, SiteLimits, not_found};
use wuziqi_site::session::take_session;

use crate::engines::{Engines, pool_of};
use crate::socket::Socket;
use crate::storage::{Blocks, Storage};

/// The one person here is the owner, to whom no limit applies.
const NO_VISITORS: SiteLimits = SiteLimits {
    quota: Quota { each: 0, in_all: 0 },
    rooms: RoomRules {
        times: RoomTimes { claim_after: Duration::ZERO, lag_allowance: Duration::ZERO },
        limits: RoomLimits { in_all: 0, each: 0 },
        max_spectators: 0,
        linger: Duration::ZERO,
    },
    upload_bytes: 0,
    transfers_each: 0,
    transfers: 0,
};

#[wasm_bindgen]
pub struct Backend {
    site: Site,
    router: Router,
    storage: Storage,
}

/// An answer whose body has yet to be read. Freeing it stops the work behind it.
#[wasm_bindgen]
pub struct Reply {
    pub status: u16,
    headers: HeaderMap,
    body: BodyDataStream,
}

#[wasm_bindgen]
impl Backend {
    pub async fn start(engines: Engines, blocks: Option<Blocks>) -> Result<Backend, JsError> {
        let storage = Storage::open(blocks).await?;
        let service = Service::new(pool_of(engines), storage.library.clone());
        let site = Site::start(service, NO_VISITORS).await;
        let Routes { pages, actions, sockets, .. } = wuziqi_site::routes();
        let router = pages.merge(actions).merge(sockets).fallback(not_found);
        Ok(Backend { router: router.with_state(site.clone()), site, storage })
    }

    /// `languages` is written like `Accept-Language`.
    pub async fn request(
        &self,
        method: &str,
        address: &str,
        languages: &str,
        content_type: &str,
        body: Vec<u8>,
    ) -> Result<Reply, JsError> {
        let request = Request::builder().method(method).uri(address);
        let request = request.header(header::CONTENT_TYPE, content_type).body(body.into())?;
        let (head, body) = self.route(request, languages).await.into_parts();
        // The page may be left as soon as it has the answer, and this ends with it.
        self.storage.flush().await;
        Ok(Reply {
            status: head.status.into(),
            headers: head.headers,
            body: body.into_data_stream(),
        })
    }

    pub async fn connect(
        &self,
        address: &str,
        languages: &str,
        checkpoint: Option<String>,
        post: Function,
    ) -> Result<Socket, JsError> {
        let mut response = self.route(Request::get(address).body(Body::empty())?, languages).await;
        let refused = Closed(response.status().to_string());
        let session = take_session(&mut response).map_or(Err(refused), |opened| opened.session);
        Ok(Socket::open(session, checkpoint, self.storage.clone(), post))
    }

    /// Whether ending now would lose nothing, as everything is in a file.
    #[wasm_bindgen(js_name = isStored)]
    pub async fn is_stored(&self) -> bool {
        let library = &self.storage.library;
        self.storage.flush().await;
        library.trouble().is_none() && library.unsaved(None).is_empty()
    }

    /// Saves the clocks.
    pub async fn stop(&self) {
        self.site.tables.put_away(None).await;
        self.storage.flush().await;
    }

    async fn route(&self, mut request: Request<Body>, languages: &str) -> Response {
        let text = Text::new(Language::from_accept_language(languages));
        request.extensions_mut().insert(Caller { owner: Owner::Host, text });
        let Ok(response) = self.router.clone().oneshot(request).await;
        response
    }
}

#[wasm_bindgen]
impl Reply {
    pub fn header(&self, name: &str) -> Option<String> {
        Some(self.headers.get(name)?.to_str().ok()?.to_owned())
    }

    /// The next part of the body, or nothing at its end.
    pub async fn read(&mut self) -> Result<Option<Vec<u8>>, JsError> {
        Ok(self.body.next().await.transpose()?.map(Vec::from))
    }
}
