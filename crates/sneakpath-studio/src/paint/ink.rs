//! The colours. The player's things are blue and the guards' are warm, in hues from Okabe and Ito's set.
//! Colours that lie side by side also differ in lightness or pattern.

use sneakpath::guards::Stage;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ink(pub [u8; 4]);

impl Ink {
    const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r, g, b, 255])
    }

    /// The same colour, with an opacity from 0 to 1.
    pub const fn faded(self, opacity: f64) -> Self {
        let [r, g, b, _] = self.0;
        Self([r, g, b, (opacity * 255.0 + 0.5) as u8])
    }

    /// What shows when this is laid on the opaque `ground`.
    pub fn over(self, ground: Self) -> Self {
        let alpha = u32::from(self.0[3]);
        let mix =
            |i: usize| (u32::from(self.0[i]) * alpha + u32::from(ground.0[i]) * (255 - alpha) + 127) / 255;
        Self([mix(0) as u8, mix(1) as u8, mix(2) as u8, 255])
    }
}

pub(crate) const PAPER: Ink = Ink::hex(0xffffff);
pub(crate) const TEXT: Ink = Ink::hex(0x1b1f24);
pub(crate) const QUIET: Ink = Ink::hex(0x5b636e);
pub(crate) const FLOOR: Ink = Ink::hex(0xf4f3ef);
pub(crate) const WALL: Ink = Ink::hex(0x4a515c);
pub(crate) const GLASS: Ink = Ink::hex(0xbfe3f7);
pub(crate) const GLASS_EDGE: Ink = Ink::hex(0x2f8fc7);
pub(crate) const CURTAIN: Ink = Ink::hex(0xa8508a);
pub(crate) const OPEN_WALL: Ink = WALL.faded(0.18);
pub(crate) const ZONE: Ink = Ink::hex(0x00694d);
pub(crate) const ZONE_FILL: Ink = GOAL.faded(0.1);
pub(crate) const PLAYER: Ink = Ink::hex(0x0072b2);
pub(crate) const FASTEST: Ink = Ink::hex(0x00477a);
pub(crate) const CROWD: Ink = Ink::hex(0x3d9fdb);
pub(crate) const GOAL: Ink = Ink::hex(0x009e73);
pub(crate) const GUARD: Ink = Ink::hex(0x9c3400);
pub(crate) const CONE: Ink = Ink::hex(0xe69f00).faded(0.32);
pub(crate) const SEEN: Ink = Ink::hex(0xd55e00);
pub(crate) const SOMETIMES_SEEN: Ink = Ink::hex(0xfcefc3);
pub(crate) const NEVER_SEEN: Ink = Ink::hex(0x6cc7b8);
pub(crate) const SAFE_CROUCHING: Ink = Ink::hex(0xc3b8e6);
/// The lilac of the safest route, dark enough to write in.
pub(crate) const SAFEST_WAIT: Ink = Ink::hex(0x7b52c7);
pub(crate) const RUNNING: Ink = Ink::hex(0xff6fb5);
pub(crate) const CROUCHING: Ink = Ink::hex(0x62e0d0);
pub(crate) const OBJECTIVE: Ink = Ink::hex(0xa3195b);
pub(crate) const BLAME: Ink = Ink::hex(0xf0e442);
pub(crate) const TOO_FAINT: Ink = Ink::hex(0xcfd6de);
pub(crate) const LOW_WALL: Ink = Ink::hex(0x8b939f);
pub(crate) const RAISED_FLOOR: Ink = Ink::hex(0xe4dcc8);
pub(crate) const DOOR: Ink = Ink::hex(0x6b4416);
pub(crate) const DOOR_LEAF: Ink = Ink::hex(0xc8975a);
pub(crate) const LINK: Ink = Ink::hex(0x5b3f9e);
/// Stronger than a cone, to keep its hue on a dark floor.
pub(crate) const WATCHED: Ink = Ink::hex(0xffb02e).faded(0.45);
/// Fainter, to let the darkness show under wide views.
pub(crate) const SEEN_WALKING: Ink = WATCHED.faded(0.3);
/// For each level of awareness, from the lowest.
pub(crate) const AWARENESS: [Ink; 4] =
    [TOO_FAINT, Ink::hex(0xf7d154), Ink::hex(0xec8a2b), Ink::hex(0xb83a1e)];

/// Where searchers think that the player may be.
pub(crate) const CHANCE: Ink = Ink::hex(0x009e9e);

/// A guard's ink, which grows darker as it is more alarmed.
pub(crate) fn stage(stage: Stage) -> Ink {
    match stage {
        Stage::Unaware => Ink::hex(0xd9dde3),
        Stage::OnEdge => Ink::hex(0xc2a878),
        Stage::Suspicious => AWARENESS[1],
        Stage::Sure => AWARENESS[2],
        Stage::Hunting => Ink::hex(0xb04a9c),
        _ => Ink::hex(0xc4161c),
    }
}

/// What is laid over a floor with this much light, from 0 to 1. Lines and walls still show on the darkest.
pub(crate) fn dark(light: f64) -> Ink {
    Ink::hex(0x2b3a67).faded(0.36 * (1.0 - light))
}

/// What is laid over a floor to which flashlights add this much light, from 0 to 1.
pub(crate) fn beam(light: f64) -> Ink {
    Ink::hex(0xfff75e).faded(0.25 + 0.7 * light)
}

/// Colours for shares above 0, from light to dark.
#[derive(Clone, Copy)]
pub(crate) struct Ramp {
    gradient: colorous::Gradient,
    /// The share that gets the darkest colour.
    top: f64,
    /// Whether colour follows the square root of the share.
    rooted: bool,
}

impl Ramp {
    /// For where the player goes. The square root keeps one stray route visible.
    pub fn cool(shares: &[f32]) -> Self {
        Self { rooted: true, ..Self::new(colorous::YELLOW_GREEN_BLUE, shares) }
    }

    /// For what the guards see.
    pub fn warm(shares: &[f32]) -> Self {
        Self::new(colorous::YELLOW_ORANGE_RED, shares)
    }

    fn new(gradient: colorous::Gradient, shares: &[f32]) -> Self {
        let peak = shares.iter().copied().fold(0.0, f32::max);
        let top = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5].into_iter().find(|&top| peak > 0.0 && peak <= top as f32);
        Self { gradient, top: top.unwrap_or(1.0), rooted: false }
    }

    /// Where a share lies along the ramp, from 0 to 1.
    pub fn place(&self, share: f64) -> f64 {
        let part = (share / self.top).clamp(0.0, 1.0);
        if self.rooted { part.sqrt() } else { part }
    }

    /// Round shares that lie about evenly along it.
    pub fn marks(&self) -> [f64; 5] {
        let parts = if self.rooted { [0.0, 0.05, 0.2, 0.5, 1.0] } else { [0.0, 0.25, 0.5, 0.75, 1.0] };
        parts.map(|part| part * self.top)
    }

    /// The colour at a place. Both ends of the gradient are left out: they look like floor and wall.
    pub fn ink(&self, place: f64) -> Ink {
        let colour = self.gradient.eval_continuous(0.2 + 0.7 * place);
        Ink([colour.r, colour.g, colour.b, 255])
    }
}
