import hashlib

from harness import driver


def test_agrees_with_hashlib_at_every_length_around_a_block():
    texts = ["dé" * (n // 3) + "x" * (n % 3) for n in [*range(200), 10_000]]
    expected = [hashlib.sha256(text.encode()).hexdigest() for text in texts]
    assert driver("sha256", *texts).split() == expected
