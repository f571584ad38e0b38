# yaml-language-server: $schema=../schema/findings.json

projectile-vomiting:
  name: Projectile vomiting
  is_a: [vomiting]
  kind: symptom
  background: 0.001
  wordings:
    - "vomits {forcefully across|shoots out}"
    - projectile emesis

cyclical-vomiting:
  name: Recurrent stereotyped bouts of vomiting
  is_a: [vomiting]
  kind: symptom
  background: 0.001
  wordings:
    - "{recurrent|stereotypical|cyclic} episodes vomiting"
    - "{episodic|cyclical} {vomiting|emesis}"

vomiting-old-food:
  name: Vomiting of food eaten hours before
  is_a: [vomiting]
  kind: symptom
  background: 0.0005
  wordings:
    - vomits stale food

relief-with-hot-showers:
  name: Relief with hot showers
  kind: symptom
  background: 0.0002
  wordings:
    - "hot {showers|baths} {relieve|help|ease}"
    - "compulsive {bathing|showering}"

food-impaction:
  name: Food bolus lodged in the esophagus
  is_a: [dysphagia]
  kind: symptom
  background: 0.0005
  wordings:
    - "food bolus {impaction|obstruction}"
    - "{meat|steak} stuck {esophagus|throat}"
    - food impaction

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

rice-water-stool:
  name: Stool like cloudy rice water
  is_a: [watery-diarrhea]
  kind: symptom
  background: 0.0001
  wordings:
    - rice water diarrhea
    - Rice-water stools

secretory-diarrhea:
  name: Large-volume diarrhea despite fasting
  is_a: [watery-diarrhea]
  kind: symptom
  background: 0.0003
  wordings:
    - "diarrhea {persists|persisted} fasting"
    - low stool osmotic gap
    - secretory diarrhea

currant-jelly-stool:
  name: Red jelly-like stool
  is_a: [hematochezia]
  kind: symptom
  background: 0.0001
  wordings:
    - "{redcurrant|red currant} jelly"
    - jelly-like bloody stool
    - currant jelly stool

painless-rectal-bleeding:
  name: Painless rectal bleeding
  is_a: [hematochezia]
  kind: symptom
  background: 0.003
  wordings:
    - "painless {hematochezia|bleeding per rectum}"

hard-stools:
  name: Hard or lumpy stools
  is_a: [constipation]
  kind: symptom
  background: 0.01
  wordings:
    - pellet stools
    - pellet feces
    - pebble stools
    - pebble feces
    - straining to defecate
    - hard stools
    - lumpy stools

