# yaml-language-server: $schema=../schema/findings.json

absent-fetal-heartbeat:
  name: Absent fetal heartbeat
  kind: costly-test
  sex: female
  background: 0.0002
  wordings:
    - "{absent|undetectable} fetal {heart|cardiac}"
    - anembryonic
    - blighted ovum
    - empty gestational sac
    - nonviable pregnancy

adherent-placenta:
  name: Placenta that fails to separate
  kind: sign
  sex: female
  background: 0.0001
  wordings:
    - "{adherent|incomplete|fragmented} placenta"
    - missing cotyledon
    - "placenta {not delivered|failed separate}"

adnexal-gestational-sac:
  name: Gestational sac in an adnexa
  is_a: [adnexal-mass]
  kind: costly-test
  sex: female
  background: 0.0002
  wordings:
    - "{adnexal|extrauterine|tubal} gestational sac"
    - tubal ring sign

amniotic-fluid-pooling:
  name: Amniotic fluid in the vagina
  kind: sign
  sex: female
  background: 0.0002
  wordings:
    - "pooling {fornix|speculum}"
    - ferning
    - nitrazine
    - AmniSure

birth-canal-laceration:
  name: Birth canal laceration
  kind: sign
  sex: female
  background: 0.0003
  wordings:
    - "{perineal|vaginal|cervical} {tear|laceration}"
    - uterine inversion

bleeding-after-delivery:
  name: Heavy vaginal bleeding after delivery
  is_a: [abnormal-vaginal-bleeding, postpartum]
  kind: sign
  sex: female
  background: 0.0003
  wordings:
    - "postpartum {bleeding|blood loss}"
    - "{heavy|persistent|excessive} lochia"
    - "{hemorrhage|bleeding} after {delivery|childbirth}"

bleeding-in-pregnancy:
  name: Bleeding in pregnancy
  hpo: HP:0025328
  is_a: [abnormal-vaginal-bleeding, pregnancy]
  kind: symptom
  sex: female
  background: 0.001
  wordings:
    - "{antepartum|first-trimester|third-trimester} {bleeding|hemorrhage}"
    - "{bleeding|spotting} {during|while} {pregnancy|pregnant}"

bloody-show:
  name: Blood-stained cervical mucus
  kind: symptom
  sex: female
  background: 0.0003
  wordings:
    - "{lost|passed} cervical mucus plug"
    - vaginal bloody show
    - mucus plug came away
    - "{pink|blood-streaked|jelly-like} mucus vagina"

boggy-uterus:
  name: "Soft, poorly contracted uterus"
  kind: sign
  sex: female
  background: 0.0002
  exclusive: [uterine-tone]
  wordings:
    - uterine atony
    - "{atonic|boggy|flaccid|subinvoluted} {uterus|fundus}"
    - subinvolution

cervical-effacement:
  name: Short or effaced cervix
  kind: sign
  sex: female
  background: 0.0004
  wordings:
    - "{short|shortened} {cervix|cervical length}"
    - "cervical {funneling|effacement}"
    - bulging membranes
    - "{cervix|percent} effaced"

closed-cervical-os:
  name: Closed cervical os
  kind: sign
  sex: female
  background: 0.003
  exclusive: [cervical-os]
  wordings:
    - "{cervix|os} closed"

early-pregnancy:
  name: Pregnancy before 20 weeks
  is_a: [pregnancy]
  kind: history
  sex: female
  background: 0.006
  exclusive: [pregnancy-stage]
  wordings:
    - early pregnancy
    - "{5|6|7|8|9|10|11|12|13|14|15|16|17|18|19} weeks {pregnant|gestation}"
    - "{6|7|8|9|10|11|12|13|14|15|16|17|18|19} weeks into pregnancy"
    - "{2|3} months pregnant"

extrauterine-fetus:
  name: Fetus outside the uterus
  kind: costly-test
  background: 0.0001
  wordings:
    - "placenta attached {omentum|bowel|mesentery}"

falling-hcg:
  name: Falling or plateauing hCG
  kind: routine-test
  sex: female
  background: 0.0003
  wordings:
    - "{falling|declining|decreasing|plateauing|plateaued} {hCG|beta-hCG}"
    - "hCG {failed to double|inadequate rise|dropped}"

fetal-distress:
  name: Abnormal fetal heart tracing
  hpo: HP:0025116
  is_a: [pregnancy]
  kind: sign
  background: 0.0003
  wordings:
    - "fetal {distress|bradycardia}"
    - "{late|variable|prolonged} decelerations"
    - "nonreassuring {fetal|tracing|CTG}"
    - "category {II|III} tracing"

fetal-fibronectin:
  name: Positive fetal fibronectin
  kind: routine-test
  sex: female
  background: 0.0001
  wordings:
    - fetal fibronectin
    - fFN

