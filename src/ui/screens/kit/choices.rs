//! The choices of game that the menus change: the player's own, or in a room, those for the room.

use bevy::prelude::*;

use super::sheet::Ui;
use crate::data::settings::{GameChoices, Settings};
use crate::play::Online;
use crate::ui::widgets::Act;

impl Ui<'_> {
    pub fn choices(&self) -> &GameChoices {
        self.online.as_ref().map_or(&self.settings.game, |online| &online.choices().game)
    }
}

pub fn edit_choices(
    change: impl Fn(&mut GameChoices) + Clone + Send + Sync + 'static,
) -> impl Act + Clone {
    edit_settings(move |settings| change(&mut settings.game))
}

/// Changes the settings. In a room, a change to `Settings::game` goes to the room's game instead.
pub fn edit_settings(
    change: impl Fn(&mut Settings) + Clone + Send + Sync + 'static,
) -> impl Act + Clone {
    move |commands: &mut Commands| {
        let change = change.clone();
        commands.queue(move |world: &mut World| {
            let mut settings = world.resource::<Settings>().clone();
            if let Some(mut online) = world.get_resource_mut::<Online>() {
                online.choose(|choices| {
                    std::mem::swap(&mut settings.game, &mut choices.game);
                    change(&mut settings);
                    std::mem::swap(&mut settings.game, &mut choices.game);
                });
            } else {
                change(&mut settings);
            }
            world.insert_resource(settings);
        });
    }
}
