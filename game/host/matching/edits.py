"""How far apart two spellings are, and whether a finger could have slipped from one to the other."""

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEY_PLACES = {
    key: (row, column + row / 2) for row, keys in enumerate(_KEY_ROWS) for column, key in enumerate(keys)
}


def distance(first: str, second: str) -> int:
    """How many letters must be added, dropped, changed or swapped with a neighbour."""
    before: list[int] = []
    above = list(range(len(second) + 1))
    for i, ours in enumerate(first):
        row = [i + 1]
        for j, theirs in enumerate(second):
            cost = min(above[j + 1] + 1, row[j] + 1, above[j] + (ours != theirs))
            if i and j and ours == second[j - 1] and theirs == first[i - 1]:
                cost = min(cost, before[j - 1] + 1)
            row.append(cost)
        before, above = above, row
    return above[-1]


def slipped(word: str, typo: str) -> bool:
    """Whether the one edit between them swaps two letters, or hits a key beside the one that was meant."""
    index = next((i for i, (meant, hit) in enumerate(zip(word, typo)) if meant != hit), len(word))
    if len(typo) > len(word):
        return any(_neighbours(typo[index], meant) for meant in word[max(index - 1, 0) : index + 1])
    return len(typo) == len(word) and (sorted(word) == sorted(typo) or _neighbours(word[index], typo[index]))


def _neighbours(first: str, second: str) -> bool:
    if first not in _KEY_PLACES or second not in _KEY_PLACES:
        return False
    return all(abs(ours - theirs) <= 1 for ours, theirs in zip(_KEY_PLACES[first], _KEY_PLACES[second]))
