//! A client that speaks the protocol by hand, to a server that the test has started.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Command, Stdio};
use std::time::Duration;

use blocksnake::Strength;
use blocksnake::internals::protocol::*;
use blocksnake::internals::{Config, Limits, Server};
use blocksnake::rules::{Direction, Twist};
use tokio_tungstenite::tungstenite::stream::MaybeTlsStream;
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, WebSocket};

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
        Self::dial(server.address, code, None)
    }

    /// `claimed` is the address that it says it comes from, as a proxy would.
    pub fn dial(address: SocketAddr, code: &str, claimed: Option<&str>) -> Self {
        let mut request =
            ClientRequestBuilder::new(format!("ws://{address}/room/{code}").parse().unwrap());
        if let Some(claimed) = claimed {
            request = request.with_header("x-real-ip", claimed);
        }
        Self(tungstenite::client(request, MaybeTlsStream::Plain(connect(address))).unwrap().0)
    }

    pub fn join(server: &Server, code: &str, token: u64) -> Self {
        Self::open(server, code).greeting(token)
    }

    pub fn greeting(mut self, token: u64) -> Self {
        let profile = Profile { name: format!("P{token}"), ..Profile::default() };
        self.say(&ToServer::Hello(Hello::new(token, profile)));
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

/// `blocksnake serve` on a free port. Its log can be read once it has stopped.
pub fn serve(arguments: &str) -> (Running, SocketAddr) {
    start(super::program(&format!("serve --port 0 {arguments}")))
}

pub fn start(mut command: Command) -> (Running, SocketAddr) {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (Running(child), line.split('/').nth(2).unwrap().parse().unwrap())
}

/// The whole answer to a GET. Each of `headers` ends with its line break.
pub fn get(address: SocketAddr, path: &str, headers: &str) -> String {
    let mut stream = connect(address);
    _ = write!(stream, "GET {path} HTTP/1.1\r\nhost: x\r\n{headers}connection: close\r\n\r\n");
    let mut answer = Vec::new();
    _ = stream.read_to_end(&mut answer);
    String::from_utf8_lossy(&answer).into()
}
