# yaml-language-server: $schema=../schema/findings.json

absent-skin-at-birth:
  name: Patch of absent skin at birth
  kind: sign
  background: 0.0001
  wordings:
    - congenital absence of skin
    - scalp defect vertex
    - skin defect covered thin membrane

acanthosis-nigricans:
  name: Acanthosis nigricans
  hpo: HP:0000956
  kind: sign
  background: 0.005
  wordings:
    - velvety darkening
    - velvety {dark|hyperpigmented|brown}
    - velvety {plaques|hyperpigmentation|skin|patches|thickening}
    - "{dark|darkened|hyperpigmented|thickened} {skin|patches|plaques} {back of neck|armpits|neck and axillae}"
    - "{dark|hyperpigmented} {patches|plaques|skin} {axillae|neck folds|nape}"
    - "dark patches {neck|armpits}"
    - "{dark|darkened|velvety} skin {neck|armpits}"
    - neck looks dirty
    - "neck creases {darkened|dark}"
    - "dirty-looking skin {neck|armpits}"

acne:
  name: Acne
  hpo: HP:0001061
  kind: sign
  background: 0.02
  wordings:
    - acneiform {lesions|eruption}
    - pimples
    - zits

acral-desquamation:
  name: Peeling of the hands and feet
  is_a: [desquamation]
  kind: sign
  background: 0.0003
  wordings:
    - peeling fingers
    - peeling fingertips
    - peeling palms
    - peeling soles
    - desquamation fingers
    - desquamation fingertips
    - desquamation toes
    - desquamation palms
    - desquamation soles
    - "periungual {peeling|desquamation}"
    - peeling toes

acral-rash:
  name: Acral rash
  is_a: [rash]
  kind: sign
  background: 0.0008
  wordings:
    - "acral {distribution|lesions|papules|eruption}"
    - rash hands and feet
    - gloves and socks rash
    - "{blisters|spots} hands and feet"

acrocyanosis:
  name: Acrocyanosis
  hpo: HP:0001063
  is_a: [cyanosis]
  kind: sign
  background: 0.001
  wordings:
    - peripheral cyanosis
    - "{blue|bluish} hands and feet"

albinism:
  name: Pale skin and hair from birth
  kind: sign
  background: 0.0001
  wordings:
    - albinism
    - albino
    - "silvery {hair|gray hair}"
    - "{hypopigmented|fair} skin and hair"

anesthetic-patches:
  name: Numb skin patches
  kind: sign
  background: 0.0001
  wordings:
    - "{anesthetic|hypoesthetic|hypesthetic} {patch|plaque|macule}"
    - "{patch|plaque} {loss of|reduced} sensation"

angioedema:
  name: Angioedema
  hpo: HP:0100665
  kind: sign
  background: 0.001
  wordings:
    - angioneurotic edema
    - puffy lips
    - "{lips|tongue} {balloon|puffed up|twice size}"
    - "{swelling|edema} face and lips"
    - "{swelling|edema} {lips|tongue}"
    - perioral swelling

angiokeratomas:
  name: Angiokeratomas
  hpo: HP:0001014
  kind: sign
  background: 0.0001
  wordings:
    - angiokeratoma corporis
    - "dark red papules {bathing trunk|periumbilical|scrotum}"

annular-lesions:
  name: Annular lesions
  is_a: [rash]
  kind: sign
  background: 0.001
  wordings:
    - annular eruption
    - ring-shaped rash
    - ring-shaped patch
    - ring-shaped plaque
    - ring-like rash
    - ring-like patch
    - ring-like plaque
    - circular patch
    - circular plaque
    - ringworm
    - "{polycyclic|arcuate} {plaques|lesions}"
    - annular plaque
    - annular patch
    - annular rash
    - circular rash
    - "{round|circular|ring} {rash|red lesion|itchy lesion}"
    - "{round|circular} {patch|spot} {clear|pale|clearing} {middle|center}"
    - "{patch|rash} clear in the middle"

aquagenic-pruritus:
  name: Aquagenic pruritus
  is_a: [pruritus]
  kind: symptom
  background: {rate: 0.0001803452433639391, basis: derived}
  wordings:
    - "{itching|pruritus|prickling} {after|following} {showering|swimming}"
    - "{itching|pruritus} contact water"
    - "{itching|pruritus} {shower|bath|hot water|warm water}"

arm-rash:
  name: Rash on the arms
  is_a: [rash]
  kind: sign
  background: 0.003
  wordings:
    - "{rash|eruption|papules|plaques} {forearms|upper extremities|upper limbs}"
    - "{papules|plaques} arms"

ash-leaf-spots:
  name: Ash leaf spots
  hpo: HP:0030679
  is_a: [hypopigmented-patches]
  kind: sign
  background: 0.0001
  wordings:
    - ash leaf
    - hypomelanotic macules
    - "confetti {lesions|macules}"
    - "leaf-shaped {white|pale} {patches|spots}"

atrophic-scars:
  name: Atrophic scars
  hpo: HP:0001075
  kind: sign
  background: 0.001
  wordings:
    - "{cigarette-paper|papyraceous|widened|depressed|cribriform} scars"
    - atrophic scarring

axillary-groin-nodules:
  name: Recurrent nodules of the armpits or groin
  is_a: [recurrent-skin-infections]
  kind: sign
  background: 0.0003
  wordings:
    - "{boils|abscesses|nodules|painful lumps} {axillae|armpits|inframammary}"
    - "{boils|abscesses} groin"
    - intertriginous nodules

bathing-trunk-patches:
  name: Persistent patches on sun-protected skin
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "{patches|plaques} {sun-protected|non-sun-exposed|bathing suit}"
    - "{patches|plaques} buttocks"

bite-like-papules:
  name: Clustered bite marks
  is_a: [papules]
  kind: sign
  background: 0.001
  wordings:
    - papular urticaria
    - "{bites|papules} in {row|clusters}"
    - breakfast lunch dinner
    - "bite-like {papules|lesions}"

black-dots-in-lesion:
  name: Thrombosed capillary dots
  kind: sign
  background: 0.0003
  wordings:
    - thrombosed capillaries
    - pinpoint black dots
    - "black dots {wart|paring}"
    - "{interrupts|disrupts} skin lines"

blaschko-lines:
  name: Lesions along the lines of Blaschko
  is_a: [linear-rash]
  kind: sign
  background: 0.0001
  wordings:
    - Blaschkoid distribution
    - "{whorled|swirled} hyperpigmentation"
    - Blaschko lines

bleeding-skin-lesion:
  name: Bleeding skin lesion
  is_a: [skin-growth]
  kind: sign
  background: 0.001
  wordings:
    - "{mole|papule|bump|growth} bleeds"
    - lesion bleeds easily
    - "friable {papule|nodule}"
    - "{spot|scab|mole} bleeds {washing|shaving|towel|washcloth}"
    - "mole {bled|oozes blood}"

blue-toes:
  name: Blue toes
  kind: sign
  background: {rate: 0.00018425580477443983, basis: derived}
  wordings:
    - blue toe syndrome
    - "{purple|bluish|violaceous|dusky|cyanotic} discoloration toes"
    - "{purple|cyanotic|bluish|dusky|violaceous|discolored} toes"

blueberry-muffin-rash:
  name: Blueberry muffin rash
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - blueberry muffin
    - dermal erythropoiesis

bridging-scars:
  name: Rope-like scars and skin tunnels
  kind: sign
  background: 0.0001
  wordings:
    - "{rope-like|bridged|cord-like} {scars|scarring}"
    - "{double-headed|double-ended|tombstone} comedones"
    - interconnected sinus tracts
    - "{ropey|ropy|cord-like} scars"
    - tunnels under skin {armpits|groin}

brittle-nails:
  name: Brittle nails
  hpo: HP:0001808
  kind: sign
  background: 0.005
  wordings:
    - nails break easily
    - nails split
    - "{brittle|fragile|ridged} fingernails"

broken-hairs:
  name: Broken hairs
  kind: sign
  background: 0.0003
  wordings:
    - "black dot {alopecia|scalp}"
    - "{comma|broken-off} hairs"
    - hair breakage
    - "hairs {varying|different} lengths"

bronze-skin:
  name: Bronze skin
  is_a: [hyperpigmentation]
  kind: sign
  background: {rate: 0.0002319041096516221, basis: derived}
  wordings:
    - bronze {discoloration|pigmentation}
    - bronzed {complexion|appearance}
    - "{bronze|brownish-gray|gray-brown} {tint|hue|tone|color}"
    - "{metallic|slate|coppery} {tint|hue|sheen|color} skin"
    - "{slate-gray|gray-brown|grayish} skin"

bullae:
  name: Skin bullae
  hpo: HP:0008066
  is_a: [rash]
  kind: sign
  background: 0.001
  wordings:
    - bullous {lesions|rash|eruption}
    - "{hemorrhagic|tense|flaccid} bullae"
    - "{purple|violaceous|dark|large|hemorrhagic} blisters"

burrows:
  name: Skin burrows
  kind: sign
  background: 0.0001
  wordings:
    - burrows
    - "{thread-like|wavy gray} {lines|tracks}"
    - short {gray|silvery} lines {wrists|fingers|skin}
    - "{squiggly|wavy} lines {wrists|fingers}"
    - tiny {tunnels|tracks} {wrists|fingers|finger webs}

buttock-leg-rash:
  name: Rash on the buttocks and legs
  is_a: [leg-rash]
  kind: sign
  background: 0.001
  wordings:
    - spots buttocks
    - "{rash|purpura|lesions|papules|spots} buttocks {legs|thighs|lower extremities}"
    - "{rash|purpura} buttocks"

cafe-au-lait-spots:
  name: Cafe-au-lait spots
  hpo: HP:0000957
  is_a: [hyperpigmented-patches]
  kind: sign
  background: 0.0007
  wordings:
    - axillary freckling
    - cafe-au-lait macules
    - "{coffee-colored|milky coffee} {patches|birthmarks|spots}"
    - "{multiple|several} light brown birthmarks"

calcinosis-cutis:
  name: Calcinosis cutis
  hpo: HP:0025520
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - calcified {nodules|deposits} {fingers|skin|elbows}
    - calcinosis
    - calcium deposits {skin|fingers|fingertips}
    - subcutaneous {calcifications|calcium deposits}
    - "{hard|chalky} white {nodules|deposits} {fingers|fingertips}"
    - "{hard|firm} white {deposits|papules|bumps|nodules}"

callus:
  name: Callus
  kind: sign
  background: 0.008
  wordings:
    - calluses
    - callosity
    - "corn {toe|foot}"

central-facial-erythema:
  name: Persistent central facial redness
  kind: sign
  background: 0.002
  wordings:
    - centrofacial erythema
    - "facial {redness|erythema}"
    - "red {nose|face}"
    - rosy cheeks
    - blushes easily

central-punctum:
  name: Central punctum
  kind: sign
  background: 0.0008
  wordings:
    - "central {pore|opening|blackhead}"
    - "{visible|overlying|dark|black|small|pinpoint} punctum"
    - "{nodule|cyst|lump|mass} with punctum"

changing-mole:
  name: Changing mole
  is_a: [pigmented-lesion]
  kind: symptom
  background: 0.0005
  wordings:
    - "mole {changed|darker|bigger|itches}"
    - "evolving {nevus|pigmented lesion}"
    - "{lesion|spot} changed color"
    - mole increased in size
    - mole change color
    - mole change shape
    - "mole {got|getting|became|grown} {bigger|darker|larger}"
    - "mole {doubled|spreading|darkened}"
    - "{freckle|birthmark} {darkened|changed shape|changed color}"
    - mole looks different

cheesy-skin-discharge:
  name: Cheesy material from a skin lump
  kind: sign
  background: 0.0002
  wordings:
    - "{cheesy|cheese-like|keratinous} {material|debris|contents}"
    - foul-smelling white material

cherry-red-papules:
  name: Small bright red papules
  is_a: [papules]
  kind: sign
  background: 0.001
  wordings:
    - cherry angiomas
    - "{bright|cherry|ruby} red {domed bumps|moles}"
    - ruby {spots|dots|bumps}
    - Campbell de Morgan

cherry-red-skin:
  name: Cherry red skin
  kind: sign
  background: 0.0001
  wordings:
    - "cherry {red|pink} {skin|lips|complexion}"

christmas-tree-rash:
  name: Oval patches along skin cleavage lines
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "{Christmas|fir} tree {pattern|distribution}"
    - "{Langer|cleavage} lines"
    - "oval {salmon|pink|scaly} {patches|plaques|macules}"
    - "{ovals|patches|spots} slanting lines"
    - "{ovals|patches} {follow|parallel} ribs"
    - "{dozens|many} smaller ovals"
    - pine tree {pattern|shape}

chronic-crusted-ulcer:
  name: Painless skin ulcer with a raised border
  is_a: [skin-ulcer]
  kind: sign
  background: 0.0002
  wordings:
    - "ulcer {raised|indurated|heaped} {border|margins}"
    - volcano-like ulcer
    - painless skin ulcer

coarse-hair:
  name: Coarse brittle hair
  hpo: HP:0002208
  kind: sign
  background: 0.003
  wordings:
    - dry {brittle|coarse|thin} hair
    - "{coarse|brittle} hair"

cold-induced-toe-lesions:
  name: Red-purple swellings of the toes after cold
  hpo: HP:0009710
  kind: sign
  background: 0.0001
  wordings:
    - chilblains
    - pernio
    - "{itchy|painful} purple {toes|fingers} cold"
    - "{red|purple} {bumps|lumps|swellings|patches} toes {cold|winter}"
    - toes {itch|burn} {warming|rewarming}
    - COVID toes

