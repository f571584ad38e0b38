# yaml-language-server: $schema=../schema/findings.json

alveolar-bone-loss:
  name: Alveolar bone loss
  kind: routine-test
  background: 0.003
  wordings:
    - "{horizontal|vertical|crestal} bone loss"
    - alveolar resorption

aphthous-appearance:
  name: Round oral ulcer with a red halo
  is_a: [oral-ulcers]
  kind: sign
  background: 0.001
  wordings:
    - "ulcer {erythematous|red} halo"
    - "{shallow|round} ulcer {yellow|gray|white} {base|center}"
    - "ulcer {inner lip|labial mucosa|nonkeratinized}"
    - "{sores|ulcers} {yellowish|white|gray} red rim"

bad-taste:
  name: Bad taste in the mouth
  kind: symptom
  background: 0.002
  wordings:
    - "{unpleasant|salty} taste"

bilateral-parotid-swelling:
  name: Bilateral parotid swelling
  is_a: [parotid-enlargement]
  kind: sign
  background: 0.0002
  wordings:
    - "{bilateral|both} {parotid|parotitis}"
    - chipmunk cheeks

brawny-neck-induration:
  name: Brawny swelling under the jaw
  is_a: [submandibular-swelling]
  kind: sign
  background: 0.0001
  wordings:
    - "{brawny|woody|board-like} {submandibular|neck|submental}"
    - "bilateral submandibular {swelling|induration}"

broken-tooth:
  name: Chipped or cracked tooth
  kind: sign
  background: 0.002
  wordings:
    - "{chipped|cracked|fractured} {tooth|molar|incisor}"
    - piece of tooth broke off

burning-mouth:
  name: Scalded feeling in the mouth
  is_a: [mouth-pain]
  kind: symptom
  background: 0.0005
  wordings:
    - tongue feels scalded
    - stomatodynia

coated-tongue:
  name: Coated tongue
  kind: sign
  background: 0.003
  wordings:
    - "{white|furred} tongue"
    - tongue coating
    - "curd-like {plaques|patches} {mouth|tongue}"

cracked-red-lips:
  name: Red cracked lips
  kind: sign
  background: 0.001
  wordings:
    - "{fissured|cracked|chapped|erythematous} lips"

crown-lucency:
  name: Caries on a dental radiograph
  kind: routine-test
  background: 0.002
  wordings:
    - "{interproximal|coronal|occlusal|dentin} radiolucency"
    - "radiolucency {approaching|involving} pulp"
    - bitewing caries

crusted-lips:
  name: Hemorrhagic crusting of the lips
  kind: sign
  background: 0.0001
  wordings:
    - "{bloody|hemorrhagic} {crusts|crusted} lips"
    - "lip {erosions|crusting}"

dental-calculus:
  name: Dental calculus
  is_a: [poor-dentition]
  kind: sign
  background: 0.01
  wordings:
    - tartar
    - "{dental|subgingival|supragingival} {plaque|calculus}"
    - hard deposit behind teeth

dental-pain:
  name: Dental pain
  kind: symptom
  background: 0.005
  wordings:
    - molar pain
    - teeth pain
    - odontalgia
    - "{sore|aching|painful} {tooth|molar}"
    - tooth hurts
    - toothache
    - tooth tenderness
    - dental discomfort

denture-use:
  name: Denture use
  kind: history
  background: 0.04
  wordings:
    - dentures
    - dental prosthesis
    - false teeth
    - edentulous

displaced-teeth:
  name: Displaced teeth
  kind: sign
  background: 0.0005
  wordings:
    - "{tooth|teeth} displacement"
    - root divergence
    - migration of teeth

empty-socket:
  name: Empty painful tooth socket
  kind: sign
  background: 0.0001
  wordings:
    - "socket {devoid|without|lost} clot"
    - "{empty|painful} {extraction socket|alveolus}"
    - dislodged clot socket

enamel-defects:
  name: Abnormal tooth enamel or shape
  kind: sign
  background: 0.001
  wordings:
    - enamel hypoplasia
    - dentinogenesis imperfecta
    - opalescent teeth

