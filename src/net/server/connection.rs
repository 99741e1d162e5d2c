//! One client's task: it admits the client, and brings each of its messages to its room.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::{Message, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use governor::DefaultDirectRateLimiter;
use tokio::time::timeout;

use super::limits::Permit;
use super::line::Line;
use super::shared::Shared;
use crate::data::invitation::RoomCode;
use crate::net::protocol::{LARGEST_MESSAGE, Reason, ToClient, ToServer, encode};
use crate::net::room::Event;

/// The bytes that may wait for a client, besides those that the system holds.
const MOST_UNSENT: usize = 128 * 1024;
/// The whole state of a pit is one message, which must fit.
const MOST_UNSENT_IN_A_PIT: usize = 512 * 1024;
const HELLO_TIME: Duration = Duration::from_secs(15);
const GOODBYE_TIME: Duration = Duration::from_millis(200);
/// Each this many bytes count as one more message in the rate limit, since a maze is slow to parse.
const BYTES_PER_MESSAGE: usize = 256;
/// Coming back counts as this many more, since it is answered with a snapshot.
const COST_OF_COMING_BACK: usize = 10;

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
        .write_buffer_size(0)
        .max_write_buffer_size(if code.is_a_pit() { MOST_UNSENT_IN_A_PIT } else { MOST_UNSENT });
    // A page cannot read why a handshake failed, so even a refusal is said over the socket.
    upgrade.on_upgrade(async move |socket| {
        let _permit = peer.permit;
        let line = Line::new(socket);
        let mut stopping = shared.is_stopping.subscribe();
        let outcome = tokio::select! {
            outcome = serve_client(&line, &shared, code, address) => outcome,
            _ = stopping.wait_for(|is_stopping| *is_stopping) => Err(Reason::Stopping),
        };
        if let Err(reason) = outcome {
            shared.metrics.note_a_closing(reason);
            line.send(encode(&ToClient::Closed(reason)).into());
        }
        _ = timeout(GOODBYE_TIME, line.close()).await;
    })
}

/// Admits a client, waits for its hello, and keeps it in its room until the connection ends.
async fn serve_client(
    line: &Line,
    shared: &Shared,
    code: RoomCode,
    address: IpAddr,
) -> Result<(), Reason> {
    let _permit = shared.addresses.players.take(address).ok_or(Reason::TooMany)?;
    if !shared.addresses.may_join(address) {
        return Err(Reason::TooMany);
    }
    let _place = shared.places.try_acquire().map_err(|_| Reason::ServerFull)?;
    let limiter = shared.config.limits.message_limiter();
    // A page that froze before its hello is given no reason, so that it dials again when it wakes.
    let Some(message) = timeout(HELLO_TIME, receive(line, &limiter)).await.unwrap_or(Ok(None))?
    else {
        return Ok(());
    };
    let ToServer::Hello(hello) = message else { return Err(Reason::Nonsense) };
    if code == RoomCode::pit_entrance() {
        let pit = shared.choose_a_pit().await?;
        line.send(encode(&ToClient::Elsewhere(pit.to_string())).into());
        return Ok(());
    }
    let connection = crate::base::fresh_number();
    let room = loop {
        let room = shared.find_or_open_a_room(&code, hello.must_exist, address)?;
        // A room may close between being found and being entered.
        if room.enter(connection, line, &hello).await {
            break room;
        }
    };
    let outcome = loop {
        match receive(line, &limiter).await {
            Ok(Some(message)) => room.handle_event(Event::Message { connection, message }).await,
            end => break end.map(drop),
        }
    };
    room.handle_event(Event::Disconnected(connection)).await;
    outcome
}

/// The client's next message, or `None` once it has gone.
async fn receive(
    line: &Line,
    limiter: &DefaultDirectRateLimiter,
) -> Result<Option<ToServer>, Reason> {
    let pay = |extra: usize| match limiter.check_n(NonZeroU32::MIN.saturating_add(extra as u32)) {
        Ok(Ok(())) => Ok(()),
        _ => Err(Reason::TooFast),
    };
    loop {
        match line.receive().await {
            Some(Ok(Message::Text(text))) => {
                pay(text.len() / BYTES_PER_MESSAGE)?;
                let message = ToServer::decode(&text)?;
                if message == ToServer::Away(false) {
                    pay(COST_OF_COMING_BACK)?;
                }
                return Ok(Some(message));
            }
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => pay(0)?,
            Some(Ok(Message::Close(_))) | None => return Ok(None),
            Some(Err(error)) if is_a_broken_line(&error) => return Ok(None),
            Some(Ok(Message::Binary(_)) | Err(_)) => return Err(Reason::Nonsense),
        }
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
