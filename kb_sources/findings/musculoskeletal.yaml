# yaml-language-server: $schema=../schema/findings.json

ankle-pain:
  name: Ankle or midfoot pain
  is_a: [joint-pain]
  kind: symptom
  background: 0.006
  wordings:
    - "{aching|sore} ankle"
    - "{ankle|midfoot} {pain|tenderness}"

atlantoaxial-subluxation:
  name: Atlantoaxial subluxation
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{atlantoaxial|atlanto-axial|C1-C2} {subluxation|instability}"

avascular-necrosis:
  name: Avascular necrosis
  kind: costly-test
  background: 0.0007
  wordings:
    - aseptic necrosis
    - H-shaped vertebrae
    - osteonecrosis

back-pain:
  name: Back pain
  kind: symptom
  background: 0.06
  wordings:
    - back discomfort
    - backache
    - "{aching|sore} back"
    - "{spinal|vertebral} pain"
    - back {gone|went} out
    - dorsalgia

back-stiffness:
  name: Back stiffness
  kind: symptom
  background: 0.006
  wordings:
    - "{spinal|lumbar} stiffness"

bakers-cyst:
  name: Baker cyst
  is_a: [popliteal-mass]
  kind: sign
  background: 0.002
  wordings:
    - popliteal {cyst|fullness}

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

bone-bowing:
  name: Bowing of long bones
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

bone-marrow-edema:
  name: Bone marrow edema on MRI
  kind: costly-test
  background: {rate: 0.0005222799620085282, basis: derived}
  wordings:
    - marrow edema
    - marrow enhancement
    - "{abnormal|increased} marrow signal"

bone-metastases:
  name: Bone metastases
  is_a: [distant-metastases]
  kind: costly-test
  background: 0.0007
  wordings:
    - "{skeletal|vertebral|spinal} metastases"

bone-pain:
  name: Bone pain
  kind: symptom
  background: 0.005
  wordings:
    - pain {tibia|femur|humerus|long bones}
    - "{aching|ache} bones"
    - "{deep|boring|gnawing} pain {thigh|shin|leg|hip}"
    - "{dull|deep|constant} {boring|aching} pain {bone|shin|tibia}"
    - "{skeletal|rib|shin|tibial} pain"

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

bony-joint-enlargement:
  name: Bony joint enlargement
  kind: sign
  background: 0.004
  wordings:
    - bony {enlargement|hypertrophy} {knee|joint}
    - genu varum
    - varus {deformity|alignment}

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

buttock-pain:
  name: Buttock pain
  kind: symptom
  background: 0.004
  wordings:
    - alternating buttock pain
    - gluteal pain

chondrocalcinosis:
  name: Chondrocalcinosis
  kind: routine-test
  background: 0.002
  wordings:
    - calcification {cartilage|meniscus}
    - calcium deposits {cartilage|meniscus}
    - calcium in cartilage
    - triangular fibrocartilage calcification
    - "{linear|punctate} {calcifications|densities} {joint|knee|cartilage|wrist}"

cloudy-synovial-fluid:
  name: Cloudy synovial fluid
  kind: invasive
  background: {rate: 0.0018064521461898214, basis: derived}
  wordings:
    - "{cloudy|turbid|opaque} fluid {knee|joint}"
    - "{cloudy|turbid|opaque} {arthrocentesis|joint aspirate|joint fluid}"
    - "{turbid|opaque} synovial fluid"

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
    - painful swelling hands and feet
    - sausage {digit|finger|toe}
    - sausage-{shaped|like} {digit|finger|toe|swelling}
    - swollen {warm|tender|painful} hands and feet
    - uniformly swollen {toe|digit}
    - "{diffuse|fusiform|entire} swelling {finger|toe|digit}"
    - "{finger|toe|digit} {like|resembling} sausage"
    - "{toe|finger|digit} swollen {whole|entire} length"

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

elbow-pain:
  name: Elbow pain
  is_a: [joint-pain]
  kind: symptom
  background: 0.004
  wordings:
    - "{aching|sore|tender} elbow"

