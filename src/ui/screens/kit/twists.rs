//! The tiles that switch twists, for a game or for a maze.

use bevy::prelude::*;

use super::sheet::Ui;
use crate::rules::{Board, Mode, Options, Twist, Twists};
use crate::ui::view::{Ink, Picture, Scene};
use crate::ui::widgets::{Act, Role, Widget, cycle, grid, picture, text, tile};

/// What pressing the tile for foods goes through.
const FOODS: [u8; 5] = [1, 2, 3, 5, 9];
const PREVIEW_STEPS: u32 = 110;

/// What the tiles choose.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Chosen {
    pub wrap: bool,
    pub foods: u8,
    pub twists: Twists,
}

impl Chosen {
    /// Each tile's name, whether it is on, and what pressing it would make of these.
    fn tiles(self) -> impl Iterator<Item = (&'static str, bool, Self)> {
        let twists = Twist::ALL.iter().map(move |&twist| {
            (
                twist.word(),
                self.twists.has(twist),
                Self { twists: self.twists.toggled(twist), ..self },
            )
        });
        let wrap = ("wrap", self.wrap, Self { wrap: !self.wrap, ..self });
        [wrap, ("foods", self.foods > 1, Self { foods: cycle(&FOODS, &self.foods, 1), ..self })]
            .into_iter()
            .chain(twists)
    }
}

pub fn tiles<A: Act>(ui: &Ui, chosen: Chosen, choose: impl Fn(Chosen) -> A) -> Widget {
    let tile = |(id, is_on, next): (&str, bool, Chosen)| {
        let label = if id == "foods" && is_on {
            format!("{} ×{}", ui.say(id), chosen.foods)
        } else {
            ui.say(id)
        };
        let caption = if is_on {
            down![text(label, Ink::Ground)].on(Ink::Good)
        } else {
            down![text(label, Ink::Dim)]
        };
        let content = down![picture(Picture::icon(id)).at_least(21), caption].gap(0);
        tile(ui.say(id), choose(next), content)
            .padded(2)
            .id(id)
            .role(Role::Switch(is_on))
            .value(ui.say(&is_on.to_string()))
            .help(ui.say(&format!("{id}-help")))
    };
    grid(ui.either(5, 4), chosen.tiles().map(tile)).gap(4)
}

/// The twist that the player has turned to, alone on a small board, played by the real rules.
pub fn preview(ui: &Ui) -> Option<Picture> {
    let (.., alone) =
        Chosen { foods: 3, ..default() }.tiles().find(|(id, ..)| *id == ui.focus.attended())?;
    let mut options = Options::new(Mode::Arcade, 3);
    options.board = Board::new(14, 9)?;
    (options.wrap, options.twists, options.foods) =
        (alone.wrap, alone.twists, if alone.foods == 3 { 1 } else { alone.foods });
    options.snakes = if alone.twists.has(Twist::Remains) {
        4
    } else {
        1 + u8::from(alone.twists.has(Twist::Trail))
    };
    Some(Picture::Preview(options, PREVIEW_STEPS, Scene::Arcade))
}
