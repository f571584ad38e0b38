# yaml-language-server: $schema=../../schema/disease.json
name: Lynch syndrome
synonyms: [hereditary nonpolyposis colorectal cancer, HNPCC, Muir-Torre syndrome]
mondo: MONDO:0005835
icd10cm: []
prior: 0.000008
ages: {"<15": 0.02, 15-44: 1.2, 45-64: 1.6, 65+: 0.6}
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
  mismatch-repair-deficiency: 0.95
  course-months: 0.75
  adenocarcinoma-histology: 0.72
  colonic-mass: 0.58
  abdominal-pain: 0.38
  anemia: 0.38
  fecal-occult-blood: 0.38
  colonic-polyps: 0.35
  adenomatous-histology: 0.32
  fatigue: 0.32
  incidental-presentation: 0.3
  hematochezia: 0.28
  low-ferritin: 0.28
  change-in-bowel-habit: 0.27
  weight-loss: 0.27
  course-weeks: 0.22
  high-cea: 0.22
  abnormal-vaginal-bleeding: 0.17
  endometrioid-histology: 0.17
  mucinous-epithelium: 0.17
  thick-endometrium: 0.15
  skin-nodule: 0.07
  urothelial-carcinoma-histology: 0.06
  course-days: 0.03
