ace: A
jack: J
knight: C
queen: Q
king: K
