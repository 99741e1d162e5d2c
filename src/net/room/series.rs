//! The match in a room: its rules, the wins so far, and when the next round begins.

use std::time::Duration;

use super::members::Members;
use crate::net::protocol::{Player, Rules};

/// The countdown that a press on Start begins, and the look at the standings between two rounds.
const WAIT_FOR_A_ROUND: Duration = Duration::from_secs(5);
/// After a change to the rules nothing begins for this long, so that everyone has seen it.
const TIME_TO_SEE_A_CHANGE: Duration = Duration::from_secs(3);

/// The standings are seen for this long, even if everyone is ready sooner.
const TIME_TO_SEE_THE_STANDINGS: Duration = Duration::from_millis(1500);

/// What will begin the next round, besides everyone being ready.
#[derive(Clone, Copy, Default, PartialEq)]
enum Cue {
    #[default]
    Nothing,
    /// Somebody pressed Start, and it begins at this time.
    Countdown(Duration),
    /// The match is under way. The time is `None` while nobody with a seat is here.
    NextRound(Option<Duration>),
}

#[derive(Default)]
pub struct Series {
    pub rules: Rules,
    pub bots_wins: Vec<u8>,
    pub is_over: bool,
    cue: Cue,
    not_before: Duration,
}

impl Series {
    pub fn starts_at(&self) -> Option<Duration> {
        match self.cue {
            Cue::Countdown(time) => Some(time),
            Cue::NextRound(time) => time,
            Cue::Nothing => None,
        }
    }

    /// The next time at which a round might begin with nothing else happening.
    pub fn next_wake(&self, now: Duration) -> Option<Duration> {
        self.starts_at().into_iter().chain([self.not_before]).filter(|&time| time > now).min()
    }

    fn seat_count(&self) -> usize {
        self.rules.options.most_snakes().into()
    }

    /// The people who have a seat and are here.
    fn present_players<'a>(
        &self,
        members: &'a Members,
    ) -> impl Iterator<Item = &'a Player> + use<'a> {
        let seated = members.list.iter().take(self.seat_count());
        seated.map(|member| &member.player).filter(|player| !player.is_away)
    }

    fn has_two_snakes(&self, members: &Members) -> bool {
        members.list.len() + self.rules.bots.len() >= 2
    }

    pub fn change_the_rules(&mut self, rules: Rules, members: &mut Members, now: Duration) {
        if rules == self.rules {
            return;
        }
        if rules.bots != self.rules.bots {
            self.bots_wins.clear();
        }
        self.rules = rules;
        self.cue = Cue::Nothing;
        members.clear_readiness();
        if members.list.len() > 1 {
            self.not_before = now + TIME_TO_SEE_A_CHANGE;
        }
    }

    pub fn start_the_countdown(&mut self, now: Duration) {
        if self.starts_at().is_none() {
            self.cue = Cue::Countdown(now + WAIT_FOR_A_ROUND);
        }
    }

    pub fn stop_the_countdown(&mut self, members: &mut Members) {
        self.cue = Cue::Nothing;
        members.clear_readiness();
    }

    /// Brings the cue up to date between two rounds, and says whether a round should begin now.
    pub fn is_a_round_due(&mut self, members: &mut Members, now: Duration) -> bool {
        if !self.has_two_snakes(members) {
            // The last opponent has left, and a newcomer should not inherit their match.
            self.is_over |= members.list.iter().any(|member| member.player.wins > 0);
            self.cue = Cue::Nothing;
            return false;
        }
        let is_counted_down = matches!(self.cue, Cue::Countdown(time) if time <= now);
        if is_counted_down && self.present_players(members).next().is_none() {
            // Somebody who was watching pressed Start, since everyone with a seat is away.
            members.seat_the_present(self.seat_count());
        }
        let has_players = self.present_players(members).next().is_some();
        self.cue = match self.cue {
            Cue::NextRound(_) if !has_players => Cue::NextRound(None),
            Cue::NextRound(None) => Cue::NextRound(Some(now + WAIT_FOR_A_ROUND)),
            Cue::Countdown(_) if is_counted_down && !has_players => Cue::Nothing,
            cue => cue,
        };
        let are_all_ready = self.present_players(members).all(|player| player.is_ready);
        let is_time_up = self.starts_at().is_some_and(|time| time <= now);
        has_players && now >= self.not_before && (are_all_ready || is_time_up)
    }

    /// Call it as a round begins. If the last match has ended, this round begins a new one.
    pub fn begin_a_round(&mut self, members: &mut Members) {
        self.cue = Cue::Nothing;
        // The leader may have lowered the number of wins that is needed.
        let people = members.list.iter().map(|member| member.player.wins);
        let has_a_champion =
            people.chain(self.bots_wins.clone()).any(|wins| wins >= self.rules.wins);
        if self.is_over || has_a_champion {
            self.is_over = false;
            self.bots_wins.clear();
            for member in &mut members.list {
                member.player.wins = 0;
            }
        }
    }

    /// Counts a round that `seats` have played, and returns the wins that each has now.
    pub fn count_a_round(
        &mut self,
        seats: &[Player],
        winner: Option<usize>,
        members: &mut Members,
        now: Duration,
    ) -> Vec<u8> {
        self.not_before = now + TIME_TO_SEE_THE_STANDINGS;
        let mut wins: Vec<u8> = seats.iter().map(|seat| seat.wins).collect();
        if let Some(seat) = winner {
            wins[seat] += 1;
            if let Some(index) = members.with_id(seats[seat].id) {
                members.list[index].player.wins = wins[seat];
            } else {
                let bot = seats[..seat].iter().filter(|seat| seat.bot.is_some()).count();
                self.bots_wins.resize(self.rules.bots.len(), 0);
                self.bots_wins[bot] = wins[seat];
            }
            self.is_over = wins[seat] >= self.rules.wins;
        }
        members.clear_readiness();
        if self.is_over {
            members.rotate(self.seat_count());
        } else {
            self.cue = Cue::NextRound(None);
        }
        wins
    }
}
