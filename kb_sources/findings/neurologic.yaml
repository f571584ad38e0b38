# yaml-language-server: $schema=../schema/findings.json

agnosia-apraxia:
  name: Apraxia or agnosia
  kind: sign
  background: {rate: 0.000166176117370032, basis: derived}
  wordings:
    - agnosia
    - apraxia
    - clothes on {wrongly|backward|inside out}
    - "{unable|fails|difficulty} recognize {family|faces|relatives}"

albuminocytologic-dissociation:
  name: Albuminocytologic dissociation
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - elevated protein normal cell count
    - "{cytoalbuminologic|albumino-cytologic} dissociation"

alcohol-responsive-tremor:
  name: Tremor relieved by alcohol
  is_a: [tremor]
  kind: symptom
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{tremor|shaking} {improves|better|lessens} {alcohol|wine|drink}"

allodynia:
  name: Allodynia
  kind: sign
  background: 0.002
  wordings:
    - hyperalgesia
    - hyperesthesia
    - unable {bear|tolerate|stand} {sheet|bedsheet|clothing|touch}
    - "{clothes|shirt|blouse|sheets|blanket} {touching|brushing} pain"
    - "{pain|sensitive|tender} {light touch|clothing|bedsheet|bed sheet}"
    - "{slightest|lightest} touch"

altered-mental-status:
  name: Altered mental status
  kind: sign
  background: 0.02
  wordings:
    - altered {mentation|sensorium|consciousness}
    - AMS
    - change mental status
    - encephalopathic
    - encephalopathy
    - not {acting|behaving} like {himself|herself}
    - "{GCS|Glasgow Coma Scale} {9|10|11|12|13}"
    - "{not himself|not herself}"

amyloid-plaques:
  name: Amyloid plaques or neurofibrillary tangles
  kind: invasive
  background: {rate: 0.00022040776378188587, basis: derived}
  wordings:
    - hyperphosphorylated tau
    - neurofibrillary tangles
    - positive amyloid PET
    - "{amyloid|senile|neuritic} plaques"

aphasia:
  name: Aphasia
  kind: sign
  background: 0.002
  wordings:
    - aphasic
    - difficulty speaking
    - dysphasia
    - fluent but {meaningless|nonsensical}
    - meaningless speech
    - neologisms
    - paraphasic errors
    - suddenly {mute|stopped talking}
    - unable follow commands awake
    - unable understand {commands|questions|language}
    - unable {talk|get words out}
    - "{difficulty|unable} {understanding speech|naming objects|repeat phrases|produce words}"
    - "{halting|effortful|telegraphic|gibberish|unintelligible|incomprehensible} speech"
    - "{impaired|poor} {comprehension|repetition|naming}"
    - "{jumbled|nonsense|made-up|wrong} words"
    - "{nonfluent|nonsensical} speech"
    - "{produces|says} only single words"
    - "{speaks|speech} {fluently|fluent} {no sense|nonsense}"
    - "{suddenly|still|now} unable to speak"
    - "{understands|comprehends} but unable {speak|answer|respond}"

areflexia:
  name: Areflexia
  is_a: [hyporeflexia]
  kind: sign
  background: 0.001
  wordings:
    - absent {patellar|knee} reflexes
    - absent {reflexes|deep tendon reflexes|knee jerks}
    - areflexic
    - loss of reflexes
    - reflexes are 0
    - reflexes unobtainable
    - "{ankle|knee} jerks {unobtainable|unable be elicited}"
    - "{unable|not} {elicit|obtain} reflexes"

arm-weakness:
  name: Arm or hand weakness
  is_a: [muscle-weakness]
  kind: sign
  background: 0.004
  wordings:
    - arm went limp
    - clumsy hand
    - decreased {hand grip|grip strength}
    - difficulty {buttoning|turning keys|opening jars|gripping}
    - difficulty {holding pen|using utensils|fine motor}
    - dropping {objects|things}
    - drops cup
    - unable lift hand
    - "{4/5|3/5|2/5|1/5|0/5} {arm|upper extremity|hand|grip}"
    - "{arm|hand|grip|upper extremity} weakness"
    - unable to move arm

ascending-weakness:
  name: Ascending weakness
  is_a: [muscle-weakness]
  kind: symptom
  background: 0.0005
  wordings:
    - ascending paralysis
    - ascending {numbness|tingling|symptoms}
    - now involves {arms|hands|upper extremities|thighs}
    - progressed from {feet|legs|lower extremities} to {arms|thighs|upper extremities|trunk}
    - weakness progressed {upward|proximally}
    - weakness {began|started} {feet|legs}
    - weakness {spread|ascended|moved} {upward|arms|thighs|upper extremities|proximally}
    - "{began|started} in {feet|legs} {now|then} {arms|hands|thighs}"
    - "{spread|progressed|climbed|advanced} {up legs|to involve arms}"

asymmetric-weakness:
  name: Asymmetric limb weakness
  is_a: [muscle-weakness]
  kind: sign
  background: 0.001
  wordings:
    - asymmetric weakness

ataxia:
  name: Ataxia
  kind: sign
  background: 0.003
  wordings:
    - ataxic
    - clumsiness
    - difficulty tandem {walking|gait}
    - dysdiadochokinesia
    - dysmetria
    - incoordination
    - past-pointing {finger|testing|left|right}
    - staggering
    - tends to fall to {left|right}
    - veers to {left|right}
    - "{impaired|abnormal|unable} {tandem|heel-to-shin|finger-to-nose}"
    - "{poor|impaired|loss} coordination"
    - "{unable|impaired|slow|difficulty} rapid alternating movements"
    - uncoordinated
    - walking like drunk

autonomic-instability:
  name: Autonomic instability
  kind: sign
  background: 0.001
  wordings:
    - autonomic {dysfunction|neuropathy}
    - dysautonomia
    - heart rate {swings|fluctuates}

babinski-sign:
  name: Babinski sign
  kind: sign
  background: 0.001
  wordings:
    - Babinski
    - extensor plantar
    - fanning toes
    - plantar {response|reflex} extensor
    - toe {dorsiflex|extension} {stroking|sole}
    - "{big|great} toe {extend|moves|goes} upward"
    - "{big|great} toe {goes|go|points} up"
    - "{dorsiflexion|extension} of {big|great} toe fanning"
    - "{stroking|scratching} sole {extension|dorsiflexion|fanning}"
    - "{stroking|stroke} {sole|plantar|lateral foot} toe {up|upward|extends}"
    - "{upgoing|up-going} {toes|plantar}"

band-like-headache:
  name: Band-like pressing headache
  is_a: [headache]
  kind: symptom
  background: 0.004
  wordings:
    - band-like {pressure|tightness|distribution} {head|forehead}
    - like a {tight band|headband|vise around head}
    - pressure-like headache
    - pressure-like pain head
    - tight band head
    - "{band-like|vise-like|pressing|squeezing|tightening} headache"
    - "{band|tightness|vise} around {head|forehead}"
    - "{dull|pressing} {pressure|tightness} {head|forehead|temples}"
    - "{hat|cap|belt} {squeezing|around} head"
    - "{nonpulsatile|nonthrobbing|nonpulsating} {headache|pain}"

basal-ganglia-signal:
  name: Basal ganglia signal change on MRI
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - giant panda
    - "{hyperintensity|degeneration} {basal ganglia|putamen}"

bilateral-headache:
  name: Bilateral headache
  is_a: [headache]
  kind: symptom
  background: 0.01
  wordings:
    - both sides of head
    - headache both sides
    - holocephalic
    - "{diffuse|generalized|holocranial|global} headache"
    - "{whole|entire} head"

bradykinesia:
  name: Bradykinesia
  kind: sign
  background: 0.001
  wordings:
    - akinesia
    - arm {not|no longer} swing
    - decrementing finger taps
    - difficulty {turning in bed|starting to walk}
    - finger taps {slower|smaller|slow}
    - moves slowly
    - parkinsonian
    - parkinsonism
    - slow finger tapping
    - slow in everything
    - slow movements
    - slowed down {movements|walking|dressing}
    - takes longer to {dress|eat}
    - "{little|minimal|loss of} arm swing"
    - "{progressively|gradually} smaller {taps|movements}"
    - "{reduced|absent} arm swing"
    - "{slow|difficulty} initiating movement"

brain-mass:
  name: Brain mass on imaging
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0007
  wordings:
    - ring-enhancing {lesion|mass} {brain|lobe}
    - "{brain|cerebral} metastases"
    - "{intracranial|cerebral|frontal lobe|temporal lobe|parietal lobe} {mass|tumor}"

brief-vertigo:
  name: Vertigo lasting under a minute
  is_a: [vertigo]
  kind: symptom
  background: 0.001
  wordings:
    - brief whirling
    - brief {vertigo|spinning}
    - "{vertigo|dizziness|spinning} {seconds|less than minute|one minute}"

bulbar-weakness:
  name: Bulbar weakness or difficulty chewing
  kind: sign
  background: 0.001
  wordings:
    - bulbar weakness
    - bulbar {palsy|symptoms|dysfunction}
    - chokes on water
    - hypernasal
    - jaw {tires|fatigue|weakness}
    - nasal {speech|voice|regurgitation}
    - voice {fades|weakens}
    - "{difficulty|fatigue|tires} chewing"
    - "{drinks|liquids|food} {come back|regurgitate} nose"
    - "{liquids|fluids} {through|out of} nose"
    - tongue weakness
    - "{poor|decreased} palate elevation"
    - "{prop|hold|support} jaw"
    - "{weak|decreased} gag reflex"

