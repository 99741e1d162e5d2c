//! A room: who is in it, and when a round begins. Each is a task that shares nothing with the others.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;
use tokio::time::timeout_at;

use super::Shared;
use super::round::Round;
use crate::base;
use crate::data::invitation::RoomCode;
use crate::net::protocol::{Lobby, Player, Profile, Reason, Rules, ToClient, ToServer, encode};
use crate::rules::{Options, Simulation};

/// How often it looks for those who have gone.
const ROLL_CALL: Duration = Duration::from_millis(500);

pub enum Event {
    Join { token: u64, profile: Profile, line: Line },
    Say { token: u64, message: ToServer },
}

type Line = mpsc::Sender<Utf8Bytes>;

struct Member {
    player: Player,
    token: u64,
    line: Option<Line>,
    heard: Instant,
}

struct Room {
    shared: Arc<Shared>,
    members: Vec<Member>,
    rules: Rules,
    /// The wins of each of the rules' bots.
    bots_wins: [u8; 4],
    is_match_over: bool,
    round: Option<Round>,
    /// The last round's world, which is quicker to reuse than to build.
    spare: Option<Simulation>,
    last_id: u32,
    opened: Instant,
    last_used: Instant,
    /// What the members were last told.
    told: Lobby,
}

/// Gives `join` to the room with this code, which is made if there is none.
pub fn enter(
    shared: &Arc<Shared>,
    code: RoomCode,
    join: Event,
) -> Result<mpsc::Sender<Event>, Reason> {
    let mut rooms = shared.rooms();
    rooms.get(&code).is_some_and(mpsc::Sender::is_closed).then(|| rooms.remove(&code));
    if !rooms.contains_key(&code) && rooms.len() >= shared.config.limits.rooms {
        return Err(Reason::ServerFull);
    }
    let room = rooms.entry(code.clone()).or_insert_with(|| {
        let (sender, events) = mpsc::channel(1024);
        tokio::spawn(run(shared.clone(), code, events));
        sender
    });
    room.try_send(join).map(|()| room.clone()).map_err(|_| Reason::RoomFull)
}

async fn run(shared: Arc<Shared>, code: RoomCode, mut events: mpsc::Receiver<Event>) {
    let now = Instant::now();
    let mut room = Room {
        shared,
        members: Vec::new(),
        rules: Rules::default(),
        bots_wins: [0; 4],
        is_match_over: false,
        round: None,
        spare: None,
        last_id: 0,
        opened: now,
        last_used: now,
        told: Lobby::default(),
    };
    let mut roll_call = now + ROLL_CALL;
    loop {
        let wake = room.round.as_ref().map_or(roll_call, |round| round.wake.min(roll_call));
        let mut is_changed = match timeout_at(wake.into(), events.recv()).await {
            Ok(Some(event)) => room.hear(event),
            Ok(None) => return,
            Err(_) => false,
        };
        // Turns that have arrived count, however busy the thread was.
        if events.is_empty() {
            is_changed |= room.play();
        }
        if is_changed || roll_call <= Instant::now() {
            roll_call = Instant::now() + ROLL_CALL;
            room.review();
        }
        // Joining holds the same lock, so nobody enters a room that is closing.
        if room.members.is_empty()
            && let mut rooms = room.shared.rooms()
            && events.is_empty()
        {
            rooms.remove(&code);
            return;
        }
    }
}

impl Member {
    /// One who cannot keep up is dropped, and may come back.
    fn send(&mut self, text: Utf8Bytes) {
        self.line.take_if(|line| line.try_send(text).is_err());
    }

    fn tell(&mut self, message: &ToClient) {
        self.send(encode(message).into());
    }
}

impl Room {
    fn tell_all(&mut self, message: &ToClient) {
        let text = Utf8Bytes::from(encode(message));
        self.members.iter_mut().for_each(|member| member.send(text.clone()));
    }

    /// Says whether the lobby may have changed.
    fn hear(&mut self, event: Event) -> bool {
        match event {
            Event::Join { token, profile, line } => self.join(token, profile, line),
            Event::Say { token, message } => return self.obey(token, message),
        }
        true
    }

    fn join(&mut self, token: u64, profile: Profile, line: Line) {
        let mut member =
            Member { player: Player::default(), token, line: Some(line), heard: Instant::now() };
        let known = self.members.iter().position(|it| it.token == token);
        if known.is_none() && self.members.len() >= self.shared.config.limits.people {
            return member.tell(&ToClient::Closed(Reason::RoomFull));
        }
        self.last_id += 1;
        member.player = known.map_or(Player { id: self.last_id, ..Player::default() }, |index| {
            self.members[index].player.clone()
        });
        member.player.profile = profile.cleaned();
        member.tell(&ToClient::Welcome { id: member.player.id });
        self.round.iter().for_each(|round| member.tell(&round.so_far()));
        match known {
            Some(index) => std::mem::replace(&mut self.members[index], member)
                .tell(&ToClient::Closed(Reason::Replaced)),
            None => self.members.push(member),
        }
        (self.last_used, self.told) = (Instant::now(), Lobby::default());
    }

