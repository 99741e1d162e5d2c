//! A player's end of a room, as a state machine: events and the time go in, and requests come out.
//!
//! Like a room, it has no socket and reads no clock.

use std::time::Duration;

use super::clock_offset::ClockOffset;
use super::news::{self, News};
use super::prediction::Prediction;
use super::ticket::Ticket;
use crate::data::invitation::RoomCode;
use crate::net::protocol::{
    Arrival, Hello, Lobby, Player, Profile, Reason, SEAT_KEPT, ToClient, ToServer,
};
use crate::rules::Direction;

/// The first few pings are sent quickly, to measure the clock offset before the first round.
const FIRST_PING_INTERVAL: Duration = Duration::from_millis(100);
const PING_INTERVAL: Duration = Duration::from_millis(700);
/// The wait before dialling again grows by this with each failure, up to the longest.
const RETRY_STEP: Duration = Duration::from_millis(500);
const LONGEST_RETRY_WAIT: Duration = Duration::from_secs(3);
/// Enough tries to outlast the seat. They are counted, since a frozen page's time passes with none.
const MOST_TRIES: u32 = (SEAT_KEPT.as_secs() / LONGEST_RETRY_WAIT.as_secs()) as u32 + 10;
/// A life is short and the Pit can be played alone, so one who was in a pit gives up within seconds.
const MOST_TRIES_FOR_A_PIT: u32 = 6;
/// A guest whose room has gone asks for it this many times, a while apart, before opening it. The
/// leader comes back sooner than that, and so leads again with the latest rules.
const TIMES_TO_ASK: u32 = 3;
const BETWEEN_ASKINGS: Duration = Duration::from_millis(1500);
/// How long one try may take, on a slow line or a busy machine.
const DIALLING_TIME: Duration = Duration::from_secs(15);
const DIALLING_TIME_FOR_A_PIT: Duration = Duration::from_secs(5);
/// A connection that has been silent this long after a ping is dead, whatever the socket says.
const SILENCE: Duration = Duration::from_secs(5);

pub enum Event {
    Received(ToClient),
    Disconnected(Failure),
}

/// What a session wants done with its socket.
#[derive(Debug, PartialEq)]
pub enum Request {
    Dial,
    Send(ToServer),
    HangUp,
}

words!(
    /// Why a connection failed, in a way that another try may not.
    pub enum Failure {
        /// This device has no network.
        Offline = "offline",
        UnknownName = "unknown-name",
        NoAnswer = "no-answer",
        Certificate = "certificate",
        /// Something answered, but not as a room server does.
        NoRooms = "no-rooms",
        /// It was open, and broke.
        Dropped = "dropped",
        Stopping = "stopping",
        TooMany = "too-many",
        ServerFull = "server-full",
    }
);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Connection {
    /// It is trying to connect. The failure is that of the last try.
    Dialling(Option<Failure>),
    Open,
    GivenUp(Failure),
    Closed(Reason),
}

pub struct Session {
    pub connection: Connection,
    pub id: u32,
    pub lobby: Lobby,
    /// The round in play, or else the last one if the player saw it end.
    pub round: Option<Prediction>,
    pub ticket: Ticket,
    /// Whether to be refused, in place of opening the room.
    pub must_exist: bool,
    window: u64,
    profile: Profile,
    has_a_socket: bool,
    failed_tries: u32,
    times_asked: u32,
    has_tried_the_entrance: bool,
    requests: Vec<Request>,
    news: Vec<News>,
    clock_offset: ClockOffset,
    /// When to ping, or with no socket, to dial.
    due: Duration,
    /// When the connection counts as dead, unless a message comes first.
    deadline: Option<Duration>,
}

