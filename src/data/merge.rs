//! Adding another device's files to this one's. It adds, and never replaces or removes.
//!
//! First each file is examined, so that the player can be shown what would come. Then, if they
//! agree, each is written. Both go a little at a time, so the window goes on answering.

use bevy::platform::collections::HashSet;

use crate::base::TextFile;
use crate::data::backup::{self, Backup, LAST_GAME};
use crate::data::drawings::{self, KeptDrawing};
use crate::data::mazes::{self, MazeList};
use crate::data::records::{self, PitBests, Records, Table};
use crate::data::replay::Replay;
use crate::data::saves::runs::{self, ClosedAt};
use crate::data::saves::{self, SavedGame, SavedGames, Slot};
use crate::data::settings::{self, Settings, SettingsFile};
use crate::data::storage::{Store, split_name};
use crate::data::verification::Verification;

const STEPS_AT_ONCE: u64 = 50;

words!(
    /// What a merge can bring. Its word is the message that names it.
    pub enum Thing {
        Record = "records",
        PitBests = "pit-bests",
        SavedGame = "saved-games",
        Maze = "mazes",
        Drawing = "drawings",
        Trash = "trash",
    }
);

/// A file of the backup that is new here.
struct Addition {
    name: String,
    /// `None` for a file that means nothing to a player.
    thing: Option<Thing>,
}

/// What is on this device.
pub struct Own<'a> {
    pub store: &'a Store,
    pub records: &'a mut Records,
    pub saved: &'a SavedGames,
}

pub struct Merge {
    theirs: Store,
    names: Vec<String>,
    examined: usize,
    /// The game that is being played through, and what it will add if it is genuine.
    verifying: Option<(Verification, Addition)>,
    /// The texts of the mazes that are here or on their way, and their folders.
    known_mazes: HashSet<(&'static str, Vec<u8>)>,
    additions: Vec<Addition>,
    /// The games that are damaged, untrue or from a later release.
    pub refused: usize,
    pub settings: Settings,
    /// The names that the additions have been given here.
    pub written: Vec<String>,
}

/// A maze's text as the game would write it, so that two spellings of one maze are known as one.
fn maze_text(name: &str, store: &Store) -> Vec<u8> {
    let bytes = store.read_bytes(name, usize::MAX).and_then(Result::ok).unwrap_or_default();
    KeptDrawing::from_bytes(&bytes).map_or(bytes, |drawing| drawing.maze.to_string().into())
}

impl Merge {
    pub fn new(backup: Backup, store: &Store) -> Self {
        let theirs = backup.unpack();
        let file = theirs.read::<SettingsFile>(settings::FILE).and_then(Result::ok);
        let (mut settings, _) = file.unwrap_or_default().settings();
        settings.game.maze =
            theirs.read(settings::CHOSEN_MAZE).and_then(Result::ok).map(std::sync::Arc::new);
        let mut known_mazes = HashSet::new();
        for folder in [mazes::FOLDER, drawings::FOLDER, mazes::TRASH] {
            for name in store.list(folder, "") {
                known_mazes.insert((folder, maze_text(&name, store)));
            }
        }
        known_mazes.extend(MazeList::ours().map(|maze| (mazes::FOLDER, maze.to_string().into())));
        Self {
            names: backup::file_names(&theirs),
            theirs,
            examined: 0,
            verifying: None,
            known_mazes,
            additions: Vec::new(),
            refused: 0,
            settings,
            written: Vec::new(),
        }
    }

    pub fn count(&self, thing: Thing) -> usize {
        self.additions.iter().filter(|addition| addition.thing == Some(thing)).count()
    }

    /// How many files have been examined, and of how many.
    pub fn examined(&self) -> [usize; 2] {
        [self.examined, self.names.len()]
    }

    /// How many files have been written, and of how many.
    pub fn progress(&self) -> [usize; 2] {
        [self.written.len(), self.additions.len()]
    }

    /// Examines a little more, and says whether any is left.
    pub fn examine_some(&mut self, own: &Own) -> bool {
        if let Some((mut verification, addition)) = self.verifying.take() {
            match verification.advance(STEPS_AT_ONCE) {
                None => self.verifying = Some((verification, addition)),
                Some(true) => self.additions.push(addition),
                Some(false) => self.refused += 1,
            }
            return true;
        }
        let Some(name) = self.names.get(self.examined).cloned() else { return false };
        self.examined += 1;
        match split_name(&name) {
            (records::FOLDER, file) if is_json(file) => self.examine_record(name, own),
            (PitBests::FOLDER, _) if !own.store.has(&name) => {
                self.additions.push(Addition { name, thing: Some(Thing::PitBests) });
            }
            (saves::FOLDER, file) if is_json(file) => self.examine_saved_game(name, own),
            (mazes::FOLDER | drawings::FOLDER | mazes::TRASH, file) if !mazes::is_a_maze(file) => {
                self.examine_other(name, own);
            }
            (mazes::FOLDER, _) | ("", settings::CHOSEN_MAZE) => {
                self.examine_maze(name, mazes::FOLDER, Thing::Maze);
            }
            (drawings::FOLDER, _) => self.examine_maze(name, drawings::FOLDER, Thing::Drawing),
            (mazes::TRASH, _) => self.examine_maze(name, mazes::TRASH, Thing::Trash),
            // Their last game is among their records if it counts, and settings are not merged as a file.
            ("", LAST_GAME) if own.store.has(LAST_GAME) => {}
            ("", settings::FILE) => {}
            _ => self.examine_other(name, own),
        }
        true
    }

