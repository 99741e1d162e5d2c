//! The game in a desktop window.

mod access;
mod clipboard;
mod exchange;
mod failure;
mod window;

use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use bevy::render::error_handler::RenderErrorHandler;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::base::{Host, Language, Notices};
use crate::data::links;
use crate::data::settings::{Seat, for_this_run};
use crate::data::storage::folder::Folder;
use crate::net::{local_network, socket};
use crate::play::hosting::LocalAddresses;
use crate::play::{Network, own_bot};
use crate::ui::screens::Screen;

pub(super) fn storage() -> Folder {
    Folder::of_the_player().swept()
}

pub(super) fn host() -> Host {
    let language = Language::preferred(sys_locale::get_locales());
    let unix_time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64;
    Host {
        language: language.unwrap_or_default(),
        unix_time,
        utc_offset: time::UtcOffset::current_local_offset()
            .map_or(0, |offset| offset.whole_seconds()),
        site: links::BUILT_FOR.map(String::from),
        ..default()
    }
}

/// Bevy only polls gamepads, once a frame. This listens to them as well, so that the game can sleep.
fn wake_for_gamepads(wake: impl Fn() + Send + 'static) {
    /// Bevy's listener may hear an event a little after this one, so each gets a second frame.
    const ECHO: Duration = Duration::from_millis(20);
    std::thread::spawn(move || {
        let Ok(mut gamepads) = gilrs::Gilrs::new() else { return };
        let mut had_event = false;
        loop {
            let timeout = had_event.then_some(ECHO);
            let has_event = gamepads.next_event_blocking(timeout).is_some();
            if has_event || had_event {
                wake();
            }
            had_event = has_event;
        }
    });
}

/// A thread that rings once, after the wait that it was given last.
pub(super) struct Alarm(Sender<Option<Duration>>);

impl Alarm {
    pub fn new(ring: impl Fn() + Send + 'static) -> Self {
        let (sender, waits) = mpsc::channel();
        std::thread::spawn(move || {
            let mut wait = None;
            loop {
                wait = match waits.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                    Ok(wait) => wait,
                    Err(RecvTimeoutError::Timeout) => {
                        ring();
                        None
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(sender)
    }

    pub fn set(&self, wait: Option<Duration>) {
        // The thread lives as long as this does.
        let _ = self.0.send(wait);
    }
}

/// Runs the game until its window closes. `prepare` applies what the command line asked for.
pub fn open(prepare: impl FnOnce(&mut World)) -> ExitCode {
    std::panic::set_hook(Box::new(failure::on_panic));
    let mut app = app();
    failure::save_on_every_way_out(app.world().resource());
    prepare(app.world_mut());
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(_) => ExitCode::FAILURE,
    }
}

/// Gives Versus' second seat, for this run, to a command or to one of the game's own bots.
pub fn seat_a_bot(world: &mut World, command: &str, opens_versus: bool) {
    let built_in = command.parse().ok().filter(|seat: &Seat| seat.strength().is_some());
    if built_in.is_none() {
        let wake = waker(world);
        own_bot::start(world, command, wake);
        world.resource_mut::<Notices>().tell([phrase!("program-seated")]);
    }
    for_this_run(world, |settings| {
        settings.seats =
            [Seat::Letters, built_in.unwrap_or(Seat::Program), Seat::Nobody, Seat::Nobody];
    });
    if opens_versus {
        Screen::Versus.open(&mut world.commands());
        world.flush();
    }
}

fn waker(world: &World) -> impl Fn() + Clone + Send + Sync + use<> {
    let proxy = (**world.resource::<EventLoopProxyWrapper>()).clone();
    move || _ = proxy.send_event(WinitUserEvent::WakeUp)
}

/// The game in a window, with the player's own data.
pub fn app() -> App {
    let mut app = App::new();
    app.add_plugins(super::PlayersDataPlugin);
    with_the_game(app)
}

/// The whole game in a window, for a program to add to and run.
///
/// It keeps settings and records in memory, so games with [house rules](crate::rules::HouseRules)
/// never mix with the player's own.
pub fn windowed_app() -> App {
    let mut app = App::new();
    app.insert_resource(host());
    with_the_game(app)
}

fn with_the_game(mut app: App) -> App {
    super::add_the_game(
        &mut app,
        Window {
            title: "Blocksnake".into(),
            name: Some("blocksnake".into()),
            resolution: window::USUAL_SIZE.into(),
            resize_constraints: WindowResizeConstraints {
                min_width: window::SMALLEST_SIZE.x as f32,
                min_height: window::SMALLEST_SIZE.y as f32,
                ..default()
            },
            ..default()
        },
    );
    app.add_plugins(crate::ui::audio::speaker::plugin);
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        failure::graphics_failed(&error.description)
    }));
    app.add_plugins((exchange::plugin, access::plugin, window::plugin));
    let wake = waker(app.world());
    app.world_mut().resource_mut::<Network>().dial = socket::dial(wake.clone());
    wake_for_gamepads(wake);
    app.insert_resource(LocalAddresses(local_network::addresses));
    app
}
