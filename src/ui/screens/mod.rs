//! The screens. Each is one system that describes a [`Page`].

mod campaign;
mod canvas;
mod data;
mod editor;
mod end;
mod keys;
mod more;
mod opening;
mod pause;
mod playing;
mod records;
mod saved;
mod settings;
mod title;
mod twists;
mod versus;
mod viewer;
mod watch;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::base::Locale;
use crate::data::kind::GameKind;
use crate::data::replay::Recorder;
use crate::data::settings::Action;
use crate::play::PlayState;
use crate::ui::view::Ink;
use crate::ui::widgets::{Act, Describe, Focus, Page, Style};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Menu>().add_computed_state::<Screen>();
    app.add_plugins((
        opening::plugin,
        title::plugin,
        playing::plugin,
        pause::plugin,
        end::plugin,
        data::plugin,
        saved::plugin,
    ));
    app.add_plugins((
        more::plugin,
        settings::plugin,
        keys::plugin,
        records::plugin,
        viewer::plugin,
        watch::plugin,
    ));
    app.add_plugins((
        campaign::plugin,
        versus::plugin,
        twists::plugin,
        editor::plugin,
        canvas::plugin,
    ));
    app.add_systems(Describe, recall_the_focus.run_if(state_changed::<Screen>));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Play,
    Pause,
    End,
    More,
    Settings,
    Keys,
    Records,
    Viewer,
    Watch,
    Campaign,
    Versus,
    Twists,
    Editor,
    /// The editor's board.
    Canvas,
    OpenMaze,
    Unsaved,
    Data,
    Saved,
}

/// The screen that shows while the board is idle.
#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Menu(Screen);

/// The screens that have the board, and what it is used for on each.
const ON_THE_BOARD: [(Screen, PlayState); 6] = [
    (Screen::Play, PlayState::Playing),
    (Screen::Pause, PlayState::Paused),
    (Screen::End, PlayState::Ended),
    (Screen::Viewer, PlayState::Replay),
    (Screen::Watch, PlayState::Autopilot),
    (Screen::Canvas, PlayState::Editing),
];

/// So `play` changes the screen without knowing of any.
impl ComputedStates for Screen {
    type SourceStates = (PlayState, Menu);

    fn compute((state, menu): (PlayState, Menu)) -> Option<Self> {
        Some(
            ON_THE_BOARD
                .iter()
                .find(|(_, each)| *each == state)
                .map_or(menu.0, |(screen, _)| *screen),
        )
    }
}

impl Screen {
    pub fn open(self, commands: &mut Commands) {
        match ON_THE_BOARD.iter().find(|(screen, _)| *screen == self) {
            Some(&(_, state)) => commands.set_state(state),
            None => {
                commands.set_state(PlayState::Idle);
                commands.set_state(Menu(self));
            }
        }
    }

    fn opener(self) -> impl Act + Copy {
        move |commands: &mut Commands| self.open(commands)
    }

    pub fn of(world: &World) -> Self {
        **world.resource::<State<Self>>()
    }
}

/// Makes `describe` the system that says what is on `screen`.
fn add_page<M>(app: &mut App, screen: Screen, describe: impl IntoSystem<(), Page, M>) {
    let show = |In(new): In<Page>, mut page: ResMut<Page>| {
        page.set_if_neq(new);
    };
    app.add_systems(Describe, describe.pipe(show).run_if(in_state(screen)));
}

impl Page {
    /// A page with a menu, and a way back.
    fn sheet(locale: &Locale, heading: &str, back: Screen) -> Self {
        let page = Self::new(Style::Sheet).heading(say!(locale, heading), Ink::Bright);
        page.shortcut(Action::Back, say!(locale, "back"), back.opener())
    }

    /// A button that opens a screen. Its messages are named `id` and `id-help`.
    fn link(self, locale: &Locale, id: &str, screen: Screen) -> Self {
        self.button(say!(locale, id), screen.opener()).help(say!(locale, format!("{id}-help")))
    }
}

/// Coming back to a page finds the focus where it was left, except that the title offers Start.
fn recall_the_focus(
    screen: Res<State<Screen>>,
    mut focus: ResMut<Focus>,
    mut left_at: Local<HashMap<Screen, usize>>,
    mut showing: Local<Screen>,
) {
    left_at.insert(std::mem::replace(&mut showing, **screen), focus.0);
    left_at.remove(&Screen::Title);
    left_at.remove(&Screen::Unsaved);
    focus.0 = left_at.get(&**screen).copied().unwrap_or(0);
}

/// Goes back to the screen that the game on the board was started from.
fn leave(recorder: Res<Recorder>, mut commands: Commands) {
    let screen = match recorder.replay.label.kind {
        GameKind::Trial => Screen::Canvas,
        GameKind::Match(_) => Screen::Versus,
        GameKind::Stage(_) => Screen::Campaign,
        _ => Screen::Title,
    };
    screen.open(&mut commands);
}
