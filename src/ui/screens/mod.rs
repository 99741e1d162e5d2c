//! The screens. Each is one system that describes a [`Page`].

mod boards;
mod campaign;
mod canvas;
mod choices;
mod daily;
mod data;
mod editor;
mod end;
mod ending;
mod figures;
mod keys;
mod lobby;
mod mazes;
mod merging;
mod moving_in;
mod names;
mod naming;
mod online;
mod opening;
mod paging;
mod pause;
mod playing;
mod puzzle;
mod question;
mod quitting;
mod received;
mod records;
mod room;
mod saved;
mod scoreboard;
mod settings;
mod setup;
mod sheet;
mod skins;
mod statistics;
mod title;
mod trash;
mod twists;
mod viewer;
mod watch;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use online::Leaving;

use crate::base::NextFrame;
use crate::data::kind::GameKind;
use crate::data::replay::Recorder;
use crate::play::PlayState;
use crate::ui::widgets::{Act, Describe, Page, WaitingPresses, once_with};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Menu>().add_computed_state::<Screen>();
    app.init_resource::<CameFrom>();
    let draw_again = |mut next_frame: ResMut<NextFrame>| next_frame.request_now();
    app.add_systems(PostUpdate, draw_again.run_if(is_catching_up));
    app.add_plugins((
        opening::plugin,
        title::plugin,
        playing::plugin,
        pause::plugin,
        end::plugin,
        scoreboard::plugin,
        viewer::plugin,
        watch::plugin,
    ));
    app.add_plugins((
        setup::plugin,
        boards::plugin,
        campaign::plugin,
        lobby::plugin,
        records::plugin,
        saved::plugin,
        question::plugin,
    ));
    app.add_plugins((
        daily::plugin,
        ending::plugin,
        online::plugin,
        room::plugin,
        statistics::plugin,
    ));
    app.add_plugins((settings::plugin, skins::plugin, keys::plugin, data::plugin));
    app.add_plugins((mazes::plugin, naming::plugin, editor::plugin, canvas::plugin, trash::plugin));
    app.add_plugins((received::plugin, merging::plugin, moving_in::plugin, quitting::plugin));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Play,
    Pause,
    End,
    /// The choice of game, pace and twists.
    Setup,
    Boards,
    Campaign,
    Ending,
    Daily,
    Statistics,
    Versus,
    /// The ways into a room, and the room.
    Online,
    Room,
    Records,
    Saved,
    /// Whether to delete something for good.
    Question,
    Viewer,
    Watch,
    Settings,
    Skins,
    Keys,
    Data,
    /// A friend's maze or puzzle.
    Received,
    Merge,
    MovingIn,
    Quit,
    Mazes,
    /// One of those.
    Maze,
    Trash,
    Naming,
    /// The editor's board, and its options.
    Canvas,
    Editor,
    Unsaved,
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

    /// Opens it, and remembers where its Back leads.
    fn visit(self) -> impl Act + Clone {
        let visit = |In(to): In<Self>,
                     from: Res<State<Self>>,
                     mut came_from: ResMut<CameFrom>,
                     mut commands: Commands| {
            came_from.0.insert(to, **from);
            to.open(&mut commands);
        };
        once_with(visit, self)
    }

    fn opener(self) -> impl Act + Copy {
        move |commands: &mut Commands| self.open(commands)
    }

    pub fn of(world: &World) -> Self {
        **world.resource::<State<Self>>()
    }
}

/// For each screen that was visited, the one before it.
#[derive(Resource, Default)]
struct CameFrom(HashMap<Screen, Screen>);

/// Goes one screen up.
fn go_back(
    screen: Res<State<Screen>>,
    mut came_from: ResMut<CameFrom>,
    mut leaving: Leaving,
    mut commands: Commands,
) {
    if **screen != Screen::Room || leaving.is_confirmed() {
        came_from.0.remove(&**screen).unwrap_or_default().open(&mut commands);
    }
}

/// Whether something that the player has done will only show in a later frame.
pub fn is_catching_up(world: &World) -> bool {
    !matches!(world.resource::<NextState<PlayState>>(), NextState::Unchanged)
        || !world.resource::<WaitingPresses>().is_empty()
        || opening::is_due(world)
}

/// Makes `describe` the system that says what is on `screen`. A page only reads.
fn add_page<M>(
    app: &mut App,
    screen: Screen,
    describe: impl IntoSystem<(), Page, M, System: ReadOnlySystem>,
) {
    let show = move |In(new): In<Page>, mut page: ResMut<Page>| {
        *page = new;
        page.id = format!("{screen:?}");
    };
    app.add_systems(Update, describe.pipe(show).run_if(in_state(screen)).in_set(Describe));
}

/// Goes back to the screen that the game on the board was started from.
fn leave(
    kind: Res<GameKind>,
    recorder: Res<Recorder>,
    mut leaving: Leaving,
    mut commands: Commands,
) {
    let has_ended = recorder.is_over;
    let screen = match *kind {
        GameKind::Trial => Screen::Canvas,
        GameKind::Match(_) => Screen::Versus,
        GameKind::Online if has_ended => Screen::Room,
        GameKind::Online if !leaving.is_confirmed() => return,
        GameKind::Stage(_) => Screen::Campaign,
        _ => Screen::Title,
    };
    screen.open(&mut commands);
}
