# yaml-language-server: $schema=../../schema/disease.json
name: Liposarcoma
synonyms: [well-differentiated liposarcoma, dedifferentiated liposarcoma, myxoid liposarcoma, atypical lipomatous tumor, retroperitoneal liposarcoma, pleomorphic liposarcoma]
mondo: MONDO:0005060
icd10cm: [C49, C48.0]
expected: 0.000016
ages: {"<15": 0.01, 15-44: 0.35, 45-64: 1.6, 65+: 2.6}
usual_ages: {from: 33, to: 82}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: chronic
broader: soft-tissue-sarcoma
findings:
  abdominal-distension: 0.3
  abdominal-mass: 0.35
  abdominal-pain: 0.25
  anemia: 0.17
  anorexia: 0.14
  back-pain: 0.1
  bone-destruction: 0.08
  calcified-mass: 0.12
  cd34-positive: 0.3
  chest-wall-mass: 0.025
  circumscribed-mass: 0.42
  constipation: 0.12
  course-days: 0.02
  course-months: 0.85
  course-weeks: 0.13
  deep-soft-tissue-mass: 0.52
  distant-metastases: 0.12
  dyspnea: 0.08
  early-satiety: 0.14
  fatigue: 0.17
  fatty-mass: 0.72
  fdg-avid-lesion: 0.5
  flank-pain: 0.08
  groin-bulge: 0.06
  heterogeneous-mass: 0.72
  high-mitotic-activity: 0.3
  hydronephrosis: 0.08
  hypervascular-mass: 0.15
  incidental-presentation: 0.12
  infiltrative-mass: 0.2
  leg-edema: 0.1
  limb-swelling: 0.27
  lipoblasts: 0.85
  liver-mass: 0.015
  local-invasion: 0.25
  lung-mass: 0.025
  lung-metastases: 0.07
  lymphadenopathy: 0.03
  lymphovascular-invasion: 0.12
  mature-adipocytes: 0.52
  mdm2-amplification: 0.65
  mediastinal-mass: 0.03
  mesenteric-mass: 0.05
  myxoid-stroma: 0.3
  myxoma-histology: 0.09
  nasal-mass: 0.015
  neck-mass: 0.04
  nuclear-pleomorphism: 0.62
  oral-mass: 0.015
  p16-positive: 0.48
  painful-mass: 0.15
  painless-mass: 0.62
  rapidly-growing-mass: 0.22
  renal-mass: 0.015
  restricted-diffusion: 0.2
  retroperitoneal-mass: 0.4
  s100-positive: 0.45
  sarcoma-histology: 0.5
  scrotal-swelling: 0.07
  slow-growing-mass: 0.55
  small-bowel-mass: 0.015
  soft-subcutaneous-lump: 0.12
  solid-cystic-mass: 0.12
  spindle-cells: 0.45
  subcutaneous-nodules: 0.07
  tumor-necrosis: 0.27
  unilateral-leg-swelling: 0.1
  vimentin-positive: 0.52
  weight-gain: 0.09
  weight-loss: 0.17
  paresthesia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  varicose-veins: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
