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
        Kai KaiBack Zombie ContactShadow CommandRing SlashArc
        FurrowA FurrowB FurrowC WeedsA WeedsB WeedsC Puddle
        Fish Ripple RippleRing Splash Mote RainStreak Snowflake FogWisp
        UiPortrait UiPortraitKai UiWreath UiBar UiFillHealth UiFillStamina UiFillHunger UiFillSleep
        UiClock UiRibbon UiTag UiNote UiHotbar UiSlot UiSlotOn UiCursor UiTask UiMarker UiBond
        UiPanel UiButton UiButtonOn UiKey UiTip UiLogo
        IconHeart IconStamina IconBread IconMoon IconCoin IconLocket IconSeeds IconWheat IconSword
        IconOrderAll IconOrderClear IconIdle IconNoPath IconZombie IconLevel IconHope IconPlace IconTick
        IconJournal IconTame IconAlert IconSun IconRain IconFog IconSnow
        Wash Trampled Bedroll SelectRing Arrow BileGlob Blast ScreamRing
        IconSelect IconBuild IconMove IconDemolish IconGuard IconFollow IconTired IconDecay IconLease IconDeed IconSpeed IconSoil
        IconChest IconGrave IconRampart IconFertiliser IconWood IconStone IconBloodMoon
        IconStarSilver IconStarGold IconStarIridium
        IconCold IconHeat IconLava IconRadiation IconAir UiMinimap Wake Bobber
        IconMana IconCaravan IconCrew IconPin IconAffection IconHungry IconFuel IconBroken
        IconBoonSpeed IconBoonMight IconBoonArmour IconBoonLuck IconBoonVigour IconBoonHaste IconBoonMending
        IconBoonFocus IconBoonCommand IconBoonLearning IconBoonTrade IconBoonShield BeastSnare Person SmokePuff
        IconEnchantPower IconEnchantSpeed IconEnchantFortune IconEnchantUnbreaking IconEnchantCollect
        WorksFoundationSmall WorksFoundationMedium WorksFoundationLarge WorksWallsSmall WorksWallsMedium
        WorksWallsLarge WorksRoofSmall WorksRoofMedium WorksRoofLarge
        MapTown MapTownRestored MapHome MapSite MapPortal MapStation MapDescent MapCamp MapRuin MapCache MapShrine
        MapPin MapQuest MapKai MapCompass
        TellDisc TellRing TellWedge TellBar TellChevron FxWardOff FxWardOn FxStars FxFireball FxCloud IconHeavy IconWeakPoint
        IconElementFire IconElementIce IconElementPoison IconElementLightning IconElementHoly IconElementSilver IconElementBlast
        IconRuthless IconGift IconRequest IconTalk ClueMound
        IconFactionScavengers IconFactionRaiders IconFactionCultists IconFactionMedics IconFactionScientists
    }

    /// A sound under `sound/`.
    Sfx {
        StepGrassA StepGrassB StepGrassC StepDirtA StepDirtB StepDirtC Swing HarvestPop SparkleTing Pickup
        Coins CartLoad Eat Drink Bake Craft Refuse Order Objective QuestDone LevelUp Sleep Dawn Save Splash Crow
        SlashA SlashB HitA HitB HitCritical Block Roll Death Tame Bond MemoryEcho FlashbackTheme
        ChopA ChopB TreeFall MineA MineB RockBreak ChestOpen ItemMove Page UiMove UiConfirm UiBack
        GroanA GroanB GroanC GroanYes Yawn KaiHurt DogBark
        AmbienceDay AmbienceNight AmbienceRain AmbienceWind River MusicTitle MusicDay MusicNight MusicFight
        MusicBloodMoon HordeHorn HordeBroken Horde Toil GroanChorus ZombieFall ArrowHit BileSplat Burst Bite Trample
        WallHitA WallHitB WallBreak Build Demolish Gate Sprinkler Select Deed Recall
        Mount Alight Door Ladder Portal Train Dive Blessing Restore Discover Hazard MusicDeep Cast Nibble Catch Escape Reel
        Anvil ToolBreak Enchant Mutate Motor Wear Vape Caravan HammerA HammerB
        StepStoneA StepStoneB StepStoneC StepWoodA StepWoodB StepWoodC StepSnowA StepSnowB StepSnowC
        Parry Glance Shatter BossFalls Heave FireCast
    }

    /// A preset in `particles.ron`, whose names are in snake case.
    Puff {
        Step Crumbs Coins Splash Landing Magic Smoke Dust Clods Impact Hearts WoodChips StoneChips
        SparkleBasic SparkleSilver Sparkle SparkleIridium Blood Bile Spray Cinders
    }

    /// A colour of the stylesheets.
    Hue {
        Ink White Paper Gold Blood PinkL Violet Hair HairD Ash Fire Steel
        Grass Wood WoodD Soil Wet Foam Tomato Ice Toxic Lime Flame
    }

    /// A message under `text/`.
    Say {
        Coins HudDate HudTime HudClues HudDay HudSold HudLoaded HudSeconds HudEatHint
        HudHealth HudStamina HudFood HudRest HudLevel HudExperience HudHope HudDamage HudBond HudDodged HudPaces
        NewsGained NewsLost NewsHope NewsPlace NewsClue NewsQuest NewsQuestDone NewsLevel NewsFallen NewsRevived
        QualityBasic QualitySilver QualityGold QualityIridium
        HintMove HintOrders HintMenu HintPack HintJournal HintEat HintWholeField HintDone HintBrush
        HintTalk HintHelp HintPet HintChop HintMine HintPick HintTame HintStrike HintRoll HintBlock HintContinue HintSkip
        Caption Pair MemoryPrompt MemoryUnlocked
        BrushAll BrushClear BrushSelect BrushSelected BrushSow BrushDemolish TileRipe TileDays TileSoil
        HintBook HintSpeed HintZoom HintCamp HintRecall HintDrag HintEveryone HintEnlist HudMoon HudScore NewsRotted NewsLand NewsLandAbout
        CrewCount CrewResting CrewEscorting CrewLeased CrewBurrowing CrewDowned
        BookTitle BookCrops BookBuild BookOrders BookRoster BookReport BookLand BookLocked BookChoose BookPacket BookSow
        BookRegrows BookWorth BookSoil BookSeeds BookHealth BookAffordable BookNobody BookSelected BookFollow BookBlades
        BookBows BookDismiss BookLease BookCallSquad BookMakeSquad BookEarlier BookLater
        RosterName RosterLevel RosterStamina RosterDecay RosterSquad RosterStatus
        ReportHarvested ReportCoins ReportSown ReportWood ReportStone ReportYesterday ReportToday ReportLastNight
        LandField LandWorkers LandUnlocks LandBuy LandCap LandBeds LandMoon LandArms LandSharpen
        SiegeWarning SiegeAlarm SiegeForecast SiegeRaging SiegeLosses SiegeWeak SiegeClose SiegeStrong
        SiegeAnd SiegeWest SiegeNorth SiegeEast
        TallyTitle TallyLost TallySlain TallyWeakened TallyDowned TallyBreaches TallyTrampled TallyFertiliser TallySpoils
        TallyDoubled TallyScore TallyBest
        RefuseNoDeed RefuseNoSite RefuseOutOfRange RefuseNobodySelected MenuNewHorde MenuCamp MenuCampHere MenuGoHome MenuGoBack
        IdleNoOrders IdleAllDone IdleNoSeeds IdleOutOfSeason IdleChestsFull IdleNoPath
        RefuseNoWay RefuseNotTheField RefuseNoTool RefuseNoSeeds RefuseStillGrowing RefusePackFull
        RefuseOutOfBreath RefuseNoFood RefuseNotHungry RefuseNothingToSell RefuseNothingThere RefuseNoMakings
        RefuseNoCoins RefuseNoRoom RefuseEnemiesNear RefuseTooManyWorkers
        MenuContinue MenuNewStory MenuResume MenuSave MenuLoad MenuSettings MenuCredits MenuBack MenuClose
        MenuQuitToTitle MenuQuit MenuSaveAndQuit MenuPaused MenuSleepQuestion MenuSleep MenuStayUp
        MenuResetControls MenuPressAButton MenuSaveLine MenuSlot MenuAutosave MenuEmptySlot MenuEmergencySave MenuFarm
        MenuNameFarm MenuErase MenuKeepName SaveDamaged SaveNewer SaveNeedsMod SaveDamagedAdvice SaveNewerAdvice
        SaveNeedsModAdvice SaveBackup SaveNoBackup SaveLoadBackup MishapKept MishapForked MishapOtherBackend MishapCrashed
        MenuNoSaves MenuNewer MenuOlder MenuTagline CreditsMade CreditsFont CreditsMusic CreditsVoices CreditsCode
        PackTitle PackSort PackEat PackPickUp PackPutDown ItemSells ItemSilver ItemGold ItemIridium ItemFood ItemStamina ItemHealth
        ChestTakeAll ChestStashAlike ShopBuy ShopSell ShopTimes ShopAll ShopOwned CraftOne CraftAll CraftQueue
        JournalTitle JournalQuests JournalClues JournalPlaces JournalTrack
        JournalNoClues JournalRecall JournalHere JournalPaces
        PageGame PagePicture PageSound PageControls
        ValueOn ValueOff ValuePercent ValueFps ValueMinutes ValueLanguage ValueStyleA ValueStyleB
        ValueLow ValueMedium ValueHigh ValueGentle ValueNormal ValueHarsh
        NoticeSaved NoticeReloaded NoticeFault
        RefuseNoMount RefuseNotHere RefuseNoFooting RefuseOnlyByNight RefuseTooShallow RefuseNotYet RefuseExposed
        HintMap HintRide HintAlight HintDive HintSurface HintEnter HintGoOut HintPin HintUnpin HintTravel
        HintOpen HintPray HintRest HintRead HintTrade HintLook HintClimbDown HintClimbUp
        NewsRestored NewsAcquired NewsDominion HudDepth
        MapTitle MapChart MapStable MapLands MapRestored MapOwned MapWaitsAt MapUnknown MapTopSpeed
        SightRestore SightAcquire SightLandmark SightFare SightNoPortals SightLevel
        HintNet HintCast HintStrikeFish HintReel HintReelIn ItemCatches ItemSpeed NewsSpecies NewsAlbum NewsAlbumAbout HudEscaped
        JournalBugs JournalFish AlbumUnknown AlbumCaught AlbumBonus AlbumAllYear AlbumByDay AlbumByNight
        RarityCommon RarityUncommon RarityRare RarityEpic RarityLegendary
        RefuseBroken RefuseNothingToMend RefuseNoMana RefuseNoApprentice RefuseHasOne RefuseNoFuel
        RefuseLowLevel RefuseNotFond RefuseNoHammer CraftPin CraftUnpin CraftUnqueue CraftWorkers CraftTimes
        CraftKeep CraftForever CraftStop CraftMore CraftKeepMore CraftAlways CraftFuel CraftLacks
        CraftStocked CraftNoHands LookUp LookUpTitle LookUpStock LookUpSources LookUpUses LookUpCart
        LookUpShops LookUpFound LookUpSmithing LookUpRestoration LookUpStory LookUpShipOne LookUpShipAll
        LookUpOffered LookUpWithheld PackWear PackUse ItemMana ItemLasts ItemDurability ItemUnbreakable
        ItemBroken ItemPower BoonGain HudMana SmithyTitle SmithyRepair SmithyUpgrade
        SmithyBecomes SmithyTrain SmithyTraining SmithyNoTools EnchantAdd EnchantRemove EnchantRemoval
        EnchantTiles EnchantShare PenBuy PenTend PenButcher PenEmpty PenFed PenHungry PenAffection PenGives
        KennelEmpty BuildingSells SanctuaryRescued BookTrade GroupField GroupCrafts GroupAnimals
        GroupVillage TradeContracts TradeCrews TradeNoTowns TradeNoCrews TradeAbout TradeAccept TradeDrop
        TradeMet TradeBearers TradeGathering TradeUntil TradeOpen TradeClose CrewBearing CrewSmith
        PhaseRuined PhaseFoundation PhaseWalls PhaseRoof PhaseComplete SightPhase SightShare SightTenant HintHammer
        HintFree HintGreet MenuGoIn JournalBeasts AlbumRescued NewsBroke NewsRepaired NewsTrained NewsFreed
        NewsBecame NewsDeparted NewsFed NewsRecruited
        OverlayFrame OverlayAverage OverlayBudget OverlayOverrun
        HudParried HudGlanced HudRobbed HudOpened HudEscortSpent HudWinded HintLift HintSmash NewsVanquished RefuseTooHeavy
        RefuseNoEscort MenuEscort DrillLevy DrillBlades DrillBows DrillPost DrillHalt DrillRegroup DrillDismiss JournalFoes
        FoeUnknown FoeSlain FoeHealth FoeLevel FoeWeak FoeResists FoeDrops ItemReach ItemManaCost
        ChatTalk ChatGift ChatLend ChatReclaim ChatTrade ChatGoodbye ChatChoose ChatNothing ChatLoves ChatLikes ChatHates
        RefuseGiftedToday RefuseNotAGift RefuseNoSpareHand RefuseNoWayBack HudReturnTo
        NewsRuthless NewsRepute NewsFriendship NewsCoolness NewsReturned NewsRaised NewsLead
        JournalPeople JournalStanding JournalRuthless JournalFeared JournalEndings JournalAskedBy JournalWanders
        RegardHunted RegardNeutral RegardTrusted RegardPrices CreditsPeople CreditsThanks NewsContracts MenuSleepThrough NewsOpened MenuNap PackDiscard PackWaiting HintPackFull HudEscort HudTopLevel HudBossAdvice JournalLevel JournalNear HudNoGraves SiegeComma HintGoBack SiegeBeaten SiegeBeatenAbout SiegeOutnumbered SiegeLull HintEscort NoticeSwapped SightClear NewsBuilt NewsResumed NewsResumedAbout HintBreathe SightBuild AlbumFavour NewsLeads MenuMoreControls JournalReward BrushMove RefuseNoVaper RefuseVaperBusy PackHandOver
    }
}
