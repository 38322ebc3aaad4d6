//! Eggs, incubators, potions and crosses, and what spending one does.

use serde::{Deserialize, Serialize};

use super::dragon::Dragon;
use super::{Pets, Roost};
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::Text;
use crate::kernel::{
    Binding, Installer, ItemKind, ItemTag, LevelId, Menu, Nature, Outcome, Owed, Stage, Turn, Wish, section_of,
};

pub const EGG: &str = "pet:egg";
pub const INCUBATOR: &str = "pet:incubator";
const SOUL: &str = "pet:soul";
pub const POTION: &str = "potion:";
const SPENT: &str = "pet-item";

/// What an item is spent on. A dragon goes by its id, since the letter that holds this may wait.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Use {
    SetUp { then: String },
    Incubate,
    Life { dragon: u32 },
    Drink { dragon: u32 },
    Revive,
}

impl Use {
    pub fn spend(self, item: ItemTag, turn: &mut Turn<'_>) {
        turn.spend(item.clone(), SPENT, &section_of(&(item, self)));
    }
}

fn kind(material: &str, name: Text, lore: Text, binding: Binding, nature: Nature) -> ItemKind {
    ItemKind { material: material.into(), name, lore, gains: Default::default(), weakest: None, binding, nature }
}

fn prompt(line: &str, on_pet: Option<&'static str>, stamp: Option<LevelId>) -> Nature {
    Nature::Prompt { line: line.into(), on_pet, stamp }
}

impl Dragon {
    fn answers_to(&self, cross: &ItemTag) -> bool {
        self.is_soul && self.last_death == cross.stamp
    }

    fn can_drink(&self, potion: &ItemTag) -> bool {
        potion.stamp >= self.last_death
    }

    pub fn cross(&self) -> ItemTag {
        ItemTag { key: SOUL.into(), stamp: self.last_death, ..ItemTag::default() }
    }
}

impl Pets {
    pub(super) fn declare_items(&self, install: &mut Installer<'_, '_, Self>) {
        let egg = prompt("incubator start", Some("pet life"), None);
        install.offer_item(
            EGG.into(),
            kind("dragon_egg", message!("pets.egg"), message!("pets.egg-lore"), Binding::None, egg),
        );
        let (name, lore) = (message!("incubator.title"), message!("incubator.lore"));
        install.offer_item(
            INCUBATOR.into(),
            kind("cauldron", name, lore, Binding::Player, prompt("incubator", None, None)),
        );
        let (name, lore) = (message!("pets.cross"), message!("pets.cross-lore"));
        install.offer_item(
            SOUL.into(),
            kind("nether_star", name, lore, Binding::Player, prompt("pet revive", None, Some(self.deaths))),
        );
        for ability in &self.abilities {
            let name = message!("pets.potion", name = ability.name.clone());
            let lore = Text::lines([ability.described(&self.spells), message!("pets.potion-lore")]);
            let nature = prompt(&format!("pet potion {}", ability.key), None, Some(self.deaths));
            install.offer_item(
                format!("{POTION}{}", ability.key),
                kind(&ability.icon, name, lore, Binding::Player, nature),
            );
        }

        let which = || Parameter::whole("dragon").optional();
        let potion = Parameter::choice(
            "potion",
            self.abilities.iter().enumerate().map(|(index, ability)| (&ability.key, index)),
        );
        install.command(
            Usage::player("pet potion", message!("pets.help-potion")).with(potion).with(Parameter::confirm()),
            Self::offer_potion,
        );
        install.command(Usage::player("pet life", message!("pets.help-life")).with(which()), Self::offer_egg);
        install.command(Usage::player("pet revive", message!("pets.help-revive")), Self::offer_cross);
        install.command(Usage::player("pet cross", message!("pets.help-cross")).with(which()), Self::replace_cross);
        install.command(Usage::internal(SPENT, Parameter::player()).with(Parameter::words("use")), Self::apply);
    }

    fn offer_egg(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let dragon = roost.dragons[roost.named(arguments)?].id;
        let egg = turn.carried(EGG)?.into_iter().next().ok_or_else(|| self.no_egg(turn.rules))?;
        Use::Life { dragon }.spend(egg, turn);
        Ok(())
    }

