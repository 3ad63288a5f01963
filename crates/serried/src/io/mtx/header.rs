//! The banner and the size line.

use std::io::{self, BufRead};

use crate::io::lines::{Lines, parse_count, quote, words};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Field {
    Pattern,
    Real,
    Complex,
}

/// What an entry says about its mirror image.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mirror {
    Nothing,
    Same,
    Negated,
    Conjugated,
}

pub(super) struct Header {
    /// How many indices begin a line: 2, 1 in a vector, or 0 in an array.
    pub(super) indices: usize,
    pub(super) field: Field,
    pub(super) mirror: Mirror,
    pub(super) shape: [usize; 2],
    /// How many lines of data follow.
    pub(super) entries: u64,
}

impl Header {
    /// Reads the header of a file of at most `max_bytes`, and refuses one that such a file cannot satisfy.
    pub(super) fn read(lines: &mut Lines<impl BufRead>, max_bytes: u64) -> io::Result<Self> {
        if !lines.advance()? {
            return Err(lines.error("the file is empty"));
        }
        let banner = Banner::parse(lines.text()).map_err(|cause| lines.error(cause))?;
        if !lines.advance_to_data()? {
            return Err(lines.error("the file ends before its size line"));
        }
        let sizes: Option<Vec<u64>> = lines.words().map(parse_count).collect();
        let header = banner.with_sizes(&sizes.unwrap_or_default(), lines.text());
        let header = header.map_err(|cause| lines.error(cause))?;
        // A word takes at least one character and one separator.
        if header.entries > max_bytes / (2 * header.words() as u64) {
            let entries = header.entries;
            return Err(lines.error(format!(
                "the size line calls for {entries} entries, more than a file of this size can hold; is it cut short?"
            )));
        }
        Ok(header)
    }

    /// How many words a line of data has.
    pub(super) fn words(&self) -> usize {
        self.indices
            + match self.field {
                Field::Pattern => 0,
                Field::Real => 1,
                Field::Complex => 2,
            }
    }

    /// The words of a line of data, by name.
    pub(super) fn line_form(&self) -> String {
        let value: &[&str] = match self.field {
            Field::Pattern => &[],
            Field::Real => &["value"],
            Field::Complex => &["real", "imaginary"],
        };
        [&["row", "column"][..self.indices], value].concat().join(" ")
    }
}

struct Banner {
    /// 2 for a matrix, 1 for a vector.
    dimensions: usize,
    coordinate: bool,
    field: Field,
    mirror: Mirror,
}

impl Banner {
    fn parse(line: &[u8]) -> Result<Self, String> {
        let percents = line.iter().take_while(|&&byte| byte == b'%').count();
        let words: Vec<_> = words(&line[percents..]).collect();
        let (object, format, field, symmetry) = match words[..] {
            [name, a, b, c, d] if name.eq_ignore_ascii_case(b"MatrixMarket") => (a, b, c, d),
            [name, ..] if name.eq_ignore_ascii_case(b"MatrixMarket") && line.contains(&b'\r') => {
                return Err("the lines end in CR alone; save the file with LF or CRLF".into());
            }
            _ => {
                return Err(format!(
                    "expected a .npy file, or UTF-8 text with a banner such as \
                     \"%%MatrixMarket matrix coordinate real general\", but found {}",
                    quote(line)
                ));
            }
        };
        let fields = [
            ("real", Field::Real),
            ("double", Field::Real),
            ("integer", Field::Real),
            ("unsigned-integer", Field::Real),
            ("complex", Field::Complex),
            ("pattern", Field::Pattern),
        ];
        let mirrors = [
            ("general", Mirror::Nothing),
            ("symmetric", Mirror::Same),
            ("skew-symmetric", Mirror::Negated),
            ("hermitian", Mirror::Conjugated),
        ];
        let banner = Self {
            dimensions: choose(object, &[("matrix", 2), ("vector", 1)])?,
            coordinate: choose(format, &[("coordinate", true), ("array", false)])?,
            field: choose(field, &fields)?,
            mirror: choose(symmetry, &mirrors)?,
        };
        if banner.field == Field::Pattern && !banner.coordinate {
            return Err("an array cannot be a pattern".into());
        }
        Ok(banner)
    }

    fn with_sizes(self, sizes: &[u64], line: &[u8]) -> Result<Header, String> {
        let Self { dimensions, coordinate, field, mirror } = self;
        if sizes.len() != dimensions + usize::from(coordinate) {
            let lengths = ["rows", "columns"][..dimensions].join(" ");
            let entries = if coordinate { " entries" } else { "" };
            return Err(format!(
                "expected the size line, \"{lengths}{entries}\" in whole numbers, but found {}",
                quote(line)
            ));
        }
        let (rows, cols) = (sizes[0], if dimensions == 2 { sizes[1] } else { 1 });
        if rows.max(cols) > i32::MAX as u64 {
            return Err(format!("the matrix is {rows} x {cols}, and the limit for each is {}", i32::MAX));
        }
        if mirror != Mirror::Nothing && rows != cols {
            return Err(format!(
                "the banner declares a symmetry, but a {rows} x {cols} matrix is not square"
            ));
        }
        let entries = match mirror {
            _ if coordinate => sizes[dimensions],
            Mirror::Nothing => rows * cols,
            Mirror::Same | Mirror::Conjugated => rows * (rows + 1) / 2,
            Mirror::Negated => rows * rows.saturating_sub(1) / 2,
        };
        let indices = if coordinate { dimensions } else { 0 };
        Ok(Header { indices, field, mirror, shape: [rows as usize, cols as usize], entries })
    }
}

fn choose<T: Copy>(word: &[u8], choices: &[(&str, T)]) -> Result<T, String> {
    let found = choices.iter().find(|(name, _)| word.eq_ignore_ascii_case(name.as_bytes()));
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        format!("the banner has {} in place of one of: {}", quote(word), names.join(", "))
    })
}
