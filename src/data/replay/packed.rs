//! A replay in few bytes, for a link: its file with no turns, a newline, and then the turns.
//!
//! For each snake there is a number for each turn, and then 0. It is four times the steps since the
//! last turn, plus the clockwise quarter turns between that turn's direction and this one's.
//! Numbers are written as LEB128.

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
            let mut last_step = 0;
            let mut last_way = Direction::Up;
            for &(step, way) in &turns.0 {
                let quarters = (4 + way as u64 - last_way as u64) % 4;
                write_leb128(4 * (step - last_step) + quarters, &mut bytes);
                last_step = step;
                last_way = way;
            }
            bytes.push(0);
        }
        bytes
    }

    pub(crate) fn unpack(bytes: &[u8]) -> Result<Self, Phrase> {
        let file = bytes.split_inclusive(|byte| *byte == b'\n').next().unwrap_or_default();
        let mut replay = Self::from_bytes(file)?;
        let encoded = bytes[file.len()..].split_inclusive(|byte| *byte < 128);
        if encoded.clone().count() > MOST_TURNS {
            return Err(phrase!("too-large", megabytes = Self::MOST_MEGABYTES));
        }
        let mut numbers = encoded.map(read_leb128);
        for turns in &mut replay.turns {
            turns.0.clear();
            let mut step = 0;
            let mut way = Direction::Up;
            for number in numbers.by_ref().take_while(|&number| number != 0) {
                step += number / 4;
                way = way.turned(number as usize % 4);
                turns.0.push((step, way));
            }
        }
        Ok(replay)
    }
}

fn write_leb128(mut number: u64, bytes: &mut Vec<u8>) {
    while number >= 128 {
        bytes.push(number as u8 | 128);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Five bytes hold the longest gap between two turns, and any more are ignored.
fn read_leb128(bytes: &[u8]) -> u64 {
    bytes.iter().take(5).rfold(0, |number, byte| number << 7 | u64::from(byte & 127))
}
