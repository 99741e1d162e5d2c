//! What a player should be told of a room, apart from the round.

use crate::net::protocol::{Lobby, Player};

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// The room is not the one that the player was in, though it has the same code.
    Afresh,
    /// The player lost their place, and has a new one.
    Late,
    /// The pit was full, so the player is on their way to the next.
    NextPit,
    Joined,
    /// Somebody who had a seat has gone for good.
    Left(Player),
    NewLeader(Player),
    NewRules,
}

/// What has changed from `old` to `new`, for the player with this id.
pub(super) fn between(old: &Lobby, new: &Lobby, id: u32) -> Vec<News> {
    let mut news = Vec::new();
    if old.player(id).is_none() {
        return news;
    }
    if new.players.iter().any(|player| old.player(player.id).is_none()) {
        news.push(News::Joined);
    }
    for player in old.players.iter().take(old.seat_count()) {
        if new.player(player.id).is_none() {
            news.push(News::Left(player.clone()));
        }
    }
    if new.leader != old.leader {
        news.extend(new.player(new.leader).cloned().map(News::NewLeader));
    }
    if new.rules != old.rules && new.leader != id {
        news.push(News::NewRules);
    }
    news
}
