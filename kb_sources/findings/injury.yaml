# yaml-language-server: $schema=../schema/findings.json

abrasions:
  name: Grazed skin
  is_a: [skin-break]
  kind: sign
  background: 0.005
  wordings:
    - road rash
    - grazes
    - superficial abrasions
    - "{superficial|scattered} abrasions"
    - "{small|superficial} {abrasion|scrape}"

abuse-fractures:
  name: Fractures of different ages
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0001
  wordings:
    - "fractures {different|various} stages healing"
    - "metaphyseal {corner|bucket-handle} fracture"
    - posterior rib fractures
    - classic metaphyseal lesion

ac-separation-seen:
  name: Widened acromioclavicular joint
  kind: routine-test
  background: 0.0001
  wordings:
    - increased coracoclavicular distance
    - "{elevated|prominent} distal clavicle"
    - piano key sign

ankle-fracture-seen:
  name: Fracture of a malleolus
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0003
  wordings:
    - "{malleolar|bimalleolar|trimalleolar|distal fibula|Weber} fracture"
    - widened ankle mortise
    - "{x-ray|radiograph|CT} ankle fracture"
    - pilon fracture
    - ankle fracture on imaging
    - malleolus fracture on imaging

ankle-inversion-injury:
  name: Twisted ankle
  is_a: [twisting-injury]
  kind: history
  background: 0.002
  wordings:
    - "{rolled|turned|sprained} ankle"
    - "{inversion|eversion} injury"
    - "ankle {injury|trauma}"
    - "foot {rolled|turned|buckled} {inward|inwards|under}"
    - went over on ankle
    - "ankle gave way {curb|kerb|step|pothole}"

assault:
  name: Injury inflicted by another person
  is_a: [recent-trauma]
  kind: history
  background: 0.003
  wordings:
    - assaulted
    - "{fist|bar} fight"
    - physical altercation
    - got punched
    - beaten up
    - involved in fight
    - "fighting with {kids|another|other}"

back-trauma:
  name: Back injury
  is_a: [recent-trauma]
  kind: history
  background: 0.002
  wordings:
    - "{spinal|spine|back} trauma"
    - "{landed|fell} onto back"

basal-skull-signs:
  name: Signs of a skull base fracture
  kind: sign
  background: 0.0001
  wordings:
    - Battle sign
    - "{mastoid|retroauricular|postauricular} {ecchymosis|bruising}"
    - hemotympanum
    - blood behind eardrum

bite-wound:
  name: Bite wound
  is_a: [skin-break]
  kind: sign
  background: 0.0005
  wordings:
    - "{tooth|teeth} marks"
    - bite marks
    - puncture marks

black-eye:
  name: Bruising around the eye
  is_a: [local-bruising]
  kind: sign
  background: 0.0005
  wordings:
    - black eye
    - "periorbital {ecchymosis|bruising|hematoma}"
    - raccoon eyes

blood-under-nail:
  name: Blood under a nail
  kind: sign
  background: 0.0002
  wordings:
    - blood beneath the nail plate
    - black and blue nail

bony-step-off:
  name: Palpable bony step or crepitus
  kind: sign
  background: 0.0003
  wordings:
    - step-off
    - "palpable {depression|defect} skull"
    - rib crepitus
    - nasal bone crepitus

brain-contusion:
  name: Brain contusion on imaging
  hpo: HP:6000141
  is_a: [intracranial-hemorrhage]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cerebral|hemorrhagic|frontal lobe|temporal lobe} contusion"
    - contrecoup
    - diffuse axonal injury
    - shear injury

burn-wound:
  name: Wound made by heat
  kind: sign
  background: 0.0005
  wordings:
    - "{partial-thickness|full-thickness|first-degree} burn"
    - total body surface area
    - TBSA
    - charred skin
    - "{first|second|third} degree {areas|burn area}"
    - "{superficial|blistered} burn"
    - "burn {area|site|surface}"

burst-fracture:
  name: Burst fracture or dislocation of the spine
  is_a: [fracture-on-imaging]
  kind: costly-test
  background: 0.0001
  wordings:
    - burst fracture
    - retropulsed fragment
    - fracture-dislocation spine
    - Chance fracture

