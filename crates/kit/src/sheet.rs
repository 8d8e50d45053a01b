//! The numbers behind a figure, as rows under named columns.

use crate::{Text, Value};
use std::ops::Range;

pub struct Sheet<'a> {
    pub columns: Vec<String>,
    pub length: usize,
    row: Box<dyn Fn(usize) -> Vec<Value> + 'a>,
}

impl<'a> Sheet<'a> {
    /// Rows are made only when asked for, since a reader sees a few of perhaps a hundred thousand.
    pub fn new(columns: &[&str], length: usize, row: Box<dyn Fn(usize) -> Vec<Value> + 'a>) -> Self {
        Self { columns: columns.iter().map(|&name| name.into()).collect(), length, row }
    }

    pub fn from_rows(columns: &[&str], rows: Vec<Vec<Value>>) -> Self {
        Self::new(columns, rows.len(), Box::new(move |at| rows[at].clone()))
    }

    /// One row per record, with the first record's field names as columns. Nested lists are left out.
    pub fn of_records(length: usize, record: Box<dyn Fn(usize) -> Value + 'a>) -> Self {
        let columns = if length > 0 { columns_of(&record(0)) } else { Vec::new() };
        let names = columns.clone();
        let row = move |at| {
            let record = record(at);
            names.iter().map(|&name| record[name].clone()).collect()
        };
        Self::new(&columns, length, Box::new(row))
    }

    pub fn from_records(records: Vec<Value>) -> Self {
        Self::of_records(records.len(), Box::new(move |at| records[at].clone()))
    }

    /// Those of the rows that there are.
    pub fn rows(&self, rows: Range<usize>) -> Vec<Vec<Value>> {
        (rows.start..rows.end.min(self.length)).map(&self.row).collect()
    }

    pub fn all_rows(&self) -> Vec<Vec<Value>> {
        self.rows(0..self.length)
    }
}

fn columns_of(record: &Value) -> Vec<&'static str> {
    let flat = record.fields().iter().filter(|field| !matches!(field.1, Value::List(_) | Value::Object(_)));
    flat.map(|field| field.0).collect()
}

fn is_thousandths(number: f64) -> bool {
    (1000.0 * number).round() / 1000.0 == number
}

impl Text {
    /// A sheet's value as a table shows it: with three decimals, or three digits if it is small.
    pub fn cell(&self, value: &Value) -> String {
        match *value {
            Value::Flag(flag) => self.get(if flag { "table.true" } else { "table.false" }),
            Value::Text(ref text) => text.clone(),
            Value::Number(number) if number.fract() == 0.0 => self.fixed(number, 0),
            Value::Number(number) if number.abs() >= 0.1 || is_thousandths(number) => self.fixed(number, 3),
            Value::Number(number) if number.abs() >= 1e-3 => self.significant(number, 3),
            Value::Number(number) => self.scientific(number),
            _ => "–".into(),
        }
    }
}
