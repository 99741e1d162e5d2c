//! The campaign's mazes, with their medals.

use bevy::prelude::*;

use super::{Screen, add_page};
use crate::base::Locale;
use crate::data::campaign::Stage;
use crate::data::records::Records;
use crate::play;
use crate::ui::view::Ink;
use crate::ui::widgets;
use crate::ui::widgets::{Focus, Page, once_with};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Campaign, page);
}

/// Opens the list at the first maze that is still to be beaten.
pub(super) fn open(records: Res<Records>, mut commands: Commands) {
    Screen::Campaign.open(&mut commands);
    commands.run_system_cached(widgets::refresh_page);
    let next = Stage::open(&records).iter().position(|stage| stage.best(&records).is_none());
    commands.insert_resource(Focus(next.unwrap_or(0)));
}

fn page(locale: Res<Locale>, records: Res<Records>) -> Page {
    let (open, all) = (Stage::open(&records), Stage::all().len());
    let beaten = open.iter().filter(|stage| stage.best(&records).is_some()).count();
    let page = Page::sheet(&locale, "campaign", Screen::More)
        .line(say!(locale, "beaten", beaten = beaten, all = all), Ink::Body);
    open.iter().fold(page, |page, stage| {
        let medal = stage.best(&records).map(|steps| say!(locale, stage.medal(steps).word()));
        let name = format!("{}. {}", stage.number, stage.maze.title(&locale));
        let goal = stage.maze.goal.unwrap_or(0);
        page.button(
            format!("{name}\t{}", medal.unwrap_or_default()),
            once_with(play::start_stage, stage),
        )
        .help(say!(locale, "stage-help", goal = goal, par = stage.par()))
    })
}

/// What a stage adds to those before it, in a line.
pub(super) fn lesson(locale: &Locale, stage: &Stage) -> Option<String> {
    let features = |stage: &Stage| {
        let maze = &stage.maze;
        let own = [
            ("wrap", maze.wrap),
            ("foods", maze.foods > 1),
            ("portal", !maze.portals(1).is_empty()),
        ];
        let own = own.into_iter().filter(|(_, is_on)| *is_on).map(|(name, _)| name);
        Vec::from_iter(maze.twists.iter().map(|twist| twist.word()).chain(own))
    };
    let known: Vec<_> = Stage::all()[..stage.number - 1].iter().flat_map(features).collect();
    let new = features(stage).into_iter().find(|feature| !known.contains(feature))?;
    Some(say!(locale, format!("{new}-help")))
}
