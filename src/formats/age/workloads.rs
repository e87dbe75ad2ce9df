//! The payload and the armor as `bench --bulk` runs them. A copy from memory stands for the system's read.

use std::io::{self, BufReader, Read, Write};

use super::payload::{self, CHUNK_LEN, NONCE_LEN, PayloadKey};
use super::pipeline::Halt;
use super::{FileKey, armor};
use crate::kernels::workload::Measure;
use crate::random::Constant;

const VALID: &str = "memory does not fail, and holds what was just written";
/// What the pipeline reads or writes at once.
const BATCH_LEN: usize = 2 * CHUNK_LEN;

fn key() -> PayloadKey {
    PayloadKey::new(&FileKey::generate(&mut Constant(0)).expect(VALID), &[0; NONCE_LEN])
}

pub(crate) fn seal(data: &[u8], measure: Measure<'_>) {
    let key = key();
    measure(&mut || payload::seal(&key, &mut { data }, &mut io::sink()).expect(VALID));
}

pub(crate) fn open(data: &[u8], measure: Measure<'_>) {
    let (key, mut sealed) = (key(), Vec::new());
    payload::seal(&key, &mut { data }, &mut sealed).expect(VALID);
    measure(&mut || {
        payload::open(&key, None, &mut sealed.as_slice(), &Halt::default(), &mut io::sink()).expect(VALID)
    });
}

fn write_armored(data: &[u8], output: &mut (dyn Write + Send)) {
    let mut writer = armor::Writer::new(output);
    data.chunks(BATCH_LEN).try_for_each(|batch| writer.write_all(batch)).expect(VALID);
    writer.finish().expect(VALID);
}

pub(crate) fn armor(data: &[u8], measure: Measure<'_>) {
    measure(&mut || write_armored(data, std::hint::black_box(&mut io::sink())));
}

pub(crate) fn unarmor(data: &[u8], measure: Measure<'_>) {
    let (mut text, mut batch) = (Vec::new(), vec![0; BATCH_LEN]);
    write_armored(data, &mut text);
    measure(&mut || {
        let mut reader =
            armor::Reader::new(BufReader::with_capacity(armor::READ_BUFFER, text.as_slice())).expect(VALID);
        let lengths = std::iter::repeat_with(|| reader.read(&mut batch).expect(VALID));
        assert_eq!(lengths.take_while(|&length| length > 0).sum::<usize>(), data.len());
    });
}
