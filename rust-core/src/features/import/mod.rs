//! `/cumbre import`: balances and levels from another plugin, by way of a spreadsheet.

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::Switch;
use crate::kernel::text::Text;
use crate::kernel::{Feature, Outcome, Rules, Scene, Setup, Turn};
use crate::model::{Amount, Field, FieldKind, IMPORTED, Import, Inquiry, Sheet};

struct Importer;

impl Feature for Importer {
    type State = ();
}

pub fn install(setup: &mut Setup<'_>) {
    setup.install("import", Switch::ON, |install| {
        let usage = Usage::staff("import", message!("import.help")).with(Parameter::word("file"));
        install.server_command(usage.with(Parameter::confirm()), import);
        install.command(Usage::internal(IMPORTED, Parameter::player()).with(Parameter::words("values")), apply);
        Importer
    });
}

/// A currency can have the name of a level.
fn column_of(currency: &str, rules: &Rules) -> String {
    if rules.levels.find(currency).is_some() { format!("currency:{currency}") } else { currency.into() }
}

fn fields(rules: &Rules) -> Vec<Field> {
    let currencies = rules.currencies.iter().map(|(name, id)| Field {
        name: column_of(name, rules),
        kind: if rules.outside == Some(id) { FieldKind::OutsideMoney } else { FieldKind::Balance },
    });
    let levels = rules.levels.iter().filter(|(_, id)| !rules.levels[*id].is_lent).map(|(name, id)| {
        let level = &rules.levels[id];
        let raised_by = level.raised_by.map(|(other, step)| (rules.levels.name(other), step));
        Field { name: name.into(), kind: FieldKind::Level { first: level.first, highest: level.highest, raised_by } }
    });
    currencies.chain(levels).collect()
}

fn import(_: &mut Importer, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
    let file: String = arguments.required("file");
    let import = Import {
        file: file.clone(),
        fields: fields(scene.rules),
        is_for_real: arguments.is_confirmed(),
        season: scene.server.seasons.current().number(),
        by: scene.server.parley.author.clone(),
    };
    let (sheet, file) = (scene.inquire(Inquiry::Import(Box::new(import)))?.sheet, Text::literal(file));
    let Sheet { players, posted, sample, left_out, problems, problem_count } = *sheet;
    let listed = |lines: Vec<String>| lines.into_iter().map(|line| message!("import.line", text = Text::literal(line)));
    if problem_count > 0 {
        return Err(Text::lines(listed(problems).chain([message!("import.refused", count = problem_count)])));
    }
    if !left_out.is_empty() {
        scene.reply(message!("import.left-out", columns = Text::listed(left_out.into_iter().map(Text::literal))));
    }
    scene.reply(if arguments.is_confirmed() {
        message!("import.done", count = posted, skipped = players - posted)
    } else {
        let terms = message!("import.terms", count = players);
        Text::lines([terms].into_iter().chain(listed(sample)).chain([message!("import.prompt", file = file)]))
    });
    Ok(())
}

/// `values` is like `money=12.5 rank=3`. A level that is out of reach counts as the highest, as any stored one does.
fn apply(_: &mut Importer, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    let (values, rules): (String, _) = (arguments.required("values"), turn.rules);
    for (name, value) in values.split(' ').filter_map(|pair| pair.split_once('=')) {
        let currency =
            rules.currencies.find(name.trim_start_matches("currency:")).filter(|id| rules.outside != Some(*id));
        match (rules.levels.find(name).zip(value.parse().ok()), currency.zip(value.parse::<Amount>().ok())) {
            (Some((level, value)), _) => turn.set_level(level, value),
            (_, Some((currency, amount))) => turn.set_balance(currency, amount),
            _ => turn.log(&format!("not imported, since the config no longer has it: {name}={value}")),
        }
    }
    Ok(())
}
