"""False alarms and power of `harness lab ab`, from large tests that are cut into small ones.

    for who in 1-2500 2501-5000 5001-7500 7501-10000; do
        harness lab ab random random --plant 0.5 --warm-up 0 --persona seed:$who --out pool$who
    done
    python benchmarks/lab_ab.py pool*

With random feeds and no warm-up, people never affect each other. So groups that share nobody are
independent tests, and two groups from one arm are an A/A test.
"""

import sys
from random import Random
from statistics import NormalDist, fmean

from harness.scoring.metrics import clustered_share
from harness_lab import rates
from harness_lab.experiment import APP_RATES, Outcome
from harness_lab.logs.reading import read_logs

SMALL, LARGE, REDRAWS = 25, 70, 1000


def disjoint(people, size):
    return [people[start : start + size] for start in range(0, len(people) - size + 1, size)]


def test(shares, first, second):
    return rates.difference(*({who: shares[who] for who in arm} for arm in (first, second)))


def share(found):
    rate = clustered_share([(one, 1) for one in found])
    return f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%}) of {len(found):,}"


def false_alarms(shares, arms):
    groups = [disjoint(people, SMALL) for people in arms]
    pairs = [pair for own in groups for pair in zip(own[::2], own[1::2], strict=False)]
    rng = Random(0)
    redrawn = [disjoint(rng.sample(arms[0], 200), 100) for _ in range(REDRAWS)]
    print(f"A/A false alarms: independent tests of {SMALL} an arm | redrawn tests of 100 an arm")
    everything = []
    for name, own in shares.items():
        alarms = [[not test(own, *pair).is_noise for pair in tests] for tests in (pairs, redrawn)]
        everything.append(alarms)
        print(f"  {' '.join(name):20} {share(alarms[0])} | {fmean(alarms[1]):.1%}")
    means = (fmean(fmean(alarms[kind]) for alarms in everything) for kind in (0, 1))
    print("  all rates            {:.1%} | {:.1%}".format(*means))


def power(name, shares, arms):
    """The stated power follows from each test's own `detectable`, and the whole pool's effect."""
    effect, rng, normal = test(shares, *arms).value, Random(0), NormalDist()
    print(f"Power on {' '.join(name)}, with a true effect of {100 * effect:+.1f} points")
    designs = {
        f"independent tests of {size} an arm": list(
            zip(*(disjoint(a, size) for a in arms), strict=False)
        )
        for size in (SMALL, LARGE)
    } | {
        f"redrawn tests of {size} an arm": [
            [rng.sample(a, size) for a in arms] for _ in range(REDRAWS)
        ]
        for size in (SMALL, LARGE)
    }
    for design, pairs in designs.items():
        gaps = [test(shares, *pair) for pair in pairs]
        detectable = fmean(Outcome(*name, "", 0, None, gap).detectable for gap in gaps)
        z = normal.inv_cdf(0.975)
        stated = normal.cdf(effect / detectable * (z + normal.inv_cdf(0.8)) - z)
        print(f"  {design}: stated {stated:.0%}, found {share([gap.low > 0 for gap in gaps])}")


def main(folders):
    log = read_logs(folders)
    arms = [sorted({v.person for v in log.visits if v.arm == arm}) for arm in sorted(log.arms)]
    counts = {app: rates.count(v for v in log.visits if v.app == app) for app in APP_RATES}
    shares = {
        (app, key): rates.shares(counts[app], key) for app in counts for key in APP_RATES[app]
    }
    false_alarms(shares, arms)
    for app in APP_RATES:
        power((app, "click_rate"), shares[app, "click_rate"], arms)


if __name__ == "__main__":
    main(sys.argv[1:])
