# yaml-language-server: $schema=../schema/findings.json

abdominal-aortic-dilation:
  name: Dilated abdominal aorta on imaging
  is_a: [arterial-aneurysm]
  kind: costly-test
  background: 0.0008
  wordings:
    - calcified aneurysm wall
    - "{abdominal aorta|aortic diameter|infrarenal aorta} {4|5|6|7|8} cm"
    - "{dilated|enlarged|aneurysmal} {abdominal|infrarenal} aorta"
    - "{infrarenal|fusiform} {aneurysm|aortic aneurysm}"
    - "{ultrasound|CT} aortic aneurysm"

abdominal-bruit:
  name: Abdominal bruit
  kind: sign
  background: 0.001
  wordings:
    - bruit {umbilicus|upper quadrant|costovertebral}
    - systolic-diastolic bruit
    - systolic-diastolic whooshing
    - "{murmur|bruit} {over abdomen|lateral to midline|upper abdomen|flank}"
    - "{renal|flank|epigastric|periumbilical|paraumbilical|aortic|renal artery} bruit"
    - "{whooshing|swishing|blowing} sound {umbilicus|abdomen|flank|epigastrium}"

abrupt-offset:
  name: Episodes that stop abruptly
  kind: symptom
  background: 0.003
  wordings:
    - abrupt {offset|termination}
    - "{episodes|palpitations|attacks|spells} {end|stop|terminate} {abruptly|suddenly}"
    - "{start|begin} and {stop|end} {abruptly|suddenly}"
    - "stops {just as|as} {abruptly|suddenly} heart"
    - "heart {snaps|flips|clicks} back to normal"
    - "{racing|palpitations} {switches|shuts} off"
    - heart like a switch

absent-arm-pulse:
  name: Weak or absent arm pulse
  is_a: [asymmetric-pulses-or-pressure]
  kind: sign
  background: 0.0005
  wordings:
    - "{absent|weak|diminished|impalpable} {radial|brachial|ulnar} pulse"
    - abnormal Allen test

acutely-pale-limb:
  name: Pale pulseless limb
  kind: sign
  background: 0.0005
  wordings:
    - "{leg|foot|arm} suddenly {white|pale}"
    - white and icy cold
    - "{pale|white|mottled} cold {leg|foot|arm|hand}"
    - "{foot|leg} {gone|turned|went} white"
    - "{foot|leg} {marble|waxy} white"

anasarca:
  name: Anasarca
  hpo: HP:0012050
  is_a: [edema]
  kind: sign
  background: 0.001
  wordings:
    - "{generalized|whole body|total body|sacral|presacral} edema"
    - "{generalized|whole body} swelling"

anomalous-aortic-arch:
  name: Arch vessel passing behind the esophagus
  kind: costly-test
  background: 0.0003
  wordings:
    - "retroesophageal {course|subclavian artery}"
    - right sided aortic arch
    - Kommerell diverticulum
    - posterior esophageal indentation

anomalous-coronary-course:
  name: Coronary artery with an abnormal origin or course
  kind: costly-test
  background: 0.0003
  wordings:
    - interarterial course
    - "coronary arising from {opposite sinus|pulmonary artery}"
    - slit-like ostium
    - "coronary artery {originating|arising} {left|right|opposite} {sinus|cusp} anomalous"
    - intramural course coronary
    - single coronary artery

anomalous-pulmonary-vein:
  name: Pulmonary vein draining to the right heart
  kind: costly-test
  background: 0.0001
  wordings:
    - "pulmonary vein draining {vena cava|right atrium|brachiocephalic|innominate}"
    - "scimitar {sign|vein}"

aortic-area-murmur:
  name: Murmur at the right upper sternal border
  is_a: [heart-murmur]
  kind: sign
  background: 0.004
  wordings:
    - loudest aortic area
    - murmur aortic area
    - murmur right sternal border
    - murmur {base of heart|right parasternal}
    - right second {interspace|ICS}
    - right upper sternal {border|edge}
    - RUSB
    - upper right sternal border
    - "{best heard|loudest} base of heart"
    - "{murmur|heard|loudest} second right intercostal space"

aortic-intimal-flap:
  name: Aortic intimal flap
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - double-barrel aorta
    - "{false|double} lumen"
    - "{intimal|dissection} {flap|tear}"
    - "{Stanford|DeBakey} type"
    - true lumen
    - intramural hematoma aorta
    - aortic dissection on imaging
    - type A dissection on imaging
    - type B dissection on imaging
    - Stanford dissection on imaging

aortic-luminal-thrombus:
  name: Thrombus in the aorta
  is_a: [arterial-thrombosis]
  kind: costly-test
  background: 0.0002
  wordings:
    - "{mobile|pedunculated} thrombus {aorta|aortic}"
    - floating thrombus aorta
    - filling defect aorta

aortic-narrowing:
  name: Narrowing of the aorta
  hpo: HP:0001680
  kind: costly-test
  background: 0.0003
  wordings:
    - "{juxtaductal|isthmic|isthmus} narrowing"
    - narrowed descending aorta
    - aortic shelf
    - figure 3 sign

aortic-runoff-signs:
  name: Peripheral signs of aortic runoff
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - alternating {blanching|flushing} {nail|nail bed}
    - head {bobbing|nodding}
    - head {moves|nods|jerks|rocks} {heartbeat|each beat|pulse|systole}
    - Hill sign
    - nail beds blanch {alternately|pulsatile|rhythmic}
    - nail {flush|blanch|pulsate} {each beat|heartbeat|cardiac cycle|systole}
    - pistol-shot {sounds|femoral|pulse}
    - pulsating {uvula|nail beds}
    - Quincke pulse
    - to-and-fro femoral {murmur|bruit}
    - uvula {bobs|moves} {systole|heartbeat}
    - "{booming|systolic and diastolic} {sounds|bruit} femoral"
    - "{de Musset|Quincke|Duroziez|Traube|Muller} sign"
    - "{nail bed|nailbed|capillary|uvula|fingernail} pulsations"
    - "{rhythmic|synchronous} {nodding|bobbing}"
    - "{sharp|loud} sound femoral arteries"
    - "{systolic|visible} pulsation {nail beds|uvula|retinal arteries}"

aortic-sinus-outpouching:
  name: Outpouching of an aortic sinus
  is_a: [arterial-aneurysm]
  kind: costly-test
  background: 0.0001
  wordings:
    - windsock deformity
    - "aneurysmal {right|non} coronary sinus"
    - aneurysmal noncoronary sinus
    - "shunt aortic root to right {atrium|ventricle}"

aortic-wall-thickening:
  name: Thickened or inflamed aortic wall
  kind: costly-test
  background: 0.0003
  wordings:
    - periaortitis
    - coated aorta
    - periaortic soft tissue
    - periaortic cuff
    - "{concentric|circumferential} arterial wall thickening"
    - aortitis
    - "thickening {aortic wall|ascending aorta|aortic arch|descending aorta|abdominal aorta}"
    - "mural thickening {aorta|carotid|subclavian}"
    - macaroni sign
    - "{aortic|vascular|arterial} wall {enhancement|FDG uptake}"

apical-ballooning:
  name: Apical ballooning
  kind: costly-test
  background: {rate: 0.0001090630968600054, basis: derived}
  wordings:
    - ballooning left ventricle
    - basal {hyperkinesis|hypercontractility}
    - octopus pot
    - "{akinetic|hypokinetic|dyskinetic} apex"
    - "{apical|apex|mid-ventricular} {akinesis|hypokinesis|dyskinesis|ballooning}"
    - "{hypercontractile|hyperkinetic} {base|basal segments}"
    - midventricular ballooning
    - "apical {wall motion abnormality|hypokinesia|akinesia} basal sparing"
    - takotsubo on imaging

apical-murmur:
  name: Murmur at the apex
  is_a: [heart-murmur]
  kind: sign
  background: 0.005
  wordings:
    - apical murmur
    - murmur cardiac apex
    - murmur heard apex
    - murmur {mitral area|midclavicular line|fifth intercostal space}
    - "{heard best|loudest} {apex|cardiac apex|mitral area}"
    - "{heard|loudest} {fifth intercostal space|midclavicular line}"
    - "{holosystolic|pansystolic} apex"
    - "{systole|diastole} heard apex"

arm-claudication:
  name: Arm claudication
  kind: symptom
  background: 0.0005
  wordings:
    - "arm {fatigue|cramping|tires} with {use|exercise|exertion}"
    - upper limb claudication

arm-swelling:
  name: Arm swelling
  is_a: [limb-swelling]
  kind: sign
  background: 0.002
  wordings:
    - swollen arm
    - "{arm|upper extremity|upper limb} edema"

arterial-aneurysm:
  name: Aneurysm of any artery on imaging
  kind: costly-test
  background: 0.015
  wordings:
    - "aneurysmal {dilation|sac}"
    - "{giant|ruptured|thrombosed|focal} aneurysm"

arterial-tortuosity:
  name: Tortuous arteries
  kind: costly-test
  background: 0.002
  wordings:
    - "{arterial|vascular} tortuosity"
    - "{tortuous|tortuosity} {carotid|vertebral|neck|cervical} arteries"
    - generalized tortuosity of arteries

arterial-ulcer:
  name: Arterial ulcer or gangrene of the foot
  kind: sign
  background: 0.0008
  wordings:
    - arterial ulcer
    - dry gangrene
    - punched-out ulcer {toe|foot|heel|malleolus}
    - ulcer {tip of toe|lateral malleolus}
    - "{arterial|ischemic} {leg|foot|toe} ulcer"
    - "{gangrenous|necrotic} foot"

arteriovenous-shunting:
  name: Arteriovenous malformation of a viscus
  kind: costly-test
  background: 0.0003
  wordings:
    - "{hepatic|liver|pulmonary|lung} {AVM|arteriovenous fistula}"
    - feeding artery draining vein
    - "early venous {filling|drainage|opacification}"
    - "arteriovenous {shunt|communication}"
    - arterialized venous flow

aschoff-bodies:
  name: Aschoff bodies
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Anitschkow cells
    - Aschoff nodules

asymmetric-pulses-or-pressure:
  name: Unequal pulses or arm blood pressures
  kind: sign
  background: 0.0005
  measured:
    arm-pressure-gap: [{below: -19.5}, {from: 20}]
  wordings:
    - blood pressure {difference|discrepancy} arms
    - blood pressure {higher|lower} {right|left} arm
    - inter-arm {difference|blood pressure}
    - pulse {left|right} {wrist|arm} {barely|faint|weaker|impalpable}
    - pulse {weaker|absent} one {arm|side}
    - pulses {stronger|weaker} {right|left} {arm|wrist}
    - radio-radial delay
    - "{asymmetric|unequal|discrepant|differential} {pulses|blood pressure}"
    - "{different|unequal} {pressures|readings} arms"
    - "{left|right} {radial|brachial} pulse {weaker|diminished|absent}"
    - "{radial|brachial|carotid} pulses {asymmetric|unequal|discordant}"
    - "{weak|diminished|absent} pulse {left|right} {arm|upper extremity|wrist}"

asymmetric-septal-hypertrophy:
  name: Asymmetric septal hypertrophy
  hpo: HP:0001670
  kind: costly-test
  background: {rate: 0.00012066641297001321, basis: derived}
  wordings:
    - asymmetric septal thickening
    - asymmetric {left ventricular|ventricular} hypertrophy
    - septal hypertrophy
    - "{disorganized|haphazard} {myocytes|myofibers|cardiomyocytes}"
    - "{interventricular|ventricular|increased} septal thickness"
    - "{myofiber|myocyte|myofibrillar} disarray"
    - "{thickened|hypertrophied} ventricular septum"
    - "{thickening|hypertrophy} interventricular septum"
    - "{thickening|hypertrophy} basal septum"

atrial-mass:
  name: Atrial mass
  is_a: [mass-lesion]
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - ball-valve {mass|obstruction}
    - mass {prolapses|obstructing} mitral
    - "{echogenic|heterogeneous} mass atrium"
    - "pedunculated atrial {mass|tumor}"
    - "{mass|tumor} {left atrium|right atrium|interatrial septum|fossa ovalis}"
    - "{pedunculated|mobile} mass atrium"
    - "mass attached {atrial wall|atrial septum|interatrial}"

atrial-membrane:
  name: Membrane dividing an atrium
  kind: costly-test
  background: 0.0001
  wordings:
    - "membrane {dividing|within} atrium"
    - fibromuscular membrane atrium

biatrial-enlargement:
  name: Large left and right atria
  is_a: [left-atrial-enlargement]
  kind: costly-test
  background: 0.0003
  wordings:
    - "biatrial {dilation|dilatation}"
    - "both atria {enlarged|dilated}"
    - biatrial enlargement

bicuspid-aortic-valve:
  name: Bicuspid aortic valve
  hpo: HP:0001647
  kind: costly-test
  background: 0.002
  wordings:
    - "{bileaflet|two-leaflet} aortic valve"

bilateral-leg-edema:
  name: Bilateral leg edema
  hpo: HP:0033045
  is_a: [leg-edema]
  kind: sign
  background: 0.02
  wordings:
    - bilateral {ankle swelling|edema}
    - bilateral {leg|feet|lower extremity} swelling
    - bipedal edema
    - BLE edema
    - edema both legs
    - swelling both {legs|feet|lower limbs}
    - "{bilateral|symmetric} {pedal|ankle|pretibial|lower extremity|pitting|peripheral|feet} edema"
    - socks leave grooves
    - socks leave dents
    - socks leave indentations
    - "both ankles {puffy|swollen}"
    - pitting to the knees

bisferiens-pulse:
  name: Bisferiens pulse
  kind: sign
  background: {rate: 0.00016939343954057074, basis: derived}
  wordings:
    - brisk carotid pulse
    - brisk carotid upstroke
    - pulsus bisferiens
    - "{bifid|biphasic|double-peaked|spike and dome|jerky} {carotid|pulse}"
    - "{carotid|pulse} {two peaks|double peak|double upstroke}"

blunted-y-descent:
  name: Blunted y descent
  kind: sign
  background: {rate: 0.00013908553872960593, basis: derived}
  wordings:
    - "{absent|attenuated} y descent"

boot-shaped-heart:
  name: Boot-shaped heart
  kind: routine-test
  background: 0.0001
  wordings:
    - coeur en sabot
    - upturned cardiac apex

bounding-pulse:
  name: Bounding pulse
  hpo: HP:0032555
  kind: sign
  background: 0.002
  wordings:
    - bounding {carotid|peripheral|radial} pulses
    - "{hammering|slapping|thumping|high-volume|large-volume} pulse"
    - "{hyperdynamic|hyperkinetic} {pulse|circulation}"
    - "{prominent|visible|forceful} carotid pulsations"
    - "{strong|forceful} peripheral pulses"

calf-pain:
  name: Calf pain
  is_a: [leg-pain]
  kind: symptom
  background: 0.008
  wordings:
    - calf {soreness|discomfort}
    - pain in calves
    - "calf {aching|aches|hurts|throbbing}"
    - "{cramping|tightness} in {right|left} calf"
    - "{right|left} calf {tight|sore}"

calf-tenderness:
  name: Calf tenderness
  kind: sign
  background: 0.002
  wordings:
    - pain squeezing calf
    - tender {calves|popliteal fossa|deep veins}

cannon-waves:
  name: Cannon waves in the neck veins
  kind: sign
  background: 0.0003
  wordings:
    - "{large|irregular|intermittent} pulsations {jugular|neck} veins"
    - cannon waves
    - frog sign
    - pounding in neck
    - "{intermittent|irregular|large} pulsations {jugular|neck veins}"

cardiac-arrest:
  name: Cardiac arrest
  hpo: HP:0001695
  kind: sign
  background: 0.001
  wordings:
    - asystole
    - cardiopulmonary {resuscitation|arrest}
    - could not be resuscitated
    - CPR
    - found pulseless
    - pulseless and {unresponsive|apneic}
    - pulseless electrical activity
    - resuscitation {unsuccessful|efforts}
    - sudden cardiac {death|arrest}