calcaneus-fracture-seen:
  name: Broken heel bone on imaging
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0002
  wordings:
    - reduced Bohler angle
    - fracture line through the calcaneus
    - calcaneus fracture on imaging
    - calcaneal fracture on imaging

cervical-fracture-seen:
  name: Fracture of a cervical vertebra
  is_a: [fracture-on-imaging]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{odontoid|dens|Jefferson|hangman} fracture"
    - "{C1|C2|C4|C5|C6|C7} fracture"
    - "{jumped|locked|perched} facets"

chest-wall-bruising:
  name: Chest wall bruising
  is_a: [local-bruising]
  kind: sign
  background: 0.0005
  wordings:
    - "chest wall {ecchymosis|contusion}"
    - bruise over ribs

clavicle-fracture-seen:
  name: Fracture of the clavicle
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0002
  wordings:
    - "{clavicular|collarbone} fracture"
    - broken collarbone

cold-exposure:
  name: Exposure to cold
  kind: history
  background: 0.001
  wordings:
    - "{freezing|subzero|frigid} {temperatures|weather|water}"
    - "found {snow|outside winter}"
    - "unheated {home|apartment}"
    - blizzard
    - prolonged cold exposure
    - "{stranded|lost|slept} in snow"
    - fell through ice
    - "{house|flat|apartment} {freezing|icy} {boiler|furnace|heating}"

corrosive-on-skin:
  name: Corrosive chemical on the skin
  is_a: [skin-irritant-exposure]
  kind: history
  background: 0.0001
  wordings:
    - "{acid|lye|alkali|caustic|degreaser} {splashed|spilled} {skin|hand|arm|leg|forearm}"
    - "{knelt|kneeling|stood} wet {cement|concrete}"
    - hydrofluoric acid

csf-leak:
  name: Spinal fluid from the nose or ear
  kind: sign
  background: 0.0001
  wordings:
    - "{CSF|cerebrospinal fluid} {rhinorrhea|otorrhea}"
    - beta-2 transferrin
    - clear fluid from ear

cut-by-sharp-object:
  name: Cut by a sharp object
  is_a: [skin-break]
  kind: history
  background: 0.003
  wordings:
    - "cut {knife|glass|razor|blade}"
    - "{sliced|slashed} {finger|hand|thumb|arm}"
    - "cut {himself|herself|myself} accidentally"

dazed:
  name: Feeling dazed
  kind: symptom
  background: 0.002
  wordings:
    - dazed
    - felt stunned
    - saw stars
    - bell rung

direct-blow:
  name: Direct blow to a limb
  is_a: [recent-trauma]
  kind: history
  background: 0.005
  wordings:
    - "blunt {trauma|force|injury}"
    - "{bumped|banged} {knee|shin|arm|leg}"
    - "{dropped|fell} heavy object foot"
    - "kicked {thigh|shin|leg|arm}"
    - "struck {thigh|shin}"
    - stubbed toe

distal-radius-fracture-seen:
  name: Broken wrist on a radiograph
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0003
  wordings:
    - distal radial fracture
    - Smith fracture
    - Barton fracture
    - "{buckle|torus} fracture radius"
    - dorsal angulation radius
    - ulnar styloid fracture
    - "{wrist|distal radius|Colles} fracture on imaging"

drooping-fingertip:
  name: Drooping fingertip
  kind: sign
  background: 0.0001
  wordings:
    - mallet deformity
    - "{cannot|unable to} straighten fingertip"
    - "{tip|end} of finger {droops|hangs|sags}"

elbow-fracture-seen:
  name: Fracture of the radial head or olecranon
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0002
  wordings:
    - "{radial head|radial neck|olecranon} fracture"
    - posterior fat pad
    - sail sign elbow
    - elbow fracture on imaging

electric-shock-exposure:
  name: Contact with electric current
  kind: history
  background: 0.0002
  wordings:
    - electrocuted
    - electrocution
    - "{touched|contact} {live wire|power line|high-voltage}"
    - struck by lightning
    - lightning strike
    - bit electrical cord

