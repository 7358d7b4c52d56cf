"""How often the statistics fail fair dice and catch loaded ones, by simulation.

Each line grades simulated dice as the rubric's trial would. Exits with 1 if a goal is missed.
"""

import argparse
import subprocess
import sys

from common import BUILD

FAIR = [1.0] * 6
HALVED_ENDS = [1.0, 2, 2, 2, 2, 1]

# The dice, rolls a run and sample of each rubric's largest experiment.
EXPERIMENTS = {
    "part1, part2": (1, 100, 20_000),
    "part3": (2, 100, 4_000),
    "part4": (2, 30_000, 240_000),
    "part5": (3, 30_000, 450_000),
    "DiceSimulator": (2, 1_000_000, 0),
    "autoscale": (3, 1_000_000, 0),
    "anydice": (1, 1_200, 24_000),
}


def failures(experiment: tuple[int, int, int], gradings: int, weights: list[float]) -> int:
    command = [BUILD / "drivers" / "fairness", "simulate", *experiment, gradings, *weights]
    return int(subprocess.check_output([str(word) for word in command]).split()[0])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fair", type=int, default=1_000_000, help="gradings of 100-roll parts")
    parser.add_argument("--loaded", type=int, default=500, help="gradings for each heavy face")
    options = parser.parse_args()
    met = True
    for name, experiment in EXPERIMENTS.items():
        gradings = options.fair if experiment[1] == 100 else 4 * options.loaded
        failed = failures(experiment, gradings, FAIR)
        if name == "part3":
            fault, rivals = "halved end faces", [HALVED_ENDS]
        else:
            # Faces 4 to 6 mirror faces 1 to 3.
            fault = "the hardest face 20% heavy"
            rivals = [FAIR[:face] + [1.2] + FAIR[face + 1 :] for face in range(3)]
        caught = min(failures(experiment, options.loaded, weights) for weights in rivals)
        print(f"{name}: fair dice failed {failed} of {gradings:,};", end=" ")
        print(f"{fault} caught {caught} of {options.loaded}", flush=True)
        met = met and failed <= gradings // 1_000_000 and caught >= 0.99 * options.loaded
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
