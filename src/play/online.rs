//! Playing in a room. The client has the game, and the board here only shows it.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::network::Network;
use super::starting::StartGame;
use super::{Hurry, PlayState, Steer, is_local};
use crate::autopilot::Strength;
use crate::base::{self, Host, NextFrame, Phase};
use crate::data::invitation::Invitation;
use crate::data::kind::GameKind;
use crate::data::replay::{Label, Recorder};
use crate::data::settings::{GameChoices, Settings};
use crate::data::versus::Match;
use crate::net::client::{Client, Session};
use crate::net::protocol::{Profile, Rules, ToServer};
use crate::play::Clock;

/// Someone who holds a key on a stepper must not flood the room.
const BETWEEN_CHOICES: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(join).add_observer(leave);
    app.add_observer(send_the_turn.run_if(not(is_local)));
    app.add_systems(
        Update,
        (run_the_client, follow_the_rules, show_the_round)
            .chain()
            .run_if(resource_exists::<Online>)
            .before(Phase::React),
    );
    let quit = |mut commands: Commands| commands.trigger(LeaveRoom);
    app.add_systems(Last, quit.run_if(on_message::<AppExit>));
}

/// It exists while the player is in a room, or trying to be.
#[derive(Resource)]
pub struct Online {
    pub client: Client,
    pub invitation: Invitation,
    /// Whether a round in which the player has no snake is put on the board.
    pub is_watching: bool,
    /// The room's rules as the menus show them, with any change that the player has just made.
    choices: RoomChoices,
    draft: Draft,
    next_choice: Duration,
    /// The identity of the round or the life that is on the board.
    showing: Option<(u64, u64)>,
}

#[derive(Clone, PartialEq)]
pub struct RoomChoices {
    pub game: GameChoices,
    pub bots: Vec<Strength>,
}

impl RoomChoices {
    fn of(rules: &Rules) -> Self {
        Self { game: GameChoices::of(&rules.options, rules.wins), bots: rules.bots.clone() }
    }

    pub fn rules(&self) -> Rules {
        let mut options = self.game.match_options(1, 0);
        if let Some(maze) = &mut options.maze {
            // A maze's comments are its author's own, and may be longer than a message.
            Arc::make_mut(maze).notes = default();
        }
        Rules { options, wins: self.game.wins, bots: self.bots.clone() }
    }
}

/// What has become of the leader's last change to the rules.
#[derive(Clone, Copy, PartialEq)]
enum Draft {
    Settled,
    Unsent,
    Sent,
}

impl Online {
    pub fn choices(&self) -> &RoomChoices {
        &self.choices
    }

    /// Call it only for a press by the player. Nothing else may change a room's rules.
    pub fn choose(&mut self, change: impl FnOnce(&mut RoomChoices)) {
        let before = self.choices.clone();
        change(&mut self.choices);
        if self.choices != before {
            self.draft = Draft::Unsent;
        }
    }

    /// Sends `message` after any change to the rules, so that Ready is for the rules on the screen.
    pub fn send(&mut self, message: &ToServer) {
        self.send_the_draft();
        self.client.send(message);
    }

    fn send_the_draft(&mut self) {
        let rules = self.choices.rules();
        if self.draft == Draft::Unsent && rules.flaw().is_none() {
            self.client.send(&ToServer::Rules(rules));
            self.draft = Draft::Sent;
        }
    }

    pub fn leads_to_a_pit(&self) -> bool {
        self.invitation.code.leads_to_a_pit()
    }

    /// Puts the game back on the board, from wherever the player is.
    pub fn show_again(&mut self) {
        self.showing = None;
    }

    /// The match as it stands, with the round on the board counted if the room has counted it.
    pub fn as_match(&self) -> Option<Match> {
        let round = self.client.round.as_ref().filter(|round| !round.is_a_pit())?;
        let before = || round.seats.iter().map(|seat| seat.wins).collect();
        let wins = round.final_wins.clone().unwrap_or_else(before);
        Some(Match::in_a_room(wins, self.client.lobby.rules.wins))
    }
}

fn profile(settings: &Settings) -> Profile {
    Profile { name: settings.name.clone(), skin: settings.skin, is_program: false }.cleaned()
}

/// Trigger it to enter a room. The player leaves any other.
#[derive(Event, Clone)]
pub struct JoinRoom {
    pub invitation: Invitation,
    /// Whether to be refused, in place of opening the room.
    pub must_exist: bool,
}

/// Trigger it to give up the player's place in their room. Nothing else does that.
#[derive(Event, Clone)]
pub struct LeaveRoom;