fetal-growth-restriction:
  name: Fetal growth restriction
  hpo: HP:0001511
  kind: costly-test
  background: 0.0005
  wordings:
    - "intrauterine growth {restriction|retardation}"
    - IUGR
    - "{absent|reversed} end-diastolic flow"

fetal-malpresentation:
  name: Fetal malpresentation
  kind: sign
  background: 0.001
  wordings:
    - breech
    - "{transverse|oblique} lie fetus"
    - unengaged head
    - "baby {lay|lying|lies} sideways womb"

fetal-tachycardia:
  name: Fetal tachycardia
  hpo: HP:6000264
  kind: sign
  sex: female
  background: 0.0002
  wordings:
    - "fetal heart rate {170|175|180|185|190}"
    - elevated fetal heart rate

first-pregnancy:
  name: First pregnancy
  is_a: [pregnancy]
  kind: history
  sex: female
  background: 0.005
  wordings:
    - G1P0
    - primiparous
    - primipara
    - gravida 1 para 0

fluid-leak-in-pregnancy:
  name: Gush or leak of fluid from the vagina
  is_a: [pregnancy]
  kind: symptom
  sex: female
  background: 0.0005
  wordings:
    - water broke
    - "{gush|leakage|leaking|trickle} {clear fluid|amniotic fluid|fluid vagina}"
    - gush of fluid
    - ruptured membranes
    - "waters {broke|broken}"
    - "bag of waters {burst|leaking}"

foul-lochia:
  name: Foul lochia or amniotic fluid
  kind: sign
  sex: female
  background: 0.0001
  wordings:
    - "{foul-smelling|purulent|malodorous} {lochia|amniotic fluid|liquor}"

in-labor:
  name: Labor of childbirth
  is_a: [pregnancy]
  kind: history
  sex: female
  background: 0.002
  wordings:
    - "{induction of|second stage} labor"
    - intrapartum
    - "oxytocin {augmentation|infusion}"
    - "{onset|first stage} of labor"
    - "labor {began|started}"
    - active phase labor

instrumental-delivery:
  name: Instrumental delivery
  kind: history
  sex: female
  background: 0.0006
  wordings:
    - "{forceps|vacuum|ventouse} {delivery|extraction}"
    - episiotomy
    - manual removal placenta

intrauterine-pregnancy:
  name: Live intrauterine pregnancy on ultrasound
  is_a: [pregnancy]
  kind: costly-test
  sex: female
  background: 0.006
  wordings:
    - "{viable|live|single} intrauterine {pregnancy|gestation|fetus}"
    - "fetal {heartbeat|heart tones|cardiac activity}"
    - yolk sac intrauterine
    - fetal pole

invasive-placenta-signs:
  name: Placental invasion on imaging
  kind: costly-test
  sex: female
  background: 0.0001
  wordings:
    - placental lacunae
    - "loss {retroplacental|clear} zone"
    - myometrial thinning placenta
    - bridging vessels bladder
    - placental bulge
    - "{subplacental|uterovesical|retroplacental} {hypervascularity|vascularity}"
    - "{invasion|invading} placenta {myometrium|bladder|serosa}"
    - dark intraplacental bands
    - abnormal placental attachment

inverted-fundus:
  name: Inverted uterine fundus
  kind: sign
  background: 0.0001
  wordings:
    - fundus not palpable abdominally
    - "fundal {dimple|cupping}"
    - inverted fundus

just-delivered:
  name: Delivery within the last day
  is_a: [postpartum]
  kind: history
  sex: female
  background: 0.001
  wordings:
    - "{minutes|hours|immediately|shortly} after {delivery|cesarean}"
    - immediate postpartum
    - after delivery placenta
    - third stage labor

large-fetus:
  name: Large fetus or newborn
  hpo: HP:0001520
  kind: costly-test
  background: 0.0008
  wordings:
    - macrosomic
    - large for gestational age
    - big baby

late-pregnancy:
  name: Pregnancy after 20 weeks
  is_a: [pregnancy]
  kind: history
  sex: female
  background: 0.007
  exclusive: [pregnancy-stage]
  wordings:
    - late pregnancy
    - "{20|21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36} weeks {pregnant|gestation}"
    - "{24|25|26|27|28|29|30|31|32|33|34|35|36} weeks {along|into pregnancy}"
    - "{6|7|8} months pregnant"
    - "gravida at {28|29|30|31|32|33|34|35|36} weeks"

loss-of-fetal-station:
  name: Loss of fetal station
  kind: sign
  sex: female
  background: 0.0001
  wordings:
    - "{loss of|receding} station"
    - "fetal parts {easily palpable|abdominal cavity}"
    - cessation of contractions
    - Bandl ring

low-lying-placenta:
  name: Placenta over the cervical os
  kind: costly-test
  sex: female
  background: 0.0002
  wordings:
    - low-lying placenta
    - "placenta {covering|overlying|reaching} {os|cervix}"

