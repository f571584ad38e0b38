# yaml-language-server: $schema=../schema/findings.json

abdominal-cystic-mass:
  name: Cystic mass in the abdomen
  is_a: [cystic-mass, abdominal-mass]
  kind: costly-test
  background: 0.001
  wordings:
    - "{intra-abdominal|intraperitoneal|abdominopelvic|retroperitoneal|omental|peritoneal|pelvic} cystic {mass|lesion}"
    - "{intra-abdominal|retroperitoneal|omental|peritoneal} cyst"
    - cystic lesion abdomen

abdominal-distension:
  name: Abdominal distension
  hpo: HP:0003270
  kind: sign
  background: 0.02
  wordings:
    - abdominal enlargement
    - "{distended|protuberant|swollen} abdomen"
    - "{increased|expanding} {abdominal girth|waist size|abdominal size}"
    - distended stomach
    - "{abdomen|stomach} {getting|became|growing} {bigger|larger}"
    - increased {waist size|belt size|abdominal size}
    - "{pants|trousers|clothes} tight {waist|abdomen}"

abdominal-guarding:
  name: Abdominal guarding
  hpo: HP:0032546
  kind: sign
  background: 0.004
  wordings:
    - guarding
    - muscular defense
    - "{tightens|contracts} abdominal muscles"
    - "{voluntary|involuntary} guarding"

abdominal-hernia:
  name: Abdominal wall or groin hernia
  kind: sign
  background: 0.01
  wordings:
    - "{inguinal|femoral|umbilical|incisional|ventral} hernia"
    - nonreducible bulge
    - "{lump|mass|bulge|swelling} inguinal ligament"
    - "{hernia|hernial} sac"
    - "herniation {bowel|omentum|bladder|appendix} {inguinal|femoral|abdominal wall}"

abdominal-mass:
  name: Abdominal mass
  hpo: HP:0031500
  kind: sign
  background: 0.004
  wordings:
    - abdomen lump
    - intra-abdominal mass
    - palpable mass {abdomen|quadrant}
    - "{lump|mass} felt {abdomen|stomach}"

abdominal-pain:
  name: Abdominal pain
  hpo: HP:0002027
  kind: symptom
  background: 0.06
  wordings:
    - abdominal distress
    - bellyache
    - gut pain
    - stomachache
    - "{abdominal|stomach} {pain|discomfort}"
    - stomach killing me
    - sore stomach
    - sore abdomen

abdominal-pain-radiating-to-back:
  name: Abdominal pain radiating to the back
  is_a: [abdominal-pain, pain-radiating-to-back]
  kind: symptom
  background: 0.002
  wordings:
    - wraps around back
    - "{band-like|belt-like} {abdominal|epigastric} pain"
    - "{epigastric|abdominal} pain {radiating|going|boring|spreading|penetrating} back"
    - "{stomach|abdominal} pain straight through to back"
    - around both sides to the back

abdominal-rigidity:
  name: Abdominal rigidity
  hpo: HP:0032545
  is_a: [peritoneal-signs]
  kind: sign
  background: 0.0005
  wordings:
    - abdomen is hard
    - abdomen {hard|stiff} as board
    - abdomen {rock-hard|wooden}
    - abdominal {wall|muscles} {tense|rigid|hard|stiff}
    - board-like
    - boardlike abdomen
    - involuntary {contraction|spasm|tensing} abdominal
    - rigid abdomen
    - stomach hard as plank
    - stomach hard as board
    - abdomen hard as plank

abdominal-tenderness:
  name: Abdominal tenderness
  kind: sign
  background: 0.03
  wordings:
    - abdomen {mildly|moderately} tender
    - abdomen {tender|painful} palpation
    - abdominal TTP
    - palpation abdomen {elicits|causes} pain
    - tenderness deep palpation
    - stomach {tender|sore to touch|sore to press}
    - abdomen {sore to touch|sore to press}
    - abdomen {painful|sore|hurts} {to touch|when pressed|when touched}

abdominal-wall-mass:
  name: Abdominal wall mass
  hpo: HP:6000171
  is_a: [abdominal-mass]
  kind: sign
  background: 0.0005
  wordings:
    - "{rectus|abdominal wall} {mass|lump|swelling|tumor}"
    - Fothergill sign

acid-regurgitation:
  name: Acid regurgitation or sour taste
  is_a: [regurgitation]
  kind: symptom
  background: 0.008
  wordings:
    - acid comes up
    - water brash
    - "{acid|sour} {regurgitation|belching|burps}"
    - "{bad|unpleasant} taste morning"
    - "{sour|acidic|bitter} {fluid|liquid} {mouth|throat}"
    - "{sour|bitter|acid} taste"
    - acid in throat
    - waterbrash

alternating-bowel-habit:
  name: Alternating diarrhea and constipation
  is_a: [constipation, diarrhea]
  kind: symptom
  background: 0.003
  wordings:
    - "{swinging|switching|fluctuates|between} diarrhea and constipation"
    - alternates {diarrhea|loose stools} {constipation|hard stools}
    - alternating {bowel habits|stools}
    - constipation {some days|sometimes} diarrhea
    - "{both|either} diarrhea constipation"
    - "{diarrhea|loose stools} {followed by|interspersed|other times|alternate} constipation"
    - "{episodes|bouts|periods} diarrhea and constipation"
    - between constipation and looseness
    - "{pellets|constipated} other {days|weeks} loose"
    - days without then loose movements

ampullary-mass:
  name: Tumor of the duodenal papilla
  kind: invasive
  background: 0.0003
  wordings:
    - periampullary tumor
    - periampullary lesion
    - ampullary tumor
    - ampullary lesion
    - "{bulging|ulcerated|enlarged} {ampulla|major papilla}"
    - mass ampulla Vater
    - ampullary mass
    - periampullary mass

anal-discharge:
  name: Anal discharge
  is_a: [perianal-disease]
  kind: symptom
  background: 0.001
  wordings:
    - perianal discharge
    - rectal discharge
    - rectal drainage
    - pus from anus
    - mucus leaking anus
    - perianal drainage
    - "{anus|back passage} {leaking|weeping|oozing|seeps}"
    - "{spot|hole|boil} {beside|near} anus {leaking|drains|seeps}"
    - pus stains underwear anus

anal-itching:
  name: Anal itching
  is_a: [pruritus]
  kind: symptom
  background: 0.002
  wordings:
    - pruritus ani
    - "{perianal|rectal} {itching|pruritus}"
    - "itchy {anus|bottom}"
    - "{scratching|scratches} {anus|bottom|anal area}"
    - itching around anus
    - "{itchy|itching} {back passage|butt|bum}"
    - anus itches

anal-mass:
  name: Anal mass
  kind: sign
  background: 0.001
  wordings:
    - "{anal|perianal} {lump|mass|growth|tumor|nodule}"
    - "lump {near|around} anus"
    - "{lump|swelling|bump} {anus|anal opening|anal area}"
    - "{lump|swelling|bump} {back passage|bum hole}"
    - grape-like lump anus

anal-sphincter-spasm:
  name: Anal sphincter spasm
  kind: sign
  background: 0.0005
  wordings: ["{hypertonic|tight} anal sphincter", "increased anal tone", "rectal exam too painful"]

anal-tear:
  name: Tear of the anal margin
  is_a: [perianal-disease]
  kind: sign
  background: 0.0005
  wordings:
    - "{posterior|anterior} midline {tear|fissure}"
    - "sentinel {pile|tag}"
    - tear anoderm

angular-cheilitis:
  name: Angular cheilitis
  hpo: HP:0030318
  kind: sign
  background: 0.002
  wordings:
    - angular stomatitis
    - cheilitis
    - cheilosis
    - perleche
    - "{cracks|fissures|sores|scaling|ulcers} {corners|angles} {mouth|lips}"

anorexia:
  name: Loss of appetite
  hpo: HP:0004396
  kind: symptom
  background: 0.04
  wordings:
    - anorexia
    - barely eats
    - eating {less than usual|poorly|very little}
    - eats little
    - feeds poorly
    - food {not appeal|no appeal|unappealing}
    - lost interest food
    - no appetite
    - no desire to eat
    - not eating much
    - not eating well
    - not feel like eating
    - not hungry
    - not wanted to eat
    - picks at food
    - refused {food|breakfast|dinner|to eat}
    - "{aversion|distaste} food"
    - "{poor|decreased|lack of|little|declining} appetite"
    - "{poor|decreased} PO intake"
    - "{poor|decreased} {oral|food} intake"
    - off {food|feeds|meals}
    - "{zero|less} appetite"
    - appetite {gone|down|suppressed|depressed}
    - not {eating|interested in food}
    - hardly eating
    - not much appetite
    - "{subsided|suppressed|weak|low|bad|diminished} appetite"
    - not crave food
    - refuses {meals|eating}
    - not {feeding|been eating} well
    - "{loss|lack} of desire to eat"
    - skips meals not hungry

appendiceal-mucocele:
  name: Cystic dilation of the appendix
  kind: costly-test
  background: 0.0001
  wordings:
    - mucocele appendix
    - mucin-filled appendix
    - "cystic {mass|lesion} appendix"
    - "mucinous {dilation|distension} appendix"
    - cystic distension appendix
    - "{mucin|mucinous material} {appendix|appendiceal lumen}"
    - onion skin sign appendix
    - fluid collection appendix

appendix-in-hernia:
  name: Appendix within a hernia sac
  kind: costly-test
  background: 0.0001
  wordings:
    - "appendix {within|inside} {hernia|hernial} sac"
    - "sac {containing|contained} appendix"

atrophic-gastritis:
  name: Atrophic gastritis
  hpo: HP:0002582
  kind: invasive
  background: 0.001
  wordings:
    - achlorhydria
    - autoimmune gastritis
    - loss of parietal cells
    - "{gastric|fundus|stomach} {mucosal atrophy|atrophy}"

barrett-esophagus:
  name: Barrett esophagus
  hpo: HP:0100580
  kind: invasive
  background: 0.002
  wordings:
    - columnar epithelium distal esophagus
    - salmon-colored mucosa
    - "{intestinal|columnar} metaplasia esophagus"

belching:
  name: Belching
  kind: symptom
  background: 0.015
  wordings:
    - burping
    - burps
    - eructation

bilious-vomiting:
  name: Bilious vomiting
  is_a: [vomiting]
  kind: symptom
  background: 0.001
  wordings:
    - vomited green fluid
    - vomiting bile
    - "{green|greenish|bile-stained|yellow-green} vomit"
    - became bilious
    - "bilious {episodes|in nature|material}"
    - "{bilious|bile-stained} {gastric aspirate|nasogastric|spit-up|residuals}"

bird-beak-esophagus:
  name: Bird-beak narrowing of the esophagus
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - beak {esophagus|distal}
    - dilated esophagus distal narrowing
    - narrowing {gastroesophageal junction|lower esophageal sphincter}
    - smooth tapering {esophagus|barium}
    - tapering {distal esophagus|gastroesophageal junction|lower esophageal sphincter}
    - "{bird beak|rat tail|beak-like}"

black-esophageal-mucosa:
  name: Black esophageal mucosa
  kind: invasive
  background: 0.0001
  wordings:
    - "{blackish|necrotic} esophageal mucosa"
    - circumferential black discoloration esophagus

bloating:
  name: Bloating
  kind: symptom
  background: 0.03
  wordings:
    - abdominal {bloating|fullness}
    - bloated
    - gaseous distension
    - gassy
    - stomach blown up
    - "{stomach|abdomen} full of gas"
    - "looks {five|six|nine} months pregnant by {evening|supper|night}"
    - stomach like balloon
    - stomach like drum
    - abdomen like balloon
    - "{stomach|abdomen} blows up after meals"
    - looks {four|five|six|seven|eight|nine} months pregnant

bloody-diarrhea:
  name: Bloody diarrhea
  hpo: HP:0025085
  is_a: [diarrhea, hematochezia]
  kind: symptom
  background: 0.001
  wordings:
    - bloody loose {stools|bowel movements}
    - bloody {mucoid|mucous|watery} {stools|diarrhea}
    - diarrhea {with|mixed|containing|streaked} blood
    - dysentery
    - "{blood-tinged|blood-streaked} diarrhea"
    - "{frequent|loose|watery} stools {containing|with|mixed} blood"

bowel-adhesion-band:
  name: Adhesive band at operation
  kind: invasive
  background: 0.001
  wordings:
    - "{adhesive|adhesional|fibrous|congenital|omental|mesodiverticular|constricting} band {bowel|ileum|obstruction|loop}"
    - "{dense|interloop|bowel} adhesions"
    - adhesiolysis

bowel-air-fluid-levels:
  name: Air-fluid levels in the bowel
  kind: routine-test
  background: 0.001
  wordings:
    - air-fluid levels {abdominal|small bowel|intestine|loops}
    - multiple air-fluid levels
    - string of pearls sign

bowel-cocoon:
  name: Bowel encased in a membrane
  kind: costly-test
  background: 0.0001
  wordings:
    - fibrocollagenous membrane encasing bowel
    - cocoon-like sac
    - encapsulated small bowel loops
    - "{intestine|loops} {encased|encapsulated|wrapped} {membrane|sac|capsule}"
    - bowel encased sac
    - bowel encased capsule
    - bowel encapsulated membrane
    - bowel encapsulated sac
    - bowel encapsulated capsule
    - bowel wrapped membrane
    - bowel wrapped sac
    - bowel wrapped capsule

bowel-contrast-leak:
  name: Bowel contrast leak
  kind: costly-test
  background: 0.0003
  wordings:
    - extraluminal contrast
    - "anastomotic {dehiscence|defect}"
    - "perianastomotic {fluid|collection|air}"
    - "bowel wall {defect|discontinuity}"

bowel-knot:
  name: Ileum wrapped around the sigmoid colon
  kind: invasive
  background: 0.0001
  wordings:
    - "ileum {wrapped|knotted} around sigmoid"
    - ileal loops encircling sigmoid

bowel-perforation-seen:
  name: Perforation of the gut at operation or on imaging
  kind: costly-test
  background: 0.0004
  wordings:
    - "{ileal|jejunal|cecal|sigmoid|colonic|gastric|duodenal|rectal|antimesenteric} perforation"
    - "perforated {ileum|jejunum|cecum|sigmoid|colon|appendix|diverticulum}"

bowel-target-sign:
  name: Bowel within bowel on imaging
  kind: costly-test
  background: 0.0003
  wordings:
    - "{target|doughnut|donut} sign {ultrasound|bowel|abdominal|CT}"
    - pseudokidney sign
    - telescoping bowel
    - intussusceptum
    - "{ileocolic|ileoileal|jejunojejunal|colocolic|ileocecal} {intussusception|invagination}"
    - bowel within bowel
    - lead point
    - intussusception on imaging

bowel-transition-point:
  name: Transition point with collapsed distal bowel
  kind: costly-test
  background: {rate: 0.00016500945704825732, basis: derived}
  wordings:
    - no {gas|air} {colon|rectum}
    - transition {point|zone}
    - "{collapsed|decompressed} {distal bowel|colon|distal loops}"
    - "{paucity|absence} {gas|air} {colon|rectum}"
    - "{abrupt|sudden} caliber change"
    - beak sign bowel

bowel-wall-thickening:
  name: Bowel wall thickening
  kind: costly-test
  background: 0.002
  wordings:
    - bowel wall edema
    - mural thickening bowel
    - thickened {intestinal wall|small bowel|bowel loops}
    - "{jejunal|ileal|duodenal} wall thickening"
    - "thickened {jejunum|duodenum}"
    - colitis on imaging
    - enteritis on imaging

burning-epigastric-pain:
  name: Burning or gnawing epigastric pain
  is_a: [epigastric-pain]
  kind: symptom
  background: 0.005
  wordings:
    - gnawing pain {abdomen|stomach|epigastrium}
    - hunger pains
    - "{burning|gnawing} {epigastric|abdominal|upper abdominal|stomach} {pain|discomfort}"
    - "{burning|gnawing} {epigastric|midepigastric|stomach}"
    - "{hungry|hollow} gnawing feeling"
    - "{stomach|upper abdomen} {on fire|raw burning}"

