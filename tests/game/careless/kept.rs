//! What must hold of a device's files: nothing is lost, and nothing is invented.

use std::collections::{BTreeMap, HashSet};

use blocksnake::Replay;
use blocksnake::internals::Screen;

use super::disk::Game;
use super::household::Household;

/// What a device had at the last check, and what its player has done since.
#[derive(Default)]
pub struct Inventory {
    pub records: BTreeMap<String, Game>,
    saves: BTreeMap<String, Game>,
    /// The texts of the mazes, in the trash too.
    mazes: HashSet<String>,
    /// The games that may have no saved game: they have ended, or were taken back to their start.
    spent: HashSet<u64>,
    /// The ids and steps of the saved games that were played on, here, to their end.
    finished: HashSet<(u64, u64)>,
    may_lose_things: bool,
    /// The games that were on the board when Restart may have been pressed.
    restarted: HashSet<u64>,
    /// The ids and steps of all that were ever saved here.
    ever_saved: HashSet<(u64, u64)>,
}

impl Inventory {
    pub fn note_a_game(&mut self, game: &Game, screen: Screen) {
        if screen == Screen::End || game.steps == 0 {
            self.spent.insert(game.id);
        }
        if screen == Screen::End {
            self.finished.extend(self.ever_saved.iter().filter(|(id, _)| *id == game.id));
        }
    }

    /// Only Delete, in answer to the question, may remove a saved game or a maze.
    pub fn note_a_deletion(&mut self) {
        self.may_lose_things = true;
    }

    /// A restart gives up a game that is short, or is a sprint.
    pub fn note_a_restart(&mut self, id: u64) {
        self.restarted.insert(id);
    }
}

/// Reads the files that `known` does not have. Records and saved games never change.
fn games(
    files: &BTreeMap<String, String>,
    known: &BTreeMap<String, Game>,
) -> BTreeMap<String, Game> {
    let mut games = BTreeMap::new();
    for (name, text) in files.iter().filter(|(name, _)| name.ends_with(".json")) {
        let game = known.get(name).cloned().unwrap_or_else(|| Game::from_json(text));
        games.insert(name.clone(), game);
    }
    games
}

impl Household {
    pub fn check_what_is_kept(&mut self) {
        self.check_the_records();
        self.check_the_saved_games();
        self.check_the_mazes();
        self.device().inventory.may_lose_things = false;
        self.device().inventory.restarted.clear();
    }

    fn check_the_records(&mut self) {
        let files = self.device().disk.files("records/");
        let before = std::mem::take(&mut self.device().inventory.records);
        let now = games(&files, &before);
        for old in before.values() {
            let has_gone_on = |new: &Game| {
                !old.is_finished()
                    && new.id == old.id
                    && (new.score >= old.score || new.status == "won")
            };
            let is_kept = now.values().any(|new| new == old || has_gone_on(new));
            self.require(is_kept, "no record is lost", || format!("{old:?}"));
        }
        for (name, new) in now.iter().filter(|(name, _)| !before.contains_key(*name)) {
            let is_true = files[name].parse::<Replay>().is_ok_and(|replay| replay.verify().is_ok());
            let was_played = self.played.contains(&(new.seed, new.steps, new.score));
            self.require(
                is_true && was_played && !new.is_assisted,
                "no record is invented",
                || format!("{new:?}"),
            );
        }
        self.device().inventory.records = now;
    }

    fn check_the_saved_games(&mut self) {
        let files = self.device().disk.files("saves/");
        let inventory = &mut self.device().inventory;
        let now = games(&files, &inventory.saves);
        let is_lost = |old: &&Game| {
            let is_slight = old.steps < 300 || old.event.starts_with("sprint");
            let is_given_up = inventory.restarted.contains(&old.id) && is_slight;
            !inventory.may_lose_things
                && !is_given_up
                && !inventory.spent.contains(&old.id)
                && now.values().all(|new| new.id != old.id)
        };
        let lost: Vec<_> = inventory.saves.values().filter(is_lost).cloned().collect();
        inventory.ever_saved.extend(now.values().map(|game| (game.id, game.steps)));
        inventory.saves = now;
        self.require(lost.is_empty(), "no saved game is lost", || {
            format!("{} have gone, such as {:?}", lost.len(), lost[0])
        });
    }

    fn check_the_mazes(&mut self) {
        let disk = self.device().disk.clone();
        let files = disk.files("mazes/").into_values().chain(disk.files("trash/").into_values());
        let now: HashSet<_> = files.collect();
        let before = std::mem::replace(&mut self.device().inventory.mazes, now.clone());
        let lost =
            before.difference(&now).next().filter(|_| !self.device().inventory.may_lose_things);
        self.require(lost.is_none(), "no maze is lost", || format!("{lost:?}"));
        for new in now.difference(&before).filter(|text| text.contains("name = Yard")) {
            self.require(new.contains("A friend"), "a maze keeps its author", || new.clone());
        }
    }

    pub fn check_a_backup(&mut self, backup: &str) {
        let disk = self.device().disk.clone();
        for folder in ["records/", "mazes/", "trash/"] {
            for name in disk.files(folder).keys() {
                // While the disk is full, a file may be there that has been replaced.
                let is_there = backup.contains(name) || disk.is_full();
                self.require(is_there, "a backup holds every file", || name.clone());
            }
        }
    }

    /// `before` is the files of the saved games before the merge.
    pub fn check_a_merge(&mut self, before: &BTreeMap<String, String>) {
        let mut files = self.device().disk.files("saves/");
        files.retain(|name, _| !before.contains_key(name));
        for game in games(&files, &BTreeMap::new()).values() {
            let was_finished = self.device().inventory.finished.contains(&(game.id, game.steps));
            self.require(!was_finished, "a finished game stays finished", || format!("{game:?}"));
        }
    }
}
