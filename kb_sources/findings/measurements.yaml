# yaml-language-server: $schema=../schema/findings.json

acidemia:
  name: Acidemia
  hpo: HP:0032368
  kind: routine-test
  background: 0.01
  measured:
    ph: {below: 7.35}
    venous-ph: {below: 7.31}
  wordings:
    - acidosis
    - acidotic

alkalemia:
  name: Alkalemia
  hpo: HP:0032369
  kind: routine-test
  background: 0.01
  measured:
    ph: {from: 7.46}
    venous-ph: {from: 7.45}
  wordings:
    - alkalosis
    - alkalotic

anemia:
  name: Anemia
  hpo: HP:0001903
  kind: routine-test
  background: {rate: 0.0946, source: NHANES 2007-2008, n: 4529}  # written as 0.06
  measured:
    hematocrit: [{below: 39, sex: male}, {below: 36, sex: female}]
    hemoglobin: [{below: 13, sex: male}, {below: 12, sex: female}]
  wordings:
    - anemic

basophilia:
  name: Basophilia
  hpo: HP:0031807
  kind: routine-test
  background: 0.001
  measured:
    basophil-percent: {from: 3}
    basophils: {from: 400}

bradycardia:
  name: Bradycardia
  hpo: HP:0001662
  kind: sign
  background: {rate: 0.101, source: NHANES 2007-2008, n: 5187}  # written as 0.02
  measured:
    pulse: {below: 60}
  wordings:
    - bradycardic
    - sinus bradycardia
    - slow {pulse|heart rate}

bradypnea:
  name: Bradypnea
  hpo: HP:0046507
  kind: sign
  background: 0.002
  measured:
    respiratory-rate: {below: 10}
  wordings:
    - respiratory depression
    - slow {breathing|respirations}
    - "{barely|hardly} breathing"
    - slow {gasps|breaths}
    - slow snoring {gasps|breaths}

concentrated-urine:
  name: Concentrated urine
  kind: routine-test
  background: 0.015
  measured:
    urine-osmolality: {from: 500}
    urine-specific-gravity: {from: 1.026}

conjugated-hyperbilirubinemia:
  name: Conjugated hyperbilirubinemia
  hpo: HP:0002908
  is_a: [hyperbilirubinemia]
  kind: routine-test
  background: 0.004
  measured:
    direct-bilirubin: {from: 1}
    direct-bilirubin-share: {from: 0.4}
    indirect-bilirubin-share: {below: 0.6}
  wordings:
    - direct hyperbilirubinemia

course-days:
  name: Illness of two days to two weeks
  kind: history
  background: 0.06
  exclusive: [illness-duration]
  measured:
    illness-duration: {from: 2, below: 14}

course-hours:
  name: Illness of under two days
  kind: history
  background: 0.06
  exclusive: [illness-duration]
  measured:
    illness-duration: {below: 2}

course-months:
  name: Illness of over two months
  kind: history
  background: 0.08
  exclusive: [illness-duration]
  measured:
    illness-duration: {from: 60}

course-weeks:
  name: Illness of two to eight weeks
  kind: history
  background: 0.06
  exclusive: [illness-duration]
  measured:
    illness-duration: {from: 14, below: 60}

csf-high-pressure:
  name: Elevated CSF opening pressure
  kind: invasive
  background: 0.001
  measured:
    csf-opening-pressure: {from: 251}

csf-high-protein:
  name: Elevated CSF protein
  hpo: HP:0002922
  kind: invasive
  background: 0.002
  measured:
    csf-protein: {from: 51}

csf-low-glucose:
  name: Low CSF glucose
  hpo: HP:0011972
  kind: invasive
  background: 0.0004
  measured:
    csf-glucose: {below: 40}
  wordings:
    - hypoglycorrhachia

csf-marked-pleocytosis:
  name: CSF leukocytes of 1,000 or more
  is_a: [csf-pleocytosis]
  kind: invasive
  background: 0.0002
  measured:
    csf-leukocytes: {from: 1000}

csf-pleocytosis:
  name: CSF pleocytosis
  hpo: HP:0012229
  kind: invasive
  background: 0.001
  measured:
    csf-leukocytes: {from: 6}
  wordings:
    - pleocytosis
    - lymphocytic predominance cerebrospinal fluid
    - "neutrophilic predominance {CSF|cerebrospinal fluid}"

csf-red-cells:
  name: Red cells in the CSF
  kind: invasive
  background: 0.001
  measured:
    csf-erythrocytes: {from: 100}
  wordings:
    - bloody cerebrospinal fluid

dilute-urine:
  name: Dilute urine
  hpo: HP:0003158
  kind: routine-test
  background: 0.004
  measured:
    urine-osmolality: {below: 250}
    urine-specific-gravity: {below: 1.006}
  wordings:
    - hyposthenuria
    - "{colorless|water-like|watery} urine"

elevated-blood-pressure:
  name: Hypertensive blood pressure reading
  kind: sign
  background: {rate: 0.0848, source: NHANES 2007-2008, n: 3115}  # written as 0.22
  measured:
    diastolic-pressure: {from: 90}
    systolic-pressure: {from: 140}
  wordings:
    - hypertensive on {examination|arrival|admission}
    - "{new|new-onset} hypertension"

eosinophilia:
  name: Eosinophilia
  hpo: HP:0001880
  kind: routine-test
  background: {rate: 0.0288, source: NHANES 2007-2008, n: 5598}  # written as 0.008
  measured:
    eosinophil-percent: {from: 7}
    eosinophils: {from: 600}
  wordings:
    - hypereosinophilia

erythrocytosis:
  name: Erythrocytosis
  hpo: HP:0001901
  kind: routine-test
  background: {rate: 0.0183, source: NHANES 2007-2008, n: 5613}  # written as 0.003
  measured:
    erythrocytes: [{from: 6.2, sex: male}, {from: 5.8, sex: female}]
    hematocrit: [{from: 53, sex: male}, {from: 49, sex: female}]
    hemoglobin: [{from: 17.6, sex: male}, {from: 16.1, sex: female}]
  wordings:
    - hemoconcentration
    - polycythemia