carnett-sign:
  name: Carnett sign
  kind: sign
  background: 0.0005
  wordings:
    - abdominal pain worse tensing muscles

celiac-axis-hooking:
  name: Hooked narrowing of the celiac artery
  kind: costly-test
  background: 0.0005
  wordings: ["hooked celiac {artery|axis|trunk}", "celiac {artery|axis|trunk} compressed", "celiac velocity increased expiration"]

change-in-bowel-habit:
  name: Change in bowel habit
  kind: symptom
  background: 0.008
  wordings:
    - change stool {frequency|consistency|form}
    - "{altered|irregular|changed} bowel {habits|pattern|movements}"
    - "bowels {no longer|used to be} regular"
    - "bowels {different|not the same} lately"

cholestyramine-response:
  name: Diarrhea relieved by a bile acid binder
  kind: history
  background: 0.0003
  wordings: ["{improved|resolved|responded} {cholestyramine|colesevelam|colestipol}"]

chronic-diarrhea:
  name: Chronic or recurrent diarrhea
  hpo: HP:0002028
  is_a: [diarrhea]
  kind: symptom
  background: 0.006
  wordings:
    - diarrhea for {months|years}
    - "{chronic|recurrent|persistent|longstanding|intermittent|prolonged} {diarrhea|loose stools}"
    - "{month|year} history of diarrhea"

closed-loop-obstruction:
  name: Closed loop obstruction
  kind: costly-test
  background: 0.0003
  wordings:
    - clustered small bowel loops
    - mesenteric defect
    - sac-like cluster loops
    - closed loop
    - "{herniated|herniation} through {mesentery|foramen of Winslow|broad ligament|omentum|mesocolon}"
    - "{Petersen|paraduodenal|transmesenteric} {defect|space|fossa}"

coffee-bean-sign:
  name: Coffee bean sign
  is_a: [dilated-colon]
  kind: routine-test
  background: 0.0001
  wordings:
    - bent inner tube
    - omega loop
    - inverted U loop
    - sigmoid volvulus on imaging

coffee-ground-emesis:
  name: Coffee-ground emesis
  hpo: HP:0032144
  is_a: [hematemesis]
  kind: symptom
  background: 0.001
  wordings:
    - coffee grounds
    - coffee-ground {material|aspirate}
    - "{black|dark brown} vomitus"
    - black vomit

colicky-pain:
  name: Pain that comes in waves
  kind: symptom
  background: 0.004
  wordings:
    - colicky pain
    - pain {in waves|waxing and waning}
    - paroxysms of abdominal pain
    - waves of pain
    - "{cramps|pain} {come|comes} in waves"
    - "pain builds and {eases|subsides} every few minutes"
    - waves of gripping pain

colon-above-liver:
  name: Bowel between the liver and the diaphragm
  kind: routine-test
  background: 0.0003
  wordings:
    - "{colon|bowel} {interposed|interposition} liver diaphragm"
    - hepatodiaphragmatic interposition
    - Chilaiditi sign

colonic-cutoff:
  name: Obstructing point in the colon
  kind: costly-test
  background: 0.0003
  wordings:
    - "colonic {cutoff|transition point}"
    - "obstructing {sigmoid|colonic} lesion"

colonic-diverticula:
  name: Colonic diverticula
  hpo: HP:0002253
  kind: costly-test
  background: 0.02
  wordings:
    - diverticulosis
    - outpouchings {colon|sigmoid}
    - "{sigmoid|multiple|scattered} diverticula"

colonic-mass:
  name: Colonic mass
  is_a: [mass-lesion]
  kind: invasive
  background: {rate: 0.0001811585003343888, basis: derived}
  wordings:
    - filling defect colon
    - "{annular|constricting|fungating|exophytic} lesion {colon|sigmoid|cecum}"
    - "{apple core|napkin ring}"
    - "{circumferential|obstructing|ulcerated|polypoid|friable} {mass|lesion} {ascending|descending|transverse|sigmoid} colon"
    - "{colon|rectal} biopsy adenocarcinoma"
    - "{mass|tumor} {colon|cecum|cecal|sigmoid|rectosigmoid|hepatic flexure|colonoscopy}"
    - "{mass|tumor} {splenic flexure|ileocecal valve}"
    - "ulceroproliferative {growth|lesion} {colon|cecum|sigmoid}"

colonic-polyps:
  name: Colonic polyps
  hpo: HP:0200063
  kind: invasive
  background: 0.02
  wordings:
    - polypectomy
    - polyposis
    - "{adenomatous|colorectal|sessile|pedunculated} polyps"

colonic-pseudomembranes:
  name: Colonic pseudomembranes
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - fibrinous exudate colon
    - pseudomembranes {colon|sigmoidoscopy|colonoscopy|mucosa}
    - pseudomembranous colitis
    - volcano lesions
    - "{adherent|raised} {yellow|white|whitish|gray} {plaques|membranes|exudates} {colon|rectum|mucosa}"
    - "{yellow|yellow-white|yellowish|white-yellow} plaques {colon|mucosa|sigmoidoscopy|colonoscopy}"

colonic-stricture:
  name: Narrowing of the colon
  hpo: HP:0012851
  kind: costly-test
  background: 0.0005
  wordings:
    - colonic stricture
    - "{stricture|narrowing|stenosis} {colon|sigmoid|ascending colon}"

colonic-transition-zone:
  name: Colonic transition zone
  kind: costly-test
  background: 0.0001
  wordings:
    - rectosigmoid transition zone
    - absent rectoanal inhibitory reflex
    - reversed rectosigmoid ratio

colonic-ulcers:
  name: Discrete colonic ulcers on endoscopy
  kind: invasive
  background: 0.0005
  wordings:
    - "{ulcers|ulcerations} {colon|cecum|rectum}"
    - rectal ulcers
    - cecal ulcers
    - ileocecal ulcers

colonic-wall-thickening:
  name: Colonic wall thickening
  is_a: [bowel-wall-thickening]
  kind: costly-test
  background: 0.001
  wordings:
    - accordion sign
    - colitis on CT
    - "thickening {colon|sigmoid|descending colon|splenic flexure}"

constipation:
  name: Constipation
  hpo: HP:0002019
  kind: symptom
  background: 0.05
  wordings:
    - "opens bowels {once|twice} week"
    - bowels {sluggish|slowed}
    - constipated
    - fewer bowel movements
    - hard pellets
    - last bowel movement days ago
    - moves bowels {once|twice} week
    - rabbit pellets
    - "straining {stool|bowel movements}"
    - trouble {defecating|passing stools|having bowel movements}
    - "{bowel movement|stool} {every|once} {3|4|5} days"
    - hard bowel movements
    - "{infrequent|pellet-like} {stools|bowel movements}"
    - lumpy bowel movements
    - "{one|two} bowel movements week"
    - "{unable|difficulty} poop"
    - "{unable|difficulty} {move|open} bowels"
    - "{bunged up bowels|backed up|blocked up}"
    - unable to have bowel movement
    - "{hard|pellet|pebble|rock hard} motions"
    - "{pellet|pebble} bowel movements"
    - straining toilet

continuous-colitis-from-rectum:
  name: Continuous colitis extending from the rectum
  is_a: [friable-colonic-mucosa]
  kind: invasive
  background: {rate: 0.00013831152151064642, basis: derived}
  wordings:
    - extending proximally {rectum|anal verge}
    - pancolitis
    - pseudopolyps
    - rectum to {splenic flexure|descending colon|sigmoid}
    - "{continuous|confluent|circumferential|contiguous} {inflammation|ulceration|erythema} {rectum|colon|mucosa}"
    - "{extending|beginning|starting} from rectum"
    - "{uninterrupted|continuous|without interruption} {rectum|colitis}"

corkscrew-esophagus:
  name: Corkscrew esophagus
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - corkscrew {appearance|pattern}
    - pseudodiverticula
    - rosary bead
    - rosary bead esophagus
    - segmental contractions
    - tertiary contractions
    - "{segmental|multiple|uncoordinated} contractions {barium|esophagram}"

corrosive-mucosal-injury:
  name: Corrosive mucosal injury
  kind: invasive
  background: 0.0001
  wordings:
    - Zargar
    - "{esophageal|gastric} {burns|necrosis}"
    - black esophagus

crampy-abdominal-pain:
  name: Crampy or colicky abdominal pain
  hpo: HP:0032155
  is_a: [abdominal-pain]
  kind: symptom
  background: 0.015
  wordings:
    - abdominal pain and cramping
    - crampy {pain|discomfort} {quadrant|periumbilical|epigastric}
    - "{abdominal|stomach|intestinal} {cramps|colic|spasms}"
    - "{crampy|colicky|griping|spasmodic} abdominal {pain|discomfort}"
    - gut cramps
    - griping
    - "{gripping|twisting|knotting} pain {stomach|abdomen|navel}"
    - cramps around navel
    - "{stomach|gut} in knots"

crypt-abscesses:
  name: Crypt abscesses
  kind: invasive
  background: {rate: 0.00038960067777432916, basis: derived}
  wordings:
    - crypt {distortion|architectural distortion|branching}
    - cryptitis
    - inflammation {limited|confined} mucosa
    - neutrophilic {inflammation|infiltration} crypts
    - neutrophils crypts

currant-jelly-stool:
  name: Red jelly-like stool
  is_a: [hematochezia]
  kind: symptom
  background: 0.0001
  wordings:
    - "{redcurrant|red currant} jelly"
    - jelly-like bloody stool
    - currant jelly stool
    - red {jelly|jam} {nappy|diaper|poo|poop|stool}
    - dark red jelly-like
    - "{stool|poo|poop} like {raspberry|strawberry} jam"

cyclical-vomiting:
  name: Recurrent stereotyped bouts of vomiting
  hpo: HP:0002572
  is_a: [vomiting]
  kind: symptom
  background: 0.001
  wordings:
    - "{recurrent|stereotypical|cyclic} episodes vomiting"
    - "{episodic|cyclical} {vomiting|emesis}"

d-xylose-abnormal:
  name: Abnormal D-xylose absorption test
  kind: costly-test
  background: {rate: 0.0003413437693497852, basis: derived}
  wordings:
    - low urinary xylose excretion
    - "{decreased|abnormal|impaired} {xylose|D-xylose}"

decreased-bowel-sounds:
  name: Decreased or absent bowel sounds
  hpo: HP:0030144
  kind: sign
  background: 0.005
  wordings:
    - bowel sounds not heard
    - no bowel sounds
    - silent abdomen
    - "{decreased|hypoactive|absent|sluggish|quiet|scant|faint} bowel sounds"
    - "{paralytic|adynamic} ileus"
    - "bowel sounds {hypoactive|quiet|sluggish|scant}"

delayed-gastric-emptying:
  name: Delayed gastric emptying
  hpo: HP:0002578
  kind: costly-test
  background: 0.0005
  exclusive: [gastric-emptying]
  wordings:
    - "gastric {retention|emptying} {scintigraphy|prolonged}"
    - retained food stomach

dental-erosion:
  name: Dental enamel erosion
  kind: sign
  background: 0.002
  wordings:
    - eroded {enamel|teeth}
    - loss of enamel
    - "{enamel|dental} erosion"

diarrhea:
  name: Diarrhea
  hpo: HP:0002014
  kind: symptom
  background: 0.035
  wordings:
    - diarrheal illness
    - hyperdefecation
    - increased {stool|bowel movement} frequency
    - loose foul-smelling stools
    - loose motions
    - "{4|5|6|7|8|10|12} {stools|bowel movements} {day|daily}"
    - "{loose|liquid|runny|unformed|frequent|soft frequent} {stools|bowel movements}"
    - "{loose|runny|liquid} poop"
    - "{loose|runny|liquid|sloppy} bowels"
    - "{runny|liquid|sloppy} motions"
    - sloppy stool
    - sloppy bowel movements
    - running to toilet with bowels
    - "{mushy|porridge-like} stools"
    - loose movements

diffuse-abdominal-pain:
  name: Diffuse abdominal pain
  is_a: [abdominal-pain]
  kind: symptom
  background: 0.008
  wordings:
    - pain {became|become|now} {diffuse|generalized}
    - pain {throughout|entire|whole|all over} abdomen
    - "{diffuse|generalized|widespread|poorly localized} abdominal {pain|discomfort}"
    - "{involves|spread} {entire|whole} abdomen"

diffuse-abdominal-tenderness:
  name: Diffuse abdominal tenderness
  is_a: [abdominal-tenderness]
  kind: sign
  background: 0.008
  wordings:
    - abdomen diffusely tender
    - generalized abdominal tenderness
    - tender {all quadrants|four quadrants|throughout abdomen}
    - "{diffuse|generalized} tenderness {palpation|guarding|rebound}"
    - abdominal exam diffusely tender

dilated-colon:
  name: Dilated colon
  hpo: HP:6000852
  kind: routine-test
  background: 0.0003
  wordings:
    - colon {7|8|9|10|12} cm
    - megacolon
    - "{colonic|large bowel|cecal} {dilation|distension}"
    - "{colon|transverse colon|cecum} {measuring|diameter} {7|8|9|10|11|12} cm"
    - "dilated {transverse colon|large bowel}"
    - "distended {transverse colon|large bowel}"
    - "{distended|dilated} {sigmoid|ascending colon|descending colon}"
    - large bowel obstruction on imaging

dilated-esophagus:
  name: Dilated esophagus
  hpo: HP:6000589
  kind: costly-test
  background: {rate: 0.00024811208631789265, basis: derived}
  wordings:
    - air-fluid level esophagus
    - esophageal dilation
    - megaesophagus
    - retained food esophagus
    - sigmoid esophagus
    - "{mediastinum|retrocardiac} air-fluid level"

dilated-mucosal-lymphatics:
  name: Dilated lymphatics of the gut mucosa
  hpo: HP:0002593
  kind: invasive
  background: 0.0001
  wordings:
    - dilated lacteals
    - "dilated {mucosal|submucosal} lymphatics"
    - white-tipped villi
    - intestinal lymphangiectasia

dilated-small-bowel:
  name: Dilated loops of small bowel
  kind: routine-test
  background: 0.001
  wordings:
    - small bowel dilation
    - stepladder pattern
    - "{air-filled|gas-filled} {distended|dilated} bowel"
    - "{dilated|distended} {small bowel|small intestine|bowel loops|intestinal loops|jejunum|ileum}"
    - "{dilated|distended} {ileal|jejunal} loops"
    - "{intestinal|bowel} dilatation"
    - small bowel feces sign
    - proximal bowel dilated
    - "{CT|x-ray|radiograph|imaging} small bowel obstruction"
    - small bowel obstruction on imaging
    - ileus on imaging

displaced-dilated-cecum:
  name: Displaced dilated cecum
  is_a: [dilated-colon]
  kind: costly-test
  background: 0.0001
  wordings:
    - "cecum {left upper quadrant|displaced}"
    - dilated cecum
    - distended cecum

distended-stomach:
  name: Gastric dilatation on imaging
  kind: costly-test
  background: 0.001
  wordings:
    - dilated stomach
    - "gastric {distension|dilatation|dilation}"
    - "distended stomach {CT|radiograph|imaging}"
    - massively distended stomach
    - "{dilated|distended} stomach duodenum"

double-bubble-sign:
  name: Double bubble sign
  kind: routine-test
  background: 0.0001
  wordings:
    - double bubble

doughy-abdomen:
  name: Doughy abdomen
  kind: sign
  background: 0.0002
  wordings:
    - doughy feel abdomen

dry-mouth:
  name: Dry mouth
  hpo: HP:0000217
  kind: symptom
  background: 0.015
  wordings:
    - cotton mouth
    - difficulty swallowing {dry food|crackers}
    - needs water to swallow
    - oral dryness
    - sicca symptoms
    - sips water {constantly|throughout day|to speak}
    - tongue sticks palate
    - xerostomia
    - "{decreased|lack of|scant} {saliva|salivary pool}"
    - "{eat|swallow} {crackers|dry foods|bread} without {water|liquid}"
    - "{no|absent} pooling saliva"
    - "{sticky|parched} mouth"
    - cottonmouth

