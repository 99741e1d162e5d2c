//! What a game says before its first step: its name, its task, its twists and the controls.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::data::campaign::{self, Stage};
use crate::data::kind::GameKind;
use crate::data::settings::{Action, Seat};
use crate::play::{GameStarted, Ghost};
use crate::rules::{Game, Task, Twist};
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::Ink;
use crate::ui::widgets::{Widget, button, edit, text};

/// More would leave a phone no room for the board.
const LESSONS_AT_ONCE: usize = 2;
/// The board or the task says all that there is to say of these.
const SELF_EVIDENT: [&str; 3] = ["foods", "survive", "thing-exit"];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lessons>();
    app.add_observer(gather_the_lessons);
}

/// What there is to explain, and how often the player has asked for more.
#[derive(Resource, Default)]
struct Lessons {
    features: Vec<String>,
    page: usize,
}

fn gather_the_lessons(
    _: On<GameStarted>,
    game: Res<Game>,
    kind: Res<GameKind>,
    mut lessons: ResMut<Lessons>,
) {
    let mut features = campaign::features(&game.options);
    features.retain(|feature| !SELF_EVIDENT.contains(&feature.as_str()));
    if let Some(stage) = Stage::of(&kind) {
        let new = stage.new_features();
        features.sort_by_key(|feature| !new.contains(feature));
    }
    *lessons = Lessons { features, page: 0 };
}

#[derive(SystemParam)]
pub struct Briefing<'w> {
    game: Res<'w, Game>,
    ghost: Res<'w, Ghost>,
    lessons: Res<'w, Lessons>,
}

impl Briefing<'_> {
    fn pages(&self, ui: &Ui) -> Vec<String> {
        let lessons = self.lessons.features.iter().map(|feature| {
            let help = ui.say(&format!("{feature}-help"));
            let is_a_twist = feature.parse::<Twist>().is_ok();
            if is_a_twist { format!("{}: {help}", ui.say(feature)) } else { help }
        });
        let ghost = self.ghost.opponent().filter(|_| !self.game.options.is_a_puzzle());
        let rings = ghost.map(|ghost| {
            ui.say(if ghost.is_challenge { "ghost-is-a-friend" } else { "ghost-is-you" })
        });
        let sentences: Vec<_> = lessons.chain(rings).collect();
        let at_once = if ui.is_low() { 1 } else { LESSONS_AT_ONCE };
        sentences.chunks(at_once).map(|page| page.join(" ")).collect()
    }

    /// The task, unless it is the usual one, and a page of the lessons.
    pub fn about(&self, ui: &Ui) -> String {
        let options = &self.game.options;
        let is_usual = options.maze.is_none() && !matches!(options.task(), Task::Score(_));
        let task = (!is_usual).then(|| names::task(&ui.locale, options));
        let page = self.pages(ui).into_iter().cycle().nth(self.lessons.page);
        let sentences: Vec<_> = task.into_iter().chain(page).collect();
        sentences.join(" ")
    }

    pub fn words(&self, ui: &Ui) -> Widget {
        let options = &self.game.options;
        let about = self.about(ui);
        let device = *ui.hints.device;
        let steering =
            say!(ui.locale, format!("how-to-steer-{device}"), keys = ui.hints.seat(Seat::Letters));
        let hurry = match ui.hints.of(Action::Hurry) {
            Some(key) => say!(ui.locale, "hurry-key", key = key),
            None => ui.say("hurry-touch"),
        };
        // A game that has more to say leaves out the hurry key.
        let mentions_hurry = about.is_empty() && options.snakes == 1 && !options.steady;
        down![
            names::event_name(&ui.locale, &ui.kind).map(|event| text(event, Ink::Accent)),
            (!about.is_empty()).then(|| text(&about, Ink::Bright)),
            text(steering, if about.is_empty() { Ink::Accent } else { Ink::Dim }),
            mentions_hurry.then(|| text(hurry, Ink::Dim)),
        ]
        .gap(0)
    }

    /// The button that shows the next lessons, if they are not all in view.
    pub fn more(&self, ui: &Ui) -> Option<Widget> {
        let count = self.pages(ui).len();
        (count > 1 && self.game.step == 0).then(|| {
            let label = format!("{} {}/{count}", ui.say("rules"), self.lessons.page % count + 1);
            button(label, edit(|lessons: &mut Lessons| lessons.page += 1))
                .id("rules")
                .key(Action::Link)
        })
    }
}
