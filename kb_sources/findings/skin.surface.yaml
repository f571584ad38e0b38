# yaml-language-server: $schema=../schema/findings.json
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
generalized-rash:
  name: Generalized rash
  is_a: [rash]
  kind: sign
  background: 0.005
  wordings:
    - "{widespread|diffuse|disseminated} {rash|eruption|skin lesions}"
    - "rash {all over|whole body|entire body}"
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
leg-rash:
  name: Rash on the legs
  is_a: [rash]
  kind: sign
  background: 0.004
  wordings:
    - "{rash|eruption|papules} {lower extremities|lower limbs|shins|thighs|ankles}"
    - "plaques {shins|thighs|ankles}"
    - papules legs
arm-rash:
  name: Rash on the arms
  is_a: [rash]
  kind: sign
  background: 0.003
  wordings:
    - "{rash|eruption|papules|plaques} {forearms|upper extremities|upper limbs}"
    - "{papules|plaques} arms"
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
foot-rash:
  name: Rash on the feet
  is_a: [rash]
  kind: sign
  background: 0.002
  wordings:
    - "{rash|scaling|papules|vesicles} {feet|foot|toes}"
    - "peeling {feet|foot}"
    - moccasin distribution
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
flexural-rash:
  name: Flexural rash
  is_a: [rash]
  kind: sign
  background: 0.002
  wordings:
    - "flexural {eczema|dermatitis|distribution|surfaces}"
    - "{rash|eczema|plaques|patches|lichenification} {antecubital|popliteal}"
    - "rash {behind knees|elbow creases|inside elbows}"
extensor-rash:
  name: Rash on extensor surfaces
  is_a: [rash]
  kind: sign
  background: 0.002
  wordings:
    - "{rash|lesions|papules|patches} {elbows and knees|extensor}"
    - extensor distribution
intertriginous-rash:
  name: Rash in skin folds
  is_a: [rash]
  kind: sign
  background: 0.003
  wordings:
    - intertriginous
    - "{rash|erythema|plaques|maceration} {axillae|armpits|inframammary|under breasts|skin folds}"
groin-rash:
  name: Rash in the groin
  is_a: [rash]
  kind: sign
  background: 0.002
  wordings:
    - "{rash|plaques|erythema} {inguinal folds|inner thighs|genitals|perineum}"
    - jock itch
    - crural rash
diaper-rash:
  name: Diaper rash
  is_a: [rash]
  kind: sign
  background: 0.002
  wordings:
    - "{nappy|napkin} rash"
    - "diaper {dermatitis|area erythema}"
    - "perianal {rash|dermatitis}"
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
acral-rash:
  name: Acral rash
  is_a: [rash]
  kind: sign
  background: 0.0008
  wordings:
    - "acral {distribution|lesions|papules|eruption}"
    - rash hands and feet
    - gloves and socks rash
seborrheic-distribution:
  name: Scaling of the eyebrows and nasolabial folds
  is_a: [facial-rash]
  kind: sign
  background: 0.001
  wordings:
    - "{scaling|scale|flaking} {eyebrows|nasolabial folds|glabella|sides of nose|behind ears}"
    - "redness {eyebrows|nasolabial folds|glabella|sides of nose}"
    - cradle cap
rash-spreading-from-face:
  name: Rash spreading down from the face
  is_a: [rash]
  kind: sign
  background: 0.0003
  wordings:
    - "rash {began|started} {face|hairline|behind ears} spread"
    - "cephalocaudal {spread|rash}"
    - rash spread downward
rash-spreading-from-trunk:
  name: Rash spreading out from the trunk
  is_a: [rash]
  kind: sign
  background: 0.0006
  wordings:
    - "rash {began|started} {trunk|chest|torso} spread"
    - "centrifugal {rash|spread}"
rash-after-defervescence:
  name: Rash as the fever breaks
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "rash after fever {resolved|subsided|broke}"
    - "rash {after|following} defervescence"
    - "fever {resolved|subsided} then rash"
evanescent-rash:
  name: Rash that comes and goes within hours
  is_a: [rash]
  kind: sign
  background: 0.001
  wordings:
    - "{evanescent|fleeting|transient|migratory} {rash|wheals}"
    - "{lesions|hives|welts} {fade|resolve|disappear} within hours"
    - hives come and go
salmon-rash:
  name: Salmon-colored rash with fever
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "{salmon|salmon-pink|salmon-colored} {rash|macules|eruption}"
    - rash with fever spikes
recurrent-rash:
  name: Recurrent rash
  is_a: [rash]
  kind: symptom
  background: 0.003
  wordings:
    - "{relapsing|recurring|intermittent} {rash|eruption|skin lesions}"
    - "rash {flares|comes and goes|keeps coming back}"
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
fixed-recurrent-patch:
  name: Patch that recurs at the same site
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "{lesion|patch|plaque|rash} {recurs|reappeared} same {site|spot|location}"
    - "{round|oval} {dusky|violaceous} {patch|macule}"
