//! A match: who sits where, and the rounds that each has won.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::input::{Bindings, PadNumber, Source, guest_keys};
use crate::locale::Locale;
use crate::replay::Label;
use crate::rules::{Snake, Status};
use crate::settings::Settings;
use crate::{Autopilot, Strength, play};

words! {
    /// What steers a snake.
    pub enum Seat {
        Nobody = "nobody",
        /// W A S D, or whatever they are bound to.
        Letters = "letters",
        Arrows = "arrows",
        Ijkl = "ijkl",
        Numpad = "numpad",
        Gamepad = "gamepad",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

impl Seat {
    pub fn strength(self) -> Option<Strength> {
        self.word().parse().ok()
    }

    pub fn name(self, locale: &Locale, settings: &Settings) -> String {
        match self {
            Self::Letters => settings.keys.steering(),
            seat => say!(locale, seat.word()),
        }
    }

    /// Whether it is a part of the keyboard, which only one player can have.
    pub fn is_keys(self) -> bool {
        matches!(self, Self::Letters | Self::Arrows | Self::Ijkl | Self::Numpad)
    }

    fn of_key(key: KeyCode, keys: &Bindings) -> Self {
        use KeyCode::*;
        match key {
            ArrowUp | ArrowRight | ArrowDown | ArrowLeft => Self::Arrows,
            _ if keys.action(key).is_some() => Self::Letters,
            _ if guest_keys::IJKL.contains(&key) => Self::Ijkl,
            _ => Self::Numpad,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// For each snake, its seat and the rounds that it won before this one.
    pub seats: Vec<(Seat, u8)>,
    pub wins_needed: u8,
}

impl Match {
    pub fn of(settings: &Settings) -> Self {
        let taken = settings.seats.into_iter().filter(|seat| *seat != Seat::Nobody);
        Self { seats: taken.map(|seat| (seat, 0)).collect(), wins_needed: settings.wins }
    }

    pub fn pilots(&self) -> Vec<Autopilot> {
        let seats = self.seats.iter().enumerate();
        seats.filter_map(|(id, (seat, _))| Some(Autopilot::rival(id, seat.strength()?))).collect()
    }

    /// The ids of the snakes that people steer.
    pub fn people(&self) -> Vec<usize> {
        (0..self.seats.len()).filter(|&id| self.seats[id].0.strength().is_none()).collect()
    }

    /// The number and the name of whoever has this snake.
    pub fn player(&self, id: usize, locale: &Locale, settings: &Settings) -> Option<String> {
        let name = match self.people() == [id] {
            true => say!(locale, "you"),
            false => self.seats.get(id)?.0.name(locale, settings),
        };
        Some(format!("{} {name}", id + 1))
    }

    /// The snake that `source` steers. A lone person may use anything.
    pub fn steered_by(&self, source: Source, world: &World) -> Option<usize> {
        let people = self.people();
        let seated = |seat| people.iter().copied().filter(move |&id| self.seats[id].0 == seat);
        match source {
            _ if people.len() == 1 => Some(people[0]),
            Source::Key(key) => {
                seated(Seat::of_key(key, &world.resource::<Settings>().keys)).next()
            }
            Source::Gamepad(pad) => seated(Seat::Gamepad).nth(world.get::<PadNumber>(pad)?.0),
            Source::Swipe | Source::Pointer => people.first().copied(),
        }
    }

    /// The match with the round that these snakes have played counted.
    pub fn after<'a>(&self, snakes: impl IntoIterator<Item = &'a Snake>) -> Self {
        let mut after = self.clone();
        let winner = snakes.into_iter().find(|snake| snake.status == Status::Won);
        if let Some((_, wins)) = winner.and_then(|snake| after.seats.get_mut(snake.id)) {
            *wins = wins.saturating_add(1);
        }
        after
    }

    pub fn champion(&self) -> Option<usize> {
        self.seats.iter().position(|(_, wins)| *wins >= self.wins_needed)
    }

    /// The next round, or once the match is won, a rematch.
    pub fn next(&self, world: &mut World) -> Self {
        let mut next = self.after(world.query::<&Snake>().iter(world));
        if next.champion().is_some() {
            next.seats.iter_mut().for_each(|(_, wins)| *wins = 0);
        }
        next
    }
}

/// Starts the match that the settings describe, if it can be played.
pub fn start(world: &mut World) {
    let settings = world.resource::<Settings>();
    let (versus, mut options) = (Match::of(settings), settings.options(play::next_seed(world)));
    options.snakes = versus.seats.len() as u8;
    if options.snakes > 1 && options.check().is_ok() {
        play::begin(world, options, Label { versus: Some(versus), ..default() });
    }
}
