//! The types of the program's variables, as far as reading them takes.

use std::collections::HashMap;

use gimli::{AttributeValue, UnitOffset};
use serde::Serialize;

use super::Result;
use super::dwarf::{Entry, Source};
use super::symbols::{Location, location};

/// An index into the list of types.
pub type TypeId = usize;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Type {
    /// `void`, a function, or anything else with no value to show.
    Opaque,
    Bool,
    Char,
    Signed {
        size: u32,
    },
    Unsigned {
        size: u32,
    },
    Float {
        size: u32,
    },
    Pointer {
        to: TypeId,
    },
    Reference {
        to: TypeId,
    },
    Array {
        of: TypeId,
        length: Option<Length>,
    },
    Struct {
        size: u32,
        fields: Vec<Field>,
    },
    /// A lambda. Its fields are its captures.
    Closure {
        size: u32,
        fields: Vec<Field>,
    },
    /// A class from a header, such as `vector`, with its template's arguments.
    Library {
        name: String,
        size: Option<u32>,
        arguments: Vec<TypeId>,
        length: Option<u32>,
    },
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Length {
    Fixed(u32),
    /// A variable-length array's is in its frame, at this offset.
    InFrame {
        offset: i64,
    },
}

#[derive(Serialize)]
pub struct Field {
    /// A base class has none.
    name: Option<String>,
    offset: u32,
    r#type: TypeId,
}

pub struct Types<'a, 's> {
    source: &'s Source<'a>,
    pub list: Vec<Type>,
    known: HashMap<UnitOffset, TypeId>,
}

const OPAQUE: TypeId = 0;

impl<'a, 's> Types<'a, 's> {
    pub fn new(source: &'s Source<'a>) -> Self {
        Self {
            source,
            list: vec![Type::Opaque],
            known: HashMap::new(),
        }
    }

    /// The type that the entry has, without typedefs and qualifiers.
    pub fn of(&mut self, entry: &Entry<'a, '_>) -> Result<TypeId> {
        let Some(offset) = self.source.reference(entry, gimli::DW_AT_type) else {
            return Ok(OPAQUE);
        };
        if let Some(&id) = self.known.get(&offset) {
            return Ok(id);
        }
        let entry = self.source.unit.entry(offset)?;
        if let gimli::DW_TAG_typedef
        | gimli::DW_TAG_const_type
        | gimli::DW_TAG_volatile_type
        | gimli::DW_TAG_restrict_type
        | gimli::DW_TAG_enumeration_type = entry.tag()
        {
            return self.of(&entry);
        }
        // A struct may point to its own kind, so it has its number before it is read.
        let id = self.add(Type::Opaque);
        self.known.insert(offset, id);
        self.list[id] = self.read(&entry)?;
        Ok(id)
    }

    fn add(&mut self, added: Type) -> TypeId {
        self.list.push(added);
        self.list.len() - 1
    }

    fn read(&mut self, entry: &Entry<'a, '_>) -> Result<Type> {
        Ok(match entry.tag() {
            gimli::DW_TAG_base_type => self.scalar(entry),
            gimli::DW_TAG_pointer_type => Type::Pointer {
                to: self.of(entry)?,
            },
            gimli::DW_TAG_reference_type | gimli::DW_TAG_rvalue_reference_type => Type::Reference {
                to: self.of(entry)?,
            },
            gimli::DW_TAG_array_type => self.array(entry)?,
            gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type | gimli::DW_TAG_union_type => {
                if self.source.names_own_file(entry, gimli::DW_AT_decl_file) {
                    self.own_class(entry)?
                } else {
                    self.library_class(entry)?
                }
            }
            _ => Type::Opaque,
        })
    }

    fn scalar(&self, entry: &Entry<'a, '_>) -> Type {
        let size = self.size(entry).unwrap_or(0);
        let Some(AttributeValue::Encoding(encoding)) =
            self.source.attribute(entry, gimli::DW_AT_encoding)
        else {
            return Type::Opaque;
        };
        match encoding {
            _ if self.source.name(entry).as_deref() == Some("char") => Type::Char,
            gimli::DW_ATE_boolean => Type::Bool,
            gimli::DW_ATE_signed | gimli::DW_ATE_signed_char => Type::Signed { size },
            gimli::DW_ATE_unsigned | gimli::DW_ATE_unsigned_char => Type::Unsigned { size },
            gimli::DW_ATE_float => Type::Float { size },
            _ => Type::Opaque,
        }
    }

    fn size(&self, entry: &Entry<'a, '_>) -> Option<u32> {
        self.source.number(entry, gimli::DW_AT_byte_size)
    }

    /// DWARF has one entry for all dimensions. Here it becomes an array of arrays.
    fn array(&mut self, entry: &Entry<'a, '_>) -> Result<Type> {
        let dimensions = self.source.children(entry.offset())?;
        let Some((outermost, inner)) = dimensions.split_first() else {
            return Ok(Type::Opaque);
        };
        let mut of = self.of(entry)?;
        for dimension in inner.iter().rev() {
            let length = self.length(dimension);
            of = self.add(Type::Array { of, length });
        }
        let length = self.length(outermost);
        Ok(Type::Array { of, length })
    }

    fn length(&self, dimension: &Entry<'a, '_>) -> Option<Length> {
        let source = self.source;
        let Some(variable) = source.reference(dimension, gimli::DW_AT_count) else {
            return source
                .number(dimension, gimli::DW_AT_count)
                .map(Length::Fixed);
        };
        match location(source, &source.unit.entry(variable).ok()?)? {
            Location::Frame { offset } => Some(Length::InFrame { offset }),
            _ => None,
        }
    }

    fn own_class(&mut self, entry: &Entry<'a, '_>) -> Result<Type> {
        let source = self.source;
        let mut fields = Vec::new();
        for child in source.children(entry.offset())? {
            // Methods, static members and bit fields have no offset.
            let Some(offset) = source.number(&child, gimli::DW_AT_data_member_location) else {
                continue;
            };
            if !source.is_artificial(&child) {
                fields.push(Field {
                    name: source.name(&child),
                    offset,
                    r#type: self.of(&child)?,
                });
            }
        }
        let size = self.size(entry).unwrap_or(0);
        let is_closure = entry.tag() == gimli::DW_TAG_class_type && source.name(entry).is_none();
        Ok(if is_closure {
            Type::Closure { size, fields }
        } else {
            Type::Struct { size, fields }
        })
    }

    fn library_class(&mut self, entry: &Entry<'a, '_>) -> Result<Type> {
        let source = self.source;
        let mut arguments = Vec::new();
        let mut length = None;
        for child in source.children(entry.offset())? {
            match child.tag() {
                gimli::DW_TAG_template_type_parameter => arguments.push(self.of(&child)?),
                gimli::DW_TAG_template_value_parameter => {
                    length = source.number(&child, gimli::DW_AT_const_value);
                }
                _ => {}
            }
        }
        Ok(Type::Library {
            name: without_arguments(source.name(entry).unwrap_or_default()),
            size: self.size(entry),
            arguments,
            length,
        })
    }
}

/// `vector<int>` becomes `vector`, and `operator<` stays.
pub fn without_arguments(mut name: String) -> String {
    if name.ends_with('>') {
        name.truncate(name.find('<').unwrap_or(name.len()));
    }
    name
}

#[cfg(test)]
mod tests {
    use super::without_arguments;

    #[test]
    fn a_name_loses_only_its_template_arguments() {
        for (name, plain) in [
            ("vector<pair<int, int> >", "vector"),
            ("solve<8>", "solve"),
            ("operator<", "operator<"),
            ("operator>", "operator>"),
            ("operator->", "operator->"),
        ] {
            assert_eq!(without_arguments(name.to_owned()), plain);
        }
    }
}