linear-rash:
  name: Linear rash
  is_a: [rash]
  kind: sign
  background: 0.0006
  wordings:
    - "linear {vesicles|papules|eruption}"
    - streaky rash
    - lines of Blaschko
papules:
  name: Skin papules
  is_a: [rash]
  kind: sign
  background: 0.006
  wordings:
    - papules
    - small raised bumps
skin-plaques:
  name: Skin plaques
  is_a: [rash]
  kind: sign
  background: 0.005
  wordings:
    - cutaneous plaques
    - infiltrated plaques
    - raised plaques
    - raised patches
erythematous-patches:
  name: Erythematous patches
  is_a: [rash]
  kind: sign
  background: 0.006
  wordings:
    - "{red|pink} patches"
    - "blotchy {redness|erythema}"
    - erythematous lesions
scaly-rash:
  name: Scaly rash
  is_a: [rash]
  kind: sign
  background: 0.005
  wordings:
    - "{scaly|scaling|flaky} {lesions|patches|eruption}"
    - "{overlying|adherent} scale"
    - "{scaly|scaling} skin"
    - fine scaly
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
weeping-rash:
  name: Weeping rash
  is_a: [rash]
  kind: sign
  background: 0.001
  wordings:
    - "{oozing|weeping|exudative} {lesions|rash|skin|plaques|patches}"
    - serous crust
lichenification:
  name: Lichenification
  kind: sign
  background: 0.002
  wordings:
    - lichenified
    - thickened itchy skin
    - "{accentuated|exaggerated} skin {markings|lines}"
skin-fissures:
  name: Skin fissures
  kind: sign
  background: 0.003
  wordings:
    - "{cracked|fissured|cracking} {skin|heels|hands|palms}"
    - painful cracks
skin-crusting:
  name: Crusted skin lesions
  kind: sign
  background: 0.003
  wordings:
    - "{crusted|scabbed} {lesion|papules|plaque|erosions|sores}"
    - scabs
    - hemorrhagic crusts
    - overlying crust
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
skin-erosions:
  name: Skin erosions
  kind: sign
  background: 0.001
  wordings:
    - "{cutaneous|superficial painful|weeping} erosions"
    - "{denuded|eroded} {skin|areas}"
    - "ruptured {blisters|bullae}"
punched-out-skin-erosions:
  name: Monomorphic punched-out erosions
  is_a: [skin-erosions]
  kind: sign
  background: 0.0001
  wordings:
    - "punched-out {crusted|skin|hemorrhagic} erosions"
    - "monomorphic {vesicles|erosions|vesiculopustules}"
desquamation:
  name: Peeling skin
  kind: sign
  background: 0.002
  wordings:
    - desquamation
    - desquamating
    - "skin {flaking off|exfoliation}"
    - exfoliative rash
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
nikolsky-sign:
  name: Nikolsky sign
  kind: sign
  background: 0.0001
  wordings:
    - Nikolsky
    - "skin {slips|separates|sloughs} {lateral|gentle} pressure"
    - Asboe-Hansen
tense-bullae:
  name: Tense blisters
  is_a: [bullae]
  kind: sign
  background: 0.0002
  wordings:
    - "tense {vesicles|fluid-filled}"
    - "firm {blisters|bullae}"
    - "{blisters|bullae} urticarial base"
flaccid-bullae:
  name: Flaccid blisters
  is_a: [bullae]
  kind: sign
  background: 0.0001
  wordings:
    - "{fragile|thin-walled|thin-roofed} {blisters|bullae}"
    - "{blisters|bullae} {rupture|break} easily"
friction-blistering:
  name: Blistering from minor friction
  is_a: [bullae]
  kind: sign
  background: 0.0001
  wordings:
    - "{blisters|blistering|bullae} {minor|minimal} trauma"
    - mechanobullous
    - blistering since birth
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
umbilicated-lesions:
  name: Papules with a central dell
  is_a: [rash]
  kind: sign
  background: 0.0002
  wordings:
    - "central {umbilication|dimple|dell}"
    - "dimpled {bumps|papules}"
    - "umbilicated {papules|vesicles|pustules}"
erythroderma:
  name: Erythroderma
  is_a: [rash]
  kind: sign
  background: 0.0002
  wordings:
    - erythrodermic
    - exfoliative dermatitis
    - sunburn-like rash
    - "{generalized|diffuse} erythema"
    - red all over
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
scaly-advancing-border:
  name: Ring with a raised scaly border
  is_a: [annular-lesions, scaly-rash]
  kind: sign
  background: 0.0004
  wordings:
    - "{scaly|scaling} {border|edge|margin}"
    - annular scaly
    - peripheral scale
