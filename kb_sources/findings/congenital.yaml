# yaml-language-server: $schema=../schema/findings.json

abnormal-skull-shape:
  name: Abnormal skull shape
  kind: sign
  background: 0.0005
  wordings:
    - craniosynostosis
    - brachycephaly
    - dolichocephaly
    - plagiocephaly
    - flat occiput

absent-pectoral-muscle:
  name: Absent pectoral muscle
  kind: sign
  background: 0.0001
  wordings:
    - "{absence|agenesis|aplasia|hypoplasia} pectoralis major"

arachnodactyly:
  name: Long spidery fingers
  is_a: [tall-thin-habitus]
  kind: sign
  background: 0.0002
  wordings:
    - spidery slender fingers
    - spidery thin fingers
    - "{Steinberg|Walker-Murdoch} sign"
    - thumb and wrist signs
    - "long {slender|thin} fingers"

cleft-palate:
  name: Cleft lip or palate
  kind: sign
  background: 0.0005
  wordings:
    - "cleft {palate|lip}"
    - bifid uvula
    - submucous cleft
    - velopharyngeal insufficiency
    - hypernasal speech

clinodactyly:
  name: Clinodactyly
  hpo: HP:0030084
  kind: sign
  background: 0.0003
  wordings:
    - "{curved|incurved} fifth finger"
    - camptodactyly
    - overlapping fingers

clubfoot:
  name: Clubfoot
  hpo: HP:0001762
  kind: sign
  background: 0.0005
  wordings:
    - talipes
    - equinovarus
    - rocker-bottom feet

congenital-anomalies:
  name: Multiple congenital anomalies
  kind: sign
  background: 0.0005
  wordings:
    - birth defects
    - congenital malformations
    - VACTERL

congenital-lymphedema:
  name: Puffy hands and feet at birth
  kind: sign
  background: 0.0001
  wordings:
    - "lymphedema hands feet {birth|newborn|infancy}"
    - congenital lymphedema

covered-umbilical-defect:
  name: Viscera in a sac at the umbilical cord
  kind: sign
  background: 0.0001
  wordings:
    - membrane covered abdominal wall defect
    - umbilical cord inserted sac
    - sac containing liver and bowel

cubitus-valgus:
  name: Cubitus valgus
  hpo: HP:0002967
  kind: sign
  background: 0.0002
  wordings:
    - "{wide|increased} carrying angle"

doll-like-face:
  name: Doll like face
  hpo: HP:0000295
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0001
  wordings:
    - "{doll-like|cherubic} {facies|face}"
    - chubby cheeks

downslanting-eyes:
  name: Downslanting palpebral fissures
  hpo: HP:0000494
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0001
  exclusive: [palpebral-slant]
  wordings:
    - "{downslanting|downward slanting} eyes"
    - downslanted palpebral
    - antimongoloid slant

dysmorphic-features:
  name: Dysmorphic features
  hpo: HP:0001999
  kind: sign
  background: 0.002
  wordings:
    - dysmorphic
    - dysmorphism
    - "{unusual|distinctive|syndromic} {facies|facial features}"

elfin-facies:
  name: Elfin facies
  hpo: HP:0004428
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0001
  wordings:
    - elfin
    - long philtrum
    - wide mouth full lips
    - stellate iris

epicanthal-folds:
  name: Epicanthal folds
  hpo: HP:0000286
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0004
  wordings:
    - epicanthus
    - epicanthic folds

eviscerated-bowel-at-birth:
  name: Uncovered bowel beside the umbilical cord
  kind: sign
  background: 0.0001
  wordings:
    - "{paraumbilical|periumbilical} abdominal wall defect"
    - free floating bowel loops amniotic
    - eviscerated bowel loops

facial-asymmetry:
  name: Asymmetric growth of the face
  kind: sign
  background: 0.0005
  wordings:
    - "hemifacial {atrophy|hypoplasia}"
    - chin deviation
    - sunken cheek one side

