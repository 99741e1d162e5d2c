//! Many rooms on one core. The server is another process, so that its memory is its own.

use crate::report;
use blocksnake::internals::protocol::*;
use blocksnake::internals::{Config, Limits, Rate, Server};
use blocksnake::rules::Direction;
use futures_util::{SinkExt, StreamExt};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;
use tokio::time::sleep;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

const ROOMS: usize = 500;
const MEASURED: Duration = Duration::from_secs(20);

/// For each line that it reads, prints its rooms, memory and lateness.
pub fn serve() {
    allow_many_sockets();
    let all = usize::MAX;
    let limits = Limits {
        sockets_per_address: all,
        players_per_address: all,
        joins: Rate { burst: 1, each: Duration::ZERO },
        ..Limits::default()
    };
    let server = Server::start(
        ([127, 0, 0, 1], 0).into(),
        Config { limits, threads: Some(1), ..Config::default() },
    )
    .unwrap();
    println!("{}", server.address);
    for _ in std::io::stdin().lines() {
        println!(
            "{}",
            encode(&(server.rooms(), crate::memory::resident_kilobytes(), server.take_lateness()))
        );
    }
}

fn allow_many_sockets() {
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).unwrap();
}

/// Plays at Arcade's top speed. All four zigzag alike on a board that wraps, so rounds are long.
async fn player(address: String, room: usize, token: u64, rounds: usize) {
    let code: String =
        (0..6).map(|place| char::from(b'A' + (room / 10_usize.pow(place) % 10) as u8)).collect();
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let (mut socket, _) =
        connect_async_with_config(format!("ws://{address}/room/{code}"), Some(config), true)
            .await
            .unwrap();
    let mut rules = Rules::default();
    (rules.options.level, rules.options.wrap) = (15, true);
    let mut unsent = vec![ToServer::Hello { version: VERSION, token, profile: Profile::default() }];
    let (mut step, mut begun, mut pings) =
        (0, 0, tokio::time::interval(Duration::from_millis(700)));
    while begun < rounds {
        for message in unsent.drain(..) {
            socket.send(Message::text(encode(&message))).await.unwrap();
        }
        let message = tokio::select! {
            message = socket.next() => message.unwrap().unwrap(),
            _ = pings.tick() => { unsent.push(ToServer::Ping(0)); continue; }
        };
        match serde_json::from_str(message.to_text().unwrap()).unwrap() {
            ToClient::Lobby(lobby) if lobby.players.len() == 4 && lobby.rules != rules => {
                unsent.push(ToServer::Rules(rules.clone()))
            }
            ToClient::Lobby(lobby)
                if lobby.rules == rules && lobby.players.iter().any(|it| !it.is_ready) =>
            {
                unsent.push(ToServer::Ready(true))
            }
            ToClient::Round { .. } => (step, begun) = (0, begun + 1),
            ToClient::Step { .. } => {
                unsent.extend((step % 5 == 0).then(|| ToServer::Turn {
                    step: step + 3,
                    way: [Direction::Down, Direction::Right][step as usize / 5 % 2],
                }));
                step += 1;
            }
            _ => {}
        }
    }
    _ = socket.send(Message::text(encode(&ToServer::Leave))).await;
    // Hanging up with something unread would reset the line, and the seat would be kept.
    while let Some(Ok(_)) = socket.next().await {}
}

pub fn all() {
    allow_many_sockets();
    for is_churning in [false, true] {
        let mut server = Command::new(std::env::current_exe().unwrap())
            .arg("as-a-server")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut input, mut lines) = (
            server.stdin.take().unwrap(),
            BufReader::new(server.stdout.take().unwrap()).lines().map(Result::unwrap),
        );
        let address = lines.next().unwrap();
        let mut look = || -> (usize, f64, Vec<u64>) {
            writeln!(input).unwrap();
            serde_json::from_str(&lines.next().unwrap()).unwrap()
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let fill = |room, rounds| {
            [1, 2, 3, 4].map(|token| tokio::spawn(player(address.clone(), room, token, rounds)))
        };
        runtime.block_on(async {
            let (_, empty, _) = look();
            if is_churning {
                let mut early = empty;
                for room in 0..10_000 {
                    for player in fill(room, 1) {
                        player.await.unwrap();
                    }
                    early = if room == 1000 { look().1 } else { early };
                }
                return report(
                    "The server after 10,000 rooms, and after 1,000",
                    [look().1, early],
                    "KB",
                    "flat",
                );
            }
            for room in 0..ROOMS {
                fill(room, usize::MAX);
                sleep(Duration::from_millis(7)).await;
            }
            sleep(Duration::from_secs(5)).await;
            look();
            sleep(MEASURED).await;
            let (rooms, full, lateness) = look();
            let steps: u64 = lateness.iter().sum();
            let late = (0..lateness.len())
                .find(|&ms| lateness[..=ms].iter().sum::<u64>() * 100 >= steps * 99)
                .unwrap();
            println!("{rooms} rooms made {} steps a second", steps / MEASURED.as_secs());
            report(
                "The 99th percentile of lateness, rounded up",
                [late as f64 + 1.0, 10.0],
                "ms",
                "under 1",
            );
            report(
                "Memory for each room",
                [(full - empty) / rooms as f64, 1000.0],
                "KB",
                "at most 1",
            );
        });
        drop((runtime, input));
        server.wait().unwrap();
    }
}
