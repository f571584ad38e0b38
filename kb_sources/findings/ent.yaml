# yaml-language-server: $schema=../schema/findings.json

allergic-shiners:
  name: Allergic shiners
  kind: sign
  background: 0.001
  wordings:
    - dark circles under eyes
    - Dennie-Morgan
    - infraorbital darkening

altered-taste:
  name: Loss or change of taste
  kind: symptom
  background: 0.003
  wordings:
    - ageusia
    - dysgeusia
    - food tastes {odd|different|bland|strange|metallic}
    - metallic taste
    - "{loss of|altered|decreased} taste"
    - "{funny|strange|odd|foul} taste"
    - no sense of taste
    - unable to taste
    - food tastes off

anosmia:
  name: Loss of smell
  hpo: HP:0000458
  kind: symptom
  background: 0.003
  wordings:
    - anosmia
    - cannot smell
    - hyposmia
    - lack of smell
    - "{decreased|impaired|poor|lost} sense of smell"
    - "{unable|difficulty|no longer} {smell|detect} {coffee|odors|perfume|food}"
    - no sense of smell
    - "{poor|weak|dulled} {smell|sense of smell}"

anterior-neck-tenderness:
  name: Tender larynx
  kind: sign
  background: 0.0006
  wordings:
    - "tender {larynx|hyoid}"
    - laryngeal tenderness

asymmetric-tonsil:
  name: Tonsillar or tongue-base mass
  kind: sign
  background: 0.0002
  wordings:
    - "{unilateral|asymmetric} tonsillar enlargement"
    - "{tonsil|tonsillar|oropharyngeal|base of tongue} {mass|tumor|ulcer}"

autophony:
  name: Autophony
  kind: symptom
  background: 0.0005
  wordings:
    - "hears own {voice loudly|eye movements}"
    - own voice echoes
    - "own voice {booms|echoes}"
    - talking in a barrel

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

bloody-ear-discharge:
  name: Bleeding from the ear
  is_a: [ear-discharge]
  kind: sign
  background: 0.0003
  wordings:
    - otorrhagia
    - "{bloody|blood-stained} {otorrhea|ear discharge}"
    - blood ear canal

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
    - "drum {red|bulging}"

caloric-weakness:
  name: Reduced caloric response
  hpo: HP:0001756
  kind: costly-test
  background: 0.0003
  wordings:
    - canal paresis
    - "caloric {weakness|hypofunction}"
    - vestibular hypofunction

canal-dehiscence-seen:
  name: Bony defect over the superior semicircular canal
  kind: costly-test
  background: 0.0001
  wordings:
    - dehiscent superior canal
    - low VEMP threshold

cerebriform-enhancement:
  name: Convoluted cerebriform pattern on MRI
  kind: costly-test
  background: 0.0001
  wordings:
    - "cerebriform {pattern|enhancement}"
    - "{columnar|striated} enhancement sinus mass"

cerumen-plug:
  name: Wax blocking the ear canal
  hpo: HP:0030789
  kind: sign
  background: 0.004
  wordings:
    - "{cerumen|earwax|ear wax} {occluding|obstructing|buildup|blocking|plug|obscuring}"
    - "{excessive|hard} cerumen"
    - "{canal|ear|TM} {occluded|obscured|blocked} {cerumen|wax}"

chronic-ear-discharge:
  name: Chronic or foul ear discharge
  is_a: [ear-discharge]
  kind: sign
  background: 0.0003
  wordings:
    - "{chronic|recurrent|persistent|foul-smelling|malodorous|fetid} {otorrhea|ear discharge|ear drainage}"
    - "ear {leaked|drained|weeping} {years|months}"
    - "{smelly|stinking} fluid ear"

chronic-nasal-obstruction:
  name: Chronic nasal obstruction
  is_a: [nasal-congestion]
  kind: symptom
  background: 0.005
  wordings:
    - "{chronic|persistent|constant|progressive} {nasal congestion|nasal obstruction|nasal blockage|stuffy nose}"
    - "{unable|difficulty} {breathe|breathing} through nose"

chronic-sinusitis:
  name: Previous, chronic or recurrent sinusitis
  kind: history
  background: 0.008
  wordings:
    - chronic or recurrent sinusitis
    - history of sinusitis
    - "{chronic|recurrent|persistent|frequent|refractory|repeated} {sinusitis|rhinosinusitis|sinus infections}"

clear-rhinorrhea:
  name: Clear nasal discharge
  is_a: [rhinorrhea]
  kind: symptom
  background: 0.008
  wordings:
    - "{clear|watery} {rhinorrhea|nasal discharge|nasal drainage|nasal secretions}"

conductive-hearing-loss:
  name: Conductive hearing loss
  hpo: HP:0000405
  is_a: [hearing-loss]
  kind: sign
  background: 0.002
  wordings:
    - air-bone gap
    - "bone conduction {greater|better} than air"
    - conductive deafness
    - Weber lateralizes affected ear

congenital-deafness:
  name: Congenital deafness
  is_a: [hearing-loss]
  kind: history
  background: 0.0003
  wordings:
    - failed newborn hearing
    - "deaf {since|from} birth"
    - congenital hearing loss

