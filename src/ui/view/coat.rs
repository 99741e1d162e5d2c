//! What one snake looks like: its two colours, its pattern, and anything that it wears on its head.

use bevy::prelude::*;

use super::art::Art;
use crate::data::settings::Skin;
use crate::rules::{Options, Rival};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Coat {
    Skin(Skin),
    Rival(Rival),
    /// The coat of a seat after the first, whose player has no skin of their own to wear.
    Seat(usize),
}

/// The main colour and the pattern's, for the seats after the first. More seats go round again.
const SEATS: [[u32; 2]; 3] = [[0xff7ac8, 0x7a1f55], [0x5cc8ff, 0x14467a], [0xffa23f, 0x6e3410]];

pub(super) fn rgb(color: u32) -> Srgba {
    let [_, red, green, blue] = color.to_be_bytes();
    Srgba::rgb_u8(red, green, blue)
}

impl Coat {
    pub fn of_seat(seat: usize) -> Self {
        if seat == 0 { Self::Skin(default()) } else { Self::Seat((seat - 1) % SEATS.len()) }
    }

    /// Each seat wears its player's skin, unless that is the usual one or an earlier seat has it.
    pub fn of_seats(skins: impl IntoIterator<Item = Skin>) -> Vec<Self> {
        let mut coats = Vec::new();
        for skin in skins {
            let is_free = skin != default() && !coats.contains(&Self::Skin(skin));
            coats.push(if is_free { Self::Skin(skin) } else { Self::of_seat(coats.len()) });
        }
        coats
    }

    /// `people` has the skin of each seat's person, if it has one. No bot wears the player's `own`.
    pub fn of_a_pit(people: impl Iterator<Item = Option<Skin>>, own: Skin) -> Vec<Self> {
        let rivals = Rival::ALL.iter().copied().map(Self::Rival);
        let others = Skin::ALL.iter().filter(|&&other| other != own).copied().map(Self::Skin);
        let bots = [Self::Seat(0)].into_iter().chain(rivals).chain(others.cycle());
        people.zip(bots).map(|(person, bot)| person.map_or(bot, Self::Skin)).collect()
    }

    /// For each snake of a game at this screen, whose player has chosen `skin`.
    pub fn of_a_game(options: &Options, skin: Skin) -> Vec<Self> {
        if options.is_a_pit() {
            let people = (0..options.snakes).map(|seat| (seat == 0).then_some(skin));
            return Self::of_a_pit(people, skin);
        }
        if !options.is_for_one_person() {
            return (0..options.snakes.into()).map(Self::of_seat).collect();
        }
        let rivals = options.rivals().iter().copied().map(Self::Rival);
        [Self::Skin(skin)].into_iter().chain(rivals).collect()
    }

    /// The main colour, and the pattern's.
    pub(super) fn colors(self) -> [Srgba; 2] {
        let colors = match self {
            Self::Skin(skin) => skin.colors(),
            Self::Seat(index) => SEATS[index],
            Self::Rival(Rival::Pip) => [0xffe98a, 0xa8560e],
            Self::Rival(Rival::Magpie) => [0x6f8cff, 0xffffff],
            Self::Rival(Rival::Echo) => [0xa9f3ef, 0x2a7f9e],
            Self::Rival(Rival::Fang) => [0xe8483f, 0x3a0d12],
            Self::Rival(Rival::Coil) => [0xc9955a, 0x54320f],
            Self::Rival(Rival::Onyx) => [0x4b3f72, 0xffd23f],
        };
        colors.map(rgb)
    }

    pub(super) fn pattern(self) -> Art {
        Art::named(&match self {
            Self::Skin(skin) => format!("skin-{skin}"),
            Self::Rival(rival) => format!("skin-{rival}"),
            Self::Seat(index) => format!("seat-{}", index + 2),
        })
    }

    pub(super) fn mask(self) -> Option<Art> {
        let Self::Rival(rival) = self else { return None };
        Some(Art::named(&format!("mask-{rival}")))
    }
}
