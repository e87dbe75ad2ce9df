use super::Paper;

pub(super) static PAPER: Paper = Paper { name: "contest64", summary: "", comparisons: &[] };
