//! `blocksnake serve`.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;

use clap::Args;

use super::Failure;
use crate::net::server::{Config, Server, find_the_site};

#[derive(Args)]
pub(super) struct ServeArgs {
    /// The port, or 0 for any that is free
    #[arg(long, value_name = "N", default_value = "8080")]
    port: u16,
    /// The address to listen on. 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    listen: IpAddr,
    /// The web build's folder [default: the one that came with the game, if any]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Take each player's address from X-Real-IP, which your own proxy must set
    #[arg(long)]
    behind_proxy: bool,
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
    let address = SocketAddr::new(args.listen, args.port);
    let site = args.site.or_else(find_the_site);
    let what = if site.is_some() { "the game and its rooms" } else { "rooms, but no web build" };
    let config = Config { site, is_behind_a_proxy: args.behind_proxy, ..Config::default() };
    let server = Server::start(address, config)
        .map_err(|error| Failure::Failed(format!("cannot listen on {address}: {error}")))?;
    // The server carries on even if its output is closed.
    _ = writeln!(io::stdout(), "Serving {what} at http://{}/", server.address);
    _ = stopped.recv();
    Ok(ExitCode::SUCCESS)
}
