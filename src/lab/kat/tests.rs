//! The generator's check values, and what holds for any file.

use super::generator::Generator;
use super::records::Value;
use super::*;
use crate::Random;
use crate::kernels::testing::Inputs;

#[test]
fn the_generator_gives_the_published_check_values() {
    let (mut seed, mut draws) = ([0; 48], [[0; 32]; 2]);
    Generator::new(&std::array::from_fn(|index| index as u8)).fill(&mut seed).unwrap();
    assert!(hex::encode(seed).starts_with("061550234d158c5ec95595fe04ef7a25"));
    let mut generator = Generator::new(&seed);
    draws.iter_mut().for_each(|draw| generator.fill(draw).unwrap());
    assert_eq!(draws.map(|draw| hex::encode(&draw[..8])), ["7c9935a0b07694aa", "8626ed79d4511408"]);
}

fn any_records(inputs: &mut Inputs) -> Vec<Record> {
    let record = |count| {
        let (seed, length) = (inputs.any::<[u8; 48]>(), inputs.within(1..=9) as usize);
        let mut bytes = |length| Value::Bytes(inputs.any::<[u8; 32]>()[..length].to_vec());
        let mut fields = vec![("seed", Value::Bytes(seed.to_vec())), ("pk", bytes(length)), ("sk", bytes(3))];
        if length % 2 == 0 {
            fields.extend([("ct", bytes(length)), ("ss", bytes(32))]);
        } else {
            let number = Value::Number(length as u64);
            fields.extend([
                ("mlen", number.clone()),
                ("msg", bytes(length)),
                ("siglen", number),
                ("sig", bytes(length)),
            ]);
        }
        Record { count, seed, fields }
    };
    (9..12).map(record).collect()
}

fn spelled(records: &[Record]) -> String {
    records.iter().fold("# a scheme\n\n".into(), |text, record| format!("{text}{record}"))
}

#[test]
fn records_survive_however_the_file_is_saved() {
    let mut inputs = Inputs::new(1);
    for _ in 0..20 {
        let records = any_records(&mut inputs);
        let text = spelled(&records);
        let forms: [Vec<u8>; 8] = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace("\n\n", "\n").replace(" = ", "=").into(),
            text.replace('\n', " \t\n  ").into(),
            text.to_lowercase().into(),
            text.trim_end().into(),
            format!("\u{feff}{}\u{feff}{}", spelled(&records[..1]), spelled(&records[1..])).into(),
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ];
        for form in forms {
            assert_eq!(read(&form).as_ref(), Ok(&records), "{}", String::from_utf8_lossy(&form));
        }
    }
}

#[test]
fn a_file_cut_anywhere_gives_whole_records_or_says_that_it_is_cut() {
    let mut inputs = Inputs::new(2);
    for _ in 0..6 {
        let records = any_records(&mut inputs);
        let text = spelled(&records);
        for end in text.find("seed").unwrap()..text.len() {
            let whole =
                (1..=3).find(|&count| spelled(&records[..count]).trim_end() == text[..end].trim_end());
            let found = read(&text.as_bytes()[..end]).map_err(|fault| fault.problem);
            assert_eq!(found, whole.map(|count| records[..count].to_vec()).ok_or(Problem::Cut), "{end}");
        }
    }
}

#[test]
fn no_line_can_be_lost_or_doubled_unnoticed() {
    let text = spelled(&any_records(&mut Inputs::new(3)));
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    for at in (0..lines.len()).filter(|&at| lines[at].contains('=')) {
        for changed in [[&lines[..at], &lines[at + 1..]], [&lines[..=at], &lines[at..]]] {
            assert!(read(changed.concat().concat().as_bytes()).is_err(), "{}", lines[at]);
        }
    }
}