cardiac-bone-tracer-uptake:
  name: Cardiac uptake of bone tracer
  kind: costly-test
  background: 0.0001
  wordings:
    - "{pyrophosphate|PYP|DPD} {uptake|scan positive}"
    - Perugini grade

cardiac-mass:
  name: Mass in the heart
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{intracardiac|cardiac} {mass|tumor}"
    - "{ventricular|myocardial} tumor"
    - "{right ventricular|left ventricular} {mass|tumor} {mobile|echogenic|attached}"
    - "{pericardial|intramyocardial|intrapericardial} mass"

cardiomegaly:
  name: Cardiomegaly
  hpo: HP:0001640
  kind: routine-test
  background: 0.008
  wordings:
    - cardiac enlargement
    - enlarged cardiomediastinal silhouette
    - enlarged {heart|cardiac silhouette|cardiac shadow|cardiac contour}
    - heart {size|shadow} increased
    - increased cardiothoracic ratio
    - widened cardiac silhouette
    - "enlarged heart {x-ray|radiograph}"
    - "{enlarged|prominent} {cardiac|cardiomediastinal} silhouette"
    - heart size enlarged

carotid-bruit:
  name: Carotid bruit
  kind: sign
  background: 0.008
  wordings:
    - bruit angle of jaw
    - "{neck|cervical} bruit"

carotid-shelf:
  name: Shelf-like defect of the carotid bulb
  kind: costly-test
  background: 0.0001
  wordings:
    - "shelf like {filling defect|projection}"
    - filling defect posterior carotid bulb

carotid-stenosis:
  name: Carotid stenosis
  hpo: HP:0100546
  kind: costly-test
  background: 0.003
  wordings:
    - carotid {artery|} {narrowing|plaque|occlusion|atherosclerosis}
    - internal carotid stenosis

chest-pain:
  name: Chest pain
  hpo: HP:0100749
  kind: symptom
  background: 0.04
  wordings:
    - angina
    - chest twinges
    - chest {discomfort|soreness}
    - CP
    - pain {in|across|over} chest
    - parasternal pain
    - thoracic pain
    - "{precordial|hemithorax} {pain|discomfort}"

chest-pain-at-rest:
  name: Chest pain at rest
  is_a: [chest-pain]
  kind: symptom
  background: 0.008
  wordings:
    - chest pain watching TV
    - chest pressure watching TV
    - chest pressure watching television
    - chest tightness watching TV
    - chest tightness watching television
    - "chest {pain|pressure|tightness} persists despite rest"
    - chest pain {woke|awakened|watching television}
    - chest {pain|discomfort|pressure|tightness} {while resting|while sitting|while sleeping|early morning}
    - chest {pressure|discomfort} at rest
    - "{rest|nocturnal|unstable|crescendo} angina"
    - "chest {pain|tightness|pressure} sitting in chair"
    - "chest {pain|tightness|pressure} doing nothing"
    - "chest {pain|tightness|pressure} out of the blue resting"

chest-pain-radiating-to-arm-or-jaw:
  name: Pain radiating to the arm or jaw
  kind: symptom
  background: 0.003
  wordings:
    - "{going|goes|referred} {left arm|left jaw|arm and jaw}"
    - "chest pain {goes|going|extends} {arm|jaw}"
    - chest {pain|pressure|discomfort} {radiates|spreads} {arm|neck|shoulder|left shoulder}
    - "{chest|substernal|retrosternal|sternal} {radiates|spreads|travels} {jaw|left shoulder}"
    - "{radiates|spreads|travels|shoots} {left shoulder|left upper extremity|neck and jaw|shoulder and arm|both shoulders}"
    - "{radiates|spreads|travels} {left arm|both arms|down arm|left jaw}"

chest-pain-radiating-to-back:
  name: Chest pain radiating to the back
  is_a: [chest-pain, pain-radiating-to-back]
  kind: symptom
  background: 0.002
  wordings:
    - "{shooting|going|spreading} between shoulder blades"
    - chest pain {radiating|spreading} {scapula|shoulder blades}
    - mid-scapular pain
    - radiates {interscapular|upper back}
    - pain between scapulae
    - "radiates between {shoulder blades|scapulae}"
    - "{substernal|retrosternal} pain radiates back"

chest-pain-relieved-by-rest:
  name: Chest pain relieved by rest
  is_a: [chest-pain, relief-with-rest]
  kind: symptom
  background: 0.003
  wordings:
    - "chest {pain|tightness} settles {stopping|resting}"
    - chest {pain|discomfort|pressure|tightness} {resolves|subsides|improves|goes away|eases|disappears} with rest
    - "{angina|substernal pain|retrosternal pain} {relieved|resolves} rest"
    - "chest {pain|tightness|pressure} {gone|passes|fades} {stops walking|standing still|sits down}"

chest-tightness:
  name: Chest tightness
  hpo: HP:0031352
  kind: symptom
  background: 0.012
  wordings:
    - band around chest
    - chest constriction
    - chest feels tight
    - "{substernal|retrosternal} tightness"
    - band-like chest discomfort
    - tight precordial
    - "chest {goes|gets|went} tight"
    - tight band across chest
    - belt around chest

chest-wall-tenderness:
  name: Chest wall tenderness
  kind: sign
  background: 0.005
  wordings:
    - chest pain reproduced palpation
    - chest tender palpation
    - reproducible chest pain
    - "{costochondral|costosternal} tenderness"
    - chest {sore|tender} to touch
    - hurts to press on {chest|breastbone|ribs}
    - "{chest|breastbone|ribs} sore to touch"

cholesterol-clefts:
  name: Cholesterol clefts on biopsy
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - cholesterol crystals {arterioles|lumen|vessels}
    - intravascular clefts
    - "{cholesterol|needle-shaped|biconvex|spindle-shaped} {clefts|vacuoles}"
    - "{needle-shaped|biconvex|elongated|cleft-like} {spaces|empty spaces|voids}"

claudication:
  name: Intermittent claudication
  hpo: HP:0004417
  is_a: [exertional-symptoms]
  kind: symptom
  background: 0.004
  wordings:
    - calf {cramps|pain} {treadmill|exercise|stairs|uphill}
    - claudication
    - exertional {leg|calf} {pain|cramps}
    - pain-free walking distance
    - stop walking because {calf|leg} pain
    - "{aching|pain|cramping} {buttocks|thighs|calves|legs} {when|while} walks"
    - "{calf|buttock} {pain|cramping} {blocks|exertion|ambulation}"
    - "{calves|thighs|legs} {ache|cramp|tighten|burn|tire} {blocks|certain distance}"
    - "{leg|calf|thigh|buttock|limb} claudication"
    - "{leg|thigh|buttock|calf} {pain|cramps|fatigue|heaviness} {walks|climbing stairs}"
    - "{leg|thigh} pain {uphill|walking distance}"
    - "{pain|cramping} {after|when} walking {blocks|meters|yards|feet|mile}"
    - "{cramping|tightness|cramp} {leg|calf|thigh} {increases|worse} walking"
    - intermittent cramping pain {leg|calf}
    - "{leg|calf} pain {relieved|resolves|subsides} {rest|stopping}"
    - "calf {tightening|tiredness|cramps} after {meters|yards|blocks}"
    - calves seize up walking
    - "calf {pain|cramp} forces stop"

constrictive-physiology:
  name: Constrictive filling pattern
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - dip and plateau
    - septal bounce
    - square root sign
    - ventricular interdependence

continuous-murmur:
  name: Continuous murmur
  is_a: [heart-murmur]
  kind: sign
  background: 0.0005
  wordings:
    - machinery murmur
    - machine-like murmur
    - Gibson murmur

contrast-extravasation:
  name: Active contrast extravasation
  kind: costly-test
  background: 0.0005
  wordings:
    - contrast blush
    - active extravasation
    - active arterial bleeding CT
    - extravasation contrast artery
    - extravasation contrast angiography
    - leakage contrast artery
    - leakage contrast angiography
    - pooling contrast artery
    - pooling contrast angiography

cool-extremities:
  name: Cool extremities
  kind: sign
  background: 0.008
  wordings:
    - clammy extremities
    - poor peripheral perfusion
    - skin {cool|cold} to touch
    - "{cool|cold} clammy"
    - "{cool|cold} {extremities|peripheries}"
    - "{cool|cold} {hands and feet|and mottled|and pale skin}"
    - "{icy|freezing} hands and feet"
    - "{icy|freezing} peripheries"
    - "{hands|feet} {always|constantly|feel|found} cold"
    - extremities cool to touch

cool-foot:
  name: Cool foot or leg
  kind: sign
  background: 0.003
  wordings:
    - "{leg|foot} icy cold"
    - leg {cool|cold} to touch
    - poikilothermia
    - "{cool|cold|cooler|colder} {foot|toes|lower leg}"
    - "foot {icy|freezing|like ice}"
    - foot stone cold

corkscrew-collaterals:
  name: Corkscrew collaterals
  kind: costly-test
  background: 0.0001
  wordings:
    - "corkscrew {vessels|arteries}"
    - segmental distal arterial occlusions

coronary-aneurysms:
  name: Coronary aneurysms
  is_a: [arterial-aneurysm]
  hpo: HP:0030882
  kind: costly-test
  background: 0.0003
  wordings:
    - "coronary artery {aneurysm|ectasia|dilation|dilatation}"
    - dilated coronary arteries

coronary-dissection-flap:
  name: Coronary intimal flap or intramural hematoma
  kind: costly-test
  background: 0.0003
  wordings:
    - "coronary {false|double} lumen"
    - coronary intramural hematoma
    - long smooth coronary narrowing
    - "{dissection|intimal flap} {LAD|left anterior descending|right coronary artery|circumflex}"

coronary-fistula-seen:
  name: Coronary artery draining into a chamber or vessel
  kind: costly-test
  background: 0.0001
  wordings:
    - "coronary {artery|branch} draining {pulmonary artery|atrium|ventricle|sinus}"
    - "fistulous {connection|communication} coronary"

coronary-spasm:
  name: Coronary spasm on angiography
  kind: costly-test
  background: 0.0003
  wordings:
    - "{acetylcholine|ergonovine} provocation positive"
    - stenosis resolved intracoronary nitroglycerin
    - "{provocation|angiogram} coronary {spasm|vasospasm}"
    - angiography coronary vasospasm
    - "{spasm|vasospasm} {right coronary|LAD|left anterior descending}"

coronary-stenosis:
  name: Coronary stenosis on angiography
  kind: invasive
  background: 0.003
  wordings:
    - "{stenosis|occlusion|narrowing|blockage|thrombus} {coronary artery|left anterior descending|LAD|circumflex|RCA}"
    - "{left main|ostial|diagonal|obtuse marginal} {stenosis|occlusion}"
    - "{triple|three|two|multi}-vessel disease"
    - TIMI 0 flow

crescendo-chest-pain:
  name: Chest pain in a crescendo pattern
  is_a: [chest-pain]
  kind: symptom
  background: 0.002
  wordings:
    - chest pain more often
    - chest pain less effort
    - chest pain lasting longer
    - chest tightness more often
    - chest tightness less effort
    - chest tightness less exertion
    - chest tightness lasting longer
    - chest discomfort more often
    - chest discomfort less effort
    - chest discomfort less exertion
    - chest discomfort lasting longer
    - "angina {more often|lasts longer}"
    - crescendo chest pain
    - chest pain increasing frequency
    - chest pain more frequent
    - "chest pain with {less|minimal} exertion"
    - "chest {pain|tightness} shorter distances"
    - "chest {pain|tightness} crossing room"
    - angina getting worse
    - "{needing|using} more {nitroglycerin|nitro spray|GTN}"

delayed-capillary-refill:
  name: Delayed capillary refill
  kind: sign
  background: 0.005
  measured:
    capillary-refill: {from: 3.5}
  wordings:
    - capillary refill {4|5|6} seconds
    - "{prolonged|slow|sluggish|poor} {capillary|cap} refill"

dependent-rubor:
  name: Dependent rubor or elevation pallor
  kind: sign
  background: {rate: 0.00016577105679831653, basis: derived}
  wordings:
    - Buerger {test|sign}
    - dependent rubor
    - elevation pallor
    - pallor leg raise
    - "{foot|leg} {pale|blanches} elevated"

diastolic-chamber-collapse:
  name: Diastolic collapse of the right heart
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{right ventricular|right atrial|RV|diastolic|chamber} collapse"

diastolic-dysfunction:
  name: Diastolic dysfunction
  kind: costly-test
  background: 0.008
  wordings:
    - elevated {filling|wedge} pressure
    - impaired {relaxation|diastolic filling|ventricular filling}
    - restrictive filling

diastolic-murmur:
  name: Diastolic murmur
  is_a: [heart-murmur]
  kind: sign
  background: 0.002
  wordings:
    - murmur during diastole

diastolic-pressure-equalization:
  name: Equalization of diastolic pressures
  kind: invasive
  background: {rate: 0.0001345845380591564, basis: derived}
  wordings:
    - equilibration diastolic pressures

diastolic-rumble:
  name: Diastolic rumble
  hpo: HP:0031669
  is_a: [diastolic-murmur]
  kind: sign
  background: 0.0004
  wordings:
    - diastolic murmur apex
    - diastolic murmur {lateral decubitus|bell|fifth intercostal space}
    - presystolic accentuation
    - rumble {apex|bell}
    - "{low-pitched|late|apical|rumbling} diastolic murmur"
    - "{low-pitched|low-frequency|apical} rumble"
    - "{rumbling|mid-diastolic|middiastolic|presystolic|Austin Flint} murmur"

differential-cyanosis:
  name: Differential cyanosis
  hpo: HP:0034034
  is_a: [cyanosis]
  kind: sign
  background: 0.0001
  wordings:
    - cyanosis toes sparing fingers
    - preductal postductal difference

dilated-aortic-root:
  name: Dilated aortic root
  hpo: HP:0002616
  kind: costly-test
  background: 0.001
  wordings:
    - thoracic aortic aneurysm
    - tree-bark aorta
    - dilated aortic root
    - "enlarged {aortic root|thoracic aorta}"
    - "aneurysm {aortic root|thoracic aorta}"

dilated-chest-wall-veins:
  name: Venous collaterals over the chest
  is_a: [svc-syndrome]
  kind: sign
  background: 0.0003
  wordings:
    - prominent chest wall veins
    - engorged chest veins
    - collateral chest veins
    - dilated chest wall veins
    - distended chest wall veins
    - distended chest veins
    - prominent chest veins
    - engorged chest wall veins
    - collateral chest wall veins

dilated-ivc:
  name: Dilated inferior vena cava
  kind: costly-test
  background: 0.001
  wordings:
    - "{plethoric|dilated|distended|noncollapsible} {IVC|inferior vena cava}"

dilated-left-ventricle:
  name: Dilated left ventricle
  kind: costly-test
  background: 0.002
  wordings:
    - dilated {cardiac chambers|four chambers|both ventricles}
    - dilated {ventricular chambers|heart|atria and ventricles}
    - eccentric hypertrophy
    - echocardiogram dilated ventricles
    - increased {left ventricular|LV} end-diastolic {diameter|volume|dimension}
    - thin ventricular walls
    - "{left ventricular|LV|biventricular|ventricular|four-chamber} {dilatation|enlargement} echocardiogram"
    - "{left ventricular|LV|biventricular} {dilation|enlargement}"

diminished-leg-pulses:
  name: Diminished leg pulses
  kind: sign
  background: 0.008
  wordings:
    - pulseless {leg|foot|limb}
    - unable to palpate {pedal|dorsalis pedis} pulses
    - "{diminished|absent|weak|faint|nonpalpable|impalpable|1+} {pedal|dorsalis pedis|posterior tibial|popliteal|femoral|distal|foot|lower extremity} pulses"
    - "{diminished|absent} peripheral pulses"
    - "{pedal|dorsalis pedis|posterior tibial|popliteal|femoral|distal} pulses {barely palpable|only Doppler|difficult to palpate|thready}"
    - "{pedal|dorsalis pedis|posterior tibial} pulses not palpable"
    - "{pedal|dorsalis pedis|posterior tibial|popliteal} pulses {faint|weak|thready|nonpalpable|barely palpable}"

