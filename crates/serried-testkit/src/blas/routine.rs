//! The catalogue: each routine is a form of operation over a matrix of some storage and kind.

use serried_core::Precision;

/// What a routine computes. The forms are in the order of their levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    Norm,
    Position,
    Dot,
    Axpy,
    Copy,
    Swap,
    Scal,
    Rot,
    Rotg,
    Rotm,
    Rotmg,
    Mv,
    Ger,
    Rank1,
    Rank2,
    Tmv,
    Tsv,
    Gemm,
    Symm,
    RankK,
    RankKx,
    Rank2K,
    Trmm,
    TrmmInto,
    Trsm,
    Geam,
    Dgmm,
}

/// How the matrix that gives a routine its name is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Storage {
    Full,
    Band,
    Packed,
}

/// What that matrix is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    General,
    Triangular,
    Symmetric,
    Hermitian,
}

/// A size, a flag or a scalar. A lone op is `OpA`, and the `c` and `s` of `rot` are `Alpha` and `Beta`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "these are the names of BLAS")]
pub enum Parameter {
    M,
    N,
    K,
    Kl,
    Ku,
    Side,
    Uplo,
    OpA,
    OpB,
    Diag,
    Alpha,
    Beta,
}

macro_rules! routines {
    ($($routine:ident $name:literal: $form:ident, $storage:ident, $kind:ident;)*) => {
        /// A function of `serried::blas`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Routine {
            $(#[doc = concat!("`", $name, "`.")] $routine,)*
        }

        impl Routine {
            /// Every routine, level by level.
            pub const ALL: &[Self] = &[$(Self::$routine),*];

            fn row(self) -> (&'static str, Form, Storage, Kind) {
                match self {
                    $(Self::$routine => ($name, Form::$form, Storage::$storage, Kind::$kind),)*
                }
            }
        }
    };
}

routines! {
    Asum "asum": Norm, Full, General;
    Nrm2 "nrm2": Norm, Full, General;
    Iamax "iamax": Position, Full, General;
    Iamin "iamin": Position, Full, General;
    Dot "dot": Dot, Full, General;
    Dotc "dotc": Dot, Full, General;
    Axpy "axpy": Axpy, Full, General;
    Copy "copy": Copy, Full, General;
    Swap "swap": Swap, Full, General;
    Scal "scal": Scal, Full, General;
    ScalReal "scal_real": Scal, Full, General;
    Rot "rot": Rot, Full, General;
    RotReal "rot_real": Rot, Full, General;
    Rotg "rotg": Rotg, Full, General;
    Rotm "rotm": Rotm, Full, General;
    Rotmg "rotmg": Rotmg, Full, General;
    Gemv "gemv": Mv, Full, General;
    Gbmv "gbmv": Mv, Band, General;
    Symv "symv": Mv, Full, Symmetric;
    Hemv "hemv": Mv, Full, Hermitian;
    Sbmv "sbmv": Mv, Band, Symmetric;
    Hbmv "hbmv": Mv, Band, Hermitian;
    Spmv "spmv": Mv, Packed, Symmetric;
    Hpmv "hpmv": Mv, Packed, Hermitian;
    Ger "ger": Ger, Full, General;
    Gerc "gerc": Ger, Full, General;
    Syr "syr": Rank1, Full, Symmetric;
    Her "her": Rank1, Full, Hermitian;
    Spr "spr": Rank1, Packed, Symmetric;
    Hpr "hpr": Rank1, Packed, Hermitian;
    Syr2 "syr2": Rank2, Full, Symmetric;
    Her2 "her2": Rank2, Full, Hermitian;
    Spr2 "spr2": Rank2, Packed, Symmetric;
    Hpr2 "hpr2": Rank2, Packed, Hermitian;
    Trmv "trmv": Tmv, Full, Triangular;
    Tbmv "tbmv": Tmv, Band, Triangular;
    Tpmv "tpmv": Tmv, Packed, Triangular;
    Trsv "trsv": Tsv, Full, Triangular;
    Tbsv "tbsv": Tsv, Band, Triangular;
    Tpsv "tpsv": Tsv, Packed, Triangular;
    Gemm "gemm": Gemm, Full, General;
    Gemmt "gemmt": Gemm, Full, Triangular;
    Symm "symm": Symm, Full, Symmetric;
    Hemm "hemm": Symm, Full, Hermitian;
    Syrk "syrk": RankK, Full, Symmetric;
    Herk "herk": RankK, Full, Hermitian;
    Syrkx "syrkx": RankKx, Full, Symmetric;
    Herkx "herkx": RankKx, Full, Hermitian;
    Syr2k "syr2k": Rank2K, Full, Symmetric;
    Her2k "her2k": Rank2K, Full, Hermitian;
    Trmm "trmm": Trmm, Full, Triangular;
    TrmmInto "trmm_into": TrmmInto, Full, Triangular;
    Trsm "trsm": Trsm, Full, Triangular;
    Geam "geam": Geam, Full, General;
    Dgmm "dgmm": Dgmm, Full, General;
}

impl Routine {
    /// The function's name.
    pub fn name(self) -> &'static str {
        self.row().0
    }

    /// The routine of this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|routine| routine.name() == name)
    }

    pub(super) fn form(self) -> Form {
        self.row().1
    }

    pub(super) fn storage(self) -> Storage {
        self.row().2
    }

    pub(super) fn kind(self) -> Kind {
        self.row().3
    }

    /// 1, 2 or 3.
    pub fn level(self) -> u8 {
        1 + u8::from(self.form() >= Form::Mv) + u8::from(self.form() >= Form::Gemm)
    }

    /// Whether it exists for this type.
    pub fn has(self, precision: Precision) -> bool {
        !precision.is_complex() || !matches!(self, Self::Rotm | Self::Rotmg)
    }

    /// Whether a call's result depends on this parameter.
    pub fn takes(self, parameter: Parameter) -> bool {
        use Form::*;
        let (_, form, storage, kind) = self.row();
        let (general, band) = (kind == Kind::General, storage == Storage::Band);
        let sided = matches!(form, Symm | Trmm | TrmmInto | Trsm | Dgmm);
        let triangular = matches!(form, Tmv | Tsv | Trmm | TrmmInto | Trsm);
        let rank_k = matches!(form, RankK | RankKx | Rank2K);
        match parameter {
            Parameter::M => sided || (general && self.level() > 1),
            Parameter::N => !matches!(form, Rotg | Rotmg),
            Parameter::K => rank_k || form == Gemm || (band && !general),
            Parameter::Kl | Parameter::Ku => band && general,
            Parameter::Side => sided,
            Parameter::Uplo => !general,
            Parameter::OpA => triangular || rank_k || matches!(form, Gemm | Geam) || (form == Mv && general),
            Parameter::OpB => matches!(form, Gemm | Geam),
            Parameter::Diag => triangular,
            Parameter::Alpha if self.level() == 1 => matches!(form, Axpy | Scal | Rot),
            Parameter::Alpha => !matches!(form, Tmv | Tsv | Dgmm),
            Parameter::Beta => rank_k || matches!(form, Rot | Mv | Gemm | Symm | Geam),
        }
    }
}