enthesitis:
  name: Enthesitis
  kind: sign
  background: 0.005
  wordings:
    - Achilles {tendinitis|tendonitis|tenderness|pain|swelling}
    - Achilles {tendons|insertion} {tender|painful}
    - enthesopathy
    - heel {pain|tenderness}
    - plantar fasciitis
    - tenderness tendon insertion
    - "tenderness {calcaneus|plantar fascia|iliac crests}"
    - "pain {calcaneus|plantar fascia|iliac crests}"

foot-pain:
  name: Foot or toe pain
  is_a: [leg-pain]
  kind: symptom
  background: 0.01
  wordings:
    - "{aching|sore} foot"
    - "{foot|toe|forefoot} pain"
    - sore heel

fragility-fracture:
  name: Fragility fracture
  kind: history
  background: 0.004
  wordings:
    - fracture {minor|minimal|trivial} {trauma|fall}
    - ground-level fall fracture
    - intertrochanteric fracture
    - recurrent fractures
    - shortened and externally rotated
    - "{broke|broken} {wrist|hip}"
    - "{fall|fell} from standing height"
    - "{low-trauma|atraumatic|osteoporotic|spontaneous|Colles|hip|wrist|femoral neck|distal radius} fracture"

girdle-pain:
  name: Shoulder and hip girdle pain and stiffness
  kind: symptom
  background: 0.001
  wordings:
    - bilateral shoulders {pain|stiffness|aching}
    - girdle {pain|stiffness|aching}
    - proximal {myalgia|stiffness}
    - stiffness neck shoulders
    - "{pain|soreness|stiffness} upper arms and thighs"
    - "{pain|stiffness|aching} shoulders {hips|pelvic|thighs}"
    - "{pain|stiffness} in the neck, shoulders and hips"
    - "{shoulders and hips|neck and shoulders|shoulders and thighs|shoulders and pelvis} {stiff|pain|sore}"

hand-joint-pain:
  name: Pain in the joints of the hands
  is_a: [joint-pain]
  kind: symptom
  background: 0.012
  wordings:
    - "{finger|hand} arthralgia"
    - "{pain|aching} {hands|fingers|knuckles}"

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

height-loss:
  name: Loss of height
  kind: history
  background: 0.003
  wordings:
    - "{become|getting|grown|inches|cm} shorter"
    - "{lost|decreased} height {cm|inches|years}"

high-aldolase:
  name: Elevated aldolase
  kind: routine-test
  background: {rate: 0.00014145892169333332, basis: derived}
  measured:
    aldolase: {from: 8.2}
  wordings:
    - aldolase abnormal

hip-pain:
  name: Hip pain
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

joint-contractures:
  name: Joint contractures
  kind: sign
  background: 0.001
  wordings:
    - finger contractures
    - flexion contractures

joint-crepitus:
  name: Joint crepitus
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

joint-effusion:
  name: Joint effusion
  is_a: [joint-swelling]
  kind: sign
  background: 0.004
  wordings:
    - fluid in joint
    - "{synovial|ankle|elbow|hip|wrist} effusion"

joint-erosions:
  name: Joint erosions
  kind: routine-test
  background: 0.0007
  wordings:
    - erosive {arthritis|changes}
    - "{marginal|periarticular|bony|juxta-articular} erosions"

joint-hypermobility:
  name: Joint hypermobility
  kind: sign
  background: 0.003
  wordings:
    - double-jointed
    - joint laxity
    - "{hypermobile|hyperextensible|lax|hyperflexible} joints"
    - "{very|unusually|overly} flexible joints"

joint-pain:
  name: Joint pain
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

joint-stiffness:
  name: Joint stiffness
  kind: symptom
  background: 0.02
  wordings:
    - stiff {knees|hands|fingers|hips|wrists}
    - creaky {fingers|hands|hips}

