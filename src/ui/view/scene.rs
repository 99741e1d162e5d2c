//! Which place a game is in, and which coat each of its snakes has.

use bevy::prelude::*;

use super::coat::Coat;
use super::theme::{Ink, Palette};
use crate::data::campaign::{CHAPTERS, Stage};
use crate::data::kind::GameKind;
use crate::data::replay::Viewer;
use crate::data::settings::Settings;
use crate::play::{Editor, Online, PlayState};
use crate::rules::{Game, Options, Place};

/// Where a game is drawn, unless the player has chosen one place for all.
pub fn place_of(options: &Options, kind: &GameKind) -> Place {
    let in_turn = |number: u64| CHAPTERS[(number % CHAPTERS.len() as u64) as usize].place;
    if let Some(place) = options.maze.as_ref().and_then(|maze| maze.place) {
        place
    } else if options.is_a_pit() {
        Place::Foundry
    } else if let Some(stage) = Stage::of(kind) {
        CHAPTERS[stage.chapter].place
    } else if let GameKind::Daily(date) = kind {
        in_turn(date.to_julian_day() as u64)
    } else if let GameKind::Sprint(sprint) = kind {
        [Place::Meadow, Place::Harbour, Place::Warehouse, Place::Circuit][sprint.course as usize]
    } else if !options.is_for_one_person() {
        in_turn(options.seed)
    } else if options.maze.is_some() || options.twists != default() || options.steady {
        Place::Meadow
    } else {
        Place::Console
    }
}

/// For each snake on the board, by its id.
#[derive(Resource, Default, PartialEq)]
pub struct Coats(Vec<Coat>);

impl Coats {
    pub fn ink(&self, snake: usize) -> Ink {
        Ink::Coat(self.0.get(snake).copied().unwrap_or(Coat::of_seat(snake)))
    }
}

pub(super) fn choose_the_palette(
    settings: Res<Settings>,
    game: Res<Game>,
    state: Res<State<PlayState>>,
    kind: Res<GameKind>,
    editor: Res<Editor>,
    viewer: Option<Res<Viewer>>,
    mut palette: ResMut<Palette>,
) {
    let mut plain = Palette::of(&settings);
    let place = match (**state, &viewer) {
        (PlayState::Idle, _) => {
            palette.set_if_neq(plain);
            return;
        }
        (PlayState::Editing, _) => {
            // An author sees the place that others will.
            plain.chosen_place = None;
            editor.maze.place.unwrap_or(Place::Meadow)
        }
        (PlayState::Replay, Some(viewer)) => place_of(&game.options, &viewer.replay.label.kind),
        (PlayState::Autopilot, _) => place_of(&game.options, &GameKind::Solo),
        _ => place_of(&game.options, &kind),
    };
    palette.set_if_neq(plain.for_a_game(place, game.options.mode, game.level));
}

pub(super) fn choose_the_coats(
    settings: Res<Settings>,
    game: Res<Game>,
    state: Res<State<PlayState>>,
    kind: Res<GameKind>,
    online: Option<Res<Online>>,
    mut coats: ResMut<Coats>,
) {
    let round = online.as_ref().and_then(|online| online.client.round.as_ref());
    coats.set_if_neq(Coats(match round {
        Some(round) if *kind == GameKind::Online && state.is_in_a_game() => {
            if round.is_a_pit() {
                // Somebody else in the player's own skin would be taken for them.
                let people = round.seats.iter().enumerate().map(|(id, seat)| {
                    let is_distinct = round.snake == Some(id) || seat.profile.skin != settings.skin;
                    (seat.is_a_person() && is_distinct).then_some(seat.profile.skin)
                });
                Coat::of_a_pit(people, settings.skin)
            } else {
                Coat::of_seats(round.seats.iter().map(|seat| seat.profile.skin))
            }
        }
        _ => Coat::of_a_game(&game.options, settings.skin),
    }));
}