collarette-scale:
  name: Collarette scale
  is_a: [scaly-rash]
  kind: sign
  background: 0.0002
  wordings:
    - collarette
    - trailing scale

comedonal-lesions:
  name: Blackheads and whiteheads
  is_a: [acne]
  kind: sign
  background: 0.006
  wordings:
    - blackheads
    - whiteheads
    - "{open|closed} comedones"
    - clogged pores
    - comedones
    - "{clogged|blocked} pores"
    - black dots {nose|pores}

compressible-blue-lump:
  name: Compressible bluish swelling
  kind: sign
  background: 0.0003
  wordings:
    - "{bluish|blue} {compressible|soft} {mass|nodule|swelling}"
    - compressible swelling
    - "{swelling|lesion|nodule} blanches pressure"
    - positive diascopy

condylomata-lata:
  name: Condylomata lata
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - condyloma latum
    - moist {gray|white} plaques
    - "{moist|flat|broad} {wart-like|gray|white} {plaques|papules|lesions} {perineum|genital|perianal|vulva}"
    - "{wart-like|warty|flat-topped|smooth moist} {plaques|papules|lesions} {anus|perianal|genital|vulva|perineum|scrotum|labia}"

corkscrew-hairs:
  name: Corkscrew hairs
  kind: sign
  background: 0.0001
  wordings:
    - "perifollicular {hemorrhage|purpura|petechiae}"
    - "{coiled|swan-neck} hairs"

corn-with-core:
  name: Hard plug of skin with a central core
  is_a: [callus]
  kind: sign
  background: 0.0005
  wordings:
    - central keratin core
    - heloma

darier-sign:
  name: Darier sign
  hpo: HP:0025081
  kind: sign
  background: 0.0001
  wordings:
    - urticaria pigmentosa
    - "{brown|reddish-brown} {macules|papules} {urticate|swell when rubbed}"
    - Darier

deep-hand-vesicles:
  name: Deep vesicles of the palms and fingers
  is_a: [vesicular-rash]
  kind: sign
  background: 0.0003
  wordings:
    - tapioca-like vesicles
    - pompholyx
    - dyshidrotic
    - "{vesicles|blisters} {palms|soles|sides of fingers}"

dermatitis-herpetiformis:
  name: Dermatitis herpetiformis
  is_a: [vesicular-rash]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - papules and vesicles {elbows|extensor|buttocks}
    - IgA dermal papillae
    - "{papulovesicular|vesicular|blistering} {rash|lesions} {elbows|extensor}"
    - "{pruritic|itchy|grouped|excoriated} {vesicles|blisters|papulovesicles|vesicular rash} {elbows|knees|extensor|buttocks}"

dermatomal-rash:
  name: Dermatomal rash
  is_a: [rash]
  kind: sign
  background: {rate: 0.00013770756959088963, basis: derived}
  wordings:
    - dermatomal {distribution|pattern}
    - unilateral vesicular {rash|eruption}
    - zosteriform
    - "{band-like|band|stripe} {rash|vesicles|blisters}"
    - "{not|without} crossing midline"
    - "{rash|vesicles|blisters|eruption|lesions|papules} dermatome"
    - "{rash|vesicles|blisters|lesions} {T4|T5|T6|T7|T8|T10|V1}"
    - "{rash|vesicles} {stops at|not cross} midline"
    - "{vesicles|blisters|rash} wraps around {one|left|right} side"
    - "{vesicles|blisters|rash} {along|following} {single rib|one rib|nerve distribution|intercostal}"
    - "{vesicles|blisters|rash} {in strip|linear band|belt-like}"
    - "{vesicles|blisters} {tip of nose|one side}"
    - "{rash|blisters|vesicles} one side {chest|trunk|body|back|abdomen}"
    - "{rash|blisters} {strip|belt|wraps around}"
    - "{blisters|rash} {stopping|stops|ends} middle"
    - "{blisters|rash} spine round {front|breast|side}"
    - "{blisters|rash} half belt"
    - "{blisters|rash} one side {forehead|waist|ribs}"

dermographism:
  name: Dermographism
  hpo: HP:0011971
  kind: sign
  background: 0.001
  wordings:
    - dermatographism
    - dermatographia
    - skin writing
    - "wheal after {stroking|scratching}"

desquamation:
  name: Peeling skin
  hpo: HP:0040189
  kind: sign
  background: 0.002
  wordings:
    - desquamation
    - desquamating
    - "skin {flaking off|exfoliation}"
    - exfoliative rash

diaper-rash:
  name: Diaper rash
  is_a: [rash]
  kind: sign
  background: 0.002
  wordings:
    - "{nappy|napkin} rash"
    - "diaper {dermatitis|area erythema}"
    - "perianal {rash|dermatitis}"
    - "{erythema|redness|rash} genital area and buttocks"
    - "{erythema|redness|red} {diaper|nappy} area"
    - "{sore|raw|red} {bum|bottom} {nappy|diaper|baby}"
    - "{rash|sore|raw} under {diaper|nappy}"
    - "{buttocks|bottom} genitals {red|raw|shiny}"
    - "{sore|raw|rash} {diaper|nappy} {area|region}"

diffuse-hair-shedding:
  name: Diffuse hair shedding
  is_a: [hair-loss]
  kind: symptom
  background: 0.003
  wordings:
    - "diffuse {alopecia|hair loss}"
    - handfuls of hair
    - excessive shedding
    - "{club|telogen} hairs"

digital-gangrene:
  name: Gangrene of fingers or toes
  kind: sign
  background: 0.0005
  wordings:
    - digital {ischemia|necrosis|infarcts}
    - gangrene digit
    - necrotic {fingers|fingertips}
    - "{black|gangrenous} {toes|fingers|fingertips}"

digital-ulcers:
  name: Fingertip ulcers or pits
  hpo: HP:0031917
  is_a: [skin-ulcer]
  kind: sign
  background: 0.0002
  wordings:
    - digital {ulcers|pitting}
    - "{ulcers|pits|scars|sores} tips of fingers"
    - "{ulcers|pitting|scars|sores} {fingertips|finger pads}"

dimple-sign:
  name: Dimple sign
  kind: sign
  background: 0.0001
  wordings:
    - Fitzpatrick sign
    - "{dimples|retracts|puckers} {pinched|lateral compression|squeezed}"
    - buttonhole dimpling

discoid-rash:
  name: Discoid rash
  is_a: [rash]
  kind: sign
  background: {rate: 0.00010307580446678377, basis: derived}
  wordings:
    - discoid {lesions|plaques|lupus}
    - follicular plugging
    - scarring {scaly|erythematous} plaques

dorsal-hand-blisters:
  name: Blisters on the backs of the hands
  is_a: [bullae]
  kind: sign
  background: 0.0001
  wordings:
    - bullae dorsum hands
    - bullae dorsal hands
    - blisters dorsum hands
    - blisters dorsal hands
    - vesicles dorsum hands
    - erosions dorsum hands
    - erosions dorsal hands
    - "{bullae|blisters} sun-exposed"
    - vesicles dorsal hands

draining-sinus:
  name: Draining sinus tract
  kind: sign
  background: {rate: 0.00011359458115041181, basis: derived}
  wordings:
    - draining fistula skin
    - sinus tract

dry-skin:
  name: Dry skin
  hpo: HP:0000958
  kind: sign
  background: 0.015
  wordings:
    - skin is {cool|cold} and dry
    - xerosis
    - "{coarse|rough|flaky} skin"
    - dry {rough|itchy|cracked} skin
    - dryness skin

early-freckling:
  name: Dense freckling of sun-exposed skin
  kind: sign
  background: 0.0001
  wordings:
    - "{freckling|lentigines} {sun exposed|photoexposed} areas"
    - freckle like pigmentation

eczematous-rash:
  name: Eczematous rash
  is_a: [rash]
  kind: sign
  background: 0.005
  wordings:
    - eczematous
    - eczematoid
    - eczema-like
    - "{dry|red} itchy patches"
    - excoriated erythematous patches

embedded-nail-edge:
  name: Nail edge digging into the skin
  kind: sign
  background: 0.0004
  wordings:
    - "{ingrowing|embedded} {nail|toenail}"
    - nail spicule
    - "toenail {digging|growing into}"
    - granulation tissue nail fold
    - "pain {edge|side|corner} toenail"

enlarging-skin-lesion:
  name: Enlarging skin lesion
  is_a: [skin-growth]
  kind: symptom
  background: 0.002
  wordings:
    - "growing {spot|bump|papule|mole}"
    - "enlarging {papule|mole}"
    - "skin lesion {grown|increasing size|getting bigger}"

eruptive-seborrheic-keratoses:
  name: Eruptive seborrheic keratoses
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Leser-Trelat
    - "{many|multiple|numerous} stuck-on {papules|lesions|plaques}"
    - "{sudden|multiple|numerous} {seborrheic keratoses|stuck-on lesions}"

erythema-marginatum:
  name: Erythema marginatum
  hpo: HP:6001012
  is_a: [annular-lesions]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - ring-shaped {rash|lesions} trunk
    - serpiginous {rash|erythema|macules}
    - "{evanescent|migratory} annular rash"
    - "{pink|erythematous} rings trunk"

erythema-migrans:
  name: Erythema migrans
  hpo: HP:0031180
  is_a: [annular-lesions]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - annular erythematous {lesion|rash}
    - enlarging {annular|circular} {rash|patch}
    - erythema chronicum migrans
    - expanding {annular|circular|erythematous|red} {rash|patch|ring}
    - expanding {red|erythematous} {lesion|macule|plaque}
    - "{area|ring|circular|annular|red|expanding|round|oval} central clearing"
    - "{bull's-eye|bullseye} {rash|lesion|patch|pattern}"
    - "{pale|paler|clear} center {ring|rash|patch|lesion}"
    - "{rash|lesion|patch|macule|erythema|plaque} central clearing"
    - erythematous ring {skin|rash|expanding}
    - red ring {skin|rash|expanding}
    - "{target-like|target-shaped|targetoid|concentric} {patch|plaque|erythema|macule}"
    - "annular {erythema|macule}"
    - "{target|targetoid} {rash|lesion}"
    - "{expanding|growing} {rash|red spot}"
    - enlarging red spot
    - "enlarging {circular|round|oval} rash"
    - red ring around bite

erythema-nodosum:
  name: Erythema nodosum
  hpo: HP:0012219
  is_a: [rash]
  kind: sign
  background: 0.0005
  wordings:
    - nodules {shins|anterior tibia}
    - septal panniculitis
    - "{tender|painful|red|erythematous|violaceous} {nodules|bumps|lumps} {shins|pretibial|anterior legs|lower legs}"

erythematous-patches:
  name: Erythematous patches
  is_a: [rash]
  kind: sign
  background: 0.006
  wordings:
    - "{red|pink} patches"
    - "blotchy {redness|erythema}"
    - erythematous lesions

erythroderma:
  name: Erythroderma
  hpo: HP:0001019
  is_a: [rash]
  kind: sign
  background: 0.0002
  wordings:
    - erythrodermic
    - exfoliative dermatitis
    - sunburn-like rash
    - red all over
    - generalized erythema
    - "diffuse erythema {body|trunk and limbs}"

erythromelalgia:
  name: Erythromelalgia
  hpo: HP:0032147
  kind: symptom
  background: {rate: 0.00011576348005128973, basis: derived}
  wordings:
    - burning pain and redness {feet|hands}
    - burning pain {redness|erythema}
    - burning {feet|hands} relieved {cold|cooling|aspirin}
    - burning {hands and feet|palms and soles}
    - burning {redness|erythema} {hands|feet|fingers|toes}
    - "{feet|hands|toes} {become|turn} red hot {painful|burning}"
    - "{feet|hands} turn red and burn"
    - toes burn turn red

evanescent-rash:
  name: Rash that comes and goes within hours
  is_a: [rash]
  kind: sign
  background: 0.001
  wordings:
    - "{evanescent|fleeting|transient|migratory} {rash|wheals}"
    - "{lesions|hives|welts} {fade|resolve|disappear} within hours"
    - hives come and go
    - "{fade|disappear|vanish} {appear|reappear} elsewhere"
    - "{welts|hives|patches|rash} {move|moving|shift} around"
    - "{disappears|fades} without {mark|trace} hours"
    - "{welts|hives|wheals} {last|stay} hours"
    - "{welts|hives} gone by morning"

exclamation-point-hairs:
  name: Exclamation point hairs
  is_a: [hair-loss]
  kind: sign
  background: 0.0001
  wordings:
    - "exclamation {mark|point} hairs"
    - tapered hairs
    - yellow dots trichoscopy
    - "{stubby|tapered} hairs edge"
    - hairs thinner at base

excoriations:
  name: Excoriations
  kind: sign
  background: 0.003
  wordings:
    - excoriated skin
    - scratch marks

extensor-nodules:
  name: Nodules over extensor surfaces
  hpo: HP:6000418
  is_a: [subcutaneous-nodules]
  kind: sign
  background: {rate: 0.0002136081957190524, basis: derived}
  wordings:
    - "nodules {elbows|olecranon|extensor}"
    - nodules {ulna|ulnar border}
    - rheumatoid nodules
    - "lumps {elbows|olecranon|extensor}"
    - "bumps {elbows|olecranon|extensor|forearms}"
    - "masses {elbows|olecranon|extensor}"

extensor-rash:
  name: Rash on extensor surfaces
  is_a: [rash]
  kind: sign
  background: 0.002
  wordings:
    - "{rash|lesions|papules|patches} {elbows and knees|extensor}"
    - extensor distribution

facial-angiofibromas:
  name: Facial angiofibromas
  hpo: HP:0009720
  kind: sign
  background: 0.0001
  wordings:
    - angiofibromas
    - adenoma sebaceum
    - shagreen patch
    - "{periungual|ungual} fibromas"