duodenal-mass:
  name: Duodenal mass
  is_a: [small-bowel-mass]
  kind: invasive
  background: 0.0001
  wordings:
    - "duodenal {tumor|growth|polyp}"
    - "{mass|tumor} duodenum"
    - "{polypoid|ulcerated} lesion duodenum"

duodenal-ulcer:
  name: Duodenal ulcer
  hpo: HP:0002588
  is_a: [peptic-ulcer-on-endoscopy]
  kind: invasive
  background: 0.001
  wordings:
    - Brunner gland hypertrophy
    - ulcer {duodenum|duodenal bulb}
    - "{ulcer|mucosal defect|mucosal breach} {first part|first portion|proximal|bulb} duodenum"

duplication-wall:
  name: Cyst with a gut wall
  kind: costly-test
  background: 0.0001
  wordings:
    - gut signature sign
    - cyst with double-layered wall
    - cyst sharing a wall with bowel

dyspepsia:
  name: Dyspepsia
  hpo: HP:0410281
  kind: symptom
  background: 0.03
  wordings:
    - "fullness after {meals|eating}"
    - dyspeptic symptoms
    - indigestion
    - postprandial fullness
    - sour stomach
    - upset stomach

dysphagia:
  name: Dysphagia
  hpo: HP:0002015
  kind: symptom
  background: 0.012
  wordings:
    - chews {thoroughly|longer|carefully} swallow
    - choking {food|eating|meals}
    - cuts food small pieces
    - food {not|slow} go down
    - food {sticking|stuck|lodged|hangs up}
    - food {stops|hangs|catches|sticks} {way down|chest|throat|sternum}
    - stuck in {chest|throat}
    - swallowing {difficulty|problems}
    - "{difficulty|problems|impaired|unable|hard} swallowing"
    - "{drinks|solids|liquids} get stuck"
    - "{drink|sips} water get food down"
    - "{food|meat|bread|pills} {gets|feels} {stuck|caught}"
    - "{hard|difficult|struggles} get {food|meals} down"
    - "{wash|push} food down"
    - food catches going down
    - pills {sticks|catches} throat
    - pills {sticks|catches} chest
    - pills {sticks|stuck|catches} going down
    - struggle to swallow
    - food {stuck|sticking} {behind sternum|esophagus}

dysphagia-liquids:
  name: Dysphagia for liquids as well as solids
  is_a: [dysphagia-solids]
  kind: symptom
  background: 0.001
  wordings:
    - both {solids|solid foods} and liquids
    - difficulty swallowing food and {drink|water|fluids}
    - difficulty swallowing solids and liquids
    - dysphagia solids and liquids
    - dysphagia {liquids|fluids}
    - even {water|liquids} {hard|difficult} swallow
    - liquids {stuck|sticking}
    - "{difficulty|problems} swallowing {liquids|fluids|water}"
    - "{food|solids} and {drinks|water|fluids} {stuck|stick}"
    - "{solids|food} and liquids {alike|equally}"
    - liquids as much as solids
    - "both food and drink {stick|hang up}"
    - "even {water|drinks} {hang up|stick}"

dysphagia-solids:
  name: Dysphagia for solids
  is_a: [dysphagia]
  kind: symptom
  background: 0.004
  wordings:
    - solid food gets stuck
    - difficulty swallowing {solids|solid food|meat|bread}
    - solid food dysphagia
    - swallowing {meat|bread|steak}
    - "{meat|bread|steak|solids} {stuck|sticks}"
    - "{only|switched to} {soft foods|pureed foods|liquid diet}"
    - "{meat|bread|rice|chicken} {stick|hang up|catch} behind breastbone"
    - "manages only {soup|yogurt|mush}"

dysphagia-solids-then-liquids:
  name: Dysphagia that began with solids and went on to liquids
  is_a: [dysphagia-solids, progressive-dysphagia]
  kind: symptom
  background: 0.0003
  wordings:
    - first meat now liquids
    - first bread now liquids
    - now even liquids
    - initially {steak|bread}
    - now {includes|involves} liquids
    - progressed {liquids|soft foods}
    - "{first|initially} {solids|solid foods} {then|now|later} liquids"
    - "{initially|at first} {solids|solid foods}"
    - "{now|only} {manage|tolerate|swallow} liquids"

early-satiety:
  name: Early satiety
  hpo: HP:0033842
  kind: symptom
  background: 0.005
  wordings:
    - early fullness
    - full after {few bites|small meals|small amounts}
    - full sooner
    - only {eat|tolerate} small {meals|amounts|portions}
    - unable finish meals
    - unable finish {plate|normal meal|dinner}
    - "{feels|gets|becomes} full {quickly|easily|early|sooner}"
    - "{getting|feeling} full {small|little}"
    - "{stuffed|full} after {half|few mouthfuls|little food}"
    - full {quickly|fast|easily}
    - fills up {quickly|fast}
    - full after few spoonfuls
    - "{leaves|cannot finish} half {plate|meal}"

ectopic-gallstone:
  name: Ectopic gallstone
  hpo: HP:6000455
  kind: costly-test
  background: 0.0001
  wordings:
    - Rigler triad
    - "gallstone in {ileum|jejunum|bowel}"
    - "{cholecystoduodenal|cholecystoenteric} fistula"
    - "{stone|calculus} impacted {ileum|jejunum|duodenum}"
    - "{bilioenteric|cholecystocolonic|cholecystogastric} fistula"

empty-rectum:
  name: Empty rectal vault
  kind: sign
  background: 0.002
  wordings:
    - collapsed rectum
    - empty {rectum|ampulla}

enteric-drain-output:
  name: Enteric drain output
  kind: sign
  background: 0.0001
  wordings:
    - "{feculent|enteric|fecal} {drain|drainage}"

enteric-fistula:
  name: Enteric fistula
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - pneumaturia
    - "{air|gas} bubbles urine"
    - "{enterocutaneous|enteroenteric|enterovesical|colovesical|rectovaginal|ileocolic|colovaginal} fistula"
    - "{fistulous|fistula} {tract|communication} {bowel|ileum|colon|jejunum|duodenum|stomach}"

epigastric-mass:
  name: Epigastric mass
  is_a: [abdominal-mass]
  kind: sign
  background: {rate: 0.00011543226645985323, basis: derived}
  wordings:
    - palpable epigastric fullness
    - "{epigastrium|upper abdominal|midepigastric} {mass|lump}"
    - "{palpable|palpation} fullness {upper abdomen|epigastrium}"

epigastric-pain:
  name: Epigastric pain
  hpo: HP:0410019
  is_a: [upper-abdominal-pain]
  kind: symptom
  background: 0.015
  wordings:
    - burning pit of stomach
    - ache pit of stomach
    - epigastralgia
    - epigastric abdominal pain
    - mid-epigastric abdominal pain
    - pain below xiphoid
    - pain pit of stomach
    - upper {middle|central|mid} abdominal pain
    - "{epigastric|midepigastric|mid-epigastric|subxiphoid} {pain|discomfort|distress}"
    - "{localized|located|centered} {epigastrium|epigastric region|epigastric area}"
    - pain {top of stomach|below breastbone}

epigastric-tenderness:
  name: Epigastric tenderness
  is_a: [abdominal-tenderness]
  kind: sign
  background: 0.008
  wordings:
    - epigastric pain palpation
    - palpation {elicits|causes} pain epigastric
    - tender {epigastric region|epigastric area|below xiphoid}
    - TTP epigastric
    - "{midepigastric|mid-epigastric|upper abdomen|subxiphoid} tender"
    - "{midepigastric|mid-epigastrium|subxiphoid} tender"

esophageal-aperistalsis:
  name: Absent esophageal peristalsis
  kind: costly-test
  background: {rate: 0.00044813838592853267, basis: derived}
  wordings:
    - aperistalsis
    - esophageal {hypomotility|dysmotility}
    - "{absent|decreased|weak|loss of|ineffective} peristalsis"

esophageal-contrast-leak:
  name: Contrast leak from the esophagus
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - food particles pleural fluid
    - "{extravasation|leakage|leak} {esophagus|esophagram|esophagography|Gastrografin}"
    - "{transmural|full-thickness} esophageal tear"
    - "{defect|perforation|discontinuity} esophageal wall"
    - "periesophageal {air|fluid|gas}"

esophageal-mass:
  name: Esophageal mass
  is_a: [mass-lesion]
  hpo: HP:6000247
  kind: invasive
  background: {rate: 0.00010421914580540563, basis: derived}
  wordings:
    - esophageal biopsy {adenocarcinoma|carcinoma}
    - esophageal tumor
    - "{friable|exophytic|ulcerating|fungating} {mass|lesion|growth} {esophagus|gastroesophageal junction}"
    - "{irregular|asymmetric|shouldered} {narrowing|stricture|filling defect} esophagus"
    - "{irregular|ulcerated|fungating} esophageal {lesion|narrowing}"
    - "{mass|tumor} esophagus"
    - "{polypoid|ulceroproliferative|circumferential} {lesion|growth} esophagus"
    - submucosal growth esophagus

esophageal-ph-abnormal:
  name: Abnormal esophageal acid exposure
  kind: costly-test
  background: {rate: 0.0018466478689155893, basis: derived}
  wordings:
    - elevated DeMeester score
    - increased esophageal acid exposure
    - "{abnormal|positive} pH {monitoring|study|probe}"

esophageal-rings-furrows:
  name: Esophageal rings and furrows
  kind: invasive
  background: 0.0003
  wordings:
    - "{linear|longitudinal} furrows"
    - "{ringed|feline|corrugated} esophagus"
    - esophageal trachealization

esophageal-spasm-on-manometry:
  name: Simultaneous esophageal contractions on manometry
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - reduced distal latency
    - "{simultaneous|nonperistaltic|high-amplitude} contractions"
    - "{simultaneous|premature|uncoordinated|nonperistaltic|high-amplitude} contractions {esophagus|manometry}"

esophageal-stricture:
  name: Esophageal stricture
  hpo: HP:0002043
  kind: costly-test
  background: 0.0005
  wordings:
    - esophageal {stenosis|narrowing}
    - peptic stricture
    - stricture esophagus

esophageal-ulcer:
  name: Discrete esophageal ulcer on endoscopy
  is_a: [esophagitis]
  kind: invasive
  background: 0.0003
  wordings:
    - "{ulcers|ulceration} esophagus"
    - kissing ulcers
    - "{punched-out|volcano-like|shallow|longitudinal} ulcers esophagus"

esophageal-web:
  name: Esophageal web
  hpo: HP:0100594
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Plummer-Vinson
    - "{postcricoid|upper esophageal} web"

esophageal-white-plaques:
  name: Esophageal white plaques
  kind: invasive
  background: 0.0003
  wordings:
    - "{white|whitish} plaques esophagus"
    - cottage cheese esophagus

esophagitis:
  name: Erosive esophagitis
  hpo: HP:0100633
  kind: invasive
  background: 0.003
  wordings:
    - "esophageal {erosions|erythema}"
    - esophagitis
    - mucosal breaks esophagus

explosive-stool-after-rectal-exam:
  name: Explosive stool after rectal exam
  kind: sign
  background: 0.0001
  wordings:
    - "{squirt|blast} sign"
    - "explosive {stool|gas} rectal examination"

fear-of-eating:
  name: Fear of eating because of pain
  kind: symptom
  background: 0.0005
  wordings:
    - avoided {meals|food|eating} because
    - avoids {eating|meals} pain
    - food fear
    - sitophobia
    - "{afraid|fear|scared|reluctant} to eat"

fecal-calprotectin-high:
  name: Raised fecal calprotectin
  kind: routine-test
  background: 0.001
  measured:
    calprotectin: {from: 150}
  wordings:
    - calprotectin
    - elevated calprotectin

fecal-elastase-low:
  name: Low fecal elastase
  kind: routine-test
  background: {rate: 0.00040498538315240207, basis: derived}
  measured:
    elastase: {below: 200}
  wordings:
    - abnormal secretin-cholecystokinin test
    - decreased pancreatic elastase
    - "{exocrine pancreatic|pancreatic} insufficiency"

fecal-fat-high:
  name: Increased fecal fat
  kind: routine-test
  background: {rate: 0.0007445288420592495, basis: derived}
  wordings:
    - fat malabsorption
    - fat {globules|droplets} stool
    - fecal fat
    - Sudan stain {stool|positive}

fecal-incontinence:
  name: Fecal incontinence
  hpo: HP:0002607
  kind: symptom
  background: 0.003
  wordings:
    - fecal soiling
    - loss of bowel control
    - "{bowel|anal} incontinence"
    - soiling {myself|himself|herself|underwear}

fecal-leukocytes:
  name: Fecal leukocytes
  kind: routine-test
  background: 0.001
  wordings:
    - fecal lactoferrin
    - stool {white blood cells|WBCs|neutrophils|pus}

fecal-loading:
  name: Fecal loading on imaging
  kind: routine-test
  background: 0.01
  wordings:
    - "{large|heavy|moderate} stool burden"
    - stool-filled colon
    - retained stool throughout colon
    - "{fecal|stool} {loading|burden}"

fecal-occult-blood:
  name: Positive fecal occult blood test
  hpo: HP:6000221
  is_a: [gi-bleeding]
  kind: routine-test
  background: 0.008
  wordings:
    - fecal immunochemical test
    - FOBT
    - guaiac-positive stool
    - heme-positive stool
    - hemoccult
    - occult blood test
    - stool occult blood
    - guaiac positive
    - "{guaiac|Hemoccult|heme} positive stool"
    - guaiac trace positive

fecal-urgency:
  name: Fecal urgency
  hpo: HP:0012701
  kind: symptom
  background: 0.003
  wordings:
    - dash toilet stool
    - dash toilet diarrhea
    - dash toilet bowels
    - "urgent need {poop|open bowels}"
    - rush to {toilet|bathroom} {stool|diarrhea|bowel}
    - urgency and tenesmus
    - urgent {need defecate|bowel movements}
    - "{bowel|rectal|defecation} urgency"
    - "{diarrhea|bowel movements} with urgency"
    - "{sudden|urgent} urges to defecate"
    - urge to defecate
    - "barely makes it toilet {stool|diarrhea}"
    - stools loose and urgent
    - "{run|race|sprint} for toilet {stools|diarrhea}"

feculent-vomiting:
  name: Feculent vomiting
  hpo: HP:0025089
  is_a: [vomiting]
  kind: symptom
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{fecal|fecaloid} emesis"

femoral-canal-lump:
  name: Lump below the inguinal ligament
  is_a: [groin-bulge]
  kind: sign
  background: 0.0002
  wordings:
    - "{lump|mass|swelling} below inguinal ligament"
    - "{lateral|inferolateral} pubic tubercle"
    - bowel femoral canal

flank-or-umbilical-ecchymosis:
  name: Flank or periumbilical ecchymosis
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{Cullen|Grey Turner} sign"
    - "{flank|periumbilical|umbilicus} {ecchymosis|bruising|discoloration}"

flask-shaped-ulcers:
  name: Flask-shaped colonic ulcers
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - ameboma
    - flask-shaped {ulcers|lesions}
    - narrow neck broad base
    - ulcers undermined edges {cecum|colon}
    - undermined ulcers {colon|cecum}
    - "{discrete|punched-out} ulcers {cecum|colon}"

flatulence:
  name: Flatulence
  hpo: HP:0033589
  kind: symptom
  background: 0.012
  wordings:
    - "{gas|wind} and {bloating|cramps}"
    - passing lots of wind
    - increased flatus
    - passing a lot of gas
    - "{excessive|foul-smelling} {gas|flatus}"
    - "{farting|passing wind|trapped wind}"
    - "{much|lots of|terrible} {gas|wind}"
    - "{constantly|keeps} breaking wind"

