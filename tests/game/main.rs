//! Every test is in this one binary, because each binary links Bevy again.

mod support;

#[cfg(unix)]
mod arena;
mod autopilot;
mod backups;
mod campaign;
mod careless;
mod combinations;
mod command_line;
mod daily;
mod editor;
mod examples;
mod expert;
mod feel;
mod food;
mod gamepad;
mod golden;
mod hosting;
mod invitations;
mod keys;
mod languages;
mod layers;
mod layout;
mod library;
mod many_games;
mod mazes;
mod menus;
mod network;
mod newcomer;
mod online;
mod ordinary_files;
#[cfg(unix)]
mod own_bot;
mod pace;
mod pit;
mod pit_online;
mod pit_rules;
mod prediction;
mod properties;
mod puzzles;
mod records;
mod releases;
mod replays;
mod revisions;
mod rules;
mod saving;
mod screens;
mod server;
mod serving;
mod settings;
mod sharing;
mod sleep;
mod sound;
mod sprint;
mod sprites;
mod steady;
mod storage;
mod things;
mod touch;
#[cfg(unix)]
mod tournament;
mod twists;
mod typing;
mod versus;
mod window;
