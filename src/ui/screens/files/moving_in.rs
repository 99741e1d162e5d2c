//! The first start on an iPhone's home screen, where the game cannot see what it stored in Safari.

use bevy::prelude::*;

use crate::base::Host;
use crate::data::sharing::Fetch;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Ink, Picture};
use crate::ui::widgets::{Page, picture, send, text};

pub(super) fn plugin(app: &mut App) {
    let open = |mut commands: Commands| Screen::MovingIn.open(&mut commands);
    app.add_systems(Startup, open.run_if(|host: Res<Host>| host.is_newly_installed));
    add_page(app, Screen::MovingIn, page);
}

fn page(ui: Ui) -> Page {
    let content = down![
        picture(Picture::icon("restore")).at_least(40),
        text(ui.say("moving-in-help"), Ink::Bright),
        text(ui.say("moving-in-steps"), Ink::Dim),
    ];
    let others = vec![ui.button("start-afresh", Screen::Title.opener())];
    let footer = ui.footer(others, ui.button("restore", send(Fetch::File)));
    ui.sheet(ui.say("moving-in"), None, vec![content.centred().grow(), footer])
}
