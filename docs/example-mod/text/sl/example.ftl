item-rhubarb = Rabarbara
item-rhubarb_seeds = Sadike rabarbare
crop-rhubarb = Rabarbara
place-patch = Babičina greda
place-patch-about = Rabarbara jo je preživela, kot je vedno trdila.
