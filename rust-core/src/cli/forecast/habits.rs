use std::time::Duration;

/// How one kind of player plays. The paces are over whole sessions, walking and menus included.
pub struct Habits {
    pub name: &'static str,
    pub daily_play: Duration,
    pub blocks_a_minute: f64,
    pub kills_a_minute: f64,
    /// Of those that are in the world, in turn.
    pub bosses_a_day: usize,
}

pub static PLAYERS: [Habits; 2] = [
    Habits {
        name: "Casual",
        daily_play: Duration::from_hours(1),
        blocks_a_minute: 60.0,
        kills_a_minute: 1.5,
        bosses_a_day: 1,
    },
    Habits {
        name: "Dedicated",
        daily_play: Duration::from_hours(4),
        blocks_a_minute: 120.0,
        kills_a_minute: 2.0,
        bosses_a_day: 3,
    },
];
