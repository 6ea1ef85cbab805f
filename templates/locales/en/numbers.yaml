# Never printed. A translation may spell a number with any of these words, and still agree with its original.
n0: zero
n1: one once first single
n2: two twice second both pair double
n3: three third triple
n4: four fourth
n5: five fifth
n6: six sixth
n7: seven
n8: eight
n9: nine
n10: ten
n11: eleven
n12: twelve dozen
