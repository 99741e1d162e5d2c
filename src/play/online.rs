//! Playing in a room. The client has the game, and the board here only shows it.

use std::time::Duration;

use bevy::prelude::*;

use super::starting::StartGame;
use super::{PlayState, Steer, is_local};
use crate::autopilot::Strength;
use crate::base::{Host, NextFrame, Phase};
use crate::data::invitation::Invitation;
use crate::data::kind::GameKind;
use crate::data::replay::{Label, Recorder};
use crate::data::settings::{GameChoices, Settings};
use crate::data::versus::Match;
use crate::net::client::{Client, Dial};
use crate::net::protocol::{Player, Profile, Rules, ToServer};
use crate::play::Clock;

/// Someone who holds a key on a stepper must not flood the room.
const BETWEEN_CHOICES: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(join);
    app.add_observer(send_the_turn.run_if(not(is_local)));
    app.add_systems(
        Update,
        (offer_choices, follow).chain().run_if(resource_exists::<Online>).before(Phase::React),
    );
}

/// How this machine reaches a room. The platform provides it.
#[derive(Resource)]
pub struct Network {
    pub dial: Dial,
    /// What a room knows this player by, if they come back.
    pub token: u64,
}

/// It exists while the player is in a room, or trying to be.
#[derive(Resource)]
pub struct Online {
    pub client: Client,
    /// What to give to friends, which for a host is not the address that it uses itself.
    pub link: String,
    /// The game that the player wants, if they lead. It starts as their solo game, and is not saved.
    pub game: GameChoices,
    /// The bots that the player wants, if they lead.
    pub bots: Vec<Strength>,
    /// The seed of the round that is on the board.
    showing: Option<u64>,
    next_choice: Duration,
    was_leading: bool,
}

impl Online {
    pub fn leads(&self) -> bool {
        self.client.lobby.leader() == Some(self.client.id)
    }

    pub fn me(&self) -> Option<&Player> {
        self.client.lobby.players.iter().find(|player| player.id == self.client.id)
    }

    /// The rules that the player has chosen for the room.
    pub fn choice(&self) -> Rules {
        Rules {
            options: self.game.match_options(1, 0),
            wins: self.game.wins,
            bots: self.bots.clone(),
        }
    }

    /// The round on the board, as a match of its seats.
    pub fn as_match(&self) -> Option<Match> {
        let wins = self.client.round.as_ref()?.seats.iter().map(|seat| seat.wins);
        Some(Match::in_a_room(wins, self.client.lobby.rules.wins))
    }
}

impl Drop for Online {
    fn drop(&mut self) {
        self.client.send(&ToServer::Leave);
    }
}

fn profile(settings: &Settings) -> Profile {
    Profile { name: settings.name.clone(), skin: settings.skin }.cleaned()
}

/// Trigger it to enter a room.
#[derive(Event, Clone)]
pub struct JoinRoom {
    pub invitation: Invitation,
    /// What to give to friends.
    pub link: String,
}

fn join(
    room: On<JoinRoom>,
    network: Res<Network>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let JoinRoom { invitation, link } = room.clone();
    let client = Client::new(invitation, network.dial.clone(), network.token, profile(&settings));
    commands.insert_resource(Online {
        client,
        link,
        game: settings.game.clone(),
        bots: Vec::new(),
        showing: None,
        next_choice: Duration::ZERO,
        was_leading: false,
    });
}

fn send_the_turn(steer: On<Steer>, mut online: If<ResMut<Online>>) {
    online.client.turn(steer.turn);
}

fn offer_choices(
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    state: Res<State<PlayState>>,
    mut online: ResMut<Online>,
    mut next_frame: ResMut<NextFrame>,
) {
    online.client.set_profile(profile(&settings));
    let leads = online.leads();
    if !online.was_leading {
        online.bots = online.client.lobby.rules.bots.clone();
    }
    online.was_leading = leads;
    // One who comes to lead during a round changes nothing until they have seen the lobby.
    if !leads || **state != PlayState::Idle {
        return;
    }
    let rules = online.choice();
    if rules != online.client.lobby.rules
        && rules.flaw().is_none()
        && !next_frame.request_at(online.next_choice)
    {
        online.client.send(&ToServer::Rules(rules));
        online.next_choice = time.elapsed() + BETWEEN_CHOICES;
    }
}

fn follow(
    time: Res<Time<Real>>,
    state: Res<State<PlayState>>,
    host: Res<Host>,
    mut online: ResMut<Online>,
    mut clock: ResMut<Clock>,
    mut next_frame: ResMut<NextFrame>,
    mut commands: Commands,
) {
    let Online { client, showing, .. } = &mut *online;
    if let Some(wake) = client.update(time.elapsed())
        && !next_frame.request_at(wake)
    {
        next_frame.request_now();
    }
    let is_playing = **state == PlayState::Playing;
    let next_step = client.next_step();
    let has_ended = client.has_ended();
    let Some(round) = client.round.as_mut().filter(|_| !has_ended) else {
        // After a reconnection the same round is told again, and must be put back on the board.
        *showing = None;
        if is_playing {
            commands.set_state(PlayState::Idle);
        }
        return;
    };
    let seed = round.recorder.replay.options.seed;
    let is_new = showing.replace(seed) != Some(seed);
    if is_new {
        let options = round.recorder.replay.options.clone();
        commands.queue(StartGame::new(
            options,
            round.recorder.replay.revision,
            Label::new(GameKind::Online, &host),
        ));
    }
    if (is_new || is_playing)
        && let Some((game, announcements)) = round.take_picture()
    {
        let mut replay = round.recorder.replay.clone();
        let is_over = round.is_over();
        commands.queue(move |world: &mut World| {
            game.restore(world);
            let mut recorder = world.resource_mut::<Recorder>();
            replay.label = recorder.replay.label.clone();
            recorder.replay = replay;
            recorder.is_over = is_over;
            announcements.write(world);
        });
    }
    if is_playing && round.is_over() {
        commands.set_state(PlayState::Ended);
    } else if is_playing {
        *clock = match next_step {
            Some(until) if round.is_about_to_begin() => Clock::Ready { until },
            _ => Clock::Running,
        };
    }
}
