//! Tags, lengths and values. Only tags and lengths are looked at, so values may be secret.

use crate::formats::{Error, SecretBytes, join};
use crate::kernels::secret::declassified;

pub(in crate::formats) const INTEGER: u8 = 0x02;
pub(in crate::formats) const BIT_STRING: u8 = 0x03;
pub(in crate::formats) const OCTET_STRING: u8 = 0x04;
pub(in crate::formats) const OID: u8 = 0x06;
pub(in crate::formats) const SEQUENCE: u8 = 0x30;

/// A tag and its value.
pub(in crate::formats) type Field<'a> = (u8, &'a [u8]);

/// The fields that make up `bytes`. No structure that we read or recognise has more than nine.
pub(in crate::formats) fn fields(mut bytes: &[u8]) -> Result<Vec<Field<'_>>, Error> {
    let mut fields = Vec::new();
    while !bytes.is_empty() {
        if fields.len() == 9 {
            return Err(Error::MalformedDer("it has too many fields"));
        }
        fields.push(next_field(&mut bytes)?);
    }
    Ok(fields)
}

/// The value of the one field that is all of `bytes`.
pub(in crate::formats) fn contents_of(tag: u8, mut bytes: &[u8]) -> Result<&[u8], Error> {
    match next_field(&mut bytes)? {
        (found, _) if found != tag => Err(Error::MalformedDer("a field has the wrong type")),
        _ if !bytes.is_empty() => Err(Error::MalformedDer("other bytes follow its end")),
        (_, value) => Ok(value),
    }
}

fn next_field<'a>(bytes: &mut &'a [u8]) -> Result<Field<'a>, Error> {
    // Public: the scheme and the file's form fix every tag and length.
    let mut next_byte = || bytes.split_off_first().map(|&byte| declassified(byte)).ok_or(Error::CutDer);
    let tag = next_byte()?;
    let length = match next_byte()? {
        short @ 0..=0x7f => usize::from(short),
        long @ 0x81..=0x83 => {
            let length = (0x80..long)
                .try_fold(0, |length, _| next_byte().map(|byte| length << 8 | usize::from(byte)))?;
            if encode_length(length)[0] != long {
                return Err(Error::MalformedDer("a length is not in its shortest form"));
            }
            length
        }
        _ => return Err(Error::MalformedDer("a length is indefinite or too great")),
    };
    Ok((tag, bytes.split_off(..length).ok_or(Error::CutDer)?))
}

/// A field whose value is the joined `parts`.
pub(in crate::formats) fn wrap(tag: u8, parts: &[&[u8]]) -> SecretBytes {
    let value = join(parts);
    join(&[&[tag], &encode_length(value.len()), &value])
}

fn encode_length(length: usize) -> Vec<u8> {
    if length < 0x80 {
        return vec![length as u8];
    }
    let digits = &length.to_be_bytes()[length.leading_zeros() as usize >> 3..];
    [&[0x80 | digits.len() as u8], digits].concat()
}
