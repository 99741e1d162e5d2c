//! Colours, by what they are for.

use bevy::prelude::*;

use super::coat::{Coat, rgb};
use crate::data::settings::{Settings, Skin, Theme};
use crate::rules::{Mode, Place};

/// What WCAG asks of text.
const LEAST_CONTRAST: f32 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Ground,
    Panel,
    /// Buttons, and the edges of cards.
    Faint,
    /// A console's walls.
    Wall,
    /// Hints and captions.
    Dim,
    Bright,
    /// The main button, and whatever has the focus.
    Accent,
    Danger,
    /// What is switched on, or done.
    Good,
    Food,
    Poison,
    /// Three more colours, for portals, powers and icons.
    Second,
    Third,
    Fourth,
    /// A snake, or its name.
    Coat(Coat),
}

/// A theme's colours.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Colors {
    ground: u32,
    faint: u32,
    wall: u32,
    dim: u32,
    /// A console's snake.
    body: u32,
    bright: u32,
    accent: u32,
    danger: u32,
    others: [u32; 3],
}

#[rustfmt::skip]
fn colors_of(theme: Theme) -> Colors {
    match theme {
        Theme::Colour => Colors {
            ground: 0x0b0e18, faint: 0x2b3458, wall: 0x3d84ad, dim: 0xb9c3e4, body: 0x5fe06b,
            bright: 0xf2f5ff, accent: 0xffd23f, danger: 0xff5a4d, others: [0xff7ac8, 0x5cc8ff, 0xffa23f],
        },
        Theme::Console => Colors {
            ground: 0x000000, faint: 0x303030, wall: 0xc0c0c0, dim: 0xc0c0c0, body: 0xc0c0c0,
            bright: 0xffffff, accent: 0xffffff, danger: 0xffffff, others: [0xc0c0c0; 3],
        },
        Theme::Phosphor => Colors {
            ground: 0x031007, faint: 0x0d2f17, wall: 0x25944a, dim: 0x45d072, body: 0x4dff88,
            bright: 0xd6ffe0, accent: 0xb8ffc8, danger: 0xeafff0, others: [0x9dffbe, 0x35c866, 0x72e898],
        },
        Theme::Amber => Colors {
            ground: 0x120900, faint: 0x38210a, wall: 0xa86a14, dim: 0xe6a03a, body: 0xffb02e,
            bright: 0xffecc4, accent: 0xffd97a, danger: 0xfff6e0, others: [0xffdf9e, 0xe08a1a, 0xf0c060],
        },
        Theme::Lcd => Colors {
            ground: 0xb7c79a, faint: 0xa3b487, wall: 0x39462c, dim: 0x2c3822, body: 0x1c2614,
            bright: 0x10170b, accent: 0x1a2612, danger: 0x000000, others: [0x39462c, 0x2c3822, 0x334026],
        },
        Theme::Contrast => Colors {
            ground: 0x000000, faint: 0x404040, wall: 0x9c9c9c, dim: 0xe0e0e0, body: 0xd0d0d0,
            bright: 0xffffff, accent: 0xffff00, danger: 0xff8ad8, others: [0x5fd7ff, 0xffa64d, 0x6dff9e],
        },
    }
}

/// The colours of a console's wall and snake, for each of Arcade's levels in turn.
const LEVELS: [[u32; 2]; 6] = [
    [0x3b78ff, 0x5fe06b],
    [0x13a8a0, 0xf9f1a5],
    [0xb46ae0, 0x61d6d6],
    [0xc19c00, 0xff9ad5],
    [0x3fae4a, 0x8fb8ff],
    [0xe06aa8, 0xffc878],
];
const CLASSIC: [u32; 2] = [0xa8adb8, 0x5fe06b];

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    colors: Colors,
    pub theme: Theme,
    /// Where the board is drawn. Every theme but the one with colour is a console.
    pub place: Place,
    /// The place that the player has chosen for every game.
    pub(super) chosen_place: Option<Place>,
    pub skin: Skin,
    /// Whether the game is other than the two originals, and so has more to tell apart.
    is_elsewhere: bool,
}

impl Default for Palette {
    fn default() -> Self {
        Self::of(&Settings::default())
    }
}

/// The ratio of two colours' luminances, from 1 to 21, as WCAG defines it.
pub fn contrast(one: Color, other: Color) -> f32 {
    let ratio = (one.luminance() + 0.05) / (other.luminance() + 0.05);
    ratio.max(ratio.recip())
}

impl Palette {
    /// For menus.
    pub fn of(settings: &Settings) -> Self {
        let Settings { theme, place, skin, .. } = *settings;
        Self {
            colors: colors_of(theme),
            theme,
            place: Place::Console,
            chosen_place: place,
            skin,
            is_elsewhere: false,
        }
        .for_menus()
    }

    pub(super) fn for_menus(self) -> Self {
        let place = if self.has_colour() { Place::Meadow } else { Place::Console };
        Self { colors: colors_of(self.theme), place, ..self }
    }