embedded-foreign-body:
  name: Foreign body in the skin
  kind: sign
  background: 0.0003
  wordings:
    - "{splinter|thorn|glass|fishhook|needle} {embedded|stuck|lodged}"
    - retained foreign body wound

entry-exit-burns:
  name: Electrical entry and exit wounds
  is_a: [burn-wound]
  kind: sign
  background: 0.0001
  wordings:
    - "{entry|entrance} and exit {wounds|burns}"
    - Lichtenberg figures
    - electrical burn

eye-trauma:
  name: Eye injury
  is_a: [recent-trauma]
  kind: history
  background: 0.001
  wordings:
    - "{ocular|orbital} trauma"
    - "{poked|struck|hit|punched} eye"
    - fingernail eye

facial-trauma:
  name: Facial injury
  is_a: [recent-trauma]
  kind: history
  background: 0.002
  wordings:
    - "{facial|nasal|maxillofacial} trauma"
    - "{punched|struck|hit|elbowed} {face|nose|jaw|cheek}"
    - "blow {face|jaw|cheek}"

fall:
  name: Injury from a fall
  is_a: [recent-trauma]
  kind: history
  background: 0.02
  wordings:
    - "{sustained|suffered} a fall"
    - "{tripped|stumbled} and fell"
    - accidental fall
    - "fell {off chair|off bike|backward|to the ground}"
    - mechanical fall
    - ground-level fall
    - "{slipped|skidded} on {ice|wet floor|tiles}"
    - "tripped {rug|curb|kerb|step|cord|mat}"
    - "took a {tumble|spill}"
    - lost footing fell

fall-from-height:
  name: Fall from a height
  is_a: [fall]
  kind: history
  background: 0.002
  wordings:
    - "fell {scaffold|scaffolding|balcony|cliff}"
    - "fell {10|15|20|30} feet"
    - "jumped from {height|window|bridge}"

fall-on-outstretched-hand:
  name: Fall on an outstretched hand
  is_a: [fall]
  kind: history
  background: 0.002
  wordings:
    - FOOSH
    - "{fell|landed} outstretched {hand|arm}"
    - "{fell|landed} onto {wrist|palm}"
    - "put out hand to {save|catch|break}"
    - broke fall with {hand|hands}
    - "caught {himself|herself|myself} with hand falling"
    - fell outstretched palm

fall-onto-hip:
  name: Fall onto the hip or buttocks
  is_a: [fall]
  kind: history
  background: 0.001
  wordings:
    - "{fell|landed} onto {hip|buttocks|tailbone}"
    - "{fell|fall|landed} on {left|right} hip"

fall-onto-shoulder:
  name: Fall onto the shoulder
  is_a: [fall]
  kind: history
  background: 0.001
  wordings:
    - "{fell|landed} onto shoulder"
    - direct blow shoulder

fang-marks:
  name: Fang marks
  is_a: [bite-wound]
  kind: sign
  background: 0.0001
  wordings:
    - "{two|paired} puncture {wounds|marks}"
    - fang punctures

flail-chest:
  name: Flail chest
  kind: sign
  background: 0.0001
  wordings:
    - flail segment
    - paradoxical chest wall movement

fluid-over-fascia:
  name: Fluid between the fat and the deep fascia
  kind: costly-test
  background: 0.0001
  wordings:
    - "{fluid|collection} between subcutaneous {fat|tissue} fascia"
    - collection superficial to fascia
    - closed degloving

fracture-on-imaging:
  name: Fracture on imaging
  kind: routine-test
  background: 0.005
  wordings:
    - "{displaced|nondisplaced|comminuted|transverse|spiral|oblique|avulsion|greenstick} fracture"
    - fracture line
    - "cortical {break|disruption}"
    - "{x-ray|radiograph|CT} shows fracture"
    - "{comminuted|displaced|nondisplaced|angulated|impacted|spiral|oblique|transverse|intraarticular|avulsion} fracture"
    - "{x-ray|films|radiographs} {show|reveal|demonstrate} fracture"