smooth-annular-plaques:
  name: Smooth ring of papules
  is_a: [annular-lesions]
  kind: sign
  background: 0.0001
  wordings:
    - "{nonscaly|non-scaling|smooth|skin-colored} annular"
    - "ring {firm|small} {papules|bumps}"
    - "papules annular {arrangement|configuration}"
herald-patch:
  name: Herald patch
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - mother patch
    - "{single|one} {larger|large} patch {preceded|before|first}"
    - "initial larger {patch|plaque}"
christmas-tree-rash:
  name: Oval patches along skin cleavage lines
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "{Christmas|fir} tree {pattern|distribution}"
    - "{Langer|cleavage} lines"
    - "oval {salmon|pink|scaly} {patches|plaques|macules}"
collarette-scale:
  name: Collarette scale
  is_a: [scaly-rash]
  kind: sign
  background: 0.0002
  wordings:
    - collarette
    - trailing scale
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
wickham-striae:
  name: Wickham striae
  kind: sign
  background: 0.0001
  wordings:
    - Wickham
    - "lacy white {lines|streaks|patches|network}"
    - "{reticular|reticulated} white {striae|lines|patches}"
koebner-phenomenon:
  name: Koebner phenomenon
  kind: sign
  background: 0.0002
  wordings:
    - Koebner
    - koebnerization
    - isomorphic response
    - lesions along scratch
pathergy:
  name: Pathergy
  kind: sign
  background: 0.0001
  wordings:
    - pathergy test
    - "{ulcer|wound} {worsened|enlarged} after debridement"
    - "pustule {needle|venipuncture} site"
dermographism:
  name: Dermographism
  kind: sign
  background: 0.001
  wordings:
    - dermatographism
    - dermatographia
    - skin writing
    - "wheal after {stroking|scratching}"
darier-sign:
  name: Darier sign
  kind: sign
  background: 0.0001
  wordings:
    - urticaria pigmentosa
    - "{brown|reddish-brown} {macules|papules} {urticate|swell when rubbed}"
    - Darier
guttate-papules:
  name: Drop-like scaly papules
  is_a: [scaly-rash]
  kind: sign
  background: 0.0002
  wordings:
    - guttate
    - "{teardrop|raindrop} {papules|lesions}"
    - small scaly papules
nummular-patches:
  name: Coin-shaped patches
  is_a: [rash]
  kind: sign
  background: 0.0004
  wordings:
    - nummular
    - "coin-shaped {plaques|lesions|rash}"
    - discoid eczema
satellite-lesions:
  name: Satellite pustules
  kind: sign
  background: 0.0005
  wordings:
    - "satellite {papules|macules}"
    - "beefy red {rash|plaques|patches}"
skin-maceration:
  name: Skin maceration
  kind: sign
  background: 0.002
  wordings:
    - macerated skin
    - "{moist|soggy} {red|white} skin"
    - macerated plaques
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
follicular-hyperkeratosis:
  name: Follicular hyperkeratosis
  kind: sign
  background: 0.001
  wordings:
    - keratosis pilaris
    - phrynoderma
    - chicken skin
    - rough bumps upper arms
corkscrew-hairs:
  name: Corkscrew hairs
  kind: sign
  background: 0.0001
  wordings:
    - "perifollicular {hemorrhage|purpura|petechiae}"
    - "{coiled|swan-neck} hairs"
sheets-of-pustules:
  name: Sheets of nonfollicular pustules
  is_a: [pustular-rash]
  kind: sign
  background: 0.0001
  wordings:
    - "{nonfollicular|pinpoint|sterile|pinhead} pustules"
    - lakes of pus
    - "{hundreds|numerous} {small|tiny} pustules"
palmoplantar-pustules:
  name: Palmoplantar pustules
  is_a: [pustular-rash]
  kind: sign
  background: 0.0001
  wordings:
    - palmoplantar pustulosis
    - "pustules {palms|soles}"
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
nodulocystic-acne:
  name: Nodulocystic acne
  is_a: [acne]
  kind: sign
  background: 0.001
  wordings:
    - "{cystic|nodular|severe} acne"
    - "acne {conglobata|scars|cysts}"
    - ice pick scars
facial-papulopustules:
  name: Papules and pustules on the face
  is_a: [facial-rash, papules]
  kind: sign
  background: 0.002
  wordings:
    - "{pustules|papulopustules|inflammatory papules} {face|cheeks|chin|nose|forehead}"
    - facial breakouts
central-facial-erythema:
  name: Persistent central facial redness
  kind: sign
  background: 0.002
  wordings:
    - centrofacial erythema
    - "facial {redness|erythema}"
    - "red {nose|face}"
    - rosy cheeks
rhinophyma:
  name: Rhinophyma
  kind: sign
  background: 0.0002
  wordings:
    - phymatous
    - "thickened {nose|nasal skin}"
