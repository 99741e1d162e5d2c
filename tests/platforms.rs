//! Starts, steers, saves and continues a game on each platform. `./dev test --platforms` sets them up.
#![cfg(target_os = "linux")]

#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "game/support/display.rs"]
mod display;

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use bevy::math::{IRect, IVec2};
use display::{BODY, Display, HEAD, Pixels, Running, WHITE};
use rustix::process::{Pid, Signal, kill_process_group};
use tempfile::TempDir;

const GAME: &str = env!("CARGO_BIN_EXE_blocksnake");
/// In zen the snake waits at the wall, so a slow machine shows the same.
const FLAGS: &str = "--seed 7 --twist zen";
const ADDRESS: &str = "?seed=7&zen=true";
/// These leave room for a toolbar or a title bar.
const LOGO: IRect = IRect { min: IVec2::new(0, 0), max: IVec2::new(640, 200) };
const TOP_LEFT: IRect = IRect { min: IVec2::new(100, 0), max: IVec2::new(400, 280) };
const BOTTOM_LEFT: IRect = IRect { min: IVec2::new(100, 560), max: IVec2::new(400, 720) };
/// A browser writes its local storage to disk in its own time.
const TIME_TO_WRITE: Duration = Duration::from_secs(8);

/// A shell command and all that it starts.
struct Session(Child);

impl Drop for Session {
    fn drop(&mut self) {
        _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        _ = self.0.wait();
    }
}

struct Machine {
    display: Display,
    home: TempDir,
}

impl Machine {
    fn new() -> Self {
        Self { display: Display::new(), home: tempfile::tempdir().unwrap() }
    }

    fn shell(&self, line: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).env("DISPLAY", &self.display.name).env("LANG", "C.UTF-8");
        for name in ["HOME", "XDG_RUNTIME_DIR", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
            shell.env(name, self.home.path());
        }
        shell.env("GAME", GAME).env_remove("WAYLAND_DISPLAY").env_remove("BLOCKSNAKE_DATA_DIR");
        shell
    }

    fn open(&self, line: &str) -> Session {
        let session = Session(self.shell(line).process_group(0).spawn().unwrap());
        self.display.wait_for("the logo", shows_the_logo);
        // With no window manager, keys go to the window under the pointer. A click wakes a page.
        self.display.run("xdotool mousemove 300 100 click 1 sleep 1");
        session
    }

    /// `first` opens the game with a seed, and `second` plainly.
    fn plays_and_continues(&self, first: &str, second: &str) {
        let has_the_head =
            |place| move |it: &Pixels| !shows_the_logo(it) && it.count(HEAD, place) > 200;
        let session = self.open(first);
        self.display.run("xdotool key space");
        self.display.wait_for("the start", has_the_head(TOP_LEFT));
        self.display.run("xdotool key Down");
        self.display.wait_for("the snake at the bottom wall", has_the_head(BOTTOM_LEFT));
        self.display.run("xdotool key Return");
        thread::sleep(TIME_TO_WRITE);
        drop(session);
        self.display.wait_for("an empty screen", |it| it.count(HEAD, BOTTOM_LEFT) == 0);

        let _session = self.open(second);
        self.display.run("xdotool key Up sleep 1 key space");
        self.display.wait_for("the saved game", has_the_head(BOTTOM_LEFT));
    }

    fn plays_in(&self, browser: &str) {
        let serve = r#"exec "$GAME" serve --port 0 --site "$SITE""#;
        let mut server = Running(self.shell(serve).stdout(Stdio::piped()).spawn().unwrap());
        let line =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let site = format!("http://{}/", line.split('/').nth(2).unwrap());
        self.plays_and_continues(
            &format!("{browser} '{site}{ADDRESS}'"),
            &format!("{browser} {site}"),
        );
    }
}

fn shows_the_logo(screen: &Pixels) -> bool {
    screen.count(WHITE, LOGO) > 2000 && screen.count(BODY, LOGO) > 2000
}

#[test]
fn firefox() {
    let machine = Machine::new();
    let preferences = [
        ("webgl.force-enabled", "true"),
        ("browser.aboutwelcome.enabled", "false"),
        ("browser.sessionstore.resume_from_crash", "false"),
        ("toolkit.startup.max_resumed_crashes", "-1"),
        ("datareporting.policy.dataSubmissionEnabled", "false"),
        ("termsofuse.bypassNotification", "true"),
        // So that it looks up no host but loopback.
        ("network.dns.disabled", "true"),
    ];
    let preferences = preferences.map(|(name, value)| format!("user_pref({name:?}, {value});\n"));
    fs::write(machine.home.path().join("user.js"), preferences.concat()).unwrap();
    machine.plays_in(r#"firefox-esr --profile "$HOME" --no-remote --width 1280 --height 720"#);
}

#[test]
fn webkit() {
    Machine::new()
        .plays_in("dbus-run-session /usr/lib/*/webkit2gtk-4.1/MiniBrowser --geometry=1280x720");
}

#[test]
fn wayland() {
    let weston = r#"weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --width=1280 --height=720 --socket=test$$ &
        until test -S "$HOME/test$$"; do sleep 0.1; done
        env -u DISPLAY WAYLAND_DISPLAY=test$$ "$GAME""#;
    Machine::new().plays_and_continues(&format!("{weston} {FLAGS}"), weston);
}

#[test]
fn windows() {
    let machine = Machine::new();
    // Wine's DirectX 12 fails, and only in a virtual desktop does the game get the keys.
    let wine = "WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' WGPU_BACKEND=vulkan wine";
    let said = machine.shell(&format!(r#"{wine} "$WINDOWS_GAME" --version"#)).output().unwrap();
    assert!(said.stdout.starts_with(b"blocksnake "), "{said:?}");
    let game = format!(
        r#"wineserver -k; wineserver -w; {wine} explorer /desktop=game,1280x720 "$WINDOWS_GAME""#
    );
    machine.plays_and_continues(&format!("{game} {FLAGS}"), &game);
    machine.shell("wineserver -k").status().unwrap();
}