frozen-skin:
  name: "Hard, waxy, frozen skin"
  kind: sign
  background: 0.0001
  wordings:
    - waxy toes
    - waxy ears
    - white hard fingers
    - white hard toes
    - white hard ears
    - frozen fingers
    - frozen toes
    - frozen ears
    - frostbitten
    - frostnip

hand-fracture-seen:
  name: Fracture of a metacarpal or finger
  hpo: HP:6001126
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0003
  wordings:
    - "{metacarpal|boxer|Bennett|tuft} fracture"
    - "fracture phalanx {finger|thumb}"
    - hand fracture on imaging
    - finger fracture on imaging
    - thumb fracture on imaging

hand-injury:
  name: Injury to the hand
  is_a: [recent-trauma]
  kind: history
  background: 0.003
  wordings:
    - "punched {wall|door}"
    - "{jammed|smashed|slammed} {finger|thumb|hand}"
    - "crushed {finger|thumb}"
    - "{finger|thumb} {injury|trauma}"
    - hand trauma

heat-contact:
  name: Contact with flame or hot liquid
  kind: history
  background: 0.001
  wordings:
    - "scalded by {water|tea|coffee|steam}"
    - "{spilled|splashed} {boiling|hot} {water|oil|coffee|soup}"
    - "touched hot {stove|iron|pan}"
    - caught fire
    - flame burn
    - "{burned|burnt} {stove|oven|iron|flame|grease}"

high-energy-trauma:
  name: High-energy trauma
  is_a: [recent-trauma]
  kind: history
  background: 0.002
  wordings:
    - polytrauma
    - "high-speed {collision|crash|accident}"
    - ejected from vehicle
    - rollover
    - multiple injuries
    - blast injury

hip-fracture-seen:
  name: Fracture of the proximal femur
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0003
  wordings:
    - "{subcapital|subtrochanteric|pertrochanteric|transcervical} fracture"
    - disrupted Shenton line fracture
    - "Garden {type|grade|III|IV}"
    - "{proximal femur|proximal femoral|neck of femur} fracture"
    - "{femoral neck|intertrochanteric} fracture"
    - hip fracture

hot-dry-skin:
  name: Hot dry skin
  kind: sign
  background: 0.0005
  wordings:
    - skin hot and dry
    - stopped sweating
    - dry flushed skin

humerus-fracture-seen:
  name: Fracture of the humerus
  hpo: HP:0041055
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0002
  wordings:
    - "{humeral|supracondylar|surgical neck|greater tuberosity} fracture"

inconsistent-injury-history:
  name: Injury that the history does not explain
  kind: history
  background: 0.0002
  wordings:
    - "{inconsistent|implausible} {story|explanation}"
    - "unexplained {injury|injuries|fracture}"
    - delay seeking care injury
    - inconsistent with developmental stage
    - "{history|mechanism} inconsistent with injury"

joint-dislocation-seen:
  name: "Dislocation of an elbow, hip or finger on imaging"
  kind: routine-test
  background: 0.0003
  wordings:
    - "dislocated {elbow|hip|finger|thumb}"
    - "{elbow|hip|finger|interphalangeal} dislocation"

knee-twisting-injury:
  name: Twisted knee
  is_a: [twisting-injury]
  kind: history
  background: 0.001
  wordings:
    - pivoting injury
    - "foot planted {twisted|pivoted}"
    - "knee {injury|trauma|hyperextension}"
    - "valgus {force|blow} knee"

leg-fracture-seen:
  name: Fracture of the tibia or femoral shaft
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0003
  wordings:
    - "{tibial|tibia|femoral shaft|tibial plateau} fracture"
    - broken leg
    - tibial shaft fracture on imaging

lentiform-collection:
  name: Biconvex extra-axial collection
  is_a: [intracranial-hemorrhage]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{biconvex|lens-shaped|lentiform|lenticular} {hematoma|collection|hyperdensity}"
    - "{epidural|extradural} {blood|hemorrhage} CT"
    - middle meningeal artery
    - "{head|brain|temporal|parietal|frontal} {epidural|extradural} hematoma"
    - extradural hematoma on imaging