displaced-apex:
  name: Displaced apical impulse
  kind: sign
  background: 0.0045
  wordings:
    - diffuse apical impulse
    - displaced {impulse|apex}
    - "{apex beat|apical impulse|PMI|maximal impulse} {axillary line|sixth intercostal space}"
    - "{apex|apical impulse} shifted to left"
    - "{displaced|shifted|lateral} {apex beat|apical impulse|PMI|point of maximal impulse|cardiac apex}"
    - "{PMI|maximal impulse|apical impulse|apex beat} {diffuse|enlarged|sixth|lateral to midclavicular}"
    - displaced point of maximum intensity

displaced-tricuspid-valve:
  name: Apically displaced tricuspid valve
  is_a: [right-sided-valve-disease]
  kind: costly-test
  background: 0.0001
  wordings:
    - atrialized right ventricle
    - "apical displacement {septal|tricuspid} leaflet"
    - sail-like leaflet

disproportionate-leg-fat:
  name: Disproportionately fat legs with spared feet
  kind: sign
  background: 0.0003
  wordings:
    - ankle cuff sign
    - "{columnar|disproportionately large} legs"
    - leg fat sparing feet

dyspnea-worse-upright:
  name: Dyspnea that eases on lying down
  hpo: HP:0033368
  is_a: [dyspnea]
  kind: symptom
  background: 0.0004
  wordings:
    - orthodeoxia
    - platypnea
    - "{dyspnea|shortness of breath|breathlessness} {improves|relieved|better} {lying|supine}"

early-diastolic-murmur:
  name: Early diastolic decrescendo murmur
  is_a: [diastolic-murmur]
  kind: sign
  background: 0.0006
  wordings:
    - aortic {regurgitation|insufficiency} murmur
    - blowing sound after {S2|second heart sound}
    - diastolic decrescendo
    - diastolic murmur sternal border
    - diastolic murmur {leaning forward|third intercostal space|expiration}
    - holodiastolic murmur
    - murmur {immediately after|begins after|following} {S2|second heart sound}
    - "{blowing|high-pitched} decrescendo murmur"
    - "{decrescendo|blowing} murmur {after S2|diastole}"
    - "{early|decrescendo|blowing|high-pitched} diastolic murmur"

ecg-atrial-ectopy:
  name: Atrial ectopic beats on ECG
  kind: routine-test
  background: 0.005
  wordings:
    - "premature atrial {contractions|complexes|beats}"
    - "{atrial|supraventricular} {ectopics|extrasystoles}"

ecg-atrial-fibrillation:
  name: Atrial fibrillation on ECG
  kind: routine-test
  background: 0.008
  wordings:
    - atrial fibrillation rapid ventricular response
    - f waves
    - fibrillatory {waves|baseline}
    - irregular {narrow|narrow-complex} {tachycardia|QRS|rhythm}
    - irregularly irregular {QRS|ventricular|R-R|narrow}
    - irregularly spaced QRS
    - "{absent|no|without} {discernible|distinct|identifiable|} P waves"
    - "{chaotic|undulating|wavy} baseline"
    - ECG atrial fibrillation
    - "{telemetry|monitor|new-onset} {atrial fibrillation|atrial flutter}"
    - "{indiscernible|unidentifiable} P waves"
    - "{irregular|variable|varying} {RR|R-R} intervals"
    - "{EKG|monitor|telemetry} AF"
    - "{EKG|ECG|telemetry|monitor|rhythm strip} {atrial fibrillation|AFib}"

ecg-atrial-flutter:
  name: Flutter waves on ECG
  kind: routine-test
  background: 0.002
  wordings:
    - "sawtooth {waves|pattern|baseline}"
    - electrocardiogram atrial flutter
    - "flutter {2:1|variable} {block|conduction}"

ecg-av-block:
  name: Atrioventricular block
  hpo: HP:0001678
  kind: routine-test
  background: 0.003
  measured:
    pr-interval: {from: 201}
  wordings:
    - "{AV|heart|first-degree|second-degree} block"
    - "{prolonged|long} PR"

ecg-bidirectional-vt:
  name: Bidirectional ventricular tachycardia
  hpo: HP:0034040
  is_a: [ventricular-arrhythmia]
  kind: routine-test
  background: 0.0001
  wordings:
    - bidirectional VT

ecg-brugada-pattern:
  name: Coved ST elevation in V1 to V3
  is_a: [ecg-st-elevation]
  kind: routine-test
  background: 0.0001
  wordings:
    - "coved {ST|type}"
    - "Brugada {pattern|sign}"
    - saddleback ST
    - "positive {ajmaline|flecainide} {test|challenge}"

ecg-complete-heart-block:
  name: Complete heart block
  hpo: HP:0001709
  is_a: [ecg-av-block]
  kind: routine-test
  background: 0.0004
  wordings:
    - escape rhythm
    - P waves {independent|dissociated|unrelated} QRS
    - P waves {no relation|no relationship|not associated|not related|regardless} QRS
    - "{AV|atrioventricular} dissociation"
    - "{dissociation|independent} atria and ventricles"
    - "{junctional|ventricular} escape rhythm"
    - "{no|without} {relationship|association|correlation} between P waves"
    - "{third-degree|complete|high-grade} {AV|atrioventricular|heart} block"

ecg-diffuse-st-elevation:
  name: Diffuse ST-segment elevation
  is_a: [ecg-st-elevation]
  kind: routine-test
  background: {rate: 0.0001209096523918229, basis: derived}
  wordings:
    - ST {segment|} elevation all leads
    - ST {segment|} elevation {multiple|most|limb and precordial} leads
    - ST {segment|} elevations leads I II {III|aVL|aVF}
    - "{diffuse|widespread|global|concave|saddle-shaped|generalized} ST {segment|} elevation"
    - "{upsloping|upwardly concave} ST elevation"

ecg-electrical-alternans:
  name: Electrical alternans
  hpo: HP:0025078
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - alternating {tall|large|high} {short|small|low} QRS
    - beat-to-beat {variation|alternation} QRS
    - QRS complexes {alternating|varying|variable} {amplitude|height|voltage|size}
    - QRS {alternate|vary} {height|size|amplitude}
    - QRS {height|amplitude} varies beat
    - swinging heart
    - "{alternating|changing} QRS {axis|complexes}"
    - "{alternating|varying|variable} {QRS|R wave} {amplitude|height|voltage}"

ecg-epsilon-wave:
  name: Epsilon wave
  hpo: HP:0034304
  kind: routine-test
  background: 0.0001
  wordings:
    - epsilon potentials
    - late potentials signal-averaged

ecg-junctional-rhythm:
  name: Junctional rhythm
  kind: routine-test
  background: 0.0005
  wordings:
    - "junctional {escape|bradycardia}"
    - nodal rhythm

ecg-lbbb:
  name: Left bundle branch block
  hpo: HP:0011713
  is_a: [ecg-wide-qrs]
  kind: routine-test
  background: 0.003
  wordings:
    - LBBB

ecg-left-axis:
  name: Left axis deviation
  hpo: HP:0033568
  kind: routine-test
  background: 0.01
  exclusive: [qrs-axis]
  wordings:
    - leftward axis

ecg-long-qt:
  name: Prolonged QT interval
  hpo: HP:0001657
  kind: routine-test
  background: 0.003
  measured:
    qtc: {from: 470}
  wordings:
    - "{prolonged|long} {QT|QTc}"

ecg-low-voltage:
  name: Low QRS voltage
  kind: routine-test
  background: 0.001
  wordings:
    - low voltage QRS
    - low voltage {ECG|leads|complexes}
    - low-amplitude complexes
    - "{low-amplitude|small} QRS"

ecg-lvh:
  name: Left ventricular hypertrophy
  hpo: HP:0001712
  kind: routine-test
  background: 0.012
  wordings:
    - concentric hypertrophy
    - deep S tall R waves
    - deep S waves {V1|V2}
    - high QRS voltage
    - left ventricular strain
    - LV hypertrophy
    - LVH
    - Sokolow
    - tall R waves {V5|V6|aVL|lateral}
    - thickened left {ventricle|ventricular wall}
    - "{increased|thickened} {left ventricular|LV} {wall thickness|mass}"
    - "{tall|high-amplitude} QRS"

ecg-multiform-p-waves:
  name: P waves of three or more shapes
  kind: routine-test
  background: 0.0003
  wordings: ["{three|multiple|different|varying} P wave morphologies", "multiform P waves"]

ecg-nonspecific-st-t:
  name: Nonspecific ST-T changes
  kind: routine-test
  background: 0.025
  wordings:
    - nonspecific {ST|T wave|repolarization} {changes|abnormalities}

ecg-osborn-waves:
  name: Osborn waves
  hpo: HP:0012272
  kind: routine-test
  background: 0.0001
  wordings:
    - J waves
    - Osborne waves

ecg-peaked-t-waves:
  name: Peaked T waves
  kind: routine-test
  background: 0.0006
  wordings:
    - "{tall|tented} T waves"

ecg-pr-depression:
  name: PR-segment depression
  hpo: HP:0031594
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - depressed PR {segments|interval}
    - PR depression
    - Spodick sign

ecg-preexcitation:
  name: Ventricular pre-excitation
  hpo: HP:0004309
  kind: routine-test
  background: {rate: 0.00010110797067781781, basis: derived}
  wordings:
    - delta wave
    - slurred {upstroke|initial} QRS

ecg-q-waves:
  name: Pathologic Q waves
  kind: routine-test
  background: 0.005
  wordings:
    - poor R wave progression
    - Q waves

ecg-rbbb:
  name: Right bundle branch block
  hpo: HP:0011712
  is_a: [ecg-wide-qrs]
  kind: routine-test
  background: 0.006
  wordings:
    - RBBB

ecg-regional-st-elevation:
  name: Regional ST-segment elevation
  is_a: [ecg-st-elevation]
  kind: routine-test
  background: 0.0005
  wordings:
    - reciprocal {changes|ST depression}
    - ST elevation {inferior|anterior|lateral|precordial|anteroseptal} leads
    - ST {segment|} elevation leads {II|III|aVF|aVL|V1|V2|V3|V4|V5}
    - ST {segment|} elevation {aVF|II III|V1|V2|V3|V4|aVL|anterior|inferior|lateral|anterolateral|anteroseptal|precordial}
    - ST {segment|} elevation {contiguous leads|V5|V6}

ecg-right-axis:
  name: Rightward QRS axis
  hpo: HP:0033567
  kind: routine-test
  background: 0.004
  exclusive: [qrs-axis]
  wordings:
    - rightward axis
    - Right axis deviation

ecg-rvh:
  name: Thickened right ventricular wall
  is_a: [right-heart-strain]
  kind: routine-test
  background: 0.0015
  wordings:
    - "{tall|dominant} R wave V1"
    - Right ventricular hypertrophy
    - RVH

ecg-s1q3t3:
  name: S1Q3T3 pattern
  is_a: [right-heart-strain]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - S wave lead I Q wave III
    - S1 Q3 T3
    - S1Q3T3

ecg-scooped-st:
  name: Scooped ST segments
  is_a: [ecg-st-depression]
  kind: routine-test
  background: 0.0005
  wordings:
    - digitalis effect
    - reverse tick
    - sagging ST

ecg-second-degree-block:
  name: Dropped beats on ECG
  is_a: [ecg-av-block]
  kind: routine-test
  background: 0.0005
  wordings:
    - nonconducted P waves
    - "progressive PR {prolongation|lengthening}"
    - "2:1 AV block"
    - Mobitz
    - Wenckebach

ecg-short-pr:
  name: Abnormally brief PR interval
  kind: routine-test
  background: 0.0005
  wordings:
    - shortened PR
    - Short PR interval

ecg-short-qt:
  name: Short QT interval
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - short {QT|QTc}

ecg-sinus-pauses:
  name: Sinus pauses
  kind: routine-test
  background: 0.0005
  wordings:
    - sinus arrest
    - "sinoatrial {exit |}block"
    - tachy-brady
    - chronotropic incompetence

ecg-st-depression:
  name: ST-segment depression
  hpo: HP:0012250
  kind: routine-test
  background: 0.003
  wordings:
    - depressed ST {segments|}
    - ischemic {ECG|ST} changes
    - ST depression

ecg-st-elevation:
  name: ST-segment elevation
  hpo: HP:0012251
  kind: routine-test
  background: 0.001
  wordings:
    - hyperacute T waves
    - ST elevation
    - STEMI

ecg-svt:
  name: Regular narrow-complex tachycardia
  hpo: HP:0004755
  kind: routine-test
  background: 0.0006
  wordings:
    - narrow {complex|QRS} tachycardia
    - P waves {buried|hidden|inverted after QRS}
    - pseudo R
    - regular narrow {QRS|complex}
    - regular tachycardia narrow
    - retrograde P waves
    - supraventricular tachycardia
    - SVT

ecg-t-wave-inversion:
  name: T-wave inversion
  hpo: HP:0010872
  kind: routine-test
  background: 0.006
  wordings:
    - "{inverted|negative|flipped|biphasic} T waves"

ecg-terminal-r-avr:
  name: Terminal R wave in aVR
  kind: routine-test
  background: 0.0002
  wordings:
    - "{tall|dominant|prominent} R aVR"

ecg-torsades:
  name: Polymorphic ventricular tachycardia
  hpo: HP:0031677
  is_a: [ventricular-arrhythmia]
  kind: routine-test
  background: 0.0005
  wordings:
    - polymorphic VT
    - twisting QRS
    - torsades

ecg-u-waves:
  name: U waves or flat T waves
  kind: routine-test
  background: 0.0006
  wordings:
    - flattened T waves
    - U waves

ecg-ventricular-ectopy:
  name: Ventricular ectopic beats
  hpo: HP:0006682
  is_a: [ventricular-arrhythmia]
  kind: routine-test
  background: 0.003
  wordings:
    - bigeminy
    - trigeminy
    - ventricular extrasystoles
    - PVCs
    - premature ventricular beats
    - premature ventricular complexes
    - Holter ectopic beats

ecg-ventricular-fibrillation:
  name: Fibrillating ventricular rhythm on ECG
  is_a: [ventricular-arrhythmia]
  kind: routine-test
  background: 0.0005
  wordings:
    - shockable rhythm
    - VF arrest
    - V-fib
    - defibrillated

ecg-wide-complex-tachycardia:
  name: Fast broad ventricular rhythm on ECG
  is_a: [ventricular-arrhythmia, ecg-wide-qrs]
  kind: routine-test
  background: 0.0005
  wordings:
    - broad QRS tachycardia
    - wide QRS tachycardia
    - "monomorphic {VT|ventricular tachycardia}"
    - "{capture|fusion} beats"
    - Wide-complex tachycardia

ecg-wide-qrs:
  name: Wide QRS complex
  hpo: HP:0006677
  kind: routine-test
  background: 0.006
  wordings:
    - "QRS {widening|prolongation|broadening}"
    - "{prolonged|widened|broad} QRS"
    - intraventricular conduction delay

echo-aortic-regurgitation:
  name: Aortic regurgitation on echocardiography
  hpo: HP:0001659
  kind: costly-test
  background: 0.001
  wordings:
    - aortic {regurgitation|regurgitant jet|insufficiency|incompetence}
    - diastolic flow reversal aorta

echo-aortic-stenosis:
  name: Stenotic aortic valve on echocardiography
  kind: costly-test
  background: 0.001
  wordings:
    - aortic valve area {0.5|0.6|0.7|0.8|0.9}
    - decreased aortic valve area
    - "{calcified|stenotic|narrowed|thickened} aortic {valve|cusps|leaflets}"
    - "{transaortic|aortic valve} gradient"
    - aortic stenosis on imaging