slapped-cheek-rash:
  name: Slapped cheek rash
  is_a: [facial-rash]
  kind: sign
  background: 0.0001
  wordings:
    - "slapped {cheek|face}"
    - bright red cheeks
    - fiery red cheeks
rose-spots:
  name: Rose spots
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "rose-colored {macules|spots}"
    - faint pink macules abdomen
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
necrolytic-migratory-erythema:
  name: Necrolytic migratory erythema
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "migratory {erosive|crusted} {plaques|erythema}"
    - necrolytic erythema
burrows:
  name: Skin burrows
  kind: sign
  background: 0.0001
  wordings:
    - burrows
    - "{thread-like|wavy gray} {lines|tracks}"
finger-web-papules:
  name: Papules in the finger webs
  is_a: [papules]
  kind: sign
  background: 0.0002
  wordings:
    - "{papules|rash|bumps|itching|excoriations} {between fingers|finger webs|web spaces hands}"
    - interdigital papules
    - "{papules|nodules} {waistband|beltline}"
serpiginous-track:
  name: Creeping skin track
  kind: sign
  background: 0.0001
  wordings:
    - "serpiginous {track|tract|tunnel|line|trail}"
    - creeping eruption
    - larva currens
    - "{snake-like|winding} {track|rash|line}"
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
central-punctum:
  name: Central punctum
  kind: sign
  background: 0.0008
  wordings:
    - punctum
    - "central {pore|opening|blackhead}"
larva-in-skin:
  name: Larva in a skin lesion
  kind: sign
  background: 0.0001
  wordings:
    - maggots
    - "{larva|larvae} {extracted|wound|nodule|emerged}"
    - "movement {inside|within} {boil|lesion|nodule}"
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
nocturnal-pruritus:
  name: Itching worse at night
  is_a: [pruritus, symptoms-worse-at-night]
  kind: symptom
  background: 0.002
  wordings:
    - "nocturnal {pruritus|itch}"
    - "{itch|pruritus} {night|nighttime}"
    - "itching {keeps awake|disturbs sleep}"
generalized-pruritus:
  name: Generalized pruritus
  is_a: [pruritus]
  kind: symptom
  background: 0.004
  wordings:
    - "{itching|itchy} {all over|whole body|everywhere}"
    - "{diffuse|widespread} {itching|pruritus}"
palm-sole-pruritus:
  name: Itching of the palms and soles
  is_a: [pruritus]
  kind: symptom
  background: 0.0004
  wordings:
    - "{itchy|pruritus|itching} {palms|soles}"
    - "palmoplantar {itch|pruritus}"
scalp-pruritus:
  name: Itchy scalp
  is_a: [pruritus]
  kind: symptom
  background: 0.002
  wordings:
    - "scalp {itching|pruritus}"
foot-pruritus:
  name: Itchy feet
  is_a: [pruritus]
  kind: symptom
  background: 0.002
  wordings:
    - "{itching|pruritus} {feet|toes}"
skin-burning:
  name: Burning or stinging skin
  kind: symptom
  background: 0.003
  wordings:
    - skin stings
    - "{burning|stinging} sensation {skin|face}"
    - skin pain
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
skin-nodule:
  name: Cutaneous nodule
  is_a: [skin-growth]
  kind: sign
  background: 0.003
  wordings:
    - "{dermal|dome-shaped} nodule"
    - nodule face
    - nodule scalp
    - nodule cheek
    - nodule nose
    - nodular skin lesion
    - nodule forearm
enlarging-skin-lesion:
  name: Enlarging skin lesion
  is_a: [skin-growth]
  kind: symptom
  background: 0.002
  wordings:
    - "growing {spot|bump|papule|mole}"
    - "enlarging {papule|mole}"
    - "skin lesion {grown|increasing size|getting bigger}"
rapidly-growing-skin-nodule:
  name: Rapidly growing skin nodule
  is_a: [skin-nodule, rapidly-growing-mass]
  kind: sign
  background: 0.0003
  wordings:
    - "{rapidly|fast|quickly} {growing|enlarging} {papule|bump|skin lesion|red nodule|violaceous nodule}"
bleeding-skin-lesion:
  name: Bleeding skin lesion
  is_a: [skin-growth]
  kind: sign
  background: 0.001
  wordings:
    - "{mole|papule|bump|growth} bleeds"
    - lesion bleeds easily
    - "friable {papule|nodule}"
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
rough-scaly-spots:
  name: Rough scaly spots on sun-damaged skin
  kind: sign
  background: 0.002
  wordings:
    - "{rough|gritty} {scaly|erythematous} {papules|macules|spots|patch}"
    - "keratotic {papules|macules}"
    - "rough {spot|patch} {scalp|face|forehead|ear}"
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
fair-skin:
  name: Fair skin
  kind: history
  background: 0.08
  wordings:
    - "Fitzpatrick {type I|type II|1|2}"
    - "{fair|light} complexion"
    - light-skinned
    - red hair freckles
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
    - dark spot
