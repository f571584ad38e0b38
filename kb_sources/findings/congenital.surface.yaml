# yaml-language-server: $schema=../schema/findings.json
dysmorphic-features:
  name: Dysmorphic features
  kind: sign
  background: 0.002
  wordings:
    - dysmorphic
    - dysmorphism
    - "{unusual|distinctive|syndromic} {facies|facial features}"
congenital-anomalies:
  name: Multiple congenital anomalies
  kind: sign
  background: 0.0005
  wordings:
    - birth defects
    - congenital malformations
    - VACTERL
microcephaly:
  name: Microcephaly
  kind: sign
  background: 0.0005
  exclusive: [head-size]
  wordings:
    - microcephalic
    - small head circumference
    - decelerating head growth
macrocephaly:
  name: Macrocephaly
  kind: sign
  background: 0.0005
  exclusive: [head-size]
  wordings:
    - macrocephalic
    - "{increasing|enlarging|large} head circumference"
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
flat-facial-profile:
  name: Flat facial profile
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0003
  wordings:
    - "flat {face|facies|midface}"
    - "midface {hypoplasia|retrusion}"
    - malar hypoplasia
flat-nasal-bridge:
  name: Low nasal bridge
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0005
  wordings:
    - "{flat|broad|wide} nasal {bridge|root}"
    - "{upturned|anteverted} {nose|nares}"
upslanting-eyes:
  name: Upslanting palpebral fissures
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0002
  exclusive: [palpebral-slant]
  wordings:
    - "{upslanting|upward slanting|almond-shaped} eyes"
    - upslanted palpebral
    - Brushfield spots
downslanting-eyes:
  name: Downslanting palpebral fissures
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0001
  exclusive: [palpebral-slant]
  wordings:
    - "{downslanting|downward slanting} eyes"
    - downslanted palpebral
    - antimongoloid slant
short-palpebral-fissures:
  name: Short palpebral fissures
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0001
  wordings:
    - "{small|narrow} {palpebral fissures|eye openings}"
    - blepharophimosis
epicanthal-folds:
  name: Epicanthal folds
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0004
  wordings:
    - epicanthus
    - epicanthic folds
hypertelorism:
  name: Hypertelorism
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0003
  wordings:
    - "{wide-set|widely spaced} eyes"
    - telecanthus
small-eyes:
  name: Microphthalmia or coloboma
  kind: sign
  background: 0.0001
  wordings:
    - microphthalmia
    - coloboma
    - aniridia
    - anophthalmia
low-set-ears:
  name: Low set ears
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0003
  wordings:
    - "{posteriorly rotated|malformed|dysplastic} ears"
    - microtia
    - "preauricular {tags|pits}"
long-face-large-ears:
  name: Long face with large ears
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0002
  wordings:
    - "{long|elongated} {face|narrow face}"
    - "{large|prominent} ears"
smooth-philtrum:
  name: Smooth philtrum
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0001
  wordings:
    - "{flat|indistinct} philtrum"
    - "thin {upper lip|vermilion}"
elfin-facies:
  name: Elfin facies
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0001
  wordings:
    - elfin
    - long philtrum
    - wide mouth full lips
    - stellate iris
triangular-face:
  name: Triangular face
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0001
  wordings:
    - triangular facies
    - pointed chin
doll-like-face:
  name: Doll like face
  is_a: [dysmorphic-features]
  kind: sign
  background: 0.0001
  wordings:
    - "{doll-like|cherubic} {facies|face}"
    - chubby cheeks
small-chin:
  name: Underdeveloped lower jaw
  kind: sign
  background: 0.0005
  wordings:
    - mandibular hypoplasia
    - microretrognathia
    - Pierre Robin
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
high-arched-palate:
  name: High arched palate
  kind: sign
  background: 0.0006
  wordings:
    - "{arched|narrow|ogival} palate"
protruding-tongue:
  name: Habitually protruded tongue
  kind: sign
  background: 0.0002
  wordings:
    - "tongue {sticks out|hanging out}"
    - large protruding tongue
webbed-neck:
  name: Webbed neck
  kind: sign
  background: 0.0001
  wordings:
    - neck webbing
    - pterygium colli
    - "{redundant|excess} nuchal skin"
    - low posterior hairline
increased-nuchal-translucency:
  name: Increased nuchal translucency
  kind: costly-test
  background: 0.0001
  wordings:
    - "thickened nuchal {fold|translucency}"
    - fetal cystic hygroma
shield-chest:
  name: Shield chest
  kind: sign
  background: 0.0001
  wordings:
    - shield-shaped chest
    - "{widely spaced|wide-set} nipples"
cubitus-valgus:
  name: Cubitus valgus
  kind: sign
  background: 0.0002
  wordings:
    - "{wide|increased} carrying angle"
congenital-lymphedema:
  name: Puffy hands and feet at birth
  kind: sign
  background: 0.0001
  wordings:
    - "lymphedema hands feet {birth|newborn|infancy}"
    - congenital lymphedema
single-palmar-crease:
  name: Single palmar crease
  kind: sign
  background: 0.0004
  wordings:
    - "{simian|transverse palmar} crease"
    - sandal gap
clinodactyly:
  name: Clinodactyly
  kind: sign
  background: 0.0003
  wordings:
    - "{curved|incurved} fifth finger"
    - camptodactyly
    - overlapping fingers
short-fingers:
  name: Short fingers or metacarpals
  kind: sign
  background: 0.0002
  wordings:
    - brachydactyly
    - "{short|shortened} {fourth|fifth|4th} metacarpals"
    - "{stubby|short} fingers"
    - trident hand
    - knuckle dimple sign
small-hands-feet:
  name: Small hands and feet
  kind: sign
  background: 0.0001
  wordings:
    - acromicria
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
marfanoid-habitus:
  name: Marfanoid habitus
  is_a: [tall-thin-habitus]
  kind: sign
  background: 0.0003
  wordings:
    - arm span greater height
    - dolichostenomelia
    - "disproportionately long {limbs|arms}"
    - marfanoid
    - arm span exceeds height
polydactyly:
  name: Extra or fused digits
  kind: sign
  background: 0.0004
  wordings:
    - polydactyly
    - syndactyly
    - "{extra|webbed} {fingers|toes}"
thumb-anomaly:
  name: Abnormal thumb or radius
  kind: sign
  background: 0.0001
  wordings:
    - "{absent|hypoplastic|triphalangeal|bifid} thumbs"
    - "radial {ray|aplasia}"
    - absent radius
short-limbs:
  name: Disproportionately short limbs
  kind: sign
  background: 0.0001
  wordings:
    - rhizomelic
    - rhizomelia
    - micromelia
    - disproportionate short stature
    - short arms and legs
clubfoot:
  name: Clubfoot
  kind: sign
  background: 0.0005
  wordings:
    - talipes
    - equinovarus
    - rocker-bottom feet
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
abdominal-wall-defect:
  name: Congenital abdominal wall defect
  kind: sign
  background: 0.0001
  wordings:
    - omphalocele
    - gastroschisis
    - exomphalos
    - bladder exstrophy
    - prune belly
imperforate-anus:
  name: Imperforate anus
  kind: sign
  background: 0.0001
  wordings:
    - anal atresia
    - anorectal malformation
    - absent anal opening
scaphoid-abdomen:
  name: Scaphoid abdomen in a newborn
  kind: sign
  background: 0.0003
  wordings:
    - "{sunken|concave} abdomen"
