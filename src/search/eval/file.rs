//! Weight files: a name, a version and a CRC-32 of the rest, then each weight. All is little-endian.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::Network;

const NAME: &[u8; 8] = b"FROGLETW";

/// Changes whenever the inputs or the layers do.
const VERSION: u32 = 2;

const HEADER: usize = 16;

#[derive(Debug, thiserror::Error)]
pub(in crate::search) enum FileError {
    #[error("{0}")]
    Unreadable(#[from] std::io::Error),
    #[error("it is not a froglet weight file")]
    Foreign,
    #[error("its weights are for version {0} of the network, and this engine has version {VERSION}")]
    Version(u32),
    #[error("it is damaged: it should have {0} bytes")]
    Length(usize),
    #[error("it is damaged: its checksum is wrong")]
    Checksum,
}

impl Network {
    pub fn load(path: &Path) -> Result<Box<Network>, FileError> {
        // Opening a pipe would wait for its writer.
        if !path.metadata()?.is_file() {
            return Err(FileError::Foreign);
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(2 * size_of::<Network>() as u64).read_to_end(&mut bytes)?;
        Network::from_bytes(&bytes)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Box<Network>, FileError> {
        let (header, body) = bytes.split_at_checked(HEADER).ok_or(FileError::Foreign)?;
        let ([version, checksum], []) = header.strip_prefix(NAME).ok_or(FileError::Foreign)?.as_chunks()
        else {
            return Err(FileError::Foreign);
        };
        if *version != VERSION.to_le_bytes() {
            return Err(FileError::Version(u32::from_le_bytes(*version)));
        }
        let mut network = Network::zero();
        let length = 2 * network.layers().iter().map(|layer| layer.len()).sum::<usize>();
        if body.len() != length {
            return Err(FileError::Length(HEADER + length));
        }
        if *checksum != crc32fast::hash(body).to_le_bytes() {
            return Err(FileError::Checksum);
        }
        for (weight, pair) in network.layers().into_iter().flatten().zip(body.as_chunks().0) {
            *weight = i16::from_le_bytes(*pair);
        }
        Ok(network)
    }

    #[cfg(any(test, feature = "train"))]
    pub fn into_bytes(mut self: Box<Self>) -> Vec<u8> {
        let body: Vec<u8> =
            self.layers().into_iter().flatten().flat_map(|weight| weight.to_le_bytes()).collect();
        [NAME.as_slice(), &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
    }
}
