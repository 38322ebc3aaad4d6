//! Blocks that are mined without touching the world.

use super::{BlockId, Seam};

impl Seam {
    /// So many blocks of the mix, by kind. One `roll`, from 0 to 1, decides which way each kind is rounded, so the work
    /// does not grow with their number.
    pub fn sample(&self, blocks: u64, roll: f64) -> impl Iterator<Item = (BlockId, u64)> {
        let kinds = self.mix.iter().scan(0, move |taken, &(block, running_share)| {
            let so_far = ((blocks as f64 * running_share + roll) as u64).clamp(*taken, blocks);
            Some((block, so_far - std::mem::replace(taken, so_far)))
        });
        kinds.filter(|(_, count)| *count > 0)
    }
}