bulging-fontanelle:
  name: Bulging fontanelle
  kind: sign
  background: {rate: 0.0001, basis: derived}
  exclusive: [fontanelle-tension]
  wordings:
    - "{tense|full} fontanelle"

carpal-tunnel:
  name: Carpal tunnel syndrome
  kind: sign
  background: 0.008
  wordings:
    - carpal tunnel
    - median {neuropathy|nerve compression}
    - Phalen
    - Tinel
    - "{numbness|tingling} median nerve distribution"
    - "{numbness|tingling} thumb index"
    - "{numbness|tingling} {first 3|lateral 3} {fingers|digits}"
    - "{tapping|percussion} wrist {tingling|paresthesia}"

cerebral-aneurysm:
  name: Cerebral aneurysm
  kind: costly-test
  background: 0.001
  wordings:
    - "{berry|intracranial|brain|communicating artery|circle of Willis} aneurysm"

cerebral-atrophy:
  name: Cerebral atrophy
  kind: costly-test
  background: 0.005
  wordings:
    - cortical atrophy {CT|MRI}
    - generalized atrophy {CT|MRI}
    - narrowed gyri
    - "{brain|diffuse cortical|generalized cortical} atrophy"
    - "{cerebral|cortical|brain} volume loss"
    - "{widened|prominent|enlarged} sulci"

cerebral-edema:
  name: Cerebral edema
  kind: costly-test
  background: 0.0003
  wordings:
    - brain swelling
    - posterior reversible encephalopathy
    - "{brain|vasogenic} edema"

cerebral-infarct:
  name: Acute cerebral infarct on imaging
  kind: costly-test
  background: 0.001
  wordings:
    - diffusion restriction
    - diffusion-weighted {hyperintensity|bright}
    - loss gray-white differentiation
    - restricted diffusion
    - "{acute|ischemic} infarct {MRI|brain}"
    - "{cerebral|brain|cortical|MCA} infarct"
    - "{hyperdense|occluded} {MCA|middle cerebral artery}"
    - "{hypodense|hypoattenuating|low-density|low-attenuation} {area|lesion} {frontal|parietal|temporal|occipital|internal capsule|cerebral|MCA}"
    - "{hypodensity|hypoattenuation} {territory|lobe|hemisphere}"
    - "{thrombus|clot} {MCA|middle cerebral artery|basilar artery}"

chorea:
  name: Chorea
  kind: sign
  background: 0.0002
  wordings:
    - choreiform
    - choreoathetosis
    - darting tongue
    - fidgets grimaces
    - grip {waxes and wanes|squeezes and releases}
    - involuntary {jerky|irregular|rapid|limb|arm|facial} movements
    - milkmaid grip
    - unable keep tongue {out|protruded}
    - "{purposeless|writhing|dance-like} movements"
    - "{rapid|irregular|random|nonrhythmic|flitting|uncontrolled} {jerky|jerking|flinging|twitching} movements {face|limbs|arms}"

cloudy-csf:
  name: Cloudy cerebrospinal fluid
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{cloudy|turbid|purulent} {CSF|spinal fluid}"
    - "{turbid|purulent} cerebrospinal fluid"

clustered-headaches:
  name: Short daily headache attacks at the same hour
  is_a: [recurrent-headache]
  kind: symptom
  background: {rate: 0.00018716273470184997, basis: derived}
  wordings:
    - headache-free {months|year}
    - headaches lasts {30|45|60|90} minutes
    - headaches same time {day|night}
    - headaches {clusters|every night|nightly}
    - headaches {times|twice} {day|daily}
    - "{pain|attacks|episodes} same time {each|every} {day|night}"

cognitive-decline:
  name: Cognitive decline
  kind: symptom
  background: 0.015
  measured:
    mmse: {below: 25}
    moca: {below: 24}
  wordings:
    - cognitive {difficulty|problems|slowing|changes}
    - cognitive {impairment|deficits|dysfunction|deterioration}
    - dementia
    - errors {serial sevens|serial 7s}
    - low {MMSE|MoCA|Mini-Mental}
    - mental {decline|deterioration}
    - "{declining|worsening|impaired} {cognition|mental function}"
    - "{impaired|abnormal|poor} clock drawing"
    - "{unable|difficulty} {serial sevens|spell backward}"

cogwheel-rigidity:
  name: Cogwheel rigidity
  is_a: [increased-tone]
  kind: sign
  background: 0.0005
  wordings:
    - cogwheel
    - cogwheeling
    - increased resistance to passive {flexion|extension|movement}
    - lead-pipe rigidity
    - muscle rigidity
    - ratchet-like
    - resistance to passive {movement|motion}
    - resists passive {movement|range of motion} {extremities|arms}
    - rigidity {limbs|arm|muscles|wrist}
    - uniform resistance {movement|range}
    - "{ratchety|ratchet-like|jerky|catching} resistance"
    - "{ratchet|increased} resistance passive"
    - "{small|intermittent|stepwise} {jerks|catches} passively"

coma:
  name: Coma
  is_a: [altered-mental-status]
  kind: sign
  background: 0.002
  measured:
    gcs: {below: 9}
  wordings:
    - comatose
    - found {unresponsive|unconscious}
    - unarousable
    - unresponsive on arrival
    - unresponsive {painful|verbal} stimuli
    - "{became|remains|arrives} unresponsive"
    - "{decerebrate|decorticate} posturing"
    - "{GCS|Glasgow Coma Scale} {3|4|5|6|7|8}"
    - "{he|she|patient} is unresponsive"
    - "{not respond|no response} {painful stimuli|voice|verbal stimuli}"
    - "{responds|responsive} only {pain|painful stimuli}"

confusion:
  name: Confusion
  is_a: [altered-mental-status]
  kind: sign
  background: 0.012
  wordings:
    - answers {questions|} inappropriately
    - bewildered
    - confused
    - delirious
    - delirium
    - disorientation
    - disoriented
    - incoherent
    - muddled
    - not know where {he|she} is
    - not oriented {time|place}
    - not {making sense|oriented}
    - oriented but not to time
    - oriented to person but not
    - oriented {only to person|to person only|only to self}
    - "{A&Ox1|A&Ox2|AOx1|AOx2|AAOx1|AAOx2}"
    - "{talking|speaking} nonsense"
    - "{thinks|believes} year is"
    - "{unaware|does not know} {date|year}"

cranial-nerve-palsy:
  name: Cranial nerve palsy
  kind: sign
  background: 0.001
  wordings:
    - cranial {neuropathy|nerve deficit}
    - eye deviated downward outward
    - "{third|sixth|oculomotor|abducens} nerve palsy"

crescentic-collection:
  name: Crescent-shaped extra-axial collection
  is_a: [intracranial-hemorrhage]
  kind: costly-test
  background: {rate: 0.00015714733567983392, basis: derived}
  wordings:
    - bridging veins
    - collection {convexity|over hemisphere}
    - crosses suture lines
    - extra-axial {collection|fluid|hemorrhage}
    - subdural {collection|blood|fluid}
    - "{crescent-shaped|semilunar} {mass|lesion|density|opacity|bleed}"
    - "{crescent|crescent-shaped|concave} {collection|hyperdensity|hypodensity|hematoma|hemorrhage}"

decremental-response:
  name: Decrement on repetitive nerve stimulation
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - decrement stimulation
    - decremental response
    - "{increased|abnormal} jitter"

delayed-evoked-potentials:
  name: Delayed visual evoked potentials
  kind: costly-test
  background: {rate: 0.00023988296649835093, basis: derived}
  wordings:
    - "{prolonged|abnormal|delayed} evoked potentials"

delayed-reflex-relaxation:
  name: Delayed relaxation of reflexes
  kind: sign
  background: {rate: 0.0005256579247598763, basis: derived}
  wordings:
    - relaxation phase of {ankle|Achilles} reflex
    - slow {return|recovery} phase reflexes
    - Woltman sign
    - "{delayed|slow|prolonged} relaxation {phase|jerks|reflexes}"
    - "{hung-up|delayed|sluggish} reflexes"
    - "{reflexes|jerks} delayed {return|recovery}"
    - "{reflexes|jerks} {relax|return} slowly"
    - "{reflexes|jerk} slow to {relax|return}"

demyelinating-nerve-conduction:
  name: Slowed nerve conduction
  kind: costly-test
  background: {rate: 0.00023969173798510095, basis: derived}
  wordings:
    - conduction block nerve
    - demyelinating {polyneuropathy|neuropathy}
    - "{prolonged|absent} {F waves|distal latencies}"
    - "{slow|decreased} {nerve conduction|conduction velocity}"

demyelinating-plaques:
  name: Demyelinating plaques on MRI
  kind: costly-test
  background: {rate: 0.00015742185680283285, basis: derived}
  wordings:
    - Dawson fingers
    - demyelination {brain|MRI|spinal cord}
    - white matter {lesions|plaques}
    - "{disseminated|separated} in time and space"
    - "{enhancing|hyperintense} lesions spinal cord"
    - "{lesions|plaques} corpus callosum"
    - "{periventricular|juxtacortical|callosal|demyelinating|ovoid} {plaques|lesions}"
    - "{periventricular|juxtacortical} {hyperintense foci|enhancing foci}"