cotton-swab-use:
  name: Cotton swab use
  kind: history
  background: 0.01
  wordings:
    - Q-tips
    - "cotton {swabs|buds}"
    - "ear {picking|syringing}"

crowded-oropharynx:
  name: Crowded oropharynx
  kind: sign
  background: 0.004
  wordings:
    - low-lying soft palate
    - Mallampati {3|4|III|IV}
    - micrognathia
    - retrognathia
    - "{crowded|narrow} {airway|oropharynx|pharynx}"
    - "{elongated|enlarged} uvula"
    - "{receding|small} {jaw|chin}"

cystic-neck-mass:
  name: Cystic neck mass
  is_a: [neck-mass, cystic-mass]
  kind: sign
  background: 0.0003
  wordings:
    - "{fluctuant|cystic} {neck|cervical} {swelling|lesion|mass}"
    - neck cyst

deep-neck-collection:
  name: Deep neck collection on imaging
  is_a: [abscess-on-imaging]
  hpo: HP:6000288
  kind: costly-test
  background: 0.0001
  wordings:
    - "{retropharyngeal|parapharyngeal|peritonsillar|submandibular|sublingual} {collection|phlegmon|hypodensity}"
    - "deep neck {abscess|infection}"

deep-voice:
  name: Deepened voice
  hpo: HP:0010300
  kind: symptom
  background: 0.0005
  wordings:
    - low-pitched voice
    - "{deep|deeper} voice"

double-worsening:
  name: Worsening after a cold had begun to improve
  kind: history
  background: 0.001
  wordings:
    - began to improve then worse
    - double sickening
    - initially improved {then|but} {worsened|returned}
    - "cold improved then {worse|worsened}"
    - cold got better then worse

dull-eardrum:
  name: Dull eardrum with fluid behind it
  is_a: [otitis-media]
  kind: sign
  background: 0.001
  wordings:
    - "{dull|opaque|amber|cloudy} {tympanic membrane|eardrum|TM}"
    - "{fluid|bubbles|air-fluid level} behind {eardrum|tympanic membrane|TM}"
    - "middle ear {effusion|fluid}"
    - "{TM|tympanic membrane} {dull|opaque|amber|opacified}"
    - "{fluid|bubbles} behind {TM|tympanic membrane|eardrum}"
    - serous effusion ear
    - drum dull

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

ear-discharge:
  name: Discharge from the ear
  kind: sign
  background: 0.002
  wordings:
    - "{draining|runny|leaking} ear"
    - "fluid {coming|leaking} ear"
    - otorrhea
    - ear drainage
    - "{fluid|pus|liquid} {coming|leaking|draining} ear"
    - "{fluid|stain|discharge} on pillow ear"

ear-fullness:
  name: Ear fullness
  kind: symptom
  background: 0.004
  wordings:
    - "{aural|ear} {fullness|pressure}"
    - "{plugged|blocked|clogged} ears"
    - ear {stuffed|muffled}
    - ear feels blocked
    - ear feels underwater
    - "{water|something} stuck in ear sensation"
    - "ear feels {blocked|clogged|stuffed|underwater}"

ear-pain:
  name: Ear pain
  hpo: HP:0030766
  kind: symptom
  background: 0.006
  wordings:
    - earache
    - otalgia
    - "{sore|throbbing} ear"

ear-popping:
  name: Ear popping
  kind: symptom
  background: 0.002
  wordings:
    - "{popping|crackling|clicking} ear"
    - "ears {pop|crackle|click} {swallowing|yawning|sometimes}"
    - "{cannot|unable} {clear|equalize} ears"