changing-mole:
  name: Changing mole
  is_a: [pigmented-lesion]
  kind: symptom
  background: 0.0005
  wordings:
    - "mole {changed|darker|bigger|itches}"
    - "evolving {nevus|pigmented lesion}"
    - "{lesion|spot} changed color"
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
many-moles:
  name: Many moles
  kind: sign
  background: 0.005
  wordings:
    - "{numerous|multiple|atypical|dysplastic} {nevi|moles}"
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
verrucous-lesion:
  name: Warty growth
  is_a: [skin-growth]
  kind: sign
  background: 0.003
  wordings:
    - wart
    - verruca
    - "{verrucous|warty|papillomatous|filiform} {papule|plaque|lesion|nodule}"
    - cauliflower-like
black-dots-in-lesion:
  name: Thrombosed capillary dots
  kind: sign
  background: 0.0003
  wordings:
    - thrombosed capillaries
    - pinpoint black dots
    - "black dots {wart|paring}"
    - "{interrupts|disrupts} skin lines"
flesh-colored-papules:
  name: Skin-colored papules
  kind: sign
  background: 0.002
  wordings:
    - "{flesh-colored|skin-colored} {papule|bumps|nodule}"
    - dome-shaped papules
    - pearly white papules
dimple-sign:
  name: Dimple sign
  kind: sign
  background: 0.0001
  wordings:
    - Fitzpatrick sign
    - "{dimples|retracts|puckers} {pinched|lateral compression|squeezed}"
    - buttonhole dimpling
firm-skin-nodule:
  name: Firm dermal nodule
  is_a: [skin-nodule]
  kind: sign
  background: 0.001
  wordings:
    - "firm {brown|pink|hyperpigmented} {papule|nodule}"
    - firm papule
    - hard bump skin
rock-hard-skin-nodule:
  name: Stony nodule under the skin
  is_a: [subcutaneous-nodules]
  kind: sign
  background: 0.0001
  wordings:
    - "{calcified|rock-hard|stony hard} subcutaneous {nodule|mass}"
    - "{tent|teeter-totter} sign"
    - bluish hard nodule
skin-cyst:
  name: Mobile cyst under the skin
  is_a: [skin-growth]
  kind: sign
  background: 0.003
  wordings:
    - "{sebaceous|subcutaneous|skin|scalp} cyst"
    - "{mobile|movable} subcutaneous nodule"
cheesy-skin-discharge:
  name: Cheesy material from a skin lump
  kind: sign
  background: 0.0002
  wordings:
    - "{cheesy|cheese-like|keratinous} {material|debris|contents}"
    - foul-smelling white material
soft-subcutaneous-lump:
  name: Soft subcutaneous lump
  is_a: [subcutaneous-nodules]
  kind: sign
  background: 0.002
  wordings:
    - "{soft|doughy|rubbery} {subcutaneous|mobile} {mass|lump}"
    - slip sign
    - fatty lump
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
strawberry-birthmark:
  name: Red raised birthmark of infancy
  kind: sign
  background: 0.0004
  wordings:
    - "strawberry {mark|nevus|hemangioma|birthmark}"
    - bright red lobulated plaque
    - red birthmark growing
port-wine-stain:
  name: Port wine stain
  kind: sign
  background: 0.0003
  wordings:
    - nevus flammeus
    - capillary malformation
    - "{purple|flat red} birthmark"
    - facial angioma
compressible-blue-lump:
  name: Compressible bluish swelling
  kind: sign
  background: 0.0003
  wordings:
    - "{bluish|blue} {compressible|soft} {mass|nodule|swelling}"
    - "compressible {mass|swelling}"
    - phleboliths
tender-subungual-spot:
  name: Exquisitely tender spot under a nail
  kind: sign
  background: 0.0001
  wordings:
    - "subungual {bluish|tender|painful} {nodule|spot|discoloration}"
    - "{Love|Hildreth} {test|sign}"
    - fingertip pain cold sensitivity
raised-scar:
  name: Raised overgrown scar
  kind: sign
  background: 0.002
  wordings:
    - "{hypertrophic|thick|keloidal} scar"
    - "scar {beyond|outside} {wound|original} {margins|borders}"
    - keloids
    - firm nodule earlobe
atrophic-scars:
  name: Atrophic scars
  kind: sign
  background: 0.001
  wordings:
    - "{cigarette-paper|papyraceous|widened|depressed|cribriform} scars"
    - atrophic scarring
    - healed with scarring
hyperextensible-skin:
  name: Hyperextensible skin
  kind: sign
  background: 0.0002
  wordings:
    - stretchy skin
    - hyperelastic skin
    - "skin {hyperextensibility|laxity}"
milia:
  name: Milia
  kind: sign
  background: 0.001
  wordings:
    - "tiny white {cysts|bumps}"
