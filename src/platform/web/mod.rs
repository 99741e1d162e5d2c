//! The game in a web page. `web/src/host.js` is the other half.

mod database;
mod field;
mod room;
mod system_fonts;

use std::process::ExitCode;
use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::window::WindowOccluded;
use wasm_bindgen::prelude::*;

use crate::base::{Host, Language, Locale, Notices, Phase, words};
use crate::data::links;
use crate::data::settings::{Action, Field, Settings, for_this_run, key_from_name};
use crate::data::sharing::{Fetch, Incoming, Outgoing};
use crate::play::{ChosenSeed, PlayState};
use crate::rules::{BadOptions, Twist, Twists};
use crate::ui::audio::speaker;
use crate::ui::input::{Device, KeyCaps, Press, Source};
use crate::ui::screens::Screen;
use crate::ui::widgets::{Focus, Page, Spoken};

/// The settings that an address may choose, besides the twists, `server` and `seed`.
const IN_ADDRESS: [&str; 10] =
    ["lang", "mode", "board", "place", "pace", "level", "wrap", "foods", "goal", "steady"];

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    fn parameter(name: &str) -> Option<String>;
    fn matches(media_query: &str) -> bool;
    fn announce(screen: &str, detail: &str, notice: &str);
    fn language() -> String;
    #[wasm_bindgen(js_name = useLanguage)]
    fn use_language(tag: &str);
    #[wasm_bindgen(js_name = hasSound)]
    fn has_sound() -> bool;
    #[wasm_bindgen(js_name = isNewlyInstalled)]
    fn is_newly_installed() -> bool;
    #[wasm_bindgen(js_name = extraZoom)]
    fn extra_zoom() -> i32;
    fn now() -> f64;
    fn address() -> String;
    #[wasm_bindgen(js_name = isFramed)]
    fn is_framed() -> bool;
    #[wasm_bindgen(js_name = utcOffset)]
    fn utc_offset() -> i32;
    #[wasm_bindgen(js_name = forgetParameter)]
    fn forget_parameter(name: &str);
    #[wasm_bindgen(js_name = setParameter)]
    fn set_parameter(name: &str, value: &str);
    #[wasm_bindgen(js_name = forgetLink)]
    fn forget_link();
    /// Copies `text`. If that works, `take_reply` gives `done`.
    fn copy(text: &str, done: &str);
    fn share(link: &str);
    fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
    fn paste();
    #[wasm_bindgen(js_name = takeReply)]
    fn take_reply() -> Option<String>;
    #[wasm_bindgen(js_name = takeText)]
    fn take_text() -> Option<String>;
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> Option<String>;
    #[wasm_bindgen(js_name = takeFile)]
    fn take_file() -> Option<File>;
    type File;
    #[wasm_bindgen(method, getter)]
    fn name(this: &File) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &File) -> Vec<u8>;
    /// Whether there is a screen above this one, and whether Tab and Shift+Tab have somewhere to go.
    fn navigate(is_inside: bool, has_next: bool, has_previous: bool);
    #[wasm_bindgen(js_name = takeBack)]
    fn take_back() -> bool;
    /// Each is a key's code, a space, and what is printed on it.
    #[wasm_bindgen(js_name = takeKeyCaps)]
    fn take_key_caps() -> Vec<String>;
    #[wasm_bindgen(js_name = takeLeftFullScreen)]
    fn take_left_full_screen() -> bool;
    fn complain(message: &str);
    fn crash(detail: &str);
    fn reveal();
}

#[wasm_bindgen(raw_module = "./alarm.js")]
extern "C" {
    #[wasm_bindgen(js_name = wakeWith)]
    fn wake_with(ring: JsValue);
    #[wasm_bindgen(js_name = setAlarm)]
    fn set_alarm(milliseconds: Option<f64>);
}

/// The page's timer, which also rings when a file, a link or a gamepad arrives.
pub(super) struct Alarm;

