//! What a server allows its visitors, as flags. The owner is exempt.

use std::num::NonZeroU32;
use std::time::Duration;

use bytesize::ByteSize;
use clap::{Args, Command, FromArgMatches};
use wuziqi_core::room::RoomTimes;
use wuziqi_service::room::RoomRules;
use wuziqi_service::store::{Quota, RoomLimits};
use wuziqi_site::routing::SiteLimits;

/// Long enough for a reload or a change of network.
const EMPTY_ROOM_TIME: Duration = Duration::from_secs(60);

#[derive(Args, Clone, Copy, Debug)]
#[command(next_help_heading = "Limits on visitors")]
pub struct Limits {
    /// The size of a form or a socket message, other than a record
    #[arg(long, value_name = "SIZE", default_value = "4KiB")]
    pub max_message: ByteSize,
    /// Messages a second on one socket; twice as many may come at once
    #[arg(long, value_name = "N", default_value = "50")]
    pub max_rate: NonZeroU32,
    /// The size of a file to import, or of a pasted record
    #[arg(long, value_name = "SIZE", default_value = "4MiB")]
    pub max_upload: ByteSize,
    /// One visitor's imports and exports at once
    #[arg(long, value_name = "N", default_value_t = 3)]
    pub max_transfers_each: usize,
    /// All visitors' imports and exports at once
    #[arg(long, value_name = "N", default_value_t = 16)]
    pub max_transfers: usize,
    /// One visitor's games and studies as SGF, with their earlier versions and reviews
    #[arg(long, value_name = "SIZE", default_value = "20MiB")]
    pub max_storage_each: ByteSize,
    /// The size of the library at which visitors can add no more
    #[arg(long, value_name = "SIZE", default_value = "4GiB")]
    pub max_storage: ByteSize,
    /// Unfinished rooms made by one visitor
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub max_rooms_each: u32,
    /// Rooms made by all visitors
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    pub max_rooms: u32,
    /// Spectators in one room
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub max_spectators: usize,
    /// One visitor's sockets in rooms, the lobby and events
    #[arg(long, value_name = "N", default_value_t = 16)]
    pub max_sockets_each: usize,
    /// All visitors' sockets of those kinds
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub max_sockets: usize,
    /// One visitor's open pages that can use the engine: games, analyses, reviews and puzzles
    #[arg(long, value_name = "N", default_value_t = 12)]
    pub max_engine_pages_each: usize,
    /// All visitors' open pages that can use the engine
    #[arg(long, value_name = "N", default_value_t = 400)]
    pub max_engine_pages: usize,
    /// How long a player must be gone before the other can claim the game
    #[arg(long, value_name = "TIME", default_value = "60s", help_heading = "Rooms")]
    #[arg(value_parser = up_to(Duration::from_hours(24)))]
    pub claim_after: Duration,
    /// The most network delay that a move is not charged for
    #[arg(long, value_name = "TIME", default_value = "300ms", help_heading = "Rooms")]
    #[arg(value_parser = up_to(Duration::from_secs(10)))]
    pub lag_allowance: Duration,
}

fn up_to(longest: Duration) -> impl Fn(&str) -> Result<Duration, String> + Clone {
    move |text| match humantime::parse_duration(text) {
        Ok(time) if time <= longest => Ok(time),
        Ok(_) => Err(format!("the most is {}", humantime::format_duration(longest))),
        Err(error) => Err(error.to_string()),
    }
}

impl Default for Limits {
    fn default() -> Limits {
        let no_flags = Limits::augment_args(Command::new("serve")).get_matches_from(["serve"]);
        Limits::from_arg_matches(&no_flags).expect("every limit has a default")
    }
}

impl Limits {
    pub(super) fn of_site(&self) -> SiteLimits {
        SiteLimits {
            quota: Quota {
                each: self.max_storage_each.as_u64(),
                in_all: self.max_storage.as_u64(),
            },
            rooms: RoomRules {
                times: RoomTimes {
                    claim_after: self.claim_after,
                    lag_allowance: self.lag_allowance,
                },
                limits: RoomLimits { in_all: self.max_rooms, each: self.max_rooms_each },
                max_spectators: self.max_spectators,
                linger: EMPTY_ROOM_TIME,
            },
            upload_bytes: in_bytes(self.max_upload),
            transfers_each: self.max_transfers_each,
            transfers: self.max_transfers,
        }
    }
}

pub fn in_bytes(size: ByteSize) -> usize {
    size.as_u64().try_into().unwrap_or(usize::MAX)
}
