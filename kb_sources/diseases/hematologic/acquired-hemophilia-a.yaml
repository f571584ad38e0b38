# yaml-language-server: $schema=../../schema/disease.json
name: Acquired hemophilia A
synonyms: [acquired hemophilia, acquired factor VIII inhibitor, acquired factor VIII deficiency, AHA]
mondo: MONDO:0035735
icd10cm: [D68.311]
expected: 0.000004
ages: {"<15": 0.02, 15-44: 0.3, 45-64: 0.8, 65+: 4}
usual_ages: {from: 28, to: 88}
urgency: emergency
course: acute
broader: hemophilia
causes:
  retroperitoneal-hemorrhage: 0.08
risks:
  postpartum: 10
  known-autoimmune-disease: 3
  known-rheumatoid-arthritis: 5
  known-cancer: 2
  known-lupus: 5
findings:
  abdominal-pain: 0.1
  ana-positive: 0.17
  anemia: 0.75
  arm-pain: 0.12
  arm-swelling: 0.2
  back-pain: 0.08
  bleeding-after-delivery: 0.04
  bleeding-tendency: 0.93
  bruising: 0.8
  course-days: 0.45
  course-hours: 0.1
  course-months: 0.1
  course-weeks: 0.35
  dizziness: 0.17
  epistaxis: 0.08
  exertional-dyspnea: 0.18
  factor-8-inhibitor: 0.95
  fatigue: 0.3
  flank-pain: 0.07
  floor-of-mouth-swelling: 0.04
  generalized-weakness: 0.22
  gi-bleeding: 0.14
  gross-hematuria: 0.12
  gum-bleeding: 0.08
  hemarthrosis: 0.05
  hypotension: 0.1
  intracranial-hemorrhage: 0.02
  leg-pain: 0.22
  limb-swelling: 0.35
  low-factor-8-or-9: 0.95
  melena: 0.09
  mixing-study-uncorrected: 0.88
  muscle-hematoma: 0.45
  muscle-swelling: 0.2
  pallor: 0.3
  prolonged-bleeding: 0.2
  prolonged-ptt: 0.95
  psoas-collection: 0.06
  puncture-site-oozing: 0.12
  purpura: 0.35
  retroperitoneal-hematoma: 0.08
  severe-anemia: 0.3
  tachycardia: 0.22
  unilateral-leg-swelling: 0.2
  wet-purpura: 0.07
