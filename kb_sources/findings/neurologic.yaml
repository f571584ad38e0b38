# yaml-language-server: $schema=../schema/findings.json

abduction-deficit:
  name: Failure of the eye to abduct
  is_a: [cranial-nerve-palsy]
  kind: sign
  background: 0.0004
  wordings:
    - "lateral rectus {palsy|weakness}"
    - "{CN VI|6th nerve} palsy"
    - unable abduct eye

abnormal-eeg:
  name: Abnormal electroencephalogram
  kind: costly-test
  background: 0.02

abnormal-saccades:
  name: Abnormal saccades
  kind: sign
  background: 0.0003
  wordings:
    - "{slow|hypometric} saccades"
    - square-wave jerks
    - oculomotor apraxia
    - saccadic pursuit

acute-confusion:
  name: Acute confusion
  is_a: [confusion]
  kind: sign
  background: 0.006
  wordings:
    - "{sudden|new|new-onset} {confusion|disorientation}"
    - "{suddenly|acutely|newly} confused"
    - acute confusional state
    - suddenly became confused

agnosia-apraxia:
  name: Apraxia or agnosia
  kind: sign
  background: {rate: 0.000166176117370032, basis: derived}
  wordings:
    - agnosia
    - apraxia
    - clothes on {wrongly|backward|inside out}
    - "{unable|fails|difficulty} recognize {family|faces|relatives}"

akathisia:
  name: Akathisia
  hpo: HP:0031943
  kind: symptom
  background: 0.0005
  wordings:
    - inner restlessness
    - constant urge to pace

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
    - "{settles|improves|better|lessens|steadier|disappears} after {wine|beer|glass of wine|alcoholic drink|drinking alcohol}"

allodynia:
  name: Allodynia
  hpo: HP:0012533
  kind: sign
  background: 0.002
  wordings:
    - hyperalgesia
    - hyperesthesia
    - unable {bear|tolerate|stand} {sheet|bedsheet|clothing|touch}
    - "{clothes|shirt|blouse|sheets|blanket} {touching|brushing} pain"
    - "{pain|sensitive|tender} {light touch|clothing|bedsheet|bed sheet}"
    - "{slightest|lightest} touch"
    - "hug {hurts|is painful}"
    - "weight of {sheet|bedclothes|blanket} {unbearable|hurts}"

altered-mental-status:
  name: Altered mental status
  kind: sign
  background: 0.025
  wordings:
    - altered {mentation|sensorium|consciousness}
    - AMS
    - change mental status
    - encephalopathic
    - encephalopathy
    - not {acting|behaving} like {himself|herself}
    - "{GCS|Glasgow Coma Scale} {9|10|11|12|13}"
    - "{not himself|not herself}"
    - unable to {arouse|rouse|wake} {him|her}
    - not {himself|herself} confused

amyloid-plaques:
  name: Amyloid plaques or neurofibrillary tangles
  kind: invasive
  background: {rate: 0.00022040776378188587, basis: derived}
  wordings:
    - hyperphosphorylated tau
    - neurofibrillary tangles
    - positive amyloid PET
    - "{amyloid|senile|neuritic} plaques"

ankle-eversion-weakness:
  name: Weak ankle eversion
  is_a: [leg-weakness]
  kind: sign
  background: 0.0003
  wordings:
    - "weakness {eversion|evertors}"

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

anterior-temporal-white-matter:
  name: White matter lesions of the temporal poles
  is_a: [white-matter-abnormality]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{anterior temporal|temporal pole|external capsule} {hyperintensities|white matter}"

anterograde-amnesia:
  name: Sudden inability to form new memories
  hpo: HP:0033689
  is_a: [memory-loss]
  kind: sign
  background: 0.0003
  wordings:
    - anterograde amnesia
    - "{sudden|abrupt} {amnesia|memory loss}"
    - "unable {form|retain} new {memories|information}"

aphasia:
  name: Aphasia
  hpo: HP:0002381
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
    - unable to {speak|talk}
    - "{difficulty|unable} understanding {speech|words}"

arachnoid-collection:
  name: Extra-axial cyst that follows spinal fluid
  kind: costly-test
  background: 0.0003
  wordings:
    - CSF-intensity extra-axial cyst
    - CSF-density cystic lesion

areflexia:
  name: Areflexia
  hpo: HP:0001284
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
  background: 0.0068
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
    - progressed from {feet|legs|lower extremities} to {arms|thighs|upper extremities|trunk}
    - weakness progressed {upward|proximally}
    - weakness {began|started} {feet|legs}
    - weakness {spread|ascended|moved} {upward|arms|thighs|upper extremities|proximally}
    - "{began|started} in {feet|legs} {now|then} {arms|hands|thighs}"
    - "{spread|progressed|climbed|advanced} {up legs|to involve arms}"
    - "{weakness|numbness|tingling} now involves {arms|hands|upper extremities|thighs}"

asymmetric-weakness:
  name: Asymmetric limb weakness
  is_a: [muscle-weakness]
  kind: sign
  background: 0.001
  wordings:
    - asymmetric weakness

ataxia:
  name: Ataxia
  hpo: HP:0001251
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
    - "{finger-to-nose|finger-nose-finger|heel-to-shin|heel-knee-shin} {impaired|clumsy|ataxic|dysmetric}"
    - past pointing

autonomic-instability:
  name: Autonomic instability
  hpo: HP:0012332
  kind: sign
  background: 0.001
  wordings:
    - autonomic {dysfunction|neuropathy}
    - dysautonomia
    - heart rate {swings|fluctuates}

axial-rigidity:
  name: Axial rigidity
  is_a: [increased-tone]
  kind: sign
  background: 0.0002
  wordings:
    - "{truncal|trunk} {rigidity|stiffness}"
    - "board-like {back|paraspinal} muscles"
    - stiff axial muscles

axonal-neuropathy:
  name: Axonal neuropathy on nerve conduction
  kind: costly-test
  background: 0.001
  wordings:
    - "axonal {sensorimotor|polyneuropathy|loss}"
    - "{reduced|absent} {SNAP|sural|sensory nerve action potentials}"

babinski-sign:
  name: Babinski sign
  hpo: HP:0003487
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
    - "{upgoing|up-going} {toe|plantar}"
    - "plantar {responses|reflexes} extensor"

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
    - "like a hat too {small|tight}"
    - "head in a {clamp|vice}"
    - weight on top of head

band-like-trunk-sensation:
  name: Band-like tightness round the trunk
  kind: symptom
  background: 0.0003
  wordings:
    - "{band|girdle|belt} sensation {trunk|waist|torso}"
    - MS hug

basal-ganglia-calcification:
  name: Basal ganglia calcification
  hpo: HP:0002135
  is_a: [intracranial-calcifications]
  kind: costly-test
  background: 0.0002
  wordings:
    - Fahr
    - "{pallidal|dentate} calcification"

basal-ganglia-signal:
  name: Basal ganglia signal change on MRI
  is_a: [brain-lesion]
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - giant panda
    - "{hyperintensity|degeneration} {basal ganglia|putamen}"
    - "{hyperintense|signal|lesions|hypodensity} {basal ganglia|putamen|striatum|globus pallidus|lentiform nucleus|caudate nuclei}"
    - striatal hyperintensity

beta-2-transferrin:
  name: Beta-2 transferrin in the fluid
  is_a: [csf-leak]
  kind: costly-test
  background: 0.0001
  wordings:
    - beta 2 transferrin positive
    - beta trace protein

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
    - "{pain|pressure} both sides head"
    - pain both temples

bilateral-thalamic-lesions:
  name: Lesions of both thalami
  is_a: [thalamic-signal]
  kind: costly-test
  background: 0.0001
  wordings:
    - "bilateral paramedian thalamic {infarcts|infarction}"
    - "{bithalamic|bilateral thalamic} {involvement|infarcts}"

bilateral-vestibular-tumors:
  name: Bilateral vestibular nerve tumors
  hpo: HP:0009589
  is_a: [cerebellopontine-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "bilateral {vestibular schwannomas|acoustic neuromas}"

bradykinesia:
  name: Bradykinesia
  hpo: HP:0002067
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
    - "{slow|slower|slowed|slowness} {movements|moving}"
    - slower in daily activities
    - "{slower|slowed} {movements|moving|dressing|getting dressed}"
    - "takes longer to {dress|get dressed}"

brain-cysts:
  name: Cysts in the brain
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "cystic {brain|cerebral} lesions"
    - hole-with-dot
    - "{cyst|lesion} eccentric scolex"
    - "scolex {brain|MRI|CT}"

brain-lesion:
  name: Focal brain lesion on imaging
  kind: costly-test
  background: 0.002
  wordings:
    - "{brain|intracranial|cerebral} lesion"
    - "{T2|FLAIR} hyperintense lesion {lobe|brain}"
    - hypodense lesion lobe
    - "{hyperintense|hyperintensity|hyperintensities|abnormal signal|signal abnormality} {frontal|parietal|occipital|cerebral|subcortical}"
    - "{frontal|parietal|occipital|temporal} lobe lesion"
    - "{frontoparietal|temporoparietal|parieto-occipital|frontotemporal} lesion"

brain-malformation:
  name: Malformation of the brain
  kind: costly-test
  background: 0.0002
  wordings:
    - "{agenesis|hypoplasia} corpus callosum"
    - "{polymicrogyria|lissencephaly|heterotopia}"
    - cortical dysplasia

brain-mass:
  name: Brain mass on imaging
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0007
  wordings:
    - ring-enhancing {lesion|mass} {brain|lobe}
    - "{brain|cerebral} metastases"
    - "{intracranial|cerebral|frontal lobe|temporal lobe|parietal lobe} {mass|tumor}"
    - "{intra-axial|supratentorial|occipital lobe|frontoparietal|temporoparietal|parieto-occipital|frontotemporal|thalamic|insular} {mass|tumor}"
    - "space-occupying lesion {brain|intracranial|frontal|parietal|temporal}"
    - "mass {cystic components|irregular} {frontal|parietal|temporal|occipital} lobe"

brain-sagging:
  name: Brain sagging
  kind: costly-test
  background: 0.0001
  wordings:
    - "sagging {brainstem|midbrain}"
    - "{spinal|epidural} CSF {leak|collection}"
    - CSF-venous fistula

brainstem-lesion:
  name: Brainstem lesion
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{pontine|midbrain|medulla oblongata|area postrema} {lesion|hyperintensity}"
    - rhombencephalitis
    - "{hyperintense|signal|enhancement} {brainstem|pons|midbrain|medulla oblongata}"
    - hyperintensity brainstem

brief-vertigo:
  name: Vertigo lasting under a minute
  is_a: [vertigo]
  kind: symptom
  background: 0.001
  wordings:
    - brief whirling
    - brief {vertigo|spinning}
    - "{vertigo|dizziness|spinning} {seconds|less than minute|one minute}"
    - "{spins|spinning} {seconds|under a minute}"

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
    - speech becomes nasal

bulging-fontanelle:
  name: Bulging fontanelle
  hpo: HP:6000647
  kind: sign
  background: {rate: 0.0001, basis: derived}
  exclusive: [fontanelle-tension]
  wordings:
    - "{tense|full} fontanelle"

calf-pseudohypertrophy:
  name: Calf pseudohypertrophy
  hpo: HP:0008981
  kind: sign
  background: 0.0001
  wordings:
    - "{enlarged|bulky|hypertrophied} calves"
    - calf hypertrophy

callosal-lesions:
  name: Lesions of the corpus callosum
  is_a: [brain-lesion, white-matter-abnormality]
  kind: costly-test
  background: 0.0003
  wordings:
    - "corpus callosum {lesion|hyperintensity|demyelination}"
    - snowball lesions
    - splenium corpus callosum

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
    - "{numbness|tingling|pins and needles} {thumb and middle|index and middle|first three} fingers"
    - "positive {Phalen|Tinel|Durkan}"

cataplexy:
  name: Cataplexy
  hpo: HP:0002524
  kind: symptom
  background: 0.0001
  wordings:
    - "{knees buckle|weakness|collapses|goes limp|jaw drops} {laughing|laughter|emotion|jokes}"

cauda-compression-on-imaging:
  name: Compressed cauda equina on imaging
  kind: costly-test
  background: 0.0001
  wordings:
    - compressing cauda equina
    - "{massive|large} central {lumbar disc|disc L4-L5|disc L5-S1} {herniation|extrusion}"

caudate-atrophy:
  name: Caudate atrophy
  hpo: HP:0002340
  kind: costly-test
  background: 0.0001
  wordings:
    - striatal atrophy
    - boxcar ventricles

cavernous-shunt:
  name: Early filling of the cavernous sinus
  kind: costly-test
  background: 0.0001
  wordings:
    - "{arterialized|arterial phase} cavernous sinus"
    - shunt carotid cavernous angiography

cavernous-sinus-lesion:
  name: Enlarged or enhancing cavernous sinus
  kind: costly-test
  background: 0.0001
  wordings:
    - "cavernous sinus {enhancement|enlargement|lesion|filling defect}"
    - "{orbital apex|superior orbital fissure} enhancement"

central-nystagmus:
  name: Vertical or direction-changing nystagmus
  is_a: [nystagmus]
  kind: sign
  background: 0.0003
  wordings:
    - "{downbeat|vertical|gaze-evoked|direction-changing} nystagmus"
    - skew deviation

central-pontine-lesion:
  name: Central pontine signal change
  is_a: [brainstem-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "central pons {hyperintensity|lesion}"
    - "trident {sign|shaped}"
    - "pontine {demyelination|myelinolysis}"

cerebellar-atrophy:
  name: Cerebellar atrophy
  hpo: HP:0001272
  kind: costly-test
  background: 0.0003
  wordings:
    - "{vermian|olivopontocerebellar} atrophy"
    - shrunken cerebellum

cerebellopontine-mass:
  name: Cerebellopontine angle mass
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cerebellopontine|internal auditory canal|intracanalicular} {tumor|lesion|mass}"

cerebral-aneurysm:
  name: Cerebral aneurysm
  is_a: [arterial-aneurysm]
  kind: costly-test
  background: 0.001
  wordings:
    - "{berry|intracranial|brain|communicating artery|circle of Willis} aneurysm"
    - "{ACom|ACoA|PCom|MCA|middle cerebral artery|anterior cerebral artery|basilar|internal carotid|ICA|PICA|ophthalmic artery} aneurysm"

cerebral-artery-beading:
  name: Segmental narrowing of cerebral arteries
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cerebral|intracranial} {vasoconstriction|vasospasm|beading}"
    - "multifocal {stenoses|narrowing} {cerebral|intracranial} arteries"
    - "{segmental|multifocal} {vasoconstriction|vasospasm}"
    - "{multiple|segmental} {stenoses|narrowing} {pial|cerebral|intracranial} arterial"
    - sausage on string

