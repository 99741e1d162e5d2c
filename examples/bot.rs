//! A bot for `blocksnake sim`, which heads for the food and looks one step ahead.
//!
//!     cargo run --example bot -- blocksnake sim --seed 7

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, from_value};

const WAYS: [(&str, i32, i32); 4] = [("U", 0, -1), ("R", 1, 0), ("D", 0, 1), ("L", -1, 0)];

pub fn play(sim: &mut Command) -> Result<Value, Box<dyn Error>> {
    let mut sim = sim.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut presses, states) = sim.stdin.take().zip(sim.stdout.take()).ok_or("no pipes")?;
    for line in BufReader::new(states).lines() {
        let state: Value = serde_json::from_str(&line?)?;
        if state["status"] != "playing" {
            return Ok(sim.wait().map(|_| state)?);
        }
        let [width, height]: [i32; 2] = from_value(state["board"].clone())?;
        let [food_x, food_y]: [i32; 2] = from_value(state["food"][0].clone())?;
        let body: Vec<[i32; 2]> = from_value(state["snakes"][0]["body"].clone())?;
        let cost = |(_, dx, dy): &(&str, i32, i32)| {
            let [x, y] = [body[0][0] + dx, body[0][1] + dy];
            let is_outside = x < 0 || y < 0 || x >= width || y >= height;
            (is_outside || body.contains(&[x, y]), (x - food_x).abs() + (y - food_y).abs())
        };
        writeln!(presses, "{}", WAYS.into_iter().min_by_key(cost).map_or("", |way| way.0))?;
    }
    Err("sim stopped before the game did".into())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = std::env::args().skip(1);
    let end = play(Command::new(words.next().ok_or("name sim's command")?).args(words))?;
    println!("{} with a score of {}", end["status"], end["snakes"][0]["score"]);
    Ok(())
}
