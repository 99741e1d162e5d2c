//! Brings what earlier releases stored up to today's layout. Nothing else knows of those releases.
//!
//! It runs on the player's files at each start, and on a backup's before they are merged. Each step
//! looks for its own signs, so it can be cut off or repeated.

use bevy::prelude::*;

use crate::base::Host;
use crate::data::daily::ExcusedDays;
use crate::data::records::{Records, Table};
use crate::data::replay::Replay;
use crate::data::settings::{self, Settings, SettingsFile};
use crate::data::storage::Store;
use crate::data::{drawings, records, saves};

/// Where a merge once put the last game of another device, which no screen listed.
pub const OLD_REPLAYS: &str = "replays";
/// The one saved game, and the one drawing, of the first release.
pub const OLD_SAVED_GAME: &str = "unfinished.json";
pub const OLD_DRAWING: &str = "sketch.maze";

/// This plugin must come before any plugin that reads the files.
pub(super) fn plugin(app: &mut App) {
    migrate_files(app.world().resource());
}

/// The steps that need the records, once those have been read.
pub(super) fn records_plugin(app: &mut App) {
    let world = app.world_mut();
    migrate_records(world.resource(), world.resource(), world.resource());
    world.insert_resource(ExcusedDays::read(world.resource()));
}

pub fn migrate_files(store: &Store) {
    // A saved game that is damaged, or from a later release, is dealt with where it is.
    if store.load::<saves::SavedGame>(OLD_SAVED_GAME).is_some() {
        store.move_file(OLD_SAVED_GAME, &format!("{}/{OLD_SAVED_GAME}", saves::FOLDER));
    }
    store.move_file(OLD_DRAWING, &format!("{}/0-{OLD_DRAWING}", drawings::FOLDER));
    list_merged_games_as_records(store);
    take_over_an_older_tabs_settings(store);
    forget_the_local_link_base(store);
    _ = store.flush();
}

pub fn migrate_records(store: &Store, records: &Records, host: &Host) {
    excuse_the_day_lost_to_utc(store, records, host);
}

/// A game that sets no record stays where it is, and goes on being backed up.
fn list_merged_games_as_records(store: &Store) {
    for name in store.list(OLD_REPLAYS, ".json") {
        if let Some(Ok(replay)) = store.read::<Replay>(&name)
            && records::is_worth_keeping(&replay)
        {
            let record = records::file_name(&replay);
            if !store.has(&record) {
                store.stage(&record, replay.to_json());
            }
            store.discard(&name, Some(&record));
        }
    }
}

/// A release that keeps its files in a page's local storage may still be open in another tab, and
/// change its settings there. The page hands those on under this name.
fn take_over_an_older_tabs_settings(store: &Store) {
    const THEIRS: &str = "older-tab.toml";
    if let Some(theirs) = store.load::<SettingsFile>(THEIRS) {
        let mut file = store.load::<SettingsFile>(settings::FILE).unwrap_or_default();
        file.apply_changes(&Settings::default(), &theirs.settings().0);
        store.save::<SettingsFile>(settings::FILE, file.to_bytes());
        store.discard(THEIRS, Some(settings::FILE));
    }
}

/// The first release wrote an address into every file that no friend can reach.
pub fn forget_the_local_link_base(store: &Store) {
    let Some(Ok(mut file)) = store.read::<SettingsFile>(settings::FILE) else { return };
    let (before, _) = file.settings();
    if before.link_base.trim() == "http://localhost:8080/" {
        file.apply_changes(&before, &Settings { link_base: String::new(), ..before.clone() });
        store.save::<SettingsFile>(settings::FILE, file.to_bytes());
    }
}

/// The first release dated games in UTC. East of Greenwich that can leave a gap before the first
/// local date, though no day was missed.
fn excuse_the_day_lost_to_utc(store: &Store, records: &Records, host: &Host) {
    let days_in_utc = records.all().filter_map(|record| match record.table {
        Table::Daily(date) if !record.is_local => Some(date),
        _ => None,
    });
    if host.utc_offset > 0
        && let Some(gap) = days_in_utc.max().and_then(|last| last.next_day())
    {
        let name = format!("{}/{gap}", ExcusedDays::FOLDER);
        if !store.has(&name) {
            store.stage(&name, "");
        }
    }
}