extreme-ck:
  name: Creatine kinase of 5,000 U/L or more
  is_a: [high-ck]
  kind: routine-test
  background: 0.0005
  measured:
    creatine-kinase: {from: 5000}

extreme-esr:
  name: Sedimentation rate of 100 mm/h or more
  is_a: [marked-esr]
  kind: routine-test
  background: 0.002
  measured:
    esr: {from: 100}

extreme-hyperglycemia:
  name: Glucose of 600 mg/dL or more
  is_a: [marked-hyperglycemia]
  kind: routine-test
  background: 0.0003
  measured:
    fasting-glucose: {from: 600}
    glucose: {from: 600}

extreme-leukocytosis:
  name: Leukocyte count of 50,000 or more
  is_a: [marked-leukocytosis]
  kind: routine-test
  background: 0.0003
  measured:
    leukocytes: {from: 50000}
  wordings:
    - hyperleukocytosis
    - leukemoid reaction

extreme-transaminases:
  name: Transaminases of 1,000 U/L or more
  is_a: [marked-transaminases]
  kind: routine-test
  background: 0.0005
  measured:
    alt: {from: 1000}
    ast: {from: 1000}

high-5-hiaa:
  name: Elevated 5-hydroxyindoleacetic acid
  kind: costly-test
  background: 0.0003
  measured:
    urine-5-hiaa: {from: 15}

high-ace:
  name: Elevated angiotensin-converting enzyme
  kind: costly-test
  background: 0.001
  measured:
    ace: {from: 68}

high-acth:
  name: Elevated ACTH
  kind: costly-test
  background: 0.001
  measured:
    acth: {from: 64}

high-afp:
  name: Elevated alpha-fetoprotein
  kind: costly-test
  background: 0.001
  measured:
    afp: {from: 20}

high-aldosterone:
  name: Elevated aldosterone
  kind: costly-test
  background: 0.002
  measured:
    aldosterone: {from: 21}

high-aldosterone-renin-ratio:
  name: Elevated aldosterone-to-renin ratio
  kind: costly-test
  background: 0.0005
  measured:
    aldosterone-renin-ratio: {from: 30}

high-alkaline-phosphatase:
  name: Elevated alkaline phosphatase
  hpo: HP:0003155
  kind: routine-test
  background: {rate: 0.0151, source: NHANES 2007-2008, n: 4763}  # written as 0.025
  measured:
    alkaline-phosphatase: {from: 126}

high-ammonia:
  name: Hyperammonemia
  hpo: HP:0001987
  kind: routine-test
  background: 0.002
  measured:
    ammonia: {from: 51}

high-anion-gap:
  name: High anion gap
  kind: routine-test
  background: 0.012
  measured:
    anion-gap: {from: 17}
  wordings:
    - anion gap acidosis
    - wide anion gap

high-ast-alt-ratio:
  name: AST at least twice ALT
  kind: routine-test
  background: 0.004
  measured:
    ast-alt-ratio: {from: 2}

high-bicarbonate:
  name: High serum bicarbonate
  kind: routine-test
  background: {rate: 0.0481, source: NHANES 2007-2008, n: 5568}  # written as 0.015
  measured:
    bicarbonate: {from: 29}
  wordings:
    - metabolic alkalosis

high-bnp:
  name: Elevated natriuretic peptide
  kind: routine-test
  background: 0.012
  measured:
    bnp: {from: 101}
    nt-probnp: {from: 300}

high-bun:
  name: Elevated urea nitrogen
  hpo: HP:0002157
  kind: routine-test
  background: {rate: 0.0555, source: NHANES 2007-2008, n: 5262}  # written as 0.08
  measured:
    urea: {from: 7.9}
    urea-nitrogen: {from: 21}
  wordings:
    - azotemia

high-bun-creatinine-ratio:
  name: High ratio of urea nitrogen to creatinine
  kind: routine-test
  background: 0.03
  measured:
    bun-creatinine-ratio: {from: 20}
  wordings:
    - prerenal azotemia

high-c-peptide:
  name: Elevated C-peptide
  kind: costly-test
  background: 0.001
  measured:
    c-peptide: {from: 4.5}

high-ca-125:
  name: Elevated CA-125
  kind: costly-test
  background: 0.003
  measured:
    ca-125: {from: 36}

high-ca-19-9:
  name: Elevated CA 19-9
  kind: costly-test
  background: 0.002
  measured:
    ca-19-9: {from: 38}

high-cea:
  name: Elevated carcinoembryonic antigen
  kind: costly-test
  background: 0.003
  measured:
    cea: {from: 5.1}

high-cholesterol:
  name: Elevated measured cholesterol
  kind: routine-test
  background: {rate: 0.13, source: NHANES 2007-2008, n: 3167}  # written as 0.15
  measured:
    cholesterol: {from: 240}
    ldl: {from: 160}

high-ck:
  name: Elevated creatine kinase
  hpo: HP:0003236
  kind: routine-test
  background: 0.008
  measured:
    creatine-kinase: {from: 251}
  wordings:
    - elevated muscle enzymes

high-cortisol:
  name: Elevated cortisol
  hpo: HP:0003118
  kind: costly-test
  background: 0.002
  measured:
    cortisol: {from: 25.1}
    urine-cortisol: {from: 101}
  wordings:
    - hypercortisolemia
    - hypercortisolism

high-creatinine:
  name: Elevated serum creatinine
  hpo: HP:0003259
  kind: routine-test
  background: 0.06
  measured:
    creatinine: [{from: 1.3, sex: male}, {from: 1.21, sex: female}]
  wordings:
    - acute kidney {injury|failure}
    - AKI
    - "{impaired|worsening} renal function"

