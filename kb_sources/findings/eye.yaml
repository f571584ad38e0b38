# yaml-language-server: $schema=../schema/findings.json

abnormal-cover-test:
  name: Abnormal cover test
  kind: sign
  background: 0.0003
  wordings:
    - "cover test {deviation|refixation|movement}"
    - asymmetric corneal light reflex
    - Hirschberg
    - prism diopters

abnormal-electroretinogram:
  name: Abnormal electroretinogram
  hpo: HP:0000512
  kind: costly-test
  background: 0.0001
  wordings:
    - "{reduced|extinguished|flat} {ERG|electroretinogram}"
    - rod-cone dysfunction

afferent-pupillary-defect:
  name: Afferent pupillary defect
  kind: sign
  background: {rate: 0.00015696568018635528, basis: derived}
  wordings:
    - Marcus Gunn
    - paradoxical {pupillary|pupil} dilation
    - pupil dilates light {shone|swung|moved}
    - pupil dilates swinging {light|flashlight}
    - RAPD
    - swinging {flashlight|light} test
    - afferent defect

altitudinal-field-defect:
  name: Altitudinal field defect
  is_a: [visual-field-defect]
  kind: sign
  background: 0.0001
  wordings:
    - altitudinal
    - "{lower|upper|bottom|top} half vision {lost|missing|dark}"

amaurosis-fugax:
  name: Amaurosis fugax
  hpo: HP:0100576
  is_a: [monocular-vision-loss]
  kind: symptom
  background: {rate: 0.0002015859405842599, basis: derived}
  wordings:
    - lost sight eye minutes
    - "{blind|blindness|lost vision} one eye {minutes|briefly}"
    - "{curtain|shade|veil} {coming down|came down|descending|falling|pulled}"
    - "{curtain|shade} {vision|eye}"
    - "{loss of vision|blindness} {resolved|lasting} minutes"
    - "{transient|temporary} {vision loss|blindness}"
    - "{vision|eye} went {dark|black} minutes"
    - "{window shade|blind} pulled {down|over} eye"

amblyopia:
  name: Amblyopia
  hpo: HP:0000646
  kind: sign
  background: 0.001
  wordings:
    - lazy eye
    - amblyopic
    - "{poor|reduced} {stereopsis|depth perception}"

angiographic-leakage:
  name: Leakage on fluorescein angiography
  kind: costly-test
  background: 0.0002
  wordings:
    - "{smokestack|inkblot|pinpoint} {leak|leakage}"
    - "{angiography|angiogram} hyperfluorescence"
    - starry sky angiography
    - "{fluorescein|FFA|ICGA} {leakage|pooling}"
    - "{disc|vascular} leakage angiography"

angioid-streaks:
  name: Angioid streaks
  kind: sign
  background: 0.0001
  wordings:
    - peau d'orange fundus
    - breaks in Bruch membrane

anterior-chamber-pus:
  name: Pus in the anterior chamber
  hpo: HP:0031615
  is_a: [uveitis]
  kind: sign
  background: 0.0001
  wordings:
    - white layer anterior chamber
    - anterior chamber fibrin
    - hypopyon

arcuate-field-defect:
  name: Arcuate field defect
  hpo: HP:0030530
  is_a: [visual-field-defect]
  kind: sign
  background: 0.0002
  wordings:
    - "arcuate {scotoma|defect}"
    - glaucomatous field

argyll-robertson-pupils:
  name: Argyll Robertson pupils
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - accommodate but not react
    - Argyll Robertson
    - light-near dissociation
    - pupils {accommodate|constrict accommodation} not {react|light}
    - "{constrict|react|respond} {accommodation|near} but not light"
    - "{unreactive|nonreactive} to light but accommodate"

astigmatism:
  name: Astigmatism
  hpo: HP:0000483
  kind: sign
  background: 0.01
  wordings:
    - astigmatic
    - cylindrical refractive error

attenuated-retinal-vessels:
  name: Attenuated retinal vessels
  kind: sign
  background: 0.0003
  wordings:
    - "{attenuated|narrowed|thread-like} retinal {arterioles|arteries}"
    - arteriolar attenuation

bilateral-red-eyes:
  name: Redness of both eyes
  is_a: [red-eye]
  kind: sign
  background: 0.003
  exclusive: [red-eye-sides]
  wordings:
    - both eyes red
    - "bilateral {conjunctival injection|conjunctivitis|eye redness|conjunctival hyperemia}"
    - nonexudative conjunctivitis

bilateral-vision-loss:
  name: Bilateral vision loss
  is_a: [vision-loss]
  kind: symptom
  background: 0.001
  wordings:
    - "{vision loss|decreased vision|diminution vision} both eyes"
    - "{bilateral|binocular} {visual loss|blindness}"

bitemporal-hemianopia:
  name: Bitemporal hemianopia
  hpo: HP:0030521
  is_a: [visual-field-defect]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - bilateral temporal {defects|field defects|field loss}
    - bitemporal {hemianopsia|field|visual}
    - both temporal {fields|hemifields}
    - superior temporal {quadrantanopia|fields}
    - unable see {off to sides|to either side|side mirrors|periphery}
    - "{decreased|loss} {peripheral|lateral} visual fields"
    - "{impaired|poor} peripheral vision"
    - "{loss|decreased} peripheral vision"
    - "{loss|decreased} side vision"
    - "{loss|defect|deficit} {outer|temporal|lateral} fields"
    - "{narrowed|constricted} {peripheral|side} vision"
    - "{not see|failed to see|not notice} {cars|vehicles|people} side"
    - "{outer|lateral|temporal} {half|halves} visual fields"

bitot-spots:
  name: Bitot spots
  kind: sign
  background: 0.0001
  wordings:
    - Bitot
    - "{conjunctival|corneal} xerosis"
    - keratomalacia
    - "foamy {patches|plaques} conjunctiva"

blepharospasm:
  name: Blepharospasm
  hpo: HP:0000643
  kind: sign
  background: 0.0005
  wordings:
    - "eyelid {spasm|twitching}"
    - excessive blinking
    - unable open eye pain

blue-sclerae:
  name: Blue sclerae
  hpo: HP:0000592
  kind: sign
  background: 0.0002
  wordings:
    - "{blue|bluish|blue-gray} {sclera|sclerae|whites of eyes}"

blurred-distance-vision:
  name: Blurred distance vision
  is_a: [blurred-vision]
  kind: symptom
  background: 0.004
  wordings:
    - "{difficulty|trouble|unable} {seeing|reading} {board|road signs|far|distance}"
    - squinting to see
    - "{blurry|blurred} {distance|far away}"

blurred-near-vision:
  name: Blurred near vision
  is_a: [blurred-vision]
  kind: symptom
  background: 0.004
  wordings:
    - "{difficulty|trouble} {small print|fine print|near vision|seeing up close}"
    - "holds {book|reading} arm's length"

blurred-vision:
  name: Blurred vision
  hpo: HP:0000622
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.015
  wordings:
    - visual blurring
    - "{hazy|fuzzy|cloudy} vision"
    - "{fuzzy|hazy|cloudy|foggy|misty} eyesight"
    - "{fuzzy|hazy|cloudy|foggy|misty} sight"
    - "{foggy|misty} vision"
    - blurry {eyesight|sight}
    - "{everything|things} {blurry|fuzzy}"
    - eyes {blurry|unable to focus}
    - "{sight|eyesight} {cloudy|foggy|misty|hazy|fuzzy}"

bone-spicule-pigment:
  name: Bone-spicule retinal pigment
  kind: sign
  background: 0.0001
  wordings:
    - bone spicule
    - pigmentary retinopathy
    - "salt and pepper {retinopathy|fundus}"
    - waxy disc pallor

