//! A tournament's results, and what it prints.

use std::io::{self, Write};

use serde::Serialize;

use super::ratings;
use crate::cli::arena::contest::{BotResult, Entrant};
use crate::cli::arena::report::Bot;

pub struct PlayedGame {
    /// By seat.
    pub results: Vec<BotResult>,
    /// The link that plays it, if a page is wanted.
    pub link: Option<String>,
}

#[derive(Serialize)]
pub struct Standings {
    /// In the order in which they were given.
    pub bots: Vec<Row>,
    pub games: usize,
    pub seed: u64,
    /// The games that a signal has left unplayed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unplayed: Option<usize>,
}

#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    pub bot: Bot,
    pub rating: i64,
    /// Half the width of the rating's 95 % interval.
    pub error: i64,
    pub draws: u32,
    pub losses: u32,
    /// How many of its losses and draws were by a fault of its own.
    pub forfeits: u32,
    /// One more than the number of bots with a higher rating.
    pub rank: usize,
    /// Its wins against each bot.
    pub beat: Vec<u32>,
}

impl Standings {
    pub fn new(entrants: &[Entrant], games: &[PlayedGame], seed: u64, wanted: u32) -> Self {
        let count = entrants.len();
        let mut wins = vec![vec![0; count]; count];
        let mut draws = vec![0; count];
        let mut forfeits = vec![0; count];
        let mut points = vec![vec![0.0; count]; count];
        for game in games {
            for (one, other) in
                [(0, 1), (1, 0)].map(|(one, other)| (&game.results[one], &game.results[other]))
            {
                forfeits[one.entrant] += u32::from(one.fault.is_some());
                if one.is_a_win() {
                    wins[one.entrant][other.entrant] += 1;
                    points[one.entrant][other.entrant] += 1.0;
                } else if !other.is_a_win() {
                    draws[one.entrant] += 1;
                    points[one.entrant][other.entrant] += 0.5;
                }
            }
        }
        let ratings = ratings::rate(&points);
        let bots = Bot::all(entrants, games.iter().flat_map(|game| &game.results));
        let row = |(index, bot): (usize, Bot)| Row {
            bot,
            rating: ratings[index].value.round() as i64,
            error: ratings[index].error.round() as i64,
            draws: draws[index],
            losses: wins.iter().map(|row| row[index]).sum(),
            forfeits: forfeits[index],
            rank: 1 + ratings
                .iter()
                .filter(|other| other.value.round() > ratings[index].value.round())
                .count(),
            beat: wins[index].clone(),
        };
        Self {
            bots: bots.into_iter().enumerate().map(row).collect(),
            games: games.len(),
            seed,
            unplayed: Some(wanted as usize - games.len()).filter(|&count| count > 0),
        }
    }

    /// Each bot with its index, best first.
    pub fn ranked(&self) -> Vec<(usize, &Row)> {
        let mut ranked: Vec<_> = self.bots.iter().enumerate().collect();
        ranked.sort_by_key(|(_, row)| -row.rating);
        ranked
    }

    pub fn headline(&self) -> String {
        let stopped = self.unplayed.map(|count| format!(", stopped with {count} still to play"));
        format!("{} games from seed {}{}", self.games, self.seed, stopped.unwrap_or_default())
    }

    pub fn print(&self, as_json: bool) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if as_json {
            return writeln!(out, "{}", serde_json::to_string(self)?);
        }
        let ranked = self.ranked();
        // A name comes last on its line, since a terminal draws some letters twice as wide.
        let name = |row: &Row| row.bot.name.replace(char::is_control, " ");
        writeln!(out, "{}. Each rating is ± its 95 % interval.\n", self.headline())?;
        writeln!(out, "rank       rating   wins  draws losses forfeits  bot")?;
        for (_, row) in &ranked {
            let Row { rank, rating, error, draws, losses, forfeits, bot: Bot { wins, .. }, .. } =
                row;
            writeln!(
                out,
                "{rank:>4} {rating:>6} ± {error:<3} {wins:>6} {draws:>6} {losses:>6} {forfeits:>8}  {}",
                name(row)
            )?;
        }

        let heading: String = (1..=ranked.len()).map(|place| format!(" {place:>4}")).collect();
        writeln!(out, "\nThe wins of each row against each column:\n\n    {heading}")?;
        for (place, &(index, row)) in (1..).zip(&ranked) {
            write!(out, "{place:>4}")?;
            for &(other, _) in &ranked {
                let wins = if other == index { "-".into() } else { row.beat[other].to_string() };
                write!(out, " {wins:>4}")?;
            }
            writeln!(out, "  {}", name(row))?;
        }

        for (_, row) in &ranked {
            if let Some(fault) = &row.bot.first_fault {
                writeln!(out, "\n{} forfeited {fault}", name(row))?;
            }
        }
        Ok(())
    }
}
