//! JSON Schemas, with which editors complete and check the config files.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::BUNDLED;
use super::shape::Shape;

/// Where in the plugin's folder the schema of a config file is.
pub fn schema_file(file: &str) -> String {
    format!("schemas/{}.json", file.trim_end_matches(".yml"))
}

/// The comment over each setting of a bundled file, by its keys joined with dots.
fn comments(file: &str) -> BTreeMap<String, String> {
    let text = BUNDLED.iter().find(|(name, _)| *name == file).map_or("", |(_, text)| text);
    let (mut found, mut path, mut comment) = (BTreeMap::new(), Vec::new(), Vec::new());
    for line in text.lines() {
        let content = line.trim_start();
        if let Some(words) = content.strip_prefix('#') {
            comment.push(words.strip_prefix(' ').unwrap_or(words));
            continue;
        }
        if let Some((key, _)) = content.split_once(':') {
            path.truncate((line.len() - content.len()) / 2);
            path.push(key);
            found.extend((!comment.is_empty()).then(|| (path.join("."), comment.join("\n"))));
        }
        comment.clear();
    }
    found
}

/// It allows all that the decoder does, but for choices in capitals. What a value means is left to `cumbre check`.
pub(super) fn schema(file: &str, shape: &Shape) -> Value {
    let mut root = describe(shape, "", &comments(file));
    root["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    root["title"] = json!(file);
    root
}

fn describe(shape: &Shape, path: &str, comments: &BTreeMap<String, String>) -> Value {
    let inner = |shape| describe(shape, "*", comments);
    let mut schema = match shape {
        Shape::Switch => json!({"enum": [true, false, "yes", "no", "on", "off"]}),
        Shape::Whole => json!({"type": ["integer", "string", "null"], "pattern": "^-?[0-9]"}),
        Shape::Text => json!({"type": ["string", "number", "boolean", "null"]}),
        Shape::Choice(choices) => json!({"enum": choices}),
        Shape::List(item) => {
            json!({"if": {"type": "array"}, "then": {"items": inner(item)}, "else": lone(item, inner(item))})
        }
        Shape::Tuple(length, item) => {
            json!({"type": ["array", "null"], "items": inner(item), "minItems": length, "maxItems": length})
        }
        Shape::Entries(entry) => json!({"type": ["object", "null"], "additionalProperties": inner(entry)}),
        Shape::Settings(keys) | Shape::Forms(keys) => {
            let setting = |(key, shape): &(&str, Shape)| {
                (key.to_string(), describe(shape, format!("{path}.{key}").trim_start_matches('.'), comments))
            };
            let properties: Map<_, _> = keys.iter().map(setting).collect();
            json!({"type": ["object", "null"], "properties": properties, "additionalProperties": false})
        }
        Shape::Anything => json!({}),
    };
    if let Some(comment) = comments.get(path) {
        schema["description"] = json!(comment);
    }
    schema
}

/// A single value stands for a list of one.
fn lone(item: &Shape, schema: Value) -> Value {
    if matches!(item, Shape::Settings(_) | Shape::Forms(_) | Shape::Entries(_)) {
        json!({"type": "null"})
    } else {
        schema
    }
}
