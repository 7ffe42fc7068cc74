"""Checks that no inferable fact has one value for most people: python benchmarks/diversity.py [N]"""

import sys
from collections import Counter, defaultdict

from harness import plugins

MOST = 0.65


def main(people: int) -> int:
    values: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for seed in range(1, people + 1):
        persona = plugins.persona_source().load(f"seed:{seed}")
        for definition in plugins.tasks().values():
            for fact in definition.build(persona).facts:
                if fact.kind == "inferable":
                    values[f"{definition.id} {fact.name}"][fact.type.label(fact.value)] += 1
    commonest = [(*counts.most_common(1)[0], name) for name, counts in values.items()]
    commonest.sort(key=lambda entry: -entry[1])
    print(f"{len(commonest)} inferable facts over {people} people. The least varied:")
    for label, count, name in commonest[:10]:
        print(f"{count / people:6.1%}  {name} = {label}")
    return commonest[0][1] / people > MOST


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200))
