//! From bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Deserializer, de};

use crate::lang::Lang;

/// What to make of text that is not Unicode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legacy {
    Named(&'static Encoding),
    /// With the domain, such as `tw`, of the user's Chinese as the detector's hint.
    Detected(Option<&'static str>),
}

pub struct Decoded {
    /// Without a byte order mark, and with `\n` for every line end.
    pub text: String,
    /// The encoding's name, if it was not Unicode. A result must say so.
    pub legacy: Option<&'static str>,
}

impl Legacy {
    pub fn of_user() -> Self {
        let locale = super::locale().unwrap_or_default();
        let is_taiwan = locale.to_lowercase().contains("tw");
        Lang::named(&locale).map_or(Self::Detected(None), |lang| match lang {
            Lang::ZhHant if is_taiwan => Self::Detected(Some("tw")),
            _ => Self::of_reader(lang),
        })
    }

    /// `hk` and `sg` each prefer one script's encoding; `tw` and `cn` would rule the other out.
    pub fn of_reader(lang: Lang) -> Self {
        Self::Detected([None, Some("hk"), Some("sg")][lang as usize])
    }

    /// Takes the names that browsers know, and Windows' for the code pages of East Asia.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        let label = match &*name {
            "cp950" | "ms950" => "big5",
            "cp936" | "ms936" => "gbk",
            "cp932" => "shift_jis",
            "latin-1" => "latin1",
            other => other,
        };
        Encoding::for_label_no_replacement(label.as_bytes()).map(Self::Named)
    }

    /// For [`Self::of_code`], in another process.
    pub fn code(self) -> &'static str {
        match self {
            Self::Named(encoding) => encoding.name(),
            Self::Detected(hint) => hint.unwrap_or_default(),
        }
    }

    pub fn of_code(code: &str) -> Self {
        let hint = ["tw", "hk", "sg"].into_iter().find(|hint| *hint == code);
        Self::named(code).unwrap_or(Self::Detected(hint))
    }

    /// The encoding of `bytes`, which have no byte order mark.
    pub fn encoding(self, bytes: &[u8]) -> &'static Encoding {
        match self {
            _ if str::from_utf8(bytes).is_ok() && !bytes.contains(&0) => UTF_8,
            Self::Named(encoding) => encoding,
            Self::Detected(hint) => {
                let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
                detector.feed(bytes, true);
                detector.guess(hint.map(str::as_bytes), Utf8Detection::Deny)
            }
        }
    }

    /// `None` if the bytes are not text.
    pub fn decode(self, bytes: &[u8]) -> Option<Decoded> {
        let (text, encoding, is_malformed) = self.encoding(bytes).decode(bytes);
        let legacy = (encoding.output_encoding() != UTF_8).then(|| encoding.name());
        (!is_malformed && !text.contains('\0'))
            .then(|| Decoded { text: text.replace("\r\n", "\n").replace('\r', "\n"), legacy })
    }
}

impl<'de> Deserialize<'de> for Legacy {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let usual = &["big5", "gbk", "gb18030", "shift_jis", "windows-1252"];
        Self::named(&name).ok_or_else(|| de::Error::unknown_variant(&name, usual))
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, GBK};

    use super::*;

    fn read(legacy: Legacy, bytes: &[u8]) -> Option<(String, Option<&'static str>)> {
        legacy.decode(bytes).map(|decoded| (decoded.text, decoded.legacy))
    }

    #[test]
    fn unicode_is_read_as_it_is_whatever_is_named() {
        let utf16: Vec<u8> = "\u{feff}必 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["\u{feff}必 1\r\n".as_bytes(), "必 1\r".as_bytes(), &utf16] {
            for legacy in [Legacy::Detected(None), Legacy::Named(BIG5)] {
                assert_eq!(read(legacy, bytes), Some(("必 1\n".to_owned(), None)));
            }
        }
    }

    #[test]
    fn the_users_chinese_settles_a_short_name() {
        for (hint, encoding, name) in [("tw", BIG5, "許功"), ("sg", GBK, "张伟")] {
            let decoded = read(Legacy::Detected(Some(hint)), &encoding.encode(name).0);
            assert_eq!(decoded, Some((name.to_owned(), Some(encoding.name()))));
        }
    }

    #[test]
    fn a_degree_sign_is_not_chinese() {
        let (text, _) = read(Legacy::Detected(None), b"puts(\"25\xb0C\");").unwrap();
        assert_eq!(text, "puts(\"25°C\");");
    }

    #[test]
    fn a_program_and_a_wrongly_named_encoding_give_no_text() {
        assert_eq!(read(Legacy::Detected(None), b"\x7fELF\x02\x01\x01\0\0\0"), None);
        assert_eq!(read(Legacy::Named(BIG5), b"caf\xe9\n"), None);
    }
}