dermatomal-pain:
  name: Burning pain in a dermatome
  kind: symptom
  background: 0.001
  wordings:
    - burning pain {band|strip|stripe|wraps}
    - burning pain {flank|ribs|chest wall|forehead}
    - burning rash
    - burning {pain|sensation} {one|left|right} side {chest|trunk|back|abdomen}
    - dermatomal pain
    - neuralgic pain
    - pain {preceded|before} rash
    - "{burning|tingling|stabbing} {dermatome|band-like}"
    - "{burning|tingling} {before|preceding} {rash|blisters}"

distal-paresthesia:
  name: Numbness or tingling of the feet or hands
  is_a: [paresthesia]
  kind: symptom
  background: 0.01
  wordings:
    - burning sensation {toes|fingers}
    - burning {feet|soles}
    - walking on {cotton|pebbles}
    - "{altered|abnormal|strange} sensation {feet|legs|lower limbs|hands}"
    - "{feet|hands|toes|fingers} feel {asleep|dead|wooden}"
    - "{numbness|tingling|paresthesia|pins and needles} {feet|toes|hands|fingers|fingertips|legs|lower extremities}"
    - "{numbness|tingling|paresthesia} {extremities|soles}"

dix-hallpike-positive:
  name: Positive Dix-Hallpike test
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Dix-Hallpike
    - Hallpike
    - nystagmus {reclined|laid back|lying back|head hanging|maneuver}
    - nystagmus {supine|head turned|latency}
    - "{positional|torsional|rotatory|upbeating|fatigable} nystagmus"
    - "{rotary|rotational|geotropic} nystagmus"
    - "{torsional|upbeating|rotatory} eye movements"

dizziness:
  name: Dizziness
  kind: symptom
  background: 0.04
  wordings:
    - dizzy
    - giddiness
    - giddy
    - head rush
    - head swims
    - light-headed
    - lightheaded
    - lightheadedness
    - swimmy
    - woozy
    - wobbly headed

dream-enactment:
  name: Dream enactment
  kind: symptom
  background: 0.001
  wordings:
    - acts out dreams
    - REM sleep behavior
    - "{thrashing|punching} sleep"

drooling:
  name: Drooling
  kind: sign
  background: 0.002
  wordings:
    - dribbles from mouth
    - pooling {oral secretions|secretions}
    - sialorrhea
    - "{excess|pooling} saliva"

dysarthria:
  name: Dysarthria
  kind: sign
  background: 0.003
  wordings:
    - difficulty articulating
    - dysarthric
    - "{slurred|garbled|thick|scanning} {speech|words}"

dystonia:
  name: Dystonia
  kind: sign
  background: 0.0004
  wordings:
    - dystonic
    - facial grimacing
    - risus sardonicus
    - torticollis

emg-denervation:
  name: Denervation on electromyography
  kind: costly-test
  background: {rate: 0.00025145163458766706, basis: derived}
  wordings:
    - denervation
    - fibrillation potentials
    - positive sharp waves
    - reinnervation

emg-myopathic:
  name: Myopathic electromyography
  kind: costly-test
  background: {rate: 0.000226406564739404, basis: derived}
  wordings:
    - myopathic {EMG|changes|pattern|potentials}
    - "{short-duration|low-amplitude} polyphasic"

epileptiform-eeg:
  name: Epileptiform discharges on EEG
  kind: costly-test
  background: {rate: 0.00040068492586136436, basis: derived}
  wordings:
    - 3-Hz
    - EEG {spikes|sharp waves}
    - epileptiform
    - polyspike
    - spike and wave

episodic-paralysis:
  name: Episodic paralysis
  is_a: [muscle-weakness]
  kind: symptom
  background: {rate: 0.0001, basis: derived}
  wordings:
    - attacks flaccid weakness
    - periodic paralysis

executive-dysfunction:
  name: Executive dysfunction
  is_a: [cognitive-decline]
  kind: symptom
  background: 0.002
  wordings:
    - impaired executive function
    - no longer {manage|handle|pay} {finances|bills|money}
    - unpaid bills
    - "{difficulty|unable|impaired|poor} {planning|organizing|judgment|managing finances|paying bills|balancing checkbook}"
    - "{mistakes|errors} {finances|bills|checkbook}"
    - "{unable|difficulty|stopped|fails} {pay bills|manage money|manage finances|handle finances|cook|prepare meals|follow recipes|multitask}"

facial-pain:
  name: Facial pain
  kind: symptom
  background: 0.008
  wordings:
    - pain {one|left|right} side face
    - "{cheek|hemifacial} pain"

facial-spasm:
  name: Facial spasm or wincing with pain
  kind: sign
  background: 0.001
  wordings:
    - "{facial|cheek} {spasm|twitching|tic}"

facial-weakness:
  name: Facial weakness
  kind: sign
  background: 0.002
  wordings:
    - asymmetric smile
    - face {motionless|immobile}
    - flattened nasolabial fold
    - sagging face
    - unable to {smile|puff cheeks|whistle|purse lips}
    - weakness {left|right|one} side face
    - "{corner|angle|side} of mouth {droops|sagging}"
    - "{crooked|lopsided|uneven} smile"
    - "{dribbles|leaks|drools} corner of mouth"
    - "{facial|mouth} {droop|asymmetry|paralysis|palsy|paresis}"
    - "{left-sided|right-sided} facial weakness"
    - "{loss|effaced} nasolabial fold"
    - face {lopsided|crooked|dropped}
    - mouth {lopsided|crooked|dropped}
    - smile {drooping|dropped}

fasciculations:
  name: Fasciculations
  kind: sign
  background: 0.0007
  wordings:
    - muscle twitching
    - muscles {jump|quiver}
    - twitching {arms|legs|thighs|calves|shoulder}
    - twitching {under skin|hand|forearm}
    - "{flickers|quivering|ripples|worm-like movements} {under|beneath} skin"
    - "{rippling|flickering} muscles"
    - "{visible|involuntary|spontaneous|fine} twitching"

fatigable-weakness:
  name: Fatigable weakness
  is_a: [muscle-weakness]
  kind: symptom
  background: {rate: 0.00010605907809870122, basis: derived}
  wordings:
    - eyelids {droop|sag} {day goes on|by evening|later in day|when tired}
    - fatigable ptosis
    - fluctuating weakness
    - muscle fatigability
    - strength {returns|recovers|improves} {rest|nap|sleep}
    - sustained {upgaze|upward gaze}
    - voice {weaker|softer|nasal|fades} {longer|prolonged|continued} {talks|speaking}
    - "{after|while} looking {up|upward} {seconds|minute}"
    - "{chewing|swallowing} {harder|difficult} {end of meal|meal progresses}"
    - "{look|gaze} {upward|up} {ptosis|droop}"
    - "{weaker|weakens|tires} {repeated|repetitive|continued} {use|movements|effort|testing}"
    - "{weakness|ptosis|diplopia|double vision|drooping} worse {evening|end of day|afternoon|repetitive|use|as day progresses}"
    - "{weakness|ptosis|diplopia|double vision} {improves|better|resolves} rest"
    - "{weakness|ptosis|diplopia|drooping} {increases|worsens|develops} {sustained|repeated|prolonged|reading}"
    - "{weak|strength} {better|normal|best} {morning|after nap|after sleep}"
    - "{weak|weaker} {end of day|by evening}"

fluctuating-cognition:
  name: Fluctuating alertness
  kind: sign
  background: 0.002
  wordings:
    - better on some days
    - fluctuating {cognition|consciousness|confusion|attention|mental status}
    - good days and bad days
    - lucid interval
    - waxing waning {confusion|consciousness|mental status}

focal-deficit:
  name: Focal neurologic deficit
  kind: sign
  background: 0.008
  wordings:
    - focal {deficits|neurologic signs|findings}
    - lateralizing signs
    - neurologic deficits

focal-seizure:
  name: Focal seizure
  is_a: [seizure]
  kind: symptom
  background: 0.001
  wordings:
    - absence seizure
    - automatisms
    - daydreaming spells
    - deja vu
    - eyelid fluttering
    - fumbling {clothes|hands|buttons}
    - Jacksonian march
    - lip smacking
    - partial seizure
    - rising epigastric {sensation|feeling}
    - stares {blankly|into space}
    - staring spells
    - "{blank|vacant} stare"
    - "{smell|odor} {burning rubber|burnt rubber}"

foot-drop:
  name: Foot or wrist drop
  is_a: [muscle-weakness]
  kind: sign
  background: 0.0015
  wordings:
    - catches {foot|toes}
    - footdrop
    - high-stepping
    - slapping {foot|gait}
    - steppage gait
    - trips over {foot|toes}
    - unable walk on heels
    - "unable {lift|extend} {foot|wrist|toes}"
    - "unable raise {foot|wrist}"
    - unable {lift|raise} front of foot
    - weakness ankle dorsiflexion
    - foot drop
    - "{lifts|raises} knee high walking"
    - "{limp|dangling} {wrist|hand}"
    - "{toes|foot} {drag|scuffs} {walking|ground|floor}"
    - "{weak|unable} {dorsiflexion|dorsiflex|wrist extension}"
    - unable raise toes

frontal-headache:
  name: Frontal headache
  is_a: [headache]
  kind: symptom
  background: 0.006
  wordings:
    - bifrontal headache
    - forehead {pain|headache}

frontal-release-signs:
  name: Frontal release signs
  kind: sign
  background: {rate: 0.0002677843160948543, basis: derived}
  wordings:
    - primitive reflexes
    - "{grasp|snout|palmomental} reflex"

