# yaml-language-server: $schema=../schema/findings.json
unilateral-red-eye:
  name: Redness of one eye
  is_a: [red-eye]
  kind: sign
  background: 0.003
  exclusive: [red-eye-sides]
  wordings:
    - "{left|right|unilateral} eye {red|redness|injected}"
    - unilateral conjunctival injection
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
sectoral-eye-redness:
  name: Sectoral eye redness
  is_a: [red-eye]
  kind: sign
  background: 0.0002
  wordings:
    - "sectoral {injection|episcleral|conjunctival hyperemia}"
    - "{localized|focal} {episcleral|conjunctival hyperemia}"
    - "episcleral {injection|nodule}"
violaceous-sclera:
  name: Deep violaceous scleral redness
  is_a: [scleritis]
  kind: sign
  background: 0.0001
  wordings:
    - "{violaceous|bluish-red} {sclera|scleral hue}"
    - "scleral {nodule|edema|thinning|injection deep}"
    - nonblanching phenylephrine
phenylephrine-blanching:
  name: Eye redness that blanches with phenylephrine
  kind: sign
  background: 0.0001
  wordings:
    - "{blanches|blanching} phenylephrine"
subconjunctival-blood:
  name: Patch of blood on the white of the eye
  is_a: [red-eye]
  kind: sign
  background: 0.001
  wordings:
    - "subconjunctival {hemorrhage|blood|bleed}"
    - "{blood|bright red patch} white of eye"
    - burst blood vessel eye
    - "conjunctival {hemorrhage|petechiae}"
eye-discharge:
  name: Eye discharge
  kind: symptom
  background: 0.004
  wordings:
    - "{ocular|conjunctival} {discharge|secretions}"
    - eye drainage
    - "{goopy|sticky|crusty} eyes"
purulent-eye-discharge:
  name: Purulent eye discharge
  is_a: [eye-discharge]
  kind: sign
  background: 0.001
  wordings:
    - "{yellow|green|thick|mucopurulent} {eye|conjunctival|ocular} discharge"
    - pus eye
    - purulent conjunctivitis
watery-eye-discharge:
  name: Watery eye discharge
  is_a: [eye-discharge, lacrimation]
  kind: sign
  background: 0.002
  wordings:
    - "{watery|clear|serous} {eye|ocular|conjunctival} discharge"
    - "{stringy|ropy|mucoid} discharge eyes"
eyelids-stuck-together:
  name: Eyelids stuck together on waking
  is_a: [eye-discharge]
  kind: symptom
  background: 0.001
  wordings:
    - "{eyes|eyelids} {glued|matted|crusted|stuck} shut"
    - "morning {crusting|mattering} {eyes|eyelids}"
itchy-eyes:
  name: Itchy eyes
  kind: symptom
  background: 0.005
  wordings:
    - "{ocular|eye|eyelid} {itching|pruritus}"
    - rubbing eyes
eye-irritation:
  name: Eye irritation
  kind: symptom
  background: 0.006
  wordings:
    - "ocular {irritation|discomfort|burning}"
    - "{irritated|stinging} eyes"
    - eye discomfort
eye-foreign-body-sensation:
  name: Feeling of something in the eye
  is_a: [eye-irritation]
  kind: symptom
  background: 0.002
  wordings:
    - something stuck eye
    - foreign body sensation
    - grittiness
severe-eye-pain:
  name: Severe eye pain
  is_a: [eye-pain]
  kind: symptom
  background: 0.0005
  wordings:
    - "{deep|boring|excruciating|intense} {eye|ocular} pain"
    - severe ocular pain
retro-orbital-pain:
  name: Retrobulbar pain
  is_a: [eye-pain, periorbital-headache]
  kind: symptom
  background: 0.001
  wordings:
    - retroorbital pain
    - orbital pain
    - pain behind eyes
eye-movement-pain:
  name: Eye pain on looking around
  is_a: [eye-pain]
  kind: symptom
  background: 0.0004
  wordings:
    - "painful {eye|ocular} movements"
    - "pain {ocular|extraocular} {motility|movement}"
    - hurts move eye
tender-globe:
  name: Tender globe
  kind: sign
  background: 0.0002
  wordings:
    - "{globe|eyeball} {tenderness|tender}"
    - eye tender touch
