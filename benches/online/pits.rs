//! Full pits on one thread of `blocksnake serve`, and what is sent to each of their players.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use blocksnake::internals::protocol::*;
use blocksnake::rules::Direction;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::load::{self, Caller, STEPS_RECEIVED};
use crate::process::{MEASURED, Process, measure, percentile_99};
use crate::report::report;

const PITS: usize = 10;
/// Nearly three turns a second, which is busy play.
const STEPS_BETWEEN_TURNS: u64 = 5;
pub const TURNS_IN_A_STEP: usize = PIT_SEATS as usize / STEPS_BETWEEN_TURNS as usize;
/// These players do not follow the game, so they ask for another life every few seconds.
const STEPS_BETWEEN_JOINS: u64 = 50;
/// WebSocket, TLS, TCP and IPv4 put about this many bytes round each message.
const HEADERS: u64 = 4 + 22 + 52;

static BYTES_RECEIVED: AtomicU64 = AtomicU64::new(0);

/// Goes round in a square, so that its snake lives a while.
async fn player(address: SocketAddr, pit: usize, token: u64) {
    let code = format!("PIT{}", &load::code_of(pit)[..3]);
    let mut caller = Caller::dial(address, &code, Hello::new(token, Profile::default())).await;
    let mut step = 0;
    loop {
        let message = caller.receive().await;
        let text = message.to_text().unwrap();
        BYTES_RECEIVED.fetch_add(text.len() as u64 + HEADERS, Ordering::Relaxed);
        if text.starts_with(r#"{"round""#)
            && let Ok(ToClient::Round { replay, .. }) = serde_json::from_str(text)
        {
            step = replay.result.steps;
        } else if text.starts_with(r#"{"pit_step""#) {
            STEPS_RECEIVED.fetch_add(1, Ordering::Relaxed);
            step += 1;
            let own_count = step + token;
            if own_count.is_multiple_of(STEPS_BETWEEN_TURNS) {
                let way = Direction::Up.turned((own_count / STEPS_BETWEEN_TURNS % 4) as _);
                caller.send(&ToServer::Turn { step: step + 3, way }).await;
            } else if own_count % STEPS_BETWEEN_JOINS == 1 {
                caller.send(&ToServer::NewLife).await;
            }
        }
    }
}

async fn fill(server: &Process, pits: usize, people: u8) -> JoinSet<()> {
    let mut players = JoinSet::new();
    for pit in 0..pits {
        for token in 0..people {
            players.spawn(player(server.address, pit, token.into()));
            sleep(Duration::from_millis(7)).await;
        }
    }
    sleep(Duration::from_secs(5)).await;
    BYTES_RECEIVED.store(0, Ordering::Relaxed);
    players
}

fn report_the_traffic(name: &str, players: usize) {
    let bytes = BYTES_RECEIVED.load(Ordering::Relaxed) as f64;
    let rate = bytes / 1000.0 / players as f64 / MEASURED.as_secs_f64();
    report(name, [rate, 5.0], "KB/s", "at most 1");
}

async fn compare() {
    let server = Process::real();
    let mut players = fill(&server, PITS, PIT_SEATS).await;
    let before = server.lateness();
    let (share, messages) = measure(&server).await;
    let late = percentile_99(&before, &server.lateness());
    report_the_traffic("Traffic to one of 64 people", PITS * usize::from(PIT_SEATS));
    players.shutdown().await;
    drop(server);

    let server = Process::bare("bare-pits");
    let mut players = fill(&server, PITS, PIT_SEATS).await;
    let (bare_share, bare_messages) = measure(&server).await;
    players.shutdown().await;

    println!("{PITS} full pits took {:.0} % of a core", 100.0 * share);
    let each = [share / messages, bare_share / bare_messages];
    let each = each.map(|time| time * 1e6 * f64::from(PIT_SEATS));
    report("  Processor time for a step, and the bare server's", each, "µs", "at most 1.5");
    report("  The 99th percentile of lateness is under", [late, 10.0], "ms", "at most 1");
}

async fn among_bots() {
    let server = Process::real();
    let mut players = fill(&server, 1, 1).await;
    measure(&server).await;
    report_the_traffic("Traffic to one person among 63 bots", 1);
    players.shutdown().await;
}

pub fn all() {
    load::allow_many_sockets();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(compare());
    runtime.block_on(among_bots());
}
