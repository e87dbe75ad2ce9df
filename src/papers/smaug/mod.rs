use super::Paper;

pub(super) static PAPER: Paper = Paper { name: "smaug", summary: "", comparisons: &[] };
