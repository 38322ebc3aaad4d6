use std::fmt;
use std::sync::Arc;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use smol_str::SmolStr;

use super::template::Template;
use super::{Arguments, Language, Text};
use crate::kernel::config::{At, Entries, Name, Reader};

/// Text as an owner writes it in a config: once for everyone, or as `{en: Merchant, es: Mercader}`.
#[derive(Clone)]
pub struct Written(Vec<(SmolStr, Template)>);

/// Text from a config whose arguments are known to be right.
#[derive(Clone, Debug)]
pub struct Wording(Arc<[(SmolStr, Template)]>);

impl Wording {
    /// Refuses text that has an argument other than `arguments`.
    pub fn read(written: At<Written>, arguments: &[&str], reader: &mut Reader<'_>) -> Self {
        for (_, template) in &written.0 {
            if let Err(cause) = template.check(arguments.iter().copied()) {
                reader.refuse(&written.origin, cause);
            }
        }
        Self(written.value.0.into())
    }

    pub fn read_or(written: Option<At<Written>>, default: &str, arguments: &[&str], reader: &mut Reader<'_>) -> Self {
        written.map_or_else(|| Self::of(default), |written| Self::read(written, arguments, reader))
    }

    /// For text that the engine itself supplies.
    pub fn of(text: &str) -> Self {
        Self([(SmolStr::default(), Template::parse(text))].into())
    }

    pub fn with(&self, arguments: Arguments) -> Text {
        Text::Worded(self.clone(), arguments)
    }

    pub(super) fn pick(&self, language: &Language) -> &Template {
        let translation = |code: &String| self.0.iter().find(|(written, _)| written == code);
        &language.preferences.iter().find_map(translation).unwrap_or(&self.0[0]).1
    }
}

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(WrittenVisitor)
    }
}

struct WrittenVisitor;

impl<'de> Visitor<'de> for WrittenVisitor {
    type Value = Written;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, or text for each language")
    }

    fn visit_str<E>(self, text: &str) -> Result<Written, E> {
        Ok(Written(vec![(SmolStr::default(), Template::parse(text))]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, lines: A) -> Result<Written, A::Error> {
        self.visit_str(&Vec::<String>::deserialize(SeqAccessDeserializer::new(lines))?.join("\n"))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Written, A::Error> {
        let translations = Entries::<Name, Option<Vec<String>>>::deserialize(MapAccessDeserializer::new(map))?;
        let parse = |(code, lines): (At<Name>, Option<Vec<String>>)| {
            Some((code.value.0.replace('-', "_").into(), Template::parse(&lines?.join("\n"))))
        };
        match translations.into_iter().map(parse).collect::<Option<Vec<_>>>() {
            Some(templates) if !templates.is_empty() => Ok(Written(templates)),
            _ => Err(de::Error::custom("expected text for each language; if it is one text, put it in quotes")),
        }
    }
}
