//! Area enchants. A blast is worked out from the engine's own picture of the mine, a section at a time.

use crate::kernel::{Blast, Pattern};
use crate::model::{BlockPos, Cuboid, Seat};

pub struct Wave {
    pub seat: Seat,
    pub area: Cuboid,
    /// Those that are still to be cleared, the highest last.
    pub sections: Vec<Cuboid>,
    /// The centre and radius of a blast that is round.
    ball: Option<(BlockPos, i32)>,
}

impl Wave {
    /// It never reaches outside `mine`, in which it starts.
    pub fn of(blast: &Blast, seat: Seat, mine: Cuboid, runs_along_x: bool) -> Self {
        let (at, radius, all) = (blast.from.at, i32::from(blast.radius), i32::MAX);
        let [x, y, z] = match blast.pattern {
            Pattern::Ball | Pattern::Cube => [radius; 3],
            Pattern::Layer => [all, 0, all],
            Pattern::Line if runs_along_x => [all, 0, 0],
            Pattern::Line => [0, 0, all],
            Pattern::Mine => [all; 3],
        };
        let (min, max) = (mine.min, mine.max);
        let area = Cuboid {
            min: BlockPos {
                x: at.x.saturating_sub(x).max(min.x),
                y: at.y.saturating_sub(y).max(min.y),
                z: at.z.saturating_sub(z).max(min.z),
            },
            max: BlockPos {
                x: at.x.saturating_add(x).min(max.x),
                y: at.y.saturating_add(y).min(max.y),
                z: at.z.saturating_add(z).min(max.z),
            },
        };
        Self { seat, area, sections: area.sections(), ball: (blast.pattern == Pattern::Ball).then_some((at, radius)) }
    }

    /// The first and last x that it takes of one row of a section. The first is the greater if it takes none.
    #[inline]
    pub fn row(&self, section: &Cuboid, y: i32, z: i32) -> (i32, i32) {
        let Some((centre, radius)) = self.ball else { return (section.min.x, section.max.x) };
        // Half a block more than the radius, so that the ball has no single block sticking out of each side.
        let left = radius * (radius + 1) - (y - centre.y).pow(2) - (z - centre.z).pow(2);
        let reach = left.checked_isqrt().unwrap_or(-1);
        ((centre.x - reach).max(section.min.x), (centre.x + reach).min(section.max.x))
    }
}