facial-brown-patches:
  name: Symmetric brown patches of the face
  hpo: HP:0025272
  is_a: [hyperpigmented-patches]
  kind: sign
  background: 0.001
  wordings:
    - melasma
    - chloasma
    - mask of pregnancy
    - "{brown|hyperpigmented} patches {cheeks|forehead|face}"

facial-papulopustules:
  name: Papules and pustules on the face
  is_a: [facial-rash, papules]
  kind: sign
  background: 0.002
  wordings:
    - "{pustules|papulopustules|inflammatory papules} {face|cheeks|chin|nose|forehead}"
    - facial breakouts
    - "{bumps|pustules} {cheeks and nose|central face}"

facial-plethora:
  name: Facial plethora
  kind: sign
  background: 0.002
  wordings:
    - facial rubor
    - flushed and red face
    - plethora face
    - plethoric
    - reddish complexion
    - ruddy
    - ruddy {complexion|face|cyanosis|cheeks}
    - "{reddish|florid} face"
    - "{red|florid} complexion"

facial-rash:
  name: Facial rash
  is_a: [rash]
  kind: sign
  background: 0.002
  wordings:
    - facial eruption
    - rash forehead
    - rash on the face

facial-swelling:
  name: Facial swelling
  hpo: HP:0000282
  kind: sign
  background: 0.004
  wordings:
    - facial {edema|puffiness}
    - puffy face

fair-skin:
  name: Fair skin
  kind: history
  background: 0.08
  wordings:
    - "Fitzpatrick {type I|type II|1|2}"
    - "{fair|light} complexion"
    - light-skinned
    - red hair freckles
    - red-haired
    - redhead

fine-scaling-macules:
  name: Finely scaling discolored macules
  is_a: [scaly-rash]
  kind: sign
  background: 0.0003
  wordings:
    - "{hypopigmented|hyperpigmented|fawn} macules fine scale"
    - "{furfuraceous|branny|powdery} scale"
    - "patches {fail|unable} tan"
    - fine powder {scratched|scraped|comes off}
    - "{spots|patches} fine {flakes|dust|powder}"
    - "{spots|patches} {not|never} tan"
    - "{pale|light|tan} patches {faint|fine} scale"

finger-web-papules:
  name: Papules in the finger webs
  is_a: [papules]
  kind: sign
  background: 0.0002
  wordings:
    - "{papules|rash|bumps|itching|excoriations} {between fingers|finger webs|web spaces hands}"
    - interdigital papules
    - "{papules|nodules} {waistband|beltline}"
    - "{itchy|itching} {between fingers|wrists and fingers}"

fingertip-pulp-swelling:
  name: "Tense, tender fingertip"
  is_a: [hand-swelling]
  kind: sign
  background: 0.0002
  wordings:
    - "{swollen|throbbing|tense} {finger pad|finger pulp|fingertip}"
    - "{fingertip|finger pad|thumb pad} {tight|hard|bulging}"
    - tip of {finger|thumb} {swollen|throbbing}
    - "{swollen|tense|throbbing} thumb pad"

firm-skin-nodule:
  name: Firm dermal nodule
  is_a: [skin-nodule]
  kind: sign
  background: 0.001
  wordings:
    - "firm {brown|pink|hyperpigmented} {papule|nodule}"
    - firm papule
    - hard bump skin

fixed-recurrent-patch:
  name: Patch that recurs at the same site
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "{lesion|patch|plaque|rash} {recurs|reappeared} same {site|spot|location}"
    - "{round|oval} {dusky|violaceous} {patch|macule}"

flaccid-bullae:
  name: Flaccid blisters
  is_a: [bullae]
  kind: sign
  background: 0.0001
  wordings:
    - "{fragile|thin-walled|thin-roofed} {blisters|bullae}"
    - "{blisters|bullae} {rupture|break} easily"

flat-brown-spots:
  name: Flat brown spots on sun-exposed skin
  is_a: [pigmented-lesion]
  kind: sign
  background: 0.002
  wordings:
    - "flat tan spots on {hands|face}"
    - sun spots
    - "{age|liver} spots {hands|face|skin}"
    - "{flat brown|freckle-like} {marks|spots} {hands|face|forearms}"
    - lentigines

flesh-colored-papules:
  name: Skin-colored papules
  hpo: HP:0025512
  kind: sign
  background: 0.002
  wordings:
    - "{flesh-colored|skin-colored} {papule|bumps|nodule}"
    - dome-shaped papules
    - pearly white papules

flexural-rash:
  name: Flexural rash
  is_a: [rash]
  kind: sign
  background: 0.002
  wordings:
    - "flexural {eczema|dermatitis|distribution|surfaces}"
    - "{rash|eczema|plaques|patches|lichenification} {antecubital|popliteal}"
    - "rash {behind knees|elbow creases|inside elbows}"
    - "{itchy|red|dry} {back of knees|behind knees|inner elbows|elbow folds|bends of elbows}"
    - "{patches|rash|eczema} {creases|folds|crooks} {elbows|arms|knees}"
    - patches behind knees
    - patches creases elbows and behind knees
    - patches bends of elbows and behind knees

fluctuant-swelling:
  name: Fluctuant skin swelling
  kind: sign
  background: 0.002
  wordings:
    - pus-filled lump
    - pointing abscess
    - fluctuant
    - fluctuance
    - swelling filled with pus
    - "{area|central|palpable} fluctuance"

flushing:
  name: Flushing
  hpo: HP:0031284
  kind: symptom
  background: 0.008
  wordings:
    - face becomes red
    - facial reddening
    - flushed {face|skin}
    - hot {flashes|flushes}
    - "{episodes|attacks} warmth and redness"
    - "{episodic|episodes} {redness|reddening} {face|neck}"
    - "{face|cheeks} {gets|goes|feels} {hot and red|red and hot}"
    - "{face|neck} turn red"
    - "{sudden|episodic|paroxysmal|transient} {redness|erythema|warmth} {face|upper chest}"
    - "{turns|goes} {beet|bright} red"
    - face goes red

follicular-hyperkeratosis:
  name: Follicular hyperkeratosis
  hpo: HP:0007502
  kind: sign
  background: 0.001
  wordings:
    - keratosis pilaris
    - phrynoderma
    - chicken skin
    - rough bumps upper arms

follicular-pustules:
  name: Follicular papules and pustules
  is_a: [pustular-rash]
  kind: sign
  background: 0.001
  wordings:
    - "{follicular|perifollicular|folliculocentric} {pustules|papules}"
    - "{bumps|pustules} hair follicles"
    - razor bumps
    - ingrown hairs

foot-pruritus:
  name: Itchy feet
  hpo: HP:0030900
  is_a: [pruritus]
  kind: symptom
  background: 0.002
  wordings:
    - "{itching|pruritus} {feet|toes}"

foot-rash:
  name: Rash on the feet
  is_a: [rash]
  kind: sign
  background: 0.002
  wordings:
    - "{rash|scaling|papules|vesicles} {feet|foot|toes}"
    - "peeling {feet|foot}"
    - moccasin distribution

foot-ulcer:
  name: Foot ulcer
  is_a: [skin-ulcer]
  kind: sign
  background: 0.003
  wordings:
    - diabetic foot
    - "{nonhealing|open} sore toe"
    - "{sore|wound} foot {nonhealing|draining}"
    - "{toe|heel|plantar|metatarsal} ulcer"
    - "{ulcer|wound} {forefoot|sole}"

foul-wound-odor:
  name: Foul wound odor
  kind: sign
  background: 0.001
  wordings:
    - malodorous wound
    - malodorous ulcer
    - malodorous drainage
    - foul-smelling drainage
    - wound smells
    - foul-smelling wound
    - foul-smelling ulcer

friction-blistering:
  name: Blistering from minor friction
  is_a: [bullae]
  kind: sign
  background: 0.0001
  wordings:
    - "{blisters|blistering|bullae} {minor|minimal} trauma"
    - mechanobullous
    - blistering since birth

generalized-pruritus:
  name: Generalized pruritus
  is_a: [pruritus]
  kind: symptom
  background: 0.004
  wordings:
    - "{itching|itchy} {all over|whole body|everywhere}"
    - "{diffuse|widespread} {itching|pruritus}"

generalized-rash:
  name: Generalized rash
  is_a: [rash]
  kind: sign
  background: 0.005
  wordings:
    - "{widespread|diffuse|disseminated} {rash|eruption|skin lesions}"
    - "rash {all over|whole body|entire body}"

gottron-papules:
  name: Gottron papules
  hpo: HP:0025508
  is_a: [rash]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Gottron
    - Gottron sign
    - "{papules|plaques} {extensor|dorsal} {fingers|hands}"
    - "{papules|rash|violaceous plaques} {knuckles|metacarpophalangeal joints|interphalangeal joints|MCP joints}"
    - "{plaques|bumps|lesions|patches|erythema} {knuckles|dorsal finger joints}"
    - "{violaceous|erythematous|scaly} {plaques|papules} {MCP|PIP|metacarpophalangeal|interphalangeal}"
    - "{violaceous|scaly} papules {dorsum|dorsal} {hands|fingers}"

groin-rash:
  name: Rash in the groin
  is_a: [rash]
  kind: sign
  background: 0.002
  wordings:
    - "{rash|plaques|erythema} {inguinal folds|inner thighs|genitals|perineum}"
    - jock itch
    - crural rash

groove-sign-of-skin:
  name: Grooves along the veins of a raised limb
  kind: sign
  background: 0.0001
  wordings:
    - venous furrowing
    - "{pseudo-cellulite|woody induration}"

grouped-vesicles:
  name: Grouped vesicles on a red base
  hpo: HP:0031448
  is_a: [vesicular-rash]
  kind: sign
  background: {rate: 0.00034180031518419955, basis: derived}
  wordings:
    - crusted vesicles
    - crusting {vesicular|blisters}
    - herpetiform vesicles
    - vesicles erythematous base
    - vesicular clusters
    - "{grouped|clustered|crops} {vesicles|blisters}"
    - "{vesicles|blisters} {red base|base of erythema}"

gumma:
  name: Gumma
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - gummas
    - gummatous {lesion|ulcer}

guttate-papules:
  name: Drop-like scaly papules
  is_a: [scaly-rash]
  kind: sign
  background: 0.0002
  wordings:
    - guttate
    - "{teardrop|raindrop} {papules|lesions}"
    - small scaly papules

hair-loss:
  name: Hair loss
  hpo: HP:0001596
  kind: symptom
  background: 0.01
  wordings:
    - alopecia
    - bald patches
    - hair {falling out|shedding}
    - hair {on pillow|in drain|comes out|clumps}
    - losing hair
    - thinning hair
    - moth-eaten alopecia
    - going bald
    - hair fall
    - hair {thinning|thinner}

hair-pull-test:
  name: Positive hair pull test
  is_a: [hair-loss]
  kind: sign
  background: 0.0005
  wordings:
    - "hairs easily {pulled|plucked}"

hand-rash:
  name: Rash on the hands
  is_a: [rash]
  kind: sign
  background: 0.003
  wordings:
    - "hand {dermatitis|eczema}"
    - rash fingers
    - rash dorsal hands
    - rash back of hands
    - papules fingers
    - papules back of hands
    - plaques fingers
    - plaques back of hands
    - vesicles fingers
    - vesicles back of hands
    - "{papules|vesicles|plaques} hands"

heat-papules:
  name: Tiny prickly bumps after sweating
  kind: sign
  background: 0.0003
  wordings:
    - prickly rash
    - pinpoint papules in sweaty areas

heliotrope-rash:
  name: Heliotrope rash
  hpo: HP:0040324
  is_a: [rash]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - discoloration upper eyelids
    - heliotrope
    - "rash {eyelids|periorbital|around eyes}"
    - "erythema {periorbital|around eyes}"
    - "{violaceous|purple|purplish|lilac|violet|dusky} {discoloration|rash|hue|erythema} {eyelids|eyes|periorbital}"
    - "{violaceous|purple|purplish|lilac} {eyelids|periorbital}"

herald-patch:
  name: Herald patch
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - mother patch
    - "{single|one} {larger|large} patch {preceded|before|first}"
    - "initial larger {patch|plaque}"
    - "{one|single} large oval patch"
    - "{large|bigger} patch followed by smaller"
    - single {oval|salmon} scaly patch
    - "{started|began} {one|single} {big|oval} patch"
    - first patch {bigger|larger} than {rest|others}

hirsutism:
  name: Hirsutism
  hpo: HP:0001007
  kind: sign
  background: 0.005
  wordings:
    - hair {male pattern|male distribution}
    - hair {upper lip|chin}
    - hirsute
    - "{dark|coarse|terminal} hair {face|chest|abdomen}"
    - "{excess|increased|dark|unwanted} {facial hair|body hair|hair growth}"
    - "{excess|excessive|unwanted|coarse} hair {chin|upper lip|face|chest}"

honey-crusts:
  name: Yellow-crusted sores
  is_a: [skin-crusting]
  kind: sign
  background: 0.0004
  wordings:
    - yellow crusts
    - yellowish crusts
    - honey crusts
    - impetiginized
    - meliceric
    - golden crusts
    - "{golden|yellow|yellowish} {crusts|scabs}"
    - honey-colored scabs

hyperextensible-skin:
  name: Hyperextensible skin
  hpo: HP:0000974
  kind: sign
  background: 0.0002
  wordings:
    - stretchy skin
    - hyperelastic skin
    - "skin {hyperextensibility|laxity}"