food-impaction:
  name: Food bolus lodged in the esophagus
  is_a: [dysphagia]
  kind: symptom
  background: 0.0005
  wordings:
    - "{meat|steak|bread} {lodged|wedged} {throat|chest}"
    - "food bolus {impaction|obstruction}"
    - "{meat|steak} stuck {esophagus|throat}"
    - food impaction

foul-smelling-stool:
  name: Foul-smelling stools
  kind: symptom
  background: 0.003
  wordings:
    - "{foul|foul-smelling|malodorous|offensive|smelly} {stools|diarrhea|bowel movements}"
    - "{stools|diarrhea} smell {bad|terrible|foul}"

friable-colonic-mucosa:
  name: Friable, inflamed colonic mucosa
  kind: invasive
  background: 0.0005
  wordings:
    - friable mucosa
    - loss of vascular pattern
    - mucosa bleeds {contact|easily}
    - "erythematous {colonic|sigmoid} mucosa"
    - "{ulcerated|hyperemic} {colonic|rectal|sigmoid} mucosa"
    - "edematous {colonic|sigmoid} mucosa"
    - "inflamed {colonic|sigmoid} mucosa"

gas-cysts-in-bowel-wall:
  name: Gas-filled cysts in the bowel wall
  is_a: [pneumatosis-intestinalis]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{gas|air} filled cysts {bowel|colon|submucosa|wall}"
    - grape like gas cysts

gastric-adenocarcinoma-on-biopsy:
  name: Signet-ring or other adenocarcinoma on gastric biopsy
  is_a: [adenocarcinoma-histology]
  kind: invasive
  background: {rate: 0.00011851126813369113, basis: derived}
  wordings:
    - mucin-filled cells {peripheral|eccentric} nuclei
    - signet ring carcinoma
    - "{gastric|stomach} biopsy adenocarcinoma"

gastric-erosions:
  name: Gastric erythema or erosions
  kind: invasive
  background: 0.003
  wordings:
    - "{erosive|erythematous|hemorrhagic} {gastritis|gastropathy}"
    - "antral {erythema|erosions|nodularity}"

gastric-mass:
  name: Gastric mass
  is_a: [mass-lesion]
  kind: invasive
  background: {rate: 0.00010061487525616295, basis: derived}
  wordings:
    - gastric tumor
    - leather bottle stomach
    - linitis plastica
    - ulcer {heaped-up|irregular|raised} {margins|edges} {stomach|gastric}
    - ulcer {heaped-up|rolled|everted|irregular|nodular} {margins|edges|borders}
    - "{fungating|ulcerated|polypoid} {lesion|growth} {stomach|antrum}"
    - "{gastric|stomach} wall thickening"
    - "{mass|tumor} {stomach|antrum|antral|lesser curvature|cardia|pylorus}"
    - "{nondistensible|rigid|leathery} stomach"
    - "{mass|tumor} {greater curvature|gastric body|gastric fundus}"
    - Borrmann

gastric-ulcer:
  name: Gastric ulcer
  hpo: HP:0002592
  is_a: [peptic-ulcer-on-endoscopy]
  kind: invasive
  background: 0.001
  wordings:
    - ulcer {antrum|antral|lesser curvature|prepyloric|pylorus}
    - "ulcer {gastric body|greater curvature|incisura|gastric fundus}"

gastric-wall-gas:
  name: Gas in the stomach wall
  kind: costly-test
  background: 0.0001
  wordings:
    - gastric pneumatosis
    - "{gas|air} {gastric|stomach} wall"

gastroesophageal-mucosal-tear:
  name: Mucosal tear at the gastroesophageal junction
  kind: invasive
  background: {rate: 0.00011130187347782467, basis: derived}
  wordings:
    - longitudinal mucosal {tear|laceration}
    - "{longitudinal|linear|mucosal} {tear|laceration} {gastroesophageal junction|esophagus|cardia|GE junction}"
    - "{longitudinal|linear} {split|fissure|tears|lacerations} {mucosa|gastroesophageal|esophagus|junction}"
    - "{tear|laceration} {gastroesophageal junction|distal esophagus}"

gi-bleeding:
  name: Gastrointestinal bleeding
  hpo: HP:0002239
  kind: symptom
  background: 0.02
  wordings:
    - GIB
    - UGIB
    - "{GI|gastrointestinal|intestinal|digestive tract} {bleed|hemorrhage|blood loss}"

gingival-hyperplasia:
  name: Gingival hyperplasia
  hpo: HP:0000212
  kind: sign
  background: 0.001
  wordings:
    - "gingival {hypertrophy|overgrowth|enlargement|infiltration}"
    - strawberry {gums|gingivitis}
    - "gums {overgrown|growing over teeth}"

glossitis:
  name: Glossitis
  hpo: HP:0000206
  kind: sign
  background: 0.002
  wordings:
    - glossodynia
    - painful tongue
    - tongue {lost|without|devoid|absent} papillae
    - "{atrophy|loss} lingual papillae"
    - "{bald|raw|magenta} tongue"
    - "{red|erythematous} {swollen|painful} tongue"
    - "{smooth|beefy|shiny|glossy|atrophic|depapillated|sore|burning|inflamed} tongue"
    - "{smooth|shiny|glossy} {red|beefy} tongue"
    - "{sore|swollen smooth|inflamed} tongue"

groin-bulge:
  name: Bulge or lump in the groin
  kind: sign
  background: 0.003
  wordings:
    - inguinal bulge
    - inguinal lump
    - inguinal swelling
    - inguinal mass
    - groin lump
    - groin swelling
    - groin mass
    - inguinoscrotal swelling
    - groin bulge

gurgling-in-throat:
  name: Gurgling in the throat
  kind: symptom
  background: 0.0005
  wordings: ["gurgling neck", "gurgling swallowing", "Boyce sign", "cervical borborygmi"]

gut-vascular-ectasia:
  name: Vascular ectasias of the gut
  kind: invasive
  background: 0.0005
  wordings:
    - angioectasia
    - "{cecal|colonic|gastric|rectal|mucosal} {telangiectasias|ectasia}"
    - watermelon stomach
    - cherry-red vascular lesions

h-pylori-positive:
  name: Helicobacter pylori infection
  hpo: HP:0005202
  kind: routine-test
  background: 0.025
  wordings:
    - urea breath test
    - urease-positive {curved|spiral} {rods|bacteria|organisms}
    - "{Helicobacter|H. pylori}"
    - "{rapid urease|CLO} test"

halitosis:
  name: Halitosis
  hpo: HP:0100812
  kind: symptom
  background: 0.008
  wordings:
    - oral malodor
    - "{bad|foul|foul-smelling|malodorous|fetid|putrid} breath"
    - breath {smells|stinks}

hard-stools:
  name: Hard or lumpy stools
  is_a: [constipation]
  kind: symptom
  background: 0.01
  wordings:
    - "passes {pellets|small pellets}"
    - pellet droppings
    - pebble droppings
    - rabbit stools
    - rabbit droppings
    - rock stools
    - pellet stools
    - pellet feces
    - pebble stools
    - pebble feces
    - straining to defecate
    - hard stools
    - lumpy stools
    - hard bowel
    - "{dry|rock-like} stools"
    - straining {during|before|on} defecation
    - hard little lumps stool
    - "stools like {marbles|nuts|stones}"
    - straining to pass hard lumps

heartburn:
  name: Heartburn
  hpo: HP:0002020
  kind: symptom
  background: 0.04
  wordings:
    - acid indigestion
    - acid reflux symptoms
    - burning behind {breastbone|sternum}
    - burning in chest
    - burning rises throat
    - burning sensation {chest|throat}
    - burning {chest pain|chest discomfort|substernal pain|retrosternal pain|substernal chest pain|retrosternal chest pain}
    - burning {climbs|rises|travels|moves} {stomach|epigastrium} {neck|throat|chest}
    - burning {middle|center} of chest
    - pyrosis
    - reflux symptoms
    - "{fire|burn} behind {breastbone|sternum}"
    - "{retrosternal|substernal} burning"
    - acid reflux
    - "{associated with|complains of|has|experiences} reflux"
    - burning sensation {epigastrium upward|going up}
    - GE reflux symptoms
    - "burning rises {stomach|chest} toward throat"
    - "{acid|fire} rising up chest"
    - "chest on fire after {meals|eating}"

hematemesis:
  name: Hematemesis
  hpo: HP:0002248
  is_a: [gi-bleeding, vomiting]
  kind: symptom
  background: 0.002
  wordings:
    - red vomit
    - retching {up|} bright red blood
    - vomited {cup|amount|mL|clots} blood
    - vomiting bright red blood
    - vomitus {contained|streaked} blood
    - "{bloody|blood-streaked|blood-tinged} vomit"
    - "{bright red|fresh} blood vomit"
    - "{threw up|throwing up|brought up} {cup|mouthful|bright red|fresh} blood"
    - "{vomiting|threw up|throwing up} blood"
    - brought up blood

hematochezia:
  name: Blood in the stool
  hpo: HP:0002573
  is_a: [gi-bleeding]
  kind: symptom
  background: 0.01
  wordings:
    - blood coats stool
    - blood from rectum
    - blood on {glove|examining finger}
    - blood poop
    - blood {toilet paper|toilet bowl}
    - blood {when|on|after} wiping
    - BRBPR
    - hematochezia
    - maroon loose stools
    - passing {clots|blood} {rectum|anus}
    - rectal bleeding
    - red streaks stool
    - red-colored stools
    - stool {mixed|streaked|coated} blood
    - toilet {water|bowl} {red|bloody}
    - "{bloody|maroon|blood-streaked|blood-tinged} {stools|bowel movements}"
    - "{blood|bleeding} per rectum"
    - "{bright red|fresh|maroon} blood {stool|rectum|wiping|toilet}"
    - "{gross|frank} blood rectal examination"
    - blood {back passage|bottom}
    - bleeding {bottom|back passage|bum|anus}
    - blood in motions
    - blood on toilet tissue
    - blood-stained stool
    - blood {drips|dripping} toilet
    - "blood {surface|coating} stool"
    - "bright red bleeding {rectum|bowel movement|wiping}"
    - blood mixed through stools
    - "{streak|smear} blood on paper"
    - turned bowl red
    - blood on the paper

hemoperitoneum:
  name: Free blood in the abdomen
  hpo: HP:0011854
  is_a: [pelvic-free-fluid]
  kind: costly-test
  background: 0.0005
  wordings:
    - "blood {peritoneal|abdominal} cavity"
    - "intraperitoneal {blood|hemorrhage}"
    - hemoperitoneum
    - "{clots|clotted blood} {abdomen|pelvis|peritoneal}"
    - sentinel clot
    - "{hyperdense|hemorrhagic|high-density} {free fluid|ascites}"

hemorrhoidal-swelling:
  name: Visible hemorrhoids
  kind: sign
  background: 0.005
  wordings:
    - "{internal|external|thrombosed|prolapsed|prolapsing} hemorrhoids"
    - engorged anal cushions
    - "{lump|tissue|mass} {protrudes|comes out|prolapses} {defecation|bowel movement|straining}"
    - lump slips back by itself
    - "{piles|hemorrhoids} {come out|hanging|flared}"
    - tissue bulges into anoscope

hiatal-hernia:
  name: Hiatal hernia
  hpo: HP:0002036
  kind: costly-test
  background: 0.015
  wordings:
    - "{hiatus|paraesophageal|sliding} hernia"

hiccups:
  name: Hiccups
  kind: symptom
  background: 0.002
  wordings:
    - hiccoughs
    - singultus

high-bladder-pressure:
  name: High intra-abdominal pressure
  kind: routine-test
  background: 0.0002
  wordings:
    - intraabdominal hypertension
    - "{elevated|raised} {intravesical|bladder} pressure"

high-fecal-antitrypsin:
  name: High fecal antitrypsin
  kind: costly-test
  background: 0.0001
  wordings:
    - "{stool|fecal} alpha-1 antitrypsin {elevated|increased|high}"
    - antitrypsin clearance increased

high-pitched-bowel-sounds:
  name: High-pitched bowel sounds
  hpo: HP:6000633
  is_a: [hyperactive-bowel-sounds]
  kind: sign
  background: 0.0003
  wordings:
    - high-pitched rushes
    - peristaltic rushes
    - rushes and tinkles
    - tinkling
    - "{tinkling|metallic|rushing} bowel sounds"

hyperactive-bowel-sounds:
  name: Hyperactive bowel sounds
  hpo: HP:0030143
  kind: sign
  background: 0.005
  wordings:
    - stomach growling
    - belly rumbling
    - belly gurgling
    - belly growling
    - tummy rumbling
    - tummy gurgling
    - tummy growling
    - borborygmi
    - hyperperistalsis
    - "{increased|loud|brisk} bowel sounds"
    - "{stomach|abdominal} {rumbling|gurgling}"
    - "loud {rumbling|gurgling} {stomach|abdomen|bowels}"
    - "{stomach|abdomen} {rumbles|growls|churning noises}"

ileocecal-thickening:
  name: Thick-walled cecum
  is_a: [colonic-wall-thickening]
  kind: costly-test
  background: 0.0003
  wordings:
    - cecal wall thickening
    - cecal thickening
    - ileocecal wall thickening
    - contracted cecum
    - thickening cecum

impacted-stool:
  name: Hard stool filling the rectum
  is_a: [constipation]
  kind: sign
  background: 0.002
  wordings:
    - fecaloma
    - "hard stool {rectum|rectal vault}"
    - loaded rectum

incisional-bulge:
  name: Incisional bulge
  is_a: [abdominal-hernia]
  kind: sign
  background: 0.0005
  wordings:
    - "{bulge|bulging|protrusion} {scar|incision}"
    - fascial defect

increased-appetite:
  name: Increased appetite
  hpo: HP:0002591
  kind: symptom
  background: 0.004
  wordings:
    - always hungry
    - eating more than usual
    - hyperphagia
    - polyphagia
    - "{excessive|constant|increased|intense} hunger"
    - "{voracious|ravenous} appetite"
    - constantly hungry
    - hungry all the time
    - ravenous
    - "{appetite|hunger} {increased|bigger}"
    - eats a lot more

inflamed-appendix:
  name: Enlarged, inflamed appendix on imaging
  kind: costly-test
  background: {rate: 0.0001927072568251539, basis: derived}
  wordings:
    - appendicolith
    - fecalith
    - noncompressible {tubular|blind-ending} structure
    - periappendiceal {stranding|fluid|inflammation|abscess}
    - "{dilated|enlarged|thickened|noncompressible|inflamed|distended|swollen} appendix"
    - "{gangrenous|phlegmonous|suppurative|hyperemic|edematous} appendix"
    - appendiceal wall thickening
    - "appendicular {abscess|phlegmon}"
    - appendicitis on imaging

inflamed-duodenum:
  name: Inflamed duodenal mucosa on endoscopy
  kind: invasive
  background: 0.0005
  wordings:
    - "duodenal {erythema|erosions}"
    - "{erythematous|inflamed} duodenal bulb"

inflamed-incision:
  name: Red, painful surgical incision
  is_a: [skin-erythema]
  kind: sign
  background: 0.001
  wordings:
    - "{red|erythematous|swollen|tender|inflamed} incision"
    - "{redness|erythema|swelling} incision"
    - "{redness|erythema} surgical {site|wound}"
    - "{incision|surgical site} {erythematous|indurated|reddened}"
    - incisional erythema

ingested-object:
  name: Foreign body in the gut on imaging
  kind: costly-test
  background: 0.0003
  wordings:
    - "{radiopaque|ingested} foreign body"
    - "{coin|battery|magnets|fish bone} {esophagus|stomach|bowel}"
    - double ring sign
    - "{linear|hyperdense|metallic|sharp} foreign body {bowel|stomach|ileum|colon|duodenum|esophagus}"
    - "toothpick {bowel|stomach|duodenum|colon}"

innumerable-polyps:
  name: Innumerable colonic polyps
  is_a: [colonic-polyps]
  kind: invasive
  background: 0.0001
  wordings:
    - "{hundreds|thousands|numerous|carpet} polyps"