eye-strain:
  name: Eye strain
  kind: symptom
  background: 0.005
  wordings:
    - asthenopia
    - "{tired|strained} eyes"
    - eye fatigue
    - "headache {reading|screen}"
chemosis:
  name: Chemosis
  kind: sign
  background: 0.0005
  wordings:
    - chemotic
    - "conjunctival {edema|swelling}"
conjunctival-follicles:
  name: Conjunctival follicles
  kind: sign
  background: 0.0004
  wordings:
    - "follicular {conjunctivitis|reaction}"
    - "{tarsal|palpebral} follicles"
conjunctival-papillae:
  name: Conjunctival papillae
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
corkscrew-conjunctival-vessels:
  name: Corkscrew conjunctival vessels
  kind: sign
  background: 0.0001
  wordings:
    - "{corkscrew|arterialized|dilated tortuous} {episcleral|conjunctival} {vessels|veins}"
conjunctival-telangiectasia:
  name: Conjunctival telangiectasia
  kind: sign
  background: 0.0001
  wordings:
    - "{ocular|oculocutaneous|scleral|bulbar} telangiectasias"
conjunctival-growth:
  name: Fleshy growth on the eye
  kind: sign
  background: 0.0006
  wordings:
    - "{wing-shaped|triangular|fibrovascular} {growth|tissue} {cornea|conjunctiva}"
    - pinguecula
    - "conjunctival {mass|nodule|lesion}"
    - salmon patch conjunctiva
bitot-spots:
  name: Bitot spots
  kind: sign
  background: 0.0001
  wordings:
    - Bitot
    - "{conjunctival|corneal} xerosis"
    - keratomalacia
    - "foamy {patches|plaques} conjunctiva"
blue-sclerae:
  name: Blue sclerae
  kind: sign
  background: 0.0002
  wordings:
    - "{blue|bluish|blue-gray} {sclera|sclerae|whites of eyes}"
preauricular-lymphadenopathy:
  name: Preauricular lymphadenopathy
  is_a: [lymphadenopathy]
  kind: sign
  background: 0.0004
  wordings:
    - "preauricular {node|adenopathy|lymph node}"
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
unilateral-eyelid-swelling:
  name: Swelling of one eyelid
  is_a: [periorbital-edema]
  kind: sign
  background: 0.001
  wordings:
    - "{left|right|unilateral} {eyelid|periorbital|lid} {swelling|edema}"
    - "swollen {upper|lower} {lid|eyelid}"
    - Romana sign
eyelid-redness:
  name: Eyelid redness
  kind: sign
  background: 0.001
  wordings:
    - "{red|erythematous|inflamed} {eyelid|lid}"
    - lid erythema
    - redness around eye
eyelid-pain:
  name: Eyelid pain
  kind: symptom
  background: 0.0008
  wordings:
    - "{tender|sore|painful} {eyelid|lid}"
    - periorbital tenderness
eyelid-lump:
  name: Eyelid lump
  kind: sign
  background: 0.001
  wordings:
    - "{eyelid|lid|tarsal} {nodule|bump|mass|lump}"
tender-eyelid-lump:
  name: Tender eyelid lump
  is_a: [eyelid-lump]
  kind: sign
  background: 0.0003
  wordings:
    - "{painful|tender|red} {bump|nodule|lump} eyelid"
    - "{pustule|pimple} {eyelid|lid margin|eyelash}"
painless-eyelid-lump:
  name: Painless eyelid lump
  is_a: [eyelid-lump]
  kind: sign
  background: 0.0003
  wordings:
    - "{painless|nontender|firm|rubbery} {nodule|lump|bump} {eyelid|lid}"
lid-margin-crusting:
  name: "Crusted, inflamed lid margins"
  kind: sign
  background: 0.001
  wordings:
    - "{crusting|flakes|scales|debris|collarettes} {eyelashes|lashes}"
    - "lid margin {erythema|telangiectasia|crusting}"
meibomian-plugging:
  name: Plugged meibomian glands
  kind: sign
  background: 0.001
  wordings:
    - "meibomian {dysfunction|inspissation|capping}"
    - meibomitis
misdirected-lashes:
  name: Inturned lid or lashes
  kind: sign
  background: 0.0003
  wordings:
    - trichiasis
    - entropion
