//! Mining charges a lucky block, which appears for its player alone and rolls a prize.

use serde::{Deserialize, Serialize};

use crate::kernel::commands::{Arguments, Usage};
use crate::kernel::config::{At, Name};
use crate::kernel::text::Text;
use crate::kernel::{
    Channel, Fact, Feature, LotSettings, Lottery, Means, Outcome, Reading, Scene, Seen, Setup, Sighting, Site, Sound,
    Stance, Turn, Wish,
};
use crate::model::hot::Topics;
use crate::model::{Amount, Role, Span, Spot, Timestamp};
use crate::stats::StatId;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    charge_per_block: Amount,
    full_charge: At<Amount>,
    block: At<Name>,
    stays_for: Span,
    sound: Sound,
    rewards: Vec<LotSettings>,
}

struct LuckyBlocks {
    charge_per_block: Amount,
    full_charge: Amount,
    block: String,
    stays_for: Span,
    sound: Sound,
    rewards: Lottery,
    stat: StatId,
}

#[derive(Default, Serialize, Deserialize)]
#[repr(align(64))]
struct Luck {
    /// It is spent when the block is opened, so one that is left behind comes again.
    charge: Amount,
    #[serde(skip)]
    per_block: Amount,
    #[serde(skip)]
    shown_until: Option<Timestamp>,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, LuckyBlocks>("lucky-blocks", "lucky-blocks.yml", |install, settings| {
        install.dormant_without(Channel::Mined);
        install.listen_to([Channel::Mined, Channel::Presence]);
        install.command(Usage::player("lucky", message!("lucky.help")), LuckyBlocks::open);
        install.doorway("sponge", "lucky", message!("lucky.doorway"));
        install.placeholder("lucky_charge", Topics::STATE, |_, luck, _| luck.charge);
        install
            .placeholder("lucky_progress", Topics::STATE, |lucky, luck, _| luck.charge.percent_of(lucky.full_charge));
        if *settings.full_charge == Amount::ZERO {
            install.reader.refuse(&settings.full_charge.origin, "it must be above 0");
        }
        let block = install.block(&settings.block);
        LuckyBlocks {
            charge_per_block: settings.charge_per_block,
            full_charge: *settings.full_charge,
            block: install.rules.blocks.name(block),
            stays_for: settings.stays_for,
            sound: settings.sound,
            rewards: Lottery::read(settings.rewards, None, install),
            stat: install.applies("lucky-charge"),
        }
    });
}

fn pose(turn: &mut Turn<'_>, stance: Option<Stance>) {
    let key = turn.player().id.to_string();
    turn.pose(&key, stance);
}

impl LuckyBlocks {
    /// Where the player has just broken a block, since that is in their sight and their reach.
    #[cold]
    fn show(&self, luck: &mut Luck, Site { world, at }: Site, turn: &mut Turn<'_>) {
        let ([x, y, z], until) = ([at.x, at.y, at.z].map(|n| f64::from(n).into()), turn.now() + self.stays_for);
        let role = Role::Block { block: self.block.clone(), viewer: turn.player().id };
        pose(turn, Some(Stance { at: Spot { world, x, y, z }, yaw: 0.0.into(), role }));
        luck.shown_until = Some(until);
        turn.wake_at(until);
        turn.say(message!("lucky.appeared"));
        turn.cue(&self.sound);
    }

    /// The command is for those whose client cannot show the block.
    fn open(&mut self, luck: &mut Luck, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let charging = || message!("lucky.charging", charge = luck.charge, full = self.full_charge);
        (luck.charge, luck.shown_until) = (luck.charge.minus(self.full_charge).ok_or_else(charging)?, None);
        pose(turn, None);
        let reward = self.rewards.roll(turn).map(|reward| message!("tracks.reward", reward = reward));
        turn.say(Text::lines([message!("lucky.opened")].into_iter().chain(reward)));
        turn.cue(&self.sound);
        turn.changed(Topics::STATE);
        Ok(())
    }
}

impl Feature for LuckyBlocks {
    type State = Luck;

    fn prepare(&self, luck: &mut Luck, reading: Reading<'_>) {
        luck.per_block = self.charge_per_block.scale(reading.player.multiplier(self.stat));
    }

    fn react(&mut self, luck: &mut Luck, turn: &mut Turn<'_>, fact: &Fact) {
        let Fact::Mined { ref blocks, means } = *fact else {
            luck.shown_until = None;
            return pose(turn, None);
        };
        luck.charge = luck.charge.plus(luck.per_block.times(blocks.count().into()));
        turn.changed(Topics::STATE);
        if let (Means::Hand(site) | Means::Pickaxe(site), None, true) =
            (means, luck.shown_until, luck.charge >= self.full_charge)
        {
            self.show(luck, site, turn);
        }
    }

    fn wake(&mut self, luck: &mut Luck, turn: &mut Turn<'_>) {
        if luck.shown_until.is_none_or(|until| until <= turn.now()) {
            luck.shown_until = None;
            pose(turn, None);
        }
    }

    fn watch(&mut self, _: &mut [Luck], scene: &mut Scene<'_>, sighting: &Sighting) {
        if let Seen::Used { by } = sighting.seen {
            scene.server.wishes.push_back(Wish::Deed { by, line: "lucky".into() });
        }
    }
}
