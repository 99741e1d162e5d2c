//! How a server is set up, and the little that its tasks share.

use std::collections::HashMap;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Utf8Bytes;
use ipnet::IpNet;
use tokio::sync::{Semaphore, mpsc, watch};

use super::limits::{Addresses, Limits};
use super::metrics::Metrics;
use crate::data::invitation::RoomCode;
use crate::net::room::{ConnectionId, Event};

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

/// What a connection's task reads, and sends on to its client.
pub type Outbox = mpsc::Sender<Utf8Bytes>;

/// An event for a room. The event of a new connection comes with that connection's outbox.
pub struct Delivery {
    pub event: Event,
    pub outbox: Option<(ConnectionId, Outbox)>,
}

pub struct Shared {
    pub config: Config,
    pub addresses: Addresses,
    /// Has a permit for each player that may still connect.
    pub places: Semaphore,
    pub metrics: Metrics,
    pub is_stopping: watch::Sender<bool>,
    rooms: Mutex<HashMap<RoomCode, mpsc::Sender<Delivery>>>,
}

impl Shared {
    pub fn new(config: Config) -> Self {
        Self {
            addresses: Addresses::new(&config.limits),
            places: Semaphore::new(config.limits.players),
            metrics: Metrics::default(),
            is_stopping: watch::Sender::new(false),
            rooms: Mutex::default(),
            config,
        }
    }

    pub fn rooms(&self) -> MutexGuard<'_, HashMap<RoomCode, mpsc::Sender<Delivery>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn players(&self) -> usize {
        self.config.limits.players - self.places.available_permits()
    }
}
