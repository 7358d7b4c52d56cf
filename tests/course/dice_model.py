"""The dice and the formats again, from their definitions, sharing no code with the C."""

from collections import Counter
from fractions import Fraction
from math import floor

MASK = 2**64 - 1


def rotate(word, places):
    return (word << places | word >> (64 - places)) & MASK


def split_mix(seed):
    while True:
        seed = (seed + 0x9E3779B97F4A7C15) & MASK
        z = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 & MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & MASK
        yield z ^ z >> 31


class Dice:
    def __init__(self, seed=0, state=None):
        words = split_mix(seed)
        self.state = list(state or (next(words) for _ in range(4)))
        self.rejected = 0

    def bits(self):
        s = self.state
        result = (rotate((s[0] + s[3]) & MASK, 23) + s[0]) & MASK
        shifted = s[1] << 17 & MASK
        s[2] ^= s[0]
        s[3] ^= s[1]
        s[1] ^= s[2]
        s[0] ^= s[3]
        s[2] ^= shifted
        s[3] = rotate(s[3], 45)
        return result

    def roll(self, sides=6):
        while True:
            face, low = divmod((self.bits() >> 32) * sides, 2**32)
            if low >= 2**32 % sides:
                return face + 1
            self.rejected += 1

    def fraction(self):
        return Fraction(self.bits() >> 11, 2**53)

    def weighted(self, weights):
        point = self.fraction() * sum(weights)
        for side, weight in enumerate(weights, 1):
            point -= weight
            if point < 0:
                return side

    def tally(self, rolls, dice):
        counts = Counter(sum(self.roll() for _ in range(dice)) for _ in range(rolls))
        return {total: counts[total] for total in range(dice, 6 * dice + 1)}


def nearest(numerator, denominator):
    return floor(Fraction(numerator) / denominator + Fraction(1, 2))


def decimal(numerator, denominator, places):
    units = nearest(abs(numerator) * 10**places, abs(denominator))
    whole, rest = divmod(units, 10**places)
    sign = "-" if units and numerator * denominator < 0 else ""
    return f"{sign}{whole}" + (f".{rest:0{places}}" if places else "")
