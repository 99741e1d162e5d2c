//! Files on a disk.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::{DRAFT, Storage, join_name};

pub struct Folder(pub PathBuf);

impl Folder {
    /// Removes the drafts that a kill has left. Another window that was writing one will retry.
    pub fn swept(self) -> Self {
        for entry in entries(&self.0) {
            remove_drafts(&entry.path(), |_| true);
        }
        remove_drafts(&self.0, |_| true);
        self
    }

    /// `BLOCKSNAKE_DATA_DIR`, or the platform's usual place.
    pub fn of_the_player() -> Self {
        match std::env::var_os("BLOCKSNAKE_DATA_DIR") {
            Some(path) if !path.is_empty() => Self(path.into()),
            _ => Self(dirs::data_dir().unwrap_or_default().join("blocksnake")),
        }
    }
}

/// At most `limit` bytes of a file.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The file that a write to `path` replaces. Symbolic links are followed, so that they stay links.
fn target(path: &Path) -> io::Result<PathBuf> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is not a plain file"));
    }
    fs::canonicalize(path).or_else(|_| std::path::absolute(path))
}

/// Fails as [`write`] would, and leaves nothing behind.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let path = target(path)?;
    tempfile::tempfile_in(path.parent().unwrap_or(&path))?;
    Ok(())
}

/// Writes `bytes` to the disk beside `path`, under another name.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    // A temporary file is private to its owner by default. Give it the permissions of any new file.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.prefix(DRAFT).tempfile_in(path.parent().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Replaces a file whole, or not at all.
fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = target(path)?;
    draft(&path, bytes)?.persist(&path)?;
    Ok(())
}

/// Writes a new file whole. It fails with `AlreadyExists` if the name is taken.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(&std::path::absolute(path)?, bytes)?.persist_noclobber(path)?;
    Ok(())
}

/// Replaces a file outside the data folder, and removes old drafts that a kill left beside it.
pub fn export(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = target(path)?.parent() {
        sweep_old_drafts(folder);
    }
    write(path, bytes)
}

/// Removes drafts over a minute old. Another copy of the game may still be writing a newer one.
pub fn sweep_old_drafts(folder: &Path) {
    remove_drafts(folder, |entry| age(entry).is_some_and(|age| age.as_secs() > 60));
}

fn remove_drafts(folder: &Path, is_stale: impl Fn(&DirEntry) -> bool) {
    for entry in entries(folder) {
        if entry.file_name().to_string_lossy().starts_with(DRAFT) && is_stale(&entry) {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// The time since the file was last modified.
fn age(entry: &DirEntry) -> Option<Duration> {
    let modified = entry.metadata().ok()?.modified().ok()?;
    modified.elapsed().ok()
}

/// The entries of `folder` that can be read. There are none if the folder itself cannot be.
fn entries(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().filter_map(Result::ok)
}

impl Storage for Folder {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match read(&self.0.join(name), limit) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                _ => Err(error),
            },
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        write(&path, bytes)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.0.join(name), self.0.join(new_name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        entries(&self.0.join(folder))
            .filter(|entry| !entry.file_type().is_ok_and(|kind| kind.is_dir()))
            .map(|entry| join_name(folder, &entry.file_name().to_string_lossy()))
            .collect()
    }
}
