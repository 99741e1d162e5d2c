//! `blocksnake serve`.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::{NonZeroU16, NonZeroU32};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Duration;

use clap::Args;
use ipnet::IpNet;

use super::Failure;
use crate::net::protocol::PIT_SEATS;
use crate::net::room::RoomLimits;
use crate::net::server::{Config, Limits, Server, find_the_site};

pub(super) const USUAL_PORT: u16 = 8080;

#[derive(Args)]
pub(super) struct ServeArgs {
    /// The port, or 0 for any that is free
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT)]
    port: u16,
    /// The address to listen on. 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    listen: IpAddr,
    /// The web build's folder [default: the one that came with the game, if any]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Take each player's address from X-Real-IP, when a proxy on this machine sets it
    #[arg(long)]
    behind_proxy: bool,
    /// Do the same for a proxy elsewhere, such as 10.0.0.2 or 172.20.0.0/24. It can be repeated
    #[arg(long, value_name = "NETWORK", value_parser = parse_network)]
    proxy: Vec<IpNet>,
    /// The threads that run rooms [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
struct LimitArgs {
    /// Rooms on this server
    #[arg(long, value_name = "N", default_value_t = count(Limits::default().rooms))]
    max_rooms: NonZeroU32,
    /// How many of those may be pits
    #[arg(long, value_name = "N", default_value_t = Limits::default().pits)]
    max_pits: usize,
    /// People in one pit
    #[arg(long, value_name = "N", default_value_t = PIT_SEATS)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(PIT_SEATS)))]
    max_people_in_a_pit: u8,
    /// Players that are connected to this server
    #[arg(long, value_name = "N", default_value_t = count(Limits::default().players))]
    max_players: NonZeroU32,
    /// People in one room, with those who watch
    #[arg(long, value_name = "N", default_value_t = count(RoomLimits::default().people))]
    max_people: NonZeroU32,
    /// Players from one address
    #[arg(long, value_name = "N", default_value_t = count(Limits::default().players_per_address))]
    max_players_per_address: NonZeroU32,
    /// Rooms that one address has opened
    #[arg(long, value_name = "N", default_value_t = count(Limits::default().rooms_per_address))]
    max_rooms_per_address: NonZeroU32,
    /// Connections from one address, with its downloads
    #[arg(long, value_name = "N", default_value_t = count(Limits::default().sockets_per_address))]
    max_sockets_per_address: NonZeroU32,
    /// How often one address may join a room
    #[arg(long, value_name = "N", default_value_t = Limits::default().joins_per_minute)]
    joins_per_minute: NonZeroU32,
    /// How often one player may send a message
    #[arg(long, value_name = "N", default_value_t = Limits::default().messages_per_second)]
    messages_per_second: NonZeroU32,
    /// How long a player may be silent before a bot steers
    #[arg(long, value_name = "SECONDS", default_value_t = seconds(RoomLimits::default().silence))]
    away_after: NonZeroU32,
    /// How long the place of a player who is away is kept
    #[arg(long, value_name = "SECONDS", default_value_t = seconds(RoomLimits::default().seat_kept))]
    seat_kept: NonZeroU32,
    /// How long a room stays open with nothing pressed
    #[arg(long, value_name = "SECONDS", default_value_t = seconds(RoomLimits::default().idle))]
    idle_after: NonZeroU32,
    /// How long a connection may read nothing of what it is sent
    #[arg(long, value_name = "SECONDS", default_value_t = seconds(Limits::default().stalled))]
    stalled_after: NonZeroU32,
}

fn count(number: usize) -> NonZeroU32 {
    NonZeroU32::new(number as u32).unwrap_or(NonZeroU32::MIN)
}

fn seconds(time: Duration) -> NonZeroU32 {
    count(time.as_secs() as usize)
}

fn parse_network(text: &str) -> Result<IpNet, &'static str> {
    let single = text.parse::<IpAddr>().map(IpNet::from);
    single
        .or_else(|_| text.parse())
        .map_err(|_| "expected an address, or a network such as 10.0.0.0/24")
}

impl From<LimitArgs> for Limits {
    fn from(args: LimitArgs) -> Self {
        let time = |seconds: NonZeroU32| Duration::from_secs(seconds.get().into());
        Self {
            rooms: args.max_rooms.get() as usize,
            pits: args.max_pits,
            players: args.max_players.get() as usize,
            sockets_per_address: args.max_sockets_per_address.get() as usize,
            players_per_address: args.max_players_per_address.get() as usize,
            rooms_per_address: args.max_rooms_per_address.get() as usize,
            joins_per_minute: args.joins_per_minute,
            messages_per_second: args.messages_per_second,
            stalled: time(args.stalled_after),
            room: RoomLimits {
                people: args.max_people.get() as usize,
                silence: time(args.away_after),
                seat_kept: time(args.seat_kept),
                idle: time(args.idle_after),
                people_in_a_pit: args.max_people_in_a_pit.into(),
                ..RoomLimits::default()
            },
        }
    }
}

pub(super) fn run(args: ServeArgs) -> Result<ExitCode, Failure> {
    if let Some(site) = &args.site
        && !site.is_dir()
    {
        return Err(Failure::BadInput(format!("{} is not a folder", site.display())));
    }
    let (stop, stopped) = mpsc::channel();
    crate::base::on_a_signal(move || _ = stop.send(()))
        .map_err(|error| Failure::Failed(error.to_string()))?;
    // The server carries on even if its log or its output is closed.
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_ansi(false)
        .with_target(false)
        .log_internal_errors(false)
        .init();

    let mut proxies = args.proxy;
    if args.behind_proxy {
        proxies.push(IpNet::new_assert(Ipv4Addr::LOCALHOST.into(), 8));
        proxies.push(IpAddr::from(Ipv6Addr::LOCALHOST).into());
    }
    let mut limits = Limits::from(args.limits);
    limits.players = make_room_for(limits.players);
    let Limits { rooms, players, .. } = limits;
    let site = args.site.or_else(find_the_site);
    let what = if site.is_some() { "the game and its rooms" } else { "rooms, but no web build" };
    let threads = args.threads.map(|threads| threads.get().into());
    let address = SocketAddr::new(args.listen, args.port);
    let server = Server::start(address, Config { site, proxies, threads, limits, only_room: None })
        .map_err(|error| Failure::Failed(format!("cannot listen on {address}: {error}")))?;
    tracing::info!(max_rooms = rooms, max_players = players, "started");
    _ = writeln!(io::stdout(), "Serving {what} at http://{}/", server.address);
    _ = stopped.recv();
    tracing::info!("stopping");
    Ok(ExitCode::SUCCESS)
}

/// Raises the limit on open files, and returns how many of these `players` it allows. An eighth of
/// the files is kept for downloads, and for telling players that the server is full.
#[cfg(unix)]
fn make_room_for(players: usize) -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let Rlimit { current: Some(current), maximum } = getrlimit(Resource::Nofile) else {
        return players;
    };
    let wanted = (2 * players as u64 + 1024).min(maximum.unwrap_or(u64::MAX)).max(current);
    let is_raised = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum }).is_ok();
    let files = if is_raised { wanted } else { current };
    let allowed = files.saturating_sub((files / 8).max(32)) as usize;
    if allowed < players {
        tracing::warn!(files, players = allowed, "the limit on open files limits the players");
    }
    allowed.min(players)
}

#[cfg(not(unix))]
fn make_room_for(players: usize) -> usize {
    players
}
