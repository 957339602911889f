biome-lakes = Lakes
biome-lakes-about = Cold, clear and out of season. The swans have taken over the bathing huts.
find-sunken_bell = The Sunken Bell
prop-lakes_bell = The widow's bell
prop-lakes_bell-about = Five hundred years on the lake bed, and one morning it lay on the shore. It still drips. Ring once and ask for little.
find-patient_angler = The Patient Angler
prop-lakes_angler_fire = Angler's fire
