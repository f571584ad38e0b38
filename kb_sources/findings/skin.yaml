# yaml-language-server: $schema=../schema/findings.json

acanthosis-nigricans:
  name: Acanthosis nigricans
  kind: sign
  background: 0.005
  wordings:
    - velvety darkening
    - velvety {dark|hyperpigmented|brown}
    - velvety {plaques|hyperpigmentation|skin|patches|thickening}
    - "{dark|darkened|hyperpigmented|thickened} {skin|patches|plaques} {back of neck|armpits|neck and axillae}"
    - "{dark|hyperpigmented} {patches|plaques|skin} {axillae|neck folds|nape}"

acne:
  name: Acne
  kind: sign
  background: 0.02
  wordings:
    - acneiform {lesions|eruption}
    - pimples

angioedema:
  name: Angioedema
  kind: sign
  background: 0.001
  wordings:
    - angioneurotic edema
    - puffy lips
    - "{lips|tongue} {balloon|puffed up|twice size}"
    - "{swelling|edema} face and lips"
    - "{swelling|edema} {lips|tongue}"

aquagenic-pruritus:
  name: Aquagenic pruritus
  is_a: [pruritus]
  kind: symptom
  background: {rate: 0.0001803452433639391, basis: derived}
  wordings:
    - "{itching|pruritus|prickling} {after|following} {showering|swimming}"
    - "{itching|pruritus} contact water"
    - "{itching|pruritus} {shower|bath|hot water|warm water}"

blue-toes:
  name: Blue toes
  kind: sign
  background: {rate: 0.00018425580477443983, basis: derived}
  wordings:
    - blue toe syndrome
    - "{purple|bluish|violaceous|dusky|cyanotic} discoloration toes"
    - "{purple|cyanotic|bluish|dusky|violaceous|discolored} toes"

brittle-nails:
  name: Brittle nails
  kind: sign
  background: 0.005
  wordings:
    - nails break easily
    - nails split
    - "{brittle|fragile|ridged} fingernails"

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
  is_a: [rash]
  kind: sign
  background: 0.001
  wordings:
    - bullous {lesions|rash|eruption}
    - "{hemorrhagic|tense|flaccid} bullae"
    - "{purple|violaceous|dark|large|hemorrhagic} blisters"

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
  is_a: [hyperpigmented-patches]
  kind: sign
  background: 0.0007
  wordings:
    - axillary freckling
    - cafe-au-lait macules

calcinosis-cutis:
  name: Calcinosis cutis
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - calcified {nodules|deposits} {fingers|skin|elbows}
    - calcinosis
    - calcium deposits {skin|fingers|fingertips}
    - subcutaneous {calcifications|calcium deposits}
    - "{hard|chalky} white {nodules|deposits} {fingers|fingertips}"
    - "{hard|firm} white {deposits|papules|bumps|nodules}"

coarse-hair:
  name: Coarse brittle hair
  kind: sign
  background: 0.003
  wordings:
    - dry {brittle|coarse|thin} hair
    - "{coarse|brittle} hair"

condylomata-lata:
  name: Condylomata lata
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - condyloma latum
    - moist {gray|white} plaques
    - "{moist|flat|broad} {wart-like|gray|white} {plaques|papules|lesions} {perineum|genital|perianal|vulva}"
    - "{wart-like|warty|flat-topped|smooth moist} {plaques|papules|lesions} {anus|perianal|genital|vulva|perineum|scrotum|labia}"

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
  is_a: [skin-ulcer]
  kind: sign
  background: 0.0002
  wordings:
    - digital {ulcers|pitting}
    - "{ulcers|pits|scars|sores} tips of fingers"
    - "{ulcers|pitting|scars|sores} {fingertips|finger pads}"

discoid-rash:
  name: Discoid rash
  is_a: [rash]
  kind: sign
  background: {rate: 0.00010307580446678377, basis: derived}
  wordings:
    - discoid {lesions|plaques|lupus}
    - follicular plugging
    - scarring {scaly|erythematous} plaques

draining-sinus:
  name: Draining sinus tract
  kind: sign
  background: {rate: 0.00011359458115041181, basis: derived}
  wordings:
    - draining fistula skin
    - sinus tract

dry-skin:
  name: Dry skin
  kind: sign
  background: 0.015
  wordings:
    - skin is {cool|cold} and dry
    - xerosis
    - "{coarse|rough|flaky} skin"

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
    - "{expanding|enlarging|growing} {rash|red spot}"
    - "{pale|paler|clear} center {ring|rash|patch|lesion}"
    - "{rash|lesion|patch|macule|erythema|plaque} central clearing"
    - "{red|erythematous} ring {skin|rash|expanding|around}"
    - "{target-like|target-shaped|targetoid|concentric} {patch|plaque|erythema|macule}"
    - "annular {erythema|macule}"
    - "{target|targetoid} {rash|lesion}"

