//! The players that load a server. They are as cheap as can be, since they share its machine.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use blocksnake::internals::protocol::*;
use blocksnake::rules::Direction;
use futures_util::{SinkExt, StreamExt};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::net::TcpStream;
use tokio::time::Interval;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

pub const PLAYERS: u64 = 4;
/// Arcade's top speed.
const LEVEL: u8 = 15;
const STEPS_BETWEEN_TURNS: u64 = 5;
const PING_INTERVAL: Duration = Duration::from_millis(700);

/// The messages of a step that all the players have received.
pub static STEPS_RECEIVED: AtomicU64 = AtomicU64::new(0);

pub fn allow_many_sockets() {
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).unwrap();
}

pub fn rules() -> Rules {
    let mut rules = Rules::default();
    rules.options.level = LEVEL;
    rules.options.wrap = true;
    rules
}

pub fn code_of(room: usize) -> String {
    (0..6).map(|place| char::from(b'A' + (room / 10_usize.pow(place) % 10) as u8)).collect()
}

/// A player's socket, which pings as the game does.
pub struct Caller {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pings: Interval,
}

impl Caller {
    pub async fn dial(address: SocketAddr, code: &str, hello: Hello) -> Self {
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let url = format!("ws://{address}/room/{code}");
        let (socket, _) = connect_async_with_config(url, Some(config), true).await.unwrap();
        let mut caller = Self { socket, pings: tokio::time::interval(PING_INTERVAL) };
        caller.send(&ToServer::Hello(hello)).await;
        caller
    }

    pub async fn send(&mut self, message: &ToServer) {
        self.socket.send(Message::text(encode(message))).await.unwrap();
    }

    pub async fn receive(&mut self) -> Message {
        loop {
            tokio::select! {
                message = self.socket.next() => return message.unwrap().unwrap(),
                _ = self.pings.tick() => self.send(&ToServer::Ping(0)).await,
            }
        }
    }
}

/// Leaves as its last round begins. All zigzag alike on a board that wraps, so rounds are long.
pub async fn player(address: SocketAddr, room: usize, token: u64, rules: Rules, rounds: usize) {
    let people = PLAYERS as usize - rules.bots.len();
    let hello = Hello { rules: Some(rules), ..Hello::new(token, Profile::default()) };
    let mut caller = Caller::dial(address, &code_of(room), hello).await;
    let mut step = 0;
    let mut begun = 0;
    while begun < rounds {
        let message = caller.receive().await;
        match serde_json::from_str(message.to_text().unwrap()).unwrap() {
            ToClient::Lobby(lobby) if lobby.players.len() == people && !lobby.is_playing => {
                caller.send(&ToServer::Ready(true)).await;
            }
            ToClient::Round { .. } => {
                step = 0;
                begun += 1;
            }
            ToClient::Step { .. } => {
                STEPS_RECEIVED.fetch_add(1, Ordering::Relaxed);
                if step % STEPS_BETWEEN_TURNS == 0 {
                    let is_down = (step / STEPS_BETWEEN_TURNS).is_multiple_of(2);
                    let way = if is_down { Direction::Down } else { Direction::Right };
                    caller.send(&ToServer::Turn { step: step + 3, way }).await;
                }
                step += 1;
            }
            _ => {}
        }
    }
    _ = caller.socket.send(Message::text(encode(&ToServer::Leave))).await;
    // Hanging up with something unread would reset the line, and the seat would be kept.
    while let Some(Ok(_)) = caller.socket.next().await {}
}