branch-retinal-occlusions:
  name: Branch retinal artery occlusions
  kind: costly-test
  background: 0.0002
  wordings:
    - BRAO
    - Gass plaques

buphthalmos:
  name: Buphthalmos
  hpo: HP:0000557
  kind: sign
  background: 0.0001
  wordings:
    - "{enlarged|large} {cornea|globe}"
    - megalocornea
    - congenital glaucoma

cataract:
  name: Cataract
  hpo: HP:0000518
  kind: sign
  background: 0.02
  wordings:
    - lens {opacity|opacification|clouding}
    - "nuclear {sclerosis|sclerotic}"
    - "{posterior subcapsular|cortical} {opacity|lens changes}"
    - lens opacity

central-vision-loss:
  name: Central vision loss
  is_a: [vision-loss]
  kind: symptom
  background: 0.0005
  wordings:
    - "{dark|gray|blind|blurry|black} spot {center|central} vision"
    - "{paracentral|cecocentral|centrocecal} scotoma"
    - difficulty recognizing faces vision
    - letters missing middle of words
    - "{smudge|blotch|smear} wherever looks"
    - "{smudge|blotch|smeared patch} {center|middle} {vision|sight}"

changing-prescription:
  name: Frequent changes of glasses
  kind: history
  background: 0.001
  wordings:
    - "{frequent|rapid} changes {glasses|spectacle|lens} prescription"
    - myopic shift
    - "glasses no longer {help|correct}"

chemical-splash-in-eye:
  name: Chemical splashed in the eye
  kind: history
  background: 0.0003
  wordings:
    - "{bleach|acid|alkali|cleaner|detergent|lime} {splashed|sprayed} in eye"
    - ocular chemical exposure
    - "{lye|ammonia|plaster|cement|solvent|chlorine|degreaser} {splashed|sprayed|got} in eye"
    - "{oven|drain} cleaner in eye"
    - battery acid eye
    - pepper sprayed
    - superglue eye

chemosis:
  name: Chemosis
  hpo: HP:0012375
  kind: sign
  background: 0.0005
  wordings:
    - chemotic
    - "conjunctival {edema|swelling}"

cherry-red-spot:
  name: Cherry red spot
  kind: sign
  background: 0.0001
  wordings:
    - "cherry red {macula|fovea}"

chorioretinitis:
  name: Chorioretinitis
  hpo: HP:0012424
  is_a: [uveitis]
  kind: sign
  background: 0.0001
  wordings:
    - retinochoroiditis
    - "chorioretinal {scar|lesions}"
    - choroiditis
    - headlight in fog
    - "choroidal {lesions|scars|infiltrates}"
    - chorioretinal infiltrates
    - "{yellow-white|creamy} {subretinal|fundus|retinal} lesions"

choroidal-mass:
  name: Choroidal mass
  is_a: [intraocular-mass]
  kind: sign
  background: 0.0001
  wordings:
    - "subretinal {lesion|tumor}"
    - choroidal tumor
    - elevated choroidal lesion
    - subretinal mass

choroidal-neovascularization:
  name: Choroidal neovascularization
  hpo: HP:0011506
  kind: costly-test
  background: 0.0001
  wordings:
    - neovascular membrane
    - "{subretinal|submacular|macular} hemorrhage"
    - disciform scar
    - CNV macula

choroidal-thickening:
  name: Choroidal thickening
  kind: costly-test
  background: 0.0001
  wordings:
    - "{thickened|thick} choroid"
    - pachychoroid
    - choroidal folds

cloudy-lens-capsule:
  name: Cloudy capsule behind a lens implant
  kind: sign
  background: 0.0002
  wordings:
    - Elschnig pearls
    - opacified posterior capsule

conjunctival-follicles:
  name: Conjunctival follicles
  hpo: HP:0030947
  kind: sign
  background: 0.0004
  wordings:
    - "follicular {conjunctivitis|reaction}"
    - "{tarsal|palpebral} follicles"

conjunctival-growth:
  name: Fleshy growth on the eye
  kind: sign
  background: 0.0006
  wordings:
    - "{wing-shaped|triangular|fibrovascular} {growth|tissue} {cornea|conjunctiva}"
    - pinguecula
    - "conjunctival {mass|nodule|lesion}"
    - salmon patch conjunctiva

conjunctival-papillae:
  name: Conjunctival papillae
  hpo: HP:0030946
  kind: sign
  background: 0.0004
  wordings:
    - "papillary {conjunctivitis|reaction}"
    - "{cobblestone|giant|tarsal} papillae"
    - Trantas dots

conjunctival-scarring:
  name: Conjunctival scarring
  kind: sign
  background: 0.0001
  wordings:
    - symblepharon
    - "conjunctival {pseudomembrane|adhesions}"
    - fornix shortening

conjunctival-telangiectasia:
  name: Conjunctival telangiectasia
  hpo: HP:0000524
  kind: sign
  background: 0.0001
  wordings:
    - "{ocular|oculocutaneous|scleral|bulbar} telangiectasias"

contact-lens-use:
  name: Contact lens wear
  kind: history
  background: 0.03
  wordings:
    - "{wears|sleeps} {contacts|contact lenses}"
    - "contact lens {wearer|use|overwear}"
    - contact lenses

corkscrew-conjunctival-vessels:
  name: Corkscrew conjunctival vessels
  kind: sign
  background: 0.0001
  wordings:
    - "{corkscrew|arterialized|dilated tortuous} {episcleral|conjunctival} {vessels|veins}"

cornea-verticillata:
  name: Cornea verticillata
  hpo: HP:0500008
  kind: sign
  background: 0.0001
  wordings:
    - "{whorl-like|whorled} corneal"
    - vortex keratopathy

corneal-arcus:
  name: Corneal arcus
  hpo: HP:0001084
  kind: sign
  background: 0.005
  wordings:
    - "arcus {senilis|cornealis|juvenilis|lipoides}"
    - "{white|gray} ring cornea"

corneal-clouding:
  name: Cloudy cornea
  hpo: HP:0007759
  kind: sign
  background: 0.0004
  wordings:
    - "corneal {edema|haze|clouding|opacification}"
    - "{hazy|steamy|edematous} cornea"
    - Descemet folds

corneal-dendrite:
  name: Branching corneal lesion
  is_a: [keratitis]
  kind: sign
  background: 0.0001
  wordings:
    - "dendritic {pattern|keratitis|staining}"
    - terminal bulbs
    - "{dendrite|dendriform|geographic ulcer} cornea"
    - "branching {ulcer|fluorescein}"

corneal-foreign-body:
  name: Foreign body on the eye surface
  kind: sign
  background: 0.0002
  wordings:
    - "{corneal|conjunctival|subtarsal} foreign body"
    - rust ring
    - "{metal|speck} cornea"

corneal-guttae:
  name: Corneal guttae
  kind: sign
  background: 0.0002
  wordings:
    - beaten metal endothelium
    - low endothelial cell count

corneal-infiltrate:
  name: White corneal infiltrate
  is_a: [keratitis]
  kind: sign
  background: 0.0001
  wordings:
    - "{stromal|corneal|ring} infiltrate"
    - white spot cornea
    - "corneal {abscess|opacity|melt}"
    - "stromal {infiltrate|abscess|melt} cornea"
    - "feathery {margins|edges} {infiltrate|cornea}"
    - ring infiltrate cornea

corneal-pannus:
  name: Vessels growing into the cornea
  kind: sign
  background: 0.0003
  wordings:
    - "corneal {pannus|neovascularization|vascularization}"
    - Herbert pits