flat-back-of-head:
  name: Flattened back of the head
  is_a: [abnormal-skull-shape]
  kind: sign
  background: 0.0003
  wordings:
    - occipital flattening
    - flat spot on head
    - parallelogram head
    - back of head {flat|flattened}
    - head flat one side

flat-facial-profile:
  name: Flat facial profile
  hpo: HP:0012368
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0003
  wordings:
    - "flat {face|facies|midface}"
    - "midface {hypoplasia|retrusion}"
    - malar hypoplasia

flat-nasal-bridge:
  name: Low nasal bridge
  hpo: HP:0005280
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0005
  wordings:
    - "{flat|broad|wide} nasal {bridge|root}"
    - "{upturned|anteverted} {nose|nares}"

fused-digits:
  name: Syndactyly
  kind: sign
  background: 0.0003
  wordings:
    - "{webbed|fused} {fingers|toes}"
    - symbrachydactyly

fused-skull-suture:
  name: Fused skull suture
  kind: sign
  background: 0.0001
  wordings:
    - "{sagittal|metopic|coronal} {ridge|synostosis}"
    - "premature suture {fusion|closure}"

high-arched-palate:
  name: High arched palate
  hpo: HP:0000218
  kind: sign
  background: 0.0006
  wordings:
    - "{arched|narrow|ogival} palate"

hypertelorism:
  name: Hypertelorism
  hpo: HP:0000316
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0003
  wordings:
    - "{wide-set|widely spaced} eyes"
    - telecanthus

hypoplastic-clavicles:
  name: Small or absent clavicles
  kind: routine-test
  background: 0.0001
  wordings:
    - "{hypoplastic|aplastic} clavicles"
    - clavicular hypoplasia
    - approximate shoulders midline

imperforate-anus:
  name: Imperforate anus
  hpo: HP:0002023
  kind: sign
  background: 0.0001
  wordings:
    - anal atresia
    - anorectal malformation
    - absent anal opening

increased-nuchal-translucency:
  name: Increased nuchal translucency
  hpo: HP:0010880
  kind: costly-test
  background: 0.0001
  wordings:
    - "thickened nuchal {fold|translucency}"
    - fetal cystic hygroma

long-face-large-ears:
  name: Long face with large ears
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0002
  wordings:
    - "{long|elongated} {face|narrow face}"
    - "{large|prominent} ears"

low-set-ears:
  name: Low set ears
  hpo: HP:0000369
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0003
  wordings:
    - "{posteriorly rotated|malformed|dysplastic} ears"
    - preauricular pits

lumbosacral-sac:
  name: Sac over the lower spine
  is_a: [sacral-midline-lesion]
  kind: sign
  background: 0.0001
  wordings:
    - "{sac|cystic swelling|mass} lumbosacral midline"
    - "exposed neural {tissue|placode}"
    - open spinal defect
    - "{lemon|banana} sign"

macrocephaly:
  name: Macrocephaly
  hpo: HP:0000256
  kind: sign
  background: 0.0005
  exclusive: [head-size]
  wordings:
    - macrocephalic
    - "{increasing|enlarging|large} head circumference"

malformed-ear:
  name: Small ear or ear tags
  kind: sign
  background: 0.0004
  wordings:
    - microtia
    - "preauricular {tags|appendages}"
    - anotia

marfanoid-habitus:
  name: Marfanoid habitus
  hpo: HP:0001519
  is_a: [tall-thin-habitus]
  kind: sign
  background: 0.0003
  wordings:
    - arm span greater height
    - dolichostenomelia
    - "disproportionately long {limbs|arms}"
    - marfanoid
    - arm span exceeds height

microcephaly:
  name: Microcephaly
  hpo: HP:0000252
  kind: sign
  background: 0.0005
  exclusive: [head-size]
  wordings:
    - microcephalic
    - small head circumference
    - decelerating head growth

