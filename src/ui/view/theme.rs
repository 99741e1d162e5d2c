//! Colours, by what they are for.

use bevy::prelude::*;

use crate::data::campaign::Stage;
use crate::data::kind::GameKind;
use crate::data::replay::Viewer;
use crate::data::settings::{Settings, Skin, Theme};
use crate::play::PlayState;
use crate::rules::{Cell, Game, Mode, Options};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Ground,
    /// Buttons, and the edges of cards.
    Faint,
    Wall,
    /// Hints and captions.
    Dim,
    /// The first snake.
    Body,
    Bright,
    /// The main button, and whatever has the focus.
    Accent,
    Danger,
    /// The second, third and fourth snakes.
    Second,
    Third,
    Fourth,
    Panel,
    /// The two kinds of square on the floor.
    Field,
    Check,
    Food,
    Poison,
    /// What is switched on, or done.
    Good,
    /// The first snake's pattern.
    Pattern,
}

impl Ink {
    pub fn of_snake(id: usize) -> Self {
        [Self::Body, Self::Second, Self::Third, Self::Fourth][id % 4]
    }

    pub(super) fn of_floor(cell: Cell) -> Self {
        if (cell.x + cell.y) % 2 == 0 { Self::Field } else { Self::Check }
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    /// For each [`Ink`], in order.
    colors: [Srgba; 18],
    /// A console's blocks have no light or shade, and take no other colours.
    pub is_flat: bool,
    pub skin: Skin,
}

fn rgb(color: u32) -> Srgba {
    let [_, red, green, blue] = color.to_be_bytes();
    Srgba::rgb_u8(red, green, blue)
}

impl From<Theme> for Palette {
    fn from(theme: Theme) -> Self {
        let given = match theme {
            Theme::Colour => [
                0x0b0e18, 0x2b3458, 0x3d84ad, 0x9ba6cb, 0x5fe06b, 0xf2f5ff, 0xffd23f, 0xff5a4d,
                0xff7ac8, 0x5cc8ff, 0xffa23f,
            ],
            Theme::Console => [
                0x000000, 0x2a2c33, 0x5c606b, 0x9a9ea8, 0xc9ccd3, 0xffffff, 0xffd23f, 0xff5a4d,
                0x56b4e9, 0xe879c0, 0x2fc493,
            ],
            Theme::Phosphor => [
                0x020a04, 0x0d2f17, 0x1d7038, 0x35b05c, 0x3fdd72, 0xd6ffe0, 0xeaff8a, 0xffffff,
                0xa6f0e0, 0x9fcf3a, 0x2fae8f,
            ],
            Theme::Amber => [
                0x0c0600, 0x38210a, 0x8f5a14, 0xd08c2a, 0xffb02e, 0xffecc4, 0xfff27a, 0xffffff,
                0xffdf9e, 0xf07a22, 0xc9a85a,
            ],
            Theme::Lcd => [
                0xb7c79a, 0x9fb083, 0x5c6c49, 0x3c4a2f, 0x35422a, 0x10170b, 0x1a2612, 0x000000,
                0x1d3a44, 0x4a3422, 0x23481f,
            ],
            Theme::Contrast => [
                0x000000, 0x404040, 0x9c9c9c, 0xe0e0e0, 0xffffff, 0xffffff, 0xffff00, 0xff8ad8,
                0x5fd7ff, 0xffa64d, 0x6dff9e,
            ],
        }
        .map(rgb);
        let [ground, faint, wall, _, body, _, accent, danger, ..] = given;
        let is_flat = theme != Theme::Colour;
        let (food, poison) =
            if is_flat { (accent, danger) } else { (rgb(0xff4f45), rgb(0xb583ff)) };
        let derived =
            [ground.mix(&faint, 0.4), ground, ground.mix(&faint, 0.25), food, poison, body, ground];
        let colors =
            std::array::from_fn(|ink| *given.iter().chain(&derived).nth(ink).unwrap_or(&ground));
        Self { colors, is_flat, skin: default() }.tinted(wall)
    }
}

impl Default for Palette {
    fn default() -> Self {
        Theme::default().into()
    }
}

impl Palette {
    pub fn color(&self, ink: Ink) -> Color {
        self.colors[ink as usize].into()
    }

