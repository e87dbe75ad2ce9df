//! Writers that race, die or meet an unusual file system.