echo-atrial-shunt:
  name: Shunt across the atrial septum
  kind: costly-test
  background: 0.001
  wordings:
    - "interatrial {shunt|communication|defect}"
    - "ostium {secundum|primum}"
    - sinus venosus defect
    - patent foramen ovale
    - "{echocardiogram|TEE|TTE} {atrial septal defect|ASD|PFO}"
    - left-to-right shunt atrial
    - atrial septal defect on imaging
    - ASD on imaging

echo-ductal-flow:
  name: Ductal flow from the aorta to the pulmonary artery
  kind: costly-test
  background: 0.0003
  wordings:
    - ductal shunt
    - continuous flow pulmonary artery
    - flow through ductus
    - "{echocardiogram|TTE} {patent ductus arteriosus|PDA}"
    - patent ductus arteriosus on imaging
    - PDA on imaging

echo-mitral-prolapse:
  name: Prolapsing mitral leaflet
  kind: costly-test
  background: 0.0006
  wordings:
    - leaflet {prolapse|bowing into left atrium}
    - "{billowing|myxomatous|redundant|floppy} {mitral|leaflets}"
    - mitral valve prolapse on imaging

echo-mitral-regurgitation:
  name: Mitral regurgitation on echocardiography
  hpo: HP:0001653
  kind: costly-test
  background: 0.004
  wordings:
    - mitral {regurgitation|regurgitant jet|insufficiency|incompetence}
    - regurgitant {flow|jet} left atrium
    - ruptured papillary muscle

echo-mitral-stenosis:
  name: Stenotic mitral valve on echocardiography
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - commissural fusion
    - decreased mitral valve area
    - transmitral gradient
    - "{hockey-stick|fish-mouth} {mitral|leaflet|valve}"
    - "{stenotic|narrowed} mitral valve"
    - mitral stenosis on imaging

echo-tricuspid-regurgitation:
  name: Tricuspid regurgitant jet
  is_a: [right-sided-valve-disease]
  kind: costly-test
  background: 0.002
  wordings:
    - "{severe|torrential} TR"
    - tricuspid annular dilation
    - hepatic vein systolic reversal

echo-ventricular-shunt:
  name: Shunt across the ventricular septum
  kind: costly-test
  background: 0.0003
  wordings:
    - "interventricular {shunt|communication|defect}"
    - "{perimembranous|muscular|malalignment} {defect|VSD}"
    - oxygen step-up right ventricle
    - "{echocardiogram|TEE|TTE} {ventricular septal defect|VSD}"
    - VSD on imaging

edema:
  name: Edema
  hpo: HP:0000969
  kind: sign
  background: 0.04
  wordings:
    - fluid {retention|overload}
    - hypervolemia
    - volume overload
    - puffy feet
    - "{cankles|retaining water|retaining fluid}"

ejection-click:
  name: Ejection click
  hpo: HP:0034421
  kind: sign
  background: {rate: 0.0002433991494827447, basis: derived}
  wordings:
    - aortic ejection sound
    - early systolic click
    - systolic ejection click

exercise-intolerance:
  name: Exercise intolerance
  hpo: HP:0003546
  kind: symptom
  background: 0.025
  wordings:
    - decreased {stamina|endurance}
    - effort intolerance
    - limited physical activity
    - trouble keeping up
    - unable keep up
    - unable to walk {blocks|distances}
    - "{fatigue|tired|tires} {with walking|on exertion|with activity|with exercise|climbing stairs}"
    - "{reduced|poor|declining|limited|worsening} exercise {tolerance|capacity}"
    - "{tires|gives out} {mowing|uphill|gardening}"
    - lost stamina
    - "slowed down on {hills|stairs}"
    - stops halfway up

exertional-chest-pain:
  name: Exertional chest pain
  is_a: [chest-pain, exertional-symptoms]
  kind: symptom
  background: 0.004
  wordings:
    - "chest {tightness|pain|band} walks fast"
    - chest tightness climbing hills
    - chest tightness walking uphill
    - chest tightness hurrying
    - chest tightness shoveling
    - chest pressure climbing hills
    - chest pressure walking uphill
    - chest pressure hurrying
    - chest heaviness climbing hills
    - chest heaviness walking uphill
    - chest heaviness brisk walking
    - chest heaviness hurrying
    - chest heaviness on effort
    - chest pain climbing hills
    - chest pain walking uphill
    - chest pain hurrying
    - chest discomfort climbing hills
    - chest discomfort walking uphill
    - chest discomfort hurrying
    - chest tightness {walking|climbing|uphill|stairs|on exertion}
    - chest {pain|discomfort|pressure|heaviness} {on exertion|with exercise|with activity|walking|climbing|running|jogging|uphill|stairs|shoveling|mowing}
    - chest {pain|discomfort|pressure|tightness} {takes stairs|yard work|works yard|raking|carries|lifts|physical work|sexual intercourse|manual labor|brisk walk|incline}
    - chest {pain|discomfort|pressure} {flights|physical activity|brought on exertion}
    - chest {pain|discomfort|pressure} {gardening|hiking|cycling|tennis|golf|treadmill}
    - chest {pain|pressure|discomfort} {hurries|rushing}
    - effort angina
    - exertional {angina|chest tightness|substernal pain|retrosternal pain}
    - "{substernal|retrosternal} pain {exercise|walking|climbing}"
    - "{substernal|retrosternal} {discomfort|pressure|tightness} {exertion|exercise|walking|climbing|shoveling|mowing|stairs}"
    - chest pain effort
    - chest tightness {effort|activity}
    - chest discomfort effort
    - chest pressure effort
    - chest {pain|discomfort} after {walking|climbing|exercise|exertion}
    - "{occurring|occurs} after walking minutes chest"

exertional-symptoms:
  name: Symptoms brought on by exertion
  kind: symptom
  background: 0.04
  wordings:
    - needs to stop and rest
    - "{lightheaded|dizzy|presyncope} {exertion|exercise|practice|running|climbing stairs|playing|physical activity}"
    - "{symptoms|episodes} during exercise"
    - "{symptoms|episodes} {exertion|uphill|stairs}"
    - "{worse|triggered|provoked|precipitated|brought on|occurs|comes on|induced} {exertion|exercise|physical activity|climbing stairs|walking uphill|walks blocks}"
    - "{pain|symptoms|discomfort} increases with {walking|exertion|exercise|effort}"

exertional-syncope:
  name: Exertional syncope
  is_a: [exertional-symptoms, syncope]
  kind: symptom
  background: 0.0006
  wordings:
    - blacked out climbing stairs
    - blacked out running
    - blacked out exercising
    - blacked out playing sport
    - blacked out walking uphill
    - passed out climbing stairs
    - passed out playing sport
    - passed out walking uphill
    - fainted climbing stairs
    - fainted playing sport
    - fainted walking uphill
    - effort syncope
    - "{syncope|fainted|passed out|collapsed|lost consciousness} {exercise|exertion|running|playing|basketball|soccer|football|practice|climbing|jogging}"
    - "{syncope|fainted|passed out|collapsed|lost consciousness} {game|match|race|gym|stairs|carrying|lifting|training|sprinting|tennis|baseball|hockey|swimming|mowing|shoveling|walking|workout|marathon}"
    - "blacked out {sprint|sprinting|practice|match|game}"
    - "{passed out|fainted|blacked out} hurrying"

femoral-bruit:
  name: Femoral bruit
  kind: sign
  background: 0.002
  wordings:
    - "{iliac|groin|popliteal} bruit"

fixed-split-s2:
  name: Widely split second heart sound
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{fixed|wide} split {S2|second heart sound}"

flail-mitral-leaflet:
  name: Flail mitral segment
  is_a: [echo-mitral-regurgitation]
  kind: costly-test
  background: 0.0003
  wordings:
    - ruptured papillary head
    - flail mitral leaflet
    - flail leaflet
    - ruptured chordae

flow-murmur:
  name: Flow murmur
  is_a: [systolic-murmur]
  kind: sign
  background: 0.012
  wordings:
    - soft systolic ejection murmur
    - systolic flow murmur
    - "{innocent|functional|hemic} {systolic|} murmur"

four-aortic-cusps:
  name: Aortic valve with four cusps
  kind: costly-test
  background: 0.0001
  wordings:
    - "four {cusps|leaflets} aortic"
    - X shaped commissures

gallop:
  name: Gallop rhythm
  hpo: HP:0033113
  kind: sign
  background: 0.016
  wordings:
    - gallop
    - "{extra|additional} heart sound"

global-hypokinesis:
  name: Global left ventricular hypokinesis
  kind: costly-test
  background: 0.002
  wordings:
    - poorly contracting
    - systolic dysfunction
    - "{decreased|impaired} {systolic|left ventricular|ventricular} function"
    - "{diffusely|globally} reduced wall motion"
    - "{global|diffuse} hypokinesis"
    - "{hypokinetic|hypocontractile} {ventricle|left ventricle}"
    - "{reduced|poor|impaired|depressed} contractility"
    - "poor {cardiac|ventricular} squeeze"

hamman-sign:
  name: Mediastinal crunch
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - crunching sound {chest|heart|auscultation|sternum}
    - Hamman {sign|crunch}
    - "{crunching|crackling|rasping} {heartbeat|precordium|synchronous}"

heart-murmur:
  name: Heart murmur
  hpo: HP:0030148
  kind: sign
  background: 0.035
  wordings:
    - murmur

hepatojugular-reflux:
  name: Hepatojugular reflux
  hpo: HP:0030849
  kind: sign
  background: 0.0008
  wordings:
    - abdominojugular {reflux|test}
    - hepatojugular reflex
    - "{pressure|compression|pressing} {liver|abdomen|right upper quadrant} {jugular|neck veins}"

holosystolic-murmur:
  name: Holosystolic murmur
  hpo: HP:0031667
  is_a: [systolic-murmur]
  kind: sign
  background: 0.007
  wordings:
    - holosystolic
    - murmur throughout systole
    - pansystolic
    - "{pansystolic|regurgitant|blowing systolic} murmur"
    - PSM

homans-sign:
  name: Homans sign
  kind: sign
  background: 0.0006
  wordings:
    - calf pain dorsiflexion
    - dorsiflexion {elicits|causes|produces} pain
    - "{bending|flexing|pulling} {foot|toes} {upward|toward shin} pain"
    - "{calf pain|pain} dorsiflexion {foot|ankle}"
    - "{pain|discomfort} {passive|forced} dorsiflexion"

hypercyanotic-spells:
  name: Hypercyanotic spells
  is_a: [cyanosis]
  kind: symptom
  background: 0.0001
  wordings:
    - "{tet|blue|cyanotic} spells"
    - squats to relieve breathlessness
    - squatting episodes

hyperdynamic-precordium:
  name: Hyperdynamic precordium
  kind: sign
  background: 0.001
  wordings:
    - "{hyperdynamic|thrusting|hyperkinetic} {apex|apical impulse|PMI}"

hypervascular-mass:
  name: Hypervascular mass
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.001
  wordings:
    - "{hypervascular|highly vascular|hyperenhancing} {tumor|lesion}"
    - tumor blush
    - avidly enhancing mass
    - "{intense|avid|marked|strong|vivid} enhancement {mass|lesion|tumor}"
    - "{richly vascularized|vascularized|vascular} {mass|tumor}"
    - "{internal|intralesional} {vascularity|blood flow}"
    - "{abundant|rich} blood {flow|supply} {mass|signals|tumor}"
    - "feeding vessels {mass|tumor}"

iliac-vein-compression:
  name: Left iliac vein compressed by the iliac artery
  kind: costly-test
  background: 0.001
  wordings: ["{compressed|compression|narrowed|stenosis} common iliac vein", "iliac venous spur"]

infiltrated-myocardium:
  name: Sparkling myocardium or apical sparing
  kind: costly-test
  background: 0.0003
  wordings:
    - "{granular|speckled|sparkling} myocardium"
    - apical sparing
    - ground-glass myocardium

interscapular-murmur:
  name: Interscapular murmur
  is_a: [heart-murmur]
  kind: sign
  background: 0.0002
  wordings:
    - murmur between shoulder blades
    - murmur radiating to back

intracardiac-thrombus:
  name: Intracardiac thrombus
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{left atrial|atrial appendage|left ventricular|apical} {thrombus|clot}"
    - "{right atrial|right ventricular|mural ventricular|LV|intraventricular} thrombus"
    - thrombus in transit

intravascular-air:
  name: Air in the heart or vessels
  kind: costly-test
  background: 0.0001
  wordings:
    - "{air|gas} bubbles {ventricle|atrium|cerebral arteries|pulmonary artery}"
    - "intravascular {air|gas}"
    - mill wheel murmur

irregular-pulse:
  name: Irregular pulse
  kind: sign
  background: {rate: 0.023, source: NHANES 2007-2008, n: 5713}  # written as 0.015
  wordings:
    - "{beating|beats} {unevenly|erratically}"
    - arrhythmic pulse
    - irregular {heartbeat|heart beat|rhythm|heart rate|heart rhythm}
    - "{erratic|uneven} {pulse|heartbeat}"
    - "{pulse|heart rate} min and irregular"
    - "{heart|rhythm} irregular rate"
    - "occasional {ectopy|ectopic beats|extrasystoles}"
    - heart out of rhythm
    - "{pulse|heartbeat} all over the place"
    - "{apical rate|heart rate} uneven"

irregularly-irregular-pulse:
  name: Irregularly irregular pulse
  is_a: [irregular-pulse]
  kind: sign
  background: 0.008
  wordings:
    - apical rate {exceeds|greater|higher} radial
    - chaotic {pulse|rhythm}
    - irregularly irregular
    - pulse deficit
    - radial pulse {slower|lower} than apical
    - "{pulse|rhythm|heartbeat} {completely|totally|grossly|chaotically} irregular"
    - "{pulse|rhythm} irregular {no pattern|without pattern|varying amplitude|rate and volume}"
    - irreg irreg

ischemic-rest-pain:
  name: Ischemic rest pain
  kind: symptom
  background: 0.0004
  wordings:
    - forefoot pain night
    - resting ischemic pain
    - "{dangling|hanging} {leg|foot} {bed|relieves|improves}"
    - "{foot|forefoot|toe|leg} pain even at rest"
    - "{foot|forefoot|toe} pain {lying in bed|keeps awake}"
    - "{foot|leg} pain worse elevation"
    - "{hang|dangles} over {bed|side of bed|edge}"

ivc-thrombus:
  name: Thrombus in the inferior vena cava
  is_a: [venous-thrombus-on-imaging]
  kind: costly-test
  background: 0.0003
  wordings:
    - "IVC {thrombus|thrombosis|extension}"
    - caval thrombus

jugular-vein-thrombus:
  name: Jugular vein thrombus
  is_a: [venous-thrombus-on-imaging]
  kind: costly-test
  background: 0.0003
  wordings:
    - "jugular {vein |}{thrombosis|thrombophlebitis}"
    - thrombosed internal jugular

jugular-venous-distension:
  name: Jugular venous distension
  hpo: HP:0030848
  kind: sign
  background: 0.004
  wordings:
    - distended jugulars
    - elevated {jugular venous pressure|jugular venous pulse|jugular pressure|JVP|central venous pressure}
    - fullness {neck|jugular} veins
    - jugular distention
    - jugular venous {pulse|pulsation} {angle of jaw|mandible|earlobe}
    - JVD
    - neck veins {stand out|bulge|swollen|visible upright}
    - raised neck veins
    - venous pulsations {angle of jaw|earlobe|mandible}
    - "{5|6|7|8|9|10} cm above sternal angle"
    - "{distended|engorged|dilated|prominent|bulging} {neck|jugular} veins"
    - "{jugular|neck} veins {engorged|full|angle of jaw}"
    - "{JVP|jugular venous pressure} {10|11|12|13|14|15|16|18|20} cm"
    - "{prominent|elevated} jugular {pulsations|venous pulsations}"
    - "jugular venous pressure {distention|raised}"
    - "{jugular|neck} veins {engorged|full|prominent}"
    - "JVP {angle of jaw|earlobe}"

