//! What a host is told: figures for Prometheus, and warnings. Neither has a name, a code or an address.

use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use prometheus_client::encoding::text;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Registry, Unit};

use crate::net::protocol::Reason;

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
/// In seconds.
const LATENESS_BUCKETS: [f64; 10] = [0.001, 0.002, 0.003, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1.0];

/// The reasons that turn a client away. The others end a stay in the ordinary course of play.
const REFUSALS: [Reason; 8] = [
    Reason::Version,
    Reason::Nonsense,
    Reason::TooFast,
    Reason::TooMany,
    Reason::RoomFull,
    Reason::ServerFull,
    Reason::NoSuchRoom,
    Reason::Locked,
];

pub struct Metrics {
    pub lateness: Histogram,
    rooms: Gauge,
    players: Gauge,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
    registry: Registry,
    warnings: DefaultKeyedRateLimiter<&'static str>,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut metrics = Self {
            lateness: Histogram::new(LATENESS_BUCKETS),
            rooms: Gauge::default(),
            players: Gauge::default(),
            refusals: Family::default(),
            registry: Registry::with_prefix("blocksnake"),
            warnings: RateLimiter::keyed(Quota::per_minute(NonZeroU32::MIN)),
        };
        let Self { lateness, rooms, players, refusals, registry, .. } = &mut metrics;
        registry.register("rooms", "Rooms that are open", rooms.clone());
        registry.register("players", "Players that are connected", players.clone());
        registry.register("refusals", "Connections that were refused", refusals.clone());
        let help = "How long after its time each step was made";
        registry.register_with_unit("step_lateness", help, Unit::Seconds, lateness.clone());
        // A counter that appears only with its first refusal would show no rise.
        for reason in REFUSALS {
            refusals.get_or_create(&[("reason", reason.word())]).inc_by(0);
        }
        metrics
    }
}

impl Metrics {
    /// Counts and logs `reason`, if it is a refusal.
    pub fn note_a_closing(&self, reason: Reason) {
        if !REFUSALS.contains(&reason) {
            return;
        }
        let reason = reason.word();
        let total = self.refusals.get_or_create(&[("reason", reason)]).inc() + 1;
        if self.may_warn_of(reason) {
            tracing::warn!(reason, total, "refused a connection");
        }
    }

    /// True at most once a minute for each subject, so that no client can fill the log.
    pub fn may_warn_of(&self, subject: &'static str) -> bool {
        self.warnings.check_key(&subject).is_ok()
    }

    pub fn encode(&self, rooms: usize, players: usize) -> String {
        self.rooms.set(rooms as i64);
        self.players.set(players as i64);
        let mut page = String::new();
        // Writing to a string cannot fail.
        _ = text::encode(&mut page, &self.registry);
        page
    }
}
