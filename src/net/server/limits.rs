//! How much one client, one address and one server may have. `docs/hosting.md` gives the reasons.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::net::protocol::SEAT_KEPT;

/// Idle addresses are forgotten only once the table has this many entries.
const FEWEST_SWEPT: usize = 1024;

#[derive(Clone, Debug)]
pub struct Limits {
    pub rooms: usize,
    /// The most people in one room, including those who watch.
    pub people: usize,
    pub sockets_per_address: usize,
    pub players_per_address: usize,
    /// How often one address may join a room.
    pub joins: Rate,
    /// How often one client may send a message.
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

/// A token bucket: `burst` tokens at once, and then one more whenever the time `each` has passed.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub each: Duration,
}

impl Rate {
    /// Takes `cost` tokens, if the bucket has them. `refilled_at` is the bucket's whole state: the
    /// time at which it will be full again.
    pub fn allows(self, cost: u32, refilled_at: &mut Instant) -> bool {
        let now = Instant::now();
        let refilled_after_this = now.max(*refilled_at) + self.each * cost;
        let is_allowed = refilled_after_this <= now + self.each * self.burst;
        if is_allowed {
            *refilled_at = refilled_after_this;
        }
        is_allowed
    }
}

#[derive(Clone, Copy)]
pub enum Use {
    Socket,
    Player,
}

/// Counts one socket or player against its address, until it is dropped.
pub type Permit = Arc<()>;

/// What one address is using. Its permits are clones of `sockets` and `players`.
struct Usage {
    sockets: Permit,
    players: Permit,
    joins_refilled_at: Instant,
}

impl Usage {
    fn is_idle(&self, now: Instant) -> bool {
        self.joins_refilled_at <= now
            && permits_held(&self.sockets) == 0
            && permits_held(&self.players) == 0
    }
}

fn permits_held(original: &Permit) -> usize {
    Arc::strong_count(original) - 1
}

#[derive(Default)]
pub struct Addresses(Mutex<HashMap<IpAddr, Usage>>);

impl Addresses {
    /// A new permit, unless the address already holds `most` of this kind.
    pub fn admit(&self, address: IpAddr, kind: Use, most: usize) -> Option<Permit> {
        self.with_usage(address, |usage| {
            let original = match kind {
                Use::Socket => &usage.sockets,
                Use::Player => &usage.players,
            };
            (permits_held(original) < most).then(|| original.clone())
        })
    }

    pub fn may_join(&self, address: IpAddr, rate: Rate) -> bool {
        self.with_usage(address, |usage| rate.allows(1, &mut usage.joins_refilled_at))
    }

    fn with_usage<T>(&self, address: IpAddr, act: impl FnOnce(&mut Usage) -> T) -> T {
        let mut table = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        // Sweeping only when the map is about to grow makes the cost constant for each address.
        if table.len() >= FEWEST_SWEPT && table.len() == table.capacity() {
            table.retain(|_, usage| !usage.is_idle(now));
        }
        // One household has a whole /64.
        let network = match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let usage = table.entry(network).or_insert_with(|| Usage {
            sockets: Permit::default(),
            players: Permit::default(),
            joins_refilled_at: now,
        });
        act(usage)
    }
}
