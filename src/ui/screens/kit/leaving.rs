//! The second press that it takes to leave a room with others in it.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::base::Notices;
use crate::play::{Online, PlayState};

const TIME_TO_CONFIRM: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WarnedUntil>();
    // A warning given during a round is not the first press of leaving the lobby after it.
    app.add_systems(OnExit(PlayState::Playing), |mut warned: ResMut<WarnedUntil>| {
        *warned = default()
    });
}

#[derive(Resource, Default)]
struct WarnedUntil(Duration);

/// Leaving a pit, or a room with others in it, takes two presses, since it gives up a seat, and closes the
/// room if the player is its host.
#[derive(SystemParam)]
pub struct Leaving<'w> {
    online: Option<Res<'w, Online>>,
    warned: ResMut<'w, WarnedUntil>,
    notices: ResMut<'w, Notices>,
    time: Res<'w, Time<Real>>,
}

impl Leaving<'_> {
    /// Whether the player may leave now. If not, this asks them to press again.
    pub fn is_confirmed(&mut self) -> bool {
        let client = self.online.as_ref().map(|online| &online.client);
        let Some(client) = client.filter(|client| !client.has_ended()) else { return true };
        let is_in_a_pit = client.round.as_ref().is_some_and(|round| round.is_a_pit());
        if !is_in_a_pit && client.lobby.players.len() < 2 {
            return true;
        }
        if self.time.elapsed() < self.warned.0 {
            self.notices.withdraw_the_reply();
            return true;
        }
        self.warned.0 = self.time.elapsed() + TIME_TO_CONFIRM;
        self.notices.reply([if is_in_a_pit {
            phrase!("leave-the-pit")
        } else {
            phrase!("leave-again")
        }]);
        false
    }
}
