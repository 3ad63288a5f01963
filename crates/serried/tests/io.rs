//! Reading and writing files.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use num_complex::Complex;
use serried::Error;
use serried::io::{self, Array, Contents, Values};

const GENERAL: &str = "%%MatrixMarket matrix coordinate real general\n";
const SYMMETRIC: &str = "%%MatrixMarket matrix coordinate real symmetric\n";
const SKEW: &str = "%%MatrixMarket matrix coordinate real skew-symmetric\n";

fn read(bytes: impl AsRef<[u8]>) -> serried::Result<Contents> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    io::read(&file)
}

fn dense(bytes: impl AsRef<[u8]>) -> Values {
    read(bytes).unwrap().into_dense().unwrap().into_values()
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let Err(Error::File(message)) = read(bytes) else { panic!("not refused: {cause}") };
    assert!(message.contains(cause) && !message.contains('\n'), "{message:?} should say {cause:?}");
}

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn npy(dtype: &str, fortran_order: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': {dtype}, 'fortran_order': {fortran_order}, 'shape': {shape}, }}\n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data].concat()
}

#[test]
fn sample_files_have_their_reference_sums() {
    let Some(data) = std::env::var_os("SERRIED_TEST_DATA") else {
        // Unlike `eprintln!`, this gets past the test harness's capture.
        return std::io::stderr().write_all(b"skipped: SERRIED_TEST_DATA is not set\n").unwrap();
    };
    let folder = PathBuf::from(data).join("mtx-formats");
    let table = fs::read_to_string(folder.join("expected.csv")).unwrap();
    assert!(table.lines().count() > 1);
    for line in table.lines().skip(1) {
        let (name, expected) = line.split_once(',').unwrap();
        let contents = io::read(folder.join(name)).unwrap();
        let &[rows, cols] = contents.shape() else { panic!("{name} is not a matrix") };
        let stored = match &contents {
            Contents::Sparse(triplets) => triplets.positions().len(),
            _ => rows * cols,
        };
        let values = match contents.into_dense().unwrap().into_values() {
            Values::F64(values) => values.into_iter().map(Complex::from).collect(),
            Values::C64(values) => values,
            other => panic!("{name} was read as {other:?}"),
        };
        let frobenius = values.iter().map(Complex::norm_sqr).sum::<f64>().sqrt();
        let weight = |at: usize| (at / cols + 1) as f64 + 0.01 * (at % cols + 1) as f64;
        let sum: Complex<f64> = values.iter().enumerate().map(|(at, value)| value * weight(at)).sum();
        let found = [rows as f64, cols as f64, stored as f64, frobenius, sum.re, sum.im];
        for (found, expected) in found.into_iter().zip(expected.split(',')) {
            let expected: f64 = expected.parse().unwrap();
            assert!((found - expected).abs() <= 1e-12 * expected.abs(), "{name}: {found} is not {expected}");
        }
    }
}

#[test]
fn every_spelling_of_a_matrix_reads_the_same() {
    let clean = format!("{SYMMETRIC}2 2 3\n1 1 4\n2 1 -0.5\n2 2 30\n");
    let spellings = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', " \n\n  "),
        clean.replace(' ', "\t"),
        clean.to_uppercase(),
        clean.trim_end().to_string(),
        format!("\u{feff}{clean}"),
        clean.replacen('\n', "\n% Poincaré, 行列\n", 1),
        format!("{SYMMETRIC}% upper\n2 2 3\n2 2 3.D+01 % last\n% more\n1 2 -.5\n1 1 +4e0\n"),
        format!("{GENERAL}2 2 5\n1 1 1\n2 1 -0.5\n1 2 -0.5\n2 2 30\n1 1 3\n"),
        "%MatrixMarket matrix array real symmetric\n2 2\n4\n-0.5\n30\n".to_string(),
    ];
    for text in spellings {
        assert_eq!(dense(&text), Values::F64(vec![4.0, -0.5, -0.5, 30.0]), "{text}");
        assert_eq!(dense(gzip(&text)), dense(&text));
    }
    assert_eq!(dense([gzip(&clean[..60]), gzip(&clean[60..])].concat()), dense(&clean));
}

