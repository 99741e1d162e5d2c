//! A room, as a state machine: events and the time go in, and messages come out.
//!
//! It has no socket and reads no clock, so a test can play a whole evening in a moment. Every time
//! is on the room's own clock, which starts when it opens. `net/server/open_room.rs` connects it to the world.

mod members;
mod pit;
mod round;
mod series;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use members::ConnectionId;
use members::Members;
use pit::Pit;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use round::Round;
use series::Series;

use crate::base::NUMBERS;
use crate::net::protocol::{
    Arrival, Hello, Lobby, PIT_SEATS, Reason, SEAT_KEPT, ToClient, ToServer,
};
use crate::rules::pit::Act;
use crate::rules::{Options, Simulation};

/// How often it looks for those who have gone silent.
const ROLL_CALL: Duration = Duration::from_millis(500);
/// The lobby goes to everyone, so changes to it are gathered for this long.
const BETWEEN_LOBBIES: Duration = Duration::from_millis(100);
/// A life is short, so a pit keeps a seat for no longer than this.
const PIT_SEAT_KEPT: Duration = Duration::from_mins(1);

pub enum Event {
    Message {
        connection: ConnectionId,
        message: ToServer,
    },
    Disconnected(ConnectionId),
    /// The round is taking more of the processor than a room may have.
    Overloaded,
}