kussmaul-sign:
  name: Kussmaul sign
  is_a: [jugular-venous-distension]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - inspiratory rise {JVP|venous pressure}
    - paradoxical {rise|increase} {JVP|jugular}
    - "{distention|JVD} {increases|worse} inspiration"
    - "{does not|fails to} {fall|decrease|decline} {on|during} inspiration"
    - "{jugular|neck veins|JVP} not {collapse|fall|decrease} inspiration"
    - "{JVP|jugular venous pressure|jugular distention|jugular venous distension|neck veins|jugular veins} {rises|increases|worsens|distend} inspiration"
    - "{JVP|jugular venous pressure} fails to fall"
    - "{JVP|jugular venous pressure} rises inhales"

late-gadolinium-enhancement:
  name: Late gadolinium enhancement
  kind: costly-test
  background: 0.001
  wordings:
    - LGE
    - delayed myocardial enhancement
    - "myocardial {scar|fibrosis} MRI"
    - "{delayed|late} enhancement {myocardium|cardiac MRI|subendocardial|transmural}"
    - "{myocardial|left ventricular} fibrosis"

late-systolic-murmur:
  name: Late systolic murmur
  hpo: HP:0031666
  is_a: [systolic-murmur]
  kind: sign
  background: 0.0006
  wordings:
    - click followed by murmur
    - late systolic crescendo
    - murmur {late systole|after click}
    - "{mid-to-late|end} systolic murmur"

left-atrial-enlargement:
  name: Left atrial enlargement
  hpo: HP:0031295
  kind: routine-test
  background: 0.006
  wordings:
    - double density sign
    - double right heart border
    - left atrial dilation
    - P mitrale
    - posterior displacement esophagus
    - straightening left heart border
    - "{dilated|enlarged} left atrium"
    - "{elevation|splaying} {left main bronchus|carina}"
    - "{notched|bifid} P waves"

left-sided-svc:
  name: Left-sided superior vena cava
  kind: costly-test
  background: 0.0003
  wordings:
    - dilated coronary sinus
    - "{double|duplicated} superior vena cava"
    - catheter left paramediastinal course

left-sternal-border-murmur:
  name: Murmur at the left sternal border
  is_a: [heart-murmur]
  kind: sign
  background: 0.007
  wordings:
    - murmur tricuspid area
    - murmur {heard|audible} left {sternal border|parasternal}
    - murmur {xiphoid|left parasternal}
    - "{murmur|heard best|loudest} left {lower|} sternal {border|edge}"
    - "{murmur|loudest|heard best} {LLSB|Erb point|left third intercostal space|left fourth intercostal space}"
    - tricuspid murmur
    - "murmur {LSB|LLSB|LUSB}"

leg-artery-stenosis:
  name: Leg artery stenosis on imaging
  kind: costly-test
  background: 0.0008
  wordings:
    - aortoiliac {occlusion|disease}
    - monophasic waveforms
    - "{femoral|popliteal|iliac|tibial} artery {stenosis|occlusion|narrowing}"

leg-edema:
  name: Leg edema
  hpo: HP:0010741
  is_a: [edema]
  kind: sign
  background: 0.035
  wordings:
    - ankles are swollen
    - edema {up to|to|extending} {shins|thighs|mid-calf|ankles}
    - edematous {legs|feet|lower extremities}
    - LE edema
    - pitting edema {knees|shins|thighs|ankles}
    - puffy ankles
    - sock indentations
    - swelling {feet and ankles|legs and feet|ankles and feet|legs and ankles}
    - swollen ankles
    - "{1+|2+|3+|4+} edema"
    - "{leg|feet|lower extremity} swelling"
    - "{peripheral|pedal|ankle|pretibial|lower extremity|dependent|pitting|foot|shin} edema"
    - "{pressing|pressure|finger|thumb} {shin|tibia|ankle} {indentation|dent|pit|imprint}"
    - "{shoes|socks} {tight|leave marks}"
    - "{shoes|socks} {feel tight|leave marks} swelling"
    - "{puffy|swollen} {ankles and feet|lower limbs}"
    - pedal swelling
    - "{trace|pitting|brawny} edema {shins|knees|calves|pretibial}"
    - "{pretibial|malleolar} pitting"

leg-heaviness:
  name: Leg heaviness
  kind: symptom
  background: 0.005
  wordings:
    - "legs feel {like lead|weighed down}"
    - "heavy {aching |}legs"
    - legs ache after standing
    - "legs {tired|dragging} end of day"
    - "legs feel {leaden|like logs}"

leg-trophic-changes:
  name: Trophic skin changes of the legs
  kind: sign
  background: 0.003
  wordings:
    - shiny {atrophic|hairless} skin
    - trophic changes
    - "{hair loss|sparse hair|decreased hair|absent hair} {legs|shins|calves|feet|toes|lower extremities}"
    - "{shiny|hairless} {legs|shins|skin legs|lower extremities}"
    - "hair on {shins|toes|legs} {gone|disappeared|stopped growing}"

leg-warmth-erythema:
  name: Warm red leg
  kind: sign
  background: 0.003
  wordings:
    - calf warm
    - "{calf|leg|lower extremity} {warm and erythematous|warmth and redness|warmer}"

limb-artery-occlusion:
  name: Abrupt occlusion of a limb artery
  kind: costly-test
  background: 0.0003
  wordings:
    - "{femoral|popliteal|brachial|iliac} artery {embolus|thrombus}"
    - absent Doppler signal
    - "{axillary|radial|ulnar|tibial} artery {thrombus|embolus|thrombosis}"

loud-p2:
  name: Loud pulmonic second sound
  kind: sign
  background: 0.001
  wordings:
    - "{loud|accentuated|prominent|palpable|increased} P2"
    - "{loud|accentuated|prominent} {S2|second heart sound|pulmonic component}"

loud-s1:
  name: Loud first heart sound
  hpo: HP:0031660
  kind: sign
  background: 0.0008
  wordings:
    - accentuated first heart sound
    - tapping apex
    - "{loud|accentuated|prominent} S1"

low-ankle-brachial-index:
  name: Low ankle-brachial index
  kind: routine-test
  background: 0.002
  measured:
    ankle-brachial-index: {below: 0.91}
  wordings:
    - "{ABI|ankle-brachial index} {0.3|0.4|0.5|0.6|0.7|0.8}"
    - "{abnormal|reduced} {ABI|ankle-brachial index|ankle-brachial pressure index}"

lv-hypertrabeculation:
  name: Prominent left ventricular trabeculation
  kind: costly-test
  background: 0.0003
  wordings:
    - hypertrabeculation
    - intertrabecular recesses
    - "noncompacted {layer|myocardium}"
    - spongy myocardium

lymphatic-dermal-backflow:
  name: Lymphatic dermal backflow
  kind: costly-test
  background: 0.0003
  wordings:
    - dermal backflow
    - "delayed lymphatic {drainage|transport}"
    - abnormal lymphoscintigraphy

midsystolic-click:
  name: Midsystolic click
  kind: sign
  background: 0.0008
  wordings:
    - click {apex|followed|standing|squatting|Valsalva}
    - click {middle of systole|between S1 and S2}
    - clicking sound {systole|apex}
    - "{high-frequency|crisp|sharp} click"
    - "{high-pitched|sharp|crisp|brief} sound {middle of systole|mid systole}"
    - "{mid-systolic|systolic|non-ejection|late systolic} click"
    - "{snapping|clicking|high-frequency|extra} sound {mid-systole|midsystole}"

migrating-chest-pain:
  name: Migrating chest or back pain
  kind: symptom
  background: 0.0005
  wordings:
    - pain {migrated|moved} down back
    - "{migrating|migratory} {chest|back} pain"
    - moved lower down back
    - "pain {traveled|moved} chest to abdomen"

migratory-thrombophlebitis:
  name: Migratory thrombophlebitis
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - recurrent superficial thrombophlebitis
    - recurrent {tender|painful} cords
    - thrombophlebitis migrans
    - Trousseau syndrome
    - "{cords|thrombophlebitis|phlebitis} {different|various|changing} {limbs|sites|locations}"

muffled-heart-sounds:
  name: Muffled heart sounds
  kind: sign
  background: 0.008
  wordings:
    - Beck triad
    - heart sounds {difficult to hear|inaudible|hard to hear|barely heard|dull}
    - heart sounds {far away|faintly|poorly heard|poorly audible}
    - heart sounds {hard|difficult} {appreciate|auscultate|discern}
    - muffled heart tones
    - muffled {S1|S2}
    - "{distant|faint|quiet|diminished|soft|barely audible} heart {sounds|tones}"
    - "{distant|faint} S1 and S2"

murmur-louder-with-handgrip:
  name: Murmur louder with handgrip
  is_a: [heart-murmur]
  kind: sign
  background: {rate: 0.0012018970569044592, basis: derived}
  wordings:
    - increases intensity {handgrip|hand grip}
    - "{louder|increases|accentuated|intensifies} {handgrip|hand grip|clenching fists}"

murmur-louder-with-inspiration:
  name: Murmur louder with inspiration
  is_a: [heart-murmur]
  kind: sign
  background: {rate: 0.00011958892897681738, basis: derived}
  wordings:
    - Carvallo sign
    - increases intensity inspiration
    - murmur {increases|accentuated|intensifies} inspiration

murmur-louder-with-valsalva:
  name: Murmur louder with Valsalva or standing
  is_a: [systolic-murmur]
  kind: sign
  background: {rate: 0.0001829467608207144, basis: derived}
  wordings:
    - "murmur {disappears|diminishes} {squats|handgrip|leg elevation|lying down}"
    - decreases intensity {squatting|handgrip|hand grip|leg raise}
    - murmur increases intensity stands
    - murmur {increases|louder} {forced exhalation|closed glottis|decreased preload}
    - murmur {louder|increases|intensifies} standing
    - "{increases|greater} intensity Valsalva"
    - "{increases|louder} {stands up|standing from squatting|rising from squatting}"
    - "{louder|increases|increases intensity} Valsalva maneuver"
    - "{louder|increases|intensifies|accentuated|augmented} Valsalva"
    - "{louder|increases} {bearing down|straining|strain phase} murmur"
    - "{louder|intensifies} {stands|strains|bears down}"
    - "{murmur|intensity} {softer|decreases} {squatting|handgrip|hand grip|leg raise}"
    - "{softer|quieter} {squats|handgrip|leg elevation|lying down}"

murmur-radiating-to-axilla:
  name: Murmur radiating to the axilla
  is_a: [systolic-murmur]
  kind: sign
  background: 0.001
  wordings:
    - murmur axilla
    - "{murmur|radiates} armpit"
    - "{systolic|holosystolic|apex|apical} {radiates|transmitted} axilla"

murmur-radiating-to-carotids:
  name: Murmur radiating to the carotids
  is_a: [systolic-murmur]
  kind: sign
  background: 0.001
  wordings:
    - murmur radiates neck
    - murmur radiating {both sides|right side} neck
    - transmitted to neck
    - "{murmur|radiation} {both carotids|neck vessels|clavicle}"
    - "{radiates|transmitted} {carotids|carotid arteries}"

murmur-softer-with-valsalva:
  name: Murmur softer with Valsalva
  is_a: [heart-murmur]
  kind: sign
  background: {rate: 0.0010792097040854334, basis: derived}
  wordings:
    - decreases intensity Valsalva
    - increases intensity squatting
    - murmur {louder|increases} squatting
    - softer Valsalva maneuver
    - "{softer|decreases|quieter} Valsalva"

myocardial-fdg-uptake:
  name: Patchy myocardial FDG uptake
  kind: costly-test
  background: 0.0003
  wordings:
    - "{focal|patchy} cardiac uptake PET"
    - basal septal thinning

myocardial-inflammation:
  name: Myocardial inflammation on MRI or biopsy
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - lymphocytic infiltrate {myocardium|myocyte|endomyocardial}
    - myocardial edema
    - "{subepicardial|midwall|mid-wall|epicardial} {enhancement|late gadolinium enhancement}"
    - Lake Louise
    - edema myocardium
    - "elevated T2 {mapping|myocardium}"
    - "myocyte necrosis {inflammatory|lymphocytic|eosinophilic|giant cells}"

myxoma-histology:
  name: Myxoid tumor on histology
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{mucopolysaccharide|gelatinous} {stroma|matrix|mass}"
    - "{scattered|stellate} cells {mucopolysaccharide|myxoid|glycosaminoglycan}"
    - myxomatous stroma
    - lepidic myxoma cells

narrow-pulse-pressure:
  name: Narrow pulse pressure
  kind: sign
  background: 0.008
  measured:
    pulse-pressure: {below: 25}
  wordings:
    - decreased pulse pressure

new-murmur:
  name: New heart murmur
  is_a: [heart-murmur]
  kind: sign
  background: 0.001
  wordings:
    - murmur not {present|heard|noted} {last|prior|previous}
    - murmur not {previously|present before}
    - not {previously|before} {heard|noted|documented} murmur
    - "{new|new-onset|newly detected|previously undocumented} murmur"

occluded-stent:
  name: Thrombus in a coronary stent
  kind: costly-test
  background: 0.0001
  wordings:
    - "{thrombus|thrombotic occlusion} {within|inside} stent"
    - occluded coronary stent
    - "stent {malapposition|underexpansion}"

opening-snap:
  name: Opening snap
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - high-pitched sound after {S2|second heart sound}
    - mitral snap
    - snap {diastole|apex|A2}
    - "{early diastolic|diastolic} {click|snapping}"
    - "{high-pitched|crisp|sharp|snapping} sound follows {S2|second heart sound}"
    - "{high-pitched|sharp|crisp} sound after A2"
    - "{preceded|following} snap"
    - "{snap|snapping sound} after {S2|second heart sound}"
    - opening click
    - diastolic opening sound

orthopnea:
  name: Orthopnea
  hpo: HP:0012764
  is_a: [dyspnea, symptoms-worse-lying-down]
  kind: symptom
  background: 0.004
  wordings:
    - breathe {only|easier|better} {sitting|upright}
    - difficulty lying flat
    - pillow orthopnea
    - props {himself|herself|head} up
    - sit up to {breathe|sleep}
    - sleeps {head elevated|armchair}
    - sleeps {recliner|propped up|sitting up|upright|in chair}
    - sleeps {semi-upright|wedge}
    - unable to lie flat
    - "{breathing|dyspnea|shortness of breath} {improves|better|relieved} sitting up"
    - "{dyspnea|short of breath|breathless|difficulty breathing} {lies on back|lies in bed|reclines|flat in bed|horizontal}"
    - "{dyspnea|short of breath|breathless|difficulty breathing} {lying|supine|recumbent|lies down|lies flat}"
    - "{two|three|four|several|multiple|extra|more|additional} pillows"
    - "{unable|difficulty} {lie down|lie supine|sleep flat|tolerate lying}"
    - "{unable|hard|struggle} to lie flat breathe"
    - "{unable|hard|struggle} to lay flat breathe"
    - "{unable|hard|struggle} to lay down breathe"
    - "{hard|struggle} to lie down breathe"
    - unable to lay flat
    - breathless lay flat
    - breathless lay down
    - shortness of breath lay flat
    - shortness of breath lay down
    - "sleeping in {recliner|armchair|lounge chair}"
    - "{smothers|suffocates|drowning} lying flat"
    - stack of pillows

orthostatic-hypotension:
  name: Orthostatic hypotension
  hpo: HP:0001278
  kind: sign
  background: 0.008
  measured:
    orthostatic-drop: {from: 20}
  wordings:
    - blood pressure {drops|falls} standing
    - orthostasis
    - orthostatic {drop|changes}
    - positive orthostatics
    - postural {hypotension|drop}

