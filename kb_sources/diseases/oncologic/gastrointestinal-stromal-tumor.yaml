# yaml-language-server: $schema=../../schema/disease.json
name: Gastrointestinal stromal tumor
synonyms: [GIST, gastric stromal tumor, gastrointestinal stromal sarcoma, extragastrointestinal stromal tumor]
mondo: MONDO:0011719
icd10cm: [C49.A]
expected: 0.000035
ages: {"<15": 0.01, 15-44: 0.25, 45-64: 1.5, 65+: 2.9}
usual_ages: {from: 36, to: 82}
urgency: routine
course: chronic
causes:
  iron-deficiency-anemia: 0.22
  liver-metastases: 0.12
  small-bowel-obstruction: 0.04
risks:
  known-neurocutaneous-syndrome: 25
findings:
  abdominal-cystic-mass: 0.05
  abdominal-distension: 0.2
  abdominal-mass: 0.32
  abdominal-pain: 0.48
  anemia: 0.45
  anorexia: 0.17
  bcl2-positive: 0.5
  bloating: 0.15
  calcified-mass: 0.1
  cd34-positive: 0.72
  circumscribed-mass: 0.55
  constipation: 0.1
  course-days: 0.14
  course-hours: 0.12
  course-months: 0.5
  course-weeks: 0.24
  deep-pelvic-tumor: 0.08
  dilated-small-bowel: 0.06
  dizziness: 0.15
  dog1-kit-positive: 0.95
  duodenal-mass: 0.07
  dyspepsia: 0.17
  dysphagia: 0.04
  early-satiety: 0.17
  epigastric-pain: 0.25
  epithelioid-tumor-cells: 0.24
  esophageal-mass: 0.01
  fascicular-pattern: 0.48
  fatigue: 0.35
  fdg-avid-lesion: 0.72
  fecal-occult-blood: 0.3
  gastric-mass: 0.55
  gastric-ulcer: 0.15
  gi-bleeding: 0.4
  hematemesis: 0.12
  hematochezia: 0.08
  hemoperitoneum: 0.03
  heterogeneous-mass: 0.55
  high-mitotic-activity: 0.35
  hypervascular-mass: 0.32
  incidental-presentation: 0.22
  kit-mutation: 0.85
  liver-metastases: 0.13
  low-ferritin: 0.22
  melena: 0.32
  mesenteric-mass: 0.08
  microcytosis: 0.22
  nausea: 0.17
  pallor: 0.22
  peritoneal-nodules: 0.09
  rectal-mass: 0.05
  retroperitoneal-mass: 0.02
  sarcoma-histology: 0.08
  severe-anemia: 0.17
  sma-positive: 0.28
  small-bowel-mass: 0.28
  solid-cystic-mass: 0.22
  spindle-cells: 0.85
  submucosal-gut-mass: 0.68
  tachycardia: 0.15
  tumor-necrosis: 0.35
  vimentin-positive: 0.6
  vomiting: 0.12
  weight-loss: 0.2
  rash: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
