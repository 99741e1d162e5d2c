//! Every test is in this one binary, because each binary links Bevy again.

mod support;

#[cfg(unix)]
mod arena;
mod autopilot;
mod campaign;
mod careless;
mod combinations;
mod command_line;
mod daily;
mod editor;
mod feel;
mod food;
mod gamepad;
mod golden;
mod hosting;
mod keys;
mod languages;
mod layers;
mod layout;
mod library;
mod mazes;
mod menus;
mod online;
mod ordinary_files;
mod pace;
mod prediction;
mod properties;
mod puzzles;
mod records;
mod replays;
mod rules;
mod saving;
mod screens;
mod server;
mod settings;
mod sharing;
mod sleep;
mod sound;
mod sprites;
mod storage;
mod things;
mod touch;
mod twists;
mod versus;
mod window;
