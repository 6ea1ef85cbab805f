# In the corners of a translated playing card.
ace: A
jack: J
knight: Kn
queen: Q
king: K
