//! A room, as a state machine: events and the time go in, and messages come out.
//!
//! It has no socket and reads no clock, so a test can play a whole evening in a moment. Every time
//! is on the room's own clock, which starts when it opens. `net/server/rooms.rs` connects it to the world.

mod round;
#[cfg(test)]
mod tests;

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use round::Round;

use crate::base::NUMBERS;
use crate::data::versus::Match;
use crate::net::protocol::{Lobby, Player, Profile, Reason, Rules, ToClient, ToServer};
use crate::rules::{Options, Simulation};

/// How often it looks for those who have gone silent.
const ROLL_CALL: Duration = Duration::from_millis(500);

/// Tells one connection from every other.
pub type ConnectionId = u64;

pub enum Event {
    Joined {
        connection: ConnectionId,
        token: u64,
        profile: Profile,
    },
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

#[derive(Clone, Copy)]
pub struct RoomLimits {
    pub people: usize,
    /// With no word for this long, a player is away.
    pub silence: Duration,
    /// With no word for this long, a player has left.
    pub seat_kept: Duration,
    /// With nothing chosen or played for this long, the room closes.
    pub idle: Duration,
}

struct Member {
    player: Player,
    token: u64,
    connection: Option<ConnectionId>,
    last_heard: Duration,
}

pub struct Room {
    limits: RoomLimits,
    members: Vec<Member>,
    rules: Rules,
    /// The wins of each of the rules' bots.
    bots_wins: Vec<u8>,
    is_match_over: bool,
    round: Option<Round>,
    last_game: Option<Simulation>,
    seeds: Xoshiro256PlusPlus,
    last_id: u32,
    last_used: Duration,
    last_sent_lobby: Lobby,
    next_review: Duration,
    outputs: Vec<Output>,
}

impl Room {
    /// `seed` decides the seeds of its rounds.
    pub fn new(limits: RoomLimits, seed: u64) -> Self {
        Self {
            limits,
            members: Vec::new(),
            rules: Rules::default(),
            bots_wins: Vec::new(),
            is_match_over: false,
            round: None,
            last_game: None,
            seeds: Xoshiro256PlusPlus::seed_from_u64(seed),
            last_id: 0,
            last_used: Duration::ZERO,
            last_sent_lobby: Lobby::default(),
            next_review: ROLL_CALL,
            outputs: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// When [`Self::advance`] must be called next, if no event comes first.
    pub fn next_wake(&self) -> Duration {
        self.round.as_ref().map_or(self.next_review, |round| round.wake.min(self.next_review))
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    pub fn handle_event(&mut self, event: Event, now: Duration) {
        match event {
            Event::Joined { connection, token, profile } => {
                self.join(connection, token, profile, now)
            }
            Event::Message { connection, message } => self.handle_message(connection, message, now),
            Event::Disconnected(connection) => {
                if let Some(index) = self.member_on(connection) {
                    self.members[index].connection = None;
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
        while let Some((step, lateness)) =
            self.round.as_mut().and_then(|round| round.step_if_due(now))
        {
            self.outputs.push(Output::Stepped { lateness });
            self.send_to_all(step);
            if let Some(round) = self.round.take_if(|round| round.is_over()) {
                self.count_the_round(round);
                self.last_used = now;
                self.review(now);
            }
        }
        if self.next_review <= now {
            self.review(now);
        }
    }

    fn member_on(&self, connection: ConnectionId) -> Option<usize> {
        self.members.iter().position(|member| member.connection == Some(connection))
    }

    fn send(&mut self, connection: ConnectionId, message: ToClient) {
        self.outputs.push(Output::Send { to: vec![connection], message });
    }

    fn send_to_all(&mut self, message: ToClient) {
        let to = self.members.iter().filter_map(|member| member.connection).collect();
        self.outputs.push(Output::Send { to, message });
    }

    fn turn_away(&mut self, connection: ConnectionId, reason: Reason) {
        self.send(connection, ToClient::Closed(reason));
        self.outputs.push(Output::Close(connection));
    }

    fn remove_members(&mut self, is_leaving: impl Fn(&Member) -> bool) {
        for member in self.members.extract_if(.., |member| is_leaving(member)) {
            self.outputs.extend(member.connection.map(Output::Close));
        }
    }

    fn join(&mut self, connection: ConnectionId, token: u64, profile: Profile, now: Duration) {
        let index = match self.members.iter().position(|member| member.token == token) {
            Some(index) => index,
            None if self.members.len() >= self.limits.people => {
                return self.turn_away(connection, Reason::RoomFull);
            }
            None => {
                self.last_id += 1;
                let player = Player { id: self.last_id, ..Player::default() };
                self.members.push(Member { player, token, connection: None, last_heard: now });
                self.members.len() - 1
            }
        };
        let member = &mut self.members[index];
        member.player.profile = profile.cleaned();
        member.last_heard = now;
        let id = member.player.id;
        if let Some(old) = member.connection.replace(connection) {
            self.turn_away(old, Reason::Replaced);
        }
        self.send(connection, ToClient::Welcome { id });
        if let Some(round) = &self.round {
            self.send(connection, round.so_far());
        }
        self.last_used = now;
        // One who comes back needs the lobby, even if it has not changed.
        self.last_sent_lobby = Lobby::default();
        self.review(now);
    }

    fn handle_message(&mut self, connection: ConnectionId, message: ToServer, now: Duration) {
        let Some(index) = self.member_on(connection) else { return };
        let member = &mut self.members[index];
        member.last_heard = now;
        let id = member.player.id;
        let was_away = member.player.is_away;
        let is_a_choice = !matches!(message, ToServer::Ping(_) | ToServer::Turn { .. });
        match message {
            ToServer::Ping(sent) => {
                self.send(connection, ToClient::Pong { sent, heard: now.as_millis() as u64 });
            }
            ToServer::Turn { step, way } => {
                if let Some(round) = &mut self.round {
                    round.offer_turn(id, step, way);
                }
            }
            ToServer::Profile(profile) | ToServer::Hello { profile, .. } => {
                member.player.profile = profile.cleaned();
            }
            ToServer::Ready(is_ready) => member.player.is_ready = is_ready,
            ToServer::Rules(rules) => {
                if self.last_sent_lobby.leader() == Some(id) {
                    self.rules = rules;
                }
            }
            ToServer::Leave => self.remove_members(|member| member.player.id == id),
        }
        if is_a_choice {
            self.last_used = now;
        }
        if is_a_choice || was_away {
            self.review(now);
        }
    }

    fn count_the_round(&mut self, round: Round) {
        let standings = round.standings(self.rules.wins);
        self.is_match_over = standings.champion().is_some();
        self.bots_wins.clear();
        for (seat, &(_, wins)) in round.seats.iter().zip(&standings.seats) {
            if seat.bot.is_some() {
                self.bots_wins.push(wins);
            } else if let Some(member) =
                self.members.iter_mut().find(|member| member.player.id == seat.id)
            {
                member.player.wins = wins;
            }
        }
        for member in &mut self.members {
            member.player.is_ready = false;
        }
        self.last_game = Some(round.game);
    }

    /// Notes who is away or gone, tells what has changed, and begins a round if all are ready.
    fn review(&mut self, now: Duration) {
        self.next_review = now + ROLL_CALL;
        let limits = self.limits;
        if now - self.last_used > limits.idle {
            self.send_to_all(ToClient::Closed(Reason::Idle));
            self.remove_members(|_| true);
        }
        self.remove_members(|member| now - member.last_heard >= limits.seat_kept);
        for member in &mut self.members {
            member.player.is_away =
                member.connection.is_none() || now - member.last_heard > limits.silence;
        }

        let players = self.members.iter().map(|member| member.player.clone()).collect();
        let lobby = Lobby { players, rules: self.rules.clone() };
        if lobby != self.last_sent_lobby {
            self.send_to_all(ToClient::Lobby(lobby.clone()));
            self.last_sent_lobby = lobby;
        }
        let seats = self.last_sent_lobby.seats();
        if self.round.is_none() && are_all_ready(&seats) {
            self.begin_a_round(seats, now);
        }
        if let Some(round) = &mut self.round {
            let players = &self.last_sent_lobby.players;
            round.note_who_is_here(|id| {
                players.iter().any(|player| player.id == id && !player.is_away)
            });
        }
    }

    fn begin_a_round(&mut self, mut seats: Vec<Player>, now: Duration) {
        let bots = seats.iter_mut().filter(|seat| seat.bot.is_some());
        for (bot, &wins) in bots.zip(&self.bots_wins) {
            bot.wins = wins;
        }
        // The champion may have left, or the leader may have lowered the wins that are needed.
        let standings = Match::in_a_room(seats.iter().map(|seat| seat.wins), self.rules.wins);
        if self.is_match_over || standings.champion().is_some() {
            self.is_match_over = false;
            for player in
                seats.iter_mut().chain(self.members.iter_mut().map(|member| &mut member.player))
            {
                player.wins = 0;
            }
        }
        let options = Options {
            seed: self.seeds.next_u64() % NUMBERS,
            snakes: seats.len() as u8,
            ..self.rules.options.clone()
        };
        let round = Round::new(options, seats, self.last_game.take(), now);
        self.outputs.push(Output::RoundBegan);
        self.send_to_all(round.so_far());
        self.round = Some(round);
    }
}

/// Whether there are two snakes, and a person, and every person who is here is ready.
fn are_all_ready(seats: &[Player]) -> bool {
    let mut people = seats.iter().filter(|seat| seat.bot.is_none() && !seat.is_away).peekable();
    seats.len() > 1 && people.peek().is_some() && people.all(|person| person.is_ready)
}
