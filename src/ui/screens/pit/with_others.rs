//! A server's pit: the way in, bringing a friend, and playing alone when there is none to be had.

use bevy::prelude::*;

use crate::base::{Locale, Notices, Phase};
use crate::data::invitation::RoomCode;
use crate::data::kind::GameKind;
use crate::data::settings::Action;
use crate::data::sharing::Outgoing;
use crate::net::client::Connection;
use crate::net::protocol::Reason;
use crate::play::{Network, Online, OwnBot, PlayState};
use crate::rules::Game;
use crate::ui::screens::kit::names::member_name;
use crate::ui::screens::kit::navigation::Screen;
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::online::{joining, room, status};
use crate::ui::view::PeoplesNames;
use crate::ui::widgets::{Widget, once_with, send};

pub(super) fn plugin(app: &mut App) {
    let is_on_the_way = in_state(Screen::Room).and_then(resource_exists::<Online>);
    app.add_systems(Update, fall_back.run_if(is_on_the_way).in_set(Phase::React));
    app.add_systems(OnEnter(Screen::Room), skip_the_lobby);
    app.add_systems(Update, name_the_people.in_set(Phase::React));
}

/// The button that goes to the server's fullest pit, if the player has a server.
pub fn offer(ui: &Ui, network: &Network, label: &str) -> Option<Widget> {
    network.server(&ui.settings)?;
    let enter = once_with(joining::open_the_room, RoomCode::pit_entrance());
    Some(ui.button(label, enter).help(ui.say("pit-online-help")))
}

/// What the card at the end of a life offers in place of a replay.
pub fn buttons(ui: &Ui, online: &Online) -> [Widget; 2] {
    let link = Outgoing::Link { link: online.invitation.link(), has_site: true };
    [ui.button("invite-a-friend", send(link)).unhinted_key(Action::Link), room::name_button(ui)]
}

/// How many people are here.
pub fn head_count(ui: &Ui) -> Option<String> {
    let seats = &ui.room()?.client.round.as_ref()?.seats;
    let people =
        seats.iter().filter(|seat| seat.is_a_person() && !seat.is_away && !seat.profile.is_program);
    Some(say!(ui.locale, "people", count = people.count()))
}

/// A pit has no lobby, so whatever leads back to the room leads back to the game.
fn skip_the_lobby(mut online: If<ResMut<Online>>) {
    if online.leads_to_a_pit() {
        online.show_again();
    }
}

fn fall_back(
    online: Res<Online>,
    locale: Res<Locale>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    // One who is idle or in another window would not see a game that began by itself.
    let is_absent = matches!(
        online.client.connection,
        Connection::Closed(Reason::Idle | Reason::Replaced | Reason::AwayTooLong)
    );
    // A mistyped code is asked for again.
    if online.leads_to_a_pit()
        && online.client.has_ended()
        && !is_absent
        && !online.client.must_exist
    {
        let cause = status::connection(&locale, &online).unwrap_or_default();
        notices.tell([phrase!("playing-alone", cause = cause)]);
        room::play_alone(&mut commands);
    }
}

fn name_the_people(
    online: Option<Res<Online>>,
    own_bot: Option<Res<OwnBot>>,
    kind: Res<GameKind>,
    state: Res<State<PlayState>>,
    game: Res<Game>,
    locale: Res<Locale>,
    mut names: ResMut<PeoplesNames>,
) {
    let round = online.as_ref().and_then(|online| online.client.round.as_ref());
    let seats = round.filter(|round| round.is_a_pit()).map_or(&[][..], |round| &round.seats);
    let people = seats.iter().enumerate().filter(|(_, player)| player.is_a_person());
    let people = people.map(|(seat, player)| (seat, member_name(&locale, player)));
    let bot = own_bot.filter(|_| *kind == GameKind::Pit && state.is_in_a_game());
    let bot = bot.map(|_| (OwnBot::seat_in_a_pit(&game.options), say!(locale, "program")));
    names.set_if_neq(PeoplesNames(people.chain(bot).collect()));
}
