//! Many rooms on one thread of `blocksnake serve`, which is another process.

use std::sync::Arc;
use std::time::Duration;

use blocksnake::Strength;
use blocksnake::internals::protocol::Rules;
use blocksnake::rules::Twist;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::load::{self, PLAYERS};
use crate::process::{MEASURED, Process, measure, percentile_99};
use crate::report::report;

const ROOM_COUNTS: [usize; 2] = [400, 500];
const WARM_UP: Duration = Duration::from_secs(5);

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

    let server = Process::bare("bare-rooms");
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
