//! Merging a backup: what it would bring, the question, and what has come.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use crate::base::{Host, NextFrame, Phase};
use crate::data::backup::Backup;
use crate::data::merge::{Merge, Own, Thing};
use crate::data::migrations;
use crate::data::records::Records;
use crate::data::saves::SavedGames;
use crate::data::settings::{Field, Settings};
use crate::data::storage::Store;
use crate::play::FilesChanged;
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, Widget, bar, edit, grid, name, once, panel, scroll, switch, text};

/// How long a frame may spend on a merge.
const FRAME_BUDGET: Duration = Duration::from_millis(30);

pub(super) fn plugin(app: &mut App) {
    let is_writing =
        |merging: Option<Res<Merging>>| merging.is_some_and(|merging| merging.is_writing());
    let is_wanted = in_state(Screen::Merge).or_else(is_writing);
    let systems = (work.run_if(is_wanted), forget.run_if(not(in_state(Screen::Merge)))).chain();
    app.add_systems(Update, systems.run_if(resource_exists::<Merging>).before(Phase::React));
    add_page(app, Screen::Merge, page);
}

#[derive(Resource)]
pub struct Merging {
    merge: Merge,
    step: Step,
    /// Whether the player wants the backup's settings. Until the player says, they are used only if
    /// this device still has the default settings.
    takes_settings: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Examining,
    Asking,
    /// Writing goes on even if the player leaves the screen.
    Writing,
    Done,
}

impl Merging {
    pub fn new(backup: Backup, store: &Store) -> Self {
        Self { merge: Merge::new(backup, store), step: Step::Examining, takes_settings: None }
    }

    pub fn is_writing(&self) -> bool {
        self.step == Step::Writing
    }

    fn takes_settings(&self, own: &Settings) -> bool {
        let untouched = Settings { window: own.window.clone(), ..default() };
        self.takes_settings.unwrap_or(*own == untouched)
    }

    /// `own`, with every choice that was made on the other device.
    fn merged_settings(&self, own: &Settings) -> Settings {
        let theirs = &self.merge.settings;
        let mut merged = own.clone();
        merged.apply_changes(&Settings::default(), theirs);
        merged.game.maze = theirs.game.maze.clone().or(merged.game.maze);
        // A window's size suits only the screen that it was chosen on.
        merged.window.clone_from(&own.window);
        merged
    }
}

fn work(
    mut merging: ResMut<Merging>,
    store: Res<Store>,
    host: Res<Host>,
    saved: Res<SavedGames>,
    mut records: ResMut<Records>,
    mut changes: MessageWriter<FilesChanged>,
    mut next_frame: ResMut<NextFrame>,
) {
    let began = Instant::now();
    let mut own = Own { store: &store, records: &mut records, saved: &saved };
    while began.elapsed() < FRAME_BUDGET {
        match merging.step {
            Step::Examining => {
                if !merging.merge.examine_some(&own) {
                    merging.step = Step::Asking;
                }
            }
            Step::Writing => {
                if !merging.merge.write_one(&mut own) {
                    migrations::migrate_records(&store, own.records, &host);
                    store.confirm(merging.merge.written.clone(), phrase!("merged"));
                    changes.write(FilesChanged);
                    merging.step = Step::Done;
                } else if store.failure().is_none() {
                    // The flush is the slow part, so it must count towards the frame's time.
                    _ = store.flush();
                }
            }
            Step::Asking | Step::Done => return,
        }
    }
    next_frame.request_now();
}

fn forget(merging: Res<Merging>, mut commands: Commands) {
    if !merging.is_writing() {
        commands.remove_resource::<Merging>();
    }
}

fn agree(mut merging: ResMut<Merging>, mut settings: ResMut<Settings>) {
    if merging.takes_settings(&settings) {
        *settings = merging.merged_settings(&settings);
    }
    merging.step = Step::Writing;
}