exposed-jaw-bone:
  name: Exposed jaw bone
  kind: sign
  background: 0.0001
  wordings:
    - "{exposed|necrotic} bone {mandible|maxilla|jaw|mouth|alveolar}"
    - "nonhealing {socket|extraction site}"
    - "sequestrum {mandible|maxilla}"

extra-teeth:
  name: Extra teeth
  kind: sign
  background: 0.0003
  wordings:
    - "{supernumerary|extra} tooth"
    - mesiodens
    - hyperdontia

floor-of-mouth-swelling:
  name: Floor of mouth swelling
  kind: sign
  background: 0.0001
  wordings:
    - "{elevated|raised|indurated|woody} floor of mouth"
    - "tongue {displaced|pushed up}"
    - "sublingual {swelling|edema}"

fused-jaw-joint:
  name: Bony fusion of the jaw joint
  kind: costly-test
  background: 0.0001
  wordings:
    - ankylotic mass
    - "{condyle|condylar} fused {glenoid fossa|temporal bone}"
    - bony fusion temporomandibular

gingival-mass:
  name: Mass on the gum
  is_a: [oral-mass]
  kind: sign
  background: 0.0004
  wordings:
    - "gingival {growth|nodule|mass}"
    - epulis
    - growth on interdental papilla

gum-line:
  name: Blue line on the gums
  kind: sign
  background: 0.0001
  wordings:
    - Burton line
    - "{blue|bluish|lead} line {gums|gingiva|gingival}"

gum-pus:
  name: Pus from the gum
  kind: sign
  background: 0.0004
  wordings:
    - gum boil
    - parulis
    - "{pus|purulent|sinus tract} {gum|gingiva|gingival|socket}"
    - "intraoral {sinus|fistula}"

gum-recession:
  name: Gum recession
  hpo: HP:0030816
  kind: sign
  background: 0.005
  wordings:
    - "{receding|recession} {gums|gingival}"

gum-swelling:
  name: Swollen tender gum
  kind: sign
  background: 0.002
  wordings:
    - "{swollen|red|sore|painful|tender} gums"
    - "gingival {erythema|inflammation|tenderness|edema}"
    - "{gingiva|gums} {edematous|inflamed|erythematous}"

inflamed-operculum:
  name: Inflamed gum flap over a molar
  kind: sign
  background: 0.0001
  wordings:
    - operculum
    - gum flap
    - "partially erupted {molar|wisdom tooth}"
    - "pericoronal {swelling|inflammation}"

jaw-clicking:
  name: Jaw clicking
  kind: sign
  background: 0.003
  wordings:
    - "{jaw|TMJ|temporomandibular} {clicking|popping|crepitus|clicks|locking}"
    - jaw deviates opening

jaw-expansion:
  name: Painless expansion of the jaw
  is_a: [jaw-swelling, jaw-mass]
  kind: sign
  background: 0.0001
  wordings:
    - "{buccal|lingual|buccolingual} {cortical expansion|expansion}"
    - "{bony hard|painless} swelling {mandible|jaw|maxilla}"
    - eggshell crackling
    - "{obliteration|obliterated} buccal vestibule"

jaw-joint-tenderness:
  name: Tender jaw joint or chewing muscles
  is_a: [jaw-pain]
  kind: sign
  background: 0.001
  wordings:
    - "{TMJ|temporomandibular|masseter|pterygoid|preauricular} {tenderness|pain}"
    - pain front of ear

jaw-lucency:
  name: Radiolucent lesion of the jaw
  is_a: [bone-lesion]
  kind: routine-test
  background: 0.0003
  wordings:
    - "{radiolucent|radiolucency|cystic lesion|lytic} {mandible|maxilla|ramus}"
    - jaw cyst
    - "{osteolytic|hypodense} lesion {jaw|mandibular body|mandibular angle|symphysis}"
    - radiolucent lesion mandibular body
    - radiolucent lesion mandibular angle
    - radiolucent lesion symphysis
    - "{panoramic|OPG|CBCT|orthopantomogram} {radiolucency|radiolucent}"

jaw-stuck-open:
  name: Jaw stuck open
  kind: sign
  background: 0.0001
  wordings:
    - jaw locked open
    - "{cannot|unable to} close mouth"
    - mouth stuck open
    - "{cannot|unable} {close|shut} mouth"
    - "mouth {locked|stuck} open"

