# yaml-language-server: $schema=../../schema/disease.json
name: Myeloid sarcoma
synonyms: [granulocytic sarcoma, chloroma, extramedullary myeloid tumor, extramedullary acute myeloid leukemia]
mondo: MONDO:0006861
icd10cm: [C92.3]
prior: 0.000003
ages: {"<15": 1, 15-44: 0.9, 45-64: 1.1, 65+: 1.2}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
causes:
  acute-myeloid-leukemia: 0.5
risks:
  known-blood-cancer: 60
  known-myeloid-disorder: 50
  prior-stem-cell-transplant: 40
findings:
  abdominal-pain: 0.18
  anemia: 0.48
  back-pain: 0.13
  bone-pain: 0.17
  breast-lump: 0.06
  cd34-positive: 0.48
  cd68-positive: 0.68
  cd99-positive: 0.35
  circulating-blasts: 0.38
  course-days: 0.16
  course-hours: 0.02
  course-months: 0.28
  course-weeks: 0.54
  deep-soft-tissue-mass: 0.28
  dog1-kit-positive: 0.65
  fatigue: 0.42
  fdg-avid-lesion: 0.8
  fever: 0.2
  gum-swelling: 0.08
  high-ldh: 0.48
  high-mitotic-activity: 0.72
  leukocytosis: 0.32
  lymphadenopathy: 0.27
  lytic-bone-lesions: 0.12
  myeloblasts: 0.75
  myeloid-blasts-in-tissue: 0.93
  orbital-mass: 0.13
  painless-mass: 0.4
  pml-rara: 0.32
  proptosis: 0.13
  rapidly-growing-mass: 0.5
  skin-nodule: 0.25
  small-bowel-mass: 0.08
  spinal-epidural-mass: 0.1
  testicular-mass: 0.05
  thrombocytopenia: 0.4
  violaceous-lesions: 0.14
  weight-loss: 0.22
