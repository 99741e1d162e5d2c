//! What can be told from the text of a bot's command.

use std::path::Path;

/// The first word that looks like a file, such as `bots/mine.py` in `python3 bots/mine.py --depth 3`.
fn script(command: &str) -> Option<&Path> {
    let is_plain = |word: &&str| {
        !word.starts_with('-')
            && word.chars().all(|letter| letter.is_alphanumeric() || r"._-/\".contains(letter))
    };
    let has_an_extension = |path: &&Path| {
        path.extension()
            .and_then(|ending| ending.to_str())
            .is_some_and(|ending| ending.starts_with(char::is_alphabetic))
    };
    // What follows a quotation mark may be a program's own text.
    let unquoted = command.split(['"', '\'']).next()?;
    unquoted.split_whitespace().take(3).filter(is_plain).map(Path::new).find(has_an_extension)
}

/// A name that others may see. It leaves out folders and arguments, which may be private.
pub fn short_name(command: &str) -> String {
    let first_word = Path::new(command.split_whitespace().next().unwrap_or_default());
    let name =
        script(command).unwrap_or(first_word).file_stem().unwrap_or_default().to_string_lossy();
    name.split('=').next().unwrap_or_default().trim_matches(['"', '\'']).into()
}

/// The file that the command names, if there is none of that name.
pub fn missing_script(command: &str) -> Option<&Path> {
    // A first word may be found on PATH, and what follows -m is one of Python's modules.
    let is_no_file = |path: &Path| {
        path.to_str().is_some_and(|word| {
            command.starts_with(word) || command.contains(&format!("-m {word}"))
        })
    };
    script(command).filter(|path| !path.exists() && !is_no_file(path))
}

#[test]
fn only_a_file_can_be_missing() {
    let commands = ["python3 -u bto.py", "python3 -m bots.mine", "python.exe Cargo.toml"];
    assert_eq!(commands.map(missing_script), [Some(Path::new("bto.py")), None, None]);
}

#[test]
fn a_short_name_has_no_folder_and_no_argument() {
    let commands = [
        "python3.11 -u bots/mine.py --key secret.txt",
        "./target/release/viper 3",
        "KEY=secret bot",
    ];
    assert_eq!(commands.map(short_name), ["mine", "viper", "KEY"]);
}