#[test]
fn the_missing_triangle_follows_the_declared_symmetry() {
    let (z, zero) = (Complex::new(1.0, 2.0), Complex::ZERO);
    for (symmetry, mirror) in [("symmetric", z), ("hermitian", z.conj()), ("skew-symmetric", -z)] {
        let header = format!("%%MatrixMarket matrix coordinate complex {symmetry}\n2 2 1\n");
        assert_eq!(dense(format!("{header}2 1 1 2")), Values::C64(vec![zero, mirror, z, zero]));
        assert_eq!(dense(format!("{header}1 2 1 2")), Values::C64(vec![zero, z, mirror, zero]));
        let body = if symmetry == "skew-symmetric" { "1 2" } else { "0 0\n1 2\n0 0" };
        let array = format!("%%MatrixMarket matrix array complex {symmetry}\n2 2\n{body}");
        assert_eq!(dense(array), Values::C64(vec![zero, mirror, z, zero]));
    }
}

#[test]
fn a_zero_on_a_skew_diagonal_is_stored_once() {
    let Ok(Contents::Sparse(triplets)) = read(format!("{SKEW}2 2 2\n1 1 0\n2 1 5\n")) else { panic!() };
    assert_eq!(triplets.positions(), [[0, 0], [1, 0], [0, 1]]);
    assert_eq!(triplets.values(), &Values::F64(vec![0.0, 5.0, -5.0]));
}

#[test]
fn a_malformed_file_is_refused_with_its_line_and_the_cause() {
    let cases = [
        ("", "", "line 1: the file is empty"),
        ("", "2 2 1\n1 1 1\n", "line 1: expected a .npy file, or UTF-8 text with a banner"),
        (
            "",
            "%%MatrixMarket matrix coordinate quaternion general\n",
            "line 1: the banner has \"quaternion\"",
        ),
        ("", "%%MatrixMarket matrix array pattern general\n1 1\n", "line 1: an array cannot be a pattern"),
        (GENERAL, "% only a comment\n", "line 2: the file ends before its size line"),
        (GENERAL, "2 2\n", "line 2: expected the size line"),
        (GENERAL, "2 -2 1\n", "line 2: expected the size line"),
        (GENERAL, "3000000000 1 0\n", "line 2: the matrix is 3000000000 x 1"),
        (GENERAL, "9 9 1000000000000\n1 1 1\n", "line 2: the size line calls for 1000000000000 entries"),
        (GENERAL, "2 2 3\n1 1 1\n\n2 2 1\n", "line 5: the file is cut short: it ends after 2 of 3"),
        (GENERAL, "2 2 1\n1 1 1\n2 2 1\n", "line 4: there are more entries than the 1"),
        (GENERAL, "2 2 2\n1 1 1\n2 2", "line 4: expected \"row column value\", but found \"2 2\""),
        (GENERAL, "2 2 1\n1 1 1 0\n", "line 3: expected \"row column value\""),
        (GENERAL, "2 2 1\n3 1 1\n", "line 3: row 3 is out of range"),
        (GENERAL, "2 2 1\n1 0 1\n", "line 3: column 0 is out of range: indices start at 1"),
        (GENERAL, "2 2 1\n1.5 1 1\n", "line 3: row \"1.5\" is not a whole number"),
        (GENERAL, "2 2 1\n1 1 1,5\n", "line 3: \"1,5\" is not a number; write it with a decimal point"),
        (SYMMETRIC, "2 3 1\n1 1 1\n", "line 2: the banner declares a symmetry, but a 2 x 3"),
        (
            SYMMETRIC,
            "2 2 3\n2 1 1\n1 1 1\n1 2 1\n",
            "line 5: entry (1, 2) is ambiguous, since line 3 has (2, 1)",
        ),
        (SKEW, "2 2 1\n1 1 1\n", "line 3: a skew-symmetric matrix has only zeros"),
    ];
    for (banner, rest, cause) in cases {
        assert_refused([banner, rest].concat(), cause);
        assert_refused(gzip([banner, rest].concat()), cause);
    }
}