gait-disturbance:
  name: Gait disturbance
  kind: sign
  background: 0.015
  wordings:
    - balance problems
    - disequilibrium
    - gait {instability|abnormality|difficulty}
    - off balance
    - unsteadiness
    - unsteady
    - "{abnormal|unsteady|unstable|impaired} gait"
    - "{difficulty|problems|unable} {walking|ambulating}"
    - "{poor|loss|impaired} balance"
    - "{slow|clumsy|awkward} gait"
    - "{uses|needs|requires} {cane|walker}"
    - wobbly on feet

getting-lost:
  name: Getting lost in familiar places
  is_a: [cognitive-decline]
  kind: symptom
  background: {rate: 0.0006479138211808844, basis: derived}
  wordings:
    - found wandering
    - lost {neighborhood|way home|familiar places}
    - visuospatial {deficits|impairment}
    - wandering {streets|neighborhood|away|outside}
    - "{brought|returned} home by police"
    - "{gets|got|became} lost {way|home|driving|walking|neighborhood|familiar|while}"
    - "{often|frequently|easily|twice|keeps} {gets|got} lost"
    - "{unable|difficulty} navigating"
    - "{unable|difficulty} {draw clock|find way}"

head-tremor:
  name: Head or voice tremor
  is_a: [tremor]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - titubation
    - "{head|voice|vocal} tremor"

headache:
  name: Headache
  kind: symptom
  background: 0.06
  wordings:
    - cephalalgia
    - cephalgia
    - HA
    - head pain
    - head {splitting|throbs|pounds}
    - "{pressure|pounding} in head"
    - head {aching|sore|thumping}

headache-triggers:
  name: Headache triggered by menses, food or lost sleep
  is_a: [headache]
  kind: symptom
  background: 0.003
  wordings:
    - headaches {menses|menstruation|menstrual|wine|chocolate|cheese|sleep deprivation}
    - "{triggered|brought on|precipitated|provoked} {menses|menstruation|red wine|cheese|lack of sleep}"

headache-worse-with-activity:
  name: Headache that forces rest in a dark room
  is_a: [headache]
  kind: symptom
  background: 0.002
  wordings:
    - dark quiet
    - headache worse {activity|movement|exertion}
    - headache {relieved|improves} sleep
    - worse routine physical activity
    - "{dark|darkened|quiet} room"
    - "{lie|lying|rest} in dark"

hemineglect:
  name: Hemineglect
  is_a: [focal-deficit]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - anosognosia
    - conjugate deviation
    - extinction simultaneous
    - eyes deviated {left|right}
    - gaze {deviation|preference}
    - "{hemispatial|left-sided|spatial} neglect"
    - "{ignores|neglects|unaware of} {left|right} side"

hemiparesis:
  name: Hemiparesis
  is_a: [focal-deficit, muscle-weakness]
  kind: sign
  background: 0.002
  wordings:
    - flaccid {left|right} {side|arm}
    - hemiplegia
    - paralyzed {left|right} {side|arm and leg}
    - pronator drift
    - strength decreased {left|right} side
    - unable move {left|right} {side|arm}
    - weakness {left|right|one} side
    - weakness {left|right} arm leg
    - weakness {left|right} upper lower extremities
    - "{4/5|3/5|2/5|1/5|0/5} {left|right} {arm and leg|upper and lower extremities|side}"
    - "{left-sided|right-sided|one-sided|unilateral} {weakness|paralysis}"
    - "{left|right} {arm|upper extremity} drift"

hemisensory-loss:
  name: Numbness of one side of the body
  is_a: [focal-deficit]
  kind: sign
  background: 0.001
  wordings:
    - hemianesthesia
    - hemisensory
    - sensation decreased {left|right} side of body
    - "{left-sided|right-sided|unilateral} {numbness|sensory loss|tingling|paresthesia}"
    - "{numbness|decreased sensation} {left|right} {side|arm leg|face arm}"

hippocampal-atrophy:
  name: Hippocampal atrophy
  is_a: [cerebral-atrophy]
  kind: costly-test
  background: {rate: 0.0005670173695572849, basis: derived}
  wordings:
    - temporoparietal hypometabolism
    - "{medial temporal|temporoparietal} atrophy"
    - "{shrinkage|volume loss|shrunken|small} {hippocampi|medial temporal}"
    - "{temporal|parietal} lobe atrophy"

hyperacusis:
  name: Hyperacusis
  kind: symptom
  background: {rate: 0.00018140739382773582, basis: derived}
  wordings:
    - sounds seem loud
    - sounds {louder|too loud}
    - "{increased|heightened} loudness ear"
    - "{sounds|noises} {uncomfortably|abnormally} loud"

hyperreflexia:
  name: Hyperreflexia
  kind: sign
  background: 0.004
  wordings:
    - clonus
    - crossed adductor
    - Hoffmann sign
    - hyperreflexic
    - reflexes {3+|4+}
    - "{3+|4+} {patellar|knee|biceps|deep tendon}"
    - "{brisk|increased|hyperactive|exaggerated} {reflexes|DTRs|knee jerks|ankle jerks}"

hypophonia:
  name: Hypophonia
  kind: sign
  background: 0.0007
  wordings:
    - hypophonic
    - speaks {softly|quietly}
    - "{soft|softer|quiet|monotone} {voice|speech}"

hyporeflexia:
  name: Diminished reflexes
  kind: sign
  background: 0.006
  wordings:
    - 1+ {patellar|knee|deep tendon}
    - diminished DTRs
    - hyporeflexia
    - hyporeflexic
    - reflexes 1+
    - "{absent|diminished} {ankle jerks|ankle reflexes|Achilles reflexes}"
    - "{hypoactive|depressed} reflexes"
    - "{weak|trace} reflexes"

hypotonia:
  name: Decreased muscle tone
  kind: sign
  background: 0.002
  wordings:
    - flaccid {limbs|legs|tone}
    - floppy
    - hypotonic {infant|limbs|muscles}
    - poor muscle tone

ice-pack-test:
  name: Positive ice pack or edrophonium test
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - ptosis {improves|resolves} ice
    - "{ice pack|edrophonium|Tensilon} test"
    - "{improves|resolves} {cold pack|ice pack|cholinesterase inhibitor|acetylcholinesterase inhibitor}"
    - "{improves|resolves} {edrophonium|neostigmine|pyridostigmine}"

increased-tone:
  name: Increased muscle tone
  kind: sign
  background: 0.002
  wordings:
    - hypertonia
    - increased tone {arms|legs|limbs}

intention-tremor:
  name: Intention tremor
  is_a: [tremor]
  kind: sign
  background: 0.0005
  wordings:
    - cerebellar tremor
    - tremor finger-to-nose
    - wing-beating

intracranial-hemorrhage:
  name: Intracranial hemorrhage on imaging
  kind: costly-test
  background: 0.0007
  wordings:
    - intracranial {hemorrhage|bleed}
    - "{head|brain} CT {hemorrhage|bleed|blood}"

intraparenchymal-hemorrhage:
  name: Intraparenchymal hemorrhage on CT
  is_a: [intracranial-hemorrhage]
  kind: costly-test
  background: {rate: 0.00014555888182486723, basis: derived}
  wordings:
    - Charcot-Bouchard
    - hyperdense {basal ganglia|putamen|thalamus}
    - intracerebral {hematoma|bleed}
    - "{blood|hemorrhage|hematoma} {putamen|thalamus|pons}"
    - "{hyperdense|hyperattenuating} {lesion|area|mass|focus} {lobe|pons|cerebellum|internal capsule}"
    - "{intraparenchymal|basal ganglia|putaminal|thalamic|pontine|cerebellar} {hemorrhage|hematoma|bleed}"
    - "lobar {hematoma|bleed}"

jaw-claudication:
  name: Jaw claudication
  kind: symptom
  background: {rate: 0.0001, basis: derived}
  wordings:
    - jaw {pain|fatigue|tires|cramping|discomfort} {chewing|eating|mastication|meals}
    - jaw {tired|tires|aches|cramps} {steak|meat|tough|gum|halfway meal}
    - pain with mastication
    - stop chewing pain
    - tongue claudication
    - "{pause|rest|stop} {while|during} {chewing|meals} jaw"

jaw-pain:
  name: Jaw pain
  kind: symptom
  background: 0.005
  wordings:
    - mandibular pain
    - "{aching|sore} jaw"

kernig-brudzinski:
  name: Kernig or Brudzinski sign
  is_a: [neck-stiffness]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Brudzinski
    - extension knee hip flexed {pain|resistance}
    - jolt accentuation
    - Kernig
    - neck flexion {hips|knees} {flex|flexion}
    - unable {straighten|extend} {knee|leg} hip flexed
    - "{flexion|flexing} of neck {causes|results|elicits|produces} {flexion|lifting}"
    - "{involuntary|reflex|spontaneous} flexion {hips|knees}"
    - "{lifting|raising|flexing} head {draw up|bend|flex|pull up} {knees|legs|hips}"
    - "{straightening|extending|extension} {knee|leg} hip flexed"

known-multiple-sclerosis:
  name: Known multiple sclerosis
  kind: history
  background: 0.002
  wordings:
    - history of multiple sclerosis
    - history of MS

lack-of-insight:
  name: Unaware of own memory problems
  kind: symptom
  background: 0.002
  wordings:
    - confabulates
    - confabulation
    - "{lacks|poor|no} insight"
    - "{unconcerned|unaware} {memory|deficits|symptoms}"

