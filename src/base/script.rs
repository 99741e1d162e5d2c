//! Finding the script in a shell command, which names a bot better than its interpreter does.

use std::path::Path;

const EXTENSIONS: [&str; 11] =
    ["py", "js", "mjs", "ts", "rb", "lua", "sh", "pl", "php", "jl", "jar"];

/// The words of a command. What is between quotation marks is one word.
pub fn words_of(command: &str) -> impl Iterator<Item = &str> {
    command.split(['"', '\'']).enumerate().flat_map(|(index, part)| {
        let is_quoted = index % 2 == 1;
        part.split(move |letter: char| letter.is_whitespace() && !is_quoted)
            .filter(|word| !word.is_empty())
    })
}

/// Such as `bots/mine.py` in `python3 bots/mine.py --depth 3`.
pub fn script_in(command: &str) -> Option<&str> {
    words_of(command).find(|word| {
        let extension = Path::new(word).extension().unwrap_or_default();
        !word.starts_with('-')
            && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    })
}

/// The last part of a path, which may have been typed on another system.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