orthostatic-intolerance:
  name: Lightheadedness on standing
  is_a: [dizziness]
  kind: symptom
  background: 0.01
  wordings:
    - "{woozy|dizzy|dizziness|lightheaded|giddy|faint} {gets up|getting up|rising from chair|stands quickly}"
    - "vision {dark|black|dims} {gets up|stands up}"
    - head rush standing
    - "{dizzy|dizziness|lightheaded} {standing up|upon standing}"
    - "postural {dizziness|lightheadedness}"
    - lightheaded gets out of bed
    - lightheaded up from chair
    - lightheaded rising
    - lightheaded straightening up
    - dizzy up from chair
    - dizzy rising
    - dizzy straightening up
    - woozy gets out of bed
    - woozy up from chair
    - woozy rising
    - woozy straightening up
    - "vision {grays|fades} standing"

overriding-aorta:
  name: Overriding aorta
  hpo: HP:0002623
  kind: costly-test
  background: 0.0001
  wordings:
    - aortic override
    - aorta overrides septum

pacemaker-capture-failure:
  name: Failure of a pacemaker to capture or sense
  kind: routine-test
  background: 0.0002
  wordings:
    - loss of capture
    - "failure to {capture|pace}"
    - undersensing
    - oversensing
    - "lead {fracture|dislodgement|displacement}"
    - high lead impedance

pain-relieved-leaning-forward:
  name: Pain relieved by leaning forward
  kind: symptom
  background: 0.0008
  wordings:
    - eases bends forward
    - eases bending forward
    - eases leaning forward
    - eases sits up and forward
    - eases hunching forward
    - better sits up and forward
    - relieved sits up and forward
    - improves sits up and forward
    - helps bends forward
    - helps bending forward
    - helps leaning forward
    - helps sits up and forward
    - helps hunching forward
    - pain {less|decreases|subsides} {leaning|sitting|bending} forward
    - pain {relieved|improves|better} sitting {up|upright}
    - "{prefers|comfortable|easier} {sit|lean} forward"
    - "{relieved|better} {knees to chest|fetal position}"
    - "{relieved|improves|better|lessens} sits up {and|} leans forward"
    - "{relieved|improves|better|lessens} sitting forward"
    - "{relieved|improves|better|lessens} {leans|bends|hunched} {forward|over}"
    - "{sits|found} {leaning|hunched|bent} forward pain"
    - sitting forward over table
    - "{sits|sitting} hunched forward"
    - "leaning forward {relief|only comfortable position}"
    - "{slept|night} sitting forward"

pain-worse-supine:
  name: Pain worse lying down
  is_a: [symptoms-worse-lying-down]
  kind: symptom
  background: 0.004
  wordings:
    - pain {worse|increases} {lies down|lies flat|lying on back|leaning back}
    - pain {worse|increases} {supine|lying flat|lying down|recumbent|reclining}
    - positional chest pain
    - worse lies on back
    - worse {lies flat|lying supine}
    - "{lying flat|lying back} makes pain worse"
    - pain unbearable lying flat
    - sharper lying flat

palpable-venous-cord:
  name: Palpable venous cord
  kind: sign
  background: 0.0005
  wordings:
    - "vein {hard|firm} {rope|cord}"
    - hard like rope
    - "hard {tender|painful} vein"
    - cord-like {vein|structure|induration}
    - superficial {thrombophlebitis|phlebitis}
    - "{palpable|tender|indurated} cord"

palpitations:
  name: Palpitations
  hpo: HP:0001962
  kind: symptom
  background: 0.025
  wordings:
    - awareness of heartbeat
    - feels heart {beat|skip|race}
    - heart beating {fast|rapidly|out of chest}
    - heart {hammering|quivering|beats hard}
    - heart {jumping|leaping|bursting} chest
    - heart {racing|pounding|fluttering|thumping|flip-flopping}
    - "{butterflies|thumping|flopping} in chest"
    - "{fluttering|pounding} in chest"
    - "{fluttering|racing} sensation chest"
    - "{racing|pounding|forceful} {heartbeat|beats}"
    - skipped heartbeat
    - "{rapid|fast|fluttering} heartbeat"
    - heart {skipping|jumping}
    - heart misses beat
    - heart {beating|going} crazy
    - heart going fast
    - heart going hard
    - extra beats
    - missed heartbeats
    - "{irregular|strong|quick} heart beats felt"
    - feels heart {beating|pumping} {strongly|irregularly|quickly}
    - aware of heart beats
    - "heart {flopping|flips|thudding|galloping|banging}"
    - "heart {lurches|somersaults}"
    - "heart {races|speeds up}"

paradoxical-split-s2:
  name: Paradoxically split second heart sound
  kind: sign
  background: {rate: 0.0001295129050548025, basis: derived}
  wordings:
    - "{paradoxical|reversed} split"

parasternal-heave:
  name: Parasternal heave
  kind: sign
  background: 0.0008
  wordings:
    - "{right ventricular|RV|parasternal|sternal} {heave|lift}"

paravalvular-abscess:
  name: Paravalvular extension of infection
  is_a: [valve-vegetation]
  kind: costly-test
  background: 0.0001
  wordings:
    - annular abscess
    - valve dehiscence
    - leaflet perforation
    - paravalvular abscess
    - perivalvular abscess
    - aortic root abscess

paroxysmal-hypertension:
  name: Paroxysmal hypertension
  hpo: HP:0000875
  kind: sign
  background: 0.0005
  wordings:
    - blood pressure {spikes|surges}
    - "{episodic|labile} {hypertension|high blood pressure}"
    - "{labile|fluctuating} blood pressure"

paroxysmal-nocturnal-dyspnea:
  name: Paroxysmal nocturnal dyspnea
  hpo: HP:0034807
  is_a: [dyspnea]
  kind: symptom
  background: 0.002
  wordings:
    - dyspnea during night
    - nocturnal {dyspnea|breathlessness}
    - opens window {breathe|air}
    - PND
    - shortness of breath at night
    - wakes up gasping
    - wakes up {night|} gasping {air|breath}
    - woken gasping {air|breath}
    - "{episodes|attacks} breathlessness night"
    - "{get up|sit up|gets out of bed} {for air|catch breath} {night|asleep}"
    - "{wakes|awakens|woke} {gasping for air|gasping for breath|difficulty breathing}"
    - "{wakes|awakens|woke} {night|sleep} {difficulty breathing|suffocating|smothering}"
    - "{wakes|awakens|woke} {short of breath|breathless|dyspnea|air hunger|catch breath}"
    - "{wakes|awakens} {unable breathe|choking for air|needing air}"
    - "{woken|wakes} night gasping air"
    - "{wake|woke} gasping"
    - "{wake|woke} fighting for air"

pelvic-varices:
  name: Dilated pelvic veins
  kind: costly-test
  background: 0.0005
  wordings:
    - "{pelvic|parauterine} varices"
    - "{dilated|refluxing} {ovarian|gonadal} vein"

periaortic-gas:
  name: Periaortic gas
  kind: costly-test
  background: 0.0001
  wordings:
    - "perigraft {gas|air|fluid}"
    - gas aneurysm sac
    - graft visible in duodenum

pericardial-calcification:
  name: Pericardial thickening or calcification
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - calcification {heart border|cardiac silhouette|around heart}
    - calcifications {surrounding|outlining|over} {heart|left ventricle|cardiac border}
    - eggshell heart
    - pericardial {calcification|thickening}
    - "{calcified|thickened} pericardium"
    - "{rim|ring} {calcium|calcification} {heart|border}"

pericardial-effusion:
  name: Pericardial effusion
  hpo: HP:0001698
  kind: costly-test
  background: 0.001
  wordings:
    - anechoic {rim|stripe|fluid} heart
    - fluid surrounding heart
    - fluid {pericardial space|pericardial sac|around heart|pericardium}
    - hemopericardium
    - pericardial fluid
    - pericardiocentesis
    - "{echo-free|anechoic} space {heart|pericardium}"
    - "{circumferential|loculated} effusion echocardiogram"

pericardial-knock:
  name: Pericardial knock
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - diastolic knock
    - high-pitched early diastolic sound
    - knock {after S2|diastole|auscultation}
    - knocking sound
    - "{sharp|loud|high-frequency|accentuated} early diastolic sound"

pericardial-pus:
  name: Purulent pericardial fluid
  is_a: [pericardial-effusion]
  kind: invasive
  background: 0.0001
  wordings:
    - "pus {pericardium|pericardial}"
    - pericardiocentesis purulent

pericardial-rub:
  name: Pericardial friction rub
  hpo: HP:0034788
  kind: sign
  background: 0.0003
  wordings:
    - friction rub
    - leathery noise
    - pericardial rub
    - rub {sternal border|precordium|systole and diastole|leaning forward}
    - scratching {high-pitched|systolic} sound
    - scratching {sound|noise} {heart|precordium}
    - scratchy {murmur|noise}
    - triphasic sound
    - "{grating|rubbing|creaking|sandpaper|rasping scratchy} {sound|noise}"
    - "{leather|hair|sandpaper} rubbing together"
    - "{precordial|cardiac} rub"
    - "{scratchy|squeaky|leathery} {sound|rub}"
    - "{sound|rub} persists {holds breath|breath holding}"
    - "{systolic and diastolic|to-and-fro} rub"
    - "{triphasic|three-component|biphasic} rub"

phleboliths:
  name: Phleboliths in a mass
  kind: routine-test
  background: 0.0003
  wordings:
    - phlebolith

pleuritic-chest-pain:
  name: Pleuritic chest pain
  hpo: HP:0033771
  is_a: [chest-pain]
  kind: symptom
  background: 0.005
  wordings:
    - worse takes deep breath
    - "{aggravated|exacerbated|worsened} {deep breath|inhaling|inspiration}"
    - chest pain when coughs
    - chest pain {inspiration|deep breath|worse breathing|worse coughing|inhalation}
    - hurts to breathe
    - pain deep {breathing|inspiration}
    - pain {coughs|sneezes} or breathes
    - pain {worse|increases} {inspiration|deep breath|breathing|inhalation}
    - pleurisy
    - pleuritic
    - pleuritic {pain|discomfort}
    - pleuritis
    - respirophasic pain
    - sharp pain {inspiration|breathing}
    - worse when breathes in
    - "{afraid|unable} take deep breath pain"
    - "{pain|stabs|catches} {each|every} breath"
    - "{worse|increases} {deep inspiration|deep breathing}"
    - stabbing {breathe in|deep breath}
    - "{increases|worse|worsens} with respiration"
    - pain {related|changes} respiration
    - chest pain {deep breathing|taking breath}
    - "{catch|stab|stabs} chest {inhales|deep breath|breathes in}"
    - "{knife|stitch} when breathing in"
    - "chest hurts {inhale|deep breath}"
    - "{sharper|stabbing|sharp} on breathing in"

popliteal-compression:
  name: Popliteal artery compressed on plantar flexion
  kind: costly-test
  background: 0.0001
  wordings:
    - "popliteal artery {compression|medial deviation}"
    - anomalous gastrocnemius head

positional-murmur:
  name: Murmur that changes with position
  is_a: [heart-murmur]
  kind: sign
  background: {rate: 0.0002767492629226423, basis: derived}
  wordings:
    - murmur varies position
    - positional murmur
    - "{murmur|intensity} changes with {posture|position}"

positive-carotid-massage:
  name: Pause or fall in pressure on carotid massage
  kind: sign
  background: 0.0005
  wordings: ["carotid massage {asystole|pause|syncope}", "positive carotid sinus massage"]

positive-stress-test:
  name: Positive cardiac stress test
  hpo: HP:0500018
  kind: costly-test
  background: 0.001
  wordings:
    - reversible perfusion defect
    - ST depression {exercise|stress test|treadmill}
    - "{inducible|exercise-induced|reversible} {ischemia|ST depression}"
    - "{nuclear|myocardial} perfusion {defect|ischemia}"
    - "{positive|abnormal} {stress|treadmill|exercise stress} test"
    - "{treadmill|stress|exercise} {test|ECG} {ST depression|ischemia|reproduces pain}"

positive-tilt-test:
  name: Positive tilt test
  kind: costly-test
  background: 0.0003
  wordings:
    - "tilt {table |}{positive|reproduced}"
    - head-up tilt positive

postural-tachycardia:
  name: Postural tachycardia
  hpo: HP:0012173
  kind: sign
  background: 0.002
  wordings:
    - orthostatic tachycardia
    - "heart {races|racing} on standing"
    - "heart rate {rise|increase} standing"

precordial-thrill:
  name: Precordial thrill
  kind: sign
  background: {rate: 0.0002864472335589445, basis: derived}
  wordings:
    - "{systolic|diastolic|apical|parasternal|suprasternal} thrill"
    - murmur with thrill
    - "thrill {sternal border|apex|precordium}"

pressure-chest-pain:
  name: Pressure-like chest pain
  is_a: [chest-pain]
  kind: symptom
  background: 0.006
  wordings:
    - anginal pain
    - chest {in a vise|being squeezed|being crushed}
    - chest {pressure|heaviness}
    - clenched fist {chest|sternum}
    - crushing pain
    - dull squeezing pain
    - dull {substernal|retrosternal} pain
    - Levine sign
    - "{crushing|oppressive|constricting} {sensation|feeling|discomfort} {sternum|breastbone|chest}"
    - "{crushing|squeezing|constricting|viselike|vise-like|heavy|oppressive} {chest pain|chest discomfort|substernal pain|retrosternal pain}"
    - "{elephant|weight|someone} sitting on chest"
    - "{heaviness|pressure|squeezing} {behind|under|beneath} {sternum|breastbone}"
    - "{heavy load|heavy weight|ton of bricks} chest"
    - "{squeezing|pressure-like|pressure} {sensation|pain} {chest|sternum}"
    - "{substernal|retrosternal|precordial} {pressure|heaviness|squeezing}"
    - "{tight|band-like} pain chest"
    - something sitting on chest
    - tight {precordial|retrosternal|substernal} pain
    - compressing {chest|retrosternal} pain
    - "heavy feeling {breastbone|chest}"
    - "{brick|stone|rock} on chest"
    - "chest {gripped|clamped}"
    - "{fist|hand} squeezing heart"

presyncope:
  name: Presyncope
  hpo: HP:0031972
  kind: symptom
  background: 0.015
  wordings:
    - vision goes dark
    - vision goes black
    - felt like {fainting|passing out}
    - near {syncope|fainting}
    - "{almost|nearly} {fainted|passed out}"
    - "{feels|felt} faint"
    - nearly {blacked out|collapsed}
    - almost {blacked out|collapsed}
    - "going to {faint|pass out}"
    - about to faint
    - "{felt|feels|thought} about to pass out"
    - presyncopal
    - grayed out
    - "nearly {keeled over|went down}"
    - thought would black out

prominent-a-wave:
  name: Prominent jugular a wave
  kind: sign
  background: 0.0008
  wordings:
    - "{prominent|giant|large} {jugular|venous pulse|JVP} wave"

prominent-v-wave:
  name: Prominent jugular v wave
  kind: sign
  background: 0.0005
  wordings:
    - "{giant|large} {v|cv} waves"
    - Lancisi sign

prominent-y-descent:
  name: Prominent y descent
  kind: sign
  background: {rate: 0.00011787806015351563, basis: derived}
  wordings:
    - Friedreich sign
    - prominent x and y descents
    - "{rapid|steep|sharp|deep} y descent"

pulmonary-hypertension:
  name: Pulmonary hypertension
  hpo: HP:0004890
  kind: costly-test
  background: 0.002
  wordings:
    - elevated {pulmonary artery|right ventricular systolic} pressure
    - "elevated {PASP|RVSP|mPAP|pulmonary vascular resistance}"

pulmonic-area-murmur:
  name: Murmur at the left upper sternal border
  is_a: [heart-murmur]
  kind: sign
  background: 0.002
  wordings:
    - murmur pulmonary area
    - murmur second left intercostal space

pulsatile-abdominal-mass:
  name: Pulsatile abdominal mass
  is_a: [abdominal-mass]
  kind: sign
  background: 0.0003
  wordings:
    - heartbeat near navel
    - abdominal pulsation
    - fullness {pulsates|expands} heartbeat
    - mass {pulsates|expands} {heartbeat|systole}
    - mass {pushes|moves|separates} {fingers|hands} {apart|outward}
    - "{beating|pulsing|throbbing|pulsation} {stomach|near navel|umbilicus}"
    - "{heartbeat|second heart} belly"
    - "{pulsatile|pulsating|expansile|throbbing} mass"
    - "{pulsatile|pulsating} {abdominal|periumbilical|epigastric|midline} {mass|swelling|lump|sensation|fullness}"
    - "{widened|prominent} aortic pulsation"
    - "{feels|feeling|sensation} {pulse|heartbeat|pulsation} {abdomen|navel}"