fn page(ui: Ui, merging: Option<Res<Merging>>) -> Page {
    let Some(merging) = merging else { return ui.sheet(ui.say("restore"), None, vec![]) };
    let progress = |id, [done, all]: [usize; 2]| {
        let figures = text(format!("{done} / {all}"), Ink::Dim).unspoken();
        let bar = bar(done as f32 / all.max(1) as f32, Ink::Good);
        vec![down![text(ui.say(id), Ink::Bright), bar, figures].centred().grow()]
    };
    let content = match merging.step {
        Step::Examining => progress("merge-examining", merging.merge.examined()),
        Step::Writing => progress("merge-writing", merging.merge.progress()),
        Step::Asking | Step::Done => summary(&ui, &merging),
    };
    let page = ui.sheet(ui.say("restore"), None, content);
    // Without `focusing`, the focus would still be on Back when the question appears.
    if matches!(merging.step, Step::Examining | Step::Writing) {
        page.focusing("main")
    } else {
        page
    }
}

fn summary(ui: &Ui, merging: &Merging) -> Vec<Widget> {
    let counts = Thing::ALL.iter().map(|&thing| (thing, merging.merge.count(thing)));
    let tiles: Vec<_> = counts
        .filter(|(_, count)| *count > 0)
        .map(|(thing, count)| {
            panel(
                down![text(ui.say(thing.word()), Ink::Dim), text(count, Ink::Bright).size(2)]
                    .gap(2),
            )
        })
        .collect();
    let is_asking = merging.step == Step::Asking;
    let settings = if is_asking { settings_offer(ui, merging) } else { None };
    let heading = if tiles.is_empty() {
        "merge-nothing"
    } else if is_asking {
        "merge-brings"
    } else {
        "merge-brought"
    };
    let main = if is_asking && (!tiles.is_empty() || settings.is_some()) {
        ui.button("merge", once(agree))
    } else {
        ui.button("ok", once(go_back))
    };
    let refused = merging.merge.refused;
    let content = down![
        (refused == 0 || !tiles.is_empty()).then(|| text(ui.say(heading), Ink::Bright)),
        grid(tiles.len().clamp(1, ui.either(5, 2)) as u16, tiles),
        (refused > 0).then(|| text(say!(ui.locale, "merge-refused", count = refused), Ink::Danger)),
        settings,
    ];
    vec![scroll(content.centred().fill()), ui.footer(vec![], main.id("main"))]
}

/// The switch for the backup's settings, and a list of what they would change. `None` if they would
/// change nothing.
fn settings_offer(ui: &Ui, merging: &Merging) -> Option<Widget> {
    let merged = merging.merged_settings(&ui.settings);
    let mut changes = Vec::new();
    for field in Field::differing(&ui.settings, &merged) {
        let change = match field.name.as_str() {
            // These two decide where the player's links and rooms are, so their values are shown.
            "link-base" => say!(ui.locale, "links-lead-to", site = merged.link_base.as_str()),
            "server" if let Some(server) = &merged.server => {
                say!(ui.locale, "server-is", server = server.name())
            }
            name if name.starts_with("key-") => ui.say("keys"),
            name if name.starts_with("player-") => ui.say("versus"),
            name if name.ends_with("-board") => ui.say("board"),
            "mode" => ui.say("your-game"),
            "pace" => ui.say("speed"),
            "muted" => ui.say("mute"),
            "skin" => ui.say("skins"),
            name => ui.say(name),
        };
        if !changes.contains(&change) {
            changes.push(change);
        }
    }
    if merged.game.maze != ui.settings.game.maze {
        changes.push(ui.say("maze"));
    }
    if changes.is_empty() {
        return None;
    }
    let is_on = merging.takes_settings(&ui.settings);
    let toggle = edit(move |merging: &mut Merging| merging.takes_settings = Some(!is_on));
    let switch = switch(ui.say("merge-settings"), ui.say(&is_on.to_string()), is_on, toggle);
    Some(down![switch.id("merge-settings"), name(changes.join(" · "), Ink::Dim)].gap(2))
}
