//! What the Pit is like for two models of a player. Each is a bot with a person's flaws.

use blocksnake::internals::{Driver, Dweller, Flaws, Temper};
use blocksnake::rules::pit::{Life, ranking};
use blocksnake::rules::{Options, Simulation, Snake};

use crate::median;

const STEP_SECONDS: f64 = 0.07;
const SITTINGS: u64 = 15;
/// Twenty minutes.
const STEPS_IN_A_SITTING: u64 = 17_142;
/// Half the width and half the height of a laptop's view, in cells.
const VIEW: [i32; 2] = [24, 13];

#[derive(Default)]
struct Figures {
    own_lives: Vec<f64>,
    bots_lives: Vec<f64>,
    first_cut_off: Vec<f64>,
    first_crown: Vec<f64>,
    leaders_length: Vec<f64>,
    heads_in_view: Vec<f64>,
    deaths_in_view: usize,
    cut_off: u32,
}

pub fn all() {
    let models = [
        (
            "A newcomer, who only eats",
            Temper::Grazer,
            Flaws { slow_to_react: 70, careless: 15, appetite: 7 },
        ),
        (
            "A good player, who goes for remains",
            Temper::Scavenger,
            Flaws { slow_to_react: 12, careless: 1, appetite: 7 },
        ),
    ];
    for (name, temper, flaws) in models {
        let mut figures = Figures::default();
        for seed in 0..SITTINGS {
            sit(Dweller::with(0, temper, flaws, seed), seed, &mut figures);
        }
        let minutes = (SITTINGS * STEPS_IN_A_SITTING) as f64 * STEP_SECONDS / 60.0;
        println!("{name}. Medians over {SITTINGS} sittings of 20 minutes:");
        println!(
            "  a life: {:.0} s, and a bot's: {:.0} s",
            median(figures.own_lives),
            median(figures.bots_lives)
        );
        println!("  the first snake cut off: {:.0} s", median(figures.first_cut_off));
        println!("  the crown: {:.0} s", median(figures.first_crown));
        println!("  the leader's length: {:.0}", median(figures.leaders_length));
        println!("  other heads in view: {:.0}", median(figures.heads_in_view));
        println!(
            "  a minute has {:.1} deaths in view, and {:.1} cut off by the player",
            figures.deaths_in_view as f64 / minutes,
            f64::from(figures.cut_off) / minutes
        );
    }
}

fn sit(player: Dweller, seed: u64, figures: &mut Figures) {
    let options = Options::pit(seed);
    let mut driver = Driver::pit(player.into(), &options, seed);
    let mut game = Simulation::new(options);
    let mut first_cut_off = f64::INFINITY;
    let mut first_crown = f64::INFINITY;
    for step in 1..=STEPS_IN_A_SITTING {
        driver.step(game.world_for_a_step(), None);
        let seats = game.game().snakes.iter().map(|&entity| game.world().entity(entity));
        let seats: Vec<_> = seats.map(|seat| seat.components::<(&Snake, &Life)>()).collect();
        let (own, own_life) = seats[0];
        let is_in_view = |snake: &Snake| {
            own.is_playing()
                && (snake.head().x - own.head().x).abs() <= VIEW[0]
                && (snake.head().y - own.head().y).abs() <= VIEW[1]
        };
        for (snake, life) in seats.iter().filter(|(snake, _)| snake.is_a_wreck()) {
            let lives =
                if snake.id == 0 { &mut figures.own_lives } else { &mut figures.bots_lives };
            lives.push((step - life.born) as f64 * STEP_SECONDS);
            figures.deaths_in_view += usize::from(is_in_view(snake));
            figures.cut_off += u32::from(life.ended_by == Some(0));
        }
        if own_life.cut_off > 0 && own.is_playing() {
            first_cut_off = first_cut_off.min(step as f64 * STEP_SECONDS);
        }
        if own_life.best_rank == 1 {
            first_crown = first_crown.min(step as f64 * STEP_SECONDS);
        }
        if step.is_multiple_of(100) && own.is_playing() {
            let leader = ranking(seats.iter().map(|(snake, _)| *snake))[0];
            figures.leaders_length.push(seats[leader].0.length as f64);
            let others =
                seats[1..].iter().filter(|(snake, _)| snake.is_playing() && is_in_view(snake));
            figures.heads_in_view.push(others.count() as f64);
        }
    }
    figures.first_cut_off.push(first_cut_off);
    figures.first_crown.push(first_crown);
}
