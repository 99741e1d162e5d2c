//! A replay, a maze or a daily game as a link. It is all in the fragment, which no server sees.

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use time::Date;

use crate::base::{Phrase, TextFile};
use crate::data::replay::{Replay, read_date};
use crate::rules::Maze;

const REPLAY: &str = "#replay=";
const MAZE: &str = "#maze=";
const DAILY: &str = "#daily=";
/// The version of the link format. A link of the first version has no number, and holds the file.
const VERSION: u64 = 2;
/// What stands in for an address where there is no site to lead to.
const NO_SITE: &str = "blocksnake:";

/// The words after a link may be read as part of it, so its last bits can be anything.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// The site that a desktop build links to, if one was named when it was built.
pub const BUILT_FOR: Option<&str> = option_env!("BLOCKSNAKE_SITE");

/// A link without its address.
#[derive(Clone, Debug, PartialEq)]
pub struct Link(String);

impl Link {
    pub fn to_replay(replay: &Replay) -> Self {
        Self::new(REPLAY, &replay.pack())
    }

    pub fn to_maze(maze: &Maze) -> Self {
        Self::new(MAZE, maze.to_string().as_bytes())
    }

    pub fn to_daily(date: Date) -> Self {
        Self(format!("{DAILY}{date}"))
    }

    /// zlib marks its own end and has a checksum, so a cut or a slip is always noticed.
    fn new(kind: &str, bytes: &[u8]) -> Self {
        Self(format!("{kind}{VERSION}.{}", BASE64.encode(compress_to_vec_zlib(bytes, 10))))
    }

    pub fn at(&self, site: Option<&str>) -> String {
        let site = site.and_then(|site| site.split('#').next());
        format!("{}{}", site.unwrap_or(NO_SITE), self.0)
    }
}

/// What a link holds, which is always what it names.
#[derive(Clone, Debug, PartialEq)]
pub enum Linked {
    Replay(Box<Replay>),
    Maze(Box<Maze>),
}

/// What the link in `text` holds, if there is one. It may have other words around it.
pub fn decode_link(text: &str) -> Option<Result<Linked, Phrase>> {
    let text = text.replace("%23", "#").replace("%3D", "=").replace("%3d", "=");
    // Mail breaks a long link into lines and quotes each, and an address bar spells the breaks out.
    let mut unwrapped = text.replace("%20", "").replace("%3E", "");
    unwrapped.retain(|letter| !letter.is_whitespace() && letter != '>');
    match decode_one_word(&unwrapped)? {
        Ok(linked) => Some(Ok(linked)),
        Err(problem) => match decode_one_word(&text) {
            Some(Ok(linked)) => Some(Ok(linked)),
            _ => Some(Err(problem)),
        },
    }
}

/// The day that a link in `text` leads to, if it has a link to a daily game.
pub fn find_daily(text: &str) -> Option<Result<Date, Phrase>> {
    let (_, rest) = text.split_once(DAILY)?;
    Some(rest.get(.."2027-01-31".len()).and_then(read_date).ok_or(phrase!("link-cut-off")))
}

/// Whether `text` is a link that was cut off before it said what it holds.
pub fn is_the_start_of_a_link(text: &str) -> bool {
    let text = text.trim();
    let starts = ["http://", "https://", NO_SITE, "#"];
    !text.contains('\n') && starts.iter().any(|start| text.starts_with(start))
}

fn decode_one_word(text: &str) -> Option<Result<Linked, Phrase>> {
    if let Some((_, rest)) = text.split_once(REPLAY) {
        let replay = match payload(rest, Replay::MOST_MEGABYTES) {
            Ok(Payload::Packed(bytes)) => Replay::unpack(&bytes),
            Ok(Payload::File(bytes)) => Replay::from_bytes(&bytes),
            Err(problem) => Err(problem),
        };
        let replay = replay.and_then(Replay::within_the_limit_of_work);
        return Some(replay.map(Box::new).map(Linked::Replay));
    }
    let (_, rest) = text.split_once(MAZE)?;
    let maze = match payload(rest, Maze::MOST_MEGABYTES) {
        Ok(Payload::Packed(bytes) | Payload::File(bytes)) => Maze::from_bytes(&bytes),
        Err(problem) => Err(problem),
    };
    Some(maze.map(Box::new).map(Linked::Maze))
}

enum Payload {
    Packed(Vec<u8>),
    /// The file itself, as links of the first version hold it.
    File(Vec<u8>),
}

/// Decodes what follows the `=` of a link.
fn payload(text: &str, megabytes: usize) -> Result<Payload, Phrase> {
    let numbered =
        text.split_once('.').and_then(|(number, code)| Some((number.parse().ok()?, code)));
    match numbered {
        Some((VERSION, code)) => {
            let bytes = decompress_to_vec_zlib_with_limit(&from_base64(code), megabytes << 20);
            bytes.map(Payload::Packed).map_err(|error| match error.status {
                TINFLStatus::HasMoreOutput => phrase!("too-large", megabytes = megabytes),
                _ => phrase!("link-cut-off"),
            })
        }
        Some((version, _)) if version > VERSION => Err(phrase!("newer")),
        _ => {
            let file = from_base64(text);
            if is_cut_short(&file) {
                return Err(phrase!("link-cut-off"));
            }
            Ok(Payload::File(file))
        }
    }
}

/// Reads as far as the first character that cannot be part of a link, such as a full stop.
fn from_base64(text: &str) -> Vec<u8> {
    let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
    let length = text.find(is_foreign).unwrap_or(text.len());
    // A last character that is alone in its group of four holds no whole byte.
    let length = if length % 4 == 1 { length - 1 } else { length };
    BASE64.decode(&text[..length]).unwrap_or_default()
}

/// The first version has no checksum, but the game began each maze alike and ended it with a newline.
fn is_cut_short(file: &[u8]) -> bool {
    const START: &[u8] = b"version = 1\nname = ";
    START.starts_with(file) || (file.starts_with(&START[..12]) && !file.ends_with(b"\n"))
}
