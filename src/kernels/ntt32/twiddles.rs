//! The constants that the transforms multiply by.

/// The number of coefficients in a polynomial.
pub(crate) const N: usize = 256;

/// A polynomial, or its NTT. Each kernel states the bounds that it needs and gives.
pub(crate) type Poly = [i32; N];

/// A residue with the quotient that lets Barrett's method multiply by it.
#[derive(Clone, Copy)]
pub(super) struct Twiddle {
    /// In (−q/2, q/2).
    pub(super) value: i32,
    /// The integer nearest to `value`·2^31/q.
    pub(super) quotient: i32,
}

impl Twiddle {
    const fn new(residue: i64, q: i64) -> Self {
        let value = (residue + q / 2).rem_euclid(q) - q / 2;
        Self { value: value as i32, quotient: ((value << 32) + q).div_euclid(2 * q) as i32 }
    }
}

/// The twiddles of one direction.
pub(super) struct Direction {
    /// Entry 2^l + b belongs to block b of the layer that has 2^l blocks.
    pub(super) tree: [Twiddle; N],
    /// The same, as this architecture's vector code reads them.
    #[cfg(any(neon, target_arch = "x86_64"))]
    pub(super) table: Table,
}

impl Direction {
    pub(super) const fn forward(q: i64, root: i64) -> Self {
        Self::new(tree(q, root, false))
    }

    /// The last layer also multiplies by 2^32/256, to undo the doublings and the Montgomery factor of
    /// the products. Entry 0 is that factor, and entry 1 includes it.
    pub(super) const fn inverse(q: i64, root: i64) -> Self {
        let mut tree = tree(q, root, true);
        tree[0] = Twiddle::new(1 << 24, q);
        tree[1] = Twiddle::new((tree[1].value as i64) << 24, q);
        Self::new(tree)
    }

    const fn new(tree: [Twiddle; N]) -> Self {
        Self {
            tree,
            #[cfg(any(neon, target_arch = "x86_64"))]
            table: table(&tree),
        }
    }
}

/// The powers of `root` or of its inverse, in bit-reversed order.
const fn tree(q: i64, root: i64, inverted: bool) -> [Twiddle; N] {
    let (mut twiddles, mut power, mut exponent) = ([Twiddle::new(1, q); N], root, 1);
    while exponent < N {
        // The root's 256th power is −1, so its power e is minus its inverse's power 256 − e.
        let (index, value) = if inverted { (N - exponent, -power) } else { (exponent, power) };
        twiddles[(index as u8).reverse_bits() as usize] = Twiddle::new(value, q);
        (power, exponent) = (power * root % q, exponent + 1);
    }
    assert!(power == q - 1, "the root must have order 512");
    twiddles
}

/// A twiddle for each lane of a vector.
#[cfg(any(neon, target_arch = "x86_64"))]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Twiddles<const LANES: usize> {
    pub(super) values: [i32; LANES],
    pub(super) quotients: [i32; LANES],
}

#[cfg(any(neon, target_arch = "x86_64"))]
impl<const LANES: usize> Twiddles<LANES> {
    /// Every `step`-th entry of `tree` from `first` on, each in `repeats` lanes.
    const fn spread(tree: &[Twiddle; N], first: usize, step: usize, repeats: usize) -> Self {
        let mut twiddles = Self { values: [0; LANES], quotients: [0; LANES] };
        let mut lane = 0;
        while lane < LANES {
            let twiddle = tree[first + lane / repeats * step];
            (twiddles.values[lane], twiddles.quotients[lane]) = (twiddle.value, twiddle.quotient);
            lane += 1;
        }
        twiddles
    }
}

#[cfg(neon)]
pub(super) type Table = [[Twiddles<4>; 16]; 5];

/// Group 0 has the top of the tree in every lane. The others have the subtrees of four rows.
#[cfg(neon)]
const fn table(tree: &[Twiddle; N]) -> Table {
    let mut table = [[Twiddles::spread(tree, 0, 0, 1); 16]; 5];
    let mut index = 1;
    while index < 16 {
        table[0][index] = Twiddles::spread(tree, index, 0, 1);
        let blocks = 1 << index.ilog2();
        let mut group = 1;
        while group < 5 {
            let first_row = 4 * (group - 1);
            table[group][index] = Twiddles::spread(tree, (15 + first_row) * blocks + index, blocks, 1);
            group += 1;
        }
        index += 1;
    }
    table
}

/// The twiddles of the layers within each 16 coefficients: those that pair them 4, 2 and 1 apart.
#[cfg(target_arch = "x86_64")]
pub(super) type Table = [[Twiddles<8>; 3]; N / 16];

#[cfg(target_arch = "x86_64")]
const fn table(tree: &[Twiddle; N]) -> Table {
    let mut table = [[Twiddles::spread(tree, 0, 0, 1); 3]; N / 16];
    let mut index = 0;
    while index < 3 * N / 16 {
        let (pair, layer) = (index / 3, index % 3);
        table[pair][layer] = Twiddles::spread(tree, (16 + pair) << (layer + 1), 1, 4 >> layer);
        index += 1;
    }
    table
}