joint-swelling:
  name: Joint swelling
  kind: sign
  background: 0.012
  wordings:
    - arthritis {knee|hands}
    - inflammatory arthritis
    - swollen finger joints
    - swollen {wrist|elbow}
    - synovial {thickening|swelling}
    - synovitis
    - "{boggy|spongy} {swelling|synovium}"
    - "{inflamed|boggy|edematous} joints"
    - "{wrist|ankle} {arthritis|synovitis}"
    - "puffy {knuckles|elbow|ankle joint}"

joint-tenderness:
  name: Joint tenderness
  kind: sign
  background: 0.015
  wordings:
    - joint line tenderness
    - positive squeeze test

knee-pain:
  name: Knee pain
  is_a: [joint-pain]
  kind: symptom
  background: 0.03
  wordings:
    - knee discomfort
    - "{aching|sore|tender} knee"
    - gonalgia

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

kyphosis:
  name: Kyphosis
  kind: sign
  background: 0.005
  wordings:
    - dowager hump
    - hunched back
    - kyphotic
    - "{increased|exaggerated} thoracic curvature"
    - "{rounded|curved} upper back"

leg-pain:
  name: Leg or foot pain
  kind: symptom
  background: 0.03
  wordings:
    - aching leg
    - "{leg|thigh|lower extremity} pain"
    - "{leg|thigh|lower limb} discomfort"
    - sore leg

low-back-pain:
  name: Low back pain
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

lytic-bone-lesions:
  name: Lytic bone lesions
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

mcp-arthritis:
  name: Metacarpophalangeal joint arthritis
  kind: sign
  background: 0.001
  wordings:
    - MCPs
    - metacarpophalangeal
    - "{metacarpophalangeal|MCP} {swelling|tenderness|pain|synovitis|joints}"
    - "{swollen|tender|boggy} knuckles"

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

migratory-arthritis:
  name: Migratory joint pain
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

muscle-cramps:
  name: Muscle cramps
  kind: symptom
  background: 0.015
  wordings:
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
  kind: symptom
  background: 0.03
  wordings:
    - achy
    - body aches
    - muscle {pain|soreness}
    - thigh {soreness|aching}
    - "{aching|sore} muscles"
    - "{diffuse|generalized} achiness"
    - "{aches|sore} all over"

myositis-biopsy:
  name: Inflammatory infiltrate on muscle biopsy
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - muscle biopsy {inflammation|lymphocytic}
    - "{endomysial|perimysial} {inflammation|infiltrate|lymphocytes}"

neck-pain:
  name: Neck pain
  kind: symptom
  background: 0.02
  wordings:
    - cervical spine pain
    - cervicalgia
    - sore neck
    - crick in neck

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

oligoarthritis:
  name: Asymmetric oligoarthritis
  is_a: [joint-swelling]
  kind: sign
  background: {rate: 0.00057144385253389, basis: derived}
  wordings:
    - asymmetric {arthritis|joint swelling|polyarthritis|joint pain}
    - oligoarthritis
    - oligoarticular

osteophytes:
  name: Osteophytes
  kind: routine-test
  background: 0.01
  wordings:
    - bone spurs
    - osteophytosis

pagetic-bone:
  name: Cortical thickening with mixed lytic and sclerotic bone
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - blade of grass
    - bone {expansion|enlargement} sclerosis
    - cement lines
    - cortical thickening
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

pencil-in-cup:
  name: Pencil-in-cup deformity
  is_a: [joint-erosions]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - arthritis mutilans
    - pencil in cup
    - telescoping {digits|fingers}

periarticular-osteopenia:
  name: Periarticular osteopenia
  kind: routine-test
  background: {rate: 0.0006599589057327048, basis: derived}
  wordings:
    - juxta-articular osteopenia
    - "{juxta-articular|periarticular} {osteoporosis|demineralization}"

periosteal-reaction:
  name: Periosteal reaction
  kind: routine-test
  background: {rate: 0.0003457939276087353, basis: derived}
  wordings:
    - periosteal {elevation|thickening|new bone}
    - periostitis

