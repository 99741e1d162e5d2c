//! What a slow line does to a player: real clients, a real server, and a proxy that delays between them.

use std::hash::{BuildHasher, RandomState};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use blocksnake::internals::protocol::*;
use blocksnake::internals::{Client, Config, Failure, Server, Session, Socket, Ticket};
use blocksnake::rules::{Simulation, Status};
use blocksnake::{Autopilot, Strength};

use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::report::report;

pub const PLAYED: Duration = Duration::from_secs(60);
pub const FRAME: Duration = Duration::from_millis(16);
const JITTER_MS: u64 = 30;

/// Each piece takes half the round trip, give or take the jitter, and none overtakes another.
pub fn proxy(server: SocketAddr, round_trip: u64) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let carry = move |mut from: TcpStream, mut to: TcpStream| {
        let (sender, pieces) = mpsc::channel::<(Instant, Vec<u8>)>();
        to.set_nodelay(true).unwrap();
        thread::spawn(move || {
            pieces.iter().try_for_each(|(due, bytes)| {
                thread::sleep(due.saturating_duration_since(Instant::now()));
                to.write_all(&bytes)
            })
        });
        thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(count @ 1..) = from.read(&mut bytes) {
                let delay = round_trip / 2 - JITTER_MS + chance(2 * JITTER_MS + 1);
                _ = sender
                    .send((Instant::now() + Duration::from_millis(delay), bytes[..count].into()));
            }
        });
    };
    thread::spawn(move || {
        for client in listener.incoming().map(Result::unwrap) {
            let upstream = TcpStream::connect(server).unwrap();
            carry(client.try_clone().unwrap(), upstream.try_clone().unwrap());
            carry(upstream, client);
        }
    });
    address
}

/// A socket that is read once a frame, as the game's is.
pub struct PolledSocket(Mutex<WebSocket<TcpStream>>);

impl PolledSocket {
    pub fn open(address: SocketAddr, room: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) = tungstenite::client(room, stream).unwrap();
        socket.get_ref().set_nonblocking(true).unwrap();
        Self(Mutex::new(socket))
    }
}

impl Socket for PolledSocket {
    fn send(&self, text: String) {
        self.0.lock().unwrap().send(Message::text(text)).unwrap();
    }

    fn receive(&self) -> Option<String> {
        Some(self.0.lock().unwrap().read().ok()?.into_text().ok()?.to_string())
    }

    fn failure(&self) -> Option<Failure> {
        None
    }
}

pub fn chance(below: u64) -> u64 {
    RandomState::new().hash_one(()) % below
}

#[derive(Default)]
struct Tally {
    pressed: u32,
    shown_at_once: u32,
    counted: u32,
    on_their_step: u32,
    deaths: u32,
    taken_back: u32,
}

/// The autopilot looks at the picture, as a person would, and presses at any moment within the step.
fn play(address: SocketAddr, code: &str, token: u64, tally: &Mutex<Tally>) {
    let mut rules = Rules::default();
    rules.options.level = 15;
    let room = format!("ws://{address}/room/{code}");
    let ticket = Ticket::new(room, token, rules.clone());
    let dial = move |room: &str| Box::new(PolledSocket::open(address, room)) as _;
    let mut client = Client::new(Session::new(ticket, Profile::default(), token), Arc::new(dial));
    let (began, mut seen) = (Instant::now(), Simulation::new(rules.options.clone()));
    let (mut turns, mut just_pressed, mut last_ready) = (Vec::new(), None, Duration::ZERO);
    while began.elapsed() < PLAYED {
        thread::sleep(FRAME);
        client.update(began.elapsed());
        let (mut tally, mut turn) = (tally.lock().unwrap(), None);
        if client.round.as_ref().is_none_or(|round| round.is_over())
            && began.elapsed() > last_ready + Duration::from_secs(1)
        {
            client.send(&ToServer::Ready(client.lobby.players.len() == 4));
            last_ready = began.elapsed();
        }
        let Some((round, me)) =
            client.round.as_mut().and_then(|round| round.snake.map(|me| (round, me)))
        else {
            continue;
        };
        if let Some((picture, _)) = round.take_picture() {
            let before = seen.snapshot();
            for (was, is) in before
                .snakes
                .iter()
                .zip(&picture.snakes)
                .filter(|_| before.options.seed == picture.options.seed)
            {
                tally.deaths += u32::from(!was.status.is_a_crash() && is.status.is_a_crash());
                tally.taken_back += u32::from(was.status.is_a_crash() && !is.status.is_a_crash());
            }
            seen.restore(&picture);
        }
        let now = seen.snapshot();
        if let Some(way) = just_pressed
            .take()
            .filter(|_| now.status == Status::Playing && now.snakes[me].status == Status::Playing)
        {
            tally.pressed += 1;
            tally.shown_at_once +=
                u32::from(now.snakes[me].heading == way || now.snakes[me].queue.turns() == [way]);
        }
        if round.is_over() && !turns.is_empty() {
            let (replay, mut game) =
                (round.recorder.replay(), Simulation::new(now.options.clone()));
            for (step, way) in turns.drain(..) {
                replay.advance(&mut game, step - 1);
                let before = game.snapshot();
                replay.advance(&mut game, step);
                // A turn for a step that the snake did not live to see has nowhere to land.
                if before.status == Status::Playing && before.snakes[me].status == Status::Playing {
                    tally.counted += 1;
                    tally.on_their_step += u32::from(game.snapshot().snakes[me].heading == way);
                }
            }
        } else if !round.is_over() && chance(2) == 0 {
            turn = Autopilot::rival(me, Strength::Hard)
                .choose(seen.world())
                .filter(|way| *way != now.snakes[me].heading);
        }
        if let Some(way) = turn {
            client.turn(way);
            turns.push((now.step + 1, way));
            just_pressed = Some(way);
        }
    }
}

pub fn all() {
    let server = Server::start(([127, 0, 0, 1], 0).into(), Config::default()).unwrap();
    for (round_trip, codes) in
        [(150, ["AAAAAA", "BBBBBB", "CCCCCC"]), (300, ["DDDDDD", "EEEEEE", "FFFFFF"])]
    {
        let (address, tally) = (proxy(server.address, round_trip), &Mutex::default());
        thread::scope(|scope| {
            for (code, token) in
                codes.into_iter().flat_map(|code| (1..=4).map(move |token| (code, token)))
            {
                scope.spawn(move || play(address, code, token, tally));
            }
        });
        let tally = tally.lock().unwrap();
        println!("At a round trip of {round_trip} ms:");
        report(
            "  Turns shown in the next frame",
            [tally.shown_at_once, tally.pressed].map(f64::from),
            "",
            "all",
        );
        report(
            "  Turns on the step that was seen",
            [tally.on_their_step, tally.counted].map(f64::from),
            "",
            "at least 0.99",
        );
        report("  Deaths taken back", [tally.taken_back, tally.deaths].map(f64::from), "", "none");
    }
}