impl Alarm {
    pub fn new(ring: impl Fn() + 'static) -> Self {
        wake_with(Closure::<dyn Fn()>::new(ring).into_js_value());
        Self
    }

    pub fn set(&self, wait: Option<Duration>) {
        set_alarm(wait.map(|wait| wait.as_secs_f64() * 1000.0));
    }
}

pub(super) fn storage() -> database::Database {
    database::Database
}

pub(super) fn host() -> Host {
    Host {
        is_handheld: matches("(pointer: coarse)"),
        language: Language::from_tag(&language()).unwrap_or_default(),
        reduces_motion: matches("(prefers-reduced-motion: reduce)"),
        extra_zoom: extra_zoom(),
        unix_time: (now() / 1000.0) as i64,
        utc_offset: utc_offset(),
        // A frame's own address is not one to give to friends.
        site: Some(links::BUILT_FOR.filter(|_| is_framed()).map_or_else(address, String::from)),
        is_newly_installed: is_newly_installed(),
    }
}

/// Starts the game on the page's canvas. The browser runs it from then on.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
    let mut app = App::new();
    app.add_plugins(super::PlayersDataPlugin);
    super::add_the_game(
        &mut app,
        Window {
            title: "Blocksnake".into(),
            canvas: Some("#game".into()),
            fit_canvas_to_parent: true,
            // Only until it is fitted. Bevy's default, at a phone's ratio, is over the texture limit.
            resolution: (320, 320).into(),
            // That would swallow F5 and Tab. The page blocks only the game's keys.
            prevent_default_event_handling: false,
            ..default()
        },
    );
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        crash(&error.description);
        RenderErrorPolicy::StopRendering
    }));
    if host().is_handheld {
        app.insert_resource(Device::Touch);
    }
    // Without sound the mixer would panic, which a page cannot catch.
    if has_sound() {
        app.add_plugins(speaker::plugin);
    }
    read_address(app.world_mut());
    app.add_plugins((database::plugin, room::plugin, field::plugin, system_fonts::plugin));
    app.add_systems(
        Last,
        (speak.run_if(resource_changed::<Spoken>), reveal_when_drawn, report_navigation),
    );
    app.add_systems(
        Update,
        (send_outgoing, fetch, tidy_the_address.run_if(resource_changed::<Settings>))
            .in_set(Phase::React),
    );
    app.add_systems(First, (open_what_arrives, handle_browser_events));
    app.add_systems(OnExit(PlayState::Replay), forget_the_replay);
    app.add_systems(OnExit(Screen::Received), forget_the_replay);
    app.run();
    ExitCode::SUCCESS
}

fn fields_in_address() -> impl Iterator<Item = &'static Field> {
    // Beside a room's code, the server is for that room only.
    let server = parameter("room").is_none().then_some("server");
    IN_ADDRESS
        .into_iter()
        .chain(server)
        .chain(Twist::ALL.iter().map(|twist| twist.word()))
        .filter_map(Field::named)
}

/// Takes out of the address what the player has since changed, so that a reload does not undo it.
fn tidy_the_address(settings: Res<Settings>, mut before: Local<Option<Settings>>) {
    let Some(before) = before.replace(settings.clone()) else { return };
    for field in fields_in_address() {
        let has_changed = (field.get)(&before) != (field.get)(&settings)
            || (field.name == "board" && before.game.maze != settings.game.maze);
        if has_changed {
            forget_parameter(&field.name);
        }
    }
}

/// Takes a replay's link out of the address, unless another link's replay is now being shown.
fn forget_the_replay(state: Res<State<PlayState>>) {
    if **state != PlayState::Replay {
        forget_link();
    }
}

