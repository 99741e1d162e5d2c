//! Lists the languages and fonts in `assets/`, so that adding one is adding a file.
//! For Windows it also puts the icon into the program.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    list("locales", "ftl", "include_str")?;
    list("fonts", "otf", "include_bytes")?;
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new().set_icon("packaging/icon.ico").compile()?;
    }
    Ok(())
}

/// Writes an array of each file's stem and contents.
fn list(folder: &str, ending: &str, include: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/{folder}");
    let mut entries = Vec::new();
    for file in fs::read_dir(format!("assets/{folder}"))? {
        if let Some(stem) = file?.file_name().to_string_lossy().strip_suffix(&format!(".{ending}"))
        {
            let path = format!(
                r#"concat!(env!("CARGO_MANIFEST_DIR"), "/assets/{folder}/{stem}.{ending}")"#
            );
            entries.push(format!("({stem:?}, {include}!({path}))"));
        }
    }
    entries.sort();
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join(format!("{folder}.rs")), format!("&[{}]", entries.join(",")))
}
