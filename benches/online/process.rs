//! A server in a process of its own, and what it costs. This needs Linux.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::load::STEPS_RECEIVED;

pub const MEASURED: Duration = Duration::from_secs(20);
const FLAGS: &str = "serve --port 0 --threads 1 --max-players-per-address 10000 \
    --max-sockets-per-address 10000 --max-rooms-per-address 1000 --joins-per-minute 1000000";

pub struct Process {
    child: Child,
    pub address: SocketAddr,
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

    pub fn real() -> Self {
        Self::start(Command::new(env!("CARGO_BIN_EXE_blocksnake")).args(FLAGS.split_whitespace()))
    }

    pub fn bare(kind: &str) -> Self {
        Self::start(Command::new(std::env::current_exe().unwrap()).arg(kind))
    }

    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).unwrap()
    }

    /// In the program and in the kernel. Linux counts it in hundredths of a second.
    fn processor_seconds(&self) -> f64 {
        let stat = self.read("stat");
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
    }

    pub fn kilobytes(&self) -> f64 {
        let status = self.read("status");
        let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
        line.trim_end_matches("kB").trim().parse().unwrap()
    }

    /// For each bound in milliseconds, the steps so far that were no later than that.
    pub fn lateness(&self) -> Vec<(f64, u64)> {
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
pub fn percentile_99(before: &[(f64, u64)], after: &[(f64, u64)]) -> f64 {
    let counts: Vec<_> =
        before.iter().zip(after).map(|(old, new)| (new.0, new.1 - old.1)).collect();
    let (_, all) = counts[counts.len() - 1];
    counts.iter().find(|(_, count)| count * 100 >= all * 99).unwrap().0
}

/// The share of a core that the server takes, and the steps' messages that it sends in a second.
pub async fn measure(server: &Process) -> (f64, f64) {
    let began = Instant::now();
    let seconds = server.processor_seconds();
    STEPS_RECEIVED.store(0, Ordering::Relaxed);
    sleep(MEASURED).await;
    let time = began.elapsed().as_secs_f64();
    let messages = STEPS_RECEIVED.load(Ordering::Relaxed) as f64;
    ((server.processor_seconds() - seconds) / time, messages / time)
}