    /// `ink`, with a share of `other` in it.
    pub fn mix(&self, ink: Ink, other: Ink, share: f32) -> Color {
        self.colors[ink as usize].mix(&self.colors[other as usize], share).into()
    }

    fn with(mut self, changes: impl IntoIterator<Item = (Ink, Srgba)>) -> Self {
        for (ink, color) in changes.into_iter().filter(|_| !self.is_flat) {
            self.colors[ink as usize] = color;
        }
        self
    }

    fn tinted(self, wall: Srgba) -> Self {
        let floor = |share| self.colors[Ink::Ground as usize].mix(&wall, share);
        self.with([(Ink::Wall, wall), (Ink::Field, floor(0.09)), (Ink::Check, floor(0.15))])
    }

    pub(super) fn faded(self) -> Self {
        Self {
            colors: self.colors.map(|color| color.mix(&self.colors[Ink::Panel as usize], 0.72)),
            ..self
        }
    }

    pub fn wearing(self, skin: Skin) -> Self {
        let [main, pattern] = skin.colors().map(rgb);
        Self { skin, ..self }.with([(Ink::Body, main), (Ink::Pattern, pattern)])
    }

    /// With the colours of one way to play.
    pub fn in_scene(self, scene: Scene) -> Self {
        const CHAPTERS: [u32; 6] = [0x9a8f4a, 0x23a094, 0x7a5f4c, 0x8a68cf, 0xb85a52, 0x5f7fd6];
        match scene {
            Scene::Arcade => self,
            Scene::Classic => {
                self.wearing(default()).tinted(rgb(0x7d849c)).with([(Ink::Body, rgb(0xdfe3ee))])
            }
            Scene::Daily => self.tinted(rgb(0xc47f2c)),
            // Rivals have patterns and colours of their own, which a skin could be taken for.
            Scene::Versus => self.wearing(default()).tinted(rgb(0x8f5fb8)),
            Scene::Chapter(index) => self.tinted(rgb(CHAPTERS[index % CHAPTERS.len()])),
        }
    }
}

/// Each way to play has colours of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scene {
    Arcade,
    Classic,
    Daily,
    Versus,
    Chapter(usize),
}

impl Scene {
    pub fn of(options: &Options, kind: &GameKind) -> Self {
        match kind {
            _ if let Some(stage) = Stage::of(kind) => Self::Chapter(stage.chapter()),
            GameKind::Daily(_) => Self::Daily,
            _ if options.snakes > 1 => Self::Versus,
            _ if options.mode == Mode::Classic => Self::Classic,
            _ => Self::Arcade,
        }
    }
}

pub(super) fn follow_settings(
    settings: Res<Settings>,
    game: Res<Game>,
    state: Res<State<PlayState>>,
    kind: Res<GameKind>,
    viewer: Option<Res<Viewer>>,
    mut palette: ResMut<Palette>,
) {
    let scene = match (**state, &viewer) {
        (PlayState::Idle | PlayState::Editing, _) => Scene::Arcade,
        (PlayState::Replay, Some(viewer)) => Scene::of(&game.options, &viewer.replay.label.kind),
        (PlayState::Autopilot, _) => Scene::of(&game.options, &GameKind::Solo),
        _ => Scene::of(&game.options, &kind),
    };
    palette.set_if_neq(Palette::from(settings.theme).wearing(settings.skin).in_scene(scene));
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
            let light =
                |ink| Palette::from(theme).color(ink).to_linear().to_vec3().dot(eye.into()) + 0.05;
            for (ink, least) in [
                (Ink::Wall, 3.0),
                (Ink::Dim, 4.5),
                (Ink::Body, 4.5),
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