corneal-staining:
  name: Corneal epithelial defect on fluorescein
  kind: sign
  background: 0.0005
  wordings:
    - "fluorescein {uptake|staining}"
    - corneal epithelial defect
    - "{linear|vertical} corneal scratches"

corneal-steepening:
  name: "Conical, thinned cornea"
  kind: costly-test
  background: 0.0001
  wordings:
    - "corneal {thinning|steepening|ectasia|protrusion}"
    - cone-shaped cornea
    - Munson sign
    - Vogt striae
    - Fleischer ring
    - scissoring reflex

cotton-wool-spots:
  name: Cotton-wool spots or retinal exudates
  kind: sign
  background: 0.002
  wordings:
    - cotton wool spots
    - "{retinal|hard|soft} exudates"

crowded-optic-disc:
  name: Crowded optic disc
  kind: sign
  background: 0.001
  wordings:
    - "small {cup-to-disc|optic cup}"
    - crowded disc

detached-retina:
  name: Elevated retina on examination
  hpo: HP:0000541
  kind: sign
  background: 0.0001
  wordings:
    - "{detached|billowing|corrugated|elevated} retina"
    - macula-off
    - "retinal {elevation|folds}"
    - undulating membrane ultrasound

diabetic-retinopathy:
  name: Diabetic retinopathy
  kind: sign
  background: 0.004
  wordings:
    - proliferative retinopathy
    - "{retinal|fundus|fundoscopy} {microaneurysms|neovascularization}"

diffuse-retinal-hemorrhages:
  name: Retinal hemorrhages in all quadrants
  is_a: [retinal-hemorrhages]
  kind: sign
  background: 0.0001
  wordings:
    - blood and thunder
    - hemorrhages four quadrants
    - "{extensive|sectoral} retinal hemorrhages"

dilated-pupil:
  name: Unequal or fixed dilated pupil
  kind: sign
  background: 0.001
  wordings:
    - anisocoria
    - "{fixed|unreactive|nonreactive} dilated pupil"
    - "{left|right|one} pupil larger"
    - "{left|right} pupil dilated"
    - "{unequal|blown} pupils"

diplopia:
  name: Diplopia
  hpo: HP:0000651
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.002
  wordings:
    - double vision
    - seeing double
    - sees two images
    - sees two of everything
    - "{closes|covers} one eye to {read|see|drive}"
    - "{overlapping|doubled} images"
    - sees two of things

drusen:
  name: Drusen
  hpo: HP:0011510
  kind: sign
  background: 0.002
  wordings:
    - yellow deposits macula
    - geographic atrophy
    - "macular pigment {changes|mottling}"

dry-eyes:
  name: Dry eyes
  kind: symptom
  background: 0.008
  wordings:
    - artificial tears
    - eyes feel {sand|grit|gravel|sandpaper|dry}
    - keratoconjunctivitis sicca
    - lack of tears
    - ocular dryness
    - sicca
    - unable {produce tears|cry}
    - xerophthalmia
    - "{gritty|sandy|sand|scratchy} eyes"
    - "{grit|gravel|dust} in eyes"
    - "{lubricating|moisturizing} eye drops"
    - "{unable|difficulty} {wear|tolerate} contact lenses"

engorged-retinal-veins:
  name: Engorged retinal veins
  kind: sign
  background: {rate: 0.00018452391510715018, basis: derived}
  wordings:
    - retinal vein occlusion
    - "{dilated|tortuous} retinal veins"
    - "{dilated|tortuous} retinal vessels"
    - "{sausage-link|sausage-shaped|sausaging} {veins|retinal}"
    - "{segmented|beaded|engorged|distended|sausage-like} retinal {veins|vessels}"

enlarged-blind-spot:
  name: Enlarged blind spot
  hpo: HP:0030644
  is_a: [visual-field-defect]
  kind: sign
  background: 0.0001
  wordings:
    - blind spot enlargement

enlarged-extraocular-muscles:
  name: Enlarged extraocular muscles
  kind: costly-test
  background: 0.0001
  wordings:
    - "{extraocular|inferior rectus|medial rectus} muscle {enlargement|thickening}"
    - tendon sparing

enophthalmos:
  name: Enophthalmos
  kind: sign
  background: 0.0001
  wordings:
    - sunken globe
    - hypoglobus

epibulbar-dermoid:
  name: Epibulbar dermoid
  kind: sign
  background: 0.0001
  wordings:
    - limbal dermoid
    - dermolipoma

everted-lid:
  name: Lower lid turned outward
  kind: sign
  background: 0.0003
  wordings:
    - "{everted|sagging} lower lid"
    - lid margin eversion

eye-discharge:
  name: Eye discharge
  kind: symptom
  background: 0.004
  wordings:
    - "{ocular|conjunctival} {discharge|secretions}"
    - eye drainage
    - "{goopy|sticky|crusty} eyes"
    - eye redness and discharge
    - discharge from eyes
    - "{crusts|crusting} {around|of} eye"

eye-foreign-body-sensation:
  name: Feeling of something in the eye
  is_a: [eye-irritation]
  kind: symptom
  background: 0.002
  wordings:
    - something stuck eye
    - foreign body sensation
    - grittiness
    - foreign body sensation eye
    - feels {like|as if} {foreign body|something} in eye

eye-irritation:
  name: Eye irritation
  kind: symptom
  background: 0.006
  wordings:
    - "ocular {irritation|discomfort|burning}"
    - "{irritated|stinging} eyes"
    - eye discomfort
    - "{burning|stinging} sensation eyes"

eye-misalignment:
  name: Eye misalignment
  hpo: HP:0000486
  kind: sign
  background: 0.002
  wordings:
    - esotropia
    - exotropia
    - hypertropia
    - "{crossed|wandering|misaligned} eyes"
    - "eye turns {inward|outward}"
    - cross-eyed

eye-movement-pain:
  name: Eye pain on looking around
  is_a: [eye-pain]
  kind: symptom
  background: 0.0004
  wordings:
    - "painful {eye|ocular} movements"
    - "pain {ocular|extraocular} {motility|movement}"
    - hurts move eye

eye-pain:
  name: Eye pain
  hpo: HP:0200026
  kind: symptom
  background: 0.004
  wordings:
    - "{sore|aching} eye"

eye-strain:
  name: Eye strain
  hpo: HP:0031590
  kind: symptom
  background: 0.005
  wordings:
    - asthenopia
    - "{tired|strained} eyes"
    - eye fatigue
    - "headache {reading|screen}"

eyelid-lump:
  name: Eyelid lump
  kind: sign
  background: 0.001
  wordings:
    - "{eyelid|lid|tarsal} {nodule|bump|mass|lump}"
    - swelling edge of eyelid
    - swelling margin of eyelid
    - lump edge of eyelid
    - lump margin of eyelid
    - pimple edge of eyelid

eyelid-pain:
  name: Eyelid pain
  hpo: HP:0034808
  kind: symptom
  background: 0.0008
  wordings:
    - "{tender|sore|painful} {eyelid|lid}"
    - periorbital tenderness

eyelid-redness:
  name: Eyelid redness
  hpo: HP:0040323
  kind: sign
  background: 0.001
  wordings:
    - "{red|erythematous|inflamed} {eyelid|lid}"
    - lid erythema
    - redness around eye

eyelids-stuck-together:
  name: Eyelids stuck together on waking
  is_a: [eye-discharge]
  kind: symptom
  background: 0.001
  wordings:
    - "{eyes|eyelids} {glued|matted|crusted|stuck} shut"
    - "morning {crusting|mattering} {eyes|eyelids}"
    - "{difficulty|unable|hard} opening {eye|eyelids} {morning|waking}"
    - "{eyes|eyelids|lashes} {sticky|stuck|glued} {morning|waking|together}"