    fn examine_other(&mut self, name: String, own: &Own) {
        if own.store.read_bytes(&name, usize::MAX) != self.theirs.read_bytes(&name, usize::MAX) {
            self.additions.push(Addition { name, thing: None });
        }
    }

    fn examine_record(&mut self, name: String, own: &Own) {
        match self.theirs.read::<Replay>(&name) {
            Some(Ok(replay)) if !own.records.lacks(&replay) => {}
            Some(Ok(replay)) => self.verify(replay, name, Thing::Record),
            _ => self.refused += 1,
        }
    }

    fn examine_saved_game(&mut self, name: String, own: &Own) {
        match Slot::load(&name, &self.theirs) {
            Some((_, game)) if is_superseded(&game, own) => {}
            Some((_, game)) => self.verify(game.replay, name, Thing::SavedGame),
            None => self.refused += 1,
        }
    }

    fn verify(&mut self, replay: Replay, name: String, thing: Thing) {
        self.verifying = Some((Verification::new(replay), Addition { name, thing: Some(thing) }));
    }

    fn examine_maze(&mut self, name: String, folder: &'static str, thing: Thing) {
        let text = maze_text(&name, &self.theirs);
        let is_saved = self.known_mazes.contains(&(mazes::FOLDER, text.clone()));
        if !is_saved && self.known_mazes.insert((folder, text)) {
            self.additions.push(Addition { name, thing: Some(thing) });
        }
    }

    /// Writes one more file, and says whether any is left.
    pub fn write_one(&mut self, own: &mut Own) -> bool {
        let Some(addition) = self.additions.get(self.written.len()) else { return false };
        self.written.push(self.write(addition, own).unwrap_or_default());
        true
    }

    /// Writes one addition, and returns the name that its file has on this device.
    fn write(&self, Addition { name, thing }: &Addition, own: &mut Own) -> Option<String> {
        match thing {
            Some(Thing::Record) => own.records.enter(&self.theirs.read(name)?.ok()?, own.store),
            Some(Thing::SavedGame) => {
                let (_, mut game) = Slot::load(name, &self.theirs)?;
                // It is the turns that were verified, so the game must go on from those.
                game.extras.snapshot = None;
                Some(Slot::create(&game, own.store).name)
            }
            // The file that it edits is the other device's. One of that name here may be another maze.
            Some(Thing::Drawing)
                if let Some(Ok(KeptDrawing { maze, .. })) = self.theirs.read(name) =>
            {
                let place = own.store.free_name(name);
                own.store.stage(&place, maze.to_string());
                Some(place)
            }
            None if let Some(run) = runs::run_of(name) => {
                let ClosedAt(steps) = self.theirs.read(name)?.ok()?;
                runs::close(run, steps, own.store);
                Some(name.clone())
            }
            _ => {
                let place = match name.as_str() {
                    settings::CHOSEN_MAZE => format!("{}/{name}", mazes::FOLDER),
                    _ => name.clone(),
                };
                let place = own.store.free_name(&place);
                own.store.stage(&place, self.theirs.read_bytes(name, usize::MAX)?.ok()?);
                Some(place)
            }
        }
    }
}

fn is_json(file: &str) -> bool {
    file.to_lowercase().ends_with(".json")
}

/// Whether this device has the same saved game, or has played on from it.
fn is_superseded(game: &SavedGame, own: &Own) -> bool {
    let run = game.run();
    let Replay { result, label, .. } = &game.replay;
    // A game with no label has no identity, so only its result can tell.
    if run == 0 {
        return own.saved.all().iter().any(|saved| saved.run == 0 && saved.result == *result);
    }
    let is_saved =
        own.saved.all().iter().any(|saved| saved.run == run && saved.result.steps >= result.steps);
    // A run with no number of its own may have ended before runs were closed.
    let mut records = own.records.table(&Table::of(&game.replay)).iter();
    let has_ended = game.extras.run.is_none()
        && records.any(|record| record.id == label.id && record.is_finished());
    // If what it became has since been deleted, the backup has the only copy.
    let has_a_successor = runs::is_out_of_date(run, runs::ENDED, own.store)
        || runs::has_ended(label.id, own.store)
        || own.saved.all().iter().any(|saved| saved.id == label.id);
    is_saved || has_ended || (has_a_successor && runs::is_out_of_date(run, result.steps, own.store))
}
