//! `blocksnake serve` as its host sees it: the site, the flags, the log and the metrics.
#![cfg(unix)]

use std::io::{Read, Write};
use std::process::Command;
use std::time::Duration;

use blocksnake::internals::protocol::Reason;
use rustix::process::{Pid, Signal, kill_process};

use crate::support::raw::{self, Raw, Running, get};
use crate::support::run;

const GZIP: &str = "accept-encoding: gzip\r\n";

/// Stops the server as a service manager does, and returns its log.
fn stop(mut server: Running) -> String {
    kill_process(Pid::from_child(&server.0), Signal::TERM).unwrap();
    let mut log = String::new();
    server.0.stderr.take().unwrap().read_to_string(&mut log).unwrap();
    assert!(server.0.wait().unwrap().success());
    log
}

#[test]
fn it_serves_the_site_compressed_and_nothing_outside_it() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    let secret = folder.path().join("secret.txt");
    std::fs::create_dir(&site).unwrap();
    std::fs::write(site.join("index.html"), "snake ".repeat(100)).unwrap();
    std::fs::write(site.join("only.wasm.gz"), "packed").unwrap();
    std::fs::write(&secret, "hidden").unwrap();
    std::os::unix::fs::symlink(&secret, site.join("link.txt")).unwrap();
    let (server, address) = raw::serve(&format!("--site {}", site.display()));
    assert!(address.ip().is_loopback() && get(address, "/healthz", "").starts_with("HTTP/1.1 200"));

    let page = get(address, "/?room=ABCDEF", GZIP);
    for header in ["content-encoding: gzip", "vary: accept-encoding", "cache-control: no-cache"] {
        assert!(page.contains(header), "{header}");
    }
    assert!(get(address, "/", "accept-encoding: gzip;q=0\r\n").ends_with("snake "));
    assert!(get(address, "/only.wasm", GZIP).ends_with("packed"));
    assert!(get(address, "/server.txt", "").ends_with("\r\n.\n"));
    std::fs::write(site.join("index.html"), "another release").unwrap();
    assert!(get(address, "/", GZIP).len() != page.len());

    let long = format!("/{}", "a".repeat(300));
    for path in [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2fsecret.txt",
        "/link.txt",
        "/l%69nk.txt",
        &long,
    ] {
        assert!(get(address, path, GZIP).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert_eq!(run(&format!("serve --port {}", address.port()), "").code, 1);
    stop(server);
    assert_eq!(run("serve --site nowhere", "").code, 2);
    assert_eq!(run("serve --max-rooms 0", "").code, 2);
}

#[test]
fn a_download_that_is_never_read_is_dropped() {
    let site = tempfile::tempdir().unwrap();
    std::fs::File::create(site.path().join("large.bin")).unwrap().set_len(1 << 30).unwrap();
    let limits = "--max-sockets-per-address 1 --stalled-after 1";
    let (_server, address) = raw::serve(&format!("--site {} {limits}", site.path().display()));
    let mut stalled = raw::connect(address);
    write!(stalled, "GET /large.bin HTTP/1.1\r\nhost: x\r\n\r\n").unwrap();
    let is_freed = (0..300).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        get(address, "/healthz", "").starts_with("HTTP/1.1 200")
    });
    assert!(is_freed);
}

#[test]
fn the_log_and_the_metrics_count_what_happens_and_name_nobody() {
    let (server, address) = raw::serve("--max-people 1 --behind-proxy");
    let mut first = Raw::dial(address, "SECRET", Some("198.51.100.7")).greeting(424_242);
    first.play_for_ever();
    first.step();
    assert_eq!(Raw::dial(address, "SECRET", None).greeting(2).closed(), Reason::RoomFull);
    drop(Raw::dial(address, "SECRET", None));
    let metrics = get(address, "/metrics", "");
    for line in [
        "blocksnake_rooms 1\n",
        "blocksnake_players ",
        "blocksnake_refusals_total{reason=\"room-full\"} 1\n",
        "blocksnake_refusals_total{reason=\"nonsense\"} 0\n",
        "blocksnake_step_lateness_seconds_count ",
    ] {
        assert!(metrics.contains(line), "{line:?} is not in {metrics}");
    }
    assert!(!metrics.contains("lateness_seconds_count 0"));
    assert!(get(address, "/metrics", "x-real-ip: 198.51.100.7\r\n").starts_with("HTTP/1.1 404"));

    let log = stop(server);
    assert!(log.contains("a room opened") && log.contains("room-full"), "{log}");
    for private in ["SECRET", "424242", "198.51", "127.0.0.1", "nonsense"] {
        assert!(!log.contains(private), "{log}");
    }
}

#[test]
fn an_address_is_believed_only_from_a_proxy() {
    for (flags, is_believed) in [
        ("", false),
        ("--proxy 10.0.0.0/8", false),
        ("--behind-proxy", true),
        ("--proxy 127.0.0.1", true),
    ] {
        let (_server, address) = raw::serve(&format!("--max-players-per-address 1 {flags}"));
        let mut first = Raw::dial(address, "ABCDEF", Some("198.51.100.1")).greeting(1);
        first.lobby(|_| true);
        let mut second = Raw::dial(address, "ABCDEF", Some("198.51.100.2")).greeting(2);
        if is_believed {
            second.lobby(|lobby| lobby.players.len() == 2);
        } else {
            assert_eq!(second.closed(), Reason::TooMany, "{flags}");
        }
    }
}

#[test]
fn it_raises_its_limit_on_files_and_says_when_that_is_reached() {
    let mut command = Command::new("sh");
    command.args(["-c", "ulimit -S -n 40; ulimit -H -n 80; exec \"$0\" serve --port 0"]);
    command.arg(env!("CARGO_BIN_EXE_blocksnake"));
    let (server, address) = raw::start(command);
    let mut players = Vec::new();
    for token in 0..48 {
        players.push(Raw::dial(address, "ABCDEF", None).greeting(token));
        players.last_mut().unwrap().lobby(|_| true);
    }
    assert_eq!(Raw::dial(address, "GHJKLM", None).greeting(1).closed(), Reason::ServerFull);
    let log = stop(server);
    assert!(log.contains("open files") && log.contains("server-full"), "{log}");
}
