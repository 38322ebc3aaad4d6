//! Making and changing mines in game. They are kept in a file of Cumbre's own, and checked as the owner's are.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde_json::{Map, Value, json};

use super::plan::{Layout, shown_mix};
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::{Key, Name};
use crate::kernel::text::Text;
use crate::kernel::{Confirmation, Feature, Installer, LevelId, Outcome, OwnFile, Scene};
use crate::model::{BlockPos, Cuboid, Factor, PlayerId, Portion, Sender, Span};

const CONFIRM_WITHIN: Span = Span::seconds(60);
const FIRST_MIX: &str = "stone:70,coal_ore:20,iron_ore:10";

pub struct Editor {
    /// Each mine, and whether it was made in game.
    mines: BTreeMap<String, bool>,
    layouts: Vec<(String, Layout)>,
    drafts: BTreeMap<Option<PlayerId>, Draft>,
}

/// What one member of staff has under way.
#[derive(Default)]
struct Draft {
    /// Each with its world.
    corners: [Option<(String, BlockPos)>; 2],
    pending: Confirmation<Change>,
}

#[derive(Clone)]
struct Change {
    mine: String,
    /// The keys of its entry to set, or `None` to delete it.
    keys: Option<Value>,
    done: Text,
}

/// `stone:60,coal_ore:40`
#[derive(Clone)]
struct Mix(Map<String, Value>);

impl FromStr for Mix {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        let mut shares = Map::new();
        for part in word.split(',').map(Name::normal) {
            let (block, share) = part.split_once(':').unwrap_or((&part, "1"));
            let share = share
                .trim_end_matches('%')
                .parse::<Factor>()
                .ok()
                .map(Factor::get)
                .filter(|share| *share > 0.0)
                .ok_or(())?;
            shares.insert(block.into(), share.into()).map_or(Ok(()), |_| Err(()))?;
        }
        Ok(Self(shares))
    }
}

impl Feature for Editor {
    type State = ();

    fn inherit(&mut self, before: &mut Self) {
        self.drafts = std::mem::take(&mut before.drafts);
    }
}

