ace: A
jack: V
knight: C
queen: D
king: R