jaw-swelling:
  name: Jaw swelling
  hpo: HP:0030793
  kind: sign
  background: 0.001
  wordings:
    - "{mandibular|mandible|maxillary|cheek|buccal} swelling"
    - "swollen {jaw|cheek}"
    - unilateral facial swelling

koplik-spots:
  name: Koplik spots
  kind: sign
  background: 0.0001
  wordings:
    - Koplik
    - "{bluish-white|white} spots buccal mucosa"
    - "grains of {salt|sand} buccal"
    - white spots inside cheeks
    - white {grains|specks|dots} inside cheeks
    - "{salt|sugar} grains inside {cheeks|mouth}"
    - white {specks|dots} opposite molars

lingering-tooth-pain:
  name: Tooth pain that lingers after heat or cold
  is_a: [tooth-sensitivity]
  kind: symptom
  background: 0.0003
  wordings:
    - "{lingering|prolonged} {pain|response} {cold test|thermal|cold stimulus}"
    - tooth pain lingers

lip-biting:
  name: Lip biting
  kind: history
  background: 0.003
  wordings:
    - "{bites|biting} {lip|cheek}"
    - chewing lip

lip-tingling-prodrome:
  name: Tingling before a sore appears
  kind: symptom
  background: 0.0003
  wordings:
    - tingling before sores
    - tingling before vesicles
    - tingling before outbreak
    - tingling preceded sores
    - tingling preceded vesicles
    - tingling preceded outbreak
    - burning before sores
    - burning before vesicles
    - burning before outbreak
    - burning preceded sores
    - burning preceded vesicles
    - burning preceded outbreak
    - itching before blisters
    - itching before sores
    - itching before vesicles
    - itching before outbreak
    - itching preceded blisters
    - itching preceded sores
    - itching preceded vesicles
    - itching preceded outbreak
    - prodromal tingling

lip-vesicles:
  name: Blisters on the lip
  kind: sign
  background: 0.001
  wordings:
    - "{vesicles|blisters} {lip|vermilion}"
    - perioral vesicles
    - cold sores
    - fever blisters

loose-teeth:
  name: Loose teeth
  kind: sign
  background: 0.002
  wordings:
    - "{mobile|wobbly|shifting|drifting} teeth"
    - "tooth {mobility|loosening}"
    - floating teeth

malocclusion:
  name: Malocclusion
  hpo: HP:0000689
  kind: sign
  background: 0.004
  wordings:
    - "{abnormal|changed|altered|open} bite teeth"
    - "{crowded|misaligned} teeth"
    - dental crowding

map-like-tongue:
  name: Map-like patches on the tongue
  kind: sign
  background: 0.0002
  wordings:
    - migrating tongue patches
    - depapillated patches with white borders

mealtime-gland-swelling:
  name: Gland swelling at meals
  kind: symptom
  background: 0.0001
  wordings:
    - "{jaw|gland|cheek|submandibular} {swelling|swells} {eating|meals|mealtime}"
    - salivary colic
    - "{lump|gland|jaw} swells {eat|eating|dinner|sour}"

missing-teeth:
  name: Congenitally missing or conical teeth
  kind: sign
  background: 0.0003
  wordings:
    - hypodontia
    - oligodontia
    - anodontia
    - conical teeth

mixed-jaw-lesion:
  name: Mixed lucent and opaque jaw lesion
  is_a: [jaw-lucency]
  kind: routine-test
  background: 0.0002
  wordings:
    - mixed radiolucent radiopaque
    - "radiolucency with radiopaque {foci|flecks}"
    - driven snow appearance

mouth-pain:
  name: Mouth pain
  kind: symptom
  background: 0.004
  wordings:
    - painful mouth
    - burning mouth
    - "oral {pain|burning|discomfort}"
    - "pain {spicy|acidic} foods mouth"

mucus-extravasation:
  name: Spilled mucin on biopsy
  kind: invasive
  background: 0.0001
  wordings:
    - "{extravasated|extravasation} {mucin|mucus}"
    - muciphages

multilocular-jaw-lucency:
  name: Multilocular radiolucency
  is_a: [jaw-lucency]
  kind: routine-test
  background: 0.0001
  exclusive: [jaw-lucency-locules]
  wordings:
    - multilocular radiolucent
    - "{soap bubble|honeycomb} {mandible|jaw|radiolucency}"

