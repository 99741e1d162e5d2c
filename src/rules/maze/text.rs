//! Reading a maze, and writing it.

use std::fmt;
use std::str::FromStr;

use super::{Maze, Tile, header, reading};
use crate::base::{Phrase, TextFile};

/// Why a text is not a maze. It displays as a sentence with the line and the column.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadMaze(Phrase);

impl FromStr for Maze {
    type Err = BadMaze;

    fn from_str(text: &str) -> Result<Self, BadMaze> {
        Self::from_bytes(text.as_bytes()).map_err(BadMaze)
    }
}

impl TextFile for Maze {
    const MOST_MEGABYTES: usize = 1;

    fn parse(text: &str) -> Result<Self, Phrase> {
        let (maze, places) = reading::read(text)?;
        match maze.flaw() {
            Some((cell, problem)) => Err(places.locate(cell, problem)),
            None => Ok(maze),
        }
    }
}

/// A maze that is being drawn, and so may have a flaw.
pub struct Drawing(pub Maze);

impl TextFile for Drawing {
    const MOST_MEGABYTES: usize = Maze::MOST_MEGABYTES;

    fn parse(text: &str) -> Result<Self, Phrase> {
        reading::read(text).map(|(maze, _)| Self(maze))
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        header::write(self, out)?;
        let mark = |tile: &Tile| match tile {
            Tile::Floor => '.',
            Tile::Wall => '#',
            Tile::Thing(thing) => thing.mark(),
            Tile::Portal(digit) => char::from(b'0' + digit),
        };
        let mut marks: Vec<_> = self.tiles.iter().map(mark).collect();
        for &(cell, _) in &self.starts {
            marks[self.board.index(cell)] = '@';
        }
        for row in marks.chunks(self.board.width() as usize) {
            writeln!(out, "{}", String::from_iter(row))?;
        }
        Ok(())
    }
}

/// A replay carries its maze as the text of its file.
pub(crate) mod in_a_replay {
    use std::sync::Arc;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use crate::rules::Maze;

    pub fn serialize<S: Serializer>(maze: &Option<Arc<Maze>>, out: S) -> Result<S::Ok, S::Error> {
        maze.as_ref().map(ToString::to_string).serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Arc<Maze>>, D::Error> {
        let text = Option::<String>::deserialize(from)?;
        text.map(|text| text.parse().map(Arc::new)).transpose().map_err(de::Error::custom)
    }
}