polydactyly:
  name: Extra or fused digits
  kind: sign
  background: 0.0004
  wordings:
    - polydactyly
    - "extra {fingers|toes}"

protruding-tongue:
  name: Habitually protruded tongue
  kind: sign
  background: 0.0002
  wordings:
    - "tongue {sticks out|hanging out}"
    - large protruding tongue

scaphoid-abdomen:
  name: Scaphoid abdomen in a newborn
  kind: sign
  background: 0.0003
  wordings:
    - "{sunken|concave} abdomen"

shield-chest:
  name: Shield chest
  hpo: HP:0000914
  kind: sign
  background: 0.0001
  wordings:
    - shield-shaped chest
    - "{widely spaced|wide-set} nipples"

short-fingers:
  name: Short fingers or metacarpals
  hpo: HP:0001156
  kind: sign
  background: 0.0002
  wordings:
    - brachydactyly
    - "{short|shortened} {fourth|fifth|4th} metacarpals"
    - "{stubby|short} fingers"
    - trident hand
    - knuckle dimple sign

short-limbs:
  name: Disproportionately short limbs
  hpo: HP:0002983
  kind: sign
  background: 0.0001
  wordings:
    - rhizomelic
    - rhizomelia
    - micromelia
    - disproportionate short stature
    - short arms and legs

short-palpebral-fissures:
  name: Short palpebral fissures
  hpo: HP:0012745
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0001
  wordings:
    - "{small|narrow} {palpebral fissures|eye openings}"
    - blepharophimosis

single-palmar-crease:
  name: Single palmar crease
  hpo: HP:0000954
  kind: sign
  background: 0.0004
  wordings:
    - "{simian|transverse palmar} crease"
    - sandal gap

skull-defect-with-sac:
  name: Brain or meninges herniating through the skull
  kind: costly-test
  background: 0.0001
  wordings:
    - "herniation brain tissue {skull|bony|calvarial} defect"
    - occipital sac
    - herniated meninges skull defect

small-chin:
  name: Underdeveloped lower jaw
  hpo: HP:0000347
  kind: sign
  background: 0.0005
  wordings:
    - mandibular hypoplasia
    - microretrognathia
    - Pierre Robin

small-eyes:
  name: Microphthalmia or coloboma
  hpo: HP:0000568
  kind: sign
  background: 0.0001
  wordings:
    - microphthalmia
    - coloboma
    - aniridia
    - anophthalmia

small-hands-feet:
  name: Small hands and feet
  kind: sign
  background: 0.0001
  wordings:
    - acromicria

smooth-philtrum:
  name: Smooth philtrum
  hpo: HP:0000319
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0001
  wordings:
    - "{flat|indistinct} philtrum"
    - "thin {upper lip|vermilion}"

thumb-anomaly:
  name: Abnormal thumb or radius
  kind: sign
  background: 0.0001
  wordings:
    - "{absent|hypoplastic|triphalangeal|bifid} thumbs"
    - "radial {ray|aplasia}"
    - absent radius

triangular-face:
  name: Triangular face
  hpo: HP:0000325
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0001
  wordings:
    - triangular facies
    - pointed chin

upslanting-eyes:
  name: Upslanting palpebral fissures
  hpo: HP:0000582
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0002
  exclusive: [palpebral-slant]
  wordings:
    - "{upslanting|upward slanting|almond-shaped} eyes"
    - upslanted palpebral
    - Brushfield spots

vertebral-malformation:
  name: Malformed vertebrae
  kind: routine-test
  background: 0.0003
  wordings:
    - hemivertebra
    - "{butterfly|block} vertebrae"
    - vertebral segmentation anomalies

webbed-neck:
  name: Webbed neck
  hpo: HP:0000465
  kind: sign
  background: 0.0001
  wordings:
    - neck webbing
    - pterygium colli
    - "{redundant|excess} nuchal skin"
    - low posterior hairline