morning-sickness:
  name: Morning sickness
  kind: symptom
  sex: female
  background: 0.003
  wordings:
    - "{nausea|vomiting} of pregnancy"
    - "aversion {smells|odors}"
    - "cooking smells {nausea|vomit|retch}"
    - pregnancy sickness

multiple-pregnancy:
  name: Multiple pregnancy
  is_a: [pregnancy]
  kind: history
  sex: female
  background: 0.0005
  wordings:
    - "{twin|triplet|multiple} gestation"
    - "{twin|triplet} pregnancy"
    - pregnant twins
    - dichorionic
    - monochorionic

oligohydramnios:
  name: Oligohydramnios
  hpo: HP:0001562
  kind: costly-test
  background: 0.0004
  exclusive: [amniotic-volume]
  wordings:
    - anhydramnios
    - "{low|decreased|reduced} amniotic fluid"

open-cervical-os:
  name: Open cervical os
  kind: sign
  sex: female
  background: 0.0004
  exclusive: [cervical-os]
  wordings:
    - cervix dilated
    - "{cervix|os} open"
    - cervical os dilated

painless-vaginal-bleeding:
  name: Painless vaginal bleeding
  is_a: [abnormal-vaginal-bleeding]
  kind: symptom
  sex: female
  background: 0.0006
  wordings:
    - "painless {bright red bleeding vagina|antepartum bleeding|uterine bleeding}"

passage-of-tissue:
  name: Passage of tissue from the vagina
  kind: symptom
  sex: female
  background: 0.0002
  wordings:
    - "{passed|passing} {tissue|fetus|sac}"
    - "expelled {tissue|fetus|sac|products}"
    - "{tissue|products of conception} {os|vaginal vault}"
    - "{passed|passage} {fleshy|pale|grayish|whitish} {mass|material} vagina"
    - passage of {tissue|fleshy material}
    - passed clots and tissue
    - "passed {fleshy|grayish} {tissue|material}"
    - "passed something {grayish|fleshy|gray}"
    - "passed liver-like {tissue|lump}"

passage-of-vesicles:
  name: Passage of grape-like vesicles
  kind: symptom
  sex: female
  background: 0.0001
  wordings:
    - "grape-like {vesicles|tissue|cysts|clusters}"
    - prune juice discharge

placental-mass:
  name: Placental mass
  kind: costly-test
  background: 0.0001
  wordings:
    - placental tumor
    - "mass {protruding|arising} placenta"

polyhydramnios:
  name: Polyhydramnios
  hpo: HP:0001561
  kind: costly-test
  background: 0.0004
  exclusive: [amniotic-volume]
  wordings:
    - hydramnios
    - "{excess|increased} amniotic fluid"

pregnancy-signs:
  name: Physical signs of early pregnancy
  kind: sign
  sex: female
  background: 0.001
  wordings:
    - "{Chadwick|Hegar|Goodell} sign"
    - bluish cervix
    - linea nigra
    - darkened areolae

prenatal-detection:
  name: Anomaly seen before birth
  kind: history
  background: 0.0005
  wordings:
    - "{prenatal|antenatal} ultrasound {showed|revealed|detected}"
    - "diagnosed {prenatally|antenatally}"
    - fetal MRI

previous-cesarean:
  name: Previous cesarean or uterine surgery
  is_a: [prior-abdominal-surgery]
  kind: history
  sex: female
  background: 0.03
  wordings:
    - "{prior|previous|history} {cesarean|C-section|myomectomy}"
    - uterine scar
    - trial of labor after cesarean
    - VBAC
    - "{two|three} {cesareans|C-sections}"

previous-molar-pregnancy:
  name: Previous molar pregnancy
  kind: history
  sex: female
  background: 0.0002
  wordings:
    - "{prior|previous|history|evacuation} {molar pregnancy|hydatidiform mole}"

previous-preeclampsia:
  name: Preeclampsia in an earlier pregnancy
  kind: history
  sex: female
  background: 0.003
  wordings:
    - "{prior|previous|history} {preeclampsia|gestational hypertension}"

previous-preterm-birth:
  name: Previous preterm birth
  kind: history
  sex: female
  background: 0.005
  wordings:
    - "{prior|previous|history} preterm {delivery|labor}"
    - cerclage
    - cervical insufficiency
    - "{first|last|previous} baby {came|born} {early|prematurely}"
    - cervical stitch

prolonged-labor:
  name: Prolonged labor
  kind: history
  sex: female
  background: 0.0004
  wordings:
    - "{obstructed|protracted|arrested} labor"
    - labor failure to progress

prolonged-membrane-rupture:
  name: Prolonged rupture of the membranes
  kind: history
  background: 0.0003
  wordings:
    - "membranes ruptured {18|24|48} hours"
    - "prolonged {ROM|PROM}"