lifting-injury:
  name: Onset with lifting or bending
  kind: history
  background: 0.005
  wordings:
    - "{lifting|lifted|moving} heavy {box|object|furniture|weight}"
    - heavy lifting
    - "{threw out|strained|tweaked} back"
    - "{lifting|lifted|carrying|moving} heavy {box|object|furniture|weight|load}"
    - "{after|since|while} {moving|carrying} {furniture|boxes|heavy bags}"
    - "after lifting {box|suitcase|sofa}"
    - "{lifting|lifted|hauling|heaving} {washing machine|fridge|refrigerator|couch|mattress|crate|barbell}"
    - "{shoveling|shovelling} {gravel|snow|dirt|sand}"
    - deadlift
    - felt something go in back

limb-compression:
  name: Prolonged pressure on a limb
  kind: history
  background: 0.001
  wordings:
    - "{slept|asleep} arm {over chair|draped}"
    - "{habitual|frequent} leg crossing"
    - leans on elbows
    - "tight {cast|splint|bandage}"
    - prolonged squatting

local-bruising:
  name: Bruising at the site of injury
  kind: sign
  background: 0.008
  wordings:
    - "swelling and {bruising|ecchymosis}"
    - contusion
    - "{localized|overlying|local} {ecchymosis|bruising}"
    - "{localized|local} hematoma"
    - subcutaneous hematoma

loss-of-consciousness-after-injury:
  name: Loss of consciousness after an injury
  is_a: [head-trauma]
  kind: history
  background: 0.001
  wordings:
    - "knocked {out cold|unconscious|out briefly}"
    - "{lost consciousness|LOC} {impact|blow|crash|accident}"

lucid-interval:
  name: Deterioration after a lucid period
  is_a: [altered-mental-status]
  kind: history
  background: 0.0001
  wordings:
    - lucid period
    - "initially {awake|alert|fine} then {drowsy|unresponsive|deteriorated}"
    - talk and die

major-blood-loss:
  name: Loss of a large volume of blood
  kind: history
  background: 0.001
  wordings:
    - massive bleeding
    - exsanguination

mandible-fracture-seen:
  name: Broken jaw on imaging
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0002
  wordings:
    - fracture line through the mandible
    - "{parasymphyseal|subcondylar} fracture"
    - mandible fracture on imaging
    - jaw fracture on imaging

metal-grinding:
  name: Hammering or grinding metal
  kind: history
  background: 0.0005
  wordings:
    - angle grinder
    - "without {eye protection|goggles|safety glasses}"

metatarsal-fracture-seen:
  name: Fracture of a metatarsal
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0002
  wordings:
    - "{Jones|fifth metatarsal} fracture"
    - foot fracture on imaging
    - metatarsal fracture on imaging

nasal-deformity:
  name: Swollen or crooked nose after injury
  kind: sign
  background: 0.0005
  wordings:
    - "nasal {deformity|swelling}"
    - "{crooked|swollen|deformed} nose"
    - "nasal bridge {tenderness|swelling}"
    - septal hematoma

nasal-fracture-seen:
  name: Fracture of the nasal bones
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0001
  wordings:
    - displaced nasal bones
    - nasal fracture on imaging

neck-manipulation:
  name: Neck manipulation
  kind: history
  background: 0.0005
  wordings:
    - "chiropractic {manipulation|adjustment}"
    - chiropractor neck
    - neck massage
    - roller coaster

neck-trauma:
  name: Neck injury
  is_a: [recent-trauma]
  kind: history
  background: 0.002
  wordings:
    - "{cervical|neck} trauma"
    - hyperextension neck
    - dove shallow water

object-in-ear-or-nose:
  name: Object put in the ear or nose
  kind: history
  background: 0.0002
  wordings:
    - "bead {up nose|nostril}"
    - "{pea|eraser|insect|toy} {in ear|up nose|nostril}"
    - "foreign body {ear canal|nostril|nasal cavity}"

open-wound:
  name: Gaping cut in the skin
  hpo: HP:6001125
  is_a: [skin-break]
  kind: sign
  background: 0.005
  wordings:
    - skin laceration
    - linear laceration
    - cm laceration
    - deep laceration
    - facial laceration
    - gash
    - deep cut
    - gaping wound
    - wound edges
    - skin tear
    - finger laceration
    - open wound
    - "{linear|stellate|jagged|superficial|deep|gaping|flap} laceration"
    - lacerated wound
    - "laceration {eyebrow|chin|lip|thumb|palm|cheek|ear|eyelid}"

