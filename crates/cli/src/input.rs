//! From a path to a recording: read, gunzip, decode, unpack a live replay, and let the core parse the text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use encoding_rs::{Encoding, UTF_8};
use flate2::read::MultiGzDecoder;
use sandbox_core::Recording;
use sandbox_core::formats::{self, Format, Opened, ReadOptions};
use sandbox_core::limits::MAX_TEXT_BYTES;

use crate::report;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// What messages call the input.
pub(crate) fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

/// Reads a world and prints its warnings.
pub(crate) fn load(path: &Path, strict: bool) -> Result<Recording> {
    Ok(open(path, strict)?.recording)
}

/// Like [`load`], and tells the format too.
pub(crate) fn open(path: &Path, strict: bool) -> Result<Opened> {
    let name = name(path);
    let text = if is_apgcode(path) { name.clone() } else { text(path)? };

    let mut options = ReadOptions::default();
    options.strict = strict;
    options.file_name = name.clone();
    let opened = formats::read(&text, &options).with_context(|| name.clone())?;
    for warning in &opened.warnings {
        report::warning(&format!("{name}: {warning}"));
    }
    Ok(opened)
}

/// Whether the name is a pattern itself, and no file's.
fn is_apgcode(path: &Path) -> bool {
    let opened = formats::read(&name(path), &ReadOptions::default());
    !path.exists() && opened.is_ok_and(|opened| opened.format == Format::Apgcode)
}

pub(crate) fn text(path: &Path) -> Result<String> {
    let text = read_bytes(path).and_then(|bytes| decode(&bytes)).and_then(unpack_live_replay);
    text.with_context(|| format!("cannot open file {}", name(path)))
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let bytes = if path == Path::new("-") {
        read_within_limit(io::stdin().lock())?
    } else {
        let file = File::open(path)?;
        check_size(file.metadata()?.len())?;
        read_within_limit(file)?
    };
    if bytes.starts_with(&GZIP_MAGIC) {
        read_within_limit(MultiGzDecoder::new(bytes.as_slice())).context("while unpacking gzip")
    } else {
        Ok(bytes)
    }
}

/// The recording inside a live replay. Any other text stays as it is.
fn unpack_live_replay(text: String) -> Result<String> {
    let Some(packed) = formats::packed_recording(&text) else { return Ok(text) };
    let unpack = || {
        let gzip = BASE64_STANDARD.decode(packed.split_whitespace().collect::<String>())?;
        decode(&read_within_limit(MultiGzDecoder::new(gzip.as_slice()))?)
    };
    unpack().context("while unpacking the live replay's recording")
}

/// The byte-order mark stays in the text, because strict reading refuses it.
fn decode(bytes: &[u8]) -> Result<String> {
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
    // A stray byte decodes to three, so the buffer stops just past the limit.
    let mut text = String::with_capacity(MAX_TEXT_BYTES.min(3 * bytes.len()) + 8);
    let _ = encoding.new_decoder_without_bom_handling().decode_to_string(bytes, &mut text, true);
    check_size(text.len() as u64)?;
    Ok(text)
}

fn read_within_limit(mut source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.by_ref().take(MAX_TEXT_BYTES as u64).read_to_end(&mut bytes)?;
    if bytes.len() == MAX_TEXT_BYTES {
        let surplus = io::copy(&mut source.take(1), &mut io::sink())?;
        check_size(bytes.len() as u64 + surplus)?;
    }
    Ok(bytes)
}

fn check_size(bytes: u64) -> Result<()> {
    let limit = MAX_TEXT_BYTES as u64;
    ensure!(bytes <= limit, "it is larger than the limit of {} MiB", limit >> 20);
    Ok(())
}
