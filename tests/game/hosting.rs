//! The shipped configuration, with a real nginx and two servers.

use crate::support::raw::{self, Raw, Running};
use blocksnake::internals::protocol::{ToClient, ToServer};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;
use tokio_tungstenite::tungstenite::{Connector, client_tls_with_config};

#[test]
#[ignore = "needs nginx and openssl"]
fn killing_one_server_leaves_the_others_rooms_playing() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path().display().to_string();
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out certificate.pem -subj /CN=localhost -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
    assert!(
        Command::new("openssl")
            .args(request.split(' '))
            .current_dir(&here)
            .output()
            .unwrap()
            .status
            .success()
    );
    let ((doomed, one), (_survivor, other)) =
        (raw::serve("--behind-proxy"), raw::serve("--behind-proxy"));
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let site = include_str!("../../deploy/nginx.conf")
        .replace("127.0.0.1:8081", &one.to_string())
        .replace("127.0.0.1:8082", &other.to_string())
        .replace("listen 443", &format!("listen {address}"))
        .replace("/etc/ssl/blocksnake", &here);
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {here};"))
        .concat();
    std::fs::write(folder.path().join("nginx.conf"), format!("daemon off; master_process off; pid {here}/pid; events {{}} http {{ access_log off; {temporary}\n{site} }}")).unwrap();
    let _nginx = Running(
        Command::new("nginx").args(["-p", &here, "-c", "nginx.conf", "-e", "log"]).spawn().unwrap(),
    );
    assert!((0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        TcpStream::connect(address).is_ok()
    }));

    let mut roots = rustls::RootCertStore::empty();
    roots
        .add(CertificateDer::from_pem_file(folder.path().join("certificate.pem")).unwrap())
        .unwrap();
    #[expect(deprecated, reason = "the game's own provider, which needs no CMake to build")]
    let tls = Arc::new(
        rustls::ClientConfig::builder_with_provider(
            rustls::crypto::ring::default_provider().into(),
        )
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots)
        .with_no_client_auth(),
    );
    let dial = |code: &str| {
        let url = format!("wss://localhost:{}/room/{code}", address.port());
        let connector = Connector::Rustls(tls.clone());
        let opened = client_tls_with_config(url, raw::connect(address), None, Some(connector));
        opened.map(|(socket, _)| Raw(socket)).map_err(|error| error.to_string())
    };
    let join = |code: &str, token| dial(code).unwrap().greeting(token);
    let mut rooms = Vec::from_iter(('A'..='X').map(|letter| {
        let code = format!("ROOMS{letter}");
        let mut first = join(&code, 1);
        first.play_for_ever();
        join(&code, 2).lobby(|lobby| lobby.players.len() == 2);
        first
    }));
    // The entrance and the pit that it names may be on different servers.
    let pit = join("THEPIT", 1).until(|message| match message {
        ToClient::Elsewhere(code) => Some(code),
        _ => None,
    });
    let mut friends = [1, 2].map(|token| {
        let mut friend = join(&pit, token);
        let people = friend.until(|message| match message {
            ToClient::Round { seats, .. } => Some(seats.iter().filter(|seat| seat.id != 0).count()),
            _ => None,
        });
        assert_eq!(people as u64, token);
        friend
    });
    for friend in &mut friends {
        friend.say(&ToServer::Leave);
    }

    drop(doomed);
    let plays_on = |room: &mut Raw| {
        room.say(&ToServer::Ping(7));
        let mut messages = std::iter::from_fn(|| room.0.read().ok());
        ["pong", "step"].iter().all(|word| messages.any(|it| it.to_string().contains(word)))
    };
    let playing = rooms.iter_mut().map(plays_on).filter(|it| *it).count();
    assert!(0 < playing && playing < rooms.len(), "{playing}");
    // A room that was lost waits for its own server, so that no code ever has two rooms.
    let reopened = ('A'..='X').filter(|letter| dial(&format!("ROOMS{letter}")).is_ok());
    assert_eq!(reopened.count(), playing);
}