incomplete-eye-closure:
  name: Eyelid that does not close
  kind: sign
  background: 0.0004
  wordings:
    - inability close eye
    - ectropion
    - lagophthalmos
blepharospasm:
  name: Blepharospasm
  kind: sign
  background: 0.0005
  wordings:
    - "eyelid {spasm|twitching}"
    - excessive blinking
    - unable open eye pain
lacrimal-sac-swelling:
  name: Swelling over the lacrimal sac
  kind: sign
  background: 0.0001
  wordings:
    - "{swelling|mass|lump|erythema|tenderness} {medial canthus|inner corner eye|lacrimal sac}"
    - medial canthal swelling
punctal-reflux:
  name: Pus from the lacrimal punctum
  kind: sign
  background: 0.0001
  wordings:
    - "{discharge|reflux|regurgitation|pus} {puncta|punctum lacrimal}"
    - nasolacrimal duct obstruction
    - blocked tear duct
lacrimal-gland-enlargement:
  name: Lacrimal gland enlargement
  kind: sign
  background: 0.0001
  wordings:
    - "lacrimal gland {swelling|mass}"
    - dacryoadenitis
    - S-shaped eyelid
unilateral-proptosis:
  name: Unilateral proptosis
  is_a: [proptosis]
  kind: sign
  background: 0.0002
  wordings:
    - "{left|right} {proptosis|exophthalmos}"
    - "one eye {bulging|protruding}"
    - globe displacement
pulsating-proptosis:
  name: Pulsating eye or orbital bruit
  is_a: [proptosis]
  kind: sign
  background: 0.0001
  wordings:
    - "pulsatile {proptosis|exophthalmos}"
enophthalmos:
  name: Enophthalmos
  kind: sign
  background: 0.0001
  wordings:
    - sunken globe
    - hypoglobus
sudden-vision-loss:
  name: Sudden vision loss
  is_a: [vision-loss]
  kind: symptom
  background: 0.0008
  exclusive: [vision-loss-pace]
  wordings:
    - "{acute|abrupt|sudden} {visual loss|loss of vision|decrease vision|drop vision}"
    - "woke {unable see|vision loss}"
painless-vision-loss:
  name: Painless vision loss
  is_a: [vision-loss]
  kind: symptom
  background: 0.001
  wordings:
    - "painless {visual loss|loss of vision|blurring|decrease vision|diminution vision|blurred vision}"
gradual-vision-loss:
  name: Gradual vision loss
  is_a: [vision-loss]
  kind: symptom
  background: 0.002
  exclusive: [vision-loss-pace]
  wordings:
    - "{progressive|gradual|slow} {visual loss|vision loss|decline vision|diminution vision|blurring vision|decrease visual acuity}"
bilateral-vision-loss:
  name: Bilateral vision loss
  is_a: [vision-loss]
  kind: symptom
  background: 0.001
  wordings:
    - "{vision loss|decreased vision|diminution vision} both eyes"
    - "{bilateral|binocular} {visual loss|blindness}"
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
reduced-visual-acuity:
  name: Reduced acuity on an eye chart
  is_a: [vision-loss]
  kind: sign
  background: 0.004
  wordings:
    - "{acuity|BCVA} {20/50|20/60|20/70|20/80|20/100|6/18|6/24|6/36}"
    - "{poor|diminished} visual acuity"
unilateral-blurred-vision:
  name: Blurred vision in one eye
  is_a: [blurred-vision]
  kind: symptom
  background: 0.002
  wordings:
    - "{blurred|blurry|blurring} {left|right} eye"
    - monocular blurring
central-vision-loss:
  name: Central vision loss
  is_a: [vision-loss]
  kind: symptom
  background: 0.0005
  wordings:
    - "{dark|gray|blind|blurry|black} spot {center|central} vision"
    - "{paracentral|cecocentral|centrocecal} scotoma"
    - difficulty recognizing faces vision
peripheral-vision-loss:
  name: Tunnel vision
  is_a: [visual-field-defect]
  kind: symptom
  background: 0.0004
  wordings:
    - "{constricted|concentric constriction} visual fields"
    - ring scotoma
    - "bumps into {things|objects}"
