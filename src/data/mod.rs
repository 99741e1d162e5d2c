//! What is kept and sent: replays, settings, records, the campaign, links, and the store under them.

pub mod backup;
pub mod campaign;
pub mod daily;
pub mod drawings;
pub mod dwellers;
pub mod invitation;
pub mod kind;
pub mod links;
pub mod mazes;
pub mod medals;
pub mod merge;
pub mod migrations;
pub mod prizes;
pub mod records;
pub mod replay;
pub mod saves;
pub mod server_address;
pub mod settings;
pub mod sharing;
pub mod sprint;
pub mod storage;
mod verification;
pub mod versus;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        storage::plugin,
        migrations::plugin,
        settings::plugin,
        records::plugin,
        migrations::records_plugin,
        saves::plugin,
        mazes::plugin,
        sharing::plugin,
    ));
}
