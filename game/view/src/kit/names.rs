//! The assets that code asks for by name. Each variant stands for its name in kebab case, and loading
//! fails if any is missing.

macro_rules! names {
    ($($(#[$doc:meta])* $kind:ident { $($variant:ident)+ })+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $kind { $($variant),+ }

        impl $kind {
            pub(super) fn names() -> impl Iterator<Item = String> {
                [$(stringify!($variant)),+].into_iter().map(kebab_case)
            }
        }
    )+};
}

/// `IconHoe` becomes `icon-hoe`.
pub(crate) fn kebab_case(name: &str) -> String {
    let words = name.char_indices().flat_map(|(index, letter)| {
        (index > 0 && letter.is_uppercase()).then_some('-').into_iter().chain([letter.to_ascii_lowercase()])
    });
    words.collect()
}

names! {
    /// A picture under `slike/`.
    Pic {
        Kai KaiBack Zombie ContactShadow CommandRing
        FurrowA FurrowB FurrowC WeedsA WeedsB WeedsC Puddle
        Fish Ripple RippleRing Splash Mote
        UiPortrait UiPortraitKai UiWreath UiBar UiFillHealth UiFillStamina UiFillHunger UiFillSleep
        UiClock UiRibbon UiTag UiNote UiHotbar UiSlot UiSlotOn UiCursor UiTask UiMarker UiZone
        UiPanel UiButton UiButtonOn UiKey UiTip UiLogo
        IconHeart IconStamina IconBread IconMoon IconCoin IconLocket IconSeeds IconWheat
        IconOrderAll IconOrderClear IconIdle IconNoPath
    }

    /// A sound under `sound/`.
    Sfx {
        StepGrassA StepGrassB StepGrassC StepDirtA StepDirtB StepDirtC Swing HarvestPop SparkleTing Pickup
        Coins CartLoad Eat Bake Refuse Order Objective Sleep Dawn Save Splash Crow UiMove UiConfirm UiBack
        GroanA GroanB GroanC GroanYes Yawn AmbienceDay AmbienceNight River MusicDay MusicNight
    }

    /// A preset in `particles.ron`.
    Puff { Step Crumbs Coins Splash Magic Smoke }

    /// A colour of the stylesheets.
    Hue {
        Ink White Paper Gold Blood PinkL Hair Ash Fire
        Grass GrassD GrassL Dirt WoodD WoodL Soil Wet Water WaterD Foam
    }

    /// A message under `text/`.
    Say {
        Coins HudDate HudTime HudClues HudDay HudSold HudLoaded HudBaking HudEatHint
        HudHealth HudStamina HudFood HudRest
        HintMove HintOrders HintMenu HintEat HintGiveOrder HintWholeField HintDone HintBrush
        BrushAll BrushClear
        IdleNoOrders IdleAllDone IdleNoSeeds IdlePackFull IdleNoPath
        RefuseNoWay RefuseNotTheField RefuseNoTool RefuseNoSeeds RefuseStillGrowing RefusePackFull
        RefuseOutOfBreath RefuseNoFood RefuseNotHungry RefuseNothingToSell RefuseNothingToCook
        RefuseStillCooking
        MenuContinue MenuNewStory MenuResume MenuSave MenuLoad MenuSettings MenuBack MenuQuitToTitle
        MenuQuit MenuSaveAndQuit MenuPaused MenuSleepQuestion MenuSleep MenuStayUp MenuResetControls
        MenuPressAButton MenuSaveLine MenuFarm MenuAutosave MenuDamagedSave MenuNoSaves MenuTagline
        PageGame PagePicture PageSound PageControls
        ValueOn ValueOff ValuePercent ValueFps ValueLanguage ValueStyleA ValueStyleB ValueLow ValueMedium
        ValueHigh
        NoticeSaved NoticeReloaded NoticeFault
        OverlayFrame OverlayAverage OverlayBudget OverlayOverrun
    }
}
