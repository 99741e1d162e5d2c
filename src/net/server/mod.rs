//! The server: one process that serves the web build, and rooms over WebSockets.

mod connection;
mod limits;
mod line;
mod metrics;
mod open_room;
mod shared;
mod site;

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
pub use limits::Limits;
use limits::Permit;
pub use shared::Config;
use shared::Shared;
pub use site::find_the_site;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::time::sleep;
use tokio_io_timeout::TimeoutWriter;

use super::protocol::Reason;

/// The time allowed for a request's head to arrive, and between two requests.
const REQUEST_TIME: Duration = Duration::from_secs(10);
/// How long a server that is stopping waits for its last messages to be sent.
const SHUTDOWN_TIME: Duration = Duration::from_millis(300);
const TOO_MANY: &[u8] =
    b"HTTP/1.1 429 Too Many Requests\r\naccess-control-allow-origin: *\r\ncontent-length: 0\r\n\r\n";
const BETWEEN_SWEEPS: Duration = Duration::from_mins(1);

/// A server on threads of its own. Dropping it tells the players that it is stopping, and stops it.
pub struct Server {
    pub address: SocketAddr,
    shared: Arc<Shared>,
    runtime: Option<Runtime>,
}

impl Server {
    pub fn start(address: SocketAddr, config: Config) -> io::Result<Self> {
        let mut builder = tokio::runtime::Builder::new_multi_thread();
        if let Some(threads) = config.threads {
            builder.worker_threads(threads);
        }
        let runtime = builder.enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind(address))?;
        let address = listener.local_addr()?;
        let shared = Arc::new(Shared::new(config));
        runtime.spawn(accept(listener, shared.clone()));
        runtime.spawn(sweep(shared.clone()));
        Ok(Self { address, shared, runtime: Some(runtime) })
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

async fn sweep(shared: Arc<Shared>) {
    loop {
        sleep(BETWEEN_SWEEPS).await;
        shared.addresses.forget_the_idle();
    }
}

async fn accept(listener: TcpListener, shared: Arc<Shared>) {
    let routes = Router::new()
        // A page on another site reads this, to learn why its socket did not open.
        .route("/healthz", get(([(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")], "ok\n")))
        .route("/metrics", get(show_the_metrics))
        // This tells the page that its rooms are on its own site.
        .route("/server.txt", get(([(header::CACHE_CONTROL, "no-cache")], ".\n")))
        .route("/room/{code}", get(connection::upgrade))
        .with_state(shared.clone())
        .fallback_service(site::routes(shared.config.site.clone()));
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => serve_connection(stream, peer.ip(), routes.clone(), &shared),
            Err(error) => {
                if shared.metrics.may_warn_of("accept") {
                    tracing::warn!(%error, "cannot accept a connection");
                }
                // Most likely there are no descriptors left, until some connection ends.
                sleep(Duration::from_millis(50)).await;
            }
        }
    }
}

fn serve_connection(stream: TcpStream, peer: IpAddr, routes: Router, shared: &Shared) {
    // A proxy makes every connection, and limits them itself.
    let permit = if shared.config.is_a_proxy(peer) {
        Some(Permit::default())
    } else {
        shared.addresses.sockets.take(peer)
    };
    let Some(permit) = permit else {
        shared.metrics.note_a_closing(Reason::TooMany);
        if let Ok(mut stream) = stream.into_std() {
            _ = stream.write(TOO_MANY);
        }
        return;
    };
    _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(shared.config.limits.stalled));

    let routes = TowerToHyperService::new(routes);
    let peer = connection::Peer { address: peer, permit: Arc::new(permit) };
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer.clone());
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIME).max_buf_size(16 * 1024);
    tokio::spawn(http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades());
}

/// The metrics are for the host, so a request that a proxy has passed on does not get them.
async fn show_the_metrics(State(shared): State<Arc<Shared>>, headers: HeaderMap) -> Response {
    if ["x-real-ip", "x-forwarded-for", "forwarded"].iter().any(|&name| headers.contains_key(name))
    {
        return StatusCode::NOT_FOUND.into_response();
    }
    let page = shared.metrics.encode(shared.rooms(), shared.players());
    ([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], page).into_response()
}