high-crp:
  name: Elevated C-reactive protein
  kind: routine-test
  background: {rate: 0.0877, source: NHANES 2007-2008, n: 5329}  # written as 0.06
  measured:
    crp: {from: 10.1}

high-d-dimer:
  name: Elevated D-dimer
  hpo: HP:0033106
  kind: routine-test
  background: 0.03
  measured:
    d-dimer: {from: 500}
  wordings:
    - elevated fibrin {degradation|split} products

high-erythropoietin:
  name: Elevated erythropoietin
  kind: costly-test
  background: 0.003
  measured:
    erythropoietin: {from: 27}

high-esr:
  name: Elevated erythrocyte sedimentation rate
  hpo: HP:0003565
  kind: routine-test
  background: 0.05
  measured:
    esr: [{from: 21, sex: male}, {from: 30, sex: female}]

high-fena:
  name: High fractional excretion of sodium
  kind: routine-test
  background: 0.002
  measured:
    fena: {from: 2}

high-ferritin:
  name: Elevated ferritin
  hpo: HP:0003281
  kind: routine-test
  background: 0.015
  measured:
    ferritin: [{from: 337, sex: male}, {from: 250, sex: female}]
  wordings:
    - hyperferritinemia

high-fever:
  name: High fever
  is_a: [fever]
  kind: sign
  background: 0.005
  measured:
    temperature: {from: 39.4}
  wordings:
    - high-grade fever
    - hyperpyrexia

high-gastrin:
  name: Hypergastrinemia
  hpo: HP:0500167
  kind: costly-test
  background: 0.001
  measured:
    gastrin: {from: 101}

high-ggt:
  name: Elevated gamma-glutamyl transferase
  kind: routine-test
  background: {rate: 0.0599, source: NHANES 2007-2008, n: 5364}  # written as 0.03
  measured:
    ggt: {from: 61}

high-hba1c:
  name: Elevated hemoglobin A1c
  hpo: HP:0040217
  kind: routine-test
  background: {rate: 0.0258, source: NHANES 2007-2008, n: 4756}  # written as 0.05
  measured:
    hba1c: {from: 6.5}

high-hemoglobin-a2:
  name: Increased hemoglobin A2
  hpo: HP:0045048
  kind: costly-test
  background: 0.001
  measured:
    hemoglobin-a2: {from: 3.6}

high-homocysteine:
  name: Elevated homocysteine
  kind: costly-test
  background: 0.006
  measured:
    homocysteine: {from: 15.1}
  wordings:
    - hyperhomocysteinemia

high-iga:
  name: Elevated immunoglobulin A
  kind: routine-test
  background: 0.003
  measured:
    iga: {from: 401}

high-ige:
  name: Elevated immunoglobulin E
  hpo: HP:0003212
  kind: routine-test
  background: 0.008
  measured:
    ige: {from: 200}

high-igf-1:
  name: Elevated insulin-like growth factor 1
  kind: costly-test
  background: 0.0003
  measured:
    igf-1: {from: 350}

high-igg:
  name: Elevated immunoglobulin G
  kind: routine-test
  background: 0.005
  measured:
    igg: {from: 1601}
  wordings:
    - hypergammaglobulinemia

high-igm:
  name: Elevated immunoglobulin M
  kind: routine-test
  background: 0.002
  measured:
    igm: {from: 301}
  wordings:
    - macroglobulinemia

high-insulin:
  name: Hyperinsulinemia
  hpo: HP:0000842
  kind: costly-test
  background: 0.002
  measured:
    insulin: {from: 25}

high-ketones:
  name: Elevated serum ketones
  hpo: HP:0410175
  kind: routine-test
  background: 0.002
  measured:
    ketones: {from: 0.6}
  wordings:
    - ketonemia
    - ketosis

high-lactate:
  name: Elevated lactate
  kind: routine-test
  background: 0.008
  measured:
    lactate: {from: 2.3}
  wordings:
    - hyperlactatemia
    - lactic acidosis

high-ldh:
  name: Elevated lactate dehydrogenase
  kind: routine-test
  background: 0.02
  measured:
    ldh: {from: 251}

high-mchc:
  name: Increased mean corpuscular hemoglobin concentration
  hpo: HP:0025548
  kind: routine-test
  background: {rate: 0.0158, source: NHANES 2007-2008, n: 5613}  # written as 0.002
  measured:
    mchc: {from: 36.5}

high-metanephrines:
  name: Elevated metanephrines
  kind: costly-test
  background: 0.0005
  measured:
    metanephrines: {from: 0.5}
    normetanephrine: {from: 0.9}
    urine-metanephrines: {from: 1000}
    urine-vma: {from: 8}

high-methylmalonic-acid:
  name: Elevated methylmalonic acid
  kind: costly-test
  background: 0.002
  measured:
    methylmalonic-acid: {from: 0.41}

high-pancreatic-enzymes:
  name: Elevated lipase or amylase
  kind: routine-test
  background: 0.006
  measured:
    amylase: {from: 126}
    lipase: {from: 161}
  wordings:
    - hyperamylasemia
    - hyperlipasemia

high-procalcitonin:
  name: Elevated procalcitonin
  kind: routine-test
  background: 0.006
  measured:
    procalcitonin: {from: 0.5}

high-prolactin:
  name: Hyperprolactinemia
  hpo: HP:0000870
  kind: costly-test
  background: 0.003
  measured:
    prolactin: [{from: 20, sex: male}, {from: 29, sex: female}]
  wordings:
    - prolactinemia

high-psa:
  name: Elevated prostate-specific antigen
  kind: routine-test
  sex: male
  background: {rate: 0.0599, source: NHANES 2007-2008, n: 1630}  # written as 0.01
  measured:
    psa: {from: 4.1}

high-pth:
  name: Elevated parathyroid hormone
  kind: costly-test
  background: 0.004
  measured:
    pth: {from: 66}

high-rdw:
  name: Increased red cell distribution width
  kind: routine-test
  background: {rate: 0.0324, source: NHANES 2007-2008, n: 5373}  # written as 0.02
  measured:
    rdw: {from: 15}
  wordings:
    - anisocytosis

