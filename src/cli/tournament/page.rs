//! A tournament as one web page, with no script and no other file.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use html_escape::{encode_double_quoted_attribute, encode_text};

use super::standings::{PlayedGame, Row, Standings};

pub struct Page<'a> {
    pub standings: &'a Standings,
    pub games: &'a [PlayedGame],
    /// Whether the links lead to this machine, for want of a site.
    pub has_no_site: bool,
}

impl Display for Page<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, r#"<!doctype html><html lang="en"><meta charset="utf-8">"#)?;
        writeln!(out, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
        writeln!(
            out,
            "<title>Blocksnake tournament</title><style>{}</style>",
            include_str!("page.css")
        )?;
        writeln!(out, "<h1>Blocksnake tournament</h1><p>{}.</p>", self.standings.headline())?;
        self.table(out)?;
        self.chart(out)?;
        self.who_beat_whom(out)?;
        self.links(out)
    }
}

impl Page<'_> {
    /// Every name on the page goes through here.
    fn name(&self, index: usize) -> String {
        format!("<bdi>{}</bdi>", encode_text(&self.standings.bots[index].bot.name))
    }

    fn table(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, r#"<section><table><thead><tr><th>#<th class="name">Bot"#)?;
        writeln!(out, "<th>Rating<th>Won<th>Drawn<th>Lost<th>Forfeits<tbody>")?;
        for (index, row) in self.standings.ranked() {
            let Row { rank, rating, error, draws, losses, forfeits, bot, .. } = row;
            write!(out, r#"<tr><td>{rank}<th class="name">{}"#, self.name(index))?;
            writeln!(
                out,
                "<td>{rating} ± {error}<td>{}<td>{draws}<td>{losses}<td>{forfeits}",
                bot.wins
            )?;
        }
        writeln!(out, "</table></section>")
    }

    fn chart(&self, out: &mut Formatter) -> fmt::Result {
        let bots = &self.standings.bots;
        let lowest = bots.iter().map(|bot| bot.rating - bot.error).min().unwrap_or(0);
        let highest = bots.iter().map(|bot| bot.rating + bot.error).max().unwrap_or(0);
        let percent = |rating: i64| 100 * (rating - lowest) / (highest - lowest).max(1);
        writeln!(out, "<h2>Ratings</h2><p>")?;
        writeln!(out, "A lead of 400 is ten wins to one. Each line is a 95 % interval: where two")?;
        writeln!(
            out,
            r#"overlap much, more games could change their order.</p><table class="chart">"#
        )?;
        for (index, &Row { rating, error, .. }) in self.standings.ranked() {
            let [from, at, to] = [rating - error, rating, rating + error].map(percent);
            write!(out, r#"<tr><th class="name">{}<td>"#, self.name(index))?;
            write!(out, r#"<svg role="img" aria-label="{rating} ± {error}">"#)?;
            write!(out, r#"<line x1="{from}%" x2="{to}%" y1="50%" y2="50%"/>"#)?;
            writeln!(out, r#"<circle cx="{at}%" cy="50%" r="6"/></svg><td>{rating}"#)?;
        }
        writeln!(out, "</table>")
    }

    fn who_beat_whom(&self, out: &mut Formatter) -> fmt::Result {
        let ranked = self.standings.ranked();
        writeln!(out, "<h2>Who beat whom</h2><p>The wins of each row against each column.</p>")?;
        write!(out, "<section><table><thead><tr><th>#<th>")?;
        for rank in 1..=ranked.len() {
            write!(out, "<th>{rank}")?;
        }
        for (rank, &(index, row)) in (1..).zip(&ranked) {
            let body = if rank == 1 { "<tbody>" } else { "" };
            write!(out, r#"{body}<tr><td>{rank}<th class="name">{}"#, self.name(index))?;
            for &(other, theirs) in &ranked {
                let wins = row.beat[other];
                if other == index {
                    write!(out, "<td>")?;
                } else if wins > theirs.beat[index] {
                    write!(out, r#"<td class="ahead"><b>{wins}</b>"#)?;
                } else {
                    write!(out, "<td>{wins}")?;
                }
            }
        }
        writeln!(out, "</table></section>")
    }

    fn links(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "<h2>The games</h2>")?;
        if self.has_no_site {
            writeln!(
                out,
                "<p>These links play while <code>blocksnake serve</code> runs on this machine."
            )?;
            writeln!(out, "A link that is pasted into the game plays anywhere.</p>")?;
        }
        let mut by_pair = BTreeMap::<_, Vec<_>>::new();
        for game in self.games {
            let [one, other] = [0, 1].map(|seat| game.results[seat].entrant);
            by_pair.entry((one.min(other), one.max(other))).or_default().push(game);
        }
        for ((one, other), games) in by_pair {
            let bots = &self.standings.bots;
            let score = format!("{} : {}", bots[one].beat[other], bots[other].beat[one]);
            let draws = games.len() - (bots[one].beat[other] + bots[other].beat[one]) as usize;
            let draws = if draws > 0 { format!(", and {draws} drawn") } else { String::new() };
            writeln!(
                out,
                "<details><summary>{} {score} {}{draws}</summary><ul>",
                self.name(one),
                self.name(other)
            )?;
            for game in games {
                self.link(game, out)?;
            }
            writeln!(out, "</ul></details>")?;
        }
        Ok(())
    }

    fn link(&self, game: &PlayedGame, out: &mut Formatter) -> fmt::Result {
        let address = encode_double_quoted_attribute(game.link.as_deref().unwrap_or_default());
        write!(out, r#"<li><a href="{address}">Game {}</a>: "#, game.results[0].game)?;
        match game.results.iter().find(|result| result.is_a_win()) {
            Some(winner) => write!(out, "{} won", self.name(winner.entrant))?,
            None => write!(out, "a draw")?,
        }
        for result in &game.results {
            if let Some(fault) = &result.fault {
                write!(
                    out,
                    ". {} forfeited: {}",
                    self.name(result.entrant),
                    encode_text(&fault.detail)
                )?;
            }
        }
        writeln!(out)
    }
}