stretch-marks:
  name: Stretch marks
  kind: sign
  background: 0.01
  wordings:
    - "striae {distensae|atrophicae|gravidarum}"
fluctuant-swelling:
  name: Fluctuant skin swelling
  kind: sign
  background: 0.002
  wordings:
    - pus-filled lump
    - pointing abscess
    - fluctuant
    - fluctuance
painful-skin-lump:
  name: Painful red skin lump
  is_a: [painful-mass]
  kind: sign
  background: 0.003
  wordings:
    - "{tender|painful|inflamed} {red|erythematous} {lump|nodule|swelling|bump}"
    - inflamed cyst
    - carbuncle
skin-fluid-collection:
  name: Subcutaneous fluid collection on ultrasound
  kind: costly-test
  background: 0.0005
  wordings:
    - "subcutaneous {abscess|collection}"
    - "hypoechoic collection {subcutaneous|debris}"
axillary-groin-nodules:
  name: Recurrent nodules of the armpits or groin
  is_a: [recurrent-skin-infections]
  kind: sign
  background: 0.0003
  wordings:
    - "{boils|abscesses|nodules|painful lumps} {axillae|armpits|inframammary}"
    - "{boils|abscesses} groin"
    - intertriginous nodules
bridging-scars:
  name: Rope-like scars and skin tunnels
  kind: sign
  background: 0.0001
  wordings:
    - "{rope-like|bridged|cord-like} {scars|scarring}"
    - "{double-headed|double-ended|tombstone} comedones"
    - interconnected sinus tracts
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
chronic-crusted-ulcer:
  name: Painless skin ulcer with a raised border
  is_a: [skin-ulcer]
  kind: sign
  background: 0.0002
  wordings:
    - "ulcer {raised|indurated|heaped} {border|margins}"
    - volcano-like ulcer
    - painless skin ulcer
inoculation-lesion:
  name: Papule or ulcer at an inoculation site
  kind: sign
  background: 0.0002
  wordings:
    - "inoculation {papule|site lesion|eschar|chancre}"
    - "{papule|pustule|ulcer} {scratch|bite} site"
    - tache noire
    - chagoma
painful-skin-ulcer:
  name: Painful skin ulcer
  is_a: [skin-ulcer]
  kind: sign
  background: 0.001
  wordings:
    - "painful {leg|cutaneous|necrotic} {ulcer|ulceration}"
    - "rapidly {enlarging|expanding} ulcer"
pressure-site-ulcer:
  name: Ulcer over a bony prominence
  is_a: [skin-ulcer]
  kind: sign
  background: 0.002
  wordings:
    - "{ulcer|wound|breakdown} {sacrum|coccyx|ischial|trochanter|buttock}"
    - pressure sore
    - nonblanchable erythema
    - skin breakdown
venous-ulcer:
  name: Ulcer above the medial malleolus
  is_a: [skin-ulcer]
  kind: sign
  background: 0.001
  wordings:
    - "{venous|stasis|varicose} ulcer"
    - "ulcer {medial malleolus|gaiter|inner ankle}"
stasis-pigmentation:
  name: Brown discoloration of the lower legs
  kind: sign
  background: 0.005
  wordings:
    - "hemosiderin {staining|deposition skin}"
    - "{stasis|brawny} {changes|pigmentation|discoloration}"
    - "{hyperpigmentation|brown discoloration} {ankles|shins}"
    - lipodermatosclerosis
    - atrophie blanche
wound-slough:
  name: Slough in a wound bed
  kind: sign
  background: 0.001
  wordings:
    - "{yellow|fibrinous|necrotic} slough"
    - fibrinous base
    - "wound {undermining|tunneling}"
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
hypopigmented-patches:
  name: Hypopigmented patches
  kind: sign
  background: 0.004
  wordings:
    - "hypopigmented {macules|lesions|skin|plaques}"
    - hypopigmentation
    - "{light|pale|white} {spots|patches} skin"
    - lighter patches
chalk-white-patches:
  name: Chalk-white patches
  is_a: [vitiligo]
  kind: sign
  background: 0.001
  wordings:
    - "{chalky|milky|milk} white {macules|patches}"
    - depigmentation
    - "loss of skin {color|pigment}"
    - leukoderma
hyperpigmented-patches:
  name: Hyperpigmented patches
  kind: sign
  background: 0.004
  wordings:
    - "hyperpigmented {macules|plaques|lesions}"
    - "{brown|tan|dark} patches"
    - postinflammatory hyperpigmentation
facial-brown-patches:
  name: Symmetric brown patches of the face
  is_a: [hyperpigmented-patches]
  kind: sign
  background: 0.001
  wordings:
    - melasma
    - chloasma
    - mask of pregnancy
    - "{brown|hyperpigmented} patches {cheeks|forehead|face}"
