use super::Paper;

pub(super) static PAPER: Paper = Paper { name: "csidh", summary: "", comparisons: &[] };