fn join(
    room: On<JoinRoom>,
    network: Res<Network>,
    settings: Res<Settings>,
    online: Option<Res<Online>>,
    mut commands: Commands,
) {
    let JoinRoom { invitation, must_exist } = room.clone();
    if let Some(online) = online
        && !online.invitation.is_for_the_same_room(&invitation)
    {
        online.client.send(&ToServer::Leave);
    }
    // A new room begins with the game that its first player plays alone, if a room can.
    let own_rules = RoomChoices { game: settings.game.clone(), bots: Vec::new() }.rules();
    let rules = if own_rules.flaw().is_none() { own_rules } else { Rules::default() };
    let ticket = network.ticket_for(&invitation, rules);
    let choices = RoomChoices::of(&ticket.rules);
    let mut session = Session::new(ticket, profile(&settings), base::fresh_number());
    session.must_exist = must_exist;
    commands.insert_resource(Online {
        client: Client::new(session, network.dial.clone()),
        invitation,
        is_watching: true,
        choices,
        draft: Draft::Settled,
        next_choice: Duration::ZERO,
        showing: None,
    });
}

fn leave(
    _: On<LeaveRoom>,
    online: If<Res<Online>>,
    mut network: ResMut<Network>,
    mut commands: Commands,
) {
    online.client.send(&ToServer::Leave);
    if let Some(ticket) = &mut network.ticket {
        ticket.has_had_a_place = false;
    }
    commands.remove_resource::<Online>();
}

fn send_the_turn(steer: On<Steer>, mut online: If<ResMut<Online>>) {
    online.client.turn(steer.turn);
}

fn run_the_client(
    settings: Res<Settings>,
    hurry: Res<Hurry>,
    time: Res<Time<Real>>,
    mut online: ResMut<Online>,
    mut network: ResMut<Network>,
    mut next_frame: ResMut<NextFrame>,
) {
    let Online { client, invitation, .. } = &mut *online;
    client.set_profile(profile(&settings));
    client.dash(hurry.0);
    if let Some(wake) = client.update(time.elapsed())
        && !next_frame.request_at(wake)
    {
        next_frame.request_now();
    }
    if network.ticket.as_ref() != Some(&client.ticket) {
        network.ticket = Some(client.ticket.clone());
        // A server sends its players on to a pit that has room.
        if let Some(code) = client.ticket.code() {
            invitation.code = code;
        }
    }
}

/// Sends the leader's change, and otherwise keeps the choices the same as the room's rules.
fn follow_the_rules(
    time: Res<Time<Real>>,
    mut online: ResMut<Online>,
    mut next_frame: ResMut<NextFrame>,
) {
    let lobby = &online.client.lobby;
    let is_in_force = online.choices.rules() == lobby.rules;
    let may_choose = online.client.leads() && !lobby.is_playing;
    if !may_choose || (online.draft == Draft::Sent && is_in_force) {
        online.draft = Draft::Settled;
    }
    match online.draft {
        Draft::Settled if !is_in_force => {
            online.choices = RoomChoices::of(&online.client.lobby.rules)
        }
        Draft::Unsent if !next_frame.request_at(online.next_choice) => {
            online.send_the_draft();
            if online.draft == Draft::Sent {
                online.next_choice = time.elapsed() + BETWEEN_CHOICES;
            }
        }
        _ => {}
    }
}

fn show_the_round(
    state: Res<State<PlayState>>,
    kind: Res<GameKind>,
    host: Res<Host>,
    mut online: ResMut<Online>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let Online { client, showing, is_watching, .. } = &mut *online;
    let next_step = client.next_step();
    let has_ended = client.has_ended();
    // It is taken even if it is not shown, so that a round's sounds do not pile up.
    let picture = client.round.as_mut().and_then(|round| round.take_picture());
    let shown = client.round.as_ref().filter(|round| {
        let is_wanted = round.snake.is_some() || *is_watching;
        let was_missed = round.is_over() && *showing != Some(round.identity());
        is_wanted && !was_missed && !has_ended
    });
    let Some(round) = shown else {
        *showing = None;
        if state.is_in_a_game() && *kind == GameKind::Online {
            commands.set_state(PlayState::Idle);
        }
        return;
    };

    let replay = &round.recorder.replay;
    let is_new = showing.replace(round.identity()) != Some(round.identity());
    let is_playing = **state == PlayState::Playing;
    if is_new {
        let label = Label::new(GameKind::Online, &host);
        commands.queue(StartGame::new(replay.options.clone(), replay.revision, label));
    }
    let picture = if is_new { Some((round.picture(), default())) } else { picture };
    let is_over = round.has_ended_for_the_player();
    // A pit goes on behind the card at the end of a life.
    if (is_new || is_playing || (round.is_a_pit() && **state == PlayState::Ended))
        && let Some((game, announcements)) = picture
    {
        let mut replay = replay.clone();
        commands.queue(move |world: &mut World| {
            game.correct(world);
            let mut recorder = world.resource_mut::<Recorder>();
            replay.label = recorder.replay.label.clone();
            recorder.replay = replay;
            recorder.is_over = is_over;
            announcements.write(world);
        });
    }
    if is_playing && is_over && !is_new {
        commands.set_state(PlayState::Ended);
    } else if is_playing {
        *clock = match next_step {
            Some(until) if round.is_about_to_begin() => Clock::Ready { until },
            _ => Clock::Running,
        };
    }
}
