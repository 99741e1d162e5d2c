//! How the game on the board stands against the player's others. The panel, the card and what is
//! spoken all say what this does.

use bevy::prelude::*;

use crate::data::medals::{Medal, Targets};
use crate::data::records::{Records, Table};
use crate::data::replay::{Measure, Replay};

#[derive(Resource, Default)]
pub struct Standing {
    /// What of this game counts. Once the autopilot has had the snake, it is the part before that.
    pub counted: Measure,
    /// The best of every other game, or other run of this one, with the same rules.
    pub to_beat: Measure,
    pub targets: Option<Targets>,
    pub medal: Option<Medal>,
}

impl Standing {
    /// Call it before the game's own end is among the records.
    pub(super) fn of(replay: &Replay, records: &Records) -> Self {
        let table = records.table(&Table::of(replay));
        let id = replay.label.id;
        let counted = if replay.label.counts() {
            Measure::of(replay)
        } else {
            let by_hand = table.iter().find(|record| record.is_part_of(id));
            by_hand.map(|record| record.measure).unwrap_or_default()
        };
        let other = table.iter().find(|record| !record.is_part_of(id) || record.measure > counted);
        let to_beat = other.map(|record| record.measure).unwrap_or_default();
        let targets = Targets::of(&replay.options, &replay.label.kind);
        let medal = targets.and_then(|targets| targets.won_by(replay));
        Self { counted, to_beat, targets, medal }
    }

    pub fn is_a_new_best(&self) -> bool {
        self.counted > self.to_beat
    }

    pub fn best(&self) -> Measure {
        self.counted.max(self.to_beat)
    }
}
