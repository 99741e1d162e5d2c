//! An evening in one room: what its people press, and what happens to their tabs and their lines.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use blocksnake::Strength;
use blocksnake::internals::protocol::*;
use blocksnake::internals::room::ConnectionId;
use blocksnake::internals::{Client, Connection, Failure, News, Session, Ticket};
use blocksnake::rules::{Direction, Pace, Twist};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::referee::{Tally, options_in};
use super::server::Server;
use super::wire::{ClientsEnd, Wire};

const TICK: Duration = Duration::from_millis(25);
/// An evening has this many stormy spells, each followed by a calm in which things must settle.
const SPELLS: u32 = 3;
const STORM: Duration = Duration::from_mins(4);
/// Long enough for a dial that had just begun to fail, and for the next to succeed.
const TIME_TO_SETTLE: Duration = Duration::from_secs(30);
/// An idle leader is waited for for a minute. The round in play and the countdown take the rest.
const TIME_TO_START: Duration = Duration::from_secs(100);
const ROOM: &str = "wss://snake.example.org/room/ABCDEF";

/// One tab. A person has two for a moment, when they duplicate one.
struct Tab {
    client: Client,
    /// The tab's own clock, which starts when it loads, and may stand still while it is frozen.
    clock: Duration,
    frozen: Option<Freeze>,
    /// The seed of the last round whose end was checked.
    checked: Option<u64>,
}

struct Freeze {
    until: Duration,
    stops_the_clock: bool,
}

struct Person {
    tabs: Vec<Tab>,
    /// What a tab that loads will find in its storage.
    ticket: Ticket,
    /// When they next open the page, while they have no tab.
    returns: Duration,
    delay: Duration,
    jitter: Duration,
    cut_until: Duration,
    /// The sockets that their tabs have asked for since the last tick.
    dialled: Arc<Mutex<Vec<Wire>>>,
    wires: Vec<(ConnectionId, Wire)>,
}

pub struct Evening {
    random: Xoshiro256PlusPlus,
    now: Duration,
    server: Server,
    down_until: Duration,
    people: Vec<Person>,
    last_connection: ConnectionId,
}

fn seconds(random: &mut impl Rng, least: f32, most: f32) -> Duration {
    Duration::from_secs_f32(random.random_range(least..most))
}

/// Mostly a few seconds, sometimes minutes, and now and then more than a seat is kept.
fn absence(random: &mut impl Rng) -> Duration {
    match random.random_range(0..20) {
        0 => seconds(random, 290.0, 400.0),
        1..4 => seconds(random, 10.0, 120.0),
        _ => seconds(random, 0.2, 8.0),
    }
}

/// Whether something that happens about once in this many seconds happens in this tick.
fn once_in(random: &mut impl Rng, seconds: f64) -> bool {
    random.random_bool(TICK.as_secs_f64() / seconds)
}

/// Small boards keep the rounds short.
fn some_rules(random: &mut impl Rng) -> Rules {
    let mut rules = Rules { wins: *[1, 1, 1, 2].choose(random).unwrap(), ..Rules::default() };
    rules.bots = vec![Strength::Easy; usize::from(random.random_bool(0.2))];
    rules.options.board = ["8x8", "10x8"].choose(random).unwrap().parse().unwrap();
    rules.options.pace = *Pace::ALL.last().unwrap();
    let twists = [Twist::Walls, Twist::Portals, Twist::Powers, Twist::Remains, Twist::Trail];
    rules.options.twists =
        Vec::from_iter(twists.choose(random).copied().filter(|_| random.random_bool(0.5))).into();
    rules
}

/// What waits on the newest socket, which is the one that the tab reads.
fn unread_messages(wires: &[(ConnectionId, Wire)]) -> Vec<ToClient> {
    let Some((_, wire)) = wires.last() else { return Vec::new() };
    wire.ends().unread.iter().filter_map(|text| ToClient::decode(text)).collect()
}

