//! Makes a compiled C or C++ program report its lines and variables, from its DWARF.
