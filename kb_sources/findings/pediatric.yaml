# yaml-language-server: $schema=../schema/findings.json

back-arching-with-feeds:
  name: Arching during feeds
  kind: symptom
  background: 0.0005
  wordings:
    - "arches back {during|after} {feeds|feeding}"
    - Sandifer posturing

birth-asphyxia:
  name: Depressed at birth
  kind: history
  background: 0.0006
  wordings:
    - "{birth|perinatal} asphyxia"
    - low Apgar
    - "{resuscitation|resuscitated} at birth"
    - delayed cry
    - "cord {prolapse|acidosis}"

blood-group-incompatibility:
  name: Mother and infant of incompatible blood groups
  kind: history
  background: 0.0005
  wordings:
    - "{Rh|ABO|rhesus} {incompatibility|isoimmunization|alloimmunization}"
    - "mother {Rh negative|O negative|O positive}"

born-by-cesarean:
  name: Born by cesarean
  kind: history
  background: 0.01
  wordings:
    - "{born|delivered} {by|via} {cesarean|C-section} {infant|baby|newborn}"
    - "born {by|via} {cesarean|C-section}"

breastfed:
  name: Breastfed infant
  kind: history
  background: 0.008
  wordings:
    - "{exclusively|solely} {breastfed|breast-fed}"
    - fed breast milk

cephalohematoma:
  name: Scalp hematoma from birth
  kind: sign
  background: 0.0003
  wordings:
    - cephalhematoma
    - subgaleal hemorrhage
    - caput succedaneum
    - subgaleal hematoma

choking-with-feeds:
  name: Choking with feeds
  kind: symptom
  background: 0.0004
  wordings:
    - "{choking|coughing|gagging|cyanosis} {feeds|feeding}"
    - nasal regurgitation milk

delayed-cord-separation:
  name: Delayed cord separation
  kind: sign
  background: 0.0001
  wordings:
    - "umbilical {cord|stump} {delayed separation|still attached}"
    - omphalitis
    - "umbilical stump {redness|pus}"

delayed-meconium:
  name: Delayed passage of meconium
  hpo: HP:6000224
  kind: sign
  background: 0.0001
  wordings:
    - "{failure|failed|delay} pass meconium"
    - meconium {ileus|plug}
    - first {poo|poop|stool} third day life
    - first {poo|poop|meconium} {late|delayed} birth

dilated-posterior-urethra:
  name: Dilated posterior urethra
  kind: costly-test
  background: 0.0001
  wordings: ["keyhole bladder", "dilated prostatic urethra"]

drawing-up-legs:
  name: Drawing up legs
  kind: symptom
  background: 0.0003
  wordings:
    - "{draws|pulls} {up legs|knees to chest|knees up}"
    - legs drawn up
    - "{curls|scrunches} legs {tummy|belly}"
    - knees {tummy|belly} {screams|cries}

early-neonatal-jaundice:
  name: Jaundice in the first day of life
  is_a: [jaundice, neonatal-jaundice]
  kind: sign
  background: 0.0001
  wordings:
    - jaundice first 24 hours
    - jaundice within 24 hours birth
    - jaundice at birth

failure-to-thrive:
  name: Faltering weight
  hpo: HP:0001508
  is_a: [growth-delay]
  kind: sign
  background: 0.001
  wordings:
    - not putting on weight
    - "{not|poorly} gaining weight"
    - "{crossing|falling} {percentiles|growth curve}"
    - "{weight|growth} faltering"
    - inadequate weight gain
    - "{poor|slow} weight gain"

feeding-intolerance:
  name: Feeding intolerance
  kind: symptom
  background: 0.0005
  wordings:
    - "{gastric|feeding} residuals"
    - not tolerating feeds

feeding-tube-coils:
  name: Feeding tube that will not pass
  kind: sign
  background: 0.0001
  wordings:
    - "{nasogastric|orogastric|NG|feeding} tube {coiled|coiling}"
    - unable pass orogastric tube
    - blind upper pouch

