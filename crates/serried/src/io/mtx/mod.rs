//! The Matrix Market format.

mod header;

use std::fmt::LowerExp;
use std::io::{self, BufRead, Write};
use std::ops::{AddAssign, Neg};

use num_complex::Complex;

use super::contents::{Array, Contents, Triplets, Values, zeros};
use super::lines::{Lines, at_line, parse_count, parse_real, quote};
use header::{Field, Header, Mirror};

pub(super) fn read(reader: impl BufRead, max_bytes: u64) -> io::Result<Contents> {
    let mut lines = Lines::new(reader);
    let header = Header::read(&mut lines, max_bytes)?;
    match (header.indices, header.field) {
        (0, Field::Complex) => read_array::<Complex<f64>>(&mut lines, &header),
        (0, _) => read_array::<f64>(&mut lines, &header),
        (_, Field::Complex) => read_coordinates::<Complex<f64>>(&mut lines, &header),
        (_, _) => read_coordinates::<f64>(&mut lines, &header),
    }
}

/// The two types that a file's values are read as.
trait Value: Copy + Default + PartialEq + AddAssign + Neg<Output = Self> {
    fn parse(words: &[&[u8]]) -> Result<Self, String>;
    fn conjugate(self) -> Self;
    fn wrap(values: Vec<Self>) -> Values;

    fn mirrored(self, mirror: Mirror) -> Self {
        match mirror {
            Mirror::Nothing | Mirror::Same => self,
            Mirror::Negated => -self,
            Mirror::Conjugated => self.conjugate(),
        }
    }
}

impl Value for f64 {
    fn parse(words: &[&[u8]]) -> Result<Self, String> {
        words.first().map_or(Ok(1.0), |word| parse_real(word))
    }
    fn conjugate(self) -> Self {
        self
    }
    fn wrap(values: Vec<Self>) -> Values {
        Values::F64(values)
    }
}

impl Value for Complex<f64> {
    fn parse(words: &[&[u8]]) -> Result<Self, String> {
        Ok(Self::new(parse_real(words[0])?, parse_real(words[1])?))
    }
    fn conjugate(self) -> Self {
        self.conj()
    }
    fn wrap(values: Vec<Self>) -> Values {
        Values::C64(values)
    }
}

/// Parses each line of data from its words and its number. The result grows with the lines that are
/// there, since the size of a compressed file is only a loose check on its header.
fn read_entries<E>(
    lines: &mut Lines<impl BufRead>,
    header: &Header,
    parse: impl Fn(&[&[u8]], u64) -> Result<E, String>,
) -> io::Result<Vec<E>> {
    let (expected, width) = (header.entries, header.words());
    let mut entries = Vec::new();
    while lines.advance_to_data()? {
        if entries.len() as u64 == expected {
            return Err(lines.error(format!("there are more entries than the {expected} of the size line")));
        }
        // One more than the longest line has, so that a surplus is seen.
        let mut words: [&[u8]; 5] = Default::default();
        let found = words.iter_mut().zip(lines.words()).map(|(slot, word)| *slot = word).count();
        if found != width {
            let (form, text) = (header.line_form(), quote(lines.text()));
            return Err(lines.error(format!("expected \"{form}\", but found {text}")));
        }
        entries.try_reserve(1).map_err(|_| lines.error("the entries do not fit in memory"))?;
        entries.push(parse(&words[..width], lines.number()).map_err(|cause| lines.error(cause))?);
    }
    if (entries.len() as u64) < expected {
        let found = entries.len();
        return Err(
            lines.error(format!("the file is cut short: it ends after {found} of {expected} entries"))
        );
    }
    Ok(entries)
}

fn read_array<T: Value>(lines: &mut Lines<impl BufRead>, header: &Header) -> io::Result<Contents> {
    let &Header { shape: [rows, cols], mirror, .. } = header;
    let stored = read_entries(lines, header, |words, _| T::parse(words))?;
    let first_row = |col| match mirror {
        Mirror::Nothing => 0,
        Mirror::Same | Mirror::Conjugated => col,
        Mirror::Negated => col + 1,
    };
    let positions = (0..cols).flat_map(|col| (first_row(col)..rows).map(move |row| (row, col)));
    let mut dense = zeros(&header.shape).map_err(io::Error::other)?;
    for (value, (row, col)) in stored.into_iter().zip(positions) {
        if mirror != Mirror::Nothing {
            dense[col * cols + row] = value.mirrored(mirror);
        }
        dense[row * cols + col] = value;
    }
    Ok(Contents::Dense(Array { shape: header.shape.to_vec(), values: T::wrap(dense) }))
}