/// A client that has just read these messages must have taken them in.
fn check_what_was_read(messages: &[ToClient], client: &Client, had_a_place: bool, news: &[News]) {
    let mut has_seen_an_end = false;
    for message in messages {
        match message {
            ToClient::Welcome { arrival, .. } => {
                assert_eq!(news.contains(&News::Afresh), had_a_place && *arrival == Arrival::New);
            }
            ToClient::Step { next, .. } => has_seen_an_end = next.is_none(),
            ToClient::Round { .. } => has_seen_an_end = false,
            ToClient::Lobby(lobby) => {
                assert!(lobby.player(client.id).is_some());
                has_seen_an_end &= lobby.player(client.id).is_some_and(|me| !me.is_away);
            }
            _ => {}
        }
    }
    if has_seen_an_end {
        assert!(client.round.as_ref().is_some_and(|round| round.is_over()), "a result was dropped");
    }
}

impl Evening {
    pub fn new(seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut people = Vec::new();
        for token in 0..random.random_range(2..=6) {
            let rules = some_rules(&mut random);
            people.push(Person {
                tabs: Vec::new(),
                ticket: Ticket::new(ROOM.into(), token, rules),
                returns: seconds(&mut random, 0.0, 40.0),
                delay: seconds(&mut random, 0.005, 0.2),
                jitter: seconds(&mut random, 0.001, 0.1),
                cut_until: Duration::ZERO,
                dialled: Arc::default(),
                wires: Vec::new(),
            });
        }
        Self {
            random,
            now: Duration::ZERO,
            server: Server::default(),
            down_until: Duration::ZERO,
            people,
            last_connection: 0,
        }
    }

    /// Returns what happened, and a digest of every message.
    pub fn play(mut self) -> (Tally, u64) {
        for spell in 0..SPELLS {
            if spell == 1 && self.people.len() > 3 {
                // Somebody closes their tab, and is gone for just longer than a seat is kept.
                self.people[0].tabs.clear();
                self.people[0].returns = self.now + SEAT_KEPT + Duration::from_secs(10);
            }
            let end = self.now + STORM;
            while self.now < end {
                self.make_trouble();
                self.press_things();
                self.tick();
            }
            self.let_things_settle();
            self.start_a_round_single_handed();
        }
        (self.server.referee.tally.clone(), self.server.digest())
    }

    fn count(&mut self, what: &'static str) {
        self.server.referee.tally.count(what);
    }

    fn tick(&mut self) {
        self.now += TICK;
        for person in 0..self.people.len() {
            self.run_the_tabs(person);
            self.carry_the_messages(person);
        }
        self.server.advance(self.now);
    }

    fn open_a_tab(&mut self, person: usize) {
        let person = &mut self.people[person];
        let dialled = person.dialled.clone();
        let session =
            Session::new(person.ticket.clone(), Profile::default(), self.random.next_u64());
        let dial = move |address: &str| {
            assert_eq!(address, ROOM);
            let wire = Wire::default();
            dialled.lock().unwrap().push(wire.clone());
            Box::new(ClientsEnd(wire)) as _
        };
        let client = Client::new(session, Arc::new(dial));
        person.tabs.push(Tab { client, clock: Duration::ZERO, frozen: None, checked: None });
    }

