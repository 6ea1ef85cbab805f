n0: null kein keine keinen
n1: ein eine einen einem einer eines eins einmal erste ersten erster
n2: zwei zweimal zweite zweiten zweiter beide beiden paar doppelt
n3: drei dreimal dritte dritten dritter
n4: vier viermal vierte vierten
n5: fünf fünfte fünften
n6: sechs sechste sechsten
n7: sieben
n8: acht
n9: neun
n10: zehn
n11: elf
n12: zwölf dutzend