pip-arthritis:
  name: Proximal interphalangeal joint arthritis
  kind: sign
  background: 0.002
  wordings:
    - proximal interphalangeal
    - "{proximal interphalangeal|PIP} {swelling|tenderness|pain|synovitis|joints}"

podagra:
  name: Podagra or great toe pain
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
  is_a: [cloudy-synovial-fluid]
  kind: invasive
  background: {rate: 0.00020647550514681166, basis: derived}
  wordings:
    - "{purulent|pus} {arthrocentesis|joint aspirate|joint fluid}"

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

sacroiliac-tenderness:
  name: Sacroiliac tenderness
  kind: sign
  background: 0.001
  wordings:
    - FABER
    - positive {FABER|Patrick} test
    - SI joint tenderness
    - tenderness {sacrum|sacroiliac joints}
    - "{pain|tenderness} {flexion abduction external rotation|posterior superior iliac}"
    - "{sacroiliac|SI joint} pain"

sacroiliitis:
  name: Sacroiliitis
  kind: routine-test
  background: {rate: 0.00037321576889949646, basis: derived}
  wordings:
    - "{sacroiliac|SI joint} {erosions|sclerosis|fusion|ankylosis|inflammation|narrowing|edema}"

sclerotic-bone-lesions:
  name: Osteoblastic bone lesions
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - dense lesions {vertebrae|pelvis|bone}
    - osteosclerosis
    - "{osteoblastic|blastic|sclerotic|osteosclerotic} {lesions|metastases}"

shoulder-pain:
  name: Shoulder pain
  kind: symptom
  background: 0.015
  wordings:
    - shoulder discomfort
    - "{aching|sore} shoulder"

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
    - "{hats|cap|helmet} {not fit|too small|bigger|larger}"
    - "{increased|larger} {hat|head} size"

spinal-tenderness:
  name: Spinal tenderness
  kind: sign
  background: 0.004
  wordings:
    - midline back tenderness
    - point tenderness {back|thoracic|lumbar}
    - tenderness {spine|vertebra|spinous processes}
    - tenderness {T6|T7|T8|T9|T10|T11|T12|L1|L2|L3|L4|L5}

subchondral-sclerosis:
  name: Subchondral sclerosis or cysts
  kind: routine-test
  background: 0.003
  wordings:
    - subchondral {sclerosis|cysts}

subperiosteal-resorption:
  name: Subperiosteal bone resorption
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - brown tumor
    - osteitis fibrosa cystica
    - resorption {periosteum|phalanges|radial aspect|distal clavicle}
    - salt and pepper skull
    - subperiosteal thinning
    - subperiosteal {resorption|erosions}

symmetric-polyarthritis:
  name: Symmetric polyarthritis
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
    - pannus
    - synovial {hyperplasia|hypertrophy|proliferation}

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
    - "{many|several|characteristic|specific|soft tissue} tender points"
    - "{multiple|numerous|symmetric} tender points"
    - "{painful|tender} {many|multiple|numerous} {spots|sites|locations}"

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
  is_a: [hand-joint-pain]
  kind: sign
  background: 0.002
  wordings:
    - squaring thumb
    - "{carpometacarpal|CMC} {pain|tenderness|squaring}"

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

unable-to-bear-weight:
  name: Inability to bear weight
  kind: symptom
  background: 0.004
  wordings:
    - antalgic gait
    - limping
    - refuses to {walk|stand}
    - walks with limp
    - "{difficulty|refuses} bear weight"
    - "{unable|difficulty} put weight"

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
  is_a: [fragility-fracture, fracture-on-imaging]
  kind: routine-test
  background: 0.002
  wordings:
    - anterior wedging
    - compression deformity
    - "{biconcave|codfish} vertebrae"
    - "{collapsed|wedging} vertebra"
    - "{compression|vertebral|wedge} fracture"
    - "{loss|decreased} vertebral height"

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

wrist-pain:
  name: Wrist pain
  is_a: [joint-pain]
  kind: symptom
  background: 0.006
  wordings:
    - "{aching|sore|tender} wrist"
