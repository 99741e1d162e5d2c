//! The desktop's WebSocket, on a thread of its own.

use std::io::ErrorKind;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::client::{Dial, Failure, Socket};
use super::local_network;

struct ThreadedSocket {
    outgoing: UnboundedSender<String>,
    incoming: Mutex<Receiver<String>>,
    failure: Arc<OnceLock<Failure>>,
}

impl Socket for ThreadedSocket {
    fn send(&self, text: String) {
        _ = self.outgoing.send(text);
    }

    fn receive(&self) -> Option<String> {
        self.incoming.lock().ok()?.try_recv().ok()
    }

    fn failure(&self) -> Option<Failure> {
        self.failure.get().copied()
    }
}

/// `wake` is called when a message arrives or the socket closes, since the game may be asleep.
pub fn dial(wake: impl Fn() + Clone + Send + Sync + 'static) -> Dial {
    Arc::new(move |address| {
        let (outgoing, unsent) = unbounded_channel();
        let (received, incoming) = channel();
        let address = address.to_owned();
        let wake = wake.clone();
        let failure = Arc::new(OnceLock::new());
        let socket =
            ThreadedSocket { outgoing, incoming: Mutex::new(incoming), failure: failure.clone() };
        std::thread::spawn(move || {
            let on_message = |text| {
                _ = received.send(text);
                wake();
            };
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let relaying = relay(&address, unsent, on_message);
            let cause = runtime.map_or(Failure::NoAnswer, |runtime| runtime.block_on(relaying));
            _ = failure.set(cause);
            wake();
        });
        Box::new(socket)
    })
}

/// Carries messages both ways, until either end has gone.
async fn relay(
    address: &str,
    mut unsent: UnboundedReceiver<String>,
    on_message: impl Fn(String),
) -> Failure {
    if !has_a_known_name(address).await {
        let is_offline = local_network::addresses().is_empty();
        return if is_offline { Failure::Offline } else { Failure::UnknownName };
    }
    let config = WebSocketConfig::default().max_message_size(Some(1 << 20));
    let opening = connect_async_with_config(address, Some(config), true);
    let mut socket = match timeout(Duration::from_secs(20), opening).await {
        Ok(Ok((socket, _))) => socket,
        Ok(Err(error)) => return cause_of(&error),
        Err(_) => return Failure::NoAnswer,
    };
    loop {
        tokio::select! {
            text = unsent.recv() => {
                let Some(text) = text else {
                    _ = socket.close(None).await;
                    return Failure::Dropped;
                };
                // After a failed send, the server's last message may still be there to read.
                _ = socket.send(Message::text(text)).await;
            }
            message = socket.next() => match message {
                Some(Ok(Message::Text(text))) => on_message(text.to_string()),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return Failure::Dropped,
            },
        }
    }
}

/// Whether the host in `address` can be looked up. A failed connection does not say so itself.
async fn has_a_known_name(address: &str) -> bool {
    let Ok(uri) = address.parse::<http::Uri>() else { return false };
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    tokio::net::lookup_host((host, 0)).await.is_ok()
}

/// Why a socket did not open.
fn cause_of(error: &Error) -> Failure {
    match error {
        Error::Http(response) if response.status() == 429 => Failure::TooMany,
        Error::Tls(_) => Failure::Certificate,
        Error::Io(error) => match error.kind() {
            // This is how `rustls` reports a handshake that failed.
            ErrorKind::InvalidData => Failure::Certificate,
            ErrorKind::NetworkDown | ErrorKind::NetworkUnreachable => Failure::Offline,
            _ => Failure::NoAnswer,
        },
        _ => Failure::NoRooms,
    }
}
