# yaml-language-server: $schema=../schema/findings.json

fat-containing-renal-mass:
  name: Fat containing renal mass
  is_a: [renal-mass, fatty-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{macroscopic fat|fat-density|fatty|hyperechoic} {renal|kidney} {mass|lesion}"

renal-pelvis-mass:
  name: Renal pelvis mass
  kind: costly-test
  background: 0.0003
  wordings:
    - "{ureteral|ureteric|renal pelvic} {mass|tumor}"
    - "filling defect {ureter|renal pelvis}"
    - goblet sign

renal-collection:
  name: Renal or perinephric collection
  is_a: [perinephric-stranding]
  kind: costly-test
  background: 0.0003
  wordings:
    - perinephric collection
    - perirenal collection
    - intrarenal abscess
    - intrarenal collection
    - "rim-enhancing {renal|kidney} lesion"
    - perinephric abscess
    - perirenal abscess

perinephric-hematoma:
  name: Perinephric hematoma
  kind: costly-test
  background: 0.0003
  wordings:
    - "{perirenal|subcapsular renal} {hematoma|hemorrhage}"
    - Wunderlich

renal-gas:
  name: Gas in the kidney
  kind: costly-test
  background: 0.0001
  wordings:
    - "{gas|air} {renal parenchyma|collecting system|perinephric}"

renal-wedge-defect:
  name: Wedge-shaped renal perfusion defect
  kind: costly-test
  background: 0.0003
  wordings:
    - "wedge-shaped {kidney|renal}"
    - cortical rim sign
    - "renal artery {thrombus|occlusion|embolus}"

sloughed-papillae:
  name: Necrotic renal papillae
  kind: costly-test
  background: 0.0001
  wordings:
    - sloughed papilla
    - ball on tee
    - lobster claw
    - clubbed calyces
    - tissue fragments urine

staghorn-calculus:
  name: Branched stone filling the renal pelvis
  is_a: [urinary-stone-on-imaging]
  kind: costly-test
  background: 0.0003
  wordings:
    - staghorn
    - struvite stone
    - staghorn calculus

bear-paw-kidney:
  name: Bear paw kidney
  kind: costly-test
  background: 0.0001
  wordings:
    - bear paw
    - nonfunctioning enlarged kidney

hairy-kidney:
  name: Perirenal soft tissue rind
  kind: costly-test
  background: 0.0001
  wordings:
    - hairy kidneys
    - "{perinephric|perirenal} infiltration"

renal-scarring:
  name: Focal renal cortical scars
  kind: costly-test
  background: 0.001
  wordings:
    - "{cortical|kidney} scars"
    - DMSA defects

renal-malformation:
  name: Renal malformation
  kind: costly-test
  background: 0.001
  wordings:
    - horseshoe kidney
    - "renal {agenesis|hypoplasia|dysplasia}"
    - "{ectopic|pelvic|solitary|duplex} kidney"

medial-ureteral-deviation:
  name: Medial ureteral deviation
  kind: costly-test
  background: 0.0001
  wordings:
    - "{encasing|encasement} ureters"
    - "ureters {drawn|deviated} medially"

bladder-wall-calcification:
  name: Bladder wall calcification
  kind: costly-test
  background: 0.0001
  wordings:
    - calcified bladder
    - sandy patches

malignant-urine-cytology:
  name: Malignant urine cytology
  is_a: [malignant-histology]
  kind: routine-test
  background: 0.0003
  wordings:
    - atypical urothelial cells
    - malignant urothelial cells
    - urine cytology positive

alkaline-urine:
  name: Alkaline urine
  kind: routine-test
  background: 0.01
  measured:
    urine-ph: [{from: 6.5}]
  wordings:
    - high urine pH
    - inappropriately alkaline urine
    - failure acidify urine

hypocalciuria:
  name: Hypocalciuria
  kind: routine-test
  background: 0.0005
  measured:
    urine-calcium: [{below: 100}]
  wordings:
    - "low {urine|urinary} calcium"
    - low calcium creatinine clearance ratio

renal-potassium-wasting:
  name: Renal potassium wasting
  kind: routine-test
  background: 0.0005
  wordings:
    - "{high|elevated|increased} {urine|urinary} potassium"
    - kaliuresis
    - "{high|elevated} TTKG"

high-urine-chloride:
  name: High urine chloride
  kind: routine-test
  background: 0.0005
  wordings:
    - "{elevated|increased} {urine|urinary} chloride"

low-urine-chloride:
  name: Low urine chloride
  kind: routine-test
  background: 0.0005
  wordings:
    - "{decreased|reduced|low} urinary chloride"

renal-phosphate-wasting:
  name: Renal phosphate wasting
  kind: routine-test
  background: 0.0005
  wordings:
    - phosphaturia
    - hyperphosphaturia
    - "low {TmP|tubular reabsorption phosphate}"
    - elevated FGF23

aminoaciduria:
  name: Aminoaciduria
  kind: routine-test
  background: 0.0001
  wordings:
    - amino acids in urine
    - low-molecular-weight proteinuria

positive-urine-anion-gap:
  name: Positive urine anion gap
  kind: routine-test
  background: 0.0002
  wordings:
    - urinary anion gap positive

normal-gap-acidosis:
  name: Hyperchloremic metabolic acidosis
  kind: routine-test
  background: 0.003
  wordings:
    - "{non-anion gap|non-gap|normal anion gap} acidosis"
    - NAGMA

oxalate-crystals:
  name: Urinary oxalate crystals
  is_a: [urine-crystals]
  kind: routine-test
  background: 0.0005
  wordings:
    - "{envelope|needle}-shaped crystals urine"
    - oxalate crystalluria
    - Calcium oxalate crystals

urine-darkens-on-standing:
  name: Urine darkens on standing
  is_a: [dark-urine]
  kind: sign
  background: 0.0001
  wordings:
    - "urine {turns|turned} {black|purple|dark} standing"
    - port-wine urine
    - black-stained diapers

desmopressin-resistance:
  name: Urine unconcentrated by desmopressin
  kind: routine-test
  background: 0.0001
  exclusive: [desmopressin-test]
  wordings:
    - "{unresponsive|resistant|refractory} {desmopressin|DDAVP|vasopressin}"
    - elevated copeptin