necrotic-gums:
  name: Necrotic gums
  kind: sign
  background: 0.0001
  wordings:
    - "{punched-out|ulcerated|necrotic} interdental papillae"
    - necrotizing gingivitis
    - trench mouth

nonhealing-oral-ulcer:
  name: Nonhealing oral ulcer
  is_a: [oral-ulcers]
  kind: sign
  background: 0.0002
  wordings:
    - "{nonhealing|indurated|persistent} ulcer {tongue|mouth|lip|buccal|oral}"
    - ulcer lateral border tongue
    - "{mouth|tongue} sore {will not|never} heal"
    - "{tongue|mouth} ulcer for months"

nonkeratinized-cyst-lining:
  name: Cyst lined by nonkeratinized epithelium
  kind: invasive
  background: 0.0001
  wordings:
    - "cyst {nonkeratinized|non-keratinizing} {epithelium|lining}"
    - reduced enamel epithelium

nonvital-tooth:
  name: Nonvital tooth
  kind: sign
  background: 0.0004
  wordings:
    - "{nonvital|necrotic} {pulp|tooth}"
    - "unresponsive {pulp|vitality} test"
    - "{discolored|darkened} tooth"
    - "{negative|absent} {pulp|vitality|cold} test"

numb-chin:
  name: Numb chin or lower lip
  is_a: [facial-numbness]
  kind: sign
  background: 0.0001
  wordings:
    - "{chin|lower lip|mental nerve} {numbness|paresthesia|hypoesthesia}"
    - "inferior alveolar {paresthesia|hypoesthesia}"

oral-erosions:
  name: Widespread erosions of the mouth
  is_a: [oral-ulcers]
  kind: sign
  background: 0.0004
  wordings:
    - mucositis
    - mucosal sloughing
    - desquamative gingivitis
    - "{oral|gingival} {erosions|bullae}"

oral-fibrous-bands:
  name: Fibrous bands in the mouth
  kind: sign
  background: 0.0001
  wordings:
    - fibrous bands buccal mucosa
    - "blanching {oral|buccal} mucosa"
    - palpable fibrous bands

oral-mass:
  name: Mass in the mouth
  is_a: [mass-lesion]
  kind: sign
  background: 0.0005
  wordings:
    - "{tongue|buccal|intraoral|lip} {mass|growth|lump|tumor|nodule}"
    - "gingival {lump|tumor}"
    - "gum {growth|lump|tumor|nodule}"
    - "oral {mass|lump|tumor|nodule}"
    - "{nodular lesion|exophytic lesion} {buccal mucosa|labial mucosa|alveolar ridge|retromolar}"
    - swelling buccal mucosa
    - swelling labial mucosa
    - swelling alveolar ridge
    - "nodular lesion {lip|tongue|gingiva}"
    - "{mass|growth|nodule} {floor of mouth|alveolar ridge|retromolar|labial mucosa}"
    - "{sessile|pedunculated|exophytic} {lesion|swelling} {gingiva|tongue|buccal|lip}"

oral-red-patch:
  name: Red oral patch
  kind: sign
  background: 0.0005
  wordings:
    - erythroplakia
    - erythroleukoplakia
    - "{erythematous|red} {oral mucosa|buccal mucosa}"
    - denture stomatitis

oral-vesicles:
  name: Oral vesicles
  kind: sign
  background: 0.0004
  wordings:
    - "{vesicles|blisters} {mouth|tongue|gums|buccal mucosa|gingiva}"
    - vesicular enanthem

oral-white-patch:
  name: White oral patch that does not wipe off
  kind: sign
  background: 0.0004
  wordings:
    - leukoplakia
    - "{nonscrapable|non-scrapable|adherent|homogeneous} white {patch|plaque|lesion}"
    - "white lesion {tongue|buccal|floor of mouth|gingiva}"

painful-chewing:
  name: Painful chewing
  kind: symptom
  background: 0.003
  wordings:
    - "{hurts|painful} {chew|chewing}"
    - "pain {yawning|opening mouth}"
    - jaw stiffness

