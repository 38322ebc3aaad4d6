//! Dragon pets. A dragon lives in its owner's profile, and what flies in the world is only a picture of it.

mod abilities;
mod commands;
mod dragon;
mod drops;
mod fate;
mod flight;
mod growth;
mod incubator;
mod items;
mod menus;
mod placeholders;
mod spells;

use serde::{Deserialize, Serialize};

use self::abilities::{Ability, AbilitySettings};
use self::dragon::{Breed, Dragon};
use self::drops::{BossDrop, DropSettings};
use self::flight::Flyer;
use self::growth::{Growth, GrowthSettings, StageSettings};
use self::incubator::{Incubator, IncubatorSettings};
use self::spells::{Casting, SpellSettings, Spells};
use crate::kernel::commands::Arguments;
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::Text;
use crate::kernel::{
    Channel, Contribution, Encounter, Fact, Feature, FlourishSettings, Level, LevelId, News, Reaction, Reading, Scene,
    Seen, Setup, Sighting, Source, Turn, Wish,
};
use crate::model::{Course, Creature, Effect, Flight, Flourish, Pet, Portion, Span, Ticket, Timestamp};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    attacks_players: bool,
    spares: Vec<At<Name>>,
    idle_after: Span,
    lives: u32,
    egg: DropSettings,
    potions: DropSettings,
    incubator: IncubatorSettings,
    dragon: Breed,
    healing: Healing,
    shows: Shows,
    growth: GrowthSettings,
    stages: At<Entries<Key, StageSettings>>,
    abilities: Entries<Key, AbilitySettings>,
    spells: SpellSettings,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Healing {
    breaks_off_below: Portion,
    after: Span,
    /// From no health to full.
    takes: Span,
}

#[derive(Deserialize)]
struct Shows {
    blow: FlourishSettings,
    hurt: FlourishSettings,
    death: FlourishSettings,
    revival: FlourishSettings,
}

struct Pets {
    attacks_players: bool,
    spares: Vec<String>,
    idle_after: Span,
    lives: u32,
    egg_drop: BossDrop,
    potion_drop: BossDrop,
    incubator: Incubator,
    breed: Breed,
    healing: Healing,
    growth: Growth,
    abilities: Vec<Ability>,
    spells: Spells,
    blow: Flourish,
    hurt: Flourish,
    death: Flourish,
    revival: Flourish,
    /// That of the current dragon, for requirements and for staff to set.
    level: LevelId,
    /// How often any dragon of the player's has died.
    deaths: LevelId,
    is_refused: bool,
    /// New after each start, reload or panic.
    era: Ticket,
}

#[derive(Default, Serialize, Deserialize)]
struct Roost {
    has_incubator: bool,
    hatches_at: Option<Timestamp>,
    dragons: Vec<Dragon>,
    /// The one that was last out.
    current: usize,
    /// Whether it comes out wherever it may.
    is_out: bool,
    casting: Option<Casting>,
    lost: Vec<Dragon>,
    /// How many there have ever been.
    hatched: u32,
    /// Set while it is out on this server.
    #[serde(skip)]
    flyer: Option<Flyer>,
    #[serde(skip)]
    knows_egg_is_ready: bool,
    #[serde(skip)]
    settled_in: Ticket,
}

/// Comes after the bosses.
pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Pets>("pets", "pets.yml", |install, settings| {
        use Channel::{Killed, Meetings, Milestones, Presence, Travel};
        install.listen_to([Killed, Meetings, Milestones, Channel::Pets, Presence, Travel]);
        commands::declare(install);
        placeholders::declare(install);
        let (growth, shows) = (Growth::read(settings.growth, settings.stages, install), settings.shows);
        let pets = Pets {
            attacks_players: settings.attacks_players,
            spares: settings.spares.iter().map(|mob| install.mob(mob)).collect(),
            idle_after: settings.idle_after,
            lives: settings.lives,
            egg_drop: BossDrop::read(settings.egg, install),
            potion_drop: BossDrop::read(settings.potions, install),
            incubator: Incubator::read(settings.incubator, install),
            breed: settings.dragon,
            healing: settings.healing,
            abilities: settings
                .abilities
                .into_iter()
                .map(|(key, ability)| Ability::read(&key, ability, install))
                .collect(),
            spells: Spells::read(settings.spells, install),
            blow: shows.blow.read(install),
            hurt: shows.hurt.read(install),
            death: shows.death.read(install),
            revival: shows.revival.read(install),
            level: install.rules.levels.declare("pet-level", Level::up_to(growth.highest, message!("pets.level"))),
            deaths: install.rules.levels.declare("pet-deaths", Level::up_to(u32::MAX - 1, message!("pets.deaths"))),
            is_refused: false,
            era: Ticket::default(),
            growth,
        };
        install.level_leaderboard("pet", message!("pets.level"), pets.level);
        pets.declare_items(install);
        pets
    });
}