cerebral-atrophy:
  name: Cerebral atrophy
  hpo: HP:0002059
  kind: costly-test
  background: 0.005
  wordings:
    - cortical atrophy {CT|MRI}
    - generalized atrophy {CT|MRI}
    - narrowed gyri
    - "{brain|diffuse cortical|generalized cortical} atrophy"
    - "{cerebral|cortical|brain} volume loss"
    - "{widened|prominent|enlarged} sulci"
    - "{cortical|perisylvian|frontal|temporal|parietal} atrophy"
    - "{age-related|generalized|parenchymal} brain volume loss"

cerebral-edema:
  name: Cerebral edema
  hpo: HP:0002181
  kind: costly-test
  background: 0.0003
  wordings:
    - brain swelling
    - posterior reversible encephalopathy
    - "{brain|vasogenic} edema"
    - "{perilesional|peritumoral|perifocal} edema"
    - gyral swelling

cerebral-infarct:
  name: Acute cerebral infarct on imaging
  is_a: [restricted-diffusion]
  hpo: HP:0025722
  kind: costly-test
  background: 0.001
  wordings:
    - loss gray-white differentiation
    - "{acute|ischemic} infarct {MRI|brain}"
    - "{cerebral|brain|cortical|MCA} infarct"
    - "{hyperdense|occluded} {MCA|middle cerebral artery}"
    - "{hypodense|hypoattenuating|low-density|low-attenuation} {area|lesion} {frontal|parietal|temporal|occipital|internal capsule|cerebral|MCA}"
    - "{hypodensity|hypoattenuation} {territory|lobe|hemisphere}"
    - "{thrombus|clot} {MCA|middle cerebral artery|basilar artery}"
    - "{restricted diffusion|diffusion restriction} {territory|MCA|internal capsule|corona radiata|hemisphere}"
    - "{acute|subacute} {infarct|infarction} {lobe|territory|thalamus|basal ganglia|corona radiata|hemisphere|internal capsule}"
    - "{thalamic|capsular|corona radiata|basal ganglia|watershed|frontal|parietal|occipital|temporal|ACA|PCA} {infarct|infarction}"
    - "acute ischemic {lesion|foci|changes} {brain|MRI|lobe}"
    - acute stroke on imaging
    - ischemic stroke on imaging
    - subacute stroke on imaging
    - MCA infarction on imaging
    - cerebral infarction on imaging

cerebral-microbleeds:
  name: Cerebral microbleeds
  kind: costly-test
  background: 0.0003
  wordings:
    - superficial siderosis
    - "{lobar|cortical} microbleeds"
    - "{cerebral|cortical|lobar|subcortical|SWI} microhemorrhages"

cervical-artery-flap:
  name: Mural hematoma or flap of a neck artery
  kind: costly-test
  background: 0.0001
  wordings:
    - "{carotid|vertebral artery} {intimal flap|intramural hematoma|double lumen}"
    - "flame-shaped {occlusion|tapering}"
    - "crescent sign {carotid|vertebral}"
    - "{CTA|MRA|angiography} {carotid|vertebral artery} dissection"
    - "{string|pearl and string} sign {carotid|vertebral}"

chorea:
  name: Chorea
  hpo: HP:0002072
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
    - "headache same time every {night|day}"

cognitive-decline:
  name: Cognitive decline
  hpo: HP:0001268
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
  hpo: HP:0002396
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
    - "{stiffness|rigidity} of {limbs|arms and legs}"

coma:
  name: Coma
  hpo: HP:0001259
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

conduction-block-motor:
  name: Motor conduction block
  kind: costly-test
  background: 0.0002
  wordings:
    - partial conduction block
    - conduction blocks outside entrapment sites

confusion:
  name: Confusion
  hpo: HP:0001289
  is_a: [altered-mental-status]
  kind: sign
  background: 0.025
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
    - "oriented {only|just} to {person|self|name}"

convexity-subarachnoid-blood:
  name: Convexity subarachnoid blood
  is_a: [subarachnoid-blood]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{convexal|sulcal|cortical} {subarachnoid hemorrhage|SAH}"

cord-compression-on-imaging:
  name: Compressed spinal cord on imaging
  kind: costly-test
  background: 0.0003
  wordings:
    - "{compressing|flattening|indenting|impinging} cord"
    - thecal sac compression
    - cord displacement
    - compressive myelopathy
    - "cord {deformity|flattening|impingement|indentation}"

cord-flow-voids:
  name: Dilated vessels around the spinal cord
  kind: costly-test
  background: 0.0001
  wordings:
    - "perimedullary {flow voids|vessels|veins}"
    - serpentine flow voids along the cord

cortical-blindness:
  name: Cortical blindness
  hpo: HP:0100704
  is_a: [vision-loss]
  kind: sign
  background: 0.0001
  wordings:
    - "cortical visual {loss|impairment}"
    - Anton syndrome
    - Balint

cortical-ribboning:
  name: Cortical ribboning
  is_a: [restricted-diffusion]
  kind: costly-test
  background: 0.0001
  wordings:
    - cortical ribbon
    - "{pulvinar|hockey stick} sign"
    - gyriform restricted diffusion

cortical-tubers:
  name: Cortical tubers
  hpo: HP:0009717
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "subependymal {nodules|giant cell astrocytoma}"
    - "{subcortical|brain|MRI} tubers"

corticomedullary-dwi:
  name: Diffusion signal along the corticomedullary junction
  kind: costly-test
  background: 0.0001
  wordings:
    - "{DWI|diffusion} {hyperintensity|high signal} corticomedullary junction"
    - subcortical lace sign

cough-headache:
  name: Headache brought on by coughing or straining
  is_a: [headache]
  kind: symptom
  background: 0.0005
  wordings:
    - "headache {triggered|provoked} {cough|Valsalva|sneezing|laughing}"
    - tussive headache

cranial-bruit:
  name: Orbital or cranial bruit
  kind: sign
  background: 0.0001
  wordings:
    - "{orbital|ocular|cranial} bruit"
    - bruit over eye

cranial-nerve-palsy:
  name: Cranial nerve palsy
  hpo: HP:0006824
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
    - "{CT|CTA|MRI|scan|imaging} subdural {hematoma|hemorrhage}"
    - "{mm|cm|convexity|hemispheric|frontoparietal} subdural hematoma"
    - "subdural {hygroma|effusion}"
    - "{revealed|showed|demonstrated} subdural {hematoma|hemorrhage}"
    - subdural hematoma on imaging
    - subdural hemorrhage on imaging

crossed-sensory-loss:
  name: Crossed sensory loss
  is_a: [sensory-loss]
  kind: sign
  background: 0.0001
  wordings:
    - ipsilateral face contralateral body
    - "{left|right} face and contralateral {limbs|trunk}"

csf-eosinophils:
  name: Eosinophils in the spinal fluid
  kind: invasive
  background: 0.0001
  wordings:
    - CSF eosinophilia
    - eosinophilic pleocytosis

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

csf-malignant-cells:
  name: Malignant cells in the spinal fluid
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "CSF {malignant|atypical|tumor} cells"
    - positive CSF cytology

csf-measles-antibody:
  name: Measles antibody in the spinal fluid
  kind: invasive
  background: 0.0001
  wordings:
    - "CSF measles {antibody|IgG|titer}"
    - CSF anti-measles
    - "{anti-measles|measles} {antibody|IgG} titer {elevated|CSF|cerebrospinal fluid}"
    - "cerebrospinal fluid {measles|anti-measles} {antibody|IgG}"

csf-neutrophilic:
  name: Neutrophils predominating in the spinal fluid
  is_a: [csf-pleocytosis]
  kind: invasive
  background: 0.0002
  exclusive: [csf-predominance]
  wordings:
    - "{neutrophilic|polymorphonuclear} pleocytosis"

csf-prion-markers:
  name: Prion markers in the spinal fluid
  kind: invasive
  background: 0.0001
  wordings:
    - "14-3-3"
    - RT-QuIC
    - real-time quaking

cushing-reflex:
  name: Cushing reflex
  kind: sign
  background: 0.0001
  wordings:
    - "Cushing {triad|response}"
    - hypertension bradycardia irregular respirations

cyst-with-mural-nodule:
  name: Brain cyst with an enhancing nodule
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cerebellar|intracranial} cyst mural nodule"

cystic-fourth-ventricle:
  name: Cystic dilation of the fourth ventricle
  kind: costly-test
  background: 0.0001
  wordings:
    - posterior fossa cyst communicating fourth ventricle
    - enlarged posterior fossa

daily-headache:
  name: Headache on most days
  is_a: [recurrent-headache]
  kind: symptom
  background: 0.004
  wordings:
    - chronic daily headache
    - "{near-daily|rebound} headache"
    - "headache {almost every day|15 days month}"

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
    - temporal dispersion
    - "demyelinating {features|pattern} {nerve conduction|EMG}"

demyelinating-plaques:
  name: Demyelinating plaques on MRI
  is_a: [white-matter-abnormality]
  kind: costly-test
  background: {rate: 0.00015742185680283285, basis: derived}
  wordings:
    - Dawson fingers
    - demyelination {brain|MRI|spinal cord}
    - white matter {lesions|plaques}
    - "{disseminated|separated} in time and space"
    - "{enhancing|hyperintense} lesions spinal cord"
    - "plaques corpus callosum"
    - "{periventricular|juxtacortical} {hyperintense foci|enhancing foci}"
    - "{periventricular|juxtacortical|callosal|demyelinating} {plaques|lesions}"
    - "ovoid {plaques|white matter lesions}"
    - open ring enhancement
    - central vein sign

dentate-signal:
  name: Dentate nucleus signal change
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "dentate nuclei {hyperintensity|lesions}"
    - symmetric dentate lesions

dermatomal-numbness:
  name: Numbness in a dermatome
  is_a: [sensory-loss]
  kind: sign
  background: 0.002
  wordings:
    - "dermatomal {sensory loss|numbness}"
    - "{numbness|decreased sensation} {C6|C7|C8|L4|L5|S1}"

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

