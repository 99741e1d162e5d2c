//! What the arena prints.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::Showing;
use crate::rules::Status;

#[derive(Serialize)]
pub struct Report {
    bots: Vec<Bot>,
    games: usize,
    draws: usize,
    seed: u64,
}

#[derive(Serialize)]
struct Bot {
    wins: usize,
    name: String,
    /// For its share of wins, at 95 %.
    interval: [f64; 2],
    /// How its other games ended.
    deaths: BTreeMap<&'static str, usize>,
    ms_per_move: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_fault: Option<String>,
}

/// Wilson's score interval, which holds near 0 and 1 too.
fn interval(wins: usize, games: usize) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (wins, games) = (wins as f64, games as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|by| rounded((wins + Z * Z / 2.0 + by) / (games + Z * Z)).abs())
}

fn rounded(figure: f64) -> f64 {
    (figure * 1e3).round() / 1e3
}

impl Report {
    pub(super) fn new(names: &[String], seed: u64, games: &[Vec<Showing>]) -> Self {
        let bot = |(index, name): (usize, &String)| {
            let (showings, mut deaths) = (games.iter().map(|game| &game[index]), BTreeMap::new());
            for showing in showings.clone() {
                let status =
                    showing.status.filter(|it| *it != Status::Playing).unwrap_or(Status::Draw);
                *deaths
                    .entry(showing.fault.as_ref().map_or(status.word(), |it| it.cause))
                    .or_default() += 1;
            }
            let wins = deaths.remove(Status::Won.word()).unwrap_or(0);
            let (time, moves) = showings
                .clone()
                .fold((0.0, 0), |sum, it| (sum.0 + it.time.as_secs_f64(), sum.1 + it.moves));
            let first_fault = (1..)
                .zip(showings)
                .find_map(|(game, it)| Some(format!("game {game}: {}", it.fault.as_ref()?.detail)));
            Bot {
                wins,
                name: name.clone(),
                interval: interval(wins, games.len()),
                deaths,
                ms_per_move: rounded(1e3 * time / moves.max(1) as f64),
                first_fault,
            }
        };
        let bots: Vec<_> = names.iter().enumerate().map(bot).collect();
        Self {
            draws: games.len() - bots.iter().map(|bot| bot.wins).sum::<usize>(),
            bots,
            games: games.len(),
            seed,
        }
    }

    pub fn print(&self, as_json: bool) -> io::Result<()> {
        let mut out = io::stdout();
        if as_json {
            return writeln!(out, "{}", serde_json::to_string(self)?);
        }
        writeln!(
            out,
            "{} games from seed {}, of which {} had no winner",
            self.games, self.seed, self.draws
        )?;
        for bot in &self.bots {
            let [low, share, high] =
                [bot.interval[0], bot.wins as f64 / self.games as f64, bot.interval[1]]
                    .map(|it| 100.0 * it);
            let deaths =
                Vec::from_iter(bot.deaths.iter().map(|(cause, count)| format!("{cause} {count}")));
            writeln!(out, "\n{}", bot.name.replace(char::is_control, " "))?;
            writeln!(
                out,
                "  wins    {}, or {share:.1} % ({low:.1} to {high:.1} %, with 95 % confidence)",
                bot.wins
            )?;
            writeln!(
                out,
                "  losses  {}",
                if deaths.is_empty() { "none".into() } else { deaths.join(", ") }
            )?;
            writeln!(out, "  a move  {} ms", bot.ms_per_move)?;
            bot.first_fault.iter().try_for_each(|fault| writeln!(out, "  fault   {fault}"))?;
        }
        Ok(())
    }
}

#[test]
fn the_interval_is_wilsons() {
    assert_eq!([interval(50, 100), interval(0, 10)], [[0.404, 0.596], [0.0, 0.278]]);
}
