//! What every page's routes are made of: the state that they share, the caller, and their table.

mod extract;
mod reviewed;

use std::ops::Deref;
use std::sync::Arc;

use axum::Router;
use axum::handler::Handler;
use axum::routing::{MethodRouter, get};
use wuziqi_core::library::Owner;
use wuziqi_core::text::Text;
use wuziqi_record::Reader;
use wuziqi_service::Service;
use wuziqi_service::analysis::Studies;
use wuziqi_service::connection_limit::ConnectionLimit;
use wuziqi_service::event::Events;
use wuziqi_service::library::Imports;
use wuziqi_service::lobby::LiveLobby;
use wuziqi_service::play::Tables;
use wuziqi_service::profile::Profiles;
use wuziqi_service::room::{RoomRules, Rooms};
use wuziqi_service::roster::LiveRoster;
use wuziqi_service::store::{Quota, Store};

pub use crate::layout::IS_SERVER;
pub use extract::{Form, Path, Query, host_of, not_found};
pub use reviewed::find_reviewed;

/// What every route can reach.
#[derive(Clone)]
pub struct Site(Arc<Shared>);

pub struct Shared {
    pub service: Service,
    pub tables: Tables,
    pub rooms: Rooms,
    pub roster: LiveRoster,
    pub(crate) lobby: LiveLobby,
    pub(crate) profiles: Profiles,
    pub(crate) events: Events,
    pub(crate) studies: Studies,
    pub(crate) imports: Imports,
    pub(crate) transfers: ConnectionLimit,
    pub(crate) limits: SiteLimits,
}

/// What visitors are allowed. The owner is exempt.
#[derive(Clone, Copy)]
pub struct SiteLimits {
    pub quota: Quota,
    pub rooms: RoomRules,
    /// The size of a file to import.
    pub upload_bytes: usize,
    /// Imports and exports at once, of one visitor and of all.
    pub transfers_each: usize,
    pub transfers: usize,
}

/// The sender of a request. The host attaches it, and routes take it as an `Extension`.
#[derive(Clone, Copy)]
pub struct Caller {
    pub owner: Owner,
    pub text: Text,
}

/// Routes by kind, since a host treats each kind in its own way.
#[derive(Default)]
pub struct Routes {
    /// The addresses that a person opens.
    pub pages: Router<Site>,
    /// Forms, downloads and what scripts fetch.
    pub actions: Router<Site>,
    /// Each answers with a session, for the host to carry.
    pub sockets: Router<Site>,
    /// Those of all three, for the test of who may do what.
    pub paths: Vec<String>,
}

impl Deref for Site {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Site {
    pub async fn start(service: Service, limits: SiteLimits) -> Site {
        let library = service.library();
        library.set_quota(limits.quota);
        let (roster, tables) = (LiveRoster::new(library.clone()), Tables::new(service.clone()));
        let rooms = Rooms::new(service.clone(), limits.rooms, roster.clone());
        let lobby = LiveLobby::new(library.clone(), roster.clone(), rooms.clone());
        if IS_SERVER {
            // A library that cannot be used says so on every page.
            let _ = (library.write(Store::remove_old_rooms).await, rooms.find_paired().await);
            roster.fresh().await;
        }
        service.index_library();
        Site(Arc::new(Shared {
            profiles: Profiles::new(
                service.clone(),
                roster.clone(),
                tables.clone(),
                rooms.clone(),
                lobby.clone(),
            ),
            events: Events::new(library.clone(), roster.clone(), rooms.clone()),
            studies: Studies::new(library.clone()),
            imports: Imports::new(library.clone()),
            transfers: ConnectionLimit::new(limits.transfers_each, limits.transfers),
            tables,
            rooms,
            roster,
            lobby,
            service,
            limits,
        }))
    }

    /// The most bytes of records that a person may send at once.
    pub fn max_upload(&self, person: Owner) -> usize {
        match person {
            Owner::Host => Reader::MAX_BYTES,
            Owner::Visitor(_) => self.limits.upload_bytes.min(Reader::MAX_BYTES),
        }
    }

    /// The same for a backup, in which a full quota of short games takes several times its size.
    pub fn max_backup(&self, person: Owner) -> usize {
        const OVERHEAD: usize = 10;
        const EMPTY_FILE: usize = 1 << 20;
        match person {
            Owner::Host => usize::MAX,
            Owner::Visitor(_) => usize::try_from(self.limits.quota.each)
                .unwrap_or(usize::MAX)
                .saturating_mul(OVERHEAD)
                .max(EMPTY_FILE),
        }
    }
}

impl Routes {
    pub(crate) fn page<T: 'static>(mut self, path: &str, show: impl Handler<T, Site>) -> Routes {
        self.paths.push(path.to_owned());
        Routes { pages: self.pages.route(path, get(show)), ..self }
    }

    pub(crate) fn action(mut self, path: &str, methods: MethodRouter<Site>) -> Routes {
        self.paths.push(path.to_owned());
        Routes { actions: self.actions.route(path, methods), ..self }
    }

    pub(crate) fn socket<T: 'static>(
        mut self,
        path: &str,
        connect: impl Handler<T, Site>,
    ) -> Routes {
        self.paths.push(path.to_owned());
        Routes { sockets: self.sockets.route(path, get(connect)), ..self }
    }
}
