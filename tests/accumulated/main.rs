//! One digest over many seeded rounds of each scheme, equal on every back end and to the peers'.
//!
//! Round i reads its random inputs from SHAKE128 of i as 4 little-endian bytes.

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod peers;

use pqtool::schemes::*;
use pqtool::{Backend, Error, Kind, PrivateKey, Random, Scheme};
use sha2::{Digest, Sha256};
use shake::{ExtendableOutput, Shake128, Shake128Reader, Update, XofReader};

/// The digests of a hundredth of the rounds, and of all of them.
static EXPECTED: &[(&Scheme, &str, &str)] = &[
    (
        &SMAUG_128,
        "f8821940975040e4c19d42d1810de26d5404b99fb262c4ac08f05c6f46c2283d",
        "fa738bd2d7f63a349439dc662d594af01a3825b000f5f89533ecea2fdc600c33",
    ),
    (
        &SMAUG_192,
        "af604029405b2f289af032b75fe2485eb41b6cd2782f71c3ef3e7201fd8badb2",
        "32b752667bf1eb2b452858ba446f0d7d43bcb7beaa6dbfc2a8996a2cda3b0301",
    ),
    (
        &SMAUG_256,
        "914305ae6ea3e8ec39d5d65ea1f1b372f1596e3eb957ef8c3bdbf28275fff53c",
        "417d55684cddcee85f87bf5a82aa96ca50b2cd99ac894f5c38b6534a1108918c",
    ),
    (
        &SMAUG_TIMER,
        "3e538146843736534b392a303c09d302841d28e89ee558c15e1a40d1fcda1470",
        "7ee22dd05bc2d9cd36013ea0f358c7ba62b44f54afe272ad9c9ad81603930fca",
    ),
    (
        &NTRU_PLUS_768,
        "3a8e5bc1fa6849495030239a1b6b804f239008ddbeffac21b0d2e7cd3ec0ed12",
        "ff8f4975309e77a291796c92607d6f43c1affc0551887606e217bc0c2f79aa45",
    ),
    (
        &NTRU_PLUS_864,
        "68636ab723be2195d20e8601d1d8d5887da6b8e2fc3dbf23cd8fe1c7cc1cdb9a",
        "4287a29b87686933427aa241cdcf4204cbf56bfaeb740e4951bf2f95d546db02",
    ),
    (
        &NTRU_PLUS_1152,
        "cf28f4ad88298a851913cd9fc8c5b74b4680009cec41ade16312658d7fa83649",
        "054fd94f5301d6d12ea0fcbddcd7841bf94c8d85d782cecb0a3719729c7ee2dd",
    ),
    (
        &LIGHTSABER,
        "7e30d67bb76d2c15dd834cd59d76d03f811b5c6aabe87d59df93d73d7dd90cd6",
        "1cb7e13498ffeb171a6bc933006d392f6f059186c760ee903b80af2b89756519",
    ),
    (
        &SABER,
        "fe659105cdddf9b06acc2e898cec35c9e23da49c8764060b77e8bb4c25108199",
        "3e026ced63d29dfb40ae251a2fcef3ea16ae08d96eb5d548b62ff8f4d31419fa",
    ),
    (
        &FIRESABER,
        "1dd9af4ecaaaa389c724d4958e76c3afb44780d14dd1de309ec905616caadc6b",
        "05490e646488d8592dc343de4d967cd83305444edc6112171c3f828e0f60ed21",
    ),
    (
        &SMAUG_R1_128,
        "d5016ed66064c1723a8a444c9ed8aac778ed8aa3c7be9360a2e475376ab59332",
        "9c4ddb0d524f7e54d9b18d1b83bab1419b1ba025683e1a9ec3421cb2022225ef",
    ),
    (
        &SMAUG_R1_192,
        "007f2925f1723518cf63cbb71bcaa67815eb0872690deb80059bbba6a3fbb5ab",
        "996b81774bd55c0aa3feb94b1f07a03a0ce86bfb201a54211bde32480baca6dc",
    ),
    (
        &SMAUG_R1_256,
        "e0b1302772435b3a156638a4e716a2be97ad54c45ebad9900b01905b8797d734",
        "b6a747c3b08d4c40afe7d96da11c97fd17012e6f230bcbb6fe47dcfbdcf2004b",
    ),
    (
        &HAETAE_2,
        "bcd1c346880542a1eb588fd916d98a2d9a5c09bd300f6949b94a0a5e7e6dc24a",
        "2f9811f9a568b282950e8d1b2a404e60ee6797db7ee4da4f9b0d2139174dd243",
    ),
    (
        &HAETAE_3,
        "2a39fd0754da2566924ee1e60d9303ab9910d6c8efd11a88858cff994c10144c",
        "4d20bca9c1ee8ef3f462253c8c1e56ab261e936ddda01610133a0ebc72968325",
    ),
    (
        &HAETAE_5,
        "0838933a713cf287037a09381e65c69c4404b9487c8773ef769075e7d930df5a",
        "9201ec84c7e3bb715ef70a5a30bec7cb037810a509fafdf68cc3d9bcc7a589a0",
    ),
    #[cfg(feature = "standards")]
    (
        &ML_KEM_512,
        "455dbe066851533e4d815e52ee9cb5f2d6db329540a0c5091dd130ae69e90268",
        "000bdca898265e821d7ad519d95ba2a5e7ddfceebb70f44ac710e130edb71da2",
    ),
    #[cfg(feature = "standards")]
    (
        &ML_KEM_768,
        "fea7f18e40e2b20d797961eaf6c339ac2229f6a46be7a8f7e03442884268a83a",
        "c449ee15641f359f3f4f1a85fec18cec6a3691a223fb914790fe716dba6a6acc",
    ),
    #[cfg(feature = "standards")]
    (
        &ML_KEM_1024,
        "088dc47d3edd1baaf3511b25983714032e3e00f1346e36cb6856c33ec28c65fe",
        "d4178d4b32699d151721d5844f640ef3f1c44ea6afc0b0c98c77cbbbf583b011",
    ),
    #[cfg(feature = "standards")]
    (
        &X_WING,
        "81a53ee65251c0989040cd9b5ca37332f757f8ee0d84f2e06396ab5d72151aa8",
        "080b87f57645d6d9811bf90583ef90576622abe33b8ea43d7b178b38ac1d5299",
    ),
    #[cfg(feature = "standards")]
    (
        &ML_DSA_44,
        "81a925a666aaf1a61530cd94aa8aacee384a51a2228726507361b63139188f15",
        "0abc658756d7df946bf1a99fb9e28fcdec1755e8e6a7571664466d510244bea8",
    ),
    #[cfg(feature = "standards")]
    (
        &ML_DSA_65,
        "b626b7bd6f8964f5cedf6bd52f826cb69ccb7085d01cba06ce8e9e4004b8062c",
        "0ed4456b4e19cbec1b0d77b61c646c2a5a5d39a8e7eab43b3dbc500a5cadb4e8",
    ),
    #[cfg(feature = "standards")]
    (
        &ML_DSA_87,
        "9cab67faaa65ee7078a34c61a7abe871960784907cbe31a0933e6d12d9ccde1d",
        "6643eb0ec2ab38e29e321244cfd70d5a1261b15bc89e98485ec3429b332d11a3",
    ),
];

