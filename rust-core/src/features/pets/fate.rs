//! Wounds, healing and death.

use super::dragon::damage_taken;
use super::{Pets, Roost};
use crate::kernel::{Stage, Turn};
use crate::model::Span;
use crate::model::hot::Topics;

const BETWEEN_HEALINGS: Span = Span::seconds(2);
/// The dragons that are gone and that staff can still bring back, for each player.
const MOST_LOST: usize = 10;

impl Pets {
    pub(super) fn wound(&self, incoming: f64, roost: &mut Roost, turn: &mut Turn<'_>) {
        let (Some(flyer), Some(dragon)) = (&mut roost.flyer, roost.dragons.get_mut(roost.current)) else { return };
        let (damage, health) = (damage_taken(incoming, self.armor_rating(dragon)), self.breed.health(dragon));
        if damage >= health {
            return self.die(roost, turn);
        }
        let was_faint = self.is_faint(dragon);
        (dragon.wounds, flyer.hurt_at) = (dragon.wounds + damage, turn.now());
        if self.is_faint(dragon) && !was_faint {
            turn.say(message!("pets.faint", name = self.name_of(dragon)));
        }
        let [health, most] = [health - damage, self.breed.most_health(dragon)].map(|health| health.ceil() as u64);
        turn.action_bar(&message!("pets.hurt", name = self.name_of(dragon), health = health, most = most));
        turn.flourish(
            self.ability(dragon).filter(|ability| ability.ar > 0).map_or(&self.hurt, |ability| ability.show()),
        );
        turn.changed(Topics::STATE);
        self.heal(roost, turn);
    }

    /// Only while it is out, and has been left alone for a while.
    pub(super) fn heal(&self, roost: &mut Roost, turn: &mut Turn<'_>) {
        let (now, Some(flyer), Some(dragon)) = (turn.now(), &mut roost.flyer, roost.dragons.get_mut(roost.current))
        else {
            return;
        };
        let rested_at = flyer.hurt_at + self.healing.after;
        if flyer.heals_at.take_if(|time| *time <= now).is_some() && rested_at <= now {
            let healed = self.breed.most_health(dragon) * BETWEEN_HEALINGS.in_units_of(self.healing.takes);
            dragon.wounds = (dragon.wounds - healed).max(0.0);
            turn.changed(Topics::STATE);
        }
        if dragon.wounds > 0.0 && flyer.heals_at.is_none() {
            turn.wake_at(*flyer.heals_at.insert(rested_at.max(now) + BETWEEN_HEALINGS));
        }
    }

    fn die(&self, roost: &mut Roost, turn: &mut Turn<'_>) {
        let deaths = turn.level(self.deaths) + 1;
        turn.set_level(self.deaths, deaths);
        turn.flourish(&self.death);
        let dragon = &mut roost.dragons[roost.current];
        (dragon.is_soul, dragon.ability, dragon.last_death) = (true, None, deaths);
        (roost.is_out, roost.casting) = (false, None);
        let name = self.name_of(dragon);
        if dragon.lives > 0 {
            turn.issue(dragon.cross()).stage = Stage::Banked;
            turn.say(message!("pets.fell", name = name, lives = dragon.lives));
        } else {
            turn.keep_snapshot("a dragon's last death");
            roost.lost.drain(..roost.lost.len().saturating_sub(MOST_LOST - 1));
            roost.lost.push(roost.dragons.remove(roost.current));
            roost.current = 0;
            turn.say(message!("pets.gone", name = name));
        }
        self.settle(roost, turn);
    }
}
