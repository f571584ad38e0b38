# yaml-language-server: $schema=../../schema/disease.json
name: Peutz-Jeghers syndrome
synonyms: [PJS, Peutz-Jeghers polyposis, hamartomatous intestinal polyposis with lentigines]
mondo: MONDO:0008280
icd10cm: [Q85.89]
expected: 0.000002
ages: {"<15": 1.6, 15-44: 1.6, 45-64: 0.3, 65+: 0.06}
usual_ages: {from: 4, to: 42}
urgency: routine
course: chronic
causes:
  intussusception: 0.4
risks:
  family-similar-illness: 10
  family-colorectal-cancer: 4
  prior-abdominal-surgery: 2
  prior-colon-polyps: 4
findings:
  abdominal-distension: 0.22
  abdominal-mass: 0.15
  abdominal-pain: 0.68
  abdominal-tenderness: 0.3
  adenocarcinoma-histology: 0.08
  anemia: 0.52
  bilious-vomiting: 0.15
  bowel-air-fluid-levels: 0.2
  bowel-target-sign: 0.42
  colicky-pain: 0.38
  colonic-polyps: 0.62
  constipation: 0.18
  course-days: 0.15
  course-hours: 0.15
  course-months: 0.58
  course-weeks: 0.12
  crampy-abdominal-pain: 0.45
  dilated-small-bowel: 0.27
  duodenal-mass: 0.15
  fatigue: 0.28
  fecal-occult-blood: 0.42
  gastric-mass: 0.15
  gynecomastia: 0.04
  hamartomatous-polyps: 0.93
  hematochezia: 0.28
  hyperpigmented-patches: 0.38
  lip-freckles: 0.92
  low-ferritin: 0.42
  melena: 0.17
  microcytosis: 0.38
  mucosal-hyperpigmentation: 0.72
  nausea: 0.32
  pallor: 0.27
  rectal-protrusion: 0.06
  recurrent-abdominal-pain: 0.42
  small-bowel-mass: 0.55
  stk11-mutation: 0.85
  symptoms-since-childhood: 0.5
  vomiting: 0.38
  weight-loss: 0.14
  melanonychia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  multiple-renal-cysts: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nasal-polyps: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
