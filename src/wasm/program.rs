//! The bindings of the program module.
