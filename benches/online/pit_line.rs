//! What a slow line does to a player in a pit, with real clients, a real server and a proxy.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use blocksnake::internals::protocol::*;
use blocksnake::internals::{Client, Config, Dweller, Failure, Server, Session, Socket, Ticket};
use blocksnake::rules::{Options, Simulation, Status};

use crate::line::{FRAME, PLAYED, PolledSocket, chance, proxy};
use crate::report::report;

const ROUND_TRIP: u64 = 150;
const PLAYERS: u64 = 6;

#[derive(Default)]
struct Tally {
    turns: u32,
    on_their_step: u32,
    deaths: u32,
    taken_back: u32,
}

/// Every step that the server has sent.
type Applied = Arc<Mutex<Vec<PitStep>>>;

/// A socket that notes the steps that pass through it.
struct Tapped(PolledSocket, Applied);

impl Socket for Tapped {
    fn send(&self, text: String) {
        self.0.send(text);
    }

    fn receive(&self) -> Option<String> {
        let text = self.0.receive()?;
        if let Some(ToClient::PitStep(step)) = ToClient::decode(&text) {
            self.1.lock().unwrap().push(step);
        }
        Some(text)
    }

    fn failure(&self) -> Option<Failure> {
        self.0.failure()
    }
}

/// A bot looks at the picture, as a person would, and presses at any moment before its next move.
fn play(address: SocketAddr, token: u64) -> Tally {
    let ticket = Ticket::new(format!("ws://{address}/room/PITAAA"), token, Rules::default());
    let applied = Applied::default();
    let tap = applied.clone();
    let dial =
        move |room: &str| Box::new(Tapped(PolledSocket::open(address, room), tap.clone())) as _;
    let mut client = Client::new(Session::new(ticket, Profile::default(), token), Arc::new(dial));
    let mut seen = Simulation::new(Options::pit(0));
    let mut tally = Tally::default();
    let mut lost_life = None;
    let mut pressed = Vec::new();
    let began = Instant::now();
    while began.elapsed() < PLAYED {
        thread::sleep(FRAME);
        client.update(began.elapsed());
        let Some(round) = &client.round else { continue };
        let seat = round.snake.unwrap();
        let picture = round.picture();
        let snake = &picture.snakes[seat];
        let was_dead = lost_life == Some(round.identity());
        if snake.status != Status::Playing {
            lost_life = Some(round.identity());
            pressed.clear();
            if !was_dead {
                tally.deaths += 1;
                client.send(&ToServer::NewLife);
            }
            continue;
        }
        tally.taken_back += u32::from(was_dead);
        let present = round.confirmed().game().step;
        for (step, way) in pressed.extract_if(.., |(step, _)| *step <= present) {
            let steps = applied.lock().unwrap();
            let made = &steps[steps.len() - 1 - (present - step) as usize];
            tally.turns += 1;
            tally.on_their_step += u32::from(made.turns.contains(&(seat, way)));
        }
        if snake.queue.turns().is_empty() && chance(4) == 0 {
            picture.correct(seen.world_mut());
            if let (Some(way), _) = Dweller::new(seat, chance(1000)).choose(seen.world()) {
                client.turn(way);
                // A snake that does not dash moves in the even steps.
                pressed.push(((picture.step + 1).next_multiple_of(2), way));
            }
        }
    }
    tally
}

pub fn all() {
    let server = Server::start(([127, 0, 0, 1], 0).into(), Config::default()).unwrap();
    let address = proxy(server.address, ROUND_TRIP);
    let players: Vec<_> =
        (0..PLAYERS).map(|token| thread::spawn(move || play(address, token))).collect();
    let tallies: Vec<_> = players.into_iter().map(|player| player.join().unwrap()).collect();
    let sum = |count: fn(&Tally) -> u32| f64::from(tallies.iter().map(count).sum::<u32>());
    println!("In a pit, at a round trip of {ROUND_TRIP} ms:");
    let turns = [sum(|tally| tally.on_their_step), sum(|tally| tally.turns)];
    report("  Turns on the step that was seen", turns, "", "at least 0.99");
    let deaths = [sum(|tally| tally.taken_back), sum(|tally| tally.deaths)];
    report("  Deaths taken back", deaths, "", "none");
}