altitudinal-field-defect:
  name: Altitudinal field defect
  is_a: [visual-field-defect]
  kind: sign
  background: 0.0001
  wordings:
    - altitudinal
    - "{lower|upper|bottom|top} half vision {lost|missing|dark}"
arcuate-field-defect:
  name: Arcuate field defect
  is_a: [visual-field-defect]
  kind: sign
  background: 0.0002
  wordings:
    - "arcuate {scotoma|defect}"
    - glaucomatous field
enlarged-blind-spot:
  name: Enlarged blind spot
  is_a: [visual-field-defect]
  kind: sign
  background: 0.0001
  wordings:
    - blind spot enlargement
spreading-visual-shadow:
  name: Shadow spreading across the vision
  is_a: [visual-field-defect]
  kind: symptom
  background: 0.0001
  wordings:
    - "{shadow|dark curtain|veil} {peripheral vision|visual field|side vision}"
    - "{persistent|progressing|enlarging} {curtain|shadow} vision"
    - curtain-like
metamorphopsia:
  name: Distorted vision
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
floaters:
  name: Floaters
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.002
  wordings:
    - "{cobwebs|specks|black dots|floating spots} vision"
    - myodesopsia
    - Muscae volitantes
photopsia:
  name: Flashes of light
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.001
  wordings:
    - "{flashes|sparks|lightning streaks} {eye|vision}"
    - photopsia
halos:
  name: Halos around lights
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.0006
  wordings:
    - "{halos|haloes} {lights|seeing|colored}"
    - "{rainbow|rings} around lights"
glare:
  name: Glare
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.002
  wordings:
    - "{difficulty|trouble} headlights"
    - starbursts
yellow-vision:
  name: Yellow vision
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.0001
  wordings:
    - xanthopsia
    - "{yellow|yellow-green} {tint|tinge} vision"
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
fluctuating-vision:
  name: Fluctuating vision
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.001
  wordings:
    - "{vision|blurring} {clears|improves} blinking"
    - "intermittent {blurring|blurred vision}"
monocular-diplopia:
  name: Monocular diplopia
  is_a: [diplopia]
  kind: symptom
  background: 0.0002
  wordings:
    - ghost images
    - ghosting vision
    - polyopia
pinhole-improvement:
  name: Vision corrected by pinhole or lenses
  kind: sign
  background: 0.003
  wordings:
    - "{improves|corrects} {pinhole|refraction}"
    - "vision {better|clear} glasses"
myopia:
  name: Myopia
  kind: history
  background: 0.05
  wordings:
    - myopic
    - nearsighted
    - shortsighted
    - nearsightedness
hyperopia:
  name: Hyperopia
  kind: history
  background: 0.03
  wordings:
    - hyperopic
    - hypermetropia
    - farsighted
    - longsighted
astigmatism:
  name: Astigmatism
  kind: sign
  background: 0.01
  wordings:
    - astigmatic
    - cylindrical refractive error
changing-prescription:
  name: Frequent changes of glasses
  kind: history
  background: 0.001
  wordings:
    - "{frequent|rapid} changes {glasses|spectacle|lens} prescription"
    - myopic shift
    - "glasses no longer {help|correct}"
contact-lens-use:
  name: Contact lens wear
  kind: history
  background: 0.03
  wordings:
    - "{wears|sleeps} {contacts|contact lenses}"
    - "contact lens {wearer|use|overwear}"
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
high-eye-pressure:
  name: Raised intraocular pressure
  kind: sign
  background: 0.002
  exclusive: [eye-pressure]
  wordings:
    - "{elevated|high|increased} {intraocular pressure|IOP|eye pressure}"
    - ocular hypertension
hard-eye:
  name: Hard eyeball
  is_a: [high-eye-pressure]
  kind: sign
  background: 0.0001
  wordings:
    - "{rock-hard|firm|stony|tense} {globe|eyeball}"
    - "eye {hard|firm} palpation"
    - "markedly elevated {IOP|intraocular pressure}"
low-eye-pressure:
  name: Low intraocular pressure
  kind: sign
  background: 0.0001
  exclusive: [eye-pressure]
  wordings:
    - hypotony
    - "soft {globe|eyeball}"
    - low IOP
