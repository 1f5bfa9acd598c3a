//! A schema as the program prints it, in the validator.

use boon::{Compiler, ErrorKind, SchemaIndex, Schemas, ValidationError};
use serde_json::Value;

use crate::{printed, root, sites};

pub struct Schema {
    pub json: Value,
    compiled: Schemas,
    index: SchemaIndex,
}

impl Schema {
    /// Compiling it also checks it against the schema of schemas.
    pub fn new(name: &str) -> Self {
        let json: Value = serde_json::from_str(&printed(&root(), &format!("schema {name}"))).unwrap();
        let (mut compiler, mut compiled) = (Compiler::new(), Schemas::new());
        compiler.add_resource("urn:schema", json.clone()).unwrap();
        let index = compiler.compile("urn:schema", &mut compiled).unwrap_or_else(|error| panic!("{error:#}"));
        Self { json, compiled, index }
    }

    pub fn check(&self, file: &Value) -> Result<(), String> {
        self.compiled.validate(file, self.index).map_err(|error| format!("{error:#}"))
    }

    /// The keys of `file` that it does not know.
    pub fn unknown_keys(&self, file: &Value) -> Vec<String> {
        fn within(error: &ValidationError) -> Vec<String> {
            match &error.kind {
                ErrorKind::AdditionalProperties { got } => got.iter().map(|key| key.to_string()).collect(),
                _ => error.causes.iter().flat_map(within).collect(),
            }
        }
        self.compiled.validate(file, self.index).err().as_ref().map(within).unwrap_or_default()
    }

    /// What these keywords say, wherever they stand.
    pub fn said_by(&self, keywords: &[&str]) -> Vec<&Value> {
        let sites = sites(&self.json);
        sites.iter().flat_map(|(_, part)| keywords.iter().filter_map(|keyword| part.get(keyword))).collect()
    }
}
