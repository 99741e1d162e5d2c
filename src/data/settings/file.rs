//! `settings.toml`. It is read and changed a line at a time, so that one bad line spoils no other,
//! and a person's comments stay.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Field, Settings};
use crate::base::{Notices, Phase, Phrase, TextFile};
use crate::data::storage::Store;
use crate::rules::Maze;

pub const FILE: &str = "settings.toml";
/// A copy of the maze that is chosen, if one is.
pub const CHOSEN_MAZE: &str = "chosen.maze";
const VERSION: u64 = 1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>().insert_resource(Accounted(default()));
    // Its resources have just been inserted, so it cannot fail to run.
    _ = app.world_mut().run_system_cached(load_settings);
    app.add_systems(Update, save_changes.run_if(resource_changed::<Settings>).before(Phase::React));
}

pub fn load_settings(store: Res<Store>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let (mut settings, problems) = store.load::<SettingsFile>(FILE).unwrap_or_default().settings();
    for (line, problem) in problems {
        notices.tell([phrase!("in-line", name = FILE, line = line), problem]);
    }
    settings.maze = store.load(CHOSEN_MAZE).map(Arc::new);
    commands.insert_resource(Accounted(settings.clone()));
    commands.insert_resource(settings);
}

/// Takes the choices of another machine's file where none was made here, and keeps the others as
/// comments. Says whether anything was new.
pub fn merge(theirs: &str, store: &Store) -> bool {
    let mut file = store.load::<SettingsFile>(FILE).unwrap_or_default();
    let (before, own, usual) = (file.lines.clone(), file.settings().0, Settings::default());
    for (name, value) in theirs.lines().filter_map(entry).filter(|(name, _)| name != "version") {
        let field = Field::named(&name);
        let is = |settings: &Settings, value: &str| {
            field.is_some_and(|field| (field.get)(settings) == value)
        };
        let remark = format!("# From a backup: {name} = {}", value.escape_debug());
        match field {
            _ if is(&own, &value) || is(&usual, &value) || file.lines.contains(&remark) => {}
            Some(field)
                if is(&own, &(field.get)(&usual))
                    && (field.set)(&mut usual.clone(), &value).is_ok() =>
            {
                file.set(&name, &value)
            }
            _ => file.lines.push(remark),
        }
    }
    file.lines != before && {
        _ = file.save(store);
        true
    }
}

/// Settings that need no saving. Only what differs from them is written.
#[derive(Resource)]
struct Accounted(Settings);

/// Changes settings as a flag or an address does: without saving them.
pub fn for_this_run<T>(world: &mut World, change: impl FnOnce(&mut Settings) -> T) -> T {
    let outcome = change(&mut world.resource_mut::<Settings>());
    world.insert_resource(Accounted(world.resource::<Settings>().clone()));
    outcome
}

fn save_changes(settings: Res<Settings>, mut accounted: ResMut<Accounted>, store: Res<Store>) {
    if *settings == accounted.0 {
        return;
    }
    let mut file = store.load::<SettingsFile>(FILE).unwrap_or_default();
    for field in Field::all() {
        let value = (field.get)(&settings);
        if value != (field.get)(&accounted.0) {
            file.set(&field.name, &value);
        }
    }
    match &settings.maze {
        same if *same == accounted.0.maze => {}
        Some(maze) => _ = store.save::<Maze>(CHOSEN_MAZE, &maze.to_string()),
        None => store.remove::<Maze>(CHOSEN_MAZE),
    }
    _ = file.save(&store);
    accounted.0 = settings.clone();
}

pub struct SettingsFile {
    lines: Vec<String>,
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self { lines: vec![format!("version = {VERSION}")] }
    }
}

impl TextFile for SettingsFile {
    const MOST_MEGABYTES: usize = 1;

    fn parse(text: &str) -> Result<Self, Phrase> {
        let mut entries = text.lines().filter_map(entry);
        if entries.any(|(name, value)| {
            name == "version" && value.parse().is_ok_and(|version: u64| version > VERSION)
        }) {
            return Err(phrase!("newer"));
        }
        let has_no_setting = text.lines().all(|line| entry(line).is_none());
        if text.contains('\0') || (has_no_setting && !text.lines().all(is_remark)) {
            return Err(phrase!("not-settings"));
        }
        Ok(Self { lines: text.lines().map(String::from).collect() })
    }
}

impl SettingsFile {
    fn save(&self, store: &Store) -> Result<(), Phrase> {
        store.save::<Self>(FILE, &(self.lines.join("\n") + "\n"))
    }

    /// The settings, and what is wrong in which line.
    pub fn settings(&self) -> (Settings, Vec<(usize, Phrase)>) {
        let (mut settings, mut seen) = (Settings::default(), Vec::new());
        let mut apply = |line: &str| {
            let (name, value) = entry(line).ok_or_else(|| phrase!("not-a-setting"))?;
            if name == "version" {
                return Ok(());
            }
            let field = Field::named(&name).ok_or_else(|| phrase!("unknown-name", name = name))?;
            if seen.contains(&name) {
                return Err(phrase!("given-twice", name = name));
            }
            seen.push(name.clone());
            (field.set)(&mut settings, &value).map_err(|error| error.for_value(&name, &value))
        };
        let lines = (1..).zip(&self.lines).filter(|(_, line)| !is_remark(line));
        let problems =
            lines.filter_map(|(number, line)| Some((number, apply(line).err()?))).collect();
        (settings, problems)
    }

    fn set(&mut self, name: &str, value: &str) {
        let is_bare = value.parse::<bool>().is_ok() || value.parse::<u8>().is_ok();
        let value = if is_bare { value.into() } else { toml::Value::from(value).to_string() };
        let has_name = |line: &&mut String| entry(line).is_some_and(|(each, _)| each == name);
        match self.lines.iter_mut().find(has_name) {
            Some(line) => {
                let remark = line.find(" #").map_or("", |start| &line[start..]);
                *line = format!("{name} = {value}{remark}");
            }
            None => self.lines.push(format!("{name} = {value}")),
        }
    }
}

fn is_remark(line: &str) -> bool {
    line.trim().is_empty() || line.trim().starts_with('#')
}

/// The name and value in a line. People leave quotes out, so a bare word counts too.
fn entry(line: &str) -> Option<(String, String)> {
    let (name, value) = line.split_once('=').filter(|_| !is_remark(line))?;
    let table = format!("value = {value}").parse::<toml::Table>().unwrap_or_default();
    let value = match table.get("value") {
        Some(toml::Value::String(text)) => text.clone(),
        _ => value.split('#').next()?.trim().into(),
    };
    Some((name.trim().trim_matches('"').to_lowercase().replace('_', "-"), value))
}