lancinating-facial-pain:
  name: Electric shock-like facial pain
  is_a: [facial-pain]
  kind: symptom
  background: {rate: 0.00011018290538495929, basis: derived}
  wordings:
    - pain {trigeminal|V2|V3} distribution
    - "{bursts|jolts|paroxysms|jabs} pain {face|cheek|jaw}"
    - "{electrical|shock-like|lancinating|shooting|stabbing|knife-like|lightning} {cheek|jaw|face|lip|maxilla|mandible|gums}"
    - "{electric|shock-like|lancinating|shooting|stabbing|paroxysmal|sharp} {facial pain|pain face|pain cheek|jaw pain}"
    - "{shocks|jolts} {face|cheek|jaw}"

leg-weakness:
  name: Leg weakness
  is_a: [muscle-weakness]
  kind: sign
  background: 0.006
  wordings:
    - dragging leg
    - drags foot
    - legs {give way|buckle}
    - legs {rubbery|wobbly}
    - lower extremity weakness
    - paraparesis
    - paraplegia
    - unable {move|lift} legs
    - "{4/5|3/5|2/5|1/5|0/5} {leg|lower extremity}"
    - legs {give|gave} out
    - legs gave way
    - legs like jelly

lethargy:
  name: Lethargy or drowsiness
  is_a: [altered-mental-status]
  kind: sign
  background: 0.012
  wordings:
    - arousable {voice|stimuli}
    - barely arousable
    - decreased {level of consciousness|responsiveness|alertness}
    - drowsier
    - drowsiness
    - drowsy
    - increasingly sleepy
    - lethargic
    - lethargy
    - obtundation
    - obtunded
    - opens eyes only to {voice|painful stimuli|pain|verbal stimuli}
    - somnolent
    - stupor
    - stuporous
    - "{decreased|poor} arousability"
    - "{difficult|hard} to wake"
    - "{difficult|hard} {arouse|rouse}"
    - "{less|poorly|minimally|barely} responsive"
    - groggy

lewy-bodies:
  name: Lewy bodies or nigral degeneration
  kind: invasive
  background: {rate: 0.00018584980754948236, basis: derived}
  wordings:
    - alpha-synuclein
    - Lewy bodies
    - reduced dopamine transporter uptake
    - "{depigmentation|degeneration|pallor} substantia nigra"

lhermitte-sign:
  name: Lhermitte sign
  kind: symptom
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Lhermitte
    - "{electric|shock|shock-like} {down spine|down back|neck flexion|bending neck}"
    - "{shock|jolt|buzz|zap} {bends|flexes|tilts} {head|neck} forward"
    - "{shock|jolt|electricity} {looks down|chin to chest}"
    - "{tingling|shooting sensation} down {spine|back}"

loss-of-independence:
  name: Needs help with daily activities
  kind: history
  background: 0.01
  wordings:
    - disheveled
    - needs help {eat|put on}
    - neglects hygiene
    - poorly groomed
    - unkempt
    - "{help|assistance|difficulty|dependent|unable} {activities of daily living|ADLs|bathing|dressing}"
    - "{unable|difficulty} {care for himself|care for herself|self-care|getting dressed}"

magnetic-gait:
  name: Magnetic gait
  is_a: [gait-disturbance]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - difficulty initiating {gait|steps}
    - feet {barely|hardly} {leave|clear} {floor|ground}
    - feet {stuck|glued} {floor|ground}
    - gait apraxia
    - slides feet
    - "{difficulty|barely} lifting feet"
    - "{reduced|poor} {foot|floor|step} {clearance|height}"

masked-facies:
  name: Masked facies
  kind: sign
  background: {rate: 0.0005011756532748964, basis: derived}
  wordings:
    - blinks {rarely|infrequently}
    - expressionless
    - hypomimia
    - reduced {facial expression|blinking}
    - "{little|blank|flat|fixed|limited} expression"
    - "{mask-like|masklike|expressionless} face"

memory-loss:
  name: Memory loss
  kind: symptom
  background: 0.012
  wordings:
    - absent-minded
    - amnesia
    - difficulty {remembering|recalling}
    - forgetful
    - forgetfulness
    - forgets
    - forgetting
    - memory {failing|slipping|going|not what it was}
    - memory {impairment|problems|difficulties|deficits|lapses|decline|poor|worsening}
    - recalls {0|1|none|zero} 3 {objects|words}
    - unable remember
    - unable {recall|remember} {objects|words|items}
    - "{impaired|poor} recall"
    - "{recall|remembers} {0|1|none|2} {out of|of} {3|5}"
    - memory bad

meningeal-enhancement:
  name: Meningeal enhancement
  kind: costly-test
  background: {rate: 0.0002087202008944661, basis: derived}
  wordings:
    - "{leptomeningeal|basilar} enhancement"

micrographia:
  name: Micrographia
  kind: symptom
  background: {rate: 0.0002920496872372281, basis: derived}
  wordings:
    - "{handwriting|writing|letters} {trails off|tinier|illegible small|progressively smaller}"
    - "{small|smaller|cramped|tiny} handwriting"
    - "{writing|handwriting|signature} {shrunk|smaller|shrinking}"

midline-shift:
  name: Midline shift
  kind: costly-test
  background: {rate: 0.0001092420818326787, basis: derived}
  wordings:
    - effacement {sulci|sulcal|ventricle}
    - "{brain|intracranial} mass effect"
    - "{uncal|subfalcine|transtentorial} herniation"

mononeuritis-multiplex:
  name: Mononeuritis multiplex
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{asymmetric|multifocal|vasculitic} {neuropathy|polyneuropathy}"
    - "{multiple|multiplex} mononeuropathies"
    - "{ulnar|peroneal|radial|sural} {neuropathy|nerve palsy}"

morning-headache:
  name: Morning headache
  is_a: [headache]
  kind: symptom
  background: 0.004
  wordings:
    - headache worse {lying|recumbent|coughing|straining}
    - headache {waking|awakening}
    - wakes up with headache

multiple-old-infarcts:
  name: Multiple old cerebral infarcts
  kind: costly-test
  background: 0.002
  wordings:
    - encephalomalacia
    - lacunar infarcts
    - lacunes
    - multiple infarcts {brain|MRI|white matter}
    - multiple lacunar
    - "{multiple|old|chronic} {cortical|subcortical|cerebral} infarcts"
    - "{old|chronic|prior|remote} {infarcts|strokes} {MRI|CT}"

muscle-atrophy:
  name: Muscle atrophy
  kind: sign
  background: 0.004
  wordings:
    - amyotrophy
    - loss muscle {bulk|mass}
    - split hand
    - "{atrophy|wasting} {hand|forearm|calf}"
    - "{intrinsic|small} hand muscles {wasting|atrophy}"
    - "{muscle|thenar|interosseous|quadriceps} {wasting|atrophy}"
    - "{wasted|atrophic} {limbs|interossei}"

muscle-weakness:
  name: Muscle weakness
  kind: sign
  background: 0.02
  wordings:
    - paralysis
    - paresis
    - strength {4|3|2|1} out of 5
    - "{4/5|3/5|2/5|1/5|0/5} power"
    - "{decreased|loss} {strength|power}"
    - "{motor|limb} weakness"

myoclonus:
  name: Myoclonus
  kind: sign
  background: 0.001
  wordings:
    - myoclonic jerks
    - "{brief|morning|lightning-like|shock-like} jerks {arms|limbs}"

neck-stiffness:
  name: Neck stiffness
  kind: sign
  background: 0.003
  wordings:
    - meningeal {signs|irritation}
    - meningismus
    - nuchal rigidity
    - nuchal {stiffness|tenderness}
    - rigid neck
    - signs of meningism
    - unable chin to chest
    - "{flexing|bending} neck {painful|limited|resisted}"
    - "{resistance|pain} neck flexion"
    - "{unable|difficulty} {flex|bend} neck"

neck-weakness:
  name: Neck muscle weakness
  is_a: [muscle-weakness]
  kind: sign
  background: {rate: 0.0002333094446265145, basis: derived}
  wordings:
    - difficulty holding head up
    - head drop
    - head {sags|falls forward|droops}
    - neck {flexor|extensor} weakness
    - unable hold up head

nystagmus:
  name: Nystagmus
  kind: sign
  background: 0.002
  wordings:
    - "{jerking|beating} eye movements"

occipital-headache:
  name: Occipital headache
  is_a: [headache]
  kind: symptom
  background: 0.003
  wordings:
    - occipital pain
    - "{headache|pain} back of head"

oligoclonal-bands:
  name: Oligoclonal bands
  kind: invasive
  background: {rate: 0.00038402067443930193, basis: derived}
  wordings:
    - elevated IgG index
    - oligoclonal IgG

pacing-during-headache:
  name: Restlessness during headache
  kind: symptom
  background: {rate: 0.0003791245138832346, basis: derived}
  wordings:
    - paces {attack|headache|episode}
    - unable {sit|lie|stay|keep} still headache
    - "{restless|agitated} during {attacks|episodes}"

paresthesia:
  name: Numbness or tingling
  kind: symptom
  background: 0.025
  wordings:
    - dysesthesia
    - numb
    - numbness
    - paresthesia
    - pins and needles
    - prickling
    - tingling
    - tingly
    - "{hands|feet|fingers|toes|leg} {fall asleep|gone to sleep}"
    - arm gone to sleep

pericranial-tenderness:
  name: Pericranial muscle tenderness
  kind: sign
  background: 0.003
  wordings:
    - pericranial tenderness
    - tender neck and shoulder muscles
    - tense neck muscles
    - "{tender|tightness} {neck and scalp|neck muscles|occipital muscles|temporalis}"

