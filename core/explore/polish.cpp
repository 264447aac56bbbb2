#include "core/explore/polish.h"

namespace boxwright {
namespace {

int costOf(const Route& route) {
    return Foothold{{}, {.step = static_cast<int>(route.size()), .changes = changesIn(route) + 1}}.cost();
}

/// Sets or clears buttons over a stretch of a route.
struct Touchup {
    std::size_t from;
    std::size_t to;
    Held buttons;
    Held value;

    Route appliedTo(Route route) const {
        for (Held& held :
             std::span(route).subspan(from, std::min(to, route.size()) - std::min(from, route.size())))
            held = static_cast<Held>((held & ~buttons) | value);
        return route;
    }
};

/// Each stretch in which a group of buttons stays the same may become like the one before or after it.
std::vector<Touchup> touchupsOf(const Route& route, std::size_t brief) {
    std::vector<Touchup> touchups;
    for (const Held group : {heldJump, heldDash, heldAction, Held{heldUp | heldDown}, heldSideways})
        for (std::size_t from = 0, to = 0; from < route.size(); from = to) {
            while (to < route.size() && (route[to] & group) == (route[from] & group))
                ++to;
            const Held own = route[from] & group;
            const Held before = from > 0 ? route[from - 1] & group : Held{0};
            const Held after = to < route.size() ? route[to] & group : before;
            if ((group != heldSideways && own == 0 && (group != (heldUp | heldDown) || to - from > brief)) ||
                (group == heldSideways && to - from > brief))
                continue;
            if (before != own)
                touchups.push_back({from, to, group, before});
            if (after != own && after != before)
                touchups.push_back({from, to, group, after});
        }
    return touchups;
}

/// Resumes at the trace's last moment at or before that step.
std::size_t resumeBefore(Probe& probe, const Trace& trace, std::size_t step) {
    probe.resume(trace.moments[step / Trace::momentStride], probe.course().goal);
    return step / Trace::momentStride * Trace::momentStride;
}

/// A quick look, which only a replay can confirm: it must be back on the trace two seconds later.
bool seemsHarmless(Probe& probe, const Trace& trace, const Touchup& touchup) {
    const Route route = touchup.appliedTo(trace.route);
    const std::size_t end = std::min(touchup.to + probe.course().stepsIn(2), route.size());
    const Standing& now = probe.now();
    for (std::size_t step = resumeBefore(probe, trace, touchup.from);
         step < end && now.ending == Ending::None && !now.hasRespawned; ++step)
        probe.step(route[step]);
    return now.ending == Ending::Won ||
           (now.ending == Ending::None && static_cast<std::size_t>(now.step) == end &&
            distance(now.position, trace.positions[end]) < 1);
}

/// With its buttons held a little longer, since an edit may make it come a few steps late.
Route withSlack(Route route, const Course& course) {
    route.resize(route.size() + course.stepsIn(0.25), route.empty() ? Held{0} : route.back());
    return route;
}

/// Takes over as many of the touchups as still win, by halves.
void applyTouchups(Crew& crew, Trace& best, std::span<const Touchup> touchups, const Limit& limit) {
    if (touchups.empty() || crew.isPast(limit))
        return;
    Route route = best.route;
    for (const Touchup& touchup : touchups)
        if (Route changed = touchup.appliedTo(route); changesIn(changed) < changesIn(route))
            route = std::move(changed);
    if (route == best.route)
        return;
    Trace trace = replayed(crew, withSlack(route, crew.course()), crew.course().goal);
    if (trace.wins() && trace.respawns <= best.respawns && costOf(trace.route) < costOf(best.route)) {
        best = std::move(trace);
    } else if (touchups.size() > 1) {
        applyTouchups(crew, best, touchups.first(touchups.size() / 2), limit);
        applyTouchups(crew, best, touchups.subspan(touchups.size() / 2), limit);
    }
}

/// Whether the press, so many steps later, ends on the same ground.
bool landsAlike(Probe& probe, const Trace& trace, const JumpWindow& jump, int shift,
                std::optional<std::size_t>& footing) {
    const Route& route = trace.route;
    const auto isPressed = [&](int step) {
        return step >= 0 && step < std::ssize(route) && (route[step] & heldJump) != 0;
    };
    int release = jump.step;
    while (isPressed(release))
        ++release;
    // It would run into the press before it.
    if (jump.step + shift < 0 || (shift < 0 && isPressed(jump.step + shift - 1)))
        return false;
    const Standing& now = probe.now();
    const int last = jump.landing + std::abs(shift) + probe.course().stepsIn(0.4);
    const bool endsInWin = jump.landing == std::ssize(route);
    for (auto step = static_cast<int>(resumeBefore(probe, trace, jump.step + std::min(shift, 0)));
         step < last; ++step) {
        Held held = route[std::min(step, jump.landing - 1)];
        if (step >= jump.step + std::min(shift, 0) && step < release + std::max(shift, 0))
            held = static_cast<Held>((held & ~heldJump) |
                                     (step >= jump.step + shift && step < release + shift ? heldJump : 0));
        probe.step(held);
        if (now.ending != Ending::None || now.hasRespawned)
            return now.ending == Ending::Won;
        if (!now.isSupported || endsInWin || now.step < jump.landing - std::abs(shift) - 2 ||
            now.step <= jump.step + shift + 1)
            continue;
        const Vec2 off = now.position - trace.positions[jump.landing];
        const double leeway =
            1 + probe.course().controller().speed * std::abs(shift) / probe.course().level->world.stepRate;
        const bool isHanging =
            now.move == Move::Climb || now.move == Move::Swim || now.move == Move::WallSlide;
        if (shift == 0)
            footing = probe.footing();
        if (std::abs(off.x) < leeway && std::abs(off.y) < 0.3 + (isHanging ? leeway : std::abs(off.x) / 2) &&
            (isHanging || probe.footing() == footing))
            return true;
    }
    return false;
}

} // namespace

Trace shortened(Crew& crew, Atlas& atlas, Trace best, std::uint64_t seed, const Limit& limit) {
    const Goal& goal = crew.course().goal;
    int idlePasses = 0;
    for (int pass = 0; idlePasses < 3 && !crew.isPast(limit); ++pass) {
        Plan plan{goal, {std::make_shared<const Trace>(best)}, atlas.bearings(), costOf(best.route)};
        plan.greed = pass % 2 == 0 ? 2 : 1.4;
        plan.seed = hashOfAll(seed, pass);
        if (!plan.races())
            break;
        Search race(crew, atlas, std::move(plan));
        const Limit passLimit = crew.after(1, 60 * std::ssize(best.route) + 20000, limit.share);
        std::optional<Route> found;
        for (int roundsLeft = INT_MAX; roundsLeft > 0 && !crew.isPast(limit) && !crew.isPast(passLimit);
             --roundsLeft)
            if (std::optional<Route> route = race.playRound(limit)) {
                race.plan().costToBeat = costOf(*route);
                found = std::move(route);
                roundsLeft = std::min(roundsLeft, 4);
            }
        Trace trace =
            found ? madeTrue(crew, atlas, *found, goal, crew.after(1, 20000, limit.share)) : Trace();
        idlePasses = trace.wins() && costOf(trace.route) < 0.98 * costOf(best.route) ? 0 : idlePasses + 1;
        if (trace.wins() && costOf(trace.route) < costOf(best.route))
            best = std::move(trace);
    }
    return best;
}

Trace smoothed(Crew& crew, Trace best, const Limit& limit) {
    for (int changes = INT_MAX; changesIn(best.route) < changes && !crew.isPast(limit);) {
        changes = changesIn(best.route);
        const Trace trace = replayed(crew, best.route, crew.course().goal, true);
        const std::vector<Touchup> all = touchupsOf(trace.route, crew.course().stepsIn(0.4));
        std::vector<char> areHarmless(all.size());
        crew.forEach(all.size(), [&](Probe& probe, std::size_t i) {
            areHarmless[i] = !crew.isPast(limit) && seemsHarmless(probe, trace, all[i]) ? 1 : 0;
        });
        std::vector<Touchup> harmless;
        for (std::size_t i = 0; i < all.size(); ++i)
            if (areHarmless[i] != 0)
                harmless.push_back(all[i]);
        std::ranges::stable_sort(harmless, {}, &Touchup::from);
        applyTouchups(crew, best, harmless, limit);
    }
    return best;
}

std::vector<JumpWindow> rateJumps(Crew& crew, const Route& route, const Limit& limit) {
    if (!crew.course().controller().walks() || crew.isPast(limit))
        return {};
    const Trace trace = replayed(crew, route, crew.course().goal, true);
    const auto end = static_cast<int>(trace.route.size());
    std::vector<JumpWindow> jumps;
    for (int step = 0; step < end; ++step)
        if ((trace.route[step] & (heldJump | heldDown)) == heldJump &&
            (step == 0 || (trace.route[step - 1] & heldJump) == 0)) {
            int landing = std::min(step + 3, end);
            while (landing < end && !trace.supported[landing])
                ++landing;
            jumps.push_back({step, landing});
        }
    crew.forEach(jumps.size(), [&](Probe& probe, std::size_t i) {
        JumpWindow& jump = jumps[i];
        std::optional<std::size_t> footing;
        if (crew.isPast(limit) || !landsAlike(probe, trace, jump, 0, footing)) {
            jump.step = -1;
            return;
        }
        while (jump.early < JumpWindow::widest && landsAlike(probe, trace, jump, -jump.early - 1, footing))
            ++jump.early;
        while (jump.late < JumpWindow::widest && landsAlike(probe, trace, jump, jump.late + 1, footing))
            ++jump.late;
    });
    std::erase_if(jumps, [](const JumpWindow& jump) { return jump.step < 0; });
    return jumps;
}

} // namespace boxwright
