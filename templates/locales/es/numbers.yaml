n0: cero ningún ninguna
n1: un una uno primer primera primero
n2: dos segundo segunda ambos ambas pareja doble
n3: tres tercer tercera tercero triple
n4: cuatro cuarto cuarta
n5: cinco quinto quinta
n6: seis sexto sexta
n7: siete
n8: ocho
n9: nueve
n10: diez
n11: once
n12: doce docena