high-renin:
  name: Elevated renin
  hpo: HP:0000848
  kind: costly-test
  background: 0.003
  measured:
    renin: {from: 4.4}
  wordings:
    - hyperreninemia

high-saag:
  name: High serum-ascites albumin gradient
  kind: invasive
  background: 0.001
  measured:
    saag: {from: 1.1}

high-serum-iron:
  name: Elevated serum iron
  kind: routine-test
  background: {rate: 0.0207, source: NHANES 2007-2008, n: 5565}  # written as 0.003
  measured:
    iron: {from: 176}

high-serum-osmolality:
  name: High serum osmolality
  hpo: HP:6000681
  kind: routine-test
  background: 0.004
  measured:
    osmolality: {from: 300}
  wordings:
    - hyperosmolality
    - hyperosmolarity

high-thyroid-hormone:
  name: Elevated thyroid hormone
  kind: routine-test
  background: 0.002
  measured:
    free-t3: {from: 4.5}
    free-t4: {from: 1.9}
    t3: {from: 201}
    t4: {from: 12.1}
  wordings:
    - hyperthyroxinemia

high-tibc:
  name: Elevated iron-binding capacity
  kind: routine-test
  background: 0.008
  measured:
    tibc: {from: 451}
    transferrin: {from: 361}

high-total-protein:
  name: Elevated serum total protein
  hpo: HP:0002152
  kind: routine-test
  background: {rate: 0.00214, source: NHANES 2007-2008, n: 5357}  # written as 0.003
  measured:
    total-protein: {from: 8.6}
  wordings:
    - hyperproteinemia

high-transaminases:
  name: Elevated transaminases
  hpo: HP:0002910
  kind: routine-test
  background: {rate: 0.111, source: NHANES 2007-2008, n: 4721}  # written as 0.035
  measured:
    alt: {from: 41}
    ast: {from: 41}
  wordings:
    - transaminitis
    - "{abnormal|deranged} liver {enzymes|tests|function tests}"

high-transferrin-saturation:
  name: Elevated transferrin saturation
  hpo: HP:0012463
  kind: routine-test
  background: 0.002
  measured:
    transferrin-saturation: {from: 50}

high-triglycerides:
  name: Hypertriglyceridemia
  hpo: HP:0002155
  kind: routine-test
  background: {rate: 0.197, source: NHANES 2007-2008, n: 3114}  # written as 0.08
  measured:
    triglycerides: {from: 200}

high-troponin:
  name: Elevated troponin
  kind: routine-test
  background: 0.006
  measured:
    troponin-i: {from: 0.05}
    troponin-t: {from: 0.015}
  wordings:
    - positive {troponin|cardiac enzymes|cardiac biomarkers}
    - troponin leak

high-tsh:
  name: Elevated thyroid-stimulating hormone
  hpo: HP:0002925
  kind: routine-test
  background: {rate: 0.03, source: NHANES 2007-2008, n: 4968}  # written as 0.008
  measured:
    tsh: {from: 5.1}

high-urine-copper:
  name: Elevated urinary copper
  kind: costly-test
  background: 0.0003
  measured:
    urine-copper: {from: 61}

high-urine-sodium:
  name: High urine sodium
  kind: routine-test
  background: 0.006
  measured:
    urine-sodium: {from: 40}

high-vitamin-d:
  name: Elevated vitamin D
  kind: costly-test
  background: 0.001
  measured:
    calcitriol: {from: 80}
    vitamin-d: {from: 101}
  wordings:
    - hypervitaminosis D

hyperbilirubinemia:
  name: Hyperbilirubinemia
  hpo: HP:0002904
  kind: routine-test
  background: {rate: 0.0643, source: NHANES 2007-2008, n: 5360}  # written as 0.015
  measured:
    bilirubin: {from: 1.3}

hypercalcemia:
  name: Hypercalcemia
  hpo: HP:0003072
  kind: routine-test
  background: {rate: 0.00442, source: NHANES 2007-2008, n: 5053}  # written as 0.005
  measured:
    calcium: {from: 10.6}
    ionized-calcium: {from: 1.36}
  wordings:
    - hypercalcemic

hypercalciuria:
  name: Hypercalciuria
  hpo: HP:0002150
  kind: routine-test
  background: 0.004
  measured:
    urine-calcium: {from: 301}

hypercapnia:
  name: Hypercapnia
  hpo: HP:0012416
  kind: routine-test
  background: 0.006
  measured:
    pco2: {from: 46}
    venous-pco2: {from: 54}
  wordings:
    - hypercapnic
    - hypercarbia
    - respiratory acidosis
    - "{CO2|carbon dioxide} retention"

hyperchloremia:
  name: Hyperchloremia
  hpo: HP:0011423
  kind: routine-test
  background: {rate: 0.0411, source: NHANES 2007-2008, n: 5568}  # written as 0.015
  measured:
    chloride: {from: 109}
  wordings:
    - hyperchloremic

hyperglycemia:
  name: Hyperglycemia
  hpo: HP:0003074
  kind: routine-test
  background: 0.08
  measured:
    fasting-glucose: {from: 110}
    glucose: {from: 140}
  wordings:
    - hyperglycemic

hyperkalemia:
  name: Hyperkalemia
  hpo: HP:0002153
  kind: routine-test
  background: 0.018
  measured:
    potassium: {from: 5.2}
  wordings:
    - hyperkalemic

hypermagnesemia:
  name: Hypermagnesemia
  hpo: HP:0002918
  kind: routine-test
  background: 0.004
  measured:
    magnesium: {from: 2.7}

hypernatremia:
  name: Hypernatremia
  hpo: HP:0003228
  kind: routine-test
  background: {rate: 0.00389, source: NHANES 2007-2008, n: 5568}  # written as 0.008
  measured:
    sodium: {from: 146}
  wordings:
    - hypernatremic