    /// For a game whose own place is `place`.
    pub(super) fn for_a_game(self, place: Place, mode: Mode, level: u32) -> Self {
        let mut palette = self.for_menus();
        palette.is_elsewhere = place != Place::Console;
        if !self.has_colour() {
            return palette;
        }
        palette.place = self.chosen_place.unwrap_or(place);
        if palette.place == Place::Console {
            let of_the_level = LEVELS[level.saturating_sub(1) as usize % LEVELS.len()];
            let [wall, body] = if mode == Mode::Classic { CLASSIC } else { of_the_level };
            palette.colors =
                Colors { ground: 0x000000, faint: 0x2a2c33, wall, body, ..palette.colors };
        }
        palette
    }

    /// Whether wall, snake and food are all the same ■, as they were in the originals.
    pub(super) fn is_bare(&self) -> bool {
        self.theme == Theme::Console && !self.is_elsewhere
    }

    pub(super) fn has_colour(&self) -> bool {
        self.theme == Theme::Colour
    }

    pub(super) fn srgba(&self, ink: Ink) -> Srgba {
        let colors = &self.colors;
        rgb(match ink {
            Ink::Ground => colors.ground,
            Ink::Panel => return rgb(colors.ground).mix(&rgb(colors.faint), 0.4),
            Ink::Faint => colors.faint,
            Ink::Wall => colors.wall,
            Ink::Dim => colors.dim,
            Ink::Bright => colors.bright,
            Ink::Accent => colors.accent,
            Ink::Danger => colors.danger,
            Ink::Good => colors_of(self.theme).body,
            Ink::Food if self.has_colour() => 0xff4f45,
            Ink::Food if self.theme == Theme::Console => colors.body,
            Ink::Food => colors.accent,
            Ink::Poison if self.has_colour() => 0xb583ff,
            Ink::Poison => colors.danger,
            Ink::Second => colors.others[0],
            Ink::Third => colors.others[1],
            Ink::Fourth => colors.others[2],
            Ink::Coat(coat) => return self.coat_colors(coat)[0],
        })
    }

    /// The main colour, and the pattern's.
    pub(super) fn coat_colors(&self, coat: Coat) -> [Srgba; 2] {
        let is_the_consoles_own = self.place == Place::Console && coat == Coat::Skin(default());
        if self.has_colour() && !is_the_consoles_own {
            return coat.colors();
        }
        let others = self.colors.others;
        let main = match coat {
            Coat::Skin(_) => self.colors.body,
            Coat::Seat(index) => others[index % others.len()],
            Coat::Rival(rival) => others[rival as usize % others.len()],
        };
        [main, self.colors.ground].map(rgb)
    }

    pub fn color(&self, ink: Ink) -> Color {
        self.srgba(ink).into()
    }

    /// `ink`, with a share of `other` in it.
    pub fn mix(&self, ink: Ink, other: Ink, share: f32) -> Color {
        self.srgba(ink).mix(&self.srgba(other), share).into()
    }

    /// `color`, made just light or dark enough to be read on `ground`.
    pub fn legible(&self, color: Color, ground: Color) -> Color {
        let is_ground_dark = contrast(Color::WHITE, ground) > contrast(Color::BLACK, ground);
        let extreme = if is_ground_dark { Srgba::WHITE } else { Srgba::BLACK };
        let mut shades = (0..10).map(|tenths| color.to_srgba().mix(&extreme, tenths as f32 / 10.0));
        let enough = shades.find(|&shade| contrast(shade.into(), ground) >= LEAST_CONTRAST);
        enough.unwrap_or(extreme).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_has_contrast_with_each_common_colour_blindness() {
        // How much red, green and blue light seem to give: to most eyes, then with protanopia,
        // deuteranopia and tritanopia, from the matrices of Machado, Oliveira and Fernandes (2009).
        let eyes = [
            [0.213, 0.715, 0.072],
            [0.114, 0.783, 0.103],
            [0.278, 0.667, 0.055],
            [0.211, 0.699, 0.090],
        ];
        for (&theme, eye) in Theme::ALL.iter().flat_map(|theme| eyes.map(|eye| (theme, eye))) {
            for level in 1..=LEVELS.len() as u32 {
                let palette = Palette::of(&Settings { theme, ..default() });
                let palette = palette.for_a_game(Place::Console, Mode::Arcade, level);
                let light = |ink| palette.color(ink).to_linear().to_vec3().dot(eye.into()) + 0.05;
                for (ink, least) in [
                    (Ink::Wall, 3.0),
                    (Ink::Dim, 4.5),
                    (Ink::Coat(Coat::of_seat(0)), 4.5),
                    (Ink::Bright, 7.0),
                    (Ink::Accent, 7.0),
                    (Ink::Danger, 4.5),
                ] {
                    let ratio: f32 = light(ink) / light(Ink::Ground);
                    assert!(ratio.max(ratio.recip()) >= least, "{theme} {ink:?}: {ratio}");
                }
            }
        }
    }
}
