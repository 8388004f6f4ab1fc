//! A link for somebody else to open, as `club/parts.html` shows it.

use serde::Serialize;
use wuziqi_core::library::Owner;

use crate::layout::IS_SERVER;
use crate::room::{Network, qr_svg};

#[derive(Serialize)]
#[serde(transparent)]
pub struct Link {
    pub address: String,
    /// Whether it works on this machine only, and whether the reader could change that.
    #[serde(skip)]
    pub is_local: bool,
    #[serde(skip)]
    pub can_open_network: bool,
}

impl Link {
    pub(super) fn new(
        network: Option<&dyn Network>,
        reader: Owner,
        host: &str,
        path: &str,
    ) -> Link {
        let origin = network.and_then(|network| network.origins_for(host).into_iter().next());
        Link {
            is_local: origin.is_none(),
            can_open_network: reader == Owner::Host && network.is_some_and(Network::can_open),
            address: origin.unwrap_or_else(|| format!("http://{host}")) + path,
        }
    }

    /// An `svg` element.
    pub fn qr_code(&self) -> String {
        let picture = IS_SERVER.then(|| qr_svg(&self.address)).flatten().unwrap_or_default();
        picture.find("<svg").map(|start| picture[start..].to_owned()).unwrap_or_default()
    }
}
