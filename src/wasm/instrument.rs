//! The bindings of the instrument module.
