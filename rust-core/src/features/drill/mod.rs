//! Handlers that panic on purpose, after changing a profile. They exist only for tests of the boundary.

use crate::kernel::commands::Usage;
use crate::kernel::config::Switch;
use crate::kernel::text::Text;
use crate::kernel::{Channel, Fact, Feature, Setup, Turn, Unsaved};
use crate::model::Amount;

struct Drill;

pub fn install(setup: &mut Setup<'_>) {
    if !setup.habitat.drills {
        return;
    }
    setup.install::<Drill>("drill", Switch::ON, |install| {
        install.listen(Channel::Mined);
        install
            .command(Usage::staff("drill command", Text::figure("Pays you, then panics")), |_, _, turn, _| fail(turn));
        install.command(Usage::staff("drill break", Text::figure("Your next paid break panics")), |_, armed, _, _| {
            armed.held = true;
            Ok(())
        });
        Drill
    });
}

fn fail(turn: &mut Turn<'_>) -> ! {
    for (_, currency) in turn.rules.currencies.iter() {
        turn.earn(currency, Amount::whole(1_000_000));
    }
    turn.reply(Text::figure("Nobody should see this"));
    panic!("this is a drill");
}

impl Feature for Drill {
    type State = Unsaved<bool>;

    fn react(&mut self, armed: &mut Self::State, turn: &mut Turn<'_>, _: &Fact) {
        if armed.held {
            fail(turn);
        }
    }
}
