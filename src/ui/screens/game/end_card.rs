//! The end of a game: why, how well it went, and one key for another.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::onward;
use super::scoreboard::{self, Crashes};
use super::solo_verdict::{self, Results};
use super::verdict::Verdict;
use crate::base::{NextFrame, Phase};
use crate::data::kind::GameKind;
use crate::data::medals::Medal;
use crate::data::records::Records;
use crate::data::replay::Replay;
use crate::data::settings::{Action, Skin};
use crate::data::sharing::Outgoing;
use crate::play::{GameStarted, Network, NewGame, Standing};
use crate::rules::Game;
use crate::ui::audio::Sound;
use crate::ui::screens::daily::calendar;
use crate::ui::screens::kit::figures::Figures;
use crate::ui::screens::kit::navigation::{Screen, add_page, leave};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::pit::overlay::PitView;
use crate::ui::screens::pit::{life_card, with_others};
use crate::ui::screens::settings::skins;
use crate::ui::screens::watching::replay;
use crate::ui::view::Liveliness;
use crate::ui::widgets::{Act, Page, Widget, once, once_with, trigger};

/// Input is ignored for this long, so that a key mashed while dying does not dismiss the result.
const LOCK_TIME: Duration = Duration::from_millis(500);
/// The crash has the screen to itself for this long.
const BEFORE_THE_CARD: Duration = Duration::from_millis(380);
/// A medal's stars light one by one.
const STAR_TIME: Duration = Duration::from_millis(340);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ending>();
    app.insert_resource(Prizes { known: Skin::won(app.world().resource()), new: None });
    app.add_observer(|_: On<GameStarted>, mut prizes: ResMut<Prizes>| prizes.new = None);
    app.add_systems(OnEnter(Screen::End), (begin, look_for_a_prize));
    app.add_systems(Update, reveal_the_card.run_if(in_state(Screen::End)).in_set(Phase::React));
    add_page(app, Screen::End, page);
}

/// How far the card has come up.
#[derive(Resource, Default)]
struct Ending {
    began: Duration,
    is_shown: bool,
    is_locked: bool,
    stars_lit: usize,
}

#[derive(Resource)]
struct Prizes {
    /// The skins that the player knows that they have. One that was won in a game that was then
    /// given up is not among them, so the next card shows it.
    known: Vec<Skin>,
    new: Option<Skin>,
}

fn begin(time: Res<Time<Real>>, mut ending: ResMut<Ending>) {
    *ending = Ending { began: time.elapsed(), ..default() };
}

fn look_for_a_prize(
    kind: Res<GameKind>,
    game: Res<Game>,
    records: Res<Records>,
    mut prizes: ResMut<Prizes>,
) {
    if kind.is_a_round() && !game.options.is_a_pit() {
        return;
    }
    let won = Skin::won(&records);
    if let Some(&skin) = won.iter().rfind(|skin| !prizes.known.contains(skin)) {
        prizes.new = Some(skin);
    }
    prizes.known = won;
}

fn reveal_the_card(
    standing: Res<Standing>,
    liveliness: Liveliness,
    mut ending: ResMut<Ending>,
    mut next_frame: ResMut<NextFrame>,
    mut sounds: MessageWriter<Sound>,
) {
    let began = ending.began;
    ending.is_locked = next_frame.request_at(began + LOCK_TIME);
    let mut has_passed = |time| !liveliness.is_on() || !next_frame.request_at(began + time);
    ending.is_shown = has_passed(BEFORE_THE_CARD);
    let earned = standing.medal.map_or(0, Medal::stars);
    let lit = (1..=earned as u32)
        .take_while(|&star| has_passed(BEFORE_THE_CARD + STAR_TIME * star))
        .count();
    if lit > ending.stars_lit {
        sounds.write(Sound::Star);
    }
    ending.stars_lit = lit;
}

fn page(
    ui: Ui,
    figures: Figures,
    results: Results,
    crashes: Crashes,
    ending: Res<Ending>,
    prizes: Res<Prizes>,
    pit: PitView,
    network: Res<Network>,
) -> Page {
    let replay = &results.recorder.replay;
    let Verdict { words, main, retry } = if let Some(versus) = ui.standings(crashes.snakes) {
        scoreboard::verdict(&ui, &versus, &crashes)
    } else if let Some((snake, life)) = pit.own(&ui).filter(|_| replay.options.is_a_pit()) {
        life_card::verdict(&ui, snake, life, pit.bests.0)
    } else {
        solo_verdict::verdict(&ui, &results, ending.stars_lit, prizes.new.is_some())
    };
    let replay = Arc::new(replay.clone());
    let shared_pit = ui.room().filter(|online| online.leads_to_a_pit());
    let others = match shared_pit {
        Some(online) => with_others::buttons(&ui, online),
        None => [
            ui.button("replay", replay::view(replay.clone())).unhinted_key(Action::View),
            share(&ui, replay.clone()).unhinted_key(Action::Link),
        ],
    };
    let menu = ui.button("menu", once(leave)).unhinted_key(Action::Back);
    let others = across![others.map(Widget::fill).into_iter(), menu.fill()];
    let main = across![main.primary().fill(), retry.map(|retry| retry.key(Action::Retry))];
    let prize = prizes.new.map(|skin| skins::prize(&ui, skin));
    let onward = match *ui.kind {
        GameKind::Pit => with_others::offer(&ui, &network, "play-online"),
        _ => onward::buttons(&ui, &results.own.records, &replay),
    };
    let content = widgets![down![words].gap(0), prize, main, onward, others];
    let display = if ending.is_shown { Display::Flex } else { Display::None };
    let card = ui.with_a_card(figures.all(&ui), content, figures.subject(&ui));
    let has_bars = !ending.is_shown && !ui.layout.scrolls;
    let before_it = has_bars.then(|| ui.round_the_board(figures.all(&ui), None, vec![]));
    let mut page = Page::new(down![card.styled(|node| node.display = display), before_it])
        .shortcut(Action::Retry, trigger(NewGame::Retry));
    if shared_pit.is_none() {
        page = page.shortcut(Action::File, save_to_file(replay));
    }
    page.is_a_card = true;
    page.locked = ending.is_locked;
    page
}

fn save_to_file(replay: Arc<Replay>) -> impl Act {
    move |commands: &mut Commands| {
        commands.write_message(Outgoing::replay_file(&replay));
    }
}

/// The button that copies a link or, for the daily game, a result to paste into a chat.
fn share(ui: &Ui, replay: Arc<Replay>) -> Widget {
    match *ui.kind {
        GameKind::Daily(date) if replay.label.counts() => {
            ui.button("share", once_with(calendar::share, (date, replay)))
        }
        _ => ui.button("share", once_with(replay::copy_link, replay)),
    }
}
