//! How a server is set up, and the little that its tasks share.

use std::collections::HashMap;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ipnet::IpNet;
use tokio::sync::{Semaphore, watch};

use super::limits::{Addresses, Limits, Permit};
use super::metrics::Metrics;
use super::open_room::OpenRoom;
use crate::base;
use crate::data::invitation::RoomCode;
use crate::net::protocol::Reason;
use crate::net::room::Room;

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub site: Option<PathBuf>,
    /// The peers whose `X-Real-IP` is believed.
    pub proxies: Vec<IpNet>,
    /// The one room that may be opened, on a server that is not for everybody.
    pub only_room: Option<RoomCode>,
    /// The number of worker threads. `None` means one for each core.
    pub threads: Option<usize>,
    pub limits: Limits,
}

impl Config {
    pub(super) fn is_a_proxy(&self, peer: IpAddr) -> bool {
        self.proxies.iter().any(|proxy| proxy.contains(&peer.to_canonical()))
    }
}

type Rooms = HashMap<RoomCode, Arc<OpenRoom>>;

pub struct Shared {
    pub config: Config,
    pub addresses: Addresses,
    /// Has a permit for each player that may still connect.
    pub places: Semaphore,
    pub metrics: Arc<Metrics>,
    pub is_stopping: watch::Sender<bool>,
    rooms: Arc<Mutex<Rooms>>,
}

/// A room's entry among the rooms. It is removed when this is dropped, even by a panic.
struct Listing {
    rooms: Arc<Mutex<Rooms>>,
    code: RoomCode,
    /// Counts the room against the address that opened it.
    _permit: Permit,
}

impl Drop for Listing {
    fn drop(&mut self) {
        let mut rooms = lock(&self.rooms);
        rooms.remove(&self.code);
        tracing::info!(rooms = rooms.len(), "a room closed");
    }
}

fn lock(rooms: &Mutex<Rooms>) -> MutexGuard<'_, Rooms> {
    rooms.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    pub fn new(config: Config) -> Self {
        Self {
            addresses: Addresses::new(&config.limits),
            places: Semaphore::new(config.limits.players),
            metrics: Arc::default(),
            is_stopping: watch::Sender::new(false),
            rooms: Arc::default(),
            config,
        }
    }

    pub fn rooms(&self) -> usize {
        lock(&self.rooms).len()
    }

    pub fn players(&self) -> usize {
        self.config.limits.players - self.places.available_permits()
    }

    /// The fullest of this server's pits that has room, or else the first code that it does not hold.
    /// Behind a proxy that code may lead to another server, which is as good.
    pub async fn choose_a_pit(&self) -> Result<RoomCode, Reason> {
        let mut pits = Rooms::new();
        for (code, room) in lock(&self.rooms).iter().filter(|(code, _)| code.is_a_pit()) {
            pits.insert(code.clone(), room.clone());
        }
        let mut open = Vec::new();
        for (code, pit) in &pits {
            open.push((pit.free_places().await, code.clone()));
        }
        let fullest = open.into_iter().filter(|&(free, _)| free > 0).min().map(|(_, code)| code);
        let unused = || RoomCode::pits().find(|code| !pits.contains_key(code));
        fullest.or_else(unused).ok_or(Reason::ServerFull)
    }

    pub fn find_or_open_a_room(
        &self,
        code: &RoomCode,
        must_exist: bool,
        address: IpAddr,
    ) -> Result<Arc<OpenRoom>, Reason> {
        let mut rooms = lock(&self.rooms);
        if let Some(room) = rooms.get(code) {
            return Ok(room.clone());
        }
        if must_exist || self.config.only_room.as_ref().is_some_and(|only| only != code) {
            return Err(Reason::NoSuchRoom);
        }
        let limits = &self.config.limits;
        let pits = || rooms.keys().filter(|code| code.is_a_pit()).count();
        if rooms.len() >= limits.rooms || (code.is_a_pit() && pits() >= limits.pits) {
            return Err(Reason::ServerFull);
        }
        let permit = self.addresses.rooms.take(address).ok_or(Reason::TooMany)?;
        let open = if code.is_a_pit() { Room::pit } else { Room::new };
        let room = open(limits.room, base::fresh_number());
        let room = Arc::new(OpenRoom::new(room, self.metrics.clone()));
        rooms.insert(code.clone(), room.clone());
        tracing::info!(rooms = rooms.len(), "a room opened");
        drop(rooms);

        let listing = Listing { rooms: self.rooms.clone(), code: code.clone(), _permit: permit };
        let running = room.clone();
        tokio::spawn(async move { running.keep_time(|| drop(listing)).await });
        Ok(room)
    }
}
