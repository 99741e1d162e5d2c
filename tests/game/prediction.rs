//! The client, against a script, on a clock that the test holds.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use blocksnake::Recorder;
use blocksnake::internals::protocol::*;
use blocksnake::internals::{Client, Connection, Failure, Session, Socket, Ticket};
use blocksnake::rules::Direction::{self, Down, Left, Right, Up};
use blocksnake::rules::{Cell, Mode, Simulation, Snapshot, Status};

use crate::support::options;

#[derive(Clone, Default)]
struct Line(Arc<Mutex<[VecDeque<String>; 2]>>);

impl Socket for Line {
    fn send(&self, text: String) {
        self.0.lock().unwrap()[0].push_back(text);
    }

    fn receive(&self) -> Option<String> {
        self.0.lock().unwrap()[1].pop_front()
    }

    fn failure(&self) -> Option<Failure> {
        None
    }
}

fn session() -> Session {
    let ticket = Ticket::new(String::new(), 1, Rules::default());
    Session::new(ticket, Profile::default(), 1)
}

/// The first of two players on 8 × 8, whose first step is at 1,000 ms, on a line that takes 65 ms.
struct Scene {
    client: Client,
    line: Line,
}

impl Scene {
    fn new() -> Self {
        let (line, mut options) = (Line::default(), options(Mode::Arcade, "8x8", 1));
        options.snakes = 2;
        let end = line.clone();
        let client = Client::new(session(), Arc::new(move |_| Box::new(end.clone())));
        let mut scene = Self { client, line };
        scene.client.update(Duration::ZERO);
        let replay = Box::new(Recorder::new(Simulation::new(options).world()).replay().clone());
        scene.tell(ToClient::Welcome { id: 1, arrival: Arrival::New });
        scene.tell(ToClient::Pong { sent: 0, heard: 65 });
        scene.tell(ToClient::Round {
            replay,
            seats: [1, 2].map(|id| Player { id, ..Player::default() }).into(),
            next: 1000,
        });
        scene
    }

    fn tell(&mut self, message: ToClient) {
        self.line.0.lock().unwrap()[1].push_back(encode(&message));
    }

    fn at(&mut self, ms: u64) -> Snapshot {
        (0..20).for_each(|_| _ = self.client.update(Duration::from_millis(ms)));
        self.client.round.as_mut().unwrap().take_picture().unwrap().0
    }

    fn turns_sent(&self) -> Vec<(u64, Direction)> {
        let sent =
            self.line.0.lock().unwrap()[0].clone().into_iter().map(|text| ToServer::decode(&text));
        sent.filter_map(|message| match message {
            Ok(ToServer::Turn { step, way }) => Some((step, way)),
            _ => None,
        })
        .collect()
    }
}

#[test]
fn two_turns_within_a_step_show_at_once_and_are_sent_with_their_steps() {
    let mut scene = Scene::new();
    assert_eq!([899, 900].map(|ms| scene.at(ms).step), [0, 1]);
    [Down, Down, Left].into_iter().for_each(|way| scene.client.turn(way));
    assert_eq!(scene.at(901).snakes[0].queue.turns(), [Down, Left]);
    assert_eq!(scene.turns_sent(), [(2, Down), (3, Left)]);
    assert_eq!(scene.at(1300).snakes[0].body[0], Cell::new(2, 3));
}

#[test]
fn it_rolls_back_to_what_the_server_says_and_keeps_its_own_turn_if_that_was_late() {
    let mut scene = Scene::new();
    scene.at(800);
    scene.client.turn(Down);
    assert_eq!(scene.at(1100).snakes[1].body[0], Cell::new(3, 5));
    scene.tell(ToClient::Step { turns: vec![None, Some(Down)], next: Some(1200), wins: vec![] });
    let heads = Vec::from_iter(scene.at(1101).snakes.iter().map(|snake| snake.body[0]));
    assert_eq!(heads, [Cell::new(3, 3), Cell::new(5, 7)]);
}

#[test]
fn no_death_is_shown_until_the_server_has_decided_it() {
    let mut scene = Scene::new();
    scene.at(800);
    scene.client.turn(Up);
    let guess = scene.at(2500);
    assert!(guess.step > 7 && guess.snakes.iter().all(|snake| snake.status == Status::Playing));
    // Too late: it must not be seen to go on from the wall.
    scene.client.turn(Right);
    assert_eq!(scene.at(2900).snakes[0].body[0], Cell::new(2, 0));
    for (turn, next) in [(Some(Up), Some(1200)), (None, Some(1400)), (None, None)] {
        scene.tell(ToClient::Step { turns: vec![turn, None], next, wins: vec![] });
    }
    let end = scene.at(2901);
    assert_eq!(
        (end.step, end.snakes[0].status, end.snakes[1].status),
        (3, Status::HitWall, Status::Won)
    );
    assert!(scene.client.round.as_ref().unwrap().recorder.replay().verify().is_ok());
}

#[test]
fn a_message_or_a_field_that_it_does_not_know_is_skipped() {
    let mut scene = Scene::new();
    scene.at(800);
    for text in [r#"{"weather":"rain"}"#, r#"{"step":{"turns":["up",null],"next":1200,"wind":3}}"#]
    {
        scene.line.0.lock().unwrap()[1].push_back(text.into());
    }
    assert_eq!(scene.at(801).snakes[0].heading, Up);
    assert_eq!(scene.client.connection, Connection::Open);
    scene.line.0.lock().unwrap()[1].push_back(r#"{"lobby":{"rules":"of a later release"}}"#.into());
    scene.client.update(Duration::from_millis(802));
    assert_eq!(scene.client.connection, Connection::Closed(Reason::Version));
}

#[test]
fn a_first_connection_that_gets_no_answer_is_tried_again() {
    let line = Line::default();
    let end = line.clone();
    let mut client = Client::new(session(), Arc::new(move |_| Box::new(end.clone())));
    for second in 0..40 {
        client.update(Duration::from_secs(second));
    }
    assert_eq!(client.connection, Connection::Dialling(Some(Failure::NoAnswer)));
    assert_eq!(line.0.lock().unwrap()[0].len(), 3);
}