hyperpigmentation:
  name: Skin hyperpigmentation
  hpo: HP:0000953
  kind: sign
  background: 0.0045
  wordings:
    - hyperpigmentation
    - hyperpigmented skin
    - hyperpigmented {elbows|knees|face}
    - increased {skin|diffuse} pigmentation
    - skin {tone|color} {darker|darkened}
    - tan {stays out of sun|avoids sun|little sun|no sun|unexposed}
    - "{appears|looks} tanned"
    - "{brownish|brown} {discoloration|pigmentation} skin"
    - "{darkening|darker|tanned} skin"
    - "{darker|darkened} complexion"
    - "{deeply|unusually|markedly} tanned"
    - "{diffuse|generalized} {tan|skin pigmentation}"
    - "{tan|suntan} {despite|without|indoors|winter|not fade}"
    - "{unexplained|persistent} tan"
    - "{skin|complexion} {darkening|became darker|getting darker}"
    - "{tanned|bronzed} without sun"
    - "scars turned {brown|dark}"
    - "people {compliment|remark|comment} tan"

hyperpigmented-patches:
  name: Hyperpigmented patches
  kind: sign
  background: 0.004
  wordings:
    - "hyperpigmented {macules|plaques|lesions}"
    - "{brown|tan|dark} patches"
    - postinflammatory hyperpigmentation

hypertrichosis:
  name: Hypertrichosis
  hpo: HP:0000998
  kind: sign
  background: 0.0005
  wordings:
    - lanugo
    - "{fine|downy} body hair"

hypopigmented-patches:
  name: Hypopigmented patches
  kind: sign
  background: 0.004
  wordings:
    - "hypopigmented {macules|lesions|skin|plaques}"
    - hypopigmentation
    - "{light|pale|white} {spots|patches} skin"
    - lighter patches
    - "{discolored|lighter} {areas|spots} skin"
    - skin depigmentation
    - "{pale|whitish} {oval|round} {spots|patches}"
    - "{spots|patches} {lighter|paler} than skin"
    - pale patches {cheeks|face|back|chest|shoulders}
    - skin losing {color|pigment}

ichthyosis:
  name: Ichthyosis
  hpo: HP:0008064
  is_a: [dry-skin]
  kind: sign
  background: 0.0004
  wordings:
    - ichthyotic
    - fish-like scales
    - ichthyosiform

inoculation-lesion:
  name: Papule or ulcer at an inoculation site
  kind: sign
  background: 0.0002
  wordings:
    - "inoculation {papule|site lesion|eschar|chancre}"
    - "{papule|pustule|ulcer} {scratch|bite} site"
    - tache noire
    - chagoma
    - "{crusted|scabbed} bump where {scratched|bitten}"
    - black scab {bite|tick}
    - "{bump|sore} site of {scratch|bite}"

intertriginous-rash:
  name: Rash in skin folds
  is_a: [rash]
  kind: sign
  background: 0.003
  wordings:
    - intertriginous
    - "{rash|erythema|plaques|maceration} {axillae|armpits|inframammary|under breasts|skin folds}"
    - "{red|raw|sore|moist} skin folds"
    - "{rash|raw|red} under {belly fold|tummy fold|apron}"
    - "{raw|red|moist} {under|beneath} breasts"
    - "{chafing|chafed} {folds|groin|armpits}"

irregular-pigmented-lesion:
  name: Irregular pigmented lesion
  is_a: [pigmented-lesion]
  kind: sign
  background: 0.0004
  wordings:
    - "asymmetric {mole|macule|pigmented}"
    - "{variegated|uneven} {color|pigmentation}"
    - "{mole|macule|pigmented} irregular borders"
    - blue-white veil
    - atypical pigment network
    - ugly duckling
    - "{dark brown|black|blackish|pigmented} {lesion|discoloration|patch} irregular {margins|borders}"
    - "irregular {dots|globules|streaks} dermoscopy"
    - "{mole|spot} {multiple colors|different colors|irregular shape|irregular edges}"
    - "mole {uneven|ragged|jagged|notched} {edges|borders}"
    - "mole {several|different|multiple} colors"
    - "{lopsided|blotchy|two-toned} mole"
    - "mole {blurred|scalloped} {outline|edge}"
    - "black brown {blue|bluish} {mole|parts}"

itchy-rash:
  name: Itchy rash
  is_a: [rash, pruritus]
  kind: symptom
  background: 0.008
  exclusive: [rash-itch]
  wordings:
    - "pruritic {rash|eruption|lesions|papules|plaques}"
    - "itchy {bumps|spots|patches}"
    - rash itches
    - itchy skin erythema
    - itchy erythema
    - itchy red skin
    - itchy red spots
    - itchy red area
    - red {raised|} lesions itchy

janeway-lesions:
  name: Janeway lesions
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - hemorrhagic macules {palms|soles}
    - "{flat|macular} {painless|nontender} {lesions|spots|patches} {palms|soles}"
    - "{nontender|painless} macules {palms|soles}"
    - "{painless|nontender} {red|purple|hemorrhagic|erythematous} {lesions|spots|patches} {palms|soles}"

kaposi-lesions:
  name: Kaposi sarcoma lesions
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Kaposi sarcoma
    - spindle cells {slit-like|vascular}
    - "{violaceous|purple|purplish|reddish-purple} {papules|plaques|nodules} {trunk|palate|chest|back}"

keratoderma-blennorrhagicum:
  name: Keratoderma blennorrhagicum
  is_a: [palm-sole-rash]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{hyperkeratotic|waxy|crusted} {lesions|papules|plaques} {soles|palms}"
    - "{thick|vesicular|pustular|keratotic} {papules|plaques|lesions} soles"

keratotic-nodule:
  name: Keratotic nodule or plaque
  is_a: [skin-growth]
  kind: sign
  background: 0.0006
  wordings:
    - "{hyperkeratotic|keratotic|scaly} nodule"
    - cutaneous horn
    - "keratin {plug|crater}"
    - crateriform
    - "hyperkeratotic {lesion|plaque}"

kerion:
  name: Boggy scalp plaque
  kind: sign
  background: 0.0001
  wordings:
    - kerion
    - boggy scalp mass
    - boggy plaque pustules
    - boggy scalp swelling

koebner-phenomenon:
  name: Koebner phenomenon
  hpo: HP:6000933
  kind: sign
  background: 0.0002
  wordings:
    - Koebner
    - koebnerization
    - isomorphic response
    - lesions along scratch
    - "{new|bumps|patches} {row|line} where scratched"
    - "{patch|plaque|spots} along {scratch|cut|scar}"
    - came up along scratch

koilonychia:
  name: Koilonychia
  hpo: HP:0001598
  kind: sign
  background: {rate: 0.00017164062860790575, basis: derived}
  wordings:
    - central {depression|concavity} nails raised edges
    - nails curve upward
    - nails hold drop of water
    - spoon-shaped
    - "{scooped|upturned} {nails|fingernails}"
    - "{spoon|spoon-shaped|concave} {nails|fingernails}"

lacy-rash:
  name: Lacy rash
  is_a: [rash]
  kind: sign
  background: 0.0003
  wordings:
    - "{lace-like|lacelike|reticular|reticulated} {rash|exanthem|eruption}"
    - "{lacy|lace-like|lacelike|reticulated} erythema"
    - "lacy {exanthem|eruption}"
    - "{pink|red} {lacy|lace-like} pattern"
    - lacy pattern {arms|thighs|trunk}
    - rash like {lace|doily}

larva-in-skin:
  name: Larva in a skin lesion
  kind: sign
  background: 0.0001
  wordings:
    - maggots
    - "{larva|larvae} {extracted|wound|nodule|emerged}"
    - "movement {inside|within} {boil|lesion|nodule}"

lateral-eyebrow-loss:
  name: Loss of the outer eyebrows
  kind: sign
  background: {rate: 0.0004411068300050081, basis: derived}
  wordings:
    - madarosis
    - "{thinning|sparse|loss} eyebrows"

leg-rash:
  name: Rash on the legs
  is_a: [rash]
  kind: sign
  background: 0.004
  wordings:
    - "{rash|eruption|papules} {lower extremities|lower limbs|shins|thighs|ankles}"
    - "plaques {shins|thighs|ankles}"
    - papules legs

leonine-facies:
  name: Leonine facies
  kind: sign
  background: 0.0001
  wordings:
    - lion-like face
    - "{infiltrated|nodular|thickened} earlobes"

lesions-in-different-stages:
  name: Skin lesions in different stages
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "{various|different} stages {vesicles|crusting|rash}"
    - papules vesicles and crusts
    - dewdrop rose petal
    - successive crops
    - "{new|fresh} {spots|blisters} while {others|older} {scab|crust}"
    - "{mix|mixture} spots blisters scabs"
    - "{crops|waves} of {blisters|spots} scabbing"

leukonychia:
  name: White nails
  hpo: HP:0001820
  kind: sign
  background: 0.002
  wordings:
    - leukonychia
    - Muehrcke lines
    - Terry nails

lice-or-nits:
  name: Lice or nits
  kind: sign
  background: 0.0003
  wordings:
    - nits
    - head lice
    - pubic lice
    - live lice
    - louse
    - eggs hair shafts
    - maculae ceruleae
    - body lice
    - "{specks|eggs|dots} {glued|stuck|attached|cemented} hairs"
    - "{bugs|insects} crawling {hair|scalp}"
    - nit comb
    - tiny {bugs|insects} pubic hair

lichenification:
  name: Lichenification
  hpo: HP:0100725
  kind: sign
  background: 0.002
  wordings:
    - lichenified
    - thickened itchy skin
    - "{accentuated|exaggerated} skin {markings|lines}"

limb-pain-out-of-proportion:
  name: Limb pain out of proportion to the skin changes
  kind: symptom
  background: 0.0003
  wordings:
    - "{leg|arm|thigh|calf|limb|foot} pain {out of proportion|disproportionate}"
    - "{leg|arm|thigh|calf} pain out of proportion examination"
    - "{out of proportion|disproportionate} {skin|erythema|appearance|wound|swelling}"
    - "{tender|pain} beyond {erythema|margins|redness}"

linear-rash:
  name: Linear rash
  is_a: [rash]
  kind: sign
  background: 0.0006
  wordings:
    - "linear {vesicles|papules|eruption}"
    - streaky rash

lip-freckles:
  name: Pigmented spots on the lips
  kind: sign
  background: 0.0002
  wordings:
    - "{perioral|labial|mucocutaneous} {pigmentation|lentigines|freckling|melanotic macules}"
    - "{dark|brown|pigmented|hyperpigmented} {spots|macules} lips"
    - "freckles {lips|inside mouth}"

livedo-reticularis:
  name: Livedo reticularis
  hpo: HP:0033505
  kind: sign
  background: 0.0007
  wordings:
    - livedo
    - livedo racemosa
    - "{lacy|lace-like|reticular|reticulated} {discoloration|mottling|purplish|violaceous}"
    - net-like {rash|discoloration|mottling|purplish|violaceous}
    - "{netlike|net-like|mesh-like} {pattern|purple|bluish|skin|erythema|mottling}"
    - "{lacelike|lacy|reticulated} {purple|bluish|skin|mottling}"
    - reticulated pattern
    - "{purple|purplish|violaceous} mottling"

lupus-pernio:
  name: Lupus pernio
  is_a: [rash]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{violaceous|indurated|purple} {plaques|nodules|papules} {nose|cheeks}"

lymphangitis:
  name: Lymphangitic streaking
  kind: sign
  background: {rate: 0.0001742025779138048, basis: derived}
  wordings:
    - lymphangitis
    - "{red|erythematous} streaking"
    - "{red|erythematous} streaks {arm|leg|forearm|thigh|extending|proximally|skin}"

maculopapular-rash:
  name: Maculopapular rash
  is_a: [rash]
  kind: sign
  background: 0.006
  wordings:
    - macules and papules
    - papulosquamous
    - "{diffuse|generalized} {erythematous|red|nonpruritic} rash"
    - "{erythematous|pink|red|blanching|copper-colored} macules"
    - "{maculopapular|morbilliform|macular|papular} {eruption|exanthem|lesions}"
    - "{morbilliform|macular|papular|blanching} rash"
    - "{scaly|reddish-brown} macules"

malar-rash:
  name: Malar rash
  hpo: HP:0025300
  is_a: [facial-rash]
  kind: sign
  background: 0.0005
  wordings:
    - butterfly {rash|erythema|distribution|eruption}
    - butterfly-shaped
    - malar {erythema|eruption}
    - rash spares folds nose
    - rash {cheeks|both cheeks}
    - spares nasolabial folds
    - "{across|over} cheeks and nose"
    - "{flush|erythema|rash} {malar eminences|zygomatic}"
    - "{mask-like|wolf-like} rash face"
    - "{rash|erythema|redness} bridge of nose"
    - "{rash|erythema|redness} {cheeks|face} {nose|nasal bridge}"
    - "{red|erythematous} {patches|plaques} {cheeks|malar}"

many-moles:
  name: Many moles
  kind: sign
  background: 0.005
  wordings:
    - "{numerous|multiple|atypical|dysplastic} {nevi|moles}"
    - "{lots|dozens|hundreds} of moles"
    - covered in moles

mechanics-hands:
  name: Mechanic's hands
  hpo: HP:6001013
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{cracked|fissured|hyperkeratotic} {fingertips|fingers}"

melanonychia:
  name: Melanonychia
  hpo: HP:0100644
  kind: sign
  background: 0.0003
  wordings:
    - dark band nail
    - brown streak nail
    - brown band nail
    - black streak nail
    - black band nail
    - pigmented streak nail
    - pigmented band nail
    - subungual pigmentation
    - dark streak nail