    fn run_the_tabs(&mut self, index: usize) {
        if self.people[index].tabs.is_empty() && self.people[index].returns <= self.now {
            self.open_a_tab(index);
        }
        let referee = &mut self.server.referee;
        let person = &mut self.people[index];
        let is_the_only_tab = person.tabs.len() == 1;
        for tab in &mut person.tabs {
            if !tab.frozen.as_ref().is_some_and(|freeze| freeze.stops_the_clock) {
                tab.clock += TICK;
            }
            if tab.frozen.take_if(|freeze| freeze.until <= self.now).is_some() {
                tab.client.send(&ToServer::Away(false));
            } else if tab.frozen.is_some() {
                continue;
            }
            let had_a_place = tab.client.ticket.has_had_a_place;
            let unread = if is_the_only_tab { unread_messages(&person.wires) } else { Vec::new() };
            tab.client.update(tab.clock);
            let news = tab.client.take_news();
            if tab.client.connection == Connection::Open {
                check_what_was_read(&unread, &tab.client, had_a_place, &news);
            }
            if news.contains(&News::Afresh) {
                referee.tally.count("told afresh");
            } else if news.contains(&News::Late) {
                referee.tally.count("told late");
            }
            if let Some(round) = &tab.client.round {
                let options = &round.recorder.replay().options;
                if !round.is_over() && round.is_about_to_begin() {
                    assert_eq!(
                        *options,
                        options_in(&tab.client.lobby.rules, options),
                        "unseen rules"
                    );
                } else if round.is_over() && tab.checked.replace(options.seed) != Some(options.seed)
                {
                    referee.check_a_clients_result(&tab.client);
                }
            }
            if tab.client.me().is_some() {
                assert_eq!(tab.client.ticket.rules, tab.client.lobby.rules);
            }
            person.ticket = tab.client.ticket.clone();
        }
        for tab in person.tabs.extract_if(.., |tab| tab.client.has_ended()) {
            person.returns = self.now + seconds(&mut self.random, 1.0, 10.0);
            match tab.client.connection {
                Connection::Closed(Reason::Replaced) => referee.tally.count("replaced"),
                Connection::Closed(Reason::Removed) => {
                    referee.tally.count("removed");
                    // Somebody else comes in their place.
                    person.ticket.token = self.random.next_u64() >> 12;
                }
                Connection::Closed(Reason::Locked | Reason::AwayTooLong)
                | Connection::GivenUp(_) => {}
                other => panic!("a tab ended with {other:?}"),
            }
        }
    }

    fn carry_the_messages(&mut self, index: usize) {
        let person = &mut self.people[index];
        let is_cut = self.now < person.cut_until;
        for wire in person.dialled.lock().unwrap().drain(..) {
            // On a line that is cut, a dial either fails at once or hangs.
            if self.now < self.down_until || (is_cut && self.random.random()) {
                wire.ends().failure = Some(Failure::NoAnswer);
                continue;
            }
            self.last_connection += 1;
            self.server.accept(self.last_connection, wire.clone());
            person.wires.push((self.last_connection, wire));
        }
        if is_cut {
            return;
        }
        let mut delay = || person.delay + person.jitter.mul_f32(self.random.random());
        person.wires.retain(|(connection, wire)| {
            let mut is_closed = false;
            let arrived = wire.ends().up.carry(self.now, &mut delay);
            for text in arrived {
                is_closed |= text.is_none();
                self.server.receive(*connection, text, self.now);
            }
            let mut ends = wire.ends();
            for text in ends.down.carry(self.now, &mut delay) {
                match text {
                    Some(text) => ends.unread.push_back(text),
                    None => ends.failure = Some(Failure::Dropped),
                }
            }
            !is_closed
        });
    }

    fn make_trouble(&mut self) {
        if once_in(&mut self.random, 500.0) {
            self.server.stop(self.random.random());
            self.down_until = self.now + seconds(&mut self.random, 0.1, 10.0);
            self.count("restarts");
        }
        let trouble = 80.0 / self.people.len() as f64;
        if !once_in(&mut self.random, trouble) {
            return;
        }
        let index = self.random.random_range(0..self.people.len());
        let until = self.now + absence(&mut self.random);
        let person = &mut self.people[index];
        let Some(tab) = person.tabs.last_mut().filter(|tab| tab.frozen.is_none()) else { return };
        let what = match self.random.random_range(0..7) {
            0 | 1 => {
                person.tabs.clear();
                person.returns = until;
                "reloads"
            }
            2 => {
                tab.client.send(&ToServer::Away(true));
                tab.frozen = Some(Freeze { until, stops_the_clock: false });
                "hidden tabs"
            }
            3 => {
                tab.frozen = Some(Freeze { until, stops_the_clock: self.random.random() });
                "frozen tabs"
            }
            4 => {
                person.cut_until = until;
                "cuts"
            }
            5 => {
                // The server hears nothing of it, as when a phone changes its network.
                for (_, wire) in person.wires.drain(..) {
                    wire.ends().failure = Some(Failure::Dropped);
                }
                "resets"
            }
            _ => {
                self.open_a_tab(index);
                "duplicate tabs"
            }
        };
        self.count(what);
    }