fewer-wet-diapers:
  name: Fewer wet diapers than usual
  is_a: [oliguria]
  kind: symptom
  background: 0.002
  wordings:
    - decreased wet diapers
    - decreased wet nappies
    - fewer wet nappies
    - reduced wet diapers
    - reduced wet nappies
    - dry diapers
    - fewer wet diapers

floppy-infant:
  name: Floppy infant
  is_a: [hypotonia]
  kind: sign
  background: 0.0004
  wordings:
    - floppy baby
    - frog-leg posture
    - rag doll

formula-fed:
  name: Formula fed
  kind: history
  background: 0.008
  wordings:
    - "{bottle-fed|formula feeding}"
    - "{cow's milk|infant} formula"
    - started formula

frothing-newborn:
  name: Excess frothy secretions in a newborn
  kind: sign
  background: 0.0001
  wordings:
    - frothy saliva
    - "{copious|excessive} oral secretions"
    - bubbles mouth nose

fussiness:
  name: Fussiness
  is_a: [irritability]
  kind: symptom
  background: 0.004
  wordings:
    - fussy
    - cranky

grunting:
  name: Grunting
  is_a: [respiratory-distress]
  kind: sign
  background: 0.0005
  wordings:
    - "{expiratory|respiratory} grunt"
    - grunting respirations

hand-foot-swelling:
  name: Red swollen hands and feet in a child
  kind: sign
  background: 0.0003
  wordings:
    - "{erythema|edema|induration} hands and feet"
    - "{red|swollen} palms and soles"
    - puffy hands and feet

high-pitched-cry:
  name: High pitched cry
  hpo: HP:0025430
  kind: sign
  background: 0.0001
  wordings:
    - "{shrill|cat-like} cry"

hoarse-cry:
  name: Hoarse cry
  hpo: HP:0001615
  is_a: [hoarseness]
  kind: sign
  background: 0.0001
  wordings:
    - "{husky|croaky} cry"

hungry-after-vomiting:
  name: Hungry after vomiting
  is_a: [vomiting]
  kind: symptom
  background: 0.0001
  wordings:
    - hungry vomiter
    - "{eager|wants} feed after vomiting"
    - wants {feed|eat} again {right away|straight|immediately}
    - "{hungry|ravenous|starving} after {vomiting|throwing up|being sick}"
    - "{straight|immediately} afterward wants {feed|bottle}"

hydrops-fetalis:
  name: Hydrops fetalis
  hpo: HP:0001789
  kind: sign
  background: 0.0001
  wordings:
    - "fetal {hydrops|ascites|anemia}"
    - "hydropic {fetus|infant}"

hyperphagia:
  name: Insatiable eating
  is_a: [increased-appetite]
  kind: symptom
  background: 0.0002
  wordings:
    - food-seeking
    - food hoarding
    - insatiable appetite

inconsolable-crying:
  name: Inconsolable crying
  is_a: [irritability]
  kind: symptom
  background: 0.002
  wordings:
    - "{excessive|persistent|constant} crying"
    - inconsolable
    - colicky baby
    - screaming episodes
    - "{bouts|fits|spells} of screaming"
    - nothing {consoles|soothes|settles|comforts} {baby|crying|screaming}
    - "{screams|cries} for hours"
    - "{screamed|screams|cries} every evening"
    - beyond consoling
    - impossible {soothe|console}
    - nonstop {crying|screaming}

infant-apnea:
  name: Apneic spells in an infant
  kind: sign
  background: 0.0004
  wordings:
    - apnea and bradycardia
    - baby stopped breathing
    - BRUE
    - apneic spells

