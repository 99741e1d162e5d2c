//! `blocksnake tournament`: every pair of any number of bots. `docs/bots.md` describes it.

mod page;
mod ratings;
mod standings;

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use page::Page;
use standings::{PlayedGame, Standings};

use super::arena::contest::{Contest, ContestArgs, Entrant, Fixture};
use super::autopilot::MOST_GAMES;
use super::game::GameArgs;
use super::{Failure, files, serve};
use crate::base::complain;
use crate::base::words::number;
use crate::data::links::Link;
use crate::data::storage::folder;
use crate::rules::Options;

const PAGE: &str = "index.html";

#[derive(Args)]
pub(super) struct TournamentArgs {
    /// A name, and a command that speaks sim's protocol or easy, medium, hard or expert. Give two or more
    #[arg(long, value_name = "NAME=COMMAND", required = true, value_parser = read_entrant)]
    bot: Vec<Entrant>,
    /// How many games each pair plays. An odd number is rounded up, since each seed is played from both seats
    #[arg(long, value_name = "N", default_value = "20", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number(text, 1..=MOST_GAMES))]
    games: u32,
    /// Write index.html into this folder, which must not have one: the table, a chart, and a link to each game
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The copy of the game that those links open [default: the one that `link` uses]
    #[arg(long, value_name = "ADDRESS", requires = "out", value_parser = read_site)]
    site: Option<String>,
    #[command(flatten)]
    contest: ContestArgs,
    #[command(flatten)]
    game: GameArgs,
}

/// With no `=`, the command is also the name.
fn read_entrant(text: &str) -> Result<Entrant, &'static str> {
    let (name, command) = text.split_once('=').unwrap_or((text, text));
    if name.trim().is_empty() || command.trim().is_empty() {
        return Err("allowed: NAME=COMMAND");
    }
    Ok(Entrant { name: name.trim().into(), command: command.trim().into() })
}

fn read_site(text: &str) -> Result<String, &'static str> {
    if text.starts_with("http://") || text.starts_with("https://") {
        Ok(text.into())
    } else {
        Err("allowed: an address that begins with http:// or https://")
    }
}

pub(super) fn run(args: &TournamentArgs) -> Result<ExitCode, Failure> {
    let entrants = &args.bot;
    let games = count_the_games(entrants, args.games)?;
    let options = Options { snakes: 2, ..args.game.options(0)? };
    let mut contest = Contest::new(&args.contest, entrants, &options)?;
    // Many bots' standard error, interleaved and unlabelled, would be unreadable.
    contest.keeps_errors = true;
    let unwritable = |error| format!("cannot write the page: {error}");
    if let Some(directory) = &args.out {
        prepare_for_the_page(directory).map_err(|error| Failure::BadInput(unwritable(error)))?;
    }
    let chosen_site = args.site.clone().or_else(files::site_for_links);
    let local_site = format!("http://localhost:{}/", serve::USUAL_PORT);
    let site = chosen_site.as_deref().unwrap_or(&local_site);

    // Every pair plays a seed before any plays the next, so after an early stop they have played about as often.
    let pairs: Vec<_> =
        (0..entrants.len()).flat_map(|one| (0..one).map(move |other| [other, one])).collect();
    let fixture = |index: u32| {
        let meeting = index as usize / 2;
        let mut seats = pairs[meeting % pairs.len()].to_vec();
        seats.rotate_left(index as usize % 2);
        Fixture { seats, seed: options.seed.wrapping_add((meeting / pairs.len()) as u64) }
    };
    complain(&format!("0 of {games} games, among {} bots", entrants.len()));
    let played = contest.play_all(games, fixture, |results, replay| PlayedGame {
        results,
        link: args.out.is_some().then(|| Link::to_replay(replay).at(Some(site))),
    })?;

    let standings = Standings::new(entrants, &played, options.seed, games);
    // Neither the table nor the page is lost because the other cannot be written.
    let printed = standings.print(args.contest.json);
    if let Some(directory) = args.out.as_ref().filter(|_| !played.is_empty()) {
        let page =
            Page { standings: &standings, games: &played, has_no_site: chosen_site.is_none() };
        let path = directory.join(PAGE);
        folder::create(&path, page.to_string().as_bytes())
            .map_err(|error| Failure::Failed(unwritable(error)))?;
        complain(&format!("wrote {}", path.display()));
    }
    printed?;
    contest.finish()
}

fn count_the_games(entrants: &[Entrant], per_pair: u32) -> Result<u32, Failure> {
    let mut names = HashSet::new();
    if let Some(twin) = entrants.iter().find(|entrant| !names.insert(&entrant.name)) {
        return Err(Failure::BadInput(format!(
            "two bots are called {:?}. Give each as NAME=COMMAND",
            twin.name
        )));
    }
    let count = entrants.len() as u64;
    if count < 2 {
        return Err(Failure::BadInput("give --bot at least twice".into()));
    }
    let games = count * (count - 1) / 2 * u64::from(per_pair.next_multiple_of(2));
    if games > MOST_GAMES.into() {
        return Err(Failure::BadInput(format!(
            "that is {games} games in all, and a million are allowed"
        )));
    }
    Ok(games as u32)
}

fn prepare_for_the_page(directory: &Path) -> io::Result<()> {
    std::fs::create_dir_all(directory)?;
    let path = directory.join(PAGE);
    if path.exists() {
        return Err(io::Error::other(format!(
            "{} is there already. Name a new folder",
            path.display()
        )));
    }
    folder::check_writable(&path)
}