#[derive(Debug, PartialEq)]
pub enum Output {
    Send {
        to: Vec<ConnectionId>,
        message: ToClient,
    },
    Close(ConnectionId),
    RoundBegan,
    /// A step was made, this much after its time.
    Stepped {
        lateness: Duration,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct RoomLimits {
    /// The most people, including those who watch.
    pub people: usize,
    /// The most people in a pit, which has [`PIT_SEATS`] at most.
    pub people_in_a_pit: usize,
    /// An older pit begins afresh, before it has made more steps than a replay can count.
    pub oldest_pit: Duration,
    /// With no word for this long, a player is away.
    pub silence: Duration,
    /// After being away for this long, a player has left.
    pub seat_kept: Duration,
    /// With nothing pressed for this long, the room closes.
    pub idle: Duration,
}

impl Default for RoomLimits {
    fn default() -> Self {
        Self {
            people: 50,
            people_in_a_pit: PIT_SEATS.into(),
            oldest_pit: Duration::from_hours(7 * 24),
            silence: Duration::from_secs(4),
            seat_kept: SEAT_KEPT,
            idle: Duration::from_mins(30),
        }
    }
}

pub struct Room {
    limits: RoomLimits,
    members: Members,
    is_locked: bool,
    series: Series,
    round: Option<Round>,
    /// A room that has one has no lobby and no rounds.
    pit: Option<Pit>,
    last_game: Option<Simulation>,
    seeds: Xoshiro256PlusPlus,
    last_press: Duration,
    last_sent_lobby: Option<Lobby>,
    next_lobby: Duration,
    next_review: Duration,
    outputs: Vec<Output>,
}

impl Room {
    /// `seed` decides the seeds of its rounds.
    pub fn new(limits: RoomLimits, seed: u64) -> Self {
        Self {
            limits,
            members: Members::default(),
            is_locked: false,
            series: Series::default(),
            round: None,
            pit: None,
            last_game: None,
            seeds: Xoshiro256PlusPlus::seed_from_u64(seed),
            last_press: Duration::ZERO,
            last_sent_lobby: None,
            next_lobby: Duration::ZERO,
            next_review: ROLL_CALL,
            outputs: Vec::new(),
        }
    }

    pub fn pit(mut limits: RoomLimits, seed: u64) -> Self {
        limits.people = limits.people_in_a_pit.min(PIT_SEATS.into());
        limits.seat_kept = limits.seat_kept.min(PIT_SEAT_KEPT);
        Self { pit: Some(Pit::new(seed % NUMBERS, Duration::ZERO)), ..Self::new(limits, seed) }
    }

    pub fn is_a_pit(&self) -> bool {
        self.pit.is_some()
    }

    /// How many more people it takes.
    pub fn free_places(&self) -> usize {
        self.limits.people.saturating_sub(self.members.list.len())
    }

    pub fn is_empty(&self) -> bool {
        self.members.list.is_empty()
    }

    pub fn lobby(&self, now: Duration) -> Lobby {
        Lobby {
            players: self.members.list.iter().map(|member| member.player.clone()).collect(),
            rules: self.series.rules.clone(),
            leader: self.members.leader,
            bots_wins: self.series.bots_wins.clone(),
            is_locked: self.is_locked,
            is_playing: self.round.is_some(),
            anyone_may_start: self.members.is_the_leader_away_or_idle(now),
            starts_at: self.series.starts_at().map(|time| time.as_millis() as u64),
            is_match_over: self.series.is_over,
        }
    }

    /// When [`Self::advance`] must be called next, if no event comes first.
    pub fn next_wake(&self) -> Duration {
        let round = self.round.as_ref().map(|round| round.wake);
        let game = round.or(self.pit.as_ref().map(|pit| pit.next_step));
        game.map_or(self.next_review, |wake| wake.min(self.next_review))
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    pub fn handle_event(&mut self, event: Event, now: Duration) {
        match event {
            Event::Message { connection, message } => {
                match (self.members.on(connection), message) {
                    (Some(index), message) => self.handle_message(index, message, now),
                    (None, ToServer::Hello(hello)) => self.join(connection, hello, now),
                    (None, _) => {}
                }
            }
            Event::Disconnected(connection) => {
                if let Some(index) = self.members.on(connection) {
                    self.members.list[index].connection = None;
                    self.review(now);
                }
            }
            Event::Overloaded => {
                if let Some(round) = &mut self.round {
                    round.ease_the_bots();
                }
            }
        }
    }

    /// Does what is due by `now`.
    pub fn advance(&mut self, now: Duration) {
        if let Some(pit) = &mut self.pit {
            pit.step_if_due(&self.members, now, &mut self.outputs);
        }
        if let Some(round) = &mut self.round
            && let Some((turns, lateness)) = round.step_if_due(now)
        {
            self.outputs.push(Output::Stepped { lateness });
            let next = round.next_step();
            let mut wins = Vec::new();
            if let Some(round) = self.round.take_if(|round| round.is_over()) {
                wins =
                    self.series.count_a_round(&round.seats, round.winner(), &mut self.members, now);
                self.last_game = Some(round.game);
                self.next_review = now;
                self.next_lobby = now;
            }
            // Those who are away are sent no steps, which would only pile up in a frozen page.
            let to = self.members.present_connections();
            self.outputs.push(Output::Send { to, message: ToClient::Step { turns, next, wins } });
        }
        if self.next_review <= now {
            self.review(now);
        }
    }

    fn send(&mut self, connection: ConnectionId, message: ToClient) {
        self.outputs.push(Output::Send { to: vec![connection], message });
    }

    fn turn_away(&mut self, connection: ConnectionId, reason: Reason) {
        self.send(connection, ToClient::Closed(reason));
        self.outputs.push(Output::Close(connection));
    }

    fn remove_member(&mut self, index: usize, reason: Option<Reason>) {
        match (self.members.remove(index, reason).connection, reason) {
            (Some(connection), Some(reason)) => self.turn_away(connection, reason),
            (Some(connection), None) => self.outputs.push(Output::Close(connection)),
            (None, _) => {}
        }
    }

    /// Finds or makes the place for a hello's token, and returns its index.
    fn admit(&mut self, hello: &Hello, now: Duration) -> Result<(usize, Arrival), Reason> {
        if let Some(index) = self.members.with_token(hello.token) {
            return Ok((index, Arrival::Back));
        }
        let arrival = match self.members.fate_of(hello.token) {
            Some(Reason::Removed) => return Err(Reason::Removed),
            Some(_) => Arrival::Late,
            None => Arrival::New,
        };
        if self.members.is_new() {
            if hello.must_exist {
                return Err(Reason::NoSuchRoom);
            }
            self.series.rules = hello.rules.clone().unwrap_or_default();
        } else if self.is_locked {
            return Err(Reason::Locked);
        } else if self.free_places() == 0 {
            return Err(Reason::RoomFull);
        }
        self.last_press = now;
        Ok((self.members.add(hello.token, now), arrival))
    }

    fn join(&mut self, connection: ConnectionId, hello: Hello, now: Duration) {
        let (index, arrival) = match self.admit(&hello, now) {
            Ok(place) => place,
            Err(reason) => return self.turn_away(connection, reason),
        };
        self.members.set_profile(index, hello.profile);
        let member = &mut self.members.list[index];
        // A window's earlier attempt can arrive after its later one. That window just dials again.
        let is_the_same_window = hello.window.is_some() && hello.window == member.window;
        let id = member.player.id;
        member.window = hello.window;
        member.last_seen = now;
        member.is_hidden = false;
        // The review finds that they are back, and sends them the round.
        member.player.is_away = true;
        match member.connection.replace(connection) {
            Some(old) if is_the_same_window => self.outputs.push(Output::Close(old)),
            Some(old) => self.turn_away(old, Reason::Replaced),
            None => {}
        }
        self.send(connection, ToClient::Welcome { id, arrival });
        self.review(now);
    }

    fn handle_message(&mut self, index: usize, message: ToServer, now: Duration) {
        let id = self.members.list[index].player.id;
        let may_start = message == ToServer::Start(true)
            && self.round.is_none()
            && self.lobby(now).may_start(id);
        let member = &mut self.members.list[index];
        if let ToServer::Away(is_hidden) = message {
            member.is_hidden = is_hidden;
        }
        if !member.is_hidden {
            member.last_seen = now;
        }
        if !matches!(message, ToServer::Ping(_) | ToServer::Away(_)) {
            member.last_press = now;
            self.last_press = now;
        }
        let was_away = member.player.is_away;
        let is_routine = matches!(
            message,
            ToServer::Ping(_) | ToServer::Turn { .. } | ToServer::Dash { .. } | ToServer::NewLife
        );
        match message {
            ToServer::Ping(sent) => {
                let to = member.connection.into_iter().collect();
                let message = ToClient::Pong { sent, heard: now.as_millis() as u64 };
                self.outputs.push(Output::Send { to, message });
            }
            ToServer::Turn { step, way } if let Some(pit) = &mut self.pit => {
                pit.offer_turn(id, step, way);
            }
            ToServer::Dash { step, on } if let Some(pit) = &mut self.pit => {
                pit.offer_act(id, step, Act::Dash(on));
            }
            ToServer::NewLife if let Some(pit) = &mut self.pit => pit.begin_a_life(id),
            ToServer::Turn { step, way } => {
                if let Some(round) = &mut self.round {
                    round.offer_turn(id, step, way, now);
                }
            }
            ToServer::Profile(profile) => self.members.set_profile(index, profile),
            ToServer::Ready(is_ready) => member.player.is_ready = is_ready,
            ToServer::Start(true) if may_start => self.series.start_the_countdown(now),
            ToServer::Leave => self.remove_member(index, None),
            message if id == self.members.leader && self.pit.is_none() => {
                self.handle_leaders_message(message, now);
            }
            _ => {}
        }
        if was_away || !is_routine {
            self.review(now);
        }
    }

    fn handle_leaders_message(&mut self, message: ToServer, now: Duration) {
        let is_between_rounds = self.round.is_none();
        match message {
            ToServer::Rules(rules) if is_between_rounds => {
                self.series.change_the_rules(rules, &mut self.members, now);
            }
            ToServer::Start(false) if is_between_rounds => {
                self.series.stop_the_countdown(&mut self.members);
            }
            ToServer::Lock(is_locked) => self.is_locked = is_locked,
            ToServer::Lead(id) => {
                if let Some(index) = self.members.with_id(id) {
                    self.members.leader = id;
                    self.members.list[index].last_press = now;
                }
            }
            ToServer::Remove(id) if id != self.members.leader => {
                if let Some(index) = self.members.with_id(id) {
                    self.remove_member(index, Some(Reason::Removed));
                }
            }
            _ => {}
        }
    }

    /// Notes who is away or gone, begins a round if one is due, and tells what has changed.
    fn review(&mut self, now: Duration) {
        self.next_review = now + ROLL_CALL;
        self.remove_the_absent(now);
        let mut uninformed = self.take_the_roll(now);
        if let Some(pit) = &mut self.pit {
            if now - pit.opened > self.limits.oldest_pit {
                *pit = Pit::new(self.seeds.next_u64() % NUMBERS, now);
                uninformed = self.members.present_connections();
            }
            pit.uninformed.retain(|connection| !uninformed.contains(connection));
            pit.uninformed.extend(uninformed);
            return;
        }
        if self.round.is_none() && self.series.is_a_round_due(&mut self.members, now) {
            self.begin_a_round(now);
            uninformed = self.members.present_connections();
        }
        self.send_the_lobby(&uninformed, now);
        if let Some(round) = &mut self.round {
            round.note_who_is_here(|id| self.members.is_present(id));
            round.is_attended = self.members.list.iter().any(|member| !member.player.is_away);
            if !uninformed.is_empty() {
                self.outputs.push(Output::Send { to: uninformed, message: round.present_state() });
            }
        }
        if let Some(time) = self.series.next_wake(now) {
            self.next_review = self.next_review.min(time);
        }
    }

    fn remove_the_absent(&mut self, now: Duration) {
        for index in (0..self.members.list.len()).rev() {
            // A busy pit is never idle, so there each player answers for themselves.
            let last_press =
                if self.is_a_pit() { self.members.list[index].last_press } else { self.last_press };
            if now - last_press > self.limits.idle {
                self.remove_member(index, Some(Reason::Idle));
            } else if now - self.members.list[index].last_seen
                > self.limits.seat_kept + self.limits.silence
            {
                self.remove_member(index, Some(Reason::AwayTooLong));
            }
        }
    }

    /// Marks who is away, and returns the connections of those who have just come back.
    fn take_the_roll(&mut self, now: Duration) -> Vec<ConnectionId> {
        let mut returned = Vec::new();
        for member in &mut self.members.list {
            let is_silent = now - member.last_seen > self.limits.silence;
            let is_away = member.connection.is_none() || member.is_hidden || is_silent;
            if member.player.is_away && !is_away {
                returned.extend(member.connection);
            }
            member.player.is_away = is_away;
        }
        returned
    }

    /// Sends the lobby to everyone if it has changed, and in any case to the `uninformed`.
    fn send_the_lobby(&mut self, uninformed: &[ConnectionId], now: Duration) {
        let lobby = self.lobby(now);
        let has_changed = self.last_sent_lobby.as_ref() != Some(&lobby);
        if has_changed && now >= self.next_lobby {
            self.next_lobby = now + BETWEEN_LOBBIES;
            self.last_sent_lobby = Some(lobby.clone());
            let to = self.members.list.iter().filter_map(|member| member.connection).collect();
            self.outputs.push(Output::Send { to, message: ToClient::Lobby(lobby) });
            return;
        }
        if has_changed {
            // Some may now be told what the others are not, so all are told again even if it is undone.
            self.last_sent_lobby = None;
            self.next_review = self.next_review.min(self.next_lobby);
        }
        if !uninformed.is_empty() {
            self.outputs
                .push(Output::Send { to: uninformed.into(), message: ToClient::Lobby(lobby) });
        }
    }

    fn begin_a_round(&mut self, now: Duration) {
        self.series.begin_a_round(&mut self.members);
        let seats = self.lobby(now).seats();
        let options = Options {
            seed: self.seeds.next_u64() % NUMBERS,
            snakes: seats.len() as u8,
            ..self.series.rules.options.clone()
        };
        self.round = Some(Round::new(options, seats, self.last_game.take(), now));
        self.outputs.push(Output::RoundBegan);
        self.next_lobby = now;
    }
}