inflamed-umbilicus:
  name: Red or discharging umbilicus
  kind: sign
  background: 0.0003
  wordings:
    - periumbilical erythema
    - "{pus|discharge} from {umbilicus|belly button|cord stump}"
    - red belly button
    - "{cord|umbilical} stump {smelly|foul}"
    - "{smelly|oozing|weeping} {navel|belly button}"
    - redness around {navel|belly button|cord stump}

jitteriness:
  name: Jittery newborn
  kind: sign
  background: 0.0003
  wordings:
    - "jittery {baby|infant|neonate}"

large-fontanelle:
  name: Large fontanelle
  hpo: HP:0000239
  kind: sign
  background: 0.0002
  wordings:
    - "{wide|widened|enlarged} {fontanelle|fontanel|sutures}"
    - delayed fontanelle closure

low-birth-weight:
  name: Low birth weight
  hpo: HP:0001518
  kind: history
  background: 0.004
  wordings:
    - small for gestational age
    - "{VLBW|ELBW}"
    - low birthweight

maternal-diabetes:
  name: Maternal diabetes
  kind: history
  background: 0.002
  wordings:
    - infant of diabetic mother
    - mother gestational diabetes

maternal-infection:
  name: Maternal infection in pregnancy or labor
  kind: history
  background: 0.001
  wordings:
    - "maternal {fever|chorioamnionitis|GBS|syphilis|rubella}"
    - "mother {group B strep|GBS} positive"

maternal-opioid-use:
  name: Opioid use by the mother in pregnancy
  kind: history
  background: 0.0005
  wordings: ["maternal {methadone|buprenorphine|heroin}", "prenatal opioid exposure", "in utero opioid exposure"]

meconium-stained-fluid:
  name: Meconium stained fluid
  kind: history
  background: 0.0006
  wordings:
    - meconium-stained
    - "{thick meconium|green amniotic fluid}"
    - "meconium {liquor|below cords}"

musty-odor:
  name: Musty body odor
  hpo: HP:0410021
  kind: sign
  background: 0.0001
  wordings:
    - "{mousy|musty} {odor|smell|urine}"

newborn:
  name: Newborn period
  kind: history
  background: 0.008
  wordings:
    - newborn
    - neonate
    - "{day-old|hour-old} {infant|boy|girl|male|female|baby}"
    - hours of life
    - "{first|second|third} day of life"

onset-at-birth:
  name: Present from birth
  is_a: [symptoms-since-childhood]
  kind: history
  background: 0.003
  wordings:
    - "{present|noted} at birth"
    - "{shortly|soon|immediately} after birth"

orange-diaper-crystals:
  name: Orange crystals in the diaper
  kind: sign
  background: 0.0001
  wordings:
    - "{orange|red} sand diaper"
    - brick dust urine

persistent-primitive-reflexes:
  name: Persistent primitive reflexes
  kind: sign
  background: 0.0001
  wordings:
    - "{persistent|retained} {Moro|tonic neck reflex}"

poor-feeding:
  name: Poor feeding in an infant
  hpo: HP:0011968
  is_a: [anorexia]
  kind: symptom
  background: 0.005
  wordings:
    - feeding problems
    - feeding poorly
    - "{refuses|refusing} {feeds|bottle|feed}"
    - "{poor|weak} {suck|latch}"
    - decreased feeding
    - "{difficulty|reluctant} {feeding|breastfeeding}"
    - "{refuses|refusing} {breastfeed|milk|breast}"
    - "takes half {bottles|feeds}"
    - "refuses {bottle|breast}"

poor-moro:
  name: Depressed newborn reflexes
  kind: sign
  background: 0.0002
  wordings:
    - "{absent|weak|incomplete|poor} {Moro|rooting|neonatal reflexes}"

poor-prenatal-care:
  name: Poor prenatal care
  kind: history
  background: 0.003
  wordings:
    - "{limited|inadequate|scant|without} {prenatal|antenatal} care"
    - "home {birth|delivery}"
    - unbooked

