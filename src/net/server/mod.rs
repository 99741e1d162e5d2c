//! The server: one process that serves the web build, and rooms over WebSockets.

use std::collections::HashMap;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::get;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use limits::{Addresses, Use};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::{mpsc, watch};

use crate::data::invitation::RoomCode;

mod connection;
mod limits;
mod rooms;
mod site;

pub use limits::{Limits, Rate};
pub use site::find_the_site;

/// The time allowed for a request's head to arrive, and between two requests.
const REQUEST_TIME: Duration = Duration::from_secs(10);
/// How long a server that is stopping waits for its last messages to be sent.
const SHUTDOWN_TIME: Duration = Duration::from_millis(300);

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub site: Option<PathBuf>,
    /// Whether to believe `X-Real-IP`.
    pub is_behind_a_proxy: bool,
    /// The number of worker threads. `None` means one for each core.
    pub threads: Option<usize>,
    pub limits: Limits,
}

/// A server on threads of its own. Dropping it tells the players that it is stopping, and stops it.
pub struct Server {
    pub address: SocketAddr,
    shared: Arc<Shared>,
    runtime: Option<Runtime>,
}

struct Shared {
    config: Config,
    rooms: Mutex<HashMap<RoomCode, mpsc::Sender<rooms::Delivery>>>,
    addresses: Addresses,
    is_stopping: watch::Sender<bool>,
    /// Steps, by how many milliseconds late they were. The last counts all that were later.
    lateness: [AtomicU64; 51],
}

impl Shared {
    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomCode, mpsc::Sender<rooms::Delivery>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Server {
    pub fn start(address: SocketAddr, config: Config) -> io::Result<Self> {
        let mut builder = tokio::runtime::Builder::new_multi_thread();
        if let Some(threads) = config.threads {
            builder.worker_threads(threads);
        }
        let runtime = builder.enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind(address))?;
        let shared = Arc::new(Shared {
            config,
            rooms: Mutex::default(),
            addresses: Addresses::default(),
            is_stopping: watch::Sender::new(false),
            lateness: [const { AtomicU64::new(0) }; _],
        });
        let address = listener.local_addr()?;
        runtime.spawn(accept(listener, shared.clone()));
        Ok(Self { address, shared, runtime: Some(runtime) })
    }

    pub fn rooms(&self) -> usize {
        self.shared.rooms().len()
    }

    /// How many steps were 0, 1, 2 … milliseconds late, since the last call.
    pub fn take_lateness(&self) -> Vec<u64> {
        self.shared.lateness.iter().map(|count| count.swap(0, Ordering::Relaxed)).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.shared.is_stopping.send_replace(true);
        let began = Instant::now();
        while self.shared.is_stopping.receiver_count() > 0 && began.elapsed() < SHUTDOWN_TIME {
            std::thread::sleep(Duration::from_millis(5));
        }
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

async fn accept(listener: TcpListener, shared: Arc<Shared>) {
    let routes = Router::new()
        .route("/healthz", get("ok\n"))
        .route("/room/{code}", get(connection::upgrade))
        .with_state(shared.clone())
        .fallback_service(site::routes(shared.config.site.clone()));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely there are no descriptors left, until some connection ends.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        // A proxy makes every connection, and limits them itself.
        let most = if shared.config.is_behind_a_proxy {
            usize::MAX
        } else {
            shared.config.limits.sockets_per_address
        };
        let Some(permit) = shared.addresses.admit(peer.ip(), Use::Socket, most) else {
            if let Ok(mut stream) = stream.into_std() {
                _ = stream.write(b"HTTP/1.1 429 Too Many Requests\r\ncontent-length: 0\r\n\r\n");
            }
            continue;
        };
        _ = stream.set_nodelay(true);
        let routes = TowerToHyperService::new(routes.clone());
        let peer = (peer.ip(), Arc::new(permit));
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(peer.clone());
            routes.call(request)
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIME).max_buf_size(16 * 1024);
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    }
}