erythema-nodosum:
  name: Erythema nodosum
  is_a: [rash]
  kind: sign
  background: 0.0005
  wordings:
    - nodules {shins|anterior tibia}
    - septal panniculitis
    - "{tender|painful|red|erythematous|violaceous} {nodules|bumps|lumps} {shins|pretibial|anterior legs|lower legs}"

erythromelalgia:
  name: Erythromelalgia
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

excoriations:
  name: Excoriations
  kind: sign
  background: 0.003
  wordings:
    - excoriated skin
    - scratch marks

extensor-nodules:
  name: Nodules over extensor surfaces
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
  kind: sign
  background: 0.004
  wordings:
    - facial {edema|puffiness}
    - puffy face

flushing:
  name: Flushing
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

gottron-papules:
  name: Gottron papules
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

grouped-vesicles:
  name: Grouped vesicles on a red base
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

hair-loss:
  name: Hair loss
  kind: symptom
  background: 0.01
  wordings:
    - alopecia
    - bald patches
    - hair {falling out|shedding}
    - hair {on pillow|in drain|comes out|clumps}
    - losing hair
    - sparse scalp hair
    - thinning hair
    - moth-eaten alopecia
    - going bald

heliotrope-rash:
  name: Heliotrope rash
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

hirsutism:
  name: Hirsutism
  kind: sign
  background: 0.005
  wordings:
    - hair {male pattern|male distribution}
    - hair {upper lip|chin}
    - hirsute
    - "{dark|coarse|terminal} hair {face|chest|abdomen}"
    - "{excess|increased|dark|unwanted} {facial hair|body hair|hair growth}"

hyperpigmentation:
  name: Skin hyperpigmentation
  kind: sign
  background: 0.003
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

koilonychia:
  name: Koilonychia
  kind: sign
  background: {rate: 0.00017164062860790575, basis: derived}
  wordings:
    - central {depression|concavity} nails raised edges
    - nails curve upward
    - nails hold drop of water
    - spoon-shaped
    - "{scooped|upturned} {nails|fingernails}"
    - "{spoon|spoon-shaped|concave} {nails|fingernails}"

lateral-eyebrow-loss:
  name: Loss of the outer eyebrows
  kind: sign
  background: {rate: 0.0004411068300050081, basis: derived}
  wordings:
    - madarosis
    - "{thinning|sparse|loss} eyebrows"

leukonychia:
  name: White nails
  kind: sign
  background: 0.002
  wordings:
    - leukonychia
    - Muehrcke lines
    - Terry nails

limb-pain-out-of-proportion:
  name: Limb pain out of proportion to the skin changes
  kind: symptom
  background: 0.0003
  wordings:
    - "{leg|arm|thigh|calf|limb|foot} pain {out of proportion|disproportionate}"
    - "{leg|arm|thigh|calf} pain out of proportion examination"
    - "{out of proportion|disproportionate} {skin|erythema|appearance|wound|swelling}"
    - "{tender|pain} beyond {erythema|margins|redness}"

livedo-reticularis:
  name: Livedo reticularis
  kind: sign
  background: 0.0007
  wordings:
    - livedo
    - livedo racemosa
    - "{lacy|lace-like|reticular|reticulated} {discoloration|mottling|purplish|violaceous}"
    - "net-like {rash|discoloration|mottling|purplish|violaceous}"
    - "{netlike|net-like|mesh-like} {pattern|purple|bluish|skin|erythema|mottling}"
    - "{lacelike|lacy|reticulated} {pattern|purple|bluish|skin|mottling}"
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

mechanics-hands:
  name: Mechanic's hands
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{cracked|fissured|hyperkeratotic} {fingertips|fingers}"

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

nail-pitting:
  name: Nail pitting
  kind: sign
  background: 0.002
  wordings:
    - oil drop {sign|nails}
    - "{nails|fingernails} {thimble|pinpricks|stippled}"
    - "{pits|dimples|indentations|depressions} {nails|fingernails}"
    - "{small|tiny|punctate|pinpoint} {depressions|dents} nails"

nailfold-capillary-changes:
  name: Abnormal nailfold capillaries
  kind: sign
  background: {rate: 0.00031650901608831436, basis: derived}
  wordings:
    - periungual {erythema|telangiectasias}
    - ragged cuticles
    - "{dilated|dropout|tortuous} {nailfold|nail fold} capillaries"

oily-skin:
  name: Oily skin
  kind: sign
  background: 0.003
  wordings:
    - greasy skin

onycholysis:
  name: Onycholysis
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

palpable-purpura:
  name: Palpable purpura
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

periorbital-edema:
  name: Periorbital edema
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

photosensitivity:
  name: Photosensitivity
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