post-term-birth:
  name: Post term birth
  kind: history
  background: 0.001
  exclusive: [birth-timing]
  wordings:
    - "{post-term|postmature|postdates} {infant|baby|neonate|newborn}"
    - "born {41|42|43} weeks"

premature-birth:
  name: Premature birth
  hpo: HP:0001622
  kind: history
  background: 0.013
  exclusive: [birth-timing]
  wordings:
    - "{born|infant|baby|neonate} {preterm|premature|prematurely}"
    - prematurity
    - ex-preemie
    - "born {24|25|26|27|28|29|30|31|32|33|34|35} weeks"

prenatal-alcohol-exposure:
  name: Prenatal alcohol exposure
  kind: history
  background: 0.0005
  wordings:
    - "maternal {alcohol|drinking}"
    - mother drank pregnancy
    - alcohol in utero

prolonged-neonatal-jaundice:
  name: Prolonged neonatal jaundice
  hpo: HP:0006579
  is_a: [jaundice, neonatal-jaundice]
  kind: sign
  background: 0.0002
  wordings:
    - "jaundice {beyond|persisting} {two|2|3} weeks"
    - "persistent jaundice {infant|since birth}"

rapid-growth:
  name: Accelerated growth
  kind: sign
  background: 0.0003
  wordings:
    - "{increased|accelerated} {growth velocity|linear growth}"
    - early growth spurt
    - pituitary gigantism

salty-skin:
  name: Salty skin
  kind: symptom
  background: 0.0001
  wordings:
    - "salty {sweat|taste kissed}"

short-stature:
  name: Short for age
  is_a: [growth-delay]
  kind: sign
  background: 0.001
  exclusive: [stature]
  wordings:
    - "height below {3rd|third|5th} percentile"
    - shortest in class
    - "{slow|decreased} growth velocity"
    - dwarfism

snuffles:
  name: Persistent nasal discharge in a newborn
  is_a: [rhinorrhea, congenital-syphilis-signs]
  kind: sign
  background: 0.0001
  wordings:
    - syphilitic rhinitis
    - snuffles

spitting-up:
  name: Spitting up
  kind: symptom
  background: 0.003
  wordings:
    - spits up
    - posseting

steeple-sign:
  name: Steeple sign
  is_a: [tracheal-narrowing]
  kind: routine-test
  background: 0.0001
  wordings: ["subglottic narrowing on radiograph", "pencil-point trachea"]

sunken-fontanelle:
  name: Sunken anterior fontanelle
  is_a: [dehydration]
  kind: sign
  background: 0.0004
  exclusive: [fontanelle-tension]
  wordings:
    - depressed fontanel
    - depressed fontanelle
    - depressed soft spot
    - sunken fontanel
    - sunken soft spot

temperature-instability:
  name: Temperature instability
  hpo: HP:0005968
  kind: sign
  background: 0.0003
  wordings:
    - "{unstable|labile} temperature"
    - poor thermoregulation

tiring-with-feeds:
  name: Sweating or tiring with feeds
  is_a: [poor-feeding]
  kind: symptom
  background: 0.0003
  wordings:
    - "{sweats|diaphoresis|tires|breathless} {feeding|feeds}"
    - interrupted feeding
    - suck-rest-suck

umbilical-bleeding:
  name: Umbilical bleeding
  is_a: [bleeding-tendency]
  kind: sign
  background: 0.0001
  wordings:
    - bleeding umbilical cord
    - bleeding umbilical stump

unused-colon:
  name: Microcolon
  kind: costly-test
  background: 0.0001
  wordings:
    - "{unused|small caliber} colon"

vesicoureteral-backflow:
  name: Reflux on a voiding cystogram
  kind: costly-test
  background: 0.0005
  wordings: ["reflux on {VCUG|MCUG|cystourethrogram}", "contrast refluxing into ureter"]

weak-cry:
  name: Weak cry
  hpo: HP:0001612
  kind: sign
  background: 0.0003
  wordings:
    - "{feeble|poor} cry"