palatal-enanthem:
  name: Palatal enanthem
  kind: sign
  background: 0.0002
  wordings:
    - enanthem
    - Forchheimer
    - Nagayama
    - red spots palate

palatal-mass:
  name: Palatal mass
  is_a: [oral-mass, mass-lesion]
  kind: sign
  background: 0.0001
  wordings:
    - "{palate|palatal} {swelling|mass|lump|nodule}"
    - lump roof of mouth
    - "{nodule|growth|tumor} {hard|soft} palate"
    - swelling hard palate

parotid-mass:
  name: Mass in a salivary gland
  is_a: [parotid-enlargement, mass-lesion]
  kind: sign
  background: 0.0002
  wordings:
    - "{parotid|preauricular|infra-auricular|submandibular gland} {mass|lump|nodule|tumor}"
    - lump angle of jaw
    - "{subauricular|infraauricular|retromandibular} {mass|lump|swelling|tumor}"
    - salivary gland lump
    - salivary gland tumor
    - "{mass|lump|swelling} below {earlobe|ear lobe}"
    - "{mass|lump} {below|front of} ear"
    - "{mass|lesion} {superficial|deep} lobe parotid"
    - parotid lesion
    - mass angle mandible

periapical-lucency:
  name: Periapical radiolucency
  kind: routine-test
  background: 0.001
  wordings:
    - "periapical {lucency|radiolucent|rarefaction}"
    - apical rarefaction
    - widened periodontal ligament

pericoronal-lucency:
  name: Radiolucency around the crown of an unerupted tooth
  is_a: [jaw-lucency]
  kind: routine-test
  background: 0.0001
  wordings:
    - "pericoronal {radiolucency|cyst}"
    - "{radiolucency|cyst} {crown impacted|cementoenamel junction}"

periodontal-pockets:
  name: Periodontal pockets
  is_a: [poor-dentition]
  kind: sign
  background: 0.003
  wordings:
    - deep probing depths
    - "periodontal {pockets|probing depths}"
    - attachment loss
    - bleeding on probing
    - furcation involvement

posterior-oral-vesicles:
  name: Vesicles on the soft palate
  is_a: [oral-vesicles]
  kind: sign
  background: 0.0002
  wordings:
    - "{vesicles|ulcers} {tonsillar pillars|posterior pharynx|uvula|posterior oropharynx}"
    - herpangina

radiopaque-jaw-lesion:
  name: Radiopaque jaw lesion
  kind: routine-test
  background: 0.0002
  wordings:
    - "radiopaque {mass|lesion} {mandible|maxilla|jaw}"
    - "radiopaque mass {root|roots}"
    - "radiopacity radiolucent {rim|halo}"

recent-tooth-extraction:
  name: Recent tooth extraction
  is_a: [recent-dental-procedure]
  kind: history
  background: 0.003
  wordings:
    - tooth extracted
    - molar extracted
    - dental extraction
    - dental extracted
    - dental pulled
    - wisdom teeth removed
    - molar pulled

recurrent-oral-ulcers:
  name: Recurrent oral ulcers
  hpo: HP:0011107
  is_a: [oral-ulcers]
  kind: symptom
  background: 0.002
  wordings:
    - "{recurrent|recurring|frequent} {mouth ulcers|mouth sores|canker sores|aphthae|aphthous}"

retained-baby-teeth:
  name: Retained primary teeth
  is_a: [unerupted-tooth]
  kind: sign
  background: 0.0003
  wordings:
    - "retained {deciduous|primary} teeth"
    - "delayed {tooth|dental} eruption"

root-resorption:
  name: Root resorption
  kind: routine-test
  background: 0.0002
  wordings:
    - "resorption {roots|root apices}"
    - resorbed roots
    - "{internal|external|cervical} resorption {tooth|root|crown}"

salivary-duct-pus:
  name: Pus from a salivary duct
  kind: sign
  background: 0.0001
  wordings:
    - "{pus|purulent} {Stensen|Wharton|parotid duct|duct orifice}"
    - purulent saliva

salivary-stone:
  name: Salivary stone
  kind: costly-test
  background: 0.0001
  wordings:
    - sialolith
    - "{stone|calculus|calcification} {Wharton|Stensen|submandibular|parotid|floor of mouth}"
    - "dilated {Wharton|Stensen|salivary} duct"

