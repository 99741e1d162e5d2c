//! A replay in few bytes, for a link: its file with no turns, a newline, and then the turns.
//!
//! For each snake there is a number for each turn, and then 0. It is four times the steps since the
//! last turn, plus the quarters turned from that one's way, in seven bits a byte, lowest first.

use bevy::prelude::*;

use super::Replay;
use super::turns::Turns;
use crate::base::{Phrase, TextFile};
use crate::rules::Direction;

/// As many as the largest file can hold.
const MOST_TURNS: usize = 8 << 20;

impl Replay {
    pub(crate) fn pack(&self) -> Vec<u8> {
        let bare = Self { turns: vec![Turns::default(); self.turns.len()], ..self.clone() };
        let mut bytes = bare.to_json().into_bytes();
        for turns in &self.turns {
            let mut before = (0, Direction::Up);
            for &(step, turn) in &turns.0 {
                let mut number = (step - before.0) << 2 | ((4 + turn as u64 - before.1 as u64) % 4);
                while number >= 128 {
                    bytes.push(number as u8 | 128);
                    number >>= 7;
                }
                bytes.push(number as u8);
                before = (step, turn);
            }
            bytes.push(0);
        }
        bytes
    }

    pub(crate) fn unpack(bytes: &[u8]) -> Result<Self, Phrase> {
        let file = bytes.split_inclusive(|byte| *byte == b'\n').next().unwrap_or_default();
        let mut replay = Self::from_bytes(file)?;
        let digits = bytes[file.len()..].split_inclusive(|byte| *byte < 128);
        let value = |digits: &[u8]| {
            digits.iter().take(5).rfold(0, |all, it| all << 7 | u64::from(it & 127))
        };
        if digits.clone().count() > MOST_TURNS {
            return Err(phrase!("too-large", megabytes = Self::MOST_MEGABYTES));
        }
        let mut numbers = digits.map(value);
        for turns in &mut replay.turns {
            let mut last = (0, Direction::Up);
            *turns = Turns(
                numbers
                    .by_ref()
                    .take_while(|number| *number > 0)
                    .map(|number| {
                        last = (last.0 + (number >> 2), last.1.turned(number as usize % 4));
                        last
                    })
                    .collect(),
            );
        }
        Ok(replay)
    }
}
