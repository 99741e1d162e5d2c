//! Files on a disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::Storage;

pub struct Folder(pub PathBuf);

impl Folder {
    /// `BLOCKSNAKE_DATA_DIR`, or the platform's usual place.
    pub fn of_the_player() -> Self {
        let chosen = std::env::var_os("BLOCKSNAKE_DATA_DIR").filter(|path| !path.is_empty());
        Self(
            chosen.map_or_else(
                || dirs::data_dir().unwrap_or_default().join("blocksnake"),
                PathBuf::from,
            ),
        )
    }
}

/// At most `limit` bytes of a file.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file's next contents, which take its place whole or not at all.
pub struct Draft {
    file: tempfile::NamedTempFile,
    path: PathBuf,
}

impl Draft {
    pub fn of(path: &Path) -> io::Result<Self> {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::other("it is not a plain file"));
        }
        // A link, as kept for dotfiles, stays a link.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        Ok(Self { file, path })
    }

    pub fn finish(mut self, text: &str) -> io::Result<()> {
        self.file.write_all(text.as_bytes())?;
        self.file.as_file().sync_all()?;
        self.file.persist(self.path)?;
        Ok(())
    }
}

impl Storage for Folder {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match read(&self.0.join(name), limit) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            outcome => outcome.map(Some),
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        Draft::of(&path)?.finish(text)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.0.join(name), self.0.join(new_name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.join(folder)).into_iter().flatten().flatten();
        entries.map(|entry| format!("{folder}/{}", entry.file_name().display())).collect()
    }
}
