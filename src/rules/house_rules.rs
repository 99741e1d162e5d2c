//! Rules that a program adds to every game.

use bevy::prelude::*;

/// The plugins that a program has added to the rules.
///
/// A ghost, a seek and a saved game are each played in a `World` of their own. This list is how
/// those get the same rules as the game on the screen.
#[derive(Resource, Clone, Default)]
pub struct HouseRules(Vec<fn(&mut App)>);

impl HouseRules {
    /// The usual rules, and these plugins.
    pub fn new(plugins: &[fn(&mut App)]) -> Self {
        Self(plugins.to_vec())
    }

    pub(super) fn add_to(&self, app: &mut App) {
        for &plugin in &self.0 {
            app.add_house_rule(plugin);
        }
    }
}

/// Adds to an `App`'s [`HouseRules`].
pub trait AddHouseRule {
    /// Adds `plugin` to this `App`, and to the `World`s of its ghosts, replays and saved games.
    /// Small pictures of games, a puzzle's hints and `Replay::verify` keep to the usual rules.
    fn add_house_rule(&mut self, plugin: fn(&mut App)) -> &mut Self;
}

impl AddHouseRule for App {
    fn add_house_rule(&mut self, plugin: fn(&mut App)) -> &mut Self {
        self.world_mut().get_resource_or_init::<HouseRules>().0.push(plugin);
        plugin(self);
        self
    }
}
