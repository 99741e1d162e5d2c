//! A real pit and real clients, over the simulated network.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use blocksnake::internals::protocol::{Profile, Rules, ToServer};
use blocksnake::internals::room::RoomLimits;
use blocksnake::internals::{Client, Connection, Dweller, Failure, Session, Ticket};
use blocksnake::rules::pit::{Act, Dash};
use blocksnake::rules::{Cell, Direction, Options, Simulation, Status};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::server::Server;
use super::wire::{ClientsEnd, Wire};

const FRAME: Duration = Duration::from_millis(14);

#[derive(Debug, Default)]
struct Tally {
    turns: u32,
    turns_where_seen: u32,
    lives: u32,
    steps_dashed: u32,
    /// How often two clients, or a client and a snapshot, had the same step to compare.
    comparisons: u32,
}

/// Somebody who steers by the picture, as a bot would.
struct Person {
    client: Client,
    seen: Simulation,
    frozen_until: Duration,
    life: Option<(u64, u64)>,
    is_dead: bool,
    /// Turns that are not yet confirmed: the step, the head's cell as it was seen, and the way.
    turns: Vec<(u64, Cell, Direction)>,
}

struct Night {
    now: Duration,
    rng: Xoshiro256PlusPlus,
    server: Server,
    /// A wire's index is its connection.
    wires: Arc<Mutex<Vec<Wire>>>,
    accepted: usize,
    people: Vec<Person>,
    /// By seed and step, a digest of the first game that anybody had confirmed.
    games: HashMap<(u64, u64), u64>,
    hasher: RandomState,
    tally: Tally,
}

impl Night {
    fn new(seed: u64, people: u64, limits: RoomLimits) -> Self {
        let mut night = Self {
            now: Duration::ZERO,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            server: Server::default(),
            wires: Arc::default(),
            accepted: 0,
            people: Vec::new(),
            games: HashMap::new(),
            hasher: RandomState::new(),
            tally: Tally::default(),
        };
        night.server.pit = Some(limits);
        night.people = (0..people).map(|token| night.person(token)).collect();
        night
    }

    fn person(&self, token: u64) -> Person {
        let ticket = Ticket::new("ws://pit/room/PITAAA".into(), token, Rules::default());
        let profile = Profile { name: format!("P{token}"), ..Profile::default() };
        let wires = self.wires.clone();
        let dial = move |_: &str| {
            let wire = Wire::default();
            wires.lock().unwrap().push(wire.clone());
            Box::new(ClientsEnd(wire)) as _
        };
        let window = self.now.as_millis() as u64;
        Person {
            client: Client::new(Session::new(ticket, profile, window), Arc::new(dial)),
            seen: Simulation::new(Options::new(Default::default(), 0)),
            frozen_until: Duration::ZERO,
            life: None,
            is_dead: false,
            turns: Vec::new(),
        }
    }

    /// The line has a round trip of 150 ms, give or take 60.
    fn carry(&mut self) {
        let wires = self.wires.lock().unwrap().clone();
        for (connection, wire) in (0..).zip(&wires) {
            if connection as usize >= self.accepted {
                self.server.accept(connection, wire.clone());
            }
            let mut delay = || Duration::from_millis(self.rng.random_range(45..=105));
            let up = wire.ends().up.carry(self.now, &mut delay);
            for text in up {
                self.server.receive(connection, text, self.now);
            }
            let mut ends = wire.ends();
            for text in ends.down.carry(self.now, &mut delay) {
                match text {
                    Some(text) if ends.failure.is_none() => ends.unread.push_back(text),
                    _ => ends.failure = Some(Failure::Dropped),
                }
            }
        }
        self.accepted = wires.len();
        self.server.advance(self.now);
    }

    fn play(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while self.now < end {
            self.now += FRAME;
            self.carry();
            for index in 0..self.people.len() {
                if self.people[index].frozen_until <= self.now {
                    self.people[index].client.update(self.now);
                    self.look_and_steer(index);
                }
            }
        }
    }

