import random

from vuenb.syntax.byte_search import codes_of, find_either


def test_it_finds_what_a_plain_search_finds():
    chance = random.Random(1)
    for _ in range(3000):
        text = "".join(
            chance.choices("ab\0\x7f\x01é😀<&", [9] * 7 + [1, 1], k=chance.randrange(40))
        )
        at, stop = sorted(chance.choices(range(len(text) + 1), k=2))
        expected = next((i for i in range(at, stop) if text[i] in "<&"), stop)
        assert find_either(codes_of(text), ord("<"), ord("&"), at, stop) == expected, text
