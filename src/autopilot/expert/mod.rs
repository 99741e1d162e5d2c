//! The strongest rival. `Sight` says which moves are safe under the game's twists, and a search
//! through the nearest rival's replies chooses among them. `docs/autopilot.md` explains it.

mod duel;
mod map;
mod rival;
mod search;
mod stakes;
mod territory;
mod value;

use duel::Duel;
use map::Map;
use rival::{HeadOn, RivalModel};
use search::Search;
use stakes::Stakes;
use value::Judge;

use super::moves::Move;
use super::rng::BotRng;
use super::sight::{OtherSnake, Sight};
use crate::rules::{Direction, Twist};

/// The nodes that it may visit for a move in a duel. With two rivals it has a third of them, and with
/// three a fifth, so that a room of experts costs no more than one. Most nodes are cells in a flood.
const NODES: usize = 90_000;
/// A rival whose head is this near is the one to watch, whoever is nearest to the food.
const THREATENING_DISTANCE: u32 = 6;

pub struct Expert {
    map: Option<Map>,
    model: RivalModel,
    rng: BotRng,
}

impl Expert {
    pub fn new(seed: u64) -> Self {
        Self { map: None, model: RivalModel::default(), rng: BotRng::new(seed) }
    }

    /// `None` where there is no race to think about: with no rival, no food, or an exit to make for.
    pub fn choose(&mut self, sight: &Sight) -> Option<Direction> {
        let has_food = sight.food.iter().any(|food| food.kind.nourishes());
        if sight.rivals.is_empty() || !has_food || !sight.exits.is_empty() {
            return None;
        }
        let map = Map::of(sight, self.map.take());
        let rival = rival_to_watch(sight, &map)?;
        self.model.watch(sight, rival, &map);
        let stakes = Stakes {
            is_stalled: self.model.is_stalled,
            is_bold: self.model.is_bold(sight, rival),
            wins_ties: self.model.head_on != HeadOn::Insists,
            are_crashes_fatal: !sight.twists.has(Twist::Zen),
            is_a_duel: sight.rivals.len() == 1,
            is_all_about_room: sight.twists.has(Twist::Trail),
        };
        let mut ways: Vec<_> = safest_moves(sight).iter().map(|step| step.way).collect();
        // Equal moves are told apart by chance, so that no rival can lead it round in a loop.
        let first = self.rng.below(ways.len());
        ways.rotate_left(first);
        let map = self.map.insert(map);
        let duel = Duel::new(sight, rival, map);
        Search::new(duel, Judge::new(map, stakes), &self.model.habits)
            .best_of(ways, NODES / (2 * sight.rivals.len() - 1))
    }
}

fn rival_to_watch<'a>(sight: &'a Sight, map: &Map) -> Option<&'a OtherSnake> {
    sight.rivals.iter().min_by_key(|rival| {
        let head = rival.body[0];
        let distance = head.distance(sight.body[0]).min(THREATENING_DISTANCE + 1);
        (distance, map.steps_to_food(map.place(head)))
    })
}

/// The moves that keep the most room. Among several rivals, also those that no other head can meet.
fn safest_moves(sight: &Sight) -> Vec<Move> {
    let mut contested = Vec::new();
    if sight.rivals.len() > 1 {
        contested.extend(sight.of_rivals().flat_map(|theirs| theirs.moves()).map(|step| step.cell));
    }
    let safety = |step: Move| (sight.after(&[step]).room(), !contested.contains(&step.cell));
    let rated: Vec<_> = sight.moves().into_iter().map(|step| (step, safety(step))).collect();
    let best = rated.iter().map(|&(_, safety)| safety).max();
    rated.into_iter().filter(|&(_, safety)| Some(safety) == best).map(|(step, _)| step).collect()
}
