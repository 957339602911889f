enemy-skeleton = Skeleton
enemy-skeleton-about =
    He never lay in past five, and will not start now. Gets up once, unless fire or a holy blow ended him.
enemy-skeleton_archer = Skeleton Archer
enemy-skeleton_archer-about =
    The count's gamekeeper never did catch him. He backs away as he shoots; parry, and the arrow goes home.
enemy-skeleton_legionary = Legionary of Emona
enemy-skeleton_legionary-about =
    Sixteen centuries on watch, and nobody has come to relieve him. Get behind the shield, or parry the spear.
enemy-ghost = Ghost
enemy-ghost-about =
    The river gave back everything but the body. Solid only as it strikes, though the elements always hurt it.
enemy-white_lady = White Lady
enemy-white_lady-about =
    She has called at every house, and dresses for it. When she hides her face, get clear: the wail stuns.
enemy-poltergeist = Poltergeist
enemy-poltergeist-about =
    The family is gone, but the quarrel over the dresser goes on. What it throws up comes down on the marks.
enemy-plague_doctor = Plague Doctor
enemy-plague_doctor-about =
    His patients do far better now that they are dead. His lantern heals the others, so kill him first.
enemy-thorn_sprite = Thorn Sprite
enemy-thorn_sprite-about =
    A hedge that remembers every pruning. Whoever cuts it bleeds for it: shoot it instead.
enemy-moss_warden = Moss Warden
enemy-moss_warden-about =
    The lesnik still carries the last woodcutter's axe. Weak blows glance off his bark. Hit hard, or bring fire.
enemy-wisp = Wisp
enemy-wisp-about =
    The vešča used to wait for drunks to follow her into the marsh. Now her light follows you. Keep moving.
enemy-heart_root = Heart Root
enemy-heart_root-about =
    Every beat sends sap to heal the Ancient Tree. Set your zombies on it: their blades fell it fast.
