//! Every test is in this one binary, because each binary links Bevy again.

mod support;

mod command_line;
mod food;
mod golden;
mod keys;
mod pace;
mod properties;
mod rules;
mod screens;
mod sound;
mod sprites;
mod touch;
mod window;
