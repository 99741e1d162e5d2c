//! The "Your game" screen, where the player chooses the mode, pace, board and twists.

use bevy::prelude::*;

use super::boards;
use crate::data::kind::GameKind;
use crate::data::settings::GameChoices;
use crate::play::NewGame;
use crate::rules::{Mode, Options, Pace, Twists};
use crate::ui::screens::kit::choices::edit_choices;
use crate::ui::screens::kit::navigation::{CameFrom, Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::kit::twists;
use crate::ui::screens::kit::twists::Chosen;
use crate::ui::view::{Picture, place_of};
use crate::ui::widgets::{Page, once, picture, tab, trigger};

const PREVIEW_STEPS: u32 = 60;
const PREVIEW_SEED: u64 = 11;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Setup, page);
}

fn page(ui: Ui, came_from: Res<CameFrom>) -> Page {
    let game = ui.choices();
    let options = game.options(PREVIEW_SEED);
    let modes = Mode::ORIGINALS.iter().map(|&mode| {
        let choose = edit_choices(move |game| game.mode = mode);
        ui.explained(mode.word(), choose).chosen(mode == game.mode).grow()
    });
    let paces = Pace::ALL.iter().map(|&pace| {
        let at_this_pace = Options { pace, ..options.clone() };
        let step_time =
            at_this_pace.step_time(options.mode.rules().length, options.level_at(0), 100);
        let rate = step_time.as_secs_f32().recip();
        let help = say!(ui.locale, "steps-a-second", rate = format!("{rate:.1}"));
        tab(ui.say(pace.word()), pace == game.pace, edit_choices(move |game| game.pace = pace))
            .help(help)
            .fill()
            .padded(2)
    });
    let is_for_a_match =
        matches!(came_from.0.get(&Screen::Setup), Some(Screen::Versus | Screen::Room));
    let chosen = Chosen { wrap: game.wrap, foods: game.foods, twists: Twists(game.twists) };
    let twists = twists::tiles(&ui, chosen, is_for_a_match || options.snakes > 1, |changed| {
        edit_choices(move |game| {
            game.wrap = changed.wrap;
            game.foods = changed.foods;
            game.twists = changed.twists.0;
        })
    });
    let has_levels = options.mode.rules().foods_per_level.is_some();
    let level = has_levels.then(|| ui.setting("level").grow());
    let controls = down![
        across![modes],
        across![paces].gap(4),
        twists.fill(),
        across![boards::chooser(&ui).grow(), level].stretched(),
        across![(!is_for_a_match).then(|| ui.setting("goal").grow()), ui.setting("steady").grow()]
            .stretched(),
    ]
    .fill();

    let places = ui.setting("place");
    let place = place_of(&options, &GameKind::Solo);
    let preview = twists::preview(&ui).unwrap_or(Picture::Preview(options, PREVIEW_STEPS, place));
    let view =
        down![picture(preview), ui.help_for(&down![controls.clone(), places.clone()]), places];
    let main = if is_for_a_match {
        ui.button("ok", once(go_back))
    } else {
        ui.button("play", trigger(NewGame::Chosen))
    };
    let footer =
        ui.footer(vec![ui.button("no-twists", edit_choices(GameChoices::clear_the_twists))], main);
    ui.sheet(ui.say("your-game"), None, widgets![ui.with_a_view(controls, view), footer])
}
