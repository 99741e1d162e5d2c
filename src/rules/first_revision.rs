//! What stored games of [`Revision::FIRST`] need, to play as they did.
//!
//! That revision judged a step, and topped the board up, only if it saw that something had happened.
//! It missed two changes that cancel out, such as a crate that breaks as a stone is left. The other
//! differences are small, and are beside the rules that they belong to.

use bevy::prelude::*;

use super::score::is_at_the_goal;
use super::{Aim, Game, Grid, HeldPower, Revision, Snake, Step, StepSet};

#[derive(Resource, Default)]
pub(super) struct Watch {
    /// The free cells, and each snake's figures, as the snakes aimed.
    before: (usize, Vec<Figures>),
    has_seen_something: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Figures {
    score: u32,
    length: usize,
    is_playing: bool,
    has_a_power: bool,
}

pub(super) fn plugin(app: &mut App) {
    let is_first = |game: Res<Game>| game.revision == Revision::FIRST;
    app.init_resource::<Watch>();
    app.add_systems(
        Step,
        (
            look_before.after(StepSet::Aim).before(StepSet::Aimed),
            look_after.after(StepSet::Moved).before(StepSet::Blocked),
        )
            .run_if(is_first),
    );
    let follow_up = (StepSet::Judge, StepSet::BeforeFood, StepSet::PlaceFood, StepSet::AfterFood);
    app.configure_sets(Step, follow_up.run_if(is_followed_up));
}

type Snakes<'w, 's> = Query<'w, 's, (&'static Snake, Option<&'static HeldPower>)>;

fn figures(snakes: &Snakes) -> impl Iterator<Item = Figures> {
    snakes.iter().map(|(snake, held)| {
        let has_a_power = held.is_some_and(|held| held.0.is_some());
        Figures {
            score: snake.score,
            length: snake.length,
            is_playing: snake.is_playing(),
            has_a_power,
        }
    })
}

fn look_before(grid: Res<Grid>, snakes: Snakes, mut watch: ResMut<Watch>) {
    watch.before = (grid.free_cells(), figures(&snakes).collect());
}

fn look_after(
    game: Res<Game>,
    grid: Res<Grid>,
    snakes: Snakes,
    aims: Query<(&Snake, &Aim)>,
    mut watch: ResMut<Watch>,
) {
    let (free_cells, before) = &watch.before;
    let has_changed =
        *free_cells != grid.free_cells() || !figures(&snakes).eq(before.iter().copied());
    let is_eventful = |(snake, aim): (&Snake, &Aim)| {
        aim.food.is_some() || !aim.moves() || is_at_the_goal(&game, snake)
    };
    watch.has_seen_something = has_changed || aims.iter().any(is_eventful);
}

fn is_followed_up(game: Res<Game>, watch: Res<Watch>) -> bool {
    game.revision > Revision::FIRST || game.step == 0 || watch.has_seen_something
}
