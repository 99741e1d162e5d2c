//! The rules in an `App`, and the order of a step.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use super::pit::{Acted, CutOff};
use super::{
    AddAnnouncement, Collided, FoodEaten, Game, Happened, HouseRules, LevelUp, ScoreChanged,
    Status, Step, StepSet, Turned, Won, collision, eating, movement, placing, score, turns,
};

/// The rules, with no game in them yet: start one with [`super::Snapshot::restore`].
pub struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<HouseRules>();
        app.add_announcement::<Turned>()
            .add_announcement::<Collided>()
            .add_announcement::<FoodEaten>()
            .add_announcement::<ScoreChanged>()
            .add_announcement::<LevelUp>()
            .add_announcement::<Won>()
            .add_announcement::<Happened>()
            .add_announcement::<Acted>()
            .add_announcement::<CutOff>();

        // A step is far too short to gain from threads.
        app.edit_schedule(Step, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
        let play = (
            StepSet::Start,
            StepSet::Aim,
            StepSet::Aimed,
            StepSet::Move,
            StepSet::Moved,
            StepSet::Blocked,
            StepSet::Eat,
            StepSet::Eaten,
            StepSet::Judge,
        );
        let restock = (StepSet::BeforeFood, StepSet::PlaceFood, StepSet::AfterFood);
        app.configure_sets(
            Step,
            (play.chain().run_if(has_begun), restock.chain().run_if(wants_food)).chain(),
        );

        app.add_systems(
            Step,
            (
                (collision::clear_wrecks, turns::steer, movement::aim)
                    .chain_ignore_deferred()
                    .in_set(StepSet::Aim),
                (collision::block, movement::advance).chain().in_set(StepSet::Move),
                (collision::crash, eating::eat).chain().in_set(StepSet::Eat),
                (score::score, score::level, score::judge).chain().in_set(StepSet::Judge),
                placing::place_food.in_set(StepSet::PlaceFood),
            ),
        );
    }
}

fn has_begun(game: Res<Game>) -> bool {
    game.step > 0
}

fn wants_food(game: Res<Game>) -> bool {
    game.status == Status::Playing && !game.is_laid_out()
}
