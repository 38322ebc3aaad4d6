//! The calls that come with every block and every blow: primitives in, and a primitive out.

use super::Engine;
use crate::kernel::{
    BlockChange, BlockId, BlockStep, Blow, Channel, Hit, Mask, Miss, Ruling, Site, Tie, Use, Verdict, Way,
};
use crate::model::hot::{
    CANCELLED, CREATIVE, DENIED, DODGED, FALLS, HANDLE, MELEE, NO_DROPS, PROJECTILE, SPARED, SWEEP, THORNS,
    TOPICS_SHIFT, Topics, WIELD, WITH_PICKAXE,
};
use crate::model::{BlockPos, PlayerId, Seat, WorldId};

/// Who changes which block.
#[derive(Clone, Copy, Debug)]
pub struct BlockCall {
    pub seat: Seat,
    pub world: WorldId,
    pub at: BlockPos,
}

fn block_id(number: i32) -> Option<BlockId> {
    usize::try_from(number).ok().map(BlockId::new)
}

impl Engine {
    pub fn may_break(&mut self, call: BlockCall, block: i32, flags: i32) -> i32 {
        self.judge_block(call, BlockStep::Breaking { block: block_id(block) }, flags)
    }

    pub fn broke(&mut self, call: BlockCall, block: i32, flags: i32) -> i32 {
        let broken = BlockStep::Broken { block: block_id(block), creative: flags & CREATIVE != 0 };
        self.judge_block(call, if flags & CANCELLED == 0 { broken } else { BlockStep::Prevented }, flags)
    }

    pub fn may_build(&mut self, call: BlockCall) -> i32 {
        self.judge_block(call, BlockStep::Building, 0)
    }

    pub fn stands(&mut self, call: BlockCall) -> i32 {
        self.judge_block(call, BlockStep::Standing, 0) & !DENIED
    }

    /// A bug denies the use, and takes nothing from anyone.
    pub fn may_use(&mut self, user: PlayerId, owner: PlayerId, prestige: i32, way: i32) -> i32 {
        let way = match way {
            WIELD => Way::Wield,
            HANDLE => Way::Handle,
            _ => Way::Dissolve,
        };
        let by = self.server.players.find(user).filter(|seat| self.server.players[*seat].is_online);
        let (tie, season) = Tie::of(prestige);
        let intended = Use { by, owner, tie, season, way };
        let ruling = self.guarded(&intended, |engine| {
            let rulings = engine.rules.listeners.on(Channel::Bonds).map(|feature| {
                let (column, mut scene) = engine.stage(feature);
                column.judge_use(&mut scene, &intended)
            });
            rulings.max().unwrap_or(Ruling::Allowed)
        });
        self.waiting()
            | match ruling {
                Some(Ruling::Allowed) => 0,
                Some(Ruling::Falls) => DENIED | FALLS,
                Some(Ruling::Denied) | None => DENIED,
            }
    }

    /// A player whose profile is loaded, with fresh stats, and the features that are off for them.
    #[inline]
    fn actor(&mut self, seat: Seat) -> (Option<Seat>, Mask) {
        let Some(player) = self.server.players.get(seat).filter(|player| player.is_ready()) else {
            return (None, Mask::default());
        };
        let muted = player.muted;
        self.rebuild_if_outdated(seat);
        (Some(seat), muted)
    }

    #[inline]
    fn judge_block(&mut self, call: BlockCall, step: BlockStep, flags: i32) -> i32 {
        let result = self.guarded(&(step, call), |engine| {
            let (by, muted) = engine.actor(call.seat);
            let (change, with_pickaxe) =
                (BlockChange { by, world: call.world, at: call.at, step }, flags & WITH_PICKAXE != 0);
            let mut verdict = engine.verdict(Channel::Blocks, muted, &change);
            if let (Verdict::Elsewhere, BlockStep::Breaking { .. }, true) = (verdict, step, with_pickaxe) {
                verdict = engine.verdict(Channel::Strays, muted, &change);
            }
            let is_paid_for = |engine: &Self| !engine.rules.listeners.on(Channel::Sales).without(muted).is_empty();
            match (verdict, step, by) {
                (Verdict::Denied, ..) => DENIED,
                (Verdict::Pays | Verdict::Spent, BlockStep::Breaking { block: Some(_) }, Some(_))
                    if is_paid_for(engine) =>
                {
                    NO_DROPS
                }
                (Verdict::Pays, BlockStep::Broken { block: Some(block), creative: false }, Some(seat)) => {
                    engine.haul(seat, block, Site { world: call.world, at: call.at }, with_pickaxe);
                    Topics::BALANCES.and(Topics::STATE).0 << TOPICS_SHIFT
                }
                _ => 0,
            }
        });
        result.unwrap_or(DENIED) | self.waiting()
    }

    #[inline]
    fn haul(&mut self, seat: Seat, block: BlockId, site: Site, with_pickaxe: bool) {
        if !self.server.players[seat].haul.takes(with_pickaxe) {
            self.bring_in(seat);
        }
        // The save that is due brings it in, if nothing else does.
        let player = &mut self.server.players[seat];
        if player.haul.add(block, site, with_pickaxe) || !player.changes.save_is_due {
            self.bring_in(seat);
            self.server.players[seat].changes.topics = Topics::default();
        }
    }

    /// Has the features hear of a player's blocks now.
    pub fn settle_haul(&mut self, seat: Seat) {
        self.guarded(&"a haul", |engine| engine.server.players.get(seat).is_some().then(|| engine.bring_in(seat)));
    }

    #[inline]
    fn verdict(&mut self, channel: Channel, muted: Mask, change: &BlockChange) -> Verdict {
        let mut verdict = Verdict::Elsewhere;
        for feature in self.rules.listeners.on(channel).without(muted) {
            let (column, mut scene) = self.stage(feature);
            verdict = verdict.max(column.judge_block(&mut scene, change));
        }
        verdict
    }

    /// The damage before armor, or [`DODGED`], or [`SPARED`].
    pub fn hit(&mut self, attacker: Seat, victim: Seat, kind: i32, damage: f64) -> f64 {
        let blow = match kind {
            MELEE => Blow::Melee,
            PROJECTILE => Blow::Projectile,
            SWEEP => Blow::Sweep,
            // They answer a blow that has been judged already.
            THORNS => return damage,
            _ => Blow::Indirect,
        };
        if attacker == victim || !(damage > 0.0 && damage.is_finite()) {
            return damage.max(0.0);
        }
        let dealt = self.guarded(&("a hit", attacker, victim), |engine| {
            let ((attacker, muted), (victim, also_muted)) = (engine.actor(attacker), engine.actor(victim));
            let hit = Hit { attacker, victim, blow };
            let mut listeners = engine.rules.listeners.on(Channel::Hits).without(muted).without(also_muted);
            let dealt = listeners.try_fold(damage, |damage, feature| {
                let (column, mut scene) = engine.stage(feature);
                column.judge_hit(&mut scene, &hit, damage)
            });
            // The game keeps damage in an f32, and infinite damage corrupts an entity's health.
            match dealt {
                Ok(dealt) => dealt.min(f64::from(f32::MAX)),
                Err(Miss::Dodged) => DODGED,
                Err(Miss::Spared) => SPARED,
            }
        });
        dealt.unwrap_or(damage)
    }
}
