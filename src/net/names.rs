//! Players' names, as others see them.

use unicode_segmentation::UnicodeSegmentation;

/// In what a reader takes for one character, such as a letter with its accents or a flag.
pub const LONGEST_NAME: usize = 16;
/// Enough for an emoji of a family. More would be a tower of accents, which covers other text.
const MOST_CODE_POINTS_IN_A_CHARACTER: usize = 10;

/// `name` as one short line, which cannot change the direction of the text around it.
pub fn clean(name: &str) -> String {
    shorten(&tidy(name), LONGEST_NAME)
}

/// Whether cleaning would cut the name short.
#[cfg(feature = "window")]
pub fn is_too_long(name: &str) -> bool {
    tidy(name).graphemes(true).count() > LONGEST_NAME
}

fn tidy(name: &str) -> String {
    let shown: String = name.chars().filter(|&mark| !is_hidden(mark)).collect();
    let words: Vec<_> = shown.split_whitespace().collect();
    words.join(" ").trim_matches(|mark| mark == ' ' || is_a_joiner(mark)).into()
}

/// `name`, with a number after it if that is needed to tell it from those that are `taken`.
#[cfg(not(target_family = "wasm"))]
pub fn make_unique(name: &str, taken: &[&str]) -> String {
    let is_taken =
        |name: &str| taken.iter().any(|other| other.to_lowercase() == name.to_lowercase());
    let mut unique = name.to_owned();
    let mut number = 1;
    while !name.is_empty() && is_taken(&unique) {
        number += 1;
        let suffix = format!(" {number}");
        unique = shorten(name, LONGEST_NAME - suffix.len()) + &suffix;
    }
    unique
}

fn shorten(name: &str, length: usize) -> String {
    let characters = name.trim().graphemes(true).take(length);
    let kept: String = characters
        .flat_map(|character| character.chars().take(MOST_CODE_POINTS_IN_A_CHARACTER))
        .collect();
    kept.trim_end().into()
}

/// Controls, marks of direction, and characters that draw nothing.
fn is_hidden(mark: char) -> bool {
    mark.is_control()
        || matches!(
            mark,
            '\u{ad}'
                | '\u{61c}'
                | '\u{200b}'
                | '\u{200e}'..='\u{200f}'
                | '\u{2028}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}'
                | '\u{3164}'
                | '\u{feff}'
        )
}

/// Persian, the scripts of India and emoji need these two between their letters.
fn is_a_joiner(mark: char) -> bool {
    matches!(mark, '\u{200c}' | '\u{200d}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_in_any_script_is_kept_and_what_hides_or_turns_text_is_not() {
        for name in ["Nguyễn", "Işık", "さくら", "민준", "محمد", "می\u{200c}نا", "👩\u{200d}🚀"]
        {
            assert_eq!(clean(name), name);
        }
        assert_eq!(clean("a\u{61c}\u{202e}\n\u{1b}b"), "ab");
        assert_eq!(clean(&format!("{}Ada", " ".repeat(16))), "Ada");
        assert_eq!(clean("\u{200d} \u{3164}"), "");
        assert_eq!(clean(&"🇯🇵".repeat(20)), "🇯🇵".repeat(LONGEST_NAME));
        assert_eq!(clean(&format!("a{}", "\u{301}".repeat(500))).chars().count(), 10);
    }
}
