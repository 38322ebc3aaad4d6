//! `/pet`, but for what takes an item.

use super::dragon::{Dragon, Trait};
use super::{Pets, Roost};
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::check_name;
use crate::kernel::upgrades::Quantity;
use crate::kernel::{Installer, Outcome, Turn};
use crate::model::hot::Topics;

pub fn declare(install: &mut Installer<'_, '_, Pets>) {
    install.doorway("dragon_head", "pet", message!("pets.doorway"));
    let which = || Parameter::choice("trait", Trait::ALL.map(|which| (which.key(), which)));
    install.command(Usage::player("pet", message!("pets.help")), Pets::open_dragon);
    install.command(Usage::player("pet list", message!("pets.help-list")), Pets::open_list);
    install.command(Usage::player("pet show", message!("pets.help-show")).with(which()), Pets::open_trait);
    install.command(
        Usage::player("pet train", message!("pets.help-train")).with(which()).with(Quantity::parameter()),
        Pets::train,
    );
    install.command(
        Usage::player("pet call", message!("pets.help-call")).with(Parameter::whole("dragon").optional()),
        Pets::call,
    );
    install.command(Usage::player("pet dismiss", message!("pets.help-dismiss")), Pets::dismiss);
    install.command(
        Usage::player("pet rename", message!("pets.help-rename")).with(Parameter::words("name").optional()),
        Pets::rename,
    );
    install.command(Usage::grant("pets restore", message!("pets.help-restore"), Parameter::player()), Pets::restore);
}

impl Pets {
    fn train(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (which, dragon) = (arguments.required::<Trait>("trait"), self.living(roost)?);
        let room = if which.is_skill() { self.breed.highest_skill } else { u32::MAX } - self.breed.value(dragon, which);
        let count = match Quantity::of(arguments) {
            _ if room == 0 => return Err(message!("upgrades.maxed", name = which.name())),
            Quantity::Exactly(count) => count.min(room),
            Quantity::Most => dragon.points.clamp(1, room),
        };
        let index = roost.current;
        let dragon = &mut roost.dragons[index];
        dragon.points = dragon
            .points
            .checked_sub(count)
            .ok_or_else(|| message!("pets.too-few-points", count = count, points = dragon.points))?;
        *dragon.gained.entry(which) += count;
        let value = which.shown(self.breed.value(dragon, which));
        turn.reply(message!("pets.trained", name = which.name(), value = value, points = dragon.points));
        turn.changed(Topics::STATE);
        Ok(())
    }

    fn call(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let index = roost.named(arguments)?;
        let name = self.name_of(&roost.dragons[index]);
        if roost.dragons[index].is_soul {
            return Err(message!("pets.is-soul", name = name));
        }
        if !turn.is_on() {
            return Err(message!("pets.not-here"));
        }
        (roost.current, roost.is_out) = (index, true);
        self.settle(roost, turn);
        turn.reply(message!("pets.called", name = name));
        Ok(())
    }

    fn dismiss(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let name = self.name_of(roost.current().filter(|_| roost.is_out).ok_or_else(|| message!("pets.none-out"))?);
        roost.is_out = false;
        self.settle(roost, turn);
        turn.reply(message!("pets.dismissed", name = name));
        Ok(())
    }

    fn rename(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let name = arguments.optional::<String>("name");
        name.as_deref().map_or(Ok(()), check_name)?;
        let dragon = roost.current_mut().ok_or_else(|| message!("pets.none"))?;
        dragon.name = name;
        turn.reply(message!("pets.renamed", name = self.name_of(dragon)));
        self.settle(roost, turn);
        Ok(())
    }

    fn restore(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        roost.has_room()?;
        let player = turn.player().shown_name();
        let dragon = roost.lost.pop().ok_or_else(|| message!("pets.none-lost", player = player.clone()))?;
        let name = self.name_of(&dragon);
        turn.report(
            message!("pets.restored", name = name.clone()),
            message!("pets.restored-for", name = name, player = player),
        );
        roost.welcome(roost.dragons.len());
        roost.dragons.push(Dragon { is_soul: false, wounds: 0.0, ..dragon });
        self.settle(roost, turn);
        Ok(())
    }
}
