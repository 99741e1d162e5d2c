//! How much one client, one address and one server may have. `docs/hosting.md` gives the reasons.

use crate::net::protocol::SEAT_KEPT;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// More addresses than this are swept of those that have nothing left to remember.
const FEWEST_SWEPT: usize = 1024;

#[derive(Clone, Debug)]
pub struct Limits {
    pub rooms: usize,
    /// In one room, with those who watch.
    pub people: usize,
    pub sockets_per_address: usize,
    pub players_per_address: usize,
    /// From one address.
    pub joins: Rate,
    /// From one client.
    pub messages: Rate,
    /// After this long a silent player is away.
    pub silence: Duration,
    pub seat_kept: Duration,
    /// A room in which nobody has done anything for this long is closed.
    pub idle: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rooms: 1000,
            people: 20,
            sockets_per_address: 256,
            players_per_address: 40,
            joins: Rate { burst: 60, each: Duration::from_secs(2) },
            messages: Rate { burst: 100, each: Duration::from_millis(20) },
            silence: Duration::from_secs(4),
            seat_kept: SEAT_KEPT,
            idle: Duration::from_mins(30),
        }
    }
}

/// So many at once, and then one in each such time.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub each: Duration,
}

impl Rate {
    /// Whether `cost` more are allowed. `rested` is when all before them will have been forgotten.
    pub fn allows(self, cost: u32, rested: &mut Instant) -> bool {
        let now = Instant::now();
        let then = now.max(*rested) + self.each * cost;
        (then <= now + self.each * self.burst).then(|| *rested = then).is_some()
    }
}

#[derive(Clone, Copy)]
pub enum Use {
    Socket,
    Player,
}

/// Held for as long as the thing is in use.
pub type Permit = Arc<()>;

struct Address {
    /// For each [`Use`]. Every other holder is a permit.
    permits: [Permit; 2],
    rested: Instant,
}

#[derive(Default)]
pub struct Addresses(Mutex<HashMap<IpAddr, Address>>);

impl Addresses {
    pub fn admit(&self, address: IpAddr, kind: Use, most: usize) -> Option<Permit> {
        self.with(address, |it| {
            Some(it.permits[kind as usize].clone())
                .filter(|permit| Arc::strong_count(permit) - 1 <= most)
        })
    }

    pub fn may_join(&self, address: IpAddr, rate: Rate) -> bool {
        self.with(address, |it| rate.allows(1, &mut it.rested))
    }

    fn with<T>(&self, address: IpAddr, act: impl FnOnce(&mut Address) -> T) -> T {
        let (mut all, now) =
            (self.0.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        // Just before the map would grow, which makes the cost constant for each address.
        if all.len() >= FEWEST_SWEPT && all.len() == all.capacity() {
            all.retain(|_, it| {
                it.rested > now || it.permits.iter().any(|permit| Arc::strong_count(permit) > 1)
            });
        }
        // One household has a whole /64.
        let network = match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        act(all
            .entry(network)
            .or_insert_with(|| Address { permits: Default::default(), rested: now }))
    }
}
