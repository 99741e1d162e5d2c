//! Files on a disk.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{DRAFT, Storage, join_name};

pub struct Folder(pub PathBuf);

impl Folder {
    /// Removes the drafts that a kill has left. If another window was writing one, it tries again.
    pub fn swept(self) -> Self {
        let inner = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        for folder in inner.chain([self.0.clone()]) {
            sweep(&folder, |_| true);
        }
        self
    }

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

/// Where a write to `path` goes, if it can. A link, as kept for dotfiles, stays a link.
fn target(path: &Path) -> io::Result<PathBuf> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is not a plain file"));
    }
    fs::canonicalize(path).or_else(|_| std::path::absolute(path))
}

/// Fails as [`write`] would, and leaves nothing behind.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let path = target(path)?;
    tempfile::tempfile_in(path.parent().unwrap_or(&path)).map(drop)
}

/// Writes `bytes` to the disk beside `path`, under another name.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    // As for any new file, and not only for its owner.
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

/// Replaces a file among the player's others, and clears away drafts that a kill left there.
pub fn export(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = target(path)?.parent() {
        sweep_old_drafts(folder);
    }
    write(path, bytes)
}

/// Another program of ours may be writing in the same folder, so a young draft stays.
pub fn sweep_old_drafts(folder: &Path) {
    sweep(folder, |entry| {
        let modified = entry.metadata().and_then(|metadata| metadata.modified());
        modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age.as_secs() > 60))
    });
}

fn sweep(folder: &Path, is_stale: impl Fn(&DirEntry) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT) && is_stale(&entry) {
            _ = fs::remove_file(entry.path());
        }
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
        let entries = fs::read_dir(self.0.join(folder)).into_iter().flatten().flatten();
        let files = entries.filter(|entry| !entry.file_type().is_ok_and(|kind| kind.is_dir()));
        files.map(|entry| join_name(folder, &entry.file_name().to_string_lossy())).collect()
    }
}
