# yaml-language-server: $schema=../schema/findings.json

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

amaurosis-fugax:
  name: Amaurosis fugax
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

bitemporal-hemianopia:
  name: Bitemporal hemianopia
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

blurred-vision:
  name: Blurred vision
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

cataract:
  name: Cataract
  kind: sign
  background: 0.02
  wordings:
    - lens {opacity|opacification|clouding}

cotton-wool-spots:
  name: Cotton-wool spots or retinal exudates
  kind: sign
  background: 0.002
  wordings:
    - cotton wool spots
    - macular star
    - "{retinal|hard|soft} exudates"

diabetic-retinopathy:
  name: Diabetic retinopathy
  kind: sign
  background: 0.004
  wordings:
    - proliferative retinopathy
    - "{retinal|fundus|fundoscopy} {microaneurysms|neovascularization}"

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

dry-eyes:
  name: Dry eyes
  kind: symptom
  background: 0.008
  wordings:
    - artificial tears
    - eyes feel {sand|grit|gravel|sandpaper|dry}
    - foreign body sensation eyes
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

eye-pain:
  name: Eye pain
  kind: symptom
  background: 0.004
  wordings:
    - "{sore|aching} eye"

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
  is_a: [focal-deficit, visual-field-defect]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - homonymous
    - "{left|right} {visual field|half} both eyes"

horner-syndrome:
  name: Horner syndrome
  kind: sign
  background: 0.0005
  wordings:
    - facial anhidrosis
    - Horner
    - "{left|right|one} pupil smaller"
    - "{left|right|one} pupil {constricted|miotic}"
    - "{unilateral|left|right|ipsilateral|ptosis} miosis"

hypertensive-retinopathy:
  name: Hypertensive retinopathy
  kind: sign
  background: 0.003
  wordings:
    - arteriolar narrowing
    - "{arteriovenous|AV} nicking"
    - "{copper|silver} wiring"

internuclear-ophthalmoplegia:
  name: Internuclear ophthalmoplegia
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

kayser-fleischer-rings:
  name: Kayser-Fleischer rings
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
  kind: sign
  background: 0.0007
  wordings:
    - corneal {ulcer|erosions}
    - dendritic {lesions|ulcer}

lacrimation:
  name: Tearing of the eye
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

lens-dislocation:
  name: Lens dislocation
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - ectopia lentis
    - lens subluxation

lid-lag:
  name: Lid lag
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

monocular-vision-loss:
  name: Vision loss in one eye
  is_a: [vision-loss]
  kind: symptom
  background: 0.001
  wordings:
    - "{left|right|one} eye {went|going|gone} {dark|black|gray|dim}"
    - "{monocular|unilateral} {vision loss|blindness}"
    - "{vision loss|decreased vision|blind} {left|right} eye"

ophthalmoplegia:
  name: Ophthalmoplegia
  kind: sign
  background: 0.001
  wordings:
    - dysconjugate gaze
    - gaze palsy
    - ophthalmoparesis
    - "{limited|weak} {extraocular|eye movements|upgaze|abduction eye}"
    - "restricted {extraocular|eye movements|abduction eye}"
    - "impaired {extraocular|eye movements|abduction eye}"

optic-disc-pallor:
  name: Optic disc pallor
  kind: sign
  background: {rate: 0.00016331467398359462, basis: derived}
  wordings:
    - chalky white disc
    - ischemic optic neuropathy
    - optic atrophy
    - pale optic disc

optic-neuritis:
  name: Optic neuritis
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

papilledema:
  name: Papilledema
  kind: sign
  background: 0.0005
  wordings:
    - blurred disc margins
    - optic disc {edema|swelling}
    - "{blurring|indistinct|obscured} {optic disc|optic disc margins}"

photophobia:
  name: Photophobia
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

proptosis:
  name: Proptosis
  kind: sign
  background: 0.0005
  wordings:
    - exophthalmos
    - eyes stick out
    - "{anterior displacement|forward displacement} {eyes|globes}"
    - "{bulging|protruding|prominent|protrusion} eyes"
    - "{thyroid|Graves} {ophthalmopathy|orbitopathy}"
    - popping eyes

ptosis:
  name: Ptosis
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

red-eye:
  name: Red eye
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

retinal-hemorrhages:
  name: Retinal hemorrhages
  kind: sign
  background: 0.002
  wordings:
    - dot-and-blot hemorrhages
    - "{flame|flame-shaped|subhyaloid|preretinal|vitreous} hemorrhages"
    - "{fundoscopy|funduscopy|fundus} hemorrhages"
    - "{intraretinal|multilayered retinal} hemorrhages"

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

uveitis:
  name: Uveitis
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

vision-loss:
  name: Vision loss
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
  kind: symptom
  background: 0.025
  wordings:
    - difficulty seeing
    - vision {changes|problems|symptoms|impairment}
    - "{poor|impaired|worsening} vision"

visual-field-defect:
  name: Visual field defect
  is_a: [visual-disturbance]
  kind: sign
  background: 0.002
  wordings:
    - field {cut|loss|deficit}
    - hemianopia
    - hemianopsia
    - quadrantanopia