floaters:
  name: Floaters
  hpo: HP:0100832
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.002
  wordings:
    - "{cobwebs|specks|black dots|floating spots} vision"
    - myodesopsia
    - Muscae volitantes
    - "{spots|dots|strings|flies|threads} {floating|drifting|moving} {eye|vision|sight}"
    - "{shower|swarm|cloud} of {specks|dots|spots}"
    - "{sees|seeing} {specks|black dots|cobwebs|squiggly lines|flies}"
    - black specks floating

fluctuating-vision:
  name: Fluctuating vision
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.001
  wordings:
    - "{vision|blurring} {clears|improves} blinking"
    - "intermittent {blurring|blurred vision}"

foveal-defect:
  name: Full-thickness defect of the fovea
  kind: costly-test
  background: 0.0002
  wordings:
    - foveal defect on OCT
    - Watzke-Allen sign

gelatinous-limbal-mass:
  name: Gelatinous mass at the limbus
  is_a: [conjunctival-growth]
  kind: sign
  background: 0.0001
  wordings:
    - "{gelatinous|leukoplakic|papilliform} {conjunctival|limbal} {mass|lesion}"
    - limbal mass feeder vessels

glare:
  name: Glare
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.002
  wordings:
    - "{difficulty|trouble} headlights"
    - starbursts
    - "{dazzled|bothered|blinded} {headlights|oncoming lights}"
    - lights seem too bright

gradual-vision-loss:
  name: Gradual vision loss
  hpo: HP:0000529
  is_a: [vision-loss]
  kind: symptom
  background: 0.002
  exclusive: [vision-loss-pace]
  wordings:
    - "{progressive|gradual|slow} {visual loss|vision loss|decline vision|diminution vision|blurring vision|decrease visual acuity}"
    - "{sight|vision|eyesight} {slowly|gradually} {cloudy|dim|foggy|faded|worse}"

halos:
  name: Halos around lights
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.0006
  wordings:
    - "{halos|haloes} {lights|seeing|colored}"
    - "{rainbow|rings} around lights"
    - "{rainbow|colored} {rings|circles} lights"
    - "{lamps|streetlights|headlights} rainbow rings"

hard-eye:
  name: Hard eyeball
  is_a: [high-eye-pressure]
  kind: sign
  background: 0.0001
  wordings:
    - "{rock-hard|firm|stony|tense} {globe|eyeball}"
    - "eye {hard|firm} palpation"
    - "markedly elevated {IOP|intraocular pressure}"

high-eye-pressure:
  name: Raised intraocular pressure
  hpo: HP:0007906
  kind: sign
  background: 0.002
  exclusive: [eye-pressure]
  wordings:
    - "{elevated|high|increased} {intraocular pressure|IOP|eye pressure}"
    - ocular hypertension

hollenhorst-plaques:
  name: Hollenhorst plaques
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - retinal {emboli|artery occlusion}
    - "{refractile|bright yellow|golden|orange} plaques {retinal|arteriole}"
    - "{refractile|bright|yellow|cholesterol} {plaques|emboli|crystals} retinal"

homonymous-hemianopia:
  name: Homonymous hemianopia
  hpo: HP:0030516
  is_a: [focal-deficit, visual-field-defect]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - homonymous
    - "{left|right} {visual field|half} both eyes"

horner-syndrome:
  name: Horner syndrome
  hpo: HP:0002277
  kind: sign
  background: 0.0005
  wordings:
    - facial anhidrosis
    - Horner
    - "{left|right|one} pupil smaller"
    - "{left|right|one} pupil {constricted|miotic}"
    - "{unilateral|left|right|ipsilateral|ptosis} miosis"

hyperopia:
  name: Hyperopia
  hpo: HP:0000540
  kind: history
  background: 0.03
  wordings:
    - hyperopic
    - hypermetropia
    - farsighted
    - longsighted

hypertensive-retinopathy:
  name: Hypertensive retinopathy
  hpo: HP:0001095
  kind: sign
  background: 0.003
  wordings:
    - arteriolar narrowing
    - "{arteriovenous|AV} nicking"
    - "{copper|silver} wiring"

hyphema:
  name: Hyphema
  hpo: HP:0011886
  kind: sign
  background: 0.0001
  wordings:
    - hyphaema
    - blood anterior chamber

incomplete-eye-closure:
  name: Eyelid that does not close
  kind: sign
  background: 0.0004
  wordings:
    - inability close eye
    - ectropion
    - lagophthalmos
    - "unable {close|shut} eye"
    - "difficulty closing {left|right} eye"
    - "poor {eyelid|lid} closure"

internuclear-ophthalmoplegia:
  name: Internuclear ophthalmoplegia
  hpo: HP:0030773
  is_a: [ophthalmoplegia]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - adduction {deficit|lag|weakness}
    - eye unable {move|cross} past midline
    - eye {does not|unable} adduct
    - INO
    - medial longitudinal fasciculus
    - nystagmus abducting eye
    - "{impaired|unable|fails|failure|limited} adduction {eye|gaze}"

intraocular-calcification:
  name: Intraocular calcification
  kind: costly-test
  background: 0.0001
  wordings:
    - "calcified {intraocular|retinal} mass"
    - "calcification {globe|within eye}"

intraocular-mass:
  name: Intraocular mass
  kind: sign
  background: 0.0001
  wordings:
    - "{retinal|iris|ciliary body|uveal} {mass|tumor}"
    - "{mushroom-shaped|collar button|dome-shaped} choroidal"
    - "{dome|mushroom}-shaped {choroidal|fundus} lesion"

iris-neovascularization:
  name: Iris neovascularization
  hpo: HP:0011497
  kind: sign
  background: 0.0001
  wordings:
    - rubeosis
    - new vessels iris

irregular-pupil:
  name: Irregular pupil
  hpo: HP:0025309
  kind: sign
  background: 0.0002
  wordings:
    - "{teardrop|peaked|distorted|misshapen} pupil"
    - corectopia

itchy-eyes:
  name: Itchy eyes
  hpo: HP:0033841
  kind: symptom
  background: 0.005
  wordings:
    - "{ocular|eye|eyelid} {itching|pruritus}"
    - rubbing eyes

kayser-fleischer-rings:
  name: Kayser-Fleischer rings
  hpo: HP:0200032
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - corneal rings
    - Descemet membrane deposits
    - Kayser-Fleischer
    - rings {encircling|around|surrounding|periphery} {iris|cornea}
    - "{brown|golden|green|greenish|brownish|copper|copper-colored} {rings|deposits|discoloration} {cornea|iris|limbus}"
    - "{brown|greenish|golden|copper-colored} {deposits|discoloration|pigment} {limbus|cornea|Descemet}"
    - "{pigmented|dark|golden-brown} {band|halo|arc} {cornea|limbus|iris}"

keratitis:
  name: Keratitis
  hpo: HP:0000491
  kind: sign
  background: 0.0007
  wordings:
    - corneal {ulcer|erosions}
    - dendritic {lesions|ulcer}

lacrimal-gland-enlargement:
  name: Lacrimal gland enlargement
  kind: sign
  background: 0.0001
  wordings:
    - "lacrimal gland {swelling|mass}"
    - dacryoadenitis
    - S-shaped eyelid

lacrimal-sac-swelling:
  name: Swelling over the lacrimal sac
  kind: sign
  background: 0.0001
  wordings:
    - "{swelling|mass|lump|erythema|tenderness} {medial canthus|inner corner eye|lacrimal sac}"
    - medial canthal swelling
    - "{swelling|lump|bump} {inner corner|medial corner|nasal corner} eye"
    - swelling at the corner of eye
    - swelling between eye and nose

