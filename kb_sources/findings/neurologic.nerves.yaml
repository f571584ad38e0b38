# yaml-language-server: $schema=../schema/findings.json

developmental-delay:
  name: Developmental delay
  kind: sign
  background: 0.004
  wordings:
    - delayed milestones
    - global developmental delay
    - not meeting milestones
    - developmentally delayed

motor-delay:
  name: Motor delay
  is_a: [developmental-delay]
  kind: sign
  background: 0.002
  wordings:
    - late crawling
    - "delayed {walking|sitting|crawling}"
    - "not yet {walking|sitting|rolling}"
    - poor head control
    - head lag

speech-delay:
  name: Speech delay
  is_a: [developmental-delay]
  kind: sign
  background: 0.002
  wordings:
    - language delay
    - late talker
    - "not yet {talking|speaking}"
    - nonverbal child

developmental-regression:
  name: Developmental regression
  kind: sign
  background: 0.0002
  wordings:
    - "{loss|lost} {milestones|acquired skills}"
    - "{psychomotor|language|motor} regression"
    - neuroregression

intellectual-disability:
  name: Intellectual disability
  kind: sign
  background: 0.004
  wordings:
    - mental retardation
    - low IQ
    - intellectually disabled

learning-difficulty:
  name: Learning difficulty
  kind: symptom
  background: 0.006
  wordings:
    - learning disability
    - special education
    - struggles in school

toe-walking:
  name: Tiptoe gait
  is_a: [gait-disturbance]
  kind: sign
  background: 0.0005
  wordings:
    - walks on tiptoes
    - equinus gait
    - "{habitual|persistent} toe walking"

waddling-gait:
  name: Duck-like gait
  is_a: [gait-disturbance]
  kind: sign
  background: 0.0005
  wordings:
    - waddles
    - myopathic gait

spastic-gait:
  name: Scissoring or stiff-legged gait
  is_a: [gait-disturbance]
  kind: sign
  background: 0.0005
  wordings:
    - scissor gait
    - scissoring legs
    - stiff-legged
    - circumduction

unable-to-walk:
  name: Lost the use of the legs
  is_a: [gait-disturbance]
  kind: symptom
  background: 0.005
  wordings:
    - lost ability walk
    - nonambulatory

early-hand-preference:
  name: Hand preference in infancy
  kind: sign
  background: 0.0001
  wordings:
    - "early {handedness|hand dominance}"
    - persistent fisting

gowers-maneuver:
  name: Climbs up the legs to rise
  is_a: [proximal-weakness]
  kind: sign
  background: 0.0001
  wordings:
    - Gower maneuver
    - "{uses|pushes} hands on {thighs|knees} {rise|stand}"

calf-pseudohypertrophy:
  name: Calf pseudohypertrophy
  kind: sign
  background: 0.0001
  wordings:
    - "{enlarged|bulky|hypertrophied} calves"
    - calf hypertrophy

distal-weakness:
  name: Distal muscle weakness
  is_a: [muscle-weakness]
  kind: sign
  background: 0.002
  wordings:
    - distal weakness
    - "weakness {feet|ankles} and hands"
    - intrinsic hand weakness

distal-leg-atrophy:
  name: Wasting of the lower legs
  is_a: [muscle-atrophy]
  kind: sign
  background: 0.0002
  wordings:
    - inverted champagne bottle
    - stork legs
    - peroneal atrophy

descending-paralysis:
  name: Descending paralysis
  is_a: [muscle-weakness]
  kind: sign
  background: 0.0001
  wordings:
    - "descending {weakness|flaccid paralysis}"

wrist-drop:
  name: Weak wrist and finger extension
  is_a: [arm-weakness, foot-drop]
  kind: sign
  background: 0.0002
  wordings:
    - finger drop
    - weakness finger extension
    - wrist hangs limp
    - wrist drop

ankle-eversion-weakness:
  name: Weak ankle eversion
  is_a: [leg-weakness]
  kind: sign
  background: 0.0003
  wordings:
    - "weakness {eversion|evertors}"

myotomal-weakness:
  name: Weakness in one myotome
  is_a: [muscle-weakness]
  kind: sign
  background: 0.001
  wordings:
    - "weakness {extensor hallucis longus|EHL|great toe extension|plantar flexion|triceps|biceps}"
    - myotomal

finger-flexor-weakness:
  name: Finger flexor weakness
  is_a: [arm-weakness]
  kind: sign
  background: 0.0001
  wordings:
    - "weak {deep|long} finger flexors"
    - weakness flexor digitorum profundus

scapular-winging:
  name: Scapular winging
  kind: sign
  background: 0.0002
  wordings:
    - winged scapula
    - shoulder blade sticks out

shoulder-girdle-wasting:
  name: Wasting of the shoulder muscles
  is_a: [muscle-atrophy]
  kind: sign
  background: 0.0003
  wordings:
    - "{deltoid|supraspinatus|infraspinatus|periscapular} {atrophy|wasting}"

claw-hand:
  name: Ulnar claw or weak finger spread
  is_a: [arm-weakness]
  kind: sign
  background: 0.0002
  wordings:
    - claw hand
    - Froment
    - Wartenberg sign
    - weak finger abduction
    - "clawing {ring|little} finger"

thumb-abduction-weakness:
  name: Weak thumb abduction
  is_a: [arm-weakness]
  kind: sign
  background: 0.0003
  wordings:
    - "weak {abductor pollicis brevis|thumb opposition}"
    - flattened thenar eminence

hand-clumsiness:
  name: Loss of hand dexterity
  kind: symptom
  background: 0.003
  wordings:
    - "{decreased|poor} dexterity"
    - deteriorating handwriting

myotonia:
  name: Myotonia
  kind: sign
  background: 0.0001
  wordings:
    - "{grip|percussion} myotonia"
    - "{difficulty|slow|unable} {releasing|relax} {grip|handshake}"
    - delayed muscle relaxation

myopathic-face:
  name: Long myopathic face
  is_a: [facial-weakness]
  kind: sign
  background: 0.0001
  wordings:
    - "hatchet {face|facies}"
    - myopathic facies
    - temporalis and masseter wasting