orbital-fracture-seen:
  name: Fracture of the orbital wall
  is_a: [fracture-on-imaging]
  kind: costly-test
  background: 0.0001
  wordings:
    - blowout fracture
    - "orbital floor {defect|fracture}"
    - inferior rectus entrapment
    - orbital fat herniation maxillary
    - orbital fracture on imaging

overhead-activity:
  name: Overhead work or sport
  kind: history
  background: 0.005
  wordings:
    - "overhead {work|sports|athlete|throwing}"
    - baseball pitcher
    - house painter
    - competitive swimmer
    - "{paints|painting|plastering} ceilings"
    - "{volleyball player|baseball pitcher}"

patella-displaced:
  name: Kneecap out of place
  kind: sign
  background: 0.0002
  wordings:
    - laterally displaced patella
    - kneecap popped out
    - patellar apprehension

patella-fracture-seen:
  name: Broken kneecap on a radiograph
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0002
  wordings:
    - fracture line through the patella
    - transverse patellar fragments
    - patella fracture on imaging

pathologic-fracture:
  name: Fracture through a bone lesion
  hpo: HP:0002756
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0002
  wordings:
    - "fracture through {tumor|metastasis|cyst}"
    - pathologic fracture

patterned-injuries:
  name: Patterned bruises or burns
  kind: sign
  background: 0.0001
  wordings:
    - "{belt|slap} marks"
    - cigarette burns
    - "bruises {different|various} stages"
    - immersion burn
    - torn frenulum

pelvic-fracture-seen:
  name: Fracture of the pelvic ring
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0002
  wordings:
    - "{pubic ramus|pubic rami|acetabular|sacral|iliac wing|open-book} fracture"
    - pubic symphysis diastasis
    - "{pubic symphysis|pubic bone|ischial|ischiopubic} fracture"
    - pelvic fracture on imaging

pelvic-trauma:
  name: Pelvic or straddle injury
  is_a: [recent-trauma]
  kind: history
  background: 0.0005
  wordings:
    - straddle injury
    - "{pelvic|perineal|genital|scrotal} trauma"
    - kicked groin

penetrating-injury:
  name: Stab or gunshot injury
  is_a: [recent-trauma]
  kind: history
  background: 0.001
  wordings:
    - gunshot
    - GSW
    - stabbed with knife
    - penetrating trauma
    - impaled
    - shrapnel

perineal-bruising:
  name: Perineal or scrotal bruising
  is_a: [local-bruising]
  kind: sign
  background: 0.0001
  wordings:
    - "{perineal|scrotal} {hematoma|ecchymosis}"
    - butterfly hematoma
    - high-riding prostate

plantar-bruising:
  name: Bruising of the sole
  is_a: [local-bruising]
  kind: sign
  background: 0.0002
  wordings:
    - plantar ecchymosis
    - bruise on bottom of foot

pop-at-injury:
  name: Pop or snap at the injury
  kind: symptom
  background: 0.001
  wordings:
    - "heard {pop|snap|crack}"
    - "felt {pop|snap}"
    - "audible {pop|snap}"
    - popping sensation
    - "felt kicked back of {ankle|calf}"
    - "felt something {rip|tear|give|snap}"
    - "felt {clunk|crack}"
    - "heard {bang|crunch} {knee|ankle|heel|calf|wrist}"

positive-fast:
  name: Positive trauma ultrasound
  is_a: [hemoperitoneum]
  kind: routine-test
  background: 0.0003
  wordings:
    - "positive {FAST|eFAST} {scan|exam|examination}"
    - "fluid {Morison|splenorenal} {pouch|recess}"

post-traumatic-amnesia:
  name: Amnesia for an injury
  is_a: [memory-loss]
  kind: symptom
  background: 0.0005
  wordings:
    - post-traumatic amnesia
    - "amnestic {event|accident}"
    - "{unable|cannot} {remember|recall} {accident|impact|hit|crash}"