descending-paralysis:
  name: Descending paralysis
  is_a: [muscle-weakness]
  kind: sign
  background: 0.0001
  wordings:
    - "descending {weakness|flaccid paralysis}"

developmental-delay:
  name: Developmental delay
  hpo: HP:0001263
  kind: sign
  background: 0.004
  wordings:
    - delayed milestones
    - global developmental delay
    - not meeting milestones
    - developmentally delayed

developmental-regression:
  name: Developmental regression
  hpo: HP:0002376
  kind: sign
  background: 0.0002
  wordings:
    - "{loss|lost} {milestones|acquired skills}"
    - "{psychomotor|language|motor} regression"
    - neuroregression

dilated-ophthalmic-vein:
  name: Dilated superior ophthalmic vein
  kind: costly-test
  background: 0.0001
  wordings:
    - "{enlarged|engorged} superior ophthalmic vein"

dissociated-sensory-loss:
  name: Loss of pain and temperature sense
  hpo: HP:0010835
  is_a: [sensory-loss]
  kind: sign
  background: 0.0002
  wordings:
    - dissociated sensory loss
    - "{decreased|impaired} pain and temperature"
    - cape-like distribution
    - spinothalamic loss
    - "painless {burns|cuts}"

distal-leg-atrophy:
  name: Wasting of the lower legs
  is_a: [muscle-atrophy]
  kind: sign
  background: 0.0002
  wordings:
    - inverted champagne bottle
    - stork legs
    - peroneal atrophy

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
    - "walking on {cotton|pebbles|sponge}"

distal-weakness:
  name: Distal muscle weakness
  hpo: HP:0002460
  is_a: [muscle-weakness]
  kind: sign
  background: 0.002
  wordings:
    - distal weakness
    - "weakness {feet|ankles} and hands"
    - intrinsic hand weakness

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

