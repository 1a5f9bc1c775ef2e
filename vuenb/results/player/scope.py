"""What of a template the player may show. Here that is all of it; a slice has less."""

from vuenb.results.player.player_data import PlayerData
from vuenb.syntax.nodes import Node


class Scope:
    def __init__(self, data: PlayerData) -> None:
        self.data = data
        self.start, self.end = data.template.origin.start, data.template.origin.stop
        self.row_count = len(data.visits)

    def row(self, node: Node | None) -> int:
        """-1 for a node that has none."""
        return self.data.rows.get(id(node), -1)

    def has_begun(self, node: Node) -> bool:
        """Whether all that is known of the node, at any of the steps, may be shown."""
        return True

    def has_whole(self, node: Node) -> bool:
        """Whether the node's label may be shown."""
        return True

    def may_quote(self, text: str) -> bool:
        return True