/// What an explicit rejection adds to the digest.
const NO_SECRET: &[u8] = b"rejected";

struct Stream(Shake128Reader);

impl Stream {
    fn draw(&mut self, length: usize) -> Vec<u8> {
        let mut bytes = vec![0; length];
        self.0.read(&mut bytes);
        bytes
    }

    /// Flips one bit, so that decapsulation or verification takes the rejection path.
    fn damage(&mut self, ciphertext: &[u8]) -> Vec<u8> {
        let bit = usize::from(u16::from_le_bytes(self.draw(2).try_into().unwrap())) % (8 * ciphertext.len());
        let mut damaged = ciphertext.to_vec();
        damaged[bit / 8] ^= 1 << (bit % 8);
        damaged
    }

    /// A message and a context of up to 255 bytes each.
    fn message_and_context(&mut self) -> [Vec<u8>; 2] {
        [(); 2].map(|()| {
            let length = self.draw(1)[0];
            self.draw(length.into())
        })
    }
}

impl Random for Stream {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        self.0.read(bytes);
        Ok(())
    }
}

#[derive(Clone, Copy)]
enum Depth {
    Quick,
    Full,
}

/// Runs the rounds of `scheme` and compares the digest of all that they return.
fn check(scheme: &Scheme, depth: Depth, who: &str, round: impl Fn(Stream) -> Vec<Vec<u8>>) {
    let &(_, quick, full) = EXPECTED.iter().find(|row| row.0 == scheme).unwrap();
    let all_rounds: u32 = if scheme.kind() == Kind::Kem { 10_000 } else { 1000 };
    let (rounds, expected) = match depth {
        Depth::Quick => (all_rounds / 100, quick),
        Depth::Full => (all_rounds, full),
    };
    let mut digest = Sha256::new();
    for index in 0..rounds {
        let stream = Stream(Shake128::default().chain(index.to_le_bytes()).finalize_xof());
        round(stream).iter().for_each(|part| Digest::update(&mut digest, part));
    }
    assert_eq!(hex::encode(digest.finalize()), expected, "{scheme} on {who}");
}

fn our_round(scheme: &'static Scheme, backend: Backend, mut stream: Stream) -> Vec<Vec<u8>> {
    let key = PrivateKey::generate(scheme, backend, &mut stream).unwrap();
    let mut parts = vec![key.public_key().as_bytes().to_vec(), key.as_secret_bytes().to_vec()];
    if scheme.kind() == Kind::Kem {
        let (ciphertext, sent) = key.public_key().encapsulate(&mut stream).unwrap();
        assert_eq!(key.decapsulate(&ciphertext).unwrap(), sent);
        let rejected = match key.decapsulate(&stream.damage(&ciphertext)) {
            Err(Error::CiphertextRejected) => NO_SECRET.to_vec(),
            unrelated => unrelated.unwrap().as_bytes().to_vec(),
        };
        parts.extend([ciphertext, sent.as_bytes().to_vec(), rejected]);
    } else {
        let [message, context] = stream.message_and_context();
        let signature = key.sign(&message, &context, &mut stream).unwrap();
        key.public_key().verify(&message, &context, &signature).unwrap();
        assert!(key.public_key().verify(&message, &context, &stream.damage(&signature)).is_err());
        parts.push(signature);
    }
    parts
}

fn check_ours(depth: Depth, backends: impl Iterator<Item = Backend>) {
    for backend in backends {
        for &(scheme, ..) in EXPECTED {
            check(scheme, depth, &format!("{backend:?}"), |stream| our_round(scheme, backend, stream));
        }
    }
}

#[test]
fn a_hundredth_of_the_rounds_holds_on_every_variant() {
    check_ours(Depth::Quick, Backend::variants());
}

#[test]
#[ignore = "takes a minute natively, and far longer under emulation"]
fn all_rounds_hold_on_every_back_end() {
    check_ours(Depth::Full, Backend::available());
}
