//! `/cumbre` itself: its menu, help, reload and status.

mod status;

use crate::kernel::commands::{Arguments, Usage};
use crate::kernel::config::Switch;
use crate::kernel::text::Text;
use crate::kernel::{Button, Errand, Feature, Hall, Menu, Outcome, Scene, Setup, Turn};

struct Upkeep;

impl Feature for Upkeep {
    type State = ();
}

pub fn install(setup: &mut Setup<'_>) {
    setup.install("upkeep", Switch::ON, |install| {
        install.essential();
        install.command(Usage::under_root("menu", message!("upkeep.help-menu")), open_menu);
        install.server_command(Usage::under_root("help", message!("upkeep.help-help")), help);
        install.server_command(Usage::staff("status", message!("upkeep.help-status")), status::show);
        install.server_command(Usage::staff("reload", message!("upkeep.help-reload")), |_, scene, _| {
            scene.server.errands.push(Errand::Reload(scene.sender));
            Ok(())
        });
        Upkeep
    });
}

fn open_menu(_: &mut Upkeep, _: &mut (), turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
    if turn.rules.broken {
        return Err(message!("commands.broken-config"));
    }
    let help = Button::new("book", message!("upkeep.help-button")).leaves_for("help");
    let menu = Menu::arranged(message!("upkeep.title"), "menu", turn.doorways(Hall::Main)).with_footer(4, help);
    turn.open(menu);
    Ok(())
}

fn help(_: &mut Upkeep, scene: &mut Scene<'_>, _: &Arguments) -> Outcome {
    let allowed = scene.rules.commands.iter().filter(|(_, command)| scene.sender_has(&command.permission));
    let usages = allowed.flat_map(|(_, command)| &command.forms).map(|form| &form.usage);
    let lines = usages.map(|usage| message!("upkeep.help-line", usage = usage.shown(), help = usage.help.clone()));
    scene.reply(Text::lines([message!("upkeep.help-header")].into_iter().chain(lines)));
    Ok(())
}
