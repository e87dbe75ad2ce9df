use super::Paper;

pub(super) static PAPER: Paper = Paper { name: "haetae", summary: "", comparisons: &[] };
