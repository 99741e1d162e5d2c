//! The one loop that plays a game: choose, press, step, record, and see whether it has ended.
//!
//! The window, a room, `sim`, the arena and the previews all use it. They differ in when they call
//! it, and in the [`Controller`] that they give each seat.

mod controller;
mod stalemate;

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
pub use controller::{Controller, Forfeit, Presses, Program, RemotePlayer};
use stalemate::Stalemate;

use crate::autopilot::{Autopilot, Dweller};
use crate::data::replay::{EventKind, Player, Recorder, status_after_forfeits};
use crate::rules::pit::{self, Act};
use crate::rules::{self, Direction, Game, Options, Snake, Status};

#[derive(Resource, Default)]
pub struct Driver {
    /// A seat's index is the id of its snake.
    pub seats: Vec<Seat>,
    /// The step after which the seats last chose, until those choices are pressed.
    planned_after: Option<u64>,
    /// Watches for a stalemate. Only a round of a match can end in one, so other games have none.
    stalemate: Option<Stalemate>,
}

pub struct Seat {
    pub controller: Controller,
    /// What it has chosen for the next step.
    pub presses: Vec<Direction>,
    acts: Vec<Act>,
    pub forfeit: Option<Forfeit>,
    /// How often it has been asked, and how long it has taken in all.
    pub moves: u64,
    pub time: Duration,
}

impl Seat {
    fn is_a_program(&self) -> bool {
        matches!(self.controller, Controller::Program(_))
    }
}

impl Driver {
    pub fn new(controllers: impl IntoIterator<Item = Controller>) -> Self {
        let seat = |controller| Seat {
            controller,
            presses: Vec::new(),
            acts: Vec::new(),
            forfeit: None,
            moves: 0,
            time: Duration::ZERO,
        };
        Self { seats: controllers.into_iter().map(seat).collect(), ..default() }
    }

    /// For a game of one player, against whatever rivals its maze names.
    pub fn solo(player: Controller, options: &Options) -> Self {
        let rivals = Autopilot::of_the_rivals(options).into_iter().map(Controller::from);
        Self::new([player].into_iter().chain(rivals))
    }

    /// For one player in the Pit, among its bots. `seed` decides their luck.
    pub fn pit(player: Controller, options: &Options, seed: u64) -> Self {
        let dwellers = (1..options.snakes.into()).map(|seat| Dweller::new(seat, seed).into());
        Self::new([player].into_iter().chain(dwellers))
    }

    /// For a round of a match, which is a draw if it goes on too long with no score.
    pub fn for_a_round(controllers: impl IntoIterator<Item = Controller>) -> Self {
        Self { stalemate: Some(Stalemate::default()), ..Self::new(controllers) }
    }

    /// Gives a seat to another controller.
    pub fn hand_over(&mut self, seat: usize, controller: Controller) {
        if let Some(seat) = self.seats.get_mut(seat) {
            seat.controller = controller;
            seat.presses.clear();
            self.planned_after = None;
        }
    }

    pub fn bots(&self) -> impl Iterator<Item = &Autopilot> {
        self.seats.iter().filter_map(|seat| match &seat.controller {
            Controller::Bot(pilot) => Some(&**pilot),
            _ => None,
        })
    }

    /// What the replay should say of each seat.
    pub fn players(&self) -> impl Iterator<Item = Player> {
        self.seats.iter().map(|seat| seat.controller.describe())
    }

    /// Has every seat choose its next move, unless they already have.
    pub fn plan(&mut self, world: &World) {
        let step = world.resource::<Game>().step;
        if self.planned_after == Some(step) {
            for seat in &mut self.seats {
                seat.controller.collect(&mut seat.presses, &mut seat.acts);
            }
            return;
        }
        self.planned_after = Some(step);
        let is_a_pit = world.resource::<Game>().options.is_a_pit();
        for (id, seat) in self.seats.iter_mut().enumerate() {
            seat.presses.clear();
            seat.acts.clear();
            // In the Pit, a seat whose snake is dead may want another life.
            if seat.forfeit.is_some() || (playing_snake(world, id).is_none() && !is_a_pit) {
                continue;
            }
            let began = Instant::now();
            seat.forfeit =
                seat.controller.choose(world, id, &mut seat.presses, &mut seat.acts).err();
            seat.moves += 1;
            seat.time += began.elapsed();
        }
    }

    /// The turn that a seat has chosen to make after `step`.
    pub fn planned_turn(&self, seat: usize, step: u64) -> Option<Direction> {
        let seat = self.seats.get(seat).filter(|_| self.planned_after == Some(step))?;
        seat.presses.first().copied()
    }

    /// Makes one step, unless the game is over.
    pub fn step(&mut self, world: &mut World, recorder: Option<&mut Recorder>) {
        self.press(world);
        self.finish_the_step(world, recorder, true);
    }

