//! Reading a maze, checking it and writing it.

use std::fmt;
use std::str::FromStr;

use super::{Maze, Tile, header, reading};
use crate::base::{Phrase, TextFile};
use crate::rules::{Cell, Direction, Ground, Terrain, Thing, Twist};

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
            Some((cell, problem)) => Err(places.blame(cell, problem)),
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

impl Maze {
    /// The first thing that makes it unfit to play, and where that is.
    pub(crate) fn flaw(&self) -> Option<(Cell, Phrase)> {
        let lone_portal = (0..10).find_map(|digit| match self.portals(digit)[..] {
            [lone] => Some((lone, phrase!("lone-portal", digit = digit))),
            [_, _, third, ..] => Some((third, phrase!("third-portal", digit = digit))),
            _ => None,
        });
        let terrain = Terrain::of_maze(self, self.wrap, &self.starts);
        let is_shut_in = |&&(cell, heading): &&(Cell, Direction)| {
            [0, 1, 3].iter().all(|&turn| terrain.faces_a_wall(cell, heading.turned(turn)))
        };
        let shut_in = self.starts.iter().find(is_shut_in).map(|it| (it.0, phrase!("no-way-out")));
        let sealed = self.things().find(|&(cell, _)| terrain.ground(cell) == Ground::Sealed);
        let sealed = sealed.map(|(cell, _)| (cell, phrase!("out-of-reach")));
        lone_portal
            .or(shut_in)
            .or(sealed)
            .or_else(|| Some((self.starts[0].0, self.flaw_in_its_rules()?)))
    }

    fn flaw_in_its_rules(&self) -> Option<Phrase> {
        let count = |thing| self.things().filter(|it| it.1 == thing).count();
        let (marks, foods) = (count(Thing::Mark), count(Thing::Food));
        let has_a_task = foods + marks + count(Thing::Exit) > 0
            || self.survive.is_some()
            || self.twists.has(Twist::Trail);
        Some(match self.twists_needed().clash() {
            Some(cause) => phrase!("twists-clash", cause = cause),
            _ if self.rivals.len() >= self.starts.len() => phrase!("too-few-starts"),
            _ if self.is_a_puzzle && !self.rivals.is_empty() => phrase!("puzzle-with-rivals"),
            _ if count(Thing::Crate) < marks => phrase!("too-few-crates"),
            _ if self.is_laid_out() && !has_a_task => phrase!("nothing-to-do"),
            _ if self.is_laid_out()
                && self.goal.is_some_and(|goal| goal as usize > foods + marks) =>
            {
                phrase!("goal-too-high")
            }
            _ => return None,
        })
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
        self.starts.iter().for_each(|&(cell, _)| marks[self.board.index(cell)] = '@');
        let mut rows = marks.chunks(self.board.width() as usize);
        rows.try_for_each(|row| writeln!(out, "{}", String::from_iter(row)))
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
