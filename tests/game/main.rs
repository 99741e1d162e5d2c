//! Every test is in this one binary, because each binary links Bevy again.

mod support;

mod autopilot;
mod campaign;
mod combinations;
mod command_line;
mod editor;
mod feel;
mod food;
mod gamepad;
mod golden;
mod keys;
mod languages;
mod layers;
mod layout;
mod library;
mod mazes;
mod menus;
mod pace;
mod properties;
mod records;
mod replays;
mod rules;
mod saving;
mod screens;
mod settings;
mod sharing;
mod sleep;
mod sound;
mod sprites;
mod storage;
mod touch;
mod twists;
mod versus;
mod window;
