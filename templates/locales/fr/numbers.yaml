n0: zéro aucun aucune
n1: un une premier première
n2: deux deuxième second seconde paire double
n3: trois troisième triple
n4: quatre quatrième
n5: cinq cinquième
n6: six sixième
n7: sept
n8: huit
n9: neuf
n10: dix
n11: onze
n12: douze douzaine
