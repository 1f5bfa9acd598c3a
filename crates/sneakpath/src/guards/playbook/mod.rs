//! How guards behave and what they say, as data.

/// Numbers that apply to every guard, in metres and seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tuning {
    /// How long a suspicious guard looks before anyone goes.
    pub pause: f64,
    pub shout_after: f64,
    pub shout_range: f64,
    pub radio_after: f64,
    pub radio_range: f64,
    pub gunfire_range: f64,
    /// How many search, before a fight and after one, while there are exits for the rest to hold.
    pub searchers: u32,
    pub hunters: u32,
    /// How long after the last sign they give up, before a fight and after one.
    pub search_time: f64,
    pub hunt_time: f64,
    /// How long without news of an enemy before a fight becomes a hunt.
    pub lose_after: f64,
    /// How long each kind of change can be noticed.
    pub door_lasts: f64,
    pub window_lasts: f64,
    pub light_lasts: f64,
    pub body_lasts: f64,
}

/// How the guards of one profile behave.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Archetype {
    pub moves: bool,
    /// Whether it speaks lines, and knows how doors and lights should be.
    pub talks: bool,
    pub shouts: bool,
    pub radio: bool,
    /// The highest leads a group, and sends others to look at things.
    pub rank: u8,
    /// In m/s and degrees a second. A level's guards have their own.
    pub speed: f64,
    pub turn_speed: f64,
    /// Its run, as a multiple of its speed.
    pub hurry: f64,
}

/// How guards behave and what they say.
#[derive(Clone, Debug, PartialEq)]
pub struct Playbook {
    tuning: Tuning,
}

impl Default for Playbook {
    fn default() -> Self {
        let tuning = Tuning {
            pause: 1.2,
            shout_after: 1.0,
            shout_range: 20.0,
            radio_after: 4.0,
            radio_range: 60.0,
            gunfire_range: 40.0,
            searchers: 2,
            hunters: 3,
            search_time: 45.0,
            hunt_time: 75.0,
            lose_after: 3.0,
            door_lasts: 90.0,
            window_lasts: 300.0,
            light_lasts: 90.0,
            body_lasts: 3600.0,
        };
        Self { tuning }
    }
}

impl Playbook {
    pub(super) fn tuning(&self) -> Tuning {
        self.tuning
    }

    pub(super) fn archetype(&self, profile: &str) -> Archetype {
        let guard = Archetype {
            moves: true,
            talks: true,
            shouts: true,
            radio: true,
            rank: 0,
            speed: 1.5,
            turn_speed: 180.0,
            hurry: 2.2,
        };
        match profile {
            "heavy" => Archetype { rank: 2, hurry: 1.5, ..guard },
            "dog" => Archetype { talks: false, radio: false, hurry: 3.0, ..guard },
            "camera" => Archetype { moves: false, talks: false, shouts: false, ..guard },
            _ => guard,
        }
    }
}