submandibular-swelling:
  name: Submandibular swelling
  kind: sign
  background: 0.0006
  wordings:
    - "{swelling|lump|mass} under {jaw|chin}"
    - "submental {swelling|mass}"
    - "submandibular {mass|fullness}"

teeth-erupting:
  name: Erupting baby teeth
  kind: sign
  background: 0.001
  wordings:
    - cutting teeth
    - chewing on everything
    - tooth coming through
    - "{gnawing|chomping} {fists|toys|everything}"
    - tooth {poking|breaking} through gum
    - "{first|new} tooth erupting"

tender-salivary-gland:
  name: Tender salivary gland
  is_a: [parotid-enlargement]
  kind: sign
  background: 0.0002
  wordings:
    - "{tender|painful} {parotid|submandibular gland|salivary gland}"
    - painful swelling angle of jaw

tethered-tongue:
  name: Tethered tongue
  kind: sign
  background: 0.0003
  wordings:
    - "{short|tight} frenulum"
    - heart-shaped tongue
    - tongue tie
    - tongue {tethered|anchored}
    - "{unable|difficulty} {stick out|lift} tongue baby"
    - tight {band|string} under tongue
    - notched tongue tip

throbbing-tooth-pain:
  name: Spontaneous throbbing tooth pain
  is_a: [dental-pain]
  kind: symptom
  background: 0.001
  wordings:
    - "{throbbing|spontaneous|severe|nocturnal} {toothache|tooth pain|dental pain}"
    - "toothache {night|keeps awake}"

tongue-neuromas:
  name: Mucosal neuromas
  kind: sign
  background: 0.0001
  wordings:
    - "{bumps|nodules|neuromas} lips and tongue"
    - "{blubbery|bumpy} lips"

tooth-cavity:
  name: Visible cavity in a tooth
  hpo: HP:0000670
  is_a: [poor-dentition]
  kind: sign
  background: 0.008
  wordings:
    - "carious {lesion|molar}"
    - "{hole|cavity|brown spot|black spot} {tooth|molar}"
    - tooth decay
    - deep caries
    - "{lost|broken} filling"
    - "lost {filling|crown}"
    - "filling {fell|came} out"
    - "food {packs|gets stuck} in tooth"

tooth-percussion-tenderness:
  name: Tooth tender to percussion
  kind: sign
  background: 0.001
  wordings:
    - "{tooth|molar} {tender|painful} {percussion|tapping}"
    - "pain {biting|bite down}"
    - "tooth feels {taller|raised|high}"
    - "{cannot|unable} bite on tooth"
    - "{premolar|incisor|canine|bicuspid} {tender|painful} {percussion|tapping}"

tooth-sensitivity:
  name: Tooth sensitive to cold or sweets
  kind: symptom
  background: 0.003
  wordings:
    - "{tooth|teeth} {sensitive|sensitivity}"
    - "{tooth pain|toothache} {cold|hot|sweets}"
    - dentin hypersensitivity

translucent-oral-cyst:
  name: Soft bluish swelling of the lip or mouth floor
  is_a: [oral-mass]
  kind: sign
  background: 0.0001
  wordings:
    - "{bluish|translucent|dome-shaped|fluctuant|soft} {swelling|nodule|cyst|bump} {lower lip|labial mucosa}"
    - ranula
    - "lip bump {bursts|refills}"

unerupted-tooth:
  name: Unerupted tooth
  hpo: HP:0000706
  kind: sign
  background: 0.002
  wordings:
    - "{unerupted|embedded|mesioangular|horizontally impacted} {tooth|molar|canine}"
    - "impacted {molar|canine}"
    - failure eruption

unilocular-jaw-lucency:
  name: Unilocular radiolucency
  is_a: [jaw-lucency]
  kind: routine-test
  background: 0.0001
  exclusive: [jaw-lucency-locules]
  wordings:
    - unilocular radiolucent
    - "{corticated|scalloped} {radiolucency|radiolucent}"

wisdom-tooth-pain:
  name: Pain around a wisdom tooth
  is_a: [dental-pain]
  kind: symptom
  background: 0.0005
  wordings:
    - "{pain|swelling} {wisdom tooth|third molar|retromolar}"
    - pain behind last molar