perioral-paresthesia:
  name: Perioral tingling
  is_a: [paresthesia]
  kind: symptom
  background: 0.001
  wordings:
    - "{perioral|circumoral} {numbness|paresthesia}"
    - "{tingling|numbness} {lips|around mouth}"

periorbital-headache:
  name: Pain around or behind one eye
  is_a: [headache]
  kind: symptom
  background: 0.002
  wordings:
    - pain around eye
    - "headache {behind|around} eye"
    - "{periorbital|supraorbital} {pain|headache}"
    - retro-orbital headache
    - orbital headache

peripheral-facial-palsy:
  name: Peripheral facial palsy
  is_a: [facial-weakness]
  kind: sign
  background: 0.0005
  wordings:
    - Bell palsy
    - bilateral facial weakness
    - eye will not {shut|close}
    - facial diplegia
    - unable lift eyebrow
    - unable {wrinkle|furrow|raise} {brow|forehead}
    - upper lower face weakness
    - weakness both sides face
    - "{droop|weakness|paralysis} {including|involving} forehead"
    - "{facial nerve|seventh nerve|cranial nerve VII} {palsy|paralysis}"
    - "{incomplete|weak} eye closure"
    - "{loss|absent} forehead {wrinkles|creases}"
    - "{paralysis|weakness|droop} upper and lower face"
    - "unable {wrinkle forehead|raise eyebrow}"
    - "difficulty {wrinkle forehead|raise eyebrow}"
    - "{unable|difficulty} {close|shut} eyelid"
    - "{whole|entire} {half|side} of face {motionless|paralyzed|weak|droops}"

peripheral-neuropathy:
  name: Stocking-glove sensory loss
  is_a: [sensory-loss]
  kind: sign
  background: 0.006
  wordings:
    - insensate feet
    - polyneuropathy
    - stocking {glove|distribution|pattern}
    - "{decreased|loss|absent} {sensation|monofilament} {feet|toes}"
    - "{decreased|loss|absent} {sensation|pinprick|light touch} {soles|distal|lower extremities|both legs}"
    - "{peripheral|sensory|sensorimotor} neuropathy"

personality-change:
  name: Personality change
  kind: symptom
  background: 0.003
  wordings:
    - behavioral changes
    - disinhibited
    - disinhibition
    - "{aggressive|impulsive} outbursts"
    - "{behaving|acting} {oddly|strangely|inappropriately|bizarrely}"
    - "{inappropriate|bizarre|odd|erratic|strange} behavior"

phonophobia:
  name: Phonophobia
  kind: symptom
  background: 0.002
  wordings:
    - light and {sound|noise}
    - sonophobia
    - "{avoids|hurts|intolerable} loud noises"
    - "{sensitivity|intolerance} {sound|noise}"
    - "{worse|bothered} {noise|loud sounds}"
    - "{noise|sounds} hurt"
    - sounds bother
    - unable to {stand|bear|tolerate} noise

poor-concentration:
  name: Poor concentration
  kind: symptom
  background: 0.015
  wordings:
    - concentration problems
    - difficulty thinking clearly
    - easily distracted
    - hard to concentrate
    - hard to focus
    - inattention
    - poor attention
    - "{brain|mental|fibro} fog"
    - "{difficulty|unable|impaired} {concentrating|focusing}"
    - "{poor|decreased} attention span"
    - "{foggy headed|fuzzy headed}"
    - "{unable|hard|trouble|struggle} to think straight"
    - struggle to focus
    - struggle to concentrate

positional-vertigo:
  name: Positional vertigo
  is_a: [vertigo]
  kind: symptom
  background: 0.0007
  wordings:
    - "{occurs|triggered|happens|provoked|worse} {rolls|turns} over in bed"
    - "{triggered|provoked|precipitated} {rolling over|head movement|turning head|head position}"
    - "{vertigo|dizziness|spinning|whirling} {tips head|lies down}"
    - "{vertigo|dizziness|spinning} {rolling over|turning in bed|turning head|head movement|head position|lying down}"
    - "{vertigo|dizziness|spinning} {turns over|bending over|tilting head|changes position}"
    - "{vertigo|dizzy|spinning|spins} {high shelf|looks up|gets out of bed|getting into bed|hair salon|tying shoes|certain positions|sitting to supine|moves head|rolls onto}"
    - "{vertigo|spinning} reaching shelf"

postictal-state:
  name: Postictal state
  kind: sign
  background: 0.001
  wordings:
    - no {memory|recollection} {event|episode}
    - post-ictal
    - postictal
    - Todd paralysis
    - "{confused|drowsy|sleepy|disoriented|groggy|lethargic} afterward"
    - "{confused|drowsy} after {episode|event|seizure}"

postural-instability:
  name: Postural instability
  kind: sign
  background: 0.002
  wordings:
    - impaired postural reflexes
    - positive pull test
    - retropulsion
    - "{balance|falls|steps} pulled backward"

postural-tremor:
  name: Postural or action tremor
  is_a: [tremor]
  kind: sign
  background: 0.005
  wordings:
    - tremor {outstretched|writing|holding cup}
    - "{fine|postural|action|kinetic} tremor"
    - "{tremble|tremor|shake} when {extended|outstretched}"

prior-meningeal-insult:
  name: History of meningitis or subarachnoid hemorrhage
  kind: history
  background: 0.002
  wordings:
    - history of {meningitis|subarachnoid hemorrhage|aneurysm clipping}

progressive-headache:
  name: Progressively worsening headache
  is_a: [headache]
  kind: symptom
  background: 0.003
  wordings:
    - headache {getting|gotten|become} worse
    - "{history|weeks|days} of worsening headache"
    - "{progressive|increasing} headache"
    - "{steadily|gradually} worsening headache"

prolonged-vertigo:
  name: Vertigo lasting hours
  is_a: [vertigo]
  kind: symptom
  background: 0.001
  wordings:
    - "{vertigo|spinning} {lasting hours|continuous|constant|persistent}"

proximal-weakness:
  name: Proximal muscle weakness
  is_a: [muscle-weakness]
  kind: sign
  background: 0.002
  wordings:
    - Gowers sign
    - hard time {lifting arms|climbing stairs|standing up|combing hair}
    - proximal {weakness|myopathy}
    - push {arms|hands|armrests} {chair|stand up|rise}
    - strength proximal muscles {4/5|3/5|2/5|decreased}
    - uses {arms|hands} to {stand|rise}
    - waddling gait
    - weakness climbing stairs
    - weakness {deltoids|hip flexors|shoulder girdle|pelvic girdle|thighs|shoulders}
    - "weakness {hip flexion|quadriceps|upper arms|hips}"
    - weakness {iliopsoas|gluteal|hip girdle|proximal muscles}
    - "{4/5|3/5|2/5} {deltoids|hip flexors|proximal|shoulder abduction|hip flexion}"
    - "{deltoid|hip flexor} strength {4/5|3/5|2/5}"
    - "{difficulty|unable|struggles} {climbing stairs|stand from sitting|washing hair|lifting overhead|reaching shelves|getting out of car|getting off toilet}"
    - "{difficulty|unable} rise from toilet"
    - "{difficulty|unable} {combing hair|brushing hair|raising arms|lifting arms}"
    - "{difficulty|unable} {rising|standing up|getting up|getting out} {chair|seated|squat}"
    - "{unable|difficulty} {blow-dry|shampoo|dry|braid} hair"
    - "{unable|difficulty} {get|climb} out of {bathtub|bath|low chair}"
    - "{unable|difficulty} {lift|reach|put|placing} {shelf|shelves|cupboard|overhead|above head}"
    - "{unable|difficulty} {squat|rise from floor}"
    - weakness shoulder abduction

pseudobulbar-affect:
  name: Pseudobulbar affect
  kind: sign
  background: {rate: 0.00014288313472247973, basis: derived}
  wordings:
    - brisk jaw jerk
    - emotional incontinence
    - "{inappropriate|uncontrollable|involuntary} {laughing|laughter}"

radicular-pain:
  name: Radicular pain
  kind: symptom
  background: 0.008
  wordings:
    - history of sciatica
    - positive straight leg
    - radiculitis
    - radiculopathy
    - sciatic pain
    - "{lightning|shooting} pains legs"
    - "{shooting|radiating} pain down leg"
    - "pain {running|goes|travels} down arm"
    - pain {running|goes|travels} down leg

recurrent-falls:
  name: Recurrent falls
  kind: history
  background: 0.01
  wordings:
    - fallen {several|multiple} times
    - fallen {twice|2 times|3 times|4 times}
    - series of falls
    - "{frequent|keeps|often} stumbling"
    - "{frequent|multiple|repeated|several} falls"
    - "{keeps|frequent} tripping"
    - "{often|frequently|keeps} falls down"

recurrent-headache:
  name: Recurrent headache
  is_a: [headache]
  kind: symptom
  background: 0.015
  wordings:
    - headaches {times|per} {month|week}
    - similar headaches
    - "{episodes|attacks|bouts} headache"
    - "{episodic|intermittent|frequent|recurring|paroxysmal} headaches"

relapsing-deficits:
  name: Earlier neurologic episodes that remitted
  kind: history
  background: 0.0007
  wordings:
    - history of {optic neuritis|vision loss|blurry vision|double vision|numbness}
    - history of {painful vision loss|diplopia|limb weakness}
    - "{previous|prior} episode {vision loss|numbness|weakness|diplopia}"
    - "{vision loss|blurry vision|double vision|numbness|weakness} {year|months} ago {resolved|recovered}"

