import type { TableCells } from "./table.ts";

/** List, level and book. A star marks a spell that only some specialists may have. The lists are not complete. */
// prettier-ignore
const SHELVES: [string, number, string, string][] = [
  ["cleric", 1, "PHB", `
    Befriend|Bless|Cause Fear|Cause Light Wounds|Ceremony|Combine|Command|Create Water|Cure Light Wounds|Curse|
    Darkness|Destroy Water|Detect Evil|Detect Good|Detect Magic|Endure Cold|Endure Heat|Estrange|Flutter Soft|
    Invisibility to Undead|Light|Magical Stone|Protection from Evil|Protection from Good|Purify Food & Drink|
    Putrify Food & Drink|Remove Fear|Sanctuary|Walking Corpse`],
  ["cleric", 1, "ZG", `
    Alleviate Headache|Awaken|Call Upon Faith|Consecrate Holy Symbol|Diagnose Injury|Indulgence|Know Direction|
    Log of Everburning|Repair Strain or Sprain|Strength of Stone|Summon Divine Lackey|Wind Column`],
  ["cleric", 2, "PHB", `
    Aid|Animated Corpse|Augury|Cause Moderate Wounds|Chant|Cure Moderate Wounds|Detect Charm|Diminished Rite|
    Dust Devil|Enthrall|Find Traps|Heal Light Wounds|Know Alignment|Precipitation|Premonition|Resist Cold|
    Resist Fire|Rigor Mortis|Silence, 15' Radius|Slow Poison|Snake Charm|Speak With Animals|Spiritual Hammer|
    Undetectable Alignment|Undetectable Charm|Withdraw|Wyvern Watch`],
  ["cleric", 2, "ZG", `
    Aura of Comfort|Create Holy Symbol|Cure Color Blindness|Draw Upon Holy Might|Hold Person|Indulgence|
    Lighten Load|Mend Limb|Mend Tendon|Resist Electricity|Resist Gas|Restore Movement|Spider Charm|
    Staunch Bleeding`],
  ["cleric", 3, "PHB", `
    Animate Dead|Bestow Curse|Cause Blindness or Deafness|Cause Disease|Cause Nasty Wounds|Cloudburst|
    Continual Light|Create Food & Water|Cure Blindness or Deafness|Cure Disease|Cure Nasty Wounds|Dispel Magic|
    Feign Death|Flame Walk|Glyph of Warding|Heal Moderate Wounds|Lesser Reanimation|Locate Object|Magic Vestment|
    Meld Into Stone|Negative Plane Protection|Obscure Object|Prayer|Remove Curse|Remove Paralysis|
    Speak to the Dead|Stirring Sermon|Ward Off Evil|Ward Off Good|Water Walk|White Hot Metal`],
  ["cleric", 3, "ZG", `
    Adjustable Light|Create Campsite|Emotion Control|Extinguish|Helping Hand|Hold Persons|Ignite|Indulgence|
    Mend Broken Bone|Resist Acid and Caustic|Shock Therapy|Turn|Vitality|Weather Prediction`],
  ["cleric", 4, "PHB", `
    Abjure|Babble|Cause Serious Wounds|Cloak of Bravery|Cloak of Fear|Cure Serious Wounds|Detect Lie|Divination|
    Free Action|Giant Insect|Heal Nasty Wounds|Imbue With Spell Ability|Lower Water|Minor Raise Dead|
    Neutralize Poison|No Fear|Poison|Raise Water|Shrink Insect|Snakes to Sticks|Spell Immunity|Spike Stones|
    Sticks to Snakes|Tongues|Touch of Death|Undetectable Lie`],
  ["cleric", 4, "ZG", `
    Blessed Warmth|Cause Lycanthropy|Feign Life|Focus|Gourmet Dinner|Greater Restore Movement|Indulgence|
    Join With Astral Traveler|Protection from Lycanthropes|Protection from Possession|Protection from Undead|
    Spiritual Brigade|Stones to Spiders`],
  ["cleric", 5, "PHB", `
    Air Walk|Atonement|Break Hex|Cause Critical Wounds|Commune|Cure Critical Wounds|Detect Ulterior Motives|
    Dispel Evil|Dispel Good|False Seeing|Flame Strike|Heal Serious Wounds|Insect Plague|Magic Font|Plane Shift|
    Quest|Rainbow|Raise Dead|Rigor Mortis, 10' Radius|Slay Living|Spike Growth|True Seeing`],
  ["cleric", 5, "ZG", `
    Blessed Abundance|Exorcism|Indulgence|Last Resort|Protection from Nefarians|Reattach Limb`],
  ["cleric", 6, "PHB", `
    Aerial Servant|Animate Object|Blade Barrier|Conjure Animals|Cure-All|Forbiddance|Harm|Heal Critical Wounds|
    Heroes' Feast|Lose the Path|Part Water|Speak With Monsters|Stone Tell|Word of Recall`],
  ["cleric", 6, "ZG", `
    Attach Limb|Control Winds|Easy March|False Dawn|Find the Path|Hold Crowd|Indulgence|Rain of Fire|Whirlwind`],
  ["cleric", 7, "PHB", `
    Astral Spell|Control Weather|Destruction|Earthquake|Energy Drain|Exaction|Gate|Holy Word|Regenerate|
    Restoration|Restorative Cure-All|Resurrection|Succor|Sunray|Symbol|Unholy Word|Wind Walk|Wither`],
  ["cleric", 7, "ZG", `
    Construct Temple|Divine Inspiration|Divine Miracle|Indulgence`],
  ["druid", 1, "PHB", `
    Animal Friendship|Bless|Cause Minor Injury|Ceremony|Contaminate Water|Cure Minor Injury|Detect Balance|
    Detect Magic|Detect Pits & Snares|Detect Poison|Entangle|Faerie Fire|Fog Vision|Invisibility to Animals|
    Locate Animals or Plants|Pass Without Trace|Precipitation|Predict Weather|Purify Water|Shillelagh|
    Speak with Animals`],
  ["druid", 1, "ZG", `
    Bloom|Log of Everburning|Strength of Stone|Wind Column`],
  ["druid", 2, "PHB", `
    Badberry|Barkskin|Cause Light Wounds|Charm Person or Mammal|Chill Metal|Create Water|Cure Light Wounds|
    Destroy Water|Feign Death|Fire Trap|Flame Blade|Goodberry|Heat Metal|Messenger|Obscurement|Produce Flame|
    Reflecting Pool|Slow Poison|Straighten Wood|Trip|Warp Wood`],
  ["druid", 2, "ZG", `
    Conjure Demi-Elemental|Extinguish|Ignite|Soften Shape|Spider Charm|Staunch Bleeding`],
  ["druid", 3, "PHB", `
    Air Breathing|Call Lightning|Cloud Burst|Cure Disease|Heal Light Wounds|Hold Animal|Know Alignment|
    Neutralize Poison|Plant Growth|Poison|Protection from Fire|Pyrotechnics|Snare|Spike Growth|Starshine|
    Stone Shape|Summon Insects|Tree|Undetectable Alignment|Water Breathing|White Hot Metal|Wood Shape`],
  ["druid", 3, "ZG", `
    Estrangle|Eternal Flame|Weather Prediction`],
  ["druid", 4, "PHB", `
    Animal Summoning I|Call Woodland Beings|Cause Serious Wounds|Control Temperature, 10' Radius|
    Cure Serious Wounds|Dispel Magic|Grow|Hallucinatory Forest|Hold Plant|Plant Door|Produce Fire|
    Protection from Lightning|Quench Fire|Repel Insects|Speak with Plants|Stone Passage`],
  ["druid", 4, "ZG", `
    Cause Lycanthropy|Focus|Protection from Elementals|Protection from Plants & Fungi|Protection from Water|
    Stones to Spiders|Warp Stone or Metal|Weather Stasis|Zone of Sweet Air`],
  ["druid", 5, "PHB", `
    Animal Growth|Animal Reduction|Animal Summoning II|Anti-Plant Shell|Commune with Nature|Heal Serious Wounds|
    Insect Plague|Lesser Reincarnation|Moonbeam|Pass Plant|Protection from Acid|Protection from Petrification|
    Snakes to Sticks|Spike Stones|Sticks to Snakes|Transmute Mud to Rock|Transmute Rock to Mud|Wall of Fire`],
  ["druid", 5, "ZG", `
    Control Winds|Sink Into Earth`],
  ["druid", 6, "PHB", `
    Animal Summoning III|Anti-Animal Shell|Cause Critical Wounds|Conjure Fire Elemental|Cure Critical Wounds|
    Dismiss Fire Elemental|Feeblemind|Fire Seeds|Liveoak|Transmute Dust to Water|Transmute Water to Dust|
    Transport Via Plants|Turn Wood|Wall of Thorns|Weather Summoning`],
  ["druid", 6, "ZG", `
    Whirlwind`],
  ["druid", 7, "PHB", `
    Animate Rock|Cause Inclement Weather|Changestaff|Chariot of Sustarre|Confusion|Conjure Earth Elemental|
    Control Weather|Creeping Doom|Dismiss Earth Elemental|Finger of Death|Fire Quench|Fire Storm|
    Heal Critical Wounds|Reincarnate|Repel Living Plants & Animals|Sunray|Transmute Metal to Wood|
    Transmute Rock to Lava`],
  ["druid", 7, "ZG", `
    False Dawn`],
  ["magic-user", 0, "PHB", `
    Air of Legitimacy|Aura of Vulnerability|Bee|Belch|Blather|Blink|Bluelight|Bug|Change|Chill|Clean|Color|
    Colored Lights|Conceal Gas|Cough|Coy Smile|Creak|Curdle|Dampen|Dibs|Dim|Dirty|Dispel Body Odor|Distract|
    Double Take|Dry|Dust|Dusty|Exterminate|Exude Fear|Feign Toughness|Firefinger|Flavor|Flinch|Footfall|Freshen|
    Gather|Giggle|Gnats|Gristle Teleportation|Groan|Hairy|Haze|Hide|Hide Food|Illusion of Courtesy|Indian Burn|
    Interject Witty Comment|Knot|Knowing Look|Lazy Eye|Mask|Menacing Scowl|Mirage|Moan|Mouse|Mute|
    Neutralize Alcohol|Nod|Noise|Noogie|Numb Tongue|Palm|Pass Salt|Personal Zephyr|Poker Face|Polish|Present|
    Protection from Sneezes|Rainbow|Rattle|Ravel|Remote Gouged Eye|Salt|Scratch|Set Table|Sheepish Grin|Shine|
    Sleep with Eyes Open|Smokepuff|Sneeze|Sour|Spice|Spider|Spill|Sprout|Stitch|Strengthen Smile Muscles|Sweeten|
    Tangle|Tap|Tarnish|Thump|Tie|Tweak|Twitch|Two-D'lusion|Unlock|Untie|Veiled Threat|Warm|Wash Hands|
    Weak Bladder|Wet Willie|Whistle|Wilt|Wink|Wipe Face|Wrap|Yawn`],
  ["magic-user", 1, "PHB", `
    Affect Normal Fires|Alarm|Armor|Audible Glamer|Aura of Innocence|Bash Door|Befriend|Burning Hands|
    Change Self|Charm Person|Chill Touch|Chromatic Orb|Color Spray|Comprehend Languages|Conjure Mount|
    Create Water*|Dancing Lights|Detect Magic|Endure Cold*|Enlarge|Entangle*|Erase|Faerie Phantoms|Feather Fall|
    Find Familiar|Fireball, Barrage|Fireball, Sidewinder Factor 1|Firewater|Flutter Soft|Fog Vision|
    Gabal's Magic Aura|Gaze Reflection|Grease|Haarpang's Floating Cart|Hold Portal|Hypnotism|Identify|Jump|Light|
    Magic Missile|Magic Shield|Melt|Mend|Merge Coin Pile|Message|Minor Sphere of Perturbation|
    Pass Without Trace*|Phantasmal Fireball|Phantasmal Force|Phantom Armor|Pool Gold|Precipitation|
    Protection from Evil|Purify Water*|Push|Read Magic|Run|Shift Blame|Shocking Grasp|Sleep|Smell Immunity|
    Spider Climb|Spook|Taunt|Throw Voice|Unseen Servant|Wall of Fog|Wizard Mark|Write|
    Wrygal's Delicious Deception|Yudder's Whistle of Hell's Gate`],
  ["magic-user", 1, "SSG", `
    Animate Dead Animals|Blood Missile*|Copy|Corpse Visage|Deirdra's Reckless Dweomer*|Detect Disease|
    Detect Illusion|Detect Phase|Detect Undead|Disable Hand|Divining Rod|Evaporate|Exterminate|Horvath's Guess*|
    Icy Sphere*|Imaginary Friend|Jack Punch|Kachirut's Exploding Palm|Magic Stone|Metal Bug|Patternweave*|
    Power Word: Cartwheel|Power Word: Moon|Power Word: Summersault|Protection from Sunburn|Protective Amulet|
    Ralph's Placid Arrow|Remove Fear|Remove Thirst|Resist Cold|Resist Fire|Witherslow*`],
  ["magic-user", 1, "ZG", `
    Log of Everburning*|Strength of Stone*`],
  ["magic-user", 2, "PHB", `
    Alter Self|Barkskin*|Bind|Blindness|Blur|Chain of Fire|Cheetah Speed|Cloud of Pummeling Fists|
    Continual Light|Darkness, 15' Radius|Deafness|Deeppockets|Detect Evil|Detect Invisibility|Dust Devil*|ESP|
    Fascinate|Fire Telekinesis|Fireball, Sidewinder Factor 2|Fireball, Skipping Betty|Flame Blade*|
    Flaming Sphere|Fog Cloud|Fool's Gold|Forget|Gandle's Feeble Trap|Glitterdust|Heat Metal*|
    Heat Seeking Fist of Thunder|Hypnotic Pattern|Improved Phantasmal Force|Invisibility|Irritation|Knock|
    Know Alignment|Levitate|Locate Object|Magic Missile of Skewering|Mirror Image|Misdirection|
    Munz's Bolt of Acid|Murgain's Muster Strength|Premonition|Preserve|Proadus' Uncontrollable Fit of Laughter|
    Protection from Cantrips|Pyrotechnics|Ray of Enfeeblement|Reflecting Pool*|Reveal Secret Portal|Rope Trick|
    Scare|Shatter|Spectral Hand|Stinking Cloud|Strength|Summon Swarm|Tattoo of Shame|Telepathic Mute|
    Total Control|Web|Whip|Whispering Wind|White Hot Metal|Wizard Lock`],
  ["magic-user", 2, "SSG", `
    Aname's Extra-Dimensional Mallet|Blood Mark*|Blood Thirst*|Chaos Shield*|Chaotic Transformation|Choke|
    Dancing Shadows|Death Recall|Deepen Shadows|Detect Charm*|Detect Life|Disable Foot|Elenwyd's Majestic Bosom|
    Fihrsid's Horrid Armor|Filter|Find Traps*|Fire Trap*|Fustis's Mnemonic Enhancer|Galinor's Gender Reversal|
    Ghoul Touch|Hullman's Baneful Deflector*|Ice Knife|Kachirut's Kinetic Strike|Magic Missile Reflection|
    Magic Missile, Sidewinder|Magic Mouth|Noonan's Nonsense Nullifier*|Power Word: Belch|Power Word: Detect|
    Power Word: Light|Shield Screen|Slow Healing|Spy of Derijnah|Vocalize|Zed's Crystal Dagger`],
  ["magic-user", 2, "ZG", `
    Conjure Demi-Elemental*|Soften Stone*`],
  ["magic-user", 3, "PHB", `
    Bash Face|Blink|Call Lightning*|Charm Undead|Clairaudience|Clairvoyance|Cloudburst|Continual Darkness|Delude|
    Dispel Magic|Explosive Runes|Feign Death|Fireball|Fireball, Scatter-Blast|Fireball, Sidewinder Factor 3|
    Flame Arrow|Fly|Gandle's Humble Hut|Grow|Gust of Wind|Haste|Hold Person|Hold Undead|Illusionary Script|
    Infravision|Invisibility, 10' Radius|Item|Lightning Bolt|Material|Meld Into Stone*|Monster Summoning I|
    Murgain's Migraine|No Fear|Non-Detection|Paralyzation|Perceived Malignment|Phantom Steed|Phantom Wind|
    Polymorph to Amphibian|Polymorph to Insect|Preemptive Strike|Protection from Fire*|
    Protection from Normal Missiles|Runes of Eyeball Implosion|Secret Page|Sepia Snake Sigil|Slow|Spectral Force|
    Stone Shape*|Suggestion|Sure Grip Snare|Tongues|Vampiric Touch|Ward Off Evil|Water Breathing|Water Walk*|
    Wind Wall|Wraithform|Zargosa's Flaming Spheres of Torment`],
  ["magic-user", 3, "SSG", `
    A Day in the Life|Alternate Reality*|Arinthor's Dark Limbs|Bloodball*|Bone Club|Delay Death|Dispel Silence|
    Empathic Link|Extract Truth*|Fireflow*|Fool's Speech*|Glyph of Ice|Glyph of Sniping|Hovering Skull|
    Mericutyn's Grotesquely Distended Nose|Morton's Minute Meteors|Pain Touch|Polymorph to Primate|
    Power Word: Attack|Power Word: Burn|Power Word: Chill|Proof from Teleportation|Quarantine|Rot Dawgs|
    Transmute Wood to Steel|Wall of Water|Yargroove's Eidelon|Zed's Crystal Dirk`],
  ["magic-user", 3, "ZG", `
    Eternal Flame*|Extinguish*|Ignite*|Weather Prediction*`],
  ["magic-user", 4, "PHB", `
    Charm Monster|Close Portal|Confusion|Contagion|Detect Scrying|Dig|Dimension Door|Dispel Exhaustion|
    Emergency Teleport at Random|Emotion|Enchanted Weapon|Enervation|Extension I|Fear|Fire Charm|Fire Shield|
    Fire Trap|Fireball, Land Scraper|Fireball, Sidewinder Factor 4|Fireball, Volley|Fumble|
    Haarpang's Magnificent Sphere of Resiliency|Haarpang's Memory Kick|Hallucinatory Terrain|Hurl Animal|
    Ice Storm|Illusionary Wall|Improved Invisibility|Lower Water*|Mage Lock|Magic Mirror|Massmorph|
    Minor Creation|Minor Globe of Invulnerability|Mist of Corralling|Monster Summoning II|Neutralize Poison*|
    Perpetual Shocking Grasp|Phantasmal Killer|Plant Growth|Polymorph Other|Polymorph Self|Produce Fire*|
    Protection from Lightning*|Rainbow Pattern|Remove Curse|Shadow Monsters|Shout|Solid Fog|Spike Stones*|
    Stirring Oration|Stone Passage|Stoneskin|Ultravision|Vacancy|Wall of Acid|Wall of Fire|Wall of Ice|
    Wizard Eye|Zargosa's Lodge of Protection|Zargosa's Tentacled Fury|Zombie Slave`],
  ["magic-user", 4, "SSG", `
    Arbraxious's Hyper Evolution|Arbraxious's Levitation|Boiling Blood*|Circle of Protection|
    Delayed Magic Missile|Detect Lie*|Divination Enhancement|Drifting Polymorph*|Duplicate|Exploding Glyph|
    Find Treasure|Flying Familiar|Force Grenade|Mulderi's Climbing Claws|Murgander's Gamble*|Omen|Pixie Wings|
    Poison|Power Word: Anosmitize|Power Word: Freeze|Power Word: Slow|Remove Limb*|Segwick's Tool Box|
    Silver Globes|There/Not There*|Tusks of the Oliphant|Unluck*|Wimpel's Dispelling Screen`],
  ["magic-user", 4, "ZG", `
    Protection from Elementals*|Protection from Water*|Warp Stone or Metal*|Zone of Sweet Air*`],
  ["magic-user", 5, "PHB", `
    Advanced Illusion|Air Walk*|Airy Water|Animal Growth|Animate Dead|Avoidance|Chaos|Cloudkill|
    Conjure Elemental|Contact Other Plane|Containment|Demi-Shadow Monster|Dismissal|Distance Distortion|Dolor|
    Domination|Drayton's Engaging Conversation|Drayton's Hidden Stash|Dream|Extension II|Fabricate|False Vision|
    Feeblemind|Fireball, Sidewinder Factor 5|Fireball, Torrential|Flame Strike*|Hold Monster|
    Hyptor's Faithful Bitch-Hound|Lyggl's Cone of Cold|Magic Jar|Major Creation|Monster Summoning III|Rainbow*|
    Seeming|Sending|Shadow Door|Shadow Magic|Spike Growth*|Spike Stones*|Stone Shape|Stone Sphere|Summon Shadow|
    Telekinesis|Teleport|Tempus Fugit|Touch of Death|Transmute Stone to Mud|Wall Passage|Wall of Force|
    Wall of Iron|Wall of Stone|Zarba's Guardian Hand`],
  ["magic-user", 5, "SSG", `
    Arbraxious's Horrid Maw|Blood Rot*|Breed Fusion|Centaur's Gift, The|Force Shapechange|
    Haarpang's Polar Screen|Hiamohr's Unfortunate Incident|Jorrel's Private Sanctum|Magic Staff|
    Manor's Mindsight|Mummy Rot|Pathorgian Death Hex*|Polymorph Plant to Mammal|Power Word: Charm|
    Power Word: Fear|Power Word: Sleep|Preston's Moonbow|Segwick's Seeking|Shincock's Major Missile|Spell Shield|
    Throbbing Bones|Vortex*|Wall of Bones|Water Bomb|Waveform*|Wings of PanDemonium|Wizard's Oracle`],
  ["magic-user", 5, "ZG", `
    Sink Into Earth*`],
  ["magic-user", 6, "PHB", `
    Aerial Servant*|Anti-Magic Shell|Body Heat Activation Spell|Break Hex|Chain Lightning|
    Charm of Undying Devotion|Conjure Animals|Contingency|Control Weather|Death Fog|Death Spell|
    Demi-Shadow Magic|Disintegrate|Enchant an Item|Ensnarement|Extension III|Eyebite|Fire Seeds*|
    Fireball, Proximity Fused|Fireball, Show-No-Mercy|Geas|Glassee|Globe of Invulnerability|Guards and Wards|
    Haarpang's Magnificent Sphere of Freezing|Hyptor's Total Recall|Invisible Stalker|Karnaac's Transformation|
    Legend Lore|Lower Water|Mass Suggestion|Mirage Arcana|Mislead|Monster Summoning IV|Move Earth|Part Water|
    Perpetual Illusion|Phantasmagoria|Programmed Illusion|Project Image|Reincarnation|Repulsion|Shades|
    Spiritwrack|Stone Tell*|Stone to Flesh|Transmute Water to Dust|True Seeing|Veil|Weather Summoning*|
    Zarba's Shoving Hand|Zarba's Sphere of Personal Inclement Weather`],
  ["magic-user", 6, "SSG", `
    Aliron's Dark Graft|Anti-Animal Shell*|Blazing Blood*|Bradley's Besieging Bolt|Cytogenesis|Dead Man's Eyes|
    Detect Ulterior Motive*|Fandango's Fiery Constrictor|Gauntlet of Teeth|Haarpang's Orb of Containment|
    Invulnerability to Magical Weapons|Power Word: Forget|Power Word: Silence|Revelation|Snap Drake|Tentacles|
    Transmute Metal to Water|Velimurio's Merger|Wall of Blood*|Wall of Thorns*|Wildshield*|Wildstrike*`],
  ["magic-user", 6, "ZG", `
    Control Winds*|Whirlwind*`],
  ["magic-user", 7, "PHB", `
    Anger Deity|Animate Rock*|Banishment|Cacodemon|Charm Plants|Control Undead|Duo-Dimension|Earthquake*|
    Finger of Death|Fire Storm*|Fireball, Delayed Blast|Forcecage|Hyptor's Shimmering Sword|Limited Wish|
    Mass Invisibility|Monster Summoning V|Phase Door|Power Word: Stun|Prismatic Wall|Reverse Gravity|Sequester|
    Shadow Walk|Simulacrum|Spell Turning|Statue|Teleport without Error|Torment|Transmute Rock to Lava|Truename|
    Vanish|Vision|Volley|Wind Walk*|Zarba's Grasping Hand|Zarba's Sphere of Insanity|Zargosa's Instant Summons|
    Zargosa's Opulent Manor House`],
  ["magic-user", 7, "SSG", `
    Anticipation|Blood Drain*|Bone Javelin|Chariot of Sustarre*|Command Element|Create Blood Golem*|Create Shade|
    Dragon Breath|Find the Path*|Flame Chase|Harm|Life Creation|Major Domination|Manor's Mind Vision|
    Mass Hypnosis|Merrywether's Dramatic Death|Merrywether's Frost Fist|Power Word: Deafen|Power Word: Dispel|
    Power Word: Heal|Sanboreg's Surge Selector*|Shadowcat|Spell Shape*|Steal Enchantment|
    Tybalt's Planar Pacifier|Zombie Double`],
  ["magic-user", 8, "PHB", `
    Antipathy-Sympathy|Binding|Clone|Demand|Fireball, Death Brusher|Fireball, Maximus|Gandle's Spell Immunity|
    Glassteel|Grasping Death|Hornet's Nest|Jonid's Jewel|Mass Charm|Maze|Mimic Caster*|Mind Blank|
    Monster Summoning VI|Munari's Irresistible Jig|Permanency|Polymorph Any Object|Power Word: Blind|Screen|Sink|
    Symbol|Trap the Soul|Zarba's Fist of Rage`],
  ["magic-user", 8, "SSG", `
    Age*|Blizzard|Death Chain|Defoliate|Dispel Enchantment|Diviner's Insight|Freeze|
    Haarpang's Magnificent Sphere of Telekinesis|Incendiary Cloud|Life Drain*|Mind Maze|Power Word: Banish|
    Power Word: Terrify|Sanboreg's Random Dispatcher*|Shadow Form|Shooting Stars|Wildzone*`],
  ["magic-user", 9, "PHB", `
    Astral Spell|Crystalbrittle|Death Rune|Elemental Aura|Energy Drain|Fawlgar's Grasping Death|
    Fireball, Lava Yield|Fireball, Nuclear Winter|Foresight|Gate|Hyptor's Disjunction|Imprisonment|Meteor Swarm|
    Monster Summoning VII|Power Word: Kill|Prismatic Sphere|Shape Change|Succor|Teleport Intercampaignia|
    Teleport Intragenre|Temporal Stasis|Time Stop|Weird|Wish|Zarba's Crushing Hand`],
  ["magic-user", 9, "SSG", `
    Alter Reality*|Blood Curse*|Demon Flame|Detect All|Glyph of Divination|Greater Divination Enhancement|
    Ice Juggernaut|Immunity to Undeath|Jebidiah's Ultimate Circle|Kachirut's White Lance|Mass Domination|
    Master Undead|Power Word: Annihilate|Power Word: Dance|Programmed Amnesia|Ring of Swords|Seek Teleporter|
    Shadow Creep|Stabilize*|Tempestcone|Wave of Death*|Wildfire*|Wildwind*`],
];

