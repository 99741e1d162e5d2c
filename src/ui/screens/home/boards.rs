//! The choice of board or maze.

use bevy::prelude::*;

use crate::data::kind::GameKind;
use crate::data::mazes::MazeList;
use crate::data::settings::Settings;
use crate::rules::Board;
use crate::ui::screens::create::mazes;
use crate::ui::screens::kit::choices::edit_choices;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Ink, Picture, Scene};
use crate::ui::widgets::{Page, Role, Widget, grid, name, picture, scroll, text, tile};

/// `None` is the game's own board.
const BOARDS: [Option<Board>; 4] =
    [None, Board::new(16, 12), Board::new(40, 20), Board::new(100, 20)];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnBoard>();
    app.add_systems(OnEnter(Screen::Boards), (mazes::refresh, note_the_own_board));
    add_page(app, Screen::Boards, page);
}

/// A board that the player asked for at launch, which stays on offer beside the presets.
#[derive(Resource, Default)]
struct OwnBoard(Option<Board>);

fn note_the_own_board(settings: Res<Settings>, mut own: ResMut<OwnBoard>) {
    let board = settings.game.board();
    if !BOARDS.contains(&board) && board != Some(settings.game.mode.board()) {
        own.0 = board;
    }
}

/// The button that names the board, and leads here.
pub fn chooser(ui: &Ui) -> Widget {
    let board = names::ground_name(&ui.locale, &ui.choices().options(0));
    let words = across![text(ui.say("board"), Ink::Dim), name(&board, Ink::Bright)].centred();
    ui.explained("board", Screen::Boards.visit()).showing(words).value(board)
}

fn page(ui: Ui, own: Res<OwnBoard>, mazes: Res<MazeList>) -> Page {
    let boards = BOARDS.into_iter().chain(own.0.map(Some)).map(|board| (board, None));
    let mazes = mazes.0.iter().map(|it| (ui.choices().board(), Some(it.maze.clone())));
    let (now, mut first) = (ui.choices().options(0), 0);
    let tiles = boards.chain(mazes).enumerate().map(|(index, (board, maze))| {
        let mut choices = ui.choices().with_maze(maze);
        choices.set_board(board);
        let options = choices.options(0);
        let (label, is_chosen) = (names::ground_name(&ui.locale, &options), options == now);
        first = if is_chosen { index } else { first };
        let choose = move |commands: &mut Commands| {
            let choices = choices.clone();
            edit_choices(move |game| *game = choices.clone())(commands);
            commands.run_system_cached(go_back);
        };
        let caption = if is_chosen {
            down![name(&label, Ink::Ground)].on(Ink::Good)
        } else {
            down![name(&label, Ink::Bright)]
        };
        let scene = Scene::of(&options, &GameKind::Solo);
        tile(
            label,
            choose,
            down![picture(Picture::Start(options, scene)).at_least(80), caption].gap(2),
        )
        .id(index)
        .role(Role::Tab(is_chosen))
    });
    let list = scroll(grid(ui.either(4, 2), tiles));
    ui.sheet(ui.say("board"), None, vec![list]).focusing(first)
}