hyperphosphatemia:
  name: Hyperphosphatemia
  hpo: HP:0002905
  kind: routine-test
  background: {rate: 0.091, source: NHANES 2007-2008, n: 5414}  # written as 0.008
  measured:
    phosphate: {from: 4.6}

hyperuricemia:
  name: Hyperuricemia
  hpo: HP:0002149
  kind: routine-test
  background: {rate: 0.0857, source: NHANES 2007-2008, n: 3467}  # written as 0.04
  measured:
    uric-acid: [{from: 7.3, sex: male}, {from: 6.5, sex: female}]

hypoalbuminemia:
  name: Hypoalbuminemia
  hpo: HP:0003073
  kind: routine-test
  background: {rate: 0.0131, source: NHANES 2007-2008, n: 5228}  # written as 0.025
  measured:
    albumin: {below: 3.5}

hypocalcemia:
  name: Hypocalcemia
  hpo: HP:0002901
  kind: routine-test
  background: 0.012
  measured:
    blood-gas-calcium: {below: 1.1}
    calcium: {below: 8.4}
    ionized-calcium: {below: 1.1}
  wordings:
    - hypocalcemic

hypocapnia:
  name: Hypocapnia
  hpo: HP:0012417
  kind: routine-test
  background: 0.012
  measured:
    pco2: {below: 33}
    venous-pco2: {below: 36}
  wordings:
    - hypocarbia
    - respiratory alkalosis

hypochloremia:
  name: Hypochloremia
  hpo: HP:0003113
  kind: routine-test
  background: 0.02
  measured:
    chloride: {below: 95}
  wordings:
    - hypochloremic

hypochromia:
  name: Hypochromia
  hpo: HP:0032231
  kind: routine-test
  background: {rate: 0.0187, source: NHANES 2007-2008, n: 5373}  # written as 0.008
  measured:
    mch: {below: 25}
    mchc: {below: 31}
  wordings:
    - hypochromic
    - pale {erythrocytes|red cells|red blood cells}
    - "{increased|enlarged} central pallor"

hypoglycemia:
  name: Hypoglycemia
  hpo: HP:0001943
  kind: routine-test
  background: {rate: 0.0139, source: NHANES 2007-2008, n: 5570}  # written as 0.004
  measured:
    fasting-glucose: {below: 65}
    glucose: {below: 65}
  wordings:
    - hypoglycemic {episode|attack}
    - low blood sugar

hypokalemia:
  name: Hypokalemia
  hpo: HP:0002900
  kind: routine-test
  background: {rate: 0.0416, source: NHANES 2007-2008, n: 5567}  # written as 0.02
  measured:
    potassium: {below: 3.5}
  wordings:
    - hypokalemic

hypomagnesemia:
  name: Hypomagnesemia
  hpo: HP:0002917
  kind: routine-test
  background: 0.015
  measured:
    magnesium: {below: 1.6}

hyponatremia:
  name: Hyponatremia
  hpo: HP:0002902
  kind: routine-test
  background: {rate: 0.0234, source: NHANES 2007-2008, n: 4742}  # written as 0.03
  measured:
    sodium: {below: 135}
  wordings:
    - hyponatremic

hypophosphatemia:
  name: Hypophosphatemia
  hpo: HP:0002148
  kind: routine-test
  background: {rate: 0.00623, source: NHANES 2007-2008, n: 5570}  # written as 0.008
  measured:
    phosphate: {below: 2.5}

hypotension:
  name: Hypotension
  hpo: HP:0002615
  kind: sign
  background: {rate: 0.00771, source: NHANES 2007-2008, n: 5491}  # written as 0.015
  measured:
    mean-arterial-pressure: {below: 65}
    systolic-pressure: {below: 91}
  wordings:
    - hypotensive
    - low blood pressure

hypothermia:
  name: Hypothermia
  hpo: HP:0002045
  kind: sign
  background: 0.003
  measured:
    temperature: {below: 35}
  wordings:
    - hypothermic
    - low body temperature

hypouricemia:
  name: Hypouricemia
  hpo: HP:0003537
  kind: routine-test
  background: {rate: 0.00508, source: NHANES 2007-2008, n: 5568}  # written as 0.004
  measured:
    uric-acid: {below: 2.5}

hypoxemia:
  name: Hypoxemia
  hpo: HP:0012418
  kind: sign
  background: 0.02
  measured:
    oxygen-saturation: {below: 94}
    po2: {below: 75}
  wordings:
    - hypoxemic
    - hypoxia
    - hypoxic
    - oxygen desaturation

left-shift:
  name: Left shift
  hpo: HP:0032239
  kind: routine-test
  background: 0.01
  measured:
    bands: {from: 10}
  wordings:
    - bandemia
    - "{increased|numerous|many} band {cells|forms|neutrophils}"

leukocytosis:
  name: Leukocytosis
  hpo: HP:0001974
  kind: routine-test
  background: {rate: 0.0523, source: NHANES 2007-2008, n: 5346}  # written as 0.05
  measured:
    leukocytes: {from: 11001}

leukopenia:
  name: Leukopenia
  hpo: HP:0001882
  kind: routine-test
  background: {rate: 0.0222, source: NHANES 2007-2008, n: 5406}  # written as 0.008
  measured:
    leukocytes: {below: 4000}
  wordings:
    - leukocytopenia
    - leukopenic

low-acth:
  name: Low ACTH
  kind: costly-test
  background: 0.001
  measured:
    acth: {below: 7}

low-aldosterone:
  name: Low aldosterone
  kind: costly-test
  background: 0.001
  measured:
    aldosterone: {below: 3}

low-alpha-1-antitrypsin:
  name: Low alpha-1 antitrypsin
  kind: costly-test
  background: 0.0003
  measured:
    alpha-1-antitrypsin: {below: 90}

low-b12:
  name: Low vitamin B12
  kind: routine-test
  background: 0.005
  measured:
    vitamin-b12: {below: 200}