pulsatile-limb-mass:
  name: Pulsatile mass of a limb or groin
  kind: sign
  background: 0.0005
  wordings:
    - "{pulsatile|pulsating|expansile} {groin|femoral|popliteal|thigh|arm} {mass|swelling|lump}"

pulsus-alternans:
  name: Pulsus alternans
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - alternating strong weak {pulse|beats}

pulsus-paradoxus:
  name: Pulsus paradoxus
  hpo: HP:6000046
  kind: sign
  background: 0.0004
  wordings:
    - inspiratory {fall|drop} systolic
    - Korotkoff sounds expiration
    - paradoxical pulse
    - pulse unable {felt|palpated} inspiration
    - pulse {absent|undetectable|impalpable|weaker} inspiration
    - pulse {amplitude|volume} {decreases|falls} inspiration
    - pulse {disappears|weakens|fades|decreases} inspiration
    - pulse {disappears|weakens|fades} {breathes in|inhales}
    - systolic pressure {lower|falls|drops} {breathes in|inhales}
    - "{decrease|drop|fall} {systolic|blood pressure} {breathing in|inhalation|deep breath}"
    - "{falls|drops|decreases} mm Hg inspiration"
    - "{systolic|blood pressure|pressure} mm Hg {during|on} inspiration"
    - "{systolic|blood pressure} {drops|falls|decreases|declines} inspiration"

pulsus-parvus-et-tardus:
  name: Pulsus parvus et tardus
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - anacrotic pulse
    - parvus {et|} tardus
    - pulses delayed
    - pulsus tardus
    - slowly rising {carotid|pulse}
    - "{delayed|slow-rising|late} {carotid|carotid upstroke|carotid pulse|pulse|upstroke}"
    - "{slow|sluggish} carotid upstroke"
    - "{weak|small|diminished} and delayed {pulses|upstroke}"

radiofemoral-delay:
  name: Radiofemoral delay
  is_a: [diminished-leg-pulses]
  kind: sign
  background: 0.0002
  wordings:
    - brachiofemoral delay
    - delayed femoral pulses
    - arm-leg pressure gradient
    - blood pressure lower in legs

rapid-recovery:
  name: Quick recovery of consciousness
  is_a: [syncope]
  kind: symptom
  background: 0.004
  wordings:
    - came round quickly
    - came round promptly
    - came around promptly
    - came to quickly
    - came to promptly
    - came to within seconds
    - regained consciousness promptly
    - regained consciousness within seconds
    - "{came around|awoke|recovered} within {minute|seconds}"
    - "{he|she|patient} was unresponsive seconds"
    - "{quickly|rapidly|spontaneously} {came around|awoke}"
    - "{regained|recovered} consciousness {quickly|spontaneously|seconds|minute|immediately}"
    - "{unconscious|unresponsive} seconds"
    - "{woke|came round} within {seconds|minute}"
    - "knew where {she|he} was {right away|at once|immediately}"
    - came round straight away
    - alert immediately afterward
    - "out for {ten|twenty|thirty|10|20|30} seconds"

regional-wall-motion-abnormality:
  name: Regional wall motion abnormality
  kind: costly-test
  background: 0.002
  wordings:
    - wall motion abnormality
    - "{hypokinesis|akinesis} {inferior|anterior|lateral|septal} wall"
    - "{inferior|anterior|lateral|segmental|regional} {hypokinesis|akinesis}"

relief-with-leg-elevation:
  name: Leg symptoms eased by elevation
  kind: symptom
  background: 0.003
  wordings:
    - better feet up
    - better propping legs
    - eases feet up
    - eases raising legs
    - eases legs raised
    - eases propping legs
    - helps feet up
    - helps raising legs
    - helps legs raised
    - helps propping legs
    - relieved feet up
    - relieved raising legs
    - relieved legs raised
    - relieved propping legs
    - improves feet up
    - improves propping legs
    - "{relieved|improves|better} with leg elevation"
    - "{better|improves} raising legs"
    - "{relieved|better} with compression stockings"
    - "{ache|swelling} goes {puts feet up|feet raised}"
    - swelling goes down overnight legs

relief-with-nitroglycerin:
  name: Pain relieved by nitroglycerin
  kind: symptom
  background: 0.002
  wordings:
    - "{relieved|resolves|improves|responds|subsides} {nitroglycerin|nitrates|glyceryl trinitrate|nitro spray}"
    - "{eased|helped|settles|gone} {nitroglycerin|GTN|spray under tongue|tablet under tongue}"

relief-with-rest:
  name: Symptoms relieved by rest
  kind: symptom
  background: 0.02
  wordings:
    - "{improves|better|stops|ceases} with rest"
    - "{relieved|resolves|subsides|goes away|disappears|abates|remits} {with rest|after resting}"
    - "{resolves|subsides|goes away|relieved|improves|disappears} {stops|standing still|sits down|taking break|minutes of rest}"
    - "{resolves|subsides|goes away} stops walking"

renal-vein-compression:
  name: Left renal vein compressed by the mesenteric artery
  kind: costly-test
  background: 0.0001
  wordings:
    - "left renal vein {compression|entrapment}"
    - renal vein beak sign

resistant-hypertension:
  name: Resistant hypertension
  hpo: HP:0430034
  is_a: [known-hypertension]
  kind: history
  background: 0.004
  wordings:
    - "blood pressure high despite {three|four|several} {drugs|pills}"
    - blood pressure {remains|stays} high
    - despite {two|three|four} {antihypertensives|blood pressure medications}
    - "{hypertension|blood pressure} despite {medications|antihypertensives|therapy|treatment|drugs|three}"
    - "{hypertension|blood pressure} {unresponsive|not responded|difficult to control|not controlled}"
    - "{maximal|full} doses antihypertensives"
    - "{poorly controlled|uncontrolled} {hypertension|blood pressure} despite"
    - "{refractory|difficult-to-control|treatment-resistant} {hypertension|blood pressure}"
    - "{three|four|multiple} antihypertensive"
    - "{three|four} {drugs|medications|agents} {hypertension|blood pressure}"
    - "{poorly controlled|difficult to control|uncontrolled} hypertension despite"
    - hypertension {difficult|hard} {control|controlled}
    - "{three|four|multiple} antihypertensive drugs"

restrictive-filling:
  name: Restrictive ventricular filling
  is_a: [diastolic-dysfunction]
  kind: costly-test
  background: 0.0003
  wordings:
    - "restrictive {physiology|filling pattern}"
    - short deceleration time

retroperitoneal-hematoma:
  name: Retroperitoneal hematoma
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - periaortic {hematoma|fluid|stranding}
    - retroperitoneal {hemorrhage|bleeding|blood}

rib-notching:
  name: Rib notching
  kind: routine-test
  background: 0.0001
  wordings:
    - notched ribs
    - intercostal collaterals

right-atrial-enlargement:
  name: Large right atrium
  hpo: HP:0030718
  is_a: [right-heart-strain]
  kind: costly-test
  background: 0.0015
  wordings:
    - "{dilated|enlarged} right atrium"
    - "right atrial {dilation|dilatation}"
    - P pulmonale

right-heart-strain:
  name: Right heart strain
  kind: routine-test
  background: 0.0015
  wordings:
    - cor pulmonale
    - dilated right ventricle
    - McConnell sign
    - "right ventricular {strain|dilation|enlargement|dysfunction|hypokinesis}"
    - "RV {strain|hypertrophy|dilation|enlargement|dysfunction|hypokinesis}"

right-sided-valve-disease:
  name: Tricuspid or pulmonic valve disease
  kind: costly-test
  background: 0.0045
  wordings:
    - prominent v waves
    - tricuspid {regurgitation|insufficiency|stenosis}
    - "{pulmonic|pulmonary valve} stenosis"
    - "{thickened|fibrotic|retracted} tricuspid"

right-to-left-shunt:
  name: Right-to-left shunt
  hpo: HP:0001694
  kind: costly-test
  background: 0.0003
  wordings:
    - "{positive|delayed} bubble {study|test}"
    - bidirectional shunt
    - shunt reversal
    - intrapulmonary shunt

rv-fibrofatty-change:
  name: Fibrofatty or dyskinetic right ventricle
  kind: costly-test
  background: 0.0003
  wordings:
    - "fibrofatty {replacement|infiltration} {myocardium|ventricle}"
    - "right ventricular {dyskinesia|akinesia|microaneurysms}"

rv-outflow-obstruction:
  name: Obstructed right ventricular outflow
  kind: costly-test
  background: 0.0003
  wordings:
    - "RVOT {obstruction|gradient|stenosis}"
    - infundibular stenosis
    - doming pulmonary valve
    - transpulmonary valve gradient

s3-gallop:
  name: S3 gallop
  hpo: HP:0031658
  is_a: [gallop]
  kind: sign
  background: 0.003
  wordings:
    - early diastolic gallop
    - extra early diastolic sound
    - Kentucky gallop
    - low-pitched early diastolic sound
    - low-pitched sound after {S2|second heart sound}
    - S3
    - sound rapid ventricular filling
    - third heart sound
    - "{additional|extra|low-frequency|dull} {heart|} sound early diastole"
    - "{additional|extra|low-frequency} {heart sound|sound} {after|following} {S2|second heart sound}"
    - "{ventricular|protodiastolic} gallop"

s4-gallop:
  name: S4 gallop
  hpo: HP:0031659
  is_a: [gallop]
  kind: sign
  background: 0.012
  wordings:
    - fourth heart sound
    - late diastolic gallop
    - S4
    - sound before S1
    - sound {just|immediately} {before|preceding} {S1|first heart sound}
    - "{additional|extra|low-frequency|dull} {heart|} sound late diastole"
    - "{atrial|presystolic} gallop"
    - "{extra|additional|low-pitched|low-frequency} sound {before|preceding} {S1|first heart sound}"
    - "{late diastolic|presystolic} sound"

saccular-arterial-outpouching:
  name: Saccular arterial outpouching
  is_a: [arterial-aneurysm]
  kind: costly-test
  background: 0.0003
  wordings:
    - saccular aneurysm
    - contained arterial rupture
    - lobulated aneurysm
    - "{CT|CTA|angiography|ultrasound|Doppler} pseudoaneurysm"
    - contrast-filled outpouching
    - "{splenic|hepatic|gastroduodenal|renal|mesenteric|femoral|popliteal|pulmonary|uterine|bronchial} artery pseudoaneurysm"
    - pseudoaneurysm on imaging
    - false aneurysm on imaging

severe-chest-pain:
  name: Severe chest pain
  is_a: [chest-pain]
  kind: symptom
  background: 0.003
  wordings:
    - "{excruciating|intense|unbearable|agonizing} chest pain"
    - "{severe|excruciating} {substernal|retrosternal} pain"

sharp-chest-pain:
  name: Sharp chest pain
  is_a: [chest-pain]
  kind: symptom
  background: 0.008
  wordings:
    - sharp {and|} stabbing chest pain
    - "{sharp|stabbing} {retrosternal|substernal|precordial} pain"
    - "{stabbing|knife-like|piercing} chest pain"
    - "sharp {stab|jab|catch} chest"

shock:
  name: Circulatory shock
  kind: sign
  background: 0.002
  wordings:
    - hemodynamic {instability|collapse}
    - hemodynamically unstable
    - hypotension {refractory|unresponsive|despite} fluids
    - "{cardiogenic|septic|hypovolemic|hemorrhagic|distributive|obstructive} shock"
    - "{circulatory|cardiovascular} collapse"
    - "{requires|started} {vasopressors|pressors|norepinephrine}"

skipped-beats:
  name: Sensation of dropped heartbeats
  is_a: [palpitations]
  kind: symptom
  background: 0.005
  wordings:
    - missed beats
    - extra heartbeats
    - flip-flop chest
    - skipped beats
    - heart skips beat
    - "heart {pauses|stops} then {thud|thump}"
    - "heart {stumbles|hiccups}"
    - "{dropped|drops} a beat sensation"
    - heart races and skips

soft-s1:
  name: Soft first heart sound
  kind: sign
  background: 0.001
  wordings:
    - diminished first heart sound
    - "{soft|diminished} S1"

soft-s2:
  name: Soft or single second heart sound
  kind: sign
  background: {rate: 0.00030060150447894126, basis: derived}
  wordings:
    - "{soft|single|diminished|absent|inaudible} {S2|A2|second heart sound}"

splenic-artery-dilation:
  name: Aneurysmal splenic artery
  is_a: [arterial-aneurysm]
  kind: costly-test
  background: 0.0002
  wordings:
    - "splenic artery {dilation|outpouching}"
    - calcified ring in the left upper quadrant

stemmer-sign:
  name: Stemmer sign
  kind: sign
  background: 0.0003
  wordings:
    - Kaposi-Stemmer
    - squared toes
    - elephantiasis

string-of-beads-artery:
  name: String-of-beads artery
  kind: costly-test
  background: 0.0002
  wordings:
    - "beaded carotid artery"
    - string of beads
    - beading renal artery

stuck-prosthetic-leaflet:
  name: Restricted prosthetic valve leaflet
  kind: costly-test
  background: 0.0001
  wordings:
    - "stuck {valve|leaflet}"
    - "{high|elevated|increased} {transprosthetic|prosthetic} gradient"
    - immobile disc
    - "{thrombus|pannus} {prosthetic|mechanical} valve"
    - restricted prosthetic leaflet

subclavian-bruit:
  name: Subclavian bruit
  kind: sign
  background: 0.0005
  wordings:
    - "{supraclavicular|infraclavicular} bruit"

subclavian-stenosis:
  name: Narrowed subclavian artery
  kind: costly-test
  background: 0.0003
  wordings:
    - "subclavian {stenosis|occlusion}"
    - aortic arch branch stenosis
    - "{brachiocephalic|innominate} {stenosis|occlusion}"
    - subclavian steal on imaging

substernal-chest-pain:
  name: Substernal chest pain
  is_a: [chest-pain]
  kind: symptom
  background: 0.01
  wordings:
    - central chest pain
    - central chest {pressure|discomfort|tightness}
    - pain {behind|under|beneath} {sternum|breastbone}
    - pain {center|middle} of chest
    - pain {retrosternal|substernal} {area|region}
    - tightness {behind|under|beneath} {sternum|breastbone}
    - "{localized|located|felt} {retrosternal|substernal|behind sternum}"
    - "{sternal|midchest|mid-chest} pain"
    - "{substernal|retrosternal|midsternal} {pain|discomfort|chest pain|chest discomfort}"
    - "{substernal|retrosternal} chest {pressure|tightness}"

sudden-chest-pain:
  name: Sudden chest pain
  is_a: [chest-pain, sudden-onset]
  kind: symptom
  background: 0.004
  wordings:
    - sudden {substernal|retrosternal} pain
    - "{abrupt|acute-onset|sudden-onset} chest pain"

superficial-vein-thrombus:
  name: Superficial vein thrombus
  is_a: [vein-thrombosis-any-site]
  kind: costly-test
  background: 0.0003
  wordings:
    - "saphenous {vein |}{thrombus|thrombosis}"
    - noncompressible superficial vein

sustained-apical-impulse:
  name: Sustained apical impulse
  kind: sign
  background: 0.002
  wordings:
    - "{left ventricular|apical} {heave|lift}"
    - "{sustained|heaving|forceful|double|triple} {apex beat|apical impulse|PMI|point of maximal impulse}"

svc-obstruction:
  name: Compressed or occluded superior vena cava
  is_a: [svc-syndrome]
  kind: costly-test
  background: 0.0003
  wordings:
    - SVC compression
    - SVC thrombus
    - SVC occlusion
    - SVC stenosis
    - superior vena cava thrombus
    - superior vena cava encasement
    - SVC obstruction
    - superior vena cava compression