lacrimation:
  name: Tearing of the eye
  hpo: HP:0009926
  kind: symptom
  background: 0.005
  wordings:
    - epiphora
    - eye pain tearing
    - eye waters
    - lacrimation
    - tearing and {redness|congestion}
    - tearing and {runny nose|rhinorrhea|nasal congestion}
    - tearing {rhinorrhea|nasal congestion|runny nose}
    - watery eye
    - "{ipsilateral|excessive|unilateral} tearing"
    - "{streaming|runny|weepy} eyes"
    - lachrymation
    - "{increased|constant|continuous} {tearing|tears}"
    - teary eyes
    - tears running down cheek

lens-dislocation:
  name: Lens dislocation
  hpo: HP:0001083
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - ectopia lentis
    - lens subluxation

leukocoria:
  name: Leukocoria
  hpo: HP:0000555
  kind: sign
  background: 0.0001
  wordings:
    - "white {pupil|pupillary reflex}"
    - cat's eye reflex
    - "white glow {eye|photographs}"
    - "pupil {glows|shines} white"
    - "white eye flash {photos|photographs}"

lid-lag:
  name: Lid lag
  hpo: HP:0025605
  kind: sign
  background: {rate: 0.0002411072397491892, basis: derived}
  wordings:
    - lid retraction
    - lid {trails|lags|delayed} {globe|eyeball|looks down|downward gaze|descent}
    - sclera visible above iris
    - sclera visible {downward gaze|above}
    - staring {gaze|appearance}
    - thyroid stare
    - von Graefe sign
    - widened palpebral fissures
    - "{startled|wide-eyed} {look|appearance|stare}"
    - "{white|sclera} {seen|shows|exposed} above {iris|cornea|limbus}"

lid-margin-crusting:
  name: "Crusted, inflamed lid margins"
  kind: sign
  background: 0.001
  wordings:
    - "{crusting|flakes|scales|debris|collarettes} {eyelashes|lashes}"
    - "lid margin {erythema|telangiectasia|crusting}"
    - "{crusting|crusts|crusted|flakes|scales|dandruff} {eyelid|eyelashes}"

lisch-nodules:
  name: Lisch nodules
  hpo: HP:0009737
  kind: sign
  background: 0.0001
  wordings:
    - Lisch
    - iris hamartomas

low-eye-pressure:
  name: Low intraocular pressure
  hpo: HP:0032547
  kind: sign
  background: 0.0001
  exclusive: [eye-pressure]
  wordings:
    - hypotony
    - "soft {globe|eyeball}"
    - low IOP

macular-edema:
  name: Macular edema
  hpo: HP:0040049
  kind: costly-test
  background: 0.0005
  wordings:
    - cystoid macular
    - "{macular|retinal} thickening"
    - "intraretinal {fluid|cysts}"

macular-membrane:
  name: Membrane on the macula
  kind: costly-test
  background: 0.0003
  wordings:
    - macular wrinkling
    - cellophane reflex
    - hyperreflective membrane on OCT

macular-star:
  name: Macular star
  kind: sign
  background: 0.0001
  wordings:
    - stellate macular exudates
    - star shaped exudates

meibomian-plugging:
  name: Plugged meibomian glands
  kind: sign
  background: 0.001
  wordings:
    - "meibomian {dysfunction|inspissation|capping}"
    - meibomitis

metamorphopsia:
  name: Distorted vision
  hpo: HP:0012508
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.0004
  wordings:
    - metamorphopsia
    - micropsia
    - "Amsler {distortion|abnormal}"
    - objects look smaller
    - "straight lines {bent|crooked}"
    - lines wavy
    - "{door frame|doorframe|blinds|tiles|lampposts} {look|appear} {bent|wavy|kinked|bowed}"
    - faces look distorted

mid-dilated-pupil:
  name: Mid-dilated unreactive pupil
  is_a: [dilated-pupil]
  kind: sign
  background: 0.0001
  wordings:
    - mid-dilated
    - "{semi-dilated|middilated} pupil"
    - oval fixed pupil

misdirected-lashes:
  name: Inturned lid or lashes
  kind: sign
  background: 0.0003
  wordings:
    - trichiasis
    - entropion

monocular-diplopia:
  name: Monocular diplopia
  is_a: [diplopia]
  kind: symptom
  background: 0.0002
  wordings:
    - ghost images
    - ghosting vision
    - polyopia

monocular-vision-loss:
  name: Vision loss in one eye
  is_a: [vision-loss]
  kind: symptom
  background: 0.001
  wordings:
    - "{left|right|one} eye {went|going|gone} {dark|black|gray|dim}"
    - "{monocular|unilateral} {vision loss|blindness}"
    - "{vision loss|decreased vision|blind} {left|right} eye"

myopia:
  name: Myopia
  hpo: HP:0000545
  kind: history
  background: 0.05
  wordings:
    - myopic
    - nearsighted
    - shortsighted
    - nearsightedness
    - "{short-sighted|shortsighted|short-sightedness}"

necrotizing-retinitis:
  name: White retinal necrosis with hemorrhage
  kind: sign
  background: 0.0001
  wordings:
    - "retinitis {hemorrhagic|necrotizing|granular}"
    - "{pizza pie|brushfire|cottage cheese ketchup}"
    - fluffy white retinal
    - retinal necrosis

nerve-fiber-layer-thinning:
  name: Thin retinal nerve fiber layer
  kind: costly-test
  background: 0.0005
  wordings:
    - "{RNFL|nerve fiber layer} {thinning|loss|defect}"
    - ganglion cell thinning

open-angles:
  name: Open angles on gonioscopy
  kind: sign
  background: 0.002
  exclusive: [chamber-angle]
  wordings:
    - gonioscopy open
    - "open {drainage|iridocorneal} angle"

ophthalmoplegia:
  name: Ophthalmoplegia
  hpo: HP:0000602
  kind: sign
  background: 0.001
  wordings:
    - dysconjugate gaze
    - gaze palsy
    - ophthalmoparesis
    - "{limited|weak} {extraocular|eye movements|upgaze|abduction eye}"
    - "restricted {extraocular|eye movements|abduction eye}"
    - "impaired {extraocular|eye movements|abduction eye}"

optic-disc-cupping:
  name: Optic disc cupping
  kind: sign
  background: 0.001
  wordings:
    - "{increased|enlarged|large} cup-to-disc"
    - "{cupped|excavated} {disc|optic nerve}"
    - "neuroretinal rim {thinning|notching}"
    - glaucomatous cupping

optic-disc-pallor:
  name: Optic disc pallor
  hpo: HP:0000543
  kind: sign
  background: {rate: 0.00016331467398359462, basis: derived}
  wordings:
    - chalky white disc
    - ischemic optic neuropathy
    - optic atrophy
    - pale optic disc

optic-neuritis:
  name: Optic neuritis
  hpo: HP:0100653
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - central scotoma
    - colors washed out
    - colors {dull|faded|desaturated|less bright}
    - dyschromatopsia
    - painful dimming vision
    - painful vision loss
    - red desaturation
    - retrobulbar neuritis
    - "{impaired|decreased|loss} color vision"
    - "color vision {dimmer|pale|reduced}"
    - "colors {look|appear|seem} {dimmer|pale}"

orange-choroidal-lesion:
  name: Orange-red fundus lesion
  kind: sign
  background: 0.0001
  wordings:
    - "{orange red|reddish orange} {choroidal|subretinal} {mass|lesion|nodule}"
    - tomato ketchup fundus

orbital-apex-lesion:
  name: Soft tissue filling the orbital apex
  kind: costly-test
  background: 0.0001
  wordings:
    - infiltration orbital apex
    - "orbital apex {crowding|involvement}"

