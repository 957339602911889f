item-rhubarb = Rhubarb
item-rhubarb_seeds = Rhubarb Crowns
crop-rhubarb = Rhubarb
place-patch = Granny's Patch
place-patch-about = The rhubarb outlived her, as she always said it would.
