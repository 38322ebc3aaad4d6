//! Names that players choose.

use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::kernel::Outcome;
use crate::kernel::commands::quoted;

const LONGEST_NAME: usize = 32;

pub fn check_name(name: &str) -> Outcome {
    let is_hidden = |c: char| {
        c == '§' || matches!(c.general_category_group(), GeneralCategoryGroup::Other | GeneralCategoryGroup::Separator)
    };
    let fits = name.chars().count() <= LONGEST_NAME && !name.replace(' ', "").contains(is_hidden);
    fits.then_some(()).ok_or_else(|| message!("commands.bad-name", word = quoted(name), most = LONGEST_NAME))
}

/// For another plugin, which would read these characters as its own markup or placeholders. Each becomes its wide form.
pub fn inert(name: &str) -> String {
    let widen =
        |c: char| char::from_u32(u32::from(c) + 0xFEE0).filter(|_| r#"<>&%{}#\"'[]$@"#.contains(c)).unwrap_or(c);
    name.chars().map(widen).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_hides_nothing() {
        assert!(
            ["a\u{200b}b", "a\u{202e}b", "§cRed", "a\u{a0}b", &"a".repeat(33)]
                .iter()
                .all(|name| check_name(name).is_err())
        );
        assert!(["<red>%a_b%'\"", "龍", "🐉"].iter().all(|name| check_name(name).is_ok()));
    }
}
