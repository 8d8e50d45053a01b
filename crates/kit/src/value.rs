//! Plain data on its way to JavaScript: a figure's state, or the catalogue.

use serde::{Serialize, Serializer};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(&'static str, Value)>),
}

/// Builds a [`Value::Object`] from `name: value` pairs.
#[macro_export]
macro_rules! object {
    ($($name:ident: $value:expr),* $(,)?) => {
        $crate::Record::start()$(.with(stringify!($name), $value))*.finish()
    };
}

/// What [`object!`] gathers. It is passed on in a box, so that each field costs its caller one short call.
pub struct Record(Vec<(&'static str, Value)>);

impl Record {
    pub fn start() -> Box<Self> {
        Box::new(Self(Vec::new()))
    }

    #[inline(never)]
    pub fn with(mut self: Box<Self>, name: &'static str, value: impl Into<Value>) -> Box<Self> {
        self.0.push((name, value.into()));
        self
    }

    #[inline(never)]
    #[expect(clippy::boxed_local, reason = "unboxing here spares every caller the code")]
    pub fn finish(self: Box<Self>) -> Value {
        Value::Object(self.0)
    }
}

impl Value {
    pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn items(&self) -> &[Value] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn fields(&self) -> &[(&'static str, Value)] {
        if let Self::Object(fields) = self { fields } else { &[] }
    }
}

impl std::ops::Index<&str> for Value {
    type Output = Value;

    fn index(&self, name: &str) -> &Value {
        self.fields().iter().find(|field| field.0 == name).map_or(&Value::Null, |field| &field.1)
    }
}

impl From<f64> for Value {
    /// NaN stands for a number that does not apply, such as the standard error of one run.
    fn from(number: f64) -> Self {
        if number.is_nan() { Self::Null } else { Self::Number(number) }
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_none(),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::Number(number) => serializer.serialize_f64(*number),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Object(fields) => serializer.collect_map(fields.iter().map(|(name, value)| (name, value))),
        }
    }
}
