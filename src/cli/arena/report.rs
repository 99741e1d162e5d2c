//! What the arena prints.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::BotResult;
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
    /// The 95 % confidence interval for its share of wins.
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
    let centre = wins + Z * Z / 2.0;
    // `abs` keeps a bound of zero from being printed as -0.
    [centre - spread, centre + spread].map(|bound| rounded(bound / (games + Z * Z)).abs())
}

fn rounded(figure: f64) -> f64 {
    (figure * 1e3).round() / 1e3
}

impl Bot {
    /// Sums up one bot's results, of which there is one for each game.
    fn new(name: &str, results: &[&BotResult]) -> Self {
        let mut deaths = BTreeMap::new();
        let mut seconds = 0.0;
        let mut moves = 0;
        let mut first_fault = None;
        for (index, result) in results.iter().enumerate() {
            *deaths.entry(ending(result)).or_default() += 1;
            seconds += result.time.as_secs_f64();
            moves += result.moves;
            if first_fault.is_none()
                && let Some(fault) = &result.fault
            {
                first_fault = Some(format!("game {}: {}", index + 1, fault.detail));
            }
        }
        let wins = deaths.remove(Status::Won.word()).unwrap_or(0);
        Self {
            wins,
            name: name.into(),
            interval: interval(wins, results.len()),
            deaths,
            ms_per_move: rounded(1e3 * seconds / moves.max(1) as f64),
            first_fault,
        }
    }
}

/// The word for how a bot's game ended.
fn ending(result: &BotResult) -> &'static str {
    if let Some(fault) = &result.fault {
        return fault.cause;
    }
    match result.status {
        Some(Status::Playing) | None => Status::Draw.word(),
        Some(status) => status.word(),
    }
}

impl Report {
    pub(super) fn new(names: &[String], seed: u64, games: &[Vec<BotResult>]) -> Self {
        let mut bots = Vec::new();
        for (index, name) in names.iter().enumerate() {
            let results: Vec<_> = games.iter().map(|game| &game[index]).collect();
            bots.push(Bot::new(name, &results));
        }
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
            let share = 100.0 * (bot.wins as f64 / self.games as f64);
            let [low, high] = bot.interval.map(|bound| 100.0 * bound);
            let deaths: Vec<_> =
                bot.deaths.iter().map(|(cause, count)| format!("{cause} {count}")).collect();
            let losses = if deaths.is_empty() { "none".into() } else { deaths.join(", ") };
            writeln!(out, "\n{}", bot.name.replace(char::is_control, " "))?;
            writeln!(
                out,
                "  wins    {}, or {share:.1} % ({low:.1} to {high:.1} %, with 95 % confidence)",
                bot.wins
            )?;
            writeln!(out, "  losses  {losses}")?;
            writeln!(out, "  a move  {} ms", bot.ms_per_move)?;
            if let Some(fault) = &bot.first_fault {
                writeln!(out, "  fault   {fault}")?;
            }
        }
        Ok(())
    }
}

#[test]
fn the_interval_is_wilsons() {
    assert_eq!([interval(50, 100), interval(0, 10)], [[0.404, 0.596], [0.0, 0.278]]);
}
