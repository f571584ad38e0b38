# yaml-language-server: $schema=../schema/findings.json

limb-swelling:
  name: Local swelling of a limb
  kind: sign
  background: 0.01
  wordings:
    - soft tissue swelling
    - "{localized|local} swelling"
    - "swelling at {site|injury}"

local-tenderness:
  name: Tenderness at one spot
  kind: sign
  background: 0.015
  wordings:
    - "{point|focal|localized} tenderness"
    - tender over injury

limb-deformity:
  name: Deformity of a limb
  kind: sign
  background: 0.001
  wordings:
    - "{obvious|visible|gross} deformity"
    - "{deformed|angulated|crooked} {arm|leg|wrist|finger|ankle|forearm}"

limb-disuse:
  name: Will not use an arm
  kind: sign
  background: 0.001
  wordings:
    - "{refuses|refusing|unwilling} {use|move} arm"
    - pseudoparalysis
    - "{cradles|guarding} arm"

arm-held-pronated:
  name: Arm held slightly flexed and pronated
  is_a: [limb-disuse]
  kind: sign
  background: 0.0001
  wordings:
    - holds arm pronated
    - "{resists|refuses} supination"
    - arm hanging by side

hand-swelling:
  name: Swelling of one hand or finger
  is_a: [limb-swelling]
  kind: sign
  background: 0.003
  wordings:
    - swollen thumb
    - swelling dorsum hand
    - "swollen {index|middle|ring|little} finger"

wrist-swelling:
  name: Puffiness of one wrist
  is_a: [joint-swelling, limb-swelling]
  kind: sign
  background: 0.001
  wordings:
    - "wrist {edema|puffy}"
    - "swelling {distal forearm|radial wrist}"

ankle-swelling-one-side:
  name: Swelling of one ankle
  is_a: [limb-swelling, joint-swelling]
  kind: sign
  background: 0.003
  wordings:
    - "swelling {lateral|medial} {malleolus|ankle}"
    - swollen left ankle
    - swollen right ankle

foot-swelling:
  name: Swelling of one foot
  is_a: [limb-swelling]
  kind: sign
  background: 0.003
  wordings:
    - "swollen {left|right} foot"
    - "{midfoot|forefoot} swelling"
    - swelling dorsum foot

shoulder-swelling:
  name: Shoulder swelling
  is_a: [joint-swelling]
  kind: sign
  background: 0.0005
  wordings:
    - swollen shoulder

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