    /// Everyone presses everything, whether or not they lead.
    fn press_things(&mut self) {
        let random = &mut self.random;
        for person in &mut self.people {
            let Some(tab) = person.tabs.last_mut().filter(|tab| tab.frozen.is_none()) else {
                continue;
            };
            let client = &mut tab.client;
            let Some(me) = client.me().cloned() else { continue };
            let somebody = client.lobby.players.choose(random).unwrap().id;
            if once_in(random, 0.5) {
                client.turn(*Direction::ALL.choose(random).unwrap());
            }
            if once_in(random, 0.7) && !me.is_ready && !client.lobby.is_playing {
                client.send(&ToServer::Ready(true));
            } else if once_in(random, 4.0) {
                client.send(&ToServer::Start(random.random_bool(0.9)));
            } else if once_in(random, 30.0) {
                let rules = some_rules(random);
                client.send(&ToServer::Rules(rules));
            } else if once_in(random, 120.0) {
                client.send(&ToServer::Lead(somebody));
            } else if once_in(random, 500.0) {
                client.send(&ToServer::Remove(somebody));
            } else if once_in(random, 30.0) {
                client.send(&ToServer::Lock(random.random_bool(0.05)));
            } else if once_in(random, 900.0) {
                client.send(&ToServer::Leave);
                person.ticket.has_had_a_place = false;
                person.tabs.clear();
                person.returns = self.now + absence(random);
            }
        }
    }

    /// Those who have a tab that is running, on a line that works.
    fn present(&self, since: Duration) -> impl Iterator<Item = &Client> {
        let connected = self.people.iter().filter(move |person| person.cut_until <= since);
        let tabs = connected.flat_map(|person| &person.tabs);
        let running = tabs.filter(|tab| tab.frozen.is_none() && tab.clock >= TIME_TO_SETTLE);
        running.map(|tab| &tab.client)
    }

    /// With nothing pressed, everyone who is present comes to see the room as it is.
    fn let_things_settle(&mut self) {
        let began = self.now.max(self.down_until);
        for person in &mut self.people {
            // Those who are gone stay gone, so that the others must do without them.
            let postpone = |time: &mut Duration| {
                *time = if *time > began { (*time).max(began + 2 * TIME_TO_START) } else { *time }
            };
            postpone(&mut person.cut_until);
            postpone(&mut person.returns);
            for freeze in person.tabs.iter_mut().filter_map(|tab| tab.frozen.as_mut()) {
                postpone(&mut freeze.until);
            }
        }
        let mut agreed = false;
        while !agreed || self.now < began + TIME_TO_SETTLE {
            assert!(self.now < began + TIME_TO_START, "the clients never agreed with the server");
            self.tick();
            let lobby = self.server.lobby(self.now);
            agreed = self.present(began).all(|client| {
                client.connection == Connection::Open
                    && Some(&client.lobby) == lobby.as_ref()
                    && client.me().is_some_and(|me| !me.is_away)
            });
        }
    }

    /// One person presses Start whenever it is offered, and nobody else presses anything.
    fn start_a_round_single_handed(&mut self) {
        let began = self.now;
        let ids: Vec<_> = self.present(began).map(|client| client.id).collect();
        let Some(&id) = ids.choose(&mut self.random) else { return };
        let mut has_been_idle = false;
        loop {
            let lobby = self.server.lobby(self.now).unwrap();
            if lobby.seats().len() < 2 {
                return;
            }
            if lobby.is_playing && has_been_idle {
                return self.count("rounds started single-handed");
            }
            has_been_idle |= !lobby.is_playing;
            assert!(
                self.now < began + TIME_TO_START,
                "player {id} cannot get a round started in {lobby:#?}"
            );
            let client = self.present(began).find(|client| client.id == id).unwrap();
            if client.lobby.may_start(id) && client.lobby.starts_at.is_none() {
                client.send(&ToServer::Start(true));
            }
            self.tick();
        }
    }
}
