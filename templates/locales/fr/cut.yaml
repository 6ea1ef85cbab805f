heading: "{game} : contours pour une machine de découpe, en millimètres."
options: Ils correspondent aux rectos que cardgen produit avec {options}.
registration: "Réglez les repères de la machine : {settings}."
check: Certains logiciels déplacent ou redimensionnent ce qu’ils importent. Vérifiez chaque fichier avec ces mesures.
place: "{file} : page de {page} ; contours de {width} x {height} mm, à {left} du bord gauche et à {top} du haut"
