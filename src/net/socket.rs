//! The desktop's WebSocket, on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::client::{Dial, Socket};

struct ThreadedSocket {
    outgoing: UnboundedSender<String>,
    incoming: Mutex<Receiver<String>>,
    is_closed: Arc<AtomicBool>,
}

impl Socket for ThreadedSocket {
    fn send(&self, text: String) {
        _ = self.outgoing.send(text);
    }

    fn receive(&self) -> Option<String> {
        self.incoming.lock().ok()?.try_recv().ok()
    }

    fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::Acquire)
    }
}

/// `wake` is called when a message arrives or the socket closes, since the game may be asleep.
pub fn dial(wake: impl Fn() + Clone + Send + Sync + 'static) -> Dial {
    Arc::new(move |address| {
        let (outgoing, unsent) = unbounded_channel();
        let (received, incoming) = channel();
        let address = address.to_owned();
        let wake = wake.clone();
        let is_closed = Arc::new(AtomicBool::new(false));
        let socket = ThreadedSocket {
            outgoing,
            incoming: Mutex::new(incoming),
            is_closed: is_closed.clone(),
        };
        std::thread::spawn(move || {
            let on_message = |text| {
                _ = received.send(text);
                wake();
            };
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            if let Ok(runtime) = runtime {
                runtime.block_on(relay(&address, unsent, on_message));
            }
            is_closed.store(true, Ordering::Release);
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
) -> Option<()> {
    let config = WebSocketConfig::default().max_message_size(Some(1 << 20));
    let opening = connect_async_with_config(address, Some(config), true);
    let (mut socket, _) = timeout(Duration::from_secs(10), opening).await.ok()?.ok()?;
    loop {
        tokio::select! {
            text = unsent.recv() => match text {
                Some(text) => socket.send(Message::text(text)).await.ok()?,
                None => return socket.close(None).await.ok(),
            },
            message = socket.next() => if let Message::Text(text) = message?.ok()? {
                on_message(text.to_string());
            },
        }
    }
}