fine-scaling-macules:
  name: Finely scaling discolored macules
  is_a: [scaly-rash]
  kind: sign
  background: 0.0003
  wordings:
    - "{hypopigmented|hyperpigmented|fawn} macules fine scale"
    - "{furfuraceous|branny|powdery} scale"
    - "patches {fail|unable} tan"
anesthetic-patches:
  name: Numb skin patches
  kind: sign
  background: 0.0001
  wordings:
    - "{anesthetic|hypoesthetic|hypesthetic} {patch|plaque|macule}"
    - "{patch|plaque} {loss of|reduced} sensation"
leonine-facies:
  name: Leonine facies
  kind: sign
  background: 0.0001
  wordings:
    - lion-like face
    - "{infiltrated|nodular|thickened} earlobes"
raindrop-pigmentation:
  name: Raindrop pigmentation
  kind: sign
  background: 0.0001
  wordings:
    - "raindrop {hyperpigmentation|hypopigmentation}"
    - arsenical keratoses
ash-leaf-spots:
  name: Ash leaf spots
  is_a: [hypopigmented-patches]
  kind: sign
  background: 0.0001
  wordings:
    - ash leaf
    - hypomelanotic macules
    - "confetti {lesions|macules}"
facial-angiofibromas:
  name: Facial angiofibromas
  kind: sign
  background: 0.0001
  wordings:
    - angiofibromas
    - adenoma sebaceum
    - shagreen patch
    - "{periungual|ungual} fibromas"
neurofibromas:
  name: Cutaneous neurofibromas
  kind: sign
  background: 0.0002
  wordings:
    - "{soft|fleshy} pedunculated nodules"
    - buttonhole sign
    - plexiform neurofibroma
    - neurofibromas
skinfold-freckling:
  name: Skinfold freckling
  kind: sign
  background: 0.0001
  wordings:
    - "{inguinal|intertriginous|armpit|groin} {freckling|freckles}"
    - Crowe sign
lip-freckles:
  name: Pigmented spots on the lips
  kind: sign
  background: 0.0002
  wordings:
    - "{perioral|labial|mucocutaneous} {pigmentation|lentigines|freckling|melanotic macules}"
    - "{dark|brown|pigmented|hyperpigmented} {spots|macules} lips"
angiokeratomas:
  name: Angiokeratomas
  kind: sign
  background: 0.0001
  wordings:
    - angiokeratoma corporis
    - "dark red papules {bathing trunk|periumbilical|scrotum}"
mucosal-telangiectasias:
  name: Telangiectasias of the lips and mouth
  is_a: [telangiectasias]
  kind: sign
  background: 0.0002
  wordings:
    - "telangiectasias {lips|tongue|oral|nasal mucosa|fingertips}"
    - red spots lips tongue
albinism:
  name: Pale skin and hair from birth
  kind: sign
  background: 0.0001
  wordings:
    - albinism
    - albino
    - "silvery {hair|gray hair}"
    - "{hypopigmented|fair} skin and hair"
ochronosis:
  name: Ochronosis
  kind: sign
  background: 0.0001
  wordings:
    - "{blue-black|bluish|slate} {pigmentation|discoloration} {ear|cartilage|pinna}"
    - ochronotic
    - scleral pigmentation
cherry-red-skin:
  name: Cherry red skin
  kind: sign
  background: 0.0001
  wordings:
    - "cherry {red|pink} {skin|lips|complexion}"
blueberry-muffin-rash:
  name: Blueberry muffin rash
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - blueberry muffin
    - dermal erythropoiesis
ichthyosis:
  name: Ichthyosis
  is_a: [dry-skin]
  kind: sign
  background: 0.0004
  wordings:
    - ichthyotic
    - fish-like scales
    - ichthyosiform
palmoplantar-keratoderma:
  name: Palmoplantar keratoderma
  kind: sign
  background: 0.0004
  wordings:
    - "{thickened|hyperkeratotic|hyperkeratosis} {palms|soles}"
    - keratoderma
    - tripe palms
callus:
  name: Callus
  kind: sign
  background: 0.008
  wordings:
    - calluses
    - callosity
    - "corn {toe|foot}"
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
groove-sign-of-skin:
  name: Grooves along the veins of a raised limb
  kind: sign
  background: 0.0001
  wordings:
    - venous furrowing
    - "{pseudo-cellulite|woody induration}"
white-atrophic-plaques:
  name: Porcelain-white atrophic plaques
  kind: sign
  background: 0.0002
  wordings:
    - "{porcelain|ivory} white {plaques|papules|patches}"
    - "white {atrophic|crinkled|wrinkled} {plaques|patches|skin}"
poikiloderma:
  name: Poikiloderma
  kind: sign
  background: 0.0002
  wordings:
    - poikilodermatous
    - mottled pigmentation atrophy