intermittent-dysphagia:
  name: Intermittent dysphagia
  is_a: [dysphagia]
  kind: symptom
  background: 0.002
  wordings:
    - "{episodic|occasional} dysphagia"
    - "{intermittent|episodic|occasional} difficulty swallowing"

intra-abdominal-collection:
  name: Intra-abdominal fluid collection
  is_a: [abscess-on-imaging]
  kind: costly-test
  background: 0.001
  wordings:
    - subphrenic collection
    - subphrenic abscess
    - subhepatic collection
    - subhepatic abscess
    - interloop collection
    - interloop abscess
    - pelvic collection
    - pelvic abscess
    - pericolic collection
    - "rim-enhancing {abdominal|pelvic} collection"
    - pericolic abscess
    - intra-abdominal abscess on imaging

intragastric-concretion:
  name: Mass of hair or food in the stomach
  kind: costly-test
  background: 0.0001
  wordings:
    - hairball
    - mottled intraluminal mass
    - hair mass stomach
    - "{trichobezoar|phytobezoar} {CT|endoscopy|removed}"
    - mottled gas mass
    - intraluminal mass air bubbles

irreducible-bulge:
  name: Bulge that cannot be pushed back
  is_a: [abdominal-hernia]
  kind: sign
  background: 0.0005
  exclusive: [bulge-reducibility]
  wordings:
    - irreducible swelling
    - nonreducible hernia
    - nonreducible swelling
    - incarcerated mass
    - incarcerated swelling
    - incarcerated lump
    - strangulated mass
    - strangulated swelling
    - strangulated lump
    - irreducible bulge
    - irreducible hernia
    - irreducible mass
    - irreducible lump
    - nonreducible mass
    - nonreducible lump
    - incarcerated hernia
    - strangulated hernia
    - unable push {bulge|lump|hernia} back
    - "{bulge|hernia} {stuck out|will not go back|no longer goes back}"

ischemic-bowel:
  name: Ischemic or necrotic bowel
  kind: costly-test
  background: 0.0004
  wordings:
    - "{necrotic|dusky|gangrenous|infarcted|nonenhancing|nonviable|strangulated} {bowel|intestine|ileum|jejunum|ileal loop|cecum|colon}"
    - "{bowel|intestinal|ileal|jejunal} {necrosis|gangrene|infarction}"
    - "{reduced|absent|poor} bowel wall enhancement"

lactose-intolerance:
  name: Intolerance of dairy products
  hpo: HP:0004789
  kind: history
  background: 0.015
  wordings:
    - after milk gassy
    - after milk gas
    - after milk cramps
    - after milk loose stools
    - after ice cream gassy
    - after ice cream gas
    - after ice cream cramps
    - after ice cream loose stools
    - after cheese gassy
    - after cheese gas
    - after cheese cramps
    - after cheese bloated
    - after cheese loose stools
    - after dairy gassy
    - after dairy gas
    - after dairy cramps
    - after dairy loose stools
    - "{fine|better|improves|resolves} {avoids|cutting out|stopping} dairy"
    - "{triggered|brought on|worse|aggravated} {dairy|milk products} {bloating|gas|diarrhea|cramps}"
    - "{lactose|milk|dairy} intolerance"
    - "{worse|triggered|diarrhea after|bloating after} {milk|dairy|ice cream}"
    - "{symptoms|bloating|diarrhea|cramps} {dairy products|milk products}"
    - hour of eating dairy
    - after {eating|drinking|consuming} {dairy|milk|ice cream|cheese}
    - "{latte|milkshake|ice cream|glass of milk} {sets it off|does the same}"
    - "{gas|bloating|diarrhea|cramps} after {latte|milkshake|cereal with milk}"
    - "{lactose-free milk|lactase tablets} {helps|fine}"

left-sided-abdominal-pain:
  name: Left-sided abdominal pain
  is_a: [abdominal-pain]
  kind: symptom
  background: 0.003
  wordings:
    - left side abdomen {cramping|discomfort}
    - pain left hemiabdomen

les-pressure-low:
  name: Low lower esophageal sphincter pressure
  kind: costly-test
  background: {rate: 0.0014822811391665964, basis: derived}
  wordings:
    - decreased {LES|lower esophageal sphincter} {pressure|tone}
    - "{incompetent|hypotensive|patulous} {LES|lower esophageal sphincter}"

les-relaxation-impaired:
  name: Impaired relaxation of the lower esophageal sphincter
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - elevated integrated relaxation pressure
    - high resting {LES|sphincter} pressure
    - "{incomplete|impaired|failure|absent} relaxation {LES|lower esophageal sphincter}"
    - "{increased|hypertensive} {LES|lower esophageal sphincter} {pressure|tone}"
    - "{LES|lower esophageal sphincter|sphincter} {fails|failure|not} relax"
    - "{loss|degeneration} {ganglion cells|myenteric plexus}"
    - absence myenteric plexus

llq-mass:
  name: Left lower quadrant mass
  is_a: [abdominal-mass]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{LLQ|left iliac fossa} {mass|lump|fullness}"

llq-pain:
  name: Left lower quadrant pain
  is_a: [lower-abdominal-pain]
  kind: symptom
  background: 0.003
  wordings:
    - left lower quadrant abdominal pain
    - left-sided lower abdominal pain
    - "{left lower quadrant|left iliac fossa|left lower abdomen} {pain|discomfort|cramping}"
    - "{localized|located} left lower quadrant"
    - pain lower left stomach
    - "{cramps|cramping|pain} low on the left"
    - "ache left lower {stomach|abdomen}"

llq-tenderness:
  name: Left lower quadrant tenderness
  is_a: [lower-abdominal-tenderness]
  kind: sign
  background: 0.002
  wordings:
    - pain palpation {left iliac fossa|left lower abdomen|LLQ}
    - tender sigmoid
    - tenderness {and|with} {guarding|rebound} left lower quadrant
    - TTP LLQ
    - "{guarding|rebound} {left lower quadrant|left iliac fossa}"
    - "{left iliac fossa|left lower abdomen|left-sided abdominal} tender"

loss-of-haustra:
  name: Loss of colonic haustra
  kind: costly-test
  background: {rate: 0.00018954718252543008, basis: derived}
  wordings:
    - ahaustral
    - lead pipe {colon|appearance}
    - "{loss|absent|effaced} {haustra|haustration|haustral markings|haustral folds}"

low-sehcat-retention:
  name: Low SeHCAT retention
  kind: costly-test
  background: 0.0002
  wordings: ["{abnormal|positive} SeHCAT", "{elevated|high} fecal bile acids", "reduced SeHCAT retention"]

lower-abdominal-pain:
  name: Lower abdominal pain
  is_a: [abdominal-pain]
  kind: symptom
  background: 0.02
  wordings:
    - lower quadrants pain
    - lower {abdomen|stomach} {pain|discomfort|cramps}
    - pain {low in abdomen|below umbilicus}

lower-abdominal-tenderness:
  name: Lower abdominal tenderness
  is_a: [abdominal-tenderness]
  kind: sign
  background: 0.01
  wordings:
    - pain palpation lower abdomen
    - pelvic tenderness
    - tender lower quadrants

lumbar-wall-defect:
  name: Defect of the lumbar abdominal wall
  is_a: [abdominal-hernia]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{superior|inferior} lumbar triangle"
    - "{Grynfeltt|Petit} triangle"
    - posterolateral abdominal wall defect

luq-mass:
  name: Left upper abdominal mass
  is_a: [abdominal-mass]
  kind: sign
  background: 0.0005
  wordings:
    - "{LUQ|left hypochondrium|left hypochondrial} {mass|lump}"

luq-pain:
  name: Left upper quadrant pain
  is_a: [upper-abdominal-pain]
  kind: symptom
  background: 0.002
  wordings:
    - dragging under left ribs
    - left upper quadrant abdominal pain
    - pain {under|below} left {ribs|rib cage|costal margin}
    - "{left upper quadrant|left upper abdomen|left hypochondrium|left subcostal} {pain|discomfort|fullness|heaviness|dragging}"

luq-tenderness:
  name: Left upper quadrant tenderness
  is_a: [abdominal-tenderness]
  kind: sign
  background: 0.001
  wordings:
    - pain palpation left upper quadrant
    - "{left upper abdomen|left hypochondrium} tender"
    - TTP LUQ

macroglossia:
  name: Macroglossia
  hpo: HP:0000158
  kind: sign
  background: 0.001
  wordings:
    - teeth {indentations|marks} tongue
    - "{enlarged|thickened|scalloped} tongue"

malpositioned-duodenum:
  name: Abnormal position of the duodenojejunal junction
  kind: costly-test
  background: 0.0001
  wordings:
    - corkscrew duodenum
    - "ligament Treitz {right|abnormal}"
    - "{reversed|inverted} SMA SMV"
    - Ladd bands
    - "duodenojejunal {junction|flexure} right"
    - small bowel right colon left

mcburney-tenderness:
  name: Tenderness at McBurney's point
  is_a: [rlq-tenderness]
  kind: sign
  background: {rate: 0.0004782567867350244, basis: derived}
  wordings:
    - between umbilicus and anterior superior iliac spine
    - McBurney {point|sign|tenderness}
    - "{third|two-thirds} {distance|way} {anterior superior iliac spine|umbilicus}"

meckel-scan-uptake:
  name: Ectopic gastric mucosa
  kind: costly-test
  background: 0.0001
  wordings:
    - positive Meckel scan
    - "pertechnetate uptake {ileum|abdomen}"
    - heterotopic gastric mucosa
    - antimesenteric diverticulum
    - "{diverticulum|outpouching} {ileum|ileal|ileocecal valve}"
    - ectopic gastric tissue
    - "blind-ending {pouch|loop} ileum"
    - "{vitelline|omphalomesenteric} {duct|band|remnant}"

melena:
  name: Melena
  hpo: HP:0002249
  is_a: [gi-bleeding]
  kind: symptom
  background: 0.003
  wordings:
    - black poop
    - black tarry stools
    - dark {stools|bowel movements}
    - stools like tar
    - "{black|tarry|tar-like|melanotic|melenic} {stools|bowel movements}"
    - "{jet-black|pitch-black|sticky black} {stool|poop}"
    - "{black|tarry|jet black} motions"
    - malena
    - "sticky dark {foul|} stools"
    - "stools {black as|like} {coal|ink|licorice}"

mesenteric-artery-stenosis:
  name: Mesenteric artery stenosis
  kind: costly-test
  background: 0.0003
  wordings:
    - "{celiac|superior mesenteric} artery {stenosis|narrowing}"
    - SMA stenosis

mesenteric-lymphadenopathy:
  name: Prominent mesenteric nodes
  hpo: HP:0025043
  is_a: [abdominal-lymphadenopathy]
  kind: costly-test
  background: 0.001
  wordings:
    - enlarged mesenteric lymph nodes
    - ileocolic lymph nodes enlarged
    - mesenteric lymphadenopathy
    - enlarged mesenteric nodes

mesenteric-mass:
  name: Mass within the bowel mesentery
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.0003
  wordings:
    - mesenteric lesion
    - mesenteric cyst
    - mesenteric mass
    - mesenteric tumor
    - "{mass|tumor} {mesentery|omentum|mesocolon}"
    - omental mass

mesenteric-vessel-occlusion:
  name: Mesenteric vessel occlusion
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{superior mesenteric artery|SMA|mesenteric artery|superior mesenteric vein|mesenteric vein} {occlusion|embolus|thrombus|thrombosis|filling defect|cutoff}"
    - "SMV {thrombosis|thrombus|occlusion}"
    - mesenteric ischemia on imaging

misty-mesentery:
  name: Misty mesentery
  kind: costly-test
  background: 0.0003
  wordings:
    - fat ring sign
    - mesenteric haziness
    - tumoral pseudocapsule

mucinous-ascites:
  name: Mucinous ascites
  hpo: HP:0040414
  kind: costly-test
  background: 0.0001
  wordings:
    - "gelatinous {ascites|material peritoneal}"
    - pseudomyxoma
    - jelly belly
    - liver scalloping

mucus-in-stool:
  name: Mucus in the stool
  hpo: HP:0033343
  kind: symptom
  background: 0.003
  wordings:
    - stools slime
    - stools jelly-like mucus
    - diarrhea slime
    - diarrhea jelly-like mucus
    - poop slime
    - poop slimy
    - poop jelly-like mucus
    - blood and slime
    - mucus per rectum
    - passing mucus
    - "{mucus|mucoid|mucous|slimy} {stools|diarrhea|bowel movements}"
    - "{snot|jelly} {in|coating} stool"
    - "{sees|passes} slime toilet"

multiple-or-distal-ulcers:
  name: Multiple or postbulbar peptic ulcers
  is_a: [peptic-ulcer-on-endoscopy]
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - endoscopy {two|three|four|multiple|several} ulcers
    - ulcer {second|third|fourth} {part|portion} duodenum
    - ulcers {beyond|distal to} {bulb|ligament of Treitz}
    - "{jejunal|postbulbar|distal duodenum} ulcers"
    - "{multiple|several|numerous} {duodenal|gastric|peptic} ulcers"

narrow-aortomesenteric-angle:
  name: Narrow aortomesenteric angle
  kind: costly-test
  background: 0.0001
  wordings:
    - "{reduced|decreased|acute} aortomesenteric {angle|distance}"
    - "duodenum compressed {aorta|superior mesenteric artery}"

narrow-stools:
  name: Narrow stools
  kind: symptom
  background: 0.0005
  wordings:
    - "{decreased|change|smaller} stool caliber"
    - "{pencil-thin|thin|ribbon-like|pencil-shaped|thinner} stools"
    - stools like pencil
    - stools skinny
    - stools flattened

natal-cleft-sinus:
  name: Pit or swelling in the natal cleft
  kind: sign
  background: 0.0005
  wordings:
    - "{natal|gluteal|intergluteal} cleft {pit|sinus|swelling|abscess}"
    - "sacrococcygeal {sinus|pits}"
    - lump near tailbone
    - "{lump|boil|swelling|hole|pit} {cleft between buttocks|top of buttock crease|butt crack}"
    - top of cleft between buttocks
    - "{boil|cyst|abscess|pus} {over|near} tailbone"
    - pus with hair in it

nausea:
  name: Nausea
  hpo: HP:0002018
  kind: symptom
  background: 0.06
  wordings:
    - feels like vomiting
    - nauseated
    - nauseous
    - queasy
    - sick to stomach
    - "{going|about|want|urge} to {vomit|be sick}"

night-blindness:
  name: Night blindness
  hpo: HP:0000662
  kind: symptom
  background: 0.001
  wordings:
    - difficulty driving {at night|after dark}
    - difficulty seeing {at night|dim light|dark}
    - nyctalopia
    - "{poor|decreased|impaired} night vision"

nocturnal-abdominal-pain:
  name: Abdominal pain that wakes the patient at night
  is_a: [abdominal-pain, pain-waking-at-night]
  kind: symptom
  background: 0.002
  wordings:
    - "{stomach|belly|abdominal|epigastric} pain wakes night"
    - nocturnal {abdominal|epigastric} pain
    - "{abdominal|epigastric} pain {at night|awakens|wakes}"
    - "{abdominal|epigastric} {discomfort|burning} {night|midnight}"

nocturnal-diarrhea:
  name: Nocturnal diarrhea
  is_a: [diarrhea]
  kind: symptom
  background: 0.001
  wordings:
    - "{diarrhea|stools} {wakes|even} at night"
    - diarrhea {at night|wakes|awakens}
    - nocturnal {stools|bowel movements}
    - wakes night defecate
    - "{awakens|wakes} {sleep|up} to {defecate|open bowels|pass stool}"
    - "up at night {diarrhea|loose stools}"

