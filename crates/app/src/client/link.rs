//! A room's link, as people paste it.

use std::str::FromStr;

use tokio_tungstenite::tungstenite::http::Uri;
use wuziqi_core::text::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomLink {
    is_secure: bool,
    host: String,
    room: String,
}

impl RoomLink {
    /// The server, with the scheme of its sockets.
    pub fn server(&self) -> String {
        format!("{}://{}", if self.is_secure { "wss" } else { "ws" }, self.host)
    }

    pub(super) fn socket(&self, language: Language) -> String {
        format!("{}/api/v1/rooms/{}/socket?lang={language}", self.server(), self.room)
    }
}

impl FromStr for RoomLink {
    type Err = &'static str;

    /// Takes the page's address or the socket's.
    fn from_str(text: &str) -> Result<RoomLink, &'static str> {
        const SHAPE: &str = "a room's link looks like https://example.org/rooms/0123…";
        let text = text.trim().trim_matches(['<', '>']).to_ascii_lowercase();
        let text = if text.contains("://") { text } else { format!("http://{text}") };
        let uri: Uri = text.parse().or(Err(SHAPE))?;
        let is_secure = match uri.scheme_str() {
            Some("https" | "wss") => true,
            Some("http" | "ws") => false,
            _ => return Err(SHAPE),
        };
        let host = uri.authority().filter(|host| !host.as_str().contains('@')).ok_or(SHAPE)?;
        let room = uri.path().split('/').skip_while(|&part| part != "rooms").nth(1);
        let room = room.filter(|room| !room.is_empty()).ok_or(SHAPE)?;
        Ok(RoomLink { is_secure, host: host.to_string(), room: room.to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_however_it_was_copied() {
        let socket =
            |text: &str| text.parse::<RoomLink>().map(|link| link.socket(Language::English));
        for (link, server) in [
            ("http://localhost:7555/rooms/ab12", "ws://localhost:7555"),
            (" <HTTPS://Example.org/rooms/AB12/?lang=en#top> ", "wss://example.org"),
            ("wss://example.org/api/v1/rooms/ab12/socket", "wss://example.org"),
            ("[::1]:80/rooms/ab12", "ws://[::1]:80"),
        ] {
            assert_eq!(socket(link), Ok(format!("{server}/api/v1/rooms/ab12/socket?lang=en")));
        }
        for bad in
            ["", "ab12", "http://example.org/", "http://example.org/rooms/", "ftp://a/rooms/ab12"]
        {
            assert!(socket(bad).is_err(), "{bad}");
        }
    }
}
