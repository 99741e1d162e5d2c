//! A replay or a maze as a link. It is all in the fragment, which no server sees.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use bevy::prelude::*;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::base::{Phrase, TextFile};
use crate::data::replay::Replay;
use crate::rules::Maze;

const REPLAY: &str = "#replay=";
const MAZE: &str = "#maze=";
/// The first form had no number, and was the file itself.
const VERSION: u64 = 2;
/// What stands in for an address where there is no site to lead to.
const NO_SITE: &str = "blocksnake:";

/// The site that a desktop build links to, if one was named when it was built.
#[cfg(not(target_family = "wasm"))]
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

    /// zlib marks its own end and has a checksum, so a cut or a slip is always noticed.
    fn new(kind: &str, bytes: &[u8]) -> Self {
        Self(format!("{kind}{VERSION}.{}", BASE64.encode(compress_to_vec_zlib(bytes, 10))))
    }

    pub fn at(&self, site: Option<&str>) -> String {
        let site = site.and_then(|site| site.split('#').next());
        format!("{}{}", site.unwrap_or(NO_SITE), self.0)
    }
}

/// The file that `text` holds, if it is a link or the beginning of one.
pub fn decode_link(text: &str) -> Option<Result<Vec<u8>, Phrase>> {
    let cut_off = || phrase!("link-cut-off");
    let Some((kind, rest)) =
        [REPLAY, MAZE].into_iter().find_map(|kind| Some((kind, text.split_once(kind)?.1)))
    else {
        let begins_one =
            ["http://", "https://", NO_SITE, "#"].iter().any(|it| text.trim().starts_with(it));
        return begins_one.then(|| Err(cut_off()));
    };
    // People paste a link with the words and full stops around it.
    let decode = |text: &str| {
        let code = text.split(|it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it)).next();
        BASE64.decode(code.unwrap_or_default()).map_err(|_| cut_off())
    };
    Some(
        match rest.split_once('.').and_then(|(version, code)| Some((version.parse().ok()?, code))) {
            Some((VERSION, code)) => decode(code).and_then(|bytes| unpack(kind, &bytes)),
            Some((version, _)) if version > VERSION => Err(phrase!("newer")),
            _ => decode(rest)
                .and_then(|file| if is_cut_short(&file) { Err(cut_off()) } else { Ok(file) }),
        },
    )
}

fn unpack(kind: &str, bytes: &[u8]) -> Result<Vec<u8>, Phrase> {
    let megabytes = if kind == MAZE { Maze::MOST_MEGABYTES } else { Replay::MOST_MEGABYTES };
    let bytes = decompress_to_vec_zlib_with_limit(bytes, megabytes << 20).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => phrase!("too-large", megabytes = megabytes),
            _ => phrase!("link-cut-off"),
        }
    })?;
    if kind == MAZE { Ok(bytes) } else { Ok(Replay::unpack(&bytes)?.to_json().into()) }
}

/// The first form has no checksum, but the game began each maze alike and ended it with a newline.
fn is_cut_short(file: &[u8]) -> bool {
    const START: &[u8] = b"version = 1\nname = ";
    START.starts_with(file) || (file.starts_with(&START[..12]) && !file.ends_with(b"\n"))
}
