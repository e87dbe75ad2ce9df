use super::Paper;

pub(super) static PAPER: Paper = Paper { name: "saber", summary: "", comparisons: &[] };
