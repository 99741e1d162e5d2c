//! Where a room server is.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use http::Uri;

use crate::base::{NotAllowed, Phrase, decode_text};

/// The room server that this copy of the game was built for.
const BUILT_FOR: Option<&str> = option_env!("BLOCKSNAKE_SERVER");

/// An HTTP or HTTPS address that ends in a slash. A room's WebSocket is at `room/CODE` below it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress(Uri);

impl ServerAddress {
    pub const LONGEST: usize = 200;

    pub fn built_for() -> Option<Self> {
        BUILT_FOR?.parse().ok()
    }

    /// Reads a site's `server.txt`. Its first line that is not a comment is an address, or a dot
    /// for the site itself.
    pub fn from_file(bytes: &[u8], site: &str) -> Result<Option<Self>, Phrase> {
        let text = decode_text(bytes)?;
        let mut lines = text.lines().map(str::trim);
        let Some(line) = lines.find(|line| !line.is_empty() && !line.starts_with('#')) else {
            return Ok(None);
        };
        let address = if line == "." { site } else { line };
        address.parse().map(Some).map_err(|error: NotAllowed| error.for_value("server", line))
    }

    pub fn has_tls(&self) -> bool {
        self.0.scheme_str() == Some("https")
    }

    /// Whether a browser lets the page at `site` connect to it. A page with TLS may reach only a
    /// server with TLS, or one on its own machine.
    pub fn is_reachable_from(&self, site: &str) -> bool {
        let host = self.0.host().unwrap_or_default();
        let is_loopback =
            host == "localhost" || ip_address(host).is_some_and(|ip| ip.is_loopback());
        self.has_tls() || is_loopback || !site.starts_with("https:")
    }

    /// The host and any port, as players know the server.
    pub fn name(&self) -> &str {
        self.0.authority().map_or("", |authority| authority.as_str())
    }

    /// The address of the WebSocket at `path` below this one.
    pub(super) fn socket(&self, path: &str) -> String {
        format!("{}{path}", self.to_string().replacen("http", "ws", 1))
    }
}

fn ip_address(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok()
}

/// Whether `host` is one that a certificate is seldom issued for.
fn is_local(host: &str) -> bool {
    ip_address(host).is_some() || !host.contains('.') || host.ends_with(".local")
}

impl FromStr for ServerAddress {
    type Err = NotAllowed;

    /// Takes an address with or without its scheme, or the address of a page beside the server.
    fn from_str(text: &str) -> Result<Self, NotAllowed> {
        let refusal = || NotAllowed::new("snake.example.org, 192.168.1.5:8080, https://…");
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let uri: Uri = format!("http://{rest}").parse().map_err(|_| refusal())?;
        let host = uri.host().unwrap_or_default().to_ascii_lowercase();
        let authority = uri.authority().ok_or_else(refusal)?.as_str().to_ascii_lowercase();
        // This leaves out a user's name, and a port that is not a number.
        let is_plain = authority == host || (uri.port().is_some() && authority.starts_with(&host));
        if host.is_empty() || !is_plain || authority.contains('@') || text.len() > Self::LONGEST {
            return Err(refusal());
        }
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => "http",
            "" if is_local(&host) => "http",
            "https" | "wss" | "" => "https",
            _ => return Err(refusal()),
        };
        let folder = match uri.path().rsplit_once('/') {
            Some((folder, page)) if page.is_empty() || page.contains('.') => folder,
            _ => uri.path(),
        };
        format!("{scheme}://{authority}{folder}/").parse().map(Self).map_err(|_| refusal())
    }
}

impl From<SocketAddr> for ServerAddress {
    fn from(address: SocketAddr) -> Self {
        Self(format!("http://{address}/").parse().unwrap_or_default())
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
