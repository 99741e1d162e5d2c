//! Whose screen this is.

use bevy::prelude::*;

use super::{GameStarted, Online};
use crate::data::kind::GameKind;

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