#[test]
fn a_header_is_held_against_the_inflated_size_of_a_compressed_file() {
    let compressed = gzip(format!("{GENERAL}1 1 100000\n{}", "1 1 1\n".repeat(100_000)));
    assert!(compressed.len() < 100_000);
    assert_eq!(dense(compressed), Values::F64(vec![1e5]));
}

#[test]
fn no_cut_of_a_binary_file_is_accepted() {
    for whole in [gzip(format!("{GENERAL}1 1 1\n1 1 1.25\n")), npy("'<f8'", "False", "(2,)", &[0; 16])] {
        read(&whole).unwrap();
        for length in 0..whole.len() {
            assert_refused(&whole[..length], "");
        }
    }
}

#[test]
fn a_huge_sparse_matrix_is_read_but_not_made_dense() {
    let contents = read(format!("{GENERAL}2000000000 2000000000 1\n1 1 1\n")).unwrap();
    let Err(Error::OutOfMemory(message)) = contents.into_dense() else { panic!() };
    assert!(message.contains("2000000000 x 2000000000"), "{message}");
}

#[test]
fn npy_is_read_in_either_memory_order_and_byte_order() {
    let row_major: Vec<f32> = (0..24_u8).map(f32::from).collect();
    let column_major = (0..24).map(|at| row_major[at % 2 * 12 + at / 2 % 3 * 4 + at / 6]);
    let big: Vec<u8> = column_major.flat_map(f32::to_be_bytes).collect();
    let little: Vec<u8> = row_major.iter().flat_map(|value| value.to_le_bytes()).collect();
    let expected = Contents::Dense(Array::new(&[2, 3, 4], Values::F32(row_major)).unwrap());
    assert_eq!(read(npy("'>f4'", "True", "(2, 3, 4)", &big)).unwrap(), expected);
    assert_eq!(read(npy("'<f4'", "False", "(2, 3, 4)", &little)).unwrap(), expected);
}

#[test]
fn npy_is_read_in_each_version_and_with_no_dimensions_or_no_elements() {
    for (text, shape, values) in [("()", &[][..], vec![1.5]), ("(0, 3, 3)", &[0, 3, 3][..], vec![])] {
        let data: Vec<u8> = values.iter().copied().flat_map(f64::to_le_bytes).collect();
        let first = npy("'<f8'", "True", text, &data);
        // The later versions give the header's length four bytes.
        let later = |version: u8| [&first[..6], &[version, 0], &first[8..10], &[0, 0], &first[10..]].concat();
        let expected = Contents::Dense(Array::new(shape, Values::F64(values)).unwrap());
        for bytes in [first.clone(), later(2), later(3)] {
            assert_eq!(read(bytes).unwrap(), expected);
        }
    }
}

#[test]
fn npy_integers_and_booleans_become_f64() {
    for size in [1, 2, 4, 8] {
        let (minus_three, large) = (&(-3_i64).to_le_bytes()[..size], &200_u64.to_be_bytes()[8 - size..]);
        assert_eq!(dense(npy(&format!("'<i{size}'"), "False", "(1,)", minus_three)), Values::F64(vec![-3.0]));
        assert_eq!(dense(npy(&format!("'>u{size}'"), "False", "(1,)", large)), Values::F64(vec![200.0]));
    }
    assert_eq!(dense(npy("'|b1'", "False", "(2,)", &[1, 0])), Values::F64(vec![1.0, 0.0]));
}

