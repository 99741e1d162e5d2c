//! `blocksnake arena`: two to four bots on one board. `docs/bots.md` describes it.

pub(super) mod contest;
pub(super) mod report;

use std::process::ExitCode;

use clap::Args;
use contest::{Contest, ContestArgs, Entrant, Fixture};
use report::Report;

use super::Failure;
use super::autopilot::MOST_GAMES;
use super::game::GameArgs;
use crate::base::words::number;
use crate::rules::Options;

#[derive(Args)]
pub(super) struct ArenaArgs {
    /// A command that speaks sim's protocol, or easy, medium, hard or expert. Give two to four
    #[arg(long, value_name = "COMMAND", required = true)]
    bot: Vec<String>,
    /// How many games, up to a million
    #[arg(long, value_name = "N", default_value = "100", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number(text, 1..=MOST_GAMES))]
    games: u32,
    #[command(flatten)]
    contest: ContestArgs,
    #[command(flatten)]
    game: GameArgs,
}

pub(super) fn run(args: &ArenaArgs) -> Result<ExitCode, Failure> {
    let count = args.bot.len();
    if !(2..=4).contains(&count) {
        return Err(Failure::BadInput(
            "give --bot two to four times. For more, there is tournament".into(),
        ));
    }
    let options = Options { snakes: count as u8, ..args.game.options(0)? };
    let entrants: Vec<_> =
        args.bot.iter().map(|bot| Entrant { name: bot.clone(), command: bot.clone() }).collect();
    // Each seed is played once from every seat.
    let fixture = |index: u32| Fixture {
        seats: (0..count).map(|seat| (seat + index as usize) % count).collect(),
        seed: options.seed.wrapping_add(u64::from(index) / count as u64),
    };
    let contest = Contest::new(&args.contest, &entrants, &options)?;
    let games = contest.play_all(args.games, fixture, |results, _| results)?;
    Report::new(&entrants, options.seed, &games, args.games).print(args.contest.json)?;
    contest.finish()
}