bathing-trunk-patches:
  name: Persistent patches on sun-protected skin
  is_a: [rash]
  kind: sign
  background: 0.0001
  wordings:
    - "{patches|plaques} {sun-protected|non-sun-exposed|bathing suit}"
    - "{patches|plaques} buttocks"
topical-steroid-failure:
  name: Rash unresponsive to topical steroids
  kind: history
  background: 0.0008
  wordings:
    - "{despite|refractory|unresponsive|worsened} topical {steroids|corticosteroids}"
    - "steroid cream {ineffective|worse}"
pinch-purpura:
  name: Periorbital purpura
  is_a: [purpura]
  kind: sign
  background: 0.0001
  wordings:
    - pinch purpura
    - waxy periorbital papules
reduced-sweating:
  name: Reduced sweating
  kind: symptom
  background: 0.0005
  wordings:
    - anhidrosis
    - hypohidrosis
    - "{unable|inability} sweat"
cold-induced-toe-lesions:
  name: Red-purple swellings of the toes after cold
  kind: sign
  background: 0.0001
  wordings:
    - chilblains
    - pernio
    - "{itchy|painful} purple {toes|fingers} cold"
acrocyanosis:
  name: Acrocyanosis
  is_a: [cyanosis]
  kind: sign
  background: 0.001
  wordings:
    - peripheral cyanosis
    - "{blue|bluish} hands and feet"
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
exclamation-point-hairs:
  name: Exclamation point hairs
  is_a: [hair-loss]
  kind: sign
  background: 0.0001
  wordings:
    - "exclamation {mark|point} hairs"
    - tapered hairs
    - yellow dots trichoscopy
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
hair-pull-test:
  name: Positive hair pull test
  is_a: [hair-loss]
  kind: sign
  background: 0.0005
  wordings:
    - "hairs easily {pulled|plucked}"
scarring-alopecia:
  name: Scarring alopecia
  is_a: [hair-loss]
  kind: sign
  background: 0.0002
  wordings:
    - cicatricial alopecia
    - "loss follicular {ostia|openings}"
broken-hairs:
  name: Broken hairs
  kind: sign
  background: 0.0003
  wordings:
    - "black dot {alopecia|scalp}"
    - "{comma|broken-off} hairs"
    - hair breakage
    - "hairs {varying|different} lengths"
kerion:
  name: Boggy scalp plaque
  kind: sign
  background: 0.0001
  wordings:
    - kerion
    - boggy scalp mass
    - boggy plaque pustules
    - boggy scalp swelling
poliosis:
  name: Poliosis
  kind: sign
  background: 0.0002
  wordings:
    - "white {forelock|eyelashes|eyebrows}"
    - leukotrichia
    - patch white hair
hypertrichosis:
  name: Hypertrichosis
  kind: sign
  background: 0.0005
  wordings:
    - lanugo
    - "{fine|downy} body hair"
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
nail-fold-swelling:
  name: Red swollen nail fold
  kind: sign
  background: 0.0008
  wordings:
    - "{swelling|redness|pain|swollen|tender} {nail fold|around nail|cuticle|around fingernail}"
    - "periungual {swelling|inflammation}"
    - hangnail
nail-fold-pus:
  name: Pus at the nail fold
  is_a: [nail-fold-swelling]
  kind: sign
  background: 0.0003
  wordings:
    - "{pus|abscess|purulent} {nail|nail fold|cuticle}"
    - periungual abscess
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
nail-ridging:
  name: Nail ridging
  kind: sign
  background: 0.002
  wordings:
    - "longitudinal {ridging|ridges}"
    - trachyonychia
    - nail pterygium
    - onychorrhexis
transverse-nail-lines:
  name: Transverse nail lines
  kind: sign
  background: 0.0004
  wordings:
    - "{Beau|Mees} lines"
    - "transverse {white bands|grooves} nails"
    - onychomadesis
melanonychia:
  name: Melanonychia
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
fingertip-pulp-swelling:
  name: "Tense, tender fingertip"
  is_a: [hand-swelling]
  kind: sign
  background: 0.0002
  wordings:
    - "{swollen|throbbing|tense} {finger pad|finger pulp|fingertip}"
wood-lamp-fluorescence:
  name: Fluorescence under a Wood lamp
  kind: sign
  background: 0.0002
  wordings:
    - "Wood {lamp|light} {fluorescence|accentuation|enhancement|positive}"
    - "{yellow-green|coral red|blue-white} fluorescence"
positive-patch-test:
  name: Positive patch test
  kind: costly-test
  background: 0.0005
  wordings:
    - "patch testing {positive|reaction}"
    - "contact {allergy|sensitization} nickel"
lacy-rash:
  name: Lacy rash
  is_a: [rash]
  kind: sign
  background: 0.0003
  wordings:
    - "{lace-like|lacelike|reticular|reticulated} {rash|exanthem|eruption}"
    - "{lacy|lace-like|lacelike|reticulated} erythema"
    - "lacy {exanthem|eruption}"
