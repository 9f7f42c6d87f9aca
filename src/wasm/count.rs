//! The bindings of the fast counter.
