//! A step's arithmetic, as titled blocks of equations and tables. Every view of a step lays out this one structure.
//!
//! All text is in the markup of [`words`](super::words).

use super::words::plain;

/// The signs at which an equation is divided into its sides.
pub(crate) const RELATIONS: [char; 6] = ['=', '≈', '<', '>', '≤', '≥'];

/// The most characters, and the most digits, in a deciding line that can be taken in at a glance.
const LONGEST_BRIEF_LINE: usize = 64;
const MOST_BRIEF_DIGITS: usize = 18;

/// All the arithmetic of one step.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Working {
    pub blocks: Vec<Block>,
    /// The sides of the one equation that decides the step. It is also among the blocks.
    pub deciding: Vec<String>,
}

/// One stage of the working, such as "Support points".
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Block {
    pub title: String,
    pub entries: Vec<Entry>,
    /// Whether the whole block gives the step's outcome away, and so is left out of a hint.
    #[cfg_attr(feature = "bindings", serde(skip))]
    is_outcome: bool,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind", rename_all = "lowercase"))]
pub(crate) enum Entry {
    /// Each side after the first begins with its relation, as in `["d", "= −w", "= (5, 5)"]`. The verdict is what follows
    /// from the equation, and may be empty.
    Equation { sides: Vec<String>, verdict: String },
    /// A sentence. One that is a verdict is left out of a hint.
    Note { text: String, is_verdict: bool },
    /// Values that are compared with each other.
    Table { columns: Vec<String>, rows: Vec<Row> },
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Row {
    pub cells: Vec<String>,
    /// Why this row wins, such as "largest". It is empty for the other rows.
    pub mark: String,
}

impl Working {
    /// Starts a new block.
    pub(super) fn block(&mut self, title: impl Into<String>) {
        self.blocks.push(Block { title: title.into(), ..Block::default() });
    }

    /// Starts a block that gives the step's outcome away.
    pub(super) fn outcome_block(&mut self, title: impl Into<String>) {
        self.blocks.push(Block { title: title.into(), entries: Vec::new(), is_outcome: true });
    }

    /// Adds an equation or an inequality, such as "d = −w = (5, 5)".
    pub(super) fn equation(&mut self, text: impl AsRef<str>) {
        self.add(Entry::Equation { sides: sides_of(text.as_ref()), verdict: String::new() });
    }

    /// Adds the equation that decides the step, which is shown under the picture.
    pub(super) fn deciding_equation(&mut self, text: impl AsRef<str>) {
        self.deciding = sides_of(text.as_ref());
        self.equation(text);
    }

    /// Adds the equation that decides the step. Under the picture it loses sides until it can be taken in at a glance.
    pub(super) fn deciding_equation_in_brief(&mut self, text: impl AsRef<str>) {
        self.deciding_equation(text);
        while let Some(place) = side_to_leave_out(&self.deciding) {
            self.deciding.remove(place);
        }
    }

    /// Says what follows from the last equation, in words that can come after ", so". If the block does not end with an
    /// equation, the words become a sentence of their own.
    pub(super) fn so(&mut self, conclusion: impl Into<String>) {
        match self.blocks.last_mut().and_then(|block| block.entries.last_mut()) {
            Some(Entry::Equation { verdict, .. }) => *verdict = conclusion.into(),
            _ => self.verdict(format!("So {}.", conclusion.into())),
        }
    }

    /// Adds a sentence that explains the arithmetic.
    pub(super) fn note(&mut self, text: impl Into<String>) {
        self.add(Entry::Note { text: text.into(), is_verdict: false });
    }

    /// Adds a sentence that gives the step's outcome away.
    pub(super) fn verdict(&mut self, text: impl Into<String>) {
        self.add(Entry::Note { text: text.into(), is_verdict: true });
    }

    pub(super) fn table(&mut self, columns: &[&str], rows: Vec<Row>) {
        self.add(Entry::Table { columns: columns.iter().map(|&column| column.into()).collect(), rows });
    }

    /// Appends an entry to the current block, or to a new block with no title if there is none yet.
    fn add(&mut self, entry: Entry) {
        match self.blocks.last_mut() {
            Some(block) => block.entries.push(entry),
            None => self.blocks.push(Block { entries: vec![entry], ..Block::default() }),
        }
    }

    #[cfg(test)]
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.blocks.iter().flat_map(|block| &block.entries)
    }

    /// The arithmetic without any verdict or winner, so that a student can still predict the step.
    pub fn into_hint(mut self) -> Self {
        self.deciding.clear();
        for block in &mut self.blocks {
            block.entries.retain(|entry| !matches!(entry, Entry::Note { is_verdict: true, .. }));
            for entry in &mut block.entries {
                match entry {
                    Entry::Equation { verdict, .. } => verdict.clear(),
                    Entry::Table { rows, .. } => rows.iter_mut().for_each(|row| row.mark.clear()),
                    Entry::Note { .. } => {}
                }
            }
        }
        self.blocks.retain(|block| !block.is_outcome && !block.entries.is_empty());
        self
    }

    /// The working as lines of text without markup: one for each title, equation, sentence and row.
    pub fn plain_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for Block { title, entries, .. } in &self.blocks {
            lines.extend((!title.is_empty()).then(|| format!("{title}:")));
            for entry in entries {
                match entry {
                    Entry::Equation { sides, verdict } if verdict.is_empty() => lines.push(sides.join(" ")),
                    Entry::Equation { sides, verdict } => lines.push(format!("{}, so {verdict}", sides.join(" "))),
                    Entry::Note { text, .. } => lines.push(text.clone()),
                    Entry::Table { columns, rows } => {
                        lines.push(columns.join(" | "));
                        lines.extend(rows.iter().map(Row::line));
                    }
                }
            }
        }
        lines.iter().map(|line| plain(line)).collect()
    }
}