orbital-fat-stranding:
  name: Postseptal inflammation on imaging
  kind: costly-test
  background: 0.0001
  wordings:
    - "{orbital|retrobulbar|postseptal|intraconal} {stranding|abscess|inflammation|phlegmon}"
    - subperiosteal abscess orbit

orbital-mass:
  name: Orbital mass
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{intraorbital|retrobulbar|intraconal|extraconal} {mass|tumor|lesion}"
    - orbital tumor
    - "{mass|lesion} {orbit|lacrimal fossa|orbital apex}"

outer-retinal-disruption:
  name: Disruption of the outer retina on OCT
  kind: costly-test
  background: 0.0003
  wordings:
    - "ellipsoid zone {disruption|loss|attenuation}"
    - "outer {nuclear|plexiform} layer hyperreflectivity"

painless-eyelid-lump:
  name: Painless eyelid lump
  is_a: [eyelid-lump]
  kind: sign
  background: 0.0003
  wordings:
    - "{painless|nontender|firm|rubbery} {nodule|lump|bump} {eyelid|lid}"

painless-vision-loss:
  name: Painless vision loss
  is_a: [vision-loss]
  kind: symptom
  background: 0.001
  wordings:
    - "painless {visual loss|loss of vision|blurring|decrease vision|diminution vision|blurred vision}"

papilledema:
  name: Papilledema
  hpo: HP:0001085
  kind: sign
  background: 0.0005
  wordings:
    - blurred disc margins
    - optic disc {edema|swelling}
    - "{blurring|indistinct|obscured} {optic disc|optic disc margins}"
    - "{hyperemic|elevated} optic disc margins"
    - Frisen grade

peripheral-corneal-thinning:
  name: Crescent of peripheral corneal thinning
  kind: sign
  background: 0.0001
  wordings:
    - crescent shaped corneal ulcer
    - "peripheral corneal {melt|ulceration}"
    - perilimbal stromal thinning

peripheral-vision-loss:
  name: Tunnel vision
  hpo: HP:0001133
  is_a: [visual-field-defect]
  kind: symptom
  background: 0.0004
  wordings:
    - "{constricted|concentric constriction} visual fields"
    - ring scotoma
    - "bumps into {things|objects}"
    - unable see {sides|from the sides|side}
    - loss lateral vision
    - decreased lateral vision
    - poor side vision
    - poor lateral vision
    - "{bumping|walks} into {door frames|furniture|people}"

phenylephrine-blanching:
  name: Eye redness that blanches with phenylephrine
  kind: sign
  background: 0.0001
  wordings:
    - "{blanches|blanching} phenylephrine"

photophobia:
  name: Photophobia
  hpo: HP:0000613
  kind: symptom
  background: 0.005
  wordings:
    - keep lights off
    - light {hurts|bothers} eyes
    - light {makes|made} {headache|pain} worse
    - photophobic
    - squints light
    - unable tolerate light
    - wears sunglasses indoors
    - "{asks|wants|requests|prefers} lights {off|dimmed}"
    - "{covers|shields|closes} eyes {lights|penlight}"
    - "{discomfort|pain|winces} {penlight|bright light}"
    - "{sensitivity|intolerance} light"
    - "{worse|bothered|avoids} {bright light|lights}"
    - unable to {stand|bear} light
    - unable to {stand|bear} bright light
    - "light {bothers|irritates}"
    - "{bothered|annoyed} by {light|bright light}"
    - "{cannot stand|intolerant} bright light"

photopsia:
  name: Flashes of light
  hpo: HP:0030786
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.001
  wordings:
    - "{flashes|sparks|lightning streaks} {eye|vision}"
    - photopsia
    - "{sees|seeing} {sparks|lightning}"
    - "flashes and {floaters|specks}"
    - "{flickering|flashing} lights corner eye"
    - flashes like lightning
    - "{arcs|streaks} of light {eye|vision}"
    - like camera flash eye

pinhole-improvement:
  name: Vision corrected by pinhole or lenses
  kind: sign
  background: 0.003
  wordings:
    - "{improves|corrects} {pinhole|refraction}"
    - "vision {better|clear} glasses"

poor-red-reflex:
  name: Dim red reflex
  kind: sign
  background: 0.0005
  wordings:
    - "{absent|diminished|decreased|dull|loss} red reflex"
    - "{poor|obscured|hazy} {view|visualization} fundus"

postauricular-lymphadenopathy:
  name: Postauricular or occipital lymphadenopathy
  is_a: [posterior-cervical-lymphadenopathy]
  kind: sign
  background: 0.0006
  wordings:
    - retroauricular lymphadenopathy
    - retroauricular nodes
    - retroauricular adenopathy
    - suboccipital lymphadenopathy
    - suboccipital nodes
    - suboccipital adenopathy
    - postauricular lymphadenopathy
    - postauricular nodes
    - postauricular adenopathy
    - occipital lymphadenopathy
    - occipital nodes
    - occipital adenopathy

posterior-embryotoxon:
  name: Posterior embryotoxon
  kind: sign
  background: 0.0003
  wordings:
    - prominent Schwalbe line

preauricular-lymphadenopathy:
  name: Preauricular lymphadenopathy
  is_a: [lymphadenopathy]
  kind: sign
  background: 0.0004
  wordings:
    - "preauricular {node|adenopathy|lymph node}"

premacular-blood:
  name: Blood in front of the macula
  is_a: [retinal-hemorrhages]
  kind: sign
  background: 0.0001
  wordings:
    - "{premacular|subhyaloid|preretinal} hemorrhage"
    - sub ILM hemorrhage

preseptal-swelling-on-imaging:
  name: Preseptal swelling on imaging
  kind: costly-test
  background: 0.0002
  wordings:
    - "preseptal {swelling|stranding|thickening|edema}"

profound-vision-loss:
  name: Vision of counting fingers or worse
  is_a: [vision-loss]
  kind: sign
  background: 0.0004
  wordings:
    - counting fingers
    - "hand {motion|movements} {vision|acuity}"
    - light perception
    - "acuity {20/400|20/200|6/60}"

proptosis:
  name: Proptosis
  hpo: HP:0000520
  kind: sign
  background: 0.0005
  wordings:
    - exophthalmos
    - eyes stick out
    - "{anterior displacement|forward displacement} {eyes|globes}"
    - "{bulging|protruding|prominent|protrusion} eyes"
    - "{thyroid|Graves} {ophthalmopathy|orbitopathy}"
    - popping eyes
    - eyes {popping|sticking|bulging} out
    - "{protruding|prominent|staring} eyes"
    - "{staring|startled} look eyes"
    - bug-eyed

ptosis:
  name: Ptosis
  hpo: HP:0000508
  kind: sign
  background: 0.002
  wordings:
    - blepharoptosis
    - difficulty keeping eyes open
    - drooping eyelid
    - eyelid or the other droops
    - eyelid {covers|hangs over} pupil
    - eyelids {heavy|sag}
    - unable keep eyes open
    - "{lift|hold} eyelids {open|up} fingers"
    - "{tilts|tips} head back to see"
    - "{droopy|dropping|falling|sagging} eyelids"

pulsating-proptosis:
  name: Pulsating eye or orbital bruit
  is_a: [proptosis]
  kind: sign
  background: 0.0001
  wordings:
    - "pulsatile {proptosis|exophthalmos}"

punctal-reflux:
  name: Pus from the lacrimal punctum
  kind: sign
  background: 0.0001
  wordings:
    - "{discharge|reflux|regurgitation|pus} {puncta|punctum lacrimal}"
    - nasolacrimal duct obstruction
    - blocked tear duct

