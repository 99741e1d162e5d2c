//! `./dev pictures [NAME]…`: a picture of every screen, at three sizes and in two languages, in `pictures/`.
//! The game is drawn with no window, so it needs only a graphics adapter and ImageMagick.

#[allow(dead_code, unused_imports)]
#[path = "game/support/mod.rs"]
mod support;

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::mpsc;

use bevy::camera::{ImageRenderTarget, RenderTarget};
use bevy::prelude::KeyCode;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::Window;
use blocksnake::internals::{Language, Theme, drawing_plugin};
use blocksnake::rules::Place;
use support::{Player, scenes, windowless};

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|it| name.starts_with(it));
    // Any other language is taken if a name asks for it.
    let is_taken = |it: &Language| {
        ["en", "zh-Hans"].contains(&it.tag())
            || wanted.iter().any(|name| name.ends_with(&format!("-{it}")))
    };
    let languages = Vec::from_iter(Language::all().filter(is_taken));
    std::fs::create_dir_all("pictures").unwrap();
    for &scene in scenes::SCENES {
        let views = scenes::DISPLAYS.map(|display| {
            languages.iter().map(move |&language| {
                (format!("{}-{}x{}-{language}", scene.0, display.0, display.1), display, language)
            })
        });
        let mut player = None;
        for (name, display, language) in views.into_iter().flatten().filter(|it| is_wanted(&it.0)) {
            let player = player.get_or_insert_with(|| scenes::player(app(), scene));
            scenes::show_on(player, display, language);
            save(&[shoot(player)], &[], &format!("{name}.png"));
        }
    }
    if is_wanted("looks") {
        show_the_looks();
    }
    if is_wanted("animation") {
        animate();
    }
}

/// One moment of a game in each theme, and one of a duel in each place.
fn show_the_looks() {
    let scene = |wanted| *scenes::SCENES.iter().find(|(name, _)| *name == wanted).unwrap();
    let mut player = scenes::player(app(), scene("play"));
    for &theme in Theme::ALL {
        player.settings().theme = theme;
        save(&[shoot(&mut player)], &[], &format!("looks-theme-{theme}.png"));
    }
    let mut player = scenes::player(app(), scene("rivals"));
    for &place in Place::ALL {
        player.settings().place = Some(place);
        save(&[shoot(&mut player)], &[], &format!("looks-place-{place}.png"));
    }
}

/// A few seconds of a game, for the README.
fn animate() {
    let (_, reach) = scenes::SCENES.iter().copied().find(|(name, _)| *name == "play").unwrap();
    let mut player = scenes::player(app(), ("", reach));
    player.settings().place = Some(Place::Meadow);
    player.tap(&[KeyCode::KeyT]);
    let frames = Vec::from_iter((0..150).map(|_| {
        player.frame(40);
        shoot(&mut player)
    }));
    save(
        &frames,
        &["-set", "delay", "4", "-scale", "50%", "+dither", "-colors", "96", "-layers", "optimize"],
        "animation.gif",
    );
}

fn app() -> App {
    let mut app = windowless::bare_app();
    app.add_plugins((bevy::diagnostic::FrameCountPlugin, TransformPlugin, drawing_plugin));
    app.add_systems(
        Update,
        follow_the_window.run_if(|windows: Query<(), Changed<Window>>| !windows.is_empty()),
    );
    app
}

/// Has the camera draw into an image like the window, and only when it is told to.
fn follow_the_window(
    window: Single<&Window>,
    camera: Single<(Entity, &mut Camera)>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let (entity, mut camera) = camera.into_inner();
    let image = Image::new_target_texture(
        window.physical_width(),
        window.physical_height(),
        TextureFormat::Rgba8UnormSrgb,
        None,
    );
    let target =
        ImageRenderTarget { handle: images.add(image), scale_factor: window.scale_factor() };
    commands.entity(entity).insert((RenderTarget::Image(target), IsDefaultUiCamera));
    camera.is_active = false;
}

fn shoot(player: &mut Player) -> Image {
    let set_active = |player: &mut Player, is_active| {
        let world = player.world();
        let (mut camera, target) =
            world.query::<(&mut Camera, &RenderTarget)>().single_mut(world).unwrap();
        camera.is_active = is_active;
        target.clone()
    };
    let (target, (sender, pictures)) = (set_active(player, true), mpsc::channel());
    (0..2).for_each(|_| player.frame(0));
    player
        .world()
        .spawn(Screenshot(target))
        .observe(move |shot: On<ScreenshotCaptured>| sender.send(shot.image.clone()).unwrap());
    loop {
        player.frame(0);
        set_active(player, false);
        if let Ok(picture) = pictures.try_recv() {
            return picture;
        }
    }
}

fn save(frames: &[Image], options: &[&str], name: &str) {
    let mut convert = Command::new("convert");
    convert.args([
        "-size",
        &format!("{}x{}", frames[0].width(), frames[0].height()),
        "-depth",
        "8",
        "rgba:-",
        "-alpha",
        "off",
    ]);
    let mut convert = convert
        .args(options)
        .arg(format!("pictures/{name}"))
        .stdin(Stdio::piped())
        .spawn()
        .expect("ImageMagick is installed");
    for frame in frames {
        convert.stdin.as_mut().unwrap().write_all(frame.data.as_ref().unwrap()).unwrap();
    }
    assert!(convert.wait().unwrap().success());
    println!("pictures/{name}");
}