prolonged-kneeling:
  name: Frequent kneeling
  kind: history
  background: 0.001
  wordings:
    - kneels work
    - carpet layer
    - tiler

prolonged-standing:
  name: Prolonged standing at work
  kind: history
  background: 0.01
  wordings:
    - on feet all day
    - "stands {all day|long hours}"
    - "on {his|her|my} feet all day"
    - job prolonged standing
    - "{stands|standing} {long hours|all day|long periods}"
    - job requires standing

pull-on-arm:
  name: Pull on a child's arm
  kind: history
  background: 0.0002
  wordings:
    - "{yanked|swung} by {arm|wrist|hand}"
    - axial traction arm
    - "child {lifted|picked up} by {arm|wrist}"
    - "{child|toddler} pulled {arm|wrist}"

puncture-injury:
  name: Skin pierced by a pointed object
  is_a: [skin-break]
  kind: history
  background: 0.001
  wordings:
    - "{stepped|trod} on {nail|tack|screw|rake}"
    - "nail went {through|into} {shoe|boot|sneaker|sole}"
    - nail gun
    - "{jabbed|pricked|punctured} {thorn|wire|screwdriver|fishhook}"
    - puncture wound

racket-sport:
  name: Racket sport or golf
  kind: history
  background: 0.004
  wordings:
    - "plays {tennis|squash|badminton|golf|pickleball}"
    - tennis player
    - golfer

rear-end-collision:
  name: Rear-end collision
  is_a: [road-accident]
  kind: history
  background: 0.002
  wordings:
    - rear-ended
    - "car {hit|struck} from behind"
    - whiplash mechanism

recent-ascent:
  name: Recent ascent to altitude
  is_a: [high-altitude]
  kind: history
  background: 0.0003
  wordings:
    - "{ascended|climbed} {meters|summit}"
    - "trekking {meters|feet|summit}"
    - "{Everest|Kilimanjaro|Himalayas|Cusco}"
    - ski resort Colorado
    - base camp

repetitive-strain:
  name: Repetitive use of a limb
  kind: history
  background: 0.02
  wordings:
    - "repetitive {movements|motion|work|tasks|gripping}"
    - "{typist|assembly line}"
    - vibrating tools
    - "overuse {injury|strain}"
    - "{typing|types|keyboard|computer work} {all day|long hours|hours daily}"
    - works as {typist|secretary|carpenter|tailor|hairdresser|cashier}

rib-fracture-seen:
  name: Fractured ribs
  hpo: HP:0041159
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0005
  wordings:
    - "{broken|cracked} ribs"
    - rib fractures
    - rib fracture on imaging

road-accident:
  name: Road traffic accident
  is_a: [recent-trauma]
  kind: history
  background: 0.008
  wordings:
    - MVC
    - "{restrained|unrestrained} {driver|passenger}"
    - "{hit|struck} by {car|truck|vehicle}"
    - airbag deployed
    - bicycle collision
    - bicycle crash
    - traffic collision
    - traffic crash

running-sport:
  name: Running or jumping sport
  kind: history
  background: 0.01
  wordings:
    - runner
    - jogger
    - "{increased|increasing} {mileage|training}"
    - marathon training
    - "{ballet dancer|gymnast}"
    - jumping sports
    - "{runs|jogs} {daily|regularly|every day|miles}"

scalp-wound:
  name: Scalp wound or swelling
  is_a: [head-trauma]
  kind: sign
  background: 0.002
  wordings:
    - "{bump|lump} head after fall"
    - "goose egg {head|forehead|scalp}"
    - "{gash|split} {scalp|forehead}"
    - knot back of head

scaphoid-fracture-seen:
  name: Fracture of the scaphoid
  is_a: [fracture-on-imaging]
  kind: routine-test
  background: 0.0001
  wordings:
    - "scaphoid waist {lucency|fracture}"
    - carpal navicular fracture

scuba-dive:
  name: Recent dive
  is_a: [high-altitude]
  kind: history
  background: 0.0003
  wordings:
    - scuba
    - "after {surfacing|diving}"
    - rapid ascent dive
    - missed decompression stops
    - diver

