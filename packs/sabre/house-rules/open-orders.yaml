format: 1
extends: sabre
name: { en: Orders Face Up, fr: Ordres à découvert }
summary:
  en: Bids are made aloud and orders are laid face up, which suits two players at one screen.
  fr: Les mises se font à voix haute et les ordres se posent face visible, ce qui convient à deux joueurs devant un même écran.
settings:
  sealedBids: false
  faceDown: false