#[test]
fn other_npy_files_are_refused_with_the_cause() {
    assert_refused(npy("'<f2'", "False", "(1,)", &[0; 2]), "the dtype '<f2' is not supported");
    assert_refused(npy("'<U1'", "False", "(1,)", &[0; 4]), "the dtype '<U1' is not supported");
    assert_refused(npy("'|O'", "False", "()", &[0; 8]), "Python objects");
    assert_refused(npy("[('x', '<f8')]", "False", "(1,)", &[0; 8]), "structured");
    assert_refused(
        npy("'<f8'", "False", "(1000000, 1000000)", &[0; 8]),
        "cut short of the shape [1000000, 1000000]",
    );
    assert_refused(npy("'<f8'", "False", "(4294967296, 4294967296)", &[]), "more elements than any file");
    assert_refused(npy("'<f8'", "False", "(1,)", &[0; 16]), "more data follows");
    assert_refused(npy("'<f8'", "False", "(1,", &[0; 8]), "the .npy header is damaged");
}

#[test]
fn a_file_of_another_kind_is_refused_with_its_kind() {
    let text = format!("{GENERAL}1 1 1\n1 1 1\n");
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let tar = format!("{:\0<257}{:\0<255}{text}", "a/a.mtx", "ustar");
    assert_refused(b"PK\x03\x04", ".npz");
    assert_refused(utf16, "UTF-16");
    assert_refused(gzip(tar), "tar archive");
    assert_refused(text.replace('\n', "\r"), "line 1: the lines end in CR alone");
}

#[test]
fn an_npy_header_that_would_take_long_or_overflow_is_refused() {
    for bracket in ["{", "(", "["] {
        assert_refused(npy("'<f8'", "False", &bracket.repeat(5000), &[]), "the .npy header is damaged");
    }
    for shape in
        ["(0xffffffffff, 0xffffffffff)", "(4_000_000_000_000, 4_000_000_000)", "(4294967295+1, 4294967295+1)"]
    {
        assert_refused(npy("'<f8'", "False", shape, &[]), "the .npy header is damaged");
    }
    assert_refused(npy("'<f8'", "True", "(4294967296, 4294967296, 0)", &[]), "more elements than any file");
    assert_refused(b"\x93NUMPY\x02\x00\xff\xff\xff\xff{}", "has 4294967295 bytes, and the limit is 10000");
}

#[test]
fn what_is_written_reads_back_exactly() {
    let folder = tempfile::tempdir().unwrap();
    let real = vec![0.1, -1e-310, f64::MAX, 1.0 / 3.0, f64::INFINITY, 7.0];
    let complex: Vec<_> = real.iter().map(|&re| Complex::new(re, 0.7)).collect();
    let singles = [Values::F32(vec![0.1; 6]), Values::C32(vec![Complex::new(0.1, 2.0); 6])];
    let doubles = [Values::F64(real), Values::C64(complex)];
    for (name, cases) in
        [("x.npy", &singles), ("x.npy", &doubles), ("x.mtx", &doubles), ("X.MTX.GZ", &doubles)]
    {
        for values in cases {
            let (path, array) = (folder.path().join(name), Array::new(&[2, 3], values.clone()).unwrap());
            io::write(&path, &array).unwrap();
            assert_eq!(io::read(&path).unwrap(), Contents::Dense(array), "{name}");
        }
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3, "no draft is left");
}

#[test]
fn a_refused_write_leaves_the_earlier_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let cube = Array::new(&[1, 1, 1], Values::F64(vec![1.0])).unwrap();
    for (name, cause) in [("x.mtx", "use .npy"), ("x.csv", "must end in"), ("x.npy", "may be written")] {
        let path = folder.path().join(name);
        fs::write(&path, "earlier").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(name == "x.npy");
        fs::set_permissions(&path, permissions).unwrap();
        assert!(io::write(&path, &cube).unwrap_err().to_string().contains(cause));
        assert_eq!(io::check_output(&path, cube.shape()), io::write(&path, &cube));
        assert_eq!(fs::read(&path).unwrap(), b"earlier");
    }
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file.npy"), folder.path().join("link.npy"));
    fs::write(&file, "earlier").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    let array = Array::new(&[1], Values::F64(vec![1.0])).unwrap();
    io::write(&link, &array).unwrap();
    assert_eq!(io::read(&file).unwrap(), Contents::Dense(array));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}