svc-syndrome:
  name: Superior vena cava syndrome or swollen face and neck
  hpo: HP:0031041
  kind: sign
  background: 0.0003
  wordings:
    - facial and {upper extremity|arm|neck} {edema|swelling}
    - fullness in head bending
    - Pemberton sign
    - superior vena cava syndrome
    - superior vena cava obstruction
    - SVC syndrome
    - swelling face neck {arms|upper extremities}
    - swelling {face and neck|neck and face|face and arms}
    - "dilated veins {anterior chest|chest}"
    - prominent veins anterior chest
    - distended veins anterior chest
    - distended upper chest veins
    - engorged upper chest veins
    - collateral upper chest veins
    - dilated upper chest veins

symptoms-with-neck-pressure:
  name: Faintness with neck pressure
  kind: symptom
  background: 0.0003
  wordings:
    - "{faint|syncope|dizzy} tight collar"
    - "{faint|syncope|lightheaded} while shaving"
    - "{fainted|syncope} turning head"
    - "{blacked out|passed out} {shaving|tight collar|necktie|reversing car}"

symptoms-worse-lying-down:
  name: Symptoms worse when lying down
  kind: symptom
  background: 0.018
  wordings:
    - "{worse|occurs|triggered} {lying down|lies down|recumbent|reclining|lying in bed}"

syncope:
  name: Syncope
  hpo: HP:0001279
  kind: symptom
  background: 0.012
  wordings:
    - blacked out
    - blackouts
    - briefly lost consciousness
    - collapsed {home|work|street|floor|ground|while}
    - collapsed {twice|times}
    - episode of unconsciousness
    - fainted
    - fainting {spell|episode}
    - keeled over
    - lost consciousness
    - passing out
    - regained consciousness
    - syncopal {episode|event|attack}
    - "{briefly|momentarily|transiently} {unconscious|unresponsive}"
    - "{fell|dropped} {unconscious|unresponsive}"
    - "{suddenly|he|she|patient} collapsed"
    - "{transient|brief} loss of consciousness"
    - "{conked|flaked} out"
    - vasovagal episode
    - "{crumpled|slumped|slid} to floor unconscious"
    - woke up on the floor
    - collapsed wedding
    - collapsed church
    - collapsed school

syncope-prodrome:
  name: Vagal prodrome before fainting
  kind: symptom
  background: 0.002
  wordings:
    - "felt {warm|hot} {queasy|nauseated} sweaty"
    - queasy before fainting
    - queasy before passing out
    - vasovagal prodrome
    - vision narrowed
    - vision {closing in|grayed out}
    - "{beforehand|preceded} {warmth|nausea sweating|tunnel vision|lightheadedness nausea}"
    - "{felt|feeling} {warm|hot} {nauseated|lightheaded|dizzy}"
    - "{warm|nauseated|sweaty|clammy|lightheaded|tunnel vision} {before|prior} {fainting|passing out|syncope}"
    - "{hot|warm} and queasy"
    - "{voices|sounds} {far away|distant|faded} faint"
    - voices getting far away
    - "{clammy|sweaty} before {collapsing|blacking out}"

syncope-situational-trigger:
  name: Fainting provoked by standing, pain or emotion
  is_a: [syncope]
  kind: symptom
  background: 0.001
  wordings:
    - sight of blood
    - "standing {hot crowded|crowded room|long queue}"
    - fainted church
    - passed out church
    - "{fainted|syncope|passed out|lost consciousness|collapsed} {blood drawn|while standing|needle|injection|urinating|coughing|defecation|concert|ceremony|donating blood}"
    - "{fainted|syncope|passed out|lost consciousness|collapsed} {parade|standing long time}"
    - "{fainted|syncope|passed out} {prolonged standing|blood draw|sight of blood|venipuncture|crowded|hot room|standing in line}"
    - "{micturition|situational} syncope"
    - "{fainted|passed out} {blood test|ears pierced|vaccination|shot|hot shower|chapel|assembly}"
    - standing hot packed

syncope-without-warning:
  name: Fainting without warning
  is_a: [syncope]
  kind: symptom
  background: 0.001
  wordings:
    - drop attacks
    - Stokes-Adams
    - "{syncope|fainted|collapsed|lost consciousness|passed out} {without warning|without prodrome|seated}"

systemic-embolism:
  name: Systemic arterial embolism
  kind: costly-test
  background: 0.0005
  wordings:
    - embolic {phenomena|event}
    - "{arterial|peripheral|systemic} emboli"

systolic-anterior-motion:
  name: Systolic anterior motion of the mitral valve
  hpo: HP:0031656
  kind: costly-test
  background: {rate: 0.00010069858663743115, basis: derived}
  wordings:
    - dynamic outflow obstruction
    - systolic anterior motion
    - "{LVOT|outflow tract} {obstruction|gradient}"

systolic-coronary-compression:
  name: Systolic compression of a coronary artery
  kind: costly-test
  background: 0.0004
  wordings:
    - milking effect
    - "systolic {compression|narrowing} {LAD|anterior descending}"
    - "{intramyocardial|tunneled} {course|segment}"

systolic-ejection-murmur:
  name: Systolic ejection murmur
  hpo: HP:0031665
  is_a: [systolic-murmur]
  kind: sign
  background: 0.01
  wordings:
    - crescendo-decrescendo
    - crescendo-decrescendo {murmur|systolic|systolic murmur}
    - diamond-shaped murmur
    - systolic {ejection|ejection-type}
    - "{ejection|midsystolic|mid-systolic} murmur"
    - "{harsh|crescendo-decrescendo} late-peaking systolic murmur"
    - "{late-peaking|harsh} systolic murmur"
    - "{rough|rasping} systolic murmur"
    - "{SEM|ESM}"
    - SEM

systolic-murmur:
  name: Systolic murmur
  is_a: [heart-murmur]
  kind: sign
  background: 0.028
  wordings:
    - murmur during systole

tearing-pain:
  name: Tearing chest or back pain
  kind: symptom
  background: 0.0004
  wordings:
    - "{rip|tear} through chest"
    - "{tearing|ripping} {pain|sensation|quality|chest pain|back pain}"
    - "{torn|ripped} apart {chest|inside|back}"
    - "pain like {ripping|being torn|being split}"
    - "something {ripping|tearing} {chest|back}"

thoracic-aortic-dilation:
  name: Widened thoracic aorta on imaging
  is_a: [dilated-aortic-root, arterial-aneurysm]
  kind: costly-test
  background: 0.001
  wordings:
    - dilated descending aorta
    - enlarged descending aorta
    - aneurysmal descending aorta
    - "{dilated|aneurysmal} aortic arch"
    - enlarged aortic knob
    - Dilated thoracic aorta
    - dilated ascending aorta
    - enlarged ascending aorta
    - aneurysm ascending aorta

thready-pulse:
  name: Thready pulse
  hpo: HP:0032553
  kind: sign
  background: 0.003
  wordings:
    - pulse barely palpable
    - "{weak|feeble|faint|low-volume} pulse"

thrill-over-mass:
  name: Thrill or bruit over a swelling
  kind: sign
  background: 0.0002
  wordings:
    - "{thrill|bruit} over {mass|swelling|lesion}"
    - machinery bruit

to-and-fro-flow:
  name: To-and-fro flow in a perivascular sac
  kind: costly-test
  background: 0.0003
  wordings:
    - "yin-yang {sign|flow}"
    - "to-and-fro {waveform|Doppler}"

trapezius-ridge-pain:
  name: Pain radiating to the trapezius ridge
  kind: symptom
  background: {rate: 0.0001, basis: derived}
  wordings:
    - trapezius ridge
    - "{radiates|referred} trapezius"
    - "ridge of {left|right} shoulder"
    - chest pain top of left shoulder

tumor-plop:
  name: Tumor plop
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - plop
    - plopping sound
    - "{diastolic|early diastolic} plop"
    - "{thud|plopping} diastole"

unilateral-chest-pain:
  name: One-sided chest pain
  is_a: [chest-pain]
  kind: symptom
  background: 0.008
  wordings:
    - pain {right|left} hemithorax
    - pain {right|left} side chest
    - "{left|right} chest pain"
    - "{right-sided|left-sided|unilateral|lateral} chest pain"

unilateral-leg-swelling:
  name: Unilateral leg swelling
  is_a: [leg-edema]
  kind: sign
  background: 0.0045
  wordings:
    - calf bigger than right
    - calf bigger than left
    - calf bigger than other
    - calf thicker than right
    - calf thicker than left
    - calf thicker than other
    - leg bigger than right
    - leg bigger than left
    - leg bigger than other
    - leg thicker than right
    - leg thicker than left
    - leg thicker than other
    - asymmetric calves
    - calf larger circumference
    - calf {swelling|edema}
    - "{calf|leg} larger than {left|right|other}"
    - "{increased|larger|greater} calf {circumference|diameter}"
    - "{left|right|one|unilateral|asymmetric} {leg|calf|lower extremity|lower leg|thigh} {swelling|edema}"
    - "{left|right} {calf|leg} {enlarged|bigger}"
    - "{leg|calf} cm {larger|greater}"
    - "calf {visibly|noticeably} bigger"
    - calf twice the size
    - "one {calf|leg} {fatter|puffier|ballooned}"
    - sock mark one side

unobstructed-coronaries:
  name: Unobstructed coronary arteries
  kind: invasive
  background: 0.0006
  wordings:
    - "{catheterization|angiography} no obstructive {lesions|disease}"
    - coronary arteries without {stenosis|obstruction|disease}
    - "{angiography|angiogram|catheterization} {no obstructive|no stenosis|no occlusion|no blockage|no significant stenosis|no abnormalities}"
    - "{normal|clean|patent|nonobstructive} {coronary arteries|coronaries|coronary angiography|coronary angiogram}"
    - "{no|without} {obstructive coronary|coronary obstruction|significant coronary}"

vagal-termination:
  name: Tachycardia ended by a vagal maneuver or adenosine
  kind: sign
  background: {rate: 0.0003674010057287407, basis: derived}
  wordings:
    - carotid sinus {pressure|massage}
    - "{ended|terminated|stops|resolves|aborted} {Valsalva|bearing down|bore down|cold water|holding breath|squatting}"
    - "{pressure|massage} on carotid sinus"
    - "{terminated|converted|resolved|stops|relieved} {adenosine|vagal maneuvers|carotid massage|carotid sinus massage}"
    - "{palpitations|racing|tachycardia} stops {bearing down|holding breath|cold water}"
    - holds breath and bears down

valve-vegetation:
  name: Valvular vegetation
  kind: costly-test
  background: {rate: 0.00012193938096388533, basis: derived}
  wordings:
    - friable {masses|lesions} valve
    - vegetation {valve|leaflet}
    - vegetations
    - "{mass|echogenic mass|echodensity} {attached|adherent} {leaflet|valve}"
    - "{oscillating|mobile} {mass|echodensity} {valve|leaflet}"
    - "{mobile|echogenic} {structure|lesion} {mitral|aortic|tricuspid|pulmonary} valve"

variable-s1:
  name: First heart sound of varying intensity
  kind: sign
  background: 0.001
  wordings:
    - "{variable|varying} intensity {S1|first heart sound}"
    - "{variable|varying} {S1|first heart sound}"

varicose-veins:
  name: Varicose veins
  hpo: HP:0002619
  kind: sign
  background: 0.04
  wordings:
    - "{bulging|twisted|ropy|knotted|lumpy} {blue|purple|bluish} veins"
    - "{twisted|ropy|knotted} veins"
    - varicosities
    - "{dilated|tortuous|prominent|engorged} superficial {leg veins|veins calf|veins legs}"
    - "{bulging|twisted|enlarged|visible|swollen|ropy|dilated|tortuous} veins {legs|calf|thigh}"
    - "{varicosities|varices} {legs|lower extremities|calf}"
    - "{bulging|twisted} blue cords"
    - "veins like {worms|ropes|grapes}"
    - "veins {stick out|stand out|bulge} {legs|calves}"

vein-thrombosis-any-site:
  name: Thrombus in a vein at any site
  kind: costly-test
  background: 0.015

venous-reflux:
  name: Venous reflux on duplex
  kind: costly-test
  background: 0.003
  wordings:
    - "saphenous {reflux|incompetence}"
    - "incompetent {perforators|venous valves}"
    - saphenofemoral incompetence

venous-thrombus-on-imaging:
  name: Deep venous thrombus on imaging
  is_a: [vein-thrombosis-any-site]
  kind: costly-test
  background: 0.001
  wordings:
    - noncompressibility
    - vein {unable|not} compressed
    - "{loss of|absent} compressibility"
    - "{noncompressible|incompressible} {vein|femoral|popliteal}"
    - "{occlusive|echogenic|intraluminal} thrombus vein"
    - "{thrombus|clot|thrombosis|filling defect} {femoral|popliteal|iliac|deep} vein"
    - "{ultrasound|doppler|duplex} deep vein thrombosis"
    - "{subclavian|axillary|brachial|brachiocephalic|peroneal|tibial} vein {thrombus|thrombosis}"
    - ovarian vein thrombosis

ventricular-apical-thrombus:
  name: Thrombus in the left ventricle
  is_a: [intracardiac-thrombus]
  kind: costly-test
  background: 0.0003
  wordings:
    - filling defect ventricular apex

ventricular-arrhythmia:
  name: Ventricular arrhythmia
  hpo: HP:0004308
  kind: routine-test
  background: 0.003
  wordings:
    - premature ventricular contractions
    - ventricular {tachycardia|fibrillation|ectopy}

ventricular-outpouching:
  name: Dyskinetic outpouching of the left ventricle
  kind: costly-test
  background: 0.0003
  wordings:
    - "{apical|ventricular} outpouching"
    - dyskinetic bulge
    - aneurysmal apex
    - left ventricular pseudoaneurysm
    - narrow neck outpouching ventricle

ventriculoarterial-discordance:
  name: Ventriculoarterial discordance
  kind: costly-test
  background: 0.0001
  wordings:
    - aorta arising from right ventricle
    - "parallel great {arteries|vessels}"
    - egg on string

vertebral-flow-reversal:
  name: Vertebral flow reversal
  kind: costly-test
  background: 0.0001
  wordings:
    - "{retrograde|reversed} vertebral {artery |}flow"

visceral-artery-flap:
  name: Dissected visceral artery
  kind: costly-test
  background: 0.0001
  wordings:
    - "{mesenteric|celiac} artery {flap|false lumen|intramural hematoma}"

water-bottle-heart:
  name: Water-bottle cardiac silhouette
  is_a: [cardiomegaly]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{globular|water-bottle|flask-shaped} {heart|cardiac silhouette|cardiac shadow}"

water-hammer-pulse:
  name: Water-hammer pulse
  is_a: [bounding-pulse]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - dancing carotids
    - pulse {rapidly|quickly|abruptly} collapses
    - pulses {rise|collapse} {abruptly|rapidly}
    - "{bounding|forceful} {then|and} collapsing"
    - "{collapsing|Corrigan|waterhammer} pulse"
    - "{rapid|brisk|abrupt|sharp|swift} {upstroke|rise} {rapid|quick|abrupt|sudden} {downstroke|descent|collapse|fall}"
    - "{rapid|brisk|swift|quick} {rise|upstroke} {fall|collapse} pulse"

wide-pulse-pressure:
  name: Wide pulse pressure
  kind: sign
  background: 0.02
  measured:
    pulse-pressure-over-diastolic: {from: 15}
  wordings:
    - "{increased|large} pulse pressure"

widened-mediastinum:
  name: Widened mediastinum
  hpo: HP:0034501
  kind: routine-test
  background: 0.0004
  wordings:
    - broad mediastinum
    - mediastinal widening
    - "{abnormal|widened|obscured} aortic {contour|knob}"
    - "{widened|enlarged} {mediastinal|superior mediastinal} {silhouette|shadow|contour}"
    - prominent mediastinum
