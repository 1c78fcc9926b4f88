//! From parsed TOML to typed values. The `toml` crate would compile the reader of each struct four
//! times, for tables, arrays, dates and spans. This takes a struct only from a table, and leaves all
//! else to the crate. It cannot give a `Spanned`.

use std::fmt;
use std::ops::Range;

use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Expected, Visitor};
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

pub type Root<'a> = Spanned<DeTable<'a>>;

#[derive(Debug)]
pub struct Refusal {
    pub said: String,
    /// Of the innermost key or value that is at fault.
    pub span: Option<Range<usize>>,
}

pub fn from_text<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    from_root(DeTable::parse(text)?)
}

pub fn from_root<T: DeserializeOwned>(root: Root) -> Result<T, Refusal> {
    Node(Spanned::new(root.span(), DeValue::Table(root.into_inner())))
        .read(std::marker::PhantomData)
}

impl From<toml::de::Error> for Refusal {
    fn from(error: toml::de::Error) -> Self {
        Self { said: error.message().to_owned(), span: error.span() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.said)
    }
}

impl std::error::Error for Refusal {}

impl de::Error for Refusal {
    fn custom<T: fmt::Display>(said: T) -> Self {
        Self { said: said.to_string(), span: None }
    }
}

struct Node<'a>(Spanned<DeValue<'a>>);

/// The items of an array, or a table's keys and values in turn.
struct Children<'a>(std::vec::IntoIter<Spanned<DeValue<'a>>>);

impl<'de> Node<'de> {
    fn read<Seed: DeserializeSeed<'de>>(self, seed: Seed) -> Result<Seed::Value, Refusal> {
        let span = self.0.span();
        seed.deserialize(self).map_err(|it| Refusal { span: it.span.or(Some(span)), ..it })
    }

    fn children(self, of_table: bool, expected: &dyn Expected) -> Result<Children<'de>, Refusal> {
        let (span, value) = (self.0.span(), self.0.into_inner());
        let as_value =
            |key: Spanned<_>| Spanned::new(key.span(), DeValue::String(key.into_inner()));
        let children: Vec<_> = match value {
            DeValue::Table(table) if of_table => {
                table.into_iter().flat_map(|(key, value)| [as_value(key), value]).collect()
            }
            DeValue::Array(items) if !of_table => items.into_iter().collect(),
            other => match Self(Spanned::new(span, other)).deserialize_any(Refusing(expected))? {},
        };
        Ok(Children(children.into_iter()))
    }
}

/// Lets the crate say what it found instead.
struct Refusing<'a>(&'a dyn Expected);

impl Visitor<'_> for Refusing<'_> {
    type Value = std::convert::Infallible;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl<'de> Deserializer<'de> for Node<'de> {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        Ok(ValueDeserializer::from(self.0).deserialize_any(visitor)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let items = self.children(false, &visitor)?;
        visitor.visit_seq(items)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let entries = self.children(true, &visitor)?;
        visitor.visit_map(entries)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        self.deserialize_map(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        Ok(ValueDeserializer::from(self.0).deserialize_enum(name, variants, visitor)?)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
        unit unit_struct tuple tuple_struct identifier ignored_any
    }
}

impl<'de> de::SeqAccess<'de> for Children<'de> {
    type Error = Refusal;

    fn next_element_seed<Seed: DeserializeSeed<'de>>(
        &mut self,
        seed: Seed,
    ) -> Result<Option<Seed::Value>, Refusal> {
        self.0.next().map(|child| Node(child).read(seed)).transpose()
    }
}

impl<'de> de::MapAccess<'de> for Children<'de> {
    type Error = Refusal;

    fn next_key_seed<Seed: DeserializeSeed<'de>>(
        &mut self,
        seed: Seed,
    ) -> Result<Option<Seed::Value>, Refusal> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<Seed: DeserializeSeed<'de>>(
        &mut self,
        seed: Seed,
    ) -> Result<Seed::Value, Refusal> {
        self.next_key_seed(seed)?.ok_or_else(|| de::Error::missing_field("value"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::lang::Lang;

    #[derive(Debug, Default, PartialEq, serde::Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct File {
        lang: Lang,
        titles: BTreeMap<Lang, String>,
        start: Option<toml::Value>,
        rows: Vec<Row>,
    }

    #[derive(Debug, PartialEq, serde::Deserialize)]
    struct Row {
        size: u8,
        kind: Option<crate::error::Kind>,
        langs: Option<Vec<Lang>>,
    }

    #[test]
    fn values_and_refusals_are_the_crates() {
        for text in [
            "",
            "lang = 'zh-Hant'\nstart = 2030-01-02T09:00:00\ntitles.en = 'a'\n[[rows]]\nsize = 3\nkind = 'io'",
            "rows = [{ size = 1, other = [{ a = 1 }] }, { size = 2, langs = ['en'] }]",
            "\nlang = 'xx'",
            "\nlang = 3",
            "\nlung = 3",
            "\ntitles = { en = 'a', xx = 'b' }",
            "\ntitles = 'a'",
            "\ntitles = ['a']",
            "\nrows = 1.5",
            "\nrows = [\n7]",
            "\n[rows]\nsize = 1",
            "\n[[rows]]\nsize = 1\n[[rows]]\nkind = 'io'",
            "\n[[rows]]\nsize = 300",
            "\n[[rows]]\nsize = 3\nkind = 'oi'",
            "\n[[rows]]\nsize = 3\nlangs = ['en',\n3]",
            "\nlang = ",
        ] {
            let theirs = toml::from_str::<File>(text).map_err(Refusal::from);
            assert_eq!(format!("{:?}", from_text::<File>(text)), format!("{theirs:?}"), "{text}");
        }
    }
}
