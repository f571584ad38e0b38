# yaml-language-server: $schema=../schema/findings.json

a1-pulley-nodule:
  name: Tender nodule at the base of a finger
  kind: sign
  background: 0.0002
  wordings:
    - A1 pulley
    - nodule flexor tendon

ac-joint-tenderness:
  name: Tenderness of the acromioclavicular joint
  is_a: [local-tenderness]
  kind: sign
  background: 0.0003
  wordings:
    - "AC joint {tenderness|pain}"
    - cross-body adduction pain

achilles-gap:
  name: Gap in the Achilles tendon
  kind: sign
  background: 0.0001
  wordings:
    - "palpable {gap|defect} {Achilles|tendon}"
    - "{Thompson|Simmonds|calf squeeze} test"
    - "{dent|gap|hollow} above heel"

ankle-pain:
  name: Ankle or midfoot pain
  hpo: HP:0030840
  is_a: [joint-pain]
  kind: symptom
  background: 0.0091
  wordings:
    - "{aching|sore} ankle"
    - "{ankle|midfoot} {pain|tenderness}"

ankle-swelling-one-side:
  name: Swelling of one ankle
  is_a: [limb-swelling, joint-swelling]
  kind: sign
  background: 0.003
  wordings:
    - "swelling {lateral|medial} {malleolus|ankle}"
    - swollen left ankle
    - swollen right ankle

