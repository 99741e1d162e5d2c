//! How much one client, one address and one server may have. `docs/hosting.md` gives the reasons.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::net::room::RoomLimits;

/// How many messages a client may send at once, at any rate. A hello with a large maze counts as 33.
const BURST_OF_MESSAGES: NonZeroU32 = NonZeroU32::new(100).unwrap();

#[derive(Clone, Debug)]
pub struct Limits {
    pub rooms: usize,
    /// How many of the rooms may be pits.
    pub pits: usize,
    /// The most players that are connected, in all the rooms.
    pub players: usize,
    pub sockets_per_address: usize,
    pub players_per_address: usize,
    /// The most rooms that one address has opened. A room outlasts its sockets by minutes.
    pub rooms_per_address: usize,
    /// How often one address may join a room. A minute's worth may come at once.
    pub joins_per_minute: NonZeroU32,
    /// How often one client may send a message.
    pub messages_per_second: NonZeroU32,
    /// A client that reads nothing of what it is sent for this long is dropped.
    pub stalled: Duration,
    pub room: RoomLimits,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rooms: 1000,
            pits: 16,
            players: 10_000,
            sockets_per_address: 512,
            players_per_address: 128,
            rooms_per_address: 64,
            joins_per_minute: const { NonZeroU32::new(240).unwrap() },
            messages_per_second: const { NonZeroU32::new(50).unwrap() },
            stalled: Duration::from_secs(20),
            room: RoomLimits::default(),
        }
    }
}

impl Limits {
    pub(super) fn message_limiter(&self) -> DefaultDirectRateLimiter {
        let burst = self.messages_per_second.max(BURST_OF_MESSAGES);
        RateLimiter::direct(Quota::per_second(self.messages_per_second).allow_burst(burst))
    }
}

/// Counts one socket, player or room against its address, until it is dropped.
pub type Permit = Arc<()>;

/// Limits how many of something each address has at once. Its permits are clones of one `Arc`.
pub struct Allowance {
    most: usize,
    originals: Mutex<HashMap<IpAddr, Permit>>,
}

impl Allowance {
    fn new(most: usize) -> Self {
        Self { most, originals: Mutex::default() }
    }

    fn originals(&self) -> MutexGuard<'_, HashMap<IpAddr, Permit>> {
        self.originals.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A new permit, unless the address already has all that it may.
    pub fn take(&self, address: IpAddr) -> Option<Permit> {
        let mut originals = self.originals();
        let original = originals.entry(household(address)).or_default();
        (permits_held(original) < self.most).then(|| original.clone())
    }
}

fn permits_held(original: &Permit) -> usize {
    Arc::strong_count(original) - 1
}

/// What each address is using.
pub struct Addresses {
    pub sockets: Allowance,
    pub players: Allowance,
    pub rooms: Allowance,
    joins: DefaultKeyedRateLimiter<IpAddr>,
}

impl Addresses {
    pub fn new(limits: &Limits) -> Self {
        Self {
            sockets: Allowance::new(limits.sockets_per_address),
            players: Allowance::new(limits.players_per_address),
            rooms: Allowance::new(limits.rooms_per_address),
            joins: RateLimiter::keyed(Quota::per_minute(limits.joins_per_minute)),
        }
    }

    pub fn may_join(&self, address: IpAddr) -> bool {
        self.joins.check_key(&household(address)).is_ok()
    }

    pub fn forget_the_idle(&self) {
        self.joins.retain_recent();
        for allowance in [&self.sockets, &self.players, &self.rooms] {
            allowance.originals().retain(|_, original| permits_held(original) > 0);
        }
    }
}

/// One household has one IPv4 address, or a whole /64.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