shallow-anterior-chamber:
  name: Shallow anterior chamber
  kind: sign
  background: 0.0003
  exclusive: [chamber-angle]
  wordings:
    - "{narrow|closed} angle gonioscopy"
    - "occludable {angles|angle gonioscopy}"
    - flat anterior chamber
    - iris bombe
    - "{narrow|closed} {drainage|iridocorneal} angles"
open-angles:
  name: Open angles on gonioscopy
  kind: sign
  background: 0.002
  exclusive: [chamber-angle]
  wordings:
    - gonioscopy open
    - "open {drainage|iridocorneal} angle"
mid-dilated-pupil:
  name: Mid-dilated unreactive pupil
  is_a: [dilated-pupil]
  kind: sign
  background: 0.0001
  wordings:
    - mid-dilated
    - "{semi-dilated|middilated} pupil"
    - oval fixed pupil
irregular-pupil:
  name: Irregular pupil
  kind: sign
  background: 0.0002
  wordings:
    - "{teardrop|peaked|distorted|misshapen} pupil"
    - corectopia
anterior-chamber-pus:
  name: Pus in the anterior chamber
  is_a: [uveitis]
  kind: sign
  background: 0.0001
  wordings:
    - white layer anterior chamber
    - anterior chamber fibrin
    - hypopyon
hyphema:
  name: Hyphema
  kind: sign
  background: 0.0001
  wordings:
    - hyphaema
    - blood anterior chamber
corneal-clouding:
  name: Cloudy cornea
  kind: sign
  background: 0.0004
  wordings:
    - "corneal {edema|haze|clouding|opacification}"
    - "{hazy|steamy|edematous} cornea"
corneal-infiltrate:
  name: White corneal infiltrate
  is_a: [keratitis]
  kind: sign
  background: 0.0001
  wordings:
    - "{stromal|corneal|ring} infiltrate"
    - white spot cornea
    - "corneal {abscess|opacity|melt}"
corneal-staining:
  name: Corneal epithelial defect on fluorescein
  kind: sign
  background: 0.0005
  wordings:
    - "fluorescein {uptake|staining}"
    - corneal epithelial defect
    - "{linear|vertical} corneal scratches"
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
punctate-keratopathy:
  name: Punctate keratopathy
  is_a: [keratitis]
  kind: sign
  background: 0.0005
  wordings:
    - "punctate {epithelial erosions|keratitis|staining}"
    - superficial punctate
short-tear-breakup:
  name: Short tear break-up time
  kind: sign
  background: 0.001
  wordings:
    - "{reduced|decreased|rapid} {tear breakup|TBUT|tear meniscus}"
    - unstable tear film
reduced-corneal-sensation:
  name: Reduced corneal sensation
  kind: sign
  background: 0.0002
  wordings:
    - "corneal {hypoesthesia|anesthesia}"
    - decreased corneal sensation
    - absent corneal sensation
    - decreased corneal reflex
    - absent corneal reflex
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
corneal-foreign-body:
  name: Foreign body on the eye surface
  kind: sign
  background: 0.0002
  wordings:
    - "{corneal|conjunctival|subtarsal} foreign body"
    - rust ring
    - "{metal|speck} cornea"
corneal-arcus:
  name: Corneal arcus
  kind: sign
  background: 0.005
  wordings:
    - "arcus {senilis|cornealis|juvenilis|lipoides}"
    - "{white|gray} ring cornea"
cornea-verticillata:
  name: Cornea verticillata
  kind: sign
  background: 0.0001
  wordings:
    - "{whorl-like|whorled} corneal"
    - vortex keratopathy
seidel-sign:
  name: Leak from the globe
  kind: sign
  background: 0.0001
  wordings:
    - Seidel
    - "{uveal|iris} prolapse"
    - "{corneal|scleral|corneoscleral} laceration"
    - "globe {rupture|deformity}"
lisch-nodules:
  name: Lisch nodules
  kind: sign
  background: 0.0001
  wordings:
    - Lisch
    - iris hamartomas
iris-neovascularization:
  name: Iris neovascularization
  kind: sign
  background: 0.0001
  wordings:
    - rubeosis
    - new vessels iris
leukocoria:
  name: Leukocoria
  kind: sign
  background: 0.0001
  wordings:
    - "white {pupil|pupillary reflex}"
    - cat's eye reflex
    - "white glow {eye|photographs}"