respiratory-muscle-weakness:
  name: Respiratory muscle weakness
  is_a: [muscle-weakness]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - neuromuscular respiratory failure
    - "{diaphragmatic|diaphragm} weakness"
    - "{low|poor} {negative inspiratory force|maximal inspiratory pressure}"

resting-tremor:
  name: Resting tremor
  is_a: [tremor]
  kind: sign
  background: 0.0005
  wordings:
    - counting coins
    - hands at rest tremor
    - pill-rolling
    - tremor at rest
    - tremor that subsides with {movement|action}
    - tremor {improves|disappears|decreases|resolves} {movement|action|reaching}
    - tremor {lap|distracted}
    - "{4-6|3-5|4-5|5} Hz tremor"
    - "{rubs|rolling} thumb {index finger|forefinger|fingers} {rhythmically|rest|repetitive}"
    - "{shakes|trembles} {lap|resting|relaxed|watching television}"
    - "{stops|subsides|disappears|improves|resolves|diminishes} {reaching|voluntary movement|purposeful movement|intentional movement}"

restless-legs:
  name: Restless legs
  kind: symptom
  background: 0.006
  wordings:
    - crawling sensation legs
    - urge move legs
    - "{creepy-crawly|creeping|uncomfortable urge} legs {night|evening}"
    - "{must|has to|need to} move legs {night|bed}"
    - unable to keep legs still

romberg-sign:
  name: Romberg sign
  kind: sign
  background: 0.001
  wordings:
    - Romberg
    - sensory ataxia
    - unable balance eyes closed
    - "{falls|unsteady|loses balance} {washing face|shower eyes}"
    - "{sways|falls|stumbles} {closes eyes|in dark}"
    - "{sways|falls|unsteady|loses balance} eyes closed"
    - "{sways|topples|wobbles} {eyes shut|shuts eyes}"
    - "{unable|difficulty} {stay upright|stand|keep balance|maintain balance|maintain posture} {eyes shut|eyes closed|closes eyes}"
    - "{unsteady|balance worse} dark"

scalp-tenderness:
  name: Scalp tenderness
  kind: symptom
  background: 0.0007
  wordings:
    - hurts {head on pillow|wear hat|wearing glasses|comb}
    - scalp pain
    - scalp {sore|painful} touch
    - tender {temple|temporal area|temporal region}
    - "{pain|tender} {combing|brushing} hair"
    - "{sensitive|sore} scalp"

seconds-long-pain:
  name: Jabs or spells lasting seconds
  kind: symptom
  background: 0.002
  wordings:
    - electric shock pain
    - lancinating pain
    - lasts {few|several|5|10|15|20|30|45|60} seconds
    - lasts {less than|under} minute
    - like electric shock
    - pain lasts seconds
    - "{pain|attack} {over|gone|passes} in seconds"

seizure:
  name: Seizure
  kind: symptom
  background: 0.005
  wordings:
    - convulsions
    - convulsive
    - epileptic fit
    - eyes rolled back
    - grand mal
    - GTC
    - jerking movements {extremities|arms|body}
    - jerking {arms|limbs}
    - rhythmic jerking
    - seizure-like activity
    - status epilepticus
    - stiffened {jerking|shaking}
    - tonic-clonic
    - went {rigid|stiff} and shook
    - "{foaming|frothing} mouth"
    - "{had|having|threw} a {convulsion|seizure-like episode}"
    - jerking all limbs
    - "twitching {whole body|all limbs}"
    - shaking all limbs
    - "{limbs|arms and legs} {jerked|thrashed|convulsed} {unresponsive|rhythmically|minutes}"
    - "{shook|shaking|jerked} violently"
    - "{had a fit|seizing}"
    - "{jerking|shaking} all over unconscious"

sensory-level:
  name: Sensory level
  is_a: [sensory-loss]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - saddle anesthesia
    - sensation {decreased|absent|loss} below {umbilicus|nipples|waist}
    - spinal cord compression
    - transverse myelitis

sensory-loss:
  name: Sensory loss
  kind: sign
  background: 0.01
  wordings:
    - hypoesthesia
    - sensory {deficit|impairment}
    - "{decreased|impaired|loss|absent} {sensation|pinprick|light touch}"
    - unable to feel {feet|hands|fingers|toes|legs|arm}
    - lost feeling in {feet|hands|fingers|toes|legs|arm|face}
    - no feeling in {feet|hands|fingers|toes|legs|arm|face}

severe-headache:
  name: Severe headache
  is_a: [headache]
  kind: symptom
  background: 0.008
  wordings:
    - severe head pain
    - "{excruciating|intense|unbearable|splitting|debilitating|terrible} headache"
    - "{blinding|killer} headache"

short-term-memory-loss:
  name: Loss of recent memory
  is_a: [memory-loss]
  kind: symptom
  background: 0.003
  wordings:
    - forgets where
    - forgets {recent|appointments|conversations|names|stove}
    - leaves {stove|oven|water|tap} running
    - left stove on
    - misplaces {items|things|keys|objects|belongings}
    - misplacing
    - recent memory {impaired|poor|loss}
    - short-term memory {loss|impaired|poor|deficits}
    - "{forgets|forgot|forgotten} {turn off|take medications|pay|keys|grandchildren|events}"
    - "{repeats|asks} same {questions|stories}"
    - "{repeats|repetitive} {questions|stories|himself|herself}"
    - "{unable|difficulty} {remember|recall} recent"

shuffling-gait:
  name: Shuffling gait
  is_a: [gait-disturbance]
  kind: sign
  background: 0.001
  wordings:
    - en bloc turning
    - festinating
    - festination
    - freezing gait
    - short-stepped gait
    - shuffles
    - shuffling
    - "{many|multiple|several} steps to turn"
    - "{short|small} steps"

small-vessel-white-matter-disease:
  name: Small vessel white matter disease
  kind: costly-test
  background: 0.006
  wordings:
    - leukoaraiosis
    - white matter {hyperintensities|changes|disease}
    - "{microvascular|small vessel} ischemic"

spasticity:
  name: Spasticity
  is_a: [increased-tone]
  kind: sign
  background: 0.001
  wordings:
    - clasp-knife
    - spastic
    - upper motor neuron signs
    - velocity-dependent {tone|resistance}

stepwise-decline:
  name: Stepwise cognitive decline
  is_a: [cognitive-decline]
  kind: history
  background: {rate: 0.0001, basis: derived}
  wordings:
    - step-wise
    - stepwise
    - "{abrupt|sudden} {decline|worsening} {memory|cognition}"
    - "{abrupt|sudden} {drops|deteriorations} {memory|cognition|function}"
    - "{declined|worsened} after each {episode|stroke}"
    - "{periods of stability|stable periods}"
    - "{plateau|plateaus} {decline|worsening}"
    - "{series|succession} of {sudden|abrupt} {declines|deteriorations|setbacks}"
    - "{stepwise|step-wise|step-like} {decline|deterioration|progression|worsening|fashion|manner}"
    - "{sudden|abrupt} {decline|worsening} then {stable|stabilized}"

stooped-posture:
  name: Stooped posture
  kind: sign
  background: 0.002
  wordings:
    - walks bent forward
    - "{flexed|hunched} posture"

stress-headache:
  name: Headache with stress or late in the day
  is_a: [headache]
  kind: symptom
  background: 0.005
  wordings:
    - headaches {stress|end of day|afternoon|after work}

subarachnoid-blood:
  name: Subarachnoid blood on CT
  is_a: [intracranial-hemorrhage]
  kind: costly-test
  background: {rate: 0.00011484008874395014, basis: derived}
  wordings:
    - CT subarachnoid hemorrhage
    - star-shaped hyperdensity
    - "{blood|hyperdensity|hemorrhage} {cisterns|circle of Willis|interhemispheric fissure}"
    - "{blood|hyperdensity|hyperattenuation} {basal cisterns|subarachnoid space|sylvian fissure|sulci|suprasellar cistern}"

symmetric-limb-weakness:
  name: Symmetric limb weakness
  is_a: [muscle-weakness]
  kind: sign
  background: 0.001
  wordings:
    - flaccid {paralysis|weakness}
    - quadriparesis
    - quadriplegia
    - symmetric weakness
    - symmetrically decreased strength
    - weakness both {legs|lower extremities}
    - weakness four limbs
    - "{4/5|3/5|2/5|1/5} both {legs|lower extremities}"

tap-test-response:
  name: Gait improves after removal of spinal fluid
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - large-volume lumbar puncture
    - positive tap test
    - "{gait|walking} improves {lumbar puncture|CSF removal|lumbar drain}"
    - "{improves|better} {after|following} {spinal tap|removal of CSF|removal of cerebrospinal fluid|CSF drainage}"

temporal-artery-abnormal:
  name: Tender or thickened temporal artery
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - temporal artery {tender|thickened|nodular|beaded|prominent|pulseless|indurated|cord-like}
    - tender vessel {forehead|scalp}
    - "{cord|cord-like|vessel} {temple|temporal region|temporal area}"
    - "{decreased|absent} temporal pulse"
    - "{swollen|enlarged|firm} temporal artery"

temporal-headache:
  name: Temporal headache
  is_a: [headache]
  kind: symptom
  background: 0.003
  wordings:
    - temporal pain
    - "{bitemporal|frontotemporal} headache"
    - "{pain|headache} temple"

