//! Where output goes. Files are written beside their final name and renamed over it only when
//! every output is complete, so a failure at any point leaves the earlier files whole.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::NamedTempFile;

use crate::interrupt;

const STDOUT_NAMES: [&str; 4] = ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"];
/// These stand for a descriptor that is already open, even when a regular file is behind it.
const DESCRIPTOR_NAMES: [&str; 3] = ["/dev/stderr", "/dev/fd", "/proc/self/fd"];
const MAX_UNSYNCED_BYTES: usize = 8 << 20;

pub(crate) struct Destination {
    /// As the user gave it.
    name: PathBuf,
    kind: Kind,
}

#[derive(PartialEq)]
enum Kind {
    Stdout,
    /// A device or a pipe, which can be written but must not be replaced.
    Stream,
    /// A file, by its path with every link resolved.
    File(PathBuf),
}

impl Destination {
    /// Fails now if the place cannot be written, rather than after a long run.
    pub(crate) fn new(name: &Path) -> Result<Self> {
        let kind = Kind::of(name).with_context(|| cannot_write(name))?;
        Ok(Self { name: name.into(), kind })
    }

    pub(crate) fn is_stdout(&self) -> bool {
        self.kind == Kind::Stdout
    }

    /// Whether writing both would lose or garble one of them.
    pub(crate) fn collides_with(&self, other: &Self) -> bool {
        self.kind == other.kind && self.kind != Kind::Stream
    }

    fn stage(&self, target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
        let staged = temporary_beside(target)?;
        if let Ok(old) = fs::metadata(target) {
            staged.as_file().set_permissions(old.permissions())?;
        }
        self.encode(bytes, Synced { file: staged.as_file(), unsynced: 0 })?;
        staged.as_file().sync_all()?;
        Ok(staged)
    }

    fn stream(&self, bytes: &[u8]) -> io::Result<()> {
        let stream = OpenOptions::new().append(true).open(&self.name)?;
        unless_closed(self.encode(bytes, stream))
    }

    fn encode(&self, bytes: &[u8], mut file: impl Write) -> io::Result<()> {
        if is_gzipped(&self.name) {
            let mut gzip = GzEncoder::new(file, Compression::default());
            gzip.write_all(bytes)?;
            gzip.try_finish()
        } else {
            file.write_all(bytes)
        }
    }
}

impl Kind {
    fn of(name: &Path) -> Result<Self> {
        if STDOUT_NAMES.iter().any(|known| name == Path::new(known)) {
            return Ok(Self::Stdout);
        }
        let target = match fs::metadata(name) {
            Ok(old) => {
                ensure!(!old.is_dir(), "it is a folder");
                if !old.is_file() || DESCRIPTOR_NAMES.iter().any(|known| name.starts_with(known)) {
                    return Ok(Self::Stream);
                }
                ensure!(!old.permissions().readonly(), "it is read-only");
                fs::canonicalize(name)?
            }
            Err(error) if error.kind() == ErrorKind::NotFound => match fs::read_link(name) {
                Ok(link) => return Self::of(&folder_of(name).join(link)),
                Err(_) => {
                    let is_folder = name.to_string_lossy().ends_with(std::path::is_separator);
                    let file = name.file_name().filter(|_| !is_folder);
                    fs::canonicalize(folder_of(name))?.join(file.context("it is a folder's name")?)
                }
            },
            Err(error) => return Err(error.into()),
        };
        temporary_beside(&target)?;
        Ok(Self::File(target))
    }
}

/// A file that goes to the disk a piece at a time, because no signal ends a wait for the disk.
struct Synced<'a> {
    file: &'a File,
    unsynced: usize,
}

impl Write for Synced<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.unsynced == MAX_UNSYNCED_BYTES {
            self.flush()?;
        }
        let piece = &bytes[..bytes.len().min(MAX_UNSYNCED_BYTES - self.unsynced)];
        self.file.write(piece).inspect(|written| self.unsynced += written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unsynced = 0;
        self.file.sync_data()
    }
}

/// Writes each output to its destination, and replaces files only once all of them are written.
pub(crate) fn write_all(outputs: &[(Destination, Vec<u8>)]) -> Result<()> {
    let mut staged = Vec::new();
    for (destination, bytes) in outputs {
        let failed = || cannot_write(&destination.name);
        match &destination.kind {
            Kind::Stdout => print(bytes)?,
            Kind::Stream => destination.stream(bytes).with_context(failed)?,
            Kind::File(target) => {
                staged.push((destination.stage(target, bytes).with_context(failed)?, target));
            }
        }
    }
    interrupt::deferred(|_| {
        for (file, target) in staged {
            file.persist(target)
                .map_err(|failure| failure.error)
                .with_context(|| cannot_write(target))?;
        }
        Ok(())
    })
}

/// Writes to standard output.
pub(crate) fn print(output: &(impl AsRef<[u8]> + ?Sized)) -> Result<()> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(output.as_ref()).and_then(|()| stdout.flush());
    unless_closed(written).context("cannot write to standard output")
}

pub(crate) fn is_gzipped(name: &Path) -> bool {
    name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// A reader that closes its pipe, as `head` does, has all that it wants.
fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

fn temporary_beside(target: &Path) -> io::Result<NamedTempFile> {
    interrupt::deferred(|unfinished| {
        // Opened by hand, since tempfile's own files are private to their owner whatever the umask.
        let file = tempfile::Builder::new()
            .prefix(".sandbox-")
            .make_in(folder_of(target), |path| File::create_new(path))?;
        unfinished.add(file.path())?;
        Ok(file)
    })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn cannot_write(name: &Path) -> String {
    format!("cannot write {}", name.display())
}
