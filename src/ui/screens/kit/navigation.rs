//! Which screen is showing, and how to get from one to another.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::leaving::Leaving;
use crate::data::kind::GameKind;
use crate::data::replay::Recorder;
use crate::play::{LocalSeat, Online, PlayState};
use crate::ui::widgets::{Act, Describe, Page, edit, once_with};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Menu>().add_computed_state::<Screen>();
    app.init_resource::<CameFrom>();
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
    Sprint,
    Statistics,
    Versus,
    /// The ways into a room, and the room.
    Online,
    Room,
    /// Everyone in the room, and what its leader can do with them.
    People,
    /// The way to a server that this page may not reach.
    Elsewhere,
    /// All of the player's bests, and one table of them.
    Records,
    Table,
    Saved,
    /// Whether to do something that the player may regret.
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
    /// One of the player's mazes.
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

/// The screen is computed from `PlayState`, so `play` can change it without knowing of screens.
impl ComputedStates for Screen {
    type SourceStates = (PlayState, Menu);

    fn compute((state, menu): (PlayState, Menu)) -> Option<Self> {
        match ON_THE_BOARD.iter().find(|(_, board_state)| *board_state == state) {
            Some(&(screen, _)) => Some(screen),
            None => Some(menu.0),
        }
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

    /// Makes this the screen that shows once the board is idle again.
    pub fn wait_behind_the_board(self, commands: &mut Commands) {
        commands.set_state(Menu(self));
    }

    /// An action that opens this screen, and remembers where its Back button leads.
    pub fn visit(self) -> impl Act + Clone {
        let visit = |In(to): In<Self>,
                     from: Res<State<Self>>,
                     mut came_from: ResMut<CameFrom>,
                     mut commands: Commands| {
            came_from.0.insert(to, **from);
            to.open(&mut commands);
        };
        once_with(visit, self)
    }

    pub fn opener(self) -> impl Act + Copy {
        move |commands: &mut Commands| self.open(commands)
    }

    pub fn of(world: &World) -> Self {
        **world.resource::<State<Self>>()
    }
}

/// For each screen that was visited, the one before it.
#[derive(Resource, Default)]
pub struct CameFrom(pub HashMap<Screen, Screen>);

/// Goes one screen up.
pub fn go_back(
    screen: Res<State<Screen>>,
    mut came_from: ResMut<CameFrom>,
    mut leaving: Leaving,
    mut commands: Commands,
) {
    if **screen == Screen::Room && !leaving.is_confirmed() {
        return;
    }
    let previous = came_from.0.remove(screen.get()).unwrap_or_default();
    previous.open(&mut commands);
}

/// Makes `describe` the system that says what is on `screen`. A page only reads.
pub fn add_page<M>(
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
pub fn leave(
    kind: Res<GameKind>,
    recorder: Res<Recorder>,
    local_seat: Res<LocalSeat>,
    mut leaving: Leaving,
    mut commands: Commands,
) {
    let screen = match *kind {
        GameKind::Trial => Screen::Canvas,
        GameKind::Match(_) => Screen::Versus,
        GameKind::Online if recorder.is_over && recorder.replay.options.is_a_pit() => Screen::Title,
        GameKind::Online if recorder.is_over => Screen::Room,
        GameKind::Online if local_seat.0.is_none() => {
            edit(|online: &mut Online| online.is_watching = false)(&mut commands);
            Screen::Room
        }
        GameKind::Online if !leaving.is_confirmed() => return,
        GameKind::Stage(_) => Screen::Campaign,
        GameKind::Sprint(_) => Screen::Sprint,
        _ => Screen::Title,
    };
    screen.open(&mut commands);
}