tetany:
  name: Tetany
  kind: sign
  background: 0.0005
  wordings:
    - carpal spasm
    - carpopedal spasm
    - Chvostek
    - cuff inflated {flex|contraction}
    - facial twitching tapping
    - hand {curls|claws|cramps|contracts|flexes} cuff
    - hand {goes into|went into} spasm
    - ipsilateral contraction of facial muscles
    - laryngospasm
    - obstetrician hand
    - tapping {in front of ear|facial nerve|cheek|preauricular}
    - tapping {twitching|contraction|spasm}
    - Trousseau sign
    - "{carpal|carpopedal} contraction"
    - "{hands|fingers} {lock|claw} spasm"
    - "{hand|wrist|finger} spasm {cuff|blood pressure}"
    - "{percussion|tapping} {cheek|facial nerve} {contraction|twitching}"
    - "{spasm|flexion} inflation cuff"
    - "{twitch|contraction} {lip|corner of mouth|facial muscles} {tapped|percussion}"

throbbing-headache:
  name: Throbbing headache
  is_a: [headache]
  kind: symptom
  background: 0.006
  wordings:
    - unilateral and {pulsating|pulsatile} pain
    - "{pulsating|pulsatile|pounding} headache"
    - "{throbbing|pulsating} {head pain|pain head}"
    - head pulsing
    - pulsing headache

thunderclap-headache:
  name: Thunderclap headache
  is_a: [severe-headache]
  kind: symptom
  background: 0.0003
  wordings:
    - headache {10/10|10 out of 10} sudden
    - headache {began|started} suddenly
    - headache {instant|instantaneous|split second}
    - headache {maximal|peaked} {onset|seconds}
    - most {severe|painful|intense} headache {ever|life}
    - sudden onset severe headache
    - thunderclap
    - worst head pain
    - worst headache
    - worst pain of life head
    - worst {she|he} has ever {had|experienced} headache
    - "{explosion|exploded|pop|burst} in head"
    - "{hit|struck|kicked} head like"
    - "{maximal|peak} intensity within {seconds|minute}"
    - "{sudden|abrupt|explosive} headache"

thymic-mass:
  name: Thymoma or thymic enlargement
  kind: costly-test
  background: {rate: 0.0001644791780095973, basis: derived}
  wordings:
    - enlarged thymus
    - thymic {hyperplasia|mass|enlargement}
    - thymoma

tongue-biting:
  name: Tongue biting
  kind: sign
  background: 0.0007
  wordings:
    - tongue laceration
    - "{bit|bitten} tongue"
    - "{blood|bleeding|sore|lacerated|chewed} side of tongue"
    - "{cut|bite marks|bruise|wound} {side of tongue|lateral tongue}"

tongue-fasciculations:
  name: Tongue fasciculations
  is_a: [fasciculations]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - tongue quivers
    - tongue {twitching|fibrillations}

transient-deficit:
  name: Neurologic deficit that resolved within hours
  kind: symptom
  background: 0.001
  wordings:
    - episode of {slurred speech|aphasia|facial droop}
    - neurologic symptoms resolved
    - no residual {deficits|weakness}
    - transient {weakness|numbness|aphasia|hemiparesis|dysarthria|slurred speech}
    - "{move|speak|walk|talk} normally now"
    - "{temporary|brief} {paralysis|aphasia|loss of speech}"
    - "{weakness|numbness|slurred speech} lasted minutes"
    - "{weakness|numbness|speech|droop|aphasia} {recovered|went away|disappeared|subsided|back to normal}"
    - "{weakness|numbness|speech|droop|deficits|aphasia} {resolved|returned to normal}"

tremor:
  name: Tremor
  kind: sign
  background: 0.012
  wordings:
    - feels jittery
    - shakiness
    - shaking hands
    - shaky
    - trembling
    - tremulous
    - tremulousness

trigeminal-compression:
  name: Vascular compression of the trigeminal root
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - neurovascular {compression|conflict}
    - "{compression|vascular loop} trigeminal"

triggered-facial-pain:
  name: Facial pain triggered by touch
  kind: symptom
  background: {rate: 0.0001, basis: derived}
  wordings:
    - trigger zone
    - "{avoids|afraid|stopped} {shaving|brushing teeth|washing face}"
    - "{brought on|set off|aggravated|elicited} {brushing|shaving|touching face|washing face|makeup|smiling|breeze}"
    - "{pain|triggered|provoked|precipitated} {brushing teeth|shaving|touching face|washing face|applying makeup}"
    - "{touching|stroking} {cheek|face} {elicits|reproduces|triggers} pain"
    - "{triggered|provoked|precipitated} {chewing|talking|wind|light touch}"
    - "{triggered|provoked|precipitated} {smiling|breeze|touch|brushing}"

uhthoff-phenomenon:
  name: Neurologic symptoms worse with heat
  kind: symptom
  background: {rate: 0.00023988296649835093, basis: derived}
  wordings:
    - Uhthoff
    - "{symptoms|vision|weakness|numbness} worse {hot shower|hot bath|heat|hot weather|sauna}"
    - "{worse|flare} {hot shower|hot bath|sauna|hot tub|heat exposure}"

unilateral-headache:
  name: Unilateral headache
  is_a: [headache]
  kind: symptom
  background: 0.005
  wordings:
    - hemicrania
    - pain {one|left|right} side head
    - unilateral and {pulsating|throbbing|pulsatile}
    - "{headache|head pain} {one|left|right} side"
    - "{left|right} {temporal|frontal|frontotemporal|parietal} headache"
    - "{localized|confined|limited} one side head"
    - "{one-sided|left-sided|right-sided|hemicranial} headache"

ventriculomegaly:
  name: Ventriculomegaly
  kind: costly-test
  background: 0.001
  wordings:
    - Evans index
    - hydrocephalus
    - lateral and third ventricles
    - ventricles {disproportionate|out of proportion}
    - ventricular enlargement {sulci|sulcal|atrophy}
    - ventricular enlargement {without|out of proportion} {atrophy|sulcal}
    - ventricular {dilation|enlargement} {head CT|brain}
    - "{brain|head} {enlarged|dilated} ventricles"
    - "{enlarged|dilated} ventricles {CT|MRI}"
    - "{enlarged|dilated} {lateral ventricles|cerebral ventricles|ventricular system}"

vertigo:
  name: Vertigo
  is_a: [dizziness]
  kind: symptom
  background: 0.005
  wordings:
    - feels spinning
    - merry-go-round
    - room spins
    - rotational dizziness
    - sensation of {rotation|motion}
    - spinning {sensation|feeling}
    - vertiginous
    - whirling {feeling|sensation}
    - "{head|everything} spinning"
    - "{room|world|surroundings} spinning"
    - "{room|world} {moving|tilting|swaying|whirling}"
    - room {going round|going around}
    - world {spins|going round|going around}
    - everything {spins|going round|going around|whirling}
    - head {spins|going round|going around|whirling}

vibration-position-loss:
  name: Loss of vibration or position sense
  is_a: [sensory-loss]
  kind: sign
  background: 0.003
  wordings:
    - pallesthesia
    - tuning fork {decreased|absent}
    - unable {tell|identify|determine} toe {up or down|position|moved}
    - vibration and position {decreased|impaired|absent}
    - "{decreased|impaired|loss|absent} {vibration|vibratory|proprioception|position sense}"
    - "{dorsal|posterior} column {signs|dysfunction}"
    - "{impaired|decreased|loss} {joint position|toe position}"
    - "{not|unable} {perceive|appreciate} {vibration|tuning fork}"
    - "{position|vibration} sense poor"
    - "{sensation|sense} to vibration and {position|proprioception} {decreased|impaired|absent}"
    - "{unable|not} {feel|sense|detect} {tuning fork|vibration}"
    - "{vibration|vibratory|proprioceptive} {sense|sensation} {decreased|impaired|absent|lost}"

visual-aura:
  name: Visual aura
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.002
  wordings:
    - aura
    - fortification spectra
    - scintillating scotoma
    - scintillations
    - "sees {shimmering|glittering|heat waves|kaleidoscope}"
    - sees {spots|sparkles|stars|flashes}
    - zigzag {pattern|vision|lights}
    - "{bright|dark|blind|colored} spots {vision|before headache}"
    - flashing spots
    - "{shimmering|flickering|sparkling} {lights|spots}"
    - "{shimmering|glittering|flickering|jagged|expanding|bright} {arc|crescent|ring|shapes|patterns} vision"
    - "{shimmering|kaleidoscope} vision"
    - "{visual|bright|moving} scotoma"
    - "{zigzag|zig-zag|jagged} lines"
    - "{zig-zag|wavy} lights"
    - shimmering lines

wide-based-gait:
  name: Wide-based gait
  is_a: [gait-disturbance]
  kind: sign
  background: 0.002
  wordings:
    - feet wide apart
    - widened {base|stance}
    - "{broad-based|wide-based} {gait|stance|walk|steps}"

word-finding-difficulty:
  name: Word-finding difficulty
  kind: symptom
  background: 0.001
  wordings:
    - anomia
    - circumlocution
    - difficulty {naming|recalling words}
    - "{pauses|hesitates|interrupted} {find|think of} words"
    - "{searches|gropes} for words"
    - "{trouble|struggles|problems} finding words"
    - unable to find words
    - unable to find right word

xanthochromia:
  name: Xanthochromia
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - lumbar puncture yellow fluid
    - xanthochromic
    - "{yellow|yellowish} {CSF|cerebrospinal fluid|spinal fluid|supernatant}"
