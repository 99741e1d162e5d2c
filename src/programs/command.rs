//! What can be told from the text of a bot's command.

use std::path::Path;

use crate::base::script::{file_name, script_in, words_of};

/// A name that others may see. It leaves out folders and arguments, which may be private.
pub fn short_name(command: &str) -> String {
    let path = script_in(command).or(words_of(command).next()).unwrap_or_default();
    let before_a_value = path.split('=').next().unwrap_or_default();
    Path::new(file_name(before_a_value)).file_stem().unwrap_or_default().to_string_lossy().into()
}

/// The command's script, if that file does not exist.
pub fn missing_script(command: &str) -> Option<&str> {
    let script = script_in(command)?;
    // A first word may be found on PATH, and a late one in another folder or in a container.
    let follows_an_interpreter = words_of(command).skip(1).take(2).any(|word| word == script);
    let is_expanded_by_the_shell = script.contains(['~', '$', '%', '*']);
    let is_missing =
        follows_an_interpreter && !is_expanded_by_the_shell && !Path::new(script).exists();
    is_missing.then_some(script)
}

#[test]
fn only_a_script_in_plain_view_can_be_missing() {
    for (command, missing) in [
        ("python3 -u bto.py", Some("bto.py")),
        ("python3 \"my bto.py\"", Some("my bto.py")),
        ("python3 examples/bot.py", None),
        ("python3 -m bots.mine", None),
        ("python3 ~/mine.py", None),
        ("java com.example.Bot", None),
        ("cd bots && python3 mine.py", None),
    ] {
        assert_eq!(missing_script(command), missing, "{command}");
    }
}

#[test]
fn a_short_name_has_no_folder_and_no_argument() {
    for (command, name) in [
        ("python3.11 -u ~/bots/mine.py --key secret.txt", "mine"),
        (r#"python.exe "C:\my bots\mine.py""#, "mine"),
        ("cd bots && uv run python mine.py", "mine"),
        ("./target/release/viper 3", "viper"),
        ("KEY=a/secret bot", "KEY"),
    ] {
        assert_eq!(short_name(command), name, "{command}");
    }
}