    /// The same, except that it makes no step while every snake waits for a key.
    pub fn step_unless_waiting(&mut self, world: &mut World, recorder: Option<&mut Recorder>) {
        self.press(world);
        let is_due = !rules::all_are_waiting(world);
        self.finish_the_step(world, recorder, is_due);
    }

    fn press(&mut self, world: &mut World) {
        self.plan(world);
        self.planned_after = None;
        for (id, seat) in self.seats.iter().enumerate() {
            for &turn in &seat.presses {
                rules::press(world, id, turn);
            }
            for &act in &seat.acts {
                pit::act(world, id, act);
            }
        }
    }

    fn finish_the_step(
        &mut self,
        world: &mut World,
        mut recorder: Option<&mut Recorder>,
        is_due: bool,
    ) {
        if let Some(recorder) = &mut recorder {
            self.record_the_forfeits(recorder);
        }
        if is_due && !self.is_over(world) {
            rules::step(world);
        }
        if let Some(mut stalemate) = self.stalemate.take() {
            stalemate.follow(world, self.has_people(), self.can_a_person_move(world));
            self.stalemate = Some(stalemate);
        }
        if let Some(recorder) = recorder {
            recorder.listen(world);
            recorder.is_over |= self.is_over(world);
        }
    }

    fn record_the_forfeits(&self, recorder: &mut Recorder) {
        for (id, seat) in self.seats.iter().enumerate() {
            let Some(Forfeit { cause, detail }) = &seat.forfeit else { continue };
            let kind = EventKind::Forfeit { cause: cause.to_string(), detail: detail.clone() };
            if !recorder.replay.events.iter().any(|event| event.seat == id && event.kind == kind) {
                recorder.note(id, kind);
            }
        }
    }

    /// Whether the rules have ended the game, or a stalemate or forfeits have.
    pub fn is_over(&self, world: &World) -> bool {
        let has_forfeits = self.seats.iter().any(|seat| seat.forfeit.is_some());
        world.resource::<Game>().status != Status::Playing
            || self.stalemate.as_ref().is_some_and(|stalemate| stalemate.is_reached)
            || (has_forfeits && self.contenders(world).count() < 2)
    }

    /// How the game has gone for a seat, with forfeits counted.
    pub fn status(&self, world: &World, seat: usize) -> Status {
        status_after_forfeits(world, seat, |seat| self.seats[seat].forfeit.is_some())
    }

    /// Tells each program that is not at fault how its game has ended.
    pub fn finish(&mut self, world: &World) {
        for id in 0..self.seats.len() {
            let status = self.status(world, id);
            if let Seat { controller: Controller::Program(program), forfeit: None, .. } =
                &mut self.seats[id]
            {
                program.finish(world, id, status);
            }
        }
    }

    pub fn has_a_program(&self) -> bool {
        self.seats.iter().any(Seat::is_a_program)
    }

    /// Takes a program out of its seat, to give it to another driver.
    pub fn take_the_program(&mut self) -> Option<(usize, Controller)> {
        let seat = self.seats.iter().position(Seat::is_a_program)?;
        Some((seat, std::mem::replace(&mut self.seats[seat].controller, Controller::Keys)))
    }

    pub fn has_a_living_program(&self, world: &World) -> bool {
        self.contenders(world).any(|id| self.seats[id].is_a_program())
    }

    /// The seats that are still in the game.
    fn contenders(&self, world: &World) -> impl Iterator<Item = usize> {
        (0..self.seats.len())
            .filter(|&id| self.seats[id].forfeit.is_none() && playing_snake(world, id).is_some())
    }

    /// Whether the first seat is a bot that may never find another food.
    pub fn is_stuck(&self, world: &World) -> bool {
        let first = self.seats.first().map(|seat| &seat.controller);
        matches!(first, Some(Controller::Bot(pilot)) if pilot.is_stuck(world))
    }

    pub fn has_people(&self) -> bool {
        self.seats
            .iter()
            .any(|seat| matches!(seat.controller, Controller::Keys | Controller::Remote(_)))
    }

    /// The living snakes that a person is steering now.
    pub fn peoples_snakes<'a>(&self, world: &'a World) -> impl Iterator<Item = &'a Snake> {
        let seats = self.seats.iter().enumerate().filter(|(_, seat)| seat.controller.is_a_person());
        seats.filter_map(|(id, _)| playing_snake(world, id))
    }

    pub fn can_a_person_move(&self, world: &World) -> bool {
        self.peoples_snakes(world).any(|snake| stalemate::can_move(snake, world.resource()))
    }
}

fn playing_snake(world: &World, seat: usize) -> Option<&Snake> {
    let entity = *world.resource::<Game>().snakes.get(seat)?;
    world.get::<Snake>(entity).filter(|snake| snake.is_playing())
}
