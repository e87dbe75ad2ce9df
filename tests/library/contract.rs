//! What every row of the table of schemes promises.