poor-red-reflex:
  name: Dim red reflex
  kind: sign
  background: 0.0005
  wordings:
    - "{absent|diminished|decreased|dull|loss} red reflex"
    - "{poor|obscured|hazy} {view|visualization} fundus"
eye-misalignment:
  name: Eye misalignment
  kind: sign
  background: 0.002
  wordings:
    - esotropia
    - exotropia
    - hypertropia
    - "{crossed|wandering|misaligned} eyes"
    - "eye turns {inward|outward}"
    - cross-eyed
abnormal-cover-test:
  name: Abnormal cover test
  kind: sign
  background: 0.0003
  wordings:
    - "cover test {deviation|refixation|movement}"
    - asymmetric corneal light reflex
    - Hirschberg
    - prism diopters
amblyopia:
  name: Amblyopia
  kind: sign
  background: 0.001
  wordings:
    - lazy eye
    - amblyopic
    - "{poor|reduced} {stereopsis|depth perception}"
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
vitreous-blood:
  name: Blood in the vitreous
  kind: sign
  background: 0.0001
  wordings:
    - hemovitreous
    - "red {haze|tint|hue} vision"
    - "vitreous {bleed|echoes}"
weiss-ring:
  name: Weiss ring
  kind: sign
  background: 0.0002
  wordings:
    - detached posterior hyaloid
    - ring-shaped floater
    - vitreous separation
retinal-tear:
  name: Retinal tear
  kind: sign
  background: 0.0001
  wordings:
    - "retinal {break|hole}"
    - horseshoe tear
    - tobacco dust
    - Shafer sign
    - lattice degeneration
detached-retina:
  name: Elevated retina on examination
  kind: sign
  background: 0.0001
  wordings:
    - "{detached|billowing|corrugated|elevated} retina"
    - macula-off
    - "retinal {elevation|folds}"
    - undulating membrane ultrasound
subretinal-fluid:
  name: Subretinal fluid
  kind: costly-test
  background: 0.0002
  wordings:
    - "{serous|exudative|neurosensory} {retinal|macular} detachment"
    - neurosensory detachment
    - pigment epithelial detachment
macular-edema:
  name: Macular edema
  kind: costly-test
  background: 0.0005
  wordings:
    - cystoid macular
    - "{macular|retinal} thickening"
    - "intraretinal {fluid|cysts}"
drusen:
  name: Drusen
  kind: sign
  background: 0.002
  wordings:
    - yellow deposits macula
    - geographic atrophy
    - "macular pigment {changes|mottling}"
choroidal-neovascularization:
  name: Choroidal neovascularization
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
angiographic-leakage:
  name: Leakage on fluorescein angiography
  kind: costly-test
  background: 0.0002
  wordings:
    - "{smokestack|inkblot|pinpoint} {leak|leakage}"
    - "{angiography|angiogram} hyperfluorescence"
    - starry sky angiography
retinal-nonperfusion:
  name: Retinal nonperfusion on angiography
  kind: costly-test
  background: 0.0001
  wordings:
    - "capillary {nonperfusion|dropout retina}"
    - "delayed {arm-to-retina|retinal filling|choroidal filling}"
    - retinal ischemia
cherry-red-spot:
  name: Cherry red spot
  kind: sign
  background: 0.0001
  wordings:
    - "cherry red {macula|fovea}"
retinal-whitening:
  name: Pale retina
  kind: sign
  background: 0.0001
  wordings:
    - "retinal {whitening|pallor|opacification}"
    - box-carring
    - cattle trucking
attenuated-retinal-vessels:
  name: Attenuated retinal vessels
  kind: sign
  background: 0.0003
  wordings:
    - "{attenuated|narrowed|thread-like} retinal {arterioles|arteries}"
    - arteriolar attenuation
diffuse-retinal-hemorrhages:
  name: Retinal hemorrhages in all quadrants
  is_a: [retinal-hemorrhages]
  kind: sign
  background: 0.0001
  wordings:
    - blood and thunder
    - hemorrhages four quadrants
    - "{extensive|sectoral} retinal hemorrhages"
bone-spicule-pigment:
  name: Bone-spicule retinal pigment
  kind: sign
  background: 0.0001
  wordings:
    - bone spicule
    - pigmentary retinopathy
    - "salt and pepper {retinopathy|fundus}"
    - waxy disc pallor