punctate-keratopathy:
  name: Punctate keratopathy
  hpo: HP:0011859
  is_a: [keratitis]
  kind: sign
  background: 0.0005
  wordings:
    - "punctate {epithelial erosions|keratitis|staining}"
    - superficial punctate

purtscher-flecken:
  name: Purtscher flecken
  is_a: [retinal-whitening]
  kind: sign
  background: 0.0001
  wordings:
    - polygonal retinal whitening
    - peripapillary retinal whitening

purulent-eye-discharge:
  name: Purulent eye discharge
  hpo: HP:0034427
  is_a: [eye-discharge]
  kind: sign
  background: 0.001
  wordings:
    - "{yellow|green|thick|mucopurulent} {eye|conjunctival|ocular} discharge"
    - pus eye
    - purulent conjunctivitis
    - "{yellowish|greenish|sticky|pus-like} discharge eye"

recent-eye-surgery:
  name: Recent eye surgery or injection
  kind: history
  background: 0.003
  wordings:
    - "{cataract|intraocular|glaucoma|eye} surgery"
    - intravitreal injection
    - phacoemulsification
    - vitrectomy
    - pseudophakic
    - trabeculectomy

red-eye:
  name: Red eye
  hpo: HP:0025337
  kind: sign
  background: 0.008
  wordings:
    - conjunctival {injection|erythema|redness|hyperemia|suffusion}
    - conjunctivitis
    - eye redness
    - "{bloodshot|pink} eyes"
    - "{injected|erythematous} {conjunctiva|sclera}"
    - pinkeye
    - conjunctival congestion
    - "{bloodshot|pink|reddish} eye"
    - eye became red
    - "{conjunctivae|sclerae} {injected|erythematous|hyperemic}"

reduced-corneal-sensation:
  name: Reduced corneal sensation
  hpo: HP:0012155
  kind: sign
  background: 0.0002
  wordings:
    - "corneal {hypoesthesia|anesthesia}"
    - decreased corneal sensation
    - absent corneal sensation
    - decreased corneal reflex
    - absent corneal reflex

reduced-visual-acuity:
  name: Reduced acuity on an eye chart
  hpo: HP:0007663
  is_a: [vision-loss]
  kind: sign
  background: 0.004
  wordings:
    - "{acuity|BCVA} {20/50|20/60|20/70|20/80|20/100|6/18|6/24|6/36}"
    - "{poor|diminished} visual acuity"
    - "{counting fingers|light perception} {acuity|vision|BCVA}"
    - hand motion BCVA
    - hand movements BCVA
    - reduced BCVA

retinal-exudation:
  name: Massive retinal exudates
  kind: sign
  background: 0.0002
  wordings:
    - "subretinal {exudates|exudation}"
    - lipid exudation retina

retinal-hemangioma:
  name: Retinal hemangioma
  hpo: HP:0009711
  kind: sign
  background: 0.0001
  wordings:
    - "retinal {hemangioblastoma|angioma|capillary hemangioma}"

retinal-hemorrhages:
  name: Retinal hemorrhages
  hpo: HP:0000573
  kind: sign
  background: 0.002
  wordings:
    - dot-and-blot hemorrhages
    - "{flame|flame-shaped|vitreous} hemorrhages"
    - "{fundoscopy|funduscopy|fundus} hemorrhages"
    - "{intraretinal|multilayered retinal} hemorrhages"

retinal-nonperfusion:
  name: Retinal nonperfusion on angiography
  kind: costly-test
  background: 0.0001
  wordings:
    - "capillary {nonperfusion|dropout retina}"
    - "delayed {arm-to-retina|retinal filling|choroidal filling}"
    - retinal ischemia

retinal-tear:
  name: Retinal tear
  hpo: HP:0011958
  kind: sign
  background: 0.0001
  wordings:
    - "retinal {break|hole}"
    - horseshoe tear
    - tobacco dust
    - Shafer sign
    - lattice degeneration

retinal-telangiectasia:
  name: Telangiectatic retinal vessels
  kind: sign
  background: 0.0001
  wordings:
    - "{light bulb|retinal} aneurysmal dilatations"
    - retinal telangiectasias

retinal-vasculitis:
  name: Retinal vasculitis
  hpo: HP:0025188
  kind: sign
  background: 0.0001
  wordings:
    - "{vascular|perivascular|venous} sheathing"
    - frosted branch
    - periphlebitis
    - candle wax drippings

retinal-white-dots:
  name: White dots in the fundus
  kind: sign
  background: 0.0001
  wordings:
    - "white {dots|spots} {posterior pole|retina}"
    - wreath like hyperfluorescence
    - foveal granularity

retinal-whitening:
  name: Pale retina
  kind: sign
  background: 0.0001
  wordings:
    - "retinal {whitening|pallor|opacification}"
    - box-carring
    - cattle trucking

retro-orbital-pain:
  name: Retrobulbar pain
  is_a: [eye-pain, periorbital-headache]
  kind: symptom
  background: 0.001
  wordings:
    - retroorbital pain
    - orbital pain
    - pain behind eyes

roth-spots:
  name: Roth spots
  is_a: [retinal-hemorrhages]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - hemorrhages {pale|white} centers
    - white-centered hemorrhages
    - "{red|retinal|hemorrhagic} {spots|lesions} {pale|white|clear} centers {fundoscopy|retina|funduscopy|fundus}"
    - "{retinal|fundus} {spots|lesions} {pale|white} centers"

schirmer-test:
  name: Abnormal Schirmer test
  hpo: HP:0000633
  is_a: [dry-eyes]
  kind: routine-test
  background: {rate: 0.00027168285682776367, basis: derived}
  measured:
    schirmer: {below: 5.5}
  wordings:
    - decreased tear production
    - decreased {tear|lacrimal} {secretion|film}
    - Schirmer
    - "{paper|filter paper} strip {eyelid|wetting}"
    - "{rose bengal|lissamine} staining"

scleritis:
  name: Scleritis or episcleritis
  is_a: [red-eye]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - episcleritis
    - scleritis
    - scleromalacia

sectoral-eye-redness:
  name: Sectoral eye redness
  is_a: [red-eye]
  kind: sign
  background: 0.0002
  wordings:
    - "sectoral {injection|episcleral|conjunctival hyperemia}"
    - "{localized|focal} {episcleral|conjunctival hyperemia}"
    - "episcleral {injection|nodule}"

seidel-sign:
  name: Leak from the globe
  kind: sign
  background: 0.0001
  wordings:
    - Seidel
    - "{uveal|iris} prolapse"
    - "{corneal|scleral|corneoscleral} laceration"
    - "globe {rupture|deformity}"

severe-eye-pain:
  name: Severe eye pain
  is_a: [eye-pain]
  kind: symptom
  background: 0.0005
  wordings:
    - "{deep|boring|excruciating|intense} {eye|ocular} pain"
    - severe ocular pain

shallow-anterior-chamber:
  name: Shallow anterior chamber
  hpo: HP:0000594
  kind: sign
  background: 0.0003
  exclusive: [chamber-angle]
  wordings:
    - "{narrow|closed} angle gonioscopy"
    - "occludable {angles|angle gonioscopy}"
    - flat anterior chamber
    - iris bombe
    - "{narrow|closed} {drainage|iridocorneal} angles"

short-tear-breakup:
  name: Short tear break-up time
  kind: sign
  background: 0.001
  wordings:
    - "{reduced|decreased|rapid} {tear breakup|TBUT|tear meniscus}"
    - unstable tear film

