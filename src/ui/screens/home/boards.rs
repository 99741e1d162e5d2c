//! The choice of board or maze.

use bevy::prelude::*;

use crate::data::kind::GameKind;
use crate::data::mazes::MazeList;
use crate::data::settings::{GameChoices, Settings};
use crate::rules::{Board, Mode};
use crate::ui::screens::create::mazes;
use crate::ui::screens::kit::choices::edit_choices;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Ink, Picture, place_of};
use crate::ui::widgets::{Page, Role, Widget, name, picture, rows_of, scroll, text, tile};

/// The preset boards: the two originals' fields, then boards as large as their whole screens.
const BOARDS: [Option<Board>; 5] = [
    Board::new(28, 18),
    Board::new(50, 20),
    Board::new(40, 20),
    Board::new(100, 20),
    Board::new(16, 12),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CustomBoard>();
    app.add_systems(OnEnter(Screen::Boards), (mazes::refresh, remember_custom_board));
    add_page(app, Screen::Boards, page);
}

/// A board that the player asked for at launch, which stays on offer beside the presets.
#[derive(Resource, Default)]
struct CustomBoard(Option<Board>);

fn remember_custom_board(settings: Res<Settings>, mut custom: ResMut<CustomBoard>) {
    let board = settings.game.board();
    if board.is_some() && !BOARDS.contains(&board) {
        custom.0 = board;
    }
}

/// The button that names the chosen board, and opens this screen.
pub fn chooser(ui: &Ui) -> Widget {
    let board = names::ground_name(&ui.locale, &ui.choices().options(0));
    let words = across![text(ui.say("board"), Ink::Dim), name(&board, Ink::Bright)].centred();
    ui.explained("board", Screen::Boards.visit()).showing(words).value(board)
}

fn page(ui: Ui, custom: Res<CustomBoard>, mazes: Res<MazeList>) -> Page {
    let boards = BOARDS.into_iter().chain(custom.0.map(Some)).map(|board| (board, None));
    let mazes = mazes.0.iter().map(|entry| (ui.choices().board(), Some(entry.maze.clone())));
    let current = ui.choices().options(0);
    let mut chosen_index = 0;
    let mut tiles = Vec::new();
    for (index, (board, maze)) in boards.chain(mazes).enumerate() {
        let mut choices = ui.choices().with_maze(maze);
        choices.set_board(board.filter(|&board| board != choices.mode.board()));
        let is_chosen = choices.options(0) == current;
        if is_chosen {
            chosen_index = index;
        }
        tiles.push(board_tile(&ui, choices, is_chosen).id(index));
    }
    let list = scroll(rows_of(ui.either(4, 2), tiles));
    ui.sheet(ui.say("board"), None, vec![list]).focusing(chosen_index)
}

/// A tile that shows the board of `choices`. Pressing it adopts them and goes back.
fn board_tile(ui: &Ui, choices: GameChoices, is_chosen: bool) -> Widget {
    let options = choices.options(0);
    let label = names::ground_name(&ui.locale, &options);
    let choose = move |commands: &mut Commands| {
        let choices = choices.clone();
        edit_choices(move |game| *game = choices.clone())(commands);
        commands.run_system_cached(go_back);
    };
    let caption = name(&label, if is_chosen { Ink::Ground } else { Ink::Bright });
    let caption = if is_chosen { down![caption].on(Ink::Good) } else { caption };
    let place = place_of(&options, &GameKind::Solo);
    let original = Mode::ORIGINALS.iter().find(|mode| mode.board() == options.board);
    let about = original.map_or("playable-cells".into(), |mode| format!("original-{mode}"));
    let about = options.maze.is_none().then(|| ui.say(&about));
    let remark = about.as_ref().map(|about| text(about, Ink::Dim));
    let view = down![picture(Picture::Start(options, place))].height(70);
    let content = down![view, caption, remark].gap(0);
    tile(label, choose, content).help(about.unwrap_or_default()).role(Role::Tab(is_chosen))
}
