//! One client's socket. It does all the waiting, so that a room never waits for anyone.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::limits::{Permit, Use};
use super::rooms::{self, Delivery};
use super::{Limits, Shared};
use crate::data::invitation::RoomCode;
use crate::net::protocol::{LARGEST_MESSAGE, Reason, ToClient, ToServer, encode};
use crate::net::room::{ConnectionId, Event};

/// The size of a client's outbox: several seconds of steps. A client further behind is dropped.
const MOST_UNSENT: usize = 256;
const HELLO_TIME: Duration = Duration::from_secs(5);
const SENDING_TIME: Duration = Duration::from_secs(5);
/// Each this many bytes count as one more message in the rate limit, since a maze is slow to parse.
const BYTES_PER_MESSAGE: usize = 256;

pub async fn upgrade(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    Extension((peer, socket_permit)): Extension<(IpAddr, Arc<Permit>)>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Ok(code) = code.parse::<RoomCode>() else {
        return (StatusCode::BAD_REQUEST, "A room's code is six letters.\n").into_response();
    };
    let claimed = headers.get("x-real-ip").and_then(|value| value.to_str().ok()?.parse().ok());
    let address = if shared.config.is_behind_a_proxy { claimed.unwrap_or(peer) } else { peer };
    let upgrade = upgrade
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
        .read_buffer_size(512)
        .write_buffer_size(0);
    // A page cannot read why a handshake failed, so even a refusal is said over the socket.
    upgrade.on_upgrade(async move |mut socket| {
        let _permit = socket_permit;
        let mut stopping = shared.is_stopping.subscribe();
        let outcome = tokio::select! {
            outcome = serve_client(&mut socket, &shared, code, address) => outcome,
            _ = stopping.wait_for(|is_stopping| *is_stopping) => Err(Reason::Stopping),
        };
        if let Err(reason) = outcome {
            send(&mut socket, encode(&ToClient::Closed(reason)).into()).await;
        }
        // Closing with something unread would reset the connection, and lose that last message.
        _ = timeout(Duration::from_millis(200), async {
            _ = socket.send(Message::Close(None)).await;
            while let Some(Ok(_)) = socket.recv().await {}
        })
        .await;
    })
}

/// Admits a client, waits for its hello, and keeps it in its room until the connection ends.
async fn serve_client(
    socket: &mut WebSocket,
    shared: &Arc<Shared>,
    code: RoomCode,
    address: IpAddr,
) -> Result<(), Reason> {
    let limits = &shared.config.limits;
    let mut refilled_at = Instant::now();
    let _permit = shared
        .addresses
        .admit(address, Use::Player, limits.players_per_address)
        .ok_or(Reason::TooMany)?;
    if !shared.addresses.may_join(address, limits.joins) {
        return Err(Reason::TooMany);
    }
    let hello = timeout(HELLO_TIME, receive(socket, limits, &mut refilled_at))
        .await
        .map_err(|_| Reason::Idle)??;
    let Some(ToServer::Hello { token, profile, .. }) = hello else { return Err(Reason::Nonsense) };
    let connection = crate::base::fresh_number();
    let (outbox, unsent) = mpsc::channel(MOST_UNSENT);
    let event = Event::Joined { connection, token, profile };
    let room = rooms::enter(shared, code, Delivery { event, outbox: Some((connection, outbox)) })?;
    let outcome = relay(socket, connection, &room, unsent, limits, &mut refilled_at).await;
    _ = room.send(Delivery { event: Event::Disconnected(connection), outbox: None }).await;
    outcome
}

/// Carries messages both ways, until either side ends the connection.
async fn relay(
    socket: &mut WebSocket,
    connection: ConnectionId,
    room: &mpsc::Sender<Delivery>,
    mut unsent: mpsc::Receiver<Utf8Bytes>,
    limits: &Limits,
    refilled_at: &mut Instant,
) -> Result<(), Reason> {
    loop {
        tokio::select! {
            text = unsent.recv() => {
                let Some(text) = text else { return Ok(()) };
                if !send(socket, text).await {
                    return Ok(());
                }
            }
            message = receive(socket, limits, refilled_at) => {
                let Some(message) = message? else { return Ok(()) };
                let event = Event::Message { connection, message };
                _ = room.send(Delivery { event, outbox: None }).await;
            }
        }
    }
}

/// The client's next message, or `None` once it has gone.
async fn receive(
    socket: &mut WebSocket,
    limits: &Limits,
    refilled_at: &mut Instant,
) -> Result<Option<ToServer>, Reason> {
    loop {
        let text = match socket.recv().await {
            Some(Ok(Message::Text(text))) => Some(text),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => None,
            Some(Ok(Message::Close(_))) | None => return Ok(None),
            Some(Ok(Message::Binary(_)) | Err(_)) => return Err(Reason::Nonsense),
        };
        let cost = 1 + text.as_ref().map_or(0, |text| text.len() / BYTES_PER_MESSAGE);
        if !limits.messages.allows(cost as u32, refilled_at) {
            return Err(Reason::TooFast);
        }
        if let Some(text) = text {
            return ToServer::decode(&text).map(Some);
        }
    }
}

async fn send(socket: &mut WebSocket, text: Utf8Bytes) -> bool {
    matches!(timeout(SENDING_TIME, socket.send(Message::Text(text))).await, Ok(Ok(())))
}
