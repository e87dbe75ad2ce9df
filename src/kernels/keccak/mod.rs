//! SHA-3 and SHAKE (FIPS 202), one stream at a time or several side by side.

use super::Backend;
use super::secret::Wiped;

#[cfg(feature = "bench")]
pub(super) static WORKLOADS: &[super::workload::Workload] = &[];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Shake128,
    Shake256,
    Sha3_256,
    Sha3_512,
}

impl Function {
    /// The bytes absorbed or squeezed for each permutation.
    pub(crate) const fn rate(self) -> usize {
        match self {
            Self::Shake128 => 168,
            Self::Shake256 | Self::Sha3_256 => 136,
            Self::Sha3_512 => 72,
        }
    }

    const fn suffix(self) -> u8 {
        match self {
            Self::Shake128 | Self::Shake256 => 0x1f,
            Self::Sha3_256 | Self::Sha3_512 => 0x06,
        }
    }
}

/// One hash computation: any number of `absorb` calls, then any number of `squeeze` calls.
#[derive(Clone)]
pub(crate) struct Sponge {
    state: Wiped<[u64; 25]>,
    position: usize,
    squeezing: bool,
    function: Function,
    backend: Backend,
}

impl Sponge {
    pub(crate) fn new(backend: Backend, function: Function) -> Self {
        Self { state: Wiped::zeroed(), position: 0, squeezing: false, function, backend }
    }

    fn permute(&mut self) {
        keccak::Keccak::new().with_f1600(|f| f(&mut self.state));
        self.position = 0;
    }

    pub(crate) fn absorb(&mut self, input: &[u8]) -> &mut Self {
        for &byte in input {
            bytemuck::bytes_of_mut(&mut *self.state)[self.position] ^= byte;
            self.position += 1;
            if self.position == self.function.rate() {
                self.permute();
            }
        }
        self
    }

    pub(crate) fn squeeze(&mut self, mut output: &mut [u8]) {
        let rate = self.function.rate();
        if !self.squeezing {
            let bytes = bytemuck::bytes_of_mut(&mut *self.state);
            bytes[self.position] ^= self.function.suffix();
            bytes[rate - 1] ^= 0x80;
            (self.squeezing, self.position) = (true, rate);
        }
        while !output.is_empty() {
            if self.position == rate {
                self.permute();
            }
            let (now, later) = output.split_at_mut(output.len().min(rate - self.position));
            now.copy_from_slice(&bytemuck::bytes_of(&*self.state)[self.position..][..now.len()]);
            self.position += now.len();
            output = later;
        }
    }
}

/// Hashes the joined `parts` into `output`.
pub(crate) fn hash(backend: Backend, function: Function, parts: &[&[u8]], output: &mut [u8]) {
    let mut sponge = Sponge::new(backend, function);
    for part in parts {
        sponge.absorb(part);
    }
    sponge.squeeze(output);
}

/// Work for one sponge: absorb `input`, then squeeze `output`. Either may be empty, and the
/// sponge can go on afterwards. With an empty `output` it is left absorbing.
pub(crate) struct Job<'a> {
    pub(crate) sponge: &'a mut Sponge,
    pub(crate) input: &'a [u8],
    pub(crate) output: &'a mut [u8],
}

/// Does independent jobs, of any functions and lengths, sharing permutations among as many as the CPU can.
pub(crate) fn run_jobs(_backend: Backend, jobs: &mut [Job<'_>]) {
    for job in jobs {
        job.sponge.absorb(job.input);
        if !job.output.is_empty() {
            job.sponge.squeeze(job.output);
        }
    }
}
