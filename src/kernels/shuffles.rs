//! The byte shuffles with which rejection samplers close the gaps in a vector.

/// Shuffle m gathers the words of a 128-bit vector that have a one in m.
pub(super) static SHUFFLES: [[u8; 16]; 256] = {
    let mut shuffles = [[0; 16]; 256];
    let mut mask = 0;
    while mask < 256 {
        let (mut rest, mut place) = (mask as u8, 0);
        while rest != 0 {
            let byte = 2 * rest.trailing_zeros() as u8;
            (shuffles[mask][place], shuffles[mask][place + 1]) = (byte, byte + 1);
            (rest, place) = (rest & (rest - 1), place + 2);
        }
        mask += 1;
    }
    shuffles
};
