//! The part of the lobby that brings friends in: the link, its QR code, and a host's address.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::play::Online;
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Ink, Picture};
use crate::ui::widgets::{Widget, name, picture};

#[derive(SystemParam)]
pub struct Invite<'w> {
    online: Option<Res<'w, Online>>,
    #[cfg(not(target_family = "wasm"))]
    hosting: Option<Res<'w, crate::play::hosting::Hosting>>,
}

impl Invite<'_> {
    pub fn view(&self, ui: &Ui) -> Widget {
        let link = self.online.as_ref().map(|online| online.invitation.link()).unwrap_or_default();
        down![picture(Picture::Code(link.clone())), name(link, Ink::Dim), self.addresses(ui)].gap(2)
    }

    /// A host's choice of network. Another address is another room, so it goes once a friend has come.
    #[cfg(not(target_family = "wasm"))]
    fn addresses(&self, ui: &Ui) -> Option<Widget> {
        use crate::play::hosting;
        use crate::ui::widgets::{cycle, once_with, stepper};

        let hosting = self.hosting.as_ref()?;
        if hosting.addresses.len() < 2 || self.online.as_ref()?.client.lobby.players.len() > 1 {
            return None;
        }
        let all = hosting.addresses.clone();
        let current = hosting.address;
        let change = move |by| once_with(hosting::host, Some(cycle(&all, &current, by)));
        Some(stepper(ui.say("network"), current.to_string(), change).id("network"))
    }

    #[cfg(target_family = "wasm")]
    fn addresses(&self, _: &Ui) -> Option<Widget> {
        None
    }
}
