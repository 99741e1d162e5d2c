//! The desktop's WebSocket, on a thread of its own.

use super::client::{Dial, Socket};
use futures_util::{SinkExt, StreamExt};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

struct Threaded {
    outgoing: UnboundedSender<String>,
    incoming: Mutex<Receiver<String>>,
    is_closed: Arc<AtomicBool>,
}

impl Socket for Threaded {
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

/// `wake` is called whenever there is news, for a game that sleeps between frames.
pub fn dial(wake: impl Fn() + Clone + Send + Sync + 'static) -> Dial {
    Arc::new(move |address| {
        let ((outgoing, unsent), (heard, incoming)) = (unbounded_channel(), channel());
        let (address, wake, is_closed) =
            (address.to_owned(), wake.clone(), Arc::new(AtomicBool::new(false)));
        let socket =
            Threaded { outgoing, incoming: Mutex::new(incoming), is_closed: is_closed.clone() };
        std::thread::spawn(move || {
            let hear = |text| {
                _ = heard.send(text);
                wake();
            };
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            runtime.ok().and_then(|runtime| runtime.block_on(carry(&address, unsent, hear)));
            is_closed.store(true, Ordering::Release);
            wake();
        });
        Box::new(socket)
    })
}

/// Carries messages both ways, until either end has gone.
async fn carry(
    address: &str,
    mut unsent: UnboundedReceiver<String>,
    hear: impl Fn(String),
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
                hear(text.to_string());
            },
        }
    }
}
