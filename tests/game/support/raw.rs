//! A client that speaks the protocol by hand, to a server that the test has started.

use std::io::{BufRead, BufReader};
use std::net::{SocketAddr, TcpStream};
use std::process::Stdio;
use std::time::Duration;

use blocksnake::Strength;
use blocksnake::internals::protocol::*;
use blocksnake::internals::{Config, Limits, Server};
use blocksnake::rules::{Direction, Twist};
use tokio_tungstenite::tungstenite::stream::MaybeTlsStream;
use tokio_tungstenite::tungstenite::{self, WebSocket};

pub use super::display::Running;

pub struct Raw(pub WebSocket<MaybeTlsStream<TcpStream>>);

pub fn server(limits: Limits) -> Server {
    Server::start(
        ([127, 0, 0, 1], 0).into(),
        Config { limits, threads: Some(1), ..Config::default() },
    )
    .unwrap()
}

pub fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

impl Raw {
    pub fn open(server: &Server, code: &str) -> Self {
        let stream = MaybeTlsStream::Plain(connect(server.address));
        Self(tungstenite::client(format!("ws://{}/room/{code}", server.address), stream).unwrap().0)
    }

    pub fn join(server: &Server, code: &str, token: u64) -> Self {
        Self::open(server, code).greeting(token)
    }

    pub fn greeting(mut self, token: u64) -> Self {
        self.say(&ToServer::Hello {
            version: VERSION,
            token,
            profile: Profile { name: format!("P{token}"), ..Profile::default() },
        });
        self
    }

    pub fn say(&mut self, message: &ToServer) {
        self.write(&encode(message));
    }

    /// The server may already have hung up, and what it said before that can still be read.
    pub fn write(&mut self, text: &str) {
        _ = self.0.send(tungstenite::Message::text(text));
    }

    /// Reads on until `wanted` finds something in a message.
    #[track_caller]
    pub fn until<T>(&mut self, mut wanted: impl FnMut(ToClient) -> Option<T>) -> T {
        loop {
            let message = self.0.read().unwrap();
            if let Some(found) = wanted(serde_json::from_str(message.to_text().unwrap()).unwrap()) {
                return found;
            }
        }
    }

    #[track_caller]
    pub fn lobby(&mut self, is_wanted: impl Fn(&Lobby) -> bool) -> Lobby {
        self.until(|message| match message {
            ToClient::Lobby(lobby) if is_wanted(&lobby) => Some(lobby),
            _ => None,
        })
    }

    #[track_caller]
    pub fn closed(&mut self) -> Reason {
        self.until(|message| match message {
            ToClient::Closed(reason) => Some(reason),
            _ => None,
        })
    }

    #[track_caller]
    pub fn step(&mut self) -> Vec<Option<Direction>> {
        self.until(|message| match message {
            ToClient::Step { turns, .. } => Some(turns),
            _ => None,
        })
    }

    /// As the first in a room, begins a round against a bot in which nobody dies.
    pub fn play_for_ever(&mut self) {
        let mut rules = Rules { bots: vec![Strength::Easy], ..Rules::default() };
        rules.options.twists = vec![Twist::Zen].into();
        self.lobby(|_| true);
        self.say(&ToServer::Rules(rules));
        self.say(&ToServer::Ready(true));
    }
}

/// `blocksnake serve` on a free port.
pub fn serve(arguments: &str) -> (Running, SocketAddr) {
    let mut child = super::program(&format!("serve --port 0 {arguments}"))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (Running(child), line.split('/').nth(2).unwrap().parse().unwrap())
}
