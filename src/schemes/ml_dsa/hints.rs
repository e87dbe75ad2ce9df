//! The hint as a signature holds it: the places of its ones row by row, then where each row ends.

use super::parameters::Parameters;
use crate::kernels::ml_dsa::Poly;

/// HintBitPack (algorithm 20), for public `hints` with at most ω ones.
pub(super) fn encode(parameters: &Parameters, bytes: &mut [u8], hints: &[Poly]) {
    const RUN: usize = 4;
    let (places, ends) = bytes.split_at_mut(parameters.most_hints);
    let mut count = 0;
    for (hints, end) in hints.iter().zip(ends) {
        // Most runs have no one.
        let runs = hints.as_chunks::<RUN>().0.iter().zip((0usize..).step_by(RUN));
        for (run, start) in runs.filter(|(run, _)| run.iter().fold(0, |any, hint| any | hint) != 0) {
            for (place, _) in (start..).zip(run).filter(|&(_, &hint)| hint != 0) {
                places[count] = place as u8;
                count += 1;
            }
        }
        *end = count as u8;
    }
    places[count..].fill(0);
}

/// A hint in its one valid encoding.
pub(super) struct Hints<'a> {
    places: &'a [u8],
    ends: &'a [u8],
}

impl<'a> Hints<'a> {
    /// HintBitUnpack (algorithm 21).
    pub(super) fn decode(parameters: &Parameters, bytes: &'a [u8]) -> Option<Self> {
        let (places, ends) = bytes.split_at(parameters.most_hints);
        let mut start = 0;
        for end in ends.iter().copied().map(usize::from) {
            places.get(start..end).filter(|row| row.is_sorted_by(|a, b| a < b))?;
            start = end;
        }
        places[start..].iter().all(|&unused| unused == 0).then_some(Self { places, ends })
    }

    /// The places of the ones in a row.
    pub(super) fn row(&self, row: usize) -> &'a [u8] {
        let start = row.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.places[start.into()..self.ends[row].into()]
    }
}
