// Times OMPL's ST-RRT* to its first route, on masks that the benchmark has worked out for it.
//
// Standard input, written by examples/bench/ompl.rs: some numbers, then the wall mask and the
// seen mask. Standard output: a line for each run, with its milliseconds and then, if it found a
// route, x y t for each point.

#include <ompl/base/goals/GoalSampleableRegion.h>
#include <ompl/base/spaces/SpaceTimeStateSpace.h>
#include <ompl/geometric/planners/rrt/STRRTstar.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <limits>
#include <vector>

namespace ob = ompl::base;
using Clock = std::chrono::steady_clock;

struct Point {
    double x, y, t;
};

static Point read(const ob::State *state) {
    const auto *parts = state->as<ob::CompoundState>();
    const double *at = parts->as<ob::RealVectorStateSpace::StateType>(0)->values;
    return {at[0], at[1], parts->as<ob::TimeStateSpace::StateType>(1)->position};
}

static void write(ob::State *state, Point point) {
    auto *parts = state->as<ob::CompoundState>();
    double *at = parts->as<ob::RealVectorStateSpace::StateType>(0)->values;
    at[0] = point.x;
    at[1] = point.y;
    parts->as<ob::TimeStateSpace::StateType>(1)->position = point.t;
}

// One bit a cell, row by row and then frame by frame, from the level's south-west corner.
struct Mask {
    double cell, tick;
    long width, height, frames;
    std::vector<char> bits;

    void load(std::istream &in) {
        in >> cell >> tick >> width >> height >> frames;
        in.ignore(1);
        if (!in) return;
        bits.resize((width * height * frames + 7) / 8);
        in.read(bits.data(), bits.size());
    }

    bool has(Point p) const {
        const auto index = [](double steps, long count) { return std::clamp(long(steps), 0L, count - 1); };
        const long row = index(p.t / tick, frames) * height + index(p.y / cell, height);
        const long bit = row * width + index(p.x / cell, width);
        return bits[bit / 8] >> (bit % 8) & 1;
    }
};

struct Problem {
    double width, depth, horizon, speed, goalRadius, stride, limit;
    Point start{}, goal{};
    int runs;
    // Gives up what only improves later routes, to find the first one sooner.
    bool tuned;
    Mask walls, seen;

    bool isFree(Point p) const { return p.t <= horizon && !walls.has(p) && !seen.has(p); }
};

class Motions : public ob::MotionValidator {
public:
    Motions(const ob::SpaceInformationPtr &space, const Problem &problem)
        : MotionValidator(space), problem(problem) {}

    bool checkMotion(const ob::State *from, const ob::State *to) const override {
        const Point a = read(from), b = read(to);
        const double dx = b.x - a.x, dy = b.y - a.y, dt = b.t - a.t, length = std::sqrt(dx * dx + dy * dy);
        if (!(dt > 0 && length <= problem.speed * dt)) return false;
        const int steps = std::ceil(std::max(length / problem.stride, dt / problem.seen.tick));
        // The far end first: the near one is known to be free.
        for (int step = steps; step > 0; --step) {
            const double part = double(step) / steps;
            if (!problem.isFree({a.x + dx * part, a.y + dy * part, a.t + dt * part})) return false;
        }
        return true;
    }

    bool checkMotion(const ob::State *, const ob::State *, std::pair<ob::State *, double> &) const override {
        throw ompl::Exception("ST-RRT* does not ask for the last valid state");
    }

private:
    const Problem &problem;
};

// The whole disc, at any time: the planner chooses the time itself.
class Goal : public ob::GoalSampleableRegion {
public:
    Goal(const ob::SpaceInformationPtr &space, const Problem &problem)
        : GoalSampleableRegion(space), centre(problem.goal) {
        setThreshold(problem.goalRadius);
    }

    double distanceGoal(const ob::State *state) const override {
        const Point p = read(state);
        return std::hypot(p.x - centre.x, p.y - centre.y);
    }

    void sampleGoal(ob::State *state) const override {
        const double out = threshold_ * std::sqrt(rng.uniform01()), angle = rng.uniformReal(-M_PI, M_PI);
        write(state, {centre.x + out * std::cos(angle), centre.y + out * std::sin(angle), 0});
    }

    unsigned maxSampleCount() const override { return std::numeric_limits<unsigned>::max(); }

private:
    Point centre;
    mutable ompl::RNG rng;
};

static void run(const Problem &problem) {
    auto plan = std::make_shared<ob::RealVectorStateSpace>();
    plan->addDimension(0, problem.width);
    plan->addDimension(0, problem.depth);
    auto spaceTime = std::make_shared<ob::SpaceTimeStateSpace>(plan, problem.speed);
    // Left unbounded, the planner begins with early arrivals and allows later ones as it goes.
    if (!problem.tuned) spaceTime->setTimeBounds(0, problem.horizon);
    auto space = std::make_shared<ob::SpaceInformation>(spaceTime);
    space->setStateValidityChecker([&](const ob::State *state) { return problem.isFree(read(state)); });
    space->setMotionValidator(std::make_shared<Motions>(space, problem));
    space->setup();

    auto task = std::make_shared<ob::ProblemDefinition>(space);
    ob::ScopedState<> start(space);
    write(start.get(), problem.start);
    task->addStartState(start);
    task->setGoal(std::make_shared<Goal>(space, problem));

    std::vector<Point> route;
    Clock::time_point began, ended;
    task->setIntermediateSolutionCallback([&](auto, const std::vector<const ob::State *> &states, auto) {
        if (!route.empty()) return;
        ended = Clock::now();
        for (const ob::State *state : states) route.push_back(read(state));
    });

    ompl::geometric::STRRTstar planner(space);
    planner.setProblemDefinition(task);
    // The space's distance is half of the metres plus half of the seconds, so this is 1 s at top speed.
    planner.setRange(0.5 * problem.speed + 0.5);
    if (problem.tuned) planner.setRewiringToOff();
    planner.setup();
    const std::chrono::duration<double> limit(problem.limit);
    began = Clock::now();
    const auto done = [&] { return !route.empty() || Clock::now() - began > limit; };
    planner.solve(ob::PlannerTerminationCondition(done));

    using Milliseconds = std::chrono::duration<double, std::milli>;
    std::cout << (route.empty() ? Milliseconds(limit) : Milliseconds(ended - began)).count();
    for (const Point &p : route) std::cout << ' ' << p.x << ' ' << p.y << ' ' << p.t;
    std::cout << '\n';
}

int main() {
    ompl::msg::setLogLevel(ompl::msg::LOG_NONE);
    Problem p;
    unsigned seed = 1;
    std::cin >> p.tuned >> seed >> p.runs >> p.limit >> p.stride;
    std::cin >> p.width >> p.depth >> p.horizon >> p.speed;
    std::cin >> p.start.x >> p.start.y >> p.goal.x >> p.goal.y >> p.goalRadius;
    p.walls.load(std::cin);
    p.seen.load(std::cin);
    if (!std::cin) {
        std::cerr << "strrt: the input is not a problem. Give this program to the benchmark with --ompl.\n";
        return 2;
    }
    ompl::RNG::setSeed(seed);
    std::cout << std::setprecision(17);
    for (int i = 0; i < p.runs; ++i) run(p);
}
