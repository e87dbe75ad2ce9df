//! X-Wing against its draft.