export const SPELLS: TableCells = SHELVES.flatMap(([list, level, book, names]) =>
  names
    .split("|")
    .map((name) => [name.replace("*", "").trim(), list, String(level), book, name.includes("*") ? "yes" : ""]),
);

/** AD&D's name, the list, and HackMaster's name. */
// prettier-ignore
const PAIRS = [
  ["Friends", "magic-user", "Befriend"],
  ["Mending", "magic-user", "Mend"],
  ["Nystul's Magic Aura", "magic-user", "Gabal's Magic Aura"],
  ["Shield", "magic-user", "Magic Shield"],
  ["Tenser's Floating Disc", "magic-user", "Haarpang's Floating Cart"],
  ["Ventriloquism", "magic-user", "Throw Voice"],
  ["Mount", "magic-user", "Conjure Mount"],
  ["Fools Gold", "magic-user", "Fool's Gold"],
  ["Leomund's Trap", "magic-user", "Gandle's Feeble Trap"],
  ["Melf's Acid Arrow", "magic-user", "Munz's Bolt of Acid"],
  ["Tasha's Uncontrollable Hideous Laughter", "magic-user", "Proadus' Uncontrollable Fit of Laughter"],
  ["Leomund's Tiny Hut", "magic-user", "Gandle's Humble Hut"],
  ["Protection from Evil, 10' Radius", "magic-user", "Ward Off Evil"],
  ["Melf's Minute Meteors", "magic-user", "Zargosa's Flaming Spheres of Torment"],
  ["Rary's Mnemonic Enhancer", "magic-user", "Haarpang's Memory Kick"],
  ["Otiluke's Resilient Sphere", "magic-user", "Haarpang's Magnificent Sphere of Resiliency"],
  ["Leomund's Secure Shelter", "magic-user", "Zargosa's Lodge of Protection"],
  ["Evard's Black Tentacles", "magic-user", "Zargosa's Tentacled Fury"],
  ["Bigby's Interposing Hand", "magic-user", "Zarba's Guardian Hand"],
  ["Cone of Cold", "magic-user", "Lyggl's Cone of Cold"],
  ["Leomund's Secret Chest", "magic-user", "Drayton's Hidden Stash"],
  ["Leomund's Lamentable Belabourment", "magic-user", "Drayton's Engaging Conversation"],
  ["Mordenkainen's Faithful Hound", "magic-user", "Hyptor's Faithful Bitch-Hound"],
  ["Passwall", "magic-user", "Wall Passage"],
  ["Transmute Rock to Mud", "magic-user", "Transmute Stone to Mud"],
  ["Bigby's Forceful Hand", "magic-user", "Zarba's Shoving Hand"],
  ["Otiluke's Freezing Sphere", "magic-user", "Haarpang's Magnificent Sphere of Freezing"],
  ["Tenser's Transformation", "magic-user", "Karnaac's Transformation"],
  ["Mordenkainen's Lucubration", "magic-user", "Hyptor's Total Recall"],
  ["Bigby's Grasping Hand", "magic-user", "Zarba's Grasping Hand"],
  ["Delayed Blast Fireball", "magic-user", "Fireball, Delayed Blast"],
  ["Drawmij's Instant Summons", "magic-user", "Zargosa's Instant Summons"],
  ["Mordenkainen's Sword", "magic-user", "Hyptor's Shimmering Sword"],
  ["Mordenkainen's Magnificent Mansion", "magic-user", "Zargosa's Opulent Manor House"],
  ["Bigby's Clenched Fist", "magic-user", "Zarba's Fist of Rage"],
  ["Otto's Irresistible Dance", "magic-user", "Munari's Irresistible Jig"],
  ["Serten's Spell Immunity", "magic-user", "Gandle's Spell Immunity"],
  ["Bigby's Crushing Hand", "magic-user", "Zarba's Crushing Hand"],
  ["Mordenkainen's Disjunction", "magic-user", "Hyptor's Disjunction"],
  ["Demi-Shadow Monsters", "magic-user", "Demi-Shadow Monster"],
  ["Projected Image", "magic-user", "Project Image"],
  ["Permanent Illusion", "magic-user", "Perpetual Illusion"],
  ["True Sight", "magic-user", "True Seeing"],
  ["Cure Blindness", "cleric", "Cure Blindness or Deafness"],
  ["Speak with Dead", "cleric", "Speak to the Dead"],
  ["Protection from Evil, 10' Radius", "cleric", "Ward Off Evil"],
  ["Heal", "cleric", "Cure-All"],
  ["Detect Snares & Pits", "druid", "Detect Pits & Snares"],
  ["Locate Animals", "druid", "Locate Animals or Plants"],
  ["Locate Plants", "druid", "Locate Animals or Plants"],
];

export const RENAMED_SPELLS: TableCells = PAIRS.map((pair) => [...pair, "recalled"]);
