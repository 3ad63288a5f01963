// Times Eigen's CG with incomplete Cholesky on the problem of `serried bench cg --device cpu`: an elastic
// cube that is clamped at x = 0, under its own weight. It prints a Markdown table.

#include <Eigen/Dense>
#include <Eigen/Sparse>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

constexpr int side = 32;
constexpr int unknowns = 3 * side * side * side;
constexpr double poisson = 0.3;
constexpr double tolerance = 1e-8;
constexpr int rounds = 3;

using Matrix = Eigen::SparseMatrix<double>;
using Stiffness = Eigen::Matrix<double, 24, 24>;

Eigen::Array3i corner(int number) { return {number >> 2 & 1, number >> 1 & 1, number & 1}; }

// The gradients of a unit cube's trilinear functions.
Eigen::Matrix<double, 3, 8> gradients(const Eigen::Array3d& point) {
    Eigen::Matrix<double, 3, 8> result;
    for (int p = 0; p < 8; ++p) {
        const Eigen::Array3d slopes = 2 * corner(p).cast<double>() - 1;
        const Eigen::Array3d factors = 0.5 + slopes * (point - 0.5);
        result.col(p) = slopes * factors.prod() / factors;
    }
    return result;
}

// That of a unit cube with Young's modulus 1, by Gauss's rule of two points, which is exact for it.
Stiffness element() {
    const double mu = 0.5 / (1 + poisson), lambda = 2 * mu * poisson / (1 - 2 * poisson);
    Stiffness result = Stiffness::Zero();
    for (int point = 0; point < 8; ++point) {
        const auto g = gradients(0.5 + (corner(point).cast<double>() - 0.5) / std::sqrt(3.0));
        for (int p = 0; p < 8; ++p) {
            for (int q = 0; q < 8; ++q) {
                const Eigen::Matrix3d outer = g.col(p) * g.col(q).transpose();
                const Eigen::Matrix3d shear = outer.transpose() + outer.trace() * Eigen::Matrix3d::Identity();
                result.block<3, 3>(3 * p, 3 * q) += (lambda * outer + mu * shear) / 8;
            }
        }
    }
    return result;
}

struct Problem {
    Matrix a{unknowns, unknowns};
    Eigen::VectorXd b = Eigen::VectorXd::Zero(unknowns);
};

// The clamped nodes come first, and keep the rows of the identity.
Problem assemble() {
    constexpr int clamped = 3 * side * side, cells = side - 1;
    const Stiffness stiffness = element();
    Problem problem;
    std::vector<Eigen::Triplet<double>> entries;
    for (int row = 0; row < clamped; ++row) entries.emplace_back(row, row, 1.0);
    for (int cell = 0; cell < cells * cells * cells; ++cell) {
        const auto unknown = [cell](int local) {
            const Eigen::Array3i node =
                Eigen::Array3i(cell / cells / cells, cell / cells % cells, cell % cells) + corner(local / 3);
            return 3 * ((node[0] * side + node[1]) * side + node[2]) + local % 3;
        };
        for (int i = 0; i < 24; ++i) {
            if (unknown(i) < clamped) continue;
            if (i % 3 == 2) problem.b[unknown(i)] -= 0.125;
            for (int j = 0; j < 24; ++j) {
                if (unknown(j) >= clamped) entries.emplace_back(unknown(i), unknown(j), stiffness(i, j));
            }
        }
    }
    problem.a.setFromTriplets(entries.begin(), entries.end());
    return problem;
}

template <int triangles, typename Ordering>
void time_solver(const char* name, const Problem& problem) {
    using Clock = std::chrono::steady_clock;
    using Preconditioner = Eigen::IncompleteCholesky<double, Eigen::Lower, Ordering>;

    const Matrix stored = triangles == Eigen::Lower ? problem.a.triangularView<Eigen::Lower>() : problem.a;
    double least = INFINITY;
    long iterations = 0;
    for (int round = 0; round < rounds; ++round) {
        const auto start = Clock::now();
        Eigen::ConjugateGradient<Matrix, triangles, Preconditioner> solver(stored);
        const Eigen::VectorXd x = solver.setTolerance(tolerance).solve(problem.b);
        least = std::min(least, std::chrono::duration<double, std::milli>(Clock::now() - start).count());
        iterations = solver.iterations();
        if (!((problem.b - problem.a * x).norm() < 2 * tolerance * problem.b.norm())) {
            std::fprintf(stderr, "%s: the residual is over the tolerance\n", name);
            std::exit(EXIT_FAILURE);
        }
    }
    std::printf("| %s | %ld | %.0f |\n", name, iterations, least);
}

}  // namespace

int main() {
    using Natural = Eigen::NaturalOrdering<int>;
    const Problem problem = assemble();
    std::printf("| Eigen %d.%d.%d | Iterations | Time |\n|---|---|---|\n", EIGEN_WORLD_VERSION,
                EIGEN_MAJOR_VERSION, EIGEN_MINOR_VERSION);
    time_solver<Eigen::Lower, Natural>("Natural order, one triangle stored", problem);
    time_solver<Eigen::Lower | Eigen::Upper, Natural>("Natural order, both stored", problem);
    time_solver<Eigen::Lower, Eigen::AMDOrdering<int>>("AMD, one stored", problem);
}
