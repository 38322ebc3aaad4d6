//! What happens to an attack: dodge, attack, crit, the reset gap, defense.

mod reset_gap;

use serde::Deserialize;

use self::reset_gap::{GapSettings, ResetGap, Resets};
use crate::kernel::commands::{Arguments, Usage};
use crate::kernel::text::Text;
use crate::kernel::{Blow, Channel, Feature, Hit, Miss, Outcome, Reading, Scene, Setup, Sound, Turn, Unsaved};
use crate::model::hot::Topics;
use crate::model::{Factor, Fraction, Seat, Span, Timestamp};
use crate::stats::StatId;

const LEAST_DEFENSE: f64 = 0.01;
/// A crowd of attackers must not flood a player with sounds.
const QUIET: Span = Span::millis(400);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    crit_multiplier: Factor,
    crit_sound: Sound,
    dodge_sound: Sound,
    reset_gap: GapSettings,
}

struct Combat {
    /// `attack`, `defense`, `crit-chance` and `dodge-chance`.
    stats: [StatId; 4],
    crit_multiplier: Factor,
    crit_sound: Sound,
    dodge_sound: Sound,
    gap: ResetGap,
}

/// What a hit needs to know of a player, in one cache line.
#[derive(Default)]
#[repr(align(64))]
struct Fighter {
    attack: Factor,
    defense: Factor,
    crit_chance: Fraction,
    dodge_chance: Fraction,
    resets: Resets,
    quiet_until: Timestamp,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Combat>("combat", "combat.yml", |install, settings| {
        install.listen(Channel::Hits);
        install.command(
            Usage::player("resets", message!("combat.help-resets")).or_another_player(&[]),
            Combat::show_resets,
        );
        install.doorway("iron_sword", "resets", message!("combat.doorway"));
        install.placeholder("resets", Topics::VIEW, |combat, _, reading| combat.gap.resets(reading).0);
        install.relation("damage", |combat, attacker, victim| combat.gap.between(attacker, victim));
        Combat {
            stats: ["attack", "defense", "crit-chance", "dodge-chance"].map(|key| install.applies(key)),
            crit_multiplier: settings.crit_multiplier,
            crit_sound: settings.crit_sound,
            dodge_sound: settings.dodge_sound,
            gap: ResetGap::read(settings.reset_gap, install),
        }
    });
}

impl Combat {
    fn show_resets(&mut self, _: &mut Unsaved<Fighter>, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let count = |reading: Reading<'_>| {
            message!("combat.resets", player = reading.player.shown_name(), resets = self.gap.resets(reading).0)
        };
        let them = turn.read();
        let mut lines = vec![count(them)];
        if let Some(asker) = turn.sending_player().filter(|asker| asker.seat != turn.seat && asker.is_ready()) {
            let (you, player) = (turn.reading(asker.seat), them.player.shown_name());
            let percent = |attacker, victim| Text::figure(Fraction(self.gap.between(attacker, victim).get()).percent());
            let (dealt, taken) = (percent(you, them), percent(them, you));
            lines.extend([count(you), message!("combat.matchup", player = player, dealt = dealt, taken = taken)]);
        }
        turn.reply(Text::lines(lines));
        Ok(())
    }
}

impl Fighter {
    fn signal(&mut self, scene: &mut Scene<'_>, seat: Seat, sound: &Sound, text: fn() -> Text) {
        if self.quiet_until <= scene.now() {
            self.quiet_until = scene.now() + QUIET;
            let mut turn = scene.turn(seat);
            turn.action_bar(&text());
            turn.cue(sound);
        }
    }
}

impl Feature for Combat {
    type State = Unsaved<Fighter>;

    fn prepare(&self, Unsaved { held: fighter }: &mut Self::State, reading: Reading<'_>) {
        let [attack, defense, crit, dodge] = self.stats.map(|stat| reading.player.stat(stat));
        (fighter.attack, fighter.defense) = (Factor::new(attack), Factor::new(defense.max(LEAST_DEFENSE)));
        (fighter.crit_chance, fighter.dodge_chance) = (Fraction(crit), Fraction(dodge));
        fighter.resets = self.gap.resets(reading);
    }

    fn judge_hit(
        &mut self,
        fighters: &mut [Self::State],
        scene: &mut Scene<'_>,
        hit: &Hit,
        damage: f64,
    ) -> Result<f64, Miss> {
        // A sweep is a side effect of a blow that has had its rolls.
        let rolls =
            |scene: &mut Scene<'_>, chance: Fraction| hit.blow != Blow::Sweep && scene.server.dice.f64() < chance.0;
        let mut factor = Factor::ONE;
        if let Some(seat) = hit.victim {
            let victim = &mut fighters[seat.index()].held;
            if rolls(scene, victim.dodge_chance) {
                victim.signal(scene, seat, &self.dodge_sound, || message!("combat.dodged"));
                if let Some(seat) = hit.attacker {
                    fighters[seat.index()].held.signal(scene, seat, &self.dodge_sound, || message!("combat.missed"));
                }
                return Err(Miss::Dodged);
            }
        }
        if let Some(seat) = hit.attacker {
            let attacker = &mut fighters[seat.index()].held;
            factor = attacker.attack;
            if rolls(scene, attacker.crit_chance) {
                factor = factor * self.crit_multiplier;
                attacker.signal(scene, seat, &self.crit_sound, || message!("combat.crit"));
            }
        }
        let fighter = |seat: Seat| &fighters[seat.index()].held;
        if let (Some(attacker), Some(victim), false) = (hit.attacker, hit.victim, hit.blow == Blow::Indirect) {
            factor = factor * self.gap.factor(fighter(attacker).resets, fighter(victim).resets);
        }
        Ok(damage * factor.get() / hit.victim.map_or(1.0, |victim| fighter(victim).defense.get()))
    }
}
