# yaml-language-server: $schema=../schema/findings.json
severe-ear-pain:
  name: Severe ear pain
  is_a: [ear-pain]
  kind: symptom
  background: 0.0005
  wordings:
    - "{severe|excruciating|deep|unrelenting|nocturnal} {otalgia|earache}"
    - "{deep|excruciating} ear pain"
ear-tugging:
  name: Ear tugging
  is_a: [ear-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "{pulling|tugging|rubbing|grabbing} ear"
itchy-ear:
  name: Itchy ear
  kind: symptom
  background: 0.002
  wordings:
    - "ear {itching|pruritus}"
    - aural pruritus
ear-discharge:
  name: Discharge from the ear
  kind: sign
  background: 0.002
  wordings:
    - "{draining|runny|leaking} ear"
    - "fluid {coming|leaking} ear"
    - otorrhea
    - ear drainage
purulent-ear-discharge:
  name: Purulent ear discharge
  is_a: [ear-discharge]
  kind: sign
  background: 0.0008
  wordings:
    - purulent otorrhea
    - pus ear
    - "{yellow|green|mucopurulent} {ear discharge|ear drainage|otorrhea}"
chronic-ear-discharge:
  name: Chronic or foul ear discharge
  is_a: [ear-discharge]
  kind: sign
  background: 0.0003
  wordings:
    - "{chronic|recurrent|persistent|foul-smelling|malodorous|fetid} {otorrhea|ear discharge|ear drainage}"
bloody-ear-discharge:
  name: Bleeding from the ear
  is_a: [ear-discharge]
  kind: sign
  background: 0.0003
  wordings:
    - otorrhagia
    - "{bloody|blood-stained} {otorrhea|ear discharge}"
    - blood ear canal
tragal-tenderness:
  name: Pain on moving the ear
  is_a: [ear-pain]
  kind: sign
  background: 0.0006
  wordings:
    - "{tragus|tragal} {tenderness|pain}"
    - "pain {pulling|traction|manipulation|movement} {pinna|auricle}"
swollen-ear-canal:
  name: Red swollen ear canal
  kind: sign
  background: 0.0007
  wordings:
    - "{ear|auditory} canal {edema|erythema|swollen|red|narrowed|inflamed}"
ear-canal-debris:
  name: Ear canal debris
  kind: sign
  background: 0.0005
  wordings:
    - "{debris|exudate} {ear|auditory} canal"
    - otomycosis
ear-canal-granulation:
  name: Granulation tissue in the ear canal
  kind: sign
  background: 0.0001
  wordings:
    - "granulation {auditory canal|bone-cartilage junction|bony cartilaginous}"
    - aural polyp
    - exposed bone ear canal
cerumen-plug:
  name: Wax blocking the ear canal
  kind: sign
  background: 0.004
  wordings:
    - "{cerumen|earwax|ear wax} {occluding|obstructing|buildup|blocking|plug|obscuring}"
    - "{excessive|hard} cerumen"
cotton-swab-use:
  name: Cotton swab use
  kind: history
  background: 0.01
  wordings:
    - Q-tips
    - "cotton {swabs|buds}"
    - "ear {picking|syringing}"
bulging-eardrum:
  name: Bulging red eardrum
  is_a: [otitis-media]
  kind: sign
  background: 0.0008
  wordings:
    - bulging TM
    - "{red|injected|hyperemic} {tympanic membrane|eardrum|TM}"
    - "pus behind {eardrum|tympanic membrane}"
    - loss landmarks tympanic
    - "{bulging|erythematous|inflamed} {tympanic membrane|eardrum}"
    - "{bulging|erythematous|red} TM"
dull-eardrum:
  name: Dull eardrum with fluid behind it
  is_a: [otitis-media]
  kind: sign
  background: 0.001
  wordings:
    - "{dull|opaque|amber|cloudy} {tympanic membrane|eardrum|TM}"
    - "{fluid|bubbles|air-fluid level} behind {eardrum|tympanic membrane|TM}"
    - "middle ear {effusion|fluid}"
immobile-eardrum:
  name: Reduced eardrum mobility
  kind: sign
  background: 0.001
  wordings:
    - "{decreased|poor|absent} mobility {tympanic|TM}"
    - immobile tympanic membrane
    - "{flat|type B} tympanogram"
retracted-eardrum:
  name: Retracted eardrum
  kind: sign
  background: 0.001
  wordings:
    - "retracted {tympanic membrane|TM}"
    - type C tympanogram
    - negative middle ear pressure
perforated-eardrum:
  name: Hole in the eardrum
  kind: sign
  background: 0.0006
  wordings:
    - "{perforated|ruptured|perforation} {eardrum|TM}"
    - perforated tympanic membrane
    - "{central|marginal|subtotal} perforation tympanic"
white-middle-ear-mass:
  name: White mass or retraction pocket in the eardrum
  kind: sign
  background: 0.0001
  wordings:
    - "{attic|pars flaccida} {retraction|crust|perforation}"
    - retraction pocket
    - "{pearly|white} mass {tympanic membrane|eardrum|middle ear}"
    - "keratin debris {ear|attic}"
red-middle-ear-mass:
  name: Red mass behind the eardrum
  kind: sign
  background: 0.0001
  wordings:
    - "{pulsatile|reddish|vascular} {retrotympanic|middle ear} mass"
    - rising sun sign
mastoid-tenderness:
  name: Mastoid tenderness
  kind: sign
  background: 0.0002
  wordings:
    - "{tender|pain|painful} {mastoid|behind ear|postauricular|retroauricular}"
postauricular-swelling:
  name: Red swelling behind the ear
  kind: sign
  background: 0.0001
  wordings:
    - "{postauricular|retroauricular|mastoid} {swelling|erythema|fluctuance|abscess}"
    - swelling behind ear
    - redness behind ear
protruding-auricle:
  name: Ear pushed forward
  kind: sign
  background: 0.0001
  wordings:
    - "{auricle|pinna} {displaced|protrusion|proptosis}"
    - obliterated postauricular crease
red-swollen-auricle:
  name: Red swollen auricle
  kind: sign
  background: 0.0002
  wordings:
    - "{auricular|pinna|auricle} {swelling|erythema|chondritis|inflammation}"
    - red swollen ear
    - "sparing {earlobe|lobule}"
    - cauliflower ear
mastoid-opacification:
  name: Mastoid opacification
  kind: costly-test
  background: 0.0005
  wordings:
    - "{opacified|fluid|coalescent|opacification} mastoid {cells|air cells}"
    - middle ear opacification
temporal-bone-erosion:
  name: Temporal bone erosion
  kind: costly-test
  background: 0.0001
  wordings:
    - "{scutum|ossicular|ossicles|tegmen|mastoid|skull base} {erosion|destruction}"
    - skull base osteomyelitis
otic-capsule-lucency:
  name: Lucent otic capsule or fixed stapes
  kind: costly-test
  background: 0.0001
  wordings:
    - "stapes {fixation|footplate thickening}"
    - fissula ante fenestram
    - Carhart notch
    - Schwartze sign
    - type As tympanogram
    - absent stapedial reflexes
conductive-hearing-loss:
  name: Conductive hearing loss
  is_a: [hearing-loss]
  kind: sign
  background: 0.002
  wordings:
    - air-bone gap
    - "bone conduction {greater|better} than air"
    - conductive deafness
    - Weber lateralizes affected ear
unilateral-hearing-loss:
  name: Unilateral hearing loss
  is_a: [hearing-loss]
  kind: symptom
  background: 0.003
  exclusive: [hearing-loss-sides]
  wordings:
    - "{hearing loss|decreased hearing|deafness|deaf} {left|right|one} ear"
    - "{asymmetric|one-sided|left-sided|right-sided} hearing loss"
bilateral-hearing-loss:
  name: Bilateral hearing loss
  is_a: [hearing-loss]
  kind: symptom
  background: 0.008
  exclusive: [hearing-loss-sides]
  wordings:
    - "{hearing loss|decreased hearing} both ears"
    - "{symmetric|symmetrical} hearing loss"
    - bilateral deafness
sudden-hearing-loss:
  name: Sudden hearing loss
  is_a: [hearing-loss]
  kind: symptom
  background: 0.0004
  wordings:
    - "{acute|abrupt} hearing loss"
    - sudden deafness
    - "woke {deaf|unable hear}"
progressive-hearing-loss:
  name: Progressive hearing loss
  is_a: [hearing-loss]
  kind: symptom
  background: 0.006
  wordings:
    - "gradual hearing {loss|decline}"
    - "hearing {gradually|slowly} worse"
fluctuating-hearing-loss:
  name: Fluctuating hearing loss
  is_a: [hearing-loss]
  kind: symptom
  background: 0.0003
  wordings:
    - "{intermittent|episodic} hearing loss"
    - hearing comes and goes
low-frequency-hearing-loss:
  name: Low frequency hearing loss
  is_a: [sensorineural-hearing-loss]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{low-tone|low-pitch} hearing loss"
    - low-frequency sensorineural
    - upsloping audiogram
sloping-audiogram:
  name: Down-sloping audiogram
  is_a: [sensorineural-hearing-loss]
  kind: costly-test
  background: 0.003
  wordings:
    - high-frequency sensorineural
    - "{trouble|difficulty} {high-pitched sounds|women's voices}"
    - "sloping {audiogram|hearing loss}"
poor-speech-discrimination:
  name: Trouble following speech in noise
  is_a: [hearing-loss]
  kind: symptom
  background: 0.004
  wordings:
    - "{difficulty|trouble} {understanding|hearing|conversation} {noisy|background noise|crowded|restaurants}"
    - "{poor|reduced} {speech discrimination|word recognition}"
    - people mumble
congenital-deafness:
  name: Congenital deafness
  is_a: [hearing-loss]
  kind: history
  background: 0.0003
  wordings:
    - failed newborn hearing
    - "deaf {since|from} birth"
    - congenital hearing loss
unilateral-tinnitus:
  name: Unilateral tinnitus
  is_a: [tinnitus]
  kind: symptom
  background: 0.002
  wordings:
    - "{tinnitus|ringing|buzzing|roaring} {left|right|one} ear"
pulsatile-tinnitus:
  name: Pulsatile tinnitus
  is_a: [tinnitus]
  kind: symptom
  background: 0.0005
  wordings:
    - "hears {heartbeat|pulse} ear"
    - pulse-synchronous tinnitus
ear-popping:
  name: Ear popping
  kind: symptom
  background: 0.002
  wordings:
    - "{popping|crackling|clicking} ear"
    - autophony
    - own voice echoes
recurrent-ear-infections:
  name: Recurrent ear infections
  kind: history
  background: 0.005
  wordings:
    - "{recurrent|frequent|repeated|chronic} otitis"
    - frequent ear infections
    - "{tympanostomy|ear|ventilation} tubes"
    - grommets
unilateral-nasal-obstruction:
  name: Unilateral nasal obstruction
  is_a: [nasal-congestion]
  kind: symptom
  background: 0.001
  wordings:
    - "{left|right|one-sided|unilateral} nasal {obstruction|blockage|congestion}"
    - one nostril blocked
chronic-nasal-obstruction:
  name: Chronic nasal obstruction
  is_a: [nasal-congestion]
  kind: symptom
  background: 0.005
  wordings:
    - "{chronic|persistent|constant|progressive} {nasal congestion|nasal obstruction|nasal blockage|stuffy nose}"
    - "{unable|difficulty} {breathe|breathing} through nose"
unilateral-foul-nasal-discharge:
  name: Foul discharge from one nostril
  is_a: [rhinorrhea]
  kind: sign
  background: 0.0002
  wordings:
    - "{unilateral|foul-smelling|malodorous} {nasal discharge|rhinorrhea}"
    - cacosmia
    - bad smell nose
itchy-nose:
  name: Itchy nose
  kind: symptom
  background: 0.004
  wordings:
    - "nasal {itching|pruritus}"
    - itchy palate
    - allergic salute
    - transverse nasal crease
seasonal-symptoms:
  name: Symptoms in the pollen season
  kind: symptom
  background: 0.008
  wordings:
    - "symptoms {spring|pollen season}"
    - worse ragweed
    - worse around cats
    - seasonal sneezing
allergic-shiners:
  name: Allergic shiners
  kind: sign
  background: 0.001
  wordings:
    - dark circles under eyes
    - Dennie-Morgan
    - infraorbital darkening
septal-deviation:
  name: Septal deviation
  kind: sign
  background: 0.006
  wordings:
    - "{deviated|crooked} septum"
    - septal spur
nasal-mass:
  name: Nasal mass
  kind: sign
  background: 0.0003
  wordings:
    - "{sinonasal|intranasal|nasal cavity|maxillary sinus} {mass|tumor}"
    - growth nostril
nasopharyngeal-mass:
  name: Nasopharyngeal mass
  kind: costly-test
  background: 0.0001
  wordings:
    - "{nasopharynx|postnasal space|Rosenmuller} {mass|tumor|fullness}"
    - "nasopharyngeal {tumor|growth}"
necrotic-palate:
  name: Necrosis of the palate or turbinate
  kind: sign
  background: 0.0001
  wordings:
    - "{black|necrotic|eschar} {palate|turbinate|nasal mucosa}"
    - "palatal {perforation|necrosis|eschar}"
    - midline destructive lesion
nasal-bleeding-point:
  name: Bleeding point on the nasal septum
  kind: sign
  background: 0.0003
  wordings:
    - "{Kiesselbach|Little's area}"
    - "{clot|dried blood|active bleeding|oozing} {nares|nostril|anterior septum}"
    - blood posterior pharynx
recurrent-epistaxis:
  name: Recurrent epistaxis
  is_a: [epistaxis]
  kind: symptom
  background: 0.002
  wordings:
    - "{frequent|repeated|recurrent} nosebleeds"
    - frequent epistaxis
nose-picking:
  name: Nose picking or dry nasal air
  kind: history
  background: 0.004
  wordings:
    - picks nose
    - digital trauma nose
    - dry nasal mucosa
    - forceful nose blowing
mouth-breathing:
  name: Mouth breathing
  kind: sign
  background: 0.003
  wordings:
    - breathes through mouth
    - mouth breather
    - adenoid facies
    - open-mouth posture
hyponasal-voice:
  name: Hyponasal voice
  kind: sign
  background: 0.0005
  wordings:
    - hyponasal
    - nasal-sounding voice
    - rhinolalia clausa
enlarged-adenoids:
  name: Enlarged adenoids
  kind: costly-test
  background: 0.001
  wordings:
    - "adenoid {hypertrophy|enlargement}"
    - adenoidal hypertrophy
    - large adenoids
severe-sore-throat:
  name: Severe sore throat
  is_a: [sore-throat]
  kind: symptom
  background: 0.002
  wordings:
    - "{severe|intense|excruciating} throat pain"
    - worst sore throat
unilateral-throat-pain:
  name: Unilateral throat pain
  is_a: [sore-throat]
  kind: symptom
  background: 0.0005
  wordings:
    - "{left-sided|right-sided|one-sided|unilateral} {sore throat|throat pain}"
    - throat worse one side
recurrent-tonsillitis:
  name: Recurrent tonsillitis
  kind: history
  background: 0.003
  wordings:
    - "{frequent|recurrent|repeated} {sore throats|throat infections|strep throat}"
    - tonsil stones
    - tonsilloliths
peritonsillar-bulge:
  name: Peritonsillar swelling
  kind: sign
  background: 0.0001
  wordings:
    - "peritonsillar {bulge|fullness|edema|fluctuance}"
    - "{bulging|swollen} soft palate"
    - "tonsil {displaced|pushed} medially"
uvular-deviation:
  name: Uvular deviation
  kind: sign
  background: 0.0001
  wordings:
    - "uvula {deviated|displaced|shifted|pushed}"
uvular-edema:
  name: Uvular edema
  kind: sign
  background: 0.0002
  wordings:
    - "{swollen|edematous} uvula"
    - uvulitis
asymmetric-tonsil:
  name: Tonsillar or tongue-base mass
  kind: sign
  background: 0.0002
  wordings:
    - "{unilateral|asymmetric} tonsillar enlargement"
    - "{tonsil|tonsillar|oropharyngeal|base of tongue} {mass|tumor|ulcer}"
pharyngeal-membrane:
  name: Adherent gray throat membrane
  is_a: [tonsillar-exudate]
  kind: sign
  background: 0.0001
  wordings:
    - "{gray|grayish} {membrane|pseudomembrane} {tonsils|pharynx|throat}"
    - "membrane bleeds {scraped|removal}"
    - pharyngeal pseudomembrane
posterior-pharyngeal-bulge:
  name: Posterior pharyngeal bulge
  kind: sign
  background: 0.0001
  wordings:
    - "{bulging|swelling} posterior pharyngeal wall"
    - retropharyngeal bulge
prevertebral-widening:
  name: Widened prevertebral soft tissue
  kind: costly-test
  background: 0.0001
  wordings:
    - "{prevertebral|retropharyngeal} {swelling|widening|thickening}"
    - widened retropharyngeal space
deep-neck-collection:
  name: Deep neck collection on imaging
  kind: costly-test
  background: 0.0001
  wordings:
    - "{retropharyngeal|parapharyngeal|peritonsillar|submandibular|sublingual} {collection|phlegmon|hypodensity}"
    - "deep neck {abscess|infection}"
swollen-epiglottis:
  name: Swollen red epiglottis
  is_a: [laryngeal-edema]
  kind: costly-test
  background: 0.0001
  wordings:
    - thumb sign epiglottis
    - thumbprint sign neck
    - "{cherry-red|enlarged|thickened|edematous} epiglottis"
    - "{aryepiglottic|supraglottic} {swelling|edema|thickening}"
tripod-posture:
  name: Tripod or sniffing posture
  is_a: [respiratory-distress]
  kind: sign
  background: 0.0005
  wordings:
    - sniffing position
    - sniffing posture
    - tripoding
    - sits leaning forward breathe
    - tripod position
    - tripod posture
anterior-neck-tenderness:
  name: Tender larynx
  kind: sign
  background: 0.0006
  wordings:
    - "tender {larynx|hyoid}"
    - laryngeal tenderness
inflamed-vocal-cords:
  name: Inflamed vocal cords
  kind: costly-test
  background: 0.0005
  wordings:
    - "{erythematous|edematous|red|swollen} vocal {cords|folds}"
    - laryngeal erythema
vocal-cord-lesion:
  name: Vocal cord lesion
  kind: costly-test
  background: 0.0002
  wordings:
    - "vocal {cord|fold} {nodules|polyp|leukoplakia|lesion}"
    - singer's nodules
laryngeal-mass:
  name: Laryngeal mass
  kind: costly-test
  background: 0.0001
  wordings:
    - "{glottic|supraglottic|subglottic|vocal cord|larynx|hypopharyngeal|pyriform} {mass|tumor|growth}"
floppy-larynx:
  name: Supraglottic collapse on laryngoscopy
  kind: costly-test
  background: 0.0001
  wordings:
    - omega-shaped epiglottis
    - "{prolapsing|redundant} arytenoid"
    - short aryepiglottic folds
voice-overuse:
  name: Voice overuse
  kind: history
  background: 0.003
  wordings:
    - "{vocal|voice} {strain|abuse|overuse}"
    - "after {shouting|yelling|singing|cheering}"
    - professional singer
weak-voice:
  name: "Weak, tiring voice"
  is_a: [hoarseness]
  kind: symptom
  background: 0.001
  wordings:
    - "{vocal|voice} fatigue"
    - aphonia
    - weak voice
    - only whisper
persistent-hoarseness:
  name: Persistent hoarseness
  is_a: [hoarseness]
  kind: symptom
  background: 0.001
  wordings:
    - "{chronic|progressive} {hoarseness|dysphonia}"
    - hoarse for months
weak-cough:
  name: Ineffective cough
  kind: sign
  background: 0.0005
  wordings:
    - "{bovine|ineffective} cough"
trismus:
  name: Trismus
  kind: sign
  background: 0.0006
  wordings:
    - lockjaw
    - "{difficulty|unable|inability} opening mouth"
    - "{limited|restricted} {mouth|jaw} opening"
midline-neck-mass:
  name: Midline neck mass
  is_a: [neck-mass]
  kind: sign
  background: 0.0003
  wordings:
    - "midline {neck|cervical} {swelling|lump|cyst}"
    - "{mass|cyst|swelling} {hyoid|infrahyoid}"
mass-moves-with-tongue:
  name: Neck mass that rises with tongue protrusion
  is_a: [neck-mass]
  kind: sign
  background: 0.0001
  wordings:
    - "{moves|elevates|rises} {tongue protrusion|sticking out tongue}"
mass-moves-with-swallowing:
  name: Neck mass that moves on swallowing
  is_a: [neck-mass]
  kind: sign
  background: 0.001
lateral-neck-mass:
  name: Lateral neck mass
  is_a: [neck-mass]
  kind: sign
  background: 0.001
  wordings:
    - "{mass|swelling|lump|cyst} {anterior border|anterior to|along} sternocleidomastoid"
    - "{lump|swelling|mass} side of neck"
    - "lateral cervical {mass|swelling}"
cystic-neck-mass:
  name: Cystic neck mass
  is_a: [neck-mass]
  kind: sign
  background: 0.0003
  wordings:
    - "{fluctuant|cystic} {neck|cervical} {swelling|lesion|mass}"
    - neck cyst
pulsatile-neck-mass:
  name: Pulsatile neck mass
  is_a: [neck-mass]
  kind: sign
  background: 0.0001
  wordings:
    - "pulsating neck {lump|swelling}"
    - carotid bifurcation mass
    - lyre sign
    - splaying carotid
tender-neck-swelling:
  name: Tender neck swelling
  is_a: [neck-mass, painful-mass]
  kind: sign
  background: 0.0008
  wordings:
    - painful neck mass
    - painful neck lump
    - tender neck mass
    - tender neck lump
    - inflamed neck mass
    - inflamed neck lump
    - inflamed neck swelling
    - bull neck
neck-pit:
  name: Draining pit on the neck
  kind: sign
  background: 0.0001
  wordings:
    - "{neck|cervical skin} {sinus opening|fistula|pit}"
    - mucoid drainage neck
transilluminating-mass:
  name: Transilluminating mass
  kind: sign
  background: 0.0003
  wordings:
    - transilluminates
    - transillumination positive
    - "{transilluminant|translucent} {swelling|mass}"
peripheral-nystagmus:
  name: Unidirectional horizontal nystagmus
  is_a: [nystagmus]
  kind: sign
  background: 0.0005
  wordings:
    - unidirectional nystagmus
    - horizontal-torsional nystagmus
    - "{left-beating|right-beating} nystagmus"
    - nystagmus suppressed fixation
positive-head-impulse:
  name: Corrective saccade on the head impulse test
  kind: sign
  background: 0.0003
  wordings:
    - "{positive|abnormal} head {impulse|thrust}"
    - "{corrective|catch-up} saccade"
caloric-weakness:
  name: Reduced caloric response
  kind: costly-test
  background: 0.0003
  wordings:
    - canal paresis
    - "caloric {weakness|hypofunction}"
    - vestibular hypofunction
oscillopsia:
  name: Oscillopsia
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.0003
  wordings:
    - "vision {bounces|jumps} {walking|head movement}"
    - jumping vision
object-in-ear:
  name: Object lodged in the ear
  is_a: [object-in-ear-or-nose]
  kind: sign
  background: 0.0001
  wordings:
    - foreign body ear
    - foreign body auditory canal
    - object auditory canal
    - bead auditory canal
    - bug ear
    - bug auditory canal
    - cockroach ear
    - cockroach auditory canal
    - battery ear
    - battery auditory canal
    - "{put|stuck} something ear"
    - bead ear
object-in-nose:
  name: Object lodged in the nose
  is_a: [object-in-ear-or-nose]
  kind: sign
  background: 0.0001
  wordings:
    - "{foreign body|bead|battery} nose"
    - "{put|stuck} something nose"
    - rhinolith
