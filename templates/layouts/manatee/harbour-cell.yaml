extends: manatee/water-cell
low_ink: {sky: white, lagoon: white}
elements:
  creature: {image: harbour}
  haze: {when: false}
  title: {size: 16}