strength-facilitation:
  name: Strength or reflexes that improve with effort
  kind: sign
  background: 0.0001
  wordings:
    - post-exercise facilitation
    - "{strength|reflexes} {improves|return} {repeated|brief} {contraction|exercise|effort}"

second-wind:
  name: Second-wind phenomenon
  kind: symptom
  background: 0.0001
  wordings:
    - second wind

exercise-induced-cramps:
  name: Cramps brought on by exercise
  is_a: [muscle-cramps]
  kind: symptom
  background: 0.0005
  wordings:
    - "exertional {cramps|myalgia}"
    - "muscle {cramps|contractures} during exercise"

axial-rigidity:
  name: Axial rigidity
  is_a: [increased-tone]
  kind: sign
  background: 0.0002
  wordings:
    - "{truncal|trunk} {rigidity|stiffness}"
    - "board-like {back|paraspinal} muscles"
    - stiff axial muscles

generalized-rigidity:
  name: Generalized rigidity
  is_a: [increased-tone]
  kind: sign
  background: 0.0003
  wordings:
    - "{whole body|diffuse} {rigidity|stiffness}"
    - rigid all over
    - "masseter {rigidity|spasm}"

stimulus-induced-spasms:
  name: Spasms set off by noise or touch
  is_a: [muscle-cramps]
  kind: sign
  background: 0.0001
  wordings:
    - "spasms triggered {noise|touch|startle|stimuli}"
    - reflex spasms

exaggerated-startle:
  name: Exaggerated startle
  kind: sign
  background: 0.0005
  wordings:
    - startles easily
    - hyperekplexia
    - jumpy

opisthotonus:
  name: Opisthotonus
  is_a: [increased-tone]
  kind: sign
  background: 0.0001
  wordings:
    - opisthotonic
    - "{arched|arching} back spasm"

inducible-clonus:
  name: Ocular or spontaneous clonus
  is_a: [hyperreflexia]
  kind: sign
  background: 0.0002
  wordings:
    - "{inducible|ocular|spontaneous} clonus"

hydrophobia:
  name: Hydrophobia
  kind: symptom
  background: 0.0001
  wordings:
    - aerophobia
    - fear of water
    - "throat spasms {drinking|sight of water}"

neck-twisting:
  name: Involuntary turning of the head
  is_a: [dystonia]
  kind: sign
  background: 0.0002
  wordings:
    - "{head|neck} {pulls|twists|turns} to one side"
    - "{laterocollis|retrocollis|anterocollis}"
    - abnormal head posture

sensory-trick:
  name: Relief by a sensory trick
  kind: sign
  background: 0.0001
  wordings:
    - geste antagoniste
    - "{relieved|improves} touching {chin|face}"

oculogyric-crisis:
  name: Oculogyric crisis
  is_a: [dystonia]
  kind: sign
  background: 0.0001
  wordings:
    - "eyes {stuck|locked|deviated} upward"

orofacial-dyskinesia:
  name: Orofacial dyskinesia
  kind: sign
  background: 0.0003
  wordings:
    - "{orolingual|buccolingual|perioral} {dyskinesia|movements}"
    - oral dyskinesia
    - tongue thrusting
    - involuntary chewing
    - lip puckering

akathisia:
  name: Akathisia
  kind: symptom
  background: 0.0005
  wordings:
    - inner restlessness
    - constant urge to pace

symmetric-parkinsonism:
  name: Symmetric parkinsonism
  is_a: [bradykinesia]
  kind: sign
  background: 0.0003
  wordings:
    - "{bilateral|symmetrical} bradykinesia rigidity"

poor-levodopa-response:
  name: Poor response to levodopa
  kind: history
  background: 0.0001
  wordings:
    - "levodopa-{unresponsive|resistant}"
    - "{minimal|little} {response|benefit} levodopa"

vertical-gaze-palsy:
  name: Vertical gaze palsy
  is_a: [ophthalmoplegia]
  kind: sign
  background: 0.0001
  wordings:
    - "supranuclear {gaze palsy|ophthalmoplegia}"
    - "{limited|impaired|unable} {downgaze|downward gaze|look down}"
    - slow vertical saccades

upgaze-palsy:
  name: Limited upward gaze
  is_a: [ophthalmoplegia]
  kind: sign
  background: 0.0002
  wordings:
    - Parinaud
    - "{sunsetting|setting-sun} eyes"
    - unable look up
    - impaired upgaze
    - restricted upgaze

abnormal-saccades:
  name: Abnormal saccades
  kind: sign
  background: 0.0003
  wordings:
    - "{slow|hypometric} saccades"
    - square-wave jerks
    - oculomotor apraxia
    - saccadic pursuit

opsoclonus:
  name: Opsoclonus
  kind: sign
  background: 0.0001
  wordings:
    - dancing eyes
    - ocular flutter

central-nystagmus:
  name: Vertical or direction-changing nystagmus
  is_a: [nystagmus]
  kind: sign
  background: 0.0003
  wordings:
    - "{downbeat|vertical|gaze-evoked|direction-changing} nystagmus"
    - skew deviation

third-nerve-signs:
  name: Eye deviated down and outward
  is_a: [cranial-nerve-palsy]
  kind: sign
  background: 0.0002
  wordings:
    - "down and out {deviation|position}"
    - "{limited|impaired} adduction elevation depression"
    - CN III palsy

abduction-deficit:
  name: Failure of the eye to abduct
  is_a: [cranial-nerve-palsy]
  kind: sign
  background: 0.0004
  wordings:
    - "lateral rectus {palsy|weakness}"
    - "{CN VI|6th nerve} palsy"
    - unable abduct eye

multiple-cranial-neuropathies:
  name: Palsies of several cranial nerves
  is_a: [cranial-nerve-palsy]
  kind: sign
  background: 0.0002
  wordings:
    - "multiple cranial nerve {palsies|deficits}"
    - cranial polyneuropathy

lower-cranial-nerve-signs:
  name: Weak palate or tongue
  is_a: [cranial-nerve-palsy, bulbar-weakness]
  kind: sign
  background: 0.0005
  wordings:
    - palatal droop
    - palatal palsy
    - "tongue {deviation|deviates}"
    - hypoglossal palsy
    - absent gag reflex
    - palatal weakness