ear-tugging:
  name: Ear tugging
  is_a: [ear-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "{pulling|tugging|rubbing|grabbing} ear"

ear-vesicles:
  name: Vesicles in the ear
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Ramsay Hunt
    - "{vesicles|vesicular rash|blisters} {ear canal|auricle|auditory canal}"

enlarged-adenoids:
  name: Enlarged adenoids
  kind: costly-test
  background: 0.001
  wordings:
    - "adenoid {hypertrophy|enlargement}"
    - adenoidal hypertrophy
    - large adenoids

enlarged-tonsils:
  name: Enlarged tonsils
  hpo: HP:0030812
  kind: sign
  background: 0.004
  wordings:
    - tonsillar {hypertrophy|enlargement|swelling|edema}
    - tonsils meet midline
    - "{swollen|hypertrophic|edematous|kissing} tonsils"
    - "{big|huge} tonsils"
    - "{kissing|hypertrophic|hypertrophied|obstructing} tonsils"
    - "{large|huge} tonsils"
    - "{3+|4+} tonsils"

expanded-sinus:
  name: "Expanded, fluid-filled sinus"
  is_a: [sinus-opacification]
  kind: costly-test
  background: 0.0001
  wordings:
    - "expansile {lesion|mass} {frontal|ethmoid|sphenoid|maxillary} sinus"
    - sinus expansion bony remodeling

floppy-larynx:
  name: Supraglottic collapse on laryngoscopy
  kind: costly-test
  background: 0.0001
  wordings:
    - omega-shaped epiglottis
    - "{prolapsing|redundant} arytenoid"
    - short aryepiglottic folds

fluctuating-hearing-loss:
  name: Fluctuating hearing loss
  is_a: [hearing-loss]
  kind: symptom
  background: 0.0003
  wordings:
    - "{intermittent|episodic} hearing loss"
    - hearing comes and goes

forehead-swelling:
  name: Swelling of the forehead
  is_a: [facial-swelling]
  kind: sign
  background: 0.0003
  wordings:
    - "{fluctuant|doughy|boggy} frontal swelling"
    - "forehead {mass|lump}"

globus:
  name: Globus sensation
  kind: symptom
  background: 0.003
  wordings:
    - globus pharyngeus
    - lump in throat
    - ball in throat
    - something stuck in throat

hearing-loss:
  name: Hearing loss
  hpo: HP:0000365
  kind: symptom
  background: 0.02
  wordings:
    - asks {people|others} repeat
    - deaf
    - deafness
    - hard of hearing
    - hearing aids
    - hypoacusis
    - "{decreased|impaired|difficulty|muffled|worsening} hearing"
    - "{television|TV} {too loud|louder}"
    - "{turns|turned} up {television|TV|radio} volume"
    - unable to hear
    - says people mumble
    - "turns {television|TV} up"
    - "hearing {dropped|drops|faded}"
    - like hearing underwater

hoarseness:
  name: Hoarseness
  hpo: HP:0001609
  kind: symptom
  background: 0.006
  wordings:
    - change in voice
    - dysphonia
    - hoarse
    - laryngitis
    - lost voice
    - voice {scratchy|croaky|harsh|coarse|raspier}
    - "{croaky|gruff} voice"
    - "{raspy|husky|gravelly|breathy|rough} voice"
    - voice {changes|became rough}

hyponasal-voice:
  name: Hyponasal voice
  kind: sign
  background: 0.0005
  wordings:
    - hyponasal
    - nasal-sounding voice
    - rhinolalia clausa

immobile-eardrum:
  name: Reduced eardrum mobility
  kind: sign
  background: 0.001
  wordings:
    - "{decreased|poor|absent} mobility {tympanic|TM}"
    - immobile tympanic membrane
    - "{flat|type B} tympanogram"

inflamed-vocal-cords:
  name: Inflamed vocal cords
  kind: costly-test
  background: 0.0005
  wordings:
    - "{erythematous|edematous|red|swollen} vocal {cords|folds}"
    - laryngeal erythema

itchy-ear:
  name: Itchy ear
  kind: symptom
  background: 0.002
  wordings:
    - "ear {itching|pruritus}"
    - aural pruritus
    - itchy painful ear
    - itching inside ear

itchy-nose:
  name: Itchy nose
  kind: symptom
  background: 0.004
  wordings:
    - "nasal {itching|pruritus}"
    - itchy palate
    - allergic salute
    - transverse nasal crease

laryngeal-edema:
  name: Laryngeal edema
  hpo: HP:0012027
  kind: sign
  background: 0.0002
  wordings:
    - "{throat|larynx|airway|glottic} {swelling|edema}"
    - epiglottis swelling

laryngeal-mass:
  name: Laryngeal mass
  is_a: [mass-lesion]
  hpo: HP:0034412
  kind: costly-test
  background: 0.0001
  wordings:
    - "{glottic|supraglottic|subglottic|vocal cord|larynx|hypopharyngeal|pyriform} {mass|tumor|growth}"
    - "{mass|tumor} {epiglottis|aryepiglottic fold|vocal fold|arytenoid|hypopharynx|postcricoid}"

lateral-neck-mass:
  name: Lateral neck mass
  hpo: HP:6000174
  is_a: [neck-mass]
  kind: sign
  background: 0.001
  wordings:
    - "{mass|swelling|lump|cyst} {anterior border|anterior to|along} sternocleidomastoid"
    - "{lump|swelling|mass} side of neck"
    - "lateral cervical {mass|swelling}"

long-styloid:
  name: Elongated styloid process
  kind: costly-test
  background: 0.0005
  wordings:
    - calcified stylohyoid ligament
    - palpable styloid in the tonsillar fossa

low-frequency-hearing-loss:
  name: Low frequency hearing loss
  hpo: HP:0008542
  is_a: [sensorineural-hearing-loss]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{low-tone|low-pitch} hearing loss"
    - low-frequency sensorineural
    - upsloping audiogram

mass-moves-with-swallowing:
  name: Neck mass that moves on swallowing
  is_a: [neck-mass]
  kind: sign
  background: 0.001

mass-moves-with-tongue:
  name: Neck mass that rises with tongue protrusion
  is_a: [neck-mass]
  kind: sign
  background: 0.0001
  wordings:
    - "{moves|elevates|rises} {tongue protrusion|sticking out tongue}"

mastoid-opacification:
  name: Mastoid opacification
  kind: costly-test
  background: 0.0005
  wordings:
    - "{opacified|fluid|coalescent|opacification} mastoid {cells|air cells}"
    - middle ear opacification

mastoid-tenderness:
  name: Mastoid tenderness
  kind: sign
  background: 0.0002
  wordings:
    - "{tender|pain|painful} {mastoid|behind ear|postauricular|retroauricular}"

maxillary-toothache:
  name: Upper toothache
  is_a: [dental-pain]
  kind: symptom
  background: 0.003
  wordings:
    - "{aching|sore} upper teeth"

midline-neck-mass:
  name: Midline neck mass
  is_a: [neck-mass]
  kind: sign
  background: 0.0003
  wordings:
    - "midline {neck|cervical} {swelling|lump|cyst}"
    - "{mass|cyst|swelling} {hyoid|infrahyoid}"

mouth-breathing:
  name: Mouth breathing
  kind: sign
  background: 0.003
  wordings:
    - breathes through mouth
    - mouth breather
    - adenoid facies
    - open-mouth posture

muffled-voice:
  name: Muffled voice
  kind: sign
  background: 0.0003
  wordings:
    - hot potato voice
    - "{thick|thickened} voice"
    - talking strangely
    - voice sounds {muffled|different thick}
    - talks {mouth full|hot potato}
    - hot potato in mouth

nasal-bleeding-point:
  name: Bleeding point on the nasal septum
  kind: sign
  background: 0.0003
  wordings:
    - Kiesselbach
    - "{clot|dried blood|active bleeding|oozing} {nares|nostril|anterior septum}"
    - blood posterior pharynx

nasal-congestion:
  name: Nasal congestion
  hpo: HP:0001742
  kind: symptom
  background: 0.02
  wordings:
    - nasal {obstruction|stuffiness|blockage}
    - sinus congestion
    - "{stuffy|blocked|congested|stuffed} nose"
    - "{bunged|clogged} nose"
    - bunged up
    - stuffed up
    - "{congested|boggy congested} {nares|nasal mucosa}"
    - stuffiness
    - "{head|cough and|cold and|fever and} congestion"
    - "congestion and {drainage|rhinorrhea|runny nose|sneezing}"
    - sounds congested

nasal-crusting:
  name: Nasal crusting or ulceration
  kind: sign
  background: 0.0004
  wordings:
    - "{bloody|blood-tinged|serosanguineous} {nasal discharge|rhinorrhea}"
    - "{nasal|nasal mucosa|nasal septum|nasopharynx} {crusting|ulcers|sores}"

nasal-mass:
  name: Nasal mass
  is_a: [mass-lesion]
  hpo: HP:6000997
  kind: sign
  background: 0.0003
  wordings:
    - "{sinonasal|intranasal|nasal cavity|maxillary sinus} {mass|tumor}"
    - growth nostril
    - "{mass|tumor} {sphenoid sinus|ethmoid|frontal sinus|paranasal sinus|nasal septum|turbinate|middle meatus}"
    - "{polypoid|fleshy} mass nose"

nasal-polyps:
  name: Nasal polyps
  hpo: HP:0100582
  kind: sign
  background: 0.002
  wordings:
    - nasal polyposis
    - sinonasal polyps

nasopharyngeal-mass:
  name: Nasopharyngeal mass
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{nasopharynx|postnasal space|Rosenmuller} {mass|tumor|fullness}"
    - "nasopharyngeal {tumor|growth}"
    - "{lesion|thickening} nasopharyngeal wall"
    - nasopharynx lesion

neck-pit:
  name: Draining pit on the neck
  kind: sign
  background: 0.0001
  wordings:
    - "{neck|cervical skin} {sinus opening|fistula|pit}"
    - mucoid drainage neck

necrotic-palate:
  name: Necrosis of the palate or turbinate
  kind: sign
  background: 0.0001
  wordings:
    - "{black|necrotic|eschar} {palate|turbinate|nasal mucosa}"
    - "palatal {perforation|necrosis|eschar}"
    - midline destructive lesion

nose-picking:
  name: Nose picking or dry nasal air
  kind: history
  background: 0.004
  wordings:
    - picks nose
    - digital trauma nose
    - dry nasal mucosa
    - forceful nose blowing

nostril-soreness:
  name: Sore nostril
  kind: symptom
  background: 0.001
  wordings:
    - "{painful|tender} nostril"
    - "{pimple|boil} inside {nose|nostril}"
    - "tender nasal {tip|vestibule}"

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

oscillopsia:
  name: Oscillopsia
  hpo: HP:0034773
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.0003
  wordings:
    - "vision {bounces|jumps} {walking|head movement}"
    - jumping vision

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

otitis-media:
  name: Otitis media
  hpo: HP:0000388
  kind: sign
  background: 0.003
  wordings:
    - ear infection
    - mastoiditis
    - middle ear infection

palatal-petechiae:
  name: Palatal petechiae
  kind: sign
  background: 0.0006
  wordings:
    - petechiae {palate|soft palate|hard palate}
    - red {dots|specks|pinpoints} {palate|roof of mouth}
    - "{pinpoint|pinprick} spots {palate|roof of mouth}"

parotid-enlargement:
  name: Parotid enlargement
  kind: sign
  background: 0.0008
  wordings:
    - enlarged {salivary|submandibular} glands
    - parotitis
    - preauricular {swelling|fullness}
    - sialadenitis
    - sialadenosis
    - swelling in front of ears
    - "{parotid|salivary gland|submandibular gland} {swelling|enlargement|hypertrophy|fullness}"
    - swelling below ear
    - swelling under ear
    - swelling under earlobe
    - swelling in front of earlobe
    - swollen below ear
    - swollen under ear
    - swollen under earlobe
    - swollen in front of earlobe
    - swelling angle of jaw
    - looks like {hamster|chipmunk}
    - swelling {pushing|lifting} earlobe

perforated-eardrum:
  name: Hole in the eardrum
  kind: sign
  background: 0.0006
  wordings:
    - "{perforated|ruptured|perforation} {eardrum|TM}"
    - perforated tympanic membrane
    - "{central|marginal|subtotal} perforation tympanic"
    - "TM {perforation|perforated}"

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

peritonsillar-bulge:
  name: Peritonsillar swelling
  kind: sign
  background: 0.0001
  wordings:
    - "peritonsillar {bulge|fullness|edema|fluctuance}"
    - "{bulging|swollen} soft palate"
    - "tonsil {displaced|pushed} medially"

persistent-hoarseness:
  name: Persistent hoarseness
  is_a: [hoarseness]
  kind: symptom
  background: 0.001
  wordings:
    - "{chronic|progressive} {hoarseness|dysphonia}"
    - hoarse for months

pharyngeal-erythema:
  name: Pharyngeal erythema
  kind: sign
  background: 0.008
  wordings:
    - pharyngeal {injection|inflammation}
    - "{erythematous|red|injected|inflamed|hyperemic|congested} {pharynx|oropharynx|throat|tonsils}"
    - "{oropharyngeal|tonsillar} erythema"
    - "{oropharynx|posterior pharynx|throat|pharynx|tonsillar pillars} {erythematous|injected|reddened|hyperemic|inflamed}"

pharyngeal-membrane:
  name: Adherent gray throat membrane
  is_a: [tonsillar-exudate]
  kind: sign
  background: 0.0001
  wordings:
    - "{gray|grayish} {membrane|pseudomembrane} {tonsils|pharynx|throat}"
    - "membrane bleeds {scraped|removal}"
    - pharyngeal pseudomembrane

poor-dentition:
  name: Poor dentition
  kind: sign
  background: 0.025
  wordings:
    - dental caries
    - dental {abscess|infection}
    - gingivitis
    - poor {dental|oral} hygiene
    - "{rotten|carious|rotting} teeth"
    - "{missing|broken} teeth"
    - "{multiple|numerous|extensive} {caries|cavities teeth}"
    - "{periodontal disease|periodontitis}"
    - "{extensive|severe|significant} dental {disease|decay}"
    - "{dentition|teeth} poor repair"
    - carious teeth

poor-speech-discrimination:
  name: Trouble following speech in noise
  hpo: HP:0001963
  is_a: [hearing-loss]
  kind: symptom
  background: 0.004
  wordings:
    - "{difficulty|trouble} {understanding|hearing|conversation} {noisy|background noise|crowded|restaurants}"
    - "{poor|reduced} {speech discrimination|word recognition}"
    - people mumble

positive-head-impulse:
  name: Corrective saccade on the head impulse test
  kind: sign
  background: 0.0003
  wordings:
    - "{positive|abnormal} head {impulse|thrust}"
    - "{corrective|catch-up} saccade"

postauricular-swelling:
  name: Red swelling behind the ear
  kind: sign
  background: 0.0001
  wordings:
    - "{postauricular|retroauricular|mastoid} {swelling|erythema|fluctuance|abscess}"
    - swelling behind ear
    - redness behind ear

posterior-pharyngeal-bulge:
  name: Posterior pharyngeal bulge
  kind: sign
  background: 0.0001
  wordings:
    - "{bulging|swelling} posterior pharyngeal wall"
    - retropharyngeal bulge

postnasal-drip:
  name: Postnasal drip
  kind: symptom
  background: 0.008
  wordings:
    - pharyngeal cobblestoning
    - post-nasal {drainage|discharge}
    - "{mucus|drainage} back of throat"
    - "{mucus|phlegm|drainage|dripping} down throat"
    - "{drainage|mucus} {posterior pharynx|back of throat}"
    - cobblestoning pharynx

prevertebral-widening:
  name: Widened prevertebral soft tissue
  kind: costly-test
  background: 0.0001
  wordings:
    - "{prevertebral|retropharyngeal} {swelling|widening|thickening}"
    - widened retropharyngeal space

progressive-hearing-loss:
  name: Progressive hearing loss
  hpo: HP:0001730
  is_a: [hearing-loss]
  kind: symptom
  background: 0.006
  wordings:
    - "gradual hearing {loss|decline}"
    - "hearing {gradually|slowly} worse"

protruding-auricle:
  name: Ear pushed forward
  kind: sign
  background: 0.0001
  wordings:
    - "{auricle|pinna} {displaced|protrusion|proptosis}"
    - obliterated postauricular crease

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

pulsatile-tinnitus:
  name: Pulsatile tinnitus
  hpo: HP:0008629
  is_a: [tinnitus]
  kind: symptom
  background: 0.0005
  wordings:
    - "hears {heartbeat|pulse} ear"
    - pulse-synchronous tinnitus

purulent-ear-discharge:
  name: Purulent ear discharge
  is_a: [ear-discharge]
  kind: sign
  background: 0.0008
  wordings:
    - purulent otorrhea
    - pus ear
    - "{yellow|green|mucopurulent} {ear discharge|ear drainage|otorrhea}"

purulent-nasal-discharge:
  name: Purulent nasal discharge
  is_a: [rhinorrhea]
  kind: symptom
  background: 0.002
  wordings:
    - pus {middle meatus|nose}
    - "{purulent|yellow|green|thick|mucopurulent|discolored|yellowish|greenish} {rhinorrhea|nasal discharge|nasal drainage|nasal secretions|nasal mucus}"
    - "{green|yellow} snot"
    - "{thick|yellow|green} mucus {nose|dripping down throat}"
    - "congestion {thick and purulent|purulent}"

recurrent-ear-infections:
  name: Recurrent ear infections
  hpo: HP:0410018
  kind: history
  background: 0.005
  wordings:
    - "{recurrent|frequent|repeated|chronic} otitis"
    - frequent ear infections
    - "{tympanostomy|ear|ventilation} tubes"
    - grommets

recurrent-epistaxis:
  name: Recurrent epistaxis
  hpo: HP:0004406
  is_a: [epistaxis]
  kind: symptom
  background: 0.002
  wordings:
    - "{frequent|repeated|recurrent} nosebleeds"
    - frequent epistaxis

recurrent-tonsillitis:
  name: Recurrent tonsillitis
  hpo: HP:0011110
  kind: history
  background: 0.003
  wordings:
    - "{frequent|recurrent|repeated} {sore throats|throat infections|strep throat}"
    - "{bouts|episodes} of tonsillitis"

red-middle-ear-mass:
  name: Red mass behind the eardrum
  kind: sign
  background: 0.0001
  wordings:
    - "{pulsatile|reddish|vascular} {retrotympanic|middle ear} mass"
    - rising sun sign

red-swollen-auricle:
  name: Red swollen auricle
  kind: sign
  background: 0.0002
  wordings:
    - "{auricular|pinna|auricle} {swelling|erythema|chondritis|inflammation}"
    - red swollen ear
    - "sparing {earlobe|lobule}"
    - cauliflower ear

retracted-eardrum:
  name: Retracted eardrum
  hpo: HP:6000459
  kind: sign
  background: 0.001
  wordings:
    - "retracted {tympanic membrane|TM}"
    - type C tympanogram
    - negative middle ear pressure
    - TM retracted
    - drums retracted

rhinorrhea:
  name: Rhinorrhea
  hpo: HP:0031417
  kind: symptom
  background: 0.02
  wordings:
    - coryza
    - nasal {discharge|drainage|secretions}
    - nose is running
    - nostril runs
    - sniffles
    - "{runny|dripping} nose"
    - "{streaming|drippy|snotty} nose"
    - watery nose
    - "nasal {drainage|secretions}"

saddle-nose:
  name: Saddle nose or septal perforation
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "bridge of nose {caved|sunk|sunken|collapsed}"
    - hole in nasal septum
    - nasal septal perforation
    - perforated nasal septum
    - saddle nose
    - "{sunken|collapsed|depressed} nasal bridge"

sensorineural-hearing-loss:
  name: Sensorineural hearing loss
  hpo: HP:0000407
  is_a: [hearing-loss]
  kind: routine-test
  background: 0.005
  wordings:
    - high-frequency hearing loss
    - sensorineural deafness
    - SNHL
    - absent otoacoustic emissions

septal-deviation:
  name: Septal deviation
  kind: sign
  background: 0.006
  wordings:
    - "{deviated|crooked} septum"
    - septal spur
    - deviated septum

severe-ear-pain:
  name: Severe ear pain
  is_a: [ear-pain]
  kind: symptom
  background: 0.0005
  wordings:
    - "{severe|excruciating|deep|unrelenting|nocturnal} {otalgia|earache}"
    - "{deep|excruciating} ear pain"

severe-sore-throat:
  name: Severe sore throat
  is_a: [sore-throat]
  kind: symptom
  background: 0.002
  wordings:
    - "{severe|intense|excruciating} throat pain"
    - worst sore throat

sinus-opacification:
  name: Sinus opacification on imaging
  kind: costly-test
  background: 0.001
  wordings:
    - "{decreased|absent} sinus transillumination"
    - "{opacified|air-fluid level|mucosal thickening} {sinus|maxillary sinus}"
    - "{opacification|soft tissue density} {paranasal|ethmoid|sphenoid|frontal} sinus"
    - pansinusitis
    - sinusitis on imaging

sinus-pain:
  name: Facial pressure or sinus pain
  kind: symptom
  background: 0.004
  wordings:
    - facial congestion
    - pressure cheeks
    - "{facial pain|headache} worse {bending|leaning} {forward|over}"
    - "{facial|cheek|maxillary} {pressure|heaviness}"
    - "{sinus|maxillary} {pain|pressure|headache|fullness}"
    - pressure behind eyes
    - "{pain|pressure|fullness|heaviness} {over|around} {cheeks|sinuses}"
    - "{pain|pressure} {cheeks and forehead|under eyes}"

sinus-tenderness:
  name: Sinus tenderness
  kind: sign
  background: 0.002
  wordings:
    - pain {percussion|palpation|tapping} sinuses
    - "{maxillary|frontal sinus|paranasal|cheeks} tenderness"
    - "{tapping|percussion} over {maxilla|cheeks|sinuses} {painful|tender}"
    - sinuses tender percussion
    - maxillary tenderness
    - facial tenderness

sloping-audiogram:
  name: Down-sloping audiogram
  is_a: [sensorineural-hearing-loss]
  kind: costly-test
  background: 0.003
  wordings:
    - high-frequency sensorineural
    - "{trouble|difficulty} {high-pitched sounds|women's voices}"
    - "sloping {audiogram|hearing loss}"

sneezing:
  name: Sneezing
  hpo: HP:0025095
  kind: symptom
  background: 0.011
  wordings:
    - sneezes

sore-throat:
  name: Sore throat
  hpo: HP:0033050
  kind: symptom
  background: 0.02
  wordings:
    - pharyngalgia
    - throat {pain|discomfort|irritation|soreness}
    - "{scratchy|raw} throat"
    - burning throat
    - throat on fire
    - pharyngitis
    - razor blades in throat
    - sorethroat

sound-induced-vertigo:
  name: Vertigo brought on by sound or pressure
  kind: symptom
  background: 0.0001
  wordings:
    - Tullio phenomenon
    - Hennebert sign
    - dizzy with loud noises

sudden-hearing-loss:
  name: Sudden hearing loss
  is_a: [hearing-loss]
  kind: symptom
  background: 0.0004
  wordings:
    - "{acute|abrupt} hearing loss"
    - sudden deafness
    - "woke {deaf|unable hear}"

swollen-ear-canal:
  name: Red swollen ear canal
  kind: sign
  background: 0.0007
  wordings:
    - "{ear|auditory} canal {edema|erythema|swollen|red|narrowed|inflamed}"
    - "{external auditory canal|EAC} {swollen|edematous|erythematous}"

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

swollen-nasal-mucosa:
  name: Swollen, red or pale nasal mucosa
  kind: sign
  background: 0.006
  wordings:
    - pale {nasal mucosa|turbinates}
    - "{erythematous|edematous|boggy|inflamed|swollen|red|hypertrophied} {nasal mucosa|turbinates}"
    - "{turbinates|nasal mucosa|nares} {boggy|edematous|erythematous|hypertrophied|engorged|inflamed}"
    - turbinate hypertrophy
    - "{nares|nasal passages} {swollen|boggy|edematous}"

symptoms-in-moving-vehicle:
  name: Symptoms in a moving vehicle
  kind: symptom
  background: 0.001
  wordings:
    - "{carsick|seasick|airsick}"
    - "{sick|nauseous|queasy} {riding|travelling} in {car|bus|boat}"
    - "{sick|nauseous|queasy} on {boat|ferry|car rides}"

temporal-bone-erosion:
  name: Temporal bone erosion
  kind: costly-test
  background: 0.0001
  wordings:
    - "{scutum|ossicular|ossicles|tegmen|mastoid|skull base} {erosion|destruction}"
    - skull base osteomyelitis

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

throat-clearing:
  name: Frequent throat clearing
  kind: symptom
  background: 0.004
  wordings:
    - clears throat

throat-tightness:
  name: Throat tightness
  kind: symptom
  background: 0.002
  wordings:
    - throat {closing|constriction}
    - "{feeling|sensation} choking"

tinnitus:
  name: Tinnitus
  hpo: HP:0000360
  kind: symptom
  background: 0.01
  wordings:
    - hears {ringing|buzzing|hissing}
    - pulsing sound ear
    - "{ringing|buzzing|hissing} {noise|sound} hears"
    - "{ringing|buzzing|roaring|whooshing|humming} ears"
    - "{hissing|whistling} in ears"
    - "{roaring|hissing|whistling|humming} ear"
    - "{hiss|whine|drone} {ear|ears}"
    - "like {seashell|crickets|cicadas} {ear|ears}"
    - "loud ringing {ear|side}"

tonsil-concretions:
  name: White concretions in the tonsils
  kind: sign
  background: 0.0005
  wordings:
    - tonsil stones
    - tonsillolith
    - "{smelly|foul} white {lumps|chunks} from {tonsils|throat}"
    - "coughs up smelly {white|yellow} {lumps|pellets|chunks}"

tonsillar-exudate:
  name: Tonsillar exudate
  hpo: HP:0034035
  kind: sign
  background: 0.001
  wordings:
    - coated {white|gray|yellow} exudate
    - covered {white|gray|yellow} exudate
    - exudative {pharyngitis|tonsillitis}
    - "{pharyngeal|oropharynx|throat|tonsillopharyngeal} exudate"
    - "{white patches|pus|white spots|white coating} tonsils"
    - oropharyngeal exudate
    - white {spots|dots|coating} {tonsils|throat}
    - "{white|yellow} {patches|plaques} tonsils"

tragal-tenderness:
  name: Pain on moving the ear
  is_a: [ear-pain]
  kind: sign
  background: 0.0006
  wordings:
    - "{tragus|tragal} {tenderness|pain}"
    - "pain {pulling|traction|manipulation|movement} {pinna|auricle}"
    - pain {pulling|touching|moving} {ear|earlobe}
    - "{yelps|winces|hurts} ear {tugged|wiggled|pulled}"

transilluminating-mass:
  name: Transilluminating mass
  kind: sign
  background: 0.0003
  wordings:
    - transillumination positive
    - "{transilluminant|translucent} {swelling|mass}"
    - "{scrotum|swelling|lump} glows {torch|flashlight|light}"
    - "light shines through {swelling|lump}"
    - "{torch|flashlight} behind glows"
    - "transilluminates {brightly|readily}"
    - it transilluminates
    - "{mass|swelling|lump|cyst|nodule} transilluminates"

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
    - "{sits|sitting} leaning forward {breathe|chin|mouth open}"

trismus:
  name: Trismus
  hpo: HP:0000211
  kind: sign
  background: 0.0006
  wordings:
    - lockjaw
    - "{difficulty|unable|inability} opening mouth"
    - "{limited|restricted} {mouth|jaw} opening"
    - only open mouth {two fingers|little|partway}
    - "{barely|hardly} open mouth"
    - "{harder|hard|struggles} open mouth"
    - jaw {clamped|locked} shut

unilateral-foul-nasal-discharge:
  name: Foul discharge from one nostril
  is_a: [rhinorrhea]
  kind: sign
  background: 0.0002
  wordings:
    - "{unilateral|foul-smelling|malodorous} {nasal discharge|rhinorrhea}"
    - cacosmia
    - bad smell nose

unilateral-hearing-loss:
  name: Unilateral hearing loss
  is_a: [hearing-loss]
  kind: symptom
  background: 0.003
  exclusive: [hearing-loss-sides]
  wordings:
    - "{hearing loss|decreased hearing|deafness|deaf} {left|right|one} ear"
    - "{asymmetric|one-sided|left-sided|right-sided} hearing loss"

unilateral-nasal-obstruction:
  name: Unilateral nasal obstruction
  is_a: [nasal-congestion]
  kind: symptom
  background: 0.001
  wordings:
    - "{left|right|one-sided|unilateral} nasal {obstruction|blockage|congestion}"
    - one nostril blocked

unilateral-throat-pain:
  name: Unilateral throat pain
  is_a: [sore-throat]
  kind: symptom
  background: 0.0005
  wordings:
    - "{left-sided|right-sided|one-sided|unilateral} {sore throat|throat pain}"
    - throat worse one side

unilateral-tinnitus:
  name: Unilateral tinnitus
  is_a: [tinnitus]
  kind: symptom
  background: 0.002
  wordings:
    - "{tinnitus|ringing|buzzing|roaring} {left|right|one} ear"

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

vocal-cord-lesion:
  name: Vocal cord lesion
  kind: costly-test
  background: 0.0002
  wordings:
    - "vocal {cord|fold} {nodules|polyp|leukoplakia|lesion}"
    - singer's nodules

vocal-cord-paralysis:
  name: Vocal cord paralysis
  hpo: HP:0001605
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - recurrent laryngeal nerve palsy
    - vocal {cord|fold} {palsy|immobility|paresis}
    - "{immobile|fixed} vocal {cord|fold}"
    - "vocal {cord|fold} paramedian position"

voice-overuse:
  name: Voice overuse
  kind: history
  background: 0.003
  wordings:
    - "{vocal|voice} {strain|abuse|overuse}"
    - "after {shouting|yelling|singing|cheering}"
    - professional singer
    - "{shouting|screaming|cheering|singing} {concert|match|game|stadium|party}"
    - call center
    - works as singer

weak-cough:
  name: Ineffective cough
  kind: sign
  background: 0.0005
  wordings:
    - "{bovine|ineffective} cough"

weak-voice:
  name: "Weak, tiring voice"
  hpo: HP:0001621
  is_a: [hoarseness]
  kind: symptom
  background: 0.001
  wordings:
    - "{vocal|voice} fatigue"
    - aphonia
    - weak voice
    - only whisper

white-middle-ear-mass:
  name: White mass or retraction pocket in the eardrum
  kind: sign
  background: 0.0001
  wordings:
    - "{attic|pars flaccida} {retraction|crust|perforation}"
    - retraction pocket
    - "{pearly|white} mass {tympanic membrane|eardrum|middle ear}"
    - "keratin debris {ear|attic}"
