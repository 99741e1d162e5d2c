//! What must hold of a room and of its clients. It plays each round again from the turns, and keeps
//! its own account of the wins.

use std::collections::BTreeMap;
use std::time::Duration;

use blocksnake::internals::Session;
use blocksnake::internals::protocol::*;
use blocksnake::internals::room::{ConnectionId, Output};
use blocksnake::rules::{Options, Simulation, Snapshot, Status};

/// How often each thing has happened.
#[derive(Clone, Debug, Default)]
pub struct Tally(BTreeMap<&'static str, u64>);

impl Tally {
    pub fn count(&mut self, what: &'static str) {
        *self.0.entry(what).or_default() += 1;
    }

    pub fn of(&self, what: &str) -> u64 {
        self.0.get(what).copied().unwrap_or(0)
    }

    pub fn add(&mut self, other: &Self) {
        for (what, count) in &other.0 {
            *self.0.entry(what).or_default() += count;
        }
    }
}

/// What the referee knows of the room that is open.
#[derive(Default)]
struct Known {
    lobby: Option<Lobby>,
    ids: BTreeMap<ConnectionId, u32>,
    ids_of_tokens: BTreeMap<u64, u32>,
    last_heard: BTreeMap<u32, Duration>,
    seats: Vec<Player>,
    /// For each seat, the steps of this round for which its player was away.
    steps_missed: Vec<u64>,
    bots_wins: Vec<u8>,
}

#[derive(Default)]
pub struct Referee {
    pub tally: Tally,
    room: Known,
    game: Option<Simulation>,
    /// By seed, how each round ended and the wins after it.
    results: BTreeMap<u64, (Snapshot, Vec<u8>)>,
}

impl Referee {
    pub fn forget_the_room(&mut self) {
        self.room = Known::default();
    }

    /// `cause` is the message that the room has just handled, if any, and `after` is how it stands.
    pub fn watch_the_room(
        &mut self,
        cause: Option<(ConnectionId, ToServer)>,
        outputs: &[Output],
        after: Lobby,
        now: Duration,
    ) {
        self.check_welcomes(cause.as_ref(), outputs);
        if self.room.lobby.is_none()
            && let Some((_, ToServer::Hello(hello))) = &cause
            && !hello.must_exist
        {
            assert_eq!(hello.rules.as_ref(), Some(&after.rules), "the rules of a new room");
        }
        let cause = cause.and_then(|(from, message)| Some((*self.room.ids.get(&from)?, message)));
        if let Some((id, message)) = &cause
            && *message != ToServer::Away(true)
        {
            self.room.last_heard.insert(*id, now);
        }
        let Some(before) = self.room.lobby.replace(after.clone()) else { return };
        let order = cause.as_ref().filter(|(id, _)| *id == before.leader).map(|(_, order)| order);
        if after.rules != before.rules {
            assert_eq!(order, Some(&ToServer::Rules(after.rules.clone())), "the rules changed");
            assert!(after.players.iter().all(|player| !player.is_ready));
            if after.rules.bots != before.rules.bots {
                self.room.bots_wins.clear();
            }
            self.tally.count("changes of rules");
        }
        if after.leader != before.leader && after.player(before.leader).is_some() {
            assert_eq!(order, Some(&ToServer::Lead(after.leader)), "the lead moved");
        }
        for gone in before.players.iter().filter(|player| after.player(player.id).is_none()) {
            let was_pressed = cause == Some((gone.id, ToServer::Leave))
                || order == Some(&ToServer::Remove(gone.id));
            assert!(
                was_pressed || now - self.room.last_heard[&gone.id] >= SEAT_KEPT,
                "{gone:?} lost their place"
            );
        }
        self.check_the_wins(outputs, &before, &after);
    }

    /// A token that has a place gets that same place back.
    fn check_welcomes(&mut self, cause: Option<&(ConnectionId, ToServer)>, outputs: &[Output]) {
        let Some((connection, ToServer::Hello(hello))) = cause else { return };
        let place = self.room.ids_of_tokens.get(&hello.token).copied();
        let place = place.filter(|&id| self.room.lobby.iter().any(|it| it.player(id).is_some()));
        let welcome = outputs.iter().find_map(|output| match output {
            Output::Send { message: ToClient::Welcome { id, arrival }, .. } => {
                Some((*id, *arrival))
            }
            _ => None,
        });
        assert_eq!(
            place,
            welcome.filter(|(_, arrival)| *arrival == Arrival::Back).map(|(id, _)| id)
        );
        if let Some((id, _)) = welcome {
            self.room.ids.insert(*connection, id);
            self.room.ids_of_tokens.insert(hello.token, id);
        }
    }

    fn check_the_wins(&mut self, outputs: &[Output], before: &Lobby, after: &Lobby) {
        let mut wins: BTreeMap<_, _> = before.players.iter().map(|it| (it.id, it.wins)).collect();
        let mut is_beginning = false;
        for output in outputs {
            match output {
                Output::RoundBegan => {
                    is_beginning = true;
                    let best = wins.values().chain(&before.bots_wins).max().copied().unwrap_or(0);
                    if before.is_match_over || best >= after.rules.wins {
                        wins.clear();
                        self.room.bots_wins.clear();
                    }
                }
                Output::Send { message: ToClient::Round { replay, seats, .. }, .. }
                    if is_beginning =>
                {
                    assert_eq!(replay.options, options_in(&after.rules, &replay.options));
                    match &mut self.game {
                        Some(game) => game.restore(&Snapshot::new(replay.options.clone())),
                        None => self.game = Some(Simulation::new(replay.options.clone())),
                    }
                    self.room.seats = seats.clone();
                    self.room.steps_missed = vec![0; seats.len()];
                }
                Output::Send { message: ToClient::Round { replay, .. }, .. }
                    if replay.result.steps > 0 =>
                {
                    self.tally.count("snapshots");
                }
                Output::Send { message: ToClient::Step { turns, next, wins: told }, .. } => {
                    let game = self.game.as_mut().unwrap();
                    for (snake, turn) in turns.iter().enumerate() {
                        if let Some(way) = *turn {
                            game.press(snake, way);
                        }
                    }
                    game.step();
                    for (seat, missed) in self.room.seats.iter().zip(&mut self.room.steps_missed) {
                        *missed += u64::from(is_away(seat, before));
                    }
                    if next.is_none() {
                        wins.extend(self.judge_the_round(told, before));
                    }
                }
                _ => {}
            }
        }
        for player in &after.players {
            assert_eq!(
                player.wins,
                wins.get(&player.id).copied().unwrap_or(0),
                "the wins of {player:?}"
            );
        }
        assert_eq!(after.bots_wins, self.room.bots_wins);
        if before.is_match_over != after.is_match_over && after.is_match_over && !before.is_playing
        {
            assert!(after.seats().len() < 2, "a match was abandoned with opponents still in it");
        }
    }

    /// Checks the wins that the room has `told`, and returns the winner's id with their new count.
    fn judge_the_round(&mut self, told: &[u8], lobby: &Lobby) -> Option<(u32, u8)> {
        let end = self.game.as_ref().unwrap().snapshot();
        let winner = end.snakes.iter().position(|snake| snake.status == Status::Won);
        let steps = end.step;
        self.results.insert(end.options.seed, (end, told.to_vec()));
        self.tally.count("rounds");
        for (index, seat) in self.room.seats.iter().enumerate() {
            let is_earned = !is_away(seat, lobby) && 2 * self.room.steps_missed[index] <= steps;
            let gain = u8::from(winner == Some(index) && is_earned);
            assert_eq!(told[index], seat.wins + gain, "a win was invented or lost");
        }
        let winner = winner?;
        if told[winner] == self.room.seats[winner].wins {
            self.tally.count("unearned");
        } else if told[winner] >= lobby.rules.wins {
            self.tally.count("matches");
        }
        if self.room.seats[winner].bot.is_some() {
            // These rules have one bot at most.
            self.room.bots_wins = vec![told[winner]];
        }
        Some((self.room.seats[winner].id, told[winner]))
    }

    /// A client has seen a round end.
    pub fn check_a_clients_result(&mut self, session: &Session) {
        let round = session.round.as_ref().unwrap();
        let picture = round.picture();
        let (end, wins) = &self.results[&picture.options.seed];
        assert_eq!(picture, *end);
        assert_eq!(round.final_wins.as_ref(), Some(wins));
        self.tally.count("results seen");
    }
}

fn is_away(seat: &Player, lobby: &Lobby) -> bool {
    seat.bot.is_none() && lobby.player(seat.id).is_none_or(|player| player.is_away)
}

/// The options of a round by `rules`, with the seed and the snakes of `round`.
pub fn options_in(rules: &Rules, round: &Options) -> Options {
    let mut options = rules.options.clone();
    options.seed = round.seed;
    options.snakes = round.snakes;
    options
}