facial-numbness:
  name: Facial numbness
  is_a: [paresthesia]
  kind: symptom
  background: 0.002
  wordings:
    - "numb {face|cheek}"
    - "decreased sensation {face|V1|V2|V3}"
    - trigeminal sensory loss

infraorbital-numbness:
  name: Infraorbital numbness
  is_a: [facial-numbness]
  kind: sign
  background: 0.0001
  wordings:
    - "infraorbital {hypoesthesia|anesthesia|paresthesia}"
    - numb cheek and upper lip

crossed-sensory-loss:
  name: Crossed sensory loss
  is_a: [sensory-loss]
  kind: sign
  background: 0.0001
  wordings:
    - ipsilateral face contralateral body
    - "{left|right} face and contralateral {limbs|trunk}"

dissociated-sensory-loss:
  name: Loss of pain and temperature sense
  is_a: [sensory-loss]
  kind: sign
  background: 0.0002
  wordings:
    - dissociated sensory loss
    - "{decreased|impaired} pain and temperature"
    - cape-like distribution
    - spinothalamic loss
    - "painless {burns|cuts}"

saddle-numbness:
  name: Numbness of the saddle area
  is_a: [sensory-loss]
  kind: sign
  background: 0.0002
  wordings:
    - "{perineal|perianal|saddle} {numbness|paresthesia|hypoesthesia}"
    - numb when wiping
    - "numbness {buttocks|genitals} inner thighs"

reduced-anal-tone:
  name: Reduced anal tone
  kind: sign
  background: 0.0003
  wordings:
    - "{decreased|absent|lax|poor} {rectal|sphincter} tone"
    - "absent {anal wink|bulbocavernosus reflex}"

sphincter-dysfunction:
  name: Bladder and bowel dysfunction
  kind: symptom
  background: 0.002
  wordings:
    - "sphincter {dysfunction|disturbance}"
    - "loss {bladder|bowel} and {bowel|bladder} control"

dermatomal-numbness:
  name: Numbness in a dermatome
  is_a: [sensory-loss]
  kind: sign
  background: 0.002
  wordings:
    - "dermatomal {sensory loss|numbness}"
    - "{numbness|decreased sensation} {C6|C7|C8|L4|L5|S1}"

hand-numbness:
  name: Numbness of one hand or arm
  is_a: [paresthesia]
  kind: symptom
  background: 0.005
  wordings:
    - "{numbness|tingling|paresthesia} {left|right} {arm|forearm}"
    - "arm {numb|falls asleep}"

leg-numbness:
  name: Numbness down one leg
  is_a: [paresthesia]
  kind: symptom
  background: 0.005
  wordings:
    - "{numbness|tingling|paresthesia} {calf|shin|left leg|right leg}"

ulnar-numbness:
  name: Numbness of the ring and little fingers
  is_a: [hand-numbness]
  kind: symptom
  background: 0.0005
  wordings:
    - "{numbness|tingling} {little|fifth|pinky|small} finger"
    - "{numbness|tingling|paresthesia} ulnar {distribution|side|border}"
    - "{numbness|tingling} fourth fifth digits"

radial-numbness:
  name: Numbness of the back of the hand
  is_a: [hand-numbness]
  kind: symptom
  background: 0.0002
  wordings:
    - "{numbness|decreased sensation} {dorsum hand|dorsal hand|first dorsal web}"

lateral-thigh-numbness:
  name: Burning or numbness of the outer thigh
  is_a: [paresthesia]
  kind: symptom
  background: 0.0002
  wordings:
    - "{numbness|burning|tingling} {lateral|anterolateral|outer} thigh"

foot-dorsum-numbness:
  name: Numbness of the top of the foot
  is_a: [paresthesia]
  kind: symptom
  background: 0.0005
  wordings:
    - "{numbness|decreased sensation} {dorsum foot|lateral shin|first web space foot}"

nocturnal-hand-paresthesia:
  name: Hand numbness that wakes at night
  is_a: [symptoms-worse-at-night, hand-numbness]
  kind: symptom
  background: 0.001
  wordings:
    - "{numbness|tingling} {wakes|at night} hand"
    - "{shakes|shaking} hand relief"
    - flick sign

tinel-at-elbow:
  name: Tingling on tapping the ulnar nerve
  kind: sign
  background: 0.0002
  wordings:
    - "Tinel {elbow|cubital tunnel}"
    - positive elbow flexion test
    - "{numbness|tingling} worse elbow {bent|flexed}"

thickened-nerves:
  name: Thickened peripheral nerves
  kind: sign
  background: 0.0001
  wordings:
    - "{enlarged|thickened|palpable} {ulnar|auricular|peroneal} nerve"
    - "nerve {hypertrophy|enlargement}"
    - hypertrophic nerve roots

band-like-trunk-sensation:
  name: Band-like tightness round the trunk
  kind: symptom
  background: 0.0003
  wordings:
    - "{band|girdle|belt} sensation {trunk|waist|torso}"
    - MS hug

spinal-shock:
  name: Flaccid paralysis below a lesion
  kind: sign
  background: 0.0001
  wordings:
    - spinal shock
    - neurogenic shock
    - "flaccid {paraplegia|tetraplegia}"

truncal-ataxia:
  name: Truncal ataxia
  is_a: [ataxia]
  kind: sign
  background: 0.0005
  wordings:
    - "unable sit {unsupported|upright} swaying"
    - lateropulsion
    - truncal instability

locked-in-state:
  name: Awake but paralyzed except for the eyes
  kind: sign
  background: 0.0001
  wordings:
    - locked-in syndrome
    - "communicates only {blinking|eye movements}"

cushing-reflex:
  name: Cushing reflex
  kind: sign
  background: 0.0001
  wordings:
    - "Cushing {triad|response}"
    - hypertension bradycardia irregular respirations

cortical-blindness:
  name: Cortical blindness
  is_a: [vision-loss]
  kind: sign
  background: 0.0001
  wordings:
    - "cortical visual {loss|impairment}"
    - Anton syndrome
    - Balint

transient-visual-obscurations:
  name: Transient visual obscurations
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.0002
  wordings:
    - "vision {blacks|grays|dims} seconds {standing|bending}"

cranial-bruit:
  name: Orbital or cranial bruit
  kind: sign
  background: 0.0001
  wordings:
    - "{orbital|ocular|cranial} bruit"
    - bruit over eye

