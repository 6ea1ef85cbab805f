# The shape shows twice, so that a boat or a second manatee can lie across one corner.
extends: manatee/card
elements:
  # The scene stands on the sand, however tall or wide the card is.
  shore: {when: not low_ink}
  weeds: {box: {width: 54.7, height: 54.7, bottom: 4.4}}
  subject: {box: {width: 54.7, height: 54.7, bottom: 4.4}}
  second-badge: {use: manatee/badge, box: {right: 3.3, bottom: 3.3, width: 11.5, height: 11.5}, when: not low_ink}