anterior-knee-pain:
  name: Anterior knee pain
  is_a: [knee-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "pain {behind|around|under} {kneecap|patella}"
    - "{retropatellar|peripatellar} pain"
    - pain front of knee

arm-elevation-symptoms:
  name: Arm numbness or fatigue when raised
  kind: symptom
  background: 0.0003
  wordings:
    - "{numbness|tingling|heaviness} arm {overhead|elevated|raised}"
    - "{Roos|Adson|Wright} test"
    - elevated arm stress test

arm-held-pronated:
  name: Arm held slightly flexed and pronated
  is_a: [limb-disuse]
  kind: sign
  background: 0.0001
  wordings:
    - holds arm pronated
    - "{resists|refuses} supination"
    - arm hanging by side

arm-radiation:
  name: Neck pain that runs down an arm
  is_a: [radicular-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "neck pain radiating {arm|shoulder|hand|fingers}"
    - "{shooting|electric} pain down arm"
    - cervicobrachialgia
    - "{shoots|travels|runs} shoulder blade down arm"
    - "{turning|tilting} {head|neck} sends pain arm"

asymmetric-thigh-folds:
  name: Asymmetric thigh folds
  kind: sign
  background: 0.0002
  wordings:
    - "{asymmetric|uneven} {gluteal|inguinal|thigh} {folds|creases}"

atlantoaxial-subluxation:
  name: Atlantoaxial subluxation
  hpo: HP:0003414
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{atlantoaxial|atlanto-axial|C1-C2} {subluxation|instability}"

avascular-necrosis:
  name: Avascular necrosis
  hpo: HP:0010885
  kind: costly-test
  background: 0.0007
  wordings:
    - aseptic necrosis
    - H-shaped vertebrae
    - osteonecrosis
    - bone infarct
    - "serpiginous {line|border} subchondral"

back-pain:
  name: Back pain
  hpo: HP:0003418
  kind: symptom
  background: 0.06
  wordings:
    - back discomfort
    - backache
    - "{aching|sore} back"
    - "{spinal|vertebral} pain"
    - back {gone|went} out
    - dorsalgia
    - "pain {mid|lower} spine"

back-pain-with-extension:
  name: Back pain worse with extension
  is_a: [back-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "pain {lumbar extension|arching back|leaning backward|hyperextension}"
    - stork test

back-stiffness:
  name: Back stiffness
  kind: symptom
  background: 0.006
  wordings:
    - "{spinal|lumbar} stiffness"

bakers-cyst:
  name: Baker cyst
  hpo: HP:0032072
  is_a: [popliteal-mass]
  kind: sign
  background: 0.002
  wordings:
    - popliteal {cyst|fullness}

ball-of-foot-pain:
  name: Pain in the ball of the foot
  is_a: [foot-pain]
  kind: symptom
  background: 0.0008
  wordings:
    - metatarsalgia
    - "walking on {marble|stone}"
    - pebble in shoe
    - pain between third fourth toes

bamboo-spine:
  name: Bamboo spine
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - spinal ankylosis
    - syndesmophytes
    - vertebral squaring
    - "{bridging|vertical} ossification"
    - "{calcification|ossification} {spinal ligaments|annulus fibrosus|longitudinal ligament}"
    - "{squaring|fusion|fused|ankylosis} {vertebrae|vertebral bodies}"

bicipital-tenderness:
  name: Tenderness in the bicipital groove
  kind: sign
  background: 0.0005
  wordings:
    - "positive {Speed|Yergason} test"
    - tender long head of biceps
    - "tenderness palpation {bicipital|biceps} {tendon|groove}"

big-toe-stiffness:
  name: Stiff big toe
  kind: symptom
  background: 0.0005
  wordings:
    - "limited {hallux|great toe} dorsiflexion"
    - bump on top of big toe joint

bilateral-sciatica:
  name: Pain down both legs
  is_a: [leg-radiation]
  kind: symptom
  background: 0.0004
  wordings:
    - "bilateral {sciatica|radicular leg pain}"
    - radiating both legs

bone-bowing:
  name: Bowing of long bones
  hpo: HP:0006487
  kind: sign
  background: 0.0003
  wordings:
    - bowing {thigh|lower extremity}
    - bowing {tibia|femur|legs|shins}
    - bowlegged
    - saber shin
    - "{anterior|anterolateral|lateral} bowing"
    - "{tibia|femur|shin} curves"

bone-destruction:
  name: Cortical bone destruction
  is_a: [bone-lesion]
  kind: routine-test
  background: {rate: 0.00012571414932021014, basis: derived}
  wordings:
    - Brodie abscess
    - cortical erosion
    - discitis
    - endplate {destruction|erosion}
    - involucrum
    - sequestrum
    - "{bone|cortical} destruction"
    - "{erosion|destruction|lysis} {cortex|metatarsal|vertebral endplates}"
    - "{necrotic|dead} bone"
    - "bone {lysis|erosion lesion}"
    - destructive bone lesion
    - "cortical {breach|breakthrough|perforation}"
    - "{destruction|erosion} {vertebral body|rib|mandible|maxilla|sacrum|ilium|sternum|orbital floor|orbital wall|hard palate}"
    - osteomyelitis on imaging

bone-lesion:
  name: Focal lesion of bone on imaging
  kind: costly-test
  background: 0.01
  wordings:
    - "{intraosseous|intramedullary bone|metaphyseal|diaphyseal|epiphyseal} {lesion|mass|tumor}"
    - "{vertebral body|calvarial|rib|iliac bone} lesion"

bone-marrow-edema:
  name: Bone marrow edema on MRI
  kind: costly-test
  background: {rate: 0.0005222799620085282, basis: derived}
  wordings:
    - marrow edema
    - marrow enhancement
    - "{abnormal|increased} marrow signal"
    - "{STIR|T2} {hyperintensity|high signal} {marrow|vertebral body}"

bone-metastases:
  name: Bone metastases
  is_a: [distant-metastases, bone-lesion]
  kind: costly-test
  background: 0.0007
  wordings:
    - "{skeletal|vertebral|spinal} metastases"

bone-nidus:
  name: Small lucent nidus in sclerotic bone
  is_a: [bone-lesion]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{radiolucent|lucent|cortical} nidus"
    - nidus surrounding sclerosis

bone-pain:
  name: Bone pain
  hpo: HP:0002653
  kind: symptom
  background: 0.005
  wordings:
    - pain {tibia|femur|humerus|long bones}
    - "{aching|ache} bones"
    - "{deep|boring|gnawing} pain {thigh|shin|leg|hip}"
    - "{dull|deep|constant} {boring|aching} pain {bone|shin|tibia}"
    - "{skeletal|rib|tibial} pain"

bone-scan-uptake:
  name: Increased uptake on bone scan
  kind: costly-test
  background: {rate: 0.0007479629277484367, basis: derived}
  wordings:
    - bone {scan|scintigraphy} {uptake|hot spots|positive}

bone-tenderness:
  name: Bone tenderness
  kind: sign
  background: 0.002
  wordings:
    - point tenderness {bone|shin}
    - tenderness {distal|proximal} {femur|tibia}
    - tenderness {humerus|metaphysis|long bones|shin|metatarsal}
    - tenderness {tibia|femur|sternum}
    - "{sternal|tibial|rib} tenderness"

bony-exostosis:
  name: Bony outgrowth with a cartilage cap
  is_a: [bone-lesion]
  kind: routine-test
  background: 0.0001
  wordings:
    - exostosis
    - cartilage cap
    - "{pedunculated|sessile} bony {outgrowth|projection}"
    - corticomedullary continuity

bony-joint-enlargement:
  name: Bony joint enlargement
  kind: sign
  background: 0.004
  wordings:
    - bony {enlargement|hypertrophy} {knee|joint}
    - genu varum
    - varus {deformity|alignment}

bony-mass:
  name: Hard lump on a bone
  is_a: [mass-lesion]
  kind: sign
  background: 0.0005
  wordings:
    - "bony {mass|lump|swelling|protuberance}"
    - "hard {immobile|fixed} mass {tibia|femur|humerus}"
    - "bony {outgrowth|prominence|overgrowth} {swelling|mass|x-ray}"
    - "bony hard {swelling|mass}"
    - "lump {hard as|feels like} bone"
    - "bony {knob|bump} {skull|forehead|shin}"

brief-morning-stiffness:
  name: Brief morning stiffness
  is_a: [morning-stiffness]
  kind: symptom
  background: 0.005
  wordings:
    - gelling
    - stiffness {few|5|10|15|20} minutes
    - stiffness {less than|under|within} {30|20|15} minutes
    - stiffness {resolves|improves} quickly

bunched-biceps:
  name: Bunched-up biceps
  kind: sign
  background: 0.0001
  wordings:
    - "Popeye {sign|deformity}"
    - "biceps {bulge|balled up}"
    - abnormal hook test

bunion:
  name: Bunion
  hpo: HP:0001822
  kind: sign
  background: 0.002
  wordings:
    - "{big|great} toe {deviates|deviation|angled}"
    - bump side big toe
    - medial eminence
    - increased hallux valgus angle
    - hallux abducto valgus
    - "{increased|degree} intermetatarsal angle"

buttock-pain:
  name: Buttock pain
  hpo: HP:0034805
  kind: symptom
  background: 0.004
  wordings:
    - alternating buttock pain
    - gluteal pain
    - "sciatic notch {tenderness|pain}"

canal-stenosis:
  name: Narrow spinal canal on imaging
  hpo: HP:0003416
  kind: costly-test
  background: 0.002
  wordings:
    - "{central|spinal} canal {stenosis|narrowing}"
    - "ligamentum flavum {hypertrophy|thickening}"
    - spinal stenosis on imaging
    - central stenosis on imaging
    - lumbar stenosis on imaging
    - cervical stenosis on imaging

capsular-thickening:
  name: Thickened shoulder capsule
  kind: costly-test
  background: 0.0001
  wordings:
    - coracohumeral ligament thickening
    - "axillary {recess|pouch} thickening"

cervical-rib:
  name: Cervical rib
  hpo: HP:0000891
  kind: routine-test
  background: 0.0002
  wordings:
    - elongated C7 transverse process
    - anomalous first rib

chest-pain-with-movement:
  name: Chest pain worse with movement
  is_a: [chest-pain]
  kind: symptom
  background: 0.003
  wordings:
    - "chest pain worse {twisting|turning|reaching|arm movement}"
    - chest pain {worse|increases|reproduced} {movement|moving|motion}

chondrocalcinosis:
  name: Chondrocalcinosis
  hpo: HP:0000934
  kind: routine-test
  background: 0.002
  wordings:
    - calcification {cartilage|meniscus}
    - calcium deposits {cartilage|meniscus}
    - calcium in cartilage
    - triangular fibrocartilage calcification
    - "{linear|punctate} {calcifications|densities} {joint|knee|cartilage|wrist}"

chondroid-matrix:
  name: Chondroid matrix
  is_a: [bone-lesion]
  kind: routine-test
  background: 0.0001
  wordings:
    - rings and arcs
    - popcorn calcification bone
    - endosteal scalloping

clavicle-tenderness:
  name: Pain or deformity over the collarbone
  is_a: [bone-tenderness, local-tenderness]
  kind: sign
  background: 0.0002
  wordings:
    - "{clavicle|collarbone|clavicular} {pain|tenderness|deformity|swelling}"
    - skin tenting clavicle

cloudy-synovial-fluid:
  name: Cloudy synovial fluid
  kind: invasive
  background: {rate: 0.0018064521461898214, basis: derived}
  wordings:
    - "{cloudy|turbid|opaque} fluid {knee|joint}"
    - "{cloudy|turbid|opaque} {arthrocentesis|joint aspirate|joint fluid}"
    - "{turbid|opaque} synovial fluid"

coccyx-pain:
  name: Tailbone or sacral pain
  kind: symptom
  background: 0.0005
  wordings:
    - "{painful|sore|tender} tailbone"
    - "{tailbone|coccyx|sacral|coccygeal} pain"
    - coccydynia
    - "sore {tailbone|bottom of spine}"
    - doughnut cushion

collateral-laxity:
  name: Pain or laxity on stressing the knee sideways
  kind: sign
  background: 0.0002
  wordings:
    - "{valgus|varus} stress {laxity|pain|positive}"
    - "tenderness {MCL|medial collateral ligament}"

costochondral-tenderness:
  name: Tenderness of the rib cartilages
  is_a: [chest-wall-tenderness]
  kind: sign
  background: 0.001
  wordings:
    - "tender {costosternal|sternocostal|costochondral} junctions"
    - parasternal tenderness
    - "tender {beside|next to|edge of} {breastbone|sternum}"
    - "{tender|sore|pressing} where ribs {join|meet}"
    - "tender {beside|alongside} breastbone"

cppd-crystals:
  name: Calcium pyrophosphate crystals
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - blue when parallel
    - calcium pyrophosphate
    - CPPD crystals
    - crystals positive birefringence
    - positively birefringent
    - rhomboid-shaped crystals
    - "{rhomboidal|rhombus|rod-shaped} crystals"

dactylitis:
  name: Dactylitis
  kind: sign
  background: 0.0002
  wordings:
    - diffuse swelling of {second|third|fourth|index|middle} {fingers|toes}
    - hand-foot syndrome
    - sausage {digit|finger|toe}
    - sausage-{shaped|like} {digit|finger|toe|swelling}
    - uniformly swollen {toe|digit}
    - "{diffuse|fusiform|entire} swelling {finger|toe|digit}"
    - "{finger|toe|digit} {like|resembling} sausage"
    - "{toe|finger|digit} swollen {whole|entire} length"
    - painful swelling both hands and feet
    - "swollen {warm|tender} hands and feet"

deep-soft-tissue-mass:
  name: Deep mass in a limb or the trunk wall
  is_a: [mass-lesion]
  kind: sign
  background: 0.0008
  wordings:
    - "{intramuscular|deep-seated|subfascial} mass"
    - "soft tissue {mass|tumor}"
    - mass thigh
    - mass calf
    - mass forearm
    - mass upper arm
    - mass buttock
    - lump thigh
    - lump calf
    - lump upper arm
    - lump buttock
    - lump forearm
    - mass shoulder
    - mass scapular region
    - mass popliteal fossa
    - mass gluteal
    - mass deltoid
    - mass lower leg
    - mass foot
    - mass hand
    - lump shoulder
    - lump scapular region
    - lump popliteal fossa
    - lump gluteal
    - lump deltoid
    - lump lower leg
    - lump foot
    - lump hand
    - "tumor {thigh|calf|forearm|buttock|upper arm|gluteal}"
    - soft tissue lesion
    - "{intermuscular|intramuscular} {tumor|lesion}"
    - "mass {vastus|gluteus|gastrocnemius|quadriceps|biceps|adductor|trapezius|latissimus|erector spinae}"
    - "{globular|ovoid|lobulated|well-defined} swelling {thigh|arm|forearm|leg|back|shoulder|gluteal}"

dense-metaphyseal-bands:
  name: Dense metaphyseal bands
  hpo: HP:0100959
  kind: routine-test
  background: 0.0001
  wordings:
    - "lead lines {bones|metaphyses}"
    - "{Frankel|Wimberger} {line|ring}"

diffuse-osteosclerosis:
  name: Diffusely dense bones
  is_a: [sclerotic-bone-lesions]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{sandwich|rugger jersey} {vertebrae|spine}"
    - generalized increased bone density
    - marble bones

dinner-fork-deformity:
  name: Dinner fork deformity
  is_a: [limb-deformity]
  kind: sign
  background: 0.0001
  wordings:
    - dinner fork
    - tenderness distal radius
    - like back of a fork

dip-arthritis:
  name: Distal interphalangeal joint arthritis
  kind: sign
  background: 0.002
  wordings:
    - distal finger joints {pain|swelling|tender}
    - distal interphalangeal
    - joints {nearest|closest} {nails|fingertips}
    - distal interphalangeal {swelling|tenderness|pain|synovitis|joints}
    - DIP {swelling|tenderness|pain|synovitis}
    - end joints of fingers
    - "{last|top} finger joints swollen"

disc-degeneration:
  name: Degenerative changes of the spine
  kind: routine-test
  background: 0.01
  wordings:
    - "{disc|disk} {space narrowing|desiccation|degeneration}"
    - "facet {arthropathy|hypertrophy}"
    - spondylotic changes
    - "{uncovertebral|disc-osteophyte}"
    - "{disc|disk} {narrowing|desiccation|space loss|osteophyte complex}"
    - "{spondylotic|discogenic} changes"
    - "{facet|uncovertebral} {arthropathy|hypertrophy|arthrosis}"
    - "degenerative changes {cervical|lumbar|thoracic}"
    - multilevel degenerative changes
    - degenerative changes facet
    - spondylosis on imaging
    - degenerative disc disease on imaging
    - facet arthritis on imaging

disc-herniation-on-imaging:
  name: Disc herniation on imaging
  kind: costly-test
  background: 0.004
  wordings:
    - "{disc|disk} {protrusion|extrusion|prolapse|bulge|herniation}"
    - herniated nucleus pulposus
    - "{disc|disk} {protrusion|extrusion}"
    - HNP

dysostosis-multiplex:
  name: Dysostosis multiplex
  hpo: HP:0000943
  kind: routine-test
  background: 0.0001
  wordings:
    - "{oar|paddle}-shaped ribs"
    - vertebral beaking
    - J-shaped sella

eccentric-metaphyseal-lesion:
  name: Eccentric metaphyseal lesion with a sclerotic rim
  is_a: [bone-lesion]
  kind: routine-test
  background: 0.0002
  wordings:
    - "eccentric metaphyseal {lesion|lucency}"
    - "lytic lesion sclerotic {rim|margin|border}"

elbow-pain:
  name: Elbow pain
  hpo: HP:0030835
  is_a: [joint-pain]
  kind: symptom
  background: 0.004
  wordings:
    - "{aching|sore|tender} elbow"

enthesitis:
  name: Enthesitis
  hpo: HP:0100686
  kind: sign
  background: 0.005
  wordings:
    - Achilles {tendinitis|tendonitis|tenderness|pain|swelling}
    - Achilles {tendons|insertion} {tender|painful}
    - enthesopathy
    - plantar fasciitis
    - tenderness tendon insertion
    - "pain {calcaneus|plantar fascia|iliac crests}"
    - heel tenderness
    - "tenderness {calcaneus|plantar fascia}"

epiphyseal-lytic-lesion:
  name: Eccentric lytic lesion at the end of a bone
  is_a: [lytic-bone-lesions]
  kind: routine-test
  background: 0.0001
  wordings:
    - "eccentric {epiphyseal|subarticular} lesion"
    - lytic lesion extending subchondral

erlenmeyer-deformity:
  name: Erlenmeyer flask deformity
  kind: routine-test
  background: 0.0001
  wordings:
    - Erlenmeyer

expansile-bone-lesion:
  name: Expansile bone lesion
  is_a: [lytic-bone-lesions]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{expansile|soap-bubble|bubbly} lytic"
    - cortical thinning expansion
    - expansile lesion rib
    - expansile lesion mandible
    - expansile lesion maxilla
    - expansile lesion femur
    - expansile lesion tibia
    - expansile lesion humerus
    - expansile lesion vertebra
    - expansile mass bone
    - expansile mass rib
    - expansile mass mandible
    - expansile mass maxilla
    - expansile mass tibia
    - expansile mass humerus
    - expansile mass vertebra
    - ballooning cortex

externally-rotated-leg:
  name: Leg lying externally rotated
  kind: sign
  background: 0.0002
  wordings:
    - "{leg|lower extremity} externally rotated"
    - "{foot|leg} {turned|rolled|lies} {outward|outwards}"
    - walks with foot splayed

fascial-thickening:
  name: Thickened or enhancing fascia
  kind: costly-test
  background: 0.0001
  wordings:
    - "fascial {thickening|edema|enhancement|fluid}"
    - fluid tracking fascial planes

fatty-muscle-replacement:
  name: Fatty replacement of muscle
  kind: costly-test
  background: 0.0002
  wordings:
    - "muscle fatty {infiltration|atrophy|degeneration}"

femoral-head-collapse:
  name: Flattened or collapsed femoral head
  is_a: [avascular-necrosis]
  kind: routine-test
  background: 0.0001
  wordings:
    - "femoral head {flattening|collapse|sclerosis|fragmentation}"
    - "{crescent|double-line} sign {hip|femoral}"

finger-held-flexed:
  name: Finger that cannot be straightened
  kind: sign
  background: 0.0005
  wordings:
    - "finger held {flexed|flexion}"
    - "unable {straighten|extend} finger"
    - "{ring|little} finger bent toward palm"

finger-pain:
  name: Pain in one finger
  kind: symptom
  background: 0.003
  wordings:
    - painful thumb
    - painful index finger
    - painful middle finger
    - painful ring finger
    - painful little finger
    - painful fingertip
    - sore thumb
    - sore index finger
    - sore middle finger
    - sore ring finger
    - sore little finger
    - tender thumb
    - tender index finger
    - tender middle finger
    - tender ring finger
    - tender little finger
    - tender fingertip

finger-triggering:
  name: Finger that catches or locks
  kind: symptom
  background: 0.0003
  wordings:
    - "{finger|thumb} {locks|catches|clicks|snaps|triggering}"
    - finger stuck bent

finkelstein-sign:
  name: Positive Finkelstein test
  kind: sign
  background: 0.0001
  wordings:
    - Finkelstein
    - Eichhoff

first-step-pain:
  name: Pain with the first steps
  kind: symptom
  background: 0.0004
  wordings:
    - "first steps {morning|out of bed}"
    - heel pain after rest
    - windlass test
    - "{heel|foot|sole} {pain|stabbing|hurts} getting out of bed"
    - "{first few|initial} steps {pain|hurt|waking}"
    - "hobbles {getting up|out of bed}"
    - "heel {hurts|stabs} getting out of bed"

flat-feet:
  name: Flat feet
  hpo: HP:0001763
  kind: sign
  background: 0.003
  exclusive: [foot-arch]
  wordings:
    - pes planus
    - fallen arches
    - overpronation

fluid-fluid-levels:
  name: Fluid-fluid levels in a lesion
  kind: costly-test
  background: 0.0001
  wordings:
    - blood-filled cystic spaces
    - multiple fluid levels bone

foot-pain:
  name: Foot or toe pain
  hpo: HP:0025238
  is_a: [leg-pain]
  kind: symptom
  background: 0.01
  wordings:
    - "{aching|sore} foot"
    - "{foot|toe|forefoot} pain"
    - sore heel
    - heel pain

foot-swelling:
  name: Swelling of one foot
  is_a: [limb-swelling]
  kind: sign
  background: 0.0045
  wordings:
    - "swollen {left|right} foot"
    - "{midfoot|forefoot} swelling"
    - swelling dorsum foot

forearm-pain:
  name: Ache along the forearm
  is_a: [arm-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "{aching|sore|tender} forearm"

fragility-fracture:
  name: Fragility fracture
  kind: history
  background: 0.01
  wordings:
    - fracture {minor|minimal|trivial} {trauma|fall}
    - ground-level fall fracture
    - recurrent fractures
    - shortened and externally rotated
    - "{broke|broken} {wrist|hip}"
    - "{fall|fell} from standing height"
    - "{low-trauma|atraumatic|osteoporotic|spontaneous} fracture"
    - history of {Colles|hip|femoral neck|distal radius} fracture
    - "{rib|bone} {cracked|broke|snapped} {sneezing|coughing}"
    - bones break easily

gibbus:
  name: Gibbus deformity
  is_a: [kyphosis]
  kind: sign
  background: 0.0001
  wordings:
    - gibbus
    - angular kyphosis

girdle-pain:
  name: Shoulder and hip girdle pain and stiffness
  kind: symptom
  background: 0.001
  wordings:
    - bilateral shoulders {pain|stiffness|aching}
    - girdle {pain|stiffness|aching}
    - proximal {myalgia|stiffness}
    - "{pain|soreness|stiffness} upper arms and thighs"
    - "{pain|stiffness|aching} shoulders {hips|pelvic|thighs}"
    - "{pain|stiffness} in the neck, shoulders and hips"
    - "{shoulders and hips|shoulders and thighs|shoulders and pelvis} {stiff|pain|sore}"
    - "achy both shoulders and {thighs|hips}"
    - stiff across neck and both shoulders

groin-pain:
  name: Groin pain
  hpo: HP:0031520
  kind: symptom
  background: 0.005
  wordings:
    - "inguinal {pain|discomfort}"
    - "{aching|sore|tender} groin"

ground-glass-bone:
  name: Ground-glass bone lesion
  is_a: [bone-lesion]
  kind: routine-test
  background: 0.0001
  wordings:
    - "ground-glass {matrix|bone|femur|maxilla}"
    - shepherd's crook

hammer-toes:
  name: Hammer toes
  hpo: HP:0001765
  kind: sign
  background: 0.001
  wordings:
    - "{claw|clawed} toes"
    - hammertoe

hand-joint-pain:
  name: Pain in the joints of the hands
  is_a: [joint-pain]
  kind: symptom
  background: 0.012
  wordings:
    - "{finger|hand} arthralgia"
    - "{pain|aching} {hands|fingers|knuckles}"

hand-swelling:
  name: Swelling of one hand or finger
  is_a: [limb-swelling]
  kind: sign
  background: 0.003
  wordings:
    - swollen thumb
    - swelling dorsum hand
    - "swollen {index|middle|ring|little} finger"
    - swelling {hands|hand} fingers
    - "{swollen|edematous} hand"

heberden-nodes:
  name: Heberden or Bouchard nodes
  kind: sign
  background: 0.004
  wordings:
    - Bouchard
    - Heberden
    - knobby {fingers|joints}
    - nodules distal interphalangeal
    - "{bony|hard|firm} {nodules|enlargement|nodes|swelling} {interphalangeal|DIP|PIP}"
    - "{bony|hard} {enlargements|outgrowths|bumps|knobs|prominences|swellings} {finger joints|fingers|distal joints}"
    - "{Heberden|Bouchard} nodes"
    - "{nodules|nodes} on {distal interphalangeal|DIP} joints"

heel-pain-on-squeeze:
  name: Heel pain on squeezing
  kind: sign
  background: 0.0003
  wordings:
    - calcaneal squeeze test
    - tender calcaneal apophysis

heel-spur:
  name: Heel spur or thick plantar fascia
  kind: routine-test
  background: 0.001
  wordings:
    - "{calcaneal|heel} spur"
    - thickened plantar fascia
    - plantar spur on imaging

height-loss:
  name: Loss of height
  kind: history
  background: 0.003
  wordings:
    - "{become|getting|grown|inches|cm} shorter"
    - "{lost|decreased} height {cm|inches|years}"
    - "{become|became|getting|got} shorter"

high-aldolase:
  name: Elevated aldolase
  kind: routine-test
  background: {rate: 0.00014145892169333332, basis: derived}
  measured:
    aldolase: {from: 8.2}
  wordings:
    - aldolase abnormal

high-compartment-pressure:
  name: Raised compartment pressure
  kind: invasive
  background: 0.0001
  wordings:
    - "{elevated|high} {intracompartmental|compartment} pressure"

hip-groin-pain:
  name: Hip pain felt in the groin
  is_a: [hip-pain, groin-pain]
  kind: symptom
  background: 0.002
  wordings:
    - anterior hip pain
    - "groin pain {walking|weight bearing|hip rotation}"

hip-impingement-test:
  name: Positive hip impingement test
  kind: sign
  background: 0.0005
  wordings:
    - "cam {morphology|lesion}"
    - pincer morphology

hip-instability:
  name: Positive Ortolani or Barlow test
  kind: sign
  background: 0.0001
  wordings:
    - Barlow positive
    - "hip {clunk|click}"
    - Ortolani positive

hip-pain:
  name: Hip pain
  hpo: HP:0030838
  kind: symptom
  background: 0.015
  wordings:
    - hip discomfort
    - "{aching|sore} hip"

hot-joint:
  name: Hot red joint
  is_a: [joint-swelling]
  kind: sign
  background: 0.002
  wordings:
    - red hot swollen joint
    - "{joint|knee|wrist|ankle|elbow|toe} {warm|hot} to touch"
    - "{warm|warmth|hot|red|erythematous} {joint|knee|wrist|ankle|elbow}"
    - "{joint|knee|ankle|toe} {redness|hotness}"

hyperlordosis:
  name: Lumbar hyperlordosis
  hpo: HP:0002938
  kind: sign
  background: 0.0005
  wordings:
    - "{exaggerated|increased} lordosis"
    - swayback

impingement-signs:
  name: Positive shoulder impingement tests
  kind: sign
  background: 0.0005
  wordings:
    - Neer
    - Hawkins
    - impingement sign
    - subacromial tenderness
    - "positive {Neer|Hawkins|impingement}"

inflammatory-back-pain:
  name: Inflammatory back pain
  is_a: [back-pain]
  kind: symptom
  background: 0.001
  wordings:
    - back pain not {relieved|improve} rest
    - back pain second half night
    - back {better|loosens|eases|improves} {moves|walking around|stretching|hot shower}
    - back {pain|stiffness} worse {morning|rest|inactivity}
    - back {pain|stiffness} {improves|better|relieved} {exercise|activity|movement}
    - back {worst|worse} {waking|awakening|after rest}
    - morning back stiffness
    - "{gets up|walk around} night relieve back"
    - back pain wakes early hours
    - "buttock pain {alternating|swapping|switching} sides"
    - "back {seizes|stiffens} with {rest|inactivity}"

inner-knee-pain:
  name: Pain below the inner side of the knee
  is_a: [knee-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "pes {anserine|anserinus} tenderness"
    - tender proximal medial tibia

joint-contractures:
  name: Joint contractures
  hpo: HP:0034392
  kind: sign
  background: 0.001
  wordings:
    - finger contractures
    - flexion contractures

joint-crepitus:
  name: Joint crepitus
  hpo: HP:0034431
  kind: sign
  background: 0.015
  wordings:
    - bony crepitus
    - crepitations {knee|joint}
    - crepitus range of motion
    - crepitus {knee|motion|movement|flexion|patellofemoral|hip}
    - crepitus {shoulder|thumb|joints}
    - "{crunching|grinding|crackling} {sensation|sound|noise} {knee|hip|flexion}"
    - "{grinding|creaking|grating} {knee|joint}"
    - "{knee|joint} {grate|cracking|clicking|popping|crunching}"
    - "{patellar|audible} crepitus"
    - "{cracking|grinding|creaking|crunching|grating} {sound|noise|sensation} {joint|knee|shoulder|hip}"
    - "{patellofemoral|knee|shoulder|subacromial} {crepitus|crepitation|crepitance}"
    - "{cracking|crunching|creaking|grating} {sound|noise} {knee|knees|joints|bending}"
    - "knees {creak|crack|crunch}"
    - "{knees|knee|kneecaps|joint} {crackle|crunch|grate|creak}"
    - "{motion|knee|joint} with grating"
    - crepitations {elbow|shoulder|hip|ankle|wrist|thumb|jaw|patella|movement}
    - crepitations both {knees|elbows|shoulders|hips|ankles|wrists}

joint-effusion:
  name: Joint effusion
  is_a: [joint-swelling]
  kind: sign
  background: 0.004
  wordings:
    - fluid in joint
    - "{synovial|ankle|elbow|hip|wrist} effusion"
    - "intra-articular {effusion|fluid}"
    - positive bulge sign
    - "{elbow|ankle} effusion"

joint-erosions:
  name: Joint erosions
  kind: routine-test
  background: 0.0007
  wordings:
    - erosive {arthritis|changes}
    - "{marginal|periarticular|bony|juxta-articular} erosions"

joint-hypermobility:
  name: Joint hypermobility
  hpo: HP:0001382
  kind: sign
  background: 0.003
  wordings:
    - double-jointed
    - joint laxity
    - "{hypermobile|hyperextensible|lax|hyperflexible} joints"
    - "{very|unusually|overly} flexible joints"
    - bendy joints
    - "thumb {touches|bends to} forearm"
    - "{elbows|knees|fingers} bend backward"

joint-instability:
  name: Joint instability
  kind: symptom
  background: 0.002
  wordings:
    - "shoulder {slips out|feels unstable}"
    - recurrent subluxations
    - positive apprehension test

joint-line-pain:
  name: Pain at the knee's joint line
  is_a: [knee-pain]
  kind: sign
  background: 0.001
  wordings:
    - "{medial|lateral} joint line"
    - "{medial|inner} knee pain"
    - "{medial|lateral} joint line tender"

joint-pain:
  name: Joint pain
  hpo: HP:0002829
  kind: symptom
  background: 0.06
  wordings:
    - arthralgia
    - "{aching|sore|achy} joints"
    - "{joints|knees} bothering"

joint-space-narrowing:
  name: Joint space narrowing
  kind: routine-test
  background: 0.01
  wordings:
    - cartilage loss
    - "{loss|decreased|narrowed} joint space"
    - bone on bone
    - "{medial|lateral} compartment narrowing"
    - "tricompartmental {changes|narrowing}"
    - loss joint space
    - "loss {medial|lateral|joint} space on imaging"
    - narrowing weightbearing joint

joint-stiffness:
  name: Joint stiffness
  hpo: HP:0001387
  kind: symptom
  background: 0.02
  wordings:
    - stiff {knees|hands|fingers|hips|wrists}
    - creaky {fingers|hands|hips}
    - "{shoulder|knee|knees|hip|fingers} getting stiffer"

joint-swelling:
  name: Joint swelling
  hpo: HP:0001386
  kind: sign
  background: 0.012
  wordings:
    - "{acute|active} arthritis {knee|hands}"
    - inflammatory arthritis
    - swollen finger joints
    - swollen {wrist|elbow}
    - synovial {thickening|swelling}
    - synovitis
    - "{boggy|spongy} {swelling|synovium}"
    - "{inflamed|boggy|edematous} joints"
    - "{wrist|ankle} {arthritis|synovitis}"
    - "puffy {knuckles|elbow|ankle joint}"
    - puffy joints

joint-tenderness:
  name: Joint tenderness
  kind: sign
  background: 0.015
  wordings:
    - joint line tenderness
    - positive squeeze test

kanavel-signs:
  name: Kanavel signs
  is_a: [tenosynovitis]
  kind: sign
  background: 0.0001
  wordings:
    - Kanavel
    - tenderness flexor sheath

knee-giving-way:
  name: Knee giving way
  kind: symptom
  background: 0.001
  wordings:
    - "knee {buckles|gives out|instability|unstable}"

knee-locking:
  name: Locking or catching of a joint
  kind: symptom
  background: 0.0008
  wordings:
    - knee locks
    - knee locking
    - knee catches
    - knee catching
    - locked knee
    - "{elbow|ankle} locking"
    - "knee {jams|jammed|sticks}"
    - knee gets stuck
    - jiggle knee straight

knee-pain:
  name: Knee pain
  hpo: HP:0030839
  is_a: [joint-pain]
  kind: symptom
  background: 0.03
  wordings:
    - knee discomfort
    - "{aching|sore|tender} knee"
    - gonalgia

knee-pain-with-squatting:
  name: Knee pain on squatting or long sitting
  is_a: [knee-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "knee pain {squatting|kneeling|prolonged sitting}"
    - "{theater|moviegoer} sign"
    - worse {with|after} prolonged sitting knee
    - "{knee|kneecap} {pain|ache} {downstairs|kneeling|long sitting}"
    - "{ache|pain} kneecap squatting"
    - "knee {hurts|aches} {downstairs|kneeling|crouching|lunges}"
    - "{movie|theater|cinema} sign"

knee-swelling:
  name: Knee swelling
  is_a: [joint-swelling]
  kind: sign
  background: 0.005
  wordings:
    - ballotable patella
    - bulge sign
    - edematous knee
    - fluid {knee|suprapatellar}
    - knee {effusion|synovitis}
    - patellar {tap|ballottement}
    - suprapatellar effusion

knock-knees:
  name: Knock knees
  hpo: HP:0002857
  kind: sign
  background: 0.0005
  wordings:
    - genu valgum
    - valgus knees

knuckle-deformity:
  name: Sunken knuckle or rotated finger
  is_a: [limb-deformity]
  kind: sign
  background: 0.0001
  wordings:
    - loss knuckle prominence
    - "{malrotation|scissoring} finger"
    - "{metacarpal|phalanx} tenderness"

kyphosis:
  name: Kyphosis
  hpo: HP:0002808
  kind: sign
  background: 0.005
  wordings:
    - become stooped
    - shorter and stooped
    - dowager hump
    - hunched back
    - kyphotic
    - "{increased|exaggerated} thoracic curvature"
    - "{rounded|curved} upper back"
    - "{stooped|humped} back"

labral-tear-on-imaging:
  name: Labral tear on imaging
  kind: costly-test
  background: 0.0005
  wordings:
    - "SLAP {lesion|tear}"
    - torn labrum

lachman-sign:
  name: Positive Lachman test
  kind: sign
  background: 0.0001
  wordings:
    - Lachman
    - pivot shift
    - anterior drawer knee
    - anterior tibial translation

lateral-ankle-tenderness:
  name: Tenderness over the lateral ankle ligaments
  is_a: [ankle-pain, local-tenderness]
  kind: sign
  background: 0.001
  wordings:
    - "tenderness {ATFL|anterior talofibular}"
    - "lateral ankle {pain|tenderness}"
    - "{talar tilt|anterior drawer ankle}"
    - "{tender|tenderness} {ATFL|anterior talofibular}"

lateral-elbow-pain:
  name: Pain at the outer elbow
  is_a: [elbow-pain]
  kind: sign
  background: 0.0005
  wordings:
    - "lateral {epicondyle|elbow} {tenderness|pain}"
    - pain outside elbow

lateral-hip-pain:
  name: Lateral hip pain
  hpo: HP:6001158
  is_a: [hip-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "pain {outer|outside} hip"
    - hip pain lying on side

lateral-knee-pain:
  name: Pain at the outer knee
  is_a: [knee-pain]
  kind: symptom
  background: 0.001
  wordings:
    - lateral femoral epicondyle tenderness
    - "positive {Ober|Noble} test"

leg-length-difference:
  name: Leg length discrepancy
  kind: sign
  background: 0.0005
  wordings:
    - Galeazzi sign
    - "leg {shorter|shortening}"
    - "{left|right|affected|one} limb {shorter|shortening}"

leg-pain:
  name: Leg or foot pain
  hpo: HP:0012514
  kind: symptom
  background: 0.03
  wordings:
    - aching leg
    - "{leg|thigh|lower extremity} pain"
    - "{leg|thigh|lower limb} discomfort"
    - sore leg
    - shin pain

leg-radiation:
  name: Back pain that runs down a leg
  hpo: HP:0011868
  is_a: [radicular-pain]
  kind: symptom
  background: 0.004
  wordings:
    - "{radiates|radiating|radiation} {posterior thigh|below knee|down leg|into foot|buttock and leg}"
    - sciatica
    - pain runs buttock down leg
    - "{shoots|shooting|travels} buttock to {foot|calf|ankle|toes}"

limb-autonomic-changes:
  name: "Color, warmth or sweating that differs in one limb"
  kind: sign
  background: 0.0002
  wordings:
    - "{temperature|color} asymmetry limb"
    - "{sudomotor|vasomotor} changes"
    - "shiny swollen {hand|foot} discolored"

limb-deformity:
  name: Deformity of a limb
  kind: sign
  background: 0.001
  wordings:
    - "{obvious|visible|gross} deformity"
    - "{deformed|angulated|crooked} {arm|leg|wrist|finger|ankle|forearm}"
    - "{looks|appears} {deformed|crooked|out of place}"
    - "{angular|rotational} deformity"
    - "{forearm|wrist|thigh|ankle|elbow} deformity"

limb-disuse:
  name: Will not use an arm
  kind: sign
  background: 0.001
  wordings:
    - "{refuses|refusing|unwilling} {use|move} arm"
    - pseudoparalysis
    - "{cradles|guarding} arm"

limb-overgrowth:
  name: Overgrowth of one limb or side
  hpo: HP:0001528
  kind: sign
  background: 0.0001
  wordings:
    - hemihypertrophy
    - hemihyperplasia
    - limb hypertrophy

limb-swelling:
  name: Local swelling of a limb
  kind: sign
  background: 0.01
  wordings:
    - soft tissue swelling
    - "{localized|local} swelling"
    - "swelling at {site|injury}"

limited-hip-abduction:
  name: Tight hip abduction
  is_a: [reduced-joint-motion]
  kind: sign
  background: 0.0003
  wordings:
    - asymmetric hip abduction

limited-hip-rotation:
  name: Painful or limited hip rotation
  is_a: [reduced-joint-motion]
  kind: sign
  background: 0.001
  wordings:
    - pain internal rotation hip
    - "positive {log roll|FADIR}"
    - loss internal rotation hip
    - "pain {log roll|log rolling|logroll}"
    - "hip {internal|external} rotation painful"

local-tenderness:
  name: Tenderness at one spot
  kind: sign
  background: 0.015
  wordings:
    - "{point|focal|localized} tenderness"
    - tender over injury
    - "{elbow|forearm|humerus|shin|clavicle} {tender|tenderness} palpation"

long-bone-sclerosis:
  name: Symmetric sclerosis of the long bones
  is_a: [sclerotic-bone-lesions]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{bilateral|symmetric} {diaphyseal|metadiaphyseal} {sclerosis|osteosclerosis|uptake}"

looser-zones:
  name: Looser zones
  hpo: HP:0100036
  kind: routine-test
  background: 0.0001
  wordings:
    - pseudofractures

low-back-pain:
  name: Low back pain
  hpo: HP:0003419
  is_a: [back-pain]
  kind: symptom
  background: 0.04
  wordings:
    - aching lower back
    - lumbago
    - "{lumbar|lumbosacral} pain"
    - sore lower back
    - lumbar soreness
    - lower backache
    - "{paralumbar|lumbosacral} {pain|discomfort}"

low-bone-density:
  name: Low bone density
  kind: costly-test
  background: 0.015
  measured:
    t-score: {below: -1.4}
  wordings:
    - diffuse radiolucency
    - low bone mineralization
    - low {T-score|bone mass|bone mineral density}
    - osteopenia
    - osteopenic
    - osteoporotic bones
    - "{bone|skeletal} demineralization"
    - "{DEXA|DXA} osteoporosis"
    - "{thinning|loss} trabeculae"

lump-varies-in-size:
  name: Lump that changes in size
  kind: symptom
  background: 0.0005
  wordings:
    - lump gets bigger and smaller
    - lump fluctuates size
    - mass fluctuates size
    - swelling fluctuates size

lytic-bone-lesions:
  name: Lytic bone lesions
  is_a: [bone-lesion]
  hpo: HP:0002797
  kind: routine-test
  background: 0.0005
  wordings:
    - lucencies skull
    - moth-eaten bone
    - osteolysis
    - "{demarcated|round|multiple} lucencies"
    - "{lytic|osteolytic|punched-out} lesions"
    - "{punched-out|lytic} {areas|defects|foci}"
    - "{radiolucent|lucent} lesions {skull|bone|spine}"
    - "{radiolucent|lucent} {lesions|defects}"
    - "{raindrop|pepper-pot} skull"
    - "{skull|bone|calvarium} {round|multiple|small} holes"
    - "{well-defined|sharply demarcated|circumscribed} {radiolucencies|lucencies}"
    - "{osteolytic|lytic} {destruction|changes|mass|tumor}"

malleolar-tenderness:
  name: Bony tenderness of a malleolus
  is_a: [bone-tenderness, local-tenderness]
  kind: sign
  background: 0.0005
  wordings:
    - "tenderness {posterior|tip} malleolus"
    - malleolar tenderness
    - Ottawa ankle positive
    - "tender palpation {lateral|medial} malleolus"

mcmurray-sign:
  name: Positive McMurray test
  kind: sign
  background: 0.0002
  wordings:
    - McMurray
    - "{Thessaly|Apley grind} positive"

mcp-arthritis:
  name: Metacarpophalangeal joint arthritis
  kind: sign
  background: 0.001
  wordings:
    - MCPs
    - metacarpophalangeal
    - "{metacarpophalangeal|MCP} {swelling|tenderness|pain|synovitis|joints}"
    - "{swollen|tender|boggy} knuckles"

mechanical-back-pain:
  name: Back pain worse with movement
  is_a: [back-pain]
  kind: symptom
  background: 0.01
  wordings:
    - "back pain worse {bending|twisting|lifting}"
    - mechanical back pain
    - "back pain {relieved|better} rest"
    - "back {pain|ache} worse {bending|twisting|lifting}"
    - "back {pain|ache} {eased|better} lying down"

mechanical-joint-pain:
  name: Joint pain worse with use
  is_a: [joint-pain, worse-with-use]
  kind: symptom
  background: 0.01
  wordings:
    - knee pain stairs
    - "{knee|hip|joint|toe} pain {when walks|with walking|going downstairs|after standing|with exercise}"
    - "{knee|hip|joint} pain worse {activity|walking|stairs|use|standing}"
    - "{knee|hip|joint} pain worse {end of day|evening}"
    - "{knee|hip|joint} pain {relieved|improves} rest"
    - worse {walks|going|climbing} {up or down|up and down|down} stairs
    - "{knee|hip} aches by {afternoon|evening}"
    - "stairs one at a time {knee|hip}"

medial-ankle-pain:
  name: Pain behind the inner ankle
  is_a: [ankle-pain]
  kind: symptom
  background: 0.001
  wordings:
    - medial ankle pain
    - tenderness along the posterior tibial tendon

medial-elbow-pain:
  name: Pain at the inner elbow
  is_a: [elbow-pain]
  kind: sign
  background: 0.0004
  wordings:
    - "medial {epicondyle|elbow} {tenderness|pain}"
    - pain resisted wrist flexion

metaphyseal-fraying:
  name: "Cupped, frayed metaphyses"
  kind: routine-test
  background: 0.0001
  wordings:
    - "metaphyseal {cupping|fraying|flaring|splaying}"
    - widened growth plates

metatarsal-tenderness:
  name: Tenderness over a metatarsal shaft or base
  is_a: [bone-tenderness, local-tenderness]
  kind: sign
  background: 0.0005
  wordings:
    - "tenderness {base fifth|second|third} metatarsal"
    - "lateral foot {pain|tenderness}"

midline-neck-tenderness:
  name: Midline cervical tenderness
  is_a: [spinal-tenderness]
  kind: sign
  background: 0.0005
  wordings:
    - "{C-spine|cervical spine} tenderness"

migratory-arthritis:
  name: Migratory joint pain
  hpo: HP:0033037
  is_a: [joint-pain]
  kind: symptom
  background: 0.0007
  wordings:
    - pain migrates {joint|knee|ankle|wrist|elbow}
    - pain moved to {wrist|knee|ankle|elbow}
    - "{different|other} joints {in turn|successively|one after}"
    - "{migrated|shifted} to {wrist|knee|ankle|elbow}"
    - "{migrating|wandering} joint pain"
    - "{migratory|migrating|fleeting|flitting} {arthritis|polyarthritis|arthralgia|polyarthralgia}"
    - "{moves|jumps} from joint to joint"
    - "{one joint|knee|ankle|wrist} {improved|resolved|better} another {joint|becomes}"
    - "{pain|swelling|arthritis} {traveled|jumped|shifts|switched} {knee|ankle|wrist|elbow|joint}"
    - "{pain|swelling} {resolved|subsided} then {knee|ankle|wrist|elbow}"

mildly-low-t-score:
  name: Bone density in the osteopenic range
  is_a: [low-bone-density]
  kind: costly-test
  background: 0.002
  wordings:
    - osteopenic range
    - mildly reduced bone density
    - borderline bone density

monoarthritis:
  name: Acute monoarthritis
  is_a: [joint-swelling]
  kind: sign
  background: 0.001
  wordings:
    - monoarthritis
    - single swollen joint
    - "{monoarticular|monarticular} {arthritis|swelling|pain}"

morning-stiffness:
  name: Morning stiffness
  kind: symptom
  background: 0.01
  wordings:
    - stiff {after rising|when wakes}
    - stiffness {waking|awakening|getting up}
    - stiff first thing
    - "{getting out of bed|morning} due to stiffness"

mulder-sign:
  name: Mulder click
  kind: sign
  background: 0.0001
  wordings:
    - Mulder sign
    - "{web space|interspace} tenderness"
    - intermetatarsal mass

muscle-abscess:
  name: Collection within a muscle
  is_a: [abscess-on-imaging]
  kind: costly-test
  background: 0.0003
  wordings:
    - "intramuscular {abscess|fluid collection}"
    - rim-enhancing collection muscle

muscle-cramps:
  name: Muscle cramps
  hpo: HP:0003394
  kind: symptom
  background: 0.015
  wordings:
    - night cramps
    - charley horse
    - cramps {feet|calves|arms}
    - muscle spasms
    - painful spasms
    - "{leg|hand} cramps"
    - charlie horse

muscle-edema-mri:
  name: Muscle edema on MRI
  kind: costly-test
  background: {rate: 0.000226406564739404, basis: derived}
  wordings:
    - "{intramuscular|muscle} edema"
    - "{STIR|T2} {hyperintensity|hyperintense|high signal} muscles"
    - myofascial edema

muscle-swelling:
  name: Swollen tense muscles
  kind: sign
  background: 0.0004
  wordings:
    - compartment syndrome
    - muscle swelling
    - tense compartments

muscle-tenderness:
  name: Muscle tenderness
  kind: sign
  background: 0.004
  wordings:
    - both thighs tender
    - tender {quadriceps|deltoids}

myalgia:
  name: Myalgia
  hpo: HP:0003326
  kind: symptom
  background: 0.03
  wordings:
    - body aches
    - muscle {pain|soreness}
    - thigh {soreness|aching}
    - "{aching|sore} muscles"
    - "{diffuse|generalized} achiness"
    - "{aches|sore} all over"
    - "{feels|felt} achy"
    - achy {muscles|body|all over}
    - "{aching|aches|achy} all over"
    - generalized body aches

myositis-biopsy:
  name: Inflammatory infiltrate on muscle biopsy
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - muscle biopsy {inflammation|lymphocytic}
    - "{endomysial|perimysial} {inflammation|infiltrate|lymphocytes}"
    - "{inflammatory|lymphocytic} infiltrate muscle fibers"
    - "MHC class I {upregulation|expression}"

neck-muscle-tenderness:
  name: Spasm of the neck or trapezius muscles
  is_a: [neck-pain]
  kind: sign
  background: 0.003
  wordings:
    - "{trapezius|paracervical|sternocleidomastoid} {tenderness|spasm}"
    - neck spasm
    - "{paracervical|trapezius|trapezial|levator scapulae|cervical paraspinal} {tenderness|spasm|tightness|trigger points}"

neck-pain:
  name: Neck pain
  hpo: HP:0030833
  kind: symptom
  background: 0.02
  wordings:
    - cervical spine pain
    - cervicalgia
    - sore neck
    - crick in neck

nerve-root-compression:
  name: Nerve root compression on imaging
  kind: costly-test
  background: 0.002
  wordings:
    - "{foraminal|neuroforaminal|lateral recess} {stenosis|narrowing}"
    - "{impinging|compressing} nerve root"
    - narrowing of foramen on imaging

neurogenic-claudication:
  name: Leg pain relieved by bending forward
  hpo: HP:0031952
  kind: symptom
  background: 0.0005
  wordings:
    - neurogenic claudication
    - pseudoclaudication
    - shopping cart
    - "leg {pain|heaviness} relieved {sitting|leaning forward}"
    - better walking uphill
    - "leaning on {trolley|cart}"
    - "{legs|thighs|buttocks} {eases|better|relieved} {bending forward|stooping}"
    - has to sit or bend forward
    - "{cycles|cycling|bicycle} {easier|better} than walking"

neuropathic-joint-destruction:
  name: "Fragmented, disorganized joint"
  kind: routine-test
  background: 0.0001
  wordings:
    - "{tarsometatarsal|midfoot|Lisfranc} {fragmentation|destruction|subluxation}"
    - bony debris dislocation

night-pain:
  name: Bone or back pain at night
  is_a: [pain-waking-at-night]
  kind: symptom
  background: 0.004
  wordings:
    - "{back|bone} pain {night|wakes|awakens}"

nsaid-response:
  name: Musculoskeletal pain relieved by NSAIDs
  is_a: [nsaid-use]
  kind: history
  background: 0.015
  wordings:
    - "{relieved|improves|helps} {ibuprofen|naproxen|NSAIDs|indomethacin}"

obligate-external-rotation:
  name: Hip that rotates outward on flexion
  kind: sign
  background: 0.0001
  wordings:
    - obligatory external rotation
    - Drehmann
    - out-toeing gait

olecranon-swelling:
  name: Swelling over the point of the elbow
  is_a: [limb-swelling]
  kind: sign
  background: 0.0002
  wordings:
    - "{olecranon|posterior elbow} {swelling|fluid}"
    - "{golf ball|lump} {tip|back} elbow"
    - "{swelling|lump|egg|sac} point of elbow"
    - "{squashy|squishy|boggy} {swelling|lump} elbow"
    - Popeye elbow

oligoarthritis:
  name: Asymmetric oligoarthritis
  hpo: HP:0040313
  is_a: [joint-swelling]
  kind: sign
  background: {rate: 0.00057144385253389, basis: derived}
  wordings:
    - asymmetric {arthritis|joint swelling|polyarthritis|joint pain}
    - oligoarthritis
    - oligoarticular

onion-skin-periosteum:
  name: Layered periosteal reaction
  is_a: [periosteal-reaction]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{onion-skin|lamellated} periosteal"
    - "permeative {lesion|destruction}"

osteochondral-fragment:
  name: Osteochondral fragment
  kind: routine-test
  background: 0.0001
  wordings:
    - "osteochondral {lesion|defect}"
    - intra-articular loose body
    - subchondral fragment condyle

osteophytes:
  name: Osteophytes
  kind: routine-test
  background: 0.01
  wordings:
    - bone spurs
    - osteophytosis
    - "{marginal|hypertrophic|periarticular} {spurring|spurs|lipping}"

pagetic-bone:
  name: Cortical thickening with mixed lytic and sclerotic bone
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - blade of grass
    - bone {expansion|enlargement} sclerosis
    - cement lines
    - cotton wool {skull|appearance}
    - mixed lytic sclerotic
    - mosaic {lamellar|bone}
    - osteoporosis circumscripta
    - patchy {sclerosis|sclerotic areas} skull
    - picture frame vertebra
    - thick {vault|diploe}
    - thickened {bone cortex|cortical bone|calvarium|skull}
    - thickened {cortex|cortices}
    - woven and lamellar
    - "{coarse|coarsened|thickened} {trabeculae|trabecular}"
    - "{lytic|lucent|osteolytic} and {sclerotic|blastic|osteoblastic}"
    - "{mosaic|jigsaw} pattern bone"
    - "cortical thickening {trabecular|pelvis|femur|tibia|skull|vertebra}"

pain-on-changing-position:
  name: Pain on changing position
  kind: symptom
  background: 0.005
  wordings:
    - "{pain|hurts} rolling over in bed"
    - pain with sudden movements
    - "{pain|hurts} getting out of {chair|car}"

pain-on-passive-motion:
  name: Pain on passive joint movement
  kind: sign
  background: 0.003
  wordings:
    - active and passive {motion|movement} {pain|limited}
    - holds {hip|knee|leg} flexed
    - pain passive {motion|movement|flexion|extension}
    - painful range of motion
    - resists {any|all} {movement|motion}
    - "{motion|movement} limited by pain"
    - "{resists|refuses} {movement|move} {joint|knee|hip}"

pain-on-passive-stretch:
  name: Pain on passive stretch of the muscles
  kind: sign
  background: 0.0002
  wordings:
    - "pain passive {stretch|stretching|dorsiflexion toes}"

pain-with-cough-or-sitting:
  name: Back or leg pain worse with sitting or coughing
  kind: symptom
  background: 0.002
  wordings:
    - "{back|leg} pain worse {sitting|coughing|sneezing|Valsalva}"
    - worse with coughing and sitting
    - "{leg|back} pain worse {sneezing|straining}"
    - "{sneezing|coughing} {shoots|sends} pain {leg|buttock}"
    - sitting coughing sneezing worse
    - dreads sneezing
    - "{sciatica|leg pain} worse driving"

pain-with-gripping:
  name: Pain with gripping
  kind: symptom
  background: 0.002
  wordings:
    - "pain {grasping|pinching|shaking hands|turning doorknob|wringing}"
    - "{pain|hurts|worse} {turning doorknob|handshake|wringing|lifting kettle|opening jars}"
    - turning a doorknob
    - "{hurts|painful} {shaking hands|wringing|turning doorknob|lifting kettle|opening jars}"
    - "gripping {hurts|sets it off}"

pain-with-shoes:
  name: Foot pain worse in shoes
  kind: symptom
  background: 0.001
  wordings:
    - "pain {wearing|tight} shoes"
    - relieved removing shoes
    - shoes rub

painful-arc:
  name: Shoulder pain on raising the arm
  is_a: [shoulder-pain]
  kind: sign
  background: 0.001
  wordings:
    - painful arc
    - "pain {reaching overhead|overhead activities|lifting arm|shoulder abduction}"
    - pain {raising|lifting|elevating} arm {overhead|above head|above shoulder}
    - pain {combing hair|reaching up} shoulder

paraspinal-tenderness:
  name: Paraspinal tenderness or spasm
  kind: sign
  background: 0.005
  wordings:
    - "{paraspinal|paravertebral|paralumbar} {tenderness|spasm|tightness}"
    - back spasms
    - "{paralumbar|paravertebral|parathoracic|paraspinous} {tenderness|spasm|tightness}"
    - "lumbar {musculature|muscles} tender"

paravertebral-abscess:
  name: Paravertebral collection
  is_a: [abscess-on-imaging]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{paraspinal|paravertebral|prevertebral} {abscess|collection}"

pars-defect:
  name: Pars defect
  kind: routine-test
  background: 0.0003
  wordings:
    - pars interarticularis
    - spondylolysis
    - Scottie dog

patellar-grind:
  name: Positive patellar grind
  kind: sign
  background: 0.0005
  wordings:
    - "patellar {compression|facet} {pain|tenderness}"
    - Clarke test
    - patellar maltracking

patellar-tendon-tenderness:
  name: Tenderness of the patellar tendon
  kind: sign
  background: 0.0005
  wordings:
    - inferior pole of patella tenderness
    - pain just below the kneecap

pencil-in-cup:
  name: Pencil-in-cup deformity
  is_a: [joint-erosions]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - arthritis mutilans
    - pencil in cup
    - telescoping {digits|fingers}

periarticular-cyst:
  name: Cyst arising from a joint or tendon sheath
  is_a: [cystic-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{anechoic|cystic} lesion {joint capsule|scapholunate}"
    - "fluid between {semimembranosus|gastrocnemius}"
    - gelatinous aspirate

periarticular-mass:
  name: Mass beside a joint or tendon
  is_a: [mass-lesion]
  kind: sign
  background: 0.0003
  wordings:
    - "{periarticular|juxta-articular|intra-articular} mass"
    - "{nodule|mass} tendon sheath"

periarticular-osteopenia:
  name: Periarticular osteopenia
  kind: routine-test
  background: {rate: 0.0006599589057327048, basis: derived}
  wordings:
    - juxta-articular osteopenia
    - "{juxta-articular|periarticular} {osteoporosis|demineralization}"

periosteal-reaction:
  name: Periosteal reaction
  hpo: HP:0031485
  kind: routine-test
  background: {rate: 0.0003457939276087353, basis: derived}
  wordings:
    - periosteal {elevation|thickening|new bone}
    - periostitis
    - "{subperiosteal|periosteal} {collection|bone formation}"

pes-cavus:
  name: Pes cavus
  hpo: HP:0001761
  kind: sign
  background: 0.0005
  exclusive: [foot-arch]
  wordings:
    - "high {arches|arched feet}"
    - cavovarus

pip-arthritis:
  name: Proximal interphalangeal joint arthritis
  kind: sign
  background: 0.002
  wordings:
    - "{proximal interphalangeal|PIP} {swelling|tenderness|pain|synovitis|arthritis|involvement|stiffness|erosions|deformity}"
    - "{affecting|involving} {proximal interphalangeal|PIP}"

plantar-heel-pain:
  name: Pain under the heel
  is_a: [foot-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "{plantar|inferior} heel pain"
    - "pain {bottom|sole} {heel|foot}"
    - tenderness medial calcaneal tubercle
    - "{stabbing|sore|sharp|ache} {under|bottom of|underneath} heel"
    - "stepping on {nail|stone} heel"
    - "{pain|tender} medial {tubercle|calcaneal}"

podagra:
  name: Podagra or great toe pain
  hpo: HP:0001854
  is_a: [joint-pain]
  kind: sign
  background: 0.002
  wordings:
    - base of {big|great} toe
    - first metatarsal head {swollen|red|tender}
    - first {metatarsophalangeal|MTP}
    - hallux {pain|swelling}
    - hot {big|great} toe
    - metatarsophalangeal joint {red|swollen|erythema}
    - podagra
    - "{base|ball} of first toe"
    - "{first|great|big} toe {hot|warm|throbbing|exquisitely}"
    - "{great|big|first} toe {pain|swelling|tender|red|erythema|inflamed}"

polyarthralgia:
  name: Pain in many joints
  is_a: [joint-pain]
  kind: symptom
  background: 0.012
  wordings:
    - pain {wrists and knees|knees and ankles|hands and knees|wrists and ankles|elbows and knees}
    - polyarthralgia
    - polyarticular pain
    - "{multiple|several|diffuse|generalized} {joint pain|arthralgias}"

popliteal-mass:
  name: Swelling behind the knee
  kind: sign
  background: 0.002
  wordings:
    - "{lump|mass|bulge|fullness} {behind|back of} knee"
    - "popliteal {mass|swelling}"
    - Foucher sign

posterior-ankle-pain:
  name: Pain at the back of the ankle
  is_a: [ankle-pain]
  kind: symptom
  background: 0.0008
  wordings:
    - "pain {back of|behind|above} heel"
    - "posterior {ankle|heel} pain"

posterior-drawer-sign:
  name: Posterior drawer sign
  kind: sign
  background: 0.0001
  wordings:
    - posterior sag
    - torn posterior cruciate ligament

posterior-knee-pain:
  name: Pain behind the knee
  is_a: [knee-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "{posterior knee|popliteal} {pain|tightness}"

posterior-thigh-pain:
  name: Pain at the back of the thigh
  is_a: [leg-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "{hamstring|posterior thigh} {pain|tenderness}"

prepatellar-swelling:
  name: Swelling in front of the kneecap
  is_a: [limb-swelling, knee-swelling]
  kind: sign
  background: 0.0001
  wordings:
    - "prepatellar {swelling|fluid}"
    - "swelling over {patella|kneecap}"

probe-to-bone:
  name: Ulcer probes to bone
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - bone visible {wound|ulcer}
    - bone {palpable|visible} base of {ulcer|wound}
    - exposed bone
    - probe to bone
    - probe {reaches|contacts|touches|strikes|advanced} {bone|hard}
    - ulcer {extends|down} to bone

prolonged-morning-stiffness:
  name: Prolonged morning stiffness
  is_a: [morning-stiffness]
  kind: symptom
  background: 0.001
  wordings:
    - hour to {loosen up|limber up|get going}
    - hours to {loosen|limber}
    - lasting hour {each|every} morning
    - stiff for {45|60|90} minutes
    - stiff hour {morning|rising|waking}
    - stiff until {noon|lunchtime|midday|late morning}
    - stiffness {go away|resolves|subsides|wears off} hour
    - stiffness {improves|better|eases} {activity|use|movement|exercise|throughout day}
    - stiffness {more than|over|longer than} 30 minutes
    - stiffness {most of|all|entire} morning
    - "{morning stiffness|stiffness lasts} {hour|45 minutes|60 minutes|90 minutes}"
    - "until {noon|lunchtime|midday} to loosen"
    - "{hour|hours} before close fist morning"
    - stiff over an hour morning

prosthesis-loosening:
  name: Loosening of a prosthesis
  kind: routine-test
  background: 0.0002
  wordings:
    - "periprosthetic {lucency|osteolysis|fluid}"
    - "{implant|component} loosening"

punched-out-erosions:
  name: Erosions with overhanging edges
  is_a: [joint-erosions]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - double contour sign
    - overhanging {edges|margins}
    - "{punched-out|rat-bite} erosions"

purulent-synovial-fluid:
  name: Purulent synovial fluid
  hpo: HP:0034939
  is_a: [cloudy-synovial-fluid]
  kind: invasive
  background: {rate: 0.00020647550514681166, basis: derived}
  wordings:
    - "{purulent|pus} {arthrocentesis|joint aspirate|joint fluid}"
    - "pus joint {space|cavity}"

rachitic-signs:
  name: Rachitic rosary or wide wrists
  kind: sign
  background: 0.0001
  wordings:
    - rachitic rosary
    - craniotabes
    - widened wrists
    - "Harrison {sulcus|groove}"
    - beading ribs

radial-wrist-pain:
  name: Pain on the thumb side of the wrist
  is_a: [wrist-pain]
  kind: symptom
  background: 0.0005
  wordings:
    - "radial {styloid|wrist} {pain|tenderness}"
    - first dorsal compartment

rapid-steroid-response:
  name: Rapid response to low-dose steroids
  is_a: [steroid-responsive]
  kind: history
  background: {rate: 0.0009352051155107816, basis: derived}
  wordings:
    - "{dramatic|prompt|rapid} {response|improvement|relief} {prednisone|corticosteroids|glucocorticoids}"

recent-joint-injection:
  name: Recent joint injection
  kind: history
  background: 0.002
  wordings:
    - intra-articular {injection|corticosteroid}
    - recent arthroscopy
    - "{steroid|cortisone|corticosteroid} injection {knee|shoulder|hip}"

recurrent-joint-attacks:
  name: Recurrent attacks of arthritis
  kind: history
  background: 0.002
  wordings:
    - "{flares|flare-ups} {joint|arthritis}"
    - "{recurrent|episodic|attacks} {arthritis|joint swelling|joint pain}"
    - "{similar|previous|prior} {episode|attack} {toe|knee|ankle|foot}"
    - "{similar|previous|prior} {episode|attack} {wrist|joint|elbow}"

reduced-joint-motion:
  name: Limited joint range of motion
  kind: sign
  background: 0.02
  wordings:
    - difficulty putting on {socks|shoes}
    - unable to {bend|flex|extend} knee
    - "{internal rotation|flexion|abduction} {hip|knee|shoulder} {reduced|limited}"
    - "{limited|restricted|decreased} {range of motion|ROM}"
    - "{limited|restricted} {flexion|internal rotation} {knee|hip}"
    - "{limited|decreased|restricted} range of movement"
    - "{unable|difficulty} {bend|straighten|flex|extend} {knee|elbow}"
    - "{limited|restricted} movement {joint|knee|shoulder|elbow|hip|wrist}"
    - "{shoulder|knee|hip|elbow} {limited|restricted} {movement|mobility}"
    - "lacks degrees {extension|flexion|dorsiflexion}"
    - difficulty abduction shoulder

reduced-neck-motion:
  name: Limited neck movement
  hpo: HP:0004637
  is_a: [reduced-spinal-mobility]
  kind: sign
  background: 0.003
  wordings:
    - "{limited|reduced|decreased} {cervical|neck} {range of motion|rotation}"
    - "{difficulty|pain} turning {head|neck}"
    - "{cervical|neck} {range of motion|ROM|rotation|extension} {limited|restricted|decreased|reduced}"

reduced-spinal-mobility:
  name: Reduced spinal mobility
  kind: sign
  background: 0.003
  wordings:
    - difficulty bending forward
    - loss lumbar lordosis
    - occiput-to-wall
    - rigid spine
    - Schober
    - unable bend forward
    - unable touch toes
    - "{limited|reduced|restricted} range of motion {spine|back|lumbar}"
    - "{limited|reduced|restricted} {forward bending|lateral flexion|anterior flexion}"
    - "{limited|reduced|restricted} {lumbar|spinal|forward} {flexion|motion|mobility}"
    - "{unable|difficulty} {bend|bending} {over|down}"
    - "{lumbar|lumbosacral|back|trunk} {range of motion|ROM|flexion|extension} {limited|restricted|decreased}"
    - "forward {flexion|bending} {lumbar|waist} limited"

resisted-wrist-extension-pain:
  name: Pain on resisted wrist extension
  kind: sign
  background: 0.0002
  wordings:
    - Cozen
    - Maudsley
    - Mill test

rheumatoid-deformities:
  name: Ulnar deviation or swan-neck deformity
  kind: sign
  background: {rate: 0.00015493986851575274, basis: derived}
  wordings:
    - boutonniere
    - fingers {deviated|drift} {laterally|toward little finger}
    - hyperextension {PIP|proximal interphalangeal}
    - swan neck
    - ulnar {deviation|drift}
    - Z-thumb
    - "{MCP|metacarpophalangeal} subluxation"

rib-hump:
  name: Rib hump or uneven shoulders
  is_a: [scoliosis]
  kind: sign
  background: 0.0003
  wordings:
    - Adams forward bend
    - "{uneven|asymmetric} {shoulders|waist|scapulae}"
    - rib hump
    - "rib prominence {bending|forward|left|right}"

rib-pain:
  name: Pain over the rib cage
  is_a: [chest-pain]
  kind: symptom
  background: 0.003
  wordings:
    - sore ribs
    - rib cage pain

rocker-bottom-foot:
  name: Collapsed midfoot
  kind: sign
  background: 0.0001
  wordings:
    - "{arch|midfoot} collapse"

rotator-cuff-defect:
  name: Torn rotator cuff on imaging
  kind: costly-test
  background: 0.0005
  wordings:
    - "{supraspinatus|infraspinatus|subscapularis} {tear|retraction}"
    - full-thickness tear cuff
    - high-riding humeral head
    - rotator cuff tear on imaging

rotator-cuff-weakness:
  name: Weakness of the rotator cuff
  kind: sign
  background: 0.0003
  wordings:
    - "{drop arm|empty can|Jobe|lift-off} test"
    - weakness external rotation
    - weakness supraspinatus
    - external rotation lag

sacral-mass:
  name: Destructive sacral mass
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{sacral|sacrococcygeal} {mass|tumor}"

sacroiliac-tenderness:
  name: Sacroiliac tenderness
  kind: sign
  background: 0.001
  wordings:
    - FABER
    - positive {FABER|Patrick} test
    - SI joint tenderness
    - "{pain|tenderness} {flexion abduction external rotation|posterior superior iliac}"
    - "{sacroiliac|SI joint} pain"
    - sacroiliac tenderness

sacroiliitis:
  name: Sacroiliitis
  hpo: HP:0012317
  kind: routine-test
  background: {rate: 0.00037321576889949646, basis: derived}
  wordings:
    - "{sacroiliac|SI joint} {erosions|sclerosis|fusion|ankylosis|inflammation|narrowing|edema}"

sclerotic-bone-lesions:
  name: Osteoblastic bone lesions
  is_a: [bone-lesion]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - dense lesions {vertebrae|pelvis|bone}
    - osteosclerosis
    - "{osteoblastic|blastic|sclerotic|osteosclerotic} {lesions|metastases}"

scoliosis:
  name: Scoliosis
  hpo: HP:0002650
  kind: sign
  background: 0.003
  wordings:
    - "{curved|crooked|lateral curvature} spine"
    - kyphoscoliosis
    - Cobb angle
    - spinal curvature

shallow-acetabulum:
  name: Shallow acetabulum
  hpo: HP:0003182
  kind: routine-test
  background: 0.0001
  wordings:
    - acetabular dysplasia
    - increased acetabular index
    - low alpha angle
    - "{dislocated|subluxed} femoral head"

shin-pain:
  name: Ache along the shin
  is_a: [leg-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "{sore|aching} shins"
    - "pain {anterior|medial|posteromedial} tibia"

shoulder-night-pain:
  name: Shoulder pain at night
  is_a: [shoulder-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "{pain|unable} {lying|sleep} on shoulder"
    - "{lying|sleeping|sleep} on {affected|painful|that} shoulder"
    - shoulder pain lying on that side

shoulder-pain:
  name: Shoulder pain
  hpo: HP:0030834
  kind: symptom
  background: 0.015
  wordings:
    - shoulder discomfort
    - "{aching|sore} shoulder"
    - "painful shoulder {motion|abduction}"

shoulder-swelling:
  name: Shoulder swelling
  is_a: [joint-swelling]
  kind: sign
  background: 0.0005
  wordings:
    - swollen shoulder

skull-enlargement:
  name: Enlarging skull
  is_a: [macrocephaly]
  kind: sign
  background: 0.0002
  wordings:
    - enlarged {cranium|calvarium}
    - hat {tighter|too tight|no longer fits}
    - head {grown|getting bigger}
    - "{buy|bought|needs} {larger|bigger} hats"
    - "{increased|larger} {hat|head} size"
    - "hats {now|become} too small"

slipped-epiphysis:
  name: Displaced femoral epiphysis
  kind: routine-test
  background: 0.0001
  wordings:
    - Klein line
    - "ice cream {slipping|falling} cone"
    - "{posterior|inferior} displacement epiphysis"
    - widened physis hip

snuffbox-tenderness:
  name: Snuffbox tenderness
  is_a: [wrist-pain, local-tenderness]
  kind: sign
  background: 0.0001
  wordings:
    - anatomical snuff box
    - scaphoid tenderness
    - pain axial loading thumb
    - tender hollow base of thumb

soft-tissue-calcification:
  name: Soft tissue calcification
  kind: routine-test
  background: 0.0005
  wordings:
    - calcified soft tissue mass
    - "{intramuscular|periarticular} calcifications"

soft-tissue-ossification:
  name: Ossification in muscle
  hpo: HP:0011986
  kind: routine-test
  background: 0.0001
  wordings:
    - "heterotopic {ossification|bone}"
    - "{zonal|peripheral} ossification"
    - "{calcified|ossified} intramuscular mass"
    - "{zonal|zoning} {pattern|phenomenon} {bone|osteoid}"

spinal-step:
  name: Step in the lumbar spine
  kind: sign
  background: 0.0001
  wordings:
    - palpable step lumbar
    - step-off spinous process

spinal-tenderness:
  name: Spinal tenderness
  kind: sign
  background: 0.004
  wordings:
    - midline back tenderness
    - point tenderness {back|thoracic|lumbar}
    - tenderness {spine|vertebra|spinous processes}
    - tenderness {T6|T7|T8|T9|T10|T11|T12|L1|L2|L3|L4|L5}
    - "{spinous processes|thoracic spine|lumbar spine} tender"
    - percussion tenderness spine
    - "tenderness palpation {lumbosacral|lumbar|thoracolumbar} {area|region|spine}"

spurling-sign:
  name: Positive Spurling test
  kind: sign
  background: 0.0003
  wordings:
    - Spurling
    - shoulder abduction relief
    - arm pain neck extension rotation

squared-shoulder:
  name: Squared-off shoulder
  hpo: HP:6000464
  is_a: [limb-deformity]
  kind: sign
  background: 0.0001
  wordings:
    - "loss {deltoid|shoulder} contour"
    - prominent acromion
    - "shoulder {popped out|out of socket}"
    - arm held abducted externally rotated

sternoclavicular-swelling:
  name: Sternoclavicular pain or swelling
  is_a: [joint-swelling]
  kind: sign
  background: 0.0001
  wordings:
    - "sternoclavicular {swelling|hyperostosis|pain|tenderness}"
    - bull's head sign

stiff-shoulder:
  name: Shoulder stiff to passive movement
  is_a: [reduced-joint-motion]
  kind: sign
  background: 0.0008
  wordings:
    - shoulder stiffness
    - "{loss|limited} passive external rotation"
    - difficulty reaching behind back
    - difficulty fastening bra
    - "{difficulty|unable} {reaching behind back|fasten bra|reach back pocket}"
    - "shoulder {seized|frozen|locked} up"
    - unable reach seat belt
    - "shoulder will not {move|budge}"

straight-leg-raise:
  name: Pain on straight leg raising
  is_a: [radicular-pain]
  kind: sign
  background: 0.002
  wordings:
    - Lasegue
    - "positive {SLR|slump test}"
    - crossed straight leg
    - "positive {SLR|Lasegue|seated root|slump test}"
    - "sciatic {tension|stretch} {sign|test}"
    - "straight leg raising {pain|limited|restricted}"

subchondral-sclerosis:
  name: Subchondral sclerosis or cysts
  kind: routine-test
  background: 0.003
  wordings:
    - subchondral {sclerosis|cysts}

subperiosteal-resorption:
  name: Subperiosteal bone resorption
  hpo: HP:0003106
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - brown tumor
    - osteitis fibrosa cystica
    - resorption {periosteum|phalanges|radial aspect|distal clavicle}
    - salt and pepper skull
    - subperiosteal thinning
    - subperiosteal {resorption|erosions}

subscapular-mass:
  name: Mass under the scapula
  is_a: [mass-lesion]
  kind: sign
  background: 0.0001
  wordings:
    - "subscapular {mass|swelling}"
    - infrascapular mass

sunburst-periosteum:
  name: Sunburst periosteal reaction
  is_a: [periosteal-reaction]
  kind: routine-test
  background: 0.0001
  wordings:
    - sunburst
    - Codman triangle
    - "{osteoid|cloud-like} matrix"
    - spiculated periosteal

symmetric-polyarthritis:
  name: Symmetric polyarthritis
  hpo: HP:0040311
  is_a: [joint-swelling]
  kind: sign
  background: {rate: 0.0007255942130827014, basis: derived}
  wordings:
    - bilateral wrists {swelling|synovitis}
    - polyarthritis
    - small joints {both hands|hands and feet}
    - swollen joints of both hands
    - symmetric {arthritis|synovitis|joint swelling|joint pain}
    - "{both|symmetric} {metacarpophalangeal|MCP}"

synovial-bacteria:
  name: Bacteria in synovial fluid
  kind: invasive
  background: {rate: 0.00011707993319932221, basis: derived}
  wordings:
    - "{synovial|joint} fluid {cocci|diplococci|organisms|grows|culture positive|Gram stain positive}"

synovial-pannus:
  name: Synovial pannus
  kind: invasive
  background: {rate: 0.0001706490357069969, basis: derived}
  wordings:
    - palisading {histiocytes|macrophages} necrosis
    - "{synovial|joint|inflammatory|rheumatoid} pannus"
    - synovial {hyperplasia|hypertrophy|proliferation}
    - synovial enhancement
    - "{villous|frond-like} synovium"

tender-points:
  name: Multiple soft tissue tender points
  kind: sign
  background: 0.001
  wordings:
    - multiple {areas|sites|points} tenderness
    - point tenderness {multiple|several}
    - tender {many|multiple} muscles
    - tenderness {multiple|several} soft tissue
    - trigger points
    - "{11|12|13|14|15|16} of 18 {points|sites}"
    - "{many|several|characteristic|soft tissue} tender points"
    - "{multiple|numerous|symmetric} tender points"
    - "{painful|tender} {many|multiple|numerous} {spots|sites|locations}"

tendinosis-on-imaging:
  name: Thickened or degenerate tendon on imaging
  kind: costly-test
  background: 0.001
  wordings:
    - tendinosis
    - "tendon {thickening|calcification}"
    - "subacromial {bursitis|fluid|spur}"

tendon-discontinuity:
  name: Tendon discontinuity on imaging
  kind: costly-test
  background: 0.0001
  wordings:
    - "{complete|full-thickness} {tear|disruption} Achilles"
    - retracted tendon ends
    - "{MRI|ultrasound} tendon {rupture|tear}"
    - "tendon {gap|stump}"

tendon-friction-rubs:
  name: Tendon friction rubs
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - leathery crepitus tendons

tenosynovitis:
  name: Tenosynovitis
  kind: sign
  background: 0.001
  wordings:
    - pain passive {extension|flexion} fingers
    - "{pain|tenderness} along tendon"
    - "{tenderness|pain|swelling|inflammation} {tendon sheaths|extensor tendons|flexor tendons}"
    - "{tender|swollen|inflamed|painful} tendons {wrist|hand|fingers|dorsum}"

thumb-base-pain:
  name: Pain at the base of the thumb
  hpo: HP:6001127
  is_a: [hand-joint-pain]
  kind: sign
  background: 0.002
  wordings:
    - squaring thumb
    - "{carpometacarpal|CMC} {pain|tenderness|squaring}"
    - "tenderness {base of thumb|first CMC|basal joint}"

tibial-tubercle-tenderness:
  name: "Tender, prominent tibial tubercle"
  is_a: [local-tenderness]
  kind: sign
  background: 0.0001
  wordings:
    - tibial tuberosity swelling
    - tibial tuberosity fragmentation
    - tibial tubercle tenderness
    - tibial tubercle swelling
    - tibial tubercle pain
    - tibial tubercle fragmentation
    - "painful bump below {knee|kneecap}"
    - tibial tuberosity tenderness
    - tibial tuberosity pain
    - "{bump|knob|lump} top of shin"
    - "bony {bump|knob} below kneecap"

tight-hamstrings:
  name: Tight hamstrings
  kind: sign
  background: 0.001
  wordings:
    - "hamstring {tightness|spasm}"

tophi:
  name: Tophi
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - chalky {deposits|nodules}
    - nodules {helix|pinna}
    - tophaceous
    - tophus
    - "{chalky|toothpaste-like|chalk-like} {discharge|substance}"
    - "{firm|hard|painless} {nodules|lumps} {rim of ear|outer ear}"
    - "{white|chalky} {paste|material} {drains|extrudes|expressed}"
    - "{white|yellow-white} {nodule|deposits} {ear|olecranon|elbow|Achilles|toe}"

torn-acl-on-imaging:
  name: Disrupted cruciate ligament on MRI
  kind: costly-test
  background: 0.0001
  wordings:
    - "{discontinuity|disruption} {ACL|anterior cruciate}"
    - Segond
    - pivot shift bone bruise
    - ACL tear on imaging
    - ACL rupture on imaging
    - anterior cruciate tear on imaging
    - anterior cruciate rupture on imaging

torn-meniscus-on-imaging:
  name: Torn meniscus on MRI
  kind: costly-test
  background: 0.0005
  wordings:
    - "{bucket-handle|posterior horn|radial} tear meniscus"
    - meniscal signal articular surface
    - double PCL
    - meniscal tear on imaging
    - meniscus tear on imaging

trendelenburg-sign:
  name: Trendelenburg sign
  kind: sign
  background: 0.0005
  wordings:
    - Trendelenburg gait
    - pelvis drops
    - hip abductor weakness

trochanteric-tenderness:
  name: Tenderness over the greater trochanter
  is_a: [local-tenderness]
  kind: sign
  background: 0.0005
  wordings:
    - trochanteric tenderness
    - "{greater trochanter|trochanteric bursa} point tenderness"

unable-to-bear-weight:
  name: Inability to bear weight
  kind: symptom
  background: 0.0068
  wordings:
    - antalgic gait
    - limping
    - refuses to {walk|stand}
    - walks with limp
    - "{difficulty|refuses} bear weight"
    - "{unable|difficulty} put weight"

unable-to-raise-arm:
  name: Cannot get one arm overhead
  kind: symptom
  background: 0.002
  wordings:
    - "{cannot|unable} abduct {arm|shoulder}"
    - "unable {lift|raise} {left|right} arm"
    - "{cannot|unable} {raise|lift} arm {side|sideways|overhead}"
    - "uses other hand to {lift|raise} arm"

unable-to-straighten-knee:
  name: Unable to straighten the knee actively
  kind: sign
  background: 0.0005
  wordings:
    - extensor lag
    - loss of active knee extension
    - "palpable gap {above|below} {patella|kneecap}"

upper-back-pain:
  name: Upper or mid back pain
  is_a: [back-pain]
  kind: symptom
  background: 0.006
  wordings:
    - "{thoracic|mid} back pain"
    - scapular pain
    - periscapular pain
    - interscapular pain
    - pain between shoulder blades
    - "{periscapular|interscapular|thoracic spine} {pain|discomfort}"

urate-crystals:
  name: Monosodium urate crystals
  kind: invasive
  background: {rate: 0.00022526335687835707, basis: derived}
  wordings:
    - crystals negative birefringence
    - crystals yellow parallel
    - monosodium urate
    - needle-shaped crystals
    - negatively birefringent
    - urate crystals {synovial|joint}
    - yellow when parallel
    - "{needle-like|needlelike} crystals"

vertebral-compression-fracture:
  name: Vertebral compression fracture
  hpo: HP:0002953
  is_a: [fragility-fracture, fracture-on-imaging]
  kind: routine-test
  background: 0.0045
  wordings:
    - anterior wedging
    - compression deformity
    - "{biconcave|codfish} vertebrae"
    - "{collapsed|wedging} vertebra"
    - "{compression|vertebral|wedge} fracture"
    - "{loss|decreased} vertebral height"

vertebral-slip:
  name: Forward slip of a vertebra
  kind: routine-test
  background: 0.001
  wordings:
    - anterolisthesis
    - "{slippage|anterior translation} {L4|L5|vertebra}"
    - spondylolisthesis on imaging

vertebral-striations:
  name: Coarse vertical trabeculae in a vertebra
  is_a: [bone-lesion]
  kind: costly-test
  background: 0.0002
  wordings:
    - "polka dot {sign|appearance}"
    - corduroy sign
    - thickened vertical trabeculae

warm-swollen-foot:
  name: "Warm, red, swollen foot"
  is_a: [foot-swelling]
  kind: sign
  background: 0.0005
  wordings:
    - "foot {warm|hot} and swollen"
    - foot warmer than other

weak-push-off:
  name: Unable to stand on tiptoe
  kind: sign
  background: 0.0003
  wordings:
    - unable heel raise
    - unable push off
    - weak heel raise
    - weak push off
    - weak toe raise

widespread-pain:
  name: Chronic widespread pain
  is_a: [myalgia]
  kind: symptom
  background: 0.003
  wordings:
    - pain everywhere
    - pain {above and below waist|both sides of body|multiple areas}
    - pain {throughout|entire|whole} body
    - widespread {pain|aching|tenderness}
    - "{diffuse|generalized|chronic} {muscle pain|myalgia} months"
    - "{diffuse|generalized} {musculoskeletal|body} pain"
    - hurts all over
    - "pain {everywhere|all over body|head to toe}"

wormian-bones:
  name: Wormian bones
  hpo: HP:0002645
  kind: routine-test
  background: 0.0001
  wordings:
    - intrasutural bones

wrist-lump:
  name: Smooth lump at the wrist or hand
  kind: sign
  background: 0.0004
  wordings:
    - "{lump|bump|cyst|mass} {dorsal|volar|back of} wrist"
    - "wrist {lump|cyst}"

wrist-pain:
  name: Wrist pain
  hpo: HP:0030836
  is_a: [joint-pain]
  kind: symptom
  background: 0.006
  wordings:
    - "{aching|sore|tender} wrist"

wrist-swelling:
  name: Puffiness of one wrist
  is_a: [joint-swelling, limb-swelling]
  kind: sign
  background: 0.001
  wordings:
    - "wrist {edema|puffy}"
    - "swelling {distal forearm|radial wrist}"
