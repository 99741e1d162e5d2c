//! What the arena prints.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::contest::{BotResult, Entrant};
use crate::rules::Status;

#[derive(Serialize)]
pub struct Report {
    bots: Vec<Bot>,
    games: usize,
    draws: usize,
    seed: u64,
    /// The games that a signal has left unplayed.
    #[serde(skip_serializing_if = "Option::is_none")]
    unplayed: Option<usize>,
}

#[derive(Serialize)]
pub struct Bot {
    pub wins: usize,
    pub name: String,
    /// The 95 % confidence interval for its share of wins.
    interval: [f64; 2],
    /// How its other games ended.
    deaths: BTreeMap<&'static str, usize>,
    ms_per_move: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_fault: Option<String>,
}

/// Wilson's score interval, which holds near 0 and 1 too.
fn interval(wins: usize, games: usize) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (wins, games) = (wins as f64, games as f64);
    if games == 0.0 {
        return [0.0, 1.0];
    }
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let centre = wins + Z * Z / 2.0;
    // `abs` keeps a bound of zero from being printed as -0.
    [centre - spread, centre + spread].map(|bound| rounded(bound / (games + Z * Z)).abs())
}

fn rounded(figure: f64) -> f64 {
    (figure * 1e3).round() / 1e3
}

impl Bot {
    /// Sums up each entrant's results.
    pub fn all<'a>(
        entrants: &[Entrant],
        results: impl Iterator<Item = &'a BotResult>,
    ) -> Vec<Self> {
        let mut by_entrant = vec![Vec::new(); entrants.len()];
        for result in results {
            by_entrant[result.entrant].push(result);
        }
        entrants
            .iter()
            .zip(by_entrant)
            .map(|(entrant, results)| Self::new(&entrant.name, &results))
            .collect()
    }

    fn new(name: &str, results: &[&BotResult]) -> Self {
        let mut deaths = BTreeMap::new();
        let mut seconds = 0.0;
        let mut moves = 0;
        let mut first_fault = None;
        for result in results {
            *deaths.entry(ending(result)).or_default() += 1;
            seconds += result.time.as_secs_f64();
            moves += result.moves;
            if first_fault.is_none()
                && let Some(fault) = &result.fault
            {
                first_fault = Some(format!("game {}: {}", result.game, fault.detail));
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
    result.status.once_over().word()
}

impl Report {
    pub(super) fn new(
        entrants: &[Entrant],
        seed: u64,
        games: &[Vec<BotResult>],
        wanted: u32,
    ) -> Self {
        let bots = Bot::all(entrants, games.iter().flatten());
        Self {
            draws: games.len() - bots.iter().map(|bot| bot.wins).sum::<usize>(),
            bots,
            games: games.len(),
            seed,
            unplayed: Some(wanted as usize - games.len()).filter(|&count| count > 0),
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
        if let Some(count) = self.unplayed {
            writeln!(out, "It was stopped with {count} still to play")?;
        }
        for bot in &self.bots {
            let share = 100.0 * (bot.wins as f64 / self.games.max(1) as f64);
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
