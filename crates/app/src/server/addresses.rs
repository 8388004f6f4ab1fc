//! Where the server can be reached, and so which address a link should have.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use axum::http::uri::{Authority, Uri};
use netdev::Interface;

/// The scheme and host at which a proxy shows the server, such as `https://play.example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    pub is_secure: bool,
    /// In lower case and without a default port, as browsers send it.
    pub host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, &'static str> {
        const SHAPE: &str = "write it as https://play.example.org";
        let uri: Uri = text.to_ascii_lowercase().parse().or(Err(SHAPE))?;
        let (is_secure, default_port) = match uri.scheme_str() {
            Some("https") => (true, ":443"),
            Some("http") => (false, ":80"),
            _ => return Err(SHAPE),
        };
        let host = uri.authority().map(Authority::as_str).filter(|host| !host.contains('@'));
        let host = host.ok_or(SHAPE)?;
        if uri.path() != "/" || uri.query().is_some() {
            return Err("the server needs a host name of its own, and cannot live under a path");
        }
        Ok(PublicUrl { is_secure, host: host.strip_suffix(default_port).unwrap_or(host).into() })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.is_secure { "https" } else { "http" }, self.host)
    }
}

/// How the server is connected.
#[derive(Clone)]
pub struct Addresses {
    pub bound: SocketAddr,
    pub public: Option<PublicUrl>,
    /// Lists this machine's addresses on its local networks.
    pub interfaces: fn() -> Vec<IpAddr>,
    /// The addresses at which the owner has since opened a loopback server.
    opened: Arc<OnceLock<Vec<SocketAddr>>>,
}

impl Addresses {
    pub fn new(bound: SocketAddr, public: Option<PublicUrl>) -> Addresses {
        Addresses { bound, public, interfaces: local_network_addresses, opened: Arc::default() }
    }

    /// Whether only this machine can connect without a proxy.
    pub fn is_loopback_only(&self) -> bool {
        self.bound.ip().is_loopback() && self.opened.get().is_none()
    }

    pub(super) fn note_opened(&self, addresses: Vec<SocketAddr>) {
        self.opened.get_or_init(|| addresses);
    }

    /// The address for a program on this machine.
    pub fn local_address(&self) -> SocketAddr {
        let ip = match self.bound.ip() {
            // Windows takes no IPv4 connections on an IPv6 socket.
            IpAddr::V6(ip) if ip.is_unspecified() && cfg!(windows) => Ipv6Addr::LOCALHOST.into(),
            ip if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
            ip => ip,
        };
        SocketAddr::new(ip, self.bound.port())
    }

    /// The origins for other people, the likeliest first.
    pub fn shared_origins(&self) -> Vec<String> {
        if let Some(public) = &self.public {
            return vec![public.to_string()];
        }
        let addresses = match self.bound.ip() {
            ip if ip.is_loopback() => self.opened.get().cloned().unwrap_or_default(),
            ip if ip.is_unspecified() => {
                (self.interfaces)().into_iter().map(|ip| (ip, self.bound.port()).into()).collect()
            }
            _ => vec![self.bound],
        };
        addresses.iter().map(|address| format!("http://{address}")).collect()
    }

    /// The origins to share with a friend, for a page that was asked for under this Host. A name
    /// that has worked from another machine is better than any guess.
    pub(super) fn origins_for(&self, host: &str) -> Vec<String> {
        let mut origins = self.shared_origins();
        if self.public.is_none() && !is_local(host) {
            origins = vec![format!("http://{host}")];
        }
        origins
    }
}

/// Whether a Host names this machine to itself. Any port will do, since a tunnel may change it.
pub fn is_local(host: &str) -> bool {
    const NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];
    let is_local_name = |name: &str| NAMES.iter().any(|own| own.eq_ignore_ascii_case(name));
    !host.contains('@') && host.parse::<Authority>().is_ok_and(|host| is_local_name(host.host()))
}

/// Read from the interfaces.
fn local_network_addresses() -> Vec<IpAddr> {
    rank(netdev::get_interfaces())
}

/// The addresses that a phone could use, those of home and office networks first. A virtual
/// interface mostly leads to containers or other machines of its own, unless it is the default route or
/// there is no other.
fn rank(interfaces: Vec<Interface>) -> Vec<IpAddr> {
    let of = |is_wanted: fn(&Interface) -> bool| -> Vec<_> {
        let usable =
            interfaces.iter().filter(|it| it.is_oper_up() && !it.is_tun() && is_wanted(it));
        let addresses = usable.flat_map(Interface::ipv4_addrs);
        addresses.filter(|ip| !ip.is_loopback() && !ip.is_link_local()).collect()
    };
    let mut addresses = of(|it| it.is_physical() || it.default);
    if addresses.is_empty() {
        addresses = of(|_| true);
    }
    addresses.sort_by_key(|ip| (!ip.is_private(), ip.octets()[0] != 192));
    addresses.into_iter().map(IpAddr::V4).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_is_given_the_home_network_and_no_containers() {
        use netdev::interface::types::InterfaceType::*;
        let interfaces = [
            (Loopback, "127.0.0.1"),
            (Bridge, "172.17.0.1"),
            (ProprietaryVirtual, "172.28.0.1"),
            (Ethernet, "203.0.113.9"),
            (Ethernet, "10.0.0.7"),
            (Wireless80211, "169.254.0.1"),
            (Wireless80211, "192.168.1.23"),
        ];
        let interface = |(if_type, ip): (_, &str)| Interface {
            if_type,
            ipv4: vec![format!("{ip}/24").parse().unwrap()],
            default: [Ethernet, Wireless80211].contains(&if_type),
            oper_state: netdev::interface::state::OperState::Up,
            ..Interface::dummy()
        };
        let only_a_bridge = rank(interfaces[..2].iter().copied().map(interface).collect());
        assert_eq!(only_a_bridge, [IpAddr::from([172, 17, 0, 1])]);
        let ranked = rank(interfaces.map(interface).into());
        let ranked: Vec<_> = ranked.iter().map(ToString::to_string).collect();
        assert_eq!(ranked, ["192.168.1.23", "10.0.0.7", "203.0.113.9"]);
    }

    #[test]
    fn a_public_url_is_an_origin_as_browsers_write_it() {
        let origin = |text: &str| text.parse::<PublicUrl>().map(|url| url.to_string()).ok();
        assert_eq!(origin("HTTPS://Play.Example.org:443/").unwrap(), "https://play.example.org");
        assert_eq!(origin("http://example.org:8080").unwrap(), "http://example.org:8080");
        for bad in
            ["example.org", "ftp://example.org", "https://example.org/go", "https://a@example.org"]
        {
            assert_eq!(origin(bad), None, "{bad}");
        }
    }
}