dorsal-column-signal:
  name: Dorsal column signal change
  is_a: [spinal-cord-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{posterior|dorsal} columns hyperintensity"
    - inverted V sign

dream-enactment:
  name: Dream enactment
  kind: symptom
  background: 0.001
  wordings:
    - acts out dreams
    - REM sleep behavior
    - "{thrashing|punching} sleep"
    - "{punched|kicked|shouts|fights} in dreams"
    - "{leaps|dives|jumps} out of bed dreaming"
    - "{hit|kicked|punched} {wife|husband|partner} asleep"

drooling:
  name: Drooling
  hpo: HP:0002307
  kind: sign
  background: 0.002
  wordings:
    - dribbles from mouth
    - pooling {oral secretions|secretions}
    - sialorrhea
    - "{excess|pooling} saliva"
    - "{drools|dribbling saliva}"
    - unable swallow saliva
    - "{water|saliva|liquids|drinks} {dribbles|leaks|drips} {mouth|corner mouth}"

drop-attacks:
  name: Sudden drops to the ground
  kind: symptom
  background: 0.0003
  wordings:
    - sudden falls without losing consciousness
    - atonic seizures

dural-based-mass:
  name: Dural-based mass
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0002
  wordings:
    - dural tail
    - "extra-axial {mass|tumor}"
    - "{parasagittal|falcine|sphenoid wing} mass"
    - "dural-based {lesion|tumor}"
    - "{convexity|tentorial|olfactory groove|parafalcine|planum sphenoidale} {mass|tumor}"
    - "{mass|tumor} attached {dura|falx}"
    - extra-axial enhancing lesion

dural-shunt:
  name: Dural shunt on angiography
  is_a: [arteriovenous-shunting]
  kind: costly-test
  background: 0.0001
  wordings:
    - "cortical venous {reflux|drainage}"
    - "fed by {middle meningeal|occipital} artery"
    - "{Borden|Cognard} type"

dural-sinus-occlusion:
  name: Occluded dural venous sinus
  is_a: [vein-thrombosis-any-site]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{sagittal|transverse|sigmoid|straight} sinus {thrombus|filling defect|occlusion}"
    - empty delta
    - "{dense triangle|cord} sign CT"
    - "MRV {filling defect|absent flow}"
    - "{sagittal|transverse|sigmoid|straight} sinus thrombosis"
    - "{cortical vein|vein of Galen|internal cerebral vein|vein of Labbe|vein of Trolard} {thrombosis|thrombus}"
    - venous sinus thrombosis on imaging

dysarthria:
  name: Dysarthria
  hpo: HP:0001260
  kind: sign
  background: 0.003
  wordings:
    - difficulty articulating
    - dysarthric
    - "{slurred|garbled|thick|scanning} {speech|words}"
    - "{heavy|thick} {tongue|speech} talking"
    - speech {unclear|hard to understand}
    - mumbled speech

dystonia:
  name: Dystonia
  hpo: HP:0001332
  kind: sign
  background: 0.0004
  wordings:
    - dystonic
    - facial grimacing
    - risus sardonicus
    - torticollis

early-hand-preference:
  name: Hand preference in infancy
  kind: sign
  background: 0.0001
  wordings:
    - "early {handedness|hand dominance}"
    - persistent fisting

eeg-burst-suppression:
  name: Burst suppression
  is_a: [abnormal-eeg]
  kind: costly-test
  background: 0.0001
  wordings:
    - suppressed EEG background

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
  is_a: [abnormal-eeg]
  kind: costly-test
  background: 0.0001
  wordings:
    - delta brush

eeg-generalized-spike-wave:
  name: Generalized discharges on EEG
  is_a: [epileptiform-eeg]
  kind: costly-test
  background: 0.0001
  wordings:
    - "generalized {spike-wave|polyspike-wave}"
    - "{three|3} {per second|hertz} spike"

eeg-normal-during-attack:
  name: Attack recorded without an EEG change
  kind: costly-test
  background: 0.0001
  wordings:
    - "event captured without {EEG|ictal|electrographic} correlate"

eeg-periodic-complexes:
  name: Periodic complexes on EEG
  is_a: [abnormal-eeg]
  kind: costly-test
  background: 0.0001
  wordings:
    - periodic sharp wave complexes
    - generalized periodic discharges
    - PSWC

eeg-slowing:
  name: Slowing on EEG
  is_a: [abnormal-eeg]
  kind: costly-test
  background: 0.002
  wordings:
    - "{diffuse|generalized|background} slowing"
    - "{theta|delta} slowing"
    - triphasic waves
    - "{slow|theta|delta} {waves|activity} EEG"

eeg-temporal-discharges:
  name: Temporal discharges on EEG
  is_a: [epileptiform-eeg]
  kind: costly-test
  background: 0.0001
  wordings:
    - "temporal {spikes|sharp waves}"
    - "{lateralized periodic discharges|PLEDs}"

electric-shock-sensations:
  name: Brain zaps
  kind: symptom
  background: 0.0002
  wordings:
    - head zaps
    - "electric zaps in {head|brain}"
    - "{jolts|shocks|zapping} {head|brain} moving eyes"
    - brain shivers
    - electric {jolts|buzzes} {head|brain}

emg-continuous-activity:
  name: Continuous motor unit activity
  kind: costly-test
  background: 0.0001
  wordings:
    - continuous motor unit firing
    - co-contraction agonist antagonist

emg-denervation:
  name: Denervation on electromyography
  kind: costly-test
  background: {rate: 0.00025145163458766706, basis: derived}
  wordings:
    - denervation
    - fibrillation potentials
    - positive sharp waves
    - reinnervation
    - "neurogenic {changes|damage|pattern}"
    - "{giant|large} motor unit potentials"

emg-myopathic:
  name: Myopathic electromyography
  kind: costly-test
  background: {rate: 0.000226406564739404, basis: derived}
  wordings:
    - myopathic {EMG|changes|pattern|potentials}
    - "{short-duration|low-amplitude} polyphasic"
    - "myogenic {damage|changes|pattern}"

emg-myotonic:
  name: Myotonic discharges
  kind: costly-test
  background: 0.0001
  wordings:
    - dive-bomber
    - "myotonic {EMG|potentials}"

epileptic-spasms:
  name: Clusters of flexor spasms
  is_a: [seizure]
  kind: sign
  background: 0.0001
  wordings:
    - "{flexor|extensor|jackknife|salaam} spasms"
    - spasms in clusters
    - head bobbing clusters

epileptiform-eeg:
  name: Epileptiform discharges on EEG
  is_a: [abnormal-eeg]
  kind: costly-test
  background: {rate: 0.00040068492586136436, basis: derived}
  wordings:
    - 3-Hz
    - EEG {spikes|sharp waves}
    - epileptiform
    - polyspike
    - spike and wave
    - "{interictal|ictal} {discharges|spikes|activity}"
    - "epileptic {discharges|activity}"
    - sharp and slow wave

episodic-paralysis:
  name: Episodic paralysis
  hpo: HP:0003768
  is_a: [muscle-weakness]
  kind: symptom
  background: {rate: 0.0001, basis: derived}
  wordings:
    - attacks flaccid weakness
    - periodic paralysis

exaggerated-startle:
  name: Exaggerated startle
  kind: sign
  background: 0.0005
  wordings:
    - startles easily
    - hyperekplexia
    - jumpy
    - "jumps at {noises|sounds}"
    - "hits the floor {bang|backfire}"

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

exercise-induced-cramps:
  name: Cramps brought on by exercise
  is_a: [muscle-cramps]
  kind: symptom
  background: 0.0005
  wordings:
    - "exertional {cramps|myalgia}"
    - "muscle {cramps|contractures} during exercise"

exertional-headache:
  name: Headache with sex or exertion
  is_a: [headache]
  kind: symptom
  background: 0.0005
  wordings:
    - "{coital|orgasmic|exertional} headache"
    - "headache during {intercourse|sex|weightlifting}"

experiential-aura:
  name: Olfactory or psychic aura
  kind: symptom
  background: 0.0002
  wordings:
    - "{olfactory|gustatory} {aura|hallucination}"
    - jamais vu
    - epigastric aura

facial-numbness:
  name: Facial numbness
  is_a: [paresthesia]
  kind: symptom
  background: 0.002
  wordings:
    - "numb {face|cheek}"
    - "decreased sensation {face|V1|V2|V3}"
    - trigeminal sensory loss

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
  hpo: HP:0030319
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
    - "{one side|half} of face {droops|not moving|paralyzed}"
    - "{crooked|lopsided} {smile|mouth}"
    - mouth deviated to one side
    - "nasolabial {fold|groove} {flattening|flattened|decreased}"
    - "{central|lower} facial {paresis|droop}"
    - "drooping {mouth|face} corner"
    - "mouth {deviated|deviation|twisted|crooked|pulled to one side}"
    - "{lopsided|uneven|asymmetric} smile"

faciobrachial-seizures:
  name: Faciobrachial dystonic seizures
  is_a: [seizure]
  kind: sign
  background: 0.0001
  wordings:
    - faciobrachial
    - FBDS

falx-calcification:
  name: Calcified falx cerebri
  kind: costly-test
  background: 0.001
  wordings:
    - falx calcification
    - bilamellar calcification

fasciculations:
  name: Fasciculations
  hpo: HP:0002380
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
  hpo: HP:0003473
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
    - "{arms|eyelids|voice} tires {talking|repeated use}"
    - "{weakness|drooping|droopy lids|double vision} worse {evening|end of day}"

finger-flexor-weakness:
  name: Finger flexor weakness
  hpo: HP:0031177
  is_a: [arm-weakness]
  kind: sign
  background: 0.0001
  wordings:
    - "weak {deep|long} finger flexors"
    - weakness flexor digitorum profundus

flexion-dural-shift:
  name: Forward shift of the dura on neck flexion
  kind: costly-test
  background: 0.0001
  wordings:
    - anterior displacement of the posterior dura
    - flexion MRI epidural crescent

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

fluffy-white-matter-lesions:
  name: Large ill-defined white matter lesions
  is_a: [multiple-brain-lesions, white-matter-abnormality]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{fluffy|poorly demarcated|tumefactive} {white matter|demyelinating} lesions"

focal-deficit:
  name: Focal neurologic deficit
  kind: sign
  background: 0.008
  wordings:
    - focal {deficits|neurologic signs|findings}
    - lateralizing signs
    - neurologic deficits

focal-nerve-slowing:
  name: Focal slowing of one nerve
  kind: costly-test
  background: 0.0005
  wordings:
    - "{slowing|conduction block} across {elbow|wrist|fibular head|spiral groove}"
    - "prolonged median {sensory|motor} latency"
    - entrapment neuropathy

focal-seizure:
  name: Focal seizure
  hpo: HP:0007359
  is_a: [seizure]
  kind: symptom
  background: 0.001
  wordings:
    - absence seizure
    - automatisms
    - daydreaming spells
    - deja vu
    - eyelid fluttering
    - Jacksonian march
    - lip smacking
    - partial seizure
    - rising epigastric {sensation|feeling}
    - stares {blankly|into space}
    - staring spells
    - "{blank|vacant} stare"
    - "{smell|odor} {burning rubber|burnt rubber}"
    - "{fumbling|picking} at clothes {unresponsive|unaware|seizure}"

foot-dorsum-numbness:
  name: Numbness of the top of the foot
  is_a: [paresthesia]
  kind: symptom
  background: 0.0005
  wordings:
    - "{numbness|decreased sensation} {dorsum foot|lateral shin|first web space foot}"

foot-drop:
  name: Foot or wrist drop
  hpo: HP:0009027
  is_a: [muscle-weakness]
  kind: sign
  background: 0.0015
  wordings:
    - catches {foot|toes}
    - footdrop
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
    - high-stepping gait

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
  hpo: HP:0000743
  kind: sign
  background: {rate: 0.0002677843160948543, basis: derived}
  wordings:
    - primitive reflexes
    - "{grasp|snout|palmomental} reflex"

frontotemporal-atrophy:
  name: Frontotemporal atrophy
  is_a: [cerebral-atrophy]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{frontal lobe|anterior temporal|knife-edge} atrophy"
    - frontotemporal hypometabolism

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

gait-disturbance:
  name: Gait disturbance
  hpo: HP:0001288
  kind: sign
  background: 0.027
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
    - unsteady gate
    - "{difficulty|trouble} {with ambulation|ambulating}"
    - imbalance
    - unsteady on feet
    - "{ambulates|walks} with {walker|cane}"
    - "{veering|leaning|drifting} side walking"
    - veering to one side

generalized-rigidity:
  name: Generalized rigidity
  is_a: [increased-tone]
  kind: sign
  background: 0.0003
  wordings:
    - "{whole body|diffuse} {rigidity|stiffness}"
    - rigid all over
    - "masseter {rigidity|spasm}"

generalized-seizure:
  name: Seizure with stiffening and jerking
  hpo: HP:0002069
  is_a: [seizure]
  kind: sign
  background: 0.003
  wordings:
    - "generalized {seizure|convulsion}"
    - "stiffened then {jerked|shook}"
    - whole body shaking
    - whole body jerking
    - "{jerked|shook|jerking} {all limbs|four limbs|whole body}"
    - "{stiff|stiffened} and jerked"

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

gowers-maneuver:
  name: Climbs up the legs to rise
  is_a: [proximal-weakness]
  kind: sign
  background: 0.0001
  wordings:
    - Gower maneuver
    - "{uses|pushes} hands on {thighs|knees} {rise|stand}"

gyriform-calcification:
  name: Gyriform calcification or pial angioma
  is_a: [intracranial-calcifications]
  kind: costly-test
  background: 0.0001
  wordings:
    - "tram-track {cortical|gyral} calcification"
    - "leptomeningeal {angioma|angiomatosis}"

hand-clumsiness:
  name: Loss of hand dexterity
  kind: symptom
  background: 0.003
  wordings:
    - "{decreased|poor} dexterity"
    - deteriorating handwriting
    - unable buttoning
    - unable buttons
    - "fumbles {buttons|keys|coins|zips}"
    - "trouble {fastening|doing up} buttons"

hand-numbness:
  name: Numbness of one hand or arm
  is_a: [paresthesia]
  kind: symptom
  background: 0.005
  wordings:
    - "{numbness|tingling|paresthesia} {left|right} {arm|forearm}"
    - "arm {numb|falls asleep}"
    - numbness {wrist and hand|right hand|left hand}
    - tingling {right|left} hand
    - "{pins and needles|tingling|numb} {thumb|index finger|middle finger}"
    - "hand {falls asleep|goes dead}"

hand-wringing:
  name: Hand-wringing movements
  hpo: HP:0012171
  is_a: [stereotypies]
  kind: sign
  background: 0.0001
  wordings:
    - hand wringing
    - "loss purposeful hand {use|skills}"
    - midline hand stereotypies

head-tremor:
  name: Head or voice tremor
  hpo: HP:0002346
  is_a: [tremor]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - titubation
    - "{head|voice|vocal} tremor"

headache:
  name: Headache
  hpo: HP:0002315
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
    - "{hemispatial|left-sided|spatial} neglect"
    - "{ignores|neglects|unaware of} {left|right} side"
    - both eyes deviated
    - gaze preference
    - "{leftward|rightward|forced|conjugate} gaze deviation"

hemiparesis:
  name: Hemiparesis
  hpo: HP:0001269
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
    - weakness {arm and leg|upper and lower limbs} {one|right|left} side
    - weakness {one|right|left} side of body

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
    - "{numbness|decreased sensation} {left|right} {side of body|arm leg|face arm}"
    - "decreased sensation {left|right} side"

hemispheric-atrophy:
  name: Atrophy of one cerebral hemisphere
  is_a: [cerebral-atrophy]
  kind: costly-test
  background: 0.0001
  wordings:
    - cerebral hemiatrophy
    - "unilateral {hemispheric|cortical} atrophy"

hippocampal-atrophy:
  name: Hippocampal atrophy
  hpo: HP:0410170
  is_a: [cerebral-atrophy]
  kind: costly-test
  background: {rate: 0.0005670173695572849, basis: derived}
  wordings:
    - temporoparietal hypometabolism
    - "{medial temporal|temporoparietal} atrophy"
    - "{shrinkage|volume loss|shrunken|small} {hippocampi|medial temporal}"
    - "{temporal|parietal} lobe atrophy"

hippocampal-dot:
  name: Punctate hippocampal diffusion lesion
  is_a: [restricted-diffusion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "punctate {DWI|diffusion} {hippocampus|CA1}"

hippocampal-sclerosis:
  name: Hippocampal sclerosis
  hpo: HP:0033715
  kind: costly-test
  background: 0.0001
  wordings:
    - mesial temporal sclerosis

hot-cross-bun-sign:
  name: Hot cross bun sign
  hpo: HP:0041056
  kind: costly-test
  background: 0.0001
  wordings:
    - "putaminal {rim|atrophy}"
    - pontine atrophy
    - cruciform pons hyperintensity

hydrophobia:
  name: Hydrophobia
  hpo: HP:0032505
  kind: symptom
  background: 0.0001
  wordings:
    - aerophobia
    - fear of water
    - "throat spasms {drinking|sight of water}"

hyperacusis:
  name: Hyperacusis
  hpo: HP:0010780
  kind: symptom
  background: {rate: 0.00018140739382773582, basis: derived}
  wordings:
    - sounds seem loud
    - sounds {louder|too loud}
    - "{increased|heightened} loudness ear"
    - "{sounds|noises} {uncomfortably|abnormally} loud"

hyperorality:
  name: Hyperorality or craving for sweets
  hpo: HP:0000710
  kind: symptom
  background: 0.0001
  wordings:
    - hyperorality
    - puts objects in mouth
    - new preference for sweets

hyperreflexia:
  name: Hyperreflexia
  hpo: HP:0001347
  kind: sign
  background: 0.0091
  wordings:
    - clonus
    - crossed adductor
    - Hoffmann sign
    - hyperreflexic
    - reflexes {3+|4+}
    - "{3+|4+} {patellar|knee|biceps|deep tendon}"
    - "{brisk|increased|hyperactive|exaggerated} {reflexes|DTRs|knee jerks|ankle jerks}"
    - "{brisk|hyperactive|exaggerated} {DTRs|knee jerks|ankle jerks}"
    - "{sustained|unsustained|ankle} clonus"
    - "{DTRs|reflexes} hyperreflexic"

hyperventilation-induced-spells:
  name: Spells provoked by hyperventilation
  kind: sign
  background: 0.0001
  wordings:
    - "hyperventilation {provoked|induced|triggered} {staring|absence|episode}"

hypophonia:
  name: Hypophonia
  kind: sign
  background: 0.0007
  wordings:
    - hypophonic
    - speaks {softly|quietly}
    - "{soft|softer|quiet|monotone} {voice|speech}"
    - voice {became|become} {softer|lower|quieter}
    - speech low volume
    - "voice {softer|quieter|monotonous}"

hyporeflexia:
  name: Diminished reflexes
  kind: sign
  background: 0.011
  wordings:
    - 1+ {patellar|knee|deep tendon}
    - diminished DTRs
    - hyporeflexia
    - hyporeflexic
    - reflexes 1+
    - "{absent|diminished} {ankle jerks|ankle reflexes|Achilles reflexes}"
    - "{hypoactive|depressed} reflexes"
    - "{weak|trace} reflexes"
    - "{hypoactive|depressed} {DTRs|reflexes|ankle jerks|knee jerks}"

hypotonia:
  name: Decreased muscle tone
  kind: sign
  background: 0.002
  wordings:
    - flaccid {limbs|legs|tone}
    - floppy
    - hypotonic {infant|limbs|muscles}
    - poor muscle tone
    - "{went|goes|lies|lying|body} limp"
    - limp {sleepy|unresponsive|quiet|floppy|lifeless}
    - like rag doll

hypoxic-brain-injury:
  name: Hypoxic brain injury on imaging
  kind: costly-test
  background: 0.0002
  wordings:
    - "{anoxic|hypoxic-ischemic} {injury|changes} {MRI|CT}"
    - watershed injury

hypsarrhythmia:
  name: Hypsarrhythmia
  hpo: HP:0002521
  is_a: [epileptiform-eeg]
  kind: costly-test
  background: 0.0001
  wordings:
    - chaotic high-voltage EEG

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
  hpo: HP:0001276
  kind: sign
  background: 0.002
  wordings:
    - hypertonia
    - increased tone {arms|legs|limbs}
    - tone is increased

incremental-response:
  name: Increment on rapid nerve stimulation
  kind: costly-test
  background: 0.0001
  wordings:
    - incremental response
    - "CMAP {increment|facilitation}"

inducible-clonus:
  name: Ocular or spontaneous clonus
  is_a: [hyperreflexia]
  kind: sign
  background: 0.0002
  wordings:
    - "{inducible|ocular|spontaneous} clonus"

infraorbital-numbness:
  name: Infraorbital numbness
  is_a: [facial-numbness]
  kind: sign
  background: 0.0001
  wordings:
    - "infraorbital {hypoesthesia|anesthesia|paresthesia}"
    - numb cheek and upper lip

intellectual-disability:
  name: Intellectual disability
  hpo: HP:0001249
  kind: sign
  background: 0.004
  wordings:
    - mental retardation
    - low IQ
    - intellectually disabled

intention-tremor:
  name: Intention tremor
  hpo: HP:0002080
  is_a: [tremor]
  kind: sign
  background: 0.0005
  wordings:
    - cerebellar tremor
    - tremor finger-to-nose
    - wing-beating

intracranial-air:
  name: Air inside the skull
  kind: costly-test
  background: 0.0003
  wordings:
    - "intracranial {air|gas}"
    - Mount Fuji sign
    - "{subdural|intraventricular} air"

intracranial-calcifications:
  name: Intracranial calcifications
  hpo: HP:0430048
  kind: costly-test
  background: 0.0005
  wordings:
    - "{cerebral|brain|parenchymal} calcifications"
    - "calcified {brain|cerebral} lesions"

intracranial-hemorrhage:
  name: Intracranial hemorrhage on imaging
  hpo: HP:0002170
  kind: costly-test
  background: 0.0007
  wordings:
    - intracranial {hemorrhage|bleed}
    - "{head|brain} CT {hemorrhage|bleed|blood}"
    - "intraventricular {hemorrhage|blood|extension}"
    - hemorrhagic transformation

intradural-mass:
  name: Intradural spinal mass
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{intramedullary|intradural extramedullary} {mass|tumor}"
    - "dumbbell {tumor|mass}"
    - "{conus|filum terminale} mass"
    - "{intradural|extramedullary} {lesion|tumor} {spinal|cord|thoracic|lumbar|cervical}"
    - "intraspinal {mass|tumor}"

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
    - "{CT|MRI} intracerebral hemorrhage"
    - "parenchymal {hematoma|hemorrhage} {brain|lobe}"
    - intracerebral hemorrhage on imaging

intraventricular-mass:
  name: Mass in a cerebral ventricle
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{third|lateral} ventricle {mass|tumor}"
    - colloid cyst
    - "choroid plexus {mass|tumor|lesion}"
    - "intraventricular {lesion|tumor}"

jaw-claudication:
  name: Jaw claudication
  hpo: HP:0030164
  kind: symptom
  background: {rate: 0.0001, basis: derived}
  wordings:
    - jaw {pain|fatigue|tires|cramping|discomfort} {chewing|eating|mastication|meals}
    - jaw {tired|tires|aches|cramps} {steak|meat|tough|gum|halfway meal}
    - pain with mastication
    - stop chewing pain
    - tongue claudication
    - "{pause|rest|stop} {while|during} {chewing|meals} jaw"
    - "{face|jaw} gets tired {meat|chewing}"
    - "soft foods because jaw {aches|tires}"
    - jaw gives out chewing

jaw-pain:
  name: Jaw pain
  hpo: HP:0040264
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
    - "{M2|P1|A2|carotid terminus|ICA} occlusion"

lateral-medullary-infarct:
  name: Infarct of the lateral medulla
  is_a: [posterior-circulation-infarct]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{dorsolateral|lateral} medullary {infarct|infarction}"
    - "PICA {infarct|territory|occlusion}"

lateral-thigh-numbness:
  name: Burning or numbness of the outer thigh
  is_a: [paresthesia]
  kind: symptom
  background: 0.0002
  wordings:
    - "{numbness|burning|tingling} {lateral|anterolateral|outer} thigh"

learning-difficulty:
  name: Learning difficulty
  kind: symptom
  background: 0.006
  wordings:
    - learning disability
    - special education
    - struggles in school

leg-numbness:
  name: Numbness down one leg
  is_a: [paresthesia]
  kind: symptom
  background: 0.005
  wordings:
    - "{numbness|tingling|paresthesia} {calf|shin|left leg|right leg}"

leg-weakness:
  name: Leg weakness
  hpo: HP:0007340
  is_a: [muscle-weakness]
  kind: sign
  background: 0.006
  wordings:
    - "{barely|hardly} {wiggle|move} toes"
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
  hpo: HP:0001254
  is_a: [altered-mental-status]
  kind: sign
  background: 0.02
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
    - "{difficult|hard} to arouse"
    - "arousable to {voice|stimuli}"

leukoencephalopathy:
  name: Confluent white matter disease
  is_a: [white-matter-abnormality]
  hpo: HP:0002352
  kind: costly-test
  background: 0.0003
  wordings:
    - leukoencephalopathy
    - leukodystrophy
    - "confluent {demyelination|white matter lesions}"
    - "{diffuse|extensive|confluent|symmetric} white matter {hyperintensities|signal|abnormalities}"
    - hypomyelination

lewy-bodies:
  name: Lewy bodies or nigral degeneration
  hpo: HP:0100315
  kind: invasive
  background: {rate: 0.00018584980754948236, basis: derived}
  wordings:
    - alpha-synuclein
    - Lewy bodies
    - reduced dopamine transporter uptake
    - "{depigmentation|degeneration|pallor} substantia nigra"

lhermitte-sign:
  name: Lhermitte sign
  hpo: HP:0032504
  kind: symptom
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Lhermitte
    - "{electric|shock|shock-like} {down spine|down back|neck flexion|bending neck}"
    - "{shock|jolt|buzz|zap} {bends|flexes|tilts} {head|neck} forward"
    - "{shock|jolt|electricity} {looks down|chin to chest}"
    - "{tingling|shooting sensation} down {spine|back}"
    - "{buzz|zing|vibration} down spine"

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

locked-in-state:
  name: Awake but paralyzed except for the eyes
  kind: sign
  background: 0.0001
  wordings:
    - locked-in syndrome
    - "communicates only {blinking|eye movements}"

long-cord-lesion:
  name: Longitudinally extensive cord lesion
  is_a: [spinal-cord-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - longitudinally extensive
    - LETM
    - cord lesion three or more segments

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

low-conus:
  name: Low-lying conus
  kind: costly-test
  background: 0.0002
  wordings:
    - "low lying {cord|conus medullaris}"
    - "{thickened|fatty} filum terminale"

low-hypocretin:
  name: Low hypocretin
  kind: invasive
  background: 0.0001
  wordings:
    - "{low|undetectable|decreased} {orexin|hypocretin-1}"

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

mammillary-signal:
  name: Mammillary or periaqueductal signal change
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "mammillary bodies {hyperintensity|enhancement|atrophy}"
    - "periaqueductal {hyperintensity|signal}"

masked-facies:
  name: Masked facies
  hpo: HP:0000298
  kind: sign
  background: {rate: 0.0005011756532748964, basis: derived}
  wordings:
    - blinks {rarely|infrequently}
    - expressionless
    - hypomimia
    - reduced {facial expression|blinking}
    - "{little|blank|flat|fixed|limited} expression"
    - "{mask-like|masklike|expressionless} face"
    - "face {blank|expressionless|emotionless}"
    - "{less|little} facial expression"

memory-loss:
  name: Memory loss
  hpo: HP:0002354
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
    - "enhancement {meninges|leptomeninges|basal cisterns}"
    - basal exudates
    - pial enhancement
    - meningeal thickening

micrographia:
  name: Micrographia
  hpo: HP:0031908
  kind: symptom
  background: {rate: 0.0002920496872372281, basis: derived}
  wordings:
    - "{handwriting|writing|letters} {trails off|tinier|illegible small|progressively smaller}"
    - "{small|smaller|cramped|tiny} handwriting"
    - "{writing|handwriting|signature} {shrunk|smaller|shrinking}"

midbrain-atrophy:
  name: Midbrain atrophy
  kind: costly-test
  background: 0.0001
  wordings:
    - "{hummingbird|penguin|Mickey Mouse} sign"

midline-shift:
  name: Midline shift
  kind: costly-test
  background: {rate: 0.0001092420818326787, basis: derived}
  wordings:
    - effacement {sulci|sulcal|ventricle}
    - "{brain|intracranial} mass effect"
    - "{uncal|subfalcine|transtentorial} herniation"

miosis:
  name: Pinpoint pupils
  kind: sign
  background: 0.002
  exclusive: [pupil-size]
  wordings:
    - miosis
    - "{constricted|miotic|small} pupils"
    - "pupils {1|1.5} mm"
    - pupils like {pinheads|pinpricks|dots}
    - "{tiny|pinprick|pinned} pupils"

molar-tooth-sign:
  name: Molar tooth sign
  is_a: [brain-malformation]
  kind: costly-test
  background: 0.0001
  wordings:
    - "molar tooth {appearance|malformation}"
    - elongated superior cerebellar peduncles
    - batwing fourth ventricle

mononeuritis-multiplex:
  name: Mononeuritis multiplex
  hpo: HP:0032018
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
    - headaches {particularly|mainly|mostly|worse} in the morning
    - headaches nausea {particularly|mainly} morning

morning-jerks:
  name: Jerks soon after waking
  is_a: [myoclonus]
  kind: symptom
  background: 0.0001
  wordings:
    - "{jerks|jerking|twitches} {after waking|on awakening}"
    - "drops {toothbrush|cup|spoon} morning"

motor-delay:
  name: Motor delay
  hpo: HP:0001270
  is_a: [developmental-delay]
  kind: sign
  background: 0.002
  wordings:
    - late crawling
    - "delayed {walking|sitting|crawling}"
    - "not yet {walking|sitting|rolling}"
    - poor head control
    - head lag

moyamoya-vessels:
  name: Basal collateral network
  kind: costly-test
  background: 0.0001
  wordings:
    - puff of smoke
    - "moyamoya {vessels|collaterals}"
    - "{terminal|supraclinoid} internal carotid {stenosis|occlusion}"
    - ivy sign

multifocal-infarcts:
  name: Infarcts in several vascular territories
  is_a: [cerebral-infarct]
  kind: costly-test
  background: 0.0002
  wordings:
    - "{multiterritory|embolic|scattered acute} infarcts"
    - embolic shower
    - starfield pattern

multiple-brain-lesions:
  name: Multiple brain lesions
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0005
  wordings:
    - "{multifocal|numerous|scattered} {brain|cerebral|intracranial} lesions"

multiple-cranial-neuropathies:
  name: Palsies of several cranial nerves
  is_a: [cranial-nerve-palsy]
  kind: sign
  background: 0.0002
  wordings:
    - "multiple cranial nerve {palsies|deficits}"
    - cranial polyneuropathy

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
    - "{multiple|several|bilateral|scattered} {old|chronic|remote} infarcts"

muscle-atrophy:
  name: Muscle atrophy
  hpo: HP:0003202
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
    - muscles {shrinking|thinner|smaller}
    - decreased muscle bulk
    - "{interossei|thenar|hypothenar|quadriceps|intrinsic|calf} {atrophy|wasting}"
    - "atrophy {FDI|first dorsal interosseous|APB}"

muscle-weakness:
  name: Muscle weakness
  hpo: HP:0001324
  kind: sign
  background: 0.02
  wordings:
    - paralysis
    - paresis
    - strength {4|3|2|1} out of 5
    - "{4/5|3/5|2/5|1/5|0/5} power"
    - "{decreased|loss} {strength|power}"
    - "{motor|limb} weakness"
    - "{decreased|diminished|reduced} strength"

mutism:
  name: Mutism
  hpo: HP:0002300
  kind: sign
  background: 0.0003
  wordings:
    - stopped speaking entirely
    - "{mute|nonverbal} and staring"
    - akinetic mutism

mydriasis:
  name: Dilated pupils
  hpo: HP:0011499
  kind: sign
  background: 0.002
  exclusive: [pupil-size]
  wordings:
    - mydriasis
    - "{mydriatic|large|wide} pupils"
    - "pupils {7|8} mm"

myoclonus:
  name: Myoclonus
  hpo: HP:0001336
  kind: sign
  background: 0.001
  wordings:
    - myoclonic jerks
    - "{brief|morning|lightning-like|shock-like} jerks {arms|limbs}"
    - "{brief|sudden} muscle jerks"
    - jerky limb movements

myopathic-face:
  name: Long myopathic face
  hpo: HP:0002058
  is_a: [facial-weakness]
  kind: sign
  background: 0.0001
  wordings:
    - "hatchet {face|facies}"
    - myopathic facies
    - temporalis and masseter wasting

myotomal-weakness:
  name: Weakness in one myotome
  is_a: [muscle-weakness]
  kind: sign
  background: 0.001
  wordings:
    - "weakness {extensor hallucis longus|EHL|great toe extension|plantar flexion|triceps|biceps}"
    - myotomal

myotonia:
  name: Myotonia
  hpo: HP:0002486
  kind: sign
  background: 0.0001
  wordings:
    - "{grip|percussion} myotonia"
    - "{difficulty|slow|unable} {releasing|relax} {grip|handshake}"
    - delayed muscle relaxation

neck-stiffness:
  name: Neck stiffness
  hpo: HP:0025258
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
    - nuchal stiffness
    - "resists {neck|forward} flexion"

neck-twisting:
  name: Involuntary turning of the head
  is_a: [dystonia]
  kind: sign
  background: 0.0002
  wordings:
    - "{head|neck} {pulls|twists|turns} to one side"
    - "{laterocollis|retrocollis|anterocollis}"
    - abnormal head posture

neck-weakness:
  name: Neck muscle weakness
  hpo: HP:0000467
  is_a: [muscle-weakness]
  kind: sign
  background: {rate: 0.0002333094446265145, basis: derived}
  wordings:
    - difficulty holding head up
    - head drop
    - head {sags|falls forward|droops}
    - neck {flexor|extensor} weakness
    - unable hold up head

necrotic-brain-mass:
  name: Infiltrating necrotic brain mass
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "butterfly {glioma|lesion|mass}"
    - mass crossing corpus callosum
    - "heterogeneously enhancing {intra-axial|lobe} mass"

nerve-root-enhancement:
  name: Nerve root enhancement
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cauda equina|brachial plexus} {enhancement|thickening}"

nerve-sheath-mass:
  name: Mass along a nerve
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{fusiform|ovoid} mass nerve"
    - "{split fat|fascicular} sign"
    - mass arising from nerve

neuroleptic-sensitivity:
  name: Severe sensitivity to antipsychotics
  kind: history
  background: 0.0001
  wordings:
    - neuroleptic sensitivity
    - "{rigid|worsened} after haloperidol"

nocturnal-hand-paresthesia:
  name: Hand numbness that wakes at night
  is_a: [symptoms-worse-at-night, hand-numbness]
  kind: symptom
  background: 0.001
  wordings:
    - "{numbness|tingling} {wakes|at night} hand"
    - "{shakes|shaking} hand relief"
    - flick sign
    - "pins and needles {hand|fingers} wake"
    - "hangs {hand|arm} over bed"
    - "wakes {hand|hands|fingers} {asleep|dead|numb}"

nonenhancing-brain-mass:
  name: Non-enhancing brain mass
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - T2-FLAIR mismatch
    - "nonenhancing {intra-axial|lobe|insular} {mass|lesion}"

nonepileptic-features:
  name: Attack with nonepileptic features
  hpo: HP:0033053
  kind: sign
  background: 0.0002
  wordings:
    - "eyes {closed|shut} during {seizure|shaking|episode}"
    - pelvic thrusting
    - "side-to-side head {shaking|movements}"
    - "asynchronous {limb|thrashing} movements"
    - pseudoseizure

nystagmus:
  name: Nystagmus
  hpo: HP:0000639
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

occipital-hypometabolism:
  name: Occipital hypometabolism
  kind: costly-test
  background: 0.0001
  wordings:
    - cingulate island sign
    - occipital hypoperfusion

oculogyric-crisis:
  name: Oculogyric crisis
  hpo: HP:0010553
  is_a: [dystonia]
  kind: sign
  background: 0.0001
  wordings:
    - "eyes {stuck|locked|deviated} upward"

oligoclonal-bands:
  name: Oligoclonal bands
  kind: invasive
  background: {rate: 0.00038402067443930193, basis: derived}
  wordings:
    - elevated IgG index
    - oligoclonal IgG

opisthotonus:
  name: Opisthotonus
  hpo: HP:0002179
  is_a: [increased-tone]
  kind: sign
  background: 0.0001
  wordings:
    - opisthotonic
    - "{arched|arching} back spasm"
    - spasm arched {body|whole body}
    - body arches backward
    - bent backward like bow

opsoclonus:
  name: Opsoclonus
  hpo: HP:0010543
  kind: sign
  background: 0.0001
  wordings:
    - dancing eyes
    - ocular flutter

optic-nerve-enhancement:
  name: Optic nerve enhancement
  kind: costly-test
  background: 0.0001
  wordings:
    - "optic nerve {hyperintensity|thickening} MRI"
    - perineural optic enhancement
    - chiasm enhancement
    - optic nerve sheath enhancement
    - "{swollen|enlarged} optic nerve MRI"

orofacial-dyskinesia:
  name: Orofacial dyskinesia
  hpo: HP:0002310
  kind: sign
  background: 0.0003
  wordings:
    - "{orolingual|buccolingual|perioral} {dyskinesia|movements}"
    - oral dyskinesia
    - tongue thrusting
    - involuntary chewing
    - lip puckering

orthostatic-headache:
  name: Orthostatic headache
  is_a: [headache]
  kind: symptom
  background: 0.0003
  wordings:
    - "{postural|positional} headache"
    - "headache worse {standing|upright|sitting up}"
    - "headache {relieved|resolves|better} {lying flat|supine}"

pachymeningeal-enhancement:
  name: Pachymeningeal enhancement
  is_a: [meningeal-enhancement]
  kind: costly-test
  background: 0.0001
  wordings:
    - "dural {enhancement|thickening}"
    - pachymeningitis

pacing-during-headache:
  name: Restlessness during headache
  kind: symptom
  background: {rate: 0.0003791245138832346, basis: derived}
  wordings:
    - paces {attack|headache|episode}
    - unable {sit|lie|stay|keep} still headache
    - "{restless|agitated} during {attacks|episodes}"
    - paces room headache
    - "{restless|agitated} during {headache|attacks}"

paresthesia:
  name: Numbness or tingling
  hpo: HP:0003401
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
  hpo: HP:0010628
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
  hpo: HP:0009830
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

periventricular-calcifications:
  name: Periventricular calcifications
  is_a: [intracranial-calcifications]
  kind: costly-test
  background: 0.0001
  wordings:
    - calcifications around ventricles

periventricular-enhancing-mass:
  name: Homogeneously enhancing deep brain mass
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{periventricular|callosal} enhancing {mass|lesion} homogeneous"

periventricular-leukomalacia:
  name: Periventricular leukomalacia
  is_a: [white-matter-abnormality]
  hpo: HP:0006970
  kind: costly-test
  background: 0.0001
  wordings:
    - PVL
    - periventricular white matter injury

personality-change:
  name: Personality change
  hpo: HP:0000751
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
  hpo: HP:0002183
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
    - "{bothered|annoyed} by loud sounds"

photosensitive-seizures:
  name: Seizures provoked by flashing light
  is_a: [seizure]
  kind: symptom
  background: 0.0001
  wordings:
    - "{flashing|strobe|flickering} lights seizure"
    - photoparoxysmal

pineal-mass:
  name: Pineal region mass
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "pineal {tumor|lesion}"
    - mass in the pineal gland

poor-concentration:
  name: Poor concentration
  hpo: HP:0031987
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
    - concentration {affected|worse|impaired}
    - "{lack|loss} of {concentration|focus}"
    - "{does not|fails to|cannot} pay attention"
    - "{foggy|fuzzy|cloudy} thinking"

poor-levodopa-response:
  name: Poor response to levodopa
  kind: history
  background: 0.0001
  wordings:
    - "levodopa-{unresponsive|resistant}"
    - "{minimal|little} {response|benefit} levodopa"

popcorn-lesion:
  name: Popcorn lesion with a hemosiderin rim
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{popcorn|mulberry} lesion"
    - "hemosiderin {rim|ring}"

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
    - "rolled over {bed|room|bedroom} {spun|whirled}"
    - "{room|bedroom} {spins|whirls|spun} {rolling|bending|lying back}"

posterior-circulation-infarct:
  name: Cerebellar or brainstem infarct
  is_a: [cerebral-infarct]
  kind: costly-test
  background: 0.0002
  wordings:
    - "{brainstem|posterior circulation|vertebrobasilar} infarct"
    - cerebellar infarct
    - pontine infarct
    - "{medulla|medullary|midbrain} {infarct|infarction}"
    - "{cerebellar|pontine|brainstem} infarction"
    - "{restricted diffusion|diffusion restriction} {pons|medulla|cerebellum}"

posterior-fossa-mass:
  name: Posterior fossa mass
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cerebellar|vermian|fourth ventricle|infratentorial} {mass|tumor}"
    - "{cerebellar hemisphere|posterior fossa} {lesion|tumor}"

posterior-vasogenic-edema:
  name: Parieto-occipital edema
  is_a: [cerebral-edema, white-matter-abnormality]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{parieto-occipital|bilateral occipital} {hyperintensities|edema|FLAIR}"
    - posterior white matter edema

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
    - "{confused|sleepy|drowsy} after {waking from|regaining} {seizure|consciousness}"

postural-instability:
  name: Postural instability
  hpo: HP:0002172
  kind: sign
  background: 0.002
  wordings:
    - impaired postural reflexes
    - positive pull test
    - retropulsion
    - "{balance|falls|steps} pulled backward"

postural-tremor:
  name: Postural or action tremor
  hpo: HP:0002174
  is_a: [tremor]
  kind: sign
  background: 0.005
  wordings:
    - tremor {outstretched|writing|holding cup}
    - "{fine|postural|action|kinetic} tremor"
    - "{tremble|tremor|shake} when {extended|outstretched}"
    - "{tremor|shaking|shakes} {holding|drinking|writing|eating|pouring}"
    - spills {drinks|coffee|tea|soup}
    - "{shake|tremble|tremor} {writing|pouring|shaving|using spoon|reaching}"
    - "spills {tea|coffee|soup|drinks}"

premonitory-urge:
  name: Movements that can be briefly suppressed
  kind: symptom
  background: 0.0001
  wordings:
    - "premonitory {urge|sensation}"
    - "able suppress {tics|movements}"
    - "hold {tics|movements|it} in at school"
    - "feeling builds up like {sneeze|itch}"

prior-meningeal-insult:
  name: History of meningitis or subarachnoid hemorrhage
  kind: history
  background: 0.002
  wordings:
    - history of {meningitis|subarachnoid hemorrhage|aneurysm clipping}

progressive-aphasia:
  name: Progressive loss of language
  is_a: [aphasia]
  kind: sign
  background: 0.0001
  wordings:
    - "progressive {aphasia|language decline}"
    - loss word meaning
    - agrammatism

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

prolonged-vertigo:
  name: Vertigo lasting hours
  is_a: [vertigo]
  kind: symptom
  background: 0.001
  wordings:
    - "{vertigo|spinning} {lasting hours|continuous|constant|persistent}"
    - "{nonstop|constant|continuous|persistent} spinning"
    - "{spins|spinning|spun} for hours"
    - "{spins|spinning} even lying still"
    - "{spins|spinning} all day"

proximal-weakness:
  name: Proximal muscle weakness
  hpo: HP:0003701
  is_a: [muscle-weakness]
  kind: sign
  background: 0.002
  wordings:
    - struggles rise from chair
    - struggles comb hair
    - Gowers sign
    - hard time {lifting arms|climbing stairs|standing up|combing hair}
    - proximal {weakness|myopathy}
    - push {arms|hands|armrests} {chair|stand up|rise}
    - strength proximal muscles {4/5|3/5|2/5|decreased}
    - uses {arms|hands} to {stand|rise}
    - waddling gait
    - weakness climbing stairs
    - weakness {deltoids|hip flexors|shoulder girdle|pelvic girdle|thighs|shoulders}
    - weakness {iliopsoas|gluteal|hip girdle|proximal muscles}
    - "{4/5|3/5|2/5} {deltoids|hip flexors|proximal|shoulder abduction|hip flexion}"
    - "{deltoid|hip flexor} strength {4/5|3/5|2/5}"
    - "{difficulty|unable} rise from toilet"
    - "{difficulty|unable} {combing hair|brushing hair|raising arms|lifting arms}"
    - "{difficulty|unable} {rising|standing up|getting up|getting out} {chair|seated|squat}"
    - "{unable|difficulty} {blow-dry|shampoo|dry|braid} hair"
    - "{unable|difficulty} {get|climb} out of {bathtub|bath|low chair}"
    - "{unable|difficulty} {lift|reach|put|placing} {shelf|shelves|cupboard|overhead|above head}"
    - "{unable|difficulty} {squat|rise from floor}"
    - weakness shoulder abduction
    - "{difficulty|unable} {get up|stand up|rise} from {chair|sitting|squatting|toilet}"
    - "hard to {climb stairs|rise from sofa|get off toilet} weakness"
    - unable keep arms up
    - thighs give out
    - "{difficulty|unable|struggles} {stand from sitting|washing hair|lifting overhead|reaching shelves|getting out of car|getting off toilet}"
    - "{progressive|increasing|new} difficulty climbing stairs"
    - "{unable|struggles} climbing stairs"
    - "weakness {hip flexion|quadriceps|upper arms|both hips}"

pseudobulbar-affect:
  name: Pseudobulbar affect
  hpo: HP:0002193
  kind: sign
  background: {rate: 0.00014288313472247973, basis: derived}
  wordings:
    - brisk jaw jerk
    - emotional incontinence
    - "{inappropriate|uncontrollable|involuntary} {laughing|laughter}"

radial-enhancement:
  name: Radial perivascular enhancement
  is_a: [white-matter-abnormality]
  kind: costly-test
  background: 0.0001
  wordings:
    - linear radial enhancement
    - periventricular radial enhancement

radial-numbness:
  name: Numbness of the back of the hand
  is_a: [hand-numbness]
  kind: symptom
  background: 0.0002
  wordings:
    - "{numbness|decreased sensation} {dorsum hand|dorsal hand|first dorsal web}"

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

raised-pressure-signs:
  name: Empty sella or distended optic nerve sheaths
  kind: costly-test
  background: 0.0003
  wordings:
    - empty sella
    - "optic nerve sheath {distension|dilation}"
    - posterior globe flattening
    - transverse sinus stenosis

rapid-cognitive-decline:
  name: Rapidly progressive dementia
  is_a: [cognitive-decline]
  kind: sign
  background: 0.0002
  wordings:
    - "{rapid|subacute} cognitive {decline|deterioration}"

reading-difficulty:
  name: Difficulty learning to read or spell
  is_a: [learning-difficulty]
  kind: symptom
  background: 0.001
  wordings:
    - poor spelling
    - behind in reading
    - "{reverses|mixes up} letters"

recurrent-falls:
  name: Recurrent falls
  hpo: HP:0002359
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

recurrent-thunderclap:
  name: Repeated thunderclap headaches
  is_a: [thunderclap-headache]
  kind: symptom
  background: 0.0001
  wordings:
    - "{recurrent|multiple|second} thunderclap"

reduced-anal-tone:
  name: Reduced anal tone
  kind: sign
  background: 0.0003
  wordings:
    - "{decreased|absent|lax|poor} {rectal|sphincter} tone"
    - "absent {anal wink|bulbocavernosus reflex}"

relapsing-deficits:
  name: Earlier neurologic episodes that remitted
  kind: history
  background: 0.0007
  wordings:
    - history of {transient|resolved} {diplopia|limb weakness}
    - history of painful vision loss
    - "{previous|prior} episode {vision loss|numbness|weakness|diplopia}"
    - "{vision loss|blurry vision|double vision|numbness|weakness} {year|months} ago {resolved|recovered}"
    - history of optic neuritis

repetitive-questioning:
  name: Asks the same question over and over
  kind: symptom
  background: 0.001
  wordings:
    - "{keeps|kept} asking same"
    - perseverating

respiratory-muscle-weakness:
  name: Respiratory muscle weakness
  hpo: HP:0002747
  is_a: [muscle-weakness]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - neuromuscular respiratory failure
    - "{diaphragmatic|diaphragm} weakness"
    - "{low|poor} {negative inspiratory force|maximal inspiratory pressure}"

resting-tremor:
  name: Resting tremor
  hpo: HP:0002322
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
    - "{hand|hands} {shakes|shaking} {at rest|when resting|while sitting}"

restless-legs:
  name: Restless legs
  hpo: HP:0012452
  kind: symptom
  background: 0.006
  wordings:
    - crawling sensation legs
    - urge move legs
    - "{creepy-crawly|creeping|uncomfortable urge} legs {night|evening}"
    - "{must|has to|need to} move legs {night|bed}"
    - unable to keep legs still
    - "{fizzy|creepy|jittery|antsy} feeling {legs|calves}"
    - "{jumpy|fidgety} legs {evening|bed|night}"
    - compelled to move legs
    - "legs will not {settle|keep still}"

restricted-diffusion:
  name: Restricted diffusion on MRI
  kind: costly-test
  background: 0.004
  wordings:
    - diffusion restriction
    - "diffusion-weighted {hyperintensity|bright}"
    - "DWI {hyperintensity|hyperintense|high signal|restriction}"
    - "low {ADC|apparent diffusion coefficient}"

ring-enhancing-lesion:
  name: Ring-enhancing lesion
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0002
  wordings:
    - "{rim|peripheral|ring} enhancement {brain|lobe|intracranial}"
    - ring-enhancing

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

sacral-midline-lesion:
  name: "Tuft, dimple or sac over the lower spine"
  kind: sign
  background: 0.0003
  wordings:
    - "{sacral|lumbosacral} {dimple|hair tuft|sac}"
    - tuft of hair back
    - myelomeningocele

saddle-numbness:
  name: Numbness of the saddle area
  is_a: [sensory-loss]
  kind: sign
  background: 0.0002
  wordings:
    - "{perineal|perianal|saddle} {numbness|paresthesia|hypoesthesia}"
    - numb when wiping
    - "numbness {buttocks|genitals} inner thighs"

scalp-tenderness:
  name: Scalp tenderness
  hpo: HP:0100809
  kind: symptom
  background: 0.0007
  wordings:
    - hurts {head on pillow|wear hat|wearing glasses|comb}
    - scalp pain
    - scalp {sore|painful} touch
    - tender {temple|temporal area|temporal region}
    - "{pain|tender} {combing|brushing} hair"
    - "{sensitive|sore} scalp"

scapular-winging:
  name: Scapular winging
  hpo: HP:0003691
  kind: sign
  background: 0.0002
  wordings:
    - winged scapula
    - shoulder blade sticks out

second-wind:
  name: Second-wind phenomenon
  kind: symptom
  background: 0.0001
  wordings:
    - second wind
    - "{cramps|pain} eases brief rest then continues exercise"

seconds-long-pain:
  name: Jabs or spells lasting seconds
  kind: symptom
  background: 0.002
  wordings:
    - electric shock pain
    - lancinating pain
    - lasts {less than|under} minute
    - like electric shock
    - pain lasts seconds
    - "{pain|attack} {over|gone|passes} in seconds"
    - "lasts {few|several|5|10|15|20|30} seconds"

seizure:
  name: Seizure
  hpo: HP:0001250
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
    - jerking movement affecting {arms|limbs|body}
    - abnormal jerky movements {limbs|body}
    - "{uprolling|up-rolling} eyes"

self-mutilation:
  name: Biting of own lips and fingers
  is_a: [self-harm]
  kind: sign
  background: 0.0001
  wordings:
    - self-mutilation
    - self-biting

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
  background: 0.015
  wordings:
    - hypoesthesia
    - sensory {deficit|impairment}
    - "{decreased|impaired|loss|absent} {sensation|pinprick|light touch}"
    - unable to feel {feet|hands|fingers|toes|legs|arm}
    - lost feeling in {feet|hands|fingers|toes|legs|arm|face}
    - no feeling in {feet|hands|fingers|toes|legs|arm|face}
    - "{diminished|decreased|reduced} {light touch|pin|PP}"
    - "{hypesthesia|hypoesthesia|hypalgesia}"
    - "{decrease|decreased|loss} all {modalities|sensory modalities}"
    - "pinprick {dull|dulled}"

sensory-trick:
  name: Relief by a sensory trick
  kind: sign
  background: 0.0001
  wordings:
    - geste antagoniste
    - "{relieved|improves} touching {chin|face}"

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
  hpo: HP:0033687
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

shoulder-girdle-wasting:
  name: Wasting of the shoulder muscles
  is_a: [muscle-atrophy]
  kind: sign
  background: 0.0003
  wordings:
    - "{deltoid|supraspinatus|infraspinatus|periscapular} {atrophy|wasting}"

shuffling-gait:
  name: Shuffling gait
  hpo: HP:0002362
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
    - "{takes|walks} {small|short|tiny} steps"

skull-base-defect:
  name: Bony defect of the skull base
  kind: costly-test
  background: 0.0002
  wordings:
    - "{cribriform plate|tegmen|sphenoid sinus} defect"
    - "skull base {defect|dehiscence}"

skull-base-mass:
  name: Skull base mass
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{clival|clivus|jugular foramen|petrous apex} {mass|lesion|destruction}"
    - "{infratemporal fossa|pterygopalatine fossa|Meckel cave|temporal bone} {mass|tumor}"
    - skull base tumor

sluggish-pupils:
  name: Sluggish pupils
  kind: sign
  background: 0.002
  wordings:
    - "pupils {poorly|slowly} reactive"
    - "{nonreactive|unreactive} pupils"

small-vessel-white-matter-disease:
  name: Small vessel white matter disease
  is_a: [white-matter-abnormality]
  kind: costly-test
  background: 0.006
  wordings:
    - leukoaraiosis
    - white matter {hyperintensities|changes|disease}
    - "{microvascular|small vessel} ischemic"
    - periventricular hyperintensities
    - Fazekas
    - chronic ischemic changes

spastic-gait:
  name: Scissoring or stiff-legged gait
  is_a: [gait-disturbance]
  kind: sign
  background: 0.0005
  wordings:
    - scissor gait
    - scissoring legs

spasticity:
  name: Spasticity
  hpo: HP:0001257
  is_a: [increased-tone]
  kind: sign
  background: 0.001
  wordings:
    - clasp-knife
    - spastic
    - upper motor neuron signs
    - velocity-dependent {tone|resistance}

speech-delay:
  name: Speech delay
  hpo: HP:0000750
  is_a: [developmental-delay]
  kind: sign
  background: 0.002
  wordings:
    - language delay
    - late talker
    - "not yet {talking|speaking}"
    - nonverbal child

sphincter-dysfunction:
  name: Bladder and bowel dysfunction
  kind: symptom
  background: 0.002
  wordings:
    - "sphincter {dysfunction|disturbance}"
    - "loss {bladder|bowel} and {bowel|bladder} control"

spinal-cord-lesion:
  name: Spinal cord signal change
  hpo: HP:0100561
  kind: costly-test
  background: 0.0003
  wordings:
    - "cord {T2 hyperintensity|signal change}"
    - "intramedullary {T2 hyperintensity|signal change|edema|lesion}"
    - myelomalacia
    - cord contusion
    - "{spinal|cervical|thoracic} cord {edema|lesion}"
    - "{hyperintense|hyperintensities|abnormal signal|high signal} spinal cord"
    - "cord {swelling|expansion|enhancement}"

spinal-epidural-collection:
  name: Spinal epidural collection
  is_a: [abscess-on-imaging]
  kind: costly-test
  background: 0.0001
  wordings:
    - "epidural {fluid collection|phlegmon|pus}"
    - rim-enhancing epidural
    - "{MRI|CT} epidural {abscess|collection}"
    - "epidural {empyema|enhancing collection}"

spinal-epidural-mass:
  name: Spinal epidural mass
  kind: costly-test
  background: 0.0001
  wordings:
    - "epidural {tumor|soft tissue|extension|metastasis}"
    - extradural spinal mass

spinal-shock:
  name: Flaccid paralysis below a lesion
  kind: sign
  background: 0.0001
  wordings:
    - spinal shock
    - neurogenic shock
    - "flaccid {paraplegia|tetraplegia}"

splenial-lesion:
  name: Lesion of the callosal splenium
  is_a: [callosal-lesions]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{lesion|hyperintensity|restricted diffusion} splenium corpus callosum"
    - boomerang sign

staring-spells:
  name: Episodes of blank staring
  kind: symptom
  background: 0.0005
  wordings:
    - zones out
    - behavioral arrest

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
    - "{plateau|plateaus} {decline|worsening}"
    - "{series|succession} of {sudden|abrupt} {declines|deteriorations|setbacks}"
    - "{stepwise|step-wise|step-like} {decline|deterioration|progression|worsening|fashion|manner}"
    - "{sudden|abrupt} {decline|worsening} then {stable|stabilized}"
    - periods of stability
    - stable periods between declines

stereotypies:
  name: Repetitive stereotyped movements
  kind: sign
  background: 0.0005
  wordings:
    - body rocking
    - "{motor|hand} stereotypies"
    - "flaps hands {excited|happy}"
    - "{rocks|spins} {himself|herself} {repetitively|for hours}"

stimulus-induced-spasms:
  name: Spasms set off by noise or touch
  is_a: [muscle-cramps]
  kind: sign
  background: 0.0001
  wordings:
    - "spasms triggered {noise|touch|startle|stimuli}"
    - reflex spasms
    - "{noise|door|sound|touch|light} {set off|sets off|brings on} spasm"
    - spasms slightest {noise|touch|sound}
    - whole body spasms {startled|noise}

stooped-posture:
  name: Stooped posture
  hpo: HP:0025403
  kind: sign
  background: 0.002
  wordings:
    - walks bent forward
    - "{flexed|hunched} posture"

strength-facilitation:
  name: Strength or reflexes that improve with effort
  kind: sign
  background: 0.0001
  wordings:
    - post-exercise facilitation
    - "{strength|reflexes} {improves|return} {repeated|brief} {contraction|exercise|effort}"

stress-headache:
  name: Headache with stress or late in the day
  is_a: [headache]
  kind: symptom
  background: 0.005
  wordings:
    - headaches {stress|end of day|afternoon|after work}

striatal-t1-signal:
  name: Dense or T1-bright striatum
  is_a: [basal-ganglia-signal]
  kind: costly-test
  background: 0.0001
  wordings:
    - "T1 {hyperintensity|hyperintense} {putamen|striatum|caudate|basal ganglia}"
    - "hyperdense {striatum|caudate}"

stroke-like-lesions:
  name: Stroke-like lesions across vascular territories
  kind: costly-test
  background: 0.0001
  wordings:
    - "stroke-like {episodes|lesions}"
    - lactate peak spectroscopy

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
    - "{CTA|MRI|scan|imaging} subarachnoid hemorrhage"
    - CT SAH
    - "{diffuse|perimesencephalic|basal} subarachnoid hemorrhage"
    - "Fisher {grade|scale|II|III|IV}"
    - Hunt and Hess
    - "{revealed|showed|demonstrated} subarachnoid hemorrhage"
    - subarachnoid hemorrhage on imaging

subcortical-u-fiber-lesions:
  name: Non-enhancing lesions of the subcortical U-fibers
  is_a: [white-matter-abnormality]
  kind: costly-test
  background: 0.0001
  wordings:
    - U-fibers
    - asymmetric nonenhancing white matter lesions

subdural-pus:
  name: Pus in the subdural space
  kind: costly-test
  background: 0.0001
  wordings:
    - "{rim enhancing|purulent} subdural collection"
    - subdural pus

sundowning:
  name: Confusion worse at night
  is_a: [confusion]
  kind: symptom
  background: 0.001
  wordings:
    - sundowning
    - nocturnal confusion

suprasellar-mass:
  name: Growth above the sella
  is_a: [brain-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "suprasellar {cystic|calcified} {lesion|tumor}"
    - suprasellar calcification

surface-hemosiderin:
  name: Hemosiderin lining the brain's surface
  kind: costly-test
  background: 0.0001
  wordings:
    - "hypointense rim {brainstem|cerebellum|cord}"
    - "{pial|subpial|leptomeningeal} hemosiderin"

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

symmetric-parkinsonism:
  name: Symmetric parkinsonism
  is_a: [bradykinesia]
  kind: sign
  background: 0.0003
  wordings:
    - "{bilateral|symmetrical} bradykinesia rigidity"

syrinx:
  name: Syrinx
  hpo: HP:0003396
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cavity|cyst} within spinal cord"
    - hydromyelia
    - dilated central canal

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

temporal-lobe-signal:
  name: Medial temporal lobe signal change
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{mesial temporal|medial temporal|hippocampal|limbic} {hyperintensity|edema|swelling}"
    - "temporal lobe {hyperintensity|edema|necrosis}"
    - "{hyperintense|signal} {medial temporal|mesial temporal|hippocampus|hippocampi|amygdala}"
    - "{signal|hyperintensity} mesiotemporal"

tetany:
  name: Tetany
  hpo: HP:0001281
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

thalamic-signal:
  name: Bilateral thalamic signal change
  is_a: [brain-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{bithalamic|bilateral thalamic|thalami} {hyperintensity|lesions|edema}"
    - "{hyperintense|hyperintensity|signal} thalamus"

thick-skull-one-side:
  name: Thickened skull with enlarged sinuses
  kind: costly-test
  background: 0.0001
  wordings:
    - "{ipsilateral|unilateral|compensatory} {calvarial|skull} thickening"
    - "hyperpneumatization {frontal|sinuses|mastoid}"

thickened-nerves:
  name: Thickened peripheral nerves
  kind: sign
  background: 0.0001
  wordings:
    - "{enlarged|thickened|palpable} {ulnar|auricular|peroneal} nerve"
    - "nerve {hypertrophy|enlargement}"
    - hypertrophic nerve roots

third-nerve-signs:
  name: Eye deviated down and outward
  is_a: [cranial-nerve-palsy]
  kind: sign
  background: 0.0002
  wordings:
    - "down and out {deviation|position}"
    - "{limited|impaired} adduction elevation depression"
    - CN III palsy

third-ventricle-cyst:
  name: Lesion at the foramen of Monro
  is_a: [intraventricular-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cyst|lesion|mass} foramen of Monro"
    - "hyperdense {lesion|mass} third ventricle"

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
    - "{pounding|pulsating|pulsing|hammering} pain head"
    - "{pounding|thumping|throbbing} {temple|temples}"

thumb-abduction-weakness:
  name: Weak thumb abduction
  is_a: [arm-weakness]
  kind: sign
  background: 0.0003
  wordings:
    - "weak {abductor pollicis brevis|thumb opposition}"
    - flattened thenar eminence

thunderclap-headache:
  name: Thunderclap headache
  hpo: HP:0030907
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

tics:
  name: Motor tics
  hpo: HP:0100034
  kind: sign
  background: 0.001
  wordings:
    - tics
    - "repetitive {blinking|shrugging|grimacing|head jerking}"
    - "{hard|forceful} blinking {habit|shrugs|jerks}"
    - "nose {scrunching|wrinkling}"
    - head jerks shrugs

tinel-at-ankle:
  name: Tinel sign at the ankle
  kind: sign
  background: 0.0002
  wordings:
    - "Tinel sign {over tarsal tunnel|behind medial malleolus}"
    - tapping inner ankle causes tingling

tinel-at-elbow:
  name: Tingling on tapping the ulnar nerve
  kind: sign
  background: 0.0002
  wordings:
    - Tinel cubital tunnel
    - positive elbow flexion test
    - "{numbness|tingling} worse elbow {bent|flexed}"
    - positive Tinel elbow

toe-walking:
  name: Tiptoe gait
  hpo: HP:0030051
  is_a: [gait-disturbance]
  kind: sign
  background: 0.0005
  wordings:
    - walks on tiptoes
    - equinus gait
    - "{habitual|persistent} toe walking"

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
  hpo: HP:0001308
  is_a: [fasciculations]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - tongue quivers
    - tongue {twitching|fibrillations}

tonsillar-descent:
  name: Low-lying cerebellar tonsils
  kind: costly-test
  background: 0.0002
  wordings:
    - "cerebellar tonsils {herniation|descent|ectopia}"
    - tonsils below foramen magnum
    - tonsillar ectopia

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
    - "{arm|leg|face|speech} {returned|came back} to normal"

transient-visual-obscurations:
  name: Transient visual obscurations
  is_a: [visual-disturbance]
  kind: symptom
  background: 0.0002
  wordings:
    - "vision {blacks|grays|dims} seconds {standing|bending}"

tremor:
  name: Tremor
  hpo: HP:0001337
  kind: sign
  background: 0.012
  wordings:
    - shakiness
    - shaking hands
    - shaky
    - trembling
    - tremulous
    - tremulousness
    - "{hands|fingers} {shake|shaking|tremble|trembling}"
    - shaky hands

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
    - "{avoids|afraid|stopped} {brushing teeth|washing face}"
    - afraid shaving
    - "{brought on|set off|aggravated|elicited} {brushing|shaving|touching face|washing face|makeup|smiling|breeze}"
    - "{pain|triggered|provoked|precipitated} {brushing teeth|shaving|touching face|washing face|applying makeup}"
    - "{touching|stroking} {cheek|face} {elicits|reproduces|triggers} pain"
    - "{triggered|provoked|precipitated} {chewing|talking|wind|light touch}"
    - "{triggered|provoked|precipitated} {smiling|breeze|touch|brushing}"
    - "{set off|triggered|provoked|brought on} by {brushing teeth|shaving|cold wind|touching face|washing face|applying makeup}"

truncal-ataxia:
  name: Truncal ataxia
  hpo: HP:0002078
  is_a: [ataxia]
  kind: sign
  background: 0.0005
  wordings:
    - "unable sit {unsupported|upright} swaying"
    - lateropulsion
    - truncal instability

uhthoff-phenomenon:
  name: Neurologic symptoms worse with heat
  kind: symptom
  background: {rate: 0.00023988296649835093, basis: derived}
  wordings:
    - Uhthoff
    - "{symptoms|vision|weakness|numbness} worse {hot shower|hot bath|heat|hot weather|sauna}"
    - "{tingling|blurring|blurry|sight|balance|everything} worse {hot shower|hot bath|sauna|hot tub}"
    - "{symptoms|vision|weakness|numbness} {worse hot tub|flare heat}"

ulnar-numbness:
  name: Numbness of the ring and little fingers
  is_a: [hand-numbness]
  kind: symptom
  background: 0.0005
  wordings:
    - "{numbness|tingling} {little|fifth|pinky|small} finger"
    - "{numbness|tingling|paresthesia} ulnar {distribution|side|border}"
    - "{numbness|tingling} fourth fifth digits"

unable-to-walk:
  name: Lost the use of the legs
  is_a: [gait-disturbance]
  kind: symptom
  background: 0.005
  wordings:
    - lost ability walk
    - nonambulatory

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

vascular-nidus:
  name: Tangle of vessels in the brain
  kind: costly-test
  background: 0.0001
  wordings:
    - "nidus {feeding arteries|draining vein}"
    - "{tangle|serpiginous} flow voids"
    - bag of worms brain
    - early draining vein
    - Spetzler-Martin
    - "{angiography|DSA} nidus"

venous-infarct:
  name: Hemorrhagic venous infarct
  kind: costly-test
  background: 0.0001
  wordings:
    - "venous {infarct|infarction} brain"

ventriculomegaly:
  name: Ventriculomegaly
  hpo: HP:0002119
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
    - "{dilation|enlargement} {lateral|third} ventricles"
    - ventricular system dilation

vermis-hypoplasia:
  name: Small or absent cerebellar vermis
  is_a: [brain-malformation]
  kind: costly-test
  background: 0.0002
  wordings:
    - "{vermian|vermis} {hypoplasia|agenesis}"
    - hypoplastic vermis

vertical-gaze-palsy:
  name: Vertical gaze palsy
  hpo: HP:0000511
  is_a: [ophthalmoplegia]
  kind: sign
  background: 0.0001
  wordings:
    - "supranuclear {gaze palsy|ophthalmoplegia}"
    - "{limited|impaired|unable} {downgaze|downward gaze|look down}"
    - slow vertical saccades

vertigo:
  name: Vertigo
  hpo: HP:0002321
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
    - "{room|bedroom|ceiling|world} {whirled|whirling|spun}"
    - "like a {merry-go-round|carousel}"

vessel-wall-enhancement:
  name: Enhancement of cerebral vessel walls
  kind: costly-test
  background: 0.0001
  wordings:
    - concentric vessel wall enhancement

vibration-position-loss:
  name: Loss of vibration or position sense
  is_a: [sensory-loss]
  kind: sign
  background: 0.003
  wordings:
    - pallesthesia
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
    - "tuning fork {decreased|absent} {toes|feet|ankles|malleoli}"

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

visually-induced-dizziness:
  name: Dizziness in busy visual surroundings
  is_a: [dizziness]
  kind: symptom
  background: 0.0005
  wordings:
    - visual vertigo
    - "{dizzy|unsteady} in {supermarkets|crowds|grocery stores}"
    - dizzy when scrolling

vocal-tics:
  name: Vocal tics
  hpo: HP:0100035
  is_a: [tics]
  kind: sign
  background: 0.0002
  wordings:
    - phonic tics
    - coprolalia
    - "involuntary {grunting|barking|sniffing|swearing}"
    - "{sniffs|grunts} and {squeaks|yelps}"
    - "{blurts|shouts} obscenities involuntarily"

waddling-gait:
  name: Duck-like gait
  is_a: [gait-disturbance]
  kind: sign
  background: 0.0005
  wordings:
    - waddles
    - myopathic gait

white-matter-abnormality:
  name: Abnormal signal in the cerebral white matter
  kind: costly-test
  background: 0.03
  wordings:
    - "{FLAIR|T2} {signal|hyperintensity} {periventricular|subcortical|deep} white matter"
    - "white matter {hypodensity|abnormality|involvement}"
    - "{hyperintense|lesions} {centrum semiovale|corona radiata}"

wide-based-gait:
  name: Wide-based gait
  hpo: HP:0002136
  is_a: [gait-disturbance]
  kind: sign
  background: 0.002
  wordings:
    - feet wide apart
    - widened {base|stance}
    - "{broad-based|wide-based} {gait|stance|walk|steps}"

word-finding-difficulty:
  name: Word-finding difficulty
  hpo: HP:0030784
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

wrist-drop:
  name: Weak wrist and finger extension
  hpo: HP:0031189
  is_a: [arm-weakness, foot-drop]
  kind: sign
  background: 0.0002
  wordings:
    - finger drop
    - weakness finger extension
    - wrist hangs limp
    - wrist drop

xanthochromia:
  name: Xanthochromia
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - lumbar puncture yellow fluid
    - xanthochromic
    - "{yellow|yellowish} {CSF|cerebrospinal fluid|spinal fluid|supernatant}"
