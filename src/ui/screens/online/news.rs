//! Tells the player what happens in their room, whatever screen is showing.

use std::time::Duration;

use bevy::prelude::*;

use super::status;
use crate::base::{Locale, NextFrame, Notices, Phase};
use crate::net::client::News;
use crate::play::Online;
use crate::ui::audio::Sound;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::Screen;

pub(super) fn plugin(app: &mut App) {
    let systems = (tell_the_news, count_down).run_if(resource_exists::<Online>);
    app.add_systems(Update, systems.in_set(Phase::React));
}

fn tell_the_news(
    locale: Res<Locale>,
    mut online: ResMut<Online>,
    mut notices: ResMut<Notices>,
    mut sounds: MessageWriter<Sound>,
) {
    let client = &mut online.client;
    for news in client.take_news() {
        match news {
            News::Afresh => notices.tell([phrase!("room-afresh")]),
            News::Late => notices.tell([phrase!("closed-away-too-long")]),
            News::NextPit => notices.reply([phrase!("next-pit")]),
            News::Joined if client.lobby.is_playing => {}
            News::Joined => drop(sounds.write(Sound::Food)),
            News::Left(player) => {
                notices.reply([phrase!("has-left", name = names::member_name(&locale, &player))]);
            }
            News::NewLeader(player) if player.id == client.id => {
                notices.tell([phrase!("you-lead")])
            }
            News::NewLeader(player) => {
                notices.tell([phrase!("now-leads", name = names::member_name(&locale, &player))]);
            }
            // Each change replaces the last, so that none is shown once it is out of date.
            News::NewRules => {
                let rules = &client.lobby.rules;
                let mut parts = vec![names::rules_name(&locale, &rules.options)];
                parts.push(say!(locale, "first-to", count = rules.wins));
                parts.extend(rules.bots.iter().map(|bot| say!(locale, bot.word())));
                notices.reply([phrase!("new-rules", rules = parts.join(" · "))]);
            }
        }
    }
}

/// Wakes the game for each second of the wait for a round, and counts aloud on the screens that do
/// not show it.
fn count_down(
    online: Res<Online>,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    mut last_count: Local<Option<u32>>,
    mut next_frame: ResMut<NextFrame>,
    mut notices: ResMut<Notices>,
    mut sounds: MessageWriter<Sound>,
) {
    let count = status::seconds_to_go(&online, time.elapsed());
    if let Some((seconds, start)) = count.zip(online.client.next_round()) {
        next_frame.request_at(start.saturating_sub(Duration::from_secs(u64::from(seconds) - 1)));
        if last_count.is_none() && **screen != Screen::End {
            sounds.write(Sound::Count);
        }
        let is_shown = matches!(**screen, Screen::Room | Screen::End | Screen::Play);
        if *last_count != count && !is_shown && status::has_a_seat(&online) {
            notices.reply([phrase!("starts-in", seconds = seconds)]);
        }
    } else if last_count.is_some() {
        notices.withdraw_the_reply();
    }
    *last_count = count;
}