    fn look_and_steer(&mut self, index: usize) {
        let person = &mut self.people[index];
        let Some(round) = &mut person.client.round else { return };
        let Some((picture, _)) = round.take_picture() else { return };
        let seat = round.snake.expect("everybody in a pit has a snake");
        assert_eq!(round.seats[seat].profile.name, format!("P{index}"));

        let confirmed = round.confirmed().snapshot();
        let bodies: Vec<_> = confirmed.snakes.iter().map(|snake| &snake.body).collect();
        let digest = self.hasher.hash_one((bodies, &confirmed.food, confirmed.special.len()));
        if let Some(first) = self.games.insert((confirmed.options.seed, confirmed.step), digest) {
            assert_eq!(first, digest, "two clients disagree on step {}", confirmed.step);
            self.tally.comparisons += 1;
        }

        let own = &confirmed.snakes[seat];
        let seems_dead = picture.snakes[seat].status != Status::Playing;
        assert_eq!(seems_dead, own.status != Status::Playing, "a death is never a guess");
        if person.life.replace(round.identity()) != Some(round.identity()) {
            self.tally.lives += 1;
            person.is_dead = false;
            person.turns.clear();
        }
        assert!(seems_dead || !person.is_dead, "a death was taken back");
        person.is_dead = seems_dead;
        if seems_dead {
            person.client.send(&ToServer::NewLife);
            return;
        }
        self.tally.steps_dashed += u32::from(own.parts.get::<Dash>().is_held);
        for (_, cell, way) in person.turns.extract_if(.., |(step, ..)| *step <= confirmed.step) {
            self.tally.turns += 1;
            let bend = [cell.beside(way), cell];
            self.tally.turns_where_seen += u32::from(own.body.windows(2).any(|pair| pair == bend));
        }

        picture.correct(person.seen.world_mut());
        let snake = &picture.snakes[seat];
        let (turn, act) = Dweller::new(seat, self.rng.random()).choose(person.seen.world());
        if let Some(way) = turn.filter(|_| snake.queue.turns().is_empty()) {
            person.client.turn(way);
            person.turns.push((picture.step + 2, snake.body[0], way));
        }
        if let Some(Act::Dash(on)) = act {
            person.client.dash(on);
        } else if self.rng.random_ratio(1, 30) {
            person.client.dash(true);
        }
    }

    fn cause_trouble(&mut self) {
        let index = self.rng.random_range(0..self.people.len());
        match self.rng.random_range(0..8) {
            0 | 1 => self.people[index] = self.person(index as u64),
            2 | 3 => {
                let time = Duration::from_millis(self.rng.random_range(500..8000));
                self.people[index].frozen_until = self.now + time;
            }
            4 => {
                self.people[index].client.send(&ToServer::Leave);
                self.people[index] = self.person(index as u64);
            }
            5 => self.server.stop(self.rng.random()),
            _ => {
                if let Some(wire) = self.wires.lock().unwrap().last() {
                    wire.ends().failure = Some(Failure::Dropped);
                }
            }
        }
    }
}

#[test]
fn on_a_slow_line_a_turn_in_a_pit_is_made_where_it_was_seen_and_a_dash_arrives() {
    let mut night = Night::new(1, 3, RoomLimits::default());
    night.play(4);
    night.tally = Tally::default();
    night.play(40);
    let tally = night.tally;
    println!("{tally:?}");
    assert!(tally.turns > 100 && tally.steps_dashed > 20, "{tally:?}");
    assert!(100 * tally.turns_where_seen >= 99 * tally.turns, "{tally:?}");
}

#[test]
fn everyone_in_a_pit_sees_one_game_through_reloads_freezes_restarts_and_its_renewal() {
    for seed in super::chosen_seeds().unwrap_or(0..1) {
        let limits = RoomLimits { oldest_pit: Duration::from_secs(20), ..RoomLimits::default() };
        let mut night = Night::new(seed, 3, limits);
        for _ in 0..16 {
            night.play(2);
            night.cause_trouble();
        }
        night.play(22);
        for Person { client, .. } in &night.people {
            assert_eq!(client.connection, Connection::Open, "seed {seed}");
            let round = client.round.as_ref().unwrap();
            assert!(!round.is_starved(), "seed {seed}");
            assert_eq!(round.seats.iter().filter(|seat| seat.id != 0).count(), 3, "seed {seed}");
        }
        assert!(night.tally.comparisons > 1000 && night.tally.lives > 6, "{:?}", night.tally);
    }
}