spreading-visual-shadow:
  name: Shadow spreading across the vision
  is_a: [visual-field-defect]
  kind: symptom
  background: 0.0001
  wordings:
    - "{shadow|dark curtain|veil} {peripheral vision|visual field|side vision}"
    - "{persistent|progressing|enlarging} {curtain|shadow} vision"
    - curtain-like
    - "{curtain|shadow} {covering|over part|across} {vision|visual field}"
    - "{shadow|curtain|veil} {spreading|creeping|moving|growing} {eye|sight}"
    - "{dark|black|gray} curtain {creeping|rising|advancing}"

subconjunctival-blood:
  name: Patch of blood on the white of the eye
  hpo: HP:0011896
  is_a: [red-eye]
  kind: sign
  background: 0.001
  wordings:
    - "subconjunctival {hemorrhage|blood|bleed}"
    - "{blood|bright red patch} white of eye"
    - burst blood vessel eye
    - "conjunctival {hemorrhage|petechiae}"
    - "white of eye {solid|bright|blood} red"
    - "eye looks {bloody|full of blood}"

subretinal-fluid:
  name: Subretinal fluid
  hpo: HP:0031526
  kind: costly-test
  background: 0.0002
  wordings:
    - "{serous|exudative|neurosensory} {retinal|macular} detachment"
    - neurosensory detachment
    - pigment epithelial detachment
    - SRF OCT
    - bacillary layer detachment

sudden-vision-loss:
  name: Sudden vision loss
  is_a: [vision-loss]
  kind: symptom
  background: 0.0008
  exclusive: [vision-loss-pace]
  wordings:
    - "{acute|abrupt|sudden} {visual loss|loss of vision|decrease vision|drop vision}"
    - "woke {unable see|vision loss}"

sunset-glow-fundus:
  name: Sunset glow fundus
  hpo: HP:0007680
  kind: sign
  background: 0.0001
  wordings:
    - sunset glow
    - Dalen-Fuchs
    - depigmented fundus

tender-eyelid-lump:
  name: Tender eyelid lump
  is_a: [eyelid-lump]
  kind: sign
  background: 0.0003
  wordings:
    - "{painful|tender|red} {bump|nodule|lump} eyelid"
    - "{pustule|pimple} {eyelid|lid margin|eyelash}"
    - "{painful|sore|tender} {bump|pimple|boil} {lid|eyelid|lash line}"

tender-globe:
  name: Tender globe
  kind: sign
  background: 0.0002
  wordings:
    - "{globe|eyeball} {tenderness|tender}"
    - eye tender touch

ultraviolet-eye-exposure:
  name: Unprotected exposure to arc or ultraviolet light
  kind: history
  background: 0.0005
  wordings:
    - arc welding
    - welding flash
    - was welding
    - "{sunlamp|UV lamp}"
    - "welding without {mask|helmet|shield|goggles}"
    - "{skiing|glacier|tanning bed} without {goggles|sunglasses}"

unilateral-blurred-vision:
  name: Blurred vision in one eye
  is_a: [blurred-vision]
  kind: symptom
  background: 0.002
  wordings:
    - "{blurred|blurry|blurring} {left|right} eye"
    - monocular blurring

unilateral-disc-swelling:
  name: Swelling of one optic disc
  is_a: [papilledema]
  kind: sign
  background: 0.0001
  wordings:
    - "{unilateral|left|right|segmental|pallid|hyperemic} disc {edema|swelling}"
    - papillitis
    - peripapillary hemorrhages

unilateral-eyelid-swelling:
  name: Swelling of one eyelid
  is_a: [periorbital-edema]
  kind: sign
  background: 0.001
  wordings:
    - "{left|right|unilateral} {eyelid|periorbital|lid} {swelling|edema}"
    - "swollen {upper|lower} {lid|eyelid}"
    - Romana sign
    - swollen {left|right} {upper|lower} eyelid

unilateral-proptosis:
  name: Unilateral proptosis
  is_a: [proptosis]
  kind: sign
  background: 0.0002
  wordings:
    - "{left|right} {proptosis|exophthalmos}"
    - "one eye {bulging|protruding}"
    - globe displacement

unilateral-red-eye:
  name: Redness of one eye
  is_a: [red-eye]
  kind: sign
  background: 0.003
  exclusive: [red-eye-sides]
  wordings:
    - "{left|right|unilateral} eye {red|redness|injected}"
    - unilateral conjunctival injection

uveitis:
  name: Uveitis
  hpo: HP:0000554
  kind: sign
  background: 0.0007
  wordings:
    - cells {flare|anterior chamber}
    - ciliary flush
    - iridocyclitis
    - iritis
    - irregular constricted pupil
    - keratic precipitates
    - synechiae
    - "{leukocytes|white cells|inflammation} anterior chamber"
    - "{perilimbal|circumcorneal|limbal} {injection|redness|flush}"
    - "anterior chamber {flare|reaction}"
    - posterior synechiae

violaceous-sclera:
  name: Deep violaceous scleral redness
  is_a: [scleritis]
  kind: sign
  background: 0.0001
  wordings:
    - "{violaceous|bluish-red} {sclera|scleral hue}"
    - "scleral {nodule|edema|thinning|injection deep}"
    - nonblanching phenylephrine

vision-loss:
  name: Vision loss
  hpo: HP:0000572
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.004
  wordings:
    - decreased vision
    - lost vision
    - lost {sight|eyesight}
    - unable to see {anything|clearly|eye}
    - "{dimming|darkening|graying} vision"
    - "{went|going|gone|legally|sudden|complete|progressive} blind"
    - "{failing|worsening|poor|decreased} eyesight"

visual-disturbance:
  name: Visual disturbance
  hpo: HP:0000505
  kind: symptom
  background: 0.025
  wordings:
    - difficulty seeing
    - vision {changes|problems|symptoms|impairment}
    - "{poor|impaired|worsening} vision"

visual-field-defect:
  name: Visual field defect
  hpo: HP:0001123
  is_a: [visual-disturbance]
  kind: sign
  background: 0.002
  wordings:
    - field {cut|loss|deficit}
    - hemianopia
    - hemianopsia
    - quadrantanopia

vitreous-blood:
  name: Blood in the vitreous
  kind: sign
  background: 0.0001
  wordings:
    - hemovitreous
    - "red {haze|tint|hue} vision"
    - "vitreous {bleed|echoes}"

vitreous-cells:
  name: Vitreous inflammation
  is_a: [uveitis]
  kind: sign
  background: 0.0001
  wordings:
    - vitritis
    - "vitreous {cells|haze|opacities|exudates|snowballs}"
    - panuveitis
    - "{posterior|intermediate} uveitis"

watery-eye-discharge:
  name: Watery eye discharge
  is_a: [eye-discharge, lacrimation]
  kind: sign
  background: 0.002
  wordings:
    - "{watery|clear|serous} {eye|ocular|conjunctival} discharge"
    - "{stringy|ropy|mucoid} discharge eyes"

wedge-macular-lesions:
  name: Wedge-shaped dark macular lesions
  kind: costly-test
  background: 0.0001
  wordings:
    - "{wedge shaped|petaloid|teardrop} {parafoveal|macular|hyporeflective} lesions"

weiss-ring:
  name: Weiss ring
  kind: sign
  background: 0.0002
  wordings:
    - detached posterior hyaloid
    - ring-shaped floater
    - vitreous separation

yellow-conjunctival-spot:
  name: Yellowish bump on the white of the eye
  is_a: [conjunctival-growth]
  kind: sign
  background: 0.0002
  wordings:
    - "yellowish conjunctival {nodule|deposit}"
    - "yellow bump beside {cornea|iris}"

yellow-vision:
  name: Yellow vision
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.0001
  wordings:
    - xanthopsia
    - "{yellow|yellow-green} {tint|tinge} vision"