impl Session {
    /// `window` is a number that no other session with this ticket has.
    pub fn new(ticket: Ticket, profile: Profile, window: u64) -> Self {
        Self {
            connection: Connection::Dialling(None),
            id: 0,
            lobby: Lobby::default(),
            round: None,
            ticket,
            must_exist: false,
            window,
            profile,
            has_a_socket: false,
            failed_tries: 0,
            times_asked: 0,
            has_tried_the_entrance: false,
            requests: Vec::new(),
            news: Vec::new(),
            clock_offset: ClockOffset::default(),
            due: Duration::ZERO,
            deadline: None,
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn me(&self) -> Option<&Player> {
        self.lobby.player(self.id)
    }

    pub fn leads(&self) -> bool {
        self.connection == Connection::Open && self.lobby.leader == self.id
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.connection, Connection::GivenUp(_) | Connection::Closed(_))
    }

    /// When the next step will be shown, on the player's clock.
    pub fn next_step(&self) -> Option<Duration> {
        let room_time = self.round.as_ref()?.next_step()?;
        self.clock_offset.local_time(room_time)
    }

    /// When the next round begins, on the player's clock.
    pub fn next_round(&self) -> Option<Duration> {
        self.clock_offset.local_time(Duration::from_millis(self.lobby.starts_at?))
    }

    fn send(&mut self, message: ToServer) {
        if self.has_a_socket {
            self.requests.push(Request::Send(message));
        }
    }

    pub fn set_profile(&mut self, profile: Profile) {
        if profile != self.profile {
            self.send(ToServer::Profile(profile.clone()));
            self.profile = profile;
        }
    }

    /// Turns the player's snake, at once.
    pub fn turn(&mut self, way: Direction) {
        if let Some(step) = self.round.as_mut().and_then(|round| round.press(way)) {
            self.send(ToServer::Turn { step, way });
        }
    }

    pub fn dash(&mut self, on: bool) {
        if let Some(step) = self.round.as_mut().and_then(|round| round.dash(on)) {
            self.send(ToServer::Dash { step, on });
        }
    }

    pub fn handle_event(&mut self, event: Event, now: Duration) {
        if !self.has_a_socket {
            return;
        }
        match event {
            Event::Received(message) => {
                self.deadline = None;
                self.handle_message(message, now);
            }
            Event::Disconnected(failure) => self.fail(failure, now),
        }
    }

    /// Does what is due by `now`. Returns when it should be called again, at the latest.
    pub fn advance(&mut self, now: Duration) -> Option<Duration> {
        if self.deadline.is_some_and(|deadline| now >= deadline) {
            let was_open = self.connection == Connection::Open;
            self.fail(if was_open { Failure::Dropped } else { Failure::NoAnswer }, now);
        }
        if self.has_ended() {
            return None;
        }
        if self.due <= now {
            self.dial_or_ping(now);
        }
        if let Some(round) = &mut self.round {
            round.roll_back_if_stale();
        }
        // One step at a time, so that the player sees each.
        if self.next_step().is_some_and(|due| due <= now)
            && let Some(round) = &mut self.round
        {
            round.advance();
        }
        Some(self.next_step().map_or(self.due, |step| step.min(self.due)))
    }

    fn dial_or_ping(&mut self, now: Duration) {
        if self.connection == Connection::Open {
            self.send(ToServer::Ping(now.as_millis() as u64));
            self.deadline.get_or_insert(now + SILENCE);
            let is_settled = self.clock_offset.is_settled();
            self.due = now + if is_settled { PING_INTERVAL } else { FIRST_PING_INTERVAL };
            return;
        }
        self.has_a_socket = true;
        self.requests.push(Request::Dial);
        self.send(ToServer::Hello(Hello {
            window: Some(self.window),
            must_exist: self.must_exist || self.waits_for_the_leader(),
            rules: Some(self.ticket.rules.clone()),
            ..Hello::new(self.ticket.token, self.profile.clone())
        }));
        let is_a_pit = self.ticket.leads_to_a_pit();
        self.due = now + if is_a_pit { DIALLING_TIME_FOR_A_PIT } else { DIALLING_TIME };
        self.deadline = Some(self.due);
    }

    fn waits_for_the_leader(&self) -> bool {
        self.ticket.has_had_a_place && self.ticket.is_a_guest && self.times_asked < TIMES_TO_ASK
    }

    fn hang_up(&mut self) {
        self.has_a_socket = false;
        self.deadline = None;
        self.requests.push(Request::HangUp);
    }

    fn fail(&mut self, failure: Failure, now: Duration) {
        self.hang_up();
        self.clock_offset = ClockOffset::default();
        self.due = now + LONGEST_RETRY_WAIT.min(RETRY_STEP * self.failed_tries);
        self.failed_tries += 1;
        // A server that has said it is stopping is expected not to answer.
        let has_stopped = self.connection == Connection::Dialling(Some(Failure::Stopping))
            && matches!(failure, Failure::NoAnswer | Failure::NoRooms | Failure::Dropped);
        let failure = if has_stopped { Failure::Stopping } else { failure };
        let most_tries = match (self.ticket.leads_to_a_pit(), self.ticket.has_had_a_place) {
            (true, true) => MOST_TRIES_FOR_A_PIT,
            (true, false) => 0,
            (false, _) => MOST_TRIES,
        };
        self.connection = if self.failed_tries > most_tries {
            Connection::GivenUp(failure)
        } else {
            Connection::Dialling(Some(failure))
        };
    }

    fn handle_message(&mut self, message: ToClient, now: Duration) {
        match message {
            ToClient::Welcome { id, arrival } => self.handle_welcome(id, arrival, now),
            ToClient::Pong { sent, heard } => self.clock_offset.add_sample(sent, heard),
            ToClient::Lobby(lobby) if lobby.rules.flaw().is_none() => self.handle_lobby(lobby, now),
            ToClient::Lobby(_) => self.close(Reason::Version),
            ToClient::Round { replay, seats, next } => {
                if self.round.as_ref().is_some_and(Prediction::is_a_pit) {
                    self.measure_the_clock_again(now);
                }
                self.round = Prediction::new(*replay, seats, self.id, next, self.round.take());
                if self.round.is_none() {
                    self.close(Reason::Version);
                }
            }
            ToClient::Step { turns, next, wins } => {
                if let Some(round) = &mut self.round {
                    round.confirm(&turns, next, wins);
                }
            }
            ToClient::PitStep(step) => {
                if let Some(round) = &mut self.round {
                    round.confirm_in_a_pit(&step);
                }
            }
            ToClient::Seat { seat, player } => {
                if let Some(seat) = self.round.as_mut().and_then(|round| round.seats.get_mut(seat))
                {
                    *seat = player;
                }
            }
            ToClient::Elsewhere(code) => match code.parse().ok().filter(RoomCode::is_a_pit) {
                Some(pit) if self.ticket.code() == Some(RoomCode::pit_entrance()) => {
                    self.has_tried_the_entrance = true;
                    self.move_to(&pit, now);
                }
                _ => self.close(Reason::Nonsense),
            },
            ToClient::Closed(Reason::RoomFull) if let Some(pit) = self.next_pit() => {
                self.news.push(News::NextPit);
                self.move_to(&pit, now);
            }
            // The server can open no more pits, but one of those that it has may have room.
            ToClient::Closed(Reason::ServerFull)
                if self.ticket.code().is_some_and(|code| code.is_a_pit())
                    && !self.has_tried_the_entrance =>
            {
                self.move_to(&RoomCode::pit_entrance(), now);
            }
            ToClient::Closed(Reason::Stopping) => self.fail(Failure::Stopping, now),
            ToClient::Closed(Reason::TooMany) => self.fail(Failure::TooMany, now),
            ToClient::Closed(Reason::ServerFull) if self.ticket.has_had_a_place => {
                self.fail(Failure::ServerFull, now);
            }
            ToClient::Closed(Reason::NoSuchRoom)
                if !self.must_exist && self.waits_for_the_leader() =>
            {
                self.hang_up();
                self.times_asked += 1;
                self.due = now + BETWEEN_ASKINGS;
            }
            ToClient::Closed(reason) => self.close(reason),
        }
    }

    fn next_pit(&self) -> Option<RoomCode> {
        let present = self.ticket.code().filter(RoomCode::is_a_pit)?;
        RoomCode::pits().find(|pit| *pit > present)
    }

    fn move_to(&mut self, pit: &RoomCode, now: Duration) {
        self.hang_up();
        self.ticket.move_to(pit);
        self.must_exist = false;
        self.due = now;
    }

    /// For one who has been away, since a device's clock may stand still while it sleeps.
    fn measure_the_clock_again(&mut self, now: Duration) {
        self.clock_offset = ClockOffset::default();
        self.due = now;
    }

    fn close(&mut self, reason: Reason) {
        self.hang_up();
        self.connection = Connection::Closed(reason);
        // The player has been told why, so a later visit is a first one.
        self.ticket.has_had_a_place &= reason == Reason::Replaced;
    }

    fn handle_welcome(&mut self, id: u32, arrival: Arrival, now: Duration) {
        if arrival != Arrival::Back {
            self.lobby = Lobby::default();
            self.round = None;
            if self.ticket.has_had_a_place && !self.ticket.leads_to_a_pit() {
                self.news.push(if arrival == Arrival::Late { News::Late } else { News::Afresh });
            }
        }
        // Later rounds may have been played since one that the player saw end.
        self.round.take_if(|round| round.is_over());
        self.id = id;
        self.connection = Connection::Open;
        self.ticket.has_had_a_place = true;
        self.must_exist = false;
        self.failed_tries = 0;
        self.times_asked = 0;
        self.due = now;
    }

    fn handle_lobby(&mut self, lobby: Lobby, now: Duration) {
        let id = self.id;
        let is_away = |lobby: &Lobby| lobby.player(id).is_some_and(|me| me.is_away);
        if is_away(&self.lobby) && !is_away(&lobby) {
            self.measure_the_clock_again(now);
        }
        // One who is away is sent no steps, so their round may have ended or been followed by another.
        self.round
            .take_if(|round| if round.is_over() { is_away(&lobby) } else { !lobby.is_playing });
        self.news.extend(news::between(&self.lobby, &lobby, self.id));
        self.ticket.is_a_guest = lobby.leader != self.id;
        self.ticket.rules = lobby.rules.clone();
        self.lobby = lobby;
    }
}
