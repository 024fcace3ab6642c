use anyhow::Result;
use ojkit::judge::visible;
use ojkit::kit::{Kit, Solution};

use crate::report;

pub(crate) fn run(kit: &Kit) -> Result<()> {
    let mut rows = vec![["problem", "title", "family", "limits", "address"].map(String::from)];
    for name in kit.problems()? {
        let header = Solution::from_kit(kit, &name)?.header;
        let limits = header.limits_text();
        let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_string());
        rows.push(
            [name, header.title, or_dash(header.family), limits, or_dash(header.source)]
                .map(|cell| visible(cell.as_bytes())),
        );
    }
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &[String; 5]| {
        (0..5).map(|column| format!("{:1$}  ", row[column], width(column))).collect::<String>()
    };
    report::print(
        &rows.iter().map(|row| line(row).trim_end().to_string() + "\n").collect::<String>(),
    )
}
