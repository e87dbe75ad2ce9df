//! Rosters, folders of keys and members who come and go.