obstipation:
  name: Obstipation
  hpo: HP:0034782
  is_a: [constipation]
  kind: symptom
  background: 0.001
  wordings:
    - absolute constipation
    - last {passed|passage} {flatus|gas}
    - neither {stool|gas|flatus} passed
    - no flatus
    - no {bowel movement|stool} {days|since|hours}
    - not had a bowel movement
    - not passed stool
    - not passed wind
    - not {moved bowels|opened bowels|defecated} {days|since}
    - "{absence|cessation} of flatus"
    - "{no|not} {passage|passing} {gas|flatus}"
    - "{unable|failure} pass {gas|flatus|stool|wind}"
    - "nothing {passed|coming} from below"
    - neither stool nor wind
    - bowels completely stopped

obturator-canal-bowel:
  name: Bowel in the obturator canal
  is_a: [abdominal-hernia]
  kind: costly-test
  background: 0.0001
  wordings: ["{bowel|ileum|loop} obturator {foramen|canal}", "loop between pectineus obturator"]

odynophagia:
  name: Odynophagia
  hpo: HP:0032043
  kind: symptom
  background: 0.004
  wordings:
    - painful swallowing
    - "{burning|discomfort} when swallowing"
    - sore to swallow

olive-mass:
  name: Olive-shaped pyloric mass
  is_a: [abdominal-mass]
  kind: sign
  background: 0.0001
  wordings:
    - palpable olive
    - olive-like mass

omental-fatty-lesion:
  name: Inflamed fatty mass of the omentum
  kind: costly-test
  background: 0.0002
  wordings: ["omental fat stranding", "{necrotic|twisted|infarcted} omentum", "fatty omental lesion"]

oral-hairy-leukoplakia:
  name: Oral hairy leukoplakia
  hpo: HP:0025126
  kind: sign
  background: {rate: 0.00010517711547475142, basis: derived}
  wordings:
    - hairy leukoplakia
    - "{plaques|patches} cannot be scraped off"
    - "{white|corrugated} {plaques|patches} lateral tongue"

oral-thrush:
  name: Oral thrush
  kind: sign
  background: 0.003
  wordings:
    - thrush
    - white {plaques|patches} {scrape|wiped} off
    - white {plaques|patches} {tongue|buccal mucosa|palate|mouth|oral mucosa}
    - "{oral|oropharyngeal} candidiasis"
    - "{plaques|patches} scraped off"
    - "{white|creamy} {spots|coating|lesions} {mouth|inner cheeks}"
    - "white plaque-like {material|lesions|coating} {tongue|buccal mucosa|palate}"

oral-ulcers:
  name: Oral ulcers
  hpo: HP:0000155
  kind: sign
  background: 0.008
  wordings:
    - aphthae
    - aphthous {ulcers|stomatitis|lesions}
    - canker sores
    - stomatitis
    - ulcer {hard palate|soft palate|oral mucosa|buccal mucosa}
    - ulcerative lesions {mouth|buccal|tongue}
    - mouth ulcers
    - "{buccal|palatal} {ulcers|sores|erosions}"
    - "{tongue|lip} ulcers"
    - mouth sores
    - sores inner cheek
    - ulcers inner cheek

pain-after-fatty-meals:
  name: Pain after fatty meals
  is_a: [postprandial-pain]
  kind: symptom
  background: 0.003
  wordings:
    - "pain after {oily|greasy|fried} {food|dinner}"
    - after {fatty|greasy|fried|high-fat|rich} {meal|food}
    - after {fatty|greasy|fried} {dinner|lunch|breakfast}
    - after {fried chicken|pizza|fries|fast food|heavy fatty}
    - fatty food intolerance
    - pain after eating {hamburger|cheeseburger|pizza|fried chicken|fast food}
    - "{after|when} eating {fatty|greasy|fried} {meal|foods}"
    - "{worse|triggered|provoked} {fatty|greasy|fried} {meals|foods}"
    - after rich dinner
    - after rich supper
    - after rich curry
    - after rich takeaway
    - after rich sauce
    - after creamy dinner
    - after creamy supper
    - after creamy curry
    - after creamy takeaway
    - after creamy sauce
    - after greasy supper
    - after greasy curry
    - after greasy takeaway
    - after greasy sauce
    - "after {fish and chips|burger and fries|fry-up}"

pain-migrating-to-rlq:
  name: Pain migrating to the right lower quadrant
  is_a: [rlq-pain]
  kind: symptom
  background: 0.0002
  wordings:
    - migratory {abdominal|right lower quadrant} pain
    - now in right lower {quadrant|abdomen}
    - "{began|started|initially} {periumbilical|around umbilicus|around belly button}"
    - "{first|originally} {around navel|periumbilical} now right"
    - "{migrated|moved|shifted|localized later|now localized|settled} {right lower quadrant|right iliac fossa|right lower abdomen}"
    - "{traveled|relocated} {right lower quadrant|right lower abdomen|right iliac fossa}"
    - "{settled|moved|shifted} low on the right"
    - "{moved|shifted|went} down to right side {stomach|abdomen}"

pain-out-of-proportion:
  name: Abdominal pain out of proportion to the examination
  is_a: [severe-abdominal-pain]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - abdominal pain out of proportion
    - despite {severe|intense} pain {soft|benign}
    - "{more severe|greater|worse} than {examination|physical findings|expected}"
    - "{only|just} {minimal|mild} tenderness despite"
    - "{out of proportion|disproportionate} {examination|exam|physical findings|tenderness}"

pain-radiating-to-back:
  name: Pain radiating to the back
  kind: symptom
  background: 0.005
  wordings:
    - pain {goes|spreads|travels|shoots} through to back
    - "pain {radiates|radiating|radiation} {to|into|through to} back"
    - "{bores|penetrates} back"
    - radiation to back

pain-radiating-to-right-shoulder:
  name: Pain radiating to the right shoulder or scapula
  kind: symptom
  background: 0.001
  wordings:
    - going right shoulder blade
    - going right scapula
    - goes right shoulder blade
    - goes right scapula
    - Boas sign
    - right {subscapular|infrascapular|scapular} pain
    - tip of {right|} scapula
    - "{radiates|referred|spreads|extends} right {shoulder|scapula|shoulder blade|subscapular|infrascapular}"
    - "{under|below|beneath} right {scapula|shoulder blade}"
    - abdominal pain right shoulder
    - "{bores|goes|going} {through|round} to right shoulder blade"

pain-relieved-by-defecation:
  name: Pain relieved by defecation
  is_a: [abdominal-pain]
  kind: symptom
  background: 0.003
  wordings:
    - better going to toilet
    - better opening bowels
    - better pooping
    - eases going to toilet
    - eases passing stool
    - eases opening bowels
    - eases pooping
    - relieved going to toilet
    - relieved opening bowels
    - relieved pooping
    - improves going to toilet
    - improves opening bowels
    - improves pooping
    - settles going to toilet
    - settles passing stool
    - settles opening bowels
    - settles pooping
    - pain related to defecation
    - "{improve|relieved|better} {moves bowels|going to bathroom|using toilet|passing flatus}"
    - "{pain|cramps|discomfort} {goes away|disappears|lessens|decreases|settles} {defecation|bowel movement|passing stool|opening bowels|using bathroom}"
    - "{relieved|improves|better|resolves|subsides} {defecation|bowel movement|passing stool|passing gas}"
    - "{cramps|cramping} ease after {going|stool|bowel movement}"
    - "feels better after {bowel movements|loose movements}"

pain-relieved-by-food:
  name: Pain relieved by eating
  kind: symptom
  background: 0.001
  wordings:
    - pain before meals
    - pain {between meals|when hungry}
    - pain {relieved|improves|better} snack
    - "{pain|worse} empty stomach"
    - "{relieved|improves|better|subsides} meals"
    - "{relieved|improves|subsides} milk"
    - "{snack|food|eating} settles"
    - "{alleviating|relieving} factors {eating|meal|food}"
    - "{milk|biscuit|crackers} {settles|eases|soothes} {pain|stomach}"
    - gets up for crackers and milk
    - "eating {eases|soothes|calms} pain"
    - "{relieved|subsides} eating"
    - "{relieved|subsides} food"
    - "{pain|discomfort|burning|ache} {improves|better} {eating|food}"
    - "{improves|better} after {eating|food}"
    - "{improves|better} with food"
    - gets better eating