low-bicarbonate:
  name: Low serum bicarbonate
  kind: routine-test
  background: {rate: 0.0323, source: NHANES 2007-2008, n: 5412}  # written as 0.025
  measured:
    bicarbonate: {below: 21}
  wordings:
    - metabolic acidosis

low-c-peptide:
  name: Low C-peptide
  kind: costly-test
  background: 0.001
  measured:
    c-peptide: {below: 0.5}

low-c3:
  name: Low complement C3
  is_a: [low-complement]
  kind: routine-test
  background: 0.002
  measured:
    c3: {below: 80}

low-c4:
  name: Low complement C4
  is_a: [low-complement]
  kind: routine-test
  background: 0.002
  measured:
    c4: {below: 12}

low-cd4-count:
  name: Low CD4 count
  kind: costly-test
  background: 0.001
  measured:
    cd4-count: {below: 500}

low-ceruloplasmin:
  name: Low ceruloplasmin
  kind: costly-test
  background: 0.0004
  measured:
    ceruloplasmin: {below: 20}

low-complement:
  name: Low serum complement
  kind: routine-test
  background: 0.003
  measured:
    ch50: {below: 30}
  wordings:
    - hypocomplementemia

low-cortisol:
  name: Low cortisol
  kind: costly-test
  background: 0.001
  measured:
    cortisol: {below: 5}
  wordings:
    - hypocortisolism

low-ejection-fraction:
  name: Reduced ejection fraction
  hpo: HP:0012664
  kind: costly-test
  background: 0.01
  measured:
    ejection-fraction: {below: 50}
  wordings:
    - depressed {ejection fraction|systolic function}
    - "{left ventricular|LV} systolic dysfunction"

low-erythropoietin:
  name: Low erythropoietin
  kind: costly-test
  background: 0.001
  measured:
    erythropoietin: {below: 4}

low-fena:
  name: Low fractional excretion of sodium
  kind: routine-test
  background: 0.004
  measured:
    fena: {below: 1}

low-ferritin:
  name: Low ferritin
  kind: routine-test
  background: 0.01
  measured:
    ferritin: {below: 20}
  wordings:
    - hypoferritinemia

low-fibrinogen:
  name: Low fibrinogen
  hpo: HP:0011900
  kind: routine-test
  background: 0.001
  measured:
    fibrinogen: {below: 150}
  wordings:
    - hypofibrinogenemia

low-folate:
  name: Low folate
  kind: routine-test
  background: 0.003
  measured:
    folate: {below: 3}

low-gfr:
  name: Low glomerular filtration rate
  kind: routine-test
  background: 0.04
  measured:
    gfr: {below: 60}

low-haptoglobin:
  name: Low haptoglobin
  kind: routine-test
  background: 0.002
  measured:
    haptoglobin: {below: 30}

low-hdl:
  name: Low HDL cholesterol
  hpo: HP:0003233
  kind: routine-test
  background: {rate: 0.211, source: NHANES 2007-2008, n: 4735}  # written as 0.1
  measured:
    hdl: {below: 40}

low-igg:
  name: Low immunoglobulin G
  kind: routine-test
  background: 0.002
  measured:
    igg: {below: 650}
  wordings:
    - hypogammaglobulinemia

low-pth:
  name: Low parathyroid hormone
  kind: costly-test
  background: 0.002
  measured:
    pth: {below: 10}

low-renin:
  name: Low renin
  kind: costly-test
  background: 0.003
  measured:
    renin: {below: 0.6}

low-serum-iron:
  name: Low serum iron
  hpo: HP:0040303
  kind: routine-test
  background: {rate: 0.124, source: NHANES 2007-2008, n: 5330}  # written as 0.02
  measured:
    iron: {below: 50}
  wordings:
    - hypoferremia

low-serum-osmolality:
  name: Low serum osmolality
  hpo: HP:6000680
  kind: routine-test
  background: 0.004
  measured:
    osmolality: {below: 275}
  wordings:
    - hypoosmolality
    - hypotonic hyponatremia

low-testosterone:
  name: Low testosterone
  kind: costly-test
  sex: male
  background: 0.008
  measured:
    testosterone: {below: 280, sex: male}

low-thyroid-hormone:
  name: Low thyroid hormone
  kind: routine-test
  background: 0.004
  measured:
    free-t4: {below: 0.8}
    t4: {below: 4.6}
  wordings:
    - hypothyroxinemia

low-tibc:
  name: Low iron-binding capacity
  kind: routine-test
  background: 0.008
  measured:
    tibc: {below: 240}
    transferrin: {below: 200}

low-total-protein:
  name: Low serum total protein
  hpo: HP:0003075
  kind: routine-test
  background: {rate: 0.00522, source: NHANES 2007-2008, n: 5562}  # written as 0.012
  measured:
    total-protein: {below: 6}
  wordings:
    - hypoproteinemia

low-transferrin-saturation:
  name: Low transferrin saturation
  kind: routine-test
  background: 0.015
  measured:
    transferrin-saturation: {below: 16}

low-tsh:
  name: Low thyroid-stimulating hormone
  kind: routine-test
  background: {rate: 0.0173, source: NHANES 2007-2008, n: 4968}  # written as 0.004
  measured:
    tsh: {below: 0.4}

low-urine-sodium:
  name: Low urine sodium
  kind: routine-test
  background: 0.006
  measured:
    urine-sodium: {below: 20}

low-vitamin-d:
  name: Low vitamin D
  hpo: HP:0100512
  kind: routine-test
  background: {rate: 0.259, source: NHANES 2007-2008, n: 4685}  # written as 0.06
  measured:
    vitamin-d: {below: 20}
  wordings:
    - hypovitaminosis D
    - vitamin D deficiency

lymphocytosis:
  name: Lymphocytosis
  hpo: HP:0100827
  kind: routine-test
  background: {rate: 0.00565, source: NHANES 2007-2008, n: 5598}  # written as 0.01
  measured:
    lymphocyte-percent: {from: 50}
    lymphocytes: {from: 4500}