microstomia:
  name: Narrowed mouth opening
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - microstomia
    - perioral tightening
    - reduced oral aperture
    - thin lips
    - "{beaked|pinched} nose"
    - "{radial|perioral} {furrows|wrinkles}"
    - "{small|puckered} mouth"
    - "mouth {seems|getting|become} smaller"
    - skin around mouth tight

milia:
  name: Milia
  hpo: HP:0001056
  kind: sign
  background: 0.001
  wordings:
    - "tiny white {cysts|bumps}"
    - hard white {bumps|dots|beads} {eyelids|eyes|nose|cheeks}
    - pearly white {bumps|dots} {eyelids|nose|cheeks}
    - milk spots

mottled-skin:
  name: Mottled skin
  kind: sign
  background: 0.002
  wordings:
    - mottled knees
    - mottling

mucosal-hyperpigmentation:
  name: Pigmented palmar creases or mucosa
  is_a: [hyperpigmentation]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{darkened|brown|bluish-black|pigmented} {palmar creases|gums|buccal mucosa|oral mucosa|skin folds|knuckles|scars}"
    - "{dark|brown|pigmented} {patches|spots|macules} {gums|buccal mucosa|oral mucosa|tongue}"
    - "{hyperpigmentation|hyperpigmented|pigmentation|darkening|dark} {palmar creases|creases|buccal|gums|oral mucosa|knuckles|scars}"

mucosal-telangiectasias:
  name: Telangiectasias of the lips and mouth
  is_a: [telangiectasias]
  kind: sign
  background: 0.0002
  wordings:
    - "telangiectasias {lips|tongue|oral|nasal mucosa|fingertips}"
    - red spots lips tongue

nail-fold-pus:
  name: Pus at the nail fold
  is_a: [nail-fold-swelling]
  kind: sign
  background: 0.0003
  wordings:
    - "{pus|abscess|purulent} {nail|nail fold|cuticle}"
    - periungual abscess

nail-fold-swelling:
  name: Red swollen nail fold
  kind: sign
  background: 0.0008
  wordings:
    - "{swelling|redness|pain|swollen|tender} {nail fold|around nail|cuticle|around fingernail}"
    - "periungual {swelling|inflammation}"
    - hangnail

nail-pitting:
  name: Nail pitting
  hpo: HP:0001803
  kind: sign
  background: 0.002
  wordings:
    - oil drop {sign|nails}
    - "{nails|fingernails} {thimble|pinpricks|stippled}"
    - "{pits|dimples|indentations|depressions} {nails|fingernails}"
    - "{small|tiny|punctate|pinpoint} {depressions|dents} nails"
    - tiny {dents|holes} {nails|fingernails}
    - "{nails|fingernails} like thimble"
    - pinprick {dents|marks} nails

nail-ridging:
  name: Nail ridging
  hpo: HP:0001807
  kind: sign
  background: 0.002
  wordings:
    - "longitudinal {ridging|ridges}"
    - trachyonychia
    - nail pterygium
    - onychorrhexis

nailfold-capillary-changes:
  name: Abnormal nailfold capillaries
  kind: sign
  background: {rate: 0.00031650901608831436, basis: derived}
  wordings:
    - periungual telangiectasias
    - ragged cuticles
    - "{dilated|dropout|tortuous} {nailfold|nail fold} capillaries"

necrolytic-migratory-erythema:
  name: Necrolytic migratory erythema
  hpo: HP:0031181
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "migratory {erosive|crusted} {plaques|erythema}"
    - necrolytic erythema

neurofibromas:
  name: Cutaneous neurofibromas
  hpo: HP:0001067
  kind: sign
  background: 0.0002
  wordings:
    - "{soft|fleshy} pedunculated nodules"
    - buttonhole sign
    - plexiform neurofibroma
    - neurofibromas

nikolsky-sign:
  name: Nikolsky sign
  kind: sign
  background: 0.0001
  wordings:
    - Nikolsky
    - "skin {slips|separates|sloughs} {lateral|gentle} pressure"
    - Asboe-Hansen

nocturnal-pruritus:
  name: Itching worse at night
  is_a: [pruritus, symptoms-worse-at-night]
  kind: symptom
  background: 0.002
  wordings:
    - nocturnal {pruritus|itch}
    - "{itch|pruritus} {night|nighttime}"
    - itching {keeps awake|disturbs sleep}
    - "{itch|itching} {worse|increases|intense} {night|bedtime|bed}"
    - scratches half night
    - "{itching|itch|scratching} warm in bed"
    - "{wakes|waking|awake} scratching"
    - "{itching|itch} under covers"
    - scratches during sleep

nodulocystic-acne:
  name: Nodulocystic acne
  hpo: HP:0033188
  is_a: [acne]
  kind: sign
  background: 0.001
  wordings:
    - "{cystic|nodular|severe} acne"
    - "acne {conglobata|scars|cysts}"
    - ice pick scars

nonitchy-rash:
  name: Nonpruritic rash
  is_a: [rash]
  kind: sign
  background: 0.003
  exclusive: [rash-itch]
  wordings:
    - non-itchy rash
    - "nonpruritic {eruption|lesions|papules|plaques}"
    - "asymptomatic {rash|eruption|plaques|papules}"

nummular-patches:
  name: Coin-shaped patches
  hpo: HP:0033120
  is_a: [rash]
  kind: sign
  background: 0.0004
  wordings:
    - nummular
    - "coin-shaped {plaques|lesions|rash}"
    - discoid eczema
    - "{itchy|red|scaly} round patch"

ochronosis:
  name: Ochronosis
  hpo: HP:0030764
  kind: sign
  background: 0.0001
  wordings:
    - "{blue-black|bluish|slate} {pigmentation|discoloration} {ear|cartilage|pinna}"
    - ochronotic
    - scleral pigmentation

oily-skin:
  name: Oily skin
  kind: sign
  background: 0.003
  wordings:
    - greasy skin

onycholysis:
  name: Onycholysis
  hpo: HP:0001806
  kind: sign
  background: 0.003
  wordings:
    - nail {separation|dystrophy}
    - nails lifting
    - "nails {detached|crumbly}"
    - separation nail {plate|bed}
    - subungual hyperkeratosis

osler-nodes:
  name: Osler nodes
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{painful|tender} {lesions|bumps|lumps|nodes} {finger pads|fingertips}"
    - "{painful|tender} {raised|violaceous|red|purple} {lesions|bumps|lumps|spots} {pads|pulp|tips} {fingers|toes}"
    - "{tender|painful} {nodules|papules} {finger pads|fingertips|toe pads|pulp|fingers}"

painful-rash:
  name: Painful rash
  is_a: [rash]
  kind: symptom
  background: 0.002
  wordings:
    - stinging rash
    - tender rash
    - sore rash
    - "painful {skin lesions|eruption|papules}"

painful-skin-lump:
  name: Painful red skin lump
  is_a: [painful-mass]
  kind: sign
  background: 0.003
  wordings:
    - inflamed cyst
    - carbuncle
    - "{painful|tender} {red|swollen} {bump|lump}"
    - "{tender|painful|inflamed} {red|erythematous} {lump|nodule|bump}"

painful-skin-ulcer:
  name: Painful skin ulcer
  is_a: [skin-ulcer]
  kind: sign
  background: 0.001
  wordings:
    - "painful {leg|cutaneous|necrotic} {ulcer|ulceration}"
    - "rapidly {enlarging|expanding} ulcer"

palm-sole-pruritus:
  name: Itching of the palms and soles
  is_a: [pruritus]
  kind: symptom
  background: 0.0004
  wordings:
    - "{itchy|pruritus|itching} {palms|soles}"
    - "palmoplantar {itch|pruritus}"
    - "itch worst on {palms|soles}"
    - "{scratches|rubs} soles itch"

palm-sole-rash:
  name: Rash on the palms and soles
  is_a: [acral-rash]
  kind: sign
  background: {rate: 0.00028368722973027736, basis: derived}
  wordings:
    - palmoplantar {rash|eruption|lesions}
    - palms and soles {involved|affected}
    - "{involving|including} palms and soles"
    - "{lesions|spots|petechiae} palms and soles"
    - "{rash|lesions|macules|papules} including palms"
    - "{rash|macules|papules|eruption|exanthem} {palms|soles}"
    - "{spread|extends} palms"

palmar-pits:
  name: Palmar or plantar pits
  kind: sign
  background: 0.0001
  wordings:
    - palmoplantar pits

palmoplantar-keratoderma:
  name: Palmoplantar keratoderma
  hpo: HP:0000982
  kind: sign
  background: 0.0004
  wordings:
    - "{thickened|hyperkeratotic|hyperkeratosis} {palms|soles}"
    - keratoderma
    - tripe palms

palmoplantar-pustules:
  name: Palmoplantar pustules
  hpo: HP:0100847
  is_a: [pustular-rash]
  kind: sign
  background: 0.0001
  wordings:
    - palmoplantar pustulosis
    - "pustules {palms|soles}"

palpable-purpura:
  name: Palpable purpura
  hpo: HP:0031363
  is_a: [purpura, rash]
  kind: sign
  background: {rate: 0.0004237579510570241, basis: derived}
  wordings:
    - elevated {hemorrhagic|ecchymotic} {lesions|papules}
    - palpable {rash|petechiae}
    - raised {red|purple|dark} {spots|bumps|lesions|papules} not {blanch|fade}
    - vasculitic rash
    - "{bumps|papules} not {blanch|fade}"
    - "{purpuric|nonblanching} papules"
    - "{raised|palpable} {purple|purplish|red-purple|reddish-purple} {spots|lesions|rash|papules|bumps}"
    - "{raised|palpable} {purpuric|nonblanching|violaceous|petechial} {lesions|rash|papules}"

papules:
  name: Skin papules
  hpo: HP:0200034
  is_a: [rash]
  kind: sign
  background: 0.006
  wordings:
    - papules
    - small raised bumps
    - skin bumps arms
    - skin bumps legs
    - skin bumps face
    - skin bumps body
    - tiny bumps arms
    - tiny bumps legs
    - tiny bumps face
    - tiny bumps body
    - tiny bumps skin
    - small bumps arms
    - small bumps legs
    - small bumps face
    - small bumps body
    - small bumps skin
    - pimple-like {bumps|rash|lesions}

patchy-hair-loss:
  name: Round patches of hair loss
  is_a: [hair-loss]
  kind: sign
  background: 0.001
  wordings:
    - bald spot
    - "{circular|round|oval|coin-sized} {alopecia|hair loss|bald}"
    - "patch {alopecia|hair loss}"
    - "alopecic {patch|plaque}"
    - areas of hair loss
    - areas of baldness
    - spots of hair loss

pathergy:
  name: Pathergy
  kind: sign
  background: 0.0001
  wordings:
    - pathergy test
    - "{ulcer|wound} {worsened|enlarged} after debridement"
    - "pustule {needle|venipuncture} site"

patterned-hair-loss:
  name: Patterned hair loss
  is_a: [hair-loss]
  kind: sign
  background: 0.005
  wordings:
    - receding hairline
    - "{vertex|crown} {thinning|balding}"
    - "{bitemporal|frontotemporal} recession"
    - widening part
    - "{frontal|male pattern} {balding|baldness}"
    - miniaturized hairs

pearly-papule:
  name: Pearly papule
  is_a: [skin-growth]
  kind: sign
  background: 0.0004
  wordings:
    - "{pearly|translucent|shiny pink} {nodule|bump|papule}"
    - "{rolled|pearly} {border|edges}"
    - rodent ulcer
    - "arborizing {vessels|telangiectasia}"
    - "{shiny|translucent|waxy} bump {nose|face|cheek|forehead|ear}"

periorbital-edema:
  name: Periorbital edema
  hpo: HP:0100539
  is_a: [facial-swelling]
  kind: sign
  background: 0.002
  wordings:
    - eyelid edema
    - eyes {swollen|puffy} {shut|mornings|waking}
    - puffy {eyes|eyelids}
    - "{bags|swelling|puffiness} under eyes"
    - "{periorbital|eyelid} {swelling|puffiness}"
    - "{swelling|puffiness|edema} around eyes"
    - swollen eyes
    - peri orbital edema

periorificial-rash:
  name: Periorificial rash
  is_a: [rash]
  kind: sign
  background: 0.0004
  wordings:
    - "perioral {rash|dermatitis|papules|eruption}"
    - "{rash|bumps|sores} around mouth"
    - "periorificial {dermatitis|plaques}"
    - acrodermatitis

photosensitivity:
  name: Photosensitivity
  hpo: HP:0000992
  kind: symptom
  background: 0.003
  wordings:
    - burns easily sun
    - photodistributed
    - photosensitive rash
    - rash sun-exposed
    - sensitive to sun
    - skin sensitive {sun|sunlight}
    - sun-exposed {areas|skin}
    - sunburns easily
    - "{breaks out|rash|blisters|redness} after {beach|sunbathing|being outdoors|day outside|tanning}"
    - "{rash|eruption|redness} {sun|sunlight}"
    - "{severe|exaggerated|unusual} sunburn"
    - "{skin|rash} {reacts|worsens} {sunlight|ultraviolet}"
    - "{worse|flares|appears} {sun exposure|in sun|sunlight}"

pigmented-lesion:
  name: Pigmented skin lesion
  is_a: [skin-growth]
  kind: sign
  background: 0.007
  wordings:
    - mole
    - nevus
    - "{pigmented|brown|black} {papule|macule|nodule}"
    - pigmented lesion
    - "{blackish|blue-black|dark brown|melanotic} {lesion|mass|nodule}"
    - "{black|brown|dark} {spot|lesion|mark} {back|leg|arm|face|skin|shoulder}"
    - "{new|changing|growing|itchy|bleeding} dark spot"
    - "dark spot {cheek|nose|scalp|chest|foot|heel|sole|calf|neck|forearm|thigh}"