painful-defecation:
  name: Pain on passing stool
  hpo: HP:6000222
  is_a: [rectal-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "{stool|defecation|bowel movement} like {glass|razor|knife}"
    - hurts to pass stool
    - "pain during defecation"
    - "pain during bowel movements"
    - "pain with bowel movements"
    - hurts to poop
    - like passing glass
    - painful defecation
    - dyschezia
    - pain {passing|while passing} stool
    - "{tearing|sharp|cutting} pain {defecation|bowel movement}"
    - pain on opening bowels
    - "hurts to {poop|defecate|pass stool}"
    - "like passing {razor blades|broken glass|knives}"
    - "dreads {bowel movements|opening bowels}"
    - "{burning|spasm} after {bowel movement|passing stool}"

painless-rectal-bleeding:
  name: Painless rectal bleeding
  is_a: [hematochezia]
  kind: symptom
  background: 0.003
  wordings:
    - "painless {fresh|bright} blood {toilet|wiping|stool}"
    - "painless {hematochezia|bleeding per rectum}"
    - "blood {toilet paper|toilet bowl} {painless|does not hurt}"

peptic-ulcer-on-endoscopy:
  name: Gastric or duodenal ulcer on endoscopy
  kind: invasive
  background: 0.002
  wordings:
    - endoscopy {shows|reveals} ulcer
    - ulcer crater
    - "{clean-based|punched-out} ulcer {stomach|antrum|duodenum}"
    - "Forrest {Ia|Ib|IIa|IIb|IIc|III}"

periampullary-diverticulum:
  name: Duodenal diverticulum
  kind: costly-test
  background: 0.0008
  wordings:
    - "{periampullary|juxtapapillary} diverticulum"

perianal-disease:
  name: Perianal fistula, abscess or fissure
  kind: sign
  background: 0.002
  wordings:
    - draining sinus {anus|perianal}
    - fistula in ano
    - perianal {ulcers|lesions|inflammation|erythema}
    - "{opening|sinus|tract|fistulous} {anus|perianal|anal verge}"
    - "perianal {fistula|abscess|fissure|skin tags|disease}"
    - "{anal|perirectal|anorectal} {fistula|abscess|fissure|skin tags|drainage|disease}"

perianal-fluctuance:
  name: Tender perianal swelling
  is_a: [perianal-disease]
  kind: sign
  background: 0.0005
  wordings:
    - "{fluctuant|indurated|painful} perianal {swelling|mass|area}"
    - "{ischiorectal|perirectal|intersphincteric} collection"
    - "boil {next to|beside|near} {rectum|anus|back passage}"
    - "{hot|tender|throbbing} {swelling|lump} beside {anus|back passage}"

perianal-opening:
  name: Perianal fistula opening
  is_a: [perianal-disease]
  kind: sign
  background: 0.0005
  wordings:
    - "external opening {anus|anal|perianal}"
    - "{transsphincteric|intersphincteric} {tract|fistula}"

pericolic-fat-stranding:
  name: Pericolic fat stranding
  kind: costly-test
  background: {rate: 0.0007950890052644712, basis: derived}
  wordings:
    - fat stranding {colon|sigmoid|left lower quadrant}
    - inflamed diverticulum
    - mesenteric fat stranding
    - stranding {surrounding|adjacent} fat
    - "{pericolonic|perisigmoid|peridiverticular|sigmoid} {stranding|inflammation|abscess|phlegmon}"
    - "pericolic {stranding|inflammation|phlegmon}"
    - "{perienteric|pericecal} {stranding|inflammation}"
    - diverticulitis on imaging

pericolic-fatty-lesion:
  name: Oval fatty lesion beside the colon
  kind: costly-test
  background: 0.0001
  wordings:
    - "{ovoid|oval} fat-density lesion"
    - hyperattenuating ring sign
    - central dot sign colon

peritoneal-nodules:
  name: Peritoneal nodules or thickening
  kind: costly-test
  background: 0.0005
  wordings:
    - "omental {cake|caking|thickening|nodules}"
    - "peritoneal {implants|deposits|thickening|seeding|tubercles|nodularity|metastases}"
    - "{nodules|deposits|implants} {peritoneum|omentum|serosal}"
    - "{thickened|nodular} {peritoneum|omentum}"
    - "peritoneal carcinomatosis {CT|laparoscopy}"

peritoneal-signs:
  name: Peritoneal signs
  kind: sign
  background: 0.004
  wordings:
    - abdominal pain worse {movement|coughing}
    - heel {tap|strike|drop}
    - pain worse {any movement|bumps|jarring|jumping}
    - pain {bumps|jolts} {road|car}
    - peritoneal irritation
    - peritonitic abdomen
    - peritonitis
    - signs of peritonism
    - "{refuses|reluctant|unwilling} to move abdominal pain"
    - "{speed bump|pothole} {wince|hurt|agony}"
    - "{stomach|abdomen} pain jars {walks|coughs}"
    - "{lies|lying} {still|motionless} {abdomen|abdominal|belly|knees drawn}"
    - "lies {very|perfectly|completely} still"

periumbilical-pain:
  name: Periumbilical pain
  is_a: [abdominal-pain]
  kind: symptom
  background: 0.004
  wordings:
    - periumbilical abdominal pain
    - "{periumbilical|umbilical|paraumbilical|belly button|mid-abdominal|midabdominal|central abdominal} {pain|discomfort|cramping}"
    - pain around bellybutton
    - pain near bellybutton

periumbilical-tenderness:
  name: Periumbilical tenderness
  is_a: [abdominal-tenderness]
  kind: sign
  background: 0.003
  wordings:
    - tender around umbilicus
    - "{umbilical|mid-abdominal|central abdominal} tenderness"

pharyngeal-pouch:
  name: Posterior pharyngeal outpouching
  kind: costly-test
  background: 0.0001
  wordings:
    - "{hypopharyngeal|esophageal} {outpouching|pouch|diverticulum}"

pica:
  name: Pica
  hpo: HP:0011856
  kind: symptom
  background: 0.0005
  wordings:
    - eating {ice chips|ice cubes}
    - eats non-food {items|substances}
    - geophagia
    - pagophagia
    - "{craving|chewing|crunching} {ice|clay|dirt|starch|chalk}"
    - "{eats|craves|chews} {detergent|cornstarch|chalk|paper|clay|dirt|soil|paint chips}"
    - "{sucks|munches} ice"
    - "{urge|compulsion|desire} {eat|chew} {ice|dirt|clay|starch|paper}"
    - "{crunches|chews} crushed ice"

pneumatosis-intestinalis:
  name: Pneumatosis intestinalis
  hpo: HP:6000377
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - intramural {gas|air}
    - pneumatosis
    - portal venous air
    - "{gas|air} within {bowel|intestinal} wall"

pneumoperitoneum:
  name: Free air under the diaphragm
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - crescent {air|lucency|gas} diaphragm
    - free air
    - free air abdomen
    - loss of liver dullness
    - pneumoperitoneum
    - Rigler sign
    - "{air|gas|lucency} {under|beneath|below} {diaphragm|hemidiaphragm}"
    - "{air|gas} between liver and diaphragm"
    - "{air|gas} peritoneal cavity"
    - "{dark|lucent|radiolucent} {stripe|crescent|line|band} {diaphragm|hemidiaphragm}"
    - "{radiolucency|air} under right {dome|diaphragm}"
    - "{subdiaphragmatic|subphrenic|intraperitoneal|extraluminal|free abdominal|free peritoneal} {air|gas}"

portal-venous-gas:
  name: Hepatic portal gas
  kind: costly-test
  background: 0.0001
  wordings:
    - portal venous gas

positive-hydrogen-breath-test:
  name: Positive hydrogen breath test
  hpo: HP:6000259
  kind: costly-test
  background: 0.001
  wordings:
    - "{lactulose|glucose|lactose|hydrogen|methane} breath test positive"

postprandial-pain:
  name: Pain after meals
  kind: symptom
  background: 0.008
  wordings:
    - intestinal angina
    - pain {while|during} {eating|meals}
    - postprandial {abdominal|epigastric} pain
    - postprandial {pain|discomfort|cramping}
    - "{occurs|begins|starts|comes} after {meals|eating}"
    - "{pain|discomfort|burning} after {eating|meals|dinner}"
    - "{pain|discomfort} {with meals|when eats|following meals}"
    - "{symptoms|episodes} after {meals|eating}"
    - "{worse|triggered|provoked} {eating|meals|food}"

postprandial-vasomotor-symptoms:
  name: "Flushing, palpitations or faintness after meals"
  kind: symptom
  background: 0.0003
  wordings:
    - palpitations after meals
    - palpitations after eating
    - sweating after meals
    - sweating after eating
    - lightheadedness after meals
    - lightheadedness after eating
    - "postprandial {hypoglycemia|palpitations|dizziness}"

postprandial-vomiting:
  name: Vomiting after meals
  is_a: [vomiting]
  kind: symptom
  background: 0.003
  wordings:
    - postprandial vomiting
    - vomiting food eaten hours earlier
    - vomits after eating

presacral-mass:
  name: Presacral mass
  is_a: [sacral-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{presacral|retrorectal} {lesion|cyst|tumor}"
    - retrorectal mass

proctitis-on-endoscopy:
  name: Rectal mucosal inflammation on endoscopy
  is_a: [friable-colonic-mucosa]
  kind: invasive
  background: 0.0005
  wordings:
    - friable rectal mucosa
    - Inflamed rectal mucosa
    - erythematous rectal mucosa
    - edematous rectal mucosa
    - rectal mucosal inflammation

progressive-dysphagia:
  name: Progressive dysphagia
  is_a: [dysphagia]
  kind: symptom
  background: 0.002
  wordings:
    - "swallowing {became|getting|becoming} {harder|more difficult}"
    - "{progressive|worsening|increasing} difficulty swallowing"
    - "{worsening|increasing} dysphagia"
    - "food sticking {more and more|getting worse}"
    - needs ever softer foods

projectile-vomiting:
  name: Projectile vomiting
  hpo: HP:0002587
  is_a: [vomiting]
  kind: symptom
  background: 0.001
  wordings:
    - "vomits {forcefully across|shoots out}"
    - projectile emesis
    - "{milk|vomit|feed|formula} {shoots|flies|sprays} across"
    - "{vomit|milk} {hits|hit} {wall|floor}"
    - "{milk|formula} shoots out"
    - vomits like fountain
    - shoots out far

protruding-vessel:
  name: Bleeding vessel without an ulcer
  kind: invasive
  background: 0.0001
  wordings:
    - "{protruding|spurting} {vessel|artery} normal mucosa"
    - caliber-persistent artery
    - pinpoint arterial bleeding

psoas-collection:
  name: Psoas collection
  is_a: [muscle-abscess]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{psoas|iliopsoas|iliacus} {collection|enlargement|fluid}"
    - hypodense lesion psoas

psoas-sign:
  name: Psoas or obturator sign
  kind: sign
  background: {rate: 0.00011940307806722134, basis: derived}
  wordings:
    - abdominal pain internal rotation right {hip|thigh}
    - pain internal rotation flexed right hip
    - pain {flexion|raising} right {hip|leg|thigh} resistance
    - pain {passive|} extension right hip
    - passive extension right {hip|thigh|leg}
    - "{extending|extension|hyperextension} right {hip|thigh} {left side|left lateral}"
    - "{psoas|iliopsoas|obturator} sign"

purulent-peritoneal-fluid:
  name: Purulent or feculent fluid in the abdomen
  kind: invasive
  background: 0.0003
  wordings:
    - "{purulent|feculent|fecal|seropurulent} {peritoneal fluid|ascites|peritonitis|intraperitoneal fluid}"
    - turbid ascites
    - turbid peritonitis
    - turbid intraperitoneal fluid
    - "pus {peritoneal|abdominal} cavity"
    - "{fecal|enteric} contamination"
    - pyoperitoneum

pyloric-narrowing:
  name: Pyloric narrowing
  kind: costly-test
  background: 0.0003
  wordings:
    - "{narrowed|stenotic|obstructed|deformed} pylorus"
    - antral narrowing
    - scope could not pass pylorus

radiopaque-pills:
  name: Radiopaque pills
  kind: routine-test
  background: 0.0001
  wordings:
    - "radiopaque {tablets|flecks|chips}"

rapid-gastric-emptying:
  name: Rapid gastric emptying
  hpo: HP:6001017
  kind: costly-test
  background: 0.0001
  exclusive: [gastric-emptying]
  wordings:
    - accelerated gastric emptying

rebound-tenderness:
  name: Rebound tenderness
  is_a: [peritoneal-signs]
  kind: sign
  background: 0.002
  wordings:
    - Blumberg sign
    - letting go pain
    - pain {quick|sudden|rapid} {removal|withdrawal}
    - pain {release|withdrawal} {pressure|hand|palpation}
    - pain {suddenly|quickly|abruptly|rapidly} {released|withdrawn}
    - percussion tenderness abdomen
    - rebound
    - "{worse|pain|increases} {hand|pressure} {released|removed|withdrawn|lifted}"

rectal-mass:
  name: Rectal mass
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Blumer shelf
    - mass {rectum|rectal examination|digital rectal}
    - rectal {tumor|shelf}
    - "{polypoid|ulcerated|ulceroproliferative} {lesion|growth} rectum"
    - "{mass|tumor} anal verge"

rectal-pain:
  name: Rectal pain
  hpo: HP:0500005
  kind: symptom
  background: 0.003
  wordings:
    - proctalgia
    - rectal tenderness
    - "{anal|perianal|anorectal} pain"
    - pain {bottom passage|back passage}
    - sore {bottom passage|back passage|anus}

rectal-protrusion:
  name: Tissue protruding from the anus
  kind: sign
  background: 0.0005
  wordings:
    - "{comes down|comes out|hangs out|protrudes} {back passage|anus} strains"
    - "something comes down {back passage|anus}"
    - lump comes out of anus
    - red comes down back passage
    - "{rectum|mass|tissue} {protrudes|protruding|prolapsing} {anus|anal}"
    - concentric mucosal folds

rectal-ulcer:
  name: Rectal ulcer on endoscopy
  kind: invasive
  background: 0.0004
  wordings:
    - ulcer anterior rectal wall

rectus-sheath-collection:
  name: Rectus sheath collection
  kind: costly-test
  background: 0.0001
  wordings:
    - "rectus {abdominis|muscle} {hematoma|collection}"
    - hyperdense rectus sheath

recurrent-abdominal-pain:
  name: Recurrent or chronic abdominal pain
  hpo: HP:0002574
  is_a: [abdominal-pain]
  kind: symptom
  background: 0.012
  wordings:
    - "{abdominal|epigastric} pain comes and goes"
    - "{abdominal|epigastric} {pain|discomfort} {months|years}"
    - "{episodes|attacks|bouts} of {abdominal|epigastric} pain"
    - "{recurrent|chronic|intermittent|episodic|recurring|longstanding} {abdominal|epigastric} {pain|discomfort}"

reducible-bulge:
  name: Reducible bulge with a cough impulse
  is_a: [abdominal-hernia]
  kind: sign
  background: 0.002
  exclusive: [bulge-reducibility]
  wordings:
    - bigger on coughing
    - bigger on straining
    - bulge pops out
    - lump pops out
    - swelling pops out
    - "{bulge|lump} {disappears|vanishes|flattens} lying down"
    - "pops out {coughs|lifts|strains}"
    - cough impulse
    - "reducible {mass|swelling|lump|hernia}"
    - "bulge {coughing|straining|standing|lifting}"
    - "{bulge|lump|swelling} {disappears|goes away|reduces} {lying|lies down|pushed}"
    - lump pushed back in
    - lump push back in
    - swelling pushed back in
    - swelling push back in
    - "{bulge|lump|swelling} {bigger|appears|increases|prominent} {coughing|straining|standing|lifting}"
    - "{bulge|lump} gone {in morning|when lies down}"
    - push bulge back with gurgle
    - "{bulge|lump} {slides|slips|goes} back in"
    - hernia reduces easily

reflux-worse-lying-down:
  name: Heartburn worse when lying down or bending
  is_a: [heartburn, symptoms-worse-lying-down]
  kind: symptom
  background: 0.008
  wordings:
    - heartburn after bedtime
    - reflux after bedtime
    - sour taste bending over
    - sour taste lying down
    - sour taste after bedtime
    - heartburn at night
    - nocturnal {heartburn|reflux}
    - "{heartburn|burning|reflux} {lies down|lies flat|in bed}"
    - "{heartburn|burning|reflux} {lying down|supine|recumbent|bending over|bedtime}"
    - "{improves|relieved|better} elevating head of bed"

refractory-to-acid-suppression:
  name: Symptoms that persist despite acid suppression
  is_a: [acid-suppressant-use]
  kind: history
  background: 0.002
  wordings:
    - "{despite|refractory|unresponsive|resistant|failed} {omeprazole|pantoprazole|esomeprazole|lansoprazole|PPI|proton pump inhibitor|acid suppression|ranitidine|famotidine}"
    - "{despite|unresponsive|refractory} antacids"
    - "{duodenal|gastric|peptic} ulcers {recurred|persistent|not healed|nonhealing}"
    - "{high-dose|maximal|twice-daily} {omeprazole|pantoprazole|PPI|proton pump inhibitor}"
    - "{omeprazole|pantoprazole|PPI|famotidine|antacids} {no difference|not helped}"
    - "{refractory|recurrent} {peptic|duodenal|gastric} ulcers"
    - "{omeprazole|antacids|acid tablets|Tums|Maalox} {did nothing|no use|not relieve|not help}"

regurgitation:
  name: Regurgitation of food or acid
  kind: symptom
  background: 0.012
  wordings:
    - food comes back up
    - regurgitates {food|meals|liquids|saliva}
    - "{nocturnal|postprandial|effortless} regurgitation"
    - "{reports|complains|occasional|frequent|heartburn|dysphagia} regurgitation"
    - "{spits|bringing} up food"

regurgitation-undigested-food:
  name: Regurgitation of undigested food
  is_a: [regurgitation]
  kind: symptom
  background: 0.0005
  wordings:
    - comes back up undigested
    - food on pillow
    - undigested food
    - undigested food {pillow|mouth}
    - "{bland|non-acidic} regurgitation"
    - "{brings|spits} up food {eaten hours|earlier|unchanged|not sour}"
    - "{regurgitates|vomits|spits up|brings up|coughs up} undigested {food|meals}"
    - "{food|meal} comes back {unchanged|unchewed|hours later}"

relief-with-antacids:
  name: Relief with antacids
  is_a: [acid-suppressant-use]
  kind: symptom
  background: 0.008
  wordings:
    - "{relieved|improves|better|helped|responds} {antacids|Tums|calcium carbonate|omeprazole|ranitidine|famotidine|proton pump inhibitor}"
    - "{relieved|improves|helped} {over-the-counter antacids|PPI|pantoprazole|esomeprazole|bismuth|baking soda|H2 blocker}"
    - "{alleviating|relieving} factors {antacids|H2 antagonists}"
    - "{antacids|Tums|Rolaids|Gaviscon|Maalox} {help|settle|soothe}"

relief-with-hot-showers:
  name: Relief with hot showers
  kind: symptom
  background: 0.0002
  wordings:
    - "hot {showers|baths} {relieve|help|ease}"
    - "compulsive {bathing|showering}"

retained-sponge-sign:
  name: Spongiform mass or radiopaque marker
  kind: costly-test
  background: 0.0001
  wordings:
    - "spongiform {pattern|mass}"
    - "radiopaque {marker|thread}"
    - retained gauze
    - "{surgical|retained} {sponge|swab|towel|pad} {found|removed|abdomen}"
    - "gauze {found|removed} {abdomen|laparotomy}"

retching:
  name: Forceful vomiting or retching
  is_a: [vomiting]
  kind: symptom
  background: 0.0045
  wordings:
    - heaving repeatedly
    - dry heaves
    - retching
    - vomited {forcefully|violently}
    - "{forceful|violent|vigorous} vomiting"

retroperitoneal-mass:
  name: Retroperitoneal mass
  is_a: [mass-lesion]
  hpo: HP:6000285
  kind: costly-test
  background: 0.0005
  wordings:
    - "retroperitoneal {tumor|lesion|soft tissue}"
    - mass retroperitoneum
    - para-aortic mass
    - "{paracaval|aortocaval|pararenal|perirenal|psoas} {mass|tumor}"

rice-water-stool:
  name: Stool like cloudy rice water
  is_a: [watery-diarrhea]
  kind: symptom
  background: 0.0001
  wordings:
    - rice water diarrhea
    - Rice-water stools

rlq-mass:
  name: Right lower quadrant mass
  is_a: [abdominal-mass]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{RLQ|right iliac fossa} {mass|lump|fullness}"

rlq-pain:
  name: Right lower quadrant pain
  is_a: [lower-abdominal-pain]
  kind: symptom
  background: 0.003
  wordings:
    - right lower quadrant abdominal pain
    - right-sided lower abdominal pain
    - "{right lower quadrant|right iliac fossa|right lower abdomen} {pain|discomfort|cramping}"
    - pain lower right stomach
    - "{cramps|cramping|pain} low on the right"
    - "ache right lower {stomach|abdomen}"

rlq-tenderness:
  name: Right lower quadrant tenderness
  is_a: [lower-abdominal-tenderness]
  kind: sign
  background: 0.002
  wordings:
    - pain palpation {right iliac fossa|right lower abdomen|RLQ}
    - tenderness {and|with} {guarding|rebound} right lower quadrant
    - TTP RLQ
    - "{guarding|rebound} {right lower quadrant|right iliac fossa}"
    - "{right iliac fossa|right lower abdomen} tender"

rotated-stomach:
  name: Rotated stomach
  kind: costly-test
  background: 0.0001
  wordings:
    - "{organoaxial|mesenteroaxial}"
    - upside-down stomach
    - unable pass nasogastric tube
    - "antrum above {gastroesophageal junction|fundus}"
    - stomach twisted

rovsing-sign:
  name: Rovsing sign
  kind: sign
  background: {rate: 0.0002987089576502094, basis: derived}
  wordings:
    - pain right lower quadrant {palpation|pressing} left
    - palpation left lower quadrant {elicits|causes|produces} pain right
    - Rovsing
    - "{pressing|pressure|palpation} left lower quadrant {elicits|causes|produces|reproduces} pain"

ruq-mass:
  name: Right upper abdominal mass
  is_a: [abdominal-mass]
  kind: sign
  background: 0.0005
  wordings:
    - Right upper quadrant mass

ruq-pain:
  name: Right upper quadrant pain
  is_a: [upper-abdominal-pain]
  kind: symptom
  background: 0.006
  wordings:
    - pain over liver
    - pain {under|below} right {ribs|rib cage|costal margin}
    - right upper quadrant abdominal pain
    - right-sided upper abdominal pain
    - "{localized|located} right upper quadrant"
    - "{right upper quadrant|right upper abdomen|right hypochondrium|right subcostal} {pain|discomfort|fullness}"
    - pain upper right {stomach|side of stomach}
    - right hypochondrial pain
    - RUQ {pain|discomfort}
    - "{sore|soreness|ache} under right ribs"

ruq-tenderness:
  name: Right upper quadrant tenderness
  is_a: [abdominal-tenderness]
  kind: sign
  background: 0.004
  wordings:
    - guarding right upper quadrant
    - right upper quadrant abdominal tenderness
    - right upper quadrant {discomfort|pain} palpated
    - tender {below|under} right costal margin
    - tenderness {and|with} guarding right upper quadrant
    - TTP RUQ
    - "{grimaces|winces|pain} palpation {right upper abdomen|RUQ|right hypochondrium}"
    - "{right upper abdomen|right hypochondrium|right subcostal} tender"

sausage-shaped-mass:
  name: Sausage shaped mass
  is_a: [abdominal-mass]
  kind: sign
  background: 0.0001
  wordings:
    - sausage-like abdominal mass
    - Dance sign

scar-nodule:
  name: Nodule at a surgical scar
  is_a: [abdominal-wall-mass]
  kind: sign
  background: 0.0002
  wordings:
    - "{mass|nodule|lump} {cesarean|Pfannenstiel} scar"

secretin-test-positive:
  name: Gastrin rises after secretin
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - gastric acid hypersecretion
    - gastric pH {1|2|less than 2}
    - gastrin {increases|rises|remains elevated} secretin
    - increased {basal|gastric} acid {output|secretion}
    - positive secretin {stimulation|} test
    - "{rises|increases} {after|following} secretin"

secretory-diarrhea:
  name: Large-volume diarrhea despite fasting
  hpo: HP:0005208
  is_a: [watery-diarrhea]
  kind: symptom
  background: 0.0003
  wordings:
    - "diarrhea {persists|persisted} fasting"
    - low stool osmotic gap
    - secretory diarrhea

segmental-ischemic-mucosa:
  name: Segmental ischemic mucosa of the colon
  kind: invasive
  background: {rate: 0.00011374424598966753, basis: derived}
  wordings:
    - hemorrhagic {nodules|ulcerations} colon
    - mucosal petechial hemorrhages colon
    - sharply demarcated {segment|colitis}
    - single stripe sign
    - splenic flexure {narrowing|pale}
    - wall thickening splenic flexure
    - watershed {area|region|zone}
    - "{cyanotic|dusky|bluish|pale edematous} {colonic mucosa|mucosa colon}"
    - "{dusky|cyanotic} mucosa"
    - "{pale|dusky|cyanotic|bluish} mucosa {petechial|hemorrhage|bleeding}"
    - "{splenic flexure|watershed|rectosigmoid junction} {ulceration|ischemia|edema|inflammation}"

semilunar-line-defect:
  name: Fascial defect at the semilunar line
  is_a: [abdominal-hernia]
  kind: costly-test
  background: 0.0001
  wordings: ["defect linea semilunaris", "defect Spigelian {fascia|aponeurosis}", "defect lateral to rectus"]

severe-abdominal-pain:
  name: Severe abdominal pain
  is_a: [abdominal-pain]
  kind: symptom
  background: 0.008
  wordings:
    - abdominal pain {8|9|10} out of 10
    - acute abdomen
    - doubled over
    - "{abdominal|epigastric} pain {9/10|10/10|8/10}"
    - "{severe|excruciating|intense|agonizing|unbearable|extreme} {abdominal|epigastric|periumbilical} pain"
    - "{severe|excruciating|intense} {right upper quadrant|right lower quadrant|left lower quadrant|upper abdominal|lower abdominal} pain"

skip-lesions:
  name: Skip lesions or cobblestone mucosa
  kind: invasive
  background: {rate: 0.0001392026603508529, basis: derived}
  wordings:
    - cobblestone {appearance|pattern}
    - cobblestoning {colon|ileum|mucosa|colonoscopy}
    - discontinuous {lesions|involvement}
    - intervening normal mucosa
    - rectum spared
    - scattered {mucosal lesions|ulcers} {colon|ileum}
    - skip {lesions|areas}
    - "{deep|fissuring|knife-like} {linear|} ulcers {ileum|colon|mucosa}"
    - "{discontinuous|patchy} {inflammation|ulcers} {colon|ileum|colonoscopy}"
    - "{linear|serpiginous|longitudinal} ulcers {colon|ileum|colonoscopy}"
    - "{patchy|discontinuous} colitis"
    - "{separated|interspersed} by normal mucosa"

small-bowel-diverticula:
  name: Diverticula of the jejunum or ileum
  kind: costly-test
  background: 0.0003
  wordings:
    - "{jejunal|jejunoileal} diverticula"
    - diverticula mesenteric border
    - outpouchings jejunum

small-bowel-mass:
  name: Small bowel or appendiceal mass
  is_a: [mass-lesion]
  hpo: HP:6000410
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - desmoplastic mesenteric reaction
    - "{ileal|ileum|jejunal|small intestine|small bowel|appendiceal|appendix} {mass|tumor}"
    - "{mass|tumor} jejunum"
    - "{polypoid|intraluminal} {mass|lesion} {ileum|jejunum}"

steatorrhea:
  name: Steatorrhea
  hpo: HP:0002570
  kind: symptom
  background: 0.001
  wordings:
    - oil droplets toilet
    - stools float
    - stools stick toilet
    - stools {hard|difficult} to flush
    - stools {several|multiple} flushes
    - "{bulky|greasy|oily} {and|} foul-smelling {stools|diarrhea}"
    - "{difficult|hard} to flush"
    - "{greasy|oily|fatty|bulky|floating|frothy} {stools|diarrhea|bowel movements}"
    - "{greasy|oily|floating} poop"
    - "{greasy|oily} {film|sheen|residue}"
    - "{oil|grease|fat droplets} {toilet|bowl}"
    - "{voluminous|sticky pale} stools"
    - stool {difficult|hard} flush away
    - "{shiny|fatty-looking} stools"

submucosal-gut-mass:
  name: Submucosal mass of the gut
  is_a: [mass-lesion]
  kind: invasive
  background: 0.0003
  wordings:
    - "{submucosal|subepithelial} {tumor|mass|lesion} {gastric|stomach|duodenum|esophagus|rectum}"
    - exophytic gastric mass
    - arising muscularis propria
    - "{submucosal|subepithelial} {bulge|protrusion|elevation|nodule}"
    - "{submucosal|intramural} {mass|tumor} {colon|ileum|jejunum|antrum|fundus}"
    - "fourth layer {EUS|hypoechoic}"

succussion-splash:
  name: Succussion splash
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - gastric outlet obstruction
    - gastric splash
    - splashing sound abdomen

sudden-abdominal-pain:
  name: Abdominal pain of sudden onset
  is_a: [abdominal-pain, sudden-onset]
  kind: symptom
  background: 0.004
  wordings:
    - "{sudden|abrupt|acute onset} {abdominal|epigastric|periumbilical} pain"

suprapubic-pain:
  name: Suprapubic pain
  is_a: [lower-abdominal-pain]
  kind: symptom
  background: 0.004
  wordings:
    - lower abdominal pressure
    - pain above {pubis|pubic bone}
    - "{suprapubic|hypogastric|bladder} {pain|discomfort|pressure|cramping}"
    - "{pressure|ache|discomfort|pain} above pubic bone"
    - "{bladder|suprapubic} pressure"

suprapubic-tenderness:
  name: Suprapubic tenderness
  is_a: [lower-abdominal-tenderness]
  kind: sign
  background: 0.003
  wordings:
    - suprapubic {pain|discomfort} palpation
    - tender above pubic bone
    - tender above {pubis|pubic symphysis}
    - "{hypogastric|bladder} tender"
    - TTP suprapubic

symptoms-after-spicy-food:
  name: Symptoms after spicy or large meals
  kind: symptom
  background: 0.01
  wordings:
    - after spicy dishes
    - "after {chili|curry}"
    - after {large|heavy} meals
    - "{after|worse|triggered} spicy {food|meals}"
    - "{pain|heartburn|burning} {worse|triggered} coffee"

symptoms-after-vomiting:
  name: Pain or bleeding that began after vomiting
  is_a: [vomiting]
  kind: symptom
  background: 0.0003
  wordings:
    - after {episode|bout} of {vomiting|retching}
    - after {forceful|repeated|violent} {vomiting|retching}
    - initially nonbloody vomiting
    - preceded by {vomiting|retching}
    - "{began|started|developed|onset} after {vomiting|retching}"
    - "{last|latest|subsequent|final} {episode|vomit} blood"
    - "{retched|vomited} before {blood|pain}"
    - "{vomiting|retching} followed by {blood|hematemesis|chest pain}"

symptoms-with-gluten:
  name: Symptoms brought on by wheat or gluten
  kind: history
  background: 0.001
  wordings:
    - after eating {wheat|gluten|bread|pasta}
    - gluten {intolerance|sensitivity}
    - "{after|worse|triggered} {wheat|gluten|bread|pasta}"
    - "{avoiding|eliminating|cutting out} {wheat|gluten|bread}"
    - "{improved|resolved|better} gluten-free diet"
    - "{after|worse} eating {bread|pasta|wheat|cereals}"

symptoms-with-hot-or-cold-drinks:
  name: Symptoms brought on by very hot or cold drinks
  kind: symptom
  background: 0.0005
  wordings:
    - "{hot|cold} and {cold|hot} {foods|liquids|drinks|beverages}"
    - "{pain|dysphagia} {ice water|iced drinks|hot soup|hot tea}"
    - "{triggered|precipitated|worse|provoked} {cold|hot} {drinks|liquids|beverages}"
    - "{very cold|very hot} {drinks|liquids|beverages|foods}"

tenesmus:
  name: Tenesmus
  hpo: HP:0012702
  kind: symptom
  background: 0.002
  wordings:
    - "urge {poop|defecate} nothing comes"
    - incomplete bowel {movements|emptying}
    - incomplete emptying {bowel|rectum}
    - incomplete {evacuation|defecation}
    - rectal {fullness|pressure}
    - "{constant|painful|frequent} urge defecate"
    - "{feeling|sensation|sense} {incomplete|not completely} {evacuation|emptied bowels}"
    - "{ineffectual|fruitless|unproductive} {straining|urge}"
    - "{still|always} needs to {defecate|have bowel movement} after"
    - "{unable|not} {fully|completely} empty bowels"
    - unfinished evacuation
    - unfinished defecation
    - strains with little result
    - "never feels finished {bowels|toilet|stool}"
    - "feels not finished after {stool|bowel movement}"

terminal-ileitis:
  name: Inflammation of the terminal ileum
  kind: costly-test
  background: {rate: 0.0001392026603508529, basis: derived}
  wordings:
    - comb sign
    - creeping fat
    - ileitis
    - ileocolitis
    - string sign
    - "{lesions|involving|erosions} terminal ileum"
    - "{terminal ileum|distal ileum|ileal} {thickening|ulcers|narrowing|stricture|inflammation}"
    - "ileocecal {thickening|narrowing|stricture|inflammation}"

thickened-gastric-folds:
  name: Thickened gastric folds
  hpo: HP:6000249
  kind: invasive
  background: {rate: 0.00010408671415504617, basis: derived}
  wordings:
    - rugal hypertrophy
    - "{prominent|enlarged|hypertrophic|thickened|giant} {gastric folds|rugae|rugal folds}"

thickened-pylorus:
  name: Thickened pylorus
  is_a: [pyloric-narrowing]
  kind: costly-test
  background: 0.0001
  wordings:
    - "pyloric muscle {thickness|thickening|hypertrophy}"
    - "elongated pyloric {channel|canal}"
    - pyloric stenosis on imaging

thumbprinting:
  name: Thumbprinting of the colon
  kind: costly-test
  background: {rate: 0.00027854019154434725, basis: derived}
  wordings:
    - thumb printing
    - thumbprint sign colon
    - thumbprinting

transmural-intestinal-inflammation:
  name: Transmural or granulomatous inflammation of the bowel
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - granulomas {ileum|colon|bowel|intestinal}
    - transmural inflammation

tympanitic-abdomen:
  name: Tympanitic abdomen
  kind: sign
  background: 0.002
  wordings:
    - abdomen drum-like
    - tympanitic distended
    - "{abdominal|diffuse} tympany"
    - "{tympanic|hyperresonant|hypertympanic} abdomen"
    - "{tympanic|tympanitic} percussion abdomen"

umbilical-bulge:
  name: Umbilical bulge
  is_a: [abdominal-hernia]
  kind: sign
  background: 0.001
  wordings:
    - belly button sticks out
    - belly button pokes out
    - belly button pops out
    - belly button protrudes
    - navel sticks out
    - navel pokes out
    - navel pops out
    - navel protrudes
    - "soft swelling {belly button|navel}"
    - "{belly button|navel|umbilical|paraumbilical} {bulge|swelling|protrusion}"

umbilical-discharge:
  name: Drainage from the navel
  kind: symptom
  background: 0.0003
  wordings:
    - "umbilical drainage"
    - "{urine|fluid} {leaking|draining} {umbilicus|navel}"

umbilical-nodule:
  name: Umbilical nodule
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - periumbilical nodule
    - Sister Mary Joseph

undigested-food-in-stool:
  name: Undigested food in the stool
  kind: symptom
  background: 0.0005
  wordings:
    - "{peas|carrots|food particles} in {stool|poop|diaper}"
    - lientery
    - "{bits|pieces|chunks} {food|vegetables} {stool|poo|poop|nappy|diaper}"
    - "{peas|carrots|corn} {poo|nappy}"

upper-abdominal-pain:
  name: Upper abdominal pain
  is_a: [abdominal-pain]
  kind: symptom
  background: 0.025
  wordings:
    - upper {abdomen|stomach} {pain|discomfort}

villous-atrophy:
  name: Villous atrophy
  hpo: HP:0011473
  kind: invasive
  background: {rate: 0.00012896784723444624, basis: derived}
  wordings:
    - crypt hyperplasia
    - intraepithelial lymphocytes
    - scalloped duodenal {folds|mucosa}
    - villous {blunting|flattening}
    - "{blunted|flattened|atrophic|loss of|shortened} villi"
    - "{flattening|blunting|atrophy|loss} {intestinal|duodenal|jejunal} villi"

visible-peristalsis:
  name: Peristaltic waves across the abdomen
  kind: sign
  background: 0.0002
  wordings:
    - visible peristaltic waves
    - gastric peristaltic waves
    - visible peristalsis

vomiting:
  name: Vomiting
  hpo: HP:0002013
  kind: symptom
  background: 0.035
  wordings:
    - barfing
    - emesis
    - puked
    - puking
    - unable keep {food|anything|fluids|liquids} down
    - vomited
    - vomitus
    - "{brings|brought} up meals"
    - "{throwing|threw|thrown} up"
    - unable to keep water down
    - unable to hold {anything|food|fluids|liquids|water} down
    - bringing up everything
    - brought up {food|everything}
    - been sick twice
    - been sick all night
    - NBNB
    - "{keep|kept} being sick"

vomiting-old-food:
  name: Vomiting of food eaten hours before
  is_a: [vomiting]
  kind: symptom
  background: 0.0005
  wordings:
    - "{throws up|vomits} food hours earlier"
    - vomits stale food
    - "vomit {recognizable|yesterday's} food"
    - "vomits {previous day's|last night's} {food|dinner}"

watery-diarrhea:
  name: Watery diarrhea
  is_a: [diarrhea]
  kind: symptom
  background: 0.01
  wordings:
    - watery poop
    - watery {foul-smelling|nonbloody|green|brown} {diarrhea|stools}
    - watery {stools|bowel movements|motions}
    - "{profuse|voluminous|explosive|large-volume|nonbloody} diarrhea"

whirl-sign:
  name: Mesenteric whirl sign
  kind: costly-test
  background: 0.0003
  wordings:
    - whirl sign
    - "{swirl|swirling|twisting|whirlpool} {mesentery|mesenteric}"
    - whirlpool sign
    - "{torsion|rotation} {mesentery|mesenteric root|mesenteric axis}"
    - twisted mesenteric root
    - twisted mesenteric axis

worms-passed:
  name: Worms passed or seen
  kind: symptom
  background: 0.0002
  wordings:
    - "worms in {stool|vomit|feces}"
    - passed worm
    - proglottids
    - perianal worms
    - white {threads|thread} {bottom|anus|poo|poop|stool}
    - white cotton thread
    - "{wriggling|wiggling|moving} {threads|worms} {bottom|anus|toilet|poo|poop}"
    - rice-like segments {stool|underwear}

wound-dehiscence:
  name: Wound dehiscence
  kind: sign
  background: 0.0005
  wordings:
    - "wound separated"
    - "wound breakdown"
    - "incision opened"
    - "incision separated"
    - "incision breakdown"
    - dehisced
