# yaml-language-server: $schema=../schema/findings.json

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

deep-voice:
  name: Deepened voice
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
    - double {worsening|sickening}
    - initially improved {then|but} {worsened|returned}

ear-fullness:
  name: Ear fullness
  kind: symptom
  background: 0.004
  wordings:
    - "{aural|ear} {fullness|pressure}"
    - "{plugged|blocked|clogged} ears"
    - ear {stuffed|muffled}

ear-pain:
  name: Ear pain
  kind: symptom
  background: 0.006
  wordings:
    - earache
    - otalgia
    - "{sore|throbbing} ear"

ear-vesicles:
  name: Vesicles in the ear
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Ramsay Hunt
    - "{vesicles|vesicular rash|blisters} {ear canal|auricle|auditory canal}"

enlarged-tonsils:
  name: Enlarged tonsils
  kind: sign
  background: 0.004
  wordings:
    - tonsillar {hypertrophy|enlargement|swelling|edema}
    - tonsils meet midline
    - "{swollen|hypertrophic|edematous|kissing} tonsils"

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

hoarseness:
  name: Hoarseness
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

laryngeal-edema:
  name: Laryngeal edema
  kind: sign
  background: 0.0002
  wordings:
    - "{throat|larynx|airway|glottic} {swelling|edema}"
    - epiglottis swelling

maxillary-toothache:
  name: Upper toothache
  is_a: [dental-pain]
  kind: symptom
  background: 0.003
  wordings:
    - "{aching|sore} upper teeth"

muffled-voice:
  name: Muffled voice
  kind: sign
  background: 0.0003
  wordings:
    - hot potato voice

nasal-congestion:
  name: Nasal congestion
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

nasal-crusting:
  name: Nasal crusting or ulceration
  kind: sign
  background: 0.0004
  wordings:
    - "{bloody|blood-tinged|serosanguineous} {nasal discharge|rhinorrhea}"
    - "{nasal|nasal mucosa|nasal septum|nasopharynx} {crusting|ulcers|sores}"

nasal-polyps:
  name: Nasal polyps
  kind: sign
  background: 0.002
  wordings:
    - nasal polyposis
    - sinonasal polyps

otitis-media:
  name: Otitis media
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

pharyngeal-erythema:
  name: Pharyngeal erythema
  kind: sign
  background: 0.008
  wordings:
    - pharyngeal {injection|inflammation}
    - "{erythematous|red|injected|inflamed|hyperemic|congested} {pharynx|oropharynx|throat|tonsils}"
    - "{oropharyngeal|tonsillar} erythema"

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

postnasal-drip:
  name: Postnasal drip
  kind: symptom
  background: 0.008
  wordings:
    - pharyngeal cobblestoning
    - post-nasal {drainage|discharge}
    - "{mucus|drainage} back of throat"
    - "{mucus|phlegm|drainage|dripping} down throat"

purulent-nasal-discharge:
  name: Purulent nasal discharge
  is_a: [rhinorrhea]
  kind: symptom
  background: 0.002
  wordings:
    - pus {middle meatus|nose}
    - "{purulent|yellow|green|thick|mucopurulent|discolored|yellowish|greenish} {rhinorrhea|nasal discharge|nasal drainage|nasal secretions|nasal mucus}"
    - "{green|yellow} snot"

rhinorrhea:
  name: Rhinorrhea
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
  is_a: [hearing-loss]
  kind: routine-test
  background: 0.005
  wordings:
    - high-frequency hearing loss
    - sensorineural deafness

sinus-opacification:
  name: Sinus opacification on imaging
  kind: costly-test
  background: 0.001
  wordings:
    - "{decreased|absent} sinus transillumination"
    - "{opacified|air-fluid level|mucosal thickening} {sinus|maxillary sinus}"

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

sinus-tenderness:
  name: Sinus tenderness
  kind: sign
  background: 0.002
  wordings:
    - pain {percussion|palpation|tapping} sinuses
    - "{maxillary|frontal sinus|paranasal|cheeks} tenderness"
    - "{tapping|percussion} over {maxilla|cheeks|sinuses} {painful|tender}"

sneezing:
  name: Sneezing
  kind: symptom
  background: 0.008
  wordings:
    - sneezes

sore-throat:
  name: Sore throat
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

swollen-nasal-mucosa:
  name: Swollen, red or pale nasal mucosa
  kind: sign
  background: 0.006
  wordings:
    - pale {nasal mucosa|turbinates}
    - "{erythematous|edematous|boggy|inflamed|swollen|red|hypertrophied} {nasal mucosa|turbinates}"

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
  kind: symptom
  background: 0.01
  wordings:
    - hears {ringing|buzzing|hissing}
    - pulsing sound ear
    - "{ringing|buzzing|hissing} {noise|sound} hears"
    - "{ringing|buzzing|roaring|whooshing|humming} ears"
    - "{hissing|whistling} in ears"

tonsillar-exudate:
  name: Tonsillar exudate
  kind: sign
  background: 0.001
  wordings:
    - coated {white|gray|yellow} exudate
    - covered {white|gray|yellow} exudate
    - exudative {pharyngitis|tonsillitis}
    - "{pharyngeal|oropharynx|throat|tonsillopharyngeal} exudate"
    - "{white patches|pus|white spots|white coating} tonsils"
    - oropharyngeal exudate

vocal-cord-paralysis:
  name: Vocal cord paralysis
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - recurrent laryngeal nerve palsy
    - vocal {cord|fold} {palsy|immobility|paresis}