lymphopenia:
  name: Lymphopenia
  hpo: HP:0001888
  kind: routine-test
  background: {rate: 0.0178, source: NHANES 2007-2008, n: 5598}  # written as 0.015
  measured:
    lymphocytes: {below: 1000}
  wordings:
    - lymphocytopenia

macrocytosis:
  name: Macrocytosis
  kind: routine-test
  background: {rate: 0.00623, source: NHANES 2007-2008, n: 4914}  # written as 0.008
  measured:
    mcv: {from: 101}
  wordings:
    - large {erythrocytes|red blood cells}
    - macrocytes
    - macrocytic

marked-alkaline-phosphatase:
  name: Alkaline phosphatase of 300 U/L or more
  is_a: [high-alkaline-phosphatase]
  kind: routine-test
  background: 0.0045
  measured:
    alkaline-phosphatase: {from: 300}
  wordings:
    - cholestatic {pattern|liver tests}

marked-esr:
  name: Sedimentation rate of 50 mm/h or more
  is_a: [high-esr]
  kind: routine-test
  background: 0.012
  measured:
    esr: {from: 50}

marked-hyperglycemia:
  name: Glucose of 250 mg/dL or more
  is_a: [hyperglycemia]
  kind: routine-test
  background: 0.008
  measured:
    fasting-glucose: {from: 250}
    glucose: {from: 250}
  wordings:
    - marked hyperglycemia

marked-leukocytosis:
  name: Leukocyte count of 25,000 or more
  is_a: [leukocytosis]
  kind: routine-test
  background: 0.002
  measured:
    leukocytes: {from: 25000}
  wordings:
    - marked leukocytosis

marked-pancreatic-enzymes:
  name: Lipase or amylase at three times the upper limit
  is_a: [high-pancreatic-enzymes]
  kind: routine-test
  background: 0.001
  measured:
    amylase: {from: 375}
    lipase: {from: 480}

marked-psa:
  name: Prostate-specific antigen of 10 ng/mL or more
  is_a: [high-psa]
  kind: routine-test
  sex: male
  background: {rate: 0.0105, source: NHANES 2007-2008, n: 1630}  # written as 0.002
  measured:
    psa: {from: 10}

marked-tachycardia:
  name: Marked tachycardia
  is_a: [tachycardia]
  kind: sign
  background: 0.008
  measured:
    pulse: {from: 130}

marked-tachypnea:
  name: Marked tachypnea
  is_a: [tachypnea]
  kind: sign
  background: 0.005
  measured:
    respiratory-rate: {from: 30}

marked-thrombocytopenia:
  name: Platelet count under 50,000
  is_a: [thrombocytopenia]
  kind: routine-test
  background: 0.002
  measured:
    platelets: {below: 50000}
  wordings:
    - marked thrombocytopenia

marked-transaminases:
  name: Transaminases of 300 U/L or more
  is_a: [high-transaminases]
  kind: routine-test
  background: 0.003
  measured:
    alt: {from: 300}
    ast: {from: 300}

microcytosis:
  name: Microcytosis
  hpo: HP:0025066
  kind: routine-test
  background: {rate: 0.0412, source: NHANES 2007-2008, n: 5373}  # written as 0.012
  measured:
    mcv: {below: 80}
  wordings:
    - microcytes
    - microcytic
    - small {pale|hypochromic} {erythrocytes|red cells|red blood cells}

monocytosis:
  name: Monocytosis
  hpo: HP:0012311
  kind: routine-test
  background: {rate: 0.00707, source: NHANES 2007-2008, n: 5598}  # written as 0.008
  measured:
    monocyte-percent: {from: 13}
    monocytes: {from: 1200}

nephrotic-proteinuria:
  name: Nephrotic-range proteinuria
  hpo: HP:0012593
  is_a: [proteinuria]
  kind: routine-test
  background: 0.002
  measured:
    urine-albumin-creatinine-ratio: {from: 2200}
    urine-protein-creatinine-ratio: {from: 3500}
    urine-protein-daily: {from: 3500}
    urine-protein-dipstick: {from: 4}
  wordings:
    - "{heavy|massive} proteinuria"

neutropenia:
  name: Neutropenia
  hpo: HP:0001875
  kind: routine-test
  background: {rate: 0.00835, source: NHANES 2007-2008, n: 5598}  # written as 0.004
  measured:
    neutrophils: {below: 1500}
  wordings:
    - granulocytopenia
    - neutropenic

neutrophilia:
  name: Neutrophilia
  hpo: HP:0011897
  kind: routine-test
  background: {rate: 0.0349, source: NHANES 2007-2008, n: 5334}  # written as 0.04
  measured:
    neutrophil-percent: {from: 78}
    neutrophils: {from: 8000}
  wordings:
    - neutrophilic leukocytosis

obesity:
  name: Obesity
  hpo: HP:0001513
  is_a: [overweight]
  kind: sign
  background: {rate: 0.323, source: NHANES 2007-2008, n: 5359}  # written as 0.18
  measured:
    bmi: {from: 30}
  wordings:
    - obese

overweight:
  name: Overweight
  hpo: HP:0025502
  kind: sign
  background: {rate: 0.323, basis: derived}  # written as 0.3
  measured:
    bmi: {from: 25}

prolonged-bleeding-time:
  name: Prolonged bleeding time
  hpo: HP:0003010
  kind: routine-test
  background: 0.002
  measured:
    bleeding-time: {from: 9}

prolonged-pt:
  name: Prolonged prothrombin time
  hpo: HP:0008151
  kind: routine-test
  background: 0.018
  measured:
    inr: {from: 1.3}
    prothrombin-time: {from: 15.1}

prolonged-ptt:
  name: Prolonged partial thromboplastin time
  hpo: HP:0003645
  kind: routine-test
  background: 0.005
  measured:
    ptt: {from: 40.1}