recent-cesarean:
  name: Recent cesarean delivery
  is_a: [postpartum]
  kind: history
  sex: female
  background: 0.002
  wordings:
    - "{emergency|underwent|post|after} {cesarean|C-section}"
    - days after cesarean

recent-pregnancy-loss:
  name: Recent abortion or uterine evacuation
  kind: history
  sex: female
  background: 0.001
  wordings:
    - "{recent|medical|surgical|induced|elective} abortion"
    - termination of pregnancy
    - "{dilation|dilatation} and curettage"
    - uterine evacuation

reduced-fetal-movement:
  name: Reduced fetal movement
  hpo: HP:0001558
  is_a: [pregnancy]
  kind: symptom
  sex: female
  background: 0.0004
  wordings:
    - "{decreased|absent|less} fetal movements"
    - "baby {not moving|moving less}"
    - "{hardly|barely} felt the baby"
    - "baby {stopped|quit} {kicking|moving}"
    - fewer kicks
    - not felt baby move
    - baby quieter in womb

retained-tissue-on-ultrasound:
  name: Echogenic material in the uterine cavity
  kind: costly-test
  sex: female
  background: 0.0002
  wordings:
    - "{echogenic|heterogeneous|vascular} {material|tissue|debris} {endometrial|uterine} cavity"
    - placental remnants
    - "retained {placental|trophoblastic} tissue"

retroplacental-clot:
  name: Retroplacental clot
  kind: costly-test
  sex: female
  background: 0.0001
  wordings:
    - "retroplacental {hematoma|hemorrhage|collection}"
    - placental separation premature

rigid-uterus:
  name: "Hard, tense uterus"
  kind: sign
  sex: female
  background: 0.0001
  exclusive: [uterine-tone]
  wordings:
    - "{woody|rigid|hypertonic|board-like|tense} uterus"
    - tetanic contractions
    - tachysystole
    - uterine hypertonus
    - Couvelaire
    - "{womb|uterus} {feels|is} {hard|tense|rigid}"
    - "{womb|uterus} hard as {wood|rock|board}"
    - "{womb|uterus} stays hard"
    - "{womb|uterus} not relaxing"

scar-gestational-sac:
  name: Gestational sac in a cesarean scar
  is_a: [empty-uterus]
  kind: costly-test
  sex: female
  background: 0.0001
  wordings:
    - "gestational sac {cesarean|uterine} scar"
    - gestational sac anterior lower uterine segment
    - thin myometrium between sac bladder

snowstorm-uterus:
  name: Snowstorm pattern in the uterus
  kind: costly-test
  sex: female
  background: 0.0001
  wordings:
    - snowstorm
    - "{cluster|bunch} of grapes uterus"
    - "{multicystic|vesicular|honeycomb} {intrauterine|placenta}"
    - "{grape-like|vesicular} {tissue|vesicles} {uterus|evacuation|curettage}"
    - "multiple cystic spaces {uterus|placenta}"

subchorionic-hematoma:
  name: Subchorionic hematoma
  kind: costly-test
  sex: female
  background: 0.0002
  wordings:
    - "subchorionic {hemorrhage|bleed}"

term-pregnancy:
  name: Pregnancy at term
  is_a: [late-pregnancy]
  kind: history
  sex: female
  background: 0.003
  wordings:
    - "{37|38|39|40|41|42} weeks pregnant"
    - "{37|38|39|40|41} weeks gestation {presents|admitted}"
    - past due date

uterine-contractions:
  name: Uterine contractions
  kind: symptom
  sex: female
  background: 0.002
  wordings:
    - "{regular|painful} contractions"
    - contractions every minutes
    - labor pains
    - "{uterine|belly} tightening"
    - "{regular|painful|frequent} contractions"
    - "{belly|womb} tightening"
    - "{womb|uterus} {going|goes} hard"
    - Braxton Hicks
    - contractions minutes apart

uterine-cramping:
  name: Uterine cramping
  is_a: [pelvic-pain]
  kind: symptom
  sex: female
  background: 0.003
  wordings:
    - "{menstrual-like|period-like} cramps"
    - uterine cramps

uterine-wall-defect:
  name: Uterine wall defect
  kind: costly-test
  sex: female
  background: 0.0001
  wordings:
    - "{uterine|myometrial} {defect|tear|dehiscence|discontinuity}"
    - scar tenderness uterine
    - "fetus {abdominal|peritoneal} cavity"
    - "{rent|rupture} {uterine wall|lower uterine segment|fundus}"

uterus-large-for-dates:
  name: Uterus large for dates
  kind: sign
  sex: female
  background: 0.0002
  wordings:
    - "uterus larger than {dates|expected}"
    - size greater than dates
    - "fundal height {greater|larger}"