abnormal-electroretinogram:
  name: Abnormal electroretinogram
  kind: costly-test
  background: 0.0001
  wordings:
    - "{reduced|extinguished|flat} {ERG|electroretinogram}"
    - rod-cone dysfunction
chorioretinitis:
  name: Chorioretinitis
  is_a: [uveitis]
  kind: sign
  background: 0.0001
  wordings:
    - retinochoroiditis
    - "chorioretinal {scar|lesions}"
    - choroiditis
    - headlight in fog
necrotizing-retinitis:
  name: White retinal necrosis with hemorrhage
  kind: sign
  background: 0.0001
  wordings:
    - "retinitis {hemorrhagic|necrotizing|granular}"
    - "{pizza pie|brushfire|cottage cheese ketchup}"
    - fluffy white retinal
    - retinal necrosis
retinal-vasculitis:
  name: Retinal vasculitis
  kind: sign
  background: 0.0001
  wordings:
    - "{vascular|perivascular|venous} sheathing"
    - frosted branch
    - periphlebitis
    - candle wax drippings
sunset-glow-fundus:
  name: Sunset glow fundus
  kind: sign
  background: 0.0001
  wordings:
    - sunset glow
    - Dalen-Fuchs
    - depigmented fundus
intraocular-mass:
  name: Intraocular mass
  kind: sign
  background: 0.0001
  wordings:
    - "{choroidal|retinal|iris|ciliary body|uveal} {mass|tumor}"
    - "{mushroom-shaped|collar button|dome-shaped} choroidal"
intraocular-calcification:
  name: Intraocular calcification
  kind: costly-test
  background: 0.0001
  wordings:
    - "calcified {intraocular|retinal} mass"
    - "calcification {globe|within eye}"
retinal-hemangioma:
  name: Retinal hemangioma
  kind: sign
  background: 0.0001
  wordings:
    - "retinal {hemangioblastoma|angioma|capillary hemangioma}"
optic-disc-cupping:
  name: Optic disc cupping
  kind: sign
  background: 0.001
  wordings:
    - "{increased|enlarged|large} cup-to-disc"
    - "{cupped|excavated} {disc|optic nerve}"
    - "neuroretinal rim {thinning|notching}"
    - glaucomatous cupping
nerve-fiber-layer-thinning:
  name: Thin retinal nerve fiber layer
  kind: costly-test
  background: 0.0005
  wordings:
    - "{RNFL|nerve fiber layer} {thinning|loss|defect}"
    - ganglion cell thinning
unilateral-disc-swelling:
  name: Swelling of one optic disc
  is_a: [papilledema]
  kind: sign
  background: 0.0001
  wordings:
    - "{unilateral|left|right|segmental|pallid|hyperemic} disc {edema|swelling}"
    - papillitis
    - peripapillary hemorrhages
crowded-optic-disc:
  name: Crowded optic disc
  kind: sign
  background: 0.001
  wordings:
    - "small {cup-to-disc|optic cup}"
    - crowded disc
enlarged-extraocular-muscles:
  name: Enlarged extraocular muscles
  kind: costly-test
  background: 0.0001
  wordings:
    - "{extraocular|inferior rectus|medial rectus} muscle {enlargement|thickening}"
    - tendon sparing
orbital-fat-stranding:
  name: Postseptal inflammation on imaging
  kind: costly-test
  background: 0.0001
  wordings:
    - "{orbital|retrobulbar|postseptal|intraconal} {stranding|abscess|inflammation|phlegmon}"
    - subperiosteal abscess orbit
preseptal-swelling-on-imaging:
  name: Preseptal swelling on imaging
  kind: costly-test
  background: 0.0002
  wordings:
    - "preseptal {swelling|stranding|thickening|edema}"
orbital-mass:
  name: Orbital mass
  kind: costly-test
  background: 0.0001
  wordings:
    - "{intraorbital|retrobulbar|intraconal|extraconal} {mass|tumor|lesion}"
    - orbital tumor
buphthalmos:
  name: Buphthalmos
  kind: sign
  background: 0.0001
  wordings:
    - "{enlarged|large} {cornea|globe}"
    - megalocornea
    - congenital glaucoma