painful-defecation:
  name: Pain on passing stool
  is_a: [rectal-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "pain during defecation"
    - "pain during bowel movements"
    - "pain with bowel movements"
    - hurts to poop
    - like passing glass
    - painful defecation
    - dyschezia

anal-itching:
  name: Anal itching
  is_a: [pruritus]
  kind: symptom
  background: 0.002
  wordings:
    - pruritus ani
    - "{perianal|rectal} {itching|pruritus}"
    - "itchy {anus|bottom}"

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

worms-passed:
  name: Worms passed or seen
  kind: symptom
  background: 0.0002
  wordings:
    - "worms in {stool|vomit|feces}"
    - passed worm
    - proglottids
    - perianal worms

anal-mass:
  name: Anal mass
  kind: sign
  background: 0.001
  wordings:
    - "{anal|perianal} {lump|mass|growth|tumor|nodule}"
    - "lump {near|around} anus"

hemorrhoidal-swelling:
  name: Visible hemorrhoids
  kind: sign
  background: 0.005
  wordings:
    - "{internal|external|thrombosed|prolapsed|prolapsing} hemorrhoids"
    - engorged anal cushions

anal-tear:
  name: Tear of the anal margin
  is_a: [perianal-disease]
  kind: sign
  background: 0.0005
  wordings:
    - "{posterior|anterior} midline {tear|fissure}"
    - "sentinel {pile|tag}"
    - tear anoderm

perianal-fluctuance:
  name: Tender perianal swelling
  is_a: [perianal-disease]
  kind: sign
  background: 0.0005
  wordings:
    - "{fluctuant|indurated|painful} perianal {swelling|mass|area}"
    - "{ischiorectal|perirectal|intersphincteric} collection"

perianal-opening:
  name: Perianal fistula opening
  is_a: [perianal-disease]
  kind: sign
  background: 0.0005
  wordings:
    - "external opening {anus|anal|perianal}"
    - "{transsphincteric|intersphincteric} {tract|fistula}"

rectal-protrusion:
  name: Tissue protruding from the anus
  kind: sign
  background: 0.0005
  wordings:
    - "{rectum|mass|tissue} {protrudes|protruding|prolapsing} {anus|anal}"
    - concentric mucosal folds

natal-cleft-sinus:
  name: Pit or swelling in the natal cleft
  kind: sign
  background: 0.0005
  wordings:
    - "{natal|gluteal|intergluteal} cleft {pit|sinus|swelling|abscess}"
    - "sacrococcygeal {sinus|pits}"
    - lump near tailbone

impacted-stool:
  name: Hard stool filling the rectum
  is_a: [constipation]
  kind: sign
  background: 0.002
  wordings:
    - fecaloma
    - "hard stool {rectum|rectal vault}"
    - loaded rectum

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

femoral-canal-lump:
  name: Lump below the inguinal ligament
  is_a: [groin-bulge]
  kind: sign
  background: 0.0002
  wordings:
    - "{lump|mass|swelling} below inguinal ligament"
    - "{lateral|inferolateral} pubic tubercle"
    - bowel femoral canal

umbilical-bulge:
  name: Umbilical bulge
  is_a: [abdominal-hernia]
  kind: sign
  background: 0.001
  wordings:
    - "{belly button|navel|umbilical|paraumbilical} {bulge|swelling|protrusion}"

incisional-bulge:
  name: Incisional bulge
  is_a: [abdominal-hernia]
  kind: sign
  background: 0.0005
  wordings:
    - "{bulge|bulging|protrusion} {scar|incision}"
    - fascial defect

reducible-bulge:
  name: Reducible bulge with a cough impulse
  is_a: [abdominal-hernia]
  kind: sign
  background: 0.002
  exclusive: [bulge-reducibility]
  wordings:
    - cough impulse
    - "reducible {mass|swelling|lump|hernia}"
    - "bulge {coughing|straining|standing|lifting}"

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

abdominal-wall-mass:
  name: Abdominal wall mass
  is_a: [abdominal-mass]
  kind: sign
  background: 0.0005
  wordings:
    - "{rectus|abdominal wall} {mass|lump|swelling|tumor}"
    - Fothergill sign

carnett-sign:
  name: Carnett sign
  kind: sign
  background: 0.0005
  wordings:
    - abdominal pain worse tensing muscles

ruq-mass:
  name: Right upper abdominal mass
  is_a: [abdominal-mass]
  kind: sign
  background: 0.0005
  wordings:
    - Right upper quadrant mass

luq-mass:
  name: Left upper abdominal mass
  is_a: [abdominal-mass]
  kind: sign
  background: 0.0005
  wordings:
    - "{LUQ|left hypochondrium|left hypochondrial} {mass|lump}"

sausage-shaped-mass:
  name: Sausage shaped mass
  is_a: [abdominal-mass]
  kind: sign
  background: 0.0001
  wordings:
    - sausage-like abdominal mass
    - Dance sign

olive-mass:
  name: Olive-shaped pyloric mass
  is_a: [abdominal-mass]
  kind: sign
  background: 0.0001
  wordings:
    - palpable olive
    - olive-like mass

visible-peristalsis:
  name: Peristaltic waves across the abdomen
  kind: sign
  background: 0.0002
  wordings:
    - visible peristaltic waves
    - gastric peristaltic waves
    - visible peristalsis

doughy-abdomen:
  name: Doughy abdomen
  kind: sign
  background: 0.0002
  wordings:
    - doughy feel abdomen

explosive-stool-after-rectal-exam:
  name: Explosive stool after rectal exam
  kind: sign
  background: 0.0001
  wordings:
    - "{squirt|blast} sign"
    - "explosive {stool|gas} rectal examination"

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

enteric-drain-output:
  name: Enteric drain output
  kind: sign
  background: 0.0001
  wordings:
    - "{feculent|enteric|fecal} {drain|drainage}"

retroperitoneal-mass:
  name: Retroperitoneal mass
  kind: costly-test
  background: 0.0005
  wordings:
    - "retroperitoneal {tumor|lesion|soft tissue}"
    - mass retroperitoneum
    - para-aortic mass

mesenteric-mass:
  name: Mass within the bowel mesentery
  kind: costly-test
  background: 0.0003
  wordings:
    - mesenteric lesion
    - mesenteric cyst
    - mesenteric mass
    - mesenteric tumor

misty-mesentery:
  name: Misty mesentery
  kind: costly-test
  background: 0.0003
  wordings:
    - fat ring sign
    - mesenteric haziness
    - tumoral pseudocapsule

mesenteric-lymphadenopathy:
  name: Prominent mesenteric nodes
  is_a: [abdominal-lymphadenopathy]
  kind: costly-test
  background: 0.001
  wordings:
    - enlarged mesenteric lymph nodes
    - ileocolic lymph nodes enlarged
    - mesenteric lymphadenopathy
    - enlarged mesenteric nodes

peritoneal-nodules:
  name: Peritoneal nodules or thickening
  kind: costly-test
  background: 0.0005
  wordings:
    - "omental {cake|caking|thickening|nodules}"
    - "peritoneal {implants|deposits|thickening|seeding|tubercles|nodularity|metastases}"

mucinous-ascites:
  name: Mucinous ascites
  kind: costly-test
  background: 0.0001
  wordings:
    - "gelatinous {ascites|material peritoneal}"
    - pseudomyxoma
    - jelly belly
    - liver scalloping

appendiceal-mucocele:
  name: Cystic dilation of the appendix
  kind: costly-test
  background: 0.0001
  wordings:
    - mucocele appendix
    - mucin-filled appendix
    - "cystic {mass|lesion} appendix"

intra-abdominal-collection:
  name: Intra-abdominal fluid collection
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

psoas-collection:
  name: Psoas collection
  is_a: [muscle-abscess]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{psoas|iliopsoas|iliacus} {collection|enlargement|fluid}"
    - hypodense lesion psoas

hemoperitoneum:
  name: Free blood in the abdomen
  is_a: [pelvic-free-fluid]
  kind: costly-test
  background: 0.0005
  wordings:
    - "blood {peritoneal|abdominal} cavity"
    - "intraperitoneal {blood|hemorrhage}"
    - hemoperitoneum

rectus-sheath-collection:
  name: Rectus sheath collection
  kind: costly-test
  background: 0.0001
  wordings:
    - "rectus {abdominis|muscle} {hematoma|collection}"
    - hyperdense rectus sheath

bowel-contrast-leak:
  name: Bowel contrast leak
  kind: costly-test
  background: 0.0003
  wordings:
    - extraluminal contrast
    - "anastomotic {dehiscence|defect}"
    - "perianastomotic {fluid|collection|air}"
    - "bowel wall {defect|discontinuity}"

bowel-target-sign:
  name: Bowel within bowel on imaging
  kind: costly-test
  background: 0.0003
  wordings:
    - "{target|doughnut|donut} sign {ultrasound|bowel|abdominal|CT}"
    - pseudokidney sign
    - telescoping bowel
    - intussusceptum

whirl-sign:
  name: Mesenteric whirl sign
  kind: costly-test
  background: 0.0003
  wordings:
    - whirl sign
    - "{swirl|swirling|twisting|whirlpool} {mesentery|mesenteric}"

coffee-bean-sign:
  name: Coffee bean sign
  is_a: [dilated-colon]
  kind: routine-test
  background: 0.0001
  wordings:
    - bent inner tube
    - omega loop
    - inverted U loop

displaced-dilated-cecum:
  name: Displaced dilated cecum
  is_a: [dilated-colon]
  kind: costly-test
  background: 0.0001
  wordings:
    - "cecum {left upper quadrant|displaced}"
    - dilated cecum
    - distended cecum

closed-loop-obstruction:
  name: Closed loop obstruction
  kind: costly-test
  background: 0.0003
  wordings:
    - clustered small bowel loops
    - mesenteric defect
    - sac-like cluster loops

rotated-stomach:
  name: Rotated stomach
  kind: costly-test
  background: 0.0001
  wordings:
    - "{organoaxial|mesenteroaxial}"
    - upside-down stomach
    - unable pass nasogastric tube

distended-stomach:
  name: Gastric dilatation on imaging
  kind: costly-test
  background: 0.001
  wordings:
    - dilated stomach
    - "gastric {distension|dilatation|dilation}"
    - "distended stomach {CT|radiograph|imaging}"

pyloric-narrowing:
  name: Pyloric narrowing
  kind: costly-test
  background: 0.0003
  wordings:
    - "{narrowed|stenotic|obstructed|deformed} pylorus"
    - antral narrowing
    - scope could not pass pylorus

thickened-pylorus:
  name: Thickened pylorus
  is_a: [pyloric-narrowing]
  kind: costly-test
  background: 0.0001
  wordings:
    - "pyloric muscle {thickness|thickening|hypertrophy}"
    - "elongated pyloric {channel|canal}"

double-bubble-sign:
  name: Double bubble sign
  kind: routine-test
  background: 0.0001
  wordings:
    - double bubble

malpositioned-duodenum:
  name: Abnormal position of the duodenojejunal junction
  kind: costly-test
  background: 0.0001
  wordings:
    - corkscrew duodenum
    - "ligament Treitz {right|abnormal}"
    - "{reversed|inverted} SMA SMV"

narrow-aortomesenteric-angle:
  name: Narrow aortomesenteric angle
  kind: costly-test
  background: 0.0001
  wordings:
    - "{reduced|decreased|acute} aortomesenteric {angle|distance}"
    - "duodenum compressed {aorta|superior mesenteric artery}"

colonic-transition-zone:
  name: Colonic transition zone
  kind: costly-test
  background: 0.0001
  wordings:
    - rectosigmoid transition zone
    - absent rectoanal inhibitory reflex
    - reversed rectosigmoid ratio

colonic-cutoff:
  name: Obstructing point in the colon
  kind: costly-test
  background: 0.0003
  wordings:
    - "colonic {cutoff|transition point}"
    - "obstructing {sigmoid|colonic} lesion"

portal-venous-gas:
  name: Hepatic portal gas
  kind: costly-test
  background: 0.0001
  wordings:
    - portal venous gas

ectopic-gallstone:
  name: Ectopic gallstone
  kind: costly-test
  background: 0.0001
  wordings:
    - Rigler triad
    - "gallstone in {ileum|jejunum|bowel}"
    - "{cholecystoduodenal|cholecystoenteric} fistula"

pericolic-fatty-lesion:
  name: Oval fatty lesion beside the colon
  kind: costly-test
  background: 0.0001
  wordings:
    - "{ovoid|oval} fat-density lesion"
    - hyperattenuating ring sign
    - central dot sign colon

meckel-scan-uptake:
  name: Ectopic gastric mucosa
  kind: costly-test
  background: 0.0001
  wordings:
    - positive Meckel scan
    - "pertechnetate uptake {ileum|abdomen}"
    - heterotopic gastric mucosa
    - antimesenteric diverticulum

ingested-object:
  name: Foreign body in the gut on imaging
  kind: costly-test
  background: 0.0003
  wordings:
    - "{radiopaque|ingested} foreign body"
    - "{coin|battery|magnets|fish bone} {esophagus|stomach|bowel}"
    - double ring sign

radiopaque-pills:
  name: Radiopaque pills
  kind: routine-test
  background: 0.0001
  wordings:
    - "radiopaque {tablets|flecks|chips}"

retained-sponge-sign:
  name: Spongiform mass or radiopaque marker
  kind: costly-test
  background: 0.0001
  wordings:
    - "spongiform {pattern|mass}"
    - "radiopaque {marker|thread}"
    - retained gauze

intragastric-concretion:
  name: Mass of hair or food in the stomach
  kind: costly-test
  background: 0.0001
  wordings:
    - hairball
    - mottled intraluminal mass
    - hair mass stomach

delayed-gastric-emptying:
  name: Delayed gastric emptying
  kind: costly-test
  background: 0.0005
  exclusive: [gastric-emptying]
  wordings:
    - "gastric {retention|emptying} {scintigraphy|prolonged}"
    - retained food stomach

rapid-gastric-emptying:
  name: Rapid gastric emptying
  kind: costly-test
  background: 0.0001
  exclusive: [gastric-emptying]
  wordings:
    - accelerated gastric emptying

positive-hydrogen-breath-test:
  name: Positive hydrogen breath test
  kind: costly-test
  background: 0.001
  wordings:
    - "{lactulose|glucose|lactose|hydrogen|methane} breath test positive"

pharyngeal-pouch:
  name: Posterior pharyngeal outpouching
  kind: costly-test
  background: 0.0001
  wordings:
    - "{hypopharyngeal|esophageal} {outpouching|pouch|diverticulum}"

mesenteric-artery-stenosis:
  name: Mesenteric artery stenosis
  kind: costly-test
  background: 0.0003
  wordings:
    - "{celiac|superior mesenteric} artery {stenosis|narrowing}"
    - SMA stenosis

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

high-fecal-antitrypsin:
  name: High fecal antitrypsin
  kind: costly-test
  background: 0.0001
  wordings:
    - "{stool|fecal} alpha-1 antitrypsin {elevated|increased|high}"
    - antitrypsin clearance increased

submucosal-gut-mass:
  name: Submucosal mass of the gut
  kind: invasive
  background: 0.0003
  wordings:
    - "{submucosal|subepithelial} {tumor|mass|lesion} {gastric|stomach|duodenum|esophagus|rectum}"
    - exophytic gastric mass
    - arising muscularis propria

duodenal-mass:
  name: Duodenal mass
  is_a: [small-bowel-mass]
  kind: invasive
  background: 0.0001
  wordings:
    - "duodenal {tumor|growth|polyp}"
    - "{mass|tumor} duodenum"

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

gastric-erosions:
  name: Gastric erythema or erosions
  kind: invasive
  background: 0.003
  wordings:
    - "{erosive|erythematous|hemorrhagic} {gastritis|gastropathy}"
    - "antral {erythema|erosions|nodularity}"

esophageal-rings-furrows:
  name: Esophageal rings and furrows
  kind: invasive
  background: 0.0003
  wordings:
    - "{linear|longitudinal} furrows"
    - "{ringed|feline|corrugated} esophagus"
    - esophageal trachealization

esophageal-white-plaques:
  name: Esophageal white plaques
  kind: invasive
  background: 0.0003
  wordings:
    - "{white|whitish} plaques esophagus"
    - cottage cheese esophagus

esophageal-ulcer:
  name: Discrete esophageal ulcer on endoscopy
  is_a: [esophagitis]
  kind: invasive
  background: 0.0003
  wordings:
    - "{ulcers|ulceration} esophagus"
    - kissing ulcers

corrosive-mucosal-injury:
  name: Corrosive mucosal injury
  kind: invasive
  background: 0.0001
  wordings:
    - Zargar
    - "{esophageal|gastric} {burns|necrosis}"
    - black esophagus

gut-vascular-ectasia:
  name: Vascular ectasias of the gut
  kind: invasive
  background: 0.0005
  wordings:
    - angioectasia
    - "{cecal|colonic|gastric|rectal|mucosal} {telangiectasias|ectasia}"
    - watermelon stomach
    - cherry-red vascular lesions

protruding-vessel:
  name: Bleeding vessel without an ulcer
  kind: invasive
  background: 0.0001
  wordings:
    - "{protruding|spurting} {vessel|artery} normal mucosa"
    - caliber-persistent artery
    - pinpoint arterial bleeding

innumerable-polyps:
  name: Innumerable colonic polyps
  is_a: [colonic-polyps]
  kind: invasive
  background: 0.0001
  wordings:
    - "{hundreds|thousands|numerous|carpet} polyps"

colonic-ulcers:
  name: Discrete colonic ulcers on endoscopy
  kind: invasive
  background: 0.0005
  wordings:
    - "{ulcers|ulcerations} {colon|cecum|rectum}"
    - rectal ulcers
    - cecal ulcers
    - ileocecal ulcers

proctitis-on-endoscopy:
  name: Rectal mucosal inflammation on endoscopy
  is_a: [friable-colonic-mucosa]
  kind: invasive
  background: 0.0005
  wordings:
    - friable rectal mucosa
    - rectal inflammation
    - Inflamed rectal mucosa
    - erythematous rectal mucosa
    - edematous rectal mucosa