impl Roost {
    fn current(&self) -> Option<&Dragon> {
        self.dragons.get(self.current)
    }

    fn current_mut(&mut self) -> Option<&mut Dragon> {
        self.dragons.get_mut(self.current)
    }

    fn find(&mut self, id: u32) -> Result<&mut Dragon, Text> {
        self.dragons.iter_mut().find(|dragon| dragon.id == id).ok_or_else(|| message!("pets.none"))
    }

    /// The index of the dragon whose number a command gives, or else of the current one.
    fn named(&self, arguments: &Arguments) -> Result<usize, Text> {
        let Some(number) = arguments.optional::<u32>("dragon") else {
            return self.current().map(|_| self.current).ok_or_else(|| message!("pets.none"));
        };
        (number as usize)
            .checked_sub(1)
            .filter(|index| *index < self.dragons.len())
            .ok_or_else(|| message!("pets.no-such", number = number))
    }

    /// One that hatches or comes back comes out if none is.
    fn welcome(&mut self, index: usize) {
        if !std::mem::replace(&mut self.is_out, true) {
            self.current = index;
        }
    }
}

impl Pets {
    fn name_of(&self, dragon: &Dragon) -> Text {
        dragon.name.as_ref().map_or_else(|| message!("pets.nameless"), Text::literal)
    }

    fn living<'a>(&self, roost: &'a Roost) -> Result<&'a Dragon, Text> {
        let dragon = roost.current().ok_or_else(|| message!("pets.none"))?;
        if dragon.is_soul { Err(message!("pets.is-soul", name = self.name_of(dragon))) } else { Ok(dragon) }
    }

    fn picture(&self, dragon: &Dragon, reading: Reading<'_>) -> Pet {
        let (stage, owner) = (self.growth.stage(dragon), reading.player.shown_name());
        let name = match &dragon.name {
            Some(name) => message!("pets.tag", owner = owner, name = Text::literal(name)),
            None => message!("pets.nameless-tag", owner = owner, stage = stage.shown_name()),
        };
        let name = reading.rules.voice(None).render(&name);
        Pet { owner: reading.player.id, name, look: stage.look.clone(), peaceful_look: stage.peaceful_look.clone() }
    }

    /// Makes the world, the stats and the timers follow from the profile, whatever has changed.
    fn settle(&self, roost: &mut Roost, turn: &mut Turn<'_>) {
        let level = roost.current().map_or(0, |dragon| self.growth.level(dragon));
        if turn.level(self.level) != level {
            turn.set_level(self.level, level);
        }
        let (owner, now) = (turn.player().id, turn.now());
        let out =
            roost.current().filter(|dragon| roost.is_out && !dragon.is_soul && turn.player().is_online && turn.is_on());
        let pet = out.map(|dragon| self.picture(dragon, turn.read()));
        let flyer = roost.flyer.take().unwrap_or(Flyer::new(now));
        roost.flyer = pet.as_ref().map(|pet| flyer.sized(pet.look.scale.get()));
        turn.pose_pet(owner, pet);
        roost.settled_in = self.era;
        // Losing the last dragon has set the level, which does this too.
        if !roost.dragons.is_empty() {
            turn.restat();
        }
        self.keep_time(roost, turn);
    }

    fn keep_time(&self, roost: &mut Roost, turn: &mut Turn<'_>) {
        if turn.player().is_online && turn.rules.on.contains(turn.feature) {
            self.watch_egg(roost, turn);
        }
        if roost.flyer.is_some() {
            self.heal(roost, turn);
            self.cast(roost, turn);
        }
    }

    fn is_attended(&self, roost: &Roost, now: Timestamp) -> bool {
        roost.flyer.as_ref().is_some_and(|flyer| !flyer.is_idle(self.idle_after, now))
    }

    fn may_fight(&self, roost: &Roost, now: Timestamp) -> bool {
        self.is_attended(roost, now) && roost.current().is_some_and(|dragon| !self.is_faint(dragon))
    }

    fn is_faint(&self, dragon: &Dragon) -> bool {
        self.breed.health(dragon) < self.breed.most_health(dragon) * self.healing.breaks_off_below.get().0
    }

    fn is_fair_game(&self, creature: &Creature) -> bool {
        if creature.mob == "player" {
            self.attacks_players
        } else {
            let is_someones = creature.is_tamed || creature.has_name && !creature.is_hostile;
            !is_someones && !self.spares.contains(&creature.mob)
        }
    }

    /// Staff have set the level, unless it is the dragon's own already.
    fn follow_level(&self, roost: &mut Roost, turn: &mut Turn<'_>) {
        let level = turn.level(self.level);
        match roost.current_mut() {
            Some(dragon) if self.growth.level(dragon) != level => {
                dragon.exp = Default::default();
                self.grow_to(level.max(1), roost, turn);
            }
            None if level > 0 => {
                turn.reply(message!("pets.none-to-set", player = turn.player().shown_name()));
                self.settle(roost, turn);
            }
            _ => {}
        }
    }
}