fn read_address(world: &mut World) {
    let mut problems = Vec::new();
    for_this_run(world, |settings| {
        if parameter("board").is_some() {
            settings.game.maze = None;
        }
        for field in fields_in_address() {
            if let Some(value) = parameter(&field.name)
                && let Err(error) = (field.set)(settings, &value)
            {
                problems.push(error.for_value(&field.name, &value));
            }
        }
    });
    if let Some((one, other, reason)) = Twists(world.resource::<Settings>().game.twists).clash() {
        let cause = BadOptions::Clash(one, other, reason);
        problems.push(phrase!("twists-clash", cause = cause));
    }
    if parameter("pit").is_some() {
        world.write_message(Incoming::Pit);
    }
    if let Some(value) = parameter("seed") {
        match words::seed(&value) {
            Ok(seed) => world.insert_resource(ChosenSeed(Some(seed))),
            Err(error) => problems.push(error.for_value("seed", &value)),
        }
    }
    let locale = Locale::new(world.resource::<Settings>().language.unwrap_or(host().language));
    for problem in &problems {
        complain(&problem.explain(&locale));
    }
}

fn open_what_arrives(mut incoming: MessageWriter<Incoming>, mut notices: ResMut<Notices>) {
    if let Some(link) = take_link().map(|link| Incoming::text(&link)) {
        // A maze is kept, and a replay stays in the address while it is being watched.
        if !matches!(link, Incoming::Replay(_)) {
            forget_link();
        }
        incoming.write(link);
    }
    if let Some(text) = take_text() {
        incoming.write(Incoming::text(&text));
    }
    if let Some(file) = take_file() {
        incoming.write(Incoming::file(&file.name(), Ok(file.bytes())));
    }
    let reply = take_reply();
    if let Some(id) = ["copied", "copied-link", "cannot-paste"]
        .into_iter()
        .find(|id| reply.as_deref() == Some(id))
    {
        notices.reply([phrase!(id)]);
    }
}

fn fetch(mut requests: MessageReader<Fetch>) {
    for request in requests.read() {
        match request {
            Fetch::File => choose_file(),
            Fetch::Clipboard => paste(),
        }
    }
}

fn send_outgoing(mut outgoing: MessageReader<Outgoing>, mut notices: ResMut<Notices>) {
    for item in outgoing.read() {
        match item {
            Outgoing::Copy(text) => copy(text, "copied"),
            Outgoing::Link { link, .. } => share(link),
            Outgoing::File { name, text } => {
                download(name, text);
                notices.reply([phrase!("downloading", name = name)]);
            }
        }
    }
}

fn report_navigation(screen: Res<State<Screen>>, page: Res<Page>, focus: Res<Focus>) {
    navigate(
        **screen != Screen::Title,
        focus.neighbour(&page, 1).is_some(),
        focus.neighbour(&page, -1).is_some(),
    );
}

fn handle_browser_events(
    mut presses: MessageWriter<Press>,
    mut caps: ResMut<KeyCaps>,
    mut hidden: MessageWriter<WindowOccluded>,
    mut window: Single<(Entity, &mut Window)>,
) {
    let (entity, window) = &mut *window;
    if take_left_full_screen() {
        window.mode = bevy::window::WindowMode::Windowed;
        // The browser keeps the Esc that did this to itself, so the game pauses as if it had been hidden.
        hidden.write(WindowOccluded { window: *entity, occluded: true });
    }
    if take_back() {
        presses.write(Press::new(Action::Back, Source::Pointer));
    }
    for (code, cap) in take_key_caps().iter().filter_map(|entry| entry.split_once(' ')) {
        if let Ok(key) = key_from_name(code) {
            caps.learn(key, cap);
        }
    }
}

fn speak(spoken: Res<Spoken>, locale: Res<Locale>) {
    use_language(locale.language.tag());
    announce(&spoken.screen, &spoken.detail, &spoken.notice);
}

/// The first frames are spent on getting a graphics device and compiling shaders.
fn reveal_when_drawn(frames: Res<FrameCount>) {
    if frames.0 == 3 {
        reveal();
    }
}
