ace: A
jack: B
knight: R
queen: D
king: K