impl Feature for Pets {
    type State = Roost;

    fn contribute(&self, roost: &Roost, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        let Some(dragon) = roost.current().filter(|_| roost.flyer.is_some()) else { return };
        let stage = self.growth.stage(dragon);
        to.extend(stage.perks.times(1.0, Source::new(&stage.source, 0)));
        roost.casting(reading.now).into_iter().for_each(|casting| self.spells.contribute(casting, to));
    }

    fn prepare(&self, roost: &mut Roost, _: Reading<'_>) {
        roost.dragons.shrink_to_fit();
    }

    fn react(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, fact: &Fact) {
        match fact {
            Fact::Killed { mob, farmed } if self.is_attended(roost, turn.now()) => {
                self.gain_exp(self.growth.exp_for_mob(mob, *farmed), roost, turn);
            }
            Fact::BossBeaten { boss } => {
                self.drop_loot(boss, turn);
                if self.is_attended(roost, turn.now()) {
                    self.gain_exp(self.growth.exp_for_boss(boss), roost, turn);
                }
            }
            Fact::Met(npc) if *npc == self.incubator.npc => self.claim(roost, turn),
            Fact::Levelled(level) if *level == self.level => self.follow_level(roost, turn),
            Fact::Arrived | Fact::Left | Fact::Travelled => self.settle(roost, turn),
            _ => {}
        }
    }

    fn wake(&mut self, roost: &mut Roost, turn: &mut Turn<'_>) {
        if roost.settled_in == self.era { self.keep_time(roost, turn) } else { self.settle(roost, turn) }
    }

    fn hear(&mut self, scene: &mut Scene<'_>, news: News) {
        if let News::Started = news {
            self.era = scene.server.tickets.issue();
            scene.wake_everyone();
        }
    }

    fn watch(&mut self, _: &mut [Roost], scene: &mut Scene<'_>, sighting: &Sighting) {
        if matches!(sighting.seen, Seen::Refused) && !std::mem::replace(&mut self.is_refused, true) {
            scene.tell_staff(message!("pets.refused"));
        }
    }

    fn steer(&mut self, roost: &mut Roost, scene: &mut Scene<'_>, flight: &Flight<'_>) -> Course {
        let (now, may_fight) = (scene.now(), flight.quarry().is_some() && self.may_fight(roost, scene.now()));
        let Some(flyer) = &mut roost.flyer else { return Course::default() };
        let (course, is_in_reach) = flyer.steer(flight, may_fight, now);
        if let Some(dragon) = roost.dragons.get(roost.current).filter(|_| is_in_reach)
            && flyer.strikes(self.breed.pause(dragon), now)
        {
            let (owner, strike) = (scene.server.players[flight.seat()].id, self.strike(dragon, &mut scene.server.dice));
            scene.server.effects.push(Effect::Hurt { owner, strike });
        }
        course
    }

    fn encounter(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, encounter: &Encounter) -> Option<Reaction> {
        match *encounter {
            Encounter::Provoked(ref by) => {
                (self.may_fight(roost, turn.now()) && self.is_fair_game(by)).then_some(Reaction::Attacks)
            }
            Encounter::Hexed { damage } => {
                Some(Reaction::Reflects(damage * self.spells.reflection(roost.casting(turn.now())?).0))
            }
            Encounter::Clicked => {
                let by = turn.player().id;
                turn.server.wishes.push_back(Wish::Command { by, line: "pet".into() });
                None
            }
            Encounter::Struck { damage } => {
                if damage > 0.0 {
                    self.wound(damage, roost, turn);
                }
                None
            }
        }
    }
}
