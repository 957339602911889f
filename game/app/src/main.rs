//! Krvava Žetev, a farming and survival RPG.