impl Editor {
    pub fn read(
        mines: BTreeMap<String, bool>,
        layouts: Vec<(String, Layout)>,
        install: &mut Installer<'_, '_, Self>,
    ) -> Self {
        let coordinate = |name| {
            Parameter::spelt::<i32>(name, &[], |word| message!("mines.not-a-coordinate", word = word)).optional()
        };
        let corner = Usage::staff("mines corner", message!("mines.help-corner"))
            .with(Parameter::choice("1|2", [("1", 0usize), ("2", 1)]));
        install.server_command(
            corner.with(coordinate("x")).with(coordinate("y")).with(coordinate("z")),
            Self::mark_corner,
        );
        let id = Parameter::spelt::<Key>("id", &[], |word| message!("mines.not-an-id", word = word));
        let mix = Parameter::spelt::<Mix>("blocks", &[FIRST_MIX], |word| message!("mines.not-a-mix", word = word));
        install.server_command(
            Usage::staff("mines create", message!("mines.help-create")).with(id).with(mix.optional()),
            Self::create,
        );
        install.server_command(Usage::staff("mines confirm", message!("mines.help-confirm")), Self::confirm);

        let about = |words, help| {
            Usage::staff(words, help).with(Parameter::choice("mine", mines.keys().map(|key| (key, key.clone()))))
        };
        install.server_command(about("mines resize", message!("mines.help-resize")), |editor, scene, arguments| {
            let mine = editor.made(arguments)?;
            editor.propose_area(mine, json!({"spawn": null}), scene)
        });
        install.server_command(about("mines delete", message!("mines.help-delete")), |editor, scene, arguments| {
            let (mine, name) = editor.made(arguments).map(|mine| (mine.clone(), Text::literal(mine)))?;
            let change = Change { mine, keys: None, done: message!("mines.deleted", mine = name.clone()) };
            editor.propose(change, message!("mines.delete-terms", mine = name), scene)
        });

        type Edit = fn(&Scene<'_>, &Arguments) -> Result<Value, Text>;
        let mut edit = |usage, edit: Edit| {
            install.server_command(usage, move |editor, scene, arguments| {
                let mine = editor.made(arguments)?;
                let done = message!("mines.changed", mine = Text::literal(&mine));
                apply(Change { keys: Some(edit(scene, arguments)?), mine, done }, scene);
                Ok(())
            })
        };
        let share =
            Parameter::spelt::<Factor>("share", &["0", "10"], |word| message!("commands.not-a-fraction", word = word));
        edit(
            about("mines block", message!("mines.help-block")).with(Parameter::word("block")).with(share),
            |_, arguments| {
                let share = Some(arguments.required::<Factor>("share").get()).filter(|share| *share > 0.0);
                Ok(json!({"blocks": {Name::normal(&arguments.required::<String>("block")): share}}))
            },
        );
        edit(about("mines spawn", message!("mines.help-spawn")), |scene, _| {
            Ok(json!({"spawn": scene.sender_location()?.1.point()}))
        });
        edit(about("mines name", message!("mines.help-name")).with(Parameter::word("name")), |_, arguments| {
            Ok(json!({"name": arguments.required::<String>("name").replace('_', " ")}))
        });
        let level = Parameter::declared("level", |rules| &rules.levels);
        edit(
            about("mines require", message!("mines.help-require")).with(level).with(Parameter::whole("value")),
            |scene, arguments| {
                let least = Some(arguments.required::<u32>("value")).filter(|least| *least > 0);
                Ok(json!({"requires": {scene.rules.levels.name(arguments.required::<LevelId>("level")): least}}))
            },
        );
        edit(
            about("mines permission", message!("mines.help-permission")).with(Parameter::word("node").optional()),
            |_, arguments| Ok(json!({"requires": {"permission": arguments.optional::<String>("node")}})),
        );
        edit(about("mines reset-every", message!("mines.help-every")).with(Parameter::duration()), |_, arguments| {
            Ok(json!({"reset": {"every": arguments.required::<Span>("duration")}}))
        });
        let share = Parameter::spelt::<Portion>("share", &["80%"], |word| message!("mines.not-a-share", word = word));
        edit(about("mines reset-at", message!("mines.help-at")).with(share), |_, arguments| {
            Ok(json!({"reset": {"when-mined": arguments.required::<Portion>("share").get().0}}))
        });
        Self { mines, layouts, drafts: BTreeMap::new() }
    }

    fn draft(&mut self, scene: &Scene<'_>) -> &mut Draft {
        self.drafts.entry(if let Sender::Player { id } = scene.sender { Some(id) } else { None }).or_default()
    }

    /// The mine that a command names, if it is not the owner's.
    fn made(&self, arguments: &Arguments) -> Result<String, Text> {
        let mine: String = arguments.required("mine");
        if self.mines[&mine] { Ok(mine) } else { Err(message!("mines.owners", mine = Text::literal(mine))) }
    }

    fn mark_corner(&mut self, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
        let (world, location) = scene.sender_location()?;
        let at = match ["x", "y", "z"].map(|name| arguments.optional(name)) {
            [Some(x), Some(y), Some(z)] => Some(BlockPos { x, y, z }),
            [None, None, None] => location.looking_at,
            _ => None,
        };
        let (at, number) = (at.ok_or_else(|| message!("mines.no-block"))?, arguments.required::<usize>("1|2"));
        self.draft(scene).corners[number] = Some((world.name.clone(), at));
        let next = match &self.draft(scene).corners {
            [Some(_), Some(_)] => message!("mines.both-marked"),
            _ => message!("mines.mark-other", number = 2 - number),
        };
        scene.reply(Text::lines([message!("mines.corner", number = number + 1, place = shown(at)), next]));
        Ok(())
    }

    fn create(&mut self, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
        let Key(mine) = arguments.required("id");
        if self.mines.contains_key(&mine) {
            return Err(message!("mines.exists", mine = Text::literal(mine)));
        }
        let Mix(blocks) = arguments.optional("blocks").or(FIRST_MIX.parse().ok()).expect("it is a mix");
        self.propose_area(mine, json!({"blocks": blocks}), scene)
    }

    fn propose_area(&mut self, mine: String, mut keys: Value, scene: &mut Scene<'_>) -> Outcome {
        let [Some((world, from)), Some((other_world, to))] = self.draft(scene).corners.clone() else {
            return Err(message!("mines.no-corners"));
        };
        if world != other_world {
            return Err(message!("mines.no-corners"));
        }
        let is_in_the_way =
            |(key, layout): &&(_, Layout)| *key != mine && layout.overlaps(&world, &Cuboid::between(from, to));
        if let Some((other, _)) = self.layouts.iter().find(is_in_the_way) {
            return Err(message!("mines.overlap", mine = Text::literal(other)));
        }
        let weights = |blocks: &Map<String, Value>| {
            shown_mix(blocks.iter().filter_map(|(block, weight)| Some((&**block, weight.as_f64()?))).collect())
        };
        let mix = keys["blocks"].as_object().map(|blocks| message!("mines.mix", blocks = weights(blocks)));
        (keys["world"], keys["from"], keys["to"]) =
            (json!(world), json!([from.x, from.y, from.z]), json!([to.x, to.y, to.z]));
        let (blocks, command) =
            (Text::count(Cuboid::between(from, to).volume() as u64), Text::Command(format!("mine {mine}")));
        let terms = message!(
            "mines.area-terms",
            blocks = blocks,
            from = shown(from),
            to = shown(to),
            world = Text::literal(world)
        );
        let done = message!("mines.made", mine = Text::literal(&mine), command = command);
        self.propose(Change { mine, keys: Some(keys), done }, Text::lines([terms].into_iter().chain(mix)), scene)
    }

    fn propose(&mut self, change: Change, terms: Text, scene: &mut Scene<'_>) -> Outcome {
        self.draft(scene).pending = Confirmation::until(scene.now() + CONFIRM_WITHIN, change);
        scene.reply(Text::lines([terms, message!("mines.confirm-prompt", time = CONFIRM_WITHIN)]));
        Ok(())
    }

    fn confirm(&mut self, scene: &mut Scene<'_>, _: &Arguments) -> Outcome {
        let pending = std::mem::take(&mut self.draft(scene).pending);
        apply(pending.terms(scene.now()).cloned().ok_or_else(|| message!("mines.nothing-pending"))?, scene);
        Ok(())
    }
}

fn shown(at: BlockPos) -> Text {
    Text::figure(format!("{}, {}, {}", at.x, at.y, at.z))
}

fn apply(Change { mine, keys, done }: Change, scene: &mut Scene<'_>) {
    scene.amend(OwnFile::MINES, json!({"mines": {mine: keys}}), done);
}