orthostatic-headache:
  name: Orthostatic headache
  is_a: [headache]
  kind: symptom
  background: 0.0003
  wordings:
    - "{postural|positional} headache"
    - "headache worse {standing|upright|sitting up}"
    - "headache {relieved|resolves|better} {lying flat|supine}"

cough-headache:
  name: Headache brought on by coughing or straining
  is_a: [headache]
  kind: symptom
  background: 0.0005
  wordings:
    - "headache {triggered|provoked} {cough|Valsalva|sneezing|laughing}"
    - tussive headache

exertional-headache:
  name: Headache with sex or exertion
  is_a: [headache]
  kind: symptom
  background: 0.0005
  wordings:
    - "{coital|orgasmic|exertional} headache"
    - "headache during {intercourse|sex|weightlifting}"

recurrent-thunderclap:
  name: Repeated thunderclap headaches
  is_a: [thunderclap-headache]
  kind: symptom
  background: 0.0001
  wordings:
    - "{recurrent|multiple|second} thunderclap"

daily-headache:
  name: Headache on most days
  is_a: [recurrent-headache]
  kind: symptom
  background: 0.004
  wordings:
    - chronic daily headache
    - "{near-daily|rebound} headache"
    - "headache {almost every day|15 days month}"

generalized-seizure:
  name: Seizure with stiffening and jerking
  is_a: [seizure]
  kind: sign
  background: 0.003
  wordings:
    - "generalized {seizure|convulsion}"
    - "stiffened then {jerked|shook}"
    - whole body shaking
    - whole body jerking

prolonged-seizure:
  name: Prolonged or back-to-back seizures
  is_a: [seizure]
  kind: sign
  background: 0.0003
  wordings:
    - "{continuous|ongoing|refractory|back-to-back} {seizure|convulsions}"
    - "{seizing|seizure} {10|15|20|30} minutes"
    - seizures without regaining consciousness
    - still seizing

staring-spells:
  name: Episodes of blank staring
  kind: symptom
  background: 0.0005
  wordings:
    - zones out
    - behavioral arrest

hyperventilation-induced-spells:
  name: Spells provoked by hyperventilation
  kind: sign
  background: 0.0001
  wordings:
    - "hyperventilation {provoked|induced|triggered} {staring|absence|episode}"

experiential-aura:
  name: Olfactory or psychic aura
  kind: symptom
  background: 0.0002
  wordings:
    - "{olfactory|gustatory} {aura|hallucination}"
    - jamais vu
    - epigastric aura

morning-jerks:
  name: Jerks soon after waking
  is_a: [myoclonus]
  kind: symptom
  background: 0.0001
  wordings:
    - "{jerks|jerking|twitches} {after waking|on awakening}"
    - "drops {toothbrush|cup|spoon} morning"

photosensitive-seizures:
  name: Seizures provoked by flashing light
  is_a: [seizure]
  kind: symptom
  background: 0.0001
  wordings:
    - "{flashing|strobe|flickering} lights seizure"
    - photoparoxysmal

epileptic-spasms:
  name: Clusters of flexor spasms
  is_a: [seizure]
  kind: sign
  background: 0.0001
  wordings:
    - "{flexor|extensor|jackknife|salaam} spasms"
    - spasms in clusters
    - head bobbing clusters

faciobrachial-seizures:
  name: Faciobrachial dystonic seizures
  is_a: [seizure]
  kind: sign
  background: 0.0001
  wordings:
    - faciobrachial
    - FBDS

nonepileptic-features:
  name: Attack with nonepileptic features
  kind: sign
  background: 0.0002
  wordings:
    - "eyes {closed|shut} during {seizure|shaking|episode}"
    - pelvic thrusting
    - "side-to-side head {shaking|movements}"
    - "asynchronous {limb|thrashing} movements"
    - pseudoseizure

functional-signs:
  name: Inconsistent neurologic signs
  kind: sign
  background: 0.0003
  wordings:
    - Hoover sign
    - "{give-way|giveway|collapsing} weakness"
    - "{nonanatomic|non-dermatomal} {sensory|distribution}"
    - tremor entrainment
    - astasia-abasia
    - belle indifference

drop-attacks:
  name: Sudden drops to the ground
  kind: symptom
  background: 0.0003
  wordings:
    - sudden falls without losing consciousness
    - atonic seizures

cataplexy:
  name: Cataplexy
  kind: symptom
  background: 0.0001
  wordings:
    - "{knees buckle|weakness|collapses|goes limp|jaw drops} {laughing|laughter|emotion|jokes}"

anterograde-amnesia:
  name: Sudden inability to form new memories
  is_a: [memory-loss]
  kind: sign
  background: 0.0003
  wordings:
    - anterograde amnesia
    - "{sudden|abrupt} {amnesia|memory loss}"
    - "unable {form|retain} new {memories|information}"

repetitive-questioning:
  name: Asks the same question over and over
  kind: symptom
  background: 0.001
  wordings:
    - "{keeps|kept} asking same"
    - perseverating

rapid-cognitive-decline:
  name: Rapidly progressive dementia
  is_a: [cognitive-decline]
  kind: sign
  background: 0.0002
  wordings:
    - "{rapid|subacute} cognitive {decline|deterioration}"

acute-confusion:
  name: Acute confusion
  is_a: [confusion]
  kind: sign
  background: 0.006
  wordings:
    - "{sudden|new|new-onset} {confusion|disorientation}"
    - "{suddenly|acutely|newly} confused"
    - acute confusional state

sundowning:
  name: Confusion worse at night
  is_a: [confusion]
  kind: symptom
  background: 0.001
  wordings:
    - sundowning
    - nocturnal confusion

hyperorality:
  name: Hyperorality or craving for sweets
  kind: symptom
  background: 0.0001
  wordings:
    - hyperorality
    - "{craves|craving|new preference} sweets"
    - puts objects in mouth

loss-of-empathy:
  name: Loss of empathy or social tact
  is_a: [personality-change]
  kind: symptom
  background: 0.0003
  wordings:
    - "{lost|loss} empathy"
    - socially inappropriate
    - tactless
    - rude remarks
    - emotionally cold

progressive-aphasia:
  name: Progressive loss of language
  is_a: [aphasia]
  kind: sign
  background: 0.0001
  wordings:
    - "progressive {aphasia|language decline}"
    - loss word meaning
    - agrammatism

