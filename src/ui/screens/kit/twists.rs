//! The tiles that switch twists, for a game or for a maze.

use bevy::prelude::*;

use super::sheet::Ui;
use crate::rules::{Board, Mode, Options, Place, Twist, Twists};
use crate::ui::view::{Ink, Picture};
use crate::ui::widgets::{Act, Role, Widget, cycle, grid, picture, text, tile};

/// The numbers of foods that the foods tile cycles through.
const FOODS: [u8; 7] = [1, 2, 3, 5, 9, 25, 99];
const PREVIEW_STEPS: u32 = 110;

/// What the tiles choose.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Chosen {
    pub wrap: bool,
    pub foods: u8,
    pub twists: Twists,
}

/// One tile, which switches wrapping, the number of foods or a twist.
struct Switch {
    id: &'static str,
    is_on: bool,
    /// The choices as they would be after a press on the tile.
    pressed: Chosen,
}

impl Chosen {
    fn switches(self) -> impl Iterator<Item = Switch> {
        let wrap =
            Switch { id: "wrap", is_on: self.wrap, pressed: Self { wrap: !self.wrap, ..self } };
        let foods = Switch {
            id: "foods",
            is_on: self.foods > 1,
            pressed: Self { foods: cycle(&FOODS, &self.foods, 1), ..self },
        };
        let twists = Twist::ALL.iter().map(move |&twist| Switch {
            id: twist.word(),
            is_on: self.twists.has(twist),
            pressed: Self { twists: self.twists.toggled(twist), ..self },
        });
        [wrap, foods].into_iter().chain(twists)
    }
}

/// `has_company` says whether the game may have several snakes.
pub fn tiles<A: Act>(
    ui: &Ui,
    chosen: Chosen,
    has_company: bool,
    choose: impl Fn(Chosen) -> A,
) -> Widget {
    // Remains come only from other snakes. It stays on offer while it is on, to be switched off.
    let offered = chosen
        .switches()
        .filter(|switch| has_company || switch.is_on || switch.id != Twist::Remains.word());
    let tiles = offered.map(|Switch { id, is_on, pressed }| {
        let label = if id == "foods" && is_on { format!("×{}", chosen.foods) } else { ui.say(id) };
        let caption = if is_on {
            down![text(label, Ink::Ground)].on(Ink::Good)
        } else {
            down![text(label, Ink::Dim)]
        };
        let content = down![picture(Picture::icon(id)).at_least(21), caption].gap(0);
        tile(ui.say(id), choose(pressed), content)
            .padded(2)
            .id(id)
            .role(Role::Switch(is_on))
            .value(ui.say(&is_on.to_string()))
            .help(ui.say(&format!("{id}-help")))
    });
    grid(if ui.layout.page().x < 600 { 4 } else { 5 }, tiles).gap(4)
}

/// The hovered or focused twist, alone on a small board, played by the real rules.
pub fn preview(ui: &Ui) -> Option<Picture> {
    // A press on the foods tile makes five of these three. Every other preview has one food.
    let before = Chosen { foods: 3, ..default() };
    let alone = before.switches().find(|switch| switch.id == ui.focus.attended())?.pressed;
    let mut options = Options::new(Mode::Arcade, 3);
    options.board = Board::new(14, 9)?;
    options.wrap = alone.wrap;
    options.twists = alone.twists;
    options.foods = if alone.foods == before.foods { 1 } else { alone.foods };
    options.snakes = if alone.twists.has(Twist::Remains) {
        4
    } else if alone.twists.has(Twist::Trail) {
        2
    } else {
        1
    };
    Some(Picture::Preview(options, PREVIEW_STEPS, Place::Meadow))
}