impl Row {
    /// A row that is marked with `mark` if it wins.
    pub(super) fn new(cells: impl Into<Vec<String>>, mark: &str, wins: bool) -> Self {
        Self { cells: cells.into(), mark: if wins { mark.into() } else { String::new() } }
    }

    /// The row as one line of text, with bars between its cells and any mark in brackets.
    fn line(&self) -> String {
        let cells = self.cells.join(" | ");
        if self.mark.is_empty() { cells } else { format!("{cells} ({})", self.mark) }
    }
}

/// The index of the side that a deciding line should lose next, or `None` once the line is brief.
///
/// A line that is too long loses its first side that lists coordinates, or else the side after its name. A line that only
/// has too many digits loses such coordinates too, unless they are its result.
fn side_to_leave_out(sides: &[String]) -> Option<usize> {
    let line = plain(&sides.join(" "));
    let with_coordinates = (1..sides.len()).find(|&place| sides[place].contains(", "));
    if line.chars().count() > LONGEST_BRIEF_LINE {
        return with_coordinates.or((sides.len() > 2).then_some(1));
    }
    let digit_count = line.bytes().filter(u8::is_ascii_digit).count();
    with_coordinates.filter(|&place| digit_count > MOST_BRIEF_DIGITS && place + 1 < sides.len())
}

/// Divides an equation before each relation that stands between spaces and outside all brackets.
fn sides_of(equation: &str) -> Vec<String> {
    let (mut sides, mut depth) = (Vec::<String>::new(), 0);
    for word in equation.split(' ') {
        let is_relation = depth == 0 && word.strip_prefix(RELATIONS) == Some("");
        match sides.last_mut() {
            Some(side) if !is_relation => side.extend([" ", word]),
            _ => sides.push(word.into()),
        }
        depth += word.matches('(').count() as i32 - word.matches(')').count() as i32;
    }
    sides
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_keeps_the_arithmetic_and_gives_nothing_away() {
        let mut working = Working::default();
        working.block("Support point");
        working.table(&["vertex", "·d"], vec![Row::new(["{A:v0}".into(), "4".into()], "largest", true)]);
        working.deciding_equation("t (0 < t) = (2, 7)·(5, 5) = 45 > 0");
        working.so("add {W:w_2}");
        working.block("Outcome");
        working.verdict("The search goes on.");

        assert_eq!(working.deciding, ["t (0 < t)", "= (2, 7)·(5, 5)", "= 45", "> 0"]);
        assert_eq!(working.plain_lines()[2..4], ["v0 | 4 (largest)", "t (0 < t) = (2, 7)·(5, 5) = 45 > 0, so add w2"]);
        let hint = ["Support point:", "vertex | ·d", "v0 | 4", "t (0 < t) = (2, 7)·(5, 5) = 45 > 0"];
        assert_eq!(working.into_hint().plain_lines(), hint);
    }
}