proteinuria:
  name: Proteinuria
  hpo: HP:0000093
  kind: routine-test
  background: 0.025
  measured:
    urine-albumin-creatinine-ratio: {from: 30}
    urine-protein: {from: 30}
    urine-protein-creatinine-ratio: {from: 200}
    urine-protein-daily: {from: 151}
    urine-protein-dipstick: {from: 1}
  wordings:
    - albuminuria
    - microalbuminuria
    - protein in urine
    - urinalysis {positive|shows} protein
    - "{dipstick|urinalysis} positive for blood and protein"

reticulocytopenia:
  name: Reticulocytopenia
  hpo: HP:0001896
  kind: routine-test
  background: 0.003
  measured:
    corrected-reticulocytes: {below: 0.7}
    reticulocyte-count: {below: 25000}
    reticulocytes: {below: 0.5}

reticulocytosis:
  name: Reticulocytosis
  hpo: HP:0001923
  kind: routine-test
  background: 0.004
  measured:
    reticulocyte-count: {from: 120000}
    reticulocytes: {from: 2.6}
  wordings:
    - polychromasia
    - polychromatophilia
    - polychromatophilic {cells|erythrocytes}

severe-anemia:
  name: Severe anemia
  is_a: [anemia]
  kind: routine-test
  background: 0.0068
  measured:
    hematocrit: {below: 24}
    hemoglobin: {below: 8}
  wordings:
    - profound anemia

severe-hypercalcemia:
  name: Severe hypercalcemia
  is_a: [hypercalcemia]
  kind: routine-test
  background: 0.0007
  measured:
    calcium: {from: 14}

severe-hypertension:
  name: Severe hypertension
  is_a: [elevated-blood-pressure]
  kind: sign
  background: 0.015
  measured:
    diastolic-pressure: {from: 120}
    systolic-pressure: {from: 180}
  wordings:
    - hypertensive {crisis|urgency}
    - "{severely|markedly} hypertensive"

severe-hyponatremia:
  name: Severe hyponatremia
  is_a: [hyponatremia]
  kind: routine-test
  background: 0.003
  measured:
    sodium: {below: 125}

severe-hypoxemia:
  name: Severe hypoxemia
  is_a: [hypoxemia]
  kind: sign
  background: 0.003
  measured:
    oxygen-saturation: {below: 85}
    po2: {below: 55}
  wordings:
    - "{profound|refractory} hypoxemia"

severe-obesity:
  name: Severe obesity
  is_a: [obesity]
  kind: sign
  background: {rate: 0.0556, source: NHANES 2007-2008, n: 5884}  # written as 0.03
  measured:
    bmi: {from: 40}
  wordings:
    - morbid obesity

severe-thrombocytopenia:
  name: Platelet count under 20,000
  is_a: [marked-thrombocytopenia]
  kind: routine-test
  background: 0.0005
  measured:
    platelets: {below: 20000}
  wordings:
    - "{severe|profound} thrombocytopenia"

synovial-inflammatory:
  name: Inflammatory synovial fluid
  kind: invasive
  background: 0.002
  measured:
    synovial-leukocytes: {from: 2000}

synovial-septic-range:
  name: Synovial leukocytes of 50,000 or more
  is_a: [synovial-inflammatory]
  kind: invasive
  background: 0.0003
  measured:
    synovial-leukocytes: {from: 50000}

tachycardia:
  name: Tachycardia
  hpo: HP:0001649
  kind: sign
  background: 0.08
  measured:
    pulse: {from: 101}
  wordings:
    - racing pulse
    - sinus tachycardia
    - tachycardic
    - "{rapid|fast} {pulse|heart rate}"
    - "{increased|high} heart rate"

tachypnea:
  name: Tachypnea
  hpo: HP:0002789
  kind: sign
  background: 0.05
  measured:
    respiratory-rate: {from: 21}
  wordings:
    - tachypneic
    - "{rapid|fast} {breathing|respirations}"
    - "{rapid|fast} respiratory rate"
    - breathing quickly

thrombocytopenia:
  name: Thrombocytopenia
  hpo: HP:0001873
  kind: routine-test
  background: {rate: 0.0171, source: NHANES 2007-2008, n: 5407}  # written as 0.015
  measured:
    platelets: {below: 150000}
  wordings:
    - thrombocytopenic

thrombocytosis:
  name: Thrombocytosis
  hpo: HP:0001894
  kind: routine-test
  background: {rate: 0.0101, source: NHANES 2007-2008, n: 5373}  # written as 0.01
  measured:
    platelets: {from: 450000}
  wordings:
    - thrombocythemia

unconjugated-hyperbilirubinemia:
  name: Unconjugated hyperbilirubinemia
  hpo: HP:0008282
  is_a: [hyperbilirubinemia]
  kind: routine-test
  background: 0.004
  measured:
    direct-bilirubin-share: {below: 0.3}
    indirect-bilirubin: {from: 1.2}
    indirect-bilirubin-share: {from: 0.7}
  wordings:
    - indirect hyperbilirubinemia

underweight:
  name: Underweight
  is_a: [thin-habitus]
  kind: sign
  background: {rate: 0.0187, source: NHANES 2007-2008, n: 5359}  # written as 0.02
  measured:
    bmi: {below: 18.5}

very-high-creatinine:
  name: Serum creatinine of 3 mg/dL or more
  is_a: [high-creatinine]
  kind: routine-test
  background: 0.011
  measured:
    creatinine: {from: 3}

very-high-triglycerides:
  name: Triglycerides of 1,000 mg/dL or more
  is_a: [high-triglycerides]
  kind: routine-test
  background: {rate: 0.00224, source: NHANES 2007-2008, n: 5566}  # written as 0.001
  measured:
    triglycerides: {from: 1000}
  wordings:
    - severe hypertriglyceridemia

very-low-bicarbonate:
  name: Serum bicarbonate under 15
  is_a: [low-bicarbonate]
  kind: routine-test
  background: 0.003
  measured:
    bicarbonate: {below: 15}
  wordings:
    - severe metabolic acidosis