pinch-purpura:
  name: Periorbital purpura
  hpo: HP:0025552
  is_a: [purpura]
  kind: sign
  background: 0.0001
  wordings:
    - pinch purpura
    - waxy periorbital papules

poikiloderma:
  name: Poikiloderma
  hpo: HP:0001029
  kind: sign
  background: 0.0002
  wordings:
    - poikilodermatous
    - mottled pigmentation atrophy

poliosis:
  name: Poliosis
  hpo: HP:0002290
  kind: sign
  background: 0.0002
  wordings:
    - "white {forelock|eyelashes|eyebrows}"
    - leukotrichia
    - patch white hair

poor-wound-healing:
  name: Poor wound healing
  hpo: HP:0001058
  kind: symptom
  background: 0.004
  wordings:
    - "sore {toe|foot} not heal"
    - "{cuts|sores|wounds} take long heal"
    - nonhealing {wound|ulcer|sore}
    - "{cuts|wounds} heal slowly"
    - "{slow|delayed|impaired} healing"
    - "{sores|wounds|cuts|ulcers} {long time|longer|forever} to heal"
    - "{sores|wounds|ulcer} {not|never} {heal|healing}"
    - "{sores|wounds} slow to heal"
    - "{sore|scab|spot} never heals"
    - "{scrape|cut|graze|blister} took {months|weeks|all summer} to heal"
    - "{heal|heals|scabs} then {opens|reopens|breaks down}"
    - "scab keeps {coming back|returning|reforming}"

port-wine-stain:
  name: Port wine stain
  hpo: HP:0001052
  kind: sign
  background: 0.0003
  wordings:
    - nevus flammeus
    - capillary malformation
    - "{purple|flat red} birthmark"
    - facial angioma
    - "wine-colored {birthmark|patch}"

positive-patch-test:
  name: Positive patch test
  kind: costly-test
  background: 0.0005
  wordings:
    - "patch testing {positive|reaction}"
    - "contact {allergy|sensitization} nickel"

pressure-site-ulcer:
  name: Ulcer over a bony prominence
  hpo: HP:0012399
  is_a: [skin-ulcer]
  kind: sign
  background: 0.002
  wordings:
    - "{ulcer|wound|breakdown} {sacrum|coccyx|ischial|trochanter|buttock}"
    - pressure sore
    - nonblanchable erythema
    - skin breakdown
    - "{sacral|coccygeal|ischial|heel} {decubitus|breakdown}"

prurigo-nodules:
  name: Itchy excoriated nodules
  kind: sign
  background: 0.0002
  wordings:
    - pruritic hyperkeratotic nodules
    - picker's nodules

pruritus:
  name: Pruritus
  hpo: HP:0000989
  kind: symptom
  background: 0.015
  wordings:
    - itch
    - itchiness
    - itching
    - itchy
    - pruritic
    - scratches {constantly|all night|incessantly|all over|frequently}
    - "{unable stop|keeps} scratching"

psoriatic-plaques:
  name: Scaly silvery plaques
  is_a: [scaly-rash, skin-plaques]
  kind: sign
  background: 0.005
  wordings:
    - Auspitz sign
    - erythematous {scaly|scaling} plaques
    - psoriasiform
    - psoriatic {plaques|lesions|rash}
    - silvery {scale|plaques}
    - "{salmon-colored|salmon-pink|well-demarcated erythematous|sharply demarcated red} plaques"
    - "{scaly|scaling|flaky} plaques"
    - "{scaly|scaling} {plaques|patches|rash} {elbows|knees|extensor|scalp}"
    - "{white|silvery-white|micaceous|thick} scale"
    - "{silver|silvery white} {scales|patches|flakes}"
    - thick red patches {elbows|knees}
    - "{red|pink} patches covered scales"
    - "{patches|plaques} {covered|topped} {thick white|silver} {flakes|scales}"
    - "plaques {elbows|knees|extensor surfaces|gluteal cleft}"

puffy-fingers:
  name: Puffy fingers
  hpo: HP:0025131
  kind: sign
  background: 0.002
  wordings:
    - puffy hands
    - "{swollen|edematous} fingers"
    - "{diffusely|both} swollen hands"

punched-out-skin-erosions:
  name: Monomorphic punched-out erosions
  is_a: [skin-erosions]
  kind: sign
  background: 0.0001
  wordings:
    - "punched-out {crusted|skin|hemorrhagic} erosions"
    - "monomorphic {vesicles|erosions|vesiculopustules}"

purple-striae:
  name: Purple striae
  is_a: [stretch-marks]
  kind: sign
  background: 0.0005
  wordings:
    - "{purple|violaceous|purplish|reddish-purple} {marks|stripes|linear lesions|linear scars} {abdomen|flanks|axillae}"
    - "{purple|violaceous|purplish|red|wide} stretch marks"
    - "{purple|violaceous|purplish} {streaks|bands|lines|linear marks} {abdomen|flanks|thighs}"
    - "{red|pink|wide|dark|skin|thigh|flank} striae"
    - "{violaceous|abdominal} striae"
    - "{violet|reddish-purple|pink|dark|broad} stretch marks"
    - "{purple|red|pink|violet} {stretch marks|lines abdomen}"

pustular-rash:
  name: Pustular rash
  hpo: HP:0033605
  is_a: [rash]
  kind: sign
  background: 0.002
  wordings:
    - pus-filled {bumps|lesions|blisters}
    - pustules
    - vesicopustules
    - "{hemorrhagic|necrotic} {papules|pustules}"
    - "{pustular|papulopustular} {lesions|eruption}"
    - "{vesicopustular|vesiculopustular|pustulovesicular} {lesions|rash|eruption}"
    - "{pus|white} {pimples|heads}"
    - "{bumps|spots} filled with pus"

pyoderma-gangrenosum:
  name: Pyoderma gangrenosum
  hpo: HP:0025452
  is_a: [skin-ulcer]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - ulcer {violaceous|undermined|purple} {border|edges|margins}

raindrop-pigmentation:
  name: Raindrop pigmentation
  kind: sign
  background: 0.0001
  wordings:
    - "raindrop {hyperpigmentation|hypopigmentation}"
    - arsenical keratoses

raised-demarcated-erythema:
  name: "Raised, sharply bordered erythema"
  is_a: [skin-erythema]
  kind: sign
  background: 0.0003
  wordings:
    - "{sharply|well} demarcated {erythema|redness}"
    - "raised {sharp|distinct} border erythema"
    - "{fiery|bright} red {shiny|raised} plaque"
    - Milian ear sign

raised-scar:
  name: Raised overgrown scar
  hpo: HP:0010562
  kind: sign
  background: 0.002
  wordings:
    - "{hypertrophic|thick|keloidal} scar"
    - "scar {beyond|outside} {wound|original} {margins|borders}"
    - keloids
    - firm nodule earlobe

rapidly-growing-skin-nodule:
  name: Rapidly growing skin nodule
  is_a: [skin-nodule, rapidly-growing-mass]
  kind: sign
  background: 0.0003
  wordings:
    - "{rapidly|fast|quickly} {growing|enlarging} {papule|bump|skin lesion|red nodule|violaceous nodule}"

rash:
  name: Rash
  hpo: HP:0000988
  kind: sign
  background: 0.025
  wordings:
    - broke out {spots|bumps}
    - exanthem
    - skin rash
    - skin {eruption|lesions}
    - spots on {skin|trunk|legs|arms}
    - "{blotches|splotches} skin"
    - "{red|erythematous|pink} {papules|plaques}"
    - "{red|pink} {spots|bumps} skin"
    - "{red spots|red bumps}"
    - "{broken|breaking} out in spots"

rash-after-aminopenicillin:
  name: Rash after amoxicillin or ampicillin
  is_a: [beta-lactam-use, rash]
  kind: history
  background: 0.001
  wordings:
    - rash {after|following} {amoxicillin|ampicillin}
    - "{amoxicillin|ampicillin} {developed|broke out} rash"

rash-after-defervescence:
  name: Rash as the fever breaks
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "rash after fever {resolved|subsided|broke}"
    - "rash {after|following} defervescence"
    - "fever {resolved|subsided} then rash"
    - fever {vanished|broke|disappeared|stopped} {rash|spots} {appeared|came}
    - "{rash|spots} once fever {gone|ended|settled}"
    - temperature {settled|dropped} {rash|spots} {appeared|came}

rash-at-contact-site:
  name: Rash at the site of contact
  is_a: [rash]
  kind: sign
  background: 0.0006
  wordings:
    - "rash {under|beneath} {watch|necklace|belt buckle|bandage|tape|ring}"
    - "geometric {rash|erythema|plaque}"
    - "rash where {touched|applied}"
    - "rash {area|site} of contact"
    - "{rash|itching|redness|blisters} {under|where wears} {bracelet|watch|necklace|belt buckle|gloves|bandage}"
    - "exactly where {wears|touched|applied}"

rash-spreading-from-face:
  name: Rash spreading down from the face
  is_a: [rash]
  kind: sign
  background: 0.0003
  wordings:
    - "rash {began|started} {face|hairline|behind ears} spread"
    - "cephalocaudal {spread|rash}"
    - rash spread downward
    - rash {appeared|started|began} {forehead|behind ears|hairline}

rash-spreading-from-trunk:
  name: Rash spreading out from the trunk
  is_a: [rash]
  kind: sign
  background: 0.0006
  wordings:
    - "rash {began|started} {trunk|chest|torso} spread"
    - "centrifugal {rash|spread}"

raynaud-phenomenon:
  name: Raynaud phenomenon
  hpo: HP:0030880
  kind: symptom
  background: 0.01
  wordings:
    - fingers {pain|numb} cold {weather|exposure}
    - fingers {white|pale} blue
    - Raynaud
    - Raynauds
    - white then blue
    - "{fingers|fingertips|digits} {blanch|discoloration|color change} cold"
    - "{fingers|fingertips|hands|digits} {turn|become} {white|blue|pale}"
    - "{fingers|fingertips|hands|toes} change color"
    - "{fingers|fingertips} {go|went|goes} {white|blue|numb and white|dead}"
    - "{fingers|hands} {white|blue|pale|painful} {freezer|refrigerator|cold water|winter|cold drink}"
    - "{fingertips|fingers} turn {dusky|purple}"
    - "{pallor|cyanosis} {fingers|fingertips|digits} cold"
    - "{triphasic|tricolor} color change"
    - "{white|blue|pale|purple} {fingers|fingertips} cold"

receding-hair-margin:
  name: Hair loss along the hairline margin
  is_a: [hair-loss]
  kind: sign
  background: 0.0005
  wordings:
    - fringe sign
    - thinning hair edges
    - marginal alopecia

recurrent-angioedema:
  name: Recurrent attacks of skin swelling
  is_a: [angioedema]
  kind: symptom
  background: {rate: 0.00011711441149101064, basis: derived}
  wordings:
    - nonpruritic {swelling|edema}
    - "{episodes|attacks|bouts} {genital|limb} swelling"
    - "{recurrent|episodes|attacks} swelling {face|hands|lips|extremities}"
    - "{recurrent|episodic|episodes} {angioedema|facial swelling|lip swelling}"
    - "{swelling|edema} without {hives|urticaria|wheals}"

recurrent-rash:
  name: Recurrent rash
  is_a: [rash]
  kind: symptom
  background: 0.003
  wordings:
    - "{relapsing|recurring|intermittent} {rash|eruption|skin lesions}"
    - "rash {flares|comes and goes|keeps coming back}"

recurrent-skin-infections:
  name: Boils or recurrent abscesses
  kind: history
  background: 0.004
  wordings:
    - furuncles
    - furunculosis
    - intertrigo
    - recurrent {abscesses|cellulitis}
    - recurrent boils
    - skin boils

red-vascular-nodule:
  name: Bright red vascular growth
  is_a: [skin-growth]
  kind: sign
  background: 0.0005
  wordings:
    - "{bright red|beefy red|cherry red} {papule|nodule|bump|growth}"
    - "vascular {papule|nodule}"
    - "pedunculated red {papule|nodule}"
    - raspberry-like
    - "{reddish|purplish} {lobulated|pedunculated|sessile} {mass|growth|nodule}"
    - red lobulated mass
    - red lobulated growth
    - red lobulated nodule
    - red pedunculated mass
    - red pedunculated growth
    - red sessile mass
    - red sessile growth
    - red sessile nodule

reduced-sweating:
  name: Reduced sweating
  hpo: HP:0000966
  kind: symptom
  background: 0.0005
  wordings:
    - anhidrosis
    - hypohidrosis
    - "{unable|inability} sweat"

rhinophyma:
  name: Rhinophyma
  kind: sign
  background: 0.0002
  wordings:
    - phymatous
    - "thickened {nose|nasal skin}"

rock-hard-skin-nodule:
  name: Stony nodule under the skin
  is_a: [subcutaneous-nodules]
  kind: sign
  background: 0.0001
  wordings:
    - "{calcified|rock-hard|stony hard} subcutaneous {nodule|mass}"
    - "{tent|teeter-totter} sign"
    - bluish hard nodule

rose-spots:
  name: Rose spots
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "rose-colored {macules|spots}"
    - faint pink macules abdomen
    - "{faint|pale} {pink|rose|salmon} spots {trunk|abdomen|chest}"

rough-scaly-spots:
  name: Rough scaly spots on sun-damaged skin
  kind: sign
  background: 0.002
  wordings:
    - "{rough|gritty} {scaly|erythematous} {papules|macules|spots|patch}"
    - "keratotic {papules|macules}"
    - "rough {spot|patch} {scalp|face|forehead|ear}"

