//! The baseline: a server that sends and receives what a room does, and has no room and no game.
//!
//! Each socket gets a step's message on the room's beat, and a pong for each ping.

use std::time::Duration;

use blocksnake::internals::protocol::{PIT_SEATS, PitStep, ToClient, encode};
use blocksnake::rules::{Direction, Options, Simulation};
use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, Interval, interval_at};
use tokio_tungstenite::accept_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Result};

use crate::{load, pits};

const STEP: &str = r#"{"step":{"turns":[null,null,null,null],"next":12345}}"#;
const PONG: &str = r#"{"pong":{"sent":0,"heard":12345}}"#;

/// A step of a pit in which as many snakes turn as do under the benchmark's load.
fn pit_step() -> Message {
    let turns = (0..pits::TURNS_IN_A_STEP).map(|seat| (5 * seat, Direction::Down)).collect();
    Message::text(encode(&ToClient::PitStep(PitStep { turns, acts: Vec::new(), next: 12345 })))
}

pub fn serve_rooms() {
    let step_time = Simulation::new(load::rules().options).game().step_time;
    serve(load::PLAYERS, Message::text(STEP), step_time);
}

pub fn serve_pits() {
    serve(PIT_SEATS.into(), pit_step(), Simulation::new(Options::pit(0)).game().step_time);
}

fn serve(players: u64, step: Message, step_time: Duration) {
    load::allow_many_sockets();
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
    let runtime = runtime.unwrap();
    let accepting = runtime.spawn(async move {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        println!("http://{}/", listener.local_addr().unwrap());
        loop {
            // The players of a room come together, and share its beat.
            let mut first_step = None;
            for _ in 0..players {
                let (stream, _) = listener.accept().await.unwrap();
                let steps = interval_at(*first_step.get_or_insert(Instant::now()), step_time);
                tokio::spawn(answer(stream, steps, step.clone()));
            }
        }
    });
    runtime.block_on(accepting).unwrap()
}

async fn answer(stream: TcpStream, mut steps: Interval, step: Message) -> Result<()> {
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(512).write_buffer_size(0);
    let mut socket = accept_async_with_config(stream, Some(config)).await?;
    loop {
        tokio::select! {
            _ = steps.tick() => socket.send(step.clone()).await?,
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