    fn offer_potion(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (ability, dragon) = (&self.abilities[arguments.required::<usize>("potion")], self.living(roost)?);
        let (name, own) = (self.name_of(dragon), self.ability(dragon));
        if own.is_some_and(|own| own.key == ability.key) {
            return Err(message!("pets.has-ability", name = name, ability = ability.name.clone()));
        }
        let potions = turn.carried(&format!("{POTION}{}/", ability.key))?;
        // The oldest that works, so that the others are left for a dragon that died later.
        let potion = potions.iter().filter(|potion| dragon.can_drink(potion)).min_by_key(|potion| potion.stamp);
        let Some(potion) = potion.cloned() else {
            let refusal = if potions.is_empty() {
                message!("pets.no-potion")
            } else {
                message!("pets.stale-potion", name = name)
            };
            return Err(Text::lines([refusal, self.potion_source(turn.rules)]));
        };
        match own.filter(|_| !arguments.is_confirmed()) {
            Some(own) => {
                let terms =
                    message!("pets.replace-terms", name = name, old = own.name.clone(), new = ability.name.clone());
                let command = format!("pet potion {} confirm", ability.key);
                turn.reply(Text::lines([
                    terms.clone(),
                    message!("pets.replace-prompt", command = Text::Command(command.clone())),
                ]));
                turn.open(Menu::confirming(message!("pets.replace-title"), terms, &command, "pet"));
            }
            None => Use::Drink { dragon: dragon.id }.spend(potion, turn),
        }
        Ok(())
    }

    /// A cross that points to nothing is spent too, so that it does not lie about.
    fn offer_cross(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let mut crosses = turn.carried(SOUL)?;
        crosses.sort_by_key(|cross| !roost.dragons.iter().any(|dragon| dragon.answers_to(cross)));
        let has_soul = roost.dragons.iter().any(|dragon| dragon.is_soul);
        let none = || if has_soul { message!("pets.no-cross") } else { message!("pets.no-soul") };
        Use::Revive.spend(crosses.into_iter().next().ok_or_else(none)?, turn);
        Ok(())
    }

    fn replace_cross(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let dragon = Some(&roost.dragons[roost.named(arguments)?])
            .filter(|dragon| dragon.is_soul)
            .ok_or_else(|| message!("pets.no-soul"))?;
        let is_its = |owed: &Owed| matches!(owed, Owed::Item(tag) if tag.key == SOUL && dragon.answers_to(tag));
        if let Some(debt) = turn.player().debts.list.iter().find(|debt| is_its(&debt.owed)) {
            let (by, line) = (turn.player().id, format!("bank claim {}", debt.number));
            let wish = (debt.stage == Stage::Banked).then_some(Wish::Deed { by, line });
            turn.server.wishes.extend(wish);
        } else if turn.carried(SOUL)?.iter().any(|cross| dragon.answers_to(cross)) {
            return Err(message!("pets.has-cross"));
        } else {
            turn.issue(dragon.cross());
        }
        Ok(())
    }

    /// The item is spent by now, so one that can no longer do what it was for is handed back.
    fn apply(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (item, purpose) =
            serde_json::from_str(&arguments.required::<String>("use")).map_err(|_| message!("mail.no-command"))?;
        let outcome = match purpose {
            Use::SetUp { then } => self.have_set_up(then, roost, turn),
            Use::Incubate => self.incubate(roost, turn),
            Use::Life { dragon } => roost.find(dragon).map(|dragon| {
                dragon.lives = dragon.lives.saturating_add(1);
                turn.say(message!("pets.life-added", name = self.name_of(dragon), lives = dragon.lives));
            }),
            Use::Drink { dragon } => roost.find(dragon).and_then(|dragon| self.drink(&item, dragon, turn)),
            Use::Revive => {
                self.revive(&item, roost, turn);
                Ok(())
            }
        };
        if let Err(refusal) = outcome {
            turn.issue(item);
            turn.say(refusal);
        }
        self.settle(roost, turn);
        turn.redraw(&["pet", "incubator"]);
        Ok(())
    }

    fn drink(&self, potion: &ItemTag, dragon: &mut Dragon, turn: &mut Turn<'_>) -> Outcome {
        let ability = self.abilities.iter().find(|ability| potion.key.strip_prefix(POTION) == Some(&ability.key));
        let (ability, name) = (ability.ok_or_else(|| message!("items.unknown"))?, self.name_of(dragon));
        if dragon.is_soul || !dragon.can_drink(potion) {
            return Err(message!("pets.stale-potion", name = name));
        }
        dragon.ability = Some(ability.key.clone());
        turn.say(Text::lines([
            message!("pets.drank", name = name, ability = ability.name.clone()),
            ability.described(&self.spells),
        ]));
        turn.flourish(ability.show());
        Ok(())
    }

    fn revive(&self, cross: &ItemTag, roost: &mut Roost, turn: &mut Turn<'_>) {
        let Some(index) = roost.dragons.iter().position(|dragon| dragon.answers_to(cross)) else {
            return turn.say(message!("pets.empty-cross"));
        };
        let dragon = &mut roost.dragons[index];
        (dragon.is_soul, dragon.wounds, dragon.lives) = (false, 0.0, dragon.lives.saturating_sub(1));
        turn.say(message!("pets.revived", name = self.name_of(dragon), lives = dragon.lives));
        roost.welcome(index);
        self.settle(roost, turn);
        turn.flourish(&self.revival);
    }
}