poor-wound-healing:
  name: Poor wound healing
  kind: symptom
  background: 0.004
  wordings:
    - nonhealing {wound|ulcer|sore}
    - "{cuts|wounds} heal slowly"
    - "{slow|delayed|impaired} healing"

pruritus:
  name: Pruritus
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
    - plaques {elbows|knees|extensor surfaces|scalp|gluteal cleft}
    - psoriasiform
    - psoriatic {plaques|lesions|rash}
    - silvery {scale|plaques}
    - "{salmon-colored|salmon-pink|well-demarcated erythematous|sharply demarcated red} plaques"
    - "{scaly|scaling|flaky} plaques"
    - "{scaly|scaling} {plaques|patches|rash} {elbows|knees|extensor|scalp}"
    - "{white|silvery-white|micaceous|thick} scale"

puffy-fingers:
  name: Puffy fingers
  kind: sign
  background: 0.002
  wordings:
    - puffy hands
    - "{swollen|edematous} {fingers|hands}"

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

pustular-rash:
  name: Pustular rash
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

pyoderma-gangrenosum:
  name: Pyoderma gangrenosum
  is_a: [skin-ulcer]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - ulcer {violaceous|undermined|purple} {border|edges|margins}

rash:
  name: Rash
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

raynaud-phenomenon:
  name: Raynaud phenomenon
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
    - "{swelling|edema} without {hives|urticaria|itching|pruritus|wheals}"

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

sclerodactyly:
  name: Sclerodactyly
  is_a: [skin-thickening]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - claw-like fingers
    - "{shiny|tight|taut|waxy|tapering} {fingers|digits}"
    - "{tight|thickened|taut|shiny|tightening} skin {fingers|hands|digits}"

seborrheic-dermatitis:
  name: Seborrheic dermatitis
  is_a: [scaly-rash]
  kind: sign
  background: 0.005
  wordings:
    - dandruff
    - greasy scales
    - seborrhea

shawl-sign:
  name: Shawl sign
  is_a: [rash]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - holster sign
    - shawl distribution
    - V-neck {rash|erythema}
    - "{rash|erythema} {shoulders upper back|upper chest neck}"
    - "{rash|erythema} {upper back and shoulders|upper chest|neckline}"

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

skin-induration:
  name: Skin induration
  kind: sign
  background: 0.002
  wordings:
    - indurated {skin|area|plaque|erythema}
    - peau d'orange

skin-tags:
  name: Skin tags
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

splinter-hemorrhages:
  name: Splinter hemorrhages
  kind: sign
  background: 0.0007
  wordings:
    - hemorrhages {under|beneath} {nails|fingernails}
    - subungual hemorrhages
    - "{linear|lines} {hemorrhages|red|reddish-brown|dark} {nails|fingernails|nail beds}"
    - "streaks {hemorrhages|red|reddish-brown} {nails|fingernails|nail beds}"
    - "streaks dark {fingernails|nail beds}"
    - "{nail bed|nailbed} hemorrhages"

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

subcutaneous-nodules:
  name: Subcutaneous nodules
  is_a: [skin-nodule]
  kind: sign
  background: 0.002
  wordings:
    - "{nodules|lumps} under skin"
    - "{tender|erythematous} nodules {legs|lower extremities}"

telangiectasias:
  name: Telangiectasias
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

thin-skin:
  name: Thin fragile skin
  kind: sign
  background: 0.004
  wordings:
    - skin tears easily
    - skin {atrophy|thinning}
    - "{thin|fragile|paper-thin} skin"
    - "{translucent|papery|parchment-like|cigarette-paper} skin"

urticaria:
  name: Urticaria
  is_a: [rash]
  kind: sign
  background: 0.004
  wordings:
    - hives
    - urticarial {rash|lesions|plaques}
    - welts
    - wheals
    - "{weals|nettle rash}"

vesicular-rash:
  name: Vesicular rash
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

vitiligo:
  name: Vitiligo
  is_a: [hypopigmented-patches]
  kind: sign
  background: 0.004
  wordings:
    - depigmented {patches|macules|skin}
    - salt and pepper skin

warm-moist-skin:
  name: Warm moist skin
  kind: sign
  background: 0.003
  wordings:
    - skin is warm and {moist|sweaty|damp}
    - warm sweaty skin
    - warm {moist|sweaty} {hands|palms}
    - "{moist|sweaty|damp} palms"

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
  kind: sign
  background: 0.003
  wordings:
    - xanthelasma
    - xanthoma
    - xanthomata
    - "{yellow|yellowish} {patches|bumps|nodules|lesions|growths} {eyelids|Achilles|elbows|inner canthi}"
    - "{yellow|yellowish} {plaques|papules|deposits} {eyelids|eyes|extensor|tendons}"
