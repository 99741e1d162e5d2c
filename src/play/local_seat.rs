//! Whose screen this is.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{GameStarted, Online, PlayState};
use crate::data::kind::GameKind;
use crate::data::versus::Match;
use crate::rules::Game;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LocalSeat>();
    app.add_observer(find_the_local_seat);
}

/// The seat of the one person at this screen. There is none if they only watch, or share the screen.
#[derive(Resource, Default)]
pub struct LocalSeat(pub Option<usize>);

fn find_the_local_seat(
    _: On<GameStarted>,
    kind: Res<GameKind>,
    online: Option<Res<Online>>,
    mut local: ResMut<LocalSeat>,
) {
    local.0 = match &*kind {
        GameKind::Online => online.and_then(|online| online.client.round.as_ref()?.snake),
        GameKind::Match(versus) => match versus.people()[..] {
            [seat] => Some(seat),
            _ => None,
        },
        _ => Some(0),
    };
}

/// Tells the snakes of the people at this screen from the others.
#[derive(SystemParam)]
pub struct Ownership<'w> {
    seat: Res<'w, LocalSeat>,
    kind: Res<'w, GameKind>,
    game: Res<'w, Game>,
    state: Res<'w, State<PlayState>>,
}

impl Ownership<'_> {
    /// Whether what this snake does is shown and heard in full. In the Pit that would be a din.
    pub fn is_followed(&self, snake: usize) -> bool {
        !self.game.options.is_a_pit() || self.is_own(snake)
    }

    /// In a replay or a demonstration, it is the first snake that is followed.
    pub fn is_own(&self, snake: usize) -> bool {
        if !self.state.is_in_a_game() {
            return snake == 0;
        }
        let people = self.kind.as_match().map(Match::people).unwrap_or_default();
        self.seat.0 == Some(snake) || people.contains(&snake)
    }
}