struct Entry<T> {
    position: [i32; 2],
    line: u64,
    value: T,
}

fn read_coordinates<T: Value>(lines: &mut Lines<impl BufRead>, header: &Header) -> io::Result<Contents> {
    let &Header { shape, mirror, indices, .. } = header;
    let entries = read_entries(lines, header, |words, line| {
        let row = parse_index(words[0], "row", shape[0])?;
        let col = if indices == 2 { parse_index(words[1], "column", shape[1])? } else { 0 };
        let value = T::parse(&words[indices..])?;
        if mirror == Mirror::Negated && row == col && value != T::default() {
            return Err("a skew-symmetric matrix has only zeros on its diagonal".into());
        }
        Ok(Entry { position: [row, col], line, value })
    })?;
    assemble(entries, shape, mirror).map(Contents::Sparse)
}

fn parse_index(word: &[u8], axis: &str, length: usize) -> Result<i32, String> {
    match parse_count(word) {
        Some(0) => Err(format!("{axis} 0 is out of range: indices start at 1")),
        Some(index) if index <= length as u64 => Ok((index - 1) as i32),
        Some(index) => Err(format!("{axis} {index} is out of range: the matrix has {length} {axis}s")),
        None => Err(format!("{axis} {} is not a whole number from 1 to {length}", quote(word))),
    }
}

/// Sums repeated entries, in the file's order, and adds the mirror images.
fn assemble<T: Value>(mut entries: Vec<Entry<T>>, shape: [usize; 2], mirror: Mirror) -> io::Result<Triplets> {
    // Most files go column by column, and are in this order already.
    let place = |&Entry { position: [row, col], .. }: &Entry<T>| match mirror {
        Mirror::Nothing => (col, row),
        _ => (row.min(col), row.max(col)),
    };
    entries.sort_unstable_by_key(|entry| (place(entry), entry.line));

    let (mut positions, mut values) = (Vec::new(), Vec::new());
    for repeats in entries.chunk_by(|a, b| place(a) == place(b)) {
        let Entry { position: [row, col], line, mut value } = repeats[0];
        for repeat in &repeats[1..] {
            if repeat.position != [row, col] {
                let (row, col) = (row + 1, col + 1);
                let cause = format!(
                    "entry ({col}, {row}) is ambiguous, since line {line} has ({row}, {col}) and the banner \
                     declares a symmetry; store one triangle, or declare the matrix general"
                );
                return Err(at_line(repeat.line, cause));
            }
            value += repeat.value;
        }
        positions.push([row, col]);
        values.push(value);
        if mirror != Mirror::Nothing && row != col {
            positions.push([col, row]);
            values.push(value.mirrored(mirror));
        }
    }
    Ok(Triplets { shape, positions, values: T::wrap(values) })
}

/// Writes an array of at most two dimensions, with the fewest digits that read back exactly.
pub(super) fn write(out: &mut impl Write, array: &Array) -> io::Result<()> {
    let [rows, cols] = [0, 1].map(|axis| array.shape.get(axis).copied().unwrap_or(1));
    let field = if array.values.precision().is_complex() { "complex" } else { "real" };
    writeln!(out, "%%MatrixMarket matrix array {field} general\n{rows} {cols}")?;
    let mut order = (0..rows * cols).map(|index| index % rows * cols + index / rows);
    match &array.values {
        Values::F32(values) => order.try_for_each(|at| writeln!(out, "{:e}", values[at])),
        Values::F64(values) => order.try_for_each(|at| writeln!(out, "{:e}", values[at])),
        Values::C32(values) => order.try_for_each(|at| write_complex(out, &values[at])),
        Values::C64(values) => order.try_for_each(|at| write_complex(out, &values[at])),
    }
}

fn write_complex(out: &mut impl Write, value: &Complex<impl LowerExp>) -> io::Result<()> {
    writeln!(out, "{:e} {:e}", value.re, value.im)
}