neuroleptic-sensitivity:
  name: Severe sensitivity to antipsychotics
  kind: history
  background: 0.0001
  wordings:
    - neuroleptic sensitivity
    - "{rigid|worsened} after haloperidol"

mutism:
  name: Mutism
  kind: sign
  background: 0.0003
  wordings:
    - stopped speaking entirely
    - "{mute|nonverbal} and staring"
    - akinetic mutism
    - refuses to speak

tics:
  name: Motor tics
  kind: sign
  background: 0.001
  wordings:
    - tics
    - "repetitive {blinking|shrugging|grimacing|head jerking}"

vocal-tics:
  name: Vocal tics
  is_a: [tics]
  kind: sign
  background: 0.0002
  wordings:
    - phonic tics
    - coprolalia
    - "involuntary {grunting|barking|sniffing|swearing}"

premonitory-urge:
  name: Movements that can be briefly suppressed
  kind: symptom
  background: 0.0001
  wordings:
    - "premonitory {urge|sensation}"
    - "able suppress {tics|movements}"

stereotypies:
  name: Repetitive stereotyped movements
  kind: sign
  background: 0.0005
  wordings:
    - body rocking
    - "{motor|hand} stereotypies"

hand-wringing:
  name: Hand-wringing movements
  is_a: [stereotypies]
  kind: sign
  background: 0.0001
  wordings:
    - hand wringing
    - "loss purposeful hand {use|skills}"
    - midline hand stereotypies

self-mutilation:
  name: Biting of own lips and fingers
  is_a: [self-harm]
  kind: sign
  background: 0.0001
  wordings:
    - self-mutilation
    - self-biting

sacral-midline-lesion:
  name: "Tuft, dimple or sac over the lower spine"
  kind: sign
  background: 0.0003
  wordings:
    - "{sacral|lumbosacral} {dimple|hair tuft|sac}"
    - tuft of hair back
    - myelomeningocele

brain-lesion:
  name: Focal brain lesion on imaging
  kind: costly-test
  background: 0.002
  wordings:
    - "{brain|intracranial|cerebral} lesion"
    - "{T2|FLAIR} hyperintense lesion {lobe|brain}"
    - hypodense lesion lobe

ring-enhancing-lesion:
  name: Ring-enhancing lesion
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0002
  wordings:
    - "{rim|peripheral|ring} enhancement {brain|lobe|intracranial}"
    - ring-enhancing

multiple-brain-lesions:
  name: Multiple brain lesions
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0005
  wordings:
    - "{multifocal|numerous|scattered} {brain|cerebral|intracranial} lesions"

necrotic-brain-mass:
  name: Infiltrating necrotic brain mass
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "butterfly {glioma|lesion|mass}"
    - mass crossing corpus callosum
    - "heterogeneously enhancing {intra-axial|lobe} mass"

nonenhancing-brain-mass:
  name: Non-enhancing brain mass
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - T2-FLAIR mismatch
    - "nonenhancing {intra-axial|lobe|insular} {mass|lesion}"

periventricular-enhancing-mass:
  name: Homogeneously enhancing deep brain mass
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{periventricular|callosal} enhancing {mass|lesion} homogeneous"

dural-based-mass:
  name: Dural-based mass
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0002
  wordings:
    - dural tail
    - "extra-axial {mass|tumor}"
    - "{parasagittal|falcine|sphenoid wing} mass"

posterior-fossa-mass:
  name: Posterior fossa mass
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cerebellar|vermian|fourth ventricle|infratentorial} {mass|tumor}"

cyst-with-mural-nodule:
  name: Brain cyst with an enhancing nodule
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cerebellar|intracranial} cyst mural nodule"

cerebellopontine-mass:
  name: Cerebellopontine angle mass
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cerebellopontine|internal auditory canal|intracanalicular} {tumor|lesion|mass}"