shoulder-dislocation-seen:
  name: Humeral head out of the glenoid
  kind: routine-test
  background: 0.0001
  wordings:
    - glenohumeral dislocation
    - "humeral head displaced {anteriorly|inferiorly}"
    - Hill-Sachs
    - Bankart lesion
    - shoulder dislocation on imaging

skull-fracture-seen:
  name: Fracture of the skull on imaging
  is_a: [fracture-on-imaging]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{calvarial|temporal bone|parietal bone|occipital bone|skull base|depressed skull} fracture"
    - pneumocephalus

smoke-inhalation:
  name: Smoke inhalation
  kind: history
  background: 0.0003
  wordings:
    - "{house|building|apartment} fire"
    - "soot {nose|mouth|nares|oropharynx}"
    - "singed {nasal hairs|eyebrows}"

splenic-laceration:
  name: Splenic laceration on imaging
  kind: costly-test
  background: 0.0001
  wordings:
    - "{perisplenic|subcapsular splenic} hematoma"
    - "{shattered|lacerated} spleen"
    - "splenic {extravasation|blush}"
    - "splenic {rupture|injury} {CT|grade}"

sports-injury:
  name: Injury during sport
  is_a: [recent-trauma]
  kind: history
  background: 0.005
  wordings:
    - "{injured|hurt} playing {football|soccer|basketball|rugby|tennis|hockey}"
    - tackled game
    - "{skiing|snowboarding|skateboarding} {accident|injury|fall}"
    - sports injury

stress-reaction:
  name: Stress reaction of bone
  is_a: [fracture-on-imaging]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{hairline|fatigue|incomplete} fracture"
    - stress reaction MRI
    - dreaded black line
    - early callus

submersion:
  name: Submersion in water
  kind: history
  background: 0.0001
  wordings:
    - submerged
    - "{pulled|rescued} from {pool|lake|water|sea}"
    - "found {face down|floating|bottom} {pool|bathtub|water}"
    - near-drowning

sun-exposure:
  name: Heavy sun exposure
  kind: history
  background: 0.03
  wordings:
    - "{chronic|prolonged|excessive} {sun|UV} exposure"
    - sunbathing
    - "tanning {bed|salon}"
    - works outdoors
    - sunburns
    - day at beach
    - "{long|many} hours in the sun"
    - works under the sun
    - "{outdoor|outside} {job|worker}"
    - sunbeds
    - "lifetime {sun|outdoors}"

swallowed-object:
  name: Swallowing of a foreign object
  kind: history
  background: 0.0004
  wordings:
    - "{swallowed|ingested} {coin|battery|magnet|toy|pin|denture|toothpick}"
    - "{fish|chicken} bone {swallowed|stuck|ingestion}"

tight-footwear:
  name: Narrow or high-heeled shoes
  kind: history
  background: 0.004
  wordings:
    - high heels
    - "{narrow|ill-fitting|pointed} shoes"

tight-waistband:
  name: Tight belt or trousers
  kind: history
  background: 0.0005
  wordings:
    - "tight {belt|jeans|waistband}"
    - tool belt

toe-injury:
  name: Injury to a toe
  kind: history
  background: 0.001
  wordings:
    - dropped something on the toe

twisting-injury:
  name: Twisting injury
  is_a: [recent-trauma]
  kind: history
  background: 0.004
  wordings:
    - "{twisted|wrenched} {leg|foot}"
    - awkward landing
    - landed awkwardly
    - twisted while {playing|running|walking}

unstable-pelvis:
  name: Unstable or tender pelvis
  kind: sign
  background: 0.0001
  wordings:
    - pelvic instability
    - pain pelvic compression
    - pubic rami tenderness

urethral-extravasation:
  name: Contrast leak on urethrography
  kind: costly-test
  background: 0.0001
  wordings:
    - urethrogram extravasation
    - urethral disruption

wound-bleeding:
  name: Bleeding from a wound
  kind: symptom
  background: 0.002
  wordings:
    - "{cut|laceration} bleeding"
    - bleeding controlled pressure
    - spurting blood
    - "{wound|laceration|cut} {continues|continued} to bleed"
