//! The points that give a shared secret of zero whatever the scalar.

/// Every u below 2^255 whose order on the curve or its twist divides 8, as its high and low 128 bits.
const POINTS: [(u128, u128); 7] = {
    let (high, low) = (u128::MAX >> 1, u128::MAX - 18);
    [
        (0, 0),
        (0, 1),
        // p - 1, and the unreduced p and p + 1.
        (high, low - 1),
        (high, low),
        (high, low + 1),
        // The two of order 8.
        (0x00b8_495f_1605_6286_fdb1_329c_eb8d_09da, 0x6ac4_9ff1_fae3_5616_aeb8_413b_7c7a_ebe0),
        (0x5711_9fd0_dd4e_22d8_868e_1c58_c45c_4404, 0x5bef_839c_55b1_d0b1_248c_50a3_bc95_9c5f),
    ]
};

/// Whether `point`, which must be public, has low order.
pub(crate) fn has_low_order(point: &[u8; 32]) -> bool {
    let [low, high] = bytemuck::cast::<_, [[u8; 16]; 2]>(*point).map(u128::from_le_bytes);
    POINTS.contains(&(high & u128::MAX >> 1, low))
}