salmon-rash:
  name: Salmon-colored rash with fever
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "{salmon|salmon-pink|salmon-colored} {rash|macules|eruption}"
    - rash with fever spikes

satellite-lesions:
  name: Satellite pustules
  kind: sign
  background: 0.0005
  wordings:
    - "satellite {papules|macules}"
    - "beefy red {rash|plaques|patches}"

scalp-nodule:
  name: Lump on the scalp
  is_a: [skin-nodule]
  kind: sign
  background: 0.001
  wordings:
    - "scalp {mass|swelling|nodule}"

scalp-pruritus:
  name: Itchy scalp
  is_a: [pruritus]
  kind: symptom
  background: 0.002
  wordings:
    - scalp {itching|pruritus}
    - "{keeps|constantly} scratching {head|scalp}"
    - itchy head

scalp-rash:
  name: Rash on the scalp
  is_a: [rash]
  kind: sign
  background: 0.002
  wordings:
    - "{scaly|flaky|crusted|scaling} scalp"
    - scalp lesions
    - scalp pustules
    - scalp erythema
    - "{flakes|flaking|scales} {scalp|hair|shoulders}"

scaly-advancing-border:
  name: Ring with a raised scaly border
  is_a: [annular-lesions, scaly-rash]
  kind: sign
  background: 0.0004
  wordings:
    - "{scaly|scaling} {border|edge|margin}"
    - annular scaly
    - peripheral scale
    - "raised {flaky|scaly} {edge|rim}"

scaly-rash:
  name: Scaly rash
  is_a: [rash]
  kind: sign
  background: 0.005
  wordings:
    - "{scaly|scaling|flaky} {lesions|patches|eruption}"
    - adherent scale
    - "{scaly|scaling} skin"
    - fine scaly
    - flaky areas
    - flaking skin
    - flaking patches
    - flaking areas
    - scaly areas
    - fine scales
    - dry scales
    - scales on {skin|elbows|knees}

scarlatiniform-rash:
  name: Scarlatiniform rash or strawberry tongue
  kind: sign
  background: 0.0002
  wordings:
    - circumoral pallor
    - Pastia lines
    - scarlatiniform
    - strawberry tongue
    - "{sandpaper|sandpaper-like} {rash|texture|skin}"

scarring-alopecia:
  name: Scarring alopecia
  hpo: HP:0004552
  is_a: [hair-loss]
  kind: sign
  background: 0.0002
  wordings:
    - cicatricial alopecia
    - "loss follicular {ostia|openings}"

sclerodactyly:
  name: Sclerodactyly
  hpo: HP:0011838
  is_a: [skin-thickening]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - claw-like fingers
    - "{shiny|tight|taut|waxy|tapering} {fingers|digits}"
    - "{tight|thickened|taut|shiny|tightening} skin {fingers|hands|digits}"

sclerotic-plaque:
  name: Hard shiny skin plaque
  is_a: [skin-thickening]
  kind: sign
  background: 0.0001
  wordings:
    - "{sclerotic|ivory|bound-down|morpheaform} {plaque|patch}"
    - "lilac {ring|border}"
    - coup de sabre
    - indurated hyperpigmented plaque

seborrheic-dermatitis:
  name: Seborrheic dermatitis
  hpo: HP:0001051
  is_a: [scaly-rash]
  kind: sign
  background: 0.005
  wordings:
    - dandruff
    - greasy scales
    - seborrhea
    - Scaling of the eyebrows and nasolabial folds
    - "{scaling|scale|flaking} {eyebrows|nasolabial folds|glabella|sides of nose|behind ears}"
    - "redness {eyebrows|nasolabial folds|glabella|sides of nose}"
    - cradle cap

serpiginous-track:
  name: Creeping skin track
  kind: sign
  background: 0.0001
  wordings:
    - "serpiginous {track|tract|tunnel|line|trail}"
    - creeping eruption
    - larva currens
    - "{snake-like|winding} {track|rash|line}"

shawl-sign:
  name: Shawl sign
  hpo: HP:0025535
  is_a: [rash]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - holster sign
    - shawl distribution
    - V-neck {rash|erythema}
    - "{rash|erythema} {shoulders upper back|upper chest neck}"
    - "{rash|erythema} {upper back and shoulders|upper chest|neckline}"

sheets-of-pustules:
  name: Sheets of nonfollicular pustules
  is_a: [pustular-rash]
  kind: sign
  background: 0.0001
  wordings:
    - "{nonfollicular|pinpoint|sterile|pinhead} pustules"
    - lakes of pus
    - "{hundreds|numerous} {small|tiny} pustules"

skin-burning:
  name: Burning or stinging skin
  kind: symptom
  background: 0.003
  wordings:
    - skin stings
    - "{burning|stinging} sensation {skin|face}"
    - skin pain

skin-crusting:
  name: Crusted skin lesions
  kind: sign
  background: 0.003
  wordings:
    - "{crusted|scabbed} {lesion|papules|plaque|erosions|sores}"
    - scabs
    - hemorrhagic crusts
    - overlying crust
    - skin crusts
    - crusted over
    - covered crusts

skin-cyst:
  name: Mobile cyst under the skin
  hpo: HP:0025245
  is_a: [skin-growth]
  kind: sign
  background: 0.003
  wordings:
    - "{sebaceous|subcutaneous|skin|scalp} cyst"
    - "{mobile|movable} subcutaneous nodule"

skin-erosions:
  name: Skin erosions
  hpo: HP:0200041
  kind: sign
  background: 0.001
  wordings:
    - "{cutaneous|superficial painful|weeping} erosions"
    - "{denuded|eroded} {skin|areas}"
    - "ruptured {blisters|bullae}"

skin-erythema:
  name: Localized skin redness
  kind: sign
  background: 0.008
  wordings:
    - area redness
    - "{erythema|redness} {leg|shin|arm|forearm|thigh|foot|lower extremity}"
    - "{overlying|surrounding} {erythema|redness}"
    - red area
    - "{red|erythematous} skin"
    - area erythema
    - reddish {skin|discoloration of skin}
    - "{leg|arm|skin} {became|turned} red"
    - "{erythema|redness} {dorsum|forearm|shin|calf|thigh}"
    - "{surrounding|overlying} {erythema|redness}"

skin-fissures:
  name: Skin fissures
  hpo: HP:0031057
  kind: sign
  background: 0.003
  wordings:
    - "{cracked|fissured|cracking} {skin|heels|hands|palms}"
    - painful cracks

skin-fluid-collection:
  name: Subcutaneous fluid collection on ultrasound
  is_a: [abscess-on-imaging]
  kind: costly-test
  background: 0.0005
  wordings:
    - "subcutaneous {abscess|collection}"
    - "hypoechoic collection {subcutaneous|debris}"

skin-growth:
  name: Localized skin growth
  kind: sign
  background: 0.012
  wordings:
    - skin tumor
    - skin bump
    - "cutaneous {growth|tumor|neoplasm}"
    - "{solitary|single} {papule|skin lesion}"
    - "{growth|papule} {cheek|nose|forehead|scalp}"
    - "{exophytic|ulceroproliferative|cauliflower-like} {skin lesion|growth skin}"

skin-induration:
  name: Skin induration
  kind: sign
  background: 0.002
  wordings:
    - indurated {skin|area|plaque|erythema}
    - peau d'orange
    - "{surrounding|underlying} induration"
    - indurated area

skin-maceration:
  name: Skin maceration
  hpo: HP:0032007
  kind: sign
  background: 0.002
  wordings:
    - macerated skin
    - "{moist|soggy} {red|white} skin"
    - macerated plaques
    - "{white|skin} soggy"
    - "{soggy|waterlogged|mushy} {toes|folds}"

skin-nodule:
  name: Cutaneous nodule
  is_a: [skin-growth]
  kind: sign
  background: 0.003
  wordings:
    - "{dermal|dome-shaped} nodule"
    - nodule face
    - nodule cheek
    - nodule nose
    - nodular skin lesion
    - nodule forearm

skin-plaques:
  name: Skin plaques
  hpo: HP:0200035
  is_a: [rash]
  kind: sign
  background: 0.005
  wordings:
    - cutaneous plaques
    - infiltrated plaques
    - raised plaques
    - raised patches
    - "{skin|thick|red raised} plaques"

skin-sloughing:
  name: Skin sloughing in sheets
  is_a: [desquamation]
  kind: sign
  background: 0.0001
  wordings:
    - "epidermal {detachment|sloughing|necrolysis}"
    - "skin {sloughing|detachment}"
    - "sheet-like {peeling|desquamation}"
    - scalded appearance

skin-tags:
  name: Skin tags
  hpo: HP:0010609
  kind: sign
  background: 0.01
  wordings:
    - acrochordons
    - pedunculated {skin growths|papules|lesions}

skin-thickening:
  name: Thickened tight skin
  kind: sign
  background: 0.0007
  wordings:
    - skin thicker
    - skin unable be pinched
    - skin {thickening|tightening|hardening}
    - unable pinch skin
    - "{leathery|bound-down} skin"
    - "{loss|absence} skin {folds|creases}"
    - "{loss|absence} wrinkles"
    - "{shiny|smooth} and {taut|tight}"
    - "{shiny|waxy} thickened skin"
    - "{tight|taut|hardened|sclerotic|hidebound} skin"

skin-ulcer:
  name: Skin ulcer
  hpo: HP:0200042
  kind: sign
  background: 0.006
  wordings:
    - bedsore
    - open sore
    - ulcer {lower leg|lower extremity|malleolus}
    - "{leg|ankle|shin|malleolar|pressure|decubitus} ulcer"

skin-warmth:
  name: Localized skin warmth
  kind: sign
  background: 0.005
  wordings:
    - overlying skin warm
    - overlying warmth
    - warmth {palpation|thigh}
    - "{increased|localized} {warmth|skin temperature}"
    - "{warm|hot} to touch"
    - "{warm|hot} {area|lesion|plaque|shin}"
    - "{warm|warmth|hot} {erythema|red}"
    - "{warm|warmth} {tender|swollen} {leg|calf|area}"
    - "{skin|area|leg} {hot|warm} to touch"
    - "{area|skin} {warm|hot} to touch erythema"
    - "{increased|localized|overlying} warmth"

skinfold-freckling:
  name: Skinfold freckling
  kind: sign
  background: 0.0001
  wordings:
    - "{inguinal|intertriginous|armpit|groin} {freckling|freckles}"
    - Crowe sign

slapped-cheek-rash:
  name: Slapped cheek rash
  is_a: [facial-rash]
  kind: sign
  background: 0.0001
  wordings:
    - "slapped {cheek|face}"
    - bright red cheeks
    - fiery red cheeks

smooth-annular-plaques:
  name: Smooth ring of papules
  is_a: [annular-lesions]
  kind: sign
  background: 0.0001
  wordings:
    - "{nonscaly|non-scaling|smooth|skin-colored} annular"
    - "ring {firm|small} {papules|bumps}"
    - "papules annular {arrangement|configuration}"

smooth-bald-patch:
  name: Smooth nonscarring bald patch
  is_a: [patchy-hair-loss]
  kind: sign
  background: 0.0003
  wordings:
    - nonscarring alopecia
    - "smooth {bald|hairless} {patch|area}"
    - ophiasis
    - "alopecia {totalis|universalis}"
    - "{bald spot|bald patch} smooth"
    - coin-sized bald {spot|patch}

soft-subcutaneous-lump:
  name: Soft subcutaneous lump
  is_a: [subcutaneous-nodules]
  kind: sign
  background: 0.002
  wordings:
    - "{soft|doughy|rubbery} {subcutaneous|mobile} {mass|lump}"
    - slip sign
    - fatty lump
    - "{soft|doughy|squishy} lump under skin"
    - "doughy {lump|mass}"
    - soft doughy

sparse-scalp-hair:
  name: Sparse fine hair
  is_a: [hair-loss]
  kind: sign
  background: 0.0005
  wordings:
    - hypotrichosis
    - sparse scalp hair

splinter-hemorrhages:
  name: Splinter hemorrhages
  hpo: HP:6000139
  kind: sign
  background: 0.0007
  wordings:
    - hemorrhages {under|beneath} {nails|fingernails}
    - subungual hemorrhages
    - "{linear|lines} {hemorrhages|red|reddish-brown|dark} {nails|fingernails|nail beds}"
    - "streaks {hemorrhages|red|reddish-brown} {nails|fingernails|nail beds}"
    - "streaks dark {fingernails|nail beds}"
    - "{nail bed|nailbed} hemorrhages"

sporotrichoid-nodules:
  name: Nodules along lymphatics
  is_a: [subcutaneous-nodules]
  kind: sign
  background: 0.0001
  wordings:
    - sporotrichoid
    - nodular lymphangitis
    - "{ascending|linear|chain} nodules {arm|forearm}"
    - lymphocutaneous

spreading-erythema:
  name: Spreading, poorly demarcated erythema
  is_a: [skin-erythema]
  kind: sign
  background: {rate: 0.0007159792775671188, basis: derived}
  wordings:
    - beyond {marked|outlined|pen} {line|border|margin}
    - erythema indistinct {margins|borders}
    - redness {expanded|extends|enlarging}
    - "{area of erythema|skin erythema} {expanded|enlarging}"
    - "{area|rash|border|region} poorly demarcated"
    - "{indistinct|ill-defined|poorly defined|poorly demarcated} {margins|borders|edges} {skin|area|plaque|leg}"
    - "{poorly demarcated|ill-defined|poorly defined|indistinct} {erythema|redness}"
    - "{spreading|advancing} {erythema|redness}"
    - rash getting bigger
    - redness getting bigger
    - red area expanded
    - red area expanding
    - red area spreading
    - red area enlarging
    - red area getting bigger
    - red patch spreading
    - red patch enlarging
    - red patch getting bigger
    - "{red|redness} {blurry|fuzzy} edges"
    - redness creeping {up|leg|arm}
    - redness past pen mark

