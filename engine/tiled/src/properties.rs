//! The custom properties of a map, a layer, a tile or an object.

use crate::xml::{Attribute, Element};
use kosa_core::assets::Fault;
use kosa_core::draw::Colour;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(BTreeMap<String, Value>);

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Bool(bool),
    Int(i64),
    Float(f32),
    /// Also a value of a type that this reader does not know.
    Text(String),
    /// `None` if it is not set.
    Colour(Option<Colour>),
    /// A path like those that the reader opens, or nothing.
    File(String),
    /// An object's id, or 0.
    Object(u32),
    /// The members that differ from their class's defaults, which are kept in Tiled's project.
    Class(Properties),
    List(Vec<Value>),
}

impl Properties {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name)
    }

    /// In the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    pub(crate) fn of(owner: Element) -> Result<Self, Fault> {
        let properties = owner.all("properties").flat_map(|list| list.all("property"));
        let named = |property: Element| {
            Ok((property.text("name").unwrap_or_default().to_owned(), Value::read(property)?))
        };
        properties.map(named).collect::<Result<_, _>>().map(Self)
    }

    /// Takes from `defaults` what it does not have.
    pub(crate) fn over(mut self, defaults: &Self) -> Self {
        for (name, value) in &defaults.0 {
            self.0.entry(name.clone()).or_insert_with(|| value.clone());
        }
        self
    }
}

impl Value {
    fn read(element: Element) -> Result<Self, Fault> {
        element.check_depth()?;
        // Text of several lines stands between the tags.
        let text = element.text("value").unwrap_or_else(|| element.content());
        let kind = element.text("type").unwrap_or("string");
        let value = match kind {
            "bool" => bool::parse(text).map(Self::Bool),
            "int" => text.parse().ok().map(Self::Int),
            "float" => text.parse().ok().map(Self::Float),
            "object" => text.parse().ok().map(Self::Object),
            "color" => Some(Self::Colour(element.get("value")?)),
            "file" => Some(Self::File(if text.is_empty() { String::new() } else { element.locate(text) })),
            "class" => Some(Self::Class(Properties::of(element)?)),
            "list" => Some(Self::List(element.all("item").map(Self::read).collect::<Result<_, _>>()?)),
            _ => Some(Self::Text(text.into())),
        };
        value.ok_or_else(|| element.fault(format!("a property of type `{kind}` cannot be `{text}`")))
    }
}
