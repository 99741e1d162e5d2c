//! One client's socket. It does all the waiting, so that a room never waits for anyone.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use governor::DefaultDirectRateLimiter;
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::limits::Permit;
use super::rooms;
use super::shared::{Delivery, Shared};
use crate::data::invitation::RoomCode;
use crate::net::protocol::{LARGEST_MESSAGE, Reason, ToClient, ToServer, encode};
use crate::net::room::{ConnectionId, Event};

/// The size of a client's outbox: several seconds of steps. A client further behind is dropped.
const MOST_UNSENT: usize = 256;
const HELLO_TIME: Duration = Duration::from_secs(15);
const GOODBYE_TIME: Duration = Duration::from_millis(200);
/// Each this many bytes count as one more message in the rate limit, since a maze is slow to parse.
const BYTES_PER_MESSAGE: usize = 256;

/// The other end of a TCP connection, which may be a proxy.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    /// The clones of a `Peer` share one permit.
    pub permit: Arc<Permit>,
}

pub async fn upgrade(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    // A proxy chooses a server by the path, so a code has no second spelling with hyphens.
    let Some(code) = code.parse::<RoomCode>().ok().filter(|_| code.len() == RoomCode::LENGTH)
    else {
        return (StatusCode::BAD_REQUEST, "A room's code is six letters.\n").into_response();
    };
    let claimed = headers.get("x-real-ip").and_then(|value| value.to_str().ok()?.parse().ok());
    let address =
        claimed.filter(|_| shared.config.is_a_proxy(peer.address)).unwrap_or(peer.address);
    let upgrade = upgrade
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
        .read_buffer_size(512)
        .write_buffer_size(0);
    // A page cannot read why a handshake failed, so even a refusal is said over the socket.
    upgrade.on_upgrade(async move |socket| {
        let _permit = peer.permit;
        let mut line = Line { socket, limiter: shared.config.limits.message_limiter() };
        let mut stopping = shared.is_stopping.subscribe();
        let outcome = tokio::select! {
            outcome = serve_client(&mut line, &shared, code, address) => outcome,
            _ = stopping.wait_for(|is_stopping| *is_stopping) => Err(Reason::Stopping),
        };
        if let Err(reason) = outcome {
            shared.metrics.note_a_closing(reason);
            line.send(encode(&ToClient::Closed(reason)).into()).await;
        }
        _ = timeout(GOODBYE_TIME, line.close()).await;
    })
}

/// Admits a client, waits for its hello, and keeps it in its room until the connection ends.
async fn serve_client(
    line: &mut Line,
    shared: &Arc<Shared>,
    code: RoomCode,
    address: IpAddr,
) -> Result<(), Reason> {
    let _permit = shared.addresses.players.take(address).ok_or(Reason::TooMany)?;
    if !shared.addresses.may_join(address) {
        return Err(Reason::TooMany);
    }
    let _place = shared.places.try_acquire().map_err(|_| Reason::ServerFull)?;
    // A page that froze before its hello is given no reason, so that it dials again when it wakes.
    let Some(message) = timeout(HELLO_TIME, line.receive()).await.unwrap_or(Ok(None))? else {
        return Ok(());
    };
    let ToServer::Hello(hello) = message else { return Err(Reason::Nonsense) };
    let connection = crate::base::fresh_number();
    let (outbox, unsent) = mpsc::channel(MOST_UNSENT);
    let room = rooms::enter(shared, code, hello, connection, outbox)?;
    let outcome = relay(line, connection, &room, unsent).await;
    _ = room.send(Delivery { event: Event::Disconnected(connection), outbox: None }).await;
    outcome
}

/// Carries messages both ways, until either side ends the connection.
async fn relay(
    line: &mut Line,
    connection: ConnectionId,
    room: &mpsc::Sender<Delivery>,
    mut unsent: mpsc::Receiver<Utf8Bytes>,
) -> Result<(), Reason> {
    loop {
        tokio::select! {
            text = unsent.recv() => {
                let Some(text) = text else { return Ok(()) };
                if !line.send(text).await {
                    return Ok(());
                }
            }
            message = line.receive() => {
                let Some(message) = message? else { return Ok(()) };
                let event = Event::Message { connection, message };
                _ = room.send(Delivery { event, outbox: None }).await;
            }
        }
    }
}

struct Line {
    socket: WebSocket,
    limiter: DefaultDirectRateLimiter,
}

impl Line {
    /// The client's next message, or `None` once it has gone.
    async fn receive(&mut self) -> Result<Option<ToServer>, Reason> {
        loop {
            let text = match self.socket.recv().await {
                Some(Ok(Message::Text(text))) => Some(text),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => None,
                Some(Ok(Message::Close(_))) | None => return Ok(None),
                Some(Err(error)) if is_a_broken_line(&error) => return Ok(None),
                Some(Ok(Message::Binary(_)) | Err(_)) => return Err(Reason::Nonsense),
            };
            let extra_cost = text.as_ref().map_or(0, |text| text.len() / BYTES_PER_MESSAGE);
            let cost = NonZeroU32::MIN.saturating_add(extra_cost as u32);
            if !matches!(self.limiter.check_n(cost), Ok(Ok(()))) {
                return Err(Reason::TooFast);
            }
            if let Some(text) = text {
                return ToServer::decode(&text).map(Some);
            }
        }
    }

    /// Returns whether it was sent.
    async fn send(&mut self, text: Utf8Bytes) -> bool {
        self.socket.send(Message::Text(text)).await.is_ok()
    }

    /// Reads on to the end, since closing with something unread would lose the last message sent.
    async fn close(&mut self) {
        _ = self.socket.send(Message::Close(None)).await;
        while let Some(Ok(_)) = self.socket.recv().await {}
    }
}

/// Whether the client has only vanished, as phones do, and sent nothing wrong.
fn is_a_broken_line(error: &axum::Error) -> bool {
    use tungstenite::error::{Error, ProtocolError};

    matches!(
        std::error::Error::source(error).and_then(|cause| cause.downcast_ref()),
        Some(Error::Io(_) | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake))
    )
}
