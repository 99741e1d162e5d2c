//! `settings.toml`. It is read and changed a line at a time, so that one bad line spoils no other,
//! and a person's comments stay.

use bevy::prelude::*;

use super::{Field, Settings};
use crate::base::{Notices, Phase, Phrase, TextFile};
use crate::data::storage::Store;

const NAME: &str = "settings.toml";
const VERSION: u64 = 1;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let file = world.resource_mut::<Store>().load::<SettingsFile>(NAME);
    let (settings, problems) = file.unwrap_or_default().settings();
    for (line, problem) in problems {
        world
            .resource_mut::<Notices>()
            .tell([phrase!("in-line", name = NAME, line = line), problem]);
    }
    app.insert_resource(Accounted(settings.clone())).insert_resource(settings);
    app.add_systems(Update, save_changes.run_if(resource_changed::<Settings>).before(Phase::React));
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

fn save_changes(
    settings: Res<Settings>,
    mut accounted: ResMut<Accounted>,
    mut store: ResMut<Store>,
) {
    if *settings == accounted.0 {
        return;
    }
    let mut file = store.load::<SettingsFile>(NAME).unwrap_or_default();
    for field in Field::all() {
        let value = (field.get)(&settings);
        if value != (field.get)(&accounted.0) {
            file.set(&field.name, &value);
        }
    }
    store.save::<SettingsFile>(NAME, &(file.lines.join("\n") + "\n"));
    accounted.0 = settings.clone();
}

pub struct SettingsFile {
    lines: Vec<String>,
}

impl Default for SettingsFile {
    fn default() -> Self {
        let mut file = Self { lines: vec![format!("version = {VERSION}")] };
        for field in Field::all() {
            file.set(&field.name, &(field.get)(&default()));
        }
        file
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
