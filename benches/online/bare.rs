//! The baseline: a server that sends and receives what a room does, and has no room and no game.
//!
//! Each socket gets a step's message on the room's beat, and a pong for each ping.

use std::time::Duration;

use blocksnake::rules::Simulation;
use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, interval_at};
use tokio_tungstenite::accept_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Result};

use crate::load;

const STEP: &str = r#"{"step":{"turns":[null,null,null,null],"next":12345}}"#;
const PONG: &str = r#"{"pong":{"sent":0,"heard":12345}}"#;

pub fn serve() {
    load::allow_many_sockets();
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
    let runtime = runtime.unwrap();
    let accepting = runtime.spawn(async {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        println!("http://{}/", listener.local_addr().unwrap());
        let step_time = Simulation::new(load::rules().options).game().step_time;
        loop {
            // The players of a room come together, and share its beat.
            let mut first_step = None;
            for _ in 0..load::PLAYERS {
                let (stream, _) = listener.accept().await.unwrap();
                tokio::spawn(answer(stream, *first_step.get_or_insert(Instant::now()), step_time));
            }
        }
    });
    runtime.block_on(accepting).unwrap()
}

async fn answer(stream: TcpStream, first_step: Instant, step_time: Duration) -> Result<()> {
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(512).write_buffer_size(0);
    let mut socket = accept_async_with_config(stream, Some(config)).await?;
    let mut steps = interval_at(first_step, step_time);
    loop {
        tokio::select! {
            _ = steps.tick() => socket.send(Message::text(STEP)).await?,
            message = socket.next() => match message.transpose()? {
                Some(Message::Text(text)) if text.starts_with(r#"{"ping""#) => {
                    socket.send(Message::text(PONG)).await?;
                }
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
