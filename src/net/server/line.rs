//! A client's WebSocket, which its own task reads and its room writes to.
//!
//! The room writes at once, with no channel and no task to wake, since that would take longer than
//! the step. It never waits: what the system cannot take yet is left for the reader to send.

use std::future::poll_fn;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use axum::extract::ws::{Message, WebSocket};
use futures_util::{SinkExt, StreamExt};

#[derive(Clone)]
pub struct Line(Arc<Mutex<State>>);

struct State {
    socket: WebSocket,
    /// Wakes the task that reads.
    reader: Waker,
    has_unsent: bool,
    is_hung_up: bool,
}

impl State {
    fn flush(&mut self) {
        let flushed = self.socket.poll_flush_unpin(&mut Context::from_waker(&self.reader));
        self.has_unsent = flushed.is_pending();
        if matches!(flushed, Poll::Ready(Err(_))) {
            self.hang_up();
        }
    }

    fn hang_up(&mut self) {
        self.is_hung_up = true;
        self.reader.wake_by_ref();
    }
}

impl Line {
    pub fn new(socket: WebSocket) -> Self {
        let state =
            State { socket, reader: Waker::noop().clone(), has_unsent: false, is_hung_up: false };
        Self(Arc::new(Mutex::new(state)))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A client that is too far behind is hung up on, and may come back.
    pub fn send(&self, message: Message) {
        let mut state = self.state();
        match state.socket.start_send_unpin(message) {
            Ok(()) => state.flush(),
            Err(_) => state.hang_up(),
        }
    }

    /// Makes [`Self::receive`] end, as if the client had gone.
    pub fn hang_up(&self) {
        self.state().hang_up();
    }

    pub async fn receive(&self) -> Option<Result<Message, axum::Error>> {
        poll_fn(|context| {
            let mut state = self.state();
            state.reader.clone_from(context.waker());
            if state.has_unsent {
                state.flush();
            }
            if state.is_hung_up { Poll::Ready(None) } else { state.socket.poll_next_unpin(context) }
        })
        .await
    }

    /// Reads on to the end, since closing with something unread would lose the last message sent.
    pub async fn close(&self) {
        self.state().is_hung_up = false;
        self.send(Message::Close(None));
        while let Some(Ok(_)) = self.receive().await {}
    }
}