    fn obey(&mut self, token: u64, message: ToServer) -> bool {
        let Some(member) = self.members.iter_mut().find(|it| it.token == token) else {
            return false;
        };
        member.heard = Instant::now();
        match message {
            ToServer::Ping(sent) => {
                member.tell(&ToClient::Pong {
                    sent,
                    heard: self.opened.elapsed().as_millis() as u64,
                });
                return member.player.is_away;
            }
            ToServer::Turn { step, way } => {
                self.round.iter_mut().for_each(|round| round.offer(member.player.id, step, way));
                return member.player.is_away;
            }
            ToServer::Profile(profile) | ToServer::Hello { profile, .. } => {
                member.player.profile = profile.cleaned()
            }
            ToServer::Ready(is_ready) => member.player.is_ready = is_ready,
            ToServer::Rules(rules) if self.told.leader() == Some(member.player.id) => {
                self.rules = rules
            }
            ToServer::Rules(_) => {}
            ToServer::Leave => self.members.retain(|it| it.token != token),
        }
        self.last_used = Instant::now();
        true
    }

    /// Makes the steps that are due, and says whether the round has ended.
    fn play(&mut self) -> bool {
        while let Some(round) = &mut self.round {
            let is_here =
                |id| self.members.iter().any(|it| it.player.id == id && !it.player.is_away);
            let Some((step, late)) = round.step_if_due(is_here) else { break };
            self.shared.lateness[(late.as_millis() as usize).min(self.shared.lateness.len() - 1)]
                .fetch_add(1, Ordering::Relaxed);
            self.tell_all(&step);
            if let Some(round) = self.round.take_if(|round| round.is_over()) {
                self.count(round);
                return true;
            }
        }
        false
    }

    fn count(&mut self, round: Round) {
        let (winner, seats) = (round.winner(), &round.seats);
        if let Some(snake) = winner {
            let person = self
                .members
                .iter_mut()
                .find(|it| it.player.id == seats[snake].id)
                .map(|it| &mut it.player.wins);
            let bot = seats[snake].bot.map(|_| {
                &mut self.bots_wins[seats[..snake].iter().filter(|it| it.bot.is_some()).count()]
            });
            person.or(bot).into_iter().for_each(|wins| *wins += 1);
            self.is_match_over = seats[snake].wins + 1 >= self.rules.wins;
        }
        self.members.iter_mut().for_each(|it| it.player.is_ready = false);
        (self.spare, self.last_used) = (Some(round.game), Instant::now());
    }

    /// Notes who is away or gone, tells what has changed, and begins a round if all are ready.
    fn review(&mut self) {
        let limits = self.shared.config.limits.clone();
        if self.last_used.elapsed() > limits.idle {
            self.tell_all(&ToClient::Closed(Reason::Idle));
            self.members.clear();
        }
        self.members.retain(|it| it.heard.elapsed() < limits.seat_kept);
        for it in &mut self.members {
            it.player.is_away =
                it.line.as_ref().is_none_or(Line::is_closed) || it.heard.elapsed() > limits.silence;
        }
        let lobby = Lobby {
            players: self.members.iter().map(|it| it.player.clone()).collect(),
            rules: self.rules.clone(),
        };
        let seats = lobby.seats();
        if lobby != self.told {
            self.tell_all(&ToClient::Lobby(lobby.clone()));
            self.told = lobby;
        }
        let mut people = seats.iter().filter(|it| it.bot.is_none() && !it.is_away).peekable();
        if self.round.is_none()
            && seats.len() > 1
            && people.peek().is_some()
            && people.all(|it| it.is_ready)
        {
            self.begin(seats);
        }
    }

    fn begin(&mut self, mut seats: Vec<Player>) {
        seats
            .iter_mut()
            .filter(|it| it.bot.is_some())
            .zip(self.bots_wins)
            .for_each(|(bot, wins)| bot.wins = wins);
        // The champion may have left, or the leader lowered the wins.
        if std::mem::take(&mut self.is_match_over)
            || seats.iter().any(|it| it.wins >= self.rules.wins)
        {
            self.bots_wins = [0; 4];
            seats
                .iter_mut()
                .chain(self.members.iter_mut().map(|it| &mut it.player))
                .for_each(|it| it.wins = 0);
        }
        let options = Options {
            seed: base::fresh_number(),
            snakes: seats.len() as u8,
            ..self.rules.options.clone()
        };
        let round = Round::new(options, seats, self.spare.take(), self.opened);
        self.tell_all(&round.so_far());
        self.round = Some(round);
    }
}
