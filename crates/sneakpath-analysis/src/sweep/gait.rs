//! The moves that the cautious player makes from centre to centre, and how long each takes.
//!
//! Time goes in beats. A tick, which has one exposure mask, is the beats that a straight move takes.

use crate::routes::judge::QUANTUM;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    /// Eight directions in 2 and 3 beats. Loses up to 11% of the player's speed.
    Eight,
    /// Sixteen directions in 5, 7 and 11 beats. Loses up to 4%.
    Sixteen,
}

/// One move. A knight's move also needs the straight and the diagonal move beside it to be possible.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Move {
    pub dx: isize,
    pub dy: isize,
    pub beats: usize,
}

impl Move {
    pub(crate) const WAIT: Self = Self { dx: 0, dy: 0, beats: 1 };

    /// For a knight's move, the two moves whose cells it passes through.
    pub(crate) fn passes(self) -> Option<[Self; 2]> {
        let straight = Self { dx: self.dx / 2, dy: self.dy / 2, beats: 5 };
        let diagonal = Self { dx: self.dx.signum(), dy: self.dy.signum(), beats: 7 };
        (self.beats == 11).then_some([straight, diagonal])
    }
}

impl Gait {
    /// The beats of a straight move, which make a tick, and of a diagonal one.
    pub(crate) fn beats(self) -> (usize, usize) {
        match self {
            Self::Eight => (2, 3),
            Self::Sixteen => (5, 7),
        }
    }

    /// The beats of the longest move.
    pub(crate) fn depth(self) -> usize {
        match self {
            Self::Eight => 3,
            Self::Sixteen => 11,
        }
    }

    /// Every move but the wait.
    pub(crate) fn moves(self) -> Vec<Move> {
        let (straight, diagonal) = self.beats();
        let mut kinds = vec![(1, 0, straight), (1, 1, diagonal)];
        if self == Self::Sixteen {
            kinds.extend([(2, 1, 11), (1, 2, 11)]);
        }
        let turned = |(x, y, beats): (isize, isize, usize)| {
            [(x, y), (-y, x), (-x, -y), (y, -x)].map(|(dx, dy)| Move { dx, dy, beats })
        };
        kinds.into_iter().flat_map(turned).collect()
    }

    /// The seconds in a beat. No move is faster than `speed`, even with its ends rounded for printing.
    pub(crate) fn beat(self, cell: f64, speed: f64) -> f64 {
        let seconds = |step: &Move| {
            let length = ((step.dx * step.dx + step.dy * step.dy) as f64).sqrt() * cell + 2.0 * QUANTUM;
            (length / speed + 1.1 * QUANTUM) / step.beats as f64
        };
        self.moves().iter().map(seconds).fold(2.0 * QUANTUM, f64::max)
    }
}
