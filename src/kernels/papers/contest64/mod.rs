//! The contest cipher's key stream and tag.

pub(crate) type Block = [u8; 8];

pub(crate) const ROUNDS: usize = 80;
pub(crate) const MAX_BLOCKS: usize = 31;
pub(crate) const KEY_CONSTANT: Block = *b"cryptogr";
/// Byte 0 is replaced by the block's index.
pub(crate) const NONCE: Block = [0, 0x12, 0x34, 0x56, 0x78, 0x9a, 0xbc, 0xde];

/// H, which depends only on the number of blocks.
pub(crate) fn hash_key(blocks: usize) -> u64 {
    let (n, [_, n1, n2, n3, n4, n5, n6, n7]) = (blocks as u8, NONCE);
    u64::from_le_bytes([n, n ^ n1, n & n2, n | n3, n ^ n4, n & n5, n | n6, n ^ n7])
}