forearm-pain:
  name: Ache along the forearm
  is_a: [arm-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "{aching|sore|tender} forearm"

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

coccyx-pain:
  name: Tailbone or sacral pain
  kind: symptom
  background: 0.0005
  wordings:
    - "{tailbone|coccyx|sacral|coccygeal} pain"
    - coccydynia

rib-pain:
  name: Pain over the rib cage
  is_a: [chest-pain]
  kind: symptom
  background: 0.003
  wordings:
    - sore ribs
    - rib cage pain

costochondral-tenderness:
  name: Tenderness of the rib cartilages
  is_a: [chest-wall-tenderness]
  kind: sign
  background: 0.001
  wordings:
    - "tender {costosternal|sternocostal|costochondral} junctions"
    - parasternal tenderness

chest-pain-with-movement:
  name: Chest pain worse with movement
  is_a: [chest-pain]
  kind: symptom
  background: 0.003
  wordings:
    - "chest pain worse {twisting|turning|reaching|arm movement}"

sternoclavicular-swelling:
  name: Sternoclavicular pain or swelling
  is_a: [joint-swelling]
  kind: sign
  background: 0.0001
  wordings:
    - "sternoclavicular {swelling|hyperostosis|pain|tenderness}"
    - bull's head sign

hip-groin-pain:
  name: Hip pain felt in the groin
  is_a: [hip-pain, groin-pain]
  kind: symptom
  background: 0.002
  wordings:
    - anterior hip pain
    - "groin pain {walking|weight bearing|hip rotation}"

lateral-hip-pain:
  name: Lateral hip pain
  is_a: [hip-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "pain {outer|outside} hip"
    - hip pain lying on side

trochanteric-tenderness:
  name: Tenderness over the greater trochanter
  is_a: [local-tenderness]
  kind: sign
  background: 0.0005
  wordings:
    - trochanteric tenderness

limited-hip-rotation:
  name: Painful or limited hip rotation
  is_a: [reduced-joint-motion]
  kind: sign
  background: 0.001
  wordings:
    - pain internal rotation hip
    - "positive {log roll|FADIR}"
    - loss internal rotation hip

limited-hip-abduction:
  name: Tight hip abduction
  is_a: [reduced-joint-motion]
  kind: sign
  background: 0.0003
  wordings:
    - asymmetric hip abduction

obligate-external-rotation:
  name: Hip that rotates outward on flexion
  kind: sign
  background: 0.0001
  wordings:
    - obligatory external rotation
    - Drehmann
    - out-toeing gait

externally-rotated-leg:
  name: Leg lying externally rotated
  kind: sign
  background: 0.0002
  wordings:
    - "{leg|lower extremity} externally rotated"

leg-length-difference:
  name: Leg length discrepancy
  kind: sign
  background: 0.0005
  wordings:
    - "{leg|limb} {shorter|shortening}"
    - Galeazzi sign

hip-instability:
  name: Positive Ortolani or Barlow test
  kind: sign
  background: 0.0001
  wordings:
    - Barlow positive
    - "hip {clunk|click}"
    - Ortolani positive

asymmetric-thigh-folds:
  name: Asymmetric thigh folds
  kind: sign
  background: 0.0002
  wordings:
    - "{asymmetric|uneven} {gluteal|inguinal|thigh} {folds|creases}"

trendelenburg-sign:
  name: Trendelenburg sign
  kind: sign
  background: 0.0005
  wordings:
    - Trendelenburg gait
    - pelvis drops
    - hip abductor weakness

anterior-knee-pain:
  name: Anterior knee pain
  is_a: [knee-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "pain {behind|around|under} {kneecap|patella}"
    - "{retropatellar|peripatellar} pain"
    - pain front of knee

knee-pain-with-squatting:
  name: Knee pain on squatting or long sitting
  is_a: [knee-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "knee pain {squatting|kneeling|prolonged sitting}"
    - "{theater|moviegoer} sign"

patellar-grind:
  name: Positive patellar grind
  kind: sign
  background: 0.0005
  wordings:
    - "patellar {compression|facet} {pain|tenderness}"
    - Clarke test
    - patellar maltracking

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

knee-giving-way:
  name: Knee giving way
  kind: symptom
  background: 0.001
  wordings:
    - "knee {buckles|gives out|instability|unstable}"

joint-line-pain:
  name: Pain at the knee's joint line
  is_a: [knee-pain]
  kind: sign
  background: 0.001
  wordings:
    - "{medial|lateral} joint line"
    - "{medial|inner} knee pain"

mcmurray-sign:
  name: Positive McMurray test
  kind: sign
  background: 0.0002
  wordings:
    - McMurray
    - "{Thessaly|Apley grind} positive"

lachman-sign:
  name: Positive Lachman test
  kind: sign
  background: 0.0001
  wordings:
    - Lachman
    - pivot shift
    - anterior drawer knee
    - anterior tibial translation

collateral-laxity:
  name: Pain or laxity on stressing the knee sideways
  kind: sign
  background: 0.0002
  wordings:
    - "{valgus|varus} stress {laxity|pain|positive}"
    - "tenderness {MCL|medial collateral ligament}"

popliteal-mass:
  name: Swelling behind the knee
  kind: sign
  background: 0.002
  wordings:
    - "{lump|mass|bulge|fullness} {behind|back of} knee"
    - "popliteal {mass|swelling}"
    - Foucher sign

posterior-knee-pain:
  name: Pain behind the knee
  is_a: [knee-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "{posterior knee|popliteal} {pain|tightness}"

prepatellar-swelling:
  name: Swelling in front of the kneecap
  is_a: [limb-swelling, knee-swelling]
  kind: sign
  background: 0.0001
  wordings:
    - "prepatellar {swelling|fluid}"
    - "swelling over {patella|kneecap}"

shin-pain:
  name: Ache along the shin
  is_a: [leg-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "{sore|aching} shins"
    - "pain {anterior|medial|posteromedial} tibia"

plantar-heel-pain:
  name: Pain under the heel
  is_a: [foot-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "{plantar|inferior} heel pain"
    - "pain {bottom|sole} {heel|foot}"
    - arch pain
    - tenderness medial calcaneal tubercle

first-step-pain:
  name: Pain with the first steps
  kind: symptom
  background: 0.0004
  wordings:
    - "first steps {morning|out of bed}"
    - heel pain after rest
    - windlass test

posterior-ankle-pain:
  name: Pain at the back of the ankle
  is_a: [ankle-pain]
  kind: symptom
  background: 0.0008
  wordings:
    - "pain {back of|behind|above} heel"
    - "posterior {ankle|heel} pain"

achilles-gap:
  name: Gap in the Achilles tendon
  kind: sign
  background: 0.0001
  wordings:
    - "palpable {gap|defect} {Achilles|tendon}"
    - "{Thompson|Simmonds|calf squeeze} test"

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

lateral-ankle-tenderness:
  name: Tenderness over the lateral ankle ligaments
  is_a: [ankle-pain, local-tenderness]
  kind: sign
  background: 0.001
  wordings:
    - "tenderness {ATFL|anterior talofibular}"
    - "lateral ankle {pain|tenderness}"
    - "{talar tilt|anterior drawer ankle}"

malleolar-tenderness:
  name: Bony tenderness of a malleolus
  is_a: [bone-tenderness, local-tenderness]
  kind: sign
  background: 0.0005
  wordings:
    - "tenderness {posterior|tip} malleolus"
    - malleolar tenderness
    - Ottawa ankle positive

metatarsal-tenderness:
  name: Tenderness over a metatarsal shaft or base
  is_a: [bone-tenderness, local-tenderness]
  kind: sign
  background: 0.0005
  wordings:
    - "tenderness {base fifth|second|third} metatarsal"
    - "lateral foot {pain|tenderness}"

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

mulder-sign:
  name: Mulder click
  kind: sign
  background: 0.0001
  wordings:
    - Mulder sign
    - "{web space|interspace} tenderness"
    - intermetatarsal mass

bunion:
  name: Bunion
  kind: sign
  background: 0.002
  wordings:
    - "{big|great} toe {deviates|deviation|angled}"
    - bump side big toe
    - medial eminence
    - increased hallux valgus angle

pain-with-shoes:
  name: Foot pain worse in shoes
  kind: symptom
  background: 0.001
  wordings:
    - "pain {wearing|tight} shoes"
    - relieved removing shoes
    - shoes rub

pes-cavus:
  name: Pes cavus
  kind: sign
  background: 0.0005
  exclusive: [foot-arch]
  wordings:
    - "high {arches|arched feet}"
    - cavovarus

hammer-toes:
  name: Hammer toes
  kind: sign
  background: 0.001
  wordings:
    - "{claw|clawed} toes"
    - hammertoe

flat-feet:
  name: Flat feet
  kind: sign
  background: 0.003
  exclusive: [foot-arch]
  wordings:
    - pes planus
    - fallen arches
    - overpronation

rocker-bottom-foot:
  name: Collapsed midfoot
  kind: sign
  background: 0.0001
  wordings:
    - "{arch|midfoot} collapse"

warm-swollen-foot:
  name: "Warm, red, swollen foot"
  is_a: [foot-swelling]
  kind: sign
  background: 0.0005
  wordings:
    - "foot {warm|hot} and swollen"
    - foot warmer than other

painful-arc:
  name: Shoulder pain on raising the arm
  is_a: [shoulder-pain]
  kind: sign
  background: 0.001
  wordings:
    - painful arc
    - "pain {reaching overhead|overhead activities|lifting arm|shoulder abduction}"

impingement-signs:
  name: Positive shoulder impingement tests
  kind: sign
  background: 0.0005
  wordings:
    - Neer
    - Hawkins
    - impingement sign
    - subacromial tenderness

rotator-cuff-weakness:
  name: Weakness of the rotator cuff
  kind: sign
  background: 0.0003
  wordings:
    - "{drop arm|empty can|Jobe|lift-off} test"
    - weakness external rotation
    - weakness supraspinatus
    - external rotation lag

unable-to-raise-arm:
  name: Cannot get one arm overhead
  kind: symptom
  background: 0.002
  wordings:
    - "{cannot|unable} abduct {arm|shoulder}"
    - "unable {lift|raise} {left|right} arm"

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

shoulder-night-pain:
  name: Shoulder pain at night
  is_a: [shoulder-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "{pain|unable} {lying|sleep} on shoulder"

squared-shoulder:
  name: Squared-off shoulder
  is_a: [limb-deformity]
  kind: sign
  background: 0.0001
  wordings:
    - "loss {deltoid|shoulder} contour"
    - prominent acromion
    - "shoulder {popped out|out of socket}"
    - arm held abducted externally rotated

clavicle-tenderness:
  name: Pain or deformity over the collarbone
  is_a: [bone-tenderness, local-tenderness]
  kind: sign
  background: 0.0002
  wordings:
    - "{clavicle|collarbone|clavicular} {pain|tenderness|deformity|swelling}"
    - skin tenting clavicle

ac-joint-tenderness:
  name: Tenderness of the acromioclavicular joint
  is_a: [local-tenderness]
  kind: sign
  background: 0.0003
  wordings:
    - "AC joint {tenderness|pain}"
    - cross-body adduction pain

lateral-elbow-pain:
  name: Pain at the outer elbow
  is_a: [elbow-pain]
  kind: sign
  background: 0.0005
  wordings:
    - "lateral {epicondyle|elbow} {tenderness|pain}"
    - pain outside elbow

medial-elbow-pain:
  name: Pain at the inner elbow
  is_a: [elbow-pain]
  kind: sign
  background: 0.0004
  wordings:
    - "medial {epicondyle|elbow} {tenderness|pain}"
    - pain resisted wrist flexion

resisted-wrist-extension-pain:
  name: Pain on resisted wrist extension
  kind: sign
  background: 0.0002
  wordings:
    - Cozen
    - Maudsley
    - Mill test

pain-with-gripping:
  name: Pain with gripping
  kind: symptom
  background: 0.002
  wordings:
    - "pain {grasping|pinching|shaking hands|turning doorknob|wringing}"

olecranon-swelling:
  name: Swelling over the point of the elbow
  is_a: [limb-swelling]
  kind: sign
  background: 0.0002
  wordings:
    - "{olecranon|posterior elbow} {swelling|fluid}"
    - "{golf ball|lump} {tip|back} elbow"

snuffbox-tenderness:
  name: Snuffbox tenderness
  is_a: [wrist-pain, local-tenderness]
  kind: sign
  background: 0.0001
  wordings:
    - anatomical snuff box
    - scaphoid tenderness
    - pain axial loading thumb

dinner-fork-deformity:
  name: Dinner fork deformity
  is_a: [limb-deformity]
  kind: sign
  background: 0.0001
  wordings:
    - dinner fork
    - tenderness distal radius

radial-wrist-pain:
  name: Pain on the thumb side of the wrist
  is_a: [wrist-pain]
  kind: symptom
  background: 0.0005
  wordings:
    - "radial {styloid|wrist} {pain|tenderness}"
    - first dorsal compartment

finkelstein-sign:
  name: Positive Finkelstein test
  kind: sign
  background: 0.0001
  wordings:
    - Finkelstein
    - Eichhoff

finger-triggering:
  name: Finger that catches or locks
  kind: symptom
  background: 0.0003
  wordings:
    - "{finger|thumb} {locks|catches|clicks|snaps|triggering}"
    - finger stuck bent

a1-pulley-nodule:
  name: Tender nodule at the base of a finger
  kind: sign
  background: 0.0002
  wordings:
    - A1 pulley
    - nodule flexor tendon

palmar-cord:
  name: Cord or nodule in the palm
  kind: sign
  background: 0.0005
  wordings:
    - "palmar {cord|nodule|pitting}"
    - tabletop test

finger-held-flexed:
  name: Finger that cannot be straightened
  kind: sign
  background: 0.0005
  wordings:
    - "finger held {flexed|flexion}"
    - "unable {straighten|extend} finger"
    - "{ring|little} finger bent toward palm"

kanavel-signs:
  name: Kanavel signs
  is_a: [tenosynovitis]
  kind: sign
  background: 0.0001
  wordings:
    - Kanavel
    - tenderness flexor sheath

knuckle-deformity:
  name: Sunken knuckle or rotated finger
  is_a: [limb-deformity]
  kind: sign
  background: 0.0001
  wordings:
    - loss knuckle prominence
    - "{malrotation|scissoring} finger"
    - "{metacarpal|phalanx} tenderness"

wrist-lump:
  name: Smooth lump at the wrist or hand
  kind: sign
  background: 0.0004
  wordings:
    - "{lump|bump|cyst|mass} {dorsal|volar|back of} wrist"
    - "wrist {lump|cyst}"

lump-varies-in-size:
  name: Lump that changes in size
  kind: symptom
  background: 0.0005
  wordings:
    - lump gets bigger and smaller
    - lump fluctuates size
    - mass fluctuates size
    - swelling fluctuates size

pain-on-passive-stretch:
  name: Pain on passive stretch of the muscles
  kind: sign
  background: 0.0002
  wordings:
    - "pain passive {stretch|stretching|dorsiflexion toes}"

high-compartment-pressure:
  name: Raised compartment pressure
  kind: invasive
  background: 0.0001
  wordings:
    - "{elevated|high} {intracompartmental|compartment} pressure"

paraspinal-tenderness:
  name: Paraspinal tenderness or spasm
  kind: sign
  background: 0.005
  wordings:
    - "{paraspinal|paravertebral|paralumbar} {tenderness|spasm|tightness}"
    - back spasms

neck-muscle-tenderness:
  name: Spasm of the neck or trapezius muscles
  is_a: [neck-pain]
  kind: sign
  background: 0.003
  wordings:
    - "{trapezius|paracervical|sternocleidomastoid} {tenderness|spasm}"
    - neck spasm

midline-neck-tenderness:
  name: Midline cervical tenderness
  is_a: [spinal-tenderness]
  kind: sign
  background: 0.0005
  wordings:
    - "{C-spine|cervical spine} tenderness"

reduced-neck-motion:
  name: Limited neck movement
  is_a: [reduced-spinal-mobility]
  kind: sign
  background: 0.003
  wordings:
    - "{limited|reduced|decreased} {cervical|neck} {range of motion|rotation}"
    - "{difficulty|pain} turning {head|neck}"

mechanical-back-pain:
  name: Back pain worse with movement
  is_a: [back-pain]
  kind: symptom
  background: 0.01
  wordings:
    - "back pain worse {bending|twisting|lifting}"
    - mechanical back pain
    - "back pain {relieved|better} rest"

back-pain-with-extension:
  name: Back pain worse with extension
  is_a: [back-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "pain {lumbar extension|arching back|leaning backward|hyperextension}"
    - stork test

pain-with-cough-or-sitting:
  name: Back or leg pain worse with sitting or coughing
  kind: symptom
  background: 0.002
  wordings:
    - "{back|leg} pain worse {sitting|coughing|sneezing|Valsalva}"

leg-radiation:
  name: Back pain that runs down a leg
  is_a: [radicular-pain]
  kind: symptom
  background: 0.004
  wordings:
    - "{radiates|radiating|radiation} {posterior thigh|below knee|down leg|into foot|buttock and leg}"
    - sciatica

bilateral-sciatica:
  name: Pain down both legs
  is_a: [leg-radiation]
  kind: symptom
  background: 0.0004
  wordings:
    - "bilateral {sciatica|radicular leg pain}"
    - radiating both legs

straight-leg-raise:
  name: Pain on straight leg raising
  is_a: [radicular-pain]
  kind: sign
  background: 0.002
  wordings:
    - Lasegue
    - "positive {SLR|slump test}"
    - crossed straight leg

arm-radiation:
  name: Neck pain that runs down an arm
  is_a: [radicular-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "neck pain radiating {arm|shoulder|hand|fingers}"
    - "{shooting|electric} pain down arm"
    - cervicobrachialgia

spurling-sign:
  name: Positive Spurling test
  kind: sign
  background: 0.0003
  wordings:
    - Spurling
    - shoulder abduction relief
    - arm pain neck extension rotation

neurogenic-claudication:
  name: Leg pain relieved by bending forward
  kind: symptom
  background: 0.0005
  wordings:
    - neurogenic claudication
    - pseudoclaudication
    - shopping cart
    - "leg {pain|heaviness} relieved {sitting|leaning forward}"
    - better walking uphill

tight-hamstrings:
  name: Tight hamstrings
  kind: sign
  background: 0.001
  wordings:
    - "hamstring {tightness|spasm}"

spinal-step:
  name: Step in the lumbar spine
  kind: sign
  background: 0.0001
  wordings:
    - palpable step lumbar
    - step-off spinous process

arm-elevation-symptoms:
  name: Arm numbness or fatigue when raised
  kind: symptom
  background: 0.0003
  wordings:
    - "{numbness|tingling|heaviness} arm {overhead|elevated|raised}"
    - "{Roos|Adson|Wright} test"
    - elevated arm stress test

scoliosis:
  name: Scoliosis
  kind: sign
  background: 0.003
  wordings:
    - "{curved|crooked|lateral curvature} spine"
    - kyphoscoliosis
    - Cobb angle
    - spinal curvature

rib-hump:
  name: Rib hump or uneven shoulders
  is_a: [scoliosis]
  kind: sign
  background: 0.0003
  wordings:
    - "rib {hump|prominence}"
    - Adams forward bend
    - "{uneven|asymmetric} {shoulders|waist|scapulae}"

hyperlordosis:
  name: Lumbar hyperlordosis
  kind: sign
  background: 0.0005
  wordings:
    - "{exaggerated|increased} lordosis"
    - swayback

gibbus:
  name: Gibbus deformity
  is_a: [kyphosis]
  kind: sign
  background: 0.0001
  wordings:
    - gibbus
    - angular kyphosis

knock-knees:
  name: Knock knees
  kind: sign
  background: 0.0005
  wordings:
    - genu valgum
    - valgus knees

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

bony-mass:
  name: Hard lump on a bone
  kind: sign
  background: 0.0005
  wordings:
    - "bony {mass|lump|swelling|protuberance}"
    - "hard {immobile|fixed} mass {tibia|femur|humerus}"

deep-soft-tissue-mass:
  name: Deep mass in a limb or the trunk wall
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

periarticular-mass:
  name: Mass beside a joint or tendon
  kind: sign
  background: 0.0003
  wordings:
    - "{periarticular|juxta-articular|intra-articular} mass"
    - "{nodule|mass} tendon sheath"

limb-overgrowth:
  name: Overgrowth of one limb or side
  kind: sign
  background: 0.0001
  wordings:
    - hemihypertrophy
    - hemihyperplasia
    - limb hypertrophy

limb-autonomic-changes:
  name: "Color, warmth or sweating that differs in one limb"
  kind: sign
  background: 0.0002
  wordings:
    - "{temperature|color} asymmetry limb"
    - "{sudomotor|vasomotor} changes"
    - "shiny swollen {hand|foot} discolored"

disc-herniation-on-imaging:
  name: Disc herniation on imaging
  kind: costly-test
  background: 0.004
  wordings:
    - "{disc|disk} {protrusion|extrusion|prolapse|bulge|herniation}"
    - herniated nucleus pulposus

nerve-root-compression:
  name: Nerve root compression on imaging
  kind: costly-test
  background: 0.002
  wordings:
    - "{foraminal|neuroforaminal|lateral recess} {stenosis|narrowing}"
    - "{impinging|compressing} nerve root"

canal-stenosis:
  name: Narrow spinal canal on imaging
  kind: costly-test
  background: 0.002
  wordings:
    - "{central|spinal} canal {stenosis|narrowing}"
    - "ligamentum flavum {hypertrophy|thickening}"

disc-degeneration:
  name: Degenerative changes of the spine
  kind: routine-test
  background: 0.01
  wordings:
    - "{disc|disk} {space narrowing|desiccation|degeneration}"
    - "facet {arthropathy|hypertrophy}"
    - spondylotic changes
    - "{uncovertebral|disc-osteophyte}"

vertebral-slip:
  name: Forward slip of a vertebra
  kind: routine-test
  background: 0.001
  wordings:
    - anterolisthesis
    - "{slippage|anterior translation} {L4|L5|vertebra}"

pars-defect:
  name: Pars defect
  kind: routine-test
  background: 0.0003
  wordings:
    - pars interarticularis
    - spondylolysis
    - Scottie dog

paravertebral-abscess:
  name: Paravertebral collection
  kind: costly-test
  background: 0.0001
  wordings:
    - "{paraspinal|paravertebral|prevertebral} {abscess|collection}"

cervical-rib:
  name: Cervical rib
  kind: routine-test
  background: 0.0002
  wordings:
    - elongated C7 transverse process
    - anomalous first rib

rotator-cuff-defect:
  name: Torn rotator cuff on imaging
  kind: costly-test
  background: 0.0005
  wordings:
    - "{supraspinatus|infraspinatus|subscapularis} {tear|retraction}"
    - full-thickness tear cuff
    - high-riding humeral head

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

capsular-thickening:
  name: Thickened shoulder capsule
  kind: costly-test
  background: 0.0001
  wordings:
    - coracohumeral ligament thickening
    - "axillary {recess|pouch} thickening"

torn-acl-on-imaging:
  name: Disrupted cruciate ligament on MRI
  kind: costly-test
  background: 0.0001
  wordings:
    - "{discontinuity|disruption} {ACL|anterior cruciate}"
    - Segond
    - pivot shift bone bruise

torn-meniscus-on-imaging:
  name: Torn meniscus on MRI
  kind: costly-test
  background: 0.0005
  wordings:
    - "{bucket-handle|posterior horn|radial} tear meniscus"
    - meniscal signal articular surface
    - double PCL

osteochondral-fragment:
  name: Osteochondral fragment
  kind: routine-test
  background: 0.0001
  wordings:
    - "osteochondral {lesion|defect}"
    - intra-articular loose body
    - subchondral fragment condyle

femoral-head-collapse:
  name: Flattened or collapsed femoral head
  is_a: [avascular-necrosis]
  kind: routine-test
  background: 0.0001
  wordings:
    - "femoral head {flattening|collapse|sclerosis|fragmentation}"
    - "{crescent|double-line} sign {hip|femoral}"

slipped-epiphysis:
  name: Displaced femoral epiphysis
  kind: routine-test
  background: 0.0001
  wordings:
    - Klein line
    - "ice cream {slipping|falling} cone"
    - "{posterior|inferior} displacement epiphysis"
    - widened physis hip

shallow-acetabulum:
  name: Shallow acetabulum
  kind: routine-test
  background: 0.0001
  wordings:
    - acetabular dysplasia
    - increased acetabular index
    - low alpha angle
    - "{dislocated|subluxed} femoral head"

neuropathic-joint-destruction:
  name: "Fragmented, disorganized joint"
  kind: routine-test
  background: 0.0001
  wordings:
    - "{tarsometatarsal|midfoot|Lisfranc} {fragmentation|destruction|subluxation}"
    - bony debris dislocation

heel-spur:
  name: Heel spur or thick plantar fascia
  kind: routine-test
  background: 0.001
  wordings:
    - "{calcaneal|heel} spur"
    - thickened plantar fascia

soft-tissue-ossification:
  name: Ossification in muscle
  kind: routine-test
  background: 0.0001
  wordings:
    - "heterotopic {ossification|bone}"
    - "{zonal|peripheral} ossification"
    - "{calcified|ossified} intramuscular mass"

soft-tissue-calcification:
  name: Soft tissue calcification
  kind: routine-test
  background: 0.0005
  wordings:
    - calcified soft tissue mass
    - "{intramuscular|periarticular} calcifications"

periarticular-cyst:
  name: Cyst arising from a joint or tendon sheath
  kind: costly-test
  background: 0.0003
  wordings:
    - "{anechoic|cystic} lesion {joint capsule|scapholunate}"
    - "fluid between {semimembranosus|gastrocnemius}"
    - gelatinous aspirate

muscle-abscess:
  name: Collection within a muscle
  kind: costly-test
  background: 0.0003
  wordings:
    - "intramuscular {abscess|fluid collection}"
    - rim-enhancing collection muscle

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

ground-glass-bone:
  name: Ground-glass bone lesion
  kind: routine-test
  background: 0.0001
  wordings:
    - "ground-glass {matrix|bone|femur|maxilla}"
    - shepherd's crook

expansile-bone-lesion:
  name: Expansile bone lesion
  is_a: [lytic-bone-lesions]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{expansile|soap-bubble|bubbly} lytic"
    - cortical thinning expansion

epiphyseal-lytic-lesion:
  name: Eccentric lytic lesion at the end of a bone
  is_a: [lytic-bone-lesions]
  kind: routine-test
  background: 0.0001
  wordings:
    - "eccentric {epiphyseal|subarticular} lesion"
    - lytic lesion extending subchondral

fluid-fluid-levels:
  name: Fluid-fluid levels in a lesion
  kind: costly-test
  background: 0.0001
  wordings:
    - blood-filled cystic spaces
    - multiple fluid levels bone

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

onion-skin-periosteum:
  name: Layered periosteal reaction
  is_a: [periosteal-reaction]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{onion-skin|lamellated} periosteal"
    - "permeative {lesion|destruction}"

chondroid-matrix:
  name: Chondroid matrix
  kind: routine-test
  background: 0.0001
  wordings:
    - rings and arcs
    - popcorn calcification bone
    - endosteal scalloping

bony-exostosis:
  name: Bony outgrowth with a cartilage cap
  kind: routine-test
  background: 0.0001
  wordings:
    - exostosis
    - cartilage cap
    - "{pedunculated|sessile} bony {outgrowth|projection}"
    - corticomedullary continuity

bone-nidus:
  name: Small lucent nidus in sclerotic bone
  kind: routine-test
  background: 0.0001
  wordings:
    - "{radiolucent|lucent|cortical} nidus"
    - nidus surrounding sclerosis

sacral-mass:
  name: Destructive sacral mass
  kind: costly-test
  background: 0.0001
  wordings:
    - "{sacral|sacrococcygeal|presacral} {mass|tumor}"

diffuse-osteosclerosis:
  name: Diffusely dense bones
  is_a: [sclerotic-bone-lesions]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{sandwich|rugger jersey} {vertebrae|spine}"
    - generalized increased bone density
    - marble bones

long-bone-sclerosis:
  name: Symmetric sclerosis of the long bones
  is_a: [sclerotic-bone-lesions]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{bilateral|symmetric} {diaphyseal|metadiaphyseal} {sclerosis|osteosclerosis|uptake}"

metaphyseal-fraying:
  name: "Cupped, frayed metaphyses"
  kind: routine-test
  background: 0.0001
  wordings:
    - "metaphyseal {cupping|fraying|flaring|splaying}"
    - widened growth plates

looser-zones:
  name: Looser zones
  kind: routine-test
  background: 0.0001
  wordings:
    - pseudofractures

dense-metaphyseal-bands:
  name: Dense metaphyseal bands
  kind: routine-test
  background: 0.0001
  wordings:
    - "lead lines {bones|metaphyses}"
    - "{Frankel|Wimberger} {line|ring}"

erlenmeyer-deformity:
  name: Erlenmeyer flask deformity
  kind: routine-test
  background: 0.0001
  wordings:
    - Erlenmeyer

dysostosis-multiplex:
  name: Dysostosis multiplex
  kind: routine-test
  background: 0.0001
  wordings:
    - "{oar|paddle}-shaped ribs"
    - vertebral beaking
    - J-shaped sella

wormian-bones:
  name: Wormian bones
  kind: routine-test
  background: 0.0001
  wordings:
    - intrasutural bones

prosthesis-loosening:
  name: Loosening of a prosthesis
  kind: routine-test
  background: 0.0002
  wordings:
    - "periprosthetic {lucency|osteolysis|fluid}"
    - "{implant|component} loosening"

groin-pain:
  name: Groin pain
  kind: symptom
  background: 0.005
  wordings:
    - "inguinal {pain|discomfort}"
    - "{aching|sore|tender} groin"

posterior-thigh-pain:
  name: Pain at the back of the thigh
  is_a: [leg-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "{hamstring|posterior thigh} {pain|tenderness}"
