# yaml-language-server: $schema=../../schema/disease.json
name: Lynch syndrome
synonyms: [hereditary nonpolyposis colorectal cancer, HNPCC, Muir-Torre syndrome]
mondo: MONDO:0005835
icd10cm: [Z15.060, Z15.09]
expected: 0.000008
ages: {"<15": 0.02, 15-44: 1.2, 45-64: 1.6, 65+: 0.6}
usual_ages: {from: 27, to: 68}
urgency: routine
course: chronic
causes:
  colorectal-cancer: 0.6
risks:
  family-colorectal-cancer: 15
  family-cancer: 3
  known-colorectal-cancer: 20
  known-gynecologic-cancer: 15
  family-gastric-cancer: 5
  prior-colon-polyps: 3
findings:
  abdominal-mass: 0.1
  abdominal-pain: 0.38
  abnormal-vaginal-bleeding: 0.17
  adenocarcinoma-histology: 0.72
  adenomatous-histology: 0.32
  anemia: 0.38
  anorexia: 0.12
  change-in-bowel-habit: 0.27
  colonic-mass: 0.58
  colonic-polyps: 0.35
  colonic-wall-thickening: 0.3
  complex-adnexal-mass: 0.05
  constipation: 0.14
  course-days: 0.03
  course-months: 0.75
  course-weeks: 0.22
  diarrhea: 0.14
  endometrioid-histology: 0.17
  fatigue: 0.32
  fecal-occult-blood: 0.38
  hematochezia: 0.28
  hematuria: 0.05
  high-cea: 0.22
  incidental-presentation: 0.3
  low-ferritin: 0.28
  melena: 0.08
  microcytosis: 0.25
  mismatch-repair-deficiency: 0.95
  mucinous-epithelium: 0.17
  nodal-metastases: 0.2
  pallor: 0.18
  postmenopausal-bleeding: 0.08
  sebaceous-differentiation: 0.04
  skin-nodule: 0.07
  thick-endometrium: 0.15
  urothelial-carcinoma-histology: 0.06
  weight-loss: 0.27
