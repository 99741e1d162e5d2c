//! Writes the manual pages and the shell completions under the folder that is named, as in `/usr/share`.

use std::path::PathBuf;
use std::{env, fs, io};

use clap_complete::Shell;

const COMPLETIONS: [(Shell, &str, &str); 3] = [
    (Shell::Bash, "bash-completion/completions", "blocksnake"),
    (Shell::Zsh, "zsh/vendor-completions", "_blocksnake"),
    (Shell::Fish, "fish/vendor_completions.d", "blocksnake.fish"),
];

fn main() -> io::Result<()> {
    let share = PathBuf::from(env::args_os().nth(1).ok_or(io::Error::other("name a folder"))?);
    let made = |folder| fs::create_dir_all(share.join(folder)).map(|()| share.join(folder));
    for (shell, folder, name) in COMPLETIONS {
        let mut file = fs::File::create(made(folder)?.join(name))?;
        clap_complete::generate(shell, &mut blocksnake::command(), "blocksnake", &mut file);
    }
    clap_mangen::generate_to(blocksnake::command(), made("man/man1")?)
}
