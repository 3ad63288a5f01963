//! The lines, words and numbers of a Matrix Market file.

use std::fmt::Display;
use std::io::{self, BufRead, Read};

use super::malformed;

/// Keeps a file that is not text from being read into memory whole.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// A reader that holds one line at a time and knows its number.
pub(super) struct Lines<R> {
    reader: R,
    text: Vec<u8>,
    number: u64,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(reader: R) -> Self {
        Self { reader, text: Vec::new(), number: 0 }
    }

    /// Moves to the next line that is not blank, or returns false at the end of the file.
    pub(super) fn advance(&mut self) -> io::Result<bool> {
        loop {
            self.text.clear();
            let read = self.reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut self.text);
            let bytes = read.map_err(|cause| at_line(self.number + 1, cause))?;
            if bytes == 0 {
                return Ok(false);
            }
            self.number += 1;
            if bytes as u64 == MAX_LINE_BYTES {
                return Err(self.error("the line is over 1 MB long, so this is not a Matrix Market file"));
            }
            if self.number == 1 && self.text.starts_with("\u{feff}".as_bytes()) {
                self.text.drain(..3);
            }
            if !self.text().is_empty() {
                return Ok(true);
            }
        }
    }

    /// Like [`Self::advance`], and passes over comments too.
    pub(super) fn advance_to_data(&mut self) -> io::Result<bool> {
        while self.advance()? {
            if !self.text().starts_with(b"%") {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn text(&self) -> &[u8] {
        self.text.trim_ascii()
    }

    /// The words of the line, up to a comment.
    pub(super) fn words(&self) -> impl Iterator<Item = &[u8]> {
        words(&self.text).take_while(|word| word[0] != b'%')
    }

    pub(super) fn number(&self) -> u64 {
        self.number
    }

    pub(super) fn error(&self, cause: impl Display) -> io::Error {
        at_line(self.number.max(1), cause)
    }
}

pub(super) fn at_line(number: u64, cause: impl Display) -> io::Error {
    malformed(format!("line {number}: {cause}"))
}

pub(super) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// Text from the file, made short and safe enough for a one-line message.
pub(super) fn quote(text: &[u8]) -> String {
    const SHOWN: usize = 80;
    let ellipsis = if text.len() > SHOWN { "..." } else { "" };
    format!("{:?}{ellipsis}", String::from_utf8_lossy(&text[..text.len().min(SHOWN)]))
}

pub(super) fn parse_count(word: &[u8]) -> Option<u64> {
    word.iter().try_fold(0_u64, |count, &byte| {
        count.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?.into())
    })
}

/// A number as C or Fortran prints it.
pub(super) fn parse_real(word: &[u8]) -> Result<f64, String> {
    let text = str::from_utf8(word).unwrap_or_default();
    text.parse().or_else(|_| text.replace(['d', 'D'], "e").parse()).map_err(|_| {
        let cure = if text.contains(',') { "; write it with a decimal point and no comma" } else { "" };
        format!("{} is not a number{cure}", quote(word))
    })
}
