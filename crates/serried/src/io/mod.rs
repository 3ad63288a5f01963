//! Matrix Market and NumPy files.
