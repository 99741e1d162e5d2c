//! What it takes to win each skin.

use std::mem::discriminant;

use super::campaign::Stage;
use super::medals::Medal;
use super::records::{Record, Records, Table};
use super::settings::Skin;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Price {
    /// So many of the campaign's stars.
    Stars(usize),
    /// The score of this medal, in a game of the player's own choosing.
    Medal(Medal),
    /// Any sprint, run to its end.
    Sprint,
    /// This length, in the Pit.
    PitLength(usize),
    /// So many snakes cut off, in one life there.
    CutOff(u32),
    /// Its crown.
    Crown,
}

impl Skin {
    pub fn price(self) -> Price {
        match self {
            Self::Grass | Self::Racer | Self::Ladybird => Price::Stars(0),
            Self::Melon => Price::Medal(Medal::Bronze),
            Self::Frost => Price::Medal(Medal::Silver),
            Self::Royal => Price::Medal(Medal::Gold),
            Self::Comet => Price::Sprint,
            Self::Lava => Price::PitLength(40),
            Self::Pirate => Price::CutOff(3),
            Self::Champion => Price::Crown,
            Self::Bee => Price::Stars(3),
            Self::Candy => Price::Stars(6),
            Self::Robot => Price::Stars(12),
            Self::Tiger => Price::Stars(21),
            Self::Chess => Price::Stars(36),
            Self::Brick => Price::Stars(55),
            Self::Wave => Price::Stars(80),
            Self::Viper => Price::Stars(115),
            Self::Dragon => Price::Stars(160),
        }
    }

    /// The skins that the player may wear.
    pub fn won(records: &Records) -> Vec<Self> {
        let stars = Stage::all_stars(records);
        let own_games = records.all().filter(|record| matches!(record.table, Table::Rules(_)));
        let with_medals = own_games.filter(|record| record.medal.is_some());
        let best_score = with_medals.map(|record| record.result.score).max();
        let is_a_sprint =
            |record: &Record| matches!(record.table, Table::Sprint(_)) && record.measure.is_a_win();
        let is_paid = |skin: &Self| match skin.price() {
            Price::Stars(price) => stars >= price,
            Price::Medal(medal) => best_score >= Some(medal.score()),
            Price::PitLength(length) => records.pit.length >= length,
            Price::CutOff(count) => records.pit.cut_off >= count,
            Price::Crown => records.pit.rank == Some(1),
            Price::Sprint => records.all().any(|record| is_a_sprint(record)),
        };
        Self::ALL.iter().copied().filter(is_paid).collect()
    }

    /// The next skin that is won in the same way. Those are listed together, the cheapest first.
    pub fn successor(self) -> Option<Self> {
        let is_alike = |next: &Self| discriminant(&next.price()) == discriminant(&self.price());
        Self::ALL.get(self as usize + 1).copied().filter(is_alike)
    }
}
