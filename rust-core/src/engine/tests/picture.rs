//! Draws the README's picture of `/stats` from what the engine shows.

use std::fmt::Write;

use super::*;
use crate::kernel::text::plain_text;
use crate::model::{Markup, Sight};

const LINE_HEIGHT: usize = 22;
const COLOURS: [(&str, &str); 7] = [
    ("gold", "#fa0"),
    ("gray", "#aaa"),
    ("dark_gray", "#777"),
    ("green", "#5f5"),
    ("aqua", "#5ff"),
    ("yellow", "#ff5"),
    ("white", "#fff"),
];

/// Each tag starts a span, in the colour that is then in force.
fn spans(markup: &Markup) -> String {
    let mut colours = vec!["#fff"];
    let span = |piece: &str| {
        match piece.split_once('>').map_or("", |(tag, _)| tag) {
            "part" => colours.push(colours[colours.len() - 1]),
            "/part" => drop(colours.pop()),
            tag => {
                COLOURS.iter().filter(|(name, _)| *name == tag).for_each(|(_, hex)| *colours.last_mut().unwrap() = hex)
            }
        }
        let text = plain_text(&Markup(format!("<{piece}")), &mut |_| None);
        assert!(!text.contains(['<', '&']), "{text}");
        (!text.is_empty()).then(|| format!("<tspan fill=\"{}\">{text}</tspan>", colours[colours.len() - 1]))
    };
    format!("<white>{}", markup.0).split('<').skip(1).filter_map(span).collect()
}

#[test]
fn the_picture_of_stats_is_up_to_date() {
    let mut rig = Rig::with(&[("mines.yml", MINE)]);
    let circumstances =
        Circumstances { world: WORLD, locale: "en_us".into(), permissions: vec!["cumbre.stats".into()] };
    rig.engine.send(&Event::Joined { player: id(1), name: "Ana".into(), circumstances });
    rig.run_errands();
    [
        "set Ana attribute:merchant 12",
        "booster Ana sell 25% 30m",
        "set Ana prestige 2",
        "set Ana rank 6",
        "set Ana rebirth 3",
    ]
    .into_iter()
    .for_each(|line| rig.staff(line));
    rig.engine.take_effects();
    rig.engine.send(&Event::Command { sender: Sender::Player { id: id(1) }, line: "stats sell".into() });

    let mut lines = vec![Markup("> /stats sell".into())];
    for effect in rig.engine.take_effects() {
        if let Effect::Show { sight: Sight::Chat { lines: chat }, .. } = effect {
            lines.extend(chat.into_iter().map(|line| line.text));
        }
    }
    let height = LINE_HEIGHT * (lines.len() + 1);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"640\" height=\"{height}\" font-family=\"monospace\" font-size=\"15\">\n"
    );
    svg += "<rect width=\"100%\" height=\"100%\" rx=\"6\" fill=\"#181818\"/>\n";
    for (row, line) in (1..).zip(&lines) {
        writeln!(svg, "<text x=\"14\" y=\"{}\" xml:space=\"preserve\">{}</text>", row * LINE_HEIGHT + 4, spans(line))
            .unwrap();
    }
    expect_test::expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/docs/stats.svg")].assert_eq(&(svg + "</svg>\n"));
}
