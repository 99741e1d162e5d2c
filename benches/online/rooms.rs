//! Many rooms on one thread of `blocksnake serve`, which is another process. This needs Linux.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use blocksnake::Strength;
use blocksnake::internals::protocol::Rules;
use blocksnake::rules::Twist;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::load::{self, PLAYERS, STEPS_RECEIVED};
use crate::report::report;

const ROOM_COUNTS: [usize; 2] = [400, 500];
const WARM_UP: Duration = Duration::from_secs(5);
const MEASURED: Duration = Duration::from_secs(20);
const FLAGS: &str = "serve --port 0 --threads 1 --max-players-per-address 10000 \
    --max-sockets-per-address 10000 --max-rooms-per-address 1000 --joins-per-minute 1000000";

struct Process {
    child: Child,
    address: SocketAddr,
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Process {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.split('/').nth(2).unwrap().parse().unwrap() }
    }

    fn real() -> Self {
        Self::start(Command::new(env!("CARGO_BIN_EXE_blocksnake")).args(FLAGS.split_whitespace()))
    }

    fn bare() -> Self {
        Self::start(Command::new(std::env::current_exe().unwrap()).arg("bare-server"))
    }

    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).unwrap()
    }

    /// In the program and in the kernel. Linux counts it in hundredths of a second.
    fn processor_seconds(&self) -> f64 {
        let stat = self.read("stat");
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
    }

    fn kilobytes(&self) -> f64 {
        let status = self.read("status");
        let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
        line.trim_end_matches("kB").trim().parse().unwrap()
    }

    /// For each bound in milliseconds, the steps so far that were no later than that.
    fn lateness(&self) -> Vec<(f64, u64)> {
        let mut stream = TcpStream::connect(self.address).unwrap();
        write!(stream, "GET /metrics HTTP/1.0\r\n\r\n").unwrap();
        let mut page = String::new();
        stream.read_to_string(&mut page).unwrap();
        let buckets =
            page.lines().filter_map(|line| line.split_once("_bucket{le=\"")?.1.split_once("\"} "));
        buckets
            .map(|(bound, count)| (bound.parse::<f64>().unwrap() * 1000.0, count.parse().unwrap()))
            .collect()
    }
}

/// The bound under which 99 of 100 steps between two readings were.
fn percentile_99(before: &[(f64, u64)], after: &[(f64, u64)]) -> f64 {
    let counts: Vec<_> =
        before.iter().zip(after).map(|(old, new)| (new.0, new.1 - old.1)).collect();
    let (_, all) = counts[counts.len() - 1];
    counts.iter().find(|(_, count)| count * 100 >= all * 99).unwrap().0
}

fn add_a_room(
    players: &mut JoinSet<()>,
    server: &Process,
    room: usize,
    rules: &Rules,
    rounds: usize,
) {
    for token in 0..PLAYERS - rules.bots.len() as u64 {
        players.spawn(load::player(server.address, room, token, rules.clone(), rounds));
    }
}

async fn fill(server: &Process, rooms: usize, rules: &Rules) -> JoinSet<()> {
    let mut players = JoinSet::new();
    for room in 0..rooms {
        add_a_room(&mut players, server, room, rules, usize::MAX);
        sleep(Duration::from_millis(7)).await;
    }
    sleep(WARM_UP).await;
    players
}

/// The share of a core that the server takes, and the steps' messages that it sends in a second.
async fn measure(server: &Process) -> (f64, f64) {
    let began = Instant::now();
    let seconds = server.processor_seconds();
    STEPS_RECEIVED.store(0, Ordering::Relaxed);
    sleep(MEASURED).await;
    let time = began.elapsed().as_secs_f64();
    let messages = STEPS_RECEIVED.load(Ordering::Relaxed) as f64;
    ((server.processor_seconds() - seconds) / time, messages / time)
}

async fn compare(rooms: usize) {
    let server = Process::real();
    let empty = server.kilobytes();
    let mut players = fill(&server, rooms, &load::rules()).await;
    let before = server.lateness();
    let (share, messages) = measure(&server).await;
    let late = percentile_99(&before, &server.lateness());
    let memory = (server.kilobytes() - empty) / rooms as f64;
    players.shutdown().await;
    drop(server);

    let server = Process::bare();
    let mut players = fill(&server, rooms, &load::rules()).await;
    let (bare_share, bare_messages) = measure(&server).await;
    players.shutdown().await;

    let steps = messages / PLAYERS as f64;
    println!("{rooms} rooms made {steps:.0} steps a second, on {:.0} % of a core", 100.0 * share);
    let each =
        [share / messages, bare_share / bare_messages].map(|time| time * 1e6 * PLAYERS as f64);
    report("  Processor time for a step, and the bare server's", each, "µs", "at most 1.5");
    report("  The 99th percentile of lateness is under", [late, 10.0], "ms", "at most 1");
    report("  Memory for each room", [memory, 1000.0], "KB", "at most 1");
}

/// Rooms whose bots have as much to think about as a room allows.
async fn heavy_rooms() {
    const ROOMS: usize = 4;
    let maze = Arc::new(include_str!("crates-dense.maze").parse().unwrap());
    let mut rules = Rules { bots: vec![Strength::Hard; 3], ..load::rules() };
    rules.options = rules.options.in_maze(maze);
    rules.options.twists = rules.options.twists.with([Twist::Zen]);
    let server = Process::real();
    let mut players = fill(&server, ROOMS, &rules).await;
    let (share, messages) = measure(&server).await;
    players.shutdown().await;
    // A room has 1 ms for each step at this speed, and 100 ms saved up.
    let limit = 1.0 + 100.0 * ROOMS as f64 / (messages * MEASURED.as_secs_f64());
    report(
        "A step among crates with three bots, and its limit",
        [1e3 * share / messages, limit],
        "ms",
        "at most 1",
    );
}

async fn churn() {
    let server = Process::real();
    let mut early = 0.0;
    for batch in 0..200 {
        let mut players = JoinSet::new();
        for room in 0..50 {
            add_a_room(&mut players, &server, 50 * batch + room, &load::rules(), 1);
        }
        players.join_all().await;
        if batch == 19 {
            early = server.kilobytes();
        }
    }
    report(
        "The server after 10,000 rooms, and after 1,000",
        [server.kilobytes(), early],
        "KB",
        "flat",
    );
}

pub fn all() {
    load::allow_many_sockets();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        for rooms in ROOM_COUNTS {
            compare(rooms).await;
        }
        heavy_rooms().await;
        churn().await;
    });
}
