"""Long paths as labels."""


def tail_of(path: str, limit: int = 36) -> str:
    """A path is told apart by its end, so whole folders go from its start."""
    if len(path) <= limit or "/" not in path:
        return path
    tail = path[1 - limit :]
    return f"…{tail[max(0, tail.find('/', 0, -1)) :]}"
