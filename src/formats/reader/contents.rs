//! All that a file holds.

use std::fmt;

use super::block::{Block, BlockKind};
use crate::formats::{Error, SecretBytes};

/// An account of a whole file: each byte is in a block, in its hints, in a remark, or blank.
pub struct Contents {
    pub(super) blocks: Vec<Block>,
    pub(super) remarks: Vec<SecretBytes>,
    pub(super) commented_out: Option<usize>,
    pub(super) announced_in_vain: Option<usize>,
}

impl Contents {
    pub(super) fn of(block: Block) -> Self {
        Self { blocks: vec![block], remarks: Vec::new(), commented_out: None, announced_in_vain: None }
    }

    /// At least one, in the file's order.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// Its comments and the words around its key, as comment lines for whoever rewrites the file.
    pub fn remarks(&self) -> SecretBytes {
        let lines = self.remarks.iter().flat_map(|text| text.split(|byte| matches!(byte, b'\n' | b'\r')));
        let lines = lines.map(<[u8]>::trim_ascii).filter(|line| !line.is_empty());
        // With two marks, no words can turn into a hint.
        let marked = lines.flat_map(|line| [if line[0] == b'#' { &b""[..] } else { b"## " }, line, b"\n"]);
        Vec::from_iter(marked).concat().into()
    }

    /// The first line with a comment that may be a key, or part of one.
    pub fn commented_out_key(&self) -> Option<usize> {
        self.commented_out
    }

    /// The first `# key:` line that no key follows, as in a list that was cut.
    pub fn missing_key(&self) -> Option<usize> {
        self.announced_in_vain
    }

    /// The blocks that `read` imports.
    pub(super) fn wanted_blocks(&self) -> Result<impl Iterator<Item = &Block>, Error> {
        let first = |kind| self.blocks.iter().find(|block| block.kind() == kind);
        if let (Some(certificate), Some(_), None) =
            (first(BlockKind::Certificate), first(BlockKind::PublicKey), first(BlockKind::PrivateKey))
        {
            return Err(Error::CertificateInList { line: certificate.line });
        }
        let is_other = |block: &&Block| block.kind() != BlockKind::Certificate;
        let only_certificates = self.blocks.iter().find(is_other).is_none();
        Ok(self.blocks[..usize::from(only_certificates)].iter().chain(self.blocks.iter().filter(is_other)))
    }
}

impl fmt::Debug for Contents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contents").field("blocks", &self.blocks).finish_non_exhaustive()
    }
}
