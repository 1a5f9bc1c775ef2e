"""What a component's scripts declare: its props, events and slots."""
