//! What each of the editor's tools does to a maze.

use std::collections::HashSet;

use bevy::prelude::*;

use crate::rules::{Cell, Direction, Maze, Thing, Tile};

words!(
    pub enum Tool {
        Wall = "wall",
        Line = "line",
        Box = "box",
        Fill = "fill",
        Eraser = "eraser",
        Portal = "portal",
        /// Moves the nearest start, or turns the one that is there.
        Start = "start",
        /// Adds a start, or removes one.
        Rival = "rival",
        /// Puts down the chosen thing, or takes one away.
        Thing = "thing",
    }
);

words!(
    /// Where else a wall is drawn.
    pub enum Mirror {
        Off = "off",
        Across = "across",
        Down = "down",
        Both = "both",
    }
);

impl Mirror {
    /// Lays `tile` on these cells and their images, except under a start.
    pub(super) fn lay(self, maze: &mut Maze, cells: Vec<Cell>, tile: Tile) {
        let right = maze.board.width() - 1;
        let bottom = maze.board.height() - 1;
        for Cell { x, y } in cells {
            let other_x = if matches!(self, Self::Across | Self::Both) { right - x } else { x };
            let other_y = if matches!(self, Self::Down | Self::Both) { bottom - y } else { y };
            for (x, y) in [(x, y), (other_x, y), (x, other_y), (other_x, other_y)] {
                if start_at(maze, Cell::new(x, y)).is_none() {
                    lay(maze, Cell::new(x, y), tile);
                }
            }
        }
    }
}

impl Tool {
    /// What a stroke from `cell` lays down, if this is a tool that makes strokes.
    pub(super) fn tile(self, maze: &Maze, cell: Cell, thing: Thing) -> Option<Tile> {
        match self {
            Self::Wall if maze.tile(cell) != Some(Tile::Floor) => Some(Tile::Floor),
            Self::Wall | Self::Line | Self::Box => Some(Tile::Wall),
            Self::Eraser => Some(Tile::Floor),
            Self::Thing if maze.tile(cell) == Some(Tile::Thing(thing)) => Some(Tile::Floor),
            Self::Thing => Some(Tile::Thing(thing)),
            _ => None,
        }
    }

    /// What one press does, for the other tools.
    pub(super) fn place(self, maze: &mut Maze, cell: Cell, mirror: Mirror) {
        let tile = maze.tiles[maze.board.index(cell)];
        let count = maze.starts.len();
        match (self, start_at(maze, cell)) {
            (Self::Fill, _) => {
                let other = if tile == Tile::Floor { Tile::Wall } else { Tile::Floor };
                mirror.lay(maze, area(maze, cell), other);
            }
            (Self::Portal, None) if matches!(tile, Tile::Portal(_)) => lay(maze, cell, Tile::Floor),
            (Self::Portal, None) => {
                // A portal that has no twin gets one. Otherwise a new pair begins.
                let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].into_iter();
                let lone = digits.clone().find(|&digit| maze.portals(digit).len() == 1);
                if let Some(digit) =
                    lone.or_else(|| digits.find(|&digit| maze.portals(digit).is_empty()))
                {
                    lay(maze, cell, Tile::Portal(digit));
                }
            }
            (Self::Start, Some(index)) => maze.starts[index].1 = maze.starts[index].1.turned(1),
            (Self::Start, None) => {
                let nearest = (0..count).min_by_key(|&index| maze.starts[index].0.distance(cell));
                let (_, heading) = maze.starts.remove(nearest.unwrap_or(0));
                add_start(maze, cell, heading);
            }
            (Self::Rival, Some(index)) if count > 1 => {
                maze.starts.remove(index);
            }
            (Self::Rival, None) if count < Maze::MOST_STARTS => {
                let is_on_the_left = 2 * cell.x < maze.board.width();
                add_start(
                    maze,
                    cell,
                    if is_on_the_left { Direction::Right } else { Direction::Left },
                );
            }
            _ => {}
        }
    }
}

pub(super) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let start = IVec2::new(from.x, from.y);
    let end = IVec2::new(to.x, to.y);
    let steps = (end - start).abs().max_element().max(1);
    let point = |step| start.as_vec2().lerp(end.as_vec2(), step as f32 / steps as f32).round();
    (0..=steps).map(point).map(|at| Cell::new(at.x as i32, at.y as i32)).collect()
}

/// The sides of the box with these opposite corners.
pub(super) fn outline(one: Cell, other: Cell) -> Vec<Cell> {
    let corners = [Cell::new(one.x, other.y), Cell::new(other.x, one.y)];
    corners
        .into_iter()
        .flat_map(|corner| [line(one, corner), line(corner, other)])
        .flatten()
        .collect()
}

/// The cells like `cell` that are joined to it.
fn area(maze: &Maze, cell: Cell) -> Vec<Cell> {
    let mut found = HashSet::new();
    let mut waiting = vec![cell];
    while let Some(next) = waiting.pop() {
        if maze.tile(next) == maze.tile(cell) && found.insert(next) {
            waiting.extend(Direction::ALL.iter().map(|&way| next.beside(way)));
        }
    }
    found.into_iter().collect()
}

pub(super) fn start_at(maze: &Maze, cell: Cell) -> Option<usize> {
    maze.starts.iter().position(|(start, _)| *start == cell)
}

fn lay(maze: &mut Maze, cell: Cell, tile: Tile) {
    maze.tiles[maze.board.index(cell)] = tile;
}

pub(super) fn add_start(maze: &mut Maze, cell: Cell, heading: Direction) {
    lay(maze, cell, Tile::Floor);
    maze.starts.push((cell, heading));
    maze.starts.sort_by_key(|(cell, _)| cell.row_order());
}