stasis-pigmentation:
  name: Brown discoloration of the lower legs
  kind: sign
  background: 0.005
  wordings:
    - "{ankles|shins} turned brown"
    - "{brown|brownish|darkened} skin {ankles|lower legs}"
    - "hemosiderin {staining|deposition skin}"
    - "{stasis|brawny} {changes|pigmentation|discoloration}"
    - "{hyperpigmentation|brown discoloration} {ankles|shins}"
    - lipodermatosclerosis
    - atrophie blanche
    - "{venous|chronic} stasis {changes|dermatitis}"
    - hemosiderin staining

strawberry-birthmark:
  name: Red raised birthmark of infancy
  kind: sign
  background: 0.0004
  wordings:
    - "strawberry {mark|nevus|hemangioma|birthmark}"
    - bright red lobulated plaque
    - red birthmark growing

stretch-marks:
  name: Stretch marks
  hpo: HP:0001065
  kind: sign
  background: 0.01
  wordings:
    - "striae {distensae|atrophicae|gravidarum}"
    - striae

stuck-on-lesion:
  name: Waxy stuck-on growth
  is_a: [skin-growth]
  kind: sign
  background: 0.003
  wordings:
    - "{waxy|greasy} {brown|tan} {papule|plaque}"
    - milia-like cysts
    - comedo-like openings
    - "{stuck-on|pasted-on} {appearance|lesion|plaque|papule}"

subcutaneous-nodules:
  name: Subcutaneous nodules
  hpo: HP:0001482
  is_a: [skin-nodule]
  kind: sign
  background: 0.002
  wordings:
    - "{nodules|lumps} under skin"
    - "{tender|erythematous} nodules {legs|lower extremities}"
    - "subcutaneous {mass|lump|tumor|lesion}"
    - "{mass|lesion|nodule} subcutaneous {plane|fat|tissue}"

sun-damaged-skin:
  name: Sun damaged skin
  kind: sign
  background: 0.01
  wordings:
    - "{actinic|solar} {damage|elastosis|lentigines}"
    - photodamage
    - photoaging
    - dermatoheliosis
    - age spots

sun-exposed-site-lesion:
  name: Lesion on the head or neck skin
  kind: sign
  background: 0.004
  wordings:
    - "{lesion|spot|plaque} {nose|forehead|cheek|helix|bald scalp|nasal ala}"
    - "sore {helix|bald scalp|nasal ala}"

target-lesions:
  name: Targetoid skin lesions
  is_a: [rash]
  kind: sign
  background: 0.0004
  wordings:
    - targetoid
    - iris lesions
    - concentric rings skin
    - dusky center

telangiectasias:
  name: Telangiectasias
  hpo: HP:0001009
  kind: sign
  background: 0.004
  wordings:
    - dilated superficial {vessels|capillaries}
    - dilated {blood vessels|capillaries} {face|lips|cheeks}
    - telangiectases
    - telangiectatic {lesions|macules|mats}
    - tiny blood vessels
    - "{blanching|blanchable} red {spots|macules} {face|lips}"
    - "{dilated|tiny|small|visible|spidery} vessels {face|cheeks|lips|nose|hands}"
    - "{visible|broken|small} {blood vessels|veins} {face|cheeks|nose}"
    - "{small|tiny|fine|broken} visible {vessels|veins|capillaries}"
    - "broken {capillaries|blood vessels} {cheeks|nose|face}"

tender-edematous-plaques:
  name: Tender juicy red plaques
  is_a: [skin-plaques]
  kind: sign
  background: 0.0001
  wordings:
    - "{edematous|juicy|succulent} {plaques|papules}"
    - pseudovesicular
    - pseudovesiculation
    - painful erythematous plaques

tender-subungual-spot:
  name: Exquisitely tender spot under a nail
  kind: sign
  background: 0.0001
  wordings:
    - "subungual {bluish|tender|painful} {nodule|spot|discoloration}"
    - "{Love|Hildreth} {test|sign}"
    - fingertip pain cold sensitivity

tense-bullae:
  name: Tense blisters
  is_a: [bullae]
  kind: sign
  background: 0.0002
  wordings:
    - "tense {vesicles|fluid-filled}"
    - "firm {blisters|bullae}"
    - "{blisters|bullae} urticarial base"

thick-discolored-nails:
  name: Thick yellow nails
  is_a: [onycholysis]
  kind: sign
  background: 0.002
  wordings:
    - "{yellow|yellowish|thick|crumbling|dystrophic|thickened|discolored} toenails"
    - subungual debris
    - onychodystrophy
    - "nail {thickening|discoloration}"
    - thick nails
    - thick fingernails
    - thickened fingernails
    - yellow nails
    - yellow fingernails
    - discolored nails
    - discolored fingernails
    - crumbly fingernails

thin-skin:
  name: Thin fragile skin
  hpo: HP:0000963
  kind: sign
  background: 0.004
  wordings:
    - skin tears easily
    - skin {atrophy|thinning}
    - "{thin|fragile|paper-thin} skin"
    - "{translucent|papery|parchment-like|cigarette-paper} skin"

topical-steroid-failure:
  name: Rash unresponsive to topical steroids
  kind: history
  background: 0.0008
  wordings:
    - "{despite|refractory|unresponsive|worsened} topical {steroids|corticosteroids}"
    - "steroid cream {ineffective|worse}"

transverse-nail-lines:
  name: Transverse nail lines
  kind: sign
  background: 0.0004
  wordings:
    - "{Beau|Mees} lines"
    - "transverse {white bands|grooves} nails"
    - onychomadesis

truncal-rash:
  name: Rash on the trunk
  is_a: [rash]
  kind: sign
  background: 0.004
  wordings:
    - "{rash|eruption|macules|papules|plaques} {trunk|torso}"
    - patches torso
    - "rash {chest|back|abdomen|stomach}"
    - "truncal {rash|eruption}"

ulcerated-skin-lesion:
  name: Ulcerated skin growth
  is_a: [skin-growth]
  kind: sign
  background: 0.0005
  wordings:
    - "ulcerated {nodule|papule}"
    - ulceroproliferative
    - "fungating {lesion|growth}"
    - everted edges

umbilicated-lesions:
  name: Papules with a central dell
  is_a: [rash]
  kind: sign
  background: 0.0002
  wordings:
    - "central {umbilication|dimple|dell}"
    - "dimpled {bumps|papules}"
    - "umbilicated {papules|vesicles|pustules}"
    - "{bumps|domes|spots|papules} {dimple|dent|pit} {middle|center}"
    - tiny dimple middle
    - "{bumps|papules} sunken center"
    - "{bumps|papules} like tiny belly buttons"

uniform-mole:
  name: "Symmetric, evenly colored mole"
  is_a: [pigmented-lesion]
  kind: sign
  background: 0.003
  wordings:
    - "{uniform|homogeneous} {pigmentation|brown color}"
    - "{mole|nevus|macule} {regular|smooth} borders"
    - "{stable|unchanged} mole"
    - regular pigment network

urticaria:
  name: Urticaria
  hpo: HP:0001025
  is_a: [rash]
  kind: sign
  background: 0.004
  wordings:
    - hives
    - urticarial {rash|lesions|plaques}
    - welts
    - wheals
    - "{weals|nettle rash}"
    - "{raised|red} itchy {welts|wheals}"
    - "raised itchy {swellings|blotches}"

venous-ulcer:
  name: Ulcer above the medial malleolus
  is_a: [skin-ulcer]
  kind: sign
  background: 0.001
  wordings:
    - "{venous|stasis|varicose} ulcer"
    - "ulcer {medial malleolus|gaiter|inner ankle}"

verrucous-lesion:
  name: Warty growth
  hpo: HP:0200043
  is_a: [skin-growth]
  kind: sign
  background: 0.003
  wordings:
    - wart
    - verruca
    - "{verrucous|warty|papillomatous|filiform} {papule|plaque|lesion|nodule}"
    - cauliflower-like

vesicular-rash:
  name: Vesicular rash
  hpo: HP:0033697
  is_a: [rash]
  kind: sign
  background: 0.002
  wordings:
    - blisters
    - fluid-filled {lesions|bumps}
    - vesicles {chest|trunk|back|face|forehead|abdomen|flank}
    - vesicular papules
    - vesicular {lesions|eruption}
    - "{blistering|papulovesicular} {rash|eruption}"
    - "{skin|painful|small|clear|multiple|erythematous} vesicles"
    - "{small|tiny|multiple|itchy|clear|red} vesicles"
    - vesicles {skin|body|trunk|face|back|chest|arms|legs}
    - fluid-filled {bumps|lesions|spots|sacs}
    - vesicles

violaceous-flat-papules:
  name: Flat-topped violaceous papules
  is_a: [papules]
  kind: sign
  background: 0.0002
  wordings:
    - "polygonal {papules|plaques}"
    - "{purple|violaceous|shiny} flat-topped"
    - "lichenoid {papules|eruption|plaques}"
    - itchy purple bumps

violaceous-lesions:
  name: Violaceous skin lesions
  kind: sign
  background: 0.001
  wordings:
    - "{violaceous|purplish|purple} {plaque|nodule|papule|patch}"
    - "bruise-like {patch|lesion|plaque}"

vitiligo:
  name: Vitiligo
  hpo: HP:0001045
  is_a: [hypopigmented-patches]
  kind: sign
  background: 0.004
  wordings:
    - depigmented {patches|macules|skin}
    - salt and pepper skin
    - Chalk-white patches
    - "{chalky|milky|milk} white {macules|patches}"
    - depigmentation
    - "loss of skin {color|pigment}"
    - leukoderma

warm-moist-skin:
  name: Warm moist skin
  kind: sign
  background: 0.003
  wordings:
    - skin is warm and {moist|sweaty|damp}
    - warm sweaty skin
    - warm {moist|sweaty} {hands|palms}
    - "{moist|sweaty|damp} palms"

weeping-rash:
  name: Weeping rash
  is_a: [rash]
  kind: sign
  background: 0.001
  wordings:
    - "{oozing|weeping|exudative} {lesions|rash|skin|plaques|patches}"
    - serous crust

white-atrophic-plaques:
  name: Porcelain-white atrophic plaques
  kind: sign
  background: 0.0002
  wordings:
    - "{porcelain|ivory} white {plaques|papules|patches}"
    - "white {atrophic|crinkled|wrinkled} {plaques|patches|skin}"

wickham-striae:
  name: Wickham striae
  kind: sign
  background: 0.0001
  wordings:
    - Wickham
    - "lacy white {lines|streaks|patches|network}"
    - "{reticular|reticulated} white {striae|lines|patches}"
    - fine white lines {bumps|papules|surface}
    - white lacy pattern {cheeks|mouth}
    - white {web|net} inside cheeks

wood-lamp-fluorescence:
  name: Fluorescence under a Wood lamp
  kind: sign
  background: 0.0002
  wordings:
    - "Wood {lamp|light} {fluorescence|accentuation|enhancement|positive}"
    - "{yellow-green|coral red|blue-white} fluorescence"

wound-slough:
  name: Slough in a wound bed
  kind: sign
  background: 0.001
  wordings:
    - "{yellow|fibrinous|necrotic} slough"
    - fibrinous base
    - "wound {undermining|tunneling}"

wrist-ankle-rash:
  name: Rash starting on the wrists and ankles
  is_a: [rash]
  kind: sign
  background: {rate: 0.00013163934787804448, basis: derived}
  wordings:
    - centripetal rash
    - centripetally
    - rash spread {centripetally|inward}
    - rash {began|started} {wrists|ankles}
    - "{began|started|appeared} {wrists and ankles|hands and feet} spread"
    - "{began|started} on extremities {spread|moved}"
    - "{moved|spread|progressed} {centrally|inward}"
    - "{rash|macules|petechiae} wrists ankles"
    - "{spots|lesions|eruption} wrists and ankles"

xanthomas:
  name: Xanthomas or xanthelasma
  hpo: HP:0000991
  kind: sign
  background: 0.003
  wordings:
    - xanthelasma
    - xanthoma
    - xanthomata
    - "{yellow|yellowish} {patches|bumps|nodules|lesions|growths} {eyelids|Achilles|elbows|inner canthi}"
    - "{yellow|yellowish} {plaques|papules|deposits} {eyelids|eyes|extensor|tendons}"

yellow-brown-shin-plaques:
  name: Yellow-brown atrophic plaques on the shins
  is_a: [skin-plaques]
  kind: sign
  background: 0.0001
  wordings:
    - "{waxy|shiny} yellow {patches|plaques} on shins"
    - atrophic pretibial plaques

yellow-eyelid-plaques:
  name: Yellow plaques on the eyelids
  is_a: [xanthomas]
  kind: sign
  background: 0.0003
  wordings:
    - yellow {patches|deposits} on eyelids
    - yellowish eyelid plaques
    - "{cholesterol|fatty} deposits {eyelids|eyes}"
    - yellow patches corners eyes

yellow-hairless-plaque:
  name: Yellow hairless plaque
  is_a: [skin-plaques]
  kind: sign
  background: 0.0001
  wordings:
    - "{yellowish|yellow orange} {verrucous|alopecic|waxy} plaque scalp"
    - hairless yellowish plaque

yellow-nails-slow:
  name: Slow-growing yellow nails
  kind: sign
  background: 0.0001
  wordings:
    - nails stopped growing
    - xanthonychia

yellow-neck-papules:
  name: Yellowish papules of the neck and flexures
  kind: sign
  background: 0.0001
  wordings:
    - plucked chicken skin
    - yellowish papules on the neck