bilateral-vestibular-tumors:
  name: Bilateral vestibular nerve tumors
  is_a: [cerebellopontine-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "bilateral {vestibular schwannomas|acoustic neuromas}"

suprasellar-mass:
  name: Growth above the sella
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "suprasellar {cystic|calcified} {lesion|tumor}"
    - suprasellar calcification

intraventricular-mass:
  name: Mass in a cerebral ventricle
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{third|lateral} ventricle {mass|tumor}"
    - colloid cyst
    - "pineal {mass|tumor}"

skull-base-mass:
  name: Skull base mass
  kind: costly-test
  background: 0.0001
  wordings:
    - "{clival|clivus|jugular foramen|petrous apex} {mass|lesion|destruction}"

brain-cysts:
  name: Cysts in the brain
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "cystic {brain|cerebral} lesions"
    - scolex
    - hole-with-dot

intracranial-calcifications:
  name: Intracranial calcifications
  kind: costly-test
  background: 0.0005
  wordings:
    - "{cerebral|brain|parenchymal} calcifications"
    - "calcified {brain|cerebral} lesions"

periventricular-calcifications:
  name: Periventricular calcifications
  is_a: [intracranial-calcifications]
  kind: costly-test
  background: 0.0001
  wordings:
    - calcifications around ventricles

basal-ganglia-calcification:
  name: Basal ganglia calcification
  is_a: [intracranial-calcifications]
  kind: costly-test
  background: 0.0002
  wordings:
    - Fahr
    - "{pallidal|dentate} calcification"

gyriform-calcification:
  name: Gyriform calcification or pial angioma
  is_a: [intracranial-calcifications]
  kind: costly-test
  background: 0.0001
  wordings:
    - "tram-track {cortical|gyral} calcification"
    - "leptomeningeal {angioma|angiomatosis}"

cortical-tubers:
  name: Cortical tubers
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "subependymal {nodules|giant cell astrocytoma}"
    - tubers

brain-malformation:
  name: Malformation of the brain
  kind: costly-test
  background: 0.0002
  wordings:
    - "{agenesis|hypoplasia} corpus callosum"
    - "{polymicrogyria|lissencephaly|heterotopia}"
    - cortical dysplasia

periventricular-leukomalacia:
  name: Periventricular leukomalacia
  kind: costly-test
  background: 0.0001
  wordings:
    - PVL
    - periventricular white matter injury

hypoxic-brain-injury:
  name: Hypoxic brain injury on imaging
  kind: costly-test
  background: 0.0002
  wordings:
    - "{anoxic|hypoxic-ischemic} {injury|changes} {MRI|CT}"
    - watershed injury

leukoencephalopathy:
  name: Confluent white matter disease
  kind: costly-test
  background: 0.0003
  wordings:
    - leukoencephalopathy
    - leukodystrophy
    - "confluent {demyelination|white matter lesions}"

subcortical-u-fiber-lesions:
  name: Non-enhancing lesions of the subcortical U-fibers
  kind: costly-test
  background: 0.0001
  wordings:
    - U-fibers
    - asymmetric nonenhancing white matter lesions

fluffy-white-matter-lesions:
  name: Large ill-defined white matter lesions
  is_a: [multiple-brain-lesions]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{fluffy|poorly demarcated|tumefactive} {white matter|demyelinating} lesions"

anterior-temporal-white-matter:
  name: White matter lesions of the temporal poles
  kind: costly-test
  background: 0.0001
  wordings:
    - "{anterior temporal|temporal pole|external capsule} {hyperintensities|white matter}"

posterior-vasogenic-edema:
  name: Parieto-occipital edema
  is_a: [cerebral-edema]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{parieto-occipital|bilateral occipital} {hyperintensities|edema|FLAIR}"
    - posterior white matter edema

temporal-lobe-signal:
  name: Medial temporal lobe signal change
  kind: costly-test
  background: 0.0001
  wordings:
    - "{mesial temporal|medial temporal|hippocampal|limbic} {hyperintensity|edema|swelling}"
    - "temporal lobe {hyperintensity|edema|necrosis}"

hippocampal-sclerosis:
  name: Hippocampal sclerosis
  kind: costly-test
  background: 0.0001
  wordings:
    - mesial temporal sclerosis

hippocampal-dot:
  name: Punctate hippocampal diffusion lesion
  kind: costly-test
  background: 0.0001
  wordings:
    - "punctate {DWI|diffusion} {hippocampus|CA1}"

thalamic-signal:
  name: Bilateral thalamic signal change
  kind: costly-test
  background: 0.0001
  wordings:
    - "{bithalamic|bilateral thalamic|thalami} {hyperintensity|lesions|edema}"

mammillary-signal:
  name: Mammillary or periaqueductal signal change
  kind: costly-test
  background: 0.0001
  wordings:
    - "mammillary bodies {hyperintensity|enhancement|atrophy}"
    - "periaqueductal {hyperintensity|signal}"

central-pontine-lesion:
  name: Central pontine signal change
  is_a: [brainstem-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "central pons {hyperintensity|lesion}"
    - "trident {sign|shaped}"
    - "pontine {demyelination|myelinolysis}"

brainstem-lesion:
  name: Brainstem lesion
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{pontine|midbrain|medulla oblongata|area postrema} {lesion|hyperintensity}"
    - rhombencephalitis

lateral-medullary-infarct:
  name: Infarct of the lateral medulla
  is_a: [posterior-circulation-infarct]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{dorsolateral|lateral} medullary {infarct|infarction}"
    - "PICA {infarct|territory|occlusion}"

posterior-circulation-infarct:
  name: Cerebellar or brainstem infarct
  is_a: [cerebral-infarct]
  kind: costly-test
  background: 0.0002
  wordings:
    - "{brainstem|posterior circulation|vertebrobasilar} infarct"
    - cerebellar infarct
    - pontine infarct

multifocal-infarcts:
  name: Infarcts in several vascular territories
  is_a: [cerebral-infarct]
  kind: costly-test
  background: 0.0002
  wordings:
    - "{multiterritory|embolic|scattered acute} infarcts"
    - embolic shower
    - starfield pattern

stroke-like-lesions:
  name: Stroke-like lesions across vascular territories
  kind: costly-test
  background: 0.0001
  wordings:
    - "stroke-like {episodes|lesions}"
    - lactate peak spectroscopy

cortical-ribboning:
  name: Cortical ribboning
  kind: costly-test
  background: 0.0001
  wordings:
    - cortical ribbon
    - "{pulvinar|hockey stick} sign"
    - gyriform restricted diffusion

cerebellar-atrophy:
  name: Cerebellar atrophy
  kind: costly-test
  background: 0.0003
  wordings:
    - "{vermian|olivopontocerebellar} atrophy"
    - shrunken cerebellum

hot-cross-bun-sign:
  name: Hot cross bun sign
  kind: costly-test
  background: 0.0001
  wordings:
    - "putaminal {rim|atrophy}"
    - pontine atrophy
    - cruciform pons hyperintensity

midbrain-atrophy:
  name: Midbrain atrophy
  kind: costly-test
  background: 0.0001
  wordings:
    - "{hummingbird|penguin|Mickey Mouse} sign"

caudate-atrophy:
  name: Caudate atrophy
  kind: costly-test
  background: 0.0001
  wordings:
    - striatal atrophy
    - boxcar ventricles

frontotemporal-atrophy:
  name: Frontotemporal atrophy
  is_a: [cerebral-atrophy]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{frontal lobe|anterior temporal|knife-edge} atrophy"
    - frontotemporal hypometabolism

occipital-hypometabolism:
  name: Occipital hypometabolism
  kind: costly-test
  background: 0.0001
  wordings:
    - cingulate island sign
    - occipital hypoperfusion

lobar-hemorrhage:
  name: Lobar brain hemorrhage
  is_a: [intraparenchymal-hemorrhage]
  kind: costly-test
  background: 0.0001
  wordings:
    - lobar intracerebral hematoma
    - parietal hemorrhage
    - parietal intracerebral hematoma
    - occipital hemorrhage
    - occipital intracerebral hematoma
    - frontal lobe hemorrhage
    - frontal lobe intracerebral hematoma
    - lobar hemorrhage

cerebral-microbleeds:
  name: Cerebral microbleeds
  kind: costly-test
  background: 0.0003
  wordings:
    - microhemorrhages
    - superficial siderosis
    - "{lobar|cortical} microbleeds"

convexity-subarachnoid-blood:
  name: Convexity subarachnoid blood
  is_a: [subarachnoid-blood]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{convexal|sulcal|cortical} {subarachnoid hemorrhage|SAH}"

popcorn-lesion:
  name: Popcorn lesion with a hemosiderin rim
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{popcorn|mulberry} lesion"
    - "hemosiderin {rim|ring}"

vascular-nidus:
  name: Tangle of vessels in the brain
  kind: costly-test
  background: 0.0001
  wordings:
    - "nidus {feeding arteries|draining vein}"
    - "{tangle|serpiginous} flow voids"
    - bag of worms brain
    - early draining vein

dural-sinus-occlusion:
  name: Occluded dural venous sinus
  kind: costly-test
  background: 0.0001
  wordings:
    - "{sagittal|transverse|sigmoid|straight} sinus {thrombus|filling defect|occlusion}"
    - empty delta
    - "{dense triangle|cord} sign CT"
    - "MRV {filling defect|absent flow}"

venous-infarct:
  name: Hemorrhagic venous infarct
  kind: costly-test
  background: 0.0001
  wordings:
    - "venous {infarct|infarction} brain"

cavernous-sinus-lesion:
  name: Enlarged or enhancing cavernous sinus
  kind: costly-test
  background: 0.0001
  wordings:
    - "cavernous sinus {enhancement|enlargement|lesion|filling defect}"
    - "{orbital apex|superior orbital fissure} enhancement"

dilated-ophthalmic-vein:
  name: Dilated superior ophthalmic vein
  kind: costly-test
  background: 0.0001
  wordings:
    - "{enlarged|engorged} superior ophthalmic vein"

cavernous-shunt:
  name: Early filling of the cavernous sinus
  kind: costly-test
  background: 0.0001
  wordings:
    - "{arterialized|arterial phase} cavernous sinus"
    - shunt carotid cavernous angiography

cervical-artery-flap:
  name: Mural hematoma or flap of a neck artery
  kind: costly-test
  background: 0.0001
  wordings:
    - "{carotid|vertebral artery} {intimal flap|intramural hematoma|double lumen}"
    - "flame-shaped {occlusion|tapering}"
    - "crescent sign {carotid|vertebral}"

cerebral-artery-beading:
  name: Segmental narrowing of cerebral arteries
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cerebral|intracranial} {vasoconstriction|vasospasm|beading}"
    - "multifocal {stenoses|narrowing} {cerebral|intracranial} arteries"

vessel-wall-enhancement:
  name: Enhancement of cerebral vessel walls
  kind: costly-test
  background: 0.0001
  wordings:
    - concentric vessel wall enhancement

moyamoya-vessels:
  name: Basal collateral network
  kind: costly-test
  background: 0.0001
  wordings:
    - puff of smoke
    - "moyamoya {vessels|collaterals}"
    - "{terminal|supraclinoid} internal carotid {stenosis|occlusion}"
    - ivy sign

large-vessel-occlusion:
  name: Occlusion of a large cerebral artery
  is_a: [cerebral-infarct]
  kind: costly-test
  background: 0.0002
  wordings:
    - basilar artery occlusion
    - M1 occlusion
    - large vessel occlusion
    - MCA occlusion
    - middle cerebral artery occlusion

tonsillar-descent:
  name: Low-lying cerebellar tonsils
  kind: costly-test
  background: 0.0002
  wordings:
    - "cerebellar tonsils {herniation|descent|ectopia}"
    - tonsils below foramen magnum
    - tonsillar ectopia

brain-sagging:
  name: Brain sagging
  kind: costly-test
  background: 0.0001
  wordings:
    - "sagging {brainstem|midbrain}"
    - "{spinal|epidural} CSF {leak|collection}"
    - CSF-venous fistula

pachymeningeal-enhancement:
  name: Pachymeningeal enhancement
  is_a: [meningeal-enhancement]
  kind: costly-test
  background: 0.0001
  wordings:
    - "dural {enhancement|thickening}"
    - pachymeningitis

raised-pressure-signs:
  name: Empty sella or distended optic nerve sheaths
  kind: costly-test
  background: 0.0003
  wordings:
    - empty sella
    - "optic nerve sheath {distension|dilation}"
    - posterior globe flattening
    - transverse sinus stenosis

csf-flow-obstruction:
  name: Blocked ventricular outflow
  is_a: [ventriculomegaly]
  kind: costly-test
  background: 0.0001
  wordings:
    - aqueductal stenosis
    - "transependymal {edema|flow}"
    - triventricular dilation
    - "{aqueduct|fourth ventricle} {obstruction|compression}"

optic-nerve-enhancement:
  name: Optic nerve enhancement
  kind: costly-test
  background: 0.0001
  wordings:
    - "optic nerve {hyperintensity|thickening} MRI"
    - perineural optic enhancement
    - chiasm enhancement

spinal-cord-lesion:
  name: Spinal cord signal change
  kind: costly-test
  background: 0.0003
  wordings:
    - "cord {T2 hyperintensity|signal change}"
    - "intramedullary {T2 hyperintensity|signal change|edema|lesion}"
    - myelomalacia
    - cord contusion
    - "{spinal|cervical|thoracic} cord {edema|lesion}"

long-cord-lesion:
  name: Longitudinally extensive cord lesion
  is_a: [spinal-cord-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - longitudinally extensive
    - LETM
    - cord lesion three or more segments

anterior-cord-lesion:
  name: Anterior cord signal change
  is_a: [spinal-cord-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{owl|snake} eyes cord"
    - pencil-like hyperintensity
    - anterior horn hyperintensity
    - cord restricted diffusion

dorsal-column-signal:
  name: Dorsal column signal change
  is_a: [spinal-cord-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{posterior|dorsal} columns hyperintensity"
    - inverted V sign

syrinx:
  name: Syrinx
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cavity|cyst} within spinal cord"
    - hydromyelia
    - dilated central canal

cord-compression-on-imaging:
  name: Compressed spinal cord on imaging
  kind: costly-test
  background: 0.0003
  wordings:
    - "{compressing|flattening|indenting|impinging} cord"
    - thecal sac compression

cauda-compression-on-imaging:
  name: Compressed cauda equina on imaging
  kind: costly-test
  background: 0.0001
  wordings:
    - compressing cauda equina
    - "{massive|large} central disc {herniation|extrusion}"

spinal-epidural-mass:
  name: Spinal epidural mass
  kind: costly-test
  background: 0.0001
  wordings:
    - "epidural {tumor|soft tissue|extension|metastasis}"
    - extradural spinal mass

spinal-epidural-collection:
  name: Spinal epidural collection
  kind: costly-test
  background: 0.0001
  wordings:
    - "epidural {fluid collection|phlegmon|pus}"
    - rim-enhancing epidural

intradural-mass:
  name: Intradural spinal mass
  kind: costly-test
  background: 0.0001
  wordings:
    - "{intramedullary|intradural extramedullary} {mass|tumor}"
    - "dumbbell {tumor|mass}"
    - "{conus|filum terminale} mass"

nerve-root-enhancement:
  name: Nerve root enhancement
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cauda equina|brachial plexus} {enhancement|thickening}"

nerve-sheath-mass:
  name: Mass along a nerve
  kind: costly-test
  background: 0.0001
  wordings:
    - "{fusiform|ovoid} mass nerve"
    - "{split fat|fascicular} sign"
    - mass arising from nerve

eeg-slowing:
  name: Slowing on EEG
  kind: costly-test
  background: 0.002
  wordings:
    - "{diffuse|generalized|background} slowing"
    - "{theta|delta} slowing"
    - triphasic waves

eeg-periodic-complexes:
  name: Periodic complexes on EEG
  kind: costly-test
  background: 0.0001
  wordings:
    - periodic sharp wave complexes
    - generalized periodic discharges
    - PSWC

eeg-temporal-discharges:
  name: Temporal discharges on EEG
  is_a: [epileptiform-eeg]
  kind: costly-test
  background: 0.0001
  wordings:
    - "temporal {spikes|sharp waves}"
    - "{lateralized periodic discharges|PLEDs}"

eeg-generalized-spike-wave:
  name: Generalized discharges on EEG
  is_a: [epileptiform-eeg]
  kind: costly-test
  background: 0.0001
  wordings:
    - "generalized {spike-wave|polyspike-wave}"
    - "{three|3} {per second|hertz} spike"

eeg-continuous-seizure:
  name: Ongoing seizure on EEG
  is_a: [epileptiform-eeg]
  kind: costly-test
  background: 0.0001
  wordings:
    - "electrographic {seizures|status}"
    - continuous ictal activity

eeg-delta-brush:
  name: Extreme delta brush
  kind: costly-test
  background: 0.0001
  wordings:
    - delta brush

hypsarrhythmia:
  name: Hypsarrhythmia
  is_a: [epileptiform-eeg]
  kind: costly-test
  background: 0.0001
  wordings:
    - chaotic high-voltage EEG

eeg-burst-suppression:
  name: Burst suppression
  kind: costly-test
  background: 0.0001
  wordings:
    - suppressed EEG background

eeg-normal-during-attack:
  name: Attack recorded without an EEG change
  kind: costly-test
  background: 0.0001
  wordings:
    - "event captured without {EEG|ictal|electrographic} correlate"

axonal-neuropathy:
  name: Axonal neuropathy on nerve conduction
  kind: costly-test
  background: 0.001
  wordings:
    - "axonal {sensorimotor|polyneuropathy|loss}"
    - "{reduced|absent} {SNAP|sural|sensory nerve action potentials}"

focal-nerve-slowing:
  name: Focal slowing of one nerve
  kind: costly-test
  background: 0.0005
  wordings:
    - "{slowing|conduction block} across {elbow|wrist|fibular head|spiral groove}"
    - "prolonged median {sensory|motor} latency"
    - entrapment neuropathy

emg-myotonic:
  name: Myotonic discharges
  kind: costly-test
  background: 0.0001
  wordings:
    - dive-bomber
    - "myotonic {EMG|potentials}"

emg-continuous-activity:
  name: Continuous motor unit activity
  kind: costly-test
  background: 0.0001
  wordings:
    - continuous motor unit firing
    - co-contraction agonist antagonist

incremental-response:
  name: Increment on rapid nerve stimulation
  kind: costly-test
  background: 0.0001
  wordings:
    - incremental response
    - "CMAP {increment|facilitation}"

miosis:
  name: Pinpoint pupils
  kind: sign
  background: 0.002
  exclusive: [pupil-size]
  wordings:
    - miosis
    - "{constricted|miotic|small} pupils"
    - "pupils {1|1.5} mm"

mydriasis:
  name: Dilated pupils
  kind: sign
  background: 0.002
  exclusive: [pupil-size]
  wordings:
    - mydriasis
    - "{mydriatic|large|wide} pupils"
    - "pupils {7|8} mm"

sluggish-pupils:
  name: Sluggish pupils
  kind: sign
  background: 0.002
  wordings:
    - "pupils {poorly|slowly} reactive"
    - "{nonreactive|unreactive} pupils"

csf-prion-markers:
  name: Prion markers in the spinal fluid
  kind: invasive
  background: 0.0001
  wordings:
    - "14-3-3"
    - RT-QuIC
    - real-time quaking

low-hypocretin:
  name: Low hypocretin
  kind: invasive
  background: 0.0001
  wordings:
    - "{low|undetectable|decreased} {orexin|hypocretin-1}"

csf-low-pressure:
  name: Low opening pressure
  kind: invasive
  background: 0.0001
  wordings:
    - "{unmeasurable|negative} opening pressure"

csf-lymphocytic:
  name: Lymphocytes predominating in the spinal fluid
  is_a: [csf-pleocytosis]
  kind: invasive
  background: 0.0005
  exclusive: [csf-predominance]
  wordings:
    - "{lymphocytic|mononuclear} pleocytosis"
    - CSF lymphocytic predominance

csf-neutrophilic:
  name: Neutrophils predominating in the spinal fluid
  is_a: [csf-pleocytosis]
  kind: invasive
  background: 0.0002
  exclusive: [csf-predominance]
  wordings:
    - "{neutrophilic|polymorphonuclear} pleocytosis"

csf-eosinophils:
  name: Eosinophils in the spinal fluid
  kind: invasive
  background: 0.0001
  wordings:
    - CSF eosinophilia
    - eosinophilic pleocytosis

csf-malignant-cells:
  name: Malignant cells in the spinal fluid
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "CSF {malignant|atypical|tumor} cells"
    - positive CSF cytology
