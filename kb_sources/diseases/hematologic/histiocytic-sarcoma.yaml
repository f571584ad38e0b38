# yaml-language-server: $schema=../../schema/disease.json
name: Histiocytic sarcoma
synonyms: [true histiocytic lymphoma, malignant histiocytosis, primary histiocytic sarcoma]
mondo: MONDO:0019479
icd10cm: [C96.A]
expected: 0.00000035
ages: {"<15": 0.2, 15-44: 0.7, 45-64: 1.4, 65+: 1.6}
usual_ages: {from: 12, to: 82}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: chronic
causes:
  hemophagocytic-lymphohistiocytosis: 0.08
risks:
  known-blood-cancer: 10
findings:
  abdominal-pain: 0.25
  anemia: 0.42
  braf-mutation: 0.13
  brain-mass: 0.12
  cd68-positive: 0.95
  chronic-inflammatory-infiltrate: 0.35
  course-days: 0.07
  course-months: 0.48
  course-weeks: 0.45
  deep-soft-tissue-mass: 0.22
  epithelioid-tumor-cells: 0.42
  fatigue: 0.35
  fdg-avid-lesion: 0.58
  fever: 0.32
  foamy-histiocytes: 0.25
  hemophagocytosis: 0.17
  high-ldh: 0.38
  high-mitotic-activity: 0.65
  lymphadenopathy: 0.48
  lytic-bone-lesions: 0.15
  malignant-histology: 0.85
  multinucleated-giant-cells: 0.42
  night-sweats: 0.18
  nuclear-pleomorphism: 0.78
  rapidly-growing-mass: 0.35
  s100-positive: 0.35
  skin-nodule: 0.17
  spindle-cells: 0.25
  splenomegaly: 0.22
  thrombocytopenia: 0.25
  tumor-necrosis: 0.38
  vimentin-positive: 0.32
  weight-loss: 0.35
